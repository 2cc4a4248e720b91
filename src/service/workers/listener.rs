//! The connection on which this process hears from the other processes, and shows them that it is alive.

use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

use super::{POLL_INTERVAL, Workers, with_timeout};
use crate::service::{Result, Service};
use crate::store::{revisions, work};

/// After this long without a notification, the listener checks that its connection still works.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// Holds this process's advisory lock, and passes on each notification. It reconnects when the database comes back.
pub(super) async fn run(workers: Workers) {
    let service = &workers.service;
    let keep_listening = async {
        let mut is_lost = false;
        loop {
            let listening = async { Ok(work::listen(service.database.pool(), service.process).await?) };
            if let Ok(listener) = with_timeout(listening).await {
                if is_lost {
                    tracing::info!("the database is back");
                }
                service.wakeups.wake_all();
                forward_notifications(service, listener).await;
                tracing::warn!("lost the database; trying again until it is back");
            }
            is_lost = true;
            if let Err(error) = service.database.restart_if_stopped().await {
                tracing::warn!("{error}");
            }
            sleep(POLL_INTERVAL / 2).await;
        }
    };
    workers.stopping.run_until_cancelled(keep_listening).await;
}

/// Passes on notifications until the connection is lost.
async fn forward_notifications(service: &Service, mut listener: PgListener) {
    loop {
        match timeout(LONGEST_SILENCE, listener.try_recv()).await {
            Ok(Ok(Some(heard))) if heard.channel() == revisions::CHANNEL => {
                service.live.hear(revisions::parse(heard.payload()));
            }
            Ok(Ok(Some(_))) => service.wakeups.wake_all(),
            Ok(_) => return,
            Err(_) => {
                if !matches!(timeout(LONGEST_SILENCE, work::check(&mut listener)).await, Ok(Ok(()))) {
                    return;
                }
            }
        }
    }
}

impl Service {
    /// Wakes the workers of every process, so that they take work that this one cannot do soon.
    pub(super) async fn notify_workers(&self) -> Result<()> {
        Ok(work::notify_workers(&mut *self.connection().await?).await?)
    }
}
