//! The worker that fires timers, such as a turn's timeout. It finds the games whose `due_at` has passed, and passes
//! each to `Service::apply_change`, which runs `Table::fire_due_timers`.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::time::Instant;

use super::{POLL_INTERVAL, Workers, log_error, with_timeout};
use crate::service::change::decode_game;
use crate::service::{Error, Result, Service, Visibility, now};
use crate::store::{games, work};
use crate::table::GameId;

const BATCH: i64 = 200;
const MAX_CONCURRENT: usize = 4;
/// The pause between two batches.
const BUSY_WAIT: Duration = Duration::from_millis(20);
/// The pause before another try at a game that someone else has locked.
const LOCKED_WAIT: Duration = Duration::from_millis(250);
/// The pause before another try at a game that cannot be read, or that failed for a reason that will not soon go away.
const LONG_RETRY_PAUSE: Duration = Duration::from_secs(300);

/// The games whose deadline could not be handled, and when to try each again. This is kept in memory and not in their
/// rows, so that another process can still handle them on time.
type Retries = HashMap<GameId, Instant>;

pub(super) async fn run(workers: Workers) {
    let mut retries = Retries::new();
    loop {
        retries.retain(|_, &mut at| at > Instant::now());
        let pause = log_error("finding deadlines", with_timeout(fire_due(&workers.service, &mut retries)).await)
            .unwrap_or(POLL_INTERVAL);
        let pause = retries.values().map(|at| at.saturating_duration_since(Instant::now())).fold(pause, Duration::min);
        if !workers.wait_for_wakeup(&workers.service.wakeups.deadlines, pause).await {
            return;
        }
    }
}

/// Handles one batch of games that are due. Returns how long to wait before the next batch.
async fn fire_due(service: &Arc<Service>, retries: &mut Retries) -> Result<Duration> {
    let (time, waiting) = (now(), retries.keys().copied().collect::<Vec<_>>());
    let soon = work::due_games(
        &mut *service.connection().await?,
        service.front_end,
        time,
        time + POLL_INTERVAL,
        &waiting,
        BATCH,
    )
    .await?;
    let (due, later) = soon.split_at(soon.partition_point(|&(_, due)| due <= time));
    if due.is_empty() {
        return Ok(later.first().map_or(POLL_INTERVAL, |&(_, due)| (due - time).unsigned_abs()));
    }
    let due: Vec<GameId> = due.iter().map(|&(game, _)| game).collect();
    let mut fired = stream::iter(due).map(|game| try_to_fire(service.clone(), game)).buffer_unordered(MAX_CONCURRENT);
    while let Some(retry) = fired.next().await {
        retries.extend(retry);
    }
    Ok(BUSY_WAIT)
}

/// Returns when to try the game again, if it failed. Each game gets a task of its own, so that a panic affects no
/// other.
async fn try_to_fire(service: Arc<Service>, game: GameId) -> Option<(GameId, Instant)> {
    let fired = tokio::spawn(with_timeout(fire(service, game))).await.unwrap_or_else(|panic| Err(panic.into()));
    let wait = match &fired {
        Ok(()) => return None,
        Err(Error::Locked) => LOCKED_WAIT,
        Err(Error::Database(_)) => POLL_INTERVAL,
        Err(_) => LONG_RETRY_PAUSE,
    };
    log_error(&format!("game {game}, firing a deadline"), fired);
    Some((game, Instant::now() + wait))
}

async fn fire(service: Arc<Service>, game: GameId) -> Result<()> {
    let mut transaction = service.database.pool().begin().await?;
    // There is no row if another process holds the game, or has already fired its timer.
    let row = games::claim_due(&mut transaction, game, now()).await?.ok_or(Error::Locked)?;
    // Every change first fires the timers that are due, so an empty change is enough.
    service.apply_change(transaction, decode_game(row)?, Visibility::Private, |_, _| Ok(())).await.map(drop)
}
