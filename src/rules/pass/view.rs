//! What may be seen of a game. These types have no room for another's rack or the bag's order.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Length, Phase, Progress, ROW_LENGTH, Refusal, Row, SHORTEST_WORD, Status, Word};
use crate::lexicon::is_slur;
use crate::rules::resolve::{lacking_letters, with_blanks};
use crate::rules::{Seat, Standing, TypedLetter, TypedWord};
use crate::tiles::{PlacedTile, Spelling, Tiles};

/// What a spectator sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    pub length: Length,
    /// The round being played, or else the last that was. 0 before the first.
    pub round: u8,
    pub phase: Phase,
    pub standings: Vec<Standing>,
    /// One for each seat.
    pub progress: Vec<Progress>,
    /// Who placed the first word of this round.
    pub lock: Option<Seat>,
    /// The words of the rounds that are scored, in the order placed, returned ones too.
    pub words: Vec<Word>,
    /// The seats whose challenge has failed this round.
    pub failed_challengers: Vec<Seat>,
}

impl PublicView {
    pub fn seats(&self) -> usize {
        self.standings.len()
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.standings.get(seat.index()).is_some_and(Standing::is_playing)
    }

    /// How many rounds are scored.
    pub fn rounds_scored(&self) -> u8 {
        self.round.saturating_sub((self.phase == Phase::Placing).into())
    }

    /// The seat's word in the last round that was scored, whether or not it stands.
    pub fn latest_word(&self, seat: Seat) -> Option<&Word> {
        self.words.iter().find(|word| word.seat == seat && word.round == self.rounds_scored())
    }

    /// The words that stand on the seat's card.
    pub fn card(&self, seat: Seat) -> impl Iterator<Item = &Word> {
        self.words.iter().filter(move |word| word.seat == seat && word.stands())
    }

    pub fn empty_rows(&self, seat: Seat) -> Vec<Row> {
        self.length.rows().filter(|&row| self.card(seat).all(|word| word.row != row)).collect()
    }

    /// The words that anyone but their owner may still challenge.
    pub fn open_to_challenge(&self) -> impl Iterator<Item = &Word> {
        self.words
            .iter()
            .filter(|word| self.phase == Phase::Waiting && word.round == self.round)
            .filter(|word| word.status == Status::Unchallenged)
    }

    /// The words that the seat may challenge now.
    pub fn challenges_for(&self, seat: Seat) -> impl Iterator<Item = &Word> {
        let may_challenge = self.is_playing(seat) && !self.failed_challengers.contains(&seat);
        self.open_to_challenge().filter(move |word| may_challenge && word.seat != seat)
    }
}

/// What one seat sees, person or computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub public: PublicView,
    pub seat: Seat,
    /// Between rounds, what the seat drew and will pass on. In a round, what it received, less its word.
    pub rack: Tiles,
    /// The seat's word in a round that is still open.
    pub placed: Option<Word>,
}

impl SeatView {
    /// What placing a word would put on the card. It asks no dictionary, so a form or a hint may show it.
    pub fn resolve(&self, word: &TypedWord, row: Option<Row>) -> Result<Word, Refusal> {
        let tiles = spelled_out(word)?;
        let rows = self.rows_to_try(row)?;
        let as_typed: Spelling = tiles.iter().map(|&(_, tile)| tile).collect();
        if is_slur(&as_typed.word()) {
            return Err(Refusal::Slur);
        }
        let blanks = lacking_letters(&self.rack, &as_typed.iter().map(|placed| placed.tile()).collect())?;
        let ways = with_blanks(tiles, &blanks);
        let words = rows.iter().flat_map(|&row| ways.iter().map(move |way| (row, way))).map(|(row, way)| {
            let spelling: Spelling = way.iter().map(|&(_, tile)| tile).collect();
            Word {
                seat: self.seat,
                round: self.public.round,
                row,
                points: self.public.length.points(row, &spelling),
                spelling,
                has_lock: self.public.lock.is_none(),
                status: Status::Unchallenged,
            }
        });
        // Of equal rows the upper is taken, since the lower are worth more later. Only a full card has none.
        words.min_by_key(|word| Reverse(word.points)).ok_or(Refusal::RoundClosed)
    }

    fn rows_to_try(&self, wanted: Option<Row>) -> Result<Vec<Row>, Refusal> {
        let (length, empty) = (self.public.length, self.public.empty_rows(self.seat));
        match wanted {
            None => Ok(empty),
            Some(row) if empty.contains(&row) => Ok(vec![row]),
            Some(row) if length.rows().any(|other| other == row) => Err(Refusal::RowUsed { row, empty }),
            Some(_) => Err(Refusal::NoSuchRow { rows: length.rounds() }),
        }
    }
}

/// The tiles of a word that fits a row, each with its column.
fn spelled_out(word: &TypedWord) -> Result<Vec<(usize, PlacedTile)>, Refusal> {
    let letters = word.letters();
    if !(SHORTEST_WORD..=ROW_LENGTH).contains(&letters.len()) {
        return Err(Refusal::WordLength(letters.len()));
    }
    let tile = |(column, typed): (usize, &TypedLetter)| {
        let letter = typed.letter().ok_or(Refusal::NotSpelledOut)?;
        Ok((column, PlacedTile { letter, is_blank: matches!(typed, TypedLetter::Blank(_)) }))
    };
    letters.iter().enumerate().map(tile).collect()
}
