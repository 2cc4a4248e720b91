//! The background workers: `deadlines` fires timers, `computers` chooses computer moves, `outbox` sends messages,
//! `jobs` runs tournaments and posts puzzles, and `maintenance` cleans up.
//! `listener` receives other processes' notifications. The front end drives `heartbeat`, and
//! the web board drives `revisions`.
//!
//! Each worker takes its work from Postgres. It is woken when this process commits a change, or when another process
//! sends a notification. Workers also poll each second, in case a wake-up is lost.

mod computers;
mod deadlines;
mod heartbeat;
mod jobs;
mod listener;
mod maintenance;
mod outbox;
mod revisions;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::heartbeat::Heartbeat;
pub use self::jobs::ClubSender;
pub use self::outbox::{Delivery, MessageSender};
use super::{Result, Service};
use crate::store::games::StoredGame;

const POLL_INTERVAL: Duration = Duration::from_secs(1);
/// The time limit for a worker's query. Without one, a connection that the network has dropped would hang for ever.
const LONGEST_QUERY: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Wakeups {
    outbox: Notify,
    deadlines: Notify,
    computers: Notify,
    jobs: Notify,
}

impl Wakeups {
    /// Wakes the workers that have something to do for a game that has just been saved.
    pub fn wake_for(&self, game: &StoredGame, has_messages: bool) {
        if has_messages {
            self.outbox.notify_one();
        }
        if game.table.next_deadline().is_some_and(|due| due.since(game.now.game_time()) < POLL_INTERVAL) {
            self.deadlines.notify_one();
        }
        if game.table.bot_request().is_some() {
            self.computers.notify_one();
        }
    }

    pub fn wake_for_jobs(&self) {
        self.jobs.notify_one();
    }

    fn wake_all(&self) {
        [&self.outbox, &self.deadlines, &self.computers, &self.jobs].into_iter().for_each(Notify::notify_one);
    }
}

/// The running workers, and the tasks that they have started.
#[derive(Clone)]
pub struct Workers {
    service: Arc<Service>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Workers {
    pub fn start(service: Arc<Service>, sender: Arc<impl MessageSender>) -> Self {
        let workers = Self { service, stopping: CancellationToken::new(), tasks: TaskTracker::new() };
        workers.tasks.spawn(outbox::run(workers.clone(), sender));
        workers.tasks.spawn(deadlines::run(workers.clone()));
        workers.tasks.spawn(computers::run(workers.clone()));
        workers.tasks.spawn(listener::run(workers.clone()));
        workers.tasks.spawn(maintenance::run(workers.clone()));
        workers
    }

    /// Waits for the tasks in progress, and then notifies the other processes so that they take what is left.
    pub async fn stop(self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        if let Err(error) = self.service.notify_workers().await {
            tracing::debug!("{error}");
        }
    }

    /// Waits for a wake-up, or for `longest` at most. Returns false if the workers are stopping.
    async fn wait_for_wakeup(&self, wakeup: &Notify, longest: Duration) -> bool {
        self.stopping.run_until_cancelled(timeout(longest, wakeup.notified())).await.is_some()
            && !self.stopping.is_cancelled()
    }
}

/// Gives up on database work that hangs, so that it cannot stop a worker for good.
async fn with_timeout<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(LONGEST_QUERY, work).await.unwrap_or_else(|_| Err(super::Error::timed_out()))
}

/// Logs a worker's error, so that the worker can go on. An unreachable database is logged only at debug level, because
/// the listener reports it once and every poll would repeat it.
fn log_error<T>(work: &str, result: Result<T>) -> Option<T> {
    match result {
        Ok(value) => return Some(value),
        Err(super::Error::Database(error)) if !is_unexpected(&error) => tracing::debug!("{work}: {error}"),
        Err(error @ (super::Error::Locked | super::Error::NewerRelease)) => tracing::debug!("{work}: {error}"),
        Err(error) => tracing::error!("{work}: {error}"),
    }
    None
}

/// Returns false for a row that is locked, and for a server that is down or going down (SQLSTATE classes 08 and 57).
fn is_unexpected(error: &sqlx::Error) -> bool {
    match error {
        _ if crate::store::is_lock_timeout(error) => false,
        sqlx::Error::Database(error) => {
            !error.code().is_some_and(|code| code.starts_with("08") || code.starts_with("57"))
        }
        sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => false,
        _ => true,
    }
}
