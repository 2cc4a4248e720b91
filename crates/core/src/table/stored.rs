//! The JSON form of a [`Table`], which is flatter than the type.

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::roster::Roster;
use super::shared::SharedState;
use super::stage::Stage;
use super::tournament_game::TournamentGame;
use super::{CloseReason, GameOptions, Player, Removal, Table, UserId};
use crate::rules::Seat;

/// `#[serde(flatten)]` would give the same JSON, but it hides unknown fields, and the store needs to see those to
/// recognise a game that a newer release wrote.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredTable {
    #[serde(rename = "options")]
    options: GameOptions,
    #[serde(rename = "players")]
    players: Vec<Player>,
    #[serde(rename = "host")]
    host: Option<UserId>,
    #[serde(rename = "stage")]
    stage: Stage,
    #[serde(rename = "closure")]
    close_reason: Option<CloseReason>,
    #[serde(rename = "clock")]
    clock: Clock,
    #[serde(rename = "removed_for_silence", default, skip_serializing_if = "Vec::is_empty")]
    auto_resigned: Vec<Seat>,
    #[serde(rename = "removals", default, skip_serializing_if = "Vec::is_empty")]
    removals: Vec<(Seat, Removal)>,
    #[serde(rename = "tournament", default, skip_serializing_if = "Option::is_none")]
    tournament: Option<TournamentGame>,
}

impl From<Table> for StoredTable {
    fn from(Table { shared, stage }: Table) -> Self {
        let SharedState { options, roster, clock, close_reason, tournament } = shared;
        let Roster { players, host, auto_resigned, removals } = roster;
        Self { options, players, host, stage, close_reason, clock, auto_resigned, removals, tournament }
    }
}

impl From<StoredTable> for Table {
    fn from(stored: StoredTable) -> Self {
        let StoredTable { options, players, host, stage, close_reason, clock, auto_resigned, removals, tournament } =
            stored;
        let roster = Roster { players, host, auto_resigned, removals };
        Self { shared: SharedState { options, roster, clock, close_reason, tournament }, stage }
    }
}
