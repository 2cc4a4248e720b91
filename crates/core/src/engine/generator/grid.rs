//! The generator's view of the board: the anchors, cross-checks and spans, none of which depend on the rack.

use super::Placement;
use super::line::{LINES, Line, Run, crossing, line_through};
use super::span::{Span, find_spans};
use crate::engine::code::{self, Alphabet, TileCode};
use crate::engine::index::{AnagramKey, Vocabulary, WordIndex};
use crate::rules::{BOARD_SIZE, Board, Direction, Square};
use crate::tiles::{RACK_SIZE, Tile};

/// A set of lines, in which bit `n` stands for line `n`.
type LineSet = u32;

/// Few lines have more spans than this.
const USUAL_MOST_SPANS: usize = 64;

/// A board prepared for move generation in one vocabulary. Placing a play updates only the lines that it affects.
pub struct Grid<'a> {
    pub(super) index: &'a WordIndex,
    pub(super) vocabulary: Vocabulary,
    pub(super) lines: Vec<Line>,
    pub(super) spans: [Vec<Span>; LINES],
    /// Spans with more empty squares than this need not be listed.
    max_tiles: u8,
}

impl<'a> Grid<'a> {
    pub fn new(index: &'a WordIndex, vocabulary: Vocabulary, board: &Board) -> Self {
        let lines = (0..LINES).map(Line::empty).collect();
        let spans = std::array::from_fn(|_| Vec::with_capacity(USUAL_MOST_SPANS));
        let mut grid = Self { index, vocabulary, lines, spans, max_tiles: RACK_SIZE as u8 };
        for (square, tile) in board.tiles() {
            grid.put(square.row(), square.column(), code::encode(Tile::Letter(tile.letter)), tile.is_blank);
        }
        for line in 0..LINES {
            let occupied = grid.lines[line].occupied;
            for start in code::bits(occupied & !(occupied << 1)) {
                grid.update_run(line, start);
            }
        }
        if board.is_empty() {
            for (line, offset) in Direction::BOTH.map(|direction| line_through(Square::STAR, direction)) {
                grid.lines[line].anchors = 1 << offset;
            }
        }
        grid.rebuild_spans((1 << LINES) - 1);
        grid
    }

    pub fn alphabet(&self) -> &'static Alphabet {
        self.index.alphabet
    }

    /// Declares that no later rack will hold more than `tiles` tiles, so that updates can skip the longer spans.
    pub fn limit_tiles(&mut self, tiles: usize) {
        self.max_tiles = tiles as u8;
    }

    /// Adds a play's tiles, and updates the cross-checks and spans that they affect.
    pub fn place(&mut self, placement: &Placement) {
        let line = placement.line();
        placement.tiles().for_each(|(offset, letter, is_blank)| self.put(line, offset, letter, is_blank));
        let mut changed = self.update_run(line, placement.first_square());
        for (offset, ..) in placement.tiles() {
            let (line, offset) = crossing(line, offset);
            changed |= self.update_run(line, offset);
        }
        self.rebuild_spans(changed);
    }

    /// Returns the score of a placement that was found on another board, or `None` if it is not a legal play here.
    pub fn score(&self, placement: &Placement) -> Option<i32> {
        let line = &self.lines[placement.line()];
        let span = self.spans[placement.line()].iter().find(|span| span.empty == placement.squares)?;
        let (mut letters, mut score) = (line.letters, span.base);
        for (offset, letter, is_blank) in placement.tiles() {
            if line.allowed[offset] >> letter & 1 == 0 {
                return None;
            }
            letters[offset] = letter;
            score += if is_blank { 0 } else { self.alphabet().value(letter) * line.weight(offset, span.word_factor) };
        }
        let word = &letters[span.start.into()..][..span.length.into()];
        self.index.contains(word, self.vocabulary).then_some(score.into())
    }

    fn put(&mut self, line: usize, offset: usize, letter: TileCode, is_blank: bool) {
        for (line, offset) in [(line, offset), crossing(line, offset)] {
            self.lines[line].put(offset, letter, is_blank);
        }
    }

    /// Records the run of tiles through a square of line `number`, and updates the letters allowed on the empty square
    /// at each end of the run. Returns the lines that changed.
    fn update_run(&mut self, number: usize, offset: usize) -> LineSet {
        let line = &mut self.lines[number];
        let squares = line.word_around(offset);
        let letters = &line.letters[squares.clone()];
        let extensions = self.index.extensions(letters);
        let (key, value) = (AnagramKey::of_all(letters), line.value_of(squares.clone(), self.index.alphabet));
        line.runs[squares.start] = Run { key, affix_lengths: extensions.affix_lengths, value, end: squares.end as u8 };

        let mut changed = 1 << number;
        for (end, possible) in [(squares.start.wrapping_sub(1), extensions.before), (squares.end, extensions.after)] {
            if end < BOARD_SIZE {
                let line = &mut self.lines[number];
                line.extension_sets[end] &= possible;
                line.allowed[end] &= possible;
                line.restricted |= u16::from(possible != code::ALL_LETTERS) << end;
                changed |= self.update_cross_check(number, end);
            }
        }
        changed
    }

    /// Updates the cross-check of an empty square next to a run in line `number`. A tile there would form a word along
    /// that line, which restricts plays along the crossing line. Returns a set that holds the crossing line.
    fn update_cross_check(&mut self, number: usize, offset: usize) -> LineSet {
        let line = &self.lines[number];
        let squares = line.word_around(offset);
        let (letters, gap) = (&line.letters[squares.clone()], offset - squares.start);
        let cross_check = self.index.cross_check(letters, gap, line.extension_sets[offset], self.vocabulary);
        let value = line.value_of(squares, self.index.alphabet);

        let (number, offset) = crossing(number, offset);
        let line = &mut self.lines[number];
        line.allowed[offset] = cross_check & line.extension_sets[offset];
        line.cross_values[offset] = value;
        line.cross_word_squares |= 1 << offset;
        line.anchors |= 1 << offset;
        line.restricted |= 1 << offset;
        1 << number
    }

    fn rebuild_spans(&mut self, changed: LineSet) {
        for line in code::bits(changed) {
            find_spans(&self.lines[line], self.max_tiles, &mut self.spans[line]);
        }
    }
}

/// Implemented by hand so that `clone_from`, which the searches call at every step, reuses its allocations.
impl Clone for Grid<'_> {
    fn clone(&self) -> Self {
        Self { lines: self.lines.clone(), spans: self.spans.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.index, self.vocabulary, self.max_tiles) = (source.index, source.vocabulary, source.max_tiles);
        self.lines.clone_from(&source.lines);
        self.spans.clone_from(&source.spans);
    }
}
