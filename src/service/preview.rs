//! Plays that someone is trying out, in a game or in a puzzle.

use crate::rules::{Board, Coordinate, Play, Position, Square, TypedWord};
use crate::table::Refusal;
use crate::tiles::{PlacedTile, Tiles};

/// A legal play that has not been made.
pub struct Preview {
    pub play: Play,
    /// The board with the play on it.
    pub board: Board,
    /// What would stay on the rack.
    pub leave: Tiles,
    /// Every legal placement of the word, in the order of [`Position::placements`].
    pub placements: Vec<Play>,
    /// Under club rules, its words were not looked up.
    pub is_checked: bool,
    /// Why the play cannot be made now, such as that it is someone else's turn.
    pub refusal: Option<Refusal>,
}

/// Tiles that are laid in a line and join the board, whether or not the words that they form are legal.
pub struct LaidPlay {
    pub play: Play,
    /// For each of [`Play::words`], whether it may be played.
    pub verdicts: Vec<bool>,
}

impl Preview {
    /// Tries the word at `at`, or without one at the first of its placements.
    pub(super) fn of(position: Position, word: &TypedWord, at: Option<Coordinate>) -> Result<Self, Refusal> {
        let placements = position.placements(word);
        let play = match (at, placements.first()) {
            (Some(at), _) => resolve(position, at, word)?,
            (None, Some(best)) => best.clone(),
            (None, None) => {
                let why = position.why_unplayable(word);
                return Err(why.map_or(Refusal::FitsNowhere, |why| Refusal::illegal_play(why, None)));
            }
        };
        let (mut board, leave) = (position.board.clone(), position.rack.without(&play.tiles()));
        board.place(&play);
        Ok(Self { play, board, leave, placements, is_checked: position.rules.is_standard(), refusal: None })
    }
}

impl LaidPlay {
    pub(super) fn of(position: Position, tiles: &[(Square, PlacedTile)]) -> Result<Self, Refusal> {
        let play = position.lay(tiles).map_err(|why| Refusal::illegal_play(why, None))?;
        let verdicts = play.words().map(|word| position.accepts(&word.spelling.word())).collect();
        Ok(Self { play, verdicts })
    }
}

/// A refusal comes with the play that was probably meant.
pub(super) fn resolve(position: Position, at: Coordinate, word: &TypedWord) -> Result<Play, Refusal> {
    position.resolve(at, word).map_err(|why| Refusal::illegal_play(why, position.near_miss(at, word)))
}
