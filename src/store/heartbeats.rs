//! The `heartbeats` table, which records when each shard was last connected, and the refund of outages to game clocks.

use std::time::Duration;

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::{FORMAT, FrontEnd, Result};
use crate::table::GameId;

pub const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);
/// A shard that sends no heartbeat for this long, or a message that stays unsent for this long, stops a game's clock.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub number: u32,
    pub total: u32,
}

/// Records that a shard is still connected. If it has had an outage, this does nothing and returns false.
pub async fn beat(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    shard: Shard,
    time: OffsetDateTime,
) -> Result<bool> {
    let updated = sqlx::query!(
        "UPDATE heartbeats SET seen_at = greatest(seen_at, $4),
            seen_by_format[1:$6::smallint] = array_fill($4::timestamptz, ARRAY[$6::smallint::integer])
        WHERE front = $1 AND shard = $2 AND total = $3 AND seen_for_format(seen_at, seen_by_format, $6) > $5",
        front_end as FrontEnd,
        shard.number.cast_signed(),
        shard.total.cast_signed(),
        time,
        time - OUTAGE_AFTER,
        FORMAT
    )
    .execute(connection)
    .await?;
    Ok(updated.rows_affected() == 1)
}

/// Records that a shard is back, and refunds the outage to the clocks of its games. Each game's outage is counted from
/// when any shard last served it, so it is right even if the number of shards has changed.
///
/// It skips locked games, because waiting for one would keep every other clock stopped. A locked game's outage is
/// recorded in `missed_outages`, and refunded when the game is next loaded.
pub async fn resume_after_outage(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    shard: Shard,
    time: OffsetDateTime,
) -> Result<()> {
    sqlx::query!(
        "WITH served AS (
            SELECT id, greatest(updated_at, served_until(id, front, server_id, channel_id, format)) AS until FROM games
            WHERE front = $1 AND due_at IS NOT NULL AND format <= $5 AND shard_of(server_id, $3) = $2
        ), moved AS (
            UPDATE games SET updated_at = greatest(updated_at, $4), (epoch, due_at) = (
                SELECT epoch + gap, due_at + gap FROM make_interval(secs => missed_seconds(games.id, updated_at)
                    + greatest(0, extract(epoch FROM $4 - greatest(updated_at, free.until)))) AS gap)
            FROM (
                SELECT id, until FROM served, LATERAL (
                    SELECT FROM games WHERE id = served.id AND due_at IS NOT NULL FOR NO KEY UPDATE SKIP LOCKED) AS locked
            ) AS free
            WHERE games.id = free.id RETURNING games.id
        ), missed AS (
            INSERT INTO missed_outages SELECT id, until, $4 FROM served WHERE until <= $6 AND id NOT IN (SELECT id FROM moved)
        )
        INSERT INTO heartbeats (front, shard, total, seen_at, seen_by_format)
        VALUES ($1, $2, $3, $4, array_fill($4::timestamptz, ARRAY[$5::smallint::integer]))
        ON CONFLICT (front, total, shard) DO UPDATE
            SET seen_at = greatest(heartbeats.seen_at, $4), seen_by_format[1:$5] = excluded.seen_by_format",
        front_end as FrontEnd,
        shard.number.cast_signed(),
        shard.total.cast_signed(),
        time,
        FORMAT,
        time - OUTAGE_AFTER
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Refunds to one game's clock the outage that it is in, if any. Call it before sending a delayed message, because the
/// message's row is the only record of the delay.
pub async fn refund_outage(connection: &mut PgConnection, game: GameId, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "UPDATE games SET updated_at = greatest(updated_at, $2), (epoch, due_at) = (
            SELECT epoch + gap, due_at + gap FROM make_interval(secs => missed_seconds(id, updated_at) + greatest(0,
                extract(epoch FROM $2 - greatest(updated_at, served_until(id, front, server_id, channel_id, format))))) AS gap)
        WHERE id = $1 AND due_at IS NOT NULL AND served_until(id, front, server_id, channel_id, format) <= $3",
        game.0.cast_signed(),
        time,
        time - OUTAGE_AFTER
    )
    .execute(connection)
    .await
    .map(drop)
}
