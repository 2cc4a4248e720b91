//! Learns the leave values from self-play.
//!
//! On each board of a game, racks drawn from the unplayed tiles are given their best move. How far a rack's equity is
//! above that board's mean is a sample of the worth of every leave within it. Equity includes the leave values of the
//! generation before, so each generation sees one turn further.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Engine;
use super::code::{self, Code};
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use super::leaves::{self, LEAVE_COUNT, LONGEST_LEAVE, Leaves};
use super::playout::Playout;
use super::rack::Rack;
use super::situation::{Rival, Situation};
use crate::rules::Board;
use crate::tiles::{RACK_SIZE, Tiles};

/// Each generation's share of the games, and how much of the earlier samples it keeps. The first few only have to
/// get near, and are forgotten.
#[rustfmt::skip]
const GENERATIONS: [(u64, f64); 11] =
    [(1, 0.0), (1, 0.0), (1, 0.0), (1, 0.0), (1, 0.0), (1, 0.0), (2, 0.0), (8, 0.0), (16, 1.0), (32, 1.0), (36, 1.0)];

const RACKS_PER_BOARD: usize = 24;

/// With a smaller bag than this, the end of the game is too near for a leave to have its usual worth.
const LEAST_BAG: usize = 10;

/// For how many samples a leave's likeness to its parts counts.
const PRIOR_SAMPLES: f64 = 40.0;

#[derive(Clone, Copy, Default)]
struct Tally {
    sum: f64,
    samples: f64,
}

struct Trainer<'a> {
    empty_grid: Grid<'a>,
    generator: Generator,
    rng: Xoshiro256PlusPlus,
    leaves: Leaves,
    /// By rank.
    tallies: Vec<Tally>,
}

impl Engine {
    /// Learns from nothing in so many games, and gives the contents of `assets/leaves.bin`.
    pub fn train(&self, games: u64, seed: u64, mut after_each_game: impl FnMut()) -> Vec<u8> {
        let mut trainer = Trainer {
            empty_grid: Grid::new(&self.index, Vocabulary::Polite, &Board::default()),
            generator: Generator::default(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            leaves: Leaves::from_points(&vec![0.0; LEAVE_COUNT]),
            tallies: vec![Tally::default(); LEAVE_COUNT],
        };
        let all_shares: u64 = GENERATIONS.iter().map(|&(share, _)| share).sum();
        let (mut shares, mut played) = (0, 0);
        for (share, kept) in GENERATIONS {
            shares += share;
            let until = games.saturating_mul(shares) / all_shares;
            if until > played {
                trainer.tallies.iter_mut().for_each(|tally| tally.scale(kept));
                for _ in played..until {
                    trainer.play_game();
                    after_each_game();
                }
                (trainer.leaves, played) = (estimate(&trainer.tallies), until);
            }
        }
        trainer.leaves.as_bytes().to_vec()
    }
}

impl Tally {
    fn scale(&mut self, factor: f64) {
        (self.sum, self.samples) = (self.sum * factor, self.samples * factor);
    }
}

impl Trainer<'_> {
    fn play_game(&mut self) {
        let (mut playout, mut grid) = (self.deal(), self.empty_grid.clone());
        while !playout.is_over() && playout.bag() >= LEAST_BAG {
            let chosen = self.generator.best(&grid, playout.rack(), &playout.equity(&self.leaves));
            playout.make(&chosen);
            if let Some(placement) = chosen.placement() {
                grid.place(placement);
                self.sample_racks(&grid, &playout);
            }
        }
    }

    fn deal(&mut self) -> Playout {
        let mut tiles: Vec<Code> = Tiles::full_set().iter().map(code::encode).collect();
        tiles.shuffle(&mut self.rng);
        let unseen = tiles.split_off(RACK_SIZE);
        let (rack, bag) = (tiles.into_iter().collect(), unseen.len() - RACK_SIZE);
        let rivals = vec![Rival { score: 0, tiles: RACK_SIZE }];
        let situation = Situation { rack, score: 0, rivals, unseen, bag, scoreless: 0 };
        let mut playout = Playout::default();
        playout.deal(&situation, &situation.unseen);
        playout
    }

    fn sample_racks(&mut self, grid: &Grid, playout: &Playout) {
        let mut unplayed: Vec<Code> = playout.unplayed().collect();
        let equity = playout.equity(&self.leaves);
        let mut samples: Vec<(Rack, f64)> = Vec::new();
        while samples.len() < RACKS_PER_BOARD {
            unplayed.shuffle(&mut self.rng);
            for rack in unplayed.chunks_exact(RACK_SIZE).map(|codes| codes.iter().copied().collect()) {
                samples.push((rack, self.generator.best(grid, rack, &equity).equity.into()));
            }
        }
        let mean = samples.iter().map(|&(_, equity)| equity).sum::<f64>() / samples.len() as f64;
        // The mean is of racks that may hold the same tiles, whereas a tile that is played cannot be drawn again.
        let widening = unplayed.len() as f64 / (unplayed.len() - RACK_SIZE) as f64;
        for (rack, equity) in samples {
            for places in 1..(1 << RACK_SIZE) - 1 {
                let tally = &mut self.tallies[leaves::rank(rack.pick(places))];
                tally.sum += (equity - mean) * widening;
                tally.samples += 1.0;
            }
        }
    }
}

/// Each leave's mean, drawn towards what its parts suggest as far as its own samples are few.
fn estimate(tallies: &[Tally]) -> Leaves {
    let mut points = vec![0.0; LEAVE_COUNT];
    let supply = Tiles::full_set();
    for leave in (1..=LONGEST_LEAVE).flat_map(leaves::all_of_size).filter(|leave| supply.holds(&leave.tiles())) {
        let Tally { sum, samples } = tallies[leaves::rank(leave)];
        let prior = f64::from(suggested_by_parts(leave, &points));
        points[leaves::rank(leave)] = ((sum + PRIOR_SAMPLES * prior) / (samples + PRIOR_SAMPLES)) as f32;
    }
    Leaves::from_points(&points)
}

/// Extends the means of the parts that are three, two and one tiles short by one more step. That is exact if worth
/// comes only from single tiles and pairs.
fn suggested_by_parts(leave: Rack, points: &[f32]) -> f32 {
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
