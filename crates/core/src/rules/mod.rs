//! The rules of both games, classic and Pass. Applying an action to a game either changes the game or returns a typed
//! refusal.
//!
//! Nothing here does I/O or knows who the players are. Randomness is passed in as an argument.
//!
//! # Where a play is scored
//!
//! 1. [`Play::check_and_score`] in `play.rs` finds the main word and the cross words that the new tiles form.
//! 2. [`Premium::score`] in `square.rs` scores each word from its tile values and the premiums under its new tiles.
//! 3. [`Play::score`] in `play.rs` adds up the words and the [`BINGO_BONUS`].
//!
//! [`classic::Game::apply`] adds that score to the player's total, and adjusts for the remaining racks when the game
//! ends. A word in the Pass game is scored by [`pass::Length::points`] and [`pass::CardWord::score`], both in
//! `pass/card.rs`.
//!
//! # Files
//!
//! - `square.rs`: squares, coordinates and the layout of the premium squares.
//! - `board.rs`: the tiles on the board.
//! - `notation.rs`: parses typed coordinates and tiles, and `typed_word.rs` typed words.
//! - `play.rs`: checks the placement of tiles, and scores them.
//! - `cgp.rs`: reads a position in the CGP format.
//! - `resolve.rs`: turns a typed word into a legal [`Play`], given a board, a rack and a dictionary.
//! - `ruleset.rs`: how club rules differ from the standard ones.
//! - `puzzle.rs`: a position in which to find the top score.
//! - `seat.rs`: seats, scores and ranks.
//! - [`classic`] and [`pass`]: the state and turn order of each game.
//! - [`gcg`]: reads and writes game records.

mod board;
pub mod cgp;
pub mod classic;
pub mod gcg;
mod notation;
pub mod pass;
mod play;
mod puzzle;
mod resolve;
mod ruleset;
mod seat;
mod square;
mod typed_word;

pub use board::{BadBoard, Board};
pub use notation::{BadNotation, typed_letters, typed_play, typed_tiles};
pub use play::{BINGO_BONUS, FormedWord, Illegal, Play};
pub use puzzle::{PUZZLE_TRIES, Puzzle, Tries};
pub use resolve::Position;
pub use ruleset::{ChallengePenalty, Ruleset};
pub use seat::{MAX_SEATS, MIN_SEATS, Seat, Standing, ranks, winners};
pub use square::{BOARD_SIZE, Coordinate, Direction, Premium, Square};
pub use typed_word::{TypedLetter, TypedWord};
