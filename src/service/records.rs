//! Exports and reviews of finished classic games.

use std::sync::Arc;

use quick_cache::sync::Cache;

use super::{Caller, Error, Result, Service};
use crate::engine::{Chances, Replay, TurnReview};
use crate::lexicon::WordFilter;
use crate::render::{self, Frame, Names, Scoreboard, StatusLabels, Theme};
use crate::rules::{Seat, Standing, classic, gcg};
use crate::store::games::{GameKey, StoredGame};
use crate::table::{GameId, Mode, Player, Refusal, Status, TableView};

/// Reviews are cached, so that turning a page does not run the engine again.
pub(super) const REVIEWS_IN_MEMORY: usize = 64;

type ReviewedSeat = (Arc<Vec<TurnReview>>, Chances);
pub(super) type ReviewCache = Cache<(GameId, Seat, WordFilter), ReviewedSeat>;

pub struct Export {
    pub game: GameId,
    pub gcg: String,
    pub gif: Vec<u8>,
}

/// One seat's turns in a finished game, each compared with the engine's best move.
pub struct Review {
    pub game: GameId,
    pub view: TableView,
    /// The seat whose turns these are.
    pub seat: Seat,
    pub turns: Arc<Vec<TurnReview>>,
    /// For each seat, its score at the start, after each turn of the game, and at the end.
    pub scores: Vec<Vec<i32>>,
    pub chances: Chances,
    pub replay: Replay,
}

impl Review {
    /// Returns the three turns that lost the most points, the worst first.
    pub fn costliest(&self) -> Vec<&TurnReview> {
        let mut turns: Vec<_> = self.turns.iter().filter(|turn| turn.loss > 0).collect();
        turns.sort_by_key(|turn| std::cmp::Reverse(turn.loss));
        turns.truncate(3);
        turns
    }

    /// The names and scores as they were before one of the turns.
    pub fn scoreboard_before(&self, turn: &TurnReview) -> Scoreboard {
        let standing = |scores: &Vec<i32>| Standing { score: scores[turn.index], resigned: None };
        let scoreboard = Scoreboard::running(self.view.names(), self.scores.iter().map(standing).collect());
        Scoreboard { to_move: Some(self.seat), ..scoreboard }
    }
}

impl Service {
    /// `captions` gives the animation its words.
    pub async fn export(
        &self,
        caller: &Caller,
        game: Option<GameId>,
        captions: impl FnOnce(&[Player]) -> (Names, StatusLabels),
        theme: Theme,
    ) -> Result<Export> {
        let (game, record) = self.finished_classic(caller, game).await?;
        self.limits.check_costly_limit(caller.user())?;
        let names: Vec<String> = game.table.players().iter().map(Player::name).collect();
        let gcg = gcg::write(&record, &names, game.table.options().dictionary.as_str());
        let (names, labels) = captions(game.table.players());
        let draw = move || {
            let mut frames = Frame::of_game(&record, names);
            frames.iter_mut().for_each(|frame| frame.scores.labels = labels.clone());
            render::animation(frames, theme)
        };
        let gif = self.record_worker.run(draw).await?;
        Ok(Export { game: game.id, gcg, gif })
    }

    pub async fn review(&self, caller: &Caller, game: Option<GameId>) -> Result<Review> {
        let (game, record) = self.finished_classic(caller, game).await?;
        let seat = game.table.seat_of(caller.user()).ok_or(Refusal::DidNotPlay)?;
        let scores = Seat::all(record.seats()).map(|seat| running_scores(&record, seat)).collect();
        let replay = Replay::of_game(&record);
        let analyse = async {
            self.limits.check_costly_limit(caller.user())?;
            let engine = self.dictionaries.engine(&self.dictionary_of(&game).await?).await?;
            let (filter, replay) = (game.policy.filter.clone(), replay.clone());
            self.record_worker
                .run(move || (Arc::new(engine.review_seat(&replay, seat, &filter)), engine.chances(&replay)))
                .await
        };
        let key = (game.id, seat, game.policy.filter.clone());
        let (turns, chances) = self.reviews.get_or_insert_async(&key, analyse).await?;
        Ok(Review { game: game.id, view: game.table.view(game.now), seat, turns, scores, chances, replay })
    }

    /// Loads the game with the given id, or else the channel's last. It must be finished, because its record shows
    /// every rack.
    async fn finished_classic(&self, caller: &Caller, game: Option<GameId>) -> Result<(StoredGame, classic::Game)> {
        let game = match game {
            Some(id) => match self.load(caller, GameKey::Id(id)).await {
                Err(Error::NoGame) => None,
                loaded => Some(loaded?.0),
            },
            None => self.last_finished(caller, Some(Mode::Classic)).await?,
        };
        let game = game.filter(|game| game.table.status() == Status::Finished).ok_or(Error::NoFinishedGame)?;
        let record = game.table.classic()?.clone();
        Ok((game, record))
    }
}

fn running_scores(record: &classic::Game, seat: Seat) -> Vec<i32> {
    let by_turn = record.history().iter().scan(0, |total, turn| {
        if turn.seat == seat {
            *total = turn.total;
        }
        Some(*total)
    });
    [0].into_iter().chain(by_turn).chain([record.standings()[seat.index()].score]).collect()
}
