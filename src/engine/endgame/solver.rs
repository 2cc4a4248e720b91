//! Negamax with alpha-beta and iterative deepening.
//!
//! Moves that look poor are searched less deeply or not at all, and at the horizon both sides play greedily to the
//! end. Every value carries whether such a guess went into it, so the deepening stops as soon as none did.

use super::memory::{Memory, Verdict, Window};
use super::node::{Next, Node};
use crate::engine::budget::Budget;
use crate::engine::generator::{Generator, Grid, Move, Placement};

/// So many moves get the full depth. Each time that their number is trebled, the depth falls by one.
const FULL_DEPTH_MOVES: usize = 8;

struct OutOfBudget;

pub struct Choice {
    pub best: Move,
    pub verdict: Verdict,
}

pub struct Solver<'a, 'g> {
    generator: &'g mut Generator,
    budget: Budget,
    memory: Memory,
    spare_grids: Vec<Grid<'a>>,
}

impl<'a, 'g> Solver<'a, 'g> {
    pub fn new(generator: &'g mut Generator, budget: Budget) -> Self {
        let memory = Memory::for_searches(budget.searches_left(generator));
        Self { generator, budget, memory, spare_grids: Vec::new() }
    }

    /// Searches ever deeper until the value is proven or the budget is spent.
    pub fn solve(&mut self, grid: &Grid<'a>, node: &Node) -> Choice {
        let mut moves = self.moves(grid, node);
        let remembered = self.memory.best_move(node.key()).min(moves.len() - 1);
        moves[..=remembered].rotate_right(1);
        let guess = Verdict { value: self.play_greedily(grid, node).value, is_proven: false };
        let mut choice = Choice { best: moves[0], verdict: guess };
        let mut ranked: Vec<(Move, i32)> = moves.into_iter().map(|chosen| (chosen, 0)).collect();
        for depth in 1..u8::MAX {
            if self.search_root(grid, node, depth, &mut ranked, &mut choice).is_err() || choice.verdict.is_proven {
                break;
            }
            ranked.sort_by_key(|&(chosen, value)| (chosen.kind != choice.best.kind, -value));
        }
        choice
    }

    /// Tries every move, and keeps `choice` up to date in case the budget ends midway.
    fn search_root(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        depth: u8,
        ranked: &mut [(Move, i32)],
        choice: &mut Choice,
    ) -> Result<(), OutOfBudget> {
        let (mut window, mut is_proven) = (Window::WHOLE, true);
        for (place, (chosen, value)) in ranked.iter_mut().enumerate() {
            let verdict = match place {
                0 => self.try_move(grid, node, chosen, depth, window),
                _ => self.try_later_move(grid, node, chosen, depth, reduced(depth, place).max(1), window),
            }?;
            *value = verdict.value;
            is_proven &= verdict.is_proven;
            if verdict.value > window.alpha {
                window.alpha = verdict.value;
                *choice = Choice { best: *chosen, verdict: Verdict { is_proven: false, ..verdict } };
            }
        }
        choice.verdict.is_proven = is_proven;
        Ok(())
    }

    /// Asks cheaply whether a move beats the best so far, and only if so by how much.
    fn try_later_move(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        chosen: &Move,
        depth: u8,
        reduced_depth: u8,
        window: Window,
    ) -> Result<Verdict, OutOfBudget> {
        let verdict = self.try_move(grid, node, chosen, reduced_depth, Window { beta: window.alpha + 1, ..window })?;
        let is_settled = verdict.value >= window.beta && (verdict.is_proven || reduced_depth == depth);
        if verdict.value <= window.alpha || is_settled {
            return Ok(verdict);
        }
        self.try_move(grid, node, chosen, depth, window)
    }

    fn try_move(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        chosen: &Move,
        depth: u8,
        window: Window,
    ) -> Result<Verdict, OutOfBudget> {
        let next = match node.after_skipping_passes(chosen) {
            Next::End(closing) => return Ok(Verdict { value: chosen.score + closing, is_proven: true }),
            Next::Node(next) => next,
        };
        let (depth, window) = (depth - 1, window.after(chosen.score));
        let reply = match self.memory.recall(next.key(), depth, window) {
            Some(verdict) => verdict,
            None => {
                let after = self.grid_after(grid, chosen.placement(), &next);
                let reply = self.search(&after, &next, depth, window);
                self.spare_grids.push(after);
                reply?
            }
        };
        Ok(Verdict { value: chosen.score - reply.value, ..reply })
    }

    fn search(&mut self, grid: &Grid<'a>, node: &Node, depth: u8, window: Window) -> Result<Verdict, OutOfBudget> {
        if self.budget.is_spent(self.generator) {
            return Err(OutOfBudget);
        }
        if depth == 0 {
            let Verdict { value, is_proven: goes_out } = self.play_greedily(grid, node);
            let verdict = Verdict { value, is_proven: goes_out && value >= window.beta };
            self.memory.record(node.key(), 0, if verdict.is_proven { window } else { Window::WHOLE }, verdict, None);
            return Ok(verdict);
        }

        let moves = self.moves(grid, node);
        let first = self.memory.best_move(node.key()).min(moves.len() - 1);
        let (mut best, mut verdict) = (first, self.try_move(grid, node, &moves[first], depth, window)?);
        for (place, chosen) in moves.iter().enumerate().filter(|&(place, _)| place != first) {
            if verdict.value >= window.beta {
                break;
            }
            let reduced_depth = reduced(depth, place);
            if reduced_depth == 0 {
                verdict.is_proven = false;
                break;
            }
            let narrowed = Window { alpha: window.alpha.max(verdict.value), ..window };
            let tried = self.try_later_move(grid, node, chosen, depth, reduced_depth, narrowed)?;
            // A cutoff rests on its own move alone; any other value rests on them all.
            verdict.is_proven = tried.is_proven && (verdict.is_proven || tried.value >= window.beta);
            if tried.value > verdict.value {
                (best, verdict.value) = (place, tried.value);
            }
        }
        self.memory.record(node.key(), depth, window, verdict, Some(best));
        Ok(verdict)
    }

    /// The value if both sides take the most equity each turn. It is proven, as a least value, if the mover goes out.
    fn play_greedily(&mut self, grid: &Grid<'a>, node: &Node) -> Verdict {
        let chosen = self.generator.best(grid, node.rack, &node.valuation());
        match node.after_skipping_passes(&chosen) {
            Next::End(closing) => Verdict { value: chosen.score + closing, is_proven: true },
            Next::Node(next) => {
                let after = self.grid_after(grid, chosen.placement(), &next);
                let reply = self.play_greedily(&after, &next);
                self.spare_grids.push(after);
                Verdict { value: chosen.score - reply.value, is_proven: false }
            }
        }
    }

    /// The most equity first and the pass last, in the same order whenever the node is met.
    fn moves(&mut self, grid: &Grid, node: &Node) -> Vec<Move> {
        let mut moves = vec![Move::pass(node.rack)];
        self.generator.all(grid, node.rack, &node.valuation(), &mut moves);
        moves.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        moves
    }

    fn grid_after(&mut self, grid: &Grid<'a>, placement: Option<&Placement>, next: &Node) -> Grid<'a> {
        let mut after = self.spare_grids.pop().unwrap_or_else(|| grid.clone());
        after.clone_from(grid);
        after.limit_reach(next.rack.len().max(next.other_rack.len()));
        if let Some(placement) = placement {
            after.place(placement);
        }
        after
    }
}

/// The depth for the move in this place of the order.
fn reduced(depth: u8, place: usize) -> u8 {
    depth.saturating_sub((place / FULL_DEPTH_MOVES).checked_ilog(3).map_or(0, |steps| steps as u8 + 1))
}
