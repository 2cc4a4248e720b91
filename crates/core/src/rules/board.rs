//! The tiles on the board.

use std::fmt::{self, Write};

use super::{BOARD_SIZE, Coordinate, Direction, Play, Square};
use crate::tiles::{NotATile, PlacedTile, Spelling, TileSet, TileText, Tiles, stored_as_text};

/// The 15 by 15 board. The text form is the rows joined by `/`, with a number for each run of empty squares.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Board([[Option<PlacedTile>; BOARD_SIZE]; BOARD_SIZE]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadBoard {
    #[error("a board has 15 rows joined by '/', and this has {0}")]
    RowCount(usize),
    #[error("row {0} of the board does not have 15 squares")]
    RowLength(usize),
    #[error(transparent)]
    Character(#[from] NotATile),
}

impl Board {
    pub fn get(&self, square: Square) -> Option<PlacedTile> {
        self.0[square.row()][square.column()]
    }

    pub fn set(&mut self, square: Square, tile: Option<PlacedTile>) {
        self.0[square.row()][square.column()] = tile;
    }

    pub fn place(&mut self, play: &Play) {
        play.placed().for_each(|(square, tile)| self.set(square, Some(tile)));
    }

    /// Takes a play's tiles off again.
    pub fn lift(&mut self, play: &Play) {
        play.placed().for_each(|(square, _)| self.set(square, None));
    }

    pub fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().all(Option::is_none)
    }

    /// Returns the occupied squares with their tiles, row by row.
    pub fn tiles(&self) -> impl Iterator<Item = (Square, PlacedTile)> {
        Square::all().filter_map(|square| Some((square, self.get(square)?)))
    }

    /// Returns the tiles of the full set that are not on the board.
    pub fn unplayed(&self, tile_set: TileSet) -> Tiles {
        Tiles::full_set(tile_set).without(&self.0.as_flattened().iter().flatten().map(|placed| placed.tile()).collect())
    }

    /// Returns the start and the tiles of the unbroken run that passes through an occupied square.
    pub fn run_through(&self, square: Square, direction: Direction) -> (Coordinate, Spelling) {
        let before =
            (1..).map_while(|steps| square.step(direction, -steps).filter(|&square| self.get(square).is_some()));
        let at = Coordinate { square: before.last().unwrap_or(square), direction };
        (at, at.squares().map_while(|square| self.get(square)).collect())
    }

    /// Returns every run of two or more tiles, with the across words before the down words.
    pub fn words(&self) -> impl Iterator<Item = (Coordinate, Spelling)> {
        Coordinate::all().filter(|at| self.get(at.square).is_some()).filter_map(|at| {
            let (start, spelling) = self.run_through(at.square, at.direction);
            (start == at && spelling.len() > 1).then_some((at, spelling))
        })
    }
}

impl TileText for Board {
    type Error = BadBoard;

    fn tile_set(&self) -> TileSet {
        self.tiles().next().map_or(TileSet::ENGLISH, |(_, tile)| tile.letter.tile_set())
    }

    fn read(text: &str, tile_set: TileSet) -> Result<Self, BadBoard> {
        let rows: Vec<&str> = text.split('/').collect();
        if rows.len() != BOARD_SIZE {
            return Err(BadBoard::RowCount(rows.len()));
        }
        let mut board = Self::default();
        for (row, mut text) in rows.into_iter().enumerate() {
            let wrong_length = BadBoard::RowLength(row + 1);
            let (mut column, mut gap) = (0, 0);
            while let Some(character) = text.chars().next() {
                if let Some(digit) = character.to_digit(10) {
                    gap = (gap * 10 + digit as usize).min(BOARD_SIZE + 1);
                    text = &text[1..];
                } else {
                    column += std::mem::take(&mut gap);
                    board.set(Square::new(row, column).ok_or(wrong_length)?, Some(tile_set.take_placed(&mut text)?));
                    column += 1;
                }
            }
            if column + gap != BOARD_SIZE {
                return Err(wrong_length);
            }
        }
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.0.iter().enumerate() {
            if index > 0 {
                f.write_char('/')?;
            }
            for run in row.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(tile) => tile.fmt(f)?,
                    None => write!(f, "{}", run.len())?,
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

stored_as_text!(Board);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_written_as_it_was_read() {
        let text = "15/15/15/15/15/15/15/7QuIZ4/8P6/15/15/15/15/15/A13B";
        let board: Board = text.parse().unwrap();
        assert_eq!(board.to_string(), text);
        let words: Vec<String> = board.words().map(|(at, word)| format!("{at} {word}")).collect();
        assert_eq!(words, ["8H QuIZ", "I8 uP"]);
    }

    #[test]
    fn a_malformed_board_is_refused_with_the_cause() {
        let with_last_row = |row: &str| format!("{}{row}", "15/".repeat(14)).parse::<Board>();
        assert_eq!("15/15".parse::<Board>(), Err(BadBoard::RowCount(2)));
        for row in ["14", "15A", "99999999999999999999999", ""] {
            assert_eq!(with_last_row(row), Err(BadBoard::RowLength(15)));
        }
        assert_eq!(with_last_row("?14"), Err(NotATile('?').into()));
    }
}
