//! Finds the spans of a line: the stretches that the main word of a play could occupy, whatever the rack.

use super::line::Line;
use crate::engine::code;
use crate::engine::index::{AnagramKey, suffix_lengths};
use crate::rules::{BINGO_BONUS, BOARD_SIZE};
use crate::tiles::RACK_SIZE;

/// Up to seven numbers in descending order, padded with zeros. They are tile values or square multipliers.
#[derive(Clone, Copy, Default)]
pub struct DescendingValues([i16; RACK_SIZE + 1]);

impl DescendingValues {
    /// Inserts a number in sorted order. It has no branches, so that it compiles to a few vector instructions.
    #[must_use]
    pub fn with(self, number: i16) -> Self {
        let mut earlier = [number; RACK_SIZE + 1];
        earlier[1..].copy_from_slice(&self.0[..RACK_SIZE]);
        Self(std::array::from_fn(|index| self.0[index].max(earlier[index].min(number))))
    }

    /// Returns the larger of the two numbers at each index.
    #[must_use]
    pub fn elementwise_max(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].max(other.0[index])))
    }

    /// Returns the dot product. Both lists are sorted, so no other pairing of their numbers gives a larger sum.
    pub fn dot_product(&self, other: &Self) -> i16 {
        self.0.iter().zip(other.0).map(|(own, other)| own * other).sum()
    }
}

/// The squares of a possible main word. At least one is empty, and the others hold tiles to play through.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// The total multiplier of each empty square, including its cross word.
    pub weights: DescendingValues,
    /// The anagram key of the letters that are played through.
    pub key: AnagramKey,
    /// The points that every play here scores from the tiles already on the board and from any bingo bonus.
    pub base: i16,
    /// The empty squares, with one bit for each offset along the line.
    pub empty: u16,
    pub start: u8,
    pub length: u8,
    /// The number of empty squares, which is the number of tiles that a play here places.
    pub tiles: u8,
    pub word_factor: u8,
}

impl Span {
    pub fn plays_through(&self) -> bool {
        self.length > self.tiles
    }

    /// Returns an upper bound on what tiles with these face values can score in the span.
    pub fn max_score(&self, values: &DescendingValues) -> f32 {
        f32::from(self.base + self.weights.dot_product(values))
    }
}

/// Replaces the contents of `spans` with the spans of a line that need at most `max_tiles` tiles.
pub fn find_spans(line: &Line, max_tiles: u8, spans: &mut Vec<Span>) {
    spans.clear();
    let contacts = line.occupied | line.anchors;
    for start in code::bits(!(line.occupied << 1) & ((1 << BOARD_SIZE) - 1)) {
        if (contacts >> start).trailing_zeros() <= max_tiles.into() {
            find_spans_from(line, start, max_tiles, spans);
        }
    }
}

/// Appends the spans that begin at offset `start`.
fn find_spans_from(line: &Line, start: usize, max_tiles: u8, spans: &mut Vec<Span>) {
    let mut span = Span { start: start as u8, word_factor: 1, ..Span::default() };
    let (mut through_value, mut cross_scores) = (0, 0);
    let first_contact = start + ((line.occupied | line.anchors) >> start).trailing_zeros() as usize;
    // Bit `n` of `ends` is set while it is still possible for the word to end just before square `n`.
    let mut ends = !u32::from(line.occupied) & u32::MAX << (first_contact + 1).max(start + 2);

    let mut square = start;
    while square < BOARD_SIZE && ends >> square > 1 {
        if line.is_occupied(square) {
            let run = &line.runs[square];
            span.key = span.key + run.key;
            through_value += run.value;
            ends &= suffix_lengths(run.affix_lengths, square - start) << run.end;
            square = run.end.into();
        } else {
            if span.tiles == max_tiles || line.allowed[square] == 0 {
                return;
            }
            let word_factor = line.word_factor(square);
            if word_factor > 1 {
                span.word_factor *= word_factor;
                let weights = code::bits(span.empty).map(|square| line.weight(square, span.word_factor));
                span.weights = weights.fold(DescendingValues::default(), DescendingValues::with);
            }
            span.weights = span.weights.with(line.weight(square, span.word_factor));
            span.empty |= 1 << square;
            span.tiles += 1;
            cross_scores += line.cross_values[square] * i16::from(word_factor);
            square += 1;
        }
        // A single tile that forms words in both directions is listed only as an across play, to avoid a duplicate.
        let is_listed_across = span.tiles == 1 && line.is_column() && span.empty & line.cross_word_squares != 0;
        if ends >> square & 1 == 1 && span.tiles > 0 && !is_listed_across {
            let bonus = if usize::from(span.tiles) == RACK_SIZE { BINGO_BONUS as i16 } else { 0 };
            let base = through_value * i16::from(span.word_factor) + cross_scores + bonus;
            spans.push(Span { base, length: (square - start) as u8, ..span });
        }
    }
}
