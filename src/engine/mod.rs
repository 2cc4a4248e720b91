//! The computer player: move generation, leaves, simulation, endgames and reviews. Knows nothing of storage or chat.
//!
//! From the bottom up: `index` holds the words and `generator` finds moves in it. `leaves` and `equity` value a move
//! as it stands, `simulation` and `endgame` by looking ahead. `player` picks among these by a level's `style`.

mod aim;
mod budget;
mod code;
mod deals;
mod endgame;
mod equity;
mod generator;
mod index;
mod leaves;
mod level;
pub mod pass;
mod player;
mod playout;
mod rack;
mod review;
mod selfplay;
mod simulation;
mod situation;
mod style;
#[cfg(test)]
mod tests;
mod training;

use std::path::Path;

pub use budget::Effort;
pub use endgame::Solution;
use generator::{Generator, Grid, ScoreOnly};
use index::{Vocabulary, WordIndex};
use leaves::Leaves;
pub use level::Level;
use player::Player;
pub use rack::BadRack;
use rack::Rack;
pub use review::TurnReview;
pub use selfplay::{Contestant, Estimate, Match, Performance};
use style::Style;

use crate::lexicon::Lexicon;
use crate::rules::classic::{Action, SeatView};
use crate::rules::{Board, Play};
use crate::tiles::Tiles;

/// All that computer seats need for one dictionary. It never changes, so any number of threads can share it.
pub struct Engine {
    index: WordIndex,
    leaves: Leaves,
}

impl Engine {
    /// Builds the index, asking no cache.
    pub fn build(words: &Lexicon) -> Self {
        Self { index: WordIndex::build(words), leaves: Leaves::shipped() }
    }

    /// Reads the index from `cache_dir`, or builds it and leaves it there. Trouble with the cache costs only time.
    pub fn load(words: &Lexicon, cache_dir: &Path) -> Self {
        Self { index: WordIndex::cached(words, cache_dir), leaves: Leaves::shipped() }
    }

    /// A play, a swap or a pass for the seat, found on this thread. The same seed gives the same action, unless the
    /// effort's cap is reached.
    pub fn choose(&self, view: &SeatView, level: Level, effort: Effort, seed: u64) -> Action {
        Player::new(self, Style::of(level), &view.public.board).choose(view, effort, seed)
    }

    /// Every legal play in the whole dictionary, the best score first.
    pub fn plays(&self, board: &Board, rack: &Tiles) -> Result<Vec<Play>, BadRack> {
        let grid = Grid::new(&self.index, Vocabulary::Whole, board);
        let mut moves = Vec::new();
        Generator::default().all(&grid, Rack::checked(rack)?, &ScoreOnly, &mut moves);
        moves.sort_by_key(|found| -found.score);
        Ok(moves.iter().filter_map(|found| found.placement()?.to_play(board)).collect())
    }
}
