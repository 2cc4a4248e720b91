//! Keeping some of the day's identifies in reserve, since Discord resets the token of a bot that uses them all.

use std::collections::HashSet;
use std::time::Duration;

use serenity::all::SessionStartLimit;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use crate::discord::rest::Rest;
use crate::discord::setup;
use crate::service::Shard;

/// Below this many, we slow down.
const RESERVE: u64 = 200;
/// Discord takes one identify in this time.
const SPACING: Duration = Duration::from_secs(5);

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

/// Lets this process's shards identify one at a time. A shard that failed in a loop would otherwise use up the day's
/// identifies in two hours.
pub struct Identifies(Mutex<Account>);

struct Account {
    /// As Discord last gave it, less what has been spent since.
    limit: SessionStartLimit,
    /// The shards that have had their first identify, which the wait at the start allowed for.
    started: HashSet<Shard>,
    next_allowed: Instant,
}

/// The right to identify next. Dropping it costs nothing.
pub struct Permit<'a> {
    account: MutexGuard<'a, Account>,
    shard: Shard,
}

impl Identifies {
    pub fn new(limit: SessionStartLimit) -> Self {
        Self(Mutex::new(Account { limit, started: HashSet::new(), next_allowed: Instant::now() }))
    }

    pub async fn wait_for_permit(&self, shard: Shard, rest: &Rest) -> Permit<'_> {
        let mut account = self.0.lock().await;
        sleep_until(account.next_allowed).await;
        if account.started.contains(&shard) {
            // Other processes spend from the same limit. If Discord cannot be asked, our own count has to do.
            if let Ok(gateway) = setup::gateway(rest, Duration::ZERO).await {
                account.limit = gateway.session_start_limit;
            }
            sleep(wait(&account.limit, 1)).await;
        }
        Permit { account, shard }
    }
}

impl Permit<'_> {
    pub fn spend(mut self) {
        self.account.limit.remaining = self.account.limit.remaining.saturating_sub(1);
        self.account.started.insert(self.shard);
        self.account.next_allowed = Instant::now() + SPACING;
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
