//! The classic game in words.

use super::announcements::{countdown, game_over, score};
use super::{Markup, clipped, clocks, counted, dictionary_label, join, lines, listed, refusal, spaced};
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
        computer if computer.is_computer() => format!("{} is thinking…", markup.name(computer)),
        person if game.awaits_acceptance() => format!(
            "{}, that play goes out. Choose {} or {}. {}",
            markup.name(person),
            if markup == Markup::Discord { markup.bold("Accept") } else { markup.command("accept") },
            if markup == Markup::Discord { markup.bold("Challenge") } else { markup.command("challenge") },
            countdown(markup, table, "It is accepted")
        ),
        person => format!("{}, it's your turn. {}", markup.name(person), countdown(markup, table, "Time is up"))
            .trim_end()
            .to_owned(),
    });
    // Whose turn it is goes where it is seen first: the first line of a Discord notification, the last line in a
    // terminal.
    let announcement = match (&game.outcome, markup) {
        (Some(outcome), _) => lines([game_over(markup, table), happened, ending(markup, table, outcome)]),
        (None, Markup::Discord) => lines([call.unwrap_or_default(), happened]),
        (None, Markup::Terminal) => lines([happened, call.unwrap_or_default()]),
    };
    match markup {
        Markup::Discord => lines([format!("{announcement}\n\n{}", scores(markup, table, game)), button_advice(table)]),
        Markup::Terminal => announcement,
    }
}

/// Says which buttons to press, on a person's first turn and when someone can be removed.
fn button_advice(table: &TableView) -> String {
    let markup = Markup::Discord;
    let absent = table.absent.iter().map(|&seat| {
        let name = markup.name(table.player(seat));
        format!("{name} has run out of time three turns in a row, so any other player may remove them.")
    });
    let is_first = table.is_first_turn() && table.users().any(|user| table.waits_for_user(user));
    let first = is_first.then(|| {
        let stuck = if table.allows_hints() { " If you are stuck, press **Hint**." } else { "" };
        markup.small(&format!("Press **Rack** to see your tiles, then **Play** to type a word.{stuck}"))
    });
    lines(absent.chain(first))
}

/// The turn that was just taken, with a word's meaning. In Discord the turns that a computer has answered come first,
/// since they had no message of their own.
pub(super) fn moves(markup: Markup, table: &TableView, game: &PublicView, announcement: &Announcement) -> String {
    let Announcement::Moved { definition: last_definition, earlier } = announcement else { return String::new() };
    let earlier = earlier.iter().filter(|_| markup == Markup::Discord);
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
            [score(markup, table, seat), counted(size, "tile")].into_iter().chain(clocks::reading(table, seat)),
            " · ",
        ),
        false => score(markup, table, seat),
    });
    let mut bag = format!("Bag: {}", counted(game.bag, "tile"));
    if game.scoreless >= SCORELESS_WARNING {
        bag += &format!(" · {} scoreless turns in a row; {SCORELESS_LIMIT} end the game", game.scoreless);
    }
    lines(scores.chain([bag]))
}

pub(super) fn opening(markup: Markup, table: &TableView) -> String {
    let in_tournament = table.tournament.as_ref().map(|tournament| {
        let (name, ends) = (markup.bold(markup.text(&tournament.name)), markup.when(tournament.round_ends));
        format!("This game is part of {name}. If it is still going {ends}, whoever has used more time loses it.")
    });
    let new_game = format!(
        "A new game, with the dictionary {}.{}The first word must cover the star.",
        markup.text(&dictionary_label(&table.options.dictionary)),
        if markup == Markup::Discord { " " } else { "\n" }
    );
    lines([new_game, club_rules(markup, table.options.ruleset()), in_tournament.unwrap_or_default()])
}

fn club_rules(markup: Markup, rules: Ruleset) -> String {
    let Ruleset::Club(penalty) = rules else { return String::new() };
    let cost = match penalty {
        ChallengePenalty::Double => "loses you your turn",
        ChallengePenalty::Five => "gives your opponent 5 points",
        ChallengePenalty::Single => "costs nothing",
    };
    let heading = markup.bold("Club rules");
    format!("{heading}: words are checked only if challenged. A failed challenge {cost}.\n{}", clocks::overtime_rule())
}

pub(super) fn last_turn(markup: Markup, table: &TableView, game: &PublicView) -> String {
    game.last_turn.as_ref().map_or_else(String::new, |turn| sentence(markup, table, turn))
}

fn sentence(markup: Markup, table: &TableView, turn: &PublicTurn) -> String {
    let parts = turn.recorded_move.play().and_then(breakdown).map(|parts| format!(" ({parts})")).unwrap_or_default();
    let cheer = if turn.recorded_move.play().is_some_and(Play::is_bingo) { " 🎉" } else { "" };
    format!("{} {}{parts}.{cheer}", markup.name(table.player(turn.seat)), describe_turn(markup, table, turn))
}

fn definition(markup: Markup, text: &str) -> String {
    let longest = if markup == Markup::Discord { LONGEST_TURN_DEFINITION } else { LONGEST_TERMINAL_DEFINITION };
    markup.quote(&markup.text(&clipped(text, longest)))
}

/// The same as [`recorded_move`], except that it tells a removal from a resignation.
fn describe_turn(markup: Markup, table: &TableView, turn: &PublicTurn) -> String {
    table.removal_by(turn).map_or_else(|| recorded_move(markup, &turn.recorded_move), |why| removal(why).to_owned())
}

/// What follows the name of someone who was removed.
pub(super) fn removal(why: Removal) -> &'static str {
    match why {
        Removal::Silence => "was removed after seven days without a move",
        Removal::Timeouts => "was removed after running out of time three turns in a row",
        Removal::Moderator => "was removed by a moderator",
        Removal::Overtime => "went ten minutes over, and lost on time",
        Removal::NoShow => "had not moved when the round ended, and forfeited",
        Removal::RoundTime => "had used more time when the round ended, and lost",
    }
}

/// What follows a name: "played QUIZ at 8H for 44".
pub(super) fn recorded_move(markup: Markup, recorded_move: &RecordedMove<usize>) -> String {
    match recorded_move {
        RecordedMove::Played(made) => format!("played {}", play(markup, made)),
        RecordedMove::Swapped(count) => format!("swapped {}", counted(count, "tile")),
        RecordedMove::Passed => "passed".to_owned(),
        RecordedMove::TimedOut => "ran out of time".to_owned(),
        RecordedMove::Resigned => "resigned".to_owned(),
        RecordedMove::Withdrawn(made) => {
            let word = markup.bold(made.main().spelling.word());
            format!("had {word} challenged off the board, and lost its {}", counted(made.score(), "point"))
        }
        RecordedMove::Upheld(0) => "had a play challenged, and it stands".to_owned(),
        RecordedMove::Upheld(bonus) => format!("had a play challenged, and it stands, for {bonus} more points"),
        RecordedMove::LostChallenge => "challenged a play that stands, and lost the turn".to_owned(),
    }
}

pub(super) fn play(markup: Markup, play: &Play) -> String {
    let blanks = listed(blank_letters(play), "and");
    let blanks = if blanks.is_empty() { blanks } else { format!(" (blank {blanks})") };
    format!(
        "{}{blanks} at {} for {}",
        markup.bold(play.main().spelling.word()),
        play.main().at,
        markup.bold(play.score())
    )
}

/// The letters that the play's new blanks stand for.
fn blank_letters(play: &Play) -> Vec<Letter> {
    play.placed().filter(|(_, tile)| tile.is_blank).map(|(_, tile)| tile.letter).collect()
}

/// A blank is used automatically for a letter that the rack lacks, so a preview says when that happens.
fn blank_warning(markup: Markup, play: &Play) -> String {
    let letters = blank_letters(play);
    let blanks = match letters.len() {
        0 => return String::new(),
        1 => "a blank",
        _ => "both blanks",
    };
    format!("This {}, as {}. A blank scores no points.", markup.bold(format!("uses {blanks}")), listed(letters, "and"))
}

/// How the score adds up, if it has more than one part.
fn breakdown(play: &Play) -> Option<String> {
    let words = play.words().map(|word| format!("{} {}", word.spelling.word(), word.score));
    let parts: Vec<String> = words.chain(play.is_bingo().then(|| format!("bingo {BINGO_BONUS}"))).collect();
    (parts.len() > 1).then(|| parts.join(" + "))
}

fn ending(markup: Markup, table: &TableView, outcome: &Outcome) -> String {
    match outcome.ending {
        Ending::WentOut(seat) if table.options.ruleset().is_club() => {
            format!("{} went out, and adds twice the tiles that are left.", markup.name(table.player(seat)))
        }
        Ending::WentOut(seat) => {
            format!("{} went out, and adds the tiles that the others are left with.", markup.name(table.player(seat)))
        }
        Ending::Scoreless => "Six turns in a row scored nothing, so everyone subtracts their own tiles.".to_owned(),
        Ending::LastSeatLeft => "Only one player is left.".to_owned(),
        Ending::Stopped => "Only computer seats are left, so the scores stand.".to_owned(),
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
    let for_time = if time_penalty > 0 { format!(" - {time_penalty} for overtime") } else { String::new() };
    let sum = if for_tiles.is_empty() && for_time.is_empty() {
        for_tiles
    } else {
        format!(" = {before}{for_tiles}{for_time}")
    };
    let left = if adjustment.rack.is_empty() {
        String::new()
    } else {
        format!(" · left with {}", markup.code(spaced(adjustment.rack.iter())))
    };
    format!("{}{sum}{left}", score(markup, table, seat))
}

pub fn preview(markup: Markup, preview: &Preview) -> String {
    let (play, main) = (&preview.play, preview.play.main());
    let keeps = if preview.leave.is_empty() {
        "It uses all your tiles.".to_owned()
    } else {
        format!("You would keep {}.", markup.code(spaced(preview.leave.iter())))
    };
    lines([
        format!(
            "{} at {} {} scores {}.",
            markup.bold(main.spelling.word()),
            main.at,
            main.at.direction,
            markup.bold(play.score())
        ),
        blank_warning(markup, play),
        breakdown(play).map_or(keeps.clone(), |parts| format!("{parts}. {keeps}")),
        if preview.is_checked { String::new() } else { markup.small("Under club rules, the words are not checked.") },
        preview.refusal.as_ref().map(|why| refusal(markup, why)).unwrap_or_default(),
    ])
}

/// Splits the history into pages. There is always at least one.
pub fn history_pages(markup: Markup, table: &TableView, history: &[PublicTurn]) -> Vec<String> {
    let line = |(number, turn): (usize, &PublicTurn)| {
        let changes_total = turn.recorded_move.play().is_some() || turn.recorded_move.score() != 0;
        let total = if changes_total { format!(", making {}", turn.total) } else { String::new() };
        format!(
            "{} {} {}{total}",
            markup.code(number),
            markup.name(table.player(turn.seat)),
            describe_turn(markup, table, turn)
        )
    };
    let turns: Vec<String> = (1..).zip(history).map(line).collect();
    if turns.is_empty() {
        vec!["Nobody has moved yet.".to_owned()]
    } else {
        turns.chunks(TURNS_ON_A_PAGE).map(|page| page.join("\n")).collect()
    }
}

/// Lists the unseen tiles. They are shown as counts, because a run of letters could be mistaken for a rack.
pub fn unseen_tiles(markup: Markup, table: &TableView, unseen: &Tiles) -> String {
    let StageView::Classic(game) = &table.stage else { return String::new() };
    let counts: Vec<String> = game
        .tile_set
        .kinds()
        .filter(|&tile| unseen.count(tile) > 0)
        .map(|tile| format!("{tile}×{:<2}", unseen.count(tile)))
        .collect();
    let vowels = unseen.iter().filter_map(Tile::letter).filter(|letter| letter.is_vowel()).count();
    let blanks = usize::from(unseen.count(Tile::Blank));
    let racks = table
        .seats()
        .zip(&game.rack_sizes)
        .map(|(seat, size)| format!("{} holds {size}", markup.name(table.player(seat))));
    lines([
        format!(
            "{} that you cannot see: {}, {} and {}.",
            markup.bold(counted(unseen.len(), "tile")),
            counted(vowels, "vowel"),
            counted(unseen.len() - vowels - blanks, "consonant"),
            counted(blanks, "blank")
        ),
        join(counts.chunks(6).map(|row| markup.code(row.join(" "))), "\n"),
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
