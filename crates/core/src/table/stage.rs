//! The stages of a table, and what each of them must be able to report.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::classic_stage::ClassicStage;
use super::pass_stage::PassStage;
use super::roster::Roster;
use super::shared::SharedState;
use super::{GameOptions, GameTime, Lobby, StageView, TurnToken};
use crate::rules::{Seat, Standing};
use crate::tiles::Tiles;

/// A table starts as a lobby and becomes one of the two games. It stays in that stage after the game has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Stage {
    #[serde(rename = "lobby")]
    Lobby(Lobby),
    #[serde(rename = "classic")]
    Classic(Box<ClassicStage>),
    #[serde(rename = "pass")]
    Pass(PassStage),
}

impl Stage {
    pub fn info(&self) -> &dyn StageInfo {
        match self {
            Self::Lobby(lobby) => lobby,
            Self::Classic(classic) => &**classic,
            Self::Pass(pass) => pass,
        }
    }
}

/// The questions that a table asks of whichever stage it is in.
pub(super) trait StageInfo {
    /// The status that the table has unless it was closed.
    fn status(&self) -> Status;

    fn turn_token(&self) -> TurnToken;

    /// One for each seat. It is empty in a lobby.
    fn standings(&self) -> &[Standing];

    fn rack(&self, seat: Seat) -> Tiles;

    /// How long the lobby, or the current turn or phase, may last.
    fn time_limit(&self, options: &GameOptions) -> Option<Duration>;

    /// The next thing that will happen by itself in this stage, and when.
    fn next_timer(&self, shared: &SharedState) -> Option<(GameTime, TimerEvent)>;

    /// The seats that another player may remove, because their turns keep timing out.
    fn absent_seats(&self, _: &Roster) -> Vec<Seat> {
        Vec::new()
    }

    /// Under club rules, the seconds that each seat had left when the turn began.
    fn clocks(&self, _: &GameOptions) -> Vec<i64> {
        Vec::new()
    }

    fn view(&self) -> StageView;
}

/// Something that happens because time has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TimerEvent {
    LobbyExpires,
    PauseEnds,
    /// The time for a tournament's round is up.
    RoundEnds,
    /// A classic turn reaches a reminder, or times out.
    TurnTimer,
    /// A computer in a classic game has waited long enough to make the move that it chose.
    ComputerMoves,
    /// A round of Pass, or the wait between two rounds, times out.
    PhaseEnds,
    /// A computer in a game of Pass places its word.
    ComputerPlaces(Seat),
}

/// Returns the timer that fires first. If two fire at the same time, the first argument wins.
pub(super) fn earlier(
    first: Option<(GameTime, TimerEvent)>,
    second: Option<(GameTime, TimerEvent)>,
) -> Option<(GameTime, TimerEvent)> {
    first.into_iter().chain(second).min_by_key(|&(time, _)| time)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Status {
    #[serde(rename = "lobby")]
    Lobby,
    #[serde(rename = "running")]
    Running,
    /// Ended with a result.
    #[serde(rename = "finished")]
    Finished,
    /// Ended with no result.
    #[serde(rename = "closed")]
    Closed,
}

impl Status {
    /// Whether the table is a lobby or a running game. A channel has at most one live table.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Lobby | Self::Running)
    }
}

/// Why a table closed with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CloseReason {
    /// Someone ended it, or its channel was deleted.
    #[serde(rename = "abandoned")]
    Abandoned,
    /// Nobody started the lobby in time, or neither player moved in a tournament's game.
    #[serde(rename = "expired")]
    Expired,
    /// Everyone left the lobby.
    #[serde(rename = "emptied")]
    Emptied,
    /// A direct challenge was turned down.
    #[serde(rename = "declined")]
    Declined,
}
