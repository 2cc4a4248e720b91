//! Samples where the unseen tiles might be, optionally using what the opponent's last play implies about their rack.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::budget::Budget;
use super::code::TileCode;
use super::generator::{Generator, Grid, Valuation};
use super::rack::Rack;
use crate::rules::Play;
use crate::tiles::RACK_SIZE;

/// Inference assumes that the opponent's play was within this many points of the best equity, and usually much closer.
const MAX_EQUITY_LOSS: f32 = 8.0;

/// The weight of a wholly random rack, where each inferred leave has a weight of 1. With this many inferred leaves,
/// half of the samples use one. So a play that few leaves explain has little effect on the samples.
const RANDOM_RACK_WEIGHT: usize = 20;

/// Produces random orders of the unseen tiles for rollouts.
pub struct TileSampler {
    rng: Xoshiro256PlusPlus,
    /// The unseen tiles in the order of the latest shuffle, rotated for each sample since.
    shuffled: Vec<TileCode>,
    samples_until_shuffle: usize,
    sample: Vec<TileCode>,
    /// The leaves that the next opponent may have kept after their last play.
    likely_leaves: Vec<Rack>,
}

impl TileSampler {
    pub fn new(unseen: &[TileCode], seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { rng, shuffled: unseen.to_vec(), samples_until_shuffle: 0, sample: Vec::new(), likely_leaves: Vec::new() }
    }

    /// Tries random leaves until the budget is spent, and keeps those with which the opponent's `play` would have been
    /// their best move, or nearly so. `before` is the grid as it was before that play.
    pub fn infer_leaves(
        &mut self,
        play: &Play,
        before: &Grid,
        valuation: &impl Valuation,
        generator: &mut Generator,
        budget: &Budget,
    ) {
        let played = Rack::from(&play.tiles());
        while !played.is_full() && !budget.is_spent() {
            budget.spend(1);
            let leave: Rack = self.shuffled.sample(&mut self.rng, RACK_SIZE - played.len()).copied().collect();
            let equity_loss = MAX_EQUITY_LOSS * self.rng.random::<f32>() * self.rng.random::<f32>();
            let threshold = play.score() as f32 + valuation.leave_value(leave) + equity_loss;
            let mut had_better = false;
            generator.search(before, leave.codes().fold(played, Rack::with), valuation, threshold, |_| {
                had_better = true;
                f32::INFINITY
            });
            if !had_better {
                self.likely_leaves.push(leave);
            }
        }
    }

    /// Returns the unseen tiles in a new order, starting with the next opponent's rack.
    ///
    /// One shuffle serves for several samples, and is rotated by seven tiles for each. Every tile then reaches the
    /// opponent's rack about equally often, which reduces the variance of the mean.
    pub fn sample(&mut self) -> &[TileCode] {
        if self.samples_until_shuffle == 0 {
            self.shuffled.shuffle(&mut self.rng);
            self.samples_until_shuffle = (self.shuffled.len() / RACK_SIZE).max(1);
        } else {
            self.shuffled.rotate_left(RACK_SIZE);
        }
        self.samples_until_shuffle -= 1;

        self.sample.clone_from(&self.shuffled);
        if let Some(leave) =
            self.likely_leaves.get(self.rng.random_range(0..self.likely_leaves.len() + RANDOM_RACK_WEIGHT))
        {
            // Move the leave to the front. Choosing at random among equal tiles keeps the order of the rest unbiased.
            for (front, code) in leave.codes().enumerate() {
                let positions = (front..self.sample.len()).filter(|&position| self.sample[position] == code);
                if let Some(position) = positions.choose(&mut self.rng) {
                    self.sample.swap(front, position);
                }
            }
        }
        &self.sample
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::generator::ScoreOnly;
    use crate::engine::index::{Vocabulary, WordIndex};
    use crate::lexicon::Lexicon;
    use crate::rules::{Board, Position};
    use crate::tiles::Tiles;

    #[test]
    fn an_opponent_who_did_not_add_an_s_is_given_one_less_often() {
        let (words, board) = (Lexicon::from_words(["QUIZ", "SQUIZ"]), Board::default());
        let rack: Tiles = "QUIZ".parse().unwrap();
        let position = Position { board: &board, rack: &rack, words: &words, rules: Default::default() };
        let play = position.resolve("8H".parse().unwrap(), &"QUIZ".parse().unwrap()).unwrap();
        let unseen: Vec<TileCode> = "SSSSAAAAAAAAAEEEEEEEEEEEEOOO".bytes().map(|letter| letter - b'A' + 1).collect();
        let s_count_in_1000_racks = |sampler: &mut TileSampler| -> usize {
            let is_s = |&&tile: &&TileCode| tile == b'S' - b'A' + 1;
            (0..1000).map(|_| sampler.sample()[..RACK_SIZE].iter().filter(is_s).count()).sum()
        };

        let mut sampler = TileSampler::new(&unseen, 1);
        assert_eq!(s_count_in_1000_racks(&mut sampler), 1000, "each shuffle deals every tile once");
        let (index, mut generator) = (WordIndex::build(&words), Generator::default());
        let budget = Budget::new(2000, Duration::MAX);
        sampler.infer_leaves(&play, &Grid::new(&index, Vocabulary::Whole, &board), &ScoreOnly, &mut generator, &budget);
        // If none of the three tiles kept is an S, four draws from the other 25 tiles give 640 in 1,000 racks.
        assert!((560..720).contains(&s_count_in_1000_racks(&mut sampler)));
    }
}
