//! One game of a tournament, and what a list of them adds up to for one player.

use serde::{Deserialize, Serialize};

use crate::rules::Seat;
use crate::table::{ChannelId, FORFEIT_SPREAD, GameId, PairingResult};

/// An index into the tournament's list of entrants.
pub(super) type EntrantId = usize;

/// Names a pairing for as long as its tournament lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PairingId {
    #[serde(rename = "round")]
    pub(super) round: u32,
    #[serde(rename = "index")]
    pub(super) index: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Pairing {
    #[serde(rename = "round")]
    pub round: u32,
    /// This player moves first.
    #[serde(rename = "first")]
    pub first: EntrantId,
    /// It is `None` for a bye.
    #[serde(rename = "second")]
    pub second: Option<EntrantId>,
    /// The game and its thread, once they are open.
    #[serde(rename = "game")]
    pub game: Option<(GameId, ChannelId)>,
    #[serde(rename = "result")]
    pub result: Option<PairingResult>,
}

/// A player's results. A win is two half wins, and a tie one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Record {
    pub games: u32,
    pub half_wins: u32,
    pub spread: i32,
}

impl Pairing {
    pub fn new(round: u32, (first, second): (EntrantId, Option<EntrantId>)) -> Self {
        let result = second.is_none().then_some(PairingResult::Spread(FORFEIT_SPREAD));
        Self { round, first, second, game: None, result }
    }

    pub fn players(&self) -> impl Iterator<Item = EntrantId> + use<> {
        [self.first].into_iter().chain(self.second)
    }

    pub fn seat_of(&self, player: EntrantId) -> Option<Seat> {
        Seat::all(2).zip(self.players()).find(|&(_, seated)| seated == player).map(|(seat, _)| seat)
    }

    pub fn awaits_game(&self) -> bool {
        self.game.is_none() && self.result.is_none()
    }

    pub fn is_forfeited_by(&self, player: EntrantId) -> bool {
        self.seat_of(player).is_some_and(|seat| {
            [Some(PairingResult::Forfeit(seat)), Some(PairingResult::DoubleForfeit)].contains(&self.result)
        })
    }

    /// The player's spread in this pairing. It is `None` unless they are in it and it has a result that counts.
    fn spread_of(&self, player: EntrantId) -> Option<i32> {
        let seat = self.seat_of(player)?;
        match self.result? {
            PairingResult::Spread(spread) => Some(if seat == Seat(0) { spread } else { -spread }),
            PairingResult::Forfeit(absent) if absent != seat => Some(FORFEIT_SPREAD),
            PairingResult::Forfeit(_) | PairingResult::DoubleForfeit => Some(-FORFEIT_SPREAD),
            PairingResult::Abandoned => None,
        }
    }
}

impl Record {
    pub fn of<'a>(player: EntrantId, pairings: impl IntoIterator<Item = &'a Pairing>) -> Self {
        let spreads = pairings.into_iter().filter_map(|pairing| pairing.spread_of(player));
        spreads.fold(Self::default(), |record, spread| Self {
            games: record.games + 1,
            half_wins: record.half_wins + (spread.signum() + 1).cast_unsigned(),
            spread: record.spread + spread,
        })
    }
}
