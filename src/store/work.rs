//! Sharing out deadlines and computer turns among the processes on one database.
//!
//! In the SQL, `thinking` says that a computer has yet to choose its move, and `thinker` is the process that has
//! claimed that turn.

use sqlx::postgres::PgListener;
use sqlx::{PgConnection, PgPool};
use time::OffsetDateTime;

use super::heartbeats::OUTAGE_AFTER;
use super::{FORMAT, FrontEnd, Result, revisions};
use crate::table::GameId;

const CHANNEL: &str = "sevenrack_work";

/// Identifies a running process. The process holds the advisory lock with this number for as long as it lives, so the
/// others can tell at once when it has died, and take over its claims.
#[derive(Clone, Copy, Debug)]
pub struct ProcessId(pub(super) i64);

impl ProcessId {
    pub fn random() -> Self {
        Self(rand::random_range(1 << 32..i64::MAX))
    }
}

/// Takes the process's lock, on a connection that also listens for [`notify_workers`] and [`revisions::notify`].
pub async fn listen(pool: &PgPool, process: ProcessId) -> Result<PgListener> {
    let mut listener = PgListener::connect_with(pool).await?;
    // An automatic reconnection would not hold the lock.
    listener.eager_reconnect(false);
    sqlx::query!("SELECT pg_advisory_lock_shared($1)", process.0).execute(&mut listener).await?;
    listener.listen_all([CHANNEL, revisions::CHANNEL]).await?;
    Ok(listener)
}

/// A listener only reads, so it would never learn by itself that the network has lost its connection.
pub async fn check(listener: &mut PgListener) -> Result<()> {
    sqlx::Executor::execute(listener, "SELECT").await.map(drop)
}

/// Wakes every process. It is never part of a move's transaction, because Postgres commits
/// notifying transactions one at a time.
pub async fn notify_workers(connection: &mut PgConnection) -> Result<()> {
    sqlx::query!("SELECT pg_notify($1, '')", CHANNEL).execute(connection).await.map(drop)
}

/// Frees the messages and computer turns that dead processes had claimed. Returns whether there were any.
pub async fn release_orphaned_claims(
    connection: &mut PgConnection,
    process: ProcessId,
    time: OffsetDateTime,
) -> Result<bool> {
    sqlx::query_scalar!(
        r#"WITH letters AS (
            UPDATE outbox SET sender = NULL, due_at = $2 WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM outbox WHERE due_at > $2 AND CASE WHEN sender <> $1 THEN pg_try_advisory_xact_lock(sender) END
                FOR UPDATE SKIP LOCKED))
            RETURNING 1
        ), turns AS (
            UPDATE games SET thinker = NULL WHERE id = ANY (ARRAY(
                SELECT id FROM games WHERE thinking AND CASE WHEN thinker <> $1 THEN pg_try_advisory_xact_lock(thinker) END
                FOR NO KEY UPDATE SKIP LOCKED))
            RETURNING 1
        )
        SELECT EXISTS (SELECT FROM letters) OR EXISTS (SELECT FROM turns) AS "any!""#,
        process.0,
        time
    )
    .fetch_one(connection)
    .await
}

/// The games that fall due before `until`, the soonest first. It leaves out those in `except`, those of a newer
/// release, and those whose clock is stopped by an outage.
pub async fn due_games(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    time: OffsetDateTime,
    until: OffsetDateTime,
    except: &[GameId],
    limit: i64,
) -> Result<Vec<(GameId, OffsetDateTime)>> {
    let except: Vec<i64> = except.iter().map(|id| id.0.cast_signed()).collect();
    let rows = sqlx::query!(
        r#"SELECT id, due_at AS "due_at!" FROM games
        WHERE front = $1 AND due_at <= $2 AND format <= $5 AND id <> ALL($6)
            AND EXISTS (
                SELECT FROM heartbeats h WHERE h.front = $1 AND h.shard = shard_of(server_id, h.total)
                    AND seen_for_format(h.seen_at, h.seen_by_format, format) > $3)
            AND NOT EXISTS (
                SELECT FROM outbox WHERE lane = channel_id AND NOT is_dm AND game_id = games.id AND created_at <= $3 OFFSET 0)
        ORDER BY due_at LIMIT $4"#,
        front_end as FrontEnd,
        until,
        time - OUTAGE_AFTER,
        limit,
        FORMAT,
        &except
    )
    .fetch_all(connection)
    .await?;
    Ok(rows.into_iter().map(|row| (GameId(row.id.cast_unsigned()), row.due_at)).collect())
}

/// Claims computer turns that no process has. It also returns those of this process that are not `in_progress`, since
/// their search was dropped.
pub async fn claim_computer_turns(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    process: ProcessId,
    in_progress: &[GameId],
    limit: i64,
) -> Result<Vec<GameId>> {
    let in_progress: Vec<i64> = in_progress.iter().map(|id| id.0.cast_signed()).collect();
    let ids = sqlx::query_scalar!(
        "UPDATE games SET thinker = $2 WHERE id = ANY (ARRAY(
            SELECT id FROM games
            WHERE thinking AND front = $1 AND format <= $5 AND coalesce(thinker, $2) = $2 AND id <> ALL($3)
            LIMIT $4 FOR NO KEY UPDATE SKIP LOCKED))
        RETURNING id",
        front_end as FrontEnd,
        process.0,
        &in_progress,
        limit,
        FORMAT
    )
    .fetch_all(connection)
    .await?;
    Ok(ids.into_iter().map(|id| GameId(id.cast_unsigned())).collect())
}
