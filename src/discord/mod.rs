//! The Discord front end. It has no SQL and no rules.
//!
//! [`run`] starts the shards and the workers. The `gateway` passes each interaction to `respond`. That reads it as an
//! `invocation` of a `command`, runs one of the `handlers`, and answers within Discord's time limit. Messages from the
//! outbox, such as boards and racks, are built in `messages` and sent by `sender`, and `cleanup` tidies those that they
//! outdate. `club_sender` sends those of tournaments and puzzles. Every HTTP request goes through `rest`. `web_board`
//! and `activity` are the ways in to the web board. `languages` finds the language of each reply and message.

mod activity;
mod cleanup;
mod club_sender;
mod command;
mod definitions;
mod gateway;
mod handlers;
mod incoming;
mod invocation;
mod languages;
mod message_builder;
mod messages;
mod metrics;
mod respond;
mod rest;
mod sender;
mod setup;
mod threads;
mod translations;
mod web_board;

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use gateway::run;
pub use setup::{ApplicationStatus, CLEAR_THE_ENDPOINT, DiscordSettings, SetupError, inspect};

use crate::service::Service;
use crate::table::ServerId;

/// What every part of the bot needs.
struct Bot {
    service: Arc<Service>,
    rest: Arc<rest::Rest>,
    metrics: metrics::Metrics,
    servers: Mutex<HashSet<ServerId>>,
    web_board: Option<web_board::WebBoard>,
    /// It is asked for when the Activity first needs it.
    application_id: tokio::sync::OnceCell<u64>,
}

impl Bot {
    /// The servers that the bot is a member of, according to this process's shards.
    fn servers(&self) -> MutexGuard<'_, HashSet<ServerId>> {
        self.servers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
