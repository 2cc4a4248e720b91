//! How strong a computer seat is.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
    Smartest,
}

impl Level {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert, Self::Smartest];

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
