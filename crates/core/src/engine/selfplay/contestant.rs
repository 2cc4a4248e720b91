//! The computer players that can take part in a match, and their names on the command line.

use std::fmt;
use std::str::FromStr;

use strum::IntoEnumIterator;

use crate::engine::Level;
use crate::engine::config::BotConfig;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Contestant {
    /// A baseline that always makes the highest-scoring play in the whole dictionary.
    Greedy,
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, normal, hard, expert, smartest and greedy")]
pub struct UnknownContestant;

impl Contestant {
    pub(super) fn config(self) -> BotConfig {
        match self {
            Self::Greedy => BotConfig::GREEDY,
            Self::Level(level) => BotConfig::for_level(level),
        }
    }
}

impl fmt::Display for Contestant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Greedy => f.pad("greedy"),
            Self::Level(level) => f.pad(&level.name().to_ascii_lowercase()),
        }
    }
}

impl FromStr for Contestant {
    type Err = UnknownContestant;

    fn from_str(text: &str) -> Result<Self, UnknownContestant> {
        let mut all = Level::iter().map(Self::Level).chain([Self::Greedy]);
        all.find(|contestant| contestant.to_string().eq_ignore_ascii_case(text.trim())).ok_or(UnknownContestant)
    }
}
