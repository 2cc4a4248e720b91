//! Tiles as small integers and sets of tiles as bit masks, with helpers for bit iteration and hashing.

use crate::tiles::{Letter, Tile};

/// A kind of tile: 1 to 26 for A to Z, and 27 for the blank. Zero means that there is no tile.
pub type TileCode = u8;

/// A set of tile kinds, in which bit `n` stands for the code `n`.
pub type CodeSet = u32;

pub const BLANK: TileCode = Tile::KINDS as TileCode;
pub const ALL_LETTERS: CodeSet = (1 << BLANK) - 2;

/// The length of every array that is indexed by tile code. Indexing one with [`slot`] needs no bounds check.
pub const SLOTS: usize = 32;

const VALUES: [i16; SLOTS] = {
    let mut values = [0; SLOTS];
    let mut index = 0;
    while let Some(letter) = Letter::from_index(index) {
        values[index + 1] = Tile::Letter(letter).value() as i16;
        index += 1;
    }
    values
};

/// Returns the array index for a tile code, which the compiler can prove is below [`SLOTS`].
pub const fn slot(code: TileCode) -> usize {
    code as usize % SLOTS
}

/// Returns a tile's face value in points.
pub const fn value(code: TileCode) -> i16 {
    VALUES[slot(code)]
}

pub const fn encode(tile: Tile) -> TileCode {
    tile.index() as TileCode + 1
}

pub fn decode(code: TileCode) -> Tile {
    Letter::from_index(usize::from(code).wrapping_sub(1)).map_or(Tile::Blank, Tile::Letter)
}

/// Returns the positions of the set bits, lowest first.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let position = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(position)
    })
}

/// Hashes a number with the output function of the SplitMix64 generator.
pub const fn splitmix64(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
