//! Scrabble for Discord.
//!
//! This library exists for the program, its tests and its benchmarks. **It offers no API**: any item
//! may change in any release.

pub mod cli;
pub mod engine;
pub mod lexicon;
pub mod render;
pub mod rules;
pub mod store;
pub mod tiles;

mod as_text;
#[cfg(test)]
mod fuzz;
mod text_file;
