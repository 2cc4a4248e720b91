mod endings;
mod plays;
pub(crate) mod random;
mod turns;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Action, Game, Refusal};
use crate::lexicon::Lexicon;
use crate::rules::{Seat, winners};

/// Fills each rack from `racks` exactly, short ones too, and leaves `bag` to be drawn in order.
pub(crate) fn rigged(racks: &[&str], bag: &str) -> Game {
    let mut state = serde_json::to_value(Game::deal(racks.len(), "".parse().unwrap())).unwrap();
    state["racks"] = racks.into();
    state["bag"] = bag.into();
    serde_json::from_value(state).unwrap()
}

/// Reads `pass`, `timeout`, `resign`, `swap AB` or `8H QUIZ`.
fn action(text: &str) -> Action {
    match text.split_once(' ').unwrap_or((text, "")) {
        ("pass", _) => Action::Pass,
        ("timeout", _) => Action::TimeOut,
        ("resign", _) => Action::Resign,
        ("swap", tiles) => Action::Swap(tiles.parse().unwrap()),
        (at, word) => Action::Play { at: at.parse().unwrap(), word: word.parse().unwrap() },
    }
}

/// Checks on the way that a refusal changes nothing.
pub(crate) fn act(game: &mut Game, seat: u8, text: &str) -> Result<(), Refusal> {
    let before = game.clone();
    let result = game.apply(Seat(seat), &action(text), &Lexicon::open(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    assert_eq!(result.is_err(), *game == before, "{text}");
    result
}

/// Each action is taken by whoever is to move.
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
