//! The messages that a change to a table produces. They hold facts only, and `phrases` puts them into words.

use serde::{Deserialize, Serialize};

use super::{Lobby, Player, StageView, TableView, UnixTime, UserId};
use crate::rules::classic::PublicTurn;
use crate::rules::pass;
use crate::tiles::Tiles;

/// A message to send. Only `Rack` holds anything secret, and it goes to one person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// A message for the game's channel, with the table as it was when the message was queued.
    #[serde(rename = "public")]
    Public {
        #[serde(rename = "news")]
        announcement: Announcement,
        #[serde(rename = "table")]
        table: Box<TableView>,
        /// The moderator who brought it about, if it took a moderator's rights.
        #[serde(rename = "moderator", default, skip_serializing_if = "Option::is_none")]
        moderator: Option<UserId>,
    },
    #[serde(rename = "rack")]
    Rack {
        #[serde(rename = "to")]
        to: UserId,
        #[serde(rename = "rack")]
        rack: Tiles,
        #[serde(rename = "occasion")]
        reason: RackReason,
    },
    /// A DM that tells a player that the bot cannot post in the game's channel.
    #[serde(rename = "unreachable")]
    CannotPost {
        #[serde(rename = "to")]
        to: UserId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Announcement {
    #[serde(rename = "lobby_opened")]
    LobbyOpened,
    /// The lobby's players or settings have changed, or it has started or closed.
    #[serde(rename = "lobby_changed")]
    LobbyChanged,
    #[serde(rename = "lobby_full")]
    LobbyFull,
    #[serde(rename = "invited")]
    Invited(UserId),
    /// A moderator removed this person from the lobby.
    #[serde(rename = "kicked")]
    Kicked(UserId),
    #[serde(rename = "dealt")]
    Dealt,
    /// A classic turn was taken.
    #[serde(rename = "moved")]
    Moved {
        /// The meaning of a word that it formed, if one needs explaining.
        #[serde(rename = "definition")]
        definition: Option<String>,
        /// If this is a computer's quick answer, the turns that it answers, oldest first.
        #[serde(rename = "earlier", default, skip_serializing_if = "Vec::is_empty")]
        earlier: Vec<EarlierTurn>,
    },
    /// The person to move has taken back their last move, and the answers to it.
    #[serde(rename = "undone")]
    Undone,
    #[serde(rename = "pass")]
    Pass(Vec<pass::Event>),
    #[serde(rename = "reminder")]
    Reminder(Reminder),
    /// The clock is paused, for at most 24 hours.
    #[serde(rename = "paused")]
    Paused,
    /// The clock is paused, for at most what is left of the players' 24 hours.
    #[serde(rename = "paused_for")]
    PausedFor {
        #[serde(rename = "seconds")]
        seconds: u64,
    },
    #[serde(rename = "resumed")]
    Resumed,
    #[serde(rename = "abandoned")]
    Abandoned,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EarlierTurn {
    #[serde(rename = "turn")]
    pub turn: PublicTurn,
    #[serde(rename = "definition")]
    pub definition: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reminder {
    #[serde(rename = "time_is_short")]
    TimeIsShort,
    /// Under club rules, the game will be lost in a minute.
    #[serde(rename = "overtime_is_short")]
    OvertimeIsShort,
    #[serde(rename = "still_your_turn")]
    StillYourTurn,
    #[serde(rename = "resigned_at")]
    AutoResignAt(UnixTime),
    /// Another player has asked for it.
    #[serde(rename = "nudge")]
    Nudge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RackReason {
    #[serde(rename = "dealt")]
    Dealt,
    #[serde(rename = "after_own_move")]
    AfterOwnMove,
    /// In Pass, the player has drawn the tiles that they will pass to their left.
    #[serde(rename = "drawn_to_pass")]
    DrawnToPass {
        #[serde(rename = "first")]
        first: bool,
    },
    #[serde(rename = "received")]
    Received {
        #[serde(rename = "round")]
        round: u8,
    },
}

impl RackReason {
    pub fn starts_game(self) -> bool {
        matches!(self, Self::Dealt | Self::DrawnToPass { first: true })
    }
}

impl Notice {
    /// Returns the person to whom this goes by DM, or `None` if it goes to the channel.
    pub fn reader(&self) -> Option<UserId> {
        match self {
            Self::Public { .. } => None,
            Self::Rack { to, .. } | Self::CannotPost { to } => Some(*to),
        }
    }

    /// Whether this may be dropped unsent when any newer replaceable notice for the same game and lane is queued.
    pub fn is_replaceable(&self) -> bool {
        matches!(self, Self::Rack { .. } | Self::Public { announcement: Announcement::LobbyChanged, .. })
    }

    /// Removes a person's id and name from the notice. Returns `None` if it was only for them, or only about them.
    pub fn without(mut self, user: UserId) -> Option<Self> {
        match &mut self {
            Self::Public { announcement: Announcement::Invited(named) | Announcement::Kicked(named), .. }
                if *named == user =>
            {
                return None;
            }
            Self::Public { table, moderator, .. } => {
                moderator.take_if(|moderator| *moderator == user);
                let lobby = if let StageView::Lobby(lobby) = &mut table.stage { Some(lobby) } else { None };
                erase(user, &mut table.players, &mut table.host, lobby);
            }
            Self::Rack { .. } | Self::CannotPost { .. } => {}
        }
        (self.reader() != Some(user)).then_some(self)
    }
}

/// Removes a person's id and name from the fields of a table, or of its view, that can hold them.
pub(super) fn erase(user: UserId, players: &mut [Player], host: &mut Option<UserId>, lobby: Option<&mut Lobby>) {
    players.iter_mut().filter(|player| player.user() == Some(user)).for_each(|player| *player = Player::Forgotten);
    host.take_if(|host| *host == user);
    if let Some(lobby) = lobby {
        lobby.invited.retain(|&invited| invited != user);
        lobby.kicked.retain(|&kicked| kicked != user);
    }
}
