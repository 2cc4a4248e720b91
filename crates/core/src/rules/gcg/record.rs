//! A game as parsed from a GCG record.

use crate::rules::classic::SCORELESS_LIMIT;
use crate::rules::{Board, Play, Seat, Standing};
use crate::tiles::{TileSet, Tiles};

/// A player in a record. Event lines refer to the player by the nickname.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordPlayer {
    pub nickname: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventKind {
    Played(Play),
    /// The previous play was challenged off the board.
    Withdrawn(Play),
    /// Holds the number of tiles that were swapped.
    Swapped(usize),
    Passed,
    TimedOut,
    Resigned,
    ChallengeBonus,
    TimePenalty,
    /// The player went out, and gains points for these tiles on the other racks.
    RacksGained(Tiles),
    /// The player loses points for these tiles, left on their own rack at the end.
    RackLost(Tiles),
}

impl EventKind {
    pub(super) fn apply_to(&self, board: &mut Board) {
        match self {
            Self::Played(play) => board.place(play),
            Self::Withdrawn(play) => board.lift(play),
            _ => {}
        }
    }
}

/// One move or score adjustment in a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// The event's line number in the file.
    pub line: usize,
    pub seat: Seat,
    /// The player's rack, which the record may give only in part or not at all.
    pub rack: Tiles,
    pub kind: EventKind,
    /// The tiles of a swap, if the record names them.
    pub swapped: Tiles,
    /// The event's score as written in the record.
    pub recorded: i32,
    /// The player's cumulative score as written in the record.
    pub total: i32,
}

impl Event {
    pub fn play(&self) -> Option<&Play> {
        match &self.kind {
            EventKind::Played(play) => Some(play),
            _ => None,
        }
    }

    /// Returns the event's score. Plays and withdrawals are scored from the board. Other scores are taken as recorded,
    /// since tournaments have their own rules for challenges and endings.
    pub fn score(&self) -> i32 {
        match &self.kind {
            EventKind::Played(play) => play.score(),
            EventKind::Withdrawn(play) => -play.score(),
            _ => self.recorded,
        }
    }
}

/// A parsed record. Every play in it is validly placed, but no word has been checked against a dictionary.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub players: Vec<RecordPlayer>,
    pub events: Vec<Event>,
    /// The board after the last event.
    pub board: Board,
    /// Whether a note says that the game was stopped early.
    pub is_stopped: bool,
    pub tile_set: TileSet,
}

impl Record {
    /// Returns the board after each play and each withdrawal, along with the latest play that is still on it.
    pub fn boards(&self) -> impl Iterator<Item = (Board, Option<Play>)> {
        let (mut board, mut plays) = (Board::default(), Vec::new());
        self.events.iter().filter_map(move |event| {
            match &event.kind {
                EventKind::Played(play) => plays.push(play),
                EventKind::Withdrawn(_) => drop(plays.pop()),
                _ => return None,
            }
            event.kind.apply_to(&mut board);
            Some((board.clone(), plays.last().copied().cloned()))
        })
    }

    /// Returns each player's standing, using [`Event::score`] rather than the recorded totals.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = vec![Standing::default(); self.players.len()];
        for event in &self.events {
            let resigned = standings.iter().filter(|standing| !standing.is_playing()).count() as u8;
            let standing = &mut standings[event.seat.index()];
            standing.score = standing.score.saturating_add(event.score());
            if event.kind == EventKind::Resigned {
                standing.resigned.get_or_insert(resigned);
            }
        }
        standings
    }

    /// Whether so many plays score other than is recorded that it was probably played with another language's tiles.
    pub fn may_have_other_tiles(&self) -> bool {
        const MOST_SLIPS: usize = 2;
        self.events.iter().filter(|event| event.play().is_some() && event.score() != event.recorded).count()
            > MOST_SLIPS
    }

    /// Returns whether the record reaches the end of the game.
    pub fn is_finished(&self) -> bool {
        let is_rack_adjustment =
            |event: &Event| matches!(event.kind, EventKind::RacksGained(_) | EventKind::RackLost(_));
        let standings = self.standings();
        let playing = standings.iter().filter(|standing| standing.is_playing()).count();
        let turns = self.events.iter().rev().filter(|event| event.kind != EventKind::Resigned);
        self.is_stopped
            || self.events.iter().any(is_rack_adjustment)
            || playing == 1 && standings.len() > 1
            || turns.take_while(|event| event.score() == 0).count() >= SCORELESS_LIMIT.into()
    }
}
