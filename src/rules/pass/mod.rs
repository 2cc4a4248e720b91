//! The Pass game: everyone places one word a round, at once, on a card of their own.
//!
//! There is no clock here. Whoever keeps the time calls [`Game::time_up`].

mod action;
mod card;
mod game;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, Challenge, Ending, Event, Refusal, Verdict};
pub use card::{FULL_ROW_BONUS, LOCK_BONUS, Length, ROW_LENGTH, Row, SHORTEST_WORD, Status, Word};
pub use game::{Game, Phase, Progress};
pub use view::{PublicView, SeatView};
