//! Chooses among the best-looking moves by playing each out on many deals of the unseen tiles.

use super::aim::Aim;
use super::budget::Budget;
use super::deals::Dealer;
use super::generator::{Generator, Grid, Move};
use super::leaves::Leaves;
use super::playout::Playout;
use super::situation::Situation;

/// With no more tiles in the bag than this, a playout goes on to the end of the game.
const PLAY_TO_END_BAG: usize = 14;

/// Deals between two looks at which candidates are beaten.
const DEALS_PER_ROUND: usize = 12;

/// For how many deals a move's equity counts, in the middle game and near the end, where it says less.
const EQUITY_DEALS: f32 = 40.0;
const LATE_EQUITY_DEALS: f32 = 6.0;

/// A candidate is dropped when it trails by so many standard errors. This falls as the budget is used.
const FIRST_CUT: f32 = 2.6;
const LAST_CUT: f32 = 0.8;

/// One more deal with this gap between two candidates is imagined, lest a few like deals pass for certainty.
const WIDE_GAP: f32 = 30.0;

struct Candidate<'a> {
    chosen: Move,
    /// With the move made.
    grid: Grid<'a>,
    /// What its equity alone says of its utility.
    prior: f32,
    /// One for each deal.
    utilities: Vec<f32>,
    total: f32,
}

pub struct Simulation<'a> {
    pub grid: &'a Grid<'a>,
    pub leaves: &'a Leaves,
    pub situation: &'a Situation,
    pub aim: Aim,
}

impl<'a> Simulation<'a> {
    /// The best of `moves`, which come with the most equity first.
    pub fn choose(&self, moves: &[Move], dealer: &mut Dealer, generator: &mut Generator, budget: Budget) -> Move {
        let mut candidates: Vec<Candidate> = moves.iter().map(|&chosen| self.candidate(chosen, &moves[0])).collect();
        let (mut playout, mut grid) = (Playout::default(), self.grid.clone());
        let searches = budget.searches_left(generator) as f32;
        while candidates.len() > 1 && !budget.is_spent(generator) {
            let (deal, searches_before) = (dealer.deal(), generator.searches());
            for candidate in &mut candidates {
                playout.deal(self.situation, deal);
                let utility = self.play_out(candidate, &mut playout, &mut grid, generator);
                candidate.utilities.push(utility);
                candidate.total += utility;
            }
            // Every move that is left ends the game, so more deals would say no more, and never use up the budget.
            if generator.searches() == searches_before {
                break;
            }
            if candidates[0].utilities.len().is_multiple_of(DEALS_PER_ROUND) {
                let left = budget.searches_left(generator) as f32 / searches;
                self.drop_beaten(&mut candidates, LAST_CUT + (FIRST_CUT - LAST_CUT) * left);
            }
        }
        self.sort(&mut candidates);
        candidates[0].chosen
    }

    fn candidate(&self, chosen: Move, first: &Move) -> Candidate<'a> {
        let mut grid = self.grid.clone();
        if let Some(placement) = chosen.placement() {
            grid.place(placement);
        }
        let lead = (self.situation.lead() + first.score) as f32 + chosen.equity - first.equity;
        let prior = self.aim.utility(lead, Some(self.situation.bag));
        Candidate { chosen, grid, prior, utilities: Vec::new(), total: 0.0 }
    }

    /// Makes the move, then the best by equity for each rival and for the seat itself, or on to the end.
    fn play_out(
        &self,
        candidate: &Candidate<'a>,
        playout: &mut Playout,
        grid: &mut Grid<'a>,
        generator: &mut Generator,
    ) -> f32 {
        playout.make(&candidate.chosen);
        grid.clone_from(&candidate.grid);
        let mut turns_left = if self.plays_to_end() { usize::MAX } else { self.situation.rivals.len() + 1 };
        while turns_left > 0 && !playout.is_over() {
            let reply = generator.best(grid, playout.rack(), &playout.equity(self.leaves));
            playout.make(&reply);
            turns_left -= 1;
            if let Some(placement) = reply.placement().filter(|_| turns_left > 0 && !playout.is_over()) {
                grid.place(placement);
            }
        }
        self.aim.utility(playout.lead(), (!playout.is_over()).then(|| playout.bag()))
    }

    fn plays_to_end(&self) -> bool {
        self.situation.bag <= PLAY_TO_END_BAG
    }

    fn equity_deals(&self) -> f32 {
        if self.plays_to_end() { LATE_EQUITY_DEALS } else { EQUITY_DEALS }
    }

    /// Only differences between candidates mean anything.
    fn estimate(&self, candidate: &Candidate) -> f32 {
        let deals = candidate.utilities.len() as f32 + self.equity_deals();
        (candidate.total + self.equity_deals() * candidate.prior) / deals
    }

    fn sort(&self, candidates: &mut [Candidate]) {
        candidates.sort_by(|one, other| self.estimate(other).total_cmp(&self.estimate(one)));
    }

    fn drop_beaten(&self, candidates: &mut Vec<Candidate>, standard_errors: f32) {
        self.sort(candidates);
        let mut others = candidates.split_off(1);
        let leader = &candidates[0];
        let deals = leader.utilities.len() as f32;
        others.retain(|other| {
            let mean = (leader.total - other.total) / deals;
            let gaps = leader.utilities.iter().zip(&other.utilities).map(|(leader, other)| leader - other);
            let variance = (gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() + WIDE_GAP * WIDE_GAP) / deals;
            let error = (variance / (deals + self.equity_deals())).sqrt();
            self.estimate(leader) - self.estimate(other) < standard_errors * error
        });
        candidates.append(&mut others);
    }
}
