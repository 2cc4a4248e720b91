//! A board with all that can be known of it before a rack is seen, kept up to date as tiles are placed.

use super::Placement;
use super::line::{LINES, Line, Run, crossing, line_through};
use super::span::{Span, find_spans};
use crate::engine::code::{self, Code};
use crate::engine::index::{Key, Vocabulary, WordIndex};
use crate::rules::{BOARD_SIZE, Board, Direction, Square};
use crate::tiles::{RACK_SIZE, Tile};

/// Bit `n` stands for line `n`.
type LineSet = u32;

pub struct Grid<'a> {
    pub(super) index: &'a WordIndex,
    pub(super) vocabulary: Vocabulary,
    pub(super) lines: Vec<Line>,
    pub(super) spans: [Vec<Span>; LINES],
    /// The most tiles that a play may still need.
    reach: u8,
}

impl<'a> Grid<'a> {
    pub fn new(index: &'a WordIndex, vocabulary: Vocabulary, board: &Board) -> Self {
        let lines = (0..LINES).map(Line::empty).collect();
        let mut grid = Self { index, vocabulary, lines, spans: Default::default(), reach: RACK_SIZE as u8 };
        for (square, tile) in board.tiles() {
            grid.put(square.row(), square.column(), code::encode(Tile::Letter(tile.letter)), tile.is_blank);
        }
        for line in 0..LINES {
            let occupied = grid.lines[line].occupied;
            for start in code::bits(occupied & !(occupied << 1)) {
                grid.note_run(line, start);
            }
        }
        if board.is_empty() {
            for (line, place) in Direction::BOTH.map(|direction| line_through(Square::STAR, direction)) {
                grid.lines[line].anchors = 1 << place;
            }
        }
        grid.refresh((1 << LINES) - 1);
        grid
    }

    /// Saves work from now on, given that no rack will hold more tiles than this.
    pub fn limit_reach(&mut self, tiles: usize) {
        self.reach = tiles as u8;
    }

    pub fn place(&mut self, placement: &Placement) {
        let line = placement.line();
        placement.tiles().for_each(|(place, letter, is_blank)| self.put(line, place, letter, is_blank));
        let mut changed = self.note_run(line, placement.first_square());
        for (place, ..) in placement.tiles() {
            let (line, place) = crossing(line, place);
            changed |= self.note_run(line, place);
        }
        self.refresh(changed);
    }

    fn put(&mut self, line: usize, place: usize, letter: Code, is_blank: bool) {
        for (line, place) in [(line, place), crossing(line, place)] {
            self.lines[line].put(place, letter, is_blank);
        }
    }

    /// Works out what the run of tiles through a square means for the squares at its ends.
    fn note_run(&mut self, number: usize, place: usize) -> LineSet {
        let line = &mut self.lines[number];
        let squares = line.word_around(place);
        let letters = &line.letters[squares.clone()];
        let growth = self.index.growth(letters);
        let (key, value) = (Key::of_all(letters), line.value_of(squares.clone()));
        line.runs[squares.start] = Run { key, room: growth.room, value, end: squares.end as u8 };

        let mut changed = 1 << number;
        for (end, possible) in [(squares.start.wrapping_sub(1), growth.before), (squares.end, growth.after)] {
            if end < BOARD_SIZE {
                let line = &mut self.lines[number];
                line.beside_runs[end] &= possible;
                line.allowed[end] &= possible;
                line.restricted |= u16::from(possible != code::ALL_LETTERS) << end;
                changed |= self.note_cross_word(number, end);
            }
        }
        changed
    }

    /// A tile on this empty square would make a word along line `number`, which binds plays along the other line.
    fn note_cross_word(&mut self, number: usize, place: usize) -> LineSet {
        let line = &self.lines[number];
        let squares = line.word_around(place);
        let (letters, gap) = (&line.letters[squares.clone()], place - squares.start);
        let fillers = self.index.fillers(letters, gap, line.beside_runs[place], self.vocabulary);
        let value = line.value_of(squares);

        let (number, place) = crossing(number, place);
        let line = &mut self.lines[number];
        line.allowed[place] = fillers & line.beside_runs[place];
        line.cross_values[place] = value;
        line.crossed |= 1 << place;
        line.anchors |= 1 << place;
        line.restricted |= 1 << place;
        1 << number
    }

    fn refresh(&mut self, changed: LineSet) {
        for line in code::bits(changed) {
            find_spans(&self.lines[line], self.reach, &mut self.spans[line]);
        }
    }
}

/// Written out so that `clone_from`, which the searches call at every step, allocates nothing.
impl Clone for Grid<'_> {
    fn clone(&self) -> Self {
        Self { lines: self.lines.clone(), spans: self.spans.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        (self.index, self.vocabulary, self.reach) = (source.index, source.vocabulary, source.reach);
        self.lines.clone_from(&source.lines);
        self.spans.clone_from(&source.spans);
    }
}
