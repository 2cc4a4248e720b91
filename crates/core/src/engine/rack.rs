//! A rack packed into one `u64`, so that it is cheap to copy, compare and hash.

use super::code::{self, Alphabet, BLANK, TileCode};
use crate::tiles::{RACK_SIZE, Tile, TileSet, Tiles};

/// The reason why some tiles cannot be the rack of a seat that is about to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRack {
    #[error("a rack has 1 to {RACK_SIZE} tiles, and this has {0}")]
    Size(usize),
    #[error("a rack has at most {0} blanks")]
    Blanks(u8),
}

/// Up to seven tile codes, one in each byte, sorted with the smallest in the lowest byte.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Rack(u64);

impl Rack {
    /// Converts tiles that came from user input, checking their number and the number of blanks.
    pub fn checked(tiles: &Tiles, tile_set: TileSet) -> Result<Self, BadRack> {
        if !(1..=RACK_SIZE).contains(&tiles.len()) {
            return Err(BadRack::Size(tiles.len()));
        }
        let blanks = tile_set.supply(Tile::Blank);
        if tiles.count(Tile::Blank) > blanks { Err(BadRack::Blanks(blanks)) } else { Ok(tiles.into()) }
    }

    pub const fn len(self) -> usize {
        (u64::BITS - self.0.leading_zeros()).div_ceil(8) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_full(self) -> bool {
        self.len() == RACK_SIZE
    }

    /// Returns the tile codes in ascending order, so blanks come last.
    pub fn codes(self) -> impl Iterator<Item = TileCode> {
        self.0.to_le_bytes().into_iter().take_while(|&code| code != 0)
    }

    /// Appends a tile without sorting. Its code must be at least as large as every code on the rack.
    #[must_use]
    pub const fn with_last(self, code: TileCode) -> Self {
        Self(self.0 | (code as u64) << (8 * self.len()))
    }

    /// Inserts a tile in sorted order. The rack must not be full.
    #[must_use]
    pub fn with(self, code: TileCode) -> Self {
        debug_assert!(!self.is_full());
        let shift = 8 * self.codes().filter(|&held| held < code).count();
        let earlier = self.0 & ((1 << shift) - 1);
        Self(earlier | u64::from(code) << shift | (self.0 - earlier) << 8)
    }

    /// Takes out one tile, or returns `None` if there is none of that kind.
    pub fn without(self, code: TileCode) -> Option<Self> {
        Some(self.without_position(self.codes().position(|held| held == code)?))
    }

    const fn without_position(self, position: usize) -> Self {
        let earlier = (1 << (8 * position)) - 1;
        Self(self.0 & earlier | self.0 >> 8 & !earlier)
    }

    /// Returns what is left without each tile in turn.
    pub fn one_tile_fewer(self) -> impl Iterator<Item = Self> {
        (0..self.len()).map(move |position| self.without_position(position))
    }

    /// Returns the positions on this rack of the tiles of `part`, as [`Rack::pick`] takes them. Of equal tiles, it names
    /// the first ones.
    pub fn positions_of(self, part: Self) -> u8 {
        let (mut wanted, mut positions) = (part.0, 0);
        for (position, code) in self.codes().enumerate() {
            if code == wanted as u8 {
                (wanted, positions) = (wanted >> 8, positions | 1 << position);
            }
        }
        positions
    }

    /// Returns the tiles whose positions on the rack are the set bits of `positions`.
    #[must_use]
    pub fn pick(self, positions: u8) -> Self {
        let codes = self.0.to_le_bytes();
        code::bits(positions).fold(Self::default(), |picked, position| picked.with_last(codes[position]))
    }

    /// Returns the sum of the tiles' face values.
    pub fn value(self, alphabet: &Alphabet) -> i32 {
        self.codes().map(|code| i32::from(alphabet.value(code))).sum()
    }

    pub fn has_blank(self) -> bool {
        self.codes().any(|code| code == BLANK)
    }

    pub fn tiles(self, alphabet: &Alphabet) -> Tiles {
        self.codes().map(|code| alphabet.decode(code)).collect()
    }

    pub const fn to_bits(self) -> u64 {
        self.0
    }
}

/// Collects the first seven codes and ignores the rest.
impl FromIterator<TileCode> for Rack {
    fn from_iter<I: IntoIterator<Item = TileCode>>(codes: I) -> Self {
        codes.into_iter().take(RACK_SIZE).fold(Self::default(), Self::with)
    }
}

impl From<&Tiles> for Rack {
    fn from(tiles: &Tiles) -> Self {
        tiles.iter().map(code::encode).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rack_is_the_same_in_whatever_order_it_was_drawn() {
        let english = Alphabet::of(TileSet::ENGLISH);
        let rack: Rack = [BLANK, 5, 26, 1, 5, 17, 2].into_iter().collect();
        assert!(rack == Rack::from(&"ABEEQZ?".parse::<Tiles>().unwrap()));
        assert_eq!((rack.len(), rack.value(english), rack.has_blank()), (7, 26, true));
        assert_eq!(rack.pick(0b101_0010).tiles(english).to_string(), "BQ?");
    }
}
