//! One row or column of the board, with its tiles, anchors, cross-checks and premiums.

use std::ops::Range;

use crate::engine::code::{ALL_LETTERS, Alphabet, CodeSet, TileCode};
use crate::engine::index::AnagramKey;
use crate::rules::{BOARD_SIZE, Direction, Square};

/// The number of lines. The rows are numbered first, and then the columns.
pub const LINES: usize = 2 * BOARD_SIZE;

/// The length of the arrays along a line. One extra square, which is always empty, makes it a power of two.
pub const WIDTH: usize = BOARD_SIZE + 1;

/// An unbroken sequence of tiles in a line.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub key: AnagramKey,
    /// See [`Extensions::affix_lengths`](crate::engine::index::Extensions::affix_lengths).
    pub affix_lengths: [u8; 8],
    /// The sum of the tiles' face values.
    pub value: i16,
    /// The offset just past the last tile.
    pub end: u8,
}

/// One row or column. Its arrays are indexed by a square's offset along the line, and each `u16` is a set of squares
/// with one bit for each offset.
#[derive(Clone, Copy)]
pub struct Line {
    pub number: u8,
    pub letters: [TileCode; WIDTH],
    /// A mask for packed words, with a byte of ones for each occupied square.
    pub tile_mask: u128,
    pub occupied: u16,
    pub blanks: u16,
    /// The squares where a new tile would form a cross word.
    pub cross_word_squares: u16,
    /// The squares where a new tile would form a cross word, or the centre square on an empty board. A play must cover
    /// an anchor or play through a tile of this line.
    pub anchors: u16,
    /// The squares where `allowed` may exclude some letters.
    pub restricted: u16,
    /// The letters that may be played on each square: those in both its cross-check and its extension set.
    pub allowed: [CodeSet; WIDTH],
    /// For each square, the letters that can extend the runs next to it in this line.
    pub extension_sets: [CodeSet; WIDTH],
    /// For each square, the sum of the face values of the tiles that are already in its cross word.
    pub cross_values: [i16; WIDTH],
    /// Each run, stored at the offset of its first tile.
    pub runs: [Run; WIDTH],
    letter_factors: [u8; WIDTH],
    word_factors: [u8; WIDTH],
}

impl Line {
    pub fn empty(number: usize) -> Self {
        let premium = |offset| square_of(number, offset).map(Square::premium);
        Self {
            number: number as u8,
            letters: [0; WIDTH],
            tile_mask: 0,
            occupied: 0,
            blanks: 0,
            cross_word_squares: 0,
            anchors: 0,
            restricted: 0,
            allowed: [ALL_LETTERS; WIDTH],
            extension_sets: [ALL_LETTERS; WIDTH],
            cross_values: [0; WIDTH],
            runs: [Run::default(); WIDTH],
            letter_factors: std::array::from_fn(|offset| premium(offset).map_or(1, |on| on.letter_factor() as u8)),
            word_factors: std::array::from_fn(|offset| premium(offset).map_or(1, |on| on.word_factor() as u8)),
        }
    }

    pub fn is_column(&self) -> bool {
        usize::from(self.number) >= BOARD_SIZE
    }

    pub fn is_occupied(&self, square: usize) -> bool {
        self.occupied >> square & 1 == 1
    }

    pub fn put(&mut self, square: usize, letter: TileCode, is_blank: bool) {
        self.letters[square] = letter;
        self.tile_mask |= 0xff << (8 * square);
        self.occupied |= 1 << square;
        self.blanks |= u16::from(is_blank) << square;
    }

    /// Returns the squares of the word that a tile on `square` is, or would be, part of.
    pub fn word_around(&self, square: usize) -> Range<usize> {
        let occupied = u32::from(self.occupied);
        let before = (occupied << 1 << (31 - square)).leading_ones() as usize;
        let after = (occupied >> (square + 1)).trailing_ones() as usize;
        square - before..square + 1 + after
    }

    /// Returns the sum of the face values of the tiles on these squares.
    pub fn value_of(&self, squares: Range<usize>, alphabet: &Alphabet) -> i16 {
        squares.filter(|square| self.blanks >> square & 1 == 0).map(|square| alphabet.value(self.letters[square])).sum()
    }

    pub fn word_factor(&self, square: usize) -> u8 {
        self.word_factors[square % WIDTH]
    }

    /// Returns the total multiplier of a new tile on `square`, over both the main word and any cross word.
    /// `word_factor` is the multiplier of the main word.
    pub fn weight(&self, square: usize, word_factor: u8) -> i16 {
        let cross_factor = self.word_factor(square) * (self.cross_word_squares >> square & 1) as u8;
        i16::from(self.letter_factors[square % WIDTH] * (word_factor + cross_factor))
    }
}

pub fn direction_of(line: usize) -> Direction {
    if line < BOARD_SIZE { Direction::Across } else { Direction::Down }
}

pub fn square_of(line: usize, offset: usize) -> Option<Square> {
    match direction_of(line) {
        Direction::Across => Square::new(line, offset),
        Direction::Down => Square::new(offset, line - BOARD_SIZE),
    }
}

/// Returns the line through `square` in a direction, and the square's offset along it.
pub fn line_through(square: Square, direction: Direction) -> (usize, usize) {
    match direction {
        Direction::Across => (square.row(), square.column()),
        Direction::Down => (BOARD_SIZE + square.column(), square.row()),
    }
}

/// Returns the perpendicular line through the same square, and the square's offset along it.
pub fn crossing(line: usize, offset: usize) -> (usize, usize) {
    if line < BOARD_SIZE { (BOARD_SIZE + offset, line) } else { (offset, line - BOARD_SIZE) }
}
