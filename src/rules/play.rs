//! Where tiles may lie, and what they score.

use serde::{Deserialize, Serialize};

use super::{At, Board, Direction, Premium, Square};
use crate::tiles::{Letter, PlacedTile, RACK_SIZE, Spelling, Tiles};

/// For placing all seven tiles.
pub const BINGO_BONUS: i32 = 50;

/// Why a play is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    #[error("the word runs off the board")]
    OffBoard,
    #[error("{square} already holds {holds}")]
    Occupied { square: Square, holds: Letter },
    #[error("there is no tile on {0} to play through")]
    NothingThere(Square),
    #[error("the play puts no new tile on the board")]
    NoNewTile,
    #[error("the tiles are not in one unbroken line")]
    NotInLine,
    #[error("a word has at least 2 letters")]
    TooShort,
    #[error("the first play must cover the star on H8")]
    MissesStar,
    #[error("the word touches no tile on the board")]
    Detached,
    /// What was typed runs into other tiles, which make it this.
    #[error("with the tiles beside it, the word reads {} from {}", .spelling.word(), .at.square)]
    PartOfWord { at: At, spelling: Spelling },
    /// The tiles that are lacking after the rack's `blanks` are counted, or could be, if there are any.
    #[error("the rack lacks tiles for the word")]
    NotOnRack { lacking: Tiles, blanks: u8 },
    #[error("not in the dictionary: {}", .0.join(", "))]
    NotWords(Vec<String>),
}

/// A word that a play forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    pub at: At,
    pub spelling: Spelling,
    pub score: i32,
}

/// Tiles that lie properly on some board, with their words and score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    main: Word,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crosses: Vec<Word>,
    /// Bit `n` is set if letter `n` of the main word is a new tile.
    new: u16,
}

impl Play {
    /// Checks where the tiles lie and scores them, asking no rack and no dictionary. A single tile
    /// that forms no word in `direction` is read the other way.
    pub fn lay(board: &Board, tiles: &[(Square, PlacedTile)], direction: Direction) -> Result<Self, Illegal> {
        let &(first, _) = tiles.first().ok_or(Illegal::NoNewTile)?;
        let mut after = board.clone();
        for &(square, tile) in tiles {
            if let Some(old) = after.get(square) {
                return Err(Illegal::Occupied { square, holds: old.letter });
            }
            after.set(square, Some(tile));
        }
        let word_through = |square, direction| {
            let (at, spelling) = after.run_through(square, direction);
            let premium = |square: Square| if board.get(square).is_none() { square.premium() } else { Premium::None };
            let score = Premium::score(spelling.iter().map(|tile| tile.value()).zip(at.squares().map(premium)));
            (spelling.len() > 1).then_some(Word { at, spelling, score })
        };

        let main = match tiles.len() {
            1 => word_through(first, direction)
                .or_else(|| word_through(first, direction.other()))
                .ok_or(Illegal::TooShort),
            _ => word_through(first, direction).ok_or(Illegal::NotInLine),
        }?;
        let squares = || main.at.squares().take(main.spelling.len());
        let new = squares()
            .enumerate()
            .filter(|&(_, square)| board.get(square).is_none())
            .fold(0, |new: u16, (index, _)| new | 1 << index);
        if new.count_ones() as usize != tiles.len() {
            return Err(Illegal::NotInLine);
        }
        let crosses: Vec<Word> =
            tiles.iter().filter_map(|&(square, _)| word_through(square, main.at.direction.other())).collect();
        if crosses.is_empty() && main.spelling.len() == tiles.len() {
            if !board.is_empty() {
                return Err(Illegal::Detached);
            }
            if !squares().any(|square| square == Square::STAR) {
                return Err(Illegal::MissesStar);
            }
        }
        Ok(Self { main, crosses, new })
    }

    /// The word along the line of the new tiles.
    pub fn main(&self) -> &Word {
        &self.main
    }

    /// The main word, then the cross words.
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        std::iter::once(&self.main).chain(&self.crosses)
    }

    /// The new tiles, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = (Square, PlacedTile)> {
        let along = self.main.at.squares().zip(self.main.spelling.iter().copied());
        along.enumerate().filter(|(index, _)| self.new >> index & 1 == 1).map(|(_, placed)| placed)
    }

    /// What leaves the rack.
    pub fn tiles(&self) -> Tiles {
        self.placed().map(|(_, placed)| placed.tile()).collect()
    }

    pub fn is_bingo(&self) -> bool {
        self.new.count_ones() as usize == RACK_SIZE
    }

    pub fn score(&self) -> i32 {
        self.words().map(|word| word.score).sum::<i32>() + if self.is_bingo() { BINGO_BONUS } else { 0 }
    }
}
