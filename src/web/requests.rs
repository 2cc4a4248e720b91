//! The JSON that the page sends, and the extractors that read a request's link, game and body.

use std::sync::Arc;

use axum::Json;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::header::AUTHORIZATION;
use axum::http::request::Parts;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::WebState;
use super::problem::Problem;
use crate::rules::pass::RowNumber;
use crate::rules::{BOARD_SIZE, Seat, Square, TypedWord};
use crate::service::{Caller, Link, LinkSecret, PlayerView};
use crate::table::{GameId, PlayerAction, TurnToken};
use crate::tiles::{PlacedTile, RACK_SIZE, Spelling, Tile, TileSet};

/// The link whose secret is in the `Authorization` header.
pub struct Bearer(pub Link);

impl FromRequestParts<Arc<WebState>> for Bearer {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<WebState>) -> Result<Self, Problem> {
        let header = parts.headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        let secret = header.and_then(|value| value.strip_prefix("Bearer ")).ok_or(Problem::LinkExpired)?;
        Ok(Self(state.service.open_link(&LinkSecret::new(secret)).await?))
    }
}

/// The game in the request's path, as the link's holder may see it.
pub struct OpenGame {
    pub link: Link,
    pub view: PlayerView,
}

impl OpenGame {
    /// The link's holder, if the link gives them a seat in this game.
    pub fn player(&self) -> Result<Caller, Problem> {
        self.view.seat().map(|_| Caller::in_browser(self.link.user)).ok_or(Problem::NotPlaying)
    }
}

impl FromRequestParts<Arc<WebState>> for OpenGame {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<WebState>) -> Result<Self, Problem> {
        let Bearer(link) = Bearer::from_request_parts(parts, state).await?;
        let Path(game) = Path::<u64>::from_request_parts(parts, state).await?;
        Ok(Self { view: state.service.view_by_link(&link, GameId(game)).await?, link })
    }
}

/// A JSON body, which is refused with a [`Problem`] if it cannot be read.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        Ok(Self(Json::from_request(request, state).await?.0))
    }
}

#[derive(Deserialize)]
pub struct LetterTile {
    letter: String,
    blank: bool,
}

#[derive(Deserialize)]
pub struct LaidTile {
    /// The squares are numbered row by row, from 0.
    square: usize,
    #[serde(flatten)]
    tile: LetterTile,
}

#[derive(Deserialize)]
pub struct TileList<T> {
    pub tiles: Vec<T>,
}

#[derive(Deserialize)]
pub struct MoveRequest {
    /// The turn for which the move was made. A move that arrives twice is refused the second time.
    turn: u32,
    #[serde(rename = "move")]
    requested: Move,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Move {
    Play { tiles: Vec<LaidTile> },
    Swap { tiles: Vec<String> },
    Pass,
    Resign,
    Undo,
    ChallengePlay,
    Nudge,
    Remove { seat: u8 },
    Lock { tiles: Vec<LetterTile>, row: u8 },
    Skip,
    Ready,
    Challenge { seat: u8 },
}

impl MoveRequest {
    /// Returns the action, and the turn at which alone it may be carried out.
    pub fn resolve(&self, view: &PlayerView) -> Result<(PlayerAction, Option<TurnToken>), Problem> {
        let (turn, tile_set) = (Some(TurnToken(self.turn)), view.tile_set());
        let action = match &self.requested {
            Move::Play { tiles } => {
                view.classic_view_in_turn(turn)?;
                PlayerAction::play(&view.lay(&laid(tiles, tile_set)?)?.play)
            }
            Move::Swap { tiles } => {
                PlayerAction::Swap(read_each(tiles, |text| tile_named(text, tile_set))?.into_iter().collect())
            }
            Move::Pass => PlayerAction::PassTurn,
            // Someone who resigns means it, even if another player has moved meanwhile. It cannot be done twice.
            Move::Resign => return Ok((PlayerAction::Resign, None)),
            Move::ChallengePlay => PlayerAction::ChallengePlay,
            Move::Undo => PlayerAction::Undo,
            Move::Nudge => PlayerAction::Nudge,
            Move::Remove { seat } => PlayerAction::RemoveAbsent(Seat(*seat)),
            Move::Lock { tiles, row } => {
                PlayerAction::Lock { word: word(tiles, tile_set)?, row: Some(RowNumber(*row)) }
            }
            Move::Skip => PlayerAction::Skip,
            Move::Ready => PlayerAction::Ready,
            Move::Challenge { seat } => PlayerAction::Challenge(Seat(*seat)),
        };
        Ok((action, turn))
    }
}

impl LetterTile {
    fn placed(&self, tile_set: TileSet) -> Option<PlacedTile> {
        Some(PlacedTile { letter: tile_named(&self.letter, tile_set)?.letter()?, is_blank: self.blank })
    }
}

pub fn laid(tiles: &[LaidTile], tile_set: TileSet) -> Result<Vec<(Square, PlacedTile)>, Problem> {
    read_each(tiles, |laid| {
        Square::new(laid.square / BOARD_SIZE, laid.square % BOARD_SIZE).zip(laid.tile.placed(tile_set))
    })
}

pub fn word(tiles: &[LetterTile], tile_set: TileSet) -> Result<TypedWord, Problem> {
    let spelling: Spelling = read_each(tiles, |tile| tile.placed(tile_set))?.into_iter().collect();
    // As a typed word, a C and an H would be read as the tile CH.
    if spelling.tile_in_parts().is_some() { Err(Problem::TileInParts) } else { Ok(TypedWord::exact(&spelling)) }
}

fn tile_named(text: &str, tile_set: TileSet) -> Option<Tile> {
    tile_set.kinds().find(|tile| tile.text().eq_ignore_ascii_case(text))
}

/// Converts the tiles of a request, of which there may be a rack's worth at most.
fn read_each<T, U>(tiles: &[T], read: impl Fn(&T) -> Option<U>) -> Result<Vec<U>, Problem> {
    tiles
        .iter()
        .map(read)
        .collect::<Option<Vec<U>>>()
        .filter(|tiles| tiles.len() <= RACK_SIZE)
        .ok_or(Problem::BadRequest)
}
