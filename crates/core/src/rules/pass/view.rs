//! The parts of a Pass game that a player or a spectator may see. These types have no field for another player's rack
//! or the order of the bag, so they cannot leak either.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{ActionError, CardWord, Length, Phase, Progress, ROW_LENGTH, RowNumber, SHORTEST_WORD, WordStatus};
use crate::lexicon::{WordFilter, is_slur};
use crate::rules::resolve::{blank_assignments, letters_needing_blanks};
use crate::rules::{Illegal, Seat, Standing, TypedLetter, TypedWord};
use crate::tiles::{PlacedTile, Spelling, TileSet, Tiles};

/// What a spectator sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    #[serde(rename = "length")]
    pub length: Length,
    /// The round being played or, between rounds, the last one played. It is 0 before the first round.
    #[serde(rename = "round")]
    pub round: u8,
    #[serde(rename = "phase")]
    pub phase: Phase,
    #[serde(rename = "standings")]
    pub standings: Vec<Standing>,
    /// What each seat has done in the current phase.
    #[serde(rename = "progress")]
    pub progress: Vec<Progress>,
    /// The seat that placed the first word of this round.
    #[serde(rename = "lock")]
    pub lock: Option<Seat>,
    /// The words of all scored rounds in the order placed, including those that were returned to the bag.
    #[serde(rename = "words")]
    pub words: Vec<CardWord>,
    /// The seats whose challenge has failed this round.
    #[serde(rename = "failed_challengers")]
    pub failed_challengers: Vec<Seat>,
    #[serde(rename = "tiles", default, skip_serializing_if = "TileSet::is_english")]
    pub tile_set: TileSet,
}

impl PublicView {
    pub fn seats(&self) -> usize {
        self.standings.len()
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.standings.get(seat.index()).is_some_and(Standing::is_playing)
    }

    /// Returns how many rounds have been scored.
    pub fn rounds_scored(&self) -> u8 {
        self.round.saturating_sub((self.phase == Phase::Placing).into())
    }

    /// Returns the seat's word in the last scored round, even if it was returned to the bag.
    pub fn latest_word(&self, seat: Seat) -> Option<&CardWord> {
        self.words.iter().find(|word| word.seat == seat && word.round == self.rounds_scored())
    }

    /// Returns the words that are still on the seat's card.
    pub fn card(&self, seat: Seat) -> impl Iterator<Item = &CardWord> {
        self.words.iter().filter(move |word| word.seat == seat && word.stands())
    }

    pub fn empty_rows(&self, seat: Seat) -> Vec<RowNumber> {
        self.length.rows().filter(|&row| self.card(seat).all(|word| word.row != row)).collect()
    }

    /// Returns the words that may still be challenged by someone other than their owner.
    pub fn open_to_challenge(&self) -> impl Iterator<Item = &CardWord> {
        self.words
            .iter()
            .filter(|word| self.phase == Phase::Waiting && word.round == self.round)
            .filter(|word| word.status == WordStatus::Unchallenged)
    }

    /// Returns the words that the seat may challenge now.
    pub fn challenges_for(&self, seat: Seat) -> impl Iterator<Item = &CardWord> {
        let may_challenge = self.is_playing(seat) && !self.failed_challengers.contains(&seat);
        self.open_to_challenge().filter(move |word| may_challenge && word.seat != seat)
    }
}

/// What one seat sees, whether a person or the computer plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub public: PublicView,
    pub seat: Seat,
    /// Between rounds, the tiles that the seat drew and will pass on. During a round, the tiles that it received, minus
    /// any that it has placed.
    pub rack: Tiles,
    /// The seat's word in a round that is still open.
    pub placed: Option<CardWord>,
}

impl SeatView {
    /// The same as [`SeatView::resolve`], on a server that may block the word.
    pub fn resolve_allowed(
        &self,
        word: &TypedWord,
        row: Option<RowNumber>,
        filter: &WordFilter,
    ) -> Result<CardWord, ActionError> {
        match word.spelled_out(self.public.tile_set) {
            Ok(spelled) if filter.blocks(&spelled, self.public.tile_set) => Err(Illegal::Blocked(None).into()),
            _ => self.resolve(word, row),
        }
    }

    /// Returns what placing `word` would put on the card, choosing the best row if none is given. It does not consult
    /// the dictionary, so a form or a hint may show the result without revealing whether the word is valid.
    pub fn resolve(&self, word: &TypedWord, row: Option<RowNumber>) -> Result<CardWord, ActionError> {
        let tiles = spelled_out(&word.letters(self.public.tile_set).map_err(Illegal::from)?)?;
        let rows = self.rows_to_try(row)?;
        let as_typed: Spelling = tiles.iter().map(|&(_, tile)| tile).collect();
        if is_slur(&as_typed.word(), self.public.tile_set) {
            return Err(ActionError::Slur);
        }
        let blanks = letters_needing_blanks(&self.rack, &as_typed.iter().map(|placed| placed.tile()).collect())?;
        let ways = blank_assignments(tiles, &blanks);
        let words = rows.iter().flat_map(|&row| ways.iter().map(move |way| (row, way))).map(|(row, way)| {
            let spelling: Spelling = way.iter().map(|&(_, tile)| tile).collect();
            CardWord {
                seat: self.seat,
                round: self.public.round,
                row,
                points: self.public.length.points(row, &spelling),
                spelling,
                has_lock: self.public.lock.is_none(),
                status: WordStatus::Unchallenged,
            }
        });
        // On a tie the upper row is chosen, since the lower rows are worth more later. `words` is empty only if the
        // card is full.
        words.min_by_key(|word| Reverse(word.points)).ok_or(ActionError::RoundClosed)
    }

    /// Returns the wanted row if it is empty, or every empty row if none is wanted.
    fn rows_to_try(&self, wanted: Option<RowNumber>) -> Result<Vec<RowNumber>, ActionError> {
        let (length, empty) = (self.public.length, self.public.empty_rows(self.seat));
        match wanted {
            None => Ok(empty),
            Some(row) if empty.contains(&row) => Ok(vec![row]),
            Some(row) if length.rows().any(|other| other == row) => Err(ActionError::RowUsed { row, empty }),
            Some(_) => Err(ActionError::NoSuchRow { rows: length.rounds() }),
        }
    }
}

/// Returns the word's tiles, each with its column. Fails if the length is not allowed or a letter is a dot.
fn spelled_out(letters: &[TypedLetter]) -> Result<Vec<(usize, PlacedTile)>, ActionError> {
    if !(SHORTEST_WORD..=ROW_LENGTH).contains(&letters.len()) {
        return Err(ActionError::WordLength(letters.len()));
    }
    let tile = |(column, typed): (usize, &TypedLetter)| {
        let letter = typed.letter().ok_or(ActionError::NotSpelledOut)?;
        Ok((column, PlacedTile { letter, is_blank: matches!(typed, TypedLetter::Blank(_)) }))
    };
    letters.iter().enumerate().map(tile).collect()
}
