//! The rules of both games: a state and an action give a new state or a typed refusal.
//!
//! Nothing here does I/O or knows who the players are. Randomness comes in as an argument.

mod board;
pub mod classic;
pub mod gcg;
mod notation;
pub mod pass;
mod play;
mod resolve;
mod seat;
mod square;

pub use board::{BadBoard, Board};
pub use notation::{BadNotation, TypedLetter, TypedWord, typed_play, typed_tiles};
pub use play::{BINGO_BONUS, Illegal, Play, Word};
pub use resolve::Position;
pub use seat::{MAX_SEATS, MIN_SEATS, Seat, Standing, ranks, winners};
pub use square::{At, BOARD_SIZE, Direction, Premium, Square};
