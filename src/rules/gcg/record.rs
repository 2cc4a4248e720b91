//! A game as a record tells it.

use crate::rules::classic::SCORELESS_LIMIT;
use crate::rules::{Board, Play, Seat, Standing};
use crate::tiles::Tiles;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub nickname: String,
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventKind {
    Played(Play),
    /// The play before was challenged off the board.
    Withdrawn(Play),
    /// So many tiles.
    Swapped(usize),
    Passed,
    TimedOut,
    Resigned,
    ChallengeBonus,
    TimePenalty,
    /// The others' tiles, to the one who went out.
    RacksGained(Tiles),
    /// The player's own tiles at the end.
    RackLost(Tiles),
}

impl EventKind {
    pub(super) fn change(&self, board: &mut Board) {
        match self {
            Self::Played(play) => board.place(play),
            Self::Withdrawn(play) => play.placed().for_each(|(square, _)| board.set(square, None)),
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub line: usize,
    pub seat: Seat,
    /// As much of it as was recorded.
    pub rack: Tiles,
    pub kind: EventKind,
    /// The points that the record gives.
    pub recorded: i32,
    /// The player's score that the record gives.
    pub total: i32,
}

impl Event {
    pub fn play(&self) -> Option<&Play> {
        match &self.kind {
            EventKind::Played(play) => Some(play),
            _ => None,
        }
    }

    /// A placement's points come from the board. The rest are taken as recorded, since tournaments have
    /// their own rules for challenges and endings.
    pub fn score(&self) -> i32 {
        match &self.kind {
            EventKind::Played(play) => play.score(),
            EventKind::Withdrawn(play) => -play.score(),
            _ => self.recorded,
        }
    }
}

/// Every placement in it lies properly on the board. No dictionary has been asked.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub players: Vec<Player>,
    pub events: Vec<Event>,
    /// As the last event left it.
    pub board: Board,
    /// Whether it was ended from outside the rules.
    pub is_stopped: bool,
}

impl Record {
    /// The board after each placement and each withdrawal, with the last play that stands on it.
    pub fn boards(&self) -> impl Iterator<Item = (Board, Option<Play>)> {
        let (mut board, mut plays) = (Board::default(), Vec::new());
        self.events.iter().filter_map(move |event| {
            match &event.kind {
                EventKind::Played(play) => plays.push(play),
                EventKind::Withdrawn(_) => drop(plays.pop()),
                _ => return None,
            }
            event.kind.change(&mut board);
            Some((board.clone(), plays.last().copied().cloned()))
        })
    }

    /// With each placement scored from the board.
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

    /// Whether the record goes on to an ending.
    pub fn is_finished(&self) -> bool {
        let is_closing = |event: &Event| matches!(event.kind, EventKind::RacksGained(_) | EventKind::RackLost(_));
        let standings = self.standings();
        let playing = standings.iter().filter(|standing| standing.is_playing()).count();
        let turns = self.events.iter().rev().filter(|event| event.kind != EventKind::Resigned);
        self.is_stopped
            || self.events.iter().any(is_closing)
            || playing == 1 && standings.len() > 1
            || turns.take_while(|event| event.score() == 0).count() >= SCORELESS_LIMIT.into()
    }
}
