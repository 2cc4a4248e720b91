//! The settings with which a server's admins keep order: `/config moderation`.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Refusal, RoleId, UserId};
use crate::lexicon::WordFilter;

pub const MAX_BLOCKED_WORDS: usize = 500;
pub const MAX_BARRED: usize = 500;

/// The settings that apply at once to every game of a server, running or not. They are read with each game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct GamePolicy {
    /// Its members may do in games what Manage Server may.
    #[serde(rename = "role")]
    pub moderator_role: Option<RoleId>,
    #[serde(rename = "filter")]
    pub filter: WordFilter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Moderation {
    #[serde(rename = "games")]
    pub games: GamePolicy,
    /// The members who may not open or join a game.
    #[serde(rename = "barred")]
    pub barred: BTreeSet<UserId>,
    /// The most lobbies and running games that one person may sit in on this server.
    #[serde(rename = "max_games")]
    pub max_games: Option<u8>,
}

/// The outer `Option` of a field says whether it changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ModerationChange {
    pub role: Option<Option<RoleId>>,
    pub family: Option<bool>,
    /// In upper case.
    pub block: Vec<String>,
    pub unblock: Vec<String>,
    pub ban: Option<UserId>,
    pub unban: Option<UserId>,
    pub max_games: Option<Option<u8>>,
}

impl Moderation {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Refuses to let a barred member be invited or challenged.
    pub fn check_guest(&self, guest: UserId) -> Result<(), Refusal> {
        if self.barred.contains(&guest) { Err(Refusal::GuestBarred(guest)) } else { Ok(()) }
    }

    pub(super) fn changed(mut self, change: ModerationChange) -> Result<Self, Refusal> {
        let GamePolicy { moderator_role, filter } = &mut self.games;
        *moderator_role = change.role.unwrap_or(*moderator_role);
        filter.family = change.family.unwrap_or(filter.family);
        filter.words.retain(|word| !change.unblock.contains(word));
        filter.words.extend(change.block);
        if filter.words.len() > MAX_BLOCKED_WORDS {
            return Err(Refusal::TooManyBlockedWords);
        }
        self.barred.retain(|&user| Some(user) != change.unban);
        self.barred.extend(change.ban);
        if self.barred.len() > MAX_BARRED {
            return Err(Refusal::TooManyBarred);
        }
        self.max_games = change.max_games.unwrap_or(self.max_games);
        Ok(self)
    }
}
