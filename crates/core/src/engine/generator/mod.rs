//! The move generator. It finds plays by anagram look-ups, and does not walk a DAWG or GADDAG.
//!
//! A *line* is a row or a column, and a *span* is a stretch of a line that the main word of a play could occupy. A
//! *subrack* is a selection of tiles from the rack. For each span, and each subrack with one tile for each of the
//! span's empty squares, the word index returns the words that those tiles spell with the letters already in the span.
//! An upper bound on equity is computed first for each span and subrack, so a search for the best moves skips nearly
//! all the look-ups.
//!
//! - `line` holds the tiles, anchors and cross-checks of one line, and `span` lists its spans.
//! - `grid` holds all the lines and spans of a board, and updates them after a play.
//! - `subracks` lists the subracks of a rack, with their leave values.
//! - `search` fits subracks into spans, and `queue` orders the spans by their upper bounds.
//! - `moves` has the types of the moves that are found, and `zone` says whether one play spoils another.

mod grid;
mod line;
mod moves;
mod queue;
mod search;
mod span;
mod subracks;
mod zone;

pub use grid::Grid;
pub use moves::{Move, MoveKind, Placement};
use queue::SpanQueue;
use search::Search;
use subracks::Subracks;
pub use zone::Zone;

use super::rack::Rack;

/// Tells the generator how to value leaves, and how many tiles may be swapped.
pub trait Valuation {
    /// Returns the value of keeping these tiles, in points.
    fn leave_value(&self, leave: Rack) -> f32;

    /// Returns the maximum number of tiles that may be swapped.
    fn max_swap_size(&self) -> usize;

    /// Returns whether to look for the plays that fill these squares of a line, whose equity is at most `bound`.
    fn wants_span(&self, _line: usize, _squares: u16, _bound: f32) -> bool {
        true
    }
}

/// A valuation that ignores the leave and allows no swaps, so that equity equals score.
pub struct ScoreOnly;

impl Valuation for ScoreOnly {
    fn leave_value(&self, _: Rack) -> f32 {
        0.0
    }

    fn max_swap_size(&self) -> usize {
        0
    }
}

/// Searches for moves, reusing its buffers from one search to the next. A rack may have at most three blanks.
#[derive(Default)]
pub struct Generator {
    subracks: Subracks,
    queue: SpanQueue,
}

impl Generator {
    /// Calls `accept` with each play or swap whose equity is above `threshold`. The value that `accept` returns becomes
    /// the new threshold, so raising it prunes the rest of the search.
    pub fn search(
        &mut self,
        grid: &Grid,
        rack: Rack,
        valuation: &impl Valuation,
        threshold: f32,
        accept: impl FnMut(Move) -> f32,
    ) {
        self.subracks.prepare(grid.index, rack, |leave| valuation.leave_value(leave));
        let mut search = Search { grid, subracks: &self.subracks, threshold, accept };
        search.swaps(valuation.max_swap_size());
        search.plays(&mut self.queue, valuation);
    }

    /// Appends every play and swap to `moves`, unsorted.
    pub fn all(&mut self, grid: &Grid, rack: Rack, valuation: &impl Valuation, moves: &mut Vec<Move>) {
        self.search(grid, rack, valuation, f32::NEG_INFINITY, |found| {
            moves.push(found);
            f32::NEG_INFINITY
        });
    }

    /// Returns the play or swap with the highest equity, or a pass if there is none.
    pub fn best(&mut self, grid: &Grid, rack: Rack, valuation: &impl Valuation) -> Move {
        self.best_where(grid, rack, valuation, |_| true)
    }

    /// Returns the play or swap with the highest equity among those that `wanted` accepts, or a pass if there is none.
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

    /// Returns the best `count` plays and swaps, or all if there are fewer, with the highest equity first. On an
    /// empty board it leaves out the plays down, each of which mirrors a play across.
    pub fn top(&mut self, grid: &Grid, rack: Rack, valuation: &impl Valuation, count: usize) -> Vec<Move> {
        let mut top: Vec<Move> = Vec::with_capacity(count + 1);
        let is_empty = grid.lines.iter().all(|line| line.occupied == 0);
        self.search(grid, rack, valuation, f32::NEG_INFINITY, |found| {
            if !(is_empty && found.placement().is_some_and(|placement| grid.lines[placement.line()].is_column())) {
                top.insert(top.partition_point(|better| better.equity >= found.equity), found);
                top.truncate(count);
            }
            top.get(count - 1).map_or(f32::NEG_INFINITY, |last| last.equity)
        });
        top
    }
}
