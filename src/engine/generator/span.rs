//! The stretches of a line that a play could fill, whatever the rack.

use super::line::Line;
use crate::engine::code;
use crate::engine::index::{Key, counts_after};
use crate::rules::{BINGO_BONUS, BOARD_SIZE};
use crate::tiles::RACK_SIZE;

/// Up to seven numbers in falling order, then zeros.
#[derive(Clone, Copy, Default)]
pub struct Falling([i16; RACK_SIZE + 1]);

impl Falling {
    /// Has no branches, so that it compiles to a few vector instructions.
    #[must_use]
    pub fn with(self, number: i16) -> Self {
        let mut earlier = [number; RACK_SIZE + 1];
        earlier[1..].copy_from_slice(&self.0[..RACK_SIZE]);
        Self(std::array::from_fn(|place| self.0[place].max(earlier[place].min(number))))
    }

    /// The larger number in each place.
    #[must_use]
    pub fn envelope(self, other: Self) -> Self {
        Self(std::array::from_fn(|place| self.0[place].max(other.0[place])))
    }

    /// Pairs the largest with the largest, which gives the most that any pairing can.
    pub fn best_pairing(&self, other: &Self) -> i16 {
        self.0.iter().zip(other.0).map(|(own, other)| own * other).sum()
    }
}

/// The squares of a main word, some empty and some not.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// For each empty square, how many times its tile counts, cross word included.
    pub weights: Falling,
    /// Of the letters played through.
    pub key: Key,
    /// What any play here scores before its own tiles are counted.
    pub base: i16,
    /// The empty squares, as bits of the line.
    pub empty: u16,
    pub start: u8,
    pub length: u8,
    /// How many squares are empty.
    pub tiles: u8,
    pub word_factor: u8,
}

impl Span {
    pub fn plays_through(&self) -> bool {
        self.length > self.tiles
    }

    /// The most that tiles of these values could score here.
    pub fn ceiling(&self, values: &Falling) -> f32 {
        f32::from(self.base + self.weights.best_pairing(values))
    }
}

/// Lists the spans of a line that take up to `reach` tiles.
pub fn find_spans(line: &Line, reach: u8, spans: &mut Vec<Span>) {
    spans.clear();
    let contacts = line.occupied | line.anchors;
    for start in code::bits(!(line.occupied << 1) & ((1 << BOARD_SIZE) - 1)) {
        if (contacts >> start).trailing_zeros() <= reach.into() {
            find_spans_from(line, start, reach, spans);
        }
    }
}

fn find_spans_from(line: &Line, start: usize, reach: u8, spans: &mut Vec<Span>) {
    let mut span = Span { start: start as u8, word_factor: 1, ..Span::default() };
    let (mut through_value, mut cross_scores) = (0, 0);
    // Bit `n` is set while the word may still end just before square `n`.
    let first_contact = start + ((line.occupied | line.anchors) >> start).trailing_zeros() as usize;
    let mut ends = !u32::from(line.occupied) & u32::MAX << (first_contact + 1).max(start + 2);

    let mut square = start;
    while square < BOARD_SIZE && ends >> square > 1 {
        if line.is_occupied(square) {
            let run = &line.runs[square];
            span.key = span.key + run.key;
            through_value += run.value;
            ends &= counts_after(run.room, square - start) << run.end;
            square = run.end.into();
        } else {
            if span.tiles == reach || line.allowed[square] == 0 {
                return;
            }
            let word_factor = line.word_factor(square);
            if word_factor > 1 {
                span.word_factor *= word_factor;
                let weights = code::bits(span.empty).map(|square| line.weight(square, span.word_factor));
                span.weights = weights.fold(Falling::default(), Falling::with);
            }
            span.weights = span.weights.with(line.weight(square, span.word_factor));
            span.empty |= 1 << square;
            span.tiles += 1;
            cross_scores += line.cross_values[square] * i16::from(word_factor);
            square += 1;
        }
        // A single tile that forms words both ways is listed across.
        let is_listed_across = span.tiles == 1 && line.is_column() && span.empty & line.crossed != 0;
        if ends >> square & 1 == 1 && span.tiles > 0 && !is_listed_across {
            let bonus = if usize::from(span.tiles) == RACK_SIZE { BINGO_BONUS as i16 } else { 0 };
            let base = through_value * i16::from(span.word_factor) + cross_scores + bonus;
            spans.push(Span { base, length: (square - start) as u8, ..span });
        }
    }
}
