//! One search of the move generator: fits a rack's words into a grid's spans, and lists its swaps.

use super::line::Line;
use super::queue::{QueuedSpan, SpanQueue};
use super::span::Span;
use super::subracks::{EVERY_SUBRACK, Subrack, Subracks};
use super::{Grid, Move, MoveKind, Placement, Valuation};
use crate::engine::code::{self, BLANK, TileCode};
use crate::engine::index::{BlankLetters, PackedWord, prefix_mask};
use crate::tiles::RACK_SIZE;

/// The state of one search. It calls `accept` with each move whose equity is above `threshold`, and the value that
/// `accept` returns becomes the new threshold.
pub struct Search<'a, Accept> {
    pub grid: &'a Grid<'a>,
    pub subracks: &'a Subracks,
    pub threshold: f32,
    pub accept: Accept,
}

impl<Accept: FnMut(Move) -> f32> Search<'_, Accept> {
    /// Offers the swaps of up to `max_tiles` tiles.
    pub fn swaps(&mut self, max_tiles: usize) {
        for group in self.subracks.groups.iter().take(max_tiles + 1) {
            if group.subsets[EVERY_SUBRACK].leave_value > self.threshold {
                for &Subrack { tiles, leave, leave_value, .. } in &group.subracks {
                    self.offer(Move { kind: MoveKind::Swap(tiles), leave, score: 0, equity: leave_value });
                }
            }
        }
    }

    /// Offers the plays, trying the spans with the highest upper bounds first.
    pub fn plays(&mut self, queue: &mut SpanQueue, valuation: &impl Valuation) {
        let Self { grid, subracks, .. } = *self;
        queue.clear();
        for (line, spans) in grid.lines.iter().zip(&grid.spans).filter(|(_, spans)| !spans.is_empty()) {
            let unfillable = self.unfillable(line);
            for (index, span) in spans.iter().enumerate() {
                let group = &subracks.groups[usize::from(span.tiles) % (RACK_SIZE + 1)];
                let subset = &group.subsets[usize::from(span.plays_through())];
                let bound = span.max_score(&subset.values) + subset.leave_value;
                if (span.empty & unfillable == 0) & (bound > self.threshold)
                    && valuation.wants_span(line.number.into(), span.empty, bound)
                {
                    queue.push(QueuedSpan { bound, line: line.number, index: index as u8 });
                }
            }
        }
        for queued in queue.best_first() {
            if queued.bound > self.threshold {
                let line = usize::from(queued.line);
                self.fill_span(&grid.lines[line], &grid.spans[line][usize::from(queued.index)]);
            } else if queued.is_cutoff(self.threshold) {
                return;
            }
        }
    }

    /// Returns the squares of a line on which none of the rack's tiles is allowed.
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

    /// Offers the plays in one span. Before looking up any anagrams, it narrows the subracks down by the cross-checks,
    /// then by their upper bounds, and then with the Bloom filters.
    #[inline(never)]
    fn fill_span(&mut self, line: &Line, span: &Span) {
        let group = &self.subracks.groups[usize::from(span.tiles)];
        let table = self.grid.index.of_length(span.length.into());
        let mut fitting = group.subsets[usize::from(span.plays_through())].members;
        for square in code::bits(span.empty & line.restricted) {
            fitting &= group.holding_any((line.allowed[square] | 1 << BLANK) & self.subracks.codes);
        }
        let promising = code::bits(fitting).fold(0, |set: u64, index| {
            let subrack = &group.subracks[index];
            set | u64::from(span.max_score(&subrack.values) + subrack.leave_value > self.threshold) << index
        });
        let may_spell = code::bits(promising).fold(0, |set: u64, index| {
            let subrack = &group.subracks[index];
            set | u64::from(table.may_spell(span.key + subrack.key, subrack.blanks)) << index
        });
        if may_spell == 0 {
            return;
        }

        let shift = 8 * span.start;
        let through_mask = line.tile_mask >> shift & prefix_mask(span.length.into());
        let through = u128::from_le_bytes(line.letters) >> shift & through_mask;
        for subrack in code::bits(may_spell).map(|index| &group.subracks[index]) {
            if span.max_score(&subrack.values) + subrack.leave_value > self.threshold {
                table.anagrams(span.key + subrack.key, subrack.blanks, |word, blank_letters| {
                    if word.packed() & through_mask == through {
                        self.offer_word(line, span, subrack, word, blank_letters);
                    }
                });
            }
        }
    }

    /// Offers a word that matches the tiles already in the span, if it passes the cross-checks and is in the
    /// vocabulary. Each way of placing its blanks is a separate move.
    fn offer_word(
        &mut self,
        line: &Line,
        span: &Span,
        subrack: &Subrack,
        word: &PackedWord,
        blank_letters: BlankLetters,
    ) {
        let letter_on = |square: usize| word.letter(square - usize::from(span.start));
        let is_allowed = |square: usize| line.allowed[square] >> letter_on(square) & 1 == 1;
        if !(code::bits(span.empty & line.restricted).all(is_allowed) && word.is_in(self.grid.vocabulary)) {
            return;
        }
        let alphabet = self.grid.alphabet();
        let points_on = |square: usize| alphabet.value(letter_on(square)) * line.weight(square, span.word_factor);
        let without_blanks = span.base + code::bits(span.empty).map(points_on).sum::<i16>();
        if f32::from(without_blanks) + subrack.leave_value <= self.threshold {
            return;
        }

        let letters = (word.packed() << (8 * span.start) & !line.tile_mask).to_le_bytes();
        let mut offer_with = |blanks: u16| {
            let score = without_blanks - code::bits(blanks).map(points_on).sum::<i16>();
            let kind = MoveKind::Play(Placement { letters, squares: span.empty, blanks, line: line.number });
            let equity = f32::from(score) + subrack.leave_value;
            self.offer(Move { kind, leave: subrack.leave, score: score.into(), equity });
        };
        let squares_with = |letter: TileCode| code::bits(span.empty).filter(move |&square| letters[square] == letter);
        match blank_letters {
            [0, 0, 0] => offer_with(0),
            [0, 0, letter] => squares_with(letter).for_each(|square| offer_with(1 << square)),
            [first, second, third] => {
                // Blanks for one letter take its squares in order, so that no placing is offered twice.
                let after = |blanks: u16, letter: TileCode| {
                    let is_later =
                        move |&square: &usize| !code::bits(blanks >> square << square).any(|on| letters[on] == letter);
                    squares_with(letter).filter(is_later).map(move |square| blanks | 1 << square)
                };
                for one in after(0, second) {
                    for two in after(one, third) {
                        if first == 0 { offer_with(two) } else { after(two, first).for_each(&mut offer_with) }
                    }
                }
            }
        }
    }

    fn offer(&mut self, found: Move) {
        if found.equity > self.threshold {
            self.threshold = (self.accept)(found);
        }
    }
}
