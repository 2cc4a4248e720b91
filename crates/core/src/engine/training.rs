//! Learns the leave values from self-play.
//!
//! After each play of a game, the trainer draws random racks from the unplayed tiles and finds the best equity of each.
//! The difference between a rack's equity and the mean for that board is one sample of the value of every leave that
//! the rack contains. Training runs in generations. Equity includes the previous generation's leave values, so each
//! generation takes one more future turn into account.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::Engine;
use super::code::{TileCode, splitmix64};
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use super::leaves::{LeaveValues, MAX_LEAVE_SIZE, Ranking};
use super::rack::Rack;
use super::rollout::Rollout;
use crate::rules::Board;
use crate::tiles::RACK_SIZE;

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

/// The learnt values are multiplied by this. In matches, larger values cost Hard points, and slightly smaller ones did not.
const FINAL_SCALE: f32 = 0.92;

/// This many games are played in parallel before their samples are added up, in the order of the games.
const GAMES_PER_BATCH: u64 = 256;

/// A rack, and how much its best equity was above the mean for its board.
type Sample = (Rack, f64);

/// The sum and the number of the samples of one leave's value.
#[derive(Clone, Copy, Default)]
struct LeaveStats {
    sum: f64,
    samples: f64,
}

/// One training game, and the samples taken in it so far.
struct TrainingGame<'a> {
    grid: Grid<'a>,
    leaves: &'a LeaveValues,
    generator: Generator,
    rng: Xoshiro256PlusPlus,
    samples: Vec<Sample>,
}

impl Engine {
    /// Learns leave values from scratch in `games` games, on all cores, and returns the contents of a `leaves.bin`.
    pub fn train(&self, games: u64, seed: u64, after_each_game: impl Fn() + Sync) -> Vec<u8> {
        let empty_grid = Grid::new(&self.index, Vocabulary::Polite, &Board::default());
        let ranking = &self.leaves.ranking;
        let mut leaves = LeaveValues::from_points(ranking.clone(), &vec![0.0; ranking.count()]);
        let mut stats = vec![LeaveStats::default(); ranking.count()];
        let all_shares: u64 = GENERATIONS.iter().map(|&(share, _)| share).sum();
        let (mut shares, mut played) = (0, 0);
        for (share, kept) in GENERATIONS {
            shares += share;
            let until = games.saturating_mul(shares) / all_shares;
            if until == played {
                continue;
            }
            stats.iter_mut().for_each(|entry| entry.scale(kept));
            let play = |number: u64| {
                let rng = Xoshiro256PlusPlus::seed_from_u64(splitmix64(seed) ^ number);
                let (grid, generator) = (empty_grid.clone(), Generator::default());
                let samples = TrainingGame { grid, leaves: &leaves, generator, rng, samples: Vec::new() }.play();
                after_each_game();
                samples
            };
            for first in (played..until).step_by(GAMES_PER_BATCH as usize) {
                let batch: Vec<_> = (first..until.min(first + GAMES_PER_BATCH)).into_par_iter().map(play).collect();
                batch.into_iter().flatten().for_each(|sample| record(ranking, &mut stats, sample));
            }
            (leaves, played) = (estimate(ranking, &with_smaller_leaves(ranking, stats.clone())), until);
        }
        leaves.scaled(FINAL_SCALE).to_file()
    }
}

impl LeaveStats {
    fn add(&mut self, other: Self) {
        (self.sum, self.samples) = (self.sum + other.sum, self.samples + other.samples);
    }

    fn scale(&mut self, factor: f64) {
        (self.sum, self.samples) = (self.sum * factor, self.samples * factor);
    }
}

impl TrainingGame<'_> {
    fn play(mut self) -> Vec<Sample> {
        let mut rollout = Rollout::new_game(self.grid.alphabet(), &mut self.rng);
        while !rollout.is_over() && rollout.bag() >= MIN_BAG {
            let chosen = self.generator.best(&self.grid, rollout.rack(), self.leaves);
            rollout.apply(&chosen);
            if let Some(placement) = chosen.placement() {
                self.grid.place(placement);
                self.sample_racks(rollout.unplayed().collect());
            }
        }
        self.samples
    }

    /// Finds the best equity of random racks on the board as it stands.
    fn sample_racks(&mut self, mut unplayed: Vec<TileCode>) {
        let mut equities: Vec<(Rack, f64)> = Vec::new();
        while equities.len() < RACKS_PER_BOARD {
            unplayed.shuffle(&mut self.rng);
            for rack in unplayed.chunks_exact(RACK_SIZE).map(|codes| codes.iter().copied().collect()) {
                equities.push((rack, self.generator.best(&self.grid, rack, self.leaves).equity.into()));
            }
        }
        let mean = equities.iter().map(|&(_, equity)| equity).sum::<f64>() / equities.len() as f64;
        // The mean includes racks that share tiles with the sampled rack, whereas in a game a tile that has been played
        // cannot be drawn again. That makes the differences from the mean too small, and this factor corrects them.
        let correction = unplayed.len() as f64 / (unplayed.len() - RACK_SIZE) as f64;
        self.samples.extend(equities.into_iter().map(|(rack, equity)| (rack, (equity - mean) * correction)));
    }
}

/// Counts a rack's sample for its six-tile leaves. `stats` is indexed by rank.
fn record(ranking: &Ranking, stats: &mut [LeaveStats], (rack, value): Sample) {
    rack.one_tile_fewer().for_each(|leave| stats[ranking.rank(leave)].add(LeaveStats { sum: value, samples: 1.0 }));
}

/// Fills in the samples of the smaller leaves from those of the six-tile ones, which is much quicker than recording them.
fn with_smaller_leaves(ranking: &Ranking, mut stats: Vec<LeaveStats>) -> Vec<LeaveStats> {
    for leave in (2..=MAX_LEAVE_SIZE).rev().flat_map(|size| ranking.leaves_of_size(size)) {
        // A smaller leave is reached once for each tile of the rack that it lacks.
        let mut share = stats[ranking.rank(leave)];
        share.scale(1.0 / (RACK_SIZE + 1 - leave.len()) as f64);
        leave.one_tile_fewer().for_each(|smaller| stats[ranking.rank(smaller)].add(share));
    }
    stats
}

/// Returns each leave's mean value, shrunk towards a prior from its subsets. The fewer samples a leave has, the more
/// the prior counts.
fn estimate(ranking: &Ranking, stats: &[LeaveStats]) -> LeaveValues {
    let points = ranking.fill(|leave, prior| {
        let LeaveStats { sum, samples } = stats[ranking.rank(leave)];
        ((sum + PRIOR_SAMPLES * f64::from(prior)) / (samples + PRIOR_SAMPLES)) as f32
    });
    LeaveValues::from_points(ranking.clone(), &points)
}
