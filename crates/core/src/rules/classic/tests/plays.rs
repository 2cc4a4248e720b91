//! Tests of the legality and the score of single plays. Most cases are in `plays.txt`.

use crate::lexicon::Lexicon;
use crate::rules::{Board, Coordinate, Direction, Illegal, Play, Position, Square};
use crate::tiles::TileSet;
use crate::tiles::{PlacedTile, Spelling};

/// Returns a board with words such as `8H CAT, J8 TA` on it, without checking them.
fn board(words: &str) -> Board {
    let mut board = Board::default();
    for (at, word) in words.split(", ").filter_map(|word| word.split_once(' ')) {
        let (at, word): (Coordinate, Spelling) = (at.parse().unwrap(), word.parse().unwrap());
        at.squares().zip(word.iter()).for_each(|(square, &tile)| board.set(square, Some(tile)));
    }
    board
}

fn in_position<T>(words: &str, rack: &str, ask: impl FnOnce(Position) -> T) -> T {
    ask(Position {
        board: &board(words),
        rack: &rack.parse().unwrap(),
        words: &Lexicon::open(),
        rules: Default::default(),
    })
}

fn refusal(illegal: Illegal) -> String {
    match illegal {
        Illegal::Occupied { square, holds } => format!("Occupied {square} {holds}"),
        Illegal::NothingThere(square) => format!("NothingThere {square}"),
        Illegal::PartOfWord { at, spelling } => format!("PartOfWord {at} {spelling}"),
        Illegal::NotOnRack { lacking, blanks } => format!("NotOnRack {lacking} {blanks}"),
        Illegal::NotWords(words) => format!("NotWords {}", words.join(" ")),
        other => format!("{other:?}"),
    }
}

fn summary(play: &Play) -> String {
    format!("{} {} {}", play.main().at, play.main().spelling, play.score())
}

#[test]
fn each_play_in_the_table_has_its_score_or_its_refusal() {
    let rows = include_str!("plays.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let wrong_answer = |row: &str| {
        let [words, rack, typed, expected] = row.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("a row has four columns: {row}");
        };
        let (at, word) = typed.split_once(' ').unwrap();
        let result = in_position(words, rack, |position| position.resolve(at.parse().unwrap(), &word.parse().unwrap()));
        let answer = result.map_or_else(refusal, |play| format!("{} {}", play.score(), play.main().spelling));
        (answer != expected).then(|| format!("{row}, but got {answer}\n"))
    };
    let wrong: String = rows.filter_map(wrong_answer).collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn laid_tiles_are_taken_as_they_lie_and_their_words_are_not_checked() {
    let lay = |words: &str, tiles: &str| {
        let read = |tile: &str| {
            let (square, letter) = tile.split_once('=').unwrap();
            (square.parse::<Coordinate>().unwrap().square, letter.parse::<Spelling>().unwrap()[0])
        };
        let tiles: Vec<(Square, PlacedTile)> = tiles.split_whitespace().map(read).collect();
        in_position(words, "AQSS?", |position| position.lay(&tiles)).map_or_else(refusal, |play| summary(&play))
    };
    let cases = [
        ("", "I8=S H8=A", "8H AS 4"),
        ("", "H9=S H8=A", "H8 AS 4"),
        ("", "H8=a I8=S", "8H aS 2"),
        ("", "H8=Q I8=S", "8H QS 22"),
        ("8H CAT", "K8=S G8=S", "8G SCATS 7"),
        ("8H CAT", "K8=S", "8H CATS 6"),
        ("8H CAT", "J7=A", "J7 AT 2"),
        ("8H CAT", "I9=S I7=A", "I7 AAS 5"),
        ("", "", "NoNewTile"),
        ("", "H8=A", "TooShort"),
        ("", "A1=A B1=S", "MissesStar"),
        ("", "H8=A J8=S", "NotInLine"),
        ("", "H8=A I9=S", "NotInLine"),
        ("", "H8=A H9=S I8=S", "NotInLine"),
        ("", "H8=A H8=S", "Occupied H8 A"),
        ("8H CAT", "J8=S", "Occupied J8 T"),
        ("8H CAT", "A1=A B1=S", "Detached"),
        // A blank never stands in unasked, as it does in a typed word.
        ("", "H8=A I8=T", "NotOnRack T 0"),
        ("", "H8=a I8=t", "NotOnRack ? 0"),
    ];
    for (words, tiles, expected) in cases {
        assert_eq!(lay(words, tiles), expected, "{tiles} beside {words:?}");
    }
}

#[test]
fn new_tiles_must_lie_in_one_unbroken_line() {
    let lay = |squares: &[&str], direction| {
        let tile = TileSet::ENGLISH.take_placed(&mut "S").unwrap();
        let tiles: Vec<(Square, PlacedTile)> =
            squares.iter().map(|at| (at.parse::<Coordinate>().unwrap().square, tile)).collect();
        Play::check_and_score(&board("8H CAT"), &tiles, direction).map(|play| summary(&play)).map_err(refusal)
    };
    assert_eq!(lay(&["K8", "G8"], Direction::Across).unwrap(), "8G SCATS 7");
    assert_eq!(lay(&["K8"], Direction::Down).unwrap(), "8H CATS 6");
    for squares in [["K8", "M8"], ["K8", "K9"], ["K8", "L9"], ["H9", "J9"]] {
        assert_eq!(lay(&squares, Direction::Across).unwrap_err(), "NotInLine", "{squares:?}");
    }
    assert_eq!(lay(&["K8", "K8"], Direction::Across).unwrap_err(), "Occupied K8 S");
    assert_eq!(lay(&[], Direction::Across).unwrap_err(), "NoNewTile");
}

#[test]
fn a_play_lists_each_word_with_its_own_score() {
    let play = in_position("8H CAT", "HA", |position| position.resolve("9I".parse().unwrap(), &"HA".parse().unwrap()));
    let words: Vec<String> =
        play.unwrap().words().map(|word| format!("{} {} {}", word.at, word.spelling, word.score)).collect();
    assert_eq!(words, ["9I HA 9", "I8 AH 9", "J8 TA 2"]);
}

#[test]
fn places_are_all_listed_with_the_best_first() {
    let placements = |words, rack, word: &str| {
        in_position(words, rack, |position| {
            position.placements(&word.parse().unwrap()).iter().map(summary).collect::<Vec<_>>()
        })
    };
    let opening = placements("", "QUARTZ", "QUARTZ");
    assert_eq!(opening.len(), 12);
    assert_eq!(opening[..4], ["8D QUARTZ 68", "8G QUARTZ 68", "H4 QUARTZ 68", "H7 QUARTZ 68"]);
    assert_eq!(placements("8H CAT", "ZX", "ZAX"), ["I7 ZAX 37"]);
    assert_eq!(placements("8H CAT", "S", "SCAT"), ["8G SCAT 6"]);
    assert!(placements("8H CAT", "V", "VAT").is_empty());
}

#[test]
fn a_near_miss_is_the_whole_word_or_the_other_direction_or_one_square_away() {
    let cases = [
        ("S", "8K S", Some("8H CATS 6")),
        ("S", "H8 CATS", Some("8H CATS 6")),
        ("S", "8I CATS", Some("8H CATS 6")),
        ("S", "7H CATS", Some("8H CATS 6")),
        ("ZX", "7I ZAX", Some("I7 ZAX 37")),
        ("ZX", "I5 ZAX", None),
        ("Z", "8K Z", None),
    ];
    for (rack, typed, expected) in cases {
        let (at, word) = typed.split_once(' ').unwrap();
        let meant =
            in_position("8H CAT", rack, |position| position.near_miss(at.parse().unwrap(), &word.parse().unwrap()));
        assert_eq!(meant.as_ref().map(summary).as_deref(), expected, "{typed}");
    }
}

#[test]
fn an_unplayable_word_has_a_reason_if_it_is_the_same_everywhere() {
    let cases = [
        ("S", "S", Some("TooShort")),
        ("ZIQ", "ZIQ", Some("NotWords ZIQ")),
        ("Z", "ZAX", Some("NotOnRack X 0")),
        ("S", "CATS", None),
        // VUG fits on the board, but only where it forms invalid cross words.
        ("VUG", "VUG", None),
    ];
    for (rack, word, expected) in cases {
        let reason = in_position("8H CAT", rack, |position| position.why_unplayable(&word.parse().unwrap()));
        assert_eq!(reason.map(refusal).as_deref(), expected, "{word}");
    }
}
