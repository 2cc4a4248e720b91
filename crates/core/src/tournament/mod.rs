//! Tournaments and leagues: who has entered, who plays whom, and the standings. There is no I/O here. A change to a
//! [`Tournament`] returns the [`Task`]s that the service must then carry out, such as opening a game.
//!
//! - `tournament.rs`: the state, and the changes that people and finished games make to it.
//! - `rounds.rs`: how it goes from one round or season to the next.
//! - `pairing.rs`: a pairing, and each player's record over a list of them.
//! - `round_robin.rs` and `swiss.rs`: who plays whom.
//! - `league.rs`: the divisions, with promotion and relegation.
//! - `standings.rs`: the order of the players.
//! - `news.rs`: what is posted in the tournament's channel.

mod league;
mod news;
mod pairing;
mod round_robin;
mod rounds;
mod standings;
mod swiss;
#[cfg(test)]
mod tests;
#[expect(clippy::module_inception, reason = "the file is named after the one type in it")]
mod tournament;

pub use league::Movement;
pub use news::{News, Occasion, PairingLine, Task};
pub use pairing::PairingId;
pub use standings::{StandingsLine, StandingsPage};
pub use tournament::{Format, MAX_ENTRANTS, MAX_ROUNDS, Phase, Plan, Tournament, TournamentRefusal};
