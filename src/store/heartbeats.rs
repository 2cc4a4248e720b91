//! Which shards are connected, and giving games back the time that theirs was away.

use std::time::Duration;

use sqlx::{Connection, PgConnection};
use time::OffsetDateTime;

use super::{Front, Result};

pub const BEAT_EVERY: Duration = Duration::from_secs(2);
/// A shard not seen for so long is away.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub number: u32,
    pub total: u32,
}

/// Records that a shard is still connected. Does nothing, and says so, if it has been away.
pub async fn beat(connection: &mut PgConnection, front: Front, shard: Shard, time: OffsetDateTime) -> Result<bool> {
    let updated = sqlx::query!(
        "UPDATE heartbeats SET seen_at = greatest(seen_at, $4) WHERE front = $1 AND shard = $2 AND total = $3 AND seen_at > $5",
        front as Front,
        shard.number.cast_signed(),
        shard.total.cast_signed(),
        time,
        time - OUTAGE_AFTER
    )
    .execute(connection)
    .await?;
    Ok(updated.rows_affected() == 1)
}

/// Records that a shard is back, and adds the gap to the clocks of its games. The gap runs from when
/// any shard last served the game, so the number of shards may have changed meanwhile.
pub async fn come_back(connection: &mut PgConnection, front: Front, shard: Shard, time: OffsetDateTime) -> Result<()> {
    let (number, total) = (shard.number.cast_signed(), shard.total.cast_signed());
    let mut transaction = connection.begin().await?;
    // Two of these at once could lock the same games in different orders.
    sqlx::query!("SELECT pg_advisory_xact_lock(7, 1)").execute(&mut *transaction).await?;
    sqlx::query!(
        "UPDATE games SET updated_at = greatest(updated_at, $4), (epoch, due_at) = (
            SELECT epoch + gap, due_at + gap FROM (
                SELECT make_interval(secs => greatest(0, extract(epoch FROM $4 - greatest(updated_at, max(seen_at))))) AS gap
                FROM heartbeats h WHERE h.front = $1 AND h.shard = shard_of(server_id, h.total)) AS outage)
        WHERE front = $1 AND due_at IS NOT NULL AND shard_of(server_id, $3) = $2",
        front as Front,
        number,
        total,
        time
    )
    .execute(&mut *transaction)
    .await?;
    sqlx::query!(
        "INSERT INTO heartbeats (front, shard, total, seen_at) VALUES ($1, $2, $3, $4)
        ON CONFLICT (front, total, shard) DO UPDATE SET seen_at = greatest(heartbeats.seen_at, $4)",
        front as Front,
        number,
        total,
        time
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await
}
