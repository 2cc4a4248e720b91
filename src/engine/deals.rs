//! Guesses at where the unseen tiles are.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::budget::Budget;
use super::code::Code;
use super::generator::{Generator, Grid, Valuation};
use super::rack::Rack;
use crate::rules::Play;
use crate::tiles::RACK_SIZE;

/// By how many points, on average, a rival is supposed to be able to miss the best move.
const RIVAL_SLIP: f32 = 2.0;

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
            let slip = RIVAL_SLIP * self.rng.random::<f32>() / (1.05 - self.rng.random::<f32>()).sqrt();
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
                if let Some(place) = rand::seq::IteratorRandom::choose(places, &mut self.rng) {
                    self.deal.swap(front, place);
                }
            }
        }
        &self.deal
    }
}
