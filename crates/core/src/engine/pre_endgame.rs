//! The pre-endgame search, for two players with one or two tiles in the bag. It goes through every order in which the
//! unseen tiles can be drawn, and asks the endgame solver who then wins.
//!
//! If a move leaves a tile in the bag, the next player does not know which. Until the bag is empty, both sides are
//! therefore taken to make the move with the highest equity.

use super::budget::Budget;
use super::code::TileCode;
use super::endgame::{Evaluation, Node, Solver, TranspositionTable, Window};
use super::game_state::GameState;
use super::generator::{Generator, Grid, Placement};
use super::leaves::LeaveValues;
use super::rollout::Rollout;
use super::simulation::Appraisal;
use super::{parallel, win_chance};

const FULLEST_BAG: usize = 2;
/// A move is searched one ply less deeply than another for each time that its chance is lower by this much.
const CHANCE_PER_PLY: f32 = 0.15;
/// No endgame needs as many plies as this.
const DEEPEST: u8 = 100;

/// The endgame that one or more draws lead to.
struct Draw {
    plays: Vec<Placement>,
    node: Node,
    /// The lead of the side to move in `node`, and whether that is the seat that is choosing.
    lead: i32,
    is_own_turn: bool,
    /// The number of orders of the bag that lead here.
    orders: u32,
    /// The chooser's result: 1, a half or 0. There is none until it has been searched.
    win: Option<f32>,
    is_proven: bool,
}

struct Candidate {
    appraisal: Appraisal,
    draws: Vec<Draw>,
    depth: u8,
}

pub struct PreEndgame<'a> {
    pub grid: &'a Grid<'a>,
    pub leaves: &'a LeaveValues,
    pub state: &'a GameState,
    pub threads: usize,
}

impl PreEndgame<'_> {
    pub fn applies_to(state: &GameState) -> bool {
        (1..=FULLEST_BAG).contains(&state.bag)
            && matches!(state.opponents[..], [opponent] if opponent.rack_size + state.bag == state.unseen.len())
    }

    /// Replaces each move's chance of winning, and sorts the moves by it. Those with equal chances keep their order. It
    /// stops when no other move can beat the first, or when the budget is spent.
    pub fn rank(&self, ranked: &mut [Appraisal], budget: &Budget) {
        let table = TranspositionTable::for_searches(budget.searches_left());
        let (mut solvers, mut generator) = (Solver::several(self.threads, &table, budget), Generator::default());
        let candidate =
            |&appraisal: &Appraisal| Candidate { appraisal, draws: self.draws(&appraisal, &mut generator), depth: 0 };
        let mut candidates: Vec<Candidate> = ranked.iter().map(candidate).collect();
        while let Some(next) = most_promising(&mut candidates).filter(|_| !budget.is_spent()) {
            next.depth += 1;
            let (depth, unproven) = (next.depth, next.draws.iter_mut().filter(|draw| !draw.is_proven));
            parallel::for_each(&mut solvers, unproven, |solver, draw| {
                let mut grid = self.grid.clone();
                draw.plays.iter().for_each(|placement| grid.place(placement));
                // Only the winner matters, and a narrow window finds that much sooner than the spread.
                let window = Window { alpha: -draw.lead - 1, beta: -draw.lead + 1 };
                if let Ok(evaluation) = solver.search(&grid, &draw.node, depth, window) {
                    draw.settle(evaluation);
                }
            });
        }
        candidates.sort_by(|one, other| other.chance().total_cmp(&one.chance()));
        for (appraisal, candidate) in ranked.iter_mut().zip(candidates) {
            *appraisal = candidate.appraisal;
            appraisal.prospects.win = candidate.chance();
        }
    }

    fn draws(&self, Appraisal { chosen, .. }: &Appraisal, generator: &mut Generator) -> Vec<Draw> {
        let (mut draws, mut rollout, mut grid) =
            (Vec::<Draw>::new(), Rollout::new(self.state.alphabet), self.grid.clone());
        for order in orders(&self.state.unseen, self.state.bag) {
            rollout.reset(self.state, &order);
            rollout.apply(chosen);
            let mut plays: Vec<Placement> = chosen.placement().into_iter().copied().collect();
            while rollout.bag() > 0 && !rollout.is_over() {
                grid.clone_from(self.grid);
                plays.iter().for_each(|placement| grid.place(placement));
                let reply = generator.best(&grid, rollout.rack(), &rollout.valuation(self.leaves));
                rollout.apply(&reply);
                plays.extend(reply.placement());
            }
            let (node, lead) = rollout.endgame();
            let node = plays.iter().fold(node, Node::with_play);
            let is_own_turn = rollout.mover() == 0;
            let mut draw = Draw { plays, node, lead, is_own_turn, orders: 1, win: None, is_proven: false };
            if rollout.is_over() {
                draw.settle(Evaluation::proven(0));
            }
            match draws
                .iter_mut()
                .find(|other| (other.node.key(), other.lead, other.is_own_turn) == (node.key(), lead, is_own_turn))
            {
                Some(same) => same.orders += 1,
                None => draws.push(draw),
            }
        }
        draws
    }
}

/// Returns the candidate to search next: the one with the best chance for its depth, among those that are not settled
/// and could yet be better than all that are.
fn most_promising(candidates: &mut [Candidate]) -> Option<&mut Candidate> {
    let is_settled =
        |candidate: &Candidate| candidate.depth >= DEEPEST || candidate.draws.iter().all(|draw| draw.is_proven);
    // Of two equal chances, the earlier candidate's is the better.
    let settled = candidates.iter().enumerate().filter(|(_, candidate)| is_settled(candidate));
    let settled: Vec<(usize, f32)> = settled.map(|(index, candidate)| (index, candidate.chance())).collect();
    let in_doubt = candidates.iter_mut().enumerate().filter(|(index, candidate)| {
        let at_best = candidate.mean(|draw| draw.win.filter(|_| draw.is_proven).unwrap_or(1.0));
        let could_beat = |&(other, chance): &(usize, f32)| at_best > chance || (at_best == chance && *index < other);
        !is_settled(candidate) && (candidate.depth == 0 || settled.iter().all(could_beat))
    });
    let priority = |candidate: &Candidate| match candidate.depth {
        0 => f32::INFINITY,
        depth => candidate.chance() - CHANCE_PER_PLY * f32::from(depth),
    };
    in_doubt.map(|(_, candidate)| candidate).min_by(|one, other| priority(other).total_cmp(&priority(one)))
}

/// Returns the unseen tiles once for each order of the bag, with the bag's tiles last.
fn orders(unseen: &[TileCode], bag: usize) -> Vec<Vec<TileCode>> {
    (0..bag).fold(vec![unseen.to_vec()], |orders, placed| {
        let last = unseen.len() - 1 - placed;
        let with_each_tile = |order: Vec<TileCode>| {
            (0..=last).map(move |position| {
                let mut order = order.clone();
                order.swap(position, last);
                order
            })
        };
        orders.into_iter().flat_map(with_each_tile).collect()
    })
}

impl Draw {
    fn settle(&mut self, evaluation: Evaluation) {
        let of_mover = win_chance::at_the_end(self.lead + evaluation.value);
        (self.win, self.is_proven) =
            (Some(if self.is_own_turn { of_mover } else { 1.0 - of_mover }), evaluation.is_proven);
    }
}

impl Candidate {
    /// A draw that there was no time to search counts with the chance that the move came with.
    fn chance(&self) -> f32 {
        self.mean(|draw| draw.win.unwrap_or(self.appraisal.prospects.win))
    }

    fn mean(&self, win: impl Fn(&Draw) -> f32) -> f32 {
        let orders: u32 = self.draws.iter().map(|draw| draw.orders).sum();
        self.draws.iter().map(|draw| win(draw) * draw.orders as f32).sum::<f32>() / orders as f32
    }
}
