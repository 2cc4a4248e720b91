//! Ids of games, people and channels. Each front end converts its own ids to these.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, ParseIntError> {
                text.parse().map(Self)
            }
        }
    )+};
}

ids!(
    GameId,
    UserId,
    /// A Discord server, which its API calls a guild.
    ServerId,
    /// A channel, a thread or a DM.
    ChannelId,
    MessageId,
    RoleId,
    TournamentId,
    PuzzleId,
    /// Identifies one request, so that it is carried out once even if it arrives twice.
    RequestId
);

/// A channel on a server, in which a game is played or a command is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    #[serde(rename = "server")]
    pub server: ServerId,
    #[serde(rename = "channel")]
    pub channel: ChannelId,
}

impl Place {
    /// The place of a game that is played in a DM. Such games belong to server 0, as those of the terminal do.
    pub fn of_dm(channel: ChannelId) -> Self {
        Self { server: ServerId(0), channel }
    }

    /// The terminal's place has no channel.
    pub fn is_dm(self) -> bool {
        self.server.0 == 0 && self.channel.0 != 0
    }
}

/// The number of the turn, or of the phase in Pass. Buttons and computer moves carry the token that they were made for,
/// and are refused as stale once the game has a different one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnToken(pub u32);
