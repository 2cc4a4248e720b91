//! The `servers` table: each Discord server's settings, and whether the bot is still on it.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::heartbeats::Shard;
use super::{Result, Unreadable, Versioned, decode, encode};
use crate::table::{GameId, ServerConfig, ServerId};

pub async fn config(connection: &mut PgConnection, server: ServerId) -> Result<Result<ServerConfig, Unreadable>> {
    let stored = sqlx::query!(
        r#"SELECT config_format AS format, config::text AS "json!" FROM servers WHERE id = $1"#,
        server.0.cast_signed()
    );
    let stored = stored.fetch_optional(connection).await?;
    Ok(stored.map_or_else(|| Ok(ServerConfig::default()), |stored| decode(stored.format, &stored.json)))
}

/// The code of the language of the server's public messages. It can be read whatever format the settings have.
pub async fn language(connection: &mut PgConnection, server: ServerId) -> Result<Option<String>> {
    let stored = sqlx::query_scalar!("SELECT config->>'language' FROM servers WHERE id = $1", server.0.cast_signed());
    Ok(stored.fetch_optional(connection).await?.flatten())
}

/// Creates the server's row if need be, and clears `removed_at`, since a request shows that the bot is on the server.
/// In the usual case it locks nothing, so a process that freezes while opening a game does not block the whole server.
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

/// Locks the server's row, creating it if need be, and returns its settings.
pub async fn lock_config(connection: &mut PgConnection, server: ServerId) -> Result<Result<ServerConfig, Unreadable>> {
    let stored = sqlx::query!(
        r#"INSERT INTO servers (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = NULL
        RETURNING config_format AS format, config::text AS "json!""#,
        server.0.cast_signed()
    );
    let stored = stored.fetch_one(connection).await?;
    Ok(decode(stored.format, &stored.json))
}

pub async fn set_config(connection: &mut PgConnection, server: ServerId, config: &ServerConfig) -> Result<()> {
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

/// Records that the bot was removed from a server, whose data is then deleted after 30 days. It stops the games'
/// clocks, in case the bot is invited back. They stop as they were at the shard's last heartbeat, so that an outage
/// before we heard of the removal costs nobody time.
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

/// Undoes [`mark_removed`]. The games become due at once, so that the deadline worker computes their deadlines again.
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

/// Sets `removed_at` for the servers that are missing from a shard's list. It does not stop their games, because the
/// list may be incomplete, as one from a gateway proxy can be. [`stop_if_removed`] does that once Discord confirms it.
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

/// Stops the clocks of a game in whose channel the bot cannot post, if its server is also marked as removed.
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
