//! Tiles as the small numbers that the searches work on, and sets of them as bits.

use crate::tiles::{Letter, Tile};

/// 1 to 26 for A to Z and 27 for the blank, so that a zero byte can mean no tile.
pub type Code = u8;

/// Bit `n` stands for the code `n`.
pub type CodeSet = u32;

pub const BLANK: Code = Tile::KINDS as Code;
pub const ALL_LETTERS: CodeSet = (1 << BLANK) - 2;

/// Tables by code are this long, so that [`slot`] needs no bounds check.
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

pub const fn slot(code: Code) -> usize {
    code as usize % SLOTS
}

pub const fn value(code: Code) -> i16 {
    VALUES[slot(code)]
}

pub const fn encode(tile: Tile) -> Code {
    tile.index() as Code + 1
}

pub fn decode(code: Code) -> Tile {
    Letter::from_index(usize::from(code).wrapping_sub(1)).map_or(Tile::Blank, Tile::Letter)
}

/// The places of the set bits, lowest first.
pub fn bits(set: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest = set.into();
    std::iter::from_fn(move || {
        let place = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(place)
    })
}

/// SplitMix64's output function: a well-spread number for each number, for hashing.
pub const fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
