//! An unordered collection of tiles.

use std::{fmt, iter};

use super::{MAX_LETTERS, NotATile, Tile, TileSet, TileText, stored_as_text};

/// A multiset of tiles from one set, such as a rack or the tiles of a swap. The text form is sorted, as in `AEINRS?`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tiles {
    /// Indexed by [`Tile::index`].
    counts: [u8; Tile::KINDS],
    /// It is English while there is no letter, so that equal collections compare as equal.
    tile_set: TileSet,
}

impl Tiles {
    /// Returns every tile of a set.
    pub fn full_set(tile_set: TileSet) -> Self {
        Self { counts: tile_set.definition().counts, tile_set }
    }

    pub fn count(&self, tile: Tile) -> u8 {
        if tile.letter().is_some_and(|letter| letter.tile_set != self.tile_set) { 0 } else { self.counts[tile.index()] }
    }

    pub fn len(&self) -> usize {
        self.counts.iter().map(|&count| u16::from(count)).sum::<u16>().into()
    }

    pub fn is_empty(&self) -> bool {
        self.counts == [0; Tile::KINDS]
    }

    /// Returns the sum of the tiles' face values.
    pub fn value(&self) -> i32 {
        self.iter().map(Tile::value).sum()
    }

    /// Returns every tile in alphabetical order, with blanks last.
    pub fn iter(&self) -> impl Iterator<Item = Tile> + use<> {
        let counts = self.counts;
        self.tile_set.kinds().flat_map(move |tile| iter::repeat_n(tile, counts[tile.index()].into()))
    }

    /// Returns these tiles minus `others`, ignoring any of `others` that are not here. For example,
    /// `wanted.without(&rack)` is the tiles that the rack lacks.
    #[must_use]
    pub fn without(&self, others: &Self) -> Self {
        let (mut counts, first) = (self.counts, if self.tile_set == others.tile_set { 0 } else { Tile::Blank.index() });
        counts[first..]
            .iter_mut()
            .zip(&others.counts[first..])
            .for_each(|(own, &other)| *own = own.saturating_sub(other));
        Self {
            counts,
            tile_set: if counts[..MAX_LETTERS] == [0; MAX_LETTERS] { TileSet::ENGLISH } else { self.tile_set },
        }
    }

    /// Returns whether every tile of `wanted` is here, counting repeats. A blank does not stand in for a letter.
    pub fn holds(&self, wanted: &Self) -> bool {
        wanted.without(self).is_empty()
    }
}

impl Default for Tiles {
    fn default() -> Self {
        Self { counts: [0; _], tile_set: TileSet::ENGLISH }
    }
}

impl Extend<Tile> for Tiles {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        tiles.into_iter().for_each(|tile| {
            self.tile_set = tile.letter().map_or(self.tile_set, |letter| letter.tile_set);
            // Typed text can repeat a tile any number of times, so the count must not overflow.
            self.counts[tile.index()] = self.counts[tile.index()].saturating_add(1);
        });
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut set = Self::default();
        set.extend(tiles);
        set
    }
}

impl TileText for Tiles {
    type Error = NotATile;

    fn tile_set(&self) -> TileSet {
        self.tile_set
    }

    fn read(text: &str, tile_set: TileSet) -> Result<Self, NotATile> {
        tile_set.read_tiles(text)
    }
}

impl fmt::Display for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tile| tile.fmt(f))
    }
}

/// Shows only the number of tiles, so that `{:?}` cannot leak a rack into a log.
impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "<{} tiles>", self.len())
    }
}

stored_as_text!(Tiles);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rack_is_written_sorted_and_hidden_from_logs() {
        let rack: Tiles = "z?aeA".parse().unwrap();
        assert_eq!(rack.to_string(), "AAEZ?");
        assert_eq!(format!("{rack:?}"), "<5 tiles>");
    }
}
