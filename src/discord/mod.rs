//! Commands, buttons and messages on `serenity`. Knows nothing of SQL or scoring.
//!
//! The `gateway` hands each interaction to `respond`, which reads it as a `call`, lets one of the
//! `commands` ask the service, and answers in time. The `courier` sends what the outbox owes. Both
//! go through `rest`.

mod call;
mod commands;
mod courier;
mod definitions;
mod gateway;
mod incoming;
mod message;
mod messages;
mod metrics;
mod respond;
mod rest;
mod setup;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use gateway::run;
pub use setup::{CLEAR_THE_ENDPOINT, Connection, Inspection, SetupError, inspect};

use crate::service::Service;
use crate::table::ServerId;

/// What every part of the bot needs.
struct Bot {
    service: Arc<Service>,
    rest: rest::Rest,
    metrics: metrics::Metrics,
    servers: Mutex<HashSet<ServerId>>,
}

impl Bot {
    /// The servers that, by what this process's shards have heard, have the bot as a member.
    fn servers(&self) -> MutexGuard<'_, HashSet<ServerId>> {
        self.servers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
