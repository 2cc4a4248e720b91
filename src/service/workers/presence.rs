//! Being one process among several: showing that it lives, hearing the others, and tidying up.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{POLL, Workers, survive};
use crate::service::{Result, Service, Shard, now};
use crate::store::{games, heartbeats, outbox, upkeep, work};

const SWEEP_EVERY: Duration = Duration::from_secs(600);

/// Holds the process's lock and passes on notifications, connecting again whenever the database comes back.
pub(super) async fn listen(workers: Workers) {
    let service = &workers.service;
    let keep_listening = async {
        let mut is_lost = false;
        loop {
            if let Ok(mut listener) = work::listen(service.database.pool(), service.process).await {
                if is_lost {
                    tracing::info!("the database is back");
                }
                service.bells.ring_all();
                while let Ok(Some(_)) = listener.try_recv().await {
                    service.bells.ring_all();
                }
                tracing::warn!("lost the database; trying again until it is back");
            }
            is_lost = true;
            if let Err(error) = service.database.revive().await {
                tracing::warn!("{error}");
            }
            sleep(POLL / 2).await;
        }
    };
    workers.stopping.run_until_cancelled(keep_listening).await;
}

/// Takes over from dead processes, and clears out old rows.
pub(super) async fn keep_house(workers: Workers) {
    let service = &workers.service;
    let keep_house = async {
        let mut next_sweep = Instant::now();
        loop {
            if survive("freeing claims", service.free_orphans().await) == Some(true) {
                service.bells.ring_all();
            }
            if Instant::now() >= next_sweep {
                survive("clearing out old rows", service.sweep().await);
                next_sweep = Instant::now() + SWEEP_EVERY;
            }
            sleep(POLL).await;
        }
    };
    workers.stopping.run_until_cancelled(keep_house).await;
}

/// Writes the heartbeats of this process's shards.
#[derive(Default)]
pub struct Pulse {
    /// Those that were connected at the last beat.
    steady: HashSet<Shard>,
}

impl Pulse {
    /// Call it every [`BEAT_EVERY`](crate::service::BEAT_EVERY), and when a shard connects.
    pub async fn beat(&mut self, service: &Service, connected: &[Shard]) {
        let steady = std::mem::take(&mut self.steady);
        for &shard in connected {
            if survive("writing a heartbeat", service.beat(shard, steady.contains(&shard)).await).is_some() {
                self.steady.insert(shard);
            }
        }
    }
}

/// Figures for an operator's monitoring.
pub struct Health {
    pub live_games: i64,
    pub outbox_depth: i64,
    pub outbox_age: Duration,
}

impl Service {
    async fn beat(&self, shard: Shard, was_connected: bool) -> Result<()> {
        let mut connection = self.connection().await?;
        if !(was_connected && heartbeats::beat(&mut connection, self.front, shard, now()).await?) {
            heartbeats::come_back(&mut connection, self.front, shard, now()).await?;
            self.bells.deadlines.notify_one();
        }
        Ok(())
    }

    pub(super) async fn call_for_help(&self) -> Result<()> {
        Ok(work::call_for_help(&mut *self.connection().await?).await?)
    }

    async fn free_orphans(&self) -> Result<bool> {
        Ok(work::free_orphans(&mut *self.connection().await?, self.process, now()).await?)
    }

    async fn sweep(&self) -> Result<()> {
        self.limits.sweep();
        Ok(upkeep::sweep(&mut *self.connection().await?, now()).await?)
    }

    pub async fn health(&self) -> Result<Health> {
        let mut connection = self.connection().await?;
        let backlog = outbox::backlog(&mut connection, self.front).await?;
        Ok(Health {
            live_games: games::count_live(&mut connection, self.front).await?,
            outbox_depth: backlog.depth,
            outbox_age: backlog.oldest.and_then(|oldest| (now() - oldest).try_into().ok()).unwrap_or_default(),
        })
    }
}
