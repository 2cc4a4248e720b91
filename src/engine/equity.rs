//! Values a move without looking ahead: its score, plus what the tiles that it keeps are worth.

use super::generator::Valuation;
use super::leaves::Leaves;
use super::rack::Rack;

/// Not going out costs the tiles kept twice over, as the closing sums do, and about this for the rival's extra turn.
const STAYING_IN: f32 = 10.0;

/// The valuation while there are tiles to draw, and after.
#[derive(Clone, Copy)]
pub struct Equity<'a> {
    pub leaves: &'a Leaves,
    /// How much the leave values count: 1 for all that they are worth.
    pub leave_weight: f32,
    pub bag: usize,
    pub closing: Closing,
}

impl Valuation for Equity<'_> {
    fn worth(&self, leave: Rack) -> f32 {
        if self.bag == 0 { self.closing.worth(leave) } else { self.leave_weight * self.leaves.worth(leave) }
    }

    fn swappable(&self) -> usize {
        self.bag
    }
}

/// The valuation once the bag is empty.
#[derive(Clone, Copy)]
pub struct Closing {
    /// What going out adds to the lead over a rival.
    going_out: f32,
}

impl Closing {
    /// Takes the value of all the rivals' racks together.
    pub fn against(rivals: usize, their_tiles: f32) -> Self {
        Self { going_out: their_tiles + their_tiles / rivals.max(1) as f32 }
    }
}

impl Valuation for Closing {
    fn worth(&self, leave: Rack) -> f32 {
        if leave.is_empty() { self.going_out } else { -2.0 * leave.value() as f32 - STAYING_IN }
    }

    fn swappable(&self) -> usize {
        0
    }
}
