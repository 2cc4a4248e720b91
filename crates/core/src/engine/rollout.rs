//! An imagined game in which every tile is known. It tracks the racks, the bag and the scores. The caller keeps the
//! board and chooses the moves.

use std::collections::VecDeque;

use rand::Rng;
use rand::seq::SliceRandom;

use super::code::{self, Alphabet, TileCode};
use super::endgame::Node;
use super::equity::{EndgameValuation, EquityValuation};
use super::game_state::{GameState, Opponent};
use super::generator::{Move, MoveKind};
use super::leaves::LeaveValues;
use super::rack::Rack;
use crate::rules::Ruleset;
use crate::rules::classic::SCORELESS_LIMIT;
use crate::tiles::{RACK_SIZE, Tiles};

#[derive(Clone, Copy)]
struct SeatState {
    rack: Rack,
    score: i32,
    /// The value of the leave from this seat's last play or swap.
    leave_value: f32,
}

/// The state of one imagined game. Seat 0 is the seat that is choosing a move, and its opponents follow in turn order.
pub struct Rollout {
    alphabet: &'static Alphabet,
    seats: Vec<SeatState>,
    bag: VecDeque<TileCode>,
    mover: usize,
    scoreless: u8,
    is_over: bool,
    rules: Ruleset,
}

impl Rollout {
    /// Returns an empty game, which must be [reset](Self::reset) before it is used.
    pub fn new(alphabet: &'static Alphabet) -> Self {
        let (seats, bag) = Default::default();
        Self { alphabet, seats, bag, mover: 0, scoreless: 0, is_over: false, rules: Ruleset::Standard }
    }

    /// Deals a game for two.
    pub fn new_game(alphabet: &'static Alphabet, rng: &mut impl Rng) -> Self {
        let mut tiles: Vec<TileCode> = Tiles::full_set(alphabet.tile_set).iter().map(code::encode).collect();
        tiles.shuffle(rng);
        let unseen = tiles.split_off(RACK_SIZE);
        let (rack, bag) = (tiles.into_iter().collect(), unseen.len() - RACK_SIZE);
        let opponents = vec![Opponent { score: 0, rack_size: RACK_SIZE }];
        let state =
            GameState { alphabet, rack, score: 0, opponents, unseen, bag, scoreless: 0, rules: Ruleset::Standard };
        let mut rollout = Self::new(alphabet);
        rollout.reset(&state, &state.unseen);
        rollout
    }

    /// Restarts the rollout from `state`. The tiles of `unseen` are dealt in order, first to the opponents' racks and
    /// then to the bag.
    pub fn reset(&mut self, state: &GameState, unseen: &[TileCode]) {
        let mut unseen = unseen.iter().copied();
        self.seats.clear();
        self.seats.push(SeatState { rack: state.rack, score: state.score, leave_value: 0.0 });
        for opponent in &state.opponents {
            self.seats.push(SeatState {
                rack: unseen.by_ref().take(opponent.rack_size).collect(),
                score: opponent.score,
                leave_value: 0.0,
            });
        }
        self.bag.clear();
        self.bag.extend(unseen.take(state.bag));
        (self.mover, self.scoreless, self.is_over, self.rules) = (0, state.scoreless, false, state.rules);
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Returns the number of tiles in the bag.
    pub fn bag(&self) -> usize {
        self.bag.len()
    }

    pub fn mover(&self) -> usize {
        self.mover
    }

    /// Returns the position of a game for two whose bag is empty, and the lead of the seat to move.
    pub fn endgame(&self) -> (Node, i32) {
        let [mover, other] = [self.mover, 1 - self.mover].map(|seat| self.seats[seat]);
        (Node::new(self.alphabet, mover.rack, other.rack, self.scoreless), mover.score - other.score)
    }

    /// Returns the rack of the seat to move.
    pub fn rack(&self) -> Rack {
        self.seats[self.mover].rack
    }

    /// Returns the tiles on the racks and in the bag.
    pub fn unplayed(&self) -> impl Iterator<Item = TileCode> {
        self.seats.iter().flat_map(|seat| seat.rack.codes()).chain(self.bag.iter().copied())
    }

    /// Returns the valuation for the seat to move.
    pub fn valuation<'a>(&self, leaves: &'a LeaveValues) -> EquityValuation<'a> {
        let endgame = EndgameValuation::new(
            self.alphabet,
            self.seats.len() - 1,
            (self.value_of_racks() - self.rack().value(self.alphabet)) as f32,
        );
        let other_racks = self.seats.iter().enumerate().filter(|&(seat, _)| seat != self.mover);
        let draw =
            leaves.draws.mean(other_racks.flat_map(|(_, seat)| seat.rack.codes()).chain(self.bag.iter().copied()));
        EquityValuation { leaves, leave_weight: 1.0, draw, bag: self.bag.len(), rules: self.rules, endgame }
    }

    /// Makes a move for the seat to move and refills its rack. If that ends the game, it adjusts the scores for the
    /// tiles left on the racks.
    pub fn apply(&mut self, chosen: &Move) {
        let rack = self.refill(chosen.leave);
        if let MoveKind::Swap(tiles) = chosen.kind {
            tiles.codes().for_each(|code| self.bag.insert(self.bag.len() / 2, code));
        }
        let seat = &mut self.seats[self.mover];
        (seat.rack, seat.score) = (rack, seat.score + chosen.score);
        if chosen.kind != MoveKind::Pass {
            seat.leave_value = chosen.equity - chosen.score as f32;
        }

        self.scoreless = if chosen.score == 0 { self.scoreless + 1 } else { 0 };
        if rack.is_empty() {
            self.seats[self.mover].score += self.value_of_racks();
        }
        if rack.is_empty() || self.scoreless >= SCORELESS_LIMIT {
            self.seats
                .iter_mut()
                .for_each(|seat| (seat.score, seat.leave_value) = (seat.score - seat.rack.value(self.alphabet), 0.0));
            self.is_over = true;
        }
        self.mover = (self.mover + 1) % self.seats.len();
    }

    /// Returns seat 0's lead over its best opponent, counting each seat's leave value as well as its score.
    pub fn spread(&self) -> f32 {
        let total = |seat: &SeatState| seat.score as f32 + seat.leave_value;
        total(&self.seats[0]) - self.seats[1..].iter().map(total).fold(f32::NEG_INFINITY, f32::max)
    }

    /// Draws tiles until the rack is full or the bag is empty. Seat 0 draws from the front of the bag and its opponents
    /// from the back, so that candidates compared on one sample get nearly the same draws.
    fn refill(&mut self, mut rack: Rack) -> Rack {
        while !rack.is_full()
            && let Some(code) = if self.mover == 0 { self.bag.pop_front() } else { self.bag.pop_back() }
        {
            rack = rack.with(code);
        }
        rack
    }

    fn value_of_racks(&self) -> i32 {
        self.seats.iter().map(|seat| seat.rack.value(self.alphabet)).sum()
    }
}
