//! `sevenrack local`: the same game in a terminal, through the same service and database.

mod arguments;
mod commands;
mod console;
mod drawing;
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
use super::running;
use super::settings::Settings;
use crate::service::{BEAT_EVERY, Courier, Delivery, Front, Letter, Parcel, Pulse, Service, Shard, Workers};

/// The terminal is its own one shard, so its clocks stand still while it is closed.
const SHARD: Shard = Shard { number: 0, total: 1 };

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let folder = &settings.data_dir;
    let lock = fs::create_dir_all(folder).and_then(|()| File::create(folder.join("local.lock")));
    let lock =
        lock.with_context(|| format!("cannot write in {}: choose another SEVENRACK_DATA_DIR", folder.display()))?;
    lock.try_lock().ok().context("the local game is open in another terminal: play it there, or quit it first")?;

    running::with_service(settings, Front::Terminal, async |service, stop| {
        let _pulse = start_pulse(service.clone()).await;
        let (inbox, letters) = mpsc::unbounded_channel();
        let workers = Workers::start(service.clone(), Arc::new(Inbox(inbox)));
        let picture = arguments.picture.clone().unwrap_or_else(|| folder.join("board.png"));
        let ended = tokio::select! {
            ended = async { Session::new(service, arguments, picture)?.play(letters).await } => ended,
            () = stop.asked() => Ok(()),
        };
        workers.stop().await;
        ended
    })?;
    Ok(ExitCode::SUCCESS)
}

/// Returns after the first beat, which gives a resumed game back its time.
async fn start_pulse(service: Arc<Service>) -> AbortOnDropHandle<()> {
    let mut pulse = Pulse::default();
    pulse.beat(&service, &[SHARD]).await;
    AbortOnDropHandle::new(tokio::spawn(async move {
        loop {
            tokio::time::sleep(BEAT_EVERY).await;
            pulse.beat(&service, &[SHARD]).await;
        }
    }))
}

/// Hands the outbox's letters to the session.
struct Inbox(mpsc::UnboundedSender<Letter>);

impl Courier for Inbox {
    async fn deliver(&self, parcel: &Parcel) -> Delivery {
        // If the session has ended, the next one begins by showing the game as it stands.
        let _ = self.0.send(parcel.letter.clone());
        Delivery::Done
    }
}
