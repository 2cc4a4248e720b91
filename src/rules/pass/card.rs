//! The cards, and what a word scores on one.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::rules::notation::plain;
use crate::rules::{Premium, Seat};
use crate::tiles::{PlacedTile, Spelling, Tiles};

pub const SHORTEST_WORD: usize = 2;
pub const ROW_LENGTH: usize = 5;
/// For a word of five letters.
pub const FULL_ROW_BONUS: i32 = 5;
/// For the first word of a round.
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

/// Which card is played. It has a row for each round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Length {
    #[default]
    Standard,
    Short,
}

impl Length {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Short];

    const fn card(self) -> &'static [&'static [u8; ROW_LENGTH]] {
        match self {
            Self::Standard => STANDARD_CARD,
            Self::Short => SHORT_CARD,
        }
    }

    pub const fn rounds(self) -> u8 {
        self.card().len() as u8
    }

    /// From the top.
    pub fn rows(self) -> impl Iterator<Item = Row> + Clone {
        (1..=self.rounds()).map(Row)
    }

    /// From the left. A row that the card lacks has none.
    pub fn premiums(self, row: Row) -> [Premium; ROW_LENGTH] {
        let marks = usize::from(row.0).checked_sub(1).and_then(|index| self.card().get(index));
        marks.map_or([Premium::None; ROW_LENGTH], |marks| marks.map(Premium::from_mark))
    }

    /// What tiles score from the left of a row, before any bonus.
    pub fn points(self, row: Row, tiles: &[PlacedTile]) -> i32 {
        Premium::score(tiles.iter().map(|tile| tile.value()).zip(self.premiums(row)))
    }
}

/// A row as players name it, from 1 at the top. The game refuses one that its card lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Row(pub u8);

impl Row {
    /// What is no number becomes a row that no card has, so that the refusal can name those it does have.
    pub fn typed(text: &str) -> Self {
        Self(plain(text).collect::<String>().trim().parse().unwrap_or(0))
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What challenges have made of a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Unchallenged,
    /// Challenged, and found legal.
    Upheld,
    /// Challenged, found illegal and returned to the bag.
    Illegal,
    /// Returned to the bag because its owner challenged a legal word.
    Forfeited,
}

impl Status {
    fn is_unchallenged(&self) -> bool {
        *self == Self::Unchallenged
    }
}

/// A word that was placed on a card.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub seat: Seat,
    pub round: u8,
    pub row: Row,
    pub spelling: Spelling,
    /// The letters with their premiums, before any bonus.
    pub points: i32,
    /// Whether it was the first of its round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_lock: bool,
    #[serde(default, skip_serializing_if = "Status::is_unchallenged")]
    pub status: Status,
}

impl Word {
    pub fn fills_row(&self) -> bool {
        self.spelling.len() == ROW_LENGTH
    }

    /// With both bonuses. It counts only while the word [stands](Self::stands).
    pub fn score(&self) -> i32 {
        self.points + if self.fills_row() { FULL_ROW_BONUS } else { 0 } + if self.has_lock { LOCK_BONUS } else { 0 }
    }

    /// Whether it is still on its card.
    pub fn stands(&self) -> bool {
        matches!(self.status, Status::Unchallenged | Status::Upheld)
    }

    pub(super) fn tiles(&self) -> Tiles {
        self.spelling.iter().map(|placed| placed.tile()).collect()
    }
}
