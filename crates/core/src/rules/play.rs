//! Checks where a play's tiles lie, finds the words that they form, and scores the play.

use serde::{Deserialize, Serialize};

use super::{BadNotation, Board, Coordinate, Direction, Premium, Square};
use crate::lexicon::{Lexicon, WordFilter, is_common, is_impolite};
use crate::tiles::{Letter, PlacedTile, RACK_SIZE, Spelling, TileText, Tiles};

/// The bonus for playing all seven tiles in one turn.
pub const BINGO_BONUS: i32 = 50;

/// Why a play is not allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Illegal {
    /// The word cannot be made of this game's tiles.
    #[error(transparent)]
    Notation(#[from] BadNotation),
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
    /// The typed word adjoins other tiles in its line. The fields describe the whole word that they make together.
    #[error("with the tiles beside it, the word reads {} from {}", .spelling.word(), .at.square)]
    PartOfWord { at: Coordinate, spelling: Spelling },
    /// `lacking` holds the tiles that the word needs and the rack does not have. `blanks` is the number of spare blanks
    /// on the rack, which is too few to stand for them all.
    #[error("the rack lacks tiles for the word")]
    NotOnRack { lacking: Tiles, blanks: u8 },
    #[error("not in the dictionary: {}", .0.join(", "))]
    NotWords(Vec<String>),
    /// The server does not allow a word. This holds where it starts, if it was placed, and never the word itself, so
    /// that no message shows it.
    #[error("a word is blocked")]
    Blocked(Option<Coordinate>),
}

/// A word that a play forms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FormedWord {
    #[serde(rename = "at")]
    pub at: Coordinate,
    #[serde(rename = "spelling")]
    pub spelling: Spelling,
    #[serde(rename = "score")]
    pub score: i32,
}

/// A valid placement of tiles on a board, with the words that it forms and their scores. The words have been checked
/// against a dictionary only if the play came from a [`Position`](super::Position).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Play {
    #[serde(rename = "main")]
    main: FormedWord,
    #[serde(rename = "crosses", default, skip_serializing_if = "Vec::is_empty")]
    cross_words: Vec<FormedWord>,
    /// Bit `n` is set if letter `n` of the main word is a new tile.
    #[serde(rename = "new")]
    new_tile_mask: u16,
}

impl Play {
    /// Checks the placement of the tiles and scores each word that they form, without consulting a rack or a
    /// dictionary. A single tile that forms no word in `direction` is read in the other direction.
    pub fn check_and_score(
        board: &Board,
        tiles: &[(Square, PlacedTile)],
        direction: Direction,
    ) -> Result<Self, Illegal> {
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
            (spelling.len() > 1).then_some(FormedWord { at, spelling, score })
        };

        let main = match tiles.len() {
            1 => word_through(first, direction)
                .or_else(|| word_through(first, direction.other()))
                .ok_or(Illegal::TooShort),
            _ => word_through(first, direction).ok_or(Illegal::NotInLine),
        }?;
        let squares = || main.at.squares().take(main.spelling.len());
        let new_tile_mask = squares()
            .enumerate()
            .filter(|&(_, square)| board.get(square).is_none())
            .fold(0, |mask: u16, (index, _)| mask | 1 << index);
        if new_tile_mask.count_ones() as usize != tiles.len() {
            return Err(Illegal::NotInLine);
        }
        let cross_words: Vec<FormedWord> =
            tiles.iter().filter_map(|&(square, _)| word_through(square, main.at.direction.other())).collect();
        if cross_words.is_empty() && main.spelling.len() == tiles.len() {
            if !board.is_empty() {
                return Err(Illegal::Detached);
            }
            if !squares().any(|square| square == Square::STAR) {
                return Err(Illegal::MissesStar);
            }
        }
        Ok(Self { main, cross_words, new_tile_mask })
    }

    /// Returns the main word, which runs along the line of the new tiles.
    pub fn main(&self) -> &FormedWord {
        &self.main
    }

    /// Returns the main word, then the cross words.
    pub fn words(&self) -> impl Iterator<Item = &FormedWord> {
        std::iter::once(&self.main).chain(&self.cross_words)
    }

    /// Refuses the play if it forms a blocked word, along its line or across it, with blanks or without.
    pub fn check_allowed(&self, filter: &WordFilter) -> Result<(), Illegal> {
        let blocked = self.words().find(|word| filter.blocks(&word.spelling.word(), word.spelling.tile_set()));
        blocked.map_or(Ok(()), |word| Err(Illegal::Blocked(Some(word.at))))
    }

    /// Whether it forms no impolite word.
    pub fn is_polite(&self) -> bool {
        !self.words().any(|word| is_impolite(&word.spelling.word(), word.spelling.tile_set()))
    }

    /// Whether every word that it forms is [common](is_common).
    pub fn is_common(&self) -> bool {
        self.words().all(|word| is_common(&word.spelling.word(), word.spelling.tile_set()))
    }

    /// Whether every word that the play forms is in the dictionary.
    pub fn is_valid(&self, words: &Lexicon) -> bool {
        self.words().all(|word| words.contains(&word.spelling.word()))
    }

    /// Explains one of the play's words, as `WORD: meaning`. That is the main word if the list itself defines it, and
    /// otherwise the first word that is uncommon and has a meaning.
    pub fn explanation(&self, words: &Lexicon) -> Option<String> {
        let main = self.main.spelling.word();
        let needs_one =
            |word: &String| !is_common(word, words.tile_set()) || (*word == main && words.definition(word).is_some());
        let mut candidates = self.words().map(|word| word.spelling.word()).filter(needs_one);
        candidates.find_map(|word| Some(format!("{word}: {}", words.meaning(&word)?)))
    }

    /// Returns the new tiles with their squares, in reading order.
    pub fn placed(&self) -> impl Iterator<Item = (Square, PlacedTile)> {
        let along = self.main.at.squares().zip(self.main.spelling.iter().copied());
        along.enumerate().filter(|(index, _)| self.new_tile_mask >> index & 1 == 1).map(|(_, placed)| placed)
    }

    /// Returns the tiles that the play takes from the rack.
    pub fn tiles(&self) -> Tiles {
        self.placed().map(|(_, placed)| placed.tile()).collect()
    }

    pub fn is_bingo(&self) -> bool {
        self.new_tile_mask.count_ones() as usize == RACK_SIZE
    }

    /// Returns the play's total score: the sum of its words' scores, plus the bonus for a bingo.
    pub fn score(&self) -> i32 {
        self.words().map(|word| word.score).sum::<i32>() + if self.is_bingo() { BINGO_BONUS } else { 0 }
    }
}
