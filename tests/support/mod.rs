//! Helpers for the integration tests and benchmarks. They run the real binary against a temporary Postgres and a mock
//! Discord server, which is called the stand-in.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let mut bot = Bot::start(&discord).await; // with a database of its own
//! let (alice, bob, channel) = (discord.person("Alice"), discord.person("Bob"), discord.channel());
//!
//! let lobby = alice.in_channel(channel).command("game new", &[("players", "2")]).await;
//! bob.press(&lobby, "Join").await;
//! alice.press(&lobby, "Start").await;
//! let turn = discord.wait_for_message(channel, |message| message.picture().is_some()).await;
//! let rack = bob.wait_for_dm(|message| message.says("Rack:")).await;
//!
//! bot.kill().await;
//! bot.restart().await;
//! let form = alice.press(&turn, "Play").await.form();
//! assert!(alice.submit(&form, &[("word", "quiz")]).await.is_private());
//! assert!(!alice.everything_seen().contains(&rack.content));
//! discord.assert_no_violations();
//! ```
//!
//! A command or button press is sent as soon as its method is called, not when it is awaited, so two that are awaited
//! later race each other. Awaiting one panics if the bot does not answer; [`Pending::outcome`] returns `None` instead.
//! See [`Discord`] for injecting faults, and [`Bot::with`] for starting a bot with other settings.

#![allow(dead_code, unused_imports, reason = "the tests and the benchmark each use a part of this")]

mod bot;
pub mod discord;
mod game;
mod game_row;
mod languages;
mod monitor;
pub mod postgres;
mod puzzle;
mod scratch;
mod web;

use std::time::{Duration, Instant};

pub use bot::{Bot, program};
pub use discord::{Call, Discord, Fault, Form, Message, Options, Pending, Person, Reply, ResponseKind, Route};
pub use game::{Club, Game, best_play, typed};
pub use game_row::GameRow;
pub use languages::{engine_for, words_for};
pub use monitor::Monitor;
pub use postgres::{PrivateServer, TestDatabase};
pub use puzzle::{puzzle_opened_last, servers_with_a_puzzle_due};
pub use scratch::Scratch;
pub use web::{Answer, Browser, Socket, laid_tiles};

/// The timeout for the helpers that wait for something. Only a failing test waits this long.
pub const WAIT_LIMIT: Duration = Duration::from_secs(60);

/// Polls `look` until it returns `Some`, and panics after [`WAIT_LIMIT`]. Use it for changes that send no notification,
/// such as a new database row or a process that exits.
pub async fn eventually<T>(what: &str, mut look: impl AsyncFnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look().await {
            return found;
        }
        assert!(began.elapsed() < WAIT_LIMIT, "gave up waiting for {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
