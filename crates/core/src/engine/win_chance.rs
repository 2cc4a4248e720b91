//! The table of the chance of winning, by a seat's lead and the number of tiles in the bag, and how it is learnt.
//!
//! Hard plays the same whatever the score. So in its games against itself, how much a lead changes from a position to the
//! end does not depend on that lead, and every position says something about all leads at once.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::iter::{IntoParallelIterator, ParallelIterator};

use super::Engine;
use super::code::splitmix64;
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use super::rollout::Rollout;
use crate::rules::Board;

/// There is a row for each number of tiles in the bag, from 1 to this.
const FULLEST_BAG: usize = 86;
/// A row runs from minus this lead to plus it.
const LARGEST_LEAD: i32 = 320;
const POINTS_PER_COLUMN: i32 = 4;
const COLUMNS: usize = (2 * LARGEST_LEAD / POINTS_PER_COLUMN + 1) as usize;
/// A row is learnt together with its neighbours, as far as its own number of tiles divided by this. Early in a game one
/// tile more makes no difference, and some numbers are rare.
const POOLING_DIVISOR: usize = 12;

/// Each chance is a little-endian `u16`, out of `u16::MAX`.
static TABLE: &[u8; 2 * FULLEST_BAG * COLUMNS] = include_bytes!("../../assets/win-chances.bin");

/// Returns the chance of winning for a seat that has just moved. `lead` includes the values of both sides' last leaves.
pub fn after_move(lead: f32, bag: usize) -> f32 {
    let row = &TABLE.as_chunks().0[(bag.clamp(1, FULLEST_BAG) - 1) * COLUMNS..][..COLUMNS];
    let position = ((lead + LARGEST_LEAD as f32) / POINTS_PER_COLUMN as f32).clamp(0.0, (COLUMNS - 1) as f32);
    let column = (position as usize).min(COLUMNS - 2);
    let [low, high] =
        [column, column + 1].map(|column| f32::from(u16::from_le_bytes(row[column])) / f32::from(u16::MAX));
    low + (high - low) * (position - column as f32)
}

/// Returns 1 for a win, a half for a tie, and 0 for a loss.
pub fn at_the_end(spread: i32) -> f32 {
    0.5 + 0.5 * spread.signum() as f32
}

/// For each row, how many positions would have needed each column's lead at least in order to win. A last column counts
/// those that no lead would have won.
type Counts = Vec<[u64; COLUMNS + 1]>;

impl Engine {
    /// Learns the table from `games` games, on all cores, and returns the contents of `assets/win-chances.bin`.
    pub fn train_win_chances(&self, games: u64, seed: u64, after_each_game: impl Fn() + Sync) -> Vec<u8> {
        let empty_grid = Grid::new(&self.index, Vocabulary::Polite, &Board::default());
        let no_counts = || vec![[0; COLUMNS + 1]; FULLEST_BAG];
        let count_game = |(mut counts, mut generator): (Counts, Generator), number: u64| {
            let rollout = Rollout::new_game(
                self.index.alphabet,
                &mut Xoshiro256PlusPlus::seed_from_u64(splitmix64(seed) ^ number),
            );
            self.count_game(rollout, empty_grid.clone(), &mut generator, &mut counts);
            after_each_game();
            (counts, generator)
        };
        let parts: Vec<_> =
            (0..games).into_par_iter().fold(|| (no_counts(), Generator::default()), count_game).collect();
        let row = |bag: usize| {
            let pooled = bag - bag / POOLING_DIVISOR - 1..(bag + bag / POOLING_DIVISOR).min(FULLEST_BAG);
            let rows = || parts.iter().flat_map(|(counts, _)| &counts[pooled.clone()]);
            let (all, mut won) = (rows().flatten().sum::<u64>().max(1), 0);
            let chance = |column: usize| {
                won += rows().map(|row| row[column]).sum::<u64>();
                ((won * u64::from(u16::MAX) / all) as u16).to_le_bytes()
            };
            (0..COLUMNS).flat_map(chance).collect::<Vec<u8>>()
        };
        (1..=FULLEST_BAG).flat_map(row).collect()
    }

    fn count_game(&self, mut rollout: Rollout, mut grid: Grid, generator: &mut Generator, counts: &mut Counts) {
        let mut positions = Vec::new();
        while !rollout.is_over() {
            let sign = if rollout.mover() == 0 { 1.0 } else { -1.0 };
            let chosen = generator.best(&grid, rollout.rack(), &rollout.valuation(&self.leaves));
            rollout.apply(&chosen);
            chosen.placement().into_iter().for_each(|placement| grid.place(placement));
            positions.push((rollout.bag(), sign, rollout.spread()));
        }
        for (bag, sign, spread) in positions.into_iter().filter(|&(bag, ..)| bag > 0) {
            let lead_needed = sign * (spread - rollout.spread());
            let column = ((lead_needed + LARGEST_LEAD as f32) / POINTS_PER_COLUMN as f32).ceil() as usize;
            counts[bag - 1][column.min(COLUMNS)] += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lead_is_worth_more_the_larger_it_is_and_the_later_it_comes() {
        for bag in 0..100 {
            assert!((-400..400).map(|lead| after_move(lead as f32, bag)).is_sorted());
            assert!(after_move(-400.0, bag) < 0.02 && after_move(400.0, bag) > 0.98);
        }
        assert!([80, 50, 20].map(|bag| after_move(80.0, bag)).is_sorted());
        assert!((0.40..0.48).contains(&after_move(0.0, 70)), "with level scores, it is better to be the next to move");
    }
}
