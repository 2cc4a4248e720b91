//! What runs in the background: deadlines, computer turns, the outbox and upkeep.
//!
//! Each worker takes its rows from Postgres. A bell wakes it when this process has made work, a
//! notification when another wants help, and a slow poll is the net under both.

mod computers;
mod deadlines;
mod outbox;
mod presence;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use self::outbox::{Courier, Delivery};
pub use self::presence::{Health, Pulse};
use super::{Result, Service};
use crate::store::games::Game;

const POLL: Duration = Duration::from_secs(1);
/// A connection that the network has lost never answers, and never fails.
const LONGEST_QUERY: Duration = Duration::from_secs(30);

#[derive(Default)]
pub(super) struct Bells {
    outbox: Notify,
    deadlines: Notify,
    computers: Notify,
}

impl Bells {
    /// After a commit.
    pub fn ring_for(&self, game: &Game, has_letters: bool) {
        if has_letters {
            self.outbox.notify_one();
        }
        if game.table.due().is_some_and(|due| due.since(game.now.moment()) < POLL) {
            self.deadlines.notify_one();
        }
        if game.table.question().is_some() {
            self.computers.notify_one();
        }
    }

    fn ring_all(&self) {
        [&self.outbox, &self.deadlines, &self.computers].into_iter().for_each(Notify::notify_one);
    }
}

/// The running workers, and the tasks that they have in hand.
#[derive(Clone)]
pub struct Workers {
    service: Arc<Service>,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Workers {
    pub fn start(service: Arc<Service>, courier: Arc<impl Courier>) -> Self {
        let workers = Self { service, stopping: CancellationToken::new(), tasks: TaskTracker::new() };
        workers.tasks.spawn(outbox::run(workers.clone(), courier));
        workers.tasks.spawn(deadlines::run(workers.clone()));
        workers.tasks.spawn(computers::run(workers.clone()));
        workers.tasks.spawn(presence::listen(workers.clone()));
        workers.tasks.spawn(presence::keep_house(workers.clone()));
        workers
    }

    /// Finishes what is in hand, and calls other processes to what is left.
    pub async fn stop(self) {
        self.stopping.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        if let Err(error) = self.service.call_for_help().await {
            tracing::debug!("{error}");
        }
    }

    /// Waits for the bell, or for so long at most. Says whether to go on.
    async fn rest(&self, bell: &Notify, longest: Duration) -> bool {
        self.stopping.run_until_cancelled(timeout(longest, bell.notified())).await.is_some()
            && !self.stopping.is_cancelled()
    }
}

/// Gives up on database work that hangs, so that it cannot stop a worker for good.
async fn bounded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(LONGEST_QUERY, work).await.unwrap_or_else(|_| Err(super::Error::timed_out()))
}

/// A worker outlives its failures. Those of the database are told once, by the listener, and not at every poll.
fn survive<T>(work: &str, result: Result<T>) -> Option<T> {
    match result {
        Ok(value) => return Some(value),
        Err(super::Error::Database(error)) if !is_our_fault(&error) => tracing::debug!("{work}: {error}"),
        Err(error @ (super::Error::Locked | super::Error::NewerRelease)) => tracing::debug!("{work}: {error}"),
        Err(error) => tracing::error!("{work}: {error}"),
    }
    None
}

/// As opposed to a row that is locked, or a server that is down or going down (the SQLSTATE classes 08 and 57).
fn is_our_fault(error: &sqlx::Error) -> bool {
    match error {
        _ if crate::store::is_lock_timeout(error) => false,
        sqlx::Error::Database(error) => {
            !error.code().is_some_and(|code| code.starts_with("08") || code.starts_with("57"))
        }
        sqlx::Error::Io(_) | sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => false,
        _ => true,
    }
}
