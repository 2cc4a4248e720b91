//! Reviews a game by comparing each move with the best one that the engine finds.
//!
//! - `replay` steps through one of our games or a record, and gives what each player could see.
//! - `turn` reviews one turn.
//! - `chances` follows every seat's chance of winning.

mod chances;
mod replay;
mod turn;

use std::time::Duration;

pub use chances::Chances;
pub use replay::{MOST_TURNS, Replay, Unreviewable};
pub use turn::{Reason, TurnReview};

use super::Engine;
use super::budget::Budget;
use crate::lexicon::WordFilter;
use crate::rules::Seat;
use crate::rules::classic::Game;

/// The search budget for all of a seat's endgame turns together. Each turn may use up to half of what remains.
const ENDGAME_SEARCHES: u64 = 60_000;

/// The review of every seat of a game.
pub struct GameReview {
    pub replay: Replay,
    pub chances: Chances,
    /// Each seat's reviewed turns.
    pub turns: Vec<Vec<TurnReview>>,
}

impl Engine {
    pub fn review_all(&self, replay: Replay, filter: &WordFilter) -> GameReview {
        let turns = replay.seats().map(|seat| self.review_seat(&replay, seat, filter)).collect();
        GameReview { chances: self.chances(&replay), turns, replay }
    }

    /// Reviews one seat of a game. Returns an empty list if the game is still running.
    pub fn review(&self, game: &Game, seat: Seat, filter: &WordFilter) -> Vec<TurnReview> {
        game.outcome().map(|_| self.review_seat(&Replay::of_game(game), seat, filter)).unwrap_or_default()
    }

    /// Reviews each turn on which the seat chose a move and its whole rack is known. A withdrawn play counts as a pass.
    pub fn review_seat(&self, replay: &Replay, seat: Seat, filter: &WordFilter) -> Vec<TurnReview> {
        let budget = Budget::new(ENDGAME_SEARCHES, Duration::MAX);
        let own = replay.steps().filter(|step| step.view.seat == seat && step.is_reviewable());
        own.map(|step| self.review_turn(&step, filter, &budget)).collect()
    }

    /// Reviews one turn of the history. It uses only what that seat could see then, so the game may still be running.
    pub fn review_one(&self, game: &Game, index: usize, filter: &WordFilter) -> Option<TurnReview> {
        let budget = Budget::new(ENDGAME_SEARCHES, Duration::MAX);
        Replay::of_game(game).steps().nth(index).map(|step| self.review_turn(&step, filter, &budget))
    }
}
