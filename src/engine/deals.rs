//! Guesses at where the unseen tiles are.

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::budget::Budget;
use super::code::Code;
use super::generator::{Generator, Grid, Valuation};
use super::rack::Rack;
use crate::rules::Play;
use crate::tiles::RACK_SIZE;

/// A rival is supposed to miss the best move by up to this many points, and mostly by far fewer.
const WORST_SLIP: f32 = 8.0;

/// With this many likely leaves found, half of the deals use one. A play that few racks explain says little.
const DOUBT: usize = 20;

pub struct Dealer {
    rng: Xoshiro256PlusPlus,
    cycle: Vec<Code>,
    deals_left_in_cycle: usize,
    deal: Vec<Code>,
    /// What the next rival may have kept from their last play.
    likely_leaves: Vec<Rack>,
}

impl Dealer {
    pub fn new(unseen: &[Code], seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { rng, cycle: unseen.to_vec(), deals_left_in_cycle: 0, deal: Vec::new(), likely_leaves: Vec::new() }
    }

    /// Looks for leaves with which the next rival's `play` on the grid `before` it would have been about their best.
    pub fn learn_from(
        &mut self,
        play: &Play,
        before: &Grid,
        valuation: &impl Valuation,
        generator: &mut Generator,
        budget: Budget,
    ) {
        let played = Rack::from(&play.tiles());
        while !played.is_full() && !budget.is_spent(generator) {
            let leave: Rack = self.cycle.sample(&mut self.rng, RACK_SIZE - played.len()).copied().collect();
            let slip = WORST_SLIP * self.rng.random::<f32>() * self.rng.random::<f32>();
            let bar = play.score() as f32 + valuation.worth(leave) + slip;
            let mut had_better = false;
            generator.search(before, leave.codes().fold(played, Rack::with), valuation, bar, |_| {
                had_better = true;
                f32::INFINITY
            });
            if !had_better {
                self.likely_leaves.push(leave);
            }
        }
    }

    /// The unseen tiles in a new order, the next rival's first.
    ///
    /// One shuffle serves for several deals, turned by a rack each time. Every tile then comes up about equally often,
    /// which takes much of the luck out of a mean.
    pub fn deal(&mut self) -> &[Code] {
        if self.deals_left_in_cycle == 0 {
            self.cycle.shuffle(&mut self.rng);
            self.deals_left_in_cycle = (self.cycle.len() / RACK_SIZE).max(1);
        } else {
            self.cycle.rotate_left(RACK_SIZE);
        }
        self.deals_left_in_cycle -= 1;

        self.deal.clone_from(&self.cycle);
        if let Some(leave) = self.likely_leaves.get(self.rng.random_range(0..self.likely_leaves.len() + DOUBT)) {
            // Taking each tile from a random one of its places leaves the others in a fair order.
            for (front, code) in leave.codes().enumerate() {
                let places = (front..self.deal.len()).filter(|&place| self.deal[place] == code);
                if let Some(place) = places.choose(&mut self.rng) {
                    self.deal.swap(front, place);
                }
            }
        }
        &self.deal
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::engine::code;
    use crate::engine::generator::ScoreOnly;
    use crate::engine::index::{Vocabulary, WordIndex};
    use crate::lexicon::Lexicon;
    use crate::rules::{Board, Position};
    use crate::tiles::Tiles;

    #[test]
    fn a_rival_who_did_not_add_an_s_is_dealt_one_less_often() {
        let (words, board) = (Lexicon::from_words(["QUIZ", "SQUIZ"]), Board::default());
        let rack: Tiles = "QUIZ".parse().unwrap();
        let position = Position { board: &board, rack: &rack, words: &words };
        let play = position.resolve("8H".parse().unwrap(), &"QUIZ".parse().unwrap()).unwrap();
        let unseen: Vec<Code> = "SSSSAAAAAAAAAEEEEEEEEEEEEOOO".bytes().map(|letter| letter - b'A' + 1).collect();
        let esses_in_1000_racks = |dealer: &mut Dealer| -> usize {
            let is_s = |&&tile: &&Code| code::decode(tile).to_char() == 'S';
            (0..1000).map(|_| dealer.deal()[..RACK_SIZE].iter().filter(is_s).count()).sum()
        };

        let mut dealer = Dealer::new(&unseen, 1);
        assert_eq!(esses_in_1000_racks(&mut dealer), 1000, "each shuffle deals every tile once");
        let (index, mut generator) = (WordIndex::build(&words), Generator::default());
        let budget = Budget::new(&generator, 2000, Duration::MAX);
        dealer.learn_from(&play, &Grid::new(&index, Vocabulary::Whole, &board), &ScoreOnly, &mut generator, budget);
        // With none among the three that were kept, four draws from the other 25 tiles give 640.
        assert!((560..720).contains(&esses_in_1000_racks(&mut dealer)));
    }
}
