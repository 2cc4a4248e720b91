//! Postgres through `sqlx`, and running a private server. Knows nothing of Discord's API.
//!
//! The queries take a connection, so that the service decides what makes one transaction.

pub mod backup;
pub mod games;
pub mod heartbeats;
pub mod outbox;
pub mod people;
pub mod server;
pub mod servers;
pub mod stats;
pub mod upkeep;
pub mod word_lists;
pub mod work;

mod database;
mod format;
mod url;

pub use database::{Database, OpenError};
pub use format::{FORMAT, Unreadable};
use format::{Versioned, decode, encode};

type Result<T, E = sqlx::Error> = std::result::Result<T, E>;

/// Which front end a game is played through. Each one's workers claim only its own rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "front", rename_all = "lowercase")]
pub enum Front {
    Discord,
    Terminal,
}

/// Whether Postgres ended the statement because another transaction held a lock that it needed.
pub fn is_lock_timeout(error: &sqlx::Error) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| code == "55P03")
}
