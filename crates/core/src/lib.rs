//! The parts of Sevenrack that need no database, network or async runtime.
//!
//! This library exists for the `sevenrack` program, its tests and its benchmarks. **It offers no API**: any item may
//! change in any release.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`text_file`] | reading a text file that a user supplies |
//! | [`tiles`] | letters, racks and the bag |
//! | [`lexicon`] | reading and installing word lists, and looking words up |
//! | [`rules`] | the rules and scoring of both games, move notation, and GCG records |
//! | [`engine`] | the computer player, and game reviews |
//! | [`render`] | pictures of boards, racks and cards |
//! | [`table`] | a game with its players: the lobby, the host, timers, and the messages to send |
//! | [`tournament`] | tournaments and leagues: sign-up, pairing and standings |

pub mod engine;
pub mod lexicon;
pub mod render;
pub mod rules;
pub mod table;
pub mod text_file;
pub mod tiles;
pub mod tournament;

#[cfg(test)]
mod fuzz;
