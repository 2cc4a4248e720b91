//! The two sets of rules by which a classic game can be played.

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoStaticStr};

use crate::tiles::RACK_SIZE;

/// What a failed challenge costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum ChallengePenalty {
    /// The challenger loses their turn.
    #[serde(rename = "double")]
    #[strum(serialize = "double")]
    Double,
    /// The challenged player gains five points.
    #[default]
    #[serde(rename = "five")]
    #[strum(serialize = "five")]
    Five,
    /// Nothing.
    #[serde(rename = "single")]
    #[strum(serialize = "single")]
    Single,
}

impl ChallengePenalty {
    /// The points that a player gains when their play is challenged and stands.
    pub fn bonus(self) -> i32 {
        if self == Self::Five { 5 } else { 0 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruleset {
    #[default]
    #[serde(rename = "standard")]
    Standard,
    /// For two players. Words are checked only when they are challenged, a swap needs seven tiles in the bag, and going
    /// out earns twice the other rack.
    #[serde(rename = "club")]
    Club(ChallengePenalty),
}

impl Ruleset {
    pub fn is_standard(&self) -> bool {
        *self == Self::Standard
    }

    pub fn is_club(self) -> bool {
        !self.is_standard()
    }

    /// The most tiles that may be swapped when the bag holds this many.
    pub fn largest_swap(self, bag: usize) -> usize {
        if self.is_club() && bag < RACK_SIZE { 0 } else { bag }
    }
}
