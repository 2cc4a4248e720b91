//! Scrabble for Discord.
//!
//! This library exists for the program, its tests and its benchmarks. **It offers no API**: any item may change in any
//! release.
//!
//! The game itself, from [`tiles`] up to [`table`], is in the `sevenrack-core` crate and is re-exported here. This crate
//! adds the database, the two front ends and the web board. Each module uses only those above it:
//!
//! | Module | Job |
//! |---|---|
//! | [`store`] | SQL queries, backups, and running a private Postgres |
//! | [`service`] | the requests that a front end can make, and the background workers |
//! | [`phrases`] | the text of messages, for both front ends |
//! | `web` | the web board's server |
//! | `discord` | the Discord bot |
//! | [`cli`] | the command line, the settings, and the game in the terminal |

pub mod cli;
mod discord;
pub mod phrases;
pub mod service;
pub mod store;
mod web;

use sevenrack_core::text_file;
pub use sevenrack_core::{engine, lexicon, render, rules, table, tiles, tournament};
