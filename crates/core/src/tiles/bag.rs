//! The bag that tiles are drawn from.

use std::fmt;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{NotATile, RACK_SIZE, Tile, TileSet, TileText, Tiles, stored_as_text};

/// The undrawn tiles, in the order in which they will be drawn. The text form lists them in that order.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bag(Vec<Tile>);

impl Bag {
    /// Returns a bag of all the tiles of a set, in random order.
    pub fn shuffled(tile_set: TileSet, rng: &mut impl Rng) -> Self {
        let mut tiles: Vec<Tile> = Tiles::full_set(tile_set).iter().collect();
        tiles.shuffle(rng);
        Self(tiles)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contents(&self) -> Tiles {
        self.0.iter().copied().collect()
    }

    /// Draws until the rack is full or the bag is empty.
    pub fn refill(&mut self, rack: &mut Tiles) {
        let count = RACK_SIZE.saturating_sub(rack.len()).min(self.len());
        rack.extend(self.0.drain(..count));
    }

    /// Takes out one of each of these tiles, wherever it is.
    pub fn take_out(&mut self, tiles: &Tiles) {
        for tile in tiles.iter() {
            if let Some(index) = self.0.iter().position(|&other| other == tile) {
                self.0.remove(index);
            }
        }
    }

    /// Inserts each tile into the bag at a random position.
    pub fn put_back(&mut self, tiles: &Tiles, rng: &mut impl Rng) {
        for tile in tiles.iter() {
            self.0.insert(rng.random_range(0..=self.len()), tile);
        }
    }
}

impl TileText for Bag {
    type Error = NotATile;

    fn tile_set(&self) -> TileSet {
        self.0.iter().find_map(|tile| tile.letter()).map_or(TileSet::ENGLISH, |letter| letter.tile_set)
    }

    fn read(text: &str, tile_set: TileSet) -> Result<Self, NotATile> {
        tile_set.read_tiles(text).map(Self)
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|tile| tile.fmt(f))
    }
}

/// Shows only the number of tiles, so that `{:?}` cannot leak the coming draws into a log.
impl fmt::Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<bag of {}>", self.len())
    }
}

stored_as_text!(Bag);
