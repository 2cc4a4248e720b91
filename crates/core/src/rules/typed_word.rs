//! A word as a player typed it. It is parsed before its game is known, and becomes letters once there is a tile set.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::notation::normalise;
use super::{BOARD_SIZE, BadNotation};
use crate::tiles::{Letter, PlacedTile, TileSet};

/// No word of 15 tiles is written with more characters than this.
const MOST_CHARACTERS: usize = 2 * BOARD_SIZE;

/// One letter of a typed word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedLetter {
    /// `Z`: the tile on the board if the square has one, otherwise the letter from the rack, otherwise a blank.
    Plain(Letter),
    /// `?Z`: a blank, even if the rack holds the letter.
    Blank(Letter),
    /// `(Z)` or `.`: already on the board.
    OnBoard(Option<Letter>),
}

impl TypedLetter {
    pub fn letter(self) -> Option<Letter> {
        match self {
            Self::Plain(letter) | Self::Blank(letter) => Some(letter),
            Self::OnBoard(letter) => letter,
        }
    }

    /// Returns the word as a dictionary lists it, or `None` if any letter was typed as a dot.
    pub fn spelled_out(letters: &[Self]) -> Option<String> {
        letters.iter().map(|typed| Some(typed.letter()?.text())).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    None,
    Blank,
    InBrackets,
}

/// The characters of a word, each with how it was marked. Case is ignored, because phone keyboards change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedWord(Vec<(char, Mark)>);

impl TypedWord {
    /// Returns the typed word that stands for exactly these tiles, with each blank marked.
    pub fn exact(tiles: &[PlacedTile]) -> Self {
        let mut typed = Vec::with_capacity(tiles.len());
        for tile in tiles {
            let mut mark = if tile.is_blank { Mark::Blank } else { Mark::None };
            typed.extend(
                tile.letter.text().chars().map(|character| (character, std::mem::replace(&mut mark, Mark::None))),
            );
        }
        Self(typed)
    }

    /// Returns its letters, as the players of a tile set read them.
    pub fn letters(&self, tile_set: TileSet) -> Result<Vec<TypedLetter>, BadNotation> {
        // For each byte of the folded text, the position of the character that it came from.
        let (mut folded, mut sources) = (String::with_capacity(self.0.len()), Vec::with_capacity(self.0.len()));
        for (position, &(character, _)) in self.0.iter().enumerate() {
            tile_set.fold_character(character, &mut folded);
            sources.resize(folded.len(), position);
        }
        let (mut rest, mut letters) = (folded.as_str(), Vec::with_capacity(self.0.len()));
        while let Some(&first) = sources.get(folded.len() - rest.len()) {
            let (character, mark) = self.0[first];
            if let Some(after) = rest.strip_prefix('.') {
                letters.push(TypedLetter::OnBoard(None));
                rest = after;
                continue;
            }
            let letter = tile_set.take_letter(&mut rest).ok_or(BadNotation::no_such_letter(character, tile_set))?;
            let last = sources[folded.len() - rest.len() - 1];
            if self.0[first + 1..=last].iter().any(|&(_, mark)| mark == Mark::Blank) {
                return Err(BadNotation::TileInParts(letter));
            }
            letters.push(match mark {
                Mark::Blank => TypedLetter::Blank(letter),
                // A tile of several letters is written in brackets wherever it is.
                Mark::InBrackets if !letter.is_several() => TypedLetter::OnBoard(Some(letter)),
                _ => TypedLetter::Plain(letter),
            });
        }
        if letters.len() > BOARD_SIZE { Err(BadNotation::WordTooLong) } else { Ok(letters) }
    }

    /// Returns the word as a dictionary of these tiles lists it.
    pub fn spelled_out(&self, tile_set: TileSet) -> Result<String, BadNotation> {
        TypedLetter::spelled_out(&self.letters(tile_set)?).ok_or(BadNotation::no_such_letter('.', tile_set))
    }

    /// Returns the word in upper case and with its accents, if some tile set can spell it.
    pub fn in_any_language(&self) -> Result<String, BadNotation> {
        let spelled = TileSet::all().map(|tile_set| self.spelled_out(tile_set)).reduce(Result::or);
        let characters = self.0.iter().map(|&(character, _)| if character == '.' { '·' } else { character });
        match spelled {
            Some(Ok(_)) => Ok(characters.flat_map(char::to_uppercase).collect()),
            _ => self.spelled_out(TileSet::ENGLISH),
        }
    }

    /// Returns whether both could be the same word in some language. A dot matches any letter, and it does not matter
    /// which letters are marked as blanks or as already on the board.
    pub fn reads_like(&self, other: &Self) -> bool {
        let alike = |(own, other): (&TypedLetter, &TypedLetter)| {
            own.letter().zip(other.letter()).is_none_or(|(own, other)| own == other)
        };
        TileSet::all().any(|tile_set| match (self.letters(tile_set), other.letters(tile_set)) {
            (Ok(own), Ok(other)) => own.len() == other.len() && own.iter().zip(&other).all(alike),
            _ => false,
        })
    }
}

impl FromStr for TypedWord {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        let (mut typed, mut mark, mut wants_blank) = (Vec::new(), Mark::None, false);
        for character in normalise(text).filter(|character| !character.is_whitespace()) {
            match character {
                '[' => mark = Mark::InBrackets,
                _ if wants_blank && !character.is_alphabetic() => return Err(BadNotation::BlankWithoutLetter),
                '(' => mark = Mark::InBrackets,
                ')' | ']' => mark = Mark::None,
                '?' => wants_blank = true,
                '.' => typed.push((character, Mark::None)),
                _ if std::mem::take(&mut wants_blank) => typed.push((character, Mark::Blank)),
                _ => typed.push((character, mark)),
            }
            if typed.len() > MOST_CHARACTERS {
                return Err(BadNotation::WordTooLong);
            }
        }
        match typed.is_empty() {
            _ if wants_blank => Err(BadNotation::BlankWithoutLetter),
            true => Err(BadNotation::Empty),
            false => Ok(Self(typed)),
        }
    }
}

impl fmt::Display for TypedWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(character, mark)| match mark {
            Mark::None => f.write_char(*character),
            Mark::Blank => write!(f, "?{character}"),
            Mark::InBrackets => write!(f, "({character})"),
        })
    }
}

serde_plain::derive_serialize_from_display!(TypedWord);
serde_plain::derive_deserialize_from_fromstr!(TypedWord, "a word");
