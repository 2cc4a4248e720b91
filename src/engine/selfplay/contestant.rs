//! Who can take part in a match.

use std::fmt;
use std::str::FromStr;

use crate::engine::Level;
use crate::engine::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    /// The yardstick: always the top score in the whole dictionary.
    Greedy,
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, normal, hard, expert, smartest and greedy")]
pub struct UnknownContestant;

impl Contestant {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Greedy => Style::GREEDY,
            Self::Level(level) => Style::of(level),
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
        let mut all = Level::ALL.map(Self::Level).into_iter().chain([Self::Greedy]);
        all.find(|contestant| contestant.to_string().eq_ignore_ascii_case(text.trim())).ok_or(UnknownContestant)
    }
}
