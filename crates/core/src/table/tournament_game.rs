//! A game that belongs to a tournament: how it opens, how it ends when the round's time is up, and its result.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::classic_stage::ClassicStage;
use super::clock::Clock;
use super::roster::Roster;
use super::shared::SharedState;
use super::stage::Stage;
use super::{
    CloseReason, Context, GameOptions, GameTime, Person, Player, Refusal, Removal, Table, TournamentId, UnixTime,
};
use crate::rules::Seat;
use crate::rules::classic::{Game, RecordedMove};
use crate::tiles::Bag;

/// The spread of a bye and of a forfeit, and the least by which a resignation or a loss on time counts.
pub const FORFEIT_SPREAD: i32 = 50;

/// The round's end is a time on the game's own clock, so an outage puts it off as it does every other deadline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TournamentGame {
    #[serde(rename = "id")]
    pub id: TournamentId,
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "ends")]
    pub round_ends: GameTime,
}

/// What a message says about a game's tournament.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentLabel {
    /// It is an organiser's own text.
    #[serde(rename = "name")]
    pub name: String,
    #[serde(rename = "ends")]
    pub round_ends: UnixTime,
}

/// How a game counts in its tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PairingResult {
    /// The points by which the first seat won. They are negative if it lost, and 0 for a tie.
    #[serde(rename = "spread")]
    Spread(i32),
    /// This seat never moved.
    #[serde(rename = "forfeit")]
    Forfeit(Seat),
    #[serde(rename = "double_forfeit")]
    DoubleForfeit,
    /// The game was abandoned, and counts for neither player.
    #[serde(rename = "abandoned")]
    Abandoned,
}

impl Table {
    /// Deals a tournament's game, in which the first person moves first. It has no host.
    pub fn open_pairing(
        people: [Person; 2],
        options: GameOptions,
        (id, name): (TournamentId, String),
        round_time: Duration,
        context: &mut Context,
    ) -> Self {
        let mut shared = SharedState {
            options: GameOptions { tile_set: context.words.tile_set(), ..options },
            roster: Roster { players: people.map(Player::Person).into(), ..Roster::default() },
            clock: Clock::default(),
            close_reason: None,
            tournament: Some(TournamentGame { id, name, round_ends: context.now.game_time() + round_time }),
        };
        let stage = ClassicStage::deal(&mut shared, Bag::shuffled(context.words.tile_set(), &mut context.rng), context);
        Self { shared, stage: Stage::Classic(Box::new(stage)) }
    }

    /// Returns `None` unless this is a tournament's game, and is over.
    pub fn pairing_result(&self) -> Option<(TournamentId, PairingResult)> {
        let tournament = self.shared.tournament.as_ref().filter(|_| !self.status().is_live())?;
        let game = self.classic().ok()?;
        let result = match (self.shared.close_reason, &no_shows(game)[..], game.standings()) {
            (Some(CloseReason::Expired), ..) | (None, [_, _], _) => PairingResult::DoubleForfeit,
            (None, [absent], _) => PairingResult::Forfeit(*absent),
            (None, _, [first, second]) => PairingResult::Spread(match (first.is_playing(), second.is_playing()) {
                (true, false) => (first.score - second.score).max(FORFEIT_SPREAD),
                (false, true) => (first.score - second.score).min(-FORFEIT_SPREAD),
                _ => first.score - second.score,
            }),
            _ => PairingResult::Abandoned,
        };
        Some((tournament.id, result))
    }

    /// Ends the game because its round's time is up. A player who never moved forfeits. If both have moved, the one
    /// who has used more time loses.
    pub(super) fn end_round(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let (stage, now) = (self.classic_stage()?, context.now.game_time());
        let slower = self.shared.roster.seats().max_by_key(|&seat| stage.time_used(&self.shared, seat, now));
        match (&no_shows(stage.game())[..], slower) {
            ([absent], _) => self.remove(*absent, Removal::NoShow, context),
            ([], Some(slower)) => self.remove(slower, Removal::RoundTime, context),
            _ => {
                self.close(CloseReason::Expired, context);
                Ok(())
            }
        }
    }
}

/// The seats that have had the turn, or have resigned, and have never moved.
fn no_shows(game: &Game) -> Vec<Seat> {
    let has_missed_a_turn = |seat: Seat| {
        let mut own = game.history().iter().filter(|turn| turn.seat == seat);
        own.any(|turn| matches!(turn.recorded_move, RecordedMove::TimedOut | RecordedMove::Resigned))
    };
    let has_had_the_turn = |seat: Seat| game.to_move() == Some(seat) || has_missed_a_turn(seat);
    Seat::all(game.seats()).filter(|&seat| has_had_the_turn(seat) && !game.has_moved(seat)).collect()
}
