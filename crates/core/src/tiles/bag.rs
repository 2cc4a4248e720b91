//! The bag that tiles are drawn from.

use std::fmt::{self, Write};
use std::str::FromStr;

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::{NotATile, RACK_SIZE, Tile, Tiles};

/// The undrawn tiles, in the order in which they will be drawn. The text form lists them in that order.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Bag(Vec<Tile>);

impl Bag {
    /// Returns a bag of all 100 tiles in random order.
    pub fn shuffled(rng: &mut impl Rng) -> Self {
        let mut tiles: Vec<Tile> = Tiles::full_set().iter().collect();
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

impl FromStr for Bag {
    type Err = NotATile;

    fn from_str(text: &str) -> Result<Self, NotATile> {
        text.chars().map(Tile::try_from).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|tile| f.write_char(tile.to_char()))
    }
}

/// Shows only the number of tiles, so that `{:?}` cannot leak the coming draws into a log.
impl fmt::Debug for Bag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<bag of {}>", self.len())
    }
}

serde_plain::derive_serialize_from_display!(Bag);
serde_plain::derive_deserialize_from_fromstr!(Bag, "tiles");
