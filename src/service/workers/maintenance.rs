//! The worker that takes over from dead processes, and removes rows and dictionaries that are no longer needed.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{POLL_INTERVAL, Workers, log_error, with_timeout};
use crate::service::{Result, Service, now};
use crate::store::{jobs, maintenance, work};

const DELETE_EVERY: Duration = Duration::from_secs(600);
const UNLOAD_EVERY: Duration = Duration::from_secs(5);

pub(super) async fn run(workers: Workers) {
    let service = &workers.service;
    let repeat = async {
        let (mut next_delete, mut next_unload) = (Instant::now(), Instant::now());
        loop {
            if log_error("freeing claims", with_timeout(service.release_orphaned_claims()).await) == Some(true) {
                service.wakeups.wake_all();
            }
            if Instant::now() >= next_delete {
                log_error("clearing out old rows", with_timeout(service.delete_expired()).await);
                next_delete = Instant::now() + DELETE_EVERY;
            }
            if Instant::now() >= next_unload {
                log_error(
                    "unloading dictionaries",
                    with_timeout(service.unload_unused_dictionaries(Instant::now().into_std())).await,
                );
                next_unload = Instant::now() + UNLOAD_EVERY;
            }
            log_error("counting old games again", with_timeout(service.recount_old_games()).await);
            sleep(POLL_INTERVAL).await;
        }
    };
    workers.stopping.run_until_cancelled(repeat).await;
}

impl Service {
    async fn release_orphaned_claims(&self) -> Result<bool> {
        let mut connection = self.connection().await?;
        jobs::release_orphaned(&mut connection, self.process, now()).await?;
        Ok(work::release_orphaned_claims(&mut connection, self.process, now()).await?)
    }

    async fn delete_expired(&self) -> Result<()> {
        self.limits.delete_expired();
        Ok(maintenance::delete_expired(&mut *self.connection().await?, now()).await?)
    }
}
