//! The handlers of the page's requests. `web/src/server/protocol.ts` has the same types for the page.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use super::requests::{self, Bearer, Body, LaidTile, LetterTile, MoveRequest, OpenGame, TileList};
use super::snapshot::{ListedGame, Move, Snapshot};
use super::{AppState, WebState};
use crate::engine::{Level, TurnReview};
use crate::rules::BINGO_BONUS;
use crate::rules::classic::RecordedMove;
use crate::service::{Caller, Error, LaidPlay, PlayerView};
use crate::table::{Mode, Refusal, Setting};

type Answer<T> = Result<Json<T>, Problem>;

pub fn routes() -> Router<Arc<WebState>> {
    Router::new()
        .route("/api/session", get(session))
        .route("/api/games", get(games))
        .route("/api/games/{game}/score", post(score))
        .route("/api/games/{game}/row-scores", post(row_scores))
        .route("/api/games/{game}/moves", post(make_move))
        .route("/api/games/{game}/review", get(review))
        .route("/api/games/{game}/next", post(next_game))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Session {
    game: Option<String>,
    opens_own_games: bool,
    theme: &'static str,
    is_local: bool,
}

async fn session(state: AppState, Bearer(link): Bearer) -> Answer<Session> {
    Ok(Json(Session {
        game: link.game.map(|game| game.to_string()),
        opens_own_games: link.opens_own_games,
        theme: state.service.preferences(link.user).await?.theme.key(),
        is_local: state.service.is_local(),
    }))
}

async fn games(state: AppState, Bearer(link): Bearer) -> Answer<Vec<ListedGame>> {
    let games = state.service.games_of_link(&link).await?;
    Ok(Json(games.iter().map(|game| ListedGame::of(game, link.viewer())).collect()))
}

/// The answer to a question about tiles that have not been played. It holds only for the revision that it names.
#[derive(Serialize)]
struct Scored<T> {
    revision: i64,
    /// Why the tiles cannot be played as they lie.
    problem: Option<Problem>,
    scores: Option<T>,
}

#[derive(Serialize)]
struct PlayScores {
    total: i32,
    bonus: i32,
    words: Vec<ScoredWord>,
}

#[derive(Serialize)]
struct ScoredWord {
    word: String,
    score: i32,
    legal: bool,
}

#[derive(Serialize)]
struct RowScore {
    row: u8,
    score: i32,
}

impl<T> Scored<T> {
    fn new(view: &PlayerView, scores: Result<T, Refusal>) -> Self {
        let (problem, scores) = match scores {
            Ok(scores) => (None, Some(scores)),
            Err(refusal) => (Some(refusal.into()), None),
        };
        Self { revision: view.revision.0, problem, scores }
    }
}

async fn score(OpenGame { view, .. }: OpenGame, Body(list): Body<TileList<LaidTile>>) -> Answer<Scored<PlayScores>> {
    view.classic_view()?;
    let scores = view.lay(&requests::laid(&list.tiles)?).map(|LaidPlay { play, verdicts }| PlayScores {
        total: play.score(),
        bonus: if play.is_bingo() { BINGO_BONUS } else { 0 },
        words: (play.words().zip(verdicts))
            .map(|(word, legal)| ScoredWord { word: word.spelling.word(), score: word.score, legal })
            .collect(),
    });
    let mut scored = Scored::new(&view, scores);
    if scored.scores.iter().flat_map(|scores| &scores.words).any(|word| !word.legal) {
        scored.problem = Some(Problem::NotWords);
    }
    Ok(Json(scored))
}

/// Scores a word of Scrabble Pass on each empty row. It never says whether the word is in the dictionary.
async fn row_scores(
    OpenGame { view, .. }: OpenGame,
    Body(list): Body<TileList<LetterTile>>,
) -> Answer<Scored<Vec<RowScore>>> {
    let (own, word) = (view.pass_view_if_may_place(None)?, requests::word(&list.tiles)?);
    let rows = own.public.empty_rows(own.seat).into_iter();
    let scores = rows.map(|row| Ok(RowScore { row: row.0, score: own.resolve(&word, Some(row))?.score() }));
    Ok(Json(Scored::new(&view, scores.collect())))
}

async fn make_move(state: AppState, game: OpenGame, Body(request): Body<MoveRequest>) -> Answer<Snapshot> {
    let OpenGame { link, view } = game;
    view.seat().ok_or(Problem::NotPlaying)?;
    let (action, turn) = request.resolve(&view)?;
    let result = state.service.act(&Caller::in_browser(link.user), Some(view.game), &action, turn).await?;
    Ok(Json(Snapshot::of(&result.player_view)))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ReviewedTurn {
    /// The turn's place in the game's history.
    index: usize,
    rack: Vec<char>,
    best: Move,
    loss: u32,
    missed_bingo: Option<Move>,
}

async fn review(state: AppState, OpenGame { link, view }: OpenGame) -> Answer<Vec<ReviewedTurn>> {
    view.seat().ok_or(Problem::NotPlaying)?;
    let review = state.service.review(&Caller::in_browser(link.user), Some(view.game)).await?;
    let describe = |turn: &TurnReview| ReviewedTurn {
        index: turn.index,
        rack: turn.rack.iter().map(|tile| tile.to_char()).collect(),
        best: Move::of(&turn.best.public()),
        loss: turn.loss,
        missed_bingo: turn.missed_bingo.clone().map(|play| Move::of(&RecordedMove::Played(play))),
    };
    Ok(Json(review.turns.iter().map(describe).collect()))
}

#[derive(Deserialize)]
struct NextGame {
    mode: Mode,
    level: Option<Level>,
}

/// Starts the next game of `sevenrack local --web`, and returns its id.
async fn next_game(state: AppState, OpenGame { link, view }: OpenGame, Body(next): Body<NextGame>) -> Answer<String> {
    let changes = [Setting::Mode(next.mode)].into_iter().chain(next.level.map(Setting::Level)).collect();
    // In a task of its own it is finished even if the browser goes away, and so leaves no lobby behind.
    let started = tokio::spawn(async move { state.service.start_next_local_game(&link, view.game, changes).await });
    Ok(Json(started.await.map_err(Error::from)??.to_string()))
}
