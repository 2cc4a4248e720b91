//! An unordered collection of tiles.

use std::fmt::{self, Write};
use std::iter;
use std::str::FromStr;

use super::{NotATile, Tile};

/// A multiset of tiles, such as a rack or the tiles of a swap. The text form is sorted, as in `AEINRS?`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tiles([u8; Tile::KINDS]);

impl Tiles {
    /// Returns the full set of 100 tiles.
    pub fn full_set() -> Self {
        Tile::kinds().flat_map(|tile| iter::repeat_n(tile, tile.supply().into())).collect()
    }

    pub fn count(&self, tile: Tile) -> u8 {
        self.0[tile.index()]
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|&count| usize::from(count)).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Returns the sum of the tiles' face values.
    pub fn value(&self) -> i32 {
        self.iter().map(Tile::value).sum()
    }

    /// Returns every tile in alphabetical order, with blanks last.
    pub fn iter(&self) -> impl Iterator<Item = Tile> + use<> {
        Tile::kinds().zip(self.0).flat_map(|(tile, count)| iter::repeat_n(tile, count.into()))
    }

    /// Returns these tiles minus `others`, ignoring any of `others` that are not here. For example,
    /// `wanted.without(&rack)` is the tiles that the rack lacks.
    #[must_use]
    pub fn without(&self, others: &Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(others.0[kind])))
    }

    /// Returns whether every tile of `wanted` is here, counting repeats. A blank does not stand in for a letter.
    pub fn holds(&self, wanted: &Self) -> bool {
        wanted.without(self).is_empty()
    }
}

impl Extend<Tile> for Tiles {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        for tile in tiles {
            let count = &mut self.0[tile.index()];
            // Typed text can repeat a tile any number of times, so the count must not overflow.
            *count = count.saturating_add(1);
        }
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::default();
        set.extend(tiles);
        set
    }
}

impl FromStr for Tiles {
    type Err = NotATile;

    fn from_str(text: &str) -> Result<Self, NotATile> {
        text.chars().map(Tile::try_from).collect()
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tile| f.write_char(tile.to_char()))
    }
}

/// Shows only the number of tiles, so that `{:?}` cannot leak a rack into a log.
impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{} tiles>", self.len())
    }
}

serde_plain::derive_serialize_from_display!(Tiles);
serde_plain::derive_deserialize_from_fromstr!(Tiles, "tiles");

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_set_has_100_tiles_worth_187() {
        assert_eq!((Tiles::full_set().len(), Tiles::full_set().value()), (100, 187));
    }

    #[test]
    fn a_rack_is_written_sorted_and_hidden_from_logs() {
        let rack: Tiles = "z?aeA".parse().unwrap();
        assert_eq!(rack.to_string(), "AAEZ?");
        assert_eq!(format!("{rack:?}"), "<5 tiles>");
    }
}
