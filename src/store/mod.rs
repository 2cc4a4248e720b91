//! All of the SQL, with one file for each group of tables. Nothing here depends on Discord's API.
//!
//! Each query takes a connection, so that the service decides which queries share a transaction. `database` opens the
//! pool, `format` versions the stored JSON, and `private_postgres` runs a server when the operator has none.

pub mod backup;
pub mod games;
pub mod heartbeats;
pub mod jobs;
pub mod links;
pub mod maintenance;
pub mod outbox;
pub mod people;
pub mod posted;
pub mod private_postgres;
pub mod puzzles;
pub mod revisions;
pub mod servers;
pub mod standing;
pub mod stats;
pub mod tournaments;
pub mod word_lists;
pub mod work;

mod database;
mod format;
mod url;

pub use database::{Database, OpenError};
pub use format::{FORMAT, Unreadable};
use format::{Versioned, decode, encode};

type Result<T, E = sqlx::Error> = std::result::Result<T, E>;

/// The front end through which a game is played. A process's workers claim only the rows of its own front end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "front")]
pub enum FrontEnd {
    #[sqlx(rename = "discord")]
    Discord,
    #[sqlx(rename = "terminal")]
    Terminal,
}

/// Whether Postgres ended the statement because another transaction held a lock that it needed.
pub fn is_lock_timeout(error: &sqlx::Error) -> bool {
    error.as_database_error().and_then(|error| error.code()).is_some_and(|code| code == "55P03")
}
