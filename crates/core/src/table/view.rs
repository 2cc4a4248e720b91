//! The public view of a table.

use serde::{Deserialize, Serialize};

use super::{
    Achievement, CloseReason, GameOptions, Lobby, Player, Removal, Status, TournamentLabel, TurnToken, UnixTime, UserId,
};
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
    /// The seats that someone else has resigned.
    #[serde(rename = "removals", default, skip_serializing_if = "Vec::is_empty")]
    pub removals: Vec<(Seat, Removal)>,
    /// The seats that another player may remove, because their last three turns timed out.
    #[serde(rename = "absent", default, skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<Seat>,
    /// Under club rules, the seconds that each seat had left when the turn began. They are negative in overtime. The
    /// countdown is then to the loss of the game, which comes ten minutes after the mover's clock runs out.
    #[serde(rename = "clocks", default, skip_serializing_if = "Vec::is_empty")]
    pub clocks: Vec<i64>,
    #[serde(rename = "tournament", default, skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentLabel>,
    /// The service adds these to the game's last message.
    #[serde(rename = "achievements", default, skip_serializing_if = "Vec::is_empty")]
    pub achievements: Vec<Achievement>,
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

    /// Why the seat was removed, if it did not resign by its own choice.
    pub fn removal(&self, seat: Seat) -> Option<Removal> {
        let by_someone = self.removals.iter().find(|&&(removed, _)| removed == seat).map(|&(_, why)| why);
        by_someone.or(self.auto_resigned.contains(&seat).then_some(Removal::Silence))
    }

    /// The same for a turn of the history, where a removal is recorded as a resignation.
    pub fn removal_by(&self, turn: &classic::PublicTurn) -> Option<Removal> {
        self.removal(turn.seat).filter(|_| turn.recorded_move == classic::RecordedMove::Resigned)
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        if let StageView::Lobby(lobby) = &self.stage { Some(lobby) } else { None }
    }

    /// The people for whom the lobby of a rematch or a direct challenge is holding all of its free seats.
    pub fn seats_held_for(&self) -> Vec<UserId> {
        self.lobby().map(|lobby| lobby.seats_held_for(&self.players, &self.options)).unwrap_or_default()
    }

    /// Whether the seat to move in a classic game has not had a turn yet.
    pub fn is_first_turn(&self) -> bool {
        matches!(self.stage, StageView::Classic(_)) && self.turn_token.0 as usize <= self.players.len()
    }

    /// Whether the people in a classic game may have hints. With one person playing, the others are computers.
    pub fn allows_hints(&self) -> bool {
        let people = self.seats().filter(|&seat| self.is_playing(seat) && !self.player(seat).is_computer());
        let is_standard_classic = matches!(&self.stage, StageView::Classic(game) if game.rules.is_standard());
        is_standard_classic && (self.options.hints || people.count() == 1)
    }

    /// Whether a computer is to move in a classic game, and its message will tell of the move before too.
    pub fn awaits_quick_computer(&self) -> bool {
        let is_its_turn = self.seats().any(|seat| self.waits_for(seat) && self.player(seat).is_computer());
        matches!(self.stage, StageView::Classic(_)) && is_its_turn && self.options.shares_messages()
    }

    /// Whether a player has gone out under club rules, and that play has yet to be accepted or challenged.
    pub fn awaits_acceptance(&self) -> bool {
        self.status == Status::Running && matches!(&self.stage, StageView::Classic(game) if game.awaits_acceptance())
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
