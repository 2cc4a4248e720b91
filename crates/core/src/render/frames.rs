//! The positions that a game went through, each with its scores, for an animation or a final picture.

use std::iter::once;

use super::names::Names;
use super::scoreboard::Scoreboard;
use crate::rules::classic::{Game, RecordedMove};
use crate::rules::gcg::{EventKind, Record};
use crate::rules::{Board, Play, Standing};

/// The board and the scores at one moment of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub board: Board,
    /// The play to highlight. Its tiles are already on the board.
    pub last: Option<Play>,
    pub scores: Scoreboard,
}

impl Frame {
    fn opening(names: Names, seats: usize) -> Self {
        let scores = Scoreboard::running(names, vec![Standing::default(); seats]);
        Self { board: Board::default(), last: None, scores }
    }

    /// Returns a frame for the empty board, one after each play and each withdrawal, and a last one with the final
    /// scores.
    pub fn of_game(game: &Game, names: Names) -> Vec<Self> {
        let mut frame = Self::opening(names, game.seats());
        let mut frames = vec![frame.clone()];
        for turn in game.history() {
            let standing = &mut frame.scores.standings[turn.seat.index()];
            standing.score = turn.total;
            if turn.recorded_move == RecordedMove::Resigned {
                standing.resigned = game.standings()[turn.seat.index()].resigned;
            }
            match &turn.recorded_move {
                RecordedMove::Played(play) => frame.board.place(play),
                RecordedMove::Withdrawn(play) => frame.board.lift(play),
                _ => continue,
            }
            frame.last = turn.recorded_move.play().cloned();
            frames.push(frame.clone());
        }
        frame.scores.standings = game.standings().to_vec();
        frame.scores.is_final = game.outcome().is_some();
        frames.push(frame);
        frames
    }

    /// Returns a frame for the empty board, one after each play and each withdrawal, and then [`Frame::end_of_record`].
    pub fn of_record(record: &Record) -> impl Iterator<Item = Self> {
        let end = Self::end_of_record(record);
        let opening = Self::opening(end.scores.names.clone(), record.players.len());
        let (mut scores, final_standings) = (opening.scores.clone(), end.scores.standings.clone());
        let scores_of_boards = record.events.iter().filter_map(move |event| {
            let standing = &mut scores.standings[event.seat.index()];
            standing.score = standing.score.saturating_add(event.score());
            if event.kind == EventKind::Resigned {
                standing.resigned = final_standings[event.seat.index()].resigned;
            }
            matches!(event.kind, EventKind::Played(_) | EventKind::Withdrawn(_)).then(|| scores.clone())
        });
        let turns = record.boards().zip(scores_of_boards).map(|((board, last), scores)| Self { board, last, scores });
        once(opening).chain(turns).chain(once(end))
    }

    /// Returns the board and the scores at the end of the record.
    pub fn end_of_record(record: &Record) -> Self {
        let (board, last) = record.boards().last().unwrap_or_default();
        let names = Names::new(record.players.iter().map(|player| &player.name));
        let scores = Scoreboard { is_final: record.is_finished(), ..Scoreboard::running(names, record.standings()) };
        Self { board, last, scores }
    }
}
