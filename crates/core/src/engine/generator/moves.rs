//! The engine's compact move types, and their conversion to and from the types of the rules.

use super::line::{WIDTH, crossing, direction_of, line_through, square_of};
use crate::engine::code::{self, Alphabet, TileCode};
use crate::engine::rack::Rack;
use crate::lexicon::WordFilter;
use crate::rules::classic::RecordedMove;
use crate::rules::{Board, Play};
use crate::tiles::{PlacedTile, Tile, Tiles};

/// The tiles that a play puts on the board, all in one line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Placement {
    /// The letter placed at each offset along the line, or zero where no tile is placed.
    pub(super) letters: [TileCode; WIDTH],
    /// The squares that get a tile, with one bit for each offset.
    pub(super) squares: u16,
    /// The squares that get a blank.
    pub(super) blanks: u16,
    pub(super) line: u8,
}

impl Placement {
    pub fn line(&self) -> usize {
        self.line.into()
    }

    /// The squares that get a tile, with one bit for each offset along the line.
    pub fn squares(&self) -> u16 {
        self.squares
    }

    /// Returns what is left of a rack after this play, or `None` if the rack lacks one of its tiles.
    pub fn leave(&self, rack: Rack) -> Option<Rack> {
        self.tiles()
            .try_fold(rack, |rack, (_, letter, is_blank)| rack.without(if is_blank { code::BLANK } else { letter }))
    }

    pub(super) fn first_square(&self) -> usize {
        self.squares.trailing_zeros() as usize
    }

    /// Returns each tile's offset along the line, its letter, and whether it is a blank.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (usize, TileCode, bool)> {
        code::bits(self.squares).map(|offset| (offset, self.letters[offset], self.blanks >> offset & 1 == 1))
    }

    /// Returns a Zobrist hash of the tiles and their squares. The hashes of several placements are combined by
    /// addition, and the sum depends only on which tiles end up on which squares.
    pub fn zobrist_hash(&self) -> u64 {
        let of_tile = |(offset, letter, is_blank): (usize, TileCode, bool)| {
            let (row, column) = (self.line(), offset).min(crossing(self.line(), offset));
            code::splitmix64(u64::from_le_bytes([row as u8, column as u8, letter, is_blank.into(), 0, 0, 0, 0]))
        };
        self.tiles().map(of_tile).fold(0, u64::wrapping_add)
    }

    pub fn tile_count(&self) -> usize {
        self.squares.count_ones() as usize
    }

    /// Converts the placement to a play, scored by the rules. `board` must be the board that it was generated for.
    pub fn to_play(self, board: &Board, alphabet: &Alphabet) -> Option<Play> {
        let placed = |(offset, letter, is_blank): (usize, TileCode, bool)| {
            let letter = alphabet.decode(letter).letter()?;
            Some((square_of(self.line(), offset)?, PlacedTile { letter, is_blank }))
        };
        let tiles: Vec<_> = self.tiles().map(placed).collect::<Option<_>>()?;
        Play::check_and_score(board, &tiles, direction_of(self.line())).ok()
    }
}

impl From<&Play> for Placement {
    fn from(play: &Play) -> Self {
        let mut placement = Self { letters: [0; WIDTH], squares: 0, blanks: 0, line: 0 };
        for (square, tile) in play.placed() {
            let (line, offset) = line_through(square, play.main().at.direction);
            placement.line = line as u8;
            placement.letters[offset] = code::encode(Tile::Letter(tile.letter));
            placement.squares |= 1 << offset;
            placement.blanks |= u16::from(tile.is_blank) << offset;
        }
        placement
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    Play(Placement),
    /// Returns these tiles to the bag.
    Swap(Rack),
    Pass,
}

/// A play, swap or pass, with its leave, score and equity.
#[derive(Clone, Copy)]
pub struct Move {
    pub kind: MoveKind,
    /// The tiles that stay on the rack.
    pub leave: Rack,
    pub score: i32,
    /// The score plus the value of the leave.
    pub equity: f32,
}

impl Move {
    /// Returns a pass. Its equity is negative infinity, so a search prefers any other move.
    pub fn pass(rack: Rack) -> Self {
        Self { kind: MoveKind::Pass, leave: rack, score: 0, equity: f32::NEG_INFINITY }
    }

    /// Returns whether the two moves do the same. A play of one tile can be written along either of its lines.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match self.placement().zip(other.placement()) {
            Some((one, other)) => one.zobrist_hash() == other.zobrist_hash(),
            None => self.kind == other.kind,
        }
    }

    /// Returns whether the move forms no blocked word. `board` must be the board that it was generated for.
    pub fn is_allowed(&self, board: &Board, alphabet: &Alphabet, filter: &WordFilter) -> bool {
        let play = || self.placement()?.to_play(board, alphabet);
        filter.is_off() || play().is_none_or(|play| play.check_allowed(filter).is_ok())
    }

    /// Converts a move from a game's history. `rack` is the seat's rack before the move, and `leave_value` values the
    /// tiles that it kept.
    pub fn from_recorded(recorded_move: &RecordedMove, rack: &Tiles, leave_value: impl Fn(Rack) -> f32) -> Self {
        let (kind, used) = match recorded_move {
            RecordedMove::Played(play) => (MoveKind::Play(play.into()), play.tiles()),
            RecordedMove::Swapped(tiles) => (MoveKind::Swap(tiles.into()), *tiles),
            _ => (MoveKind::Pass, Tiles::default()),
        };
        let leave = Rack::from(&rack.without(&used));
        let score = recorded_move.play().map_or(0, Play::score);
        Self { kind, leave, score, equity: score as f32 + leave_value(leave) }
    }

    pub fn placement(&self) -> Option<&Placement> {
        match &self.kind {
            MoveKind::Play(placement) => Some(placement),
            MoveKind::Swap(_) | MoveKind::Pass => None,
        }
    }

    pub fn to_recorded(self, board: &Board, alphabet: &Alphabet) -> RecordedMove {
        match self.kind {
            MoveKind::Play(placement) => {
                placement.to_play(board, alphabet).map_or(RecordedMove::Passed, RecordedMove::Played)
            }
            MoveKind::Swap(tiles) => RecordedMove::Swapped(tiles.tiles(alphabet)),
            MoveKind::Pass => RecordedMove::Passed,
        }
    }
}
