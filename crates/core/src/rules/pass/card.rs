//! The layouts of the cards, and what a word scores on one.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::EnumIter;

use crate::rules::notation::normalise;
use crate::rules::{Premium, Seat};
use crate::tiles::{PlacedTile, Spelling, Tiles};

pub const SHORTEST_WORD: usize = 2;
pub const ROW_LENGTH: usize = 5;
/// The bonus for a word of five letters.
pub const FULL_ROW_BONUS: i32 = 5;
/// The bonus for the first word of a round.
pub const LOCK_BONUS: i32 = 5;

#[rustfmt::skip]
const STANDARD_CARD: &[&[u8; ROW_LENGTH]] = &[
    b"t....",
    b".d.d.",
    b"..D..",
    b"d..D.",
    b"....T",
];

#[rustfmt::skip]
const SHORT_CARD: &[&[u8; ROW_LENGTH]] = &[
    b".t...",
    b"...D.",
    b"d...T",
];

/// The length of a game, which decides the card that is used. A card has one row for each round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumIter)]
pub enum Length {
    #[default]
    #[serde(rename = "standard")]
    Standard,
    #[serde(rename = "short")]
    Short,
}

impl Length {
    const fn card(self) -> &'static [&'static [u8; ROW_LENGTH]] {
        match self {
            Self::Standard => STANDARD_CARD,
            Self::Short => SHORT_CARD,
        }
    }

    pub const fn rounds(self) -> u8 {
        self.card().len() as u8
    }

    /// Returns the card's rows, from the top.
    pub fn rows(self) -> impl Iterator<Item = RowNumber> + Clone {
        (1..=self.rounds()).map(RowNumber)
    }

    /// Returns a row's premiums, from the left. A row that is not on the card has no premiums.
    pub fn premiums(self, row: RowNumber) -> [Premium; ROW_LENGTH] {
        let marks = usize::from(row.0).checked_sub(1).and_then(|index| self.card().get(index));
        marks.map_or([Premium::None; ROW_LENGTH], |marks| marks.map(Premium::from_mark))
    }

    /// Returns the score of tiles placed from the left of a row, before any bonus.
    pub fn points(self, row: RowNumber, tiles: &[PlacedTile]) -> i32 {
        Premium::score(tiles.iter().map(|tile| tile.value()).zip(self.premiums(row)))
    }
}

/// A row of a card, counting from 1 at the top. It is not validated: the game refuses a row that its card lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RowNumber(pub u8);

impl RowNumber {
    /// Parses a typed row number. Invalid text becomes row 0, which no card has, so that the game's refusal can tell
    /// the player which rows there are.
    pub fn typed(text: &str) -> Self {
        Self(normalise(text).collect::<String>().trim().parse().unwrap_or(0))
    }
}

impl fmt::Display for RowNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Whether and how a challenge has affected a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum WordStatus {
    #[default]
    #[serde(rename = "unchallenged")]
    Unchallenged,
    /// Challenged, and found legal.
    #[serde(rename = "upheld")]
    Upheld,
    /// Challenged, found illegal and returned to the bag.
    #[serde(rename = "illegal")]
    Illegal,
    /// Returned to the bag because its owner challenged a legal word.
    #[serde(rename = "forfeited")]
    Forfeited,
}

impl WordStatus {
    fn is_unchallenged(&self) -> bool {
        *self == Self::Unchallenged
    }
}

/// A word that was placed on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardWord {
    #[serde(rename = "seat")]
    pub seat: Seat,
    #[serde(rename = "round")]
    pub round: u8,
    #[serde(rename = "row")]
    pub row: RowNumber,
    #[serde(rename = "spelling")]
    pub spelling: Spelling,
    /// The score of the letters with their premiums, before any bonus.
    #[serde(rename = "points")]
    pub points: i32,
    /// Whether this was the first word of its round.
    #[serde(rename = "has_lock", default, skip_serializing_if = "std::ops::Not::not")]
    pub has_lock: bool,
    #[serde(rename = "status", default, skip_serializing_if = "WordStatus::is_unchallenged")]
    pub status: WordStatus,
}

impl CardWord {
    pub fn fills_row(&self) -> bool {
        self.spelling.len() == ROW_LENGTH
    }

    /// Returns the word's score, including any bonuses. It counts only while the word [stands](Self::stands).
    pub fn score(&self) -> i32 {
        self.points + if self.fills_row() { FULL_ROW_BONUS } else { 0 } + if self.has_lock { LOCK_BONUS } else { 0 }
    }

    /// Returns whether the word is still on its card.
    pub fn stands(&self) -> bool {
        matches!(self.status, WordStatus::Unchallenged | WordStatus::Upheld)
    }

    pub(super) fn tiles(&self) -> Tiles {
        self.spelling.iter().map(|placed| placed.tile()).collect()
    }
}
