//! The handlers of the page's requests. `web/src/server/protocol.ts` has the same types for the page.

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use super::requests::{self, Bearer, Body, LaidTile, LetterTile, MoveRequest, OpenGame, TileList};
use super::snapshot::{ListedGame, Snapshot};
use super::{AppState, WebState, assistance, puzzles};
use crate::engine::Level;
use crate::phrases::Language;
use crate::rules::BINGO_BONUS;
use crate::rules::pass::CardWord;
use crate::service::{Error, LaidPlay, Revision};
use crate::table::{Mode, Refusal, Setting};

pub(super) type Answer<T> = Result<Json<T>, Problem>;

pub fn routes() -> Router<Arc<WebState>> {
    Router::new()
        .route("/api/session", get(session))
        .route("/api/games", get(games))
        .route("/api/games/{game}/score", post(score))
        .route("/api/games/{game}/row-scores", post(row_scores))
        .route("/api/games/{game}/moves", post(make_move))
        .route("/api/games/{game}/review", get(assistance::review))
        .route("/api/games/{game}/hint", post(assistance::hint))
        .route("/api/games/{game}/chances", get(assistance::chances))
        .route("/api/games/{game}/last-move", get(assistance::last_move))
        .route("/api/games/{game}/next", post(next_game))
        .route("/api/puzzles/today", post(puzzles::today))
        .route("/api/puzzles/practice", post(puzzles::practice))
        .route("/api/puzzles/{puzzle}", get(puzzles::open))
        .route("/api/puzzles/{puzzle}/score", post(puzzles::score))
        .route("/api/puzzles/{puzzle}/tries", post(puzzles::make_try))
        .route("/api/puzzles/{puzzle}/answer", get(puzzles::reveal))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Session {
    game: Option<String>,
    /// A link to a puzzle opens puzzles alone.
    puzzle: Option<String>,
    opens_own_games: bool,
    theme: &'static str,
    /// The language that the person chose, or else that of their Discord, if it has a catalogue.
    language: Option<&'static str>,
    is_local: bool,
}

async fn session(state: AppState, Bearer(link): Bearer) -> Answer<Session> {
    let person = state.service.language_of(link.user).await?;
    Ok(Json(Session {
        game: link.game.map(|game| game.to_string()),
        puzzle: link.puzzle.map(|(puzzle, _)| puzzle.to_string()),
        opens_own_games: link.opens_own_games,
        theme: state.service.preferences(link.user).await?.theme.key(),
        language: Language::of_person(person.chosen.as_deref(), person.locale.as_deref()).map(Language::code),
        is_local: state.service.is_local(),
    }))
}

async fn games(state: AppState, Bearer(link): Bearer) -> Answer<Vec<ListedGame>> {
    let games = state.service.games_of_link(&link).await?;
    Ok(Json(games.iter().map(|game| ListedGame::of(game, link.viewer())).collect()))
}

/// The answer to a question about tiles that have not been played. It holds only for the revision that it names.
#[derive(Serialize)]
pub(super) struct Scored<T> {
    revision: i64,
    /// Why the tiles cannot be played as they lie.
    problem: Option<Problem>,
    scores: Option<T>,
}

#[derive(Serialize)]
pub(super) struct PlayScores {
    total: i32,
    bonus: i32,
    words: Vec<ScoredWord>,
}

#[derive(Serialize)]
struct ScoredWord {
    word: String,
    score: i32,
    /// Under club rules every word is, since none is looked up.
    legal: bool,
}

#[derive(Serialize)]
struct RowScore {
    row: u8,
    score: i32,
}

impl<T> Scored<T> {
    fn new(revision: Revision, scores: Result<T, Refusal>) -> Self {
        let (problem, scores) = match scores {
            Ok(scores) => (None, Some(scores)),
            Err(refusal) => (Some(refusal.into()), None),
        };
        Self { revision: revision.0, problem, scores }
    }
}

impl Scored<PlayScores> {
    pub(super) fn of_play(revision: Revision, laid: Result<LaidPlay, Refusal>) -> Self {
        let scores = laid.map(|LaidPlay { play, verdicts }| PlayScores {
            total: play.score(),
            bonus: if play.is_bingo() { BINGO_BONUS } else { 0 },
            words: (play.words().zip(verdicts))
                .map(|(word, legal)| ScoredWord { word: word.spelling.word(), score: word.score, legal })
                .collect(),
        });
        let mut scored = Self::new(revision, scores);
        if scored.scores.iter().flat_map(|scores| &scores.words).any(|word| !word.legal) {
            scored.problem = Some(Problem::NotWords);
        }
        scored
    }
}

async fn score(OpenGame { view, .. }: OpenGame, Body(list): Body<TileList<LaidTile>>) -> Answer<Scored<PlayScores>> {
    view.classic_view()?;
    Ok(Json(Scored::of_play(view.revision, view.lay(&requests::laid(&list.tiles, view.tile_set())?))))
}

/// Scores a word of Scrabble Pass on each empty row. It never says whether the word is in the dictionary.
async fn row_scores(
    OpenGame { view, .. }: OpenGame,
    Body(list): Body<TileList<LetterTile>>,
) -> Answer<Scored<Vec<RowScore>>> {
    view.pass_view_if_may_place(None)?;
    let row_score = |placed: CardWord| RowScore { row: placed.row.0, score: placed.score() };
    let scores = view
        .row_scores(&requests::word(&list.tiles, view.tile_set())?)
        .map(|rows| rows.into_iter().map(row_score).collect());
    Ok(Json(Scored::new(view.revision, scores)))
}

async fn make_move(state: AppState, game: OpenGame, Body(request): Body<MoveRequest>) -> Answer<Snapshot> {
    let caller = game.player()?;
    let (action, turn) = request.resolve(&game.view)?;
    let result = state.service.act(&caller, Some(game.view.game), &action, turn).await?;
    Ok(Json(Snapshot::of(&result.player_view)))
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
