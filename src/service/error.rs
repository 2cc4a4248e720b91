//! Why a request was not carried out.

use std::time::Duration;

use super::Listed;
use crate::rules::BadNotation;
use crate::store::{Unreadable, is_lock_timeout};
use crate::table::{GameId, Refusal};

/// All but the last three are the caller's to mend. `phrases` words them; `Display` is for the log.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused")]
    Refused(Refusal),
    #[error("no game here")]
    NoGame,
    #[error("no finished game")]
    NoFinishedGame,
    #[error("the channel has a game")]
    ChannelTaken,
    #[error("not asked on a server")]
    ServerOnly,
    /// Asked in a DM, by someone with several games.
    #[error("which game is meant")]
    WhichGame(Vec<Listed>),
    #[error("asked too often")]
    TooFast(Duration),
    /// The same request has been carried out before.
    #[error("a repeat")]
    Repeat,
    /// Another transaction has kept the rows locked for as long as we would wait.
    #[error("it is locked")]
    Locked,
    /// A newer release on the same database stored it, and this one must leave it alone.
    #[error("a newer release stored it")]
    NewerRelease,

    #[error("game {0} cannot be read: {1}")]
    Unreadable(GameId, Unreadable),
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("{0}")]
    Fault(String),
}

impl Error {
    /// Whether it is ours to mend, and belongs in the log.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Unreadable(..) | Self::Database(_) | Self::Fault(_))
    }

    /// Whether the same work may well succeed in a moment.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Database(_) | Self::Locked)
    }

    /// Whether another transaction's lock was in the way.
    pub fn is_locked(&self) -> bool {
        matches!(self, Self::Locked) || matches!(self, Self::Database(error) if is_lock_timeout(error))
    }

    /// For work that was given up because the database did not answer.
    pub fn timed_out() -> Self {
        Self::Database(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))
    }

    pub(super) fn fault(cause: impl std::fmt::Display) -> Self {
        Self::Fault(cause.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<BadNotation> for Error {
    fn from(error: BadNotation) -> Self {
        Self::Refused(error.into())
    }
}

impl From<tokio::task::JoinError> for Error {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::fault(error)
    }
}
