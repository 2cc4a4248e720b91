//! Which shards are connected, and giving games back the time that theirs was away.

use std::time::Duration;

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::{FORMAT, Front, Result};
use crate::table::GameId;

pub const BEAT_EVERY: Duration = Duration::from_secs(2);
/// A shard that is not seen for so long is away, and a message that is not sent for so long stops its game's clock.
pub const OUTAGE_AFTER: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    pub number: u32,
    pub total: u32,
}

/// Records that a shard is still connected. Does nothing, and says so, if it has been away.
pub async fn beat(connection: &mut PgConnection, front: Front, shard: Shard, time: OffsetDateTime) -> Result<bool> {
    let updated = sqlx::query!(
        "UPDATE heartbeats SET seen_at = greatest(seen_at, $4),
            seen_by_format[1:$6::smallint] = array_fill($4::timestamptz, ARRAY[$6::smallint::integer])
        WHERE front = $1 AND shard = $2 AND total = $3 AND seen_for_format(seen_at, seen_by_format, $6) > $5",
        front as Front,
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

/// Records that a shard is back, and adds the gap to the clocks of its games. The gap runs from when any shard last
/// served the game, so the number of shards may have changed meanwhile.
///
/// It never waits for a locked game, which would keep every other clock stopped. Such a game's gap is recorded in
/// `missed_outages` if it is long enough to be an outage, and added when the game is next loaded.
pub async fn come_back(connection: &mut PgConnection, front: Front, shard: Shard, time: OffsetDateTime) -> Result<()> {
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
        front as Front,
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

/// Adds to one game's clock the outage that it is in, if any. Call it before sending a message that was held up, since
/// the message's row is the only record of the delay.
pub async fn give_time_back(connection: &mut PgConnection, game: GameId, time: OffsetDateTime) -> Result<()> {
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
