//! Fits a rack's words into a grid's spans.

use super::line::Line;
use super::queue::{Queued, SpanQueue};
use super::span::Span;
use super::subracks::{Subrack, Subracks};
use super::{Grid, Kind, Move, Placement};
use crate::engine::code::{self, BLANK, Code};
use crate::engine::index::{BlankLetters, Word, first_bytes};
use crate::tiles::RACK_SIZE;

/// Hands `accept` each move whose equity is above the bar; it answers with the new bar.
pub struct Search<'a, Accept> {
    pub grid: &'a Grid<'a>,
    pub subracks: &'a Subracks,
    pub bar: f32,
    pub accept: Accept,
}

impl<Accept: FnMut(Move) -> f32> Search<'_, Accept> {
    pub fn swaps(&mut self, most_tiles: usize) {
        for group in self.subracks.groups.iter().take(most_tiles + 1) {
            if group.selections[1].worth > self.bar {
                for &Subrack { tiles, leave, worth, .. } in &group.subracks {
                    self.offer(Move { kind: Kind::Swap(tiles), leave, score: 0, equity: worth });
                }
            }
        }
    }

    pub fn plays(&mut self, queue: &mut SpanQueue) {
        let Self { grid, subracks, .. } = *self;
        queue.clear();
        for (line, spans) in grid.lines.iter().zip(&grid.spans).filter(|(_, spans)| !spans.is_empty()) {
            let unfillable = self.unfillable(line);
            for (place, span) in spans.iter().enumerate() {
                let group = &subracks.groups[usize::from(span.tiles) % (RACK_SIZE + 1)];
                let selection = &group.selections[usize::from(span.plays_through())];
                let bound = span.ceiling(&selection.values) + selection.worth;
                if (span.empty & unfillable == 0) & (bound > self.bar) {
                    queue.push(Queued { bound, line: line.number, place: place as u8 });
                }
            }
        }
        for queued in queue.best_first() {
            if queued.bound > self.bar {
                let line = usize::from(queued.line);
                self.fill_span(&grid.lines[line], &grid.spans[line][usize::from(queued.place)]);
            } else if queued.is_past(self.bar) {
                return;
            }
        }
    }

    /// The squares that take none of the rack's tiles.
    fn unfillable(&self, line: &Line) -> u16 {
        let codes = self.subracks.codes;
        if codes >> BLANK == 1 {
            return 0;
        }
        line.allowed
            .iter()
            .enumerate()
            .fold(0, |set, (square, allowed)| set | u16::from(allowed & codes == 0) << square)
    }

    #[inline(never)]
    fn fill_span(&mut self, line: &Line, span: &Span) {
        let group = &self.subracks.groups[usize::from(span.tiles)];
        let table = self.grid.index.of_length(span.length.into());
        let mut open = group.selections[usize::from(span.plays_through())].members;
        for square in code::bits(span.empty & line.restricted) {
            open &= group.holding_any((line.allowed[square] | 1 << BLANK) & self.subracks.codes);
        }
        let promising = code::bits(open).fold(0, |set: u64, place| {
            let subrack = &group.subracks[place];
            set | u64::from(span.ceiling(&subrack.values) + subrack.worth > self.bar) << place
        });
        let spelling = code::bits(promising).fold(0, |set: u64, place| {
            let subrack = &group.subracks[place];
            set | u64::from(table.may_spell(span.key + subrack.key, subrack.blanks)) << place
        });
        if spelling == 0 {
            return;
        }

        let shift = 8 * span.start;
        let through_mask = line.tile_mask >> shift & first_bytes(span.length.into());
        let through = u128::from_le_bytes(line.letters) >> shift & through_mask;
        for subrack in code::bits(spelling).map(|place| &group.subracks[place]) {
            if span.ceiling(&subrack.values) + subrack.worth > self.bar {
                table.anagrams(span.key + subrack.key, subrack.blanks, |word, blank_letters| {
                    if word.packed() & through_mask == through {
                        self.lay_word(line, span, subrack, word, blank_letters);
                    }
                });
            }
        }
    }

    /// Offers a word that agrees with the tiles in the span, if its cross words are good, with its blanks in every
    /// possible place.
    fn lay_word(&mut self, line: &Line, span: &Span, subrack: &Subrack, word: &Word, blank_letters: BlankLetters) {
        let letter_on = |square: usize| word.letter(square - usize::from(span.start));
        let is_allowed = |square: usize| line.allowed[square] >> letter_on(square) & 1 == 1;
        if !(code::bits(span.empty & line.restricted).all(is_allowed) && word.is_in(self.grid.vocabulary)) {
            return;
        }
        let points_on = |square: usize| code::value(letter_on(square)) * line.weight(square, span.word_factor);
        let without_blanks = span.base + code::bits(span.empty).map(points_on).sum::<i16>();
        if f32::from(without_blanks) + subrack.worth <= self.bar {
            return;
        }

        let letters = (word.packed() << (8 * span.start) & !line.tile_mask).to_le_bytes();
        let mut offer_with = |blanks: u16| {
            let score = without_blanks - code::bits(blanks).map(points_on).sum::<i16>();
            let kind = Kind::Play(Placement { letters, squares: span.empty, blanks, line: line.number });
            let equity = f32::from(score) + subrack.worth;
            self.offer(Move { kind, leave: subrack.leave, score: score.into(), equity });
        };
        let squares_with = |letter: Code| code::bits(span.empty).filter(move |&square| letters[square] == letter);
        match blank_letters {
            [0, 0] => offer_with(0),
            [0, letter] => squares_with(letter).for_each(|square| offer_with(1 << square)),
            [first, second] => {
                for one in squares_with(first) {
                    let others = squares_with(second).filter(|&other| first != second || other > one);
                    others.for_each(|other| offer_with(1 << one | 1 << other));
                }
            }
        }
    }

    fn offer(&mut self, found: Move) {
        if found.equity > self.bar {
            self.bar = (self.accept)(found);
        }
    }
}
