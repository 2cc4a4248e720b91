//! Why a request was not carried out.

use std::time::Duration;

use super::GameSummary;
use crate::rules::BadNotation;
use crate::store::{Unreadable, is_lock_timeout};
use crate::table::{GameId, Refusal};
use crate::tournament::TournamentRefusal;

use super::StudyRefusal;

/// Why a request about a tournament or a puzzle was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubRefusal {
    Tournament(TournamentRefusal),
    NoTournament,
    ChannelHasTournament,
    OrganiserOnly,
    BadName,
    BadRounds,
    BadRoundTime,
    /// All the games of a season are open at once, for days, so they cannot have a running clock.
    LeagueWithClubRules,
    BadTimeOfDay,
    BadZone,
    /// The dictionary has too few everyday words to make one.
    NoPuzzle,
    /// Its day has passed, or it is somebody else's.
    PuzzleOver,
    NoTriesLeft,
    RepeatedTry,
    NoTryYet,
    AnswerComesTomorrow,
}

/// The last three variants are internal failures, and the rest are expected. `phrases` words all of them for the user.
/// The `Display` text is for the log.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused")]
    Refused(Refusal),
    #[error("refused")]
    Club(ClubRefusal),
    #[error("refused")]
    Study(StudyRefusal),
    #[error("no game here")]
    NoGame,
    #[error("no finished game")]
    NoFinishedGame,
    #[error("the channel has a game")]
    ChannelTaken,
    #[error("not asked on a server")]
    ServerOnly,
    /// The request came in a DM from someone who is in several games, which are listed.
    #[error("which game is meant")]
    WhichGame(Vec<GameSummary>),
    /// No link has this secret. It may have expired, or its holder may have signed out.
    #[error("the link has expired")]
    LinkExpired,
    #[error("asked too often")]
    RateLimited(Duration),
    /// The same request has been carried out before.
    #[error("a repeat")]
    DuplicateRequest,
    /// Another transaction kept the rows locked for longer than a request waits.
    #[error("it is locked")]
    Locked,
    /// A newer release on the same database stored the row, so this release must leave it alone.
    #[error("a newer release stored it")]
    NewerRelease,

    #[error("game {0} cannot be read: {1}")]
    Damaged(GameId, Unreadable),
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Internal(String),
}

impl Error {
    /// Whether this is a failure of the program or the database, which belongs in the log.
    pub fn is_internal(&self) -> bool {
        matches!(self, Self::Damaged(..) | Self::Database(_) | Self::Internal(_))
    }

    /// Whether the same work may well succeed in a moment.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Database(_) | Self::Locked)
    }

    /// Whether another transaction's lock was in the way.
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Locked) || matches!(self, Self::Database(error) if is_lock_timeout(error))
    }

    /// The error for work that was given up because the database did not answer.
    pub fn timed_out() -> Self {
        Self::Database(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))
    }

    /// The error for a stored value other than a game, which `what` names.
    pub(super) fn unreadable(what: &str, why: Unreadable) -> Self {
        match why {
            Unreadable::Newer => Self::NewerRelease,
            Unreadable::Damaged { .. } => Self::internal(format!("{what} cannot be read: {why}")),
        }
    }

    pub(super) fn internal(cause: impl std::fmt::Display) -> Self {
        Self::Internal(cause.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StudyRefusal> for Error {
    fn from(why: StudyRefusal) -> Self {
        Self::Study(why)
    }
}

impl From<ClubRefusal> for Error {
    fn from(refusal: ClubRefusal) -> Self {
        Self::Club(refusal)
    }
}

impl From<TournamentRefusal> for Error {
    fn from(refusal: TournamentRefusal) -> Self {
        Self::Club(ClubRefusal::Tournament(refusal))
    }
}

impl From<BadNotation> for Error {
    fn from(error: BadNotation) -> Self {
        Self::Refused(error.into())
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::internal(error)
    }
}
