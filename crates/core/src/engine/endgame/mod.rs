//! The endgame solver. With two players and an empty bag, both racks are known, so a search can find the best play.
//!
//! - `node` is a position in the search, and says where a move leads.
//! - `solver` is the alpha-beta search.
//! - `transposition_table` stores the results for positions that have been searched.

mod node;
mod solver;
mod transposition_table;

use std::time::Duration;

pub(super) use node::{Node, Successor};
pub(super) use solver::Solver;

use super::budget::Budget;
use super::generator::{Generator, Grid};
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
    ) -> Result<Solution, BadRack> {
        let mut node = Node::new(Rack::checked(rack)?, Rack::checked(opponent_rack)?, 0);
        let mut generator = Generator::default();
        let budget = Budget::new(&generator, u64::MAX, time);
        let mut solver = Solver::new(&mut generator, budget);
        let (mut board, mut grid) = (board.clone(), Grid::new(&self.index, Vocabulary::Whole, board));

        let mut result = solver.solve(&grid, &node);
        let mut solution =
            Solution { spread: result.evaluation.value, exact: result.evaluation.is_proven, line: Vec::new() };
        loop {
            let recorded_move = result.best.to_recorded(&board);
            if let Some(play) = recorded_move.play() {
                board.place(play);
                grid.place(&play.into());
            }
            solution.line.push(recorded_move);
            let Successor::Node(next) = node.after(&result.best) else { return Ok(solution) };
            node = next;
            result = solver.solve(&grid, &node);
        }
    }
}
