//! Letters, tiles, racks and the bag. Nothing here depends on the board.
//!
//! - `tile_set.rs`: [`TileSet`], one language's letters with their counts and values.
//! - `letter.rs`: single letters and tiles.
//! - `multiset.rs`: [`Tiles`], an unordered collection such as a rack.
//! - `bag.rs`: [`Bag`], the tiles in the order in which they will be drawn.
//! - `spelling_rules.rs`: how a written word becomes tiles.
//! - `text.rs`: the exact text form of tiles, in which they are also stored.

mod bag;
mod letter;
mod multiset;
mod spelling_rules;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod tile_set;

pub use bag::Bag;
pub use letter::{Letter, NotATile, PlacedTile, Spelling, Tile};
pub use multiset::Tiles;
pub use text::TileText;
pub(crate) use text::stored_as_text;
pub use tile_set::{MAX_BLANKS, MAX_LETTERS, TileSet, UnknownTileSet};

/// How many tiles a full rack holds.
pub const RACK_SIZE: usize = 7;
