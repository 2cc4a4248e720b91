//! What a finished game adds to the statistics, and whether it can be rated.

use serde::{Deserialize, Serialize};

use super::shared::SharedState;
use super::{Mode, UserId};
use crate::engine::Level;
use crate::lexicon::{Lexicon, is_impolite};
use crate::rules::classic::{self, standing_plays};
use crate::rules::{Seat, Standing, pass, ranks};

/// A game can be rated once this many people have each placed [`WORDS_FOR_A_RATING`] words.
const PEOPLE_FOR_A_RATING: usize = 2;
const WORDS_FOR_A_RATING: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub mode: Mode,
    /// The level of its computer seats, if it had any.
    pub against: Option<Level>,
    /// Whether its settings ruled out a rating.
    pub is_unrated: bool,
    pub seats: Vec<SeatResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatResult {
    /// None for a computer, or someone who has been forgotten.
    pub user: Option<UserId>,
    /// The winner has rank 1. Equal scores share a rank.
    pub rank: usize,
    pub score: i32,
    /// Timing out and resigning are not moves. A seat that never moved is left out of the ratings.
    pub has_moved: bool,
    pub words_placed: usize,
    /// In Pass, this counts five-letter words.
    pub bingos: usize,
    pub best_word: Option<(String, i32)>,
}

/// Something that a finished game did for one of its seats.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Achievement {
    #[serde(rename = "rating")]
    Rating {
        #[serde(rename = "seat")]
        seat: Seat,
        #[serde(rename = "rating")]
        rating: i32,
        #[serde(rename = "change")]
        change: i32,
    },
    #[serde(rename = "record")]
    Record {
        #[serde(rename = "seat")]
        seat: Seat,
        #[serde(rename = "holder")]
        holder: RecordHolder,
        /// The word, if this is the record for one word and not for a whole game.
        #[serde(rename = "word")]
        word: Option<String>,
        #[serde(rename = "score")]
        score: i32,
        #[serde(rename = "previous")]
        previous: i32,
    },
}

/// Whose record was broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordHolder {
    #[serde(rename = "server")]
    Server,
    #[serde(rename = "player")]
    Player,
}

impl Results {
    pub(super) fn of_classic(shared: &SharedState, game: &classic::Game, words: &Lexicon) -> Self {
        Self::new(shared, game.standings(), |seat| classic_moves(game, seat, words))
    }

    pub(super) fn of_pass(shared: &SharedState, game: &pass::Game, words: &Lexicon) -> Self {
        Self::new(shared, game.standings(), |seat| pass_moves(game, seat, words))
    }

    fn new(shared: &SharedState, standings: &[Standing], moves_of: impl Fn(Seat) -> SeatMoves) -> Self {
        let seats = shared.roster.seats().zip(standings).zip(ranks(standings)).map(|((seat, standing), rank)| {
            let SeatMoves { has_moved, placed } = moves_of(seat);
            let legal = || placed.iter().filter(|placed| placed.is_legal_and_stands);
            // The statistics are public, and would show a rude word or a slur for good.
            let best = legal()
                .filter(|placed| !is_impolite(&placed.word, shared.options.tile_set))
                .max_by_key(|placed| placed.score);
            SeatResult {
                user: shared.roster.player(seat).user(),
                rank,
                score: standing.score,
                has_moved,
                words_placed: placed.len(),
                bingos: legal().filter(|placed| placed.is_bingo).count(),
                best_word: best.map(|placed| (placed.word.clone(), placed.score)),
            }
        });
        let options = &shared.options;
        let against = (options.bots > 0).then_some(options.level);
        Self { mode: options.mode, against, is_unrated: options.is_unrated(), seats: seats.collect() }
    }

    /// Whether the game itself qualifies for a rating. The daily limit between the same people applies on top.
    pub fn can_be_rated(&self) -> bool {
        let played = self.seats.iter().filter(|seat| seat.words_placed >= WORDS_FOR_A_RATING);
        !self.is_unrated && played.count() >= PEOPLE_FOR_A_RATING
    }
}

/// A word that a seat placed, in terms that both games share.
struct PlacedWord {
    word: String,
    score: i32,
    is_bingo: bool,
    /// In Pass and under club rules, an illegal word scores if nobody challenges it. It does not count as a bingo or a
    /// best word.
    is_legal_and_stands: bool,
}

/// What one seat did in a game.
struct SeatMoves {
    has_moved: bool,
    placed: Vec<PlacedWord>,
}

fn classic_moves(game: &classic::Game, seat: Seat, words: &Lexicon) -> SeatMoves {
    let placed = standing_plays(game.history()).filter(|&(by, _)| by == seat).map(|(_, play)| PlacedWord {
        word: play.main().spelling.word(),
        score: play.score(),
        is_bingo: play.is_bingo(),
        is_legal_and_stands: game.rules().is_standard() || play.is_valid(words),
    });
    SeatMoves { has_moved: game.has_moved(seat), placed: placed.collect() }
}

fn pass_moves(game: &pass::Game, seat: Seat, words: &Lexicon) -> SeatMoves {
    let placed = game.public_view().words.into_iter().filter(|word| word.seat == seat).map(|word| PlacedWord {
        word: word.spelling.word(),
        score: word.score(),
        is_bingo: word.fills_row(),
        is_legal_and_stands: word.stands() && words.contains(&word.spelling.word()),
    });
    SeatMoves { has_moved: game.has_moved(seat), placed: placed.collect() }
}
