//! Adjusts a leave's value to the tiles that can still be drawn. The table of leave values assumes an average bag, but
//! vowels are worth more when few are left, and playing many tiles pays when the blanks are still to come.

use super::code::{self, Alphabet, BLANK, SLOTS, TileCode};
use super::rack::Rack;

/// One more than the highest code.
const CODES: usize = BLANK as usize + 1;

/// What drawing one tile adds to a leave, in points.
#[derive(Clone, Copy)]
pub struct DrawValue {
    /// The value of the drawn tile by itself.
    alone: f32,
    /// For each tile that is kept, how much more the two are worth together than apart.
    synergy: [f32; CODES],
}

/// The value of drawing each kind of tile, indexed by its code.
pub struct DrawValues([DrawValue; CODES]);

impl DrawValues {
    /// `value` gives the values of leaves of one and two tiles.
    pub fn new(alphabet: &Alphabet, value: impl Fn(Rack) -> f32) -> Self {
        let of = |codes: &[TileCode]| value(codes.iter().copied().collect());
        let mut values = [DrawValue::NONE; CODES];
        for drawn in alphabet.codes() {
            let entry = &mut values[code::slot(drawn)];
            entry.alone = of(&[drawn]);
            for kept in alphabet.codes() {
                entry.synergy[code::slot(kept)] = of(&[drawn, kept]) - of(&[drawn]) - of(&[kept]);
            }
        }
        Self(values)
    }

    /// Returns the mean value of a draw from these tiles. It is near 0 if they are an average mix.
    pub fn mean(&self, unseen: impl Iterator<Item = TileCode>) -> DrawValue {
        let mut counts = [0_u8; SLOTS];
        unseen.for_each(|code| counts[code::slot(code)] += 1);
        let (total, mut mean) = (f32::from(counts.iter().sum::<u8>()), DrawValue::NONE);
        for (value, count) in self.0.iter().zip(counts).filter(|&(_, count)| count > 0) {
            let share = f32::from(count) / total;
            mean.alone += share * value.alone;
            mean.synergy.iter_mut().zip(value.synergy).for_each(|(sum, synergy)| *sum += share * synergy);
        }
        mean
    }
}

impl DrawValue {
    const NONE: Self = Self { alone: 0.0, synergy: [0.0; CODES] };

    pub fn added_to(&self, leave: Rack) -> f32 {
        // A rack's unused bytes are 0, which is no tile's code and has no synergy.
        let synergies = leave.to_bits().to_le_bytes().map(|code| self.synergy[usize::from(code)]);
        self.alone + synergies.iter().sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::leaves::LeaveValues;
    use crate::tiles::{TileSet, Tiles};

    fn added(unseen: Tiles, leave: &str) -> f32 {
        let leave = Rack::from(&leave.parse::<Tiles>().unwrap());
        LeaveValues::shipped(TileSet::ENGLISH).draws.mean(unseen.iter().map(code::encode)).added_to(leave)
    }

    #[test]
    fn a_leave_gains_from_the_unseen_tiles_that_suit_it() {
        let (vowels, consonants) = ("AAEEIIOOU".parse().unwrap(), "DGLNNRRTT".parse().unwrap());
        assert!(added(consonants, "AEI") > 2.0 && added(vowels, "AEI") < -2.0);
        assert!(added(vowels, "LNT") > added(consonants, "LNT") + 4.0);
        assert!(added("??SSEART".parse().unwrap(), "") > 5.0);
        assert!(added(Tiles::full_set(TileSet::ENGLISH), "").abs() < 0.5);
        assert_eq!(added(Tiles::default(), "AEI"), 0.0);
    }
}
