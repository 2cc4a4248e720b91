//! An imagined game with every tile known: the racks, the bag and the scores, but not the board.

use std::collections::VecDeque;

use super::code::Code;
use super::equity::{Closing, Equity};
use super::generator::{Kind, Move};
use super::leaves::Leaves;
use super::rack::Rack;
use super::situation::Situation;
use crate::rules::classic::SCORELESS_LIMIT;

#[derive(Clone, Copy)]
struct Hand {
    rack: Rack,
    score: i32,
    /// The worth of what its last move kept.
    kept: f32,
}

/// Hand 0 is the seat that is thinking.
#[derive(Default)]
pub struct Playout {
    hands: Vec<Hand>,
    bag: VecDeque<Code>,
    mover: usize,
    scoreless: u8,
    is_over: bool,
}

impl Playout {
    /// Starts again from a situation, giving out its unseen tiles in this order: to the rivals, then to the bag.
    pub fn deal(&mut self, situation: &Situation, unseen: &[Code]) {
        let mut unseen = unseen.iter().copied();
        self.hands.clear();
        self.hands.push(Hand { rack: situation.rack, score: situation.score, kept: 0.0 });
        for rival in &situation.rivals {
            self.hands.push(Hand { rack: unseen.by_ref().take(rival.tiles).collect(), score: rival.score, kept: 0.0 });
        }
        self.bag.clear();
        self.bag.extend(unseen.take(situation.bag));
        (self.mover, self.scoreless, self.is_over) = (0, situation.scoreless, false);
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn bag(&self) -> usize {
        self.bag.len()
    }

    /// The mover's.
    pub fn rack(&self) -> Rack {
        self.hands[self.mover].rack
    }

    /// The tiles that are not on the board.
    pub fn unplayed(&self) -> impl Iterator<Item = Code> {
        self.hands.iter().flat_map(|hand| hand.rack.codes()).chain(self.bag.iter().copied())
    }

    /// The mover's valuation.
    pub fn equity<'a>(&self, leaves: &'a Leaves) -> Equity<'a> {
        let closing = Closing::against(self.hands.len() - 1, (self.value_of_racks() - self.rack().value()) as f32);
        Equity { leaves, leave_weight: 1.0, bag: self.bag.len(), closing }
    }

    pub fn make(&mut self, chosen: &Move) {
        let rack = self.refill(chosen.leave);
        if let Kind::Swap(tiles) = chosen.kind {
            tiles.codes().for_each(|code| self.bag.insert(self.bag.len() / 2, code));
        }
        let hand = &mut self.hands[self.mover];
        (hand.rack, hand.score) = (rack, hand.score + chosen.score);
        if chosen.kind != Kind::Pass {
            hand.kept = chosen.equity - chosen.score as f32;
        }

        self.scoreless = if chosen.score == 0 { self.scoreless + 1 } else { 0 };
        if rack.is_empty() {
            self.hands[self.mover].score += self.value_of_racks();
        }
        if rack.is_empty() || self.scoreless >= SCORELESS_LIMIT {
            self.hands.iter_mut().for_each(|hand| (hand.score, hand.kept) = (hand.score - hand.rack.value(), 0.0));
            self.is_over = true;
        }
        self.mover = (self.mover + 1) % self.hands.len();
    }

    /// Hand 0's lead over its best placed rival, counting what each has kept.
    pub fn lead(&self) -> f32 {
        let standing = |hand: &Hand| hand.score as f32 + hand.kept;
        standing(&self.hands[0]) - self.hands[1..].iter().map(standing).fold(f32::NEG_INFINITY, f32::max)
    }

    /// Hand 0 has one end of the bag to itself, so that moves compared on one deal have nearly the same luck.
    fn refill(&mut self, mut rack: Rack) -> Rack {
        while !rack.is_full()
            && let Some(code) = if self.mover == 0 { self.bag.pop_front() } else { self.bag.pop_back() }
        {
            rack = rack.with(code);
        }
        rack
    }

    fn value_of_racks(&self) -> i32 {
        self.hands.iter().map(|hand| hand.rack.value()).sum()
    }
}
