//! A rack in one machine word.

use super::code::{self, BLANK, Code};
use crate::tiles::{RACK_SIZE, Tile, Tiles};

/// Tiles that no seat could hold when it is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadRack {
    #[error("a rack has 1 to {RACK_SIZE} tiles, and this has {0}")]
    Size(usize),
    #[error("a rack has at most 2 blanks")]
    Blanks,
}

/// Up to seven codes, a byte each, the smallest in the lowest byte.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Rack(u64);

impl Rack {
    /// For tiles that did not come from a game.
    pub fn checked(tiles: &Tiles) -> Result<Self, BadRack> {
        if !(1..=RACK_SIZE).contains(&tiles.len()) {
            return Err(BadRack::Size(tiles.len()));
        }
        if tiles.count(Tile::Blank) > Tile::Blank.supply() { Err(BadRack::Blanks) } else { Ok(tiles.into()) }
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

    /// In rising order, so blanks come last.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        self.0.to_le_bytes().into_iter().take_while(|&code| code != 0)
    }

    /// Adds a tile that sorts no earlier than any that is here.
    #[must_use]
    pub const fn with_last(self, code: Code) -> Self {
        Self(self.0 | (code as u64) << (8 * self.len()))
    }

    #[must_use]
    pub fn with(self, code: Code) -> Self {
        debug_assert!(!self.is_full());
        let shift = 8 * self.codes().filter(|&held| held < code).count();
        let earlier = self.0 & ((1 << shift) - 1);
        Self(earlier | u64::from(code) << shift | (self.0 - earlier) << 8)
    }

    /// The tiles whose places are the set bits of `places`.
    #[must_use]
    pub fn pick(self, places: u8) -> Self {
        let codes = self.0.to_le_bytes();
        code::bits(places).fold(Self::default(), |picked, place| picked.with_last(codes[place]))
    }

    /// The sum of the face values.
    pub fn value(self) -> i32 {
        self.codes().map(|code| i32::from(code::value(code))).sum()
    }

    pub fn has_blank(self) -> bool {
        self.codes().any(|code| code == BLANK)
    }

    pub fn tiles(self) -> Tiles {
        self.codes().map(code::decode).collect()
    }

    pub const fn to_bits(self) -> u64 {
        self.0
    }
}

/// Takes the first seven.
impl FromIterator<Code> for Rack {
    fn from_iter<I: IntoIterator<Item = Code>>(codes: I) -> Self {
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
        let rack: Rack = [BLANK, 5, 26, 1, 5, 17, 2].into_iter().collect();
        assert!(rack == Rack::from(&"ABEEQZ?".parse::<Tiles>().unwrap()));
        assert_eq!((rack.len(), rack.value(), rack.has_blank()), (7, 26, true));
        assert_eq!(rack.pick(0b101_0010).tiles().to_string(), "BQ?");
    }
}
