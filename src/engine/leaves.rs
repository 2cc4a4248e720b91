//! What the tiles kept on a rack are worth in later turns.

use std::borrow::Cow;

use super::code::{self, SLOTS};
use super::rack::Rack;
use crate::tiles::{RACK_SIZE, Tile};

pub const LONGEST_LEAVE: usize = RACK_SIZE - 1;

/// How many sets of up to six tiles there are, counting those that the bag could never give.
pub const LEAVE_COUNT: usize = binomial(Tile::KINDS + LONGEST_LEAVE, LONGEST_LEAVE);

const STEPS_PER_POINT: f32 = 2.0;

/// What a code adds to a leave's rank when it is the last, the last but one, and so on. With zeros for the missing
/// tiles, this is the combinatorial number system for multisets.
const RANK_TERMS: [[u32; SLOTS]; LONGEST_LEAVE] = {
    let mut terms = [[0; SLOTS]; LONGEST_LEAVE];
    let mut entry = 0;
    while entry < LONGEST_LEAVE * SLOTS {
        let (place, code) = (entry / SLOTS, entry % SLOTS);
        terms[place][code] = binomial(code + place, place + 1) as u32;
        entry += 1;
    }
    terms
};

const fn binomial(of: usize, chosen: usize) -> usize {
    match (of, chosen) {
        (_, 0) => 1,
        (0, _) => 0,
        _ => binomial(of - 1, chosen - 1) * of / chosen,
    }
}

/// A different number below [`LEAVE_COUNT`] for each leave of up to six tiles.
pub fn rank(leave: Rack) -> usize {
    let padded = (leave.to_bits() << (8 * (LONGEST_LEAVE - leave.len()))).to_le_bytes();
    RANK_TERMS.iter().zip(padded).map(|(terms, code)| terms[code::slot(code)] as usize).sum()
}

/// A signed byte of half points for each leave, by rank. That is also the format of `assets/leaves.bin`.
pub struct Leaves(Cow<'static, [u8]>);

impl Leaves {
    pub fn shipped() -> Self {
        let bytes: &[u8; LEAVE_COUNT] = include_bytes!("../../assets/leaves.bin");
        Self(Cow::Borrowed(bytes))
    }

    /// Takes points for every rank.
    pub fn from_points(points: &[f32]) -> Self {
        Self(points.iter().map(|points| ((points * STEPS_PER_POINT).round() as i8).cast_unsigned()).collect())
    }

    /// In points, against drawing a whole new rack. A full rack, which only a pass keeps, is worth the mean of its
    /// sets of six.
    pub fn worth(&self, leave: Rack) -> f32 {
        if leave.is_full() {
            return self.worth_of_full(leave);
        }
        f32::from(self.0[rank(leave)].cast_signed()) / STEPS_PER_POINT
    }

    #[cold]
    fn worth_of_full(&self, rack: Rack) -> f32 {
        let all = (1 << RACK_SIZE) - 1;
        (0..RACK_SIZE).map(|place| self.worth(rack.pick(all ^ 1 << place))).sum::<f32>() / RACK_SIZE as f32
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

/// Every set of `size` tiles, also those that the bag could never give.
pub fn all_of_size(size: usize) -> Vec<Rack> {
    (0..size).fold(vec![Rack::default()], |shorter, _| {
        let longer =
            |rack: Rack| (rack.codes().last().unwrap_or(1)..=code::BLANK).map(move |code| rack.with_last(code));
        shorter.into_iter().flat_map(longer).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::Tiles;

    #[test]
    fn every_leave_has_a_rank_of_its_own() {
        let mut ranks: Vec<usize> = (0..=LONGEST_LEAVE).flat_map(all_of_size).map(rank).collect();
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..LEAVE_COUNT));
    }

    #[test]
    fn the_shipped_values_agree_with_what_players_know() {
        let worth = |tiles: &str| Leaves::shipped().worth(Rack::from(&tiles.parse::<Tiles>().unwrap()));
        assert_eq!(worth(""), 0.0);
        let falling = ["??", "?", "ERS", "S", "E", "V", "Q", "UUVW"];
        assert!(falling.map(worth).is_sorted_by(|better, worse| better > worse), "{:?}", falling.map(worth));
        assert!(worth("QU") > worth("Q") + worth("U"));
        assert!(worth("II") < 2.0 * worth("I"));
    }
}
