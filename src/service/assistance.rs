//! The engine's help during a game: hints, and how good the last move was.

use tokio::task::spawn_blocking;

use super::{Caller, PlayerView, Result, Service};
use crate::engine::TurnReview;
use crate::rules::Play;
use crate::table::{GameId, HintStep, PlayerAction, Refusal, TurnToken};

pub struct Hint {
    /// How much of the play the caller may be told.
    pub step: HintStep,
    /// It is `None` if the rack has no play.
    pub play: Option<Play>,
    pub player_view: PlayerView,
}

impl Service {
    /// Takes the next step of this turn's hint.
    pub async fn hint(&self, caller: &Caller, game: Option<GameId>, meant_for: Option<TurnToken>) -> Result<Hint> {
        let player_view = self.act(caller, game, &PlayerAction::Hint, meant_for).await?.player_view;
        let (view, words) = (player_view.classic_view()?, player_view.words().clone());
        let engine = self.dictionaries.engine(&words).await?;
        let play = spawn_blocking(move || engine.hint(&view, words.filter())).await?;
        Ok(Hint { step: player_view.hint_step().ok_or(Refusal::Stale)?, play, player_view })
    }

    /// Compares the caller's last move with the best one that they had.
    pub async fn assess_last_move(&self, caller: &Caller, game: Option<GameId>) -> Result<TurnReview> {
        let (game, _) = self.current_or_last(caller, game).await?;
        let (index, record) = (game.table.move_to_assess(caller.user())?, game.table.classic()?.clone());
        self.limits.check_costly_limit(caller.user())?;
        let engine = self.dictionaries.engine(&self.dictionary_of(&game).await?).await?;
        let review = self.record_worker.run(move || engine.review_one(&record, index, &game.policy.filter)).await?;
        Ok(review.ok_or(Refusal::NoMoveYet)?)
    }
}
