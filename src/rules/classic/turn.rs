//! What a seat can do, and what is recorded of it.

use serde::{Deserialize, Serialize};

use crate::rules::{At, Play, Seat, TypedWord};
use crate::tiles::Tiles;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Play { at: At, word: TypedWord },
    Swap(Tiles),
    Pass,
    TimeOut,
    Resign,
}

impl From<&Play> for Action {
    fn from(play: &Play) -> Self {
        Self::Play { at: play.main().at, word: TypedWord::exact(&play.main().spelling) }
    }
}

/// An action that was accepted. `Swap` is the tiles in the record, and only their number in public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed<Swap = Tiles> {
    Played(Play),
    Swapped(Swap),
    Passed,
    TimedOut,
    Resigned,
}

impl<Swap> Deed<Swap> {
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Played(play) => Some(play),
            _ => None,
        }
    }

    pub fn score(&self) -> i32 {
        self.play().map_or(0, Play::score)
    }
}

impl Deed {
    /// As everyone may know it.
    pub fn public(&self) -> Deed<usize> {
        match self {
            Self::Played(play) => Deed::Played(play.clone()),
            Self::Swapped(tiles) => Deed::Swapped(tiles.len()),
            Self::Passed => Deed::Passed,
            Self::TimedOut => Deed::TimedOut,
            Self::Resigned => Deed::Resigned,
        }
    }
}

/// One line of the history. It holds a rack, so it is secret until the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub seat: Seat,
    /// As it was before the deed.
    pub rack: Tiles,
    pub deed: Deed,
    /// The seat's score after the deed.
    pub total: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    WentOut(Seat),
    Scoreless,
    /// All but one have resigned.
    LastSeatLeft,
    /// Stopped from outside the rules, on the scores as recorded.
    Stopped,
}

/// A seat's closing sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Closing {
    /// What the seat was left holding.
    pub rack: Tiles,
    /// What the ending added to its score.
    pub change: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// One for each seat.
    pub closings: Vec<Closing>,
}
