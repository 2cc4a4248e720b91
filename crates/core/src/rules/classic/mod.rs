//! The classic game, for 2 to 4 seats.
//!
//! - `game.rs`: [`Game`], the full state, and how actions change it.
//! - `turn.rs`: the actions, the history and the outcome.
//! - `view.rs`: the parts of a game that a player or a spectator may see.

mod game;
mod turn;
mod view;

pub use game::{ActionError, Game, SCORELESS_LIMIT};
pub use turn::{Action, Ending, Outcome, RackAdjustment, RecordedMove, Turn, scoreless_turns, standing_plays};
pub use view::{PublicTurn, PublicView, SeatView};

#[cfg(test)]
pub(crate) mod tests;
