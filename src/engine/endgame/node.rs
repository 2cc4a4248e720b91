//! A point in an endgame, apart from its grid.

use crate::engine::code::scramble;
use crate::engine::equity::Closing;
use crate::engine::generator::{Kind, Move, Placement};
use crate::engine::rack::Rack;
use crate::rules::classic::SCORELESS_LIMIT;

#[derive(Clone, Copy)]
pub struct Node {
    /// The mover's.
    pub rack: Rack,
    pub other_rack: Rack,
    scoreless: u8,
    /// A hash of the tiles placed since the search began.
    placed: u64,
}

/// Where a move leads.
pub enum Next {
    /// The game is over, and the closing sums gain the mover this much.
    End(i32),
    Node(Node),
}

impl Node {
    pub fn new(rack: Rack, other_rack: Rack, scoreless: u8) -> Self {
        Self { rack, other_rack, scoreless, placed: 0 }
    }

    pub fn valuation(&self) -> Closing {
        Closing::against(1, self.other_rack.value() as f32)
    }

    pub fn key(&self) -> u64 {
        let racks = scramble(self.rack.to_bits()) ^ scramble(!self.other_rack.to_bits());
        self.placed ^ scramble(racks.wrapping_add(self.scoreless.into()))
    }

    /// Where a move leads by the rules.
    pub fn after(&self, chosen: &Move) -> Next {
        let scoreless = if chosen.score == 0 { self.scoreless + 1 } else { 0 };
        if chosen.leave.is_empty() {
            Next::End(2 * self.other_rack.value())
        } else if scoreless >= SCORELESS_LIMIT {
            Next::End(self.other_rack.value() - chosen.leave.value())
        } else {
            let placed = self.placed.wrapping_add(chosen.placement().map_or(0, Placement::fingerprint));
            Next::Node(Self { rack: self.other_rack, other_rack: chosen.leave, scoreless, placed })
        }
    }

    /// As [`Node::after`], but a pass that is answered by a pass ends the game. That has the same value, since more
    /// passes would only offer the same choices again, unless a blank could score nothing and so run up the count.
    pub fn after_skipping_passes(&self, chosen: &Move) -> Next {
        match self.after(chosen) {
            Next::Node(next) if chosen.kind == Kind::Pass && !self.rack.has_blank() && !next.rack.has_blank() => {
                Next::Node(Self { scoreless: SCORELESS_LIMIT - 1, ..next })
            }
            next => next,
        }
    }
}
