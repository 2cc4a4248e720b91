//! The figures that `/healthz` and `/metrics` report.

use std::time::Duration;

use super::{Result, Service, now};
use crate::store::{games, outbox};

pub struct Health {
    pub live_games: i64,
    pub outbox_depth: i64,
    pub outbox_age: Duration,
}

impl Service {
    pub async fn health(&self) -> Result<Health> {
        let mut connection = self.connection().await?;
        let backlog = outbox::backlog(&mut connection, self.front_end).await?;
        Ok(Health {
            live_games: games::count_live(&mut connection, self.front_end).await?,
            outbox_depth: backlog.depth,
            outbox_age: backlog.oldest.and_then(|oldest| (now() - oldest).try_into().ok()).unwrap_or_default(),
        })
    }
}
