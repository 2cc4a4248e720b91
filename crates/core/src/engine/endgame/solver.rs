//! The endgame search: negamax with alpha-beta pruning, null-window searches and iterative deepening.
//!
//! Moves late in the move order are searched to a reduced depth or skipped, and at the depth limit a greedy rollout
//! estimates the value. Each value records whether it depends on such a heuristic, and the deepening stops as soon as
//! the value of the root does not.

use super::node::{Node, Successor};
use super::transposition_table::{Evaluation, TranspositionTable, Window};
use crate::engine::budget::Budget;
use crate::engine::generator::{Generator, Grid, Move, Placement};

/// This many moves at the start of the move order are searched to the full depth. Later moves lose one ply, and one
/// more each time that their index in the order triples.
const FULL_DEPTH_MOVES: usize = 8;

struct OutOfBudget;

/// The best move found at the root, and its value.
pub struct SearchResult {
    pub best: Move,
    pub evaluation: Evaluation,
}

pub struct Solver<'a, 'g> {
    generator: &'g mut Generator,
    budget: Budget,
    table: TranspositionTable,
    /// Grids that are no longer in use, kept so that their allocations can be reused.
    spare_grids: Vec<Grid<'a>>,
}

impl<'a, 'g> Solver<'a, 'g> {
    pub fn new(generator: &'g mut Generator, budget: Budget) -> Self {
        let table = TranspositionTable::for_searches(budget.searches_left(generator));
        Self { generator, budget, table, spare_grids: Vec::new() }
    }

    /// Searches one ply deeper at a time, until the value is proven or the budget is spent.
    pub fn solve(&mut self, grid: &Grid<'a>, node: &Node) -> SearchResult {
        let mut moves = self.moves(grid, node);
        let table_move = self.table.best_move(node.key()).min(moves.len() - 1);
        moves[..=table_move].rotate_right(1);
        let estimate = Evaluation { value: self.greedy_rollout(grid, node).value, is_proven: false };
        let mut result = SearchResult { best: moves[0], evaluation: estimate };
        let mut ranked: Vec<(Move, i32)> = moves.into_iter().map(|chosen| (chosen, 0)).collect();
        for depth in 1..u8::MAX {
            if self.search_root(grid, node, depth, &mut ranked, &mut result).is_err() || result.evaluation.is_proven {
                break;
            }
            ranked.sort_by_key(|&(chosen, value)| (chosen.kind != result.best.kind, -value));
        }
        result
    }

    /// Searches every root move to `depth`, and stores the values in `ranked` to order the next iteration. It updates
    /// `result` as it goes, in case the budget runs out part-way.
    fn search_root(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        depth: u8,
        ranked: &mut [(Move, i32)],
        result: &mut SearchResult,
    ) -> Result<(), OutOfBudget> {
        let (mut window, mut is_proven) = (Window::FULL, true);
        for (index, (chosen, value)) in ranked.iter_mut().enumerate() {
            let evaluation = match index {
                0 => self.try_move(grid, node, chosen, depth, window),
                _ => self.try_later_move(grid, node, chosen, depth, reduce_depth(depth, index).max(1), window),
            }?;
            *value = evaluation.value;
            is_proven &= evaluation.is_proven;
            if evaluation.value > window.alpha {
                window.alpha = evaluation.value;
                *result = SearchResult { best: *chosen, evaluation: Evaluation { is_proven: false, ..evaluation } };
            }
        }
        result.evaluation.is_proven = is_proven;
        Ok(())
    }

    /// Tests whether a move beats alpha with a cheap null-window search at `reduced_depth`. If it does, and that is not
    /// enough for a cutoff, the move is searched again with the full depth and window.
    fn try_later_move(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        chosen: &Move,
        depth: u8,
        reduced_depth: u8,
        window: Window,
    ) -> Result<Evaluation, OutOfBudget> {
        let evaluation =
            self.try_move(grid, node, chosen, reduced_depth, Window { beta: window.alpha + 1, ..window })?;
        let is_settled = evaluation.value >= window.beta && (evaluation.is_proven || reduced_depth == depth);
        if evaluation.value <= window.alpha || is_settled {
            return Ok(evaluation);
        }
        self.try_move(grid, node, chosen, depth, window)
    }

    /// Returns the value of making a move, taking the reply's value from the transposition table if possible.
    fn try_move(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        chosen: &Move,
        depth: u8,
        window: Window,
    ) -> Result<Evaluation, OutOfBudget> {
        let next = match node.after_skipping_passes(chosen) {
            Successor::GameOver(rack_adjustment) => {
                return Ok(Evaluation { value: chosen.score + rack_adjustment, is_proven: true });
            }
            Successor::Node(next) => next,
        };
        let (depth, window) = (depth - 1, window.for_reply(chosen.score));
        let reply = match self.table.probe(next.key(), depth, window) {
            Some(evaluation) => evaluation,
            None => {
                let after = self.grid_after(grid, chosen.placement(), &next);
                let reply = self.search(&after, &next, depth, window);
                self.spare_grids.push(after);
                reply?
            }
        };
        Ok(Evaluation { value: chosen.score - reply.value, ..reply })
    }

    /// Returns the value of a position searched to `depth` plies, and stores it in the transposition table.
    fn search(&mut self, grid: &Grid<'a>, node: &Node, depth: u8, window: Window) -> Result<Evaluation, OutOfBudget> {
        if self.budget.is_spent(self.generator) {
            return Err(OutOfBudget);
        }
        if depth == 0 {
            let Evaluation { value, is_proven: goes_out } = self.greedy_rollout(grid, node);
            let evaluation = Evaluation { value, is_proven: goes_out && value >= window.beta };
            self.table.store(node.key(), 0, if evaluation.is_proven { window } else { Window::FULL }, evaluation, None);
            return Ok(evaluation);
        }

        let moves = self.moves(grid, node);
        let first = self.table.best_move(node.key()).min(moves.len() - 1);
        let (mut best, mut evaluation) = (first, self.try_move(grid, node, &moves[first], depth, window)?);
        for (index, chosen) in moves.iter().enumerate().filter(|&(index, _)| index != first) {
            if evaluation.value >= window.beta {
                break;
            }
            let reduced_depth = reduce_depth(depth, index);
            if reduced_depth == 0 {
                evaluation.is_proven = false;
                break;
            }
            let narrowed = Window { alpha: window.alpha.max(evaluation.value), ..window };
            let tried = self.try_later_move(grid, node, chosen, depth, reduced_depth, narrowed)?;
            // A beta cutoff is proven if the move that caused it is. Any other value is proven only if all moves are.
            evaluation.is_proven = tried.is_proven && (evaluation.is_proven || tried.value >= window.beta);
            if tried.value > evaluation.value {
                (best, evaluation.value) = (index, tried.value);
            }
        }
        self.table.store(node.key(), depth, window, evaluation, Some(best));
        Ok(evaluation)
    }

    /// Returns the value if both sides always make the move with the highest equity. It is marked as proven only if the
    /// first move ends the game, and even then it is only a lower bound.
    fn greedy_rollout(&mut self, grid: &Grid<'a>, node: &Node) -> Evaluation {
        let chosen = self.generator.best(grid, node.rack, &node.valuation());
        match node.after_skipping_passes(&chosen) {
            Successor::GameOver(rack_adjustment) => {
                Evaluation { value: chosen.score + rack_adjustment, is_proven: true }
            }
            Successor::Node(next) => {
                let after = self.grid_after(grid, chosen.placement(), &next);
                let reply = self.greedy_rollout(&after, &next);
                self.spare_grids.push(after);
                Evaluation { value: chosen.score - reply.value, is_proven: false }
            }
        }
    }

    /// Returns the moves with the highest equity first and the pass last. The order is the same on every visit to a
    /// position, so the transposition table can store a move as an index.
    fn moves(&mut self, grid: &Grid, node: &Node) -> Vec<Move> {
        let mut moves = vec![Move::pass(node.rack)];
        self.generator.all(grid, node.rack, &node.valuation(), &mut moves);
        moves.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        moves
    }

    fn grid_after(&mut self, grid: &Grid<'a>, placement: Option<&Placement>, next: &Node) -> Grid<'a> {
        let mut after = self.spare_grids.pop().unwrap_or_else(|| grid.clone());
        after.clone_from(grid);
        after.limit_tiles(next.rack.len().max(next.opponent_rack.len()));
        if let Some(placement) = placement {
            after.place(placement);
        }
        after
    }
}

/// Returns the search depth for the move at `index` in the move order (late move reduction).
fn reduce_depth(depth: u8, index: usize) -> u8 {
    depth.saturating_sub((index / FULL_DEPTH_MOVES).checked_ilog(3).map_or(0, |steps| steps as u8 + 1))
}
