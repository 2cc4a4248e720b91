//! The computer player: move generation, leave values, simulation, endgame search and game reviews. It does not depend
//! on storage or chat.
//!
//! A move's *leave* is the tiles that stay on the rack, and its *equity* is its score plus the value of its leave.
//! *Spread* is a seat's score minus that of its best opponent. The *unseen* tiles are those that are neither on the
//! board nor on the seat's own rack.
//!
//! Finding moves:
//! - `code` and `rack` hold tiles and racks in the compact forms that the searches use.
//! - `index` arranges a dictionary for anagram look-ups, and `generator` uses it to find moves.
//!
//! Valuing moves:
//! - `leaves` holds the leave values, `training` learns them, `draws` adjusts them to the unseen tiles, and `equity`
//!   applies them to a move.
//! - `game_state` is what the seat to move knows about the scores and the tiles.
//! - `simulation` compares moves by Monte Carlo simulation. `sampler` guesses where the unseen tiles are, `rollout`
//!   tracks one imagined game, and `objective` values its result with the table in `win_chance`.
//! - `endgame` searches two-player positions with an empty bag, and `pre_endgame` those with a tile or two in it.
//! - `lookahead` picks the search for a position. `budget` limits its work and time, and `parallel` shares it out.
//!
//! Using the results:
//! - `bot` chooses a move. `level` names the difficulty levels, and `config` says how each one plays.
//! - `analysis` lists a position's best moves, `hint` chooses one to suggest, and `review` compares a player's moves with the best ones.
//! - `puzzle` finds positions that are worth solving.
//! - `selfplay` runs matches between levels.
//! - `pass` is a separate, much simpler computer player for the Pass game.

mod analysis;
mod bot;
mod budget;
mod code;
mod config;
mod draws;
mod endgame;
mod equity;
mod game_state;
mod generator;
mod hint;
mod index;
mod leaves;
mod level;
mod lookahead;
mod objective;
mod parallel;
pub mod pass;
mod pre_endgame;
mod puzzle;
mod rack;
mod review;
mod rollout;
mod sampler;
mod selfplay;
mod simulation;
#[cfg(test)]
mod tests;
mod training;
mod win_chance;

use std::path::Path;

pub use analysis::AnalysedMove;
use bot::Bot;
pub use budget::Effort;
use config::BotConfig;
pub use endgame::Solution;
use generator::{Generator, Grid, ScoreOnly};
use index::{Vocabulary, WordIndex};
use leaves::LeaveValues;
pub use level::Level;
pub use rack::BadRack;
use rack::Rack;
pub use review::{Chances, GameReview, MOST_TURNS, Reason, Replay, TurnReview, Unreviewable};
pub use selfplay::{Contestant, Estimate, Match, Performance, WithoutLuck};

use crate::lexicon::{Lexicon, WordFilter};
use crate::rules::classic::{Action, SeatView};
use crate::rules::{Board, Play};
use crate::tiles::{TileSet, Tiles};

/// The word index and leave values that computer seats need for one dictionary. It is immutable, so any number of
/// threads can share it.
pub struct Engine {
    index: WordIndex,
    leaves: LeaveValues,
}

impl Engine {
    /// Builds the word index without reading or writing the cache.
    pub fn build(words: &Lexicon) -> Self {
        Self { index: WordIndex::build(words), leaves: LeaveValues::shipped(words.tile_set()) }
    }

    /// Reads the word index from `cache_dir`, or builds it and saves it there. If the cache cannot be read or written,
    /// loading is slower but still succeeds.
    pub fn load(words: &Lexicon, cache_dir: &Path) -> Self {
        Self { index: WordIndex::cached(words, cache_dir), leaves: LeaveValues::shipped(words.tile_set()) }
    }

    /// Builds and saves the word index unless `cache_dir` has it, so that [`Engine::load`] will be quick.
    pub fn prepare(words: &Lexicon, cache_dir: &Path) {
        WordIndex::cached(words, cache_dir);
    }

    /// The tiles of its dictionary. Every position that it is given must have them.
    pub fn tile_set(&self) -> TileSet {
        self.index.alphabet.tile_set
    }

    /// Chooses a play, a swap or a pass for the seat, blocking the calling thread. The same seed gives the same action,
    /// unless the search reaches the time limit in `effort`.
    pub fn choose(&self, view: &SeatView, level: Level, effort: Effort, seed: u64, filter: &WordFilter) -> Action {
        Bot::new(self, BotConfig::for_level(level), &view.public.board).choose(view, effort, seed, filter)
    }

    /// Returns every legal play, highest score first. It uses the whole dictionary, including impolite words.
    pub fn plays(&self, board: &Board, rack: &Tiles) -> Result<Vec<Play>, BadRack> {
        let grid = Grid::new(&self.index, Vocabulary::Whole, board);
        let mut moves = Vec::new();
        Generator::default().all(&grid, Rack::checked(rack, self.tile_set())?, &ScoreOnly, &mut moves);
        moves.sort_by_key(|found| -found.score);
        Ok(moves.iter().filter_map(|found| found.placement()?.to_play(board, self.index.alphabet)).collect())
    }
}
