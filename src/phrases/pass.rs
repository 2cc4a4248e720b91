//! The Pass game in words. Only a challenge's verdict says whether a word is legal.

use super::news::{awaited, countdown, game_over, score};
use super::{Voice, join, lines, listed};
use crate::rules::Seat;
use crate::rules::pass::{
    Challenge, Ending, Event, FULL_ROW_BONUS, LOCK_BONUS, Phase, PublicView, SeatView, Status, Verdict, Word,
};
use crate::table::{Player, TableView};

pub(super) fn opening(voice: Voice, table: &TableView, game: &PublicView) -> String {
    let (rounds, list) = (game.length.rounds(), voice.text(table.options.dictionary.as_str()));
    let how = "Each round, make one word of 2 to 5 letters from the rack that you are passed.\n\
        The first word gets the Lock and starts the timer.\n\
        No word is checked unless someone challenges it.";
    format!(
        "{}: {rounds} rounds, with the {list} dictionary.\n{how}\n{}",
        voice.bold("Scrabble Pass"),
        standing(voice, table, game)
    )
}

pub(super) fn events(voice: Voice, table: &TableView, game: &PublicView, events: &[Event]) -> String {
    let name = |seat: &Seat| voice.name(table.player(*seat));
    let told = events.iter().map(|event| match event {
        Event::RacksPassed { round } => {
            format!(
                "🔔 {} New racks for {}.",
                voice.bold(format!("Round {round} of {}: go!", game.length.rounds())),
                everyone(voice, table)
            )
        }
        Event::Locked(seat) => format!("🔒 {} has the {}!", name(seat), voice.bold("Lock")),
        Event::Scored { round } => voice.bold(format!("Round {round} of {} is scored.", game.length.rounds())),
        Event::Challenged(challenge) => judgement(voice, table, challenge),
        Event::Resigned(seat) => format!("{} resigned.", name(seat)),
        Event::Over(Ending::LastSeatLeft) => "Only one player is left.".to_owned(),
        Event::Over(Ending::Stopped) => "Only computer seats are left, so the scores stand.".to_owned(),
        Event::Over(Ending::Completed) | Event::Ready(_) | Event::Placed(_) | Event::Skipped(_) => String::new(),
    });
    lines(told.chain([if game.phase == Phase::Placing {
        next_step(voice, table, game)
    } else {
        standing(voice, table, game)
    }]))
}

/// The totals with the last round's words, and what comes next.
pub(super) fn standing(voice: Voice, table: &TableView, game: &PublicView) -> String {
    let line = |seat: Seat| {
        let latest = match game.latest_word(seat) {
            _ if game.phase != Phase::Waiting || game.round == 0 => String::new(),
            Some(placed) => format!(" · {}", word(voice, placed)),
            None => " · no word".to_owned(),
        };
        format!("{}{latest}", score(voice, table, seat))
    };
    let scores = join(table.seats().map(line), "\n");
    match game.phase {
        Phase::Over(_) => lines([game_over(voice, table), scores]),
        _ => lines([scores, next_step(voice, table, game)]),
    }
}

fn next_step(voice: Voice, table: &TableView, game: &PublicView) -> String {
    let is_last = game.round >= game.length.rounds();
    match (game.phase, game.lock) {
        (Phase::Placing, None) => format!(
            "The first to place a word with {} gets {LOCK_BONUS} extra. {}",
            voice.command("lock"),
            countdown(voice, table, "With no word, the round ends")
        ),
        (Phase::Placing, Some(_)) => {
            format!("Still to place: {}. {}", awaited(voice, table), countdown(voice, table, "Time is up"))
        }
        _ => {
            let doubt = if game.open_to_challenge().next().is_some() {
                "Doubt a word? Challenge it, at the risk of your own. "
            } else {
                ""
            };
            let then = countdown(voice, table, "The wait ends");
            format!(
                "{doubt}{} when everyone is {}. {then}",
                if is_last { "The game ends" } else { "The racks pass left" },
                voice.bold("Ready")
            )
        }
    }
}

fn everyone(voice: Voice, table: &TableView) -> String {
    listed(
        table
            .seats()
            .filter(|&seat| table.is_playing(seat) && !table.player(seat).is_computer())
            .map(|seat| voice.name(table.player(seat))),
        "and",
    )
}

fn word(voice: Voice, word: &Word) -> String {
    let spelled = voice.bold(word.spelling.word());
    let bonuses = [(word.fills_row(), "five letters", FULL_ROW_BONUS), (word.has_lock, "Lock", LOCK_BONUS)];
    let bonuses =
        join(bonuses.iter().filter(|(earned, ..)| *earned).map(|(_, why, points)| format!(" + {why} {points}")), "");
    match word.status {
        Status::Illegal => format!("{spelled} is no word, and went back"),
        Status::Forfeited => format!("{spelled} went back after a failed challenge"),
        _ if bonuses.is_empty() => format!("{spelled} on row {} for {}", word.row, word.score()),
        _ => format!("{spelled} on row {} for {} ({}{bonuses})", word.row, word.score(), word.points),
    }
}

fn judgement(voice: Voice, table: &TableView, challenge: &Challenge) -> String {
    let (challenger, challenged) =
        (voice.name(table.player(challenge.challenger)), voice.name(table.player(challenge.challenged)));
    let (verdict, loser) = match challenge.verdict {
        Verdict::Legal => ("it is a word", &challenger),
        Verdict::Illegal => ("it is not a word", &challenged),
    };
    format!(
        "⚖️ {challenger} challenged {}, and {verdict}: {loser} loses {}.",
        voice.bold(challenge.word.word()),
        super::counted(challenge.points_lost, "point")
    )
}

/// What a player needs beside their rack.
pub fn own_card(voice: Voice, view: &SeatView) -> String {
    match (&view.placed, view.public.phase) {
        (Some(_), _) => placed(voice, view),
        (None, Phase::Placing) => format!(
            "Make one word of 2 to 5 letters. Your empty rows: {}.",
            join(view.public.empty_rows(view.seat), ", ")
        ),
        (None, _) if view.rack.is_empty() => String::new(),
        (None, _) => "You drew these, and will pass them to your left.".to_owned(),
    }
}

/// The receipt for a word, which may have closed the round.
pub fn placed(voice: Voice, view: &SeatView) -> String {
    let own = view.placed.as_ref().or_else(|| view.public.latest_word(view.seat));
    own.map(|placed| format!("You placed {}.", word(voice, placed))).unwrap_or_default()
}

/// The history: the words of every round that is scored.
pub fn rounds(voice: Voice, table: &TableView, game: &PublicView) -> String {
    let entry = |placed: &Word| {
        format!(
            "{} {}",
            voice.name(table.player(placed.seat)),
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
            voice.bold(format!("Round {round}")),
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
pub fn cards_in_words(voice: Voice, players: &[Player], game: &PublicView) -> String {
    describe_cards(players.iter().map(|player| voice.text(&player.name())), game)
}

fn describe_cards(names: impl Iterator<Item = String>, game: &PublicView) -> String {
    let card = |(seat, name): (Seat, String)| {
        let words = join(game.card(seat).map(|word| format!("row {} {}", word.row, word.spelling.word())), ", ");
        format!("{name}: {}.", if words.is_empty() { "empty" } else { &words })
    };
    format!("The Pass cards. {}", join(Seat::all(game.seats()).zip(names).map(card), " "))
}
