//! The worker that keeps open boards up to date across processes. It runs only while the web board is served.

use std::convert::Infallible;
use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::time::sleep;

use super::{POLL_INTERVAL, log_error, with_timeout};
use crate::service::{Service, now};
use crate::store::revisions;

/// The pause after a notification. The changes made meanwhile share the next one.
const NOTIFY_PAUSE: Duration = Duration::from_millis(10);
const MAX_CONCURRENT_READS: usize = 3;

impl Service {
    pub async fn keep_boards_current(&self) -> Infallible {
        tokio::select! {
            never = self.announce_changes() => never,
            never = self.read_outdated_games() => never,
            never = self.poll_revisions() => never,
        }
    }

    async fn announce_changes(&self) -> Infallible {
        loop {
            let changes = self.live.take_unannounced();
            if changes.is_empty() {
                self.live.has_unannounced.notified().await;
                continue;
            }
            let notify = async { Ok(revisions::notify(&mut *self.connection().await?, &changes).await?) };
            log_error("announcing changes", with_timeout(notify).await);
            sleep(NOTIFY_PAUSE).await;
        }
    }

    /// After a passing failure the next poll finds the game again. After any other its boards are disconnected, and
    /// they learn the cause when they connect again.
    async fn read_outdated_games(&self) -> Infallible {
        loop {
            self.live.has_outdated.notified().await;
            let read = |game| async move {
                if with_timeout(self.load_for_boards(game)).await.is_err_and(|error| !error.is_transient()) {
                    self.live.close(game);
                }
            };
            stream::iter(self.live.take_outdated()).for_each_concurrent(MAX_CONCURRENT_READS, read).await;
        }
    }

    /// Finds the changes whose notification was lost or never sent, and the clocks that an outage has stopped.
    async fn poll_revisions(&self) -> Infallible {
        loop {
            sleep(POLL_INTERVAL).await;
            let known = self.live.known();
            if !known.is_empty() {
                let find = async { Ok(revisions::outdated(&mut *self.connection().await?, &known, now()).await?) };
                self.live.mark_outdated(log_error("polling revisions", with_timeout(find).await).unwrap_or_default());
            }
        }
    }
}
