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

use std::sync::Arc;

pub use gateway::run;
pub use setup::{Connection, Inspection, SetupError, inspect};

use crate::service::Service;

/// What every part of the bot needs.
struct Bot {
    service: Arc<Service>,
    rest: rest::Rest,
    metrics: metrics::Metrics,
}
