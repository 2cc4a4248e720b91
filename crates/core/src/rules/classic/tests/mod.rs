//! Tests of the classic game, and helpers for setting up and playing games.

mod club;
mod endings;
mod plays;
pub(crate) mod random;
mod turns;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Action, ActionError, Game};
use crate::lexicon::Lexicon;
use crate::rules::{Seat, winners};

/// Returns a game with exactly these racks, even short ones, and a bag that is drawn in the order given.
pub(crate) fn game_with(racks: &[&str], bag: &str) -> Game {
    let mut state = serde_json::to_value(Game::deal(racks.len(), "".parse().unwrap())).unwrap();
    state["racks"] = racks.into();
    state["bag"] = bag.into();
    serde_json::from_value(state).unwrap()
}

/// Parses `pass`, `timeout`, `resign`, `challenge`, `swap AB` or `8H QUIZ`.
fn action(text: &str) -> Action {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("pass", _) => Action::Pass,
        ("timeout", _) => Action::TimeOut,
        ("resign", _) => Action::Resign,
        ("challenge", _) => Action::Challenge,
        ("swap", tiles) => Action::Swap(tiles.parse().unwrap()),
        (at, word) => Action::Play { at: at.parse().unwrap(), word: word.parse().unwrap() },
    }
}

/// Applies an action for a seat, and asserts that the game changes if and only if the action is accepted.
pub(crate) fn act(game: &mut Game, seat: u8, text: &str) -> Result<(), ActionError> {
    let before = game.clone();
    let result = game.apply(Seat(seat), &action(text), &Lexicon::open(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    assert_eq!(result.is_err(), *game == before, "{text}");
    result
}

/// Applies each action for whichever seat is to move.
pub(crate) fn take_turns(game: &mut Game, actions: &[&str]) {
    for text in actions {
        let seat = game.to_move().unwrap_or_else(|| panic!("over before {text}"));
        act(game, seat.0, text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
    }
}

fn scores(game: &Game) -> Vec<i32> {
    game.standings().iter().map(|standing| standing.score).collect()
}

fn winning_seats(game: &Game) -> Vec<u8> {
    winners(game.standings()).into_iter().map(|seat| seat.0).collect()
}
