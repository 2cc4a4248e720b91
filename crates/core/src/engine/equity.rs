//! Static evaluation: a move's equity is its score plus the value of its leave, with no lookahead.

use super::code::Alphabet;
use super::draws::DrawValue;
use super::generator::Valuation;
use super::leaves::LeaveValues;
use super::rack::Rack;
use crate::rules::Ruleset;
use crate::tiles::RACK_SIZE;

/// The estimated cost, in points, of giving the opponent another turn by not going out. It is charged on top of twice
/// the face value of the leave, which is the spread lost if the opponent goes out.
const NOT_OUT_PENALTY: f32 = 10.0;

/// Values leaves from the learnt table while the bag has tiles, and by [`EndgameValuation`] once it is empty.
#[derive(Clone, Copy)]
pub struct EquityValuation<'a> {
    pub leaves: &'a LeaveValues,
    /// The factor applied to the table's values: 1 counts them in full, and 0 ignores them.
    pub leave_weight: f32,
    /// The mean value of drawing one of the unseen tiles.
    pub draw: DrawValue,
    /// The number of tiles in the bag.
    pub bag: usize,
    pub rules: Ruleset,
    pub endgame: EndgameValuation,
}

impl Valuation for EquityValuation<'_> {
    fn leave_value(&self, leave: Rack) -> f32 {
        if self.bag == 0 {
            return self.endgame.leave_value(leave);
        }
        let drawn = (RACK_SIZE - leave.len()).min(self.bag) as u8;
        self.leave_weight * (self.leaves.value(leave) + f32::from(drawn) * self.draw.added_to(leave))
    }

    fn max_swap_size(&self) -> usize {
        self.rules.largest_swap(self.bag)
    }
}

/// The table alone, with any swap allowed, as the trainer uses it.
impl Valuation for LeaveValues {
    fn leave_value(&self, leave: Rack) -> f32 {
        self.value(leave)
    }

    fn max_swap_size(&self) -> usize {
        RACK_SIZE
    }
}

/// Values leaves once the bag is empty: going out earns a bonus, and keeping tiles costs points.
#[derive(Clone, Copy)]
pub struct EndgameValuation {
    /// The spread gained by going out: the value of all the opponents' racks, which the seat adds to its score, plus
    /// the value of an average opponent's rack, which that opponent subtracts.
    going_out_bonus: f32,
    alphabet: &'static Alphabet,
}

impl EndgameValuation {
    /// Creates the valuation from the number of opponents and the total face value of their racks.
    pub fn new(alphabet: &'static Alphabet, opponents: usize, opponent_racks_value: f32) -> Self {
        Self { alphabet, going_out_bonus: opponent_racks_value + opponent_racks_value / opponents.max(1) as f32 }
    }
}

impl Valuation for EndgameValuation {
    fn leave_value(&self, leave: Rack) -> f32 {
        if leave.is_empty() { self.going_out_bonus } else { -2.0 * leave.value(self.alphabet) as f32 - NOT_OUT_PENALTY }
    }

    fn max_swap_size(&self) -> usize {
        0
    }
}
