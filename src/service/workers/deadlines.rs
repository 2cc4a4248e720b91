//! Firing the deadlines that games have stored.

use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};

use super::{POLL, Workers, bounded, survive};
use crate::service::change::open;
use crate::service::{Error, Result, Service, now};
use crate::store::{games, work};
use crate::table::GameId;

const BATCH: i64 = 200;
const AT_ONCE: usize = 4;
/// Between looks at a game that someone else has locked.
const BUSY_WAIT: Duration = Duration::from_millis(20);
/// Before another try at a game whose deadline could not be handled.
const SETBACK: Duration = Duration::from_secs(300);

pub(super) async fn run(workers: Workers) {
    loop {
        let rest = survive("finding deadlines", bounded(fire_due(&workers.service)).await).unwrap_or(POLL);
        if !workers.rest(&workers.service.bells.deadlines, rest).await {
            return;
        }
    }
}

/// Says how long there is until the next.
async fn fire_due(service: &Arc<Service>) -> Result<Duration> {
    let time = now();
    let soon = work::due_games(&mut *service.connection().await?, service.front, time, time + POLL, BATCH).await?;
    let (due, later) = soon.split_at(soon.partition_point(|&(_, due)| due <= time));
    if due.is_empty() {
        return Ok(later.first().map_or(POLL, |&(_, due)| (due - time).unsigned_abs()));
    }
    let due: Vec<GameId> = due.iter().map(|&(game, _)| game).collect();
    let fire = |game| fire_or_postpone(service.clone(), game);
    stream::iter(due).for_each_concurrent(AT_ONCE, fire).await;
    Ok(BUSY_WAIT)
}

/// Each game gets a task of its own, so that even a panic harms no other.
async fn fire_or_postpone(service: Arc<Service>, game: GameId) {
    let fired = tokio::spawn(bounded(fire(service.clone(), game))).await.unwrap_or_else(|panic| Err(panic.into()));
    match fired {
        Ok(()) => {}
        Err(Error::Database(_)) => {
            survive("firing a deadline", fired);
            tokio::time::sleep(POLL).await;
        }
        Err(error) => {
            tracing::error!(%game, "firing a deadline: {error}");
            let postponed =
                async { Ok(work::postpone(&mut *service.connection().await?, game, now() + SETBACK).await?) };
            survive("postponing a deadline", postponed.await);
        }
    }
}

async fn fire(service: Arc<Service>, game: GameId) -> Result<()> {
    let mut transaction = service.database.pool().begin().await?;
    let Some(row) = games::claim_due(&mut transaction, game, now()).await? else { return Ok(()) };
    // Every change begins by catching up, and here that is all there is to do.
    service.change(transaction, open(row)?, false, |_, _| Ok(())).await.map(drop)
}
