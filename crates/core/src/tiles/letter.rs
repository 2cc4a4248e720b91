//! Single letters and tiles. A letter knows its tile set, and so its own text and value.

use std::fmt::{self, Write};
use std::ops::Deref;

use super::{MAX_LETTERS, TileSet, TileText, stored_as_text};

/// The error for a character that does not stand for a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a tile")]
pub struct NotATile(pub char);

/// What one tile shows, such as `A`, `Ñ` or `CH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter {
    pub(super) tile_set: TileSet,
    pub(super) index: u8,
}

impl Letter {
    pub const fn tile_set(self) -> TileSet {
        self.tile_set
    }

    /// Returns the letter's position in its alphabet, where A is 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// Returns the letter in upper case, with no brackets.
    pub fn text(self) -> &'static str {
        self.tile_set.definition().letters[self.index()].0
    }

    pub fn value(self) -> i32 {
        self.tile_set.definition().letters[self.index()].2.into()
    }

    pub fn is_vowel(self) -> bool {
        self.tile_set.definition().vowels.contains(&self.text())
    }

    /// Whether it is written with several characters.
    pub fn is_several(self) -> bool {
        self.text().chars().nth(1).is_some()
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_several() { write!(f, "[{}]", self.text()) } else { f.write_str(self.text()) }
    }
}

/// A tile on a rack or in the bag. A blank is written `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tile {
    Letter(Letter),
    Blank,
}

impl Tile {
    /// Every [`Tile::index`] is below this.
    pub const KINDS: usize = MAX_LETTERS + 1;

    /// Returns a number that differs for each kind of tile in a set, with the highest for the blank.
    pub const fn index(self) -> usize {
        match self {
            Self::Letter(letter) => letter.index(),
            Self::Blank => MAX_LETTERS,
        }
    }

    pub const fn letter(self) -> Option<Letter> {
        match self {
            Self::Letter(letter) => Some(letter),
            Self::Blank => None,
        }
    }

    pub fn value(self) -> i32 {
        self.letter().map_or(0, Letter::value)
    }

    /// Returns what the tile shows, with no brackets.
    pub fn text(self) -> &'static str {
        self.letter().map_or("?", Letter::text)
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => letter.fmt(f),
            Self::Blank => f.write_char('?'),
        }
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

    pub fn value(self) -> i32 {
        self.tile().value()
    }

    /// Returns its text form without any brackets, for a grid that has a cell for each square.
    pub fn text(self) -> String {
        if self.is_blank { self.letter.text().to_lowercase() } else { self.letter.text().to_owned() }
    }
}

impl fmt::Display for PlacedTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_blank { f.write_str(&self.letter.to_string().to_lowercase()) } else { self.letter.fmt(f) }
    }
}

/// Played tiles in reading order, such as `QuIZ` or `MU[CH]O`.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spelling(Vec<PlacedTile>);

impl Spelling {
    /// Returns the word as a dictionary lists it: in upper case, including blanks, and with no brackets.
    pub fn word(&self) -> String {
        let mut word = String::with_capacity(self.len());
        word.extend(self.iter().map(|tile| tile.letter.text()));
        word
    }

    /// See [`TileSet::tile_in_parts`].
    pub fn tile_in_parts(&self) -> Option<Letter> {
        self.tile_set().tile_in_parts(self.iter().map(|tile| tile.letter))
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

impl TileText for Spelling {
    type Error = NotATile;

    fn tile_set(&self) -> TileSet {
        self.first().map_or(TileSet::ENGLISH, |tile| tile.letter.tile_set)
    }

    fn read(mut text: &str, tile_set: TileSet) -> Result<Self, NotATile> {
        std::iter::from_fn(|| (!text.is_empty()).then(|| tile_set.take_placed(&mut text))).collect()
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|tile| tile.fmt(f))
    }
}

stored_as_text!(Spelling);
