//! The table of leave values: how many points the tiles kept on a rack are worth in later turns.

use std::borrow::Cow;

use super::code::{self, Alphabet, SLOTS, TileCode};
use super::draws::DrawValues;
use super::rack::Rack;
use crate::tiles::{RACK_SIZE, TileSet};

pub const MAX_LEAVE_SIZE: usize = RACK_SIZE - 1;
/// A short file has the values of the leaves of up to this many tiles.
const LARGEST_IN_SHORT_FILE: usize = 4;

/// Values are stored in sixteenths of a point.
const STEPS_PER_POINT: f32 = 16.0;

/// Each tile set's `leaves.bin`, or nothing if it has none.
static FILES: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/leaves.rs"));

/// Numbers the multisets of up to six tiles from one tile set, including impossible ones such as two Qs.
#[derive(Clone)]
pub struct Ranking {
    pub alphabet: &'static Alphabet,
    /// `terms[position][code]` is what a tile adds to a leave's rank, once the sorted leave has been padded at the front
    /// with zeros to six tiles. This is the combinatorial number system for multisets.
    terms: [[u32; SLOTS]; MAX_LEAVE_SIZE],
}

impl Ranking {
    pub fn new(alphabet: &'static Alphabet) -> Self {
        let mut terms = [[0; SLOTS]; MAX_LEAVE_SIZE];
        for (position, terms) in terms.iter_mut().enumerate() {
            for (kind, code) in (1..).zip(alphabet.codes()) {
                terms[code::slot(code)] = binomial(kind + position, position + 1) as u32;
            }
        }
        Self { alphabet, terms }
    }

    pub fn count(&self) -> usize {
        binomial(self.alphabet.codes().count() + MAX_LEAVE_SIZE, MAX_LEAVE_SIZE)
    }

    /// Returns the index of a leave. Each leave has a different one, below [`Ranking::count`].
    pub fn rank(&self, leave: Rack) -> usize {
        let padded = (leave.to_bits() << (8 * (MAX_LEAVE_SIZE - leave.len()))).to_le_bytes();
        let term = |position: usize| self.terms[position][code::slot(padded[position])];
        (term(0) + term(1) + term(2) + term(3) + term(4) + term(5)) as usize
    }

    /// Returns the leaves of `size` tiles that the tile set can make, in alphabetical order.
    pub fn leaves_of_size(&self, size: usize) -> Vec<Rack> {
        (0..size).fold(vec![Rack::default()], |shorter, _| self.one_tile_longer(&shorter))
    }

    fn one_tile_longer(&self, leaves: &[Rack]) -> Vec<Rack> {
        let Alphabet { tile_set, .. } = *self.alphabet;
        let stocked: Vec<TileCode> =
            tile_set.kinds().filter(|&tile| tile_set.supply(tile) > 0).map(code::encode).collect();
        let mut longer = Vec::new();
        for &leave in leaves {
            let last = leave.codes().last().unwrap_or(0);
            let held = leave.codes().filter(|&code| code == last).count();
            let may_repeat = held < tile_set.supply(self.alphabet.decode(last)).into();
            let first = stocked.partition_point(|&code| code < last + u8::from(!may_repeat));
            longer.extend(stocked[first..].iter().map(|&code| leave.with_last(code)));
        }
        longer
    }

    /// Returns a table of points, indexed by rank. It is filled from the smallest leaves up, and `value` is called with each
    /// leave and with the value that its subsets predict. The prediction is exact if value comes only from single tiles and
    /// pairs of tiles.
    pub fn fill(&self, mut value: impl FnMut(Rack, f32) -> f32) -> Vec<f32> {
        // For each leave, its own value, and the means over its subsets that are one and two tiles smaller.
        let mut means = vec![[0.0_f32; 3]; self.count()];
        let sizes = std::iter::successors(Some(vec![Rack::default()]), |shorter| {
            (shorter[0].len() < MAX_LEAVE_SIZE).then(|| self.one_tile_longer(shorter))
        });
        for leave in sizes.skip(1).flatten() {
            let (mut without_one, mut without_two, mut without_three) = (0.0, 0.0, 0.0);
            for smaller in leave.one_tile_fewer() {
                let [own, one, two] = means[self.rank(smaller)];
                (without_one, without_two, without_three) = (without_one + own, without_two + one, without_three + two);
            }
            let size = leave.len() as f32;
            let (without_one, without_two, without_three) =
                (without_one / size, without_two / size, without_three / size);
            let predicted = match leave.len() {
                1 | 2 => 2.0 * without_one,
                _ => 3.0 * (without_one - without_two) + without_three,
            };
            means[self.rank(leave)] = [value(leave, predicted), without_one, without_two];
        }
        means.iter().map(|&[own, ..]| own).collect()
    }
}

const fn binomial(of: usize, chosen: usize) -> usize {
    match (of, chosen) {
        (_, 0) => 1,
        (0, _) => 0,
        _ => binomial(of - 1, chosen - 1) * of / chosen,
    }
}

pub struct LeaveValues {
    pub ranking: Ranking,
    /// The value of every leave as a little-endian `i16`, indexed by rank.
    table: Cow<'static, [[u8; 2]]>,
    pub draws: DrawValues,
}

fn to_points(steps: [u8; 2]) -> f32 {
    f32::from(i16::from_le_bytes(steps)) / STEPS_PER_POINT
}

fn to_steps(points: f32) -> [u8; 2] {
    ((points * STEPS_PER_POINT).round() as i16).to_le_bytes()
}

impl LeaveValues {
    /// Returns the values that are compiled into the program.
    pub fn shipped(tile_set: TileSet) -> Self {
        Self::from_file(Ranking::new(Alphabet::of(tile_set)), FILES[tile_set.index()])
    }

    /// A file is either the whole table, or a short one that lists the small leaves in order. The larger leaves then get the
    /// values that their subsets predict.
    fn from_file(ranking: Ranking, bytes: &'static [u8]) -> Self {
        let stored = bytes.as_chunks().0;
        if stored.len() == ranking.count() {
            return Self::new(ranking, Cow::Borrowed(stored));
        }
        let mut listed = stored.iter();
        let points = ranking.fill(|_, predicted| listed.next().map_or(predicted, |&steps| to_points(steps)));
        Self::from_points(ranking, &points)
    }

    /// English has the whole table. The others have a short file, since ten whole tables would take 35 MB.
    pub fn to_file(&self) -> Vec<u8> {
        if self.ranking.alphabet.tile_set.is_english() {
            self.table.as_flattened().to_vec()
        } else {
            self.to_short_file()
        }
    }

    fn to_short_file(&self) -> Vec<u8> {
        let small = (1..=LARGEST_IN_SHORT_FILE).flat_map(|size| self.ranking.leaves_of_size(size));
        small.flat_map(|leave| self.table[self.ranking.rank(leave)]).collect()
    }

    /// Builds the table from a value in points for every rank.
    pub fn from_points(ranking: Ranking, points: &[f32]) -> Self {
        Self::new(ranking, points.iter().copied().map(to_steps).collect())
    }

    pub fn scaled(&self, factor: f32) -> Self {
        Self::new(self.ranking.clone(), self.table.iter().map(|&steps| to_steps(to_points(steps) * factor)).collect())
    }

    fn new(ranking: Ranking, table: Cow<'static, [[u8; 2]]>) -> Self {
        Self { draws: DrawValues::new(ranking.alphabet, |leave| to_points(table[ranking.rank(leave)])), ranking, table }
    }

    /// Returns how many points better it is to keep `leave` than to draw a whole new rack. A full rack, which only a
    /// pass keeps, has the mean value of its six-tile subsets.
    pub fn value(&self, leave: Rack) -> f32 {
        if leave.is_full() {
            return self.value_of_full_rack(leave);
        }
        to_points(self.table[self.ranking.rank(leave)])
    }

    #[cold]
    fn value_of_full_rack(&self, rack: Rack) -> f32 {
        rack.one_tile_fewer().map(|leave| self.value(leave)).sum::<f32>() / RACK_SIZE as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::{TileText, Tiles};

    fn value_of(leaves: &LeaveValues, tiles: &str) -> f32 {
        leaves.value(Rack::from(&Tiles::read(tiles, leaves.ranking.alphabet.tile_set).unwrap()))
    }

    #[test]
    fn every_leave_has_a_unique_rank() {
        for code in ["en", "pl"] {
            let ranking = Ranking::new(Alphabet::of(code.parse().unwrap()));
            let leaves = (0..=MAX_LEAVE_SIZE).flat_map(|size| ranking.leaves_of_size(size));
            let mut ranks: Vec<usize> = leaves.map(|leave| ranking.rank(leave)).collect();
            ranks.sort_unstable();
            assert!(ranks.is_sorted_by(|one, next| one < next) && ranks.last() < Some(&ranking.count()));
            assert!(code != "en" || ranks.len() == 914_625, "{}", ranks.len());
        }
    }

    #[test]
    fn the_shipped_values_agree_with_what_players_know() {
        let english = LeaveValues::shipped(TileSet::ENGLISH);
        let value = |tiles: &str| value_of(&english, tiles);
        assert_eq!(value(""), 0.0);
        let best_first = ["??", "?", "ERS", "S", "E", "V", "Q", "UUVW"];
        assert!(best_first.map(value).is_sorted_by(|better, worse| better > worse), "{:?}", best_first.map(value));
        assert!(value("QU") > value("Q") + value("U"));
        assert!(value("II") < 2.0 * value("I"));
    }

    #[test]
    fn a_short_file_keeps_the_small_leaves_and_predicts_the_large_ones() {
        let whole = LeaveValues::shipped(TileSet::ENGLISH);
        let short = LeaveValues::from_file(whole.ranking.clone(), whole.to_short_file().leak());
        assert!(whole.ranking.leaves_of_size(4).into_iter().all(|leave| short.value(leave) == whole.value(leave)));
        for tiles in ["AERST", "AEINST", "DEOOU", "GLNRTT"] {
            let (predicted, learnt) = (value_of(&short, tiles), value_of(&whole, tiles));
            assert!((predicted - learnt).abs() < 5.0, "{tiles}: {predicted} for {learnt}");
        }
    }

    #[test]
    fn every_tile_set_has_trained_values() {
        for tile_set in TileSet::all() {
            let leaves = LeaveValues::shipped(tile_set);
            assert!(leaves.to_file() == FILES[tile_set.index()], "{tile_set}");
            assert!(
                value_of(&leaves, "?") > 10.0 && value_of(&leaves, "AENRST") > value_of(&leaves, "IIIUU") + 20.0,
                "{tile_set}"
            );
        }
    }
}
