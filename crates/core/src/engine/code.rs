//! Tiles as small integers and sets of tiles as bit masks, with helpers for bit iteration and hashing.

use std::sync::LazyLock;

use crate::tiles::{Tile, TileSet};

/// A kind of tile: from 1 for the letters of a tile set, and then [`BLANK`]. Zero means that there is no tile.
pub type TileCode = u8;

/// A set of tile kinds, in which bit `n` stands for the code `n`.
pub type CodeSet = u64;

/// The highest code, in every tile set.
pub const BLANK: TileCode = Tile::KINDS as TileCode;
/// Every code that a letter has in some tile set.
pub const ALL_LETTERS: CodeSet = (1 << BLANK) - 2;

/// The length of every array that is indexed by tile code. Indexing one with [`slot`] needs no bounds check.
pub const SLOTS: usize = 64;

/// A tile set, arranged for looking its tiles up by code.
pub struct Alphabet {
    pub tile_set: TileSet,
    values: [i16; SLOTS],
}

impl Alphabet {
    pub fn of(tile_set: TileSet) -> &'static Self {
        static ALPHABETS: LazyLock<Vec<Alphabet>> = LazyLock::new(|| TileSet::all().map(Alphabet::new).collect());
        &ALPHABETS[tile_set.index()]
    }

    fn new(tile_set: TileSet) -> Self {
        let mut values = [0; SLOTS];
        tile_set.kinds().for_each(|tile| values[slot(encode(tile))] = tile.value() as i16);
        Self { tile_set, values }
    }

    /// Returns a tile's face value in points.
    pub const fn value(&self, code: TileCode) -> i16 {
        self.values[slot(code)]
    }

    pub fn last_letter(&self) -> TileCode {
        self.tile_set.letters().len() as TileCode
    }

    /// Returns the code of each kind of tile, in ascending order.
    pub fn codes(&self) -> impl Iterator<Item = TileCode> + Clone + use<> {
        (1..=self.last_letter()).chain([BLANK])
    }

    pub fn decode(&self, code: TileCode) -> Tile {
        self.tile_set.letter_at(usize::from(code).wrapping_sub(1)).map_or(Tile::Blank, Tile::Letter)
    }
}

/// Returns the array index for a tile code, which the compiler can prove is below [`SLOTS`].
pub const fn slot(code: TileCode) -> usize {
    code as usize % SLOTS
}

pub const fn encode(tile: Tile) -> TileCode {
    tile.index() as TileCode + 1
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
