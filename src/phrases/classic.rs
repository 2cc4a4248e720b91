//! The classic game in words.

use super::news::{countdown, game_over, score};
use super::{Voice, clipped, counted, join, lines, listed, refusal, spaced};
use crate::rules::classic::{Closing, Deed, Ending, Outcome, PublicTurn, PublicView, SCORELESS_LIMIT};
use crate::rules::{BINGO_BONUS, Board, Direction, Play, Premium, Seat, Square};
use crate::service::Preview;
use crate::table::{StageView, TableView};
use crate::tiles::{Letter, Tile, Tiles};

const TURNS_ON_A_PAGE: usize = 12;
pub(super) const LONGEST_DEFINITION: usize = 300;
/// Under the board in the terminal, a definition gets one line.
const LONGEST_TERMINAL_DEFINITION: usize = 78;
/// From here on, the count of scoreless turns is worth a warning.
const SCORELESS_WARNING: u8 = 3;

/// The message of a turn, or of the end: whose turn it is, what has `happened`, and the scores. The terminal's has no
/// scores, because it shows them beside the board.
pub(super) fn turn(voice: Voice, table: &TableView, game: &PublicView, happened: String) -> String {
    let call = game.to_move.map(|seat| match table.player(seat) {
        computer if computer.is_computer() => format!("{} is thinking…", voice.name(computer)),
        person => format!("{}, it's your turn. {}", voice.name(person), countdown(voice, table, "Time is up"))
            .trim_end()
            .to_owned(),
    });
    // A notification shows a message's first line, and a terminal its last.
    let news = match (&game.outcome, voice) {
        (Some(outcome), _) => lines([game_over(voice, table), happened, ending(voice, table, outcome)]),
        (None, Voice::Chat) => lines([call.unwrap_or_default(), happened]),
        (None, Voice::Terminal) => lines([happened, call.unwrap_or_default()]),
    };
    match voice {
        Voice::Chat => format!("{news}\n\n{}", scores(voice, table, game)),
        Voice::Terminal => news,
    }
}

/// A line for each seat, and one for the bag. Once the game is over, the lines show the closing sums.
pub fn scores(voice: Voice, table: &TableView, game: &PublicView) -> String {
    if let Some(outcome) = &game.outcome {
        let sums = table.seats().zip(&outcome.closings).map(|(seat, closing)| closing_sum(voice, table, seat, closing));
        return join(sums, "\n");
    }
    let scores = table.seats().zip(&game.rack_sizes).map(|(seat, size)| match table.is_playing(seat) {
        true => format!("{} · {}", score(voice, table, seat), counted(size, "tile")),
        false => score(voice, table, seat),
    });
    let mut bag = format!("Bag: {}", counted(game.bag, "tile"));
    if game.scoreless >= SCORELESS_WARNING {
        bag += &format!(" · {} scoreless turns in a row; {SCORELESS_LIMIT} end the game", game.scoreless);
    }
    lines(scores.chain([bag]))
}

pub(super) fn opening(voice: Voice, table: &TableView) -> String {
    format!(
        "A new game, with the {} dictionary. The first word must cover the star.",
        voice.text(table.options.dictionary.as_str())
    )
}

pub(super) fn last_turn(voice: Voice, table: &TableView, game: &PublicView) -> String {
    game.last_turn.as_ref().map_or_else(String::new, |turn| {
        let parts = turn.deed.play().and_then(breakdown).map(|parts| format!(" ({parts})")).unwrap_or_default();
        let cheer = if turn.deed.play().is_some_and(Play::is_bingo) { " 🎉" } else { "" };
        format!("{} {}{parts}.{cheer}", voice.name(table.player(turn.seat)), deed_at_table(voice, table, turn))
    })
}

pub(super) fn definition(voice: Voice, text: &str) -> String {
    let longest = if voice == Voice::Chat { LONGEST_DEFINITION } else { LONGEST_TERMINAL_DEFINITION };
    voice.quote(&voice.text(&clipped(text, longest)))
}

/// The same as [`deed`], except that it tells a removal from a resignation.
fn deed_at_table(voice: Voice, table: &TableView, turn: &PublicTurn) -> String {
    match table.is_removal(turn) {
        true => "was removed after seven days without a move".to_owned(),
        false => deed(voice, &turn.deed),
    }
}

/// What follows a name: "played QUIZ at 8H for 44".
pub(super) fn deed(voice: Voice, deed: &Deed<usize>) -> String {
    match deed {
        Deed::Played(made) => format!("played {}", play(voice, made)),
        Deed::Swapped(count) => format!("swapped {}", counted(count, "tile")),
        Deed::Passed => "passed".to_owned(),
        Deed::TimedOut => "ran out of time".to_owned(),
        Deed::Resigned => "resigned".to_owned(),
    }
}

pub(super) fn play(voice: Voice, play: &Play) -> String {
    let blanks = listed(blank_letters(play), "and");
    let blanks = if blanks.is_empty() { blanks } else { format!(" (blank {blanks})") };
    format!(
        "{}{blanks} at {} for {}",
        voice.bold(play.main().spelling.word()),
        play.main().at,
        voice.bold(play.score())
    )
}

/// The letters that the play's new blanks stand for.
fn blank_letters(play: &Play) -> Vec<Letter> {
    play.placed().filter(|(_, tile)| tile.is_blank).map(|(_, tile)| tile.letter).collect()
}

/// A blank is used unasked for a letter that the rack lacks, so a preview says when that happens.
fn blank_warning(voice: Voice, play: &Play) -> String {
    let letters = blank_letters(play);
    let blanks = match letters.len() {
        0 => return String::new(),
        1 => "a blank",
        _ => "both blanks",
    };
    format!("This {}, as {}. A blank scores no points.", voice.bold(format!("uses {blanks}")), listed(letters, "and"))
}

/// How the score adds up, if it has more than one part.
fn breakdown(play: &Play) -> Option<String> {
    let words = play.words().map(|word| format!("{} {}", word.spelling.word(), word.score));
    let parts: Vec<String> = words.chain(play.is_bingo().then(|| format!("bingo {BINGO_BONUS}"))).collect();
    (parts.len() > 1).then(|| parts.join(" + "))
}

fn ending(voice: Voice, table: &TableView, outcome: &Outcome) -> String {
    match outcome.ending {
        Ending::WentOut(seat) => {
            format!("{} went out, and adds the tiles that the others are left with.", voice.name(table.player(seat)))
        }
        Ending::Scoreless => "Six turns in a row scored nothing, so everyone subtracts their own tiles.".to_owned(),
        Ending::LastSeatLeft => "Only one player is left.".to_owned(),
        Ending::Stopped => "Only computer seats are left, so the scores stand.".to_owned(),
    }
}

fn closing_sum(voice: Voice, table: &TableView, seat: Seat, closing: &Closing) -> String {
    let before = table.standings().get(seat.index()).map_or(0, |standing| standing.score) - closing.change;
    let sum = match closing.change {
        0 => String::new(),
        gain @ 1.. => format!(" = {before} + {gain}"),
        loss => format!(" = {before} - {}", -loss),
    };
    let left = if closing.rack.is_empty() {
        String::new()
    } else {
        format!(" · left with {}", voice.code(spaced(closing.rack.iter())))
    };
    format!("{}{sum}{left}", score(voice, table, seat))
}

pub fn preview(voice: Voice, preview: &Preview) -> String {
    let (play, main) = (&preview.play, preview.play.main());
    let keeps = if preview.leave.is_empty() {
        "It uses all your tiles.".to_owned()
    } else {
        format!("You would keep {}.", voice.code(spaced(preview.leave.iter())))
    };
    lines([
        format!(
            "{} at {} {} scores {}.",
            voice.bold(main.spelling.word()),
            main.at,
            main.at.direction,
            voice.bold(play.score())
        ),
        blank_warning(voice, play),
        breakdown(play).map_or(keeps.clone(), |parts| format!("{parts}. {keeps}")),
        preview.hindrance.as_ref().map(|why| refusal(voice, why)).unwrap_or_default(),
    ])
}

/// At least one page.
pub fn history_pages(voice: Voice, table: &TableView, history: &[PublicTurn]) -> Vec<String> {
    let line = |(number, turn): (usize, &PublicTurn)| {
        let total = turn.deed.play().map(|_| format!(", making {}", turn.total)).unwrap_or_default();
        format!(
            "{} {} {}{total}",
            voice.code(number),
            voice.name(table.player(turn.seat)),
            deed_at_table(voice, table, turn)
        )
    };
    let turns: Vec<String> = (1..).zip(history).map(line).collect();
    if turns.is_empty() {
        vec!["Nobody has moved yet.".to_owned()]
    } else {
        turns.chunks(TURNS_ON_A_PAGE).map(|page| page.join("\n")).collect()
    }
}

/// Counts, never runs of letters, which could be taken for a rack.
pub fn letter_count(voice: Voice, table: &TableView, unseen: &Tiles) -> String {
    let StageView::Classic(game) = &table.stage else { return String::new() };
    let counts: Vec<String> = Tile::kinds()
        .filter(|&tile| unseen.count(tile) > 0)
        .map(|tile| format!("{tile}×{:<2}", unseen.count(tile)))
        .collect();
    let among = |kinds: &str| unseen.iter().filter(|tile| kinds.contains(tile.to_char())).count();
    let (vowels, blanks) = (among("AEIOU"), among("?"));
    let racks = table
        .seats()
        .zip(&game.rack_sizes)
        .map(|(seat, size)| format!("{} holds {size}", voice.name(table.player(seat))));
    lines([
        format!(
            "{} that you cannot see: {}, {} and {}.",
            voice.bold(counted(unseen.len(), "tile")),
            counted(vowels, "vowel"),
            counted(unseen.len() - vowels - blanks, "consonant"),
            counted(blanks, "blank")
        ),
        join(counts.chunks(6).map(|row| voice.code(row.join(" "))), "\n"),
        format!("The bag holds {}; {}.", game.bag, listed(racks, "and")),
    ])
}

/// For a screen reader: every word with its first square, and the triple word squares still open.
pub fn board_in_words(board: &Board) -> String {
    if board.is_empty() {
        return "The board is empty. The star is on H8.".to_owned();
    }
    let words = |direction: Direction, heading: &str| {
        let words = board
            .words()
            .filter(|(at, _)| at.direction == direction)
            .map(|(at, spelling)| format!("{at} {}", spelling.word()));
        labelled(heading, join(words, ", "))
    };
    let blanks = board.tiles().filter(|(_, tile)| tile.is_blank).map(|(square, _)| square);
    let triples =
        Square::all().filter(|&square| square.premium() == Premium::TripleWord && board.get(square).is_none());
    lines([
        words(Direction::Across, "Across"),
        words(Direction::Down, "Down"),
        labelled("Blanks", join(blanks, ", ")),
        labelled("Open triple word squares", join(triples, ", ")),
    ])
}

fn labelled(heading: &str, items: String) -> String {
    if items.is_empty() { items } else { format!("{heading}: {items}.") }
}

/// A picture's alt text.
pub fn board_description(board: &Board, marked: Option<&Play>) -> String {
    let marked = marked.map(|play| format!(" Marked: {} at {}.", play.main().spelling.word(), play.main().at));
    format!("The Scrabble board.{} {}", marked.unwrap_or_default(), board_in_words(board).replace('\n', " "))
}
