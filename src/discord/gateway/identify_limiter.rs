//! Limits how often shards identify, which is how the gateway starts a new session. Discord allows a bot only a fixed
//! number of identifies a day, and resets the token of a bot that uses them all.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::rest::Rest;
use crate::discord::setup;
use crate::service::Shard;

/// When fewer identifies than this are left, they are spread over the rest of the day.
const RESERVE: u64 = 200;
/// Discord allows one identify in this time.
const SPACING: Duration = Duration::from_secs(5);

/// Returns how long to wait before starting this many shards, so that the identifies last the day. It logs any wait.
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

/// Lets this process's shards identify one at a time. A shard that failed in a loop would otherwise use up the day's
/// identifies in two hours.
pub struct IdentifyLimiter(Mutex<IdentifyBudget>);

struct IdentifyBudget {
    /// The limit as Discord last reported it, less the identifies that were sent since.
    limit: SessionStartLimit,
    /// The shards that have identified once. The wait at start-up has already allowed for each shard's first identify.
    started: HashSet<Shard>,
    next_allowed: Instant,
}

/// Permission to send the next identify. If it is dropped without being spent, no identify is counted.
pub struct Permit<'a> {
    budget: MutexGuard<'a, IdentifyBudget>,
    shard: Shard,
}

impl IdentifyLimiter {
    pub fn new(limit: SessionStartLimit) -> Self {
        Self(Mutex::new(IdentifyBudget { limit, started: HashSet::new(), next_allowed: Instant::now() }))
    }

    pub async fn wait_for_permit(&self, shard: Shard, rest: &Rest) -> Permit<'_> {
        let mut budget = self.0.lock().await;
        sleep_until(budget.next_allowed).await;
        if budget.started.contains(&shard) {
            // Other processes spend from the same limit. If Discord cannot be asked, our own count has to do.
            if let Ok(gateway) = setup::gateway(rest, Duration::ZERO).await {
                budget.limit = gateway.session_start_limit;
            }
            sleep(wait(&budget.limit, 1)).await;
        }
        Permit { budget, shard }
    }
}

impl Permit<'_> {
    pub fn spend(mut self) {
        self.budget.limit.remaining = self.budget.limit.remaining.saturating_sub(1);
        self.budget.started.insert(self.shard);
        self.budget.next_allowed = Instant::now() + SPACING;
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
