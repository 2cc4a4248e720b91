//! What a finished game adds to the statistics, and whether it can be rated.

use super::state::Stage;
use super::{Mode, Status, Table, UserId};
use crate::engine::Level;
use crate::lexicon::{Lexicon, is_impolite};
use crate::rules::classic::{self, Deed};
use crate::rules::{Seat, pass, ranks};

/// A game can be rated once so many people have each placed so many words.
const PEOPLE_FOR_A_RATING: usize = 2;
const WORDS_FOR_A_RATING: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub mode: Mode,
    /// The level of its computer seats, if it had any.
    pub against: Option<Level>,
    pub seats: Vec<SeatResult>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatResult {
    /// None for a computer, or someone who has been forgotten.
    pub user: Option<UserId>,
    /// From 1, and shared by equal scores.
    pub rank: usize,
    pub score: i32,
    /// Timing out and resigning are not moves. A seat that never moved is left out of the ratings.
    pub has_moved: bool,
    pub words_placed: usize,
    /// In Pass, five-letter words.
    pub bingos: usize,
    pub best_word: Option<(String, i32)>,
}

impl Results {
    /// Whether the game itself qualifies for a rating. The daily limit between the same people applies on top.
    pub fn can_be_rated(&self) -> bool {
        let played = self.seats.iter().filter(|seat| seat.words_placed >= WORDS_FOR_A_RATING);
        self.against.is_none() && played.count() >= PEOPLE_FOR_A_RATING
    }
}

/// A word that a seat placed, in terms that both games share.
struct PlacedWord {
    word: String,
    score: i32,
    is_bingo: bool,
    /// In Pass, an illegal word that nobody challenges scores, but it is no record.
    is_legal_and_stands: bool,
}

impl Table {
    /// None for a game that is not finished. `words` is the game's own dictionary.
    pub fn results(&self, words: &Lexicon) -> Option<Results> {
        let seats = Seat::all(self.players.len());
        let moves: Vec<(bool, Vec<PlacedWord>)> = match &self.stage {
            _ if self.status() != Status::Finished => return None,
            Stage::Lobby(_) => return None,
            Stage::Classic(stage) => seats.map(|seat| classic_moves(&stage.game, seat)).collect(),
            Stage::Pass(stage) => seats.map(|seat| pass_moves(&stage.game, seat, words)).collect(),
        };
        let rows = self.players.iter().zip(self.standings()).zip(ranks(self.standings())).zip(moves);
        let seats = rows.map(|(((player, standing), rank), (has_moved, placed))| {
            let records = || placed.iter().filter(|placed| placed.is_legal_and_stands);
            // The statistics are public, and would show a rude word or a slur for good.
            let best = records().filter(|placed| !is_impolite(&placed.word)).max_by_key(|placed| placed.score);
            SeatResult {
                user: player.user(),
                rank,
                score: standing.score,
                has_moved,
                words_placed: placed.len(),
                bingos: records().filter(|placed| placed.is_bingo).count(),
                best_word: best.map(|placed| (placed.word.clone(), placed.score)),
            }
        });
        Some(Results {
            mode: self.options.mode,
            against: (self.options.bots > 0).then_some(self.options.level),
            seats: seats.collect(),
        })
    }
}

/// Whether the seat ever moved, and its words.
fn classic_moves(game: &classic::Game, seat: Seat) -> (bool, Vec<PlacedWord>) {
    let deeds = || game.history().iter().filter(|turn| turn.seat == seat).map(|turn| &turn.deed);
    let placed = deeds().filter_map(Deed::play).map(|play| PlacedWord {
        word: play.main().spelling.word(),
        score: play.score(),
        is_bingo: play.is_bingo(),
        is_legal_and_stands: true,
    });
    (deeds().any(|deed| !matches!(deed, Deed::TimedOut | Deed::Resigned)), placed.collect())
}

fn pass_moves(game: &pass::Game, seat: Seat, words: &Lexicon) -> (bool, Vec<PlacedWord>) {
    let placed = game.public_view().words.into_iter().filter(|word| word.seat == seat).map(|word| PlacedWord {
        word: word.spelling.word(),
        score: word.score(),
        is_bingo: word.fills_row(),
        is_legal_and_stands: word.stands() && words.contains(&word.spelling.word()),
    });
    (game.has_moved(seat), placed.collect())
}
