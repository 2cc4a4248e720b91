//! Learns the leave values from self-play.
//!
//! After each play of a game, the trainer draws random racks from the unplayed tiles and finds the best equity of each.
//! The difference between a rack's equity and the mean for that board is one sample of the value of every leave that
//! the rack contains. Training runs in generations. Equity includes the previous generation's leave values, so each
//! generation takes one more future turn into account.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Engine;
use super::code::{self, TileCode};
use super::game_state::{GameState, Opponent};
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use super::leaves::{self, LEAVE_COUNT, LeaveValues, MAX_LEAVE_SIZE};
use super::rack::Rack;
use super::rollout::Rollout;
use crate::rules::{Board, Ruleset};
use crate::tiles::{RACK_SIZE, Tiles};

/// For each generation, its share of the games and the weight that it gives to the samples of earlier generations. The
/// first generations only need to produce rough values, so their samples are discarded.
#[rustfmt::skip]
const GENERATIONS: [(u64, f64); 11] =
    [(1, 0.0), (1, 0.0), (1, 0.0), (1, 0.0), (1, 0.0), (1, 0.0), (2, 0.0), (8, 0.0), (16, 1.0), (32, 1.0), (36, 1.0)];

/// The minimum number of racks that are sampled on each board.
const RACKS_PER_BOARD: usize = 24;

/// A training game stops when the bag has fewer tiles than this, because leaves do not have their usual values so near
/// the end.
const MIN_BAG: usize = 10;

/// The prior that a leave gets from its subsets weighs as much as this many samples.
const PRIOR_SAMPLES: f64 = 40.0;

/// The sum and the number of the samples of one leave's value.
#[derive(Clone, Copy, Default)]
struct LeaveStats {
    sum: f64,
    samples: f64,
}

struct Trainer<'a> {
    empty_grid: Grid<'a>,
    generator: Generator,
    rng: Xoshiro256PlusPlus,
    leaves: LeaveValues,
    /// The samples of each leave, indexed by rank.
    stats: Vec<LeaveStats>,
}

impl Engine {
    /// Learns leave values from scratch in `games` games, and returns the contents of `assets/leaves.bin`.
    pub fn train(&self, games: u64, seed: u64, mut after_each_game: impl FnMut()) -> Vec<u8> {
        let mut trainer = Trainer {
            empty_grid: Grid::new(&self.index, Vocabulary::Polite, &Board::default()),
            generator: Generator::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            leaves: LeaveValues::from_points(&vec![0.0; LEAVE_COUNT]),
            stats: vec![LeaveStats::default(); LEAVE_COUNT],
        };
        let all_shares: u64 = GENERATIONS.iter().map(|&(share, _)| share).sum();
        let (mut shares, mut played) = (0, 0);
        for (share, kept) in GENERATIONS {
            shares += share;
            let until = games.saturating_mul(shares) / all_shares;
            if until > played {
                trainer.stats.iter_mut().for_each(|entry| entry.scale(kept));
                for _ in played..until {
                    trainer.play_game();
                    after_each_game();
                }
                (trainer.leaves, played) = (estimate(&trainer.stats), until);
            }
        }
        trainer.leaves.as_bytes().to_vec()
    }
}

impl LeaveStats {
    fn scale(&mut self, factor: f64) {
        (self.sum, self.samples) = (self.sum * factor, self.samples * factor);
    }
}

impl Trainer<'_> {
    fn play_game(&mut self) {
        let (mut rollout, mut grid) = (self.new_game(), self.empty_grid.clone());
        while !rollout.is_over() && rollout.bag() >= MIN_BAG {
            let chosen = self.generator.best(&grid, rollout.rack(), &rollout.valuation(&self.leaves));
            rollout.apply(&chosen);
            if let Some(placement) = chosen.placement() {
                grid.place(placement);
                self.sample_racks(&grid, &rollout);
            }
        }
    }

    fn new_game(&mut self) -> Rollout {
        let mut tiles: Vec<TileCode> = Tiles::full_set().iter().map(code::encode).collect();
        tiles.shuffle(&mut self.rng);
        let unseen = tiles.split_off(RACK_SIZE);
        let (rack, bag) = (tiles.into_iter().collect(), unseen.len() - RACK_SIZE);
        let opponents = vec![Opponent { score: 0, rack_size: RACK_SIZE }];
        let state = GameState { rack, score: 0, opponents, unseen, bag, scoreless: 0, rules: Ruleset::Standard };
        let mut rollout = Rollout::default();
        rollout.reset(&state, &state.unseen);
        rollout
    }

    /// Finds the best equity of random racks on this board, and records a sample for each of their leaves.
    fn sample_racks(&mut self, grid: &Grid, rollout: &Rollout) {
        let mut unplayed: Vec<TileCode> = rollout.unplayed().collect();
        let valuation = rollout.valuation(&self.leaves);
        let mut samples: Vec<(Rack, f64)> = Vec::new();
        while samples.len() < RACKS_PER_BOARD {
            unplayed.shuffle(&mut self.rng);
            for rack in unplayed.chunks_exact(RACK_SIZE).map(|codes| codes.iter().copied().collect()) {
                samples.push((rack, self.generator.best(grid, rack, &valuation).equity.into()));
            }
        }
        let mean = samples.iter().map(|&(_, equity)| equity).sum::<f64>() / samples.len() as f64;
        // The mean includes racks that share tiles with the sampled rack, whereas in a game a tile that has been played
        // cannot be drawn again. That makes the differences from the mean too small, and this factor corrects them.
        let correction = unplayed.len() as f64 / (unplayed.len() - RACK_SIZE) as f64;
        for (rack, equity) in samples {
            for positions in 1..(1 << RACK_SIZE) - 1 {
                let entry = &mut self.stats[leaves::rank(rack.pick(positions))];
                entry.sum += (equity - mean) * correction;
                entry.samples += 1.0;
            }
        }
    }
}

/// Returns each leave's mean value, shrunk towards a prior from its subsets. The fewer samples a leave has, the more
/// the prior counts.
fn estimate(stats: &[LeaveStats]) -> LeaveValues {
    let mut points = vec![0.0; LEAVE_COUNT];
    let supply = Tiles::full_set();
    for leave in (1..=MAX_LEAVE_SIZE).flat_map(leaves::all_of_size).filter(|leave| supply.holds(&leave.tiles())) {
        let LeaveStats { sum, samples } = stats[leaves::rank(leave)];
        let prior = f64::from(prior_from_subleaves(leave, &points));
        points[leaves::rank(leave)] = ((sum + PRIOR_SAMPLES * prior) / (samples + PRIOR_SAMPLES)) as f32;
    }
    LeaveValues::from_points(&points)
}

/// Predicts a leave's value by extrapolating from the mean values of its subsets that are three, two and one tiles
/// smaller. The prediction is exact if value comes only from single tiles and pairs of tiles.
fn prior_from_subleaves(leave: Rack, points: &[f32]) -> f32 {
    let all: u8 = (1 << leave.len()) - 1;
    let (mut sums, mut parts) = ([0.0; RACK_SIZE], [0.0; RACK_SIZE]);
    for dropped in 1..all + 1 {
        sums[dropped.count_ones() as usize] += points[leaves::rank(leave.pick(all ^ dropped))];
        parts[dropped.count_ones() as usize] += 1.0;
    }
    let mean_without = |count: usize| sums[count] / parts[count];
    match leave.len() {
        1 => 0.0,
        2 => 2.0 * mean_without(1),
        _ => 3.0 * (mean_without(1) - mean_without(2)) + mean_without(3),
    }
}
