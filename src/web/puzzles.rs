//! The handlers of the page's requests about puzzles. A puzzle changes only when its solver acts, so it has no socket.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use serde::Serialize;

use super::api::{Answer, PlayScores, Scored};
use super::problem::Problem;
use super::requests::{self, Bearer, Body, LaidTile, TileList};
use super::snapshot::{BoardLayout, Move, TileKind, letters};
use super::{AppState, WebState};
use crate::rules::classic::RecordedMove;
use crate::rules::{PUZZLE_TRIES, Play, TypedWord};
use crate::service::{Caller, PuzzleKind, PuzzleView, Revision};
use crate::table::PuzzleId;

/// The holder of a link to a puzzle.
pub struct Solver(Caller);

impl FromRequestParts<Arc<WebState>> for Solver {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<WebState>) -> Result<Self, Problem> {
        let Bearer(link) = Bearer::from_request_parts(parts, state).await?;
        Caller::solving_in_browser(&link).map(Self).ok_or(Problem::NoGame)
    }
}

/// The puzzle in the request's path, as the link's holder may see it.
pub struct OpenPuzzle {
    caller: Caller,
    view: PuzzleView,
}

impl FromRequestParts<Arc<WebState>> for OpenPuzzle {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<WebState>) -> Result<Self, Problem> {
        let Solver(caller) = Solver::from_request_parts(parts, state).await?;
        let Path(id) = Path::<u64>::from_request_parts(parts, state).await?;
        Ok(Self { view: state.service.open_puzzle(&caller, Some(PuzzleId(id))).await?, caller })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    id: String,
    source: Source,
    #[serde(flatten)]
    layout: BoardLayout,
    alphabet: Vec<TileKind>,
    rack: Vec<&'static str>,
    tries: Vec<Try>,
    tries_left: usize,
    tries_allowed: usize,
    /// Only a practice puzzle has it, once it is finished or given up.
    answer: Option<Solution>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Source {
    Daily { date: String, streak: i32 },
    Practice,
    MissedBingo,
}

#[derive(Serialize)]
struct Try {
    play: Move,
    percent: i32,
}

#[derive(Serialize)]
struct Solution {
    play: Move,
    meaning: Option<String>,
}

impl Puzzle {
    fn of(view: &PuzzleView, gives_up: bool) -> Json<Self> {
        let played = |play: &Play| Move::of(&RecordedMove::Played(play.clone()));
        let answer = view.answer().ok().filter(|_| gives_up || view.tries_left() == 0);
        Json(Self {
            id: view.id.to_string(),
            source: match view.kind {
                PuzzleKind::Daily { day, streak, .. } => Source::Daily { date: day.to_string(), streak },
                PuzzleKind::Practice => Source::Practice,
                PuzzleKind::MissedBingo(_) => Source::MissedBingo,
            },
            layout: BoardLayout::of(view.board()),
            alphabet: TileKind::all(view.tile_set()),
            rack: letters(&view.rack()),
            tries: view.rated_tries().map(|(play, percent)| Try { play: played(play), percent }).collect(),
            tries_left: if answer.is_some() { 0 } else { view.tries_left() },
            tries_allowed: PUZZLE_TRIES,
            answer: answer.map(|answer| Solution { play: played(&answer.play), meaning: answer.meaning }),
        })
    }
}

pub async fn today(state: AppState, Solver(caller): Solver) -> Answer<Puzzle> {
    Ok(Puzzle::of(&state.service.open_daily_puzzle(&caller).await?, false))
}

pub async fn practice(state: AppState, Solver(caller): Solver) -> Answer<Puzzle> {
    Ok(Puzzle::of(&state.service.open_practice_puzzle(&caller).await?, false))
}

pub async fn open(OpenPuzzle { view, .. }: OpenPuzzle) -> Answer<Puzzle> {
    Ok(Puzzle::of(&view, false))
}

pub async fn reveal(OpenPuzzle { view, .. }: OpenPuzzle) -> Answer<Puzzle> {
    Ok(Puzzle::of(&view, true))
}

/// A puzzle's board never changes, so every score is of revision 0.
pub async fn score(
    OpenPuzzle { view, .. }: OpenPuzzle,
    Body(list): Body<TileList<LaidTile>>,
) -> Answer<Scored<PlayScores>> {
    Ok(Json(Scored::of_play(Revision::default(), view.lay(&requests::laid(&list.tiles, view.tile_set())?))))
}

pub async fn make_try(
    state: AppState,
    OpenPuzzle { caller, view }: OpenPuzzle,
    Body(list): Body<TileList<LaidTile>>,
) -> Answer<Puzzle> {
    let play = view.lay(&requests::laid(&list.tiles, view.tile_set())?)?.play;
    let word = TypedWord::exact(&play.main().spelling);
    Ok(Puzzle::of(&state.service.try_puzzle(&caller, view.id, play.main().at, &word).await?, false))
}
