//! Each Discord server's settings, and whether the bot is still on it.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::heartbeats::Shard;
use super::{Result, Unreadable, Versioned, decode, encode};
use crate::table::{Config, GameId, ServerId};

pub async fn config(connection: &mut PgConnection, server: ServerId) -> Result<Result<Config, Unreadable>> {
    let stored = sqlx::query!(
        r#"SELECT config_format AS format, config::text AS "json!" FROM servers WHERE id = $1"#,
        server.0.cast_signed()
    );
    let stored = stored.fetch_optional(connection).await?;
    Ok(stored.map_or_else(|| Ok(Config::default()), |stored| decode(stored.format, &stored.json)))
}

/// Makes the server's row if need be. Being asked shows that the bot is on the server. It locks nothing in the usual
/// case, so that a process which freezes while opening a game does not hold up the whole server.
pub async fn add(connection: &mut PgConnection, server: ServerId) -> Result<()> {
    sqlx::query!(
        "WITH marked AS (UPDATE servers SET removed_at = NULL WHERE id = $1 AND removed_at IS NOT NULL)
        INSERT INTO servers (id) SELECT $1 WHERE NOT EXISTS (SELECT FROM servers WHERE id = $1) ON CONFLICT DO NOTHING",
        server.0.cast_signed()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Makes the server's row if need be and locks it, for a change of its settings.
pub async fn lock_config(connection: &mut PgConnection, server: ServerId) -> Result<Result<Config, Unreadable>> {
    let stored = sqlx::query!(
        r#"INSERT INTO servers (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = NULL
        RETURNING config_format AS format, config::text AS "json!""#,
        server.0.cast_signed()
    );
    let stored = stored.fetch_one(connection).await?;
    Ok(decode(stored.format, &stored.json))
}

pub async fn set_config(connection: &mut PgConnection, server: ServerId, config: &Config) -> Result<()> {
    sqlx::query!(
        "UPDATE servers SET config = $2::text::jsonb, config_format = $3 WHERE id = $1",
        server.0.cast_signed(),
        encode(config)?,
        config.format()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Starts the 30 days, and stops the servers' clocks in case the bot is invited back. They stop as they stood when
/// their shard was last seen, so that an outage before the news costs nobody their time.
pub async fn mark_removed(connection: &mut PgConnection, server: ServerId, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "WITH marked AS (UPDATE servers SET removed_at = coalesce(removed_at, $2) WHERE id = $1)
        UPDATE games SET due_at = NULL, epoch = epoch + make_interval(secs => missed_seconds(id, updated_at)),
            updated_at = greatest(updated_at, served_until(id, front, server_id, channel_id, format))
        WHERE server_id = $1 AND status IN ('lobby', 'running') AND due_at IS NOT NULL",
        server.0.cast_signed(),
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Undoes [`mark_removed`]. The games fall due at once, which works out their deadlines again.
pub async fn mark_present(connection: &mut PgConnection, server: ServerId, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "WITH marked AS (UPDATE servers SET removed_at = NULL WHERE id = $1 AND removed_at IS NOT NULL)
        UPDATE games SET epoch = epoch + make_interval(secs => extract(epoch FROM $2 - updated_at)), due_at = $2, updated_at = $2
        WHERE server_id = $1 AND status IN ('lobby', 'running') AND due_at IS NULL",
        server.0.cast_signed(),
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Starts the 30 days for the servers that are not on the shard's list. One list is not enough to stop their
/// games, as it may be another bot's or a gateway proxy's: that waits for [`stop_if_removed`].
pub async fn mark_missing(
    connection: &mut PgConnection,
    shard: Shard,
    present: &[ServerId],
    time: OffsetDateTime,
) -> Result<()> {
    let present: Vec<i64> = present.iter().map(|server| server.0.cast_signed()).collect();
    sqlx::query!(
        "UPDATE servers SET removed_at = $4 WHERE id = ANY (ARRAY(
            SELECT id FROM servers WHERE id <> 0 AND removed_at IS NULL AND shard_of(id, $2) = $1 AND id <> ALL($3)
            FOR NO KEY UPDATE SKIP LOCKED))",
        shard.number.cast_signed(),
        shard.total.cast_signed(),
        &present,
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Stops the clocks of a game whose channel has refused the bot, if its server is missing too.
pub async fn stop_if_removed(connection: &mut PgConnection, game: GameId, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "UPDATE games SET due_at = NULL, updated_at = $2 WHERE id = $1 AND due_at IS NOT NULL
            AND EXISTS (SELECT FROM servers WHERE id = server_id AND removed_at IS NOT NULL)",
        game.0.cast_signed(),
        time
    )
    .execute(connection)
    .await
    .map(drop)
}
