//! Two racks and an empty bag: a game with nothing hidden, which can be solved.

mod memory;
mod node;
mod solver;

use std::time::Duration;

pub(super) use node::{Next, Node};
pub(super) use solver::Solver;

use super::budget::Budget;
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use super::rack::Rack;
use super::{BadRack, Engine};
use crate::rules::Board;
use crate::rules::classic::Deed;
use crate::tiles::Tiles;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The mover's points less the other's from here on, closing sums included.
    pub spread: i32,
    /// Whether `spread` is proven, rather than the estimate of a search that ran out of time.
    pub exact: bool,
    /// The best turns found for both sides, to the end of the game.
    pub line: Vec<Deed>,
}

impl Engine {
    /// Solves an endgame with the whole dictionary, or does its best in the time.
    pub fn solve_endgame(
        &self,
        board: &Board,
        rack: &Tiles,
        other_rack: &Tiles,
        time: Duration,
    ) -> Result<Solution, BadRack> {
        let mut node = Node::new(Rack::checked(rack)?, Rack::checked(other_rack)?, 0);
        let mut generator = Generator::default();
        let budget = Budget::new(&generator, u64::MAX, time);
        let mut solver = Solver::new(&mut generator, budget);
        let (mut board, mut grid) = (board.clone(), Grid::new(&self.index, Vocabulary::Whole, board));

        let mut choice = solver.solve(&grid, &node);
        let mut solution = Solution { spread: choice.verdict.value, exact: choice.verdict.is_proven, line: Vec::new() };
        loop {
            let deed = choice.best.to_deed(&board);
            if let Some(play) = deed.play() {
                board.place(play);
                grid.place(&play.into());
            }
            solution.line.push(deed);
            let Next::Node(next) = node.after(&choice.best) else { return Ok(solution) };
            node = next;
            choice = solver.solve(&grid, &node);
        }
    }
}
