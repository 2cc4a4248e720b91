//! The public view of a table.

use serde::{Deserialize, Serialize};

use super::{CloseReason, GameOptions, Lobby, Player, Status, TurnToken, UnixTime, UserId};
use crate::rules::{Seat, Standing, classic, pass};

/// All that a spectator may know. Every public message and picture is made from this. It holds no rack until the game
/// is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableView {
    #[serde(rename = "options")]
    pub options: GameOptions,
    /// In seat order. In a lobby there are only people, in the order in which they joined.
    #[serde(rename = "players")]
    pub players: Vec<Player>,
    #[serde(rename = "host")]
    pub host: Option<UserId>,
    #[serde(rename = "stage")]
    pub stage: StageView,
    #[serde(rename = "status")]
    pub status: Status,
    #[serde(rename = "closure")]
    pub close_reason: Option<CloseReason>,
    #[serde(rename = "countdown")]
    pub countdown: Countdown,
    #[serde(rename = "stamp")]
    pub turn_token: TurnToken,
    /// The seats that were resigned automatically, after seven days without a move.
    #[serde(rename = "removed_for_silence", default, skip_serializing_if = "Vec::is_empty")]
    pub auto_resigned: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StageView {
    #[serde(rename = "lobby")]
    Lobby(Lobby),
    #[serde(rename = "classic")]
    Classic(Box<classic::PublicView>),
    #[serde(rename = "pass")]
    Pass(pass::PublicView),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Countdown {
    #[serde(rename = "none")]
    None,
    #[serde(rename = "until")]
    Until(UnixTime),
    #[serde(rename = "paused")]
    Paused {
        #[serde(rename = "seconds_left")]
        seconds_left: u64,
    },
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

    /// Whether a turn that is recorded as a resignation was the automatic one, after seven days without a move.
    pub fn is_removal(&self, turn: &classic::PublicTurn) -> bool {
        turn.recorded_move == classic::RecordedMove::Resigned && self.auto_resigned.contains(&turn.seat)
    }

    /// The people for whom the lobby of a rematch is holding all of its free seats.
    pub fn seats_held_for(&self) -> Vec<UserId> {
        match &self.stage {
            StageView::Lobby(lobby) => lobby.seats_held_for(&self.players, &self.options),
            _ => Vec::new(),
        }
    }

    /// Whether this is a game of Pass in which words can be placed now.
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
