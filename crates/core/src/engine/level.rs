//! The difficulty levels of the computer player.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

/// A computer seat's difficulty, ordered from weakest to strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Level {
    #[serde(rename = "easy")]
    #[strum(serialize = "easy")]
    Easy,
    #[serde(rename = "normal")]
    #[strum(serialize = "normal")]
    Normal,
    #[serde(rename = "hard")]
    #[strum(serialize = "hard")]
    Hard,
    #[serde(rename = "expert")]
    #[strum(serialize = "expert")]
    Expert,
    #[serde(rename = "smartest")]
    #[strum(serialize = "smartest")]
    Smartest,
}

impl Level {
    /// The value that commands and flags take.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The probability that it challenges an illegal word, in Scrabble Pass or under club rules.
    pub fn challenge_chance(self) -> f64 {
        match self {
            Self::Easy => 0.0,
            Self::Normal => 0.5,
            Self::Hard | Self::Expert | Self::Smartest => 1.0,
        }
    }

    /// The name that players see.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Normal => "Normal",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Smartest => "Smartest",
        }
    }
}
