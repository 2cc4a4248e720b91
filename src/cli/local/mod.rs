//! `sevenrack local`: the same game in a terminal or a browser, through the same service and database.

mod arguments;
mod browser;
mod commands;
mod console;
mod drawing;
mod games;
mod layout;
mod screen;
mod seating;
mod session;

use std::fs::{self, File};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

pub use self::arguments::Arguments;
use self::session::Session;
use super::runtime;
use super::settings::Settings;
use crate::service::{
    ClaimedMessage, Delivery, FrontEnd, HEARTBEAT_INTERVAL, Heartbeat, MessageSender, OutboxMessage, Service, Shard,
    Workers,
};

/// The terminal acts as a single shard, so the game's clocks stop while the program is not running.
const SHARD: Shard = Shard { number: 0, total: 1 };

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let folder = &settings.data_dir;
    let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("local.lock")));
    let lock =
        lock.with_context(|| format!("cannot write in {}: choose another SEVENRACK_DATA_DIR", folder.display()))?;
    lock.try_lock().ok().context("the local game is open in another terminal: play it there, or quit it first")?;

    runtime::with_service(settings, FrontEnd::Terminal, async |service, stop| {
        let _heartbeat = start_heartbeat(service.clone()).await;
        let (sender, messages) = mpsc::unbounded_channel();
        let workers = Workers::start(service.clone(), Arc::new(TerminalSender(sender)));
        let picture = arguments.picture.clone().unwrap_or_else(|| folder.join("board.png"));
        let play = async {
            match arguments.web {
                true => browser::play(service, &arguments, settings, &picture, messages).await,
                false => Session::new(service, arguments, picture)?.play(messages).await,
            }
        };
        let ended = tokio::select! {
            ended = play => ended,
            () = stop.received() => Ok(()),
        };
        workers.stop().await;
        ended
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Starts the heartbeats. It returns after the first, which refunds to a resumed game the time since the last run.
async fn start_heartbeat(service: Arc<Service>) -> AbortOnDropHandle<()> {
    let mut heartbeat = Heartbeat::default();
    heartbeat.beat(&service, &[SHARD]).await;
    AbortOnDropHandle::new(tokio::spawn(async move {
        loop {
            tokio::time::sleep(HEARTBEAT_INTERVAL).await;
            heartbeat.beat(&service, &[SHARD]).await;
        }
    }))
}

/// Passes the outbox's messages to the session.
struct TerminalSender(mpsc::UnboundedSender<OutboxMessage>);

impl MessageSender for TerminalSender {
    async fn send(&self, claimed: &ClaimedMessage) -> Delivery {
        // If the session has ended, the next one begins by showing the game as it stands.
        let _ = self.0.send(claimed.message.clone());
        Delivery::Done
    }
}
