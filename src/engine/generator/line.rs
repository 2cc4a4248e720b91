//! One row or column, as the generator sees it.

use std::ops::Range;

use crate::engine::code::{self, ALL_LETTERS, Code, CodeSet};
use crate::engine::index::Key;
use crate::rules::{BOARD_SIZE, Direction, Square};

/// The rows, then the columns.
pub const LINES: usize = 2 * BOARD_SIZE;

/// Arrays along a line have one spare place, always empty, which makes them a power of two long.
pub const WIDTH: usize = BOARD_SIZE + 1;

/// Tiles side by side.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub key: Key,
    /// See [`Growth::room`](crate::engine::index::Growth::room).
    pub room: [u8; 8],
    pub value: i16,
    pub end: u8,
}

#[derive(Clone, Copy)]
pub struct Line {
    pub number: u8,
    pub letters: [Code; WIDTH],
    /// All ones under each tile, to mask a packed word.
    pub tile_mask: u128,
    /// Sets of squares have a bit for each.
    pub occupied: u16,
    pub blanks: u16,
    /// Where a tile would form a cross word.
    pub crossed: u16,
    /// Where a tile would join the game: the crossed squares, or the star.
    pub anchors: u16,
    /// Where not every letter is allowed.
    pub restricted: u16,
    /// The letters that the cross word and the runs on either side leave possible.
    pub allowed: [CodeSet; WIDTH],
    /// The letters that the runs on either side leave possible.
    pub beside_runs: [CodeSet; WIDTH],
    /// The sum of the cross word's old tiles.
    pub cross_values: [i16; WIDTH],
    /// Each run, at its first square.
    pub runs: [Run; WIDTH],
    letter_factors: [u8; WIDTH],
    word_factors: [u8; WIDTH],
}

impl Line {
    pub fn empty(number: usize) -> Self {
        let premium = |place| square_of(number, place).map(Square::premium);
        Self {
            number: number as u8,
            letters: [0; WIDTH],
            tile_mask: 0,
            occupied: 0,
            blanks: 0,
            crossed: 0,
            anchors: 0,
            restricted: 0,
            allowed: [ALL_LETTERS; WIDTH],
            beside_runs: [ALL_LETTERS; WIDTH],
            cross_values: [0; WIDTH],
            runs: [Run::default(); WIDTH],
            letter_factors: std::array::from_fn(|place| premium(place).map_or(1, |on| on.letter_factor() as u8)),
            word_factors: std::array::from_fn(|place| premium(place).map_or(1, |on| on.word_factor() as u8)),
        }
    }

    pub fn is_column(&self) -> bool {
        usize::from(self.number) >= BOARD_SIZE
    }

    pub fn is_occupied(&self, square: usize) -> bool {
        self.occupied >> square & 1 == 1
    }

    pub fn put(&mut self, square: usize, letter: Code, is_blank: bool) {
        self.letters[square] = letter;
        self.tile_mask |= 0xff << (8 * square);
        self.occupied |= 1 << square;
        self.blanks |= u16::from(is_blank) << square;
    }

    /// The squares of the word that a tile on `square` is, or would be, part of.
    pub fn word_around(&self, square: usize) -> Range<usize> {
        let occupied = u32::from(self.occupied);
        let before = (occupied << 1 << (31 - square)).leading_ones() as usize;
        let after = (occupied >> (square + 1)).trailing_ones() as usize;
        square - before..square + 1 + after
    }

    /// The sum of the tiles on these squares.
    pub fn value_of(&self, squares: Range<usize>) -> i16 {
        squares.filter(|square| self.blanks >> square & 1 == 0).map(|square| code::value(self.letters[square])).sum()
    }

    pub fn word_factor(&self, square: usize) -> u8 {
        self.word_factors[square % WIDTH]
    }

    /// How many times a new tile on `square` counts, when the main word is multiplied by `word_factor`.
    pub fn weight(&self, square: usize, word_factor: u8) -> i16 {
        let cross_factor = self.word_factor(square) * (self.crossed >> square & 1) as u8;
        i16::from(self.letter_factors[square % WIDTH] * (word_factor + cross_factor))
    }
}

pub fn direction_of(line: usize) -> Direction {
    if line < BOARD_SIZE { Direction::Across } else { Direction::Down }
}

pub fn square_of(line: usize, place: usize) -> Option<Square> {
    match direction_of(line) {
        Direction::Across => Square::new(line, place),
        Direction::Down => Square::new(place, line - BOARD_SIZE),
    }
}

/// The line through `square` in a direction, and the square's place on it.
pub fn line_through(square: Square, direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Across => (square.row(), square.column()),
        Direction::Down => (BOARD_SIZE + square.column(), square.row()),
    }
}

/// The other line through the same square, and the square's place on it.
pub fn crossing(line: usize, place: usize) -> (usize, usize) {
    if line < BOARD_SIZE { (BOARD_SIZE + place, line) } else { (place, line - BOARD_SIZE) }
}
