//! Fuzz tests for the parsers of user-supplied text. Each parser is fed seeded mutations of valid input. It must never
//! panic, and whatever it accepts must satisfy the invariants of the parsed type.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::lexicon::{Lexicon, ParsedList};
use crate::rules::classic::tests::random::random_game;
use crate::rules::{Board, Coordinate, Position, TypedWord, gcg, typed_tiles};
use crate::text_file;
use crate::tiles::TileSet;

/// Pieces of text that mutations insert, chosen because the parsers treat them specially.
#[rustfmt::skip]
const TOKENS: [&str; 36] = [
    "\n", "\r", "\n\n", "\n  ", " ", "\t", ",", ":", ";", "\"", "#", ">", "-", "--", "+", ".", "?", "(", ")", "/",
    "0", "15", "2147483647", "-2147483648", "99999999999999999999", "a", "Z", "é", "ß", "８", "…", "😀", "\u{FEFF}",
    "\n#note skipped\n", "\n#note resigned Player1\n", "\n>Player1: A -- -0 0\n",
];

/// Replaces a random range of the bytes with nothing, a random byte, repeats of itself, earlier bytes or a token.
fn mutate(bytes: &mut Vec<u8>, rng: &mut impl Rng) {
    let start = rng.random_range(0..=bytes.len());
    let length = *[0, 1, 1, 3, 40].choose(rng).unwrap();
    let piece = start..(start + length).min(bytes.len());
    let replacement = match rng.random_range(0..6) {
        0 => Vec::new(),
        1 => vec![rng.random()],
        2 => bytes[piece.clone()].repeat(rng.random_range(2..20)),
        3 => bytes[rng.random_range(0..=start)..start].to_vec(),
        _ => TOKENS.choose(rng).unwrap().as_bytes().to_vec(),
    };
    bytes.splice(piece, replacement);
}

/// Runs `check` on `rounds` mutated samples. `check` returns whether the parser accepted the text. Acceptance and
/// rejection must both be common, because otherwise the mutations test little.
fn fuzz(samples: &[&str], rounds: usize, check: impl Fn(&str) -> bool) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(7);
    let mut accepted = 0;
    for sample in samples.iter().cycle().take(rounds) {
        let mut bytes = sample.as_bytes().to_vec();
        (0..rng.random_range(1..=4)).for_each(|_| mutate(&mut bytes, rng));
        let Ok(text) = text_file::decode(&bytes, None).map(|text| text.content) else { continue };
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| check(&text)));
        accepted += usize::from(result.unwrap_or_else(|_| panic!("failed on {text:?}")));
    }
    assert!((rounds / 50..rounds - rounds / 50).contains(&accepted), "{accepted} of {rounds} were accepted");
}

#[test]
fn mutated_word_lists_are_parsed_or_refused() {
    let samples = [
        "My list (2019).\n\nAA\nAB#\nZA\n",
        "word,definition\naa,\"rough\nlava\"\nqi,force\n",
        "1. AA  lava\n    from Hawaii\n2. AB  muscle\n",
        "QI",
    ];
    fuzz(&samples, 6000, |text| {
        let Ok(ParsedList { lexicon, defined, .. }) =
            ParsedList::from_text(text, TileSet::ENGLISH, |done| assert!((0.0..=1.0).contains(&done)))
        else {
            return false;
        };
        let words = Lexicon::from_bytes(lexicon.to_bytes()).unwrap().set().stream().into_strs().unwrap();
        assert!(
            words
                .iter()
                .all(|word| (2..=15).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_uppercase()))
        );
        assert_eq!(words.iter().filter_map(|word| lexicon.definition(word)).count(), defined);
        true
    });
}

#[test]
fn mutated_gcg_records_are_parsed_or_refused() {
    let records = [0, 1, 2, 7].map(|seed| gcg::write(&random_game(seed, |_, _, _| {}), &[], "OPEN"));
    fuzz(&records.each_ref().map(String::as_str), 6000, |text| match gcg::read(text, TileSet::ENGLISH) {
        Ok(record) => {
            let (board, _) = record.boards().last().unwrap_or_default();
            assert_eq!((board, record.standings().len()), (record.board.clone(), record.players.len()));
            record.is_finished()
        }
        Err(gcg::BadRecord::Line { line, .. }) => {
            assert!((1..=text_file::lines(text).count()).contains(&line));
            false
        }
        Err(gcg::BadRecord::NoGame) => false,
    });
}

#[test]
fn mutated_boards_are_parsed_or_refused() {
    let boards = [Board::default(), random_game(0, |_, _, _| {}).board().clone()].map(|board| board.to_string());
    fuzz(&boards.each_ref().map(String::as_str), 20_000, |text| {
        text.parse::<Board>().inspect(|board| assert_eq!(board.to_string().parse().as_ref(), Ok(board))).is_ok()
    });
}

#[test]
fn mutated_typed_plays_are_parsed_or_refused() {
    let board: Board = "15/15/15/15/15/15/15/7CaT5/15/15/15/15/15/15/15".parse().unwrap();
    let (rack, words) = ("AEST?ZO".parse().unwrap(), Lexicon::open());
    let position = Position { board: &board, rack: &rack, words: &words, rules: Default::default() };
    fuzz(&["8H|(CAT)S", "k8 down|s?o", "15O →|a.b", "I7|ZAS"], 20_000, |text| {
        let (at, word) = text.split_once('|').unwrap_or((text, text));
        if let Ok(tiles) = typed_tiles(word, TileSet::ENGLISH, &rack) {
            assert!((1..=7).contains(&tiles.len()));
        }
        let (Ok(at), Ok(word)) = (at.parse::<Coordinate>(), word.parse::<TypedWord>()) else { return false };
        assert_eq!((at.to_string().parse(), word.to_string().parse()), (Ok(at), Ok(word.clone())));
        if let Ok(play) = position.resolve(at, &word) {
            assert!(rack.holds(&play.tiles()) && play.words().all(|word| words.contains(&word.spelling.word())));
        }
        true
    });
}

#[test]
fn any_text_is_read_as_tiles_or_refused_in_every_tile_set() {
    use crate::tiles::{Spelling, TileText};
    use rand::seq::IndexedRandom;
    let characters: Vec<char> = "chlLrRnNyYqQuU·.•ŀñÑßẞœǆİıﬁ\u{303}\u{301}[]()?, 1é😀".chars().collect();
    let (rng, mut accepted) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for length in (0..7).cycle().take(4000) {
        let text: String = (0..length).map(|_| characters.choose(rng).unwrap()).collect();
        for tile_set in TileSet::all() {
            if let Ok(spelling) = Spelling::read(&text, tile_set) {
                assert_eq!(Spelling::read(&spelling.to_string(), tile_set), Ok(spelling));
            }
            if let Ok(tiles) = typed_tiles(&text, tile_set, &Default::default()) {
                assert_eq!(TileText::read(&tiles.to_string(), tile_set), Ok(tiles));
            }
            if let Ok(word) = text.parse::<TypedWord>() {
                let again = word.to_string().parse::<TypedWord>();
                accepted += usize::from(
                    word.letters(tile_set)
                        .inspect(|letters| {
                            assert_eq!(again.and_then(|again| again.letters(tile_set)).as_ref(), Ok(letters), "{text}");
                        })
                        .is_ok(),
                );
            }
        }
    }
    assert!(accepted > 5000, "{accepted}");
}
