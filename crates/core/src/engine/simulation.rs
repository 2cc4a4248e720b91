//! Monte Carlo simulation: chooses among the moves with the highest equity by rolling each one out many times.
//!
//! A *sample* is one guess at how the unseen tiles are divided between the opponents' racks and the bag. Every
//! candidate is rolled out on the same samples, and those that clearly trail the leader are pruned along the way.

use super::budget::Budget;
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move};
use super::leaves::LeaveValues;
use super::objective::Objective;
use super::rollout::Rollout;
use super::sampler::TileSampler;

/// With this many tiles in the bag or fewer, a rollout continues to the end of the game.
const PLAY_TO_END_BAG: usize = 14;

/// The number of samples between one pruning of the candidates and the next.
const SAMPLES_PER_PRUNING: usize = 12;

/// A candidate's static equity is a prior that weighs as much as this many samples.
const PRIOR_SAMPLES: f32 = 40.0;
/// The weight of the prior when rollouts reach the end of the game, where static equity is less reliable.
const LATE_PRIOR_SAMPLES: f32 = 6.0;

/// A candidate is pruned when it trails the leader by a margin, measured in standard errors. The margin falls from the
/// initial value to the final one as the budget is spent.
const INITIAL_PRUNING_MARGIN: f32 = 2.6;
const FINAL_PRUNING_MARGIN: f32 = 0.8;

/// The variance of the gap between two candidates includes one imaginary deviation of this size, so that a few samples
/// that happen to agree are not mistaken for certainty.
const PRIOR_GAP: f32 = 30.0;

/// A move that is being simulated, and its results so far.
struct Candidate<'a> {
    chosen: Move,
    /// The grid after the move.
    grid: Grid<'a>,
    /// The utility that the move's static equity predicts.
    prior: f32,
    /// The utility of the rollout on each sample.
    utilities: Vec<f32>,
    /// The sum of `utilities`.
    total: f32,
}

/// The position and the objective for which moves are simulated.
pub struct Simulation<'a> {
    pub grid: &'a Grid<'a>,
    pub leaves: &'a LeaveValues,
    pub state: &'a GameState,
    pub objective: Objective,
}

impl<'a> Simulation<'a> {
    /// Returns the best of `moves`, which must not be empty and must be sorted with the highest equity first.
    pub fn choose(&self, moves: &[Move], sampler: &mut TileSampler, generator: &mut Generator, budget: Budget) -> Move {
        let mut candidates: Vec<Candidate> = moves.iter().map(|&chosen| self.candidate(chosen, &moves[0])).collect();
        let (mut rollout, mut grid) = (Rollout::default(), self.grid.clone());
        let searches = budget.searches_left(generator) as f32;
        while candidates.len() > 1 && !budget.is_spent(generator) {
            let (sample, searches_before) = (sampler.sample(), generator.searches());
            for candidate in &mut candidates {
                rollout.reset(self.state, sample);
                let utility = self.roll_out(candidate, &mut rollout, &mut grid, generator);
                candidate.utilities.push(utility);
                candidate.total += utility;
            }
            // No search was made, so every remaining candidate ends the game. More samples would add nothing, and the
            // loop would never spend its budget.
            if generator.searches() == searches_before {
                break;
            }
            if candidates[0].utilities.len().is_multiple_of(SAMPLES_PER_PRUNING) {
                let left = budget.searches_left(generator) as f32 / searches;
                self.prune(
                    &mut candidates,
                    FINAL_PRUNING_MARGIN + (INITIAL_PRUNING_MARGIN - FINAL_PRUNING_MARGIN) * left,
                );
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
        let spread = (self.state.spread() + first.score) as f32 + chosen.equity - first.equity;
        let prior = self.objective.utility(spread, Some(self.state.bag));
        Candidate { chosen, grid, prior, utilities: Vec::new(), total: 0.0 }
    }

    /// Plays the candidate and returns the utility of the outcome. Each opponent and then the seat itself makes the
    /// move with the highest equity, for one turn each or, with a small bag, until the game ends.
    fn roll_out(
        &self,
        candidate: &Candidate<'a>,
        rollout: &mut Rollout,
        grid: &mut Grid<'a>,
        generator: &mut Generator,
    ) -> f32 {
        rollout.apply(&candidate.chosen);
        grid.clone_from(&candidate.grid);
        let mut turns_left = if self.plays_to_end() { usize::MAX } else { self.state.opponents.len() + 1 };
        while turns_left > 0 && !rollout.is_over() {
            let reply = generator.best(grid, rollout.rack(), &rollout.valuation(self.leaves));
            rollout.apply(&reply);
            turns_left -= 1;
            if let Some(placement) = reply.placement().filter(|_| turns_left > 0 && !rollout.is_over()) {
                grid.place(placement);
            }
        }
        self.objective.utility(rollout.spread(), (!rollout.is_over()).then(|| rollout.bag()))
    }

    fn plays_to_end(&self) -> bool {
        self.state.bag <= PLAY_TO_END_BAG
    }

    fn prior_samples(&self) -> f32 {
        if self.plays_to_end() { LATE_PRIOR_SAMPLES } else { PRIOR_SAMPLES }
    }

    /// Returns the weighted mean of a candidate's prior and its rollouts. It is meaningful only in comparison with the
    /// estimates of other candidates.
    fn estimate(&self, candidate: &Candidate) -> f32 {
        let samples = candidate.utilities.len() as f32 + self.prior_samples();
        (candidate.total + self.prior_samples() * candidate.prior) / samples
    }

    /// Sorts the candidates with the highest estimate first.
    fn sort(&self, candidates: &mut [Candidate]) {
        candidates.sort_by(|one, other| self.estimate(other).total_cmp(&self.estimate(one)));
    }

    /// Removes the candidates that trail the leader by `standard_errors` or more.
    fn prune(&self, candidates: &mut Vec<Candidate>, standard_errors: f32) {
        self.sort(candidates);
        let mut others = candidates.split_off(1);
        let leader = &candidates[0];
        let samples = leader.utilities.len() as f32;
        others.retain(|other| {
            let mean = (leader.total - other.total) / samples;
            let gaps = leader.utilities.iter().zip(&other.utilities).map(|(leader, other)| leader - other);
            let variance = (gaps.map(|gap| (gap - mean) * (gap - mean)).sum::<f32>() + PRIOR_GAP * PRIOR_GAP) / samples;
            let error = (variance / (samples + self.prior_samples())).sqrt();
            self.estimate(leader) - self.estimate(other) < standard_errors * error
        });
        candidates.append(&mut others);
    }
}
