//! Moves as the searches hold them, and their translation to and from the rules' types.

use super::line::{WIDTH, crossing, direction_of, line_through, square_of};
use crate::engine::code::{self, Code};
use crate::engine::rack::Rack;
use crate::rules::classic::Deed;
use crate::rules::{Board, Play};
use crate::tiles::{Letter, PlacedTile, Tile, Tiles};

/// New tiles along one line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    /// By square; zero where there is no new tile.
    pub(super) letters: [Code; WIDTH],
    pub(super) squares: u16,
    pub(super) blanks: u16,
    pub(super) line: u8,
}

impl Placement {
    pub(super) fn line(&self) -> usize {
        self.line.into()
    }

    pub(super) fn first_square(&self) -> usize {
        self.squares.trailing_zeros() as usize
    }

    /// Each tile's place on the line, its letter, and whether it is a blank.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, Code, bool)> {
        code::bits(self.squares).map(|place| (place, self.letters[place], self.blanks >> place & 1 == 1))
    }

    /// A hash of the tiles on their squares. Those of several placements add up to one of the board.
    pub fn fingerprint(&self) -> u64 {
        let of_tile = |(place, letter, is_blank): (usize, Code, bool)| {
            let (row, column) = (self.line(), place).min(crossing(self.line(), place));
            code::scramble(u64::from_le_bytes([row as u8, column as u8, letter, is_blank.into(), 0, 0, 0, 0]))
        };
        self.tiles().map(of_tile).fold(0, u64::wrapping_add)
    }

    pub fn tile_count(&self) -> usize {
        self.squares.count_ones() as usize
    }

    /// The play as the rules lay and score it on the board that it was found for.
    pub fn to_play(self, board: &Board) -> Option<Play> {
        let placed = |(place, letter, is_blank): (usize, Code, bool)| {
            let letter = Letter::from_index(usize::from(letter) - 1)?;
            Some((square_of(self.line(), place)?, PlacedTile { letter, is_blank }))
        };
        let tiles: Vec<_> = self.tiles().map(placed).collect::<Option<_>>()?;
        Play::lay(board, &tiles, direction_of(self.line())).ok()
    }
}

impl From<&Play> for Placement {
    fn from(play: &Play) -> Self {
        let mut placement = Self { letters: [0; WIDTH], squares: 0, blanks: 0, line: 0 };
        for (square, tile) in play.placed() {
            let (line, place) = line_through(square, play.main().at.direction);
            placement.line = line as u8;
            placement.letters[place] = code::encode(Tile::Letter(tile.letter));
            placement.squares |= 1 << place;
            placement.blanks |= u16::from(tile.is_blank) << place;
        }
        placement
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Play(Placement),
    /// Gives back these tiles.
    Swap(Rack),
    Pass,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub kind: Kind,
    /// What stays on the rack.
    pub leave: Rack,
    pub score: i32,
    /// The score plus the worth of the leave.
    pub equity: f32,
}

impl Move {
    /// A pass, which any search can fall back on: every other move has more equity.
    pub fn pass(rack: Rack) -> Self {
        Self { kind: Kind::Pass, leave: rack, score: 0, equity: f32::NEG_INFINITY }
    }

    /// What a seat that held `rack` did, with the worth that `worth` gives its leave.
    pub fn from_deed(deed: &Deed, rack: &Tiles, worth: impl Fn(Rack) -> f32) -> Self {
        let (kind, used) = match deed {
            Deed::Played(play) => (Kind::Play(play.into()), play.tiles()),
            Deed::Swapped(tiles) => (Kind::Swap(tiles.into()), *tiles),
            Deed::Passed | Deed::TimedOut | Deed::Resigned => (Kind::Pass, Tiles::default()),
        };
        let leave = Rack::from(&rack.without(&used));
        Self { kind, leave, score: deed.score(), equity: deed.score() as f32 + worth(leave) }
    }

    pub fn placement(&self) -> Option<&Placement> {
        match &self.kind {
            Kind::Play(placement) => Some(placement),
            Kind::Swap(_) | Kind::Pass => None,
        }
    }

    pub fn to_deed(self, board: &Board) -> Deed {
        match self.kind {
            Kind::Play(placement) => placement.to_play(board).map_or(Deed::Passed, Deed::Played),
            Kind::Swap(tiles) => Deed::Swapped(tiles.tiles()),
            Kind::Pass => Deed::Passed,
        }
    }
}
