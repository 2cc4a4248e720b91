//! The classic game, for 2 to 4 seats.

mod game;
mod turn;
mod view;

pub use game::{Game, Refusal, SCORELESS_LIMIT};
pub use turn::{Action, Closing, Deed, Ending, Outcome, Turn};
pub use view::{PublicTurn, PublicView, SeatView};

#[cfg(test)]
pub(crate) mod tests;
