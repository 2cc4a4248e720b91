//! *Outs* are the plays that use a whole rack, and so end the game. They settle most positions without a search: a move
//! that leaves one of the opponent's outs in place can be worth no more than it is if the opponent then goes out.

use super::node::Node;
use crate::engine::code::Alphabet;
use crate::engine::generator::{Generator, Grid, Move, Valuation, Zone};
use crate::engine::rack::Rack;

/// A move seldom blocks outs in more places than this.
const MOST_PLACES: usize = 12;

/// A valuation with which the generator finds only outs.
pub struct GoingOut;

impl Valuation for GoingOut {
    fn leave_value(&self, leave: Rack) -> f32 {
        if leave.is_empty() { 0.0 } else { f32::NEG_INFINITY }
    }

    fn max_swap_size(&self) -> usize {
        0
    }
}

pub struct Threats {
    /// The opponent's best out in each place, highest score first.
    outs: Vec<(i32, Zone)>,
    alphabet: &'static Alphabet,
}

impl Threats {
    pub fn find(generator: &mut Generator, grid: &Grid, node: &Node) -> Self {
        let mut outs = Vec::new();
        if !node.may_end_by_a_scoreless_play() {
            generator.all(grid, node.opponent_rack, &GoingOut, &mut outs);
        }
        let place = |out: &Move| out.placement().map(|placement| (placement.line(), placement.squares()));
        outs.sort_unstable_by_key(|out| (place(out), -out.score));
        outs.dedup_by_key(|out| place(out));
        outs.sort_by_key(|out| -out.score);
        let threat = |out: &Move| Some((out.score, Zone::of(out.placement()?, grid)));
        Self { outs: outs.iter().take(MOST_PLACES).filter_map(threat).collect(), alphabet: node.alphabet }
    }

    pub fn is_empty(&self) -> bool {
        self.outs.is_empty()
    }

    /// Returns the most that a move can be worth, if it does not end the game and leaves an out in place.
    pub fn upper_bound(&self, chosen: &Move) -> Option<i32> {
        let (line, squares) = chosen.placement().map_or((0, 0), |placement| (placement.line(), placement.squares()));
        Some(chosen.score - 2 * chosen.leave.value(self.alphabet) - self.best_after(line, squares)?)
    }

    fn best_after(&self, line: usize, squares: u16) -> Option<i32> {
        self.outs.iter().find(|(_, zone)| !zone.meets(line, squares)).map(|&(score, _)| score)
    }
}

/// A valuation with which the generator finds no out, and skips the spans whose plays cannot be worth more than `alpha`.
pub struct StayingIn<'a> {
    pub threats: &'a Threats,
    pub alpha: i32,
}

impl Valuation for StayingIn<'_> {
    fn leave_value(&self, leave: Rack) -> f32 {
        if leave.is_empty() { f32::NEG_INFINITY } else { -2.0 * leave.value(self.threats.alphabet) as f32 }
    }

    fn max_swap_size(&self) -> usize {
        0
    }

    fn wants_span(&self, line: usize, squares: u16, bound: f32) -> bool {
        self.threats.best_after(line, squares).is_none_or(|out| bound > (self.alpha + out) as f32)
    }
}
