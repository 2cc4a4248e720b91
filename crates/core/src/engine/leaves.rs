//! The table of leave values: how many points the tiles kept on a rack are worth in later turns.

use std::borrow::Cow;

use super::code::{self, SLOTS};
use super::draws::DrawValues;
use super::rack::Rack;
use crate::tiles::{RACK_SIZE, Tile};

pub const MAX_LEAVE_SIZE: usize = RACK_SIZE - 1;

/// The number of multisets of up to six tiles, including impossible ones such as two Qs.
pub const LEAVE_COUNT: usize = binomial(Tile::KINDS + MAX_LEAVE_SIZE, MAX_LEAVE_SIZE);

/// Values are stored in sixteenths of a point.
const STEPS_PER_POINT: f32 = 16.0;

/// `RANK_TERMS[position][code]` is what a tile adds to a leave's rank, once the sorted leave has been padded at the
/// front with zeros to six tiles. This is the combinatorial number system for multisets.
const RANK_TERMS: [[u32; SLOTS]; MAX_LEAVE_SIZE] = {
    let mut terms = [[0; SLOTS]; MAX_LEAVE_SIZE];
    let mut entry = 0;
    while entry < MAX_LEAVE_SIZE * SLOTS {
        let (position, code) = (entry / SLOTS, entry % SLOTS);
        terms[position][code] = binomial(code + position, position + 1) as u32;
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

/// Returns the index of a leave of up to six tiles. Each leave has a different one, below [`LEAVE_COUNT`].
pub fn rank(leave: Rack) -> usize {
    let padded = (leave.to_bits() << (8 * (MAX_LEAVE_SIZE - leave.len()))).to_le_bytes();
    RANK_TERMS.iter().zip(padded).map(|(terms, code)| terms[code::slot(code)] as usize).sum()
}

pub struct LeaveValues {
    /// The value of every leave as a little-endian `i16`, indexed by [`rank`]. The file `assets/leaves.bin` has the same
    /// format.
    table: Cow<'static, [[u8; 2]]>,
    pub draws: DrawValues,
}

fn look_up(table: &[[u8; 2]], leave: Rack) -> f32 {
    f32::from(i16::from_le_bytes(table[rank(leave)])) / STEPS_PER_POINT
}

impl LeaveValues {
    /// Returns the values that are compiled into the program.
    pub fn shipped() -> Self {
        let bytes: &[u8; 2 * LEAVE_COUNT] = include_bytes!("../../assets/leaves.bin");
        Self::new(Cow::Borrowed(bytes.as_chunks().0))
    }

    /// Builds the table from a value in points for every rank.
    pub fn from_points(points: &[f32]) -> Self {
        Self::new(points.iter().map(|points| ((points * STEPS_PER_POINT).round() as i16).to_le_bytes()).collect())
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let scale = |&steps: &[u8; 2]| ((f32::from(i16::from_le_bytes(steps)) * factor).round() as i16).to_le_bytes();
        Self::new(self.table.iter().map(scale).collect())
    }

    fn new(table: Cow<'static, [[u8; 2]]>) -> Self {
        Self { draws: DrawValues::new(|leave| look_up(&table, leave)), table }
    }

    /// Returns how many points better it is to keep `leave` than to draw a whole new rack. A full rack, which only a
    /// pass keeps, has the mean value of its six-tile subsets.
    pub fn value(&self, leave: Rack) -> f32 {
        if leave.is_full() {
            return self.value_of_full_rack(leave);
        }
        look_up(&self.table, leave)
    }

    #[cold]
    fn value_of_full_rack(&self, rack: Rack) -> f32 {
        let all = (1 << RACK_SIZE) - 1;
        (0..RACK_SIZE).map(|position| self.value(rack.pick(all ^ 1 << position))).sum::<f32>() / RACK_SIZE as f32
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.table.as_flattened()
    }
}

/// Returns every multiset of `size` tiles, including impossible ones such as two Qs.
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
    fn every_leave_has_a_unique_rank() {
        let mut ranks: Vec<usize> = (0..=MAX_LEAVE_SIZE).flat_map(all_of_size).map(rank).collect();
        ranks.sort_unstable();
        assert!(ranks.into_iter().eq(0..LEAVE_COUNT));
    }

    #[test]
    fn the_shipped_values_agree_with_what_players_know() {
        let value = |tiles: &str| LeaveValues::shipped().value(Rack::from(&tiles.parse::<Tiles>().unwrap()));
        assert_eq!(value(""), 0.0);
        let best_first = ["??", "?", "ERS", "S", "E", "V", "Q", "UUVW"];
        assert!(best_first.map(value).is_sorted_by(|better, worse| better > worse), "{:?}", best_first.map(value));
        assert!(value("QU") > value("Q") + value("U"));
        assert!(value("II") < 2.0 * value("I"));
    }
}
