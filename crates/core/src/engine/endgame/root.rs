//! Iterative deepening at the root of an endgame search. The threads share out the root's moves, and one transposition
//! table.

use std::sync::Mutex;

use super::node::{Node, Successor};
use super::ordering::{self, Goal};
use super::outs::Threats;
use super::solver::{Parent, Solver, reduce_depth};
use super::transposition_table::{Evaluation, TranspositionTable, Window};
use crate::engine::budget::Budget;
use crate::engine::generator::{Generator, Grid, Move};
use crate::engine::parallel::{self, lock};

pub struct SearchResult {
    /// The best move found, and then the others, roughly from better to worse.
    pub moves: Vec<Move>,
    /// The value of the best move.
    pub evaluation: Evaluation,
}

/// Searches positions that all follow from one board, and keeps what it learns from one to the next.
pub struct EndgameSearch {
    table: TranspositionTable,
    threads: usize,
}

impl EndgameSearch {
    /// The budget only sets the size of the table.
    pub fn new(budget: &Budget, threads: usize) -> Self {
        Self { table: TranspositionTable::for_searches(budget.searches_left()), threads }
    }

    /// Searches one ply deeper at a time, until the value is proven or the budget is spent.
    pub fn solve(&self, grid: &Grid, node: &Node, budget: &Budget) -> SearchResult {
        let mut generator = Generator::default();
        let parent = Parent { grid, node, threats: Threats::find(&mut generator, grid, node) };
        let mut moves = Vec::new();
        generator.all(grid, node.rack, &node.valuation(), &mut moves);
        ordering::sort(&mut moves, node, &parent.threats, Goal::BestMove);
        moves.push(Move::pass(node.rack));
        let stored = self.table.best_move(node.key());
        moves.sort_by_key(|found| Some(found.kind) != stored);
        self.deepen(&parent, moves, budget)
    }

    /// Returns the value of making one move.
    pub fn value_of(&self, grid: &Grid, node: &Node, chosen: Move, budget: &Budget) -> Evaluation {
        let next = match node.after(&chosen) {
            Successor::GameOver(rack_adjustment) => return Evaluation::proven(chosen.score + rack_adjustment),
            Successor::Node(next) => next,
        };
        let mut grid = grid.clone();
        chosen.placement().into_iter().for_each(|placement| grid.place(placement));
        let reply = self.solve(&grid, &next, budget).evaluation;
        Evaluation { value: chosen.score - reply.value, ..reply }
    }

    fn deepen(&self, parent: &Parent, moves: Vec<Move>, budget: &Budget) -> SearchResult {
        let mut solvers = Solver::several(self.threads, &self.table, budget);
        let estimate = Evaluation { value: solvers[0].greedy_rollout(parent.grid, parent.node), is_proven: false };
        let mut best = (moves[0], estimate);
        let mut ranked: Vec<(Move, Option<Evaluation>)> = moves.into_iter().map(|chosen| (chosen, None)).collect();
        for depth in 1..=u8::MAX {
            let Ok(first) = solvers[0].try_move(parent, &ranked[0].0, depth, Window::FULL) else { break };
            ranked[0].1 = Some(first);
            let leader = Mutex::new((ranked[0].0, first));
            parallel::for_each(
                &mut solvers,
                ranked.iter_mut().enumerate().skip(1),
                |solver, (index, (chosen, tried))| {
                    let window = Window { alpha: lock(&leader).1.value, ..Window::FULL };
                    *tried =
                        solver.try_later_move(parent, chosen, depth, reduce_depth(depth, index).max(1), window).ok();
                    let mut leader = lock(&leader);
                    if let Some(better) = tried.filter(|tried| tried.value > leader.1.value) {
                        *leader = (*chosen, better);
                    }
                },
            );
            best = *lock(&leader);
            best.1.is_proven = ranked.iter().all(|(_, tried)| tried.is_some_and(|tried| tried.is_proven));
            if best.1.is_proven || budget.is_spent() {
                break;
            }
            ranked.sort_by_key(|(chosen, tried)| {
                (chosen.kind != best.0.kind, tried.map(|tried| (tried.is_proven, -tried.value)))
            });
        }
        ranked.sort_by_key(|(chosen, _)| (chosen.kind != best.0.kind, (-chosen.equity) as i32));
        SearchResult { moves: ranked.into_iter().map(|(chosen, _)| chosen).collect(), evaluation: best.1 }
    }
}
