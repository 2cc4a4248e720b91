//! The exact text form of tiles, as boards, racks, records and stored games have it. A tile of several letters is in
//! square brackets, a played blank is in lower case, and an unplayed one is `?`.

use std::fmt::Display;

use serde::{Deserialize, Deserializer, Serializer, de};

use super::{NotATile, PlacedTile, Tile, TileSet};

/// A value whose text form names tiles, and so can be read only with a tile set.
pub trait TileText: Display + Sized {
    type Error: Display;

    /// It is English if the value has no letter.
    fn tile_set(&self) -> TileSet;

    fn read(text: &str, tile_set: TileSet) -> Result<Self, Self::Error>;
}

impl TileSet {
    /// Takes one played tile off the front of the text. The brackets may be left out if its letters could not be read one
    /// by one, as with the Catalan `QU`.
    pub fn take_placed(self, text: &mut &str) -> Result<PlacedTile, NotATile> {
        self.take(text, false)
    }

    /// The same, within a played word. Letters that are one tile are never two there, so they need no brackets.
    pub fn take_in_word(self, text: &mut &str) -> Result<PlacedTile, NotATile> {
        self.take(text, true)
    }

    fn take(self, text: &mut &str, is_in_word: bool) -> Result<PlacedTile, NotATile> {
        let first = text.chars().next().unwrap_or_default();
        let is_written = |written: &str, letter: &str| written.chars().flat_map(char::to_uppercase).eq(letter.chars());
        let tile = |written: &str| {
            let letter = match written.as_bytes() {
                [byte] if self.is_english() => self.letter_at(byte.to_ascii_uppercase().wrapping_sub(b'A').into()),
                _ if self.is_english() => None,
                _ => self.letters().find(|letter| is_written(written, letter.text())),
            };
            Some(PlacedTile { letter: letter?, is_blank: written.starts_with(char::is_lowercase) })
        };
        let bracketed = || {
            let (inside, rest) = text.strip_prefix('[')?.split_once(']')?;
            Some((tile(inside).filter(|tile| tile.letter.is_several())?, rest))
        };
        let of_length = |characters: usize| {
            let (start, last) = text.char_indices().nth(characters - 1)?;
            let (written, rest) = text.split_at(start + last.len_utf8());
            let is_in_parts =
                characters > 1 && !is_in_word && written.split_inclusive(|_| true).all(|part| tile(part).is_some());
            Some((tile(written).filter(|_| !is_in_parts)?, rest))
        };
        let longest = if self.is_english() { 1 } else { LONGEST_LETTER };
        let (tile, rest) = bracketed().or_else(|| (1..=longest).rev().find_map(of_length)).ok_or(NotATile(first))?;
        *text = rest;
        Ok(tile)
    }

    /// Reads unplayed tiles in their order. Case makes no difference.
    pub fn read_tiles<T: FromIterator<Tile>>(self, mut text: &str) -> Result<T, NotATile> {
        let next = || match text.strip_prefix('?') {
            Some(rest) => {
                text = rest;
                Some(Ok(Tile::Blank))
            }
            None => (!text.is_empty()).then(|| self.take_placed(&mut text).map(|tile| Tile::Letter(tile.letter))),
        };
        std::iter::from_fn(next).collect()
    }
}

/// The most characters that are tried as one tile without brackets.
const LONGEST_LETTER: usize = 3;

/// Stores the text form. Unless the tiles are English, their set's code comes first, as in `es:A[CH]?`.
pub fn serialize<S: Serializer>(value: &impl TileText, serializer: S) -> Result<S::Ok, S::Error> {
    match value.tile_set() {
        TileSet::ENGLISH => serializer.collect_str(value),
        tile_set => serializer.collect_str(&format_args!("{tile_set}:{value}")),
    }
}

pub fn deserialize<'de, T: TileText, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let text = String::deserialize(deserializer)?;
    match text.split_once(':') {
        Some((code, text)) => T::read(text, TileSet::stored(code)?),
        None => T::read(&text, TileSet::ENGLISH),
    }
    .map_err(de::Error::custom)
}

/// Implements serde's traits for a [`TileText`], and `FromStr` for English tiles.
macro_rules! stored_as_text {
    ($name:ty) => {
        impl std::str::FromStr for $name {
            type Err = <Self as $crate::tiles::TileText>::Error;

            fn from_str(english: &str) -> Result<Self, Self::Err> {
                $crate::tiles::TileText::read(english, $crate::tiles::TileSet::ENGLISH)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::tiles::text::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::tiles::text::deserialize(deserializer)
            }
        }
    };
}

pub(crate) use stored_as_text;
