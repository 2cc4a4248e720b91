//! What may be shown of a table, and the messages that it owes.

use serde::{Deserialize, Serialize};

use super::{Closure, Lobby, Options, Player, Refusal, Stamp, Status, UnixTime, UserId};
use crate::rules::{Seat, Standing, classic, pass};
use crate::tiles::Tiles;

/// All that a spectator may know. Everything public is made from this, which has no room for a rack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableView {
    pub options: Options,
    /// By seat; in a lobby, the people in the order in which they came.
    pub players: Vec<Player>,
    pub host: Option<UserId>,
    pub stage: StageView,
    pub status: Status,
    pub closure: Option<Closure>,
    pub countdown: Countdown,
    pub stamp: Stamp,
    /// The seats that did not resign by choice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub removed_for_silence: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StageView {
    Lobby(Lobby),
    Classic(Box<classic::PublicView>),
    Pass(pass::PublicView),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Countdown {
    None,
    Until(UnixTime),
    Paused { seconds_left: u64 },
}

impl TableView {
    pub fn player(&self, seat: Seat) -> &Player {
        self.players.get(seat.index()).unwrap_or(&Player::Forgotten)
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len())
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).user() == Some(user))
    }

    /// The seat that someone has typed: by its [label](Self::seat_label), its number (`#2`, with anything after it),
    /// a mention, or how its name alone begins.
    pub fn seat_called(&self, typed: &str) -> Result<Seat, Refusal> {
        let typed = typed.trim();
        let number =
            typed.strip_prefix('#').map_or(typed, |rest| rest.split(' ').next().unwrap_or_default()).parse::<u8>().ok();
        let user: Option<UserId> = typed.trim_matches(['<', '@', '!', '>']).parse().ok();
        let name = typed.trim_start_matches('@').to_lowercase();
        let is_named = |seat: &Seat| !name.is_empty() && self.player(*seat).name().to_lowercase().starts_with(&name);
        let by_name =
            || Some(self.seats().filter(is_named).collect::<Vec<_>>()).filter(|named| named.len() == 1)?.pop();
        let by_number = self.seats().find(|seat| Some(seat.0 + 1) == number);
        let by_label = self.seats().find(|&seat| self.seat_label(seat).to_lowercase() == typed.to_lowercase());
        by_label.or(by_number).or_else(|| self.seat_of(user?)).or_else(by_name).ok_or(Refusal::NoSuchSeat)
    }

    pub fn users(&self) -> impl Iterator<Item = UserId> {
        self.players.iter().filter_map(Player::user)
    }

    pub fn standings(&self) -> &[Standing] {
        match &self.stage {
            StageView::Lobby(_) => &[],
            StageView::Classic(game) => &game.standings,
            StageView::Pass(game) => &game.standings,
        }
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.status == Status::Running && self.standings().get(seat.index()).is_some_and(Standing::is_playing)
    }

    /// Whether the person sits in the lobby, or plays and has not resigned.
    pub fn is_in(&self, user: UserId) -> bool {
        self.seat_of(user).is_some_and(|seat| self.status == Status::Lobby || self.is_playing(seat))
    }

    /// Whether a turn that is recorded as a resignation was the seat's removal for silence.
    pub fn is_removal(&self, turn: &classic::PublicTurn) -> bool {
        turn.deed == classic::Deed::Resigned && self.removed_for_silence.contains(&turn.seat)
    }

    /// The people for whom the lobby of a rematch is holding all of its free seats.
    pub fn seats_held_for(&self) -> Vec<UserId> {
        match &self.stage {
            StageView::Lobby(lobby) => lobby.seats_held_for(&self.players, &self.options),
            _ => Vec::new(),
        }
    }

    /// Whether a round of Pass is taking words.
    pub fn is_in_open_round(&self) -> bool {
        matches!(&self.stage, StageView::Pass(game) if game.phase == pass::Phase::Placing)
    }

    pub fn waits_for_user(&self, user: UserId) -> bool {
        self.seat_of(user).is_some_and(|seat| self.waits_for(seat))
    }

    /// Whether the game cannot go on until this seat does something.
    pub fn waits_for(&self, seat: Seat) -> bool {
        self.is_playing(seat)
            && match &self.stage {
                StageView::Lobby(_) => false,
                StageView::Classic(game) => game.to_move == Some(seat),
                StageView::Pass(game) => game.progress.get(seat.index()) == Some(&pass::Progress::Thinking),
            }
    }
}

/// A message that is owed. Only `Rack` holds anything secret, and it names its one reader.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// For the game's channel, with the table as it stood then.
    Public {
        news: News,
        table: Box<TableView>,
    },
    Rack {
        to: UserId,
        rack: Tiles,
        occasion: RackOccasion,
    },
    /// The game's channel takes no messages.
    Unreachable {
        to: UserId,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    LobbyOpened,
    /// Also when it has started or closed.
    LobbyChanged,
    LobbyFull,
    Invited(UserId),
    Dealt,
    /// A classic turn, with its main word's definition if the dictionary has one.
    Moved {
        definition: Option<String>,
    },
    Pass(Vec<pass::Event>),
    Reminder(Reminder),
    /// For 24 hours at most.
    Paused,
    /// For so long at most, which is what the players have left of their 24 hours.
    PausedFor {
        seconds: u64,
    },
    Resumed,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reminder {
    TimeIsShort,
    StillYourTurn,
    ResignedAt(UnixTime),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RackOccasion {
    Dealt,
    AfterOwnMove,
    /// In Pass, the tiles that will go to the left.
    DrawnToPass {
        first: bool,
    },
    Received {
        round: u8,
    },
}

impl RackOccasion {
    pub fn starts_game(self) -> bool {
        matches!(self, Self::Dealt | Self::DrawnToPass { first: true })
    }
}

impl Notice {
    /// Whose DM it goes to; nobody's, if it is for the channel.
    pub fn reader(&self) -> Option<UserId> {
        match self {
            Self::Public { .. } => None,
            Self::Rack { to, .. } | Self::Unreachable { to } => Some(*to),
        }
    }

    /// Whether a newer notice of its kind makes it needless.
    pub fn is_replaceable(&self) -> bool {
        matches!(self, Self::Rack { .. } | Self::Public { news: News::LobbyChanged, .. })
    }

    /// The notice with no trace of a person, unless it was only about them.
    pub fn without(mut self, user: UserId) -> Option<Self> {
        match &mut self {
            Self::Public { news: News::Invited(invited), .. } if *invited == user => return None,
            Self::Public { table, .. } => {
                let lobby = if let StageView::Lobby(lobby) = &mut table.stage { Some(lobby) } else { None };
                erase(user, &mut table.players, &mut table.host, lobby);
            }
            Self::Rack { .. } | Self::Unreachable { .. } => {}
        }
        (self.reader() != Some(user)).then_some(self)
    }
}

/// Takes a person out of each part of a table, or of its view, that can name one.
pub(super) fn erase(user: UserId, players: &mut [Player], host: &mut Option<UserId>, lobby: Option<&mut Lobby>) {
    players.iter_mut().filter(|player| player.user() == Some(user)).for_each(|player| *player = Player::Forgotten);
    host.take_if(|host| *host == user);
    if let Some(lobby) = lobby {
        lobby.invited.retain(|&invited| invited != user);
    }
}
