//! Being one process among several: showing that it lives, hearing the others, and tidying up.

use std::collections::HashSet;
use std::time::Duration;

use sqlx::postgres::PgListener;
use tokio::time::{Instant, sleep, timeout};

use super::{POLL, Workers, bounded, survive};
use crate::service::{Result, Service, Shard, now};
use crate::store::{games, heartbeats, outbox, upkeep, work};

const SWEEP_EVERY: Duration = Duration::from_secs(600);
const UNLOAD_EVERY: Duration = Duration::from_secs(5);
/// After so long without a notification, the listener makes sure of its connection.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);

/// Holds the process's lock and passes on notifications, connecting again whenever the database comes back.
pub(super) async fn listen(workers: Workers) {
    let service = &workers.service;
    let keep_listening = async {
        let mut is_lost = false;
        loop {
            let listening = async { Ok(work::listen(service.database.pool(), service.process).await?) };
            if let Ok(listener) = bounded(listening).await {
                if is_lost {
                    tracing::info!("the database is back");
                }
                service.bells.ring_all();
                hear(service, listener).await;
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

/// Passes on notifications until the connection is lost.
async fn hear(service: &Service, mut listener: PgListener) {
    loop {
        match timeout(LONGEST_SILENCE, listener.try_recv()).await {
            Ok(Ok(Some(_))) => service.bells.ring_all(),
            Ok(_) => return,
            Err(_) => {
                if !matches!(timeout(LONGEST_SILENCE, work::check(&mut listener)).await, Ok(Ok(()))) {
                    return;
                }
            }
        }
    }
}

/// Takes over from dead processes, and clears out old rows.
pub(super) async fn keep_house(workers: Workers) {
    let service = &workers.service;
    let keep_house = async {
        let (mut next_sweep, mut next_unload) = (Instant::now(), Instant::now());
        loop {
            if survive("freeing claims", bounded(service.free_orphans()).await) == Some(true) {
                service.bells.ring_all();
            }
            if Instant::now() >= next_sweep {
                survive("clearing out old rows", bounded(service.sweep()).await);
                next_sweep = Instant::now() + SWEEP_EVERY;
            }
            if Instant::now() >= next_unload {
                survive("unloading dictionaries", bounded(service.unload_unused_dictionaries()).await);
                next_unload = Instant::now() + UNLOAD_EVERY;
            }
            survive("counting old games again", bounded(service.recount_old_games()).await);
            sleep(POLL).await;
        }
    };
    workers.stopping.run_until_cancelled(keep_house).await;
}

/// Writes the heartbeats of this process's shards.
#[derive(Default)]
pub struct Pulse {
    /// Those that have been connected at every beat since they came back.
    steady: HashSet<Shard>,
}

impl Pulse {
    /// Call it every [`BEAT_EVERY`](crate::service::BEAT_EVERY), and when a shard connects.
    pub async fn beat(&mut self, service: &Service, connected: &[Shard]) {
        self.steady.retain(|shard| connected.contains(shard));
        for &shard in connected {
            let beat = bounded(service.beat(shard, self.steady.contains(&shard))).await;
            if survive("writing a heartbeat", beat).is_some() {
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
