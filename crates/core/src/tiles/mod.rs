//! Letters, tiles, racks and the bag. Nothing here depends on the board.
//!
//! - `letter.rs`: single letters and tiles, and the tile distribution and values.
//! - `set.rs`: [`Tiles`], an unordered collection such as a rack.
//! - `bag.rs`: [`Bag`], the tiles in the order in which they will be drawn.

mod bag;
mod letter;
mod set;

pub use bag::Bag;
pub use letter::{Letter, NotATile, PlacedTile, Spelling, Tile};
pub use set::Tiles;

/// How many tiles a full rack holds.
pub const RACK_SIZE: usize = 7;
