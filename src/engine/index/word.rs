//! A word in sixteen bytes, and the key that it shares with its anagrams.

use std::ops::{Add, Sub};

use crate::engine::code::{self, Code, SLOTS};
use crate::lexicon;
use crate::rules::BOARD_SIZE;

/// Which of a dictionary's words a player uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Everyday,
    EverydayAndTwos,
    Polite,
    Whole,
}

impl Vocabulary {
    /// Each holds all the words of those before it, so a word needs only the first that has it.
    fn narrowest_with(word: &str) -> Self {
        if lexicon::is_impolite(word) {
            Self::Whole
        } else if lexicon::is_common(word) {
            Self::Everyday
        } else if word.len() == 2 {
            Self::EverydayAndTwos
        } else {
            Self::Polite
        }
    }
}

/// The sum of a random number for each letter, so it ignores their order and a letter is added in one step.
///
/// There are about 2³⁶ sets of up to 15 letters, which leaves odds of thousands to one that none of them has
/// the key of a word that it does not spell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(pub u64);

impl Key {
    const LETTERS: [Self; SLOTS] = {
        let mut keys = [Self(0); SLOTS];
        let mut letter = 1;
        while letter < code::BLANK as usize {
            keys[letter] = Self(code::scramble(letter as u64));
            letter += 1;
        }
        keys
    };

    /// A blank adds nothing.
    pub const fn of(code: Code) -> Self {
        Self::LETTERS[code::slot(code)]
    }

    pub fn of_all(codes: &[Code]) -> Self {
        codes.iter().fold(Self::default(), |key, &code| key + Self::of(code))
    }
}

impl Add for Key {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

impl Sub for Key {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.wrapping_sub(other.0))
    }
}

/// The letters' codes, then zeros, and in the last byte the narrowest vocabulary that has the word.
#[derive(Clone, Copy)]
pub struct Word([u8; BOARD_SIZE + 1]);

impl Word {
    /// Takes up to 15 letters' codes.
    pub fn new(letters: &[Code]) -> Self {
        let mut bytes = [0; BOARD_SIZE + 1];
        bytes[..letters.len()].copy_from_slice(letters);
        let text: String = letters.iter().map(|&letter| code::decode(letter).to_char()).collect();
        bytes[BOARD_SIZE] = Vocabulary::narrowest_with(&text) as u8;
        Self(bytes)
    }

    pub fn is_in(&self, vocabulary: Vocabulary) -> bool {
        self.0[BOARD_SIZE] <= vocabulary as u8
    }

    pub fn letter(&self, place: usize) -> Code {
        self.0[place % self.0.len()]
    }

    pub fn letters(&self, length: usize) -> &[Code] {
        &self.0[..length]
    }

    /// The letters as one number, the first in the lowest byte, to compare them all at once.
    pub fn packed(&self) -> u128 {
        u128::from_le_bytes(self.0) & first_bytes(BOARD_SIZE)
    }
}

/// A mask for the first letters of a packed word.
pub const fn first_bytes(count: usize) -> u128 {
    (1 << (8 * count)) - 1
}
