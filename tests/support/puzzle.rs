//! Reads puzzles from the database with their answers, and sets up servers that post them.

use serde_json::Value;
use sevenrack::rules::Puzzle;
use sqlx::PgPool;

use super::Discord;
use super::discord::ChannelId;

/// The puzzle that anyone opened last.
pub async fn puzzle_opened_last(pool: &PgPool) -> Puzzle {
    let query = "SELECT state FROM puzzles JOIN puzzle_tries ON puzzle_id = id ORDER BY opened_at DESC LIMIT 1";
    serde_json::from_value(sqlx::query_scalar::<_, Value>(query).fetch_one(pool).await.unwrap()).unwrap()
}

/// Adds this many servers whose daily puzzle is due now, each with a channel that has the server's own id. Returns the
/// first of those channels.
pub async fn servers_with_a_puzzle_due(discord: &Discord, pool: &PgPool, count: usize) -> ChannelId {
    let channels: Vec<i64> = (0..count).map(|_| discord.channel().get() as i64).collect();
    let add = r#"WITH added AS (
            INSERT INTO servers (id, config, config_format)
            SELECT id, jsonb_build_object('puzzle', jsonb_build_object('channel', id, 'minute', 0, 'zone', null)), 4
            FROM unnest($1) AS id)
        INSERT INTO jobs (server_id, lane, format, job, run_at) SELECT unnest($1), 0, 4, '"puzzle"', now()"#;
    sqlx::query(add).bind(&channels).execute(pool).await.unwrap();
    ChannelId::new(channels[0].cast_unsigned())
}
