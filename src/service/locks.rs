//! Waiting for locked rows without using up the pool of connections.
//!
//! Postgres ends a wait for a lock after a fraction of a second. The requests about one thing queue here, in memory,
//! and only the first of them uses a connection. So a game that stays locked holds up nobody but its own players.

use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, timeout_at};

use super::{Error, Result};
use crate::lexicon::ListId;
use crate::store::games::Key;
use crate::table::{ServerId, UserId};

/// How long a request goes on trying. It is shorter than the time that a front end gives the whole request.
const PATIENCE: Duration = Duration::from_secs(8);
/// Between tries, with no connection held.
const RETRY_PAUSE: Duration = Duration::from_millis(400);
/// The locks in Postgres keep changes apart, so forgetting a queue that is in use costs only a second connection.
const QUEUES_KEPT: usize = 4096;

/// What a request will lock.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Game(Key),
    Server(ServerId),
    Person(UserId),
    WordList(ListId),
}

pub(super) struct LockQueues(Cache<Subject, Arc<Mutex<()>>>);

impl Default for LockQueues {
    fn default() -> Self {
        Self(Cache::new(QUEUES_KEPT))
    }
}

impl LockQueues {
    /// Runs a transaction after the earlier ones about the same subject, and again for as long as it meets a lock.
    pub async fn run<T, F: Future<Output = Result<T>>>(&self, subject: Subject, attempt: impl Fn() -> F) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        let queue = self.0.get_or_insert_with(&subject, || Ok::<_, Error>(Arc::default()))?;
        let _first_in_queue = timeout_at(deadline, queue.lock()).await.map_err(|_| Error::Locked)?;
        while Instant::now() < deadline {
            match attempt().await {
                Err(error) if error.is_locked() => sleep(RETRY_PAUSE).await,
                outcome => return outcome,
            }
        }
        Err(Error::Locked)
    }
}
