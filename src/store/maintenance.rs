//! The ids of recent requests, and the deletion of rows that are no longer needed.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::Result;
use crate::table::RequestId;

/// Records a request's id. Returns false if it was already there.
pub async fn record_request(connection: &mut PgConnection, request: RequestId, time: OffsetDateTime) -> Result<bool> {
    let added = sqlx::query!(
        "INSERT INTO requests (id, created_at) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        request.0.cast_signed(),
        time
    )
    .execute(connection)
    .await?;
    Ok(added.rows_affected() == 1)
}

/// Deletes old rows. The periods here are the ones that `docs/privacy.md` promises.
pub async fn delete_expired(connection: &mut PgConnection, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "WITH requests AS (DELETE FROM requests WHERE created_at < $1::timestamptz - interval '20 minutes'),
            letters AS (DELETE FROM outbox WHERE created_at < $1::timestamptz - interval '7 days'),
            links AS (DELETE FROM web_links WHERE expires_at < $1),
        puzzles AS (DELETE FROM puzzles WHERE created_at < $1::timestamptz - interval '30 days'),
        streaks AS (DELETE FROM puzzle_streaks WHERE last_day < extract(epoch FROM $1::timestamptz) / 86400 - 30),
            posted AS (
                DELETE FROM posted_messages posted WHERE NOT EXISTS (SELECT FROM games
                    WHERE id = posted.game_id AND (status IN ('lobby', 'running') OR updated_at > $1::timestamptz - interval '7 days'))),
            outages AS (
                DELETE FROM missed_outages WHERE NOT EXISTS (
                    SELECT FROM games WHERE id = game_id AND updated_at < ended_at AND due_at IS NOT NULL))
        DELETE FROM games WHERE id = ANY (ARRAY(
            SELECT id FROM games WHERE status = 'closed' AND updated_at < $1::timestamptz - interval '30 days'
            FOR UPDATE SKIP LOCKED))",
        time
    )
    .execute(&mut *connection)
    .await?;
    sqlx::query!("DELETE FROM servers WHERE removed_at < $1::timestamptz - interval '30 days'", time)
        .execute(&mut *connection)
        .await?;
    sqlx::query!(
        "WITH lists AS (
            DELETE FROM word_lists WHERE id IN (
                SELECT id FROM word_lists WHERE NOT EXISTS (SELECT FROM games WHERE word_list = word_lists.id)
                    AND NOT EXISTS (SELECT FROM puzzles WHERE word_list = word_lists.id) FOR UPDATE SKIP LOCKED))
        DELETE FROM people WHERE preferences = '{}' AND NOT EXISTS (SELECT FROM game_users WHERE user_id = people.id)"
    )
    .execute(connection)
    .await
    .map(drop)
}
