//! The classic game in words.

use std::fmt::Display;

use super::announcements::{Deadline, countdown, game_over, score};
use super::{Markup, clipped, clocks, dictionary_label, join, lines, refusal, say, spaced};
use crate::rules::classic::{Ending, Outcome, PublicTurn, PublicView, RackAdjustment, RecordedMove, SCORELESS_LIMIT};
use crate::rules::{BINGO_BONUS, Board, ChallengePenalty, Direction, Play, Premium, Ruleset, Seat, Square};
use crate::service::Preview;
use crate::table::{Announcement, EarlierTurn, Removal, StageView, TableView};
use crate::tiles::{Letter, Tile, Tiles};

const TURNS_ON_A_PAGE: usize = 12;
pub(super) const LONGEST_DEFINITION: usize = 300;
/// A message may tell of four turns.
const LONGEST_TURN_DEFINITION: usize = 160;
/// Under the board in the terminal, a definition gets one line.
const LONGEST_TERMINAL_DEFINITION: usize = 78;
/// After this many scoreless turns in a row, the message warns that the game will end.
const SCORELESS_WARNING: u8 = 3;

/// The message of a turn, or of the end: whose turn it is, what has `happened`, and the scores. The terminal's has no
/// scores, because it shows them beside the board.
pub(super) fn turn(markup: Markup, table: &TableView, game: &PublicView, happened: String) -> String {
    let call = game.to_move.map(|seat| match table.player(seat) {
        computer if computer.is_computer() => say!(markup, "turn-thinking", player = markup.name(computer)),
        person if game.awaits_acceptance() => {
            let (accept, challenge) = match markup.is_discord() {
                true => (markup.bold(say!(markup, "button-accept")), markup.bold(say!(markup, "button-challenge"))),
                false => (markup.command("accept"), markup.command("challenge")),
            };
            let deadline = countdown(markup, table, Deadline::Acceptance);
            say!(markup, "turn-accept-or-challenge", player = markup.name(person), accept, challenge, deadline)
        }
        person => say!(
            markup,
            "turn-yours",
            player = markup.name(person),
            deadline = countdown(markup, table, Deadline::Turn)
        )
        .trim_end()
        .to_owned(),
    });
    // Whose turn it is goes where it is seen first: the first line of a Discord notification, the last line in a
    // terminal.
    let announcement = match (&game.outcome, markup) {
        (Some(outcome), _) => lines([game_over(markup, table), happened, ending(markup, table, outcome)]),
        (None, Markup::Discord(_)) => lines([call.unwrap_or_default(), happened]),
        (None, _) => lines([happened, call.unwrap_or_default()]),
    };
    match markup {
        Markup::Discord(_) => {
            lines([format!("{announcement}\n\n{}", scores(markup, table, game)), button_advice(markup, table)])
        }
        _ => announcement,
    }
}

/// Says which buttons to press, on a person's first turn and when someone can be removed.
fn button_advice(markup: Markup, table: &TableView) -> String {
    let absent = table.absent.iter().map(|&seat| {
        let name = markup.name(table.player(seat));
        say!(markup, "turn-absent", player = name)
    });
    let is_first = table.is_first_turn() && table.users().any(|user| table.waits_for_user(user));
    let first = is_first.then(|| {
        markup.small(&if table.allows_hints() {
            say!(markup, "turn-first-with-hints")
        } else {
            say!(markup, "turn-first")
        })
    });
    lines(absent.chain(first))
}

/// The turn that was just taken, with a word's meaning. In Discord the turns that a computer has answered come first,
/// since they had no message of their own.
pub(super) fn moves(markup: Markup, table: &TableView, game: &PublicView, announcement: &Announcement) -> String {
    let Announcement::Moved { definition: last_definition, earlier } = announcement else { return String::new() };
    let earlier = earlier.iter().filter(|_| markup.is_discord());
    let turns = earlier.map(|EarlierTurn { turn, definition }| (turn, definition));
    let turns = turns.chain(game.last_turn.iter().map(|turn| (turn, last_definition)));
    lines(turns.flat_map(|(turn, meaning)| {
        [sentence(markup, table, turn), meaning.as_ref().map(|text| definition(markup, text)).unwrap_or_default()]
    }))
}

/// A line for each seat, and one for the bag. Once the game is over, the lines show the final rack adjustments.
pub fn scores(markup: Markup, table: &TableView, game: &PublicView) -> String {
    if let Some(outcome) = &game.outcome {
        let sums = table
            .seats()
            .zip(&outcome.adjustments)
            .map(|(seat, adjustment)| final_score(markup, table, seat, adjustment, outcome.time_penalty(seat)));
        return join(sums, "\n");
    }
    let scores = table.seats().zip(&game.rack_sizes).map(|(seat, size)| match table.is_playing(seat) {
        true => join(
            [score(markup, table, seat), say!(markup, "tile-count", count = size)]
                .into_iter()
                .chain(clocks::reading(table, seat)),
            " · ",
        ),
        false => score(markup, table, seat),
    });
    let mut bag = say!(markup, "turn-bag", count = game.bag);
    if game.scoreless >= SCORELESS_WARNING {
        bag += &format!(" · {}", say!(markup, "turn-scoreless", count = game.scoreless, limit = SCORELESS_LIMIT));
    }
    lines(scores.chain([bag]))
}

pub(super) fn opening(markup: Markup, table: &TableView) -> String {
    let in_tournament = table.tournament.as_ref().map(|tournament| {
        let (name, ends) = (markup.bold(markup.text(&tournament.name)), markup.when(tournament.round_ends));
        say!(markup, "opening-tournament", tournament = name, when = ends)
    });
    let dictionary = markup.text(&dictionary_label(markup, &table.options.dictionary));
    let new_game = [say!(markup, "opening", dictionary), say!(markup, "opening-star")].join(if markup.is_discord() {
        " "
    } else {
        "\n"
    });
    lines([new_game, club_rules(markup, table.options.ruleset()), in_tournament.unwrap_or_default()])
}

fn club_rules(markup: Markup, rules: Ruleset) -> String {
    let Ruleset::Club(penalty) = rules else { return String::new() };
    let challenges = match penalty {
        ChallengePenalty::Double => say!(markup, "opening-club-double"),
        ChallengePenalty::Five => say!(markup, "opening-club-five"),
        ChallengePenalty::Single => say!(markup, "opening-club-single"),
    };
    lines([challenges, clocks::overtime_rule(markup)])
}

pub(super) fn last_turn(markup: Markup, table: &TableView, game: &PublicView) -> String {
    game.last_turn.as_ref().map_or_else(String::new, |turn| sentence(markup, table, turn))
}

fn sentence(markup: Markup, table: &TableView, turn: &PublicTurn) -> String {
    let (action, play) = (describe_turn(markup, table, turn), turn.recorded_move.play());
    let sentence = match play.and_then(|play| breakdown(markup, play)) {
        Some(sum) => say!(markup, "turn-made-with-sum", action, sum),
        None => say!(markup, "turn-made", action),
    };
    if play.is_some_and(Play::is_bingo) { format!("{sentence} 🎉") } else { sentence }
}

fn definition(markup: Markup, text: &str) -> String {
    let longest = if markup.is_discord() { LONGEST_TURN_DEFINITION } else { LONGEST_TERMINAL_DEFINITION };
    markup.quote(&markup.text(&clipped(text, longest)))
}

/// The same as [`recorded_move`], except that it tells a removal from a resignation.
fn describe_turn(markup: Markup, table: &TableView, turn: &PublicTurn) -> String {
    let player = markup.name(table.player(turn.seat));
    match table.removal_by(turn) {
        Some(why) => removal(markup, &player, why),
        None => recorded_move(markup, Mover::Named(&player), &turn.recorded_move),
    }
}

/// A clause that says why someone was removed.
pub(super) fn removal(markup: Markup, player: &str, why: Removal) -> String {
    match why {
        Removal::Silence => say!(markup, "removed-silence", player),
        Removal::Timeouts => say!(markup, "removed-timeouts", player),
        Removal::Moderator => say!(markup, "removed-moderator", player),
        Removal::Overtime => say!(markup, "removed-overtime", player),
        Removal::NoShow => say!(markup, "removed-no-show", player),
        Removal::RoundTime => say!(markup, "removed-round-time", player),
    }
}

/// Who made a move.
#[derive(Clone, Copy)]
pub(super) enum Mover<'a> {
    Reader,
    Named(&'a str),
}

/// A clause such as "Ann played QUIZ at 8H for 44".
pub(super) fn recorded_move(markup: Markup, mover: Mover, recorded_move: &RecordedMove<usize>) -> String {
    let (who, player) = match mover {
        Mover::Reader => ("you", ""),
        Mover::Named(name) => ("player", name),
    };
    match recorded_move {
        RecordedMove::Played(made) => say!(markup, "move-played", who, player, play = play(markup, made)),
        RecordedMove::Swapped(count) => say!(markup, "move-swapped", who, player, count),
        RecordedMove::Passed => say!(markup, "move-passed", who, player),
        RecordedMove::TimedOut => say!(markup, "move-timed-out", who, player),
        RecordedMove::Resigned => say!(markup, "move-resigned", who, player),
        RecordedMove::Withdrawn(made) => {
            say!(markup, "move-withdrawn", who, player, word = made.main().spelling.word(), points = made.score())
        }
        RecordedMove::Upheld(0) => say!(markup, "move-upheld", who, player),
        RecordedMove::Upheld(points) => say!(markup, "move-upheld-with-bonus", who, player, points),
        RecordedMove::LostChallenge => say!(markup, "move-lost-challenge", who, player),
    }
}

pub(super) fn play(markup: Markup, play: &Play) -> String {
    let (word, at, score) = (play.main().spelling.word(), play.main().at, play.score());
    match blank_letters(play) {
        letters if letters.is_empty() => say!(markup, "play", word, at, score),
        letters => say!(markup, "play-with-blanks", word, letters = markup.all_of(letters), at, score),
    }
}

/// The letters that the play's new blanks stand for.
fn blank_letters(play: &Play) -> Vec<Letter> {
    play.placed().filter(|(_, tile)| tile.is_blank).map(|(_, tile)| tile.letter).collect()
}

/// A blank is used automatically for a letter that the rack lacks, so a preview says when that happens.
fn blank_warning(markup: Markup, play: &Play) -> String {
    let letters = blank_letters(play);
    match letters.len() {
        0 => String::new(),
        count => say!(markup, "preview-blanks", count, letters = markup.all_of(letters)),
    }
}

/// How the score adds up, if it has more than one part.
fn breakdown(markup: Markup, play: &Play) -> Option<String> {
    let words = play.words().map(|word| format!("{} {}", word.spelling.word(), word.score));
    let parts: Vec<String> =
        words.chain(play.is_bingo().then(|| say!(markup, "sum-bingo", points = BINGO_BONUS))).collect();
    (parts.len() > 1).then(|| parts.join(" + "))
}

fn ending(markup: Markup, table: &TableView, outcome: &Outcome) -> String {
    match outcome.ending {
        Ending::WentOut(seat) if table.options.ruleset().is_club() => {
            say!(markup, "ending-out-club", player = markup.name(table.player(seat)))
        }
        Ending::WentOut(seat) => say!(markup, "ending-out", player = markup.name(table.player(seat))),
        Ending::Scoreless => say!(markup, "ending-scoreless"),
        Ending::LastSeatLeft => say!(markup, "ending-last-player"),
        Ending::Stopped => say!(markup, "ending-stopped"),
    }
}

fn final_score(
    markup: Markup,
    table: &TableView,
    seat: Seat,
    adjustment: &RackAdjustment,
    time_penalty: i32,
) -> String {
    let before =
        table.standings().get(seat.index()).map_or(0, |standing| standing.score) - adjustment.change + time_penalty;
    let for_tiles = match adjustment.change {
        0 => String::new(),
        gain @ 1.. => format!(" + {gain}"),
        loss => format!(" - {}", -loss),
    };
    let for_time = if time_penalty > 0 {
        format!(" - {}", say!(markup, "ending-overtime", points = time_penalty))
    } else {
        String::new()
    };
    let sum = if for_tiles.is_empty() && for_time.is_empty() {
        for_tiles
    } else {
        format!(" = {before}{for_tiles}{for_time}")
    };
    let left = if adjustment.rack.is_empty() {
        String::new()
    } else {
        format!(" · {}", say!(markup, "ending-left-with", tiles = spaced(adjustment.rack.iter())))
    };
    format!("{}{sum}{left}", score(markup, table, seat))
}

pub fn preview(markup: Markup, preview: &Preview) -> String {
    let (play, main) = (&preview.play, preview.play.main());
    let keeps = if preview.leave.is_empty() {
        say!(markup, "preview-keeps-nothing")
    } else {
        say!(markup, "preview-keeps", tiles = spaced(preview.leave.iter()))
    };
    lines([
        say!(
            markup,
            "preview",
            word = main.spelling.word(),
            at = main.at,
            direction = super::direction(markup, main.at.direction),
            score = play.score()
        ),
        blank_warning(markup, play),
        breakdown(markup, play).map_or(keeps.clone(), |parts| format!("{parts}. {keeps}")),
        if preview.is_checked { String::new() } else { markup.small(&say!(markup, "preview-unchecked")) },
        preview.refusal.as_ref().map(|why| refusal(markup, why)).unwrap_or_default(),
    ])
}

/// Splits the history into pages. There is always at least one.
pub fn history_pages(markup: Markup, table: &TableView, history: &[PublicTurn]) -> Vec<String> {
    let line = |(number, turn): (usize, &PublicTurn)| {
        let changes_total = turn.recorded_move.play().is_some() || turn.recorded_move.score() != 0;
        let action = describe_turn(markup, table, turn);
        let entry = if changes_total { say!(markup, "history-with-total", action, total = turn.total) } else { action };
        format!("{} {entry}", markup.code(number))
    };
    let turns: Vec<String> = (1..).zip(history).map(line).collect();
    if turns.is_empty() {
        vec![say!(markup, "history-empty")]
    } else {
        turns.chunks(TURNS_ON_A_PAGE).map(|page| page.join("\n")).collect()
    }
}

/// Lists the unseen tiles. They are shown as counts, because a run of letters could be mistaken for a rack.
pub fn unseen_tiles(markup: Markup, table: &TableView, unseen: &Tiles) -> String {
    let StageView::Classic(game) = &table.stage else { return String::new() };
    let width = game.tile_set.kinds().map(|tile| tile.to_string().chars().count()).max().unwrap_or(1);
    let counts: Vec<String> = game
        .tile_set
        .kinds()
        .filter(|&tile| unseen.count(tile) > 0)
        .map(|tile| format!("{:1$}", format!("{tile}×{}", unseen.count(tile)), width + 3))
        .collect();
    let vowels = unseen.iter().filter_map(Tile::letter).filter(|letter| letter.is_vowel()).count();
    let blanks = usize::from(unseen.count(Tile::Blank));
    let racks = table
        .seats()
        .zip(&game.rack_sizes)
        .map(|(seat, size)| say!(markup, "unseen-rack", player = markup.name(table.player(seat)), count = size));
    lines([
        say!(markup, "unseen-tiles", tiles = unseen.len(), vowels, consonants = unseen.len() - vowels - blanks, blanks),
        join(counts.chunks(if width == 1 { 6 } else { 4 }).map(|row| markup.code(row.join(" "))), "\n"),
        say!(markup, "unseen-bag", count = game.bag, racks = markup.all_of(racks)),
    ])
}

/// For a screen reader: every word with its first square, and the triple word squares still open.
pub fn board_in_words(markup: Markup, board: &Board) -> String {
    if board.is_empty() {
        return say!(markup, "board-empty");
    }
    let words = |direction: Direction| {
        let words = board.words().filter(|(at, _)| at.direction == direction);
        list(words.map(|(at, spelling)| format!("{at} {}", spelling.word())))
    };
    let blanks = board.tiles().filter(|(_, tile)| tile.is_blank).map(|(square, _)| square);
    let triples =
        Square::all().filter(|&square| square.premium() == Premium::TripleWord && board.get(square).is_none());
    let parts = [
        words(Direction::Across).map(|words| say!(markup, "board-across", words)),
        words(Direction::Down).map(|words| say!(markup, "board-down", words)),
        list(blanks).map(|squares| say!(markup, "board-blanks", squares)),
        list(triples).map(|squares| say!(markup, "board-open-triples", squares)),
    ];
    lines(parts.into_iter().flatten())
}

/// The items with commas between, if there are any.
fn list(items: impl Iterator<Item = impl Display>) -> Option<String> {
    Some(join(items, ", ")).filter(|list| !list.is_empty())
}

/// A picture's alt text.
pub fn board_description(markup: Markup, board: &Board, marked: Option<&Play>) -> String {
    let marked =
        marked.map(|play| say!(markup, "board-marked", word = play.main().spelling.word(), at = play.main().at));
    let in_words = board_in_words(markup, board).replace('\n', " ");
    join([say!(markup, "board-description")].into_iter().chain(marked).chain([in_words]), " ")
}
