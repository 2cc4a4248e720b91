//! Squares, directions, coordinates and premium squares, and the scoring of a single word.

use std::fmt;

pub const BOARD_SIZE: usize = 15;

/// The premiums of the board's top left quadrant, including the middle row and column. The rest of the board mirrors
/// this quadrant. [`Premium::from_mark`] explains the characters.
#[rustfmt::skip]
const PREMIUM_QUADRANT: [&[u8; 8]; 8] = [
    b"T..d...T",
    b".D...t..",
    b"..D...d.",
    b"d..D...d",
    b"....D...",
    b".t...t..",
    b"..d...d.",
    b"T..d...D",
];

/// The score multiplier of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Premium {
    None,
    DoubleLetter,
    TripleLetter,
    DoubleWord,
    TripleWord,
}

impl Premium {
    /// Converts a character of a layout: `d` and `t` double and triple the letter, and `D` and `T` the word.
    pub const fn from_mark(mark: u8) -> Self {
        match mark {
            b'd' => Self::DoubleLetter,
            b't' => Self::TripleLetter,
            b'D' => Self::DoubleWord,
            b'T' => Self::TripleWord,
            _ => Self::None,
        }
    }

    pub const fn letter_factor(self) -> i32 {
        match self {
            Self::DoubleLetter => 2,
            Self::TripleLetter => 3,
            _ => 1,
        }
    }

    pub const fn word_factor(self) -> i32 {
        match self {
            Self::DoubleWord => 2,
            Self::TripleWord => 3,
            _ => 1,
        }
    }

    /// Returns the label shown on the square. It is `DL` rather than `2L`, which could be mistaken for a coordinate.
    pub const fn label(self) -> &'static str {
        match self {
            Self::None => "",
            Self::DoubleLetter => "DL",
            Self::TripleLetter => "TL",
            Self::DoubleWord => "DW",
            Self::TripleWord => "TW",
        }
    }

    /// Scores one word, given each tile's value and the premium that applies to it. Letter premiums multiply single
    /// tiles, and word premiums then multiply the sum.
    pub fn score(tiles: impl IntoIterator<Item = (i32, Self)>) -> i32 {
        let (sum, factor) = tiles.into_iter().fold((0, 1), |(sum, factor), (value, premium)| {
            (sum + value * premium.letter_factor(), factor * premium.word_factor())
        });
        sum * factor
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Across => "across",
            Self::Down => "down",
        })
    }
}

/// A square that is on the board. Written column first, as `H8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The centre square, which the first play must cover.
    pub const STAR: Self = Self { row: 7, column: 7 };

    /// Returns the square at a row and column that both count from 0, or `None` if that is off the board.
    pub const fn new(row: usize, column: usize) -> Option<Self> {
        if row < BOARD_SIZE && column < BOARD_SIZE { Some(Self { row: row as u8, column: column as u8 }) } else { None }
    }

    /// Returns every square, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BOARD_SIZE as u8).flat_map(|row| (0..BOARD_SIZE as u8).map(move |column| Self { row, column }))
    }

    pub const fn row(self) -> usize {
        self.row as usize
    }

    pub const fn column(self) -> usize {
        self.column as usize
    }

    pub const fn column_letter(self) -> char {
        (b'A' + self.column) as char
    }

    pub const fn premium(self) -> Premium {
        const fn mirrored(line: usize) -> usize {
            if line > BOARD_SIZE / 2 { BOARD_SIZE - 1 - line } else { line }
        }
        Premium::from_mark(PREMIUM_QUADRANT[mirrored(self.row())][mirrored(self.column())])
    }

    /// Returns the square `steps` further along, or `None` if that is off the board. Negative steps go backwards.
    pub fn step(self, direction: Direction, steps: isize) -> Option<Self> {
        match direction {
            Direction::Across => Self::new(self.row(), self.column().checked_add_signed(steps)?),
            Direction::Down => Self::new(self.row().checked_add_signed(steps)?, self.column()),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column_letter(), self.row + 1)
    }
}

/// Where a word starts and which way it reads: `8H` is across and `H8` down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coordinate {
    pub square: Square,
    pub direction: Direction,
}

impl Coordinate {
    pub fn all() -> impl Iterator<Item = Self> {
        Direction::BOTH.into_iter().flat_map(|direction| Square::all().map(move |square| Self { square, direction }))
    }

    /// Returns the squares from this coordinate to the edge of the board.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..).map_while(move |steps| self.square.step(self.direction, steps))
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.direction {
            Direction::Across => write!(f, "{}{}", self.square.row + 1, self.square.column_letter()),
            Direction::Down => self.square.fmt(f),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_board_has_the_standard_number_of_each_premium() {
        let count = |premium| Square::all().filter(|square| square.premium() == premium).count();
        let kinds = [Premium::TripleWord, Premium::DoubleWord, Premium::TripleLetter, Premium::DoubleLetter];
        assert_eq!(kinds.map(count), [8, 17, 12, 24]);
    }
}
