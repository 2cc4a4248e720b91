//! Why a request from the page was refused. Each reason is a code, which the page puts into words.

use axum::Json;
use axum::extract::rejection::{JsonRejection, PathRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::rules::{BadNotation, Illegal, classic, pass};
use crate::service::{ClubRefusal, Error};
use crate::table::Refusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Problem {
    BadRequest,
    TooLarge,
    LinkExpired,
    /// The game does not exist, or the link does not open it.
    NoGame,
    RateLimited,
    TooManyBoards,
    /// It may work in a moment, and is safe to try again.
    Unavailable,
    Damaged,
    SignInRefused,

    Stale,
    GameOver,
    NotPlaying,
    NotYourTurn,
    /// The request does not suit the game as it is. The page offers no such thing unless it is out of date.
    NotNow,

    NotInLine,
    TooShort,
    MissesStar,
    Detached,
    SquareTaken,
    NotOnRack,
    TileInParts,
    NotWords,
    /// The server does not allow one of the words.
    Blocked,
    BagTooSmall,
    TooSoonToNudge,

    WordLength,
    Slur,
    AlreadyJudged,

    NoPuzzle,
    PuzzleOver,
    RepeatedTry,
}

impl Problem {
    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::LinkExpired | Self::SignInRefused => StatusCode::UNAUTHORIZED,
            Self::NoGame => StatusCode::NOT_FOUND,
            Self::RateLimited | Self::TooManyBoards => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Self::Damaged => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::CONFLICT,
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Json(serde_json::json!({ "problem": self }))).into_response()
    }
}

impl From<Error> for Problem {
    /// Logs an internal failure. A database that is away is left out: the workers report it once, and every open board
    /// would repeat it.
    fn from(error: Error) -> Self {
        match &error {
            Error::Database(_) => tracing::debug!("web board: {error}"),
            _ if error.is_internal() => tracing::error!("web board: {error}"),
            _ => {}
        }
        match error {
            Error::Refused(refusal) => refusal.into(),
            Error::Club(ClubRefusal::NoPuzzle) => Self::NoPuzzle,
            Error::Club(ClubRefusal::PuzzleOver) => Self::PuzzleOver,
            Error::Club(ClubRefusal::RepeatedTry) => Self::RepeatedTry,
            Error::Club(_) | Error::Study(_) => Self::NotNow,
            Error::LinkExpired => Self::LinkExpired,
            Error::NoGame | Error::NoFinishedGame => Self::NoGame,
            Error::RateLimited(_) => Self::RateLimited,
            Error::Damaged(..) => Self::Damaged,
            Error::Locked | Error::NewerRelease | Error::Database(_) | Error::Internal(_) => Self::Unavailable,
            Error::ChannelTaken | Error::ServerOnly | Error::WhichGame(_) | Error::DuplicateRequest => Self::NotNow,
        }
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Stale => Self::Stale,
            Refusal::GameOver => Self::GameOver,
            Refusal::NotPlaying | Refusal::DidNotPlay => Self::NotPlaying,
            Refusal::TooSoonToNudge(_) => Self::TooSoonToNudge,
            Refusal::NotYourTurn(_) => Self::NotYourTurn,
            Refusal::Notation(why) => why.into(),
            Refusal::IllegalPlay { why, .. } | Refusal::Pass(pass::ActionError::Illegal(why)) => why.into(),
            Refusal::Classic(classic::ActionError::SwapNotOnRack(_)) => Self::NotOnRack,
            Refusal::Classic(classic::ActionError::BagTooSmall { .. } | classic::ActionError::BagBelowSeven) => {
                Self::BagTooSmall
            }
            Refusal::Pass(pass::ActionError::WordLength(_)) => Self::WordLength,
            Refusal::Pass(pass::ActionError::Slur) => Self::Slur,
            Refusal::Pass(pass::ActionError::AlreadyJudged(_)) => Self::AlreadyJudged,
            // In Pass the turn token lasts for a whole phase, so a move that is sent twice gets one of these.
            Refusal::Pass(
                pass::ActionError::AlreadyReady | pass::ActionError::AlreadyPlaced | pass::ActionError::AlreadySkipped,
            ) => Self::Stale,
            _ => Self::NotNow,
        }
    }
}

impl From<BadNotation> for Problem {
    fn from(why: BadNotation) -> Self {
        if matches!(why, BadNotation::TileInParts(_)) { Self::TileInParts } else { Self::BadRequest }
    }
}

impl From<Illegal> for Problem {
    fn from(why: Illegal) -> Self {
        match why {
            Illegal::Notation(why) => why.into(),
            Illegal::NotInLine => Self::NotInLine,
            Illegal::TooShort | Illegal::NoNewTile => Self::TooShort,
            Illegal::MissesStar => Self::MissesStar,
            Illegal::Detached => Self::Detached,
            Illegal::Occupied { .. } => Self::SquareTaken,
            Illegal::NotOnRack { .. } => Self::NotOnRack,
            Illegal::NotWords(_) => Self::NotWords,
            Illegal::Blocked(_) => Self::Blocked,
            // Only a typed word can have these faults.
            Illegal::OffBoard | Illegal::NothingThere(_) | Illegal::PartOfWord { .. } => Self::BadRequest,
        }
    }
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Self {
        if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE { Self::TooLarge } else { Self::BadRequest }
    }
}

impl From<PathRejection> for Problem {
    fn from(_: PathRejection) -> Self {
        Self::NoGame
    }
}
