//! Finds moves.
//!
//! A [`Grid`] knows every span: a stretch of squares that some play could fill. For each span and each choice of as
//! many tiles from the rack, the index gives the words that those tiles spell with the letters already there. The
//! most that a span or a choice could be worth is known first, so a search for the best moves skips nearly all.

mod grid;
mod line;
mod moves;
mod queue;
mod search;
mod span;
mod subracks;

pub use grid::Grid;
pub use moves::{Kind, Move, Placement};
use queue::SpanQueue;
use search::Search;
use subracks::Subracks;

use super::rack::Rack;

/// What a search needs to know beyond the board and the rack.
pub trait Valuation {
    /// What keeping these tiles is worth, in points.
    fn worth(&self, leave: Rack) -> f32;

    /// How many tiles may be swapped.
    fn swappable(&self) -> usize;
}

/// Counts the score and nothing else, and never swaps.
pub struct ScoreOnly;

impl Valuation for ScoreOnly {
    fn worth(&self, _: Rack) -> f32 {
        0.0
    }

    fn swappable(&self) -> usize {
        0
    }
}

/// Holds the memory that searches reuse. A rack has at most two blanks.
#[derive(Default)]
pub struct Generator {
    subracks: Subracks,
    queue: SpanQueue,
    searches: u64,
}

impl Generator {
    /// How many searches have been made: the unit of work in which thinking is budgeted.
    pub fn searches(&self) -> u64 {
        self.searches
    }

    /// Hands `accept` the plays and swaps whose equity is above `bar`. It answers each with the new bar.
    pub fn search(
        &mut self,
        grid: &Grid,
        rack: Rack,
        valuation: &impl Valuation,
        bar: f32,
        accept: impl FnMut(Move) -> f32,
    ) {
        self.searches += 1;
        self.subracks.prepare(grid.index, rack, |leave| valuation.worth(leave));
        let mut search = Search { grid, subracks: &self.subracks, bar, accept };
        search.swaps(valuation.swappable());
        search.plays(&mut self.queue);
    }

    /// Adds every play and swap to `moves`, in no order.
    pub fn all(&mut self, grid: &Grid, rack: Rack, valuation: &impl Valuation, moves: &mut Vec<Move>) {
        self.search(grid, rack, valuation, f32::NEG_INFINITY, |found| {
            moves.push(found);
            f32::NEG_INFINITY
        });
    }

    /// The play or swap with the most equity, or else a pass.
    pub fn best(&mut self, grid: &Grid, rack: Rack, valuation: &impl Valuation) -> Move {
        self.best_where(grid, rack, valuation, |_| true)
    }

    /// As [`Generator::best`], among the moves that are `wanted`.
    pub fn best_where(
        &mut self,
        grid: &Grid,
        rack: Rack,
        valuation: &impl Valuation,
        wanted: impl Fn(&Move) -> bool,
    ) -> Move {
        let mut best = Move::pass(rack);
        self.search(grid, rack, valuation, best.equity, |found| {
            if wanted(&found) {
                best = found;
            }
            best.equity
        });
        best
    }

    /// Up to `count` plays and swaps, the most equity first.
    pub fn top(&mut self, grid: &Grid, rack: Rack, valuation: &impl Valuation, count: usize) -> Vec<Move> {
        let mut top: Vec<Move> = Vec::with_capacity(count + 1);
        self.search(grid, rack, valuation, f32::NEG_INFINITY, |found| {
            top.insert(top.partition_point(|better| better.equity >= found.equity), found);
            top.truncate(count);
            top.get(count - 1).map_or(f32::NEG_INFINITY, |last| last.equity)
        });
        top
    }
}
