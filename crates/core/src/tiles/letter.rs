//! Single letters and tiles, with their counts and values.

use std::fmt::{self, Write};
use std::ops::Deref;
use std::str::FromStr;

/// The count and the point value of each kind of tile: A to Z, then the blank.
#[rustfmt::skip]
const COUNTS_AND_VALUES: [(u8, u8); Tile::KINDS] = [
    (9, 1), (2, 3), (2, 3), (4, 2), (12, 1), (2, 4), (3, 2), (2, 4), (9, 1),  // A to I
    (1, 8), (1, 5), (4, 1), (2, 3), (6, 1), (8, 1), (2, 3), (1, 10), (6, 1),  // J to R
    (4, 1), (6, 1), (4, 1), (2, 4), (2, 4), (1, 8), (2, 4), (1, 10), (2, 0),  // S to Z, blank
];

/// The error for a character that does not stand for a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a tile")]
pub struct NotATile(pub char);

/// A letter from A to Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    pub const COUNT: usize = 26;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Converts a letter in upper or lower case. Returns `None` for any other character.
    pub fn from_char(character: char) -> Option<Self> {
        character.is_ascii_alphabetic().then(|| Self(character.to_ascii_uppercase() as u8 - b'A'))
    }

    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// Returns the letter's position in the alphabet, where A is 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns the letter in upper case.
    pub const fn to_char(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

/// A tile on a rack or in the bag. A blank is written `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    Letter(Letter),
    Blank,
}

impl Tile {
    pub const KINDS: usize = Letter::COUNT + 1;

    /// Returns each kind of tile once: A to Z, then the blank.
    pub fn kinds() -> impl Iterator<Item = Self> {
        Letter::all().map(Self::Letter).chain([Self::Blank])
    }

    /// Returns the tile's position in [`Tile::kinds`].
    pub const fn index(self) -> usize {
        match self {
            Self::Letter(letter) => letter.index(),
            Self::Blank => Letter::COUNT,
        }
    }

    pub const fn value(self) -> i32 {
        COUNTS_AND_VALUES[self.index()].1 as i32
    }

    /// Returns how many of the 100 tiles are of this kind.
    pub const fn supply(self) -> u8 {
        COUNTS_AND_VALUES[self.index()].0
    }

    pub const fn to_char(self) -> char {
        match self {
            Self::Letter(letter) => letter.to_char(),
            Self::Blank => '?',
        }
    }
}

impl TryFrom<char> for Tile {
    type Error = NotATile;

    fn try_from(character: char) -> Result<Self, NotATile> {
        match character {
            '?' => Ok(Self::Blank),
            _ => Letter::from_char(character).map(Self::Letter).ok_or(NotATile(character)),
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.to_char())
    }
}

/// A tile that has been played. A played blank stands for a letter, and is written in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlacedTile {
    pub letter: Letter,
    pub is_blank: bool,
}

impl PlacedTile {
    /// Returns the tile as it was on the rack, where a blank has no letter.
    pub const fn tile(self) -> Tile {
        if self.is_blank { Tile::Blank } else { Tile::Letter(self.letter) }
    }

    pub const fn value(self) -> i32 {
        self.tile().value()
    }

    pub const fn to_char(self) -> char {
        let upper = self.letter.to_char();
        if self.is_blank { upper.to_ascii_lowercase() } else { upper }
    }
}

impl TryFrom<char> for PlacedTile {
    type Error = NotATile;

    fn try_from(character: char) -> Result<Self, NotATile> {
        let letter = Letter::from_char(character).ok_or(NotATile(character))?;
        Ok(Self { letter, is_blank: character.is_ascii_lowercase() })
    }
}

/// Played tiles in reading order, such as `QuIZ`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling(Vec<PlacedTile>);

impl Spelling {
    /// Returns the word as a dictionary lists it, with every letter in upper case, including blanks.
    pub fn word(&self) -> String {
        self.iter().map(|tile| tile.letter.to_char()).collect()
    }
}

impl Deref for Spelling {
    type Target = [PlacedTile];

    fn deref(&self) -> &[PlacedTile] {
        &self.0
    }
}

impl FromIterator<PlacedTile> for Spelling {
    fn from_iter<I: IntoIterator<Item = PlacedTile>>(tiles: I) -> Self {
        Self(tiles.into_iter().collect())
    }
}

impl FromStr for Spelling {
    type Err = NotATile;

    fn from_str(text: &str) -> Result<Self, NotATile> {
        text.chars().map(PlacedTile::try_from).collect()
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tile| f.write_char(tile.to_char()))
    }
}

serde_plain::derive_serialize_from_display!(Spelling);
serde_plain::derive_deserialize_from_fromstr!(Spelling, "a word");
