//! The tile sets, which the build compiles from `languages/*/tiles.toml`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::{Letter, Tile};

/// The most letters that a tile set may have.
pub const MAX_LETTERS: usize = 38;
/// The most blanks that a tile set may have.
pub const MAX_BLANKS: usize = 3;

static DEFINITIONS: &[Definition] = include!(concat!(env!("OUT_DIR"), "/tile_sets.rs"));

pub(super) struct Definition {
    code: &'static str,
    name: &'static str,
    /// The text, count and value of each letter.
    pub letters: &'static [(&'static str, u8, u8)],
    /// The count of each kind of tile, by [`Tile::index`].
    pub counts: [u8; Tile::KINDS],
    pub vowels: &'static [&'static str],
    /// Whether an accented letter that is no tile is read without its accent.
    pub drops_accents: bool,
    /// Other characters that are read as tiles.
    pub folds: &'static [(char, &'static str)],
}

impl Definition {
    const fn new(
        code: &'static str,
        name: &'static str,
        letters: &'static [(&'static str, u8, u8)],
        blanks: u8,
        vowels: &'static [&'static str],
        drops_accents: bool,
        folds: &'static [(char, &'static str)],
    ) -> Self {
        assert!(
            letters.len() <= MAX_LETTERS && blanks as usize <= MAX_BLANKS,
            "a tile set has too many letters or blanks"
        );
        let (mut counts, mut index) = ([0; Tile::KINDS], 0);
        while index < letters.len() {
            counts[index] = letters[index].1;
            index += 1;
        }
        counts[Tile::Blank.index()] = blanks;
        Self { code, name, letters, counts, vowels, drops_accents, folds }
    }
}

/// One language's tiles. Stored games and word lists name theirs by its code, so a released set never changes.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TileSet(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tile sets are {}", TileSet::all().map(TileSet::code).collect::<Vec<_>>().join(", "))]
pub struct UnknownTileSet;

impl TileSet {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = DEFINITIONS.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Returns its position in [`TileSet::all`], which may differ from one release to the next.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_english(&self) -> bool {
        *self == Self::ENGLISH
    }

    pub(super) fn definition(self) -> &'static Definition {
        &DEFINITIONS[self.index()]
    }

    /// Such as `es`.
    pub fn code(self) -> &'static str {
        self.definition().code
    }

    /// The language's name in English.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Returns the letters in the language's alphabetical order.
    pub fn letters(self) -> impl ExactSizeIterator<Item = Letter> + DoubleEndedIterator + Clone {
        (0..self.definition().letters.len() as u8).map(move |index| Letter { tile_set: self, index })
    }

    /// Returns the letter at this position of [`TileSet::letters`].
    pub fn letter_at(self, index: usize) -> Option<Letter> {
        (index < self.letters().len()).then_some(Letter { tile_set: self, index: index as u8 })
    }

    /// Returns the letter whose [text](Letter::text) is exactly this.
    pub fn letter(self, text: &str) -> Option<Letter> {
        self.letters().find(|letter| letter.text() == text)
    }

    /// Returns each kind of tile once: the letters, and then the blank.
    pub fn kinds(self) -> impl Iterator<Item = Tile> {
        self.letters().map(Tile::Letter).chain([Tile::Blank])
    }

    /// Returns how many tiles of this kind the set has. It is 0 for a letter that only a blank can stand for.
    pub fn supply(self, tile: Tile) -> u8 {
        self.definition().counts[tile.index()]
    }

    /// Reads a code that was stored. An unknown one is reported as an unknown variant, since a later release may have it.
    pub(super) fn stored<E: de::Error>(code: &str) -> Result<Self, E> {
        code.parse().map_err(|_| E::unknown_variant(code, &[]))
    }
}

impl FromStr for TileSet {
    type Err = UnknownTileSet;

    /// Reads a code, or the language's name in English.
    fn from_str(text: &str) -> Result<Self, UnknownTileSet> {
        let is_named = |set: &Self| [set.code(), set.name()].iter().any(|name| name.eq_ignore_ascii_case(text));
        Self::all().find(is_named).ok_or(UnknownTileSet)
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_plain::derive_serialize_from_display!(TileSet);

impl<'de> Deserialize<'de> for TileSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::stored(&String::deserialize(deserializer)?)
    }
}
