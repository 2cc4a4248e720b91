//! Keeping some of the day's identifies in reserve, since Discord resets the token of a bot that uses them all.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::discord::{Bot, setup};
use crate::service::Shard;

/// Below this many, we slow down.
const RESERVE: u64 = 200;
/// How often the limit is read while a shard is away.
const CHECK_EVERY: Duration = Duration::from_secs(60);
/// serenity starts one shard in this time.
const ONE_START: Duration = Duration::from_secs(5);

/// How long to wait before starting so many shards, so that what is left lasts the day. A wait is logged.
pub fn wait(limit: &SessionStartLimit, shards: u64) -> Duration {
    if limit.remaining >= RESERVE + shards {
        return Duration::ZERO;
    }
    let wait = Duration::from_millis(limit.reset_after / (limit.remaining / shards.max(1)).max(1));
    tracing::warn!(
        "waiting {} s to connect: only {} of today's identifies are left, and Discord resets the token at none",
        wait.as_secs(),
        limit.remaining
    );
    wait
}

/// Watches a running process. serenity starts a failed shard again every few seconds without end, which would use up
/// the day's identifies in two hours.
#[derive(Default)]
pub struct Identifies {
    started: Mutex<HashSet<Shard>>,
    started_again: Notify,
}

impl Identifies {
    pub fn count(&self, shard: Shard) {
        if !self.started.lock().unwrap_or_else(PoisonError::into_inner).insert(shard) {
            self.started_again.notify_one();
        }
    }

    /// serenity reads `address` for each new connection, so holding its lock delays those and leaves the rest alone.
    pub async fn guard(&self, bot: &Bot, address: &tokio::sync::Mutex<String>) -> Infallible {
        let mut until_check = CHECK_EVERY;
        loop {
            let has_started_again = timeout(until_check, self.started_again.notified()).await.is_ok();
            until_check = CHECK_EVERY;
            if (has_started_again || bot.metrics.is_a_shard_away())
                && let Ok(gateway) = setup::gateway(&bot.rest).await
            {
                let _held = address.lock().await;
                let wait = wait(&gateway.session_start_limit, 1);
                if !wait.is_zero() {
                    sleep(wait).await;
                    until_check = ONE_START;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_last_identifies_are_spread_over_the_rest_of_the_day() {
        let wait = |remaining: u64, shards| {
            let limit =
                json!({ "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1 });
            wait(&serde_json::from_value(limit).unwrap(), shards).as_secs()
        };
        assert_eq!([wait(201, 1), wait(100, 1), wait(100, 4), wait(0, 1)], [0, 36, 144, 3600]);
    }
}
