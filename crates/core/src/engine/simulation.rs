//! Monte Carlo simulation: compares moves by rolling each one out many times.
//!
//! A *sample* is one guess at how the unseen tiles are divided between the opponents' racks and the bag. Every
//! candidate is rolled out on the same samples, and those that clearly trail the leader are pruned along the way, so
//! the budget goes to the ones that are still in doubt.

use super::budget::Budget;
use super::code::TileCode;
use super::endgame::likeliest_move;
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move};
use super::leaves::LeaveValues;
use super::objective::{Objective, Prospects};
use super::parallel;
use super::rollout::Rollout;
use super::sampler::TileSampler;
use super::win_chance;

/// With this many tiles in the bag or fewer, a rollout continues to the end of the game.
const PLAY_TO_END_BAG: usize = 14;
/// A rollout only approximates best play, so it counts as a sure win only if it ends with this spread or more.
const SURE_SPREAD: f32 = 10.0;

/// The fewest samples between one pruning of the candidates and the next.
const SAMPLES_PER_PRUNING: usize = 12;

/// A candidate's static equity is a prior that weighs as much as this many samples.
const PRIOR_SAMPLES: f32 = 40.0;
/// The weight of the prior when rollouts reach the end of the game, where static equity is less reliable.
const LATE_PRIOR_SAMPLES: f32 = 6.0;
/// The weight of a shallow simulation's result in a deeper one.
const SHALLOW_PRIOR_SAMPLES: f32 = 300.0;
const LATE_SHALLOW_PRIOR_SAMPLES: f32 = 20.0;

/// The shallow simulation gets the budget divided by this, if a deeper one follows.
const SHALLOW_DIVISOR: u32 = 3;
/// A deeper look could make up this many points, so the shallow one prunes only moves that trail by more.
const DEEPER_LOOK_POINTS: f32 = 1.5;
const DEEP_CANDIDATES: usize = 6;
/// Plain rollouts overrate a move that sets up an out, because nobody blocks it. So the second look late in the game takes
/// the first look's best moves, and also those with the highest equity.
const LATE_DEEP_CANDIDATES: usize = 9;
const LATE_DEEP_BY_EQUITY: usize = 4;
/// It is not worth the time to tell moves apart that are within this many points.
const NEGLIGIBLE_POINTS: f32 = 0.2;

/// A candidate is pruned when it trails the leader by a margin, measured in standard errors. The margin falls from the
/// initial value to the final one as the budget is spent.
const INITIAL_PRUNING_MARGIN: f32 = 2.6;
const FINAL_PRUNING_MARGIN: f32 = 0.8;

/// The variance of the gap between two candidates includes one imaginary deviation of this many points, so that a few
/// samples that happen to agree are not mistaken for certainty.
const PRIOR_GAP: f32 = 30.0;

/// A move, and what it is expected to lead to.
#[derive(Clone, Copy)]
pub struct Appraisal {
    pub chosen: Move,
    pub prospects: Prospects,
}

impl Appraisal {
    /// Appraises a move by its equity alone, or by the result if the move ends the game.
    pub fn of_equity(chosen: Move, state: &GameState) -> Self {
        let mut prospects = Prospects::of_lead(state.spread() as f32 + chosen.equity, state.bag);
        if state.bag == 0 && chosen.leave.is_empty() {
            prospects.win = win_chance::at_the_end(prospects.spread.round() as i32);
        } else if chosen.score == 0 && state.is_last_scoreless_turn() && state.wins_by_ending_now() {
            prospects.win = 1.0;
        }
        Self { chosen, prospects }
    }
}

/// The position and the objective for which moves are simulated.
pub struct Simulation<'a> {
    pub grid: &'a Grid<'a>,
    pub leaves: &'a LeaveValues,
    pub state: &'a GameState,
    pub objective: Objective,
    /// How many more turns each seat takes in the deepest rollouts.
    pub rounds: usize,
    /// No move is pruned before it has this many samples.
    pub min_samples: usize,
    pub threads: usize,
}

/// One pass over the candidates, with rollouts of one depth.
struct Stage<'b> {
    rounds: usize,
    prior_samples: f32,
    /// A candidate is pruned only if it trails the leader by more than this many points.
    allowance: f32,
    /// Whether two players with an empty bag make the moves that the endgame search would try first.
    plans_endgames: bool,
    budget: &'b Budget,
}

/// A move that is being simulated, and its results so far.
struct Candidate<'a> {
    /// Its place in the stage's list.
    index: usize,
    /// The grid after the move.
    grid: Grid<'a>,
    /// The utility of the rollout on each sample.
    utilities: Vec<f32>,
    /// The sum of its rollouts and its weighted prior.
    total: Prospects,
}

/// One thread's buffers.
struct Worker<'a> {
    generator: Generator,
    rollout: Rollout,
    grid: Grid<'a>,
    moves: Vec<Move>,
}

impl<'a> Simulation<'a> {
    /// Returns the moves with the best first.
    pub fn rank(&self, moves: &[Move], sampler: &mut TileSampler, budget: &Budget) -> Vec<Appraisal> {
        let mut ranked: Vec<Appraisal> = moves.iter().map(|&chosen| Appraisal::of_equity(chosen, self.state)).collect();
        let last = Stage {
            rounds: self.rounds,
            prior_samples: PRIOR_SAMPLES,
            allowance: -NEGLIGIBLE_POINTS,
            plans_endgames: false,
            budget,
        };
        if self.state.bag <= PLAY_TO_END_BAG {
            self.rank_late(
                &mut ranked,
                sampler,
                Stage { rounds: usize::MAX, prior_samples: LATE_PRIOR_SAMPLES, ..last },
            );
        } else if self.rounds == 1 {
            self.run(&mut ranked, sampler, &last);
        } else {
            let in_doubt = budget.with_part(SHALLOW_DIVISOR, |budget| {
                self.run(&mut ranked, sampler, &Stage { rounds: 1, allowance: DEEPER_LOOK_POINTS, budget, ..last })
            });
            let last = Stage { prior_samples: SHALLOW_PRIOR_SAMPLES, ..last };
            self.run_again(&mut ranked, in_doubt.min(DEEP_CANDIDATES), sampler, &last);
        }
        ranked
    }

    /// Ranks moves by rollouts that reach the end of the game. They must come in order of their equity.
    fn rank_late(&self, ranked: &mut [Appraisal], sampler: &mut TileSampler, last: Stage) {
        if self.rounds == 1 || self.state.opponents.len() > 1 {
            self.run(ranked, sampler, &last);
            return;
        }
        let by_equity: Vec<_> = ranked.iter().take(LATE_DEEP_BY_EQUITY).map(|it| it.chosen.kind).collect();
        last.budget.with_part(SHALLOW_DIVISOR, |budget| {
            self.run(ranked, sampler, &Stage { allowance: DEEPER_LOOK_POINTS, budget, ..last })
        });
        let (best, rest) = ranked.split_at_mut(LATE_DEEP_CANDIDATES.min(ranked.len()));
        rest.sort_by_key(|it| !by_equity.contains(&it.chosen.kind));
        let count = best.len() + rest.iter().filter(|it| by_equity.contains(&it.chosen.kind)).count();
        self.run_again(
            ranked,
            count,
            sampler,
            &Stage { plans_endgames: true, prior_samples: LATE_SHALLOW_PRIOR_SAMPLES, ..last },
        );
    }

    /// Takes a closer look at the first `count` moves. The others keep their distance from the move that led before.
    fn run_again(&self, ranked: &mut [Appraisal], count: usize, sampler: &mut TileSampler, stage: &Stage) {
        let (deep, rest) = ranked.split_at_mut(count);
        let Some(&before) = deep.first() else { return };
        self.run(deep, sampler, stage);
        let after = deep.iter().find(|it| it.chosen.kind == before.chosen.kind).unwrap_or(&before);
        rest.iter_mut().for_each(|it| it.prospects = it.prospects + after.prospects - before.prospects);
    }

    /// Replaces the appraisals, which serve as priors, with better ones. It puts those that were never pruned first, and
    /// returns their number.
    fn run(&self, ranked: &mut [Appraisal], sampler: &mut TileSampler, stage: &Stage) -> usize {
        let Some(first) = ranked.first() else { return 0 };
        let point_value = self.objective.point_value(first.prospects.spread, self.state.bag);
        let mut candidates: Vec<Candidate> =
            ranked.iter().enumerate().map(|(index, prior)| self.candidate(index, prior, stage)).collect();
        let worker = |_| Worker {
            generator: Generator::default(),
            rollout: Rollout::new(self.state.alphabet),
            grid: self.grid.clone(),
            moves: Vec::new(),
        };
        let mut workers: Vec<Worker> = (0..self.threads.max(1)).map(worker).collect();
        // Each pruned candidate, with the leader at that time and the gap between them.
        let mut pruned: Vec<(usize, usize, Prospects)> = Vec::new();
        while (candidates.len() > 1 || candidates[0].utilities.len() < self.min_samples) && !stage.budget.is_spent() {
            self.add_samples(&mut candidates, ranked, sampler, &mut workers, stage);
            candidates.sort_by(|one, other| {
                self.objective.utility(other.total).total_cmp(&self.objective.utility(one.total))
            });
            let (mut others, leader) = (candidates.split_off(1), &candidates[0]);
            let beaten = others.extract_if(.., |other| self.is_beaten(other, leader, point_value, stage));
            pruned.extend(beaten.map(|other| (other.index, leader.index, other.mean(stage) - leader.mean(stage))));
            candidates.append(&mut others);
        }
        candidates.iter().for_each(|candidate| ranked[candidate.index].prospects = candidate.mean(stage));
        pruned.iter().rev().for_each(|&(index, leader, gap)| ranked[index].prospects = ranked[leader].prospects + gap);
        pruned.sort_by(|one, other| {
            let utility = |index: usize| self.objective.utility(ranked[index].prospects);
            utility(other.0).total_cmp(&utility(one.0))
        });
        let order = candidates.iter().map(|candidate| candidate.index).chain(pruned.iter().map(|&(index, ..)| index));
        ranked.copy_from_slice(&order.map(|index| ranked[index]).collect::<Vec<_>>());
        candidates.len()
    }

    fn candidate(&self, index: usize, prior: &Appraisal, stage: &Stage) -> Candidate<'a> {
        let mut grid = self.grid.clone();
        prior.chosen.placement().into_iter().for_each(|placement| grid.place(placement));
        Candidate { index, grid, utilities: Vec::new(), total: prior.prospects * stage.prior_samples }
    }

    /// Rolls every candidate out on a batch of new samples. The results do not depend on which thread takes which.
    fn add_samples(
        &self,
        candidates: &mut [Candidate<'a>],
        ranked: &[Appraisal],
        sampler: &mut TileSampler,
        workers: &mut [Worker<'a>],
        stage: &Stage,
    ) {
        // Batches grow, because testing the candidates takes longer the more samples they have.
        let wanted = SAMPLES_PER_PRUNING.max(candidates[0].utilities.len() / 16).next_multiple_of(workers.len());
        let turns = stage.rounds.min(2) * (self.state.opponents.len() + 1);
        let affordable = stage.budget.searches_left().div_ceil((candidates.len() * turns) as u64);
        let mut batch: Vec<(Vec<TileCode>, Vec<Prospects>)> =
            (0..affordable.min(wanted as u64)).map(|_| (sampler.sample().to_vec(), Vec::new())).collect();
        parallel::for_each(workers, batch.iter_mut(), |worker, (sample, results)| {
            if !stage.budget.is_out_of_time() {
                let roll_out =
                    |it: &Candidate<'a>| self.roll_out(&ranked[it.index].chosen, &it.grid, sample, worker, stage);
                results.extend(candidates.iter().map(roll_out));
            }
        });
        for (_, results) in batch {
            for (candidate, result) in candidates.iter_mut().zip(results) {
                candidate.utilities.push(self.objective.utility(result));
                candidate.total = candidate.total + result;
            }
        }
    }

    /// Makes the move, after which `grid` is the board. Then each seat makes the move with the highest equity, for the
    /// stage's rounds, or to the end of the game if the bag is empty by then.
    fn roll_out(
        &self,
        chosen: &Move,
        grid: &Grid<'a>,
        sample: &[TileCode],
        worker: &mut Worker<'a>,
        stage: &Stage,
    ) -> Prospects {
        let Worker { generator, rollout, grid: own_grid, moves } = worker;
        rollout.reset(self.state, sample);
        rollout.apply(chosen);
        own_grid.clone_from(grid);
        let horizon = stage.rounds.saturating_mul(self.state.opponents.len() + 1);
        let goes_on = |rollout: &Rollout, turns: usize| !rollout.is_over() && (turns < horizon || rollout.bag() == 0);
        let (mut turns, mut first_reply) = (0, None);
        while goes_on(rollout, turns) {
            let reply = if stage.plans_endgames && rollout.bag() == 0 {
                likeliest_move(generator, own_grid, &rollout.endgame().0, moves, stage.budget)
            } else {
                generator.best(own_grid, rollout.rack(), &rollout.valuation(self.leaves))
            };
            rollout.apply(&reply);
            first_reply.get_or_insert(reply.score);
            turns += 1;
            if let Some(placement) = reply.placement().filter(|_| goes_on(rollout, turns)) {
                own_grid.place(placement);
            }
        }
        stage.budget.spend(turns.max(1) as u64);
        let (spread, reply) = (rollout.spread(), first_reply.unwrap_or(0) as f32);
        if rollout.is_over() {
            Prospects { win: (0.5 + 0.5 * spread / SURE_SPREAD).clamp(0.0, 1.0), spread, reply }
        } else {
            Prospects { reply, ..Prospects::of_lead(spread, rollout.bag()) }
        }
    }

    fn is_beaten(&self, other: &Candidate, leader: &Candidate, point_value: f32, stage: &Stage) -> bool {
        if leader.utilities.len() < self.min_samples.max(SAMPLES_PER_PRUNING) {
            return false;
        }
        let samples = leader.utilities.len() as f32;
        let gaps = || leader.utilities.iter().zip(&other.utilities).map(|(leader, other)| leader - other);
        let mean = gaps().sum::<f32>() / samples;
        let variance =
            (gaps().map(|gap| (gap - mean).powi(2)).sum::<f32>() + (PRIOR_GAP * point_value).powi(2)) / samples;
        let error = (variance / (samples + stage.prior_samples)).sqrt();
        let margin = FINAL_PRUNING_MARGIN + (INITIAL_PRUNING_MARGIN - FINAL_PRUNING_MARGIN) * stage.budget.share_left();
        self.objective.utility(leader.mean(stage) - other.mean(stage)) >= margin * error + stage.allowance * point_value
    }
}

impl Candidate<'_> {
    fn mean(&self, stage: &Stage) -> Prospects {
        self.total * (1.0 / (self.utilities.len() as f32 + stage.prior_samples))
    }
}
