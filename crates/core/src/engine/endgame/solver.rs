//! The search of one position: negamax with alpha-beta pruning and null-window searches.
//!
//! Moves late in the move order are searched to a reduced depth or skipped. Past the depth limit the search goes on to
//! the end of the game with only the first few moves. Each value records whether any move that could matter was skipped.

use super::node::{Node, Successor};
use super::ordering::{self, Goal};
use super::outs::{GoingOut, StayingIn, Threats};
use super::transposition_table::{Evaluation, TranspositionTable, Window};
use crate::engine::budget::Budget;
use crate::engine::generator::{Generator, Grid, Move, MoveKind, Placement};

/// This many moves at the start of the move order are searched to the full depth. Later moves lose one ply, and one
/// more each time that their index in the order triples.
const FULL_DEPTH_MOVES: usize = 16;
/// Searching this many positions counts as one step down the move order.
const POSITIONS_PER_MOVE: u64 = 4;
/// This many moves are searched even past the depth limit.
const FEWEST_MOVES: usize = 1;
/// The search remembers a killer move for each of this many plies.
const KILLER_PLIES: usize = 16;

pub struct OutOfBudget;

/// A position whose moves are being searched.
pub struct Parent<'p, 'a> {
    pub grid: &'p Grid<'a>,
    pub node: &'p Node,
    pub threats: Threats,
}

/// The best move of a position so far.
struct Best {
    kind: Option<MoveKind>,
    evaluation: Evaluation,
}

/// One thread's share of a search.
pub struct Solver<'a> {
    table: &'a TranspositionTable,
    budget: &'a Budget,
    generator: Generator,
    /// How many positions this thread has searched.
    positions: u64,
    /// For each ply, the last move that refuted the move before it. It often refutes the next one too.
    killers: [Option<MoveKind>; KILLER_PLIES],
    /// Grids that are no longer in use, kept so that their allocations can be reused.
    spare_grids: Vec<Grid<'a>>,
}

impl<'a> Solver<'a> {
    /// Returns a solver for each thread.
    pub fn several(threads: usize, table: &'a TranspositionTable, budget: &'a Budget) -> Vec<Self> {
        let new = |_| Self {
            table,
            budget,
            generator: Generator::default(),
            positions: 0,
            killers: [None; _],
            spare_grids: Vec::new(),
        };
        (0..threads.max(1)).map(new).collect()
    }

    /// Tests whether a move beats alpha with a cheap null-window search at `reduced_depth`. If it does, and that is not
    /// enough for a cutoff, the move is searched again with the full depth and window.
    pub fn try_later_move(
        &mut self,
        parent: &Parent<'_, 'a>,
        chosen: &Move,
        depth: u8,
        reduced_depth: u8,
        window: Window,
    ) -> Result<Evaluation, OutOfBudget> {
        let evaluation = self.try_move(parent, chosen, reduced_depth, Window { beta: window.alpha + 1, ..window })?;
        let is_settled = evaluation.value >= window.beta && (evaluation.is_proven || reduced_depth == depth);
        if evaluation.value <= window.alpha || is_settled {
            return Ok(evaluation);
        }
        self.try_move(parent, chosen, depth, window)
    }

    /// Returns the value of making a move. It searches the reply only if the opponent's outs and the transposition
    /// table do not settle it.
    pub fn try_move(
        &mut self,
        parent: &Parent<'_, 'a>,
        chosen: &Move,
        depth: u8,
        window: Window,
    ) -> Result<Evaluation, OutOfBudget> {
        let next = match parent.node.after_skipping_passes(chosen) {
            Successor::GameOver(rack_adjustment) => return Ok(Evaluation::proven(chosen.score + rack_adjustment)),
            Successor::Node(next) => next,
        };
        if let Some(bound) = parent.threats.upper_bound(chosen).filter(|&bound| bound <= window.alpha) {
            return Ok(Evaluation::proven(bound));
        }
        let (depth, window) = (depth - 1, window.for_reply(chosen.score));
        let reply = match self.table.probe(next.key(), depth, window) {
            Some(evaluation) => evaluation,
            None => {
                let after = self.grid_after(parent.grid, chosen.placement(), &next);
                let reply = self.search(&after, &next, depth, window);
                self.spare_grids.push(after);
                reply?
            }
        };
        Ok(Evaluation { value: chosen.score - reply.value, ..reply })
    }

    /// Returns the value of a position searched to `depth` plies, and stores it in the transposition table.
    pub fn search(
        &mut self,
        grid: &Grid<'a>,
        node: &Node,
        depth: u8,
        window: Window,
    ) -> Result<Evaluation, OutOfBudget> {
        if self.budget.is_spent() {
            return Err(OutOfBudget);
        }
        self.budget.spend(1);
        self.positions += 1;
        let mut best = Best { kind: None, evaluation: Evaluation::proven(Window::FULL.alpha) };
        let out = self.generator.best(grid, node.rack, &GoingOut);
        if out.placement().is_some() {
            best = Best {
                kind: Some(out.kind),
                evaluation: Evaluation::proven(out.score + 2 * node.opponent_rack.value(node.alphabet)),
            };
        }
        if best.evaluation.value < window.beta {
            self.budget.spend(2);
            let threats = Threats::find(&mut self.generator, grid, node);
            self.search_moves(&Parent { grid, node, threats }, depth, window, &mut best)?;
        }
        self.table.store(node.key(), depth, window, best.evaluation, best.kind);
        Ok(best.evaluation)
    }

    /// Tries the moves that do not go out, until one reaches beta. The moves that did well before come first, because
    /// they may make it needless to generate the rest.
    fn search_moves(
        &mut self,
        parent: &Parent<'_, 'a>,
        depth: u8,
        window: Window,
        best: &mut Best,
    ) -> Result<(), OutOfBudget> {
        let Parent { grid, node, threats } = parent;
        let stored = self.table.best_move(node.key());
        let remembered = [stored, self.killer(node).filter(|&killer| Some(killer) != stored)];
        let mut moves: Vec<Move> = remembered.iter().filter_map(|&kind| move_of_kind(grid, node, kind?)).collect();
        self.try_in_order(parent, &moves, depth, window, best)?;
        if best.evaluation.value >= window.beta {
            return Ok(());
        }

        let alpha = window.alpha.max(best.evaluation.value);
        if !threats.is_empty() {
            // The moves that the generator leaves out may be worth as much as this.
            best.evaluation.value = alpha;
        }
        moves.clear();
        self.generator.all(grid, node.rack, &StayingIn { threats, alpha }, &mut moves);
        ordering::sort(
            &mut moves,
            node,
            threats,
            if window.beta - window.alpha <= 2 { Goal::Refutation } else { Goal::BestMove },
        );
        moves.push(Move::pass(node.rack));
        moves.retain(|found| !remembered.contains(&Some(found.kind)));
        self.try_in_order(parent, &moves, depth, window, best)
    }

    fn try_in_order(
        &mut self,
        parent: &Parent<'_, 'a>,
        moves: &[Move],
        depth: u8,
        window: Window,
        best: &mut Best,
    ) -> Result<(), OutOfBudget> {
        let (started, mut unproven) = (self.positions, 0);
        for chosen in moves {
            // A move counts towards the reductions if it is not proven, or by how much work it took to prove.
            let counted = unproven + ((self.positions - started) / POSITIONS_PER_MOVE) as usize;
            let reduced_depth = reduce_depth(depth, counted);
            if reduced_depth == 0 && counted >= FEWEST_MOVES {
                best.evaluation.is_proven = false;
                break;
            }
            let narrowed = Window { alpha: window.alpha.max(best.evaluation.value), ..window };
            let tried = match best.kind {
                None => self.try_move(parent, chosen, depth.max(1), narrowed),
                Some(_) => self.try_later_move(parent, chosen, depth.max(1), reduced_depth.max(1), narrowed),
            }?;
            if tried.value >= window.beta {
                // A cutoff is proven if the move that caused it is. Any other value is proven only if all moves are.
                *best = Best { kind: Some(chosen.kind), evaluation: tried };
                *self.killer(parent.node) = Some(chosen.kind);
                break;
            }
            unproven += usize::from(!tried.is_proven);
            best.evaluation.is_proven &= tried.is_proven;
            if tried.value > best.evaluation.value {
                (best.kind, best.evaluation.value) = (Some(chosen.kind), tried.value);
            }
        }
        Ok(())
    }

    fn killer(&mut self, node: &Node) -> &mut Option<MoveKind> {
        &mut self.killers[usize::from(node.ply) % KILLER_PLIES]
    }

    /// Returns the value if both sides always make the move with the highest equity.
    pub fn greedy_rollout(&mut self, grid: &Grid<'a>, node: &Node) -> i32 {
        self.budget.spend(1);
        let chosen = self.generator.best(grid, node.rack, &node.valuation());
        match node.after_skipping_passes(&chosen) {
            Successor::GameOver(rack_adjustment) => chosen.score + rack_adjustment,
            Successor::Node(next) => {
                let after = self.grid_after(grid, chosen.placement(), &next);
                let reply = self.greedy_rollout(&after, &next);
                self.spare_grids.push(after);
                chosen.score - reply
            }
        }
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

/// Returns the move, if it can be made in this position.
fn move_of_kind(grid: &Grid, node: &Node, kind: MoveKind) -> Option<Move> {
    let MoveKind::Play(placement) = kind else { return Some(Move::pass(node.rack)) };
    Some(Move { kind, leave: placement.leave(node.rack)?, score: grid.score(&placement)?, equity: 0.0 })
}

/// Returns the search depth for the move at `index` in the move order (late move reduction).
pub fn reduce_depth(depth: u8, index: usize) -> u8 {
    depth.saturating_sub((index / FULL_DEPTH_MOVES).checked_ilog(3).map_or(0, |steps| steps as u8 + 1))
}
