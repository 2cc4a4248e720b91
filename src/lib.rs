//! Scrabble for Discord.
//!
//! This library exists for the program, its tests and its benchmarks. **It offers no API**: any item
//! may change in any release.
//!
//! Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`tiles`] | letters, racks and the bag |
//! | [`lexicon`] | word lists: reading, installing, looking up |
//! | [`rules`] | both games, notation and records; pure |
//! | [`engine`] | the computer player and reviews |
//! | [`render`] | a view as a picture |
//! | [`table`] | a game with its people: lobby, seats, clocks; pure |
//! | [`store`] | Postgres, and running a private server |
//! | [`service`] | what a person can ask for, and the background workers |
//! | [`phrases`] | what the game says, for both front ends |
//! | `discord` | the bot |
//! | [`cli`] | arguments, settings and the terminal game |

pub mod cli;
mod discord;
pub mod engine;
pub mod lexicon;
pub mod phrases;
pub mod render;
pub mod rules;
pub mod service;
pub mod store;
pub mod table;
pub mod tiles;

mod as_text;
#[cfg(test)]
mod fuzz;
mod text_file;
