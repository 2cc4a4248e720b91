//! The Pass game (Scrabble Pass). In each round, the players pass their racks on, and then all place one word at the
//! same time, each on a card of their own. The first word of a round is the *Lock*, which earns a bonus and starts the
//! timer. Words are checked against the dictionary only when challenged. docs/rules.md has the full rules.
//!
//! There is no clock here. The caller keeps the time, and calls [`Game::time_up`] when a phase runs out.
//!
//! - `game.rs`: [`Game`], the full state, and how actions change it.
//! - `action.rs`: the actions, the refusals and the public events.
//! - `card.rs`: the layouts of the cards, and the scoring of a word.
//! - `view.rs`: the parts of a game that a player or a spectator may see, and the checking of a typed word.

mod action;
mod card;
mod game;
#[cfg(test)]
mod tests;
mod view;

pub use action::{Action, ActionError, Challenge, ChallengeResult, Ending, Event};
pub use card::{CardWord, FULL_ROW_BONUS, LOCK_BONUS, Length, ROW_LENGTH, RowNumber, SHORTEST_WORD, WordStatus};
pub use game::{Game, Phase, Progress};
pub use view::{PublicView, SeatView};
