//! A puzzle: a position in which to find the highest-scoring play, in three tries.

use serde::{Deserialize, Serialize};

use super::{Board, Play, Position, Ruleset};
use crate::lexicon::{Lexicon, WordFilter};
use crate::tiles::{TileSet, TileText, Tiles};

pub const PUZZLE_TRIES: usize = 3;

/// It holds the answer, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    #[serde(rename = "board")]
    pub board: Board,
    #[serde(rename = "rack")]
    pub rack: Tiles,
    /// No play scores more.
    #[serde(rename = "best")]
    pub best: Play,
}

/// One person's legal plays at a puzzle, in the order in which they made them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tries(pub Vec<Play>);

impl Puzzle {
    pub fn tile_set(&self) -> TileSet {
        self.best.main().spelling.tile_set()
    }

    pub fn position<'a>(&'a self, words: &'a Lexicon) -> Position<'a> {
        Position { board: &self.board, rack: &self.rack, words, rules: Ruleset::Standard }
    }

    /// A score as a share of the top score. It is rounded down, so only the top score is 100.
    pub fn percent(&self, score: i32) -> i32 {
        100 * score / self.best.score().max(1)
    }

    /// Whether neither the board nor the answer has a blocked word.
    pub fn is_allowed(&self, filter: &WordFilter) -> bool {
        self.best.check_allowed(filter).is_ok()
            && !self.board.words().any(|(_, word)| filter.blocks(&word.word(), word.tile_set()))
    }
}

impl Tries {
    pub fn best_score(&self) -> Option<i32> {
        self.0.iter().map(Play::score).max()
    }

    pub fn solves(&self, puzzle: &Puzzle) -> bool {
        self.best_score() >= Some(puzzle.best.score())
    }

    /// There are none left once the puzzle is solved.
    pub fn left(&self, puzzle: &Puzzle) -> usize {
        if self.solves(puzzle) { 0 } else { PUZZLE_TRIES.saturating_sub(self.0.len()) }
    }
}
