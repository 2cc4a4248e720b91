//! The endgame solver. With two players and an empty bag, both racks are known, so a search can find the best play.
//!
//! - `node` is a position in the search, and says where a move leads.
//! - `root` deepens the search step by step, and `solver` is the alpha-beta search below it.
//! - `outs` finds the plays that end the game, and `ordering` sorts the others.
//! - `transposition_table` stores the results for positions that have been searched.

mod node;
mod ordering;
mod outs;
mod root;
mod solver;
mod transposition_table;

use std::time::Duration;

pub(super) use node::Node;
use node::Successor;
pub(super) use ordering::likeliest_move;
pub(super) use root::EndgameSearch;
pub(super) use solver::Solver;
pub(super) use transposition_table::{Evaluation, TranspositionTable, Window};

use super::budget::Budget;
use super::generator::Grid;
use super::index::Vocabulary;
use super::rack::Rack;
use super::{BadRack, Engine};
use crate::rules::Board;
use crate::rules::classic::RecordedMove;
use crate::tiles::Tiles;

/// The result of searching an endgame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The mover's points minus the opponent's from this position on, including the final rack adjustments.
    pub spread: i32,
    /// Whether `spread` is proven. If not, it is the estimate of a search that ran out of time.
    pub exact: bool,
    /// The principal variation: the best moves found for both sides, to the end of the game.
    pub line: Vec<RecordedMove>,
}

impl Engine {
    /// Solves an endgame using the whole dictionary. If `time` runs out, it returns the best line found so far.
    pub fn solve_endgame(
        &self,
        board: &Board,
        rack: &Tiles,
        opponent_rack: &Tiles,
        time: Duration,
        threads: usize,
    ) -> Result<Solution, BadRack> {
        let (alphabet, checked) = (self.index.alphabet, |rack| Rack::checked(rack, self.tile_set()));
        let mut node = Node::new(alphabet, checked(rack)?, checked(opponent_rack)?, 0);
        let budget = Budget::new(u64::MAX, time);
        let search = EndgameSearch::new(&budget, threads);
        let (mut board, mut grid) = (board.clone(), Grid::new(&self.index, Vocabulary::Whole, board));

        let mut result = search.solve(&grid, &node, &budget);
        let mut solution =
            Solution { spread: result.evaluation.value, exact: result.evaluation.is_proven, line: Vec::new() };
        loop {
            let recorded_move = result.moves[0].to_recorded(&board, alphabet);
            if let Some(play) = recorded_move.play() {
                board.place(play);
                grid.place(&play.into());
            }
            solution.line.push(recorded_move);
            let Successor::Node(next) = node.after(&result.moves[0]) else { return Ok(solution) };
            node = next;
            result = search.solve(&grid, &node, &budget);
        }
    }
}
