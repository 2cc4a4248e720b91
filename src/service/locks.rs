//! Waiting for locked rows without using up the pool of connections.
//!
//! Postgres gives up on a lock after a fraction of a second. Requests for the same game, server or person queue here in
//! memory, and only the first in each queue uses a connection. So a game that stays locked delays only its own players.
//! A game has two queues: its commands find it by channel, and its buttons by id.

use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use quick_cache::sync::Cache;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use super::{Error, Result};
use crate::lexicon::ListId;
use crate::store::games::GameKey;
use crate::table::{ServerId, TournamentId, UserId};

/// How long a request goes on trying. It is shorter than the time that a front end gives the whole request.
const RETRY_TIME: Duration = Duration::from_secs(8);
/// The pause between tries, during which no connection is held.
const RETRY_PAUSE: Duration = Duration::from_millis(400);
/// The most queues that are cached. Evicting one that is in use is safe, because Postgres still locks the rows.
const QUEUES_KEPT: usize = 4096;

/// What a request will lock.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum LockKey {
    Game(GameKey),
    Server(ServerId),
    Person(UserId),
    Tournament(TournamentId),
    WordList(ListId),
}

pub(super) struct LockQueues(Cache<LockKey, Arc<Mutex<()>>>);

impl Default for LockQueues {
    fn default() -> Self {
        Self(Cache::new(QUEUES_KEPT))
    }
}

impl LockQueues {
    /// Runs a transaction after the earlier ones with the same key, and retries it while it finds its rows locked.
    pub async fn run<T, F: Future<Output = Result<T>>>(&self, subject: LockKey, attempt: impl Fn() -> F) -> Result<T> {
        let deadline = Instant::now() + RETRY_TIME;
        let queue = self.0.get_or_insert_with(&subject, || Ok::<_, Error>(Arc::default()))?;
        let _first_in_queue = timeout_at(deadline, queue.lock()).await.map_err(|_| Error::Locked)?;
        attempt
            .retry(ConstantBuilder::new().with_delay(RETRY_PAUSE).without_max_times())
            .when(|error| error.is_locked() && Instant::now() + RETRY_PAUSE < deadline)
            .await
            .map_err(|error| if error.is_locked() { Error::Locked } else { error })
    }
}
