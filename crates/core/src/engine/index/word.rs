//! A word packed into sixteen bytes, and the hash key that it shares with its anagrams.

use std::ops::{Add, Sub};

use super::Vocabulary;
use crate::engine::code::{self, SLOTS, TileCode};
use crate::rules::BOARD_SIZE;

/// A hash of a multiset of letters: the sum of a fixed random number for each letter. Anagrams have the same key, and
/// adding or removing a letter takes one operation.
///
/// Equal keys are trusted to mean equal letters. A look-up meets a key that it does not spell once in 2⁶⁴ times for each word
/// of that length, and the rules check every play that is made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct AnagramKey(pub u64);

impl AnagramKey {
    const LETTERS: [Self; SLOTS] = {
        let mut keys = [Self(0); SLOTS];
        let mut letter = 1;
        while letter < code::BLANK as usize {
            keys[letter] = Self(code::splitmix64(letter as u64));
            letter += 1;
        }
        keys
    };

    /// Returns the key of one tile. The key of a blank is zero.
    pub const fn of(code: TileCode) -> Self {
        Self::LETTERS[code::slot(code)]
    }

    pub fn of_all(codes: &[TileCode]) -> Self {
        codes.iter().fold(Self::default(), |key, &code| key + Self::of(code))
    }
}

impl Add for AnagramKey {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for AnagramKey {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// A word as its letters' codes, padded with zeros. The last byte holds the smallest vocabulary that contains the word.
#[derive(Clone, Copy)]
pub struct PackedWord([u8; BOARD_SIZE + 1]);

impl PackedWord {
    /// Packs the codes of up to 15 letters.
    pub fn new(letters: &[TileCode], vocabulary: Vocabulary) -> Self {
        let mut bytes = [0; BOARD_SIZE + 1];
        bytes[..letters.len()].copy_from_slice(letters);
        bytes[BOARD_SIZE] = vocabulary as u8;
        Self(bytes)
    }

    pub fn is_in(&self, vocabulary: Vocabulary) -> bool {
        self.0[BOARD_SIZE] <= vocabulary as u8
    }

    pub fn letter(&self, position: usize) -> TileCode {
        self.0[position % self.0.len()]
    }

    pub fn letters(&self, length: usize) -> &[TileCode] {
        &self.0[..length]
    }

    /// Returns the letters as one number, with the first in the lowest byte, so that they can all be compared at once.
    pub fn packed(&self) -> u128 {
        u128::from_le_bytes(self.0) & prefix_mask(BOARD_SIZE)
    }
}

/// Returns a mask that selects the first `count` letters of a packed word.
pub const fn prefix_mask(count: usize) -> u128 {
    (1 << (8 * count)) - 1
}
