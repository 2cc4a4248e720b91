//! The text of a game of Pass. Only the result of a challenge says whether a word is legal.

use super::announcements::{Deadline, awaited, countdown, game_over, score};
use super::classic::removal;
use super::{Markup, join, lines, say};
use crate::rules::Seat;
use crate::rules::pass::{
    CardWord, Challenge, ChallengeResult, Ending, Event, FULL_ROW_BONUS, LOCK_BONUS, Phase, PublicView, SeatView,
    WordStatus,
};
use crate::table::{Player, TableView};

pub(super) fn opening(markup: Markup, table: &TableView, game: &PublicView) -> String {
    let (rounds, list) =
        (game.length.rounds(), markup.text(&super::dictionary_label(markup, &table.options.dictionary)));
    lines([say!(markup, "pass-opening", rounds, dictionary = list), standing(markup, table, game)])
}

pub(super) fn events(markup: Markup, table: &TableView, game: &PublicView, events: &[Event]) -> String {
    let name = |seat: &Seat| markup.name(table.player(*seat));
    let told = events.iter().map(|event| match event {
        Event::RacksPassed { round } => {
            say!(markup, "pass-round-open", round, rounds = game.length.rounds(), players = everyone(markup, table))
        }
        Event::Locked(seat) => say!(markup, "pass-locked", player = name(seat)),
        Event::Scored { round } => markup.bold(say!(markup, "pass-round-scored", round, rounds = game.length.rounds())),
        Event::Challenged(challenge) => judgement(markup, table, challenge),
        Event::Resigned(seat) => match table.removal(*seat) {
            Some(why) => say!(markup, "turn-made", action = removal(markup, &name(seat), why)),
            None => say!(markup, "pass-resigned", player = name(seat)),
        },
        Event::Over(Ending::LastSeatLeft) => say!(markup, "ending-last-player"),
        Event::Over(Ending::Stopped) => say!(markup, "ending-stopped"),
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
            None => format!(" · {}", say!(markup, "pass-no-word")),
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
        (Phase::Placing, None) => {
            say!(markup, "pass-first-word", points = LOCK_BONUS, deadline = countdown(markup, table, Deadline::Round))
        }
        (Phase::Placing, Some(_)) => {
            say!(
                markup,
                "pass-still-to-place",
                players = awaited(markup, table),
                deadline = countdown(markup, table, Deadline::Turn)
            )
        }
        _ => {
            let doubt = game.open_to_challenge().next().map(|_| say!(markup, "pass-doubt"));
            let deadline = countdown(markup, table, Deadline::Wait);
            let next = if is_last {
                say!(markup, "pass-next-end", deadline)
            } else {
                say!(markup, "pass-next-round", deadline)
            };
            join(doubt.into_iter().chain([next]), " ")
        }
    }
}

fn everyone(markup: Markup, table: &TableView) -> String {
    markup.all_of(
        table
            .seats()
            .filter(|&seat| table.is_playing(seat) && !table.player(seat).is_computer())
            .map(|seat| markup.name(table.player(seat))),
    )
}

fn word(markup: Markup, placed: &CardWord) -> String {
    let (word, row, score) = (placed.spelling.word(), placed.row, placed.score());
    let full_row = placed.fills_row().then(|| say!(markup, "pass-sum-full-row", points = FULL_ROW_BONUS));
    let lock = placed.has_lock.then(|| say!(markup, "pass-sum-lock", points = LOCK_BONUS));
    let bonuses = join(full_row.into_iter().chain(lock), " + ");
    match placed.status {
        WordStatus::Illegal => say!(markup, "pass-word-illegal", word),
        WordStatus::Forfeited => say!(markup, "pass-word-forfeited", word),
        _ if bonuses.is_empty() => say!(markup, "pass-word", word, row, score),
        _ => say!(markup, "pass-word-with-sum", word, row, score, sum = format!("{} + {bonuses}", placed.points)),
    }
}

fn judgement(markup: Markup, table: &TableView, challenge: &Challenge) -> String {
    let (challenger, challenged) =
        (markup.name(table.player(challenge.challenger)), markup.name(table.player(challenge.challenged)));
    let (word, points) = (challenge.word.word(), challenge.points_lost);
    match challenge.verdict {
        ChallengeResult::Legal => say!(markup, "pass-challenge-failed", challenger, word, points),
        ChallengeResult::Illegal => say!(markup, "pass-challenge-won", challenger, challenged, word, points),
    }
}

/// The hint that is shown beside a player's rack.
pub fn own_card(markup: Markup, view: &SeatView) -> String {
    match (&view.placed, view.public.phase) {
        (Some(_), _) => placed(markup, view),
        (None, Phase::Placing) => {
            say!(markup, "pass-make-a-word", rows = join(view.public.empty_rows(view.seat), ", "))
        }
        (None, _) if view.rack.is_empty() => String::new(),
        (None, _) => say!(markup, "pass-drawn"),
    }
}

/// The private receipt for a word that was placed. That word may have been the last of the round.
pub fn placed(markup: Markup, view: &SeatView) -> String {
    let own = view.placed.as_ref().or_else(|| view.public.latest_word(view.seat));
    own.map(|placed| say!(markup, "pass-placed", placed = word(markup, placed))).unwrap_or_default()
}

/// The history: the words of every round that is scored.
pub fn rounds(markup: Markup, table: &TableView, game: &PublicView) -> String {
    let entry = |placed: &CardWord| {
        let (player, word) = (markup.name(table.player(placed.seat)), placed.spelling.word());
        match placed.stands() {
            true => say!(markup, "pass-history-placed", player, word, score = placed.score()),
            false => say!(markup, "pass-history-lost", player, word),
        }
    };
    let round = |round: u8| {
        let words = join(game.words.iter().filter(|word| word.round == round).map(entry), ", ");
        say!(markup, "pass-history-round", round, words)
    };
    if game.words.is_empty() {
        say!(markup, "pass-history-empty")
    } else {
        join((1..=game.rounds_scored()).map(round), "\n")
    }
}

/// A picture's alt text.
pub fn cards_description(markup: Markup, players: &[Player], game: &PublicView) -> String {
    describe_cards(markup, players.iter().map(|player| markup.plain_name(player)), game)
}

/// For a screen reader: the words on each player's card.
pub fn cards_in_words(markup: Markup, players: &[Player], game: &PublicView) -> String {
    describe_cards(markup, players.iter().map(|player| markup.text(&markup.plain_name(player))), game)
}

fn describe_cards(markup: Markup, names: impl Iterator<Item = String>, game: &PublicView) -> String {
    let card = |(seat, name): (Seat, String)| {
        let words = join(
            game.card(seat).map(|word| say!(markup, "pass-card-word", row = word.row, word = word.spelling.word())),
            ", ",
        );
        if words.is_empty() {
            say!(markup, "pass-card-empty", player = name)
        } else {
            say!(markup, "pass-card", player = name, words)
        }
    };
    say!(markup, "pass-cards", cards = join(Seat::all(game.seats()).zip(names).map(card), " "))
}
