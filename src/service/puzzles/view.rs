//! A puzzle as one person may see it.

use std::sync::Arc;

use super::Day;
use crate::lexicon::Lexicon;
use crate::rules::{Board, Coordinate, Play, Puzzle, Square, Tries, TypedWord};
use crate::service::{ClubRefusal, LaidPlay, Preview};
use crate::table::{GameId, PuzzleId, Refusal, UnixTime};
use crate::tiles::{PlacedTile, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Daily {
        day: Day,
        ends: UnixTime,
        streak: i32,
    },
    Practice,
    /// A practice puzzle from one of the person's own games.
    MissedBingo(GameId),
}

/// The `puzzle` field is private, so a front end cannot reach a daily puzzle's answer.
pub struct PuzzleView {
    pub id: PuzzleId,
    pub kind: PuzzleKind,
    pub tries: Tries,
    pub(super) puzzle: Puzzle,
    pub(super) words: Arc<Lexicon>,
}

/// A puzzle's best play.
pub struct Answer {
    pub play: Play,
    /// The board with the play on it.
    pub board: Board,
    /// What the play leaves on the rack.
    pub leave: Tiles,
    pub meaning: Option<String>,
}

impl Answer {
    pub(super) fn of(puzzle: &Puzzle, words: &Lexicon) -> Self {
        let mut board = puzzle.board.clone();
        board.place(&puzzle.best);
        let (leave, meaning) =
            (puzzle.rack.without(&puzzle.best.tiles()), words.meaning(&puzzle.best.main().spelling.word()));
        Self { play: puzzle.best.clone(), board, leave, meaning }
    }
}

impl PuzzleView {
    pub fn board(&self) -> &Board {
        &self.puzzle.board
    }

    pub fn rack(&self) -> Tiles {
        self.puzzle.rack
    }

    pub fn is_daily(&self) -> bool {
        matches!(self.kind, PuzzleKind::Daily { .. })
    }

    pub fn tries_left(&self) -> usize {
        self.tries.left(&self.puzzle)
    }

    pub fn is_solved(&self) -> bool {
        self.tries.solves(&self.puzzle)
    }

    /// Each try with its share of the top score.
    pub fn rated_tries(&self) -> impl DoubleEndedIterator<Item = (&Play, i32)> {
        self.tries.0.iter().map(|play| (play, self.puzzle.percent(play.score())))
    }

    /// Only a practice puzzle gives its answer away.
    pub fn answer(&self) -> Result<Answer, ClubRefusal> {
        if self.is_daily() { Err(ClubRefusal::AnswerComesTomorrow) } else { Ok(Answer::of(&self.puzzle, &self.words)) }
    }

    pub fn tile_set(&self) -> crate::tiles::TileSet {
        self.words.tile_set()
    }

    pub fn preview(&self, word: &TypedWord, at: Option<Coordinate>) -> Result<Preview, Refusal> {
        Preview::of(self.puzzle.position(&self.words), word, at)
    }

    pub fn placements(&self, word: &TypedWord) -> Vec<Play> {
        self.puzzle.position(&self.words).placements(word)
    }

    pub fn lay(&self, tiles: &[(Square, PlacedTile)]) -> Result<LaidPlay, Refusal> {
        LaidPlay::of(self.puzzle.position(&self.words), tiles)
    }
}
