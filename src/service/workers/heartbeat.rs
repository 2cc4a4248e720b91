//! Heartbeats, which record that a shard can reach its players. A game's clock runs only while its shard sends them.

use std::collections::HashSet;

use super::{log_error, with_timeout};
use crate::service::{Result, Service, Shard, now};
use crate::store::heartbeats;

/// Writes the heartbeats of this process's shards.
#[derive(Default)]
pub struct Heartbeat {
    /// The shards that have stayed connected since their last outage was refunded.
    steady: HashSet<Shard>,
}

impl Heartbeat {
    /// Call it every [`HEARTBEAT_INTERVAL`](crate::service::HEARTBEAT_INTERVAL), and when a shard connects.
    pub async fn beat(&mut self, service: &Service, connected: &[Shard]) {
        self.steady.retain(|shard| connected.contains(shard));
        for &shard in connected {
            let beat = with_timeout(service.beat(shard, self.steady.contains(&shard))).await;
            if log_error("writing a heartbeat", beat).is_some() {
                self.steady.insert(shard);
            }
        }
    }
}

impl Service {
    async fn beat(&self, shard: Shard, was_connected: bool) -> Result<()> {
        let mut connection = self.connection().await?;
        if !(was_connected && heartbeats::beat(&mut connection, self.front_end, shard, now()).await?) {
            heartbeats::resume_after_outage(&mut connection, self.front_end, shard, now()).await?;
            self.wakeups.deadlines.notify_one();
        }
        Ok(())
    }
}
