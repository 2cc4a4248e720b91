//! The text of a game of Pass. Only the result of a challenge says whether a word is legal.

use super::announcements::{awaited, countdown, game_over, score};
use super::{Markup, join, lines, listed};
use crate::rules::Seat;
use crate::rules::pass::{
    CardWord, Challenge, ChallengeResult, Ending, Event, FULL_ROW_BONUS, LOCK_BONUS, Phase, PublicView, SeatView,
    WordStatus,
};
use crate::table::{Player, TableView};

pub(super) fn opening(markup: Markup, table: &TableView, game: &PublicView) -> String {
    let (rounds, list) = (game.length.rounds(), markup.text(&super::dictionary_label(&table.options.dictionary)));
    let how = "Each round, make one word of 2 to 5 letters from the rack that you are passed.\n\
        The first word gets the Lock and starts the timer.\n\
        No word is checked unless someone challenges it.";
    format!(
        "{}: {rounds} rounds, with the dictionary {list}.\n{how}\n{}",
        markup.bold("Scrabble Pass"),
        standing(markup, table, game)
    )
}

pub(super) fn events(markup: Markup, table: &TableView, game: &PublicView, events: &[Event]) -> String {
    let name = |seat: &Seat| markup.name(table.player(*seat));
    let told = events.iter().map(|event| match event {
        Event::RacksPassed { round } => {
            format!(
                "🔔 {} New racks for {}.",
                markup.bold(format!("Round {round} of {}: go!", game.length.rounds())),
                everyone(markup, table)
            )
        }
        Event::Locked(seat) => format!("🔒 {} has the {}!", name(seat), markup.bold("Lock")),
        Event::Scored { round } => markup.bold(format!("Round {round} of {} is scored.", game.length.rounds())),
        Event::Challenged(challenge) => judgement(markup, table, challenge),
        Event::Resigned(seat) => {
            format!("{} {}.", name(seat), table.removal(*seat).map_or("resigned", super::classic::removal))
        }
        Event::Over(Ending::LastSeatLeft) => "Only one player is left.".to_owned(),
        Event::Over(Ending::Stopped) => "Only computer seats are left, so the scores stand.".to_owned(),
        Event::Over(Ending::Completed) | Event::Ready(_) | Event::Placed(_) | Event::Skipped(_) => String::new(),
    });
    lines(told.chain([if game.phase == Phase::Placing {
        next_step(markup, table, game)
    } else {
        standing(markup, table, game)
    }]))
}

/// The totals with the last round's words, and what comes next.
pub(super) fn standing(markup: Markup, table: &TableView, game: &PublicView) -> String {
    let line = |seat: Seat| {
        let latest = match game.latest_word(seat) {
            _ if game.phase != Phase::Waiting || game.round == 0 => String::new(),
            Some(placed) => format!(" · {}", word(markup, placed)),
            None => " · no word".to_owned(),
        };
        format!("{}{latest}", score(markup, table, seat))
    };
    let scores = join(table.seats().map(line), "\n");
    match game.phase {
        Phase::Over(_) => lines([game_over(markup, table), scores]),
        _ => lines([scores, next_step(markup, table, game)]),
    }
}

fn next_step(markup: Markup, table: &TableView, game: &PublicView) -> String {
    let is_last = game.round >= game.length.rounds();
    match (game.phase, game.lock) {
        (Phase::Placing, None) => format!(
            "The first to place a word with {} gets {LOCK_BONUS} extra. {}",
            markup.command("lock"),
            countdown(markup, table, "With no word, the round ends")
        ),
        (Phase::Placing, Some(_)) => {
            format!("Still to place: {}. {}", awaited(markup, table), countdown(markup, table, "Time is up"))
        }
        _ => {
            let doubt = if game.open_to_challenge().next().is_some() {
                "Doubt a word? Challenge it, at the risk of your own. "
            } else {
                ""
            };
            let then = countdown(markup, table, "The wait ends");
            format!(
                "{doubt}{} when everyone is {}. {then}",
                if is_last { "The game ends" } else { "The racks pass left" },
                markup.bold("Ready")
            )
        }
    }
}

fn everyone(markup: Markup, table: &TableView) -> String {
    listed(
        table
            .seats()
            .filter(|&seat| table.is_playing(seat) && !table.player(seat).is_computer())
            .map(|seat| markup.name(table.player(seat))),
        "and",
    )
}

fn word(markup: Markup, word: &CardWord) -> String {
    let spelled = markup.bold(word.spelling.word());
    let bonuses = [(word.fills_row(), "five letters", FULL_ROW_BONUS), (word.has_lock, "Lock", LOCK_BONUS)];
    let bonuses =
        join(bonuses.iter().filter(|(earned, ..)| *earned).map(|(_, why, points)| format!(" + {why} {points}")), "");
    match word.status {
        WordStatus::Illegal => format!("{spelled} is no word, and went back"),
        WordStatus::Forfeited => format!("{spelled} went back after a failed challenge"),
        _ if bonuses.is_empty() => format!("{spelled} on row {} for {}", word.row, word.score()),
        _ => format!("{spelled} on row {} for {} ({}{bonuses})", word.row, word.score(), word.points),
    }
}

fn judgement(markup: Markup, table: &TableView, challenge: &Challenge) -> String {
    let (challenger, challenged) =
        (markup.name(table.player(challenge.challenger)), markup.name(table.player(challenge.challenged)));
    let (verdict, loser) = match challenge.verdict {
        ChallengeResult::Legal => ("it is a word", &challenger),
        ChallengeResult::Illegal => ("it is not a word", &challenged),
    };
    format!(
        "⚖️ {challenger} challenged {}, and {verdict}: {loser} loses {}.",
        markup.bold(challenge.word.word()),
        super::counted(challenge.points_lost, "point")
    )
}

/// The hint that is shown beside a player's rack.
pub fn own_card(markup: Markup, view: &SeatView) -> String {
    match (&view.placed, view.public.phase) {
        (Some(_), _) => placed(markup, view),
        (None, Phase::Placing) => format!(
            "Make one word of 2 to 5 letters. Your empty rows: {}.",
            join(view.public.empty_rows(view.seat), ", ")
        ),
        (None, _) if view.rack.is_empty() => String::new(),
        (None, _) => "You drew these, and will pass them to your left.".to_owned(),
    }
}

/// The private receipt for a word that was placed. That word may have been the last of the round.
pub fn placed(markup: Markup, view: &SeatView) -> String {
    let own = view.placed.as_ref().or_else(|| view.public.latest_word(view.seat));
    own.map(|placed| format!("You placed {}.", word(markup, placed))).unwrap_or_default()
}

/// The history: the words of every round that is scored.
pub fn rounds(markup: Markup, table: &TableView, game: &PublicView) -> String {
    let entry = |placed: &CardWord| {
        format!(
            "{} {}",
            markup.name(table.player(placed.seat)),
            if placed.stands() {
                format!("placed {} for {}", placed.spelling.word(), placed.score())
            } else {
                format!("lost {}", placed.spelling.word())
            }
        )
    };
    let round = |round: u8| {
        format!(
            "{}: {}",
            markup.bold(format!("Round {round}")),
            join(game.words.iter().filter(|word| word.round == round).map(entry), ", ")
        )
    };
    if game.words.is_empty() {
        "No word is on a card yet.".to_owned()
    } else {
        join((1..=game.rounds_scored()).map(round), "\n")
    }
}

/// A picture's alt text.
pub fn cards_description(players: &[Player], game: &PublicView) -> String {
    describe_cards(players.iter().map(Player::name), game)
}

/// For a screen reader: the words on each player's card.
pub fn cards_in_words(markup: Markup, players: &[Player], game: &PublicView) -> String {
    describe_cards(players.iter().map(|player| markup.text(&player.name())), game)
}

fn describe_cards(names: impl Iterator<Item = String>, game: &PublicView) -> String {
    let card = |(seat, name): (Seat, String)| {
        let words = join(game.card(seat).map(|word| format!("row {} {}", word.row, word.spelling.word())), ", ");
        format!("{name}: {}.", if words.is_empty() { "empty" } else { &words })
    };
    format!("The Pass cards. {}", join(Seat::all(game.seats()).zip(names).map(card), " "))
}
