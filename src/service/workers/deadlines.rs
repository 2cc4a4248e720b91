//! Firing the deadlines that games have stored.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use tokio::time::Instant;

use super::{POLL, Workers, bounded, survive};
use crate::service::change::open;
use crate::service::{Error, Result, Service, now};
use crate::store::{games, work};
use crate::table::GameId;

const BATCH: i64 = 200;
const AT_ONCE: usize = 4;
/// Between one batch and the next.
const BUSY_WAIT: Duration = Duration::from_millis(20);
/// Before another try at a game that someone else has locked.
const LOCKED_WAIT: Duration = Duration::from_millis(250);
/// Before another try at a game that cannot be read, or whose deadline failed for a reason that will not soon pass.
const SETBACK: Duration = Duration::from_secs(300);

/// The games whose deadline could not be handled, and when to try each again. They are kept in memory, so that they
/// hold up no other game and their rows stay as they are for a process that can handle them.
type Retries = HashMap<GameId, Instant>;

pub(super) async fn run(workers: Workers) {
    let mut retries = Retries::new();
    loop {
        retries.retain(|_, &mut at| at > Instant::now());
        let rest =
            survive("finding deadlines", bounded(fire_due(&workers.service, &mut retries)).await).unwrap_or(POLL);
        let rest = retries.values().map(|at| at.saturating_duration_since(Instant::now())).fold(rest, Duration::min);
        if !workers.rest(&workers.service.bells.deadlines, rest).await {
            return;
        }
    }
}

/// Says how long there is until the next.
async fn fire_due(service: &Arc<Service>, retries: &mut Retries) -> Result<Duration> {
    let (time, waiting) = (now(), retries.keys().copied().collect::<Vec<_>>());
    let soon =
        work::due_games(&mut *service.connection().await?, service.front, time, time + POLL, &waiting, BATCH).await?;
    let (due, later) = soon.split_at(soon.partition_point(|&(_, due)| due <= time));
    if due.is_empty() {
        return Ok(later.first().map_or(POLL, |&(_, due)| (due - time).unsigned_abs()));
    }
    let due: Vec<GameId> = due.iter().map(|&(game, _)| game).collect();
    let mut fired = stream::iter(due).map(|game| try_to_fire(service.clone(), game)).buffer_unordered(AT_ONCE);
    while let Some(retry) = fired.next().await {
        retries.extend(retry);
    }
    Ok(BUSY_WAIT)
}

/// Says when to try again, if it failed. Each game gets a task of its own, so that even a panic harms no other.
async fn try_to_fire(service: Arc<Service>, game: GameId) -> Option<(GameId, Instant)> {
    let fired = tokio::spawn(bounded(fire(service, game))).await.unwrap_or_else(|panic| Err(panic.into()));
    let wait = match &fired {
        Ok(()) => return None,
        Err(Error::Locked) => LOCKED_WAIT,
        Err(Error::Database(_)) => POLL,
        Err(_) => SETBACK,
    };
    survive(&format!("game {game}, firing a deadline"), fired);
    Some((game, Instant::now() + wait))
}

async fn fire(service: Arc<Service>, game: GameId) -> Result<()> {
    let mut transaction = service.database.pool().begin().await?;
    let row = games::claim_due(&mut transaction, game, now()).await?.ok_or(Error::Locked)?;
    // Every change begins by catching up, and here that is all there is to do.
    service.change(transaction, open(row)?, false, |_, _| Ok(())).await.map(drop)
}
