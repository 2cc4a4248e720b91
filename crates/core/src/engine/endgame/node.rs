//! A position in the endgame search. The board is kept separately, in a grid.

use crate::engine::code::{Alphabet, splitmix64};
use crate::engine::equity::EndgameValuation;
use crate::engine::generator::{Move, MoveKind, Placement};
use crate::engine::rack::Rack;
use crate::rules::classic::SCORELESS_LIMIT;

#[derive(Clone, Copy)]
pub struct Node {
    pub alphabet: &'static Alphabet,
    /// The rack of the side to move.
    pub rack: Rack,
    pub opponent_rack: Rack,
    /// The number of consecutive scoreless turns so far.
    scoreless: u8,
    /// The Zobrist hash of the tiles placed since the root of the search.
    board_hash: u64,
    /// The number of moves since the root of the search.
    pub ply: u8,
}

/// The result of making a move.
pub enum Successor {
    /// The game is over, and the final rack adjustments add this much to the mover's spread.
    GameOver(i32),
    Node(Node),
}

impl Node {
    pub fn new(alphabet: &'static Alphabet, rack: Rack, opponent_rack: Rack, scoreless: u8) -> Self {
        Self { alphabet, rack, opponent_rack, scoreless, board_hash: 0, ply: 0 }
    }

    /// Returns the same racks on a board that has this play too. Positions on different boards can then share a table.
    #[must_use]
    pub fn with_play(self, placement: &Placement) -> Self {
        Self { board_hash: self.board_hash.wrapping_add(placement.zobrist_hash()), ..self }
    }

    /// Returns whether a play could end the game without going out, by scoring nothing.
    pub fn may_end_by_a_scoreless_play(&self) -> bool {
        self.scoreless + 1 >= SCORELESS_LIMIT && self.rack.has_blank()
    }

    pub fn valuation(&self) -> EndgameValuation {
        EndgameValuation::new(self.alphabet, 1, self.opponent_rack.value(self.alphabet) as f32)
    }

    /// Returns the position's hash for the transposition table.
    pub fn key(&self) -> u64 {
        let racks = splitmix64(self.rack.to_bits()) ^ splitmix64(!self.opponent_rack.to_bits());
        self.board_hash ^ splitmix64(racks.wrapping_add(self.scoreless.into()))
    }

    /// Returns the result of a move under the rules of the game.
    pub fn after(&self, chosen: &Move) -> Successor {
        let scoreless = if chosen.score == 0 { self.scoreless + 1 } else { 0 };
        if chosen.leave.is_empty() {
            Successor::GameOver(2 * self.opponent_rack.value(self.alphabet))
        } else if scoreless >= SCORELESS_LIMIT {
            Successor::GameOver(self.opponent_rack.value(self.alphabet) - chosen.leave.value(self.alphabet))
        } else {
            let board_hash = self.board_hash.wrapping_add(chosen.placement().map_or(0, Placement::zobrist_hash));
            Successor::Node(Self {
                alphabet: self.alphabet,
                rack: self.opponent_rack,
                opponent_rack: chosen.leave,
                scoreless,
                board_hash,
                ply: self.ply + 1,
            })
        }
    }

    /// Returns the same as [`Node::after`], except that a scoreless reply to a pass ends the game.
    ///
    /// This shortens the search without changing its value, because more passes would only offer the same choices
    /// again. The shortcut is not taken if either side holds a blank, since a blank can make a play that scores nothing
    /// and so counts as a scoreless turn.
    pub fn after_skipping_passes(&self, chosen: &Move) -> Successor {
        match self.after(chosen) {
            Successor::Node(next)
                if chosen.kind == MoveKind::Pass && !self.rack.has_blank() && !next.rack.has_blank() =>
            {
                Successor::Node(Self { scoreless: SCORELESS_LIMIT - 1, ..next })
            }
            next => next,
        }
    }
}
