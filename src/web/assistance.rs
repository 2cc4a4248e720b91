//! The handlers of the page's questions to the engine: a hint, how good a move was, and a whole game's review.

use axum::Json;
use serde::{Deserialize, Serialize};

use super::AppState;
use super::api::Answer;
use super::requests::{Body, OpenGame};
use super::snapshot::{BoardTile, Move, number};
use crate::engine::{Reason, TurnReview};
use crate::rules::classic::RecordedMove;
use crate::rules::{Direction, Play, Square};
use crate::service::Review;
use crate::table::{HintStep, TurnToken};

#[derive(Deserialize)]
pub struct HintRequest {
    turn: u32,
}

/// It holds no more of the play than its step gives away.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    score: i32,
    /// At first the whole row or column, and then the word's own squares.
    squares: Vec<usize>,
    first_letter: Option<&'static str>,
    tiles: Vec<BoardTile>,
}

impl Hint {
    fn of(play: &Play, step: HintStep) -> Self {
        let main = play.main();
        let is_in_line = |square: &Square| match main.at.direction {
            Direction::Across => square.row() == main.at.square.row(),
            Direction::Down => square.column() == main.at.square.column(),
        };
        let squares: Vec<Square> = match step {
            HintStep::Line => Square::all().filter(is_in_line).collect(),
            _ => main.at.squares().take(main.spelling.len()).collect(),
        };
        Self {
            score: play.score(),
            squares: squares.into_iter().map(number).collect(),
            first_letter: main.spelling.first().filter(|_| step != HintStep::Line).map(|tile| tile.letter.text()),
            tiles: play.placed().filter(|_| step == HintStep::Play).map(BoardTile::from).collect(),
        }
    }
}

/// The answer is null if the rack has no play.
pub async fn hint(state: AppState, game: OpenGame, Body(request): Body<HintRequest>) -> Answer<Option<Hint>> {
    let (caller, id) = (game.player()?, game.view.game);
    let hint = state.service.hint(&caller, Some(id), Some(TurnToken(request.turn))).await?;
    Ok(Json(hint.play.map(|play| Hint::of(&play, hint.step))))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedTurn {
    /// The turn's place in the game's history.
    index: usize,
    rack: Vec<&'static str>,
    best: Move,
    loss: u32,
    missed_bingo: Option<Move>,
    everyday: Option<Move>,
    /// The chances of winning after the move that was made and after the best, in percent.
    chances: Option<[u8; 2]>,
    reasons: Vec<ReasonGiven>,
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "points", rename_all = "snake_case")]
enum ReasonGiven {
    Score(u32),
    Leave(u32),
    Defence(u32),
    GoesOut,
    Ending,
}

impl From<&Reason> for ReasonGiven {
    fn from(reason: &Reason) -> Self {
        match *reason {
            Reason::Score(points) => Self::Score(points),
            Reason::Leave(points) => Self::Leave(points),
            Reason::Defence(points) => Self::Defence(points),
            Reason::GoesOut => Self::GoesOut,
            Reason::Ending => Self::Ending,
        }
    }
}

impl From<&TurnReview> for ReviewedTurn {
    fn from(turn: &TurnReview) -> Self {
        Self {
            index: turn.index,
            rack: turn.rack.iter().map(|tile| tile.text()).collect(),
            best: Move::of(&turn.best.public()),
            loss: turn.loss,
            missed_bingo: turn.missed_bingo.clone().map(|play| Move::of(&RecordedMove::Played(play))),
            everyday: turn.everyday.clone().map(|play| Move::of(&RecordedMove::Played(play))),
            chances: turn.chances,
            reasons: turn.reasons.iter().map(ReasonGiven::from).collect(),
        }
    }
}

pub async fn review(state: AppState, game: OpenGame) -> Answer<Vec<ReviewedTurn>> {
    let review = state.service.review(&game.player()?, Some(game.view.game)).await?;
    Ok(Json(review.turns.iter().map(ReviewedTurn::from).collect()))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OwnChances {
    /// The viewer's chance of winning before each turn of the history, and then at the end.
    percents: Vec<i32>,
    deciding_turn: Option<usize>,
}

/// It shares the work of [`review`], which the service keeps.
pub async fn chances(state: AppState, game: OpenGame) -> Answer<OwnChances> {
    let Review { chances, seat, .. } = state.service.review(&game.player()?, Some(game.view.game)).await?;
    Ok(Json(OwnChances { percents: chances.percents[seat.index()].clone(), deciding_turn: chances.deciding_turn }))
}

/// The answer has the form of a review, with one turn.
pub async fn last_move(state: AppState, game: OpenGame) -> Answer<[ReviewedTurn; 1]> {
    let turn = state.service.assess_last_move(&game.player()?, Some(game.view.game)).await?;
    Ok(Json([ReviewedTurn::from(&turn)]))
}
