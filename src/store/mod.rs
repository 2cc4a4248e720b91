//! Postgres through `sqlx`, and running a private server. Knows nothing of Discord's API.

pub mod backup;
pub mod server;

mod database;

pub use database::{Database, OpenError};
