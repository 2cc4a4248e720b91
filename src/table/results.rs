//! What a finished game adds to the statistics.

use super::state::Stage;
use super::{Mode, Status, Table, UserId};
use crate::engine::Level;
use crate::rules::classic::{self, Deed};
use crate::rules::{Seat, pass, ranks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    pub mode: Mode,
    /// The level of its computer seats. A game is rated only if it had none.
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
    /// In Pass, five-letter words.
    pub bingos: usize,
    pub best_word: Option<(String, i32)>,
}

/// What a seat did, in terms that both games share.
struct Record {
    has_moved: bool,
    bingos: usize,
    best_word: Option<(String, i32)>,
}

impl Table {
    /// None for a game that is not finished, or that ended before every seat had moved.
    pub fn results(&self) -> Option<Results> {
        let seats = Seat::all(self.players.len());
        let records: Vec<Record> = match &self.stage {
            _ if self.status() != Status::Finished => return None,
            Stage::Lobby(_) => return None,
            Stage::Classic(stage) => seats.map(|seat| classic_record(&stage.game, seat)).collect(),
            Stage::Pass(stage) => seats.map(|seat| pass_record(&stage.game, seat)).collect(),
        };
        if !records.iter().all(|record| record.has_moved) {
            return None;
        }
        let rows = self.players.iter().zip(self.standings()).zip(ranks(self.standings())).zip(records);
        let seats = rows.map(|(((player, standing), rank), Record { bingos, best_word, .. })| SeatResult {
            user: player.user(),
            rank,
            score: standing.score,
            bingos,
            best_word,
        });
        Some(Results {
            mode: self.options.mode,
            against: (self.options.bots > 0).then_some(self.options.level),
            seats: seats.collect(),
        })
    }
}

fn classic_record(game: &classic::Game, seat: Seat) -> Record {
    let deeds = || game.history().iter().filter(|turn| turn.seat == seat).map(|turn| &turn.deed);
    let plays = || deeds().filter_map(Deed::play);
    Record {
        has_moved: deeds().any(|deed| !matches!(deed, Deed::TimedOut | Deed::Resigned)),
        bingos: plays().filter(|play| play.is_bingo()).count(),
        best_word: plays().max_by_key(|play| play.score()).map(|play| (play.main().spelling.word(), play.score())),
    }
}

fn pass_record(game: &pass::Game, seat: Seat) -> Record {
    Record {
        has_moved: game.has_moved(seat),
        bingos: game.public_view().card(seat).filter(|word| word.fills_row()).count(),
        best_word: game.best_word(seat).map(|word| (word.spelling.word(), word.score())),
    }
}
