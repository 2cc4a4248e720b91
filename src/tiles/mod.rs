//! Letters, tiles, racks and the bag. Knows nothing of boards.

mod bag;
mod letter;
mod set;

pub use bag::Bag;
pub use letter::{Letter, NotATile, PlacedTile, Spelling, Tile};
pub use set::Tiles;

/// How many tiles a full rack holds.
pub const RACK_SIZE: usize = 7;
