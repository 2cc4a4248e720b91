//! The `jobs` table: work that belongs to no one game, such as opening a tournament's games or posting a puzzle.
//!
//! Each tournament has a lane of its own, and so has each server's daily puzzle. A lane's jobs are done in order.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use time::OffsetDateTime;

use super::work::ProcessId;
use super::{FORMAT, Result, Unreadable, Versioned, decode, encode};
use crate::table::{GameId, PairingResult, ServerId, TournamentId, UserId};
use crate::tournament::Task;

/// How long a claim lasts before another process may take the job. The claims of a dead process end sooner.
const LEASE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Job {
    /// A server that posts the daily puzzle has one of these, which is put off to the next day once it is done.
    #[serde(rename = "puzzle")]
    PostPuzzle,
    #[serde(rename = "task")]
    Task(TournamentId, Task),
    #[serde(rename = "result")]
    RecordResult(TournamentId, GameId, PairingResult),
}

/// A job that this process has claimed. It must be passed to [`finish`] or [`put_off`].
pub struct ClaimedJob {
    id: i64,
    pub server: ServerId,
    pub nonce: i64,
    /// How many tries before this one have failed, or were cut off when their process died.
    pub attempts: u32,
    pub job: Job,
}

impl Job {
    fn lane(&self) -> i64 {
        match self {
            Self::PostPuzzle => 0,
            Self::Task(tournament, _) | Self::RecordResult(tournament, ..) => tournament.0.cast_signed(),
        }
    }
}

pub async fn add(connection: &mut PgConnection, server: ServerId, jobs: &[Job], run_at: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "INSERT INTO jobs (server_id, lane, format, job, run_at)
        SELECT $1, lane, format, job::jsonb, $5
        FROM unnest($2::bigint[], $3::smallint[], $4::text[]) WITH ORDINALITY AS new (lane, format, job, number)
        ORDER BY number",
        server.0.cast_signed(),
        &jobs.iter().map(Job::lane).collect::<Vec<_>>(),
        &jobs.iter().map(Job::format).collect::<Vec<_>>(),
        &jobs.iter().map(encode).collect::<Result<Vec<_>>>()?,
        run_at
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Deletes the server's jobs that equal this one. A tournament's claimed job stays, so that its lane keeps its order.
pub async fn cancel(connection: &mut PgConnection, server: ServerId, job: &Job) -> Result<()> {
    sqlx::query!(
        "DELETE FROM jobs WHERE server_id = $1 AND lane = $2 AND job = $3::text::jsonb AND (lane = 0 OR owner IS NULL)",
        server.0.cast_signed(),
        job.lane(),
        encode(job)?
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Claims the job that has been due the longest, either among the puzzles or among the rest. It takes only the first
/// job of a lane, and none that a newer release wrote.
pub async fn claim(
    connection: &mut PgConnection,
    process: ProcessId,
    is_puzzle: bool,
    time: OffsetDateTime,
) -> Result<Option<ClaimedJob>> {
    let row = sqlx::query!(
        r#"UPDATE jobs SET owner = $1, run_at = $4, attempts = attempts + 1 WHERE id = (
            SELECT id FROM jobs head WHERE (lane = 0) = $2 AND run_at <= $3 AND format <= $5
                AND NOT EXISTS (SELECT FROM jobs WHERE server_id = head.server_id AND lane = head.lane AND id < head.id OFFSET 0)
            ORDER BY run_at LIMIT 1 FOR UPDATE SKIP LOCKED)
        RETURNING id, server_id, nonce, attempts - 1 AS "attempts!", format, job::text AS "job!""#,
        process.0,
        is_puzzle,
        time,
        time + LEASE,
        FORMAT
    );
    let Some(row) = row.fetch_optional(&mut *connection).await? else { return Ok(None) };
    match decode(row.format, &row.job) {
        Ok(job) => {
            let (server, attempts) = (ServerId(row.server_id.cast_unsigned()), row.attempts.cast_unsigned());
            Ok(Some(ClaimedJob { id: row.id, server, nonce: row.nonce, attempts, job }))
        }
        // Once the claim has run out, another process can take it.
        Err(Unreadable::Newer) => Ok(None),
        Err(error) => {
            tracing::error!(row = row.id, "dropping a job: {error}");
            delete(connection, row.id).await.map(|()| None)
        }
    }
}

pub async fn finish(connection: &mut PgConnection, claimed: &ClaimedJob) -> Result<()> {
    delete(connection, claimed.id).await
}

async fn delete(connection: &mut PgConnection, id: i64) -> Result<()> {
    sqlx::query!("DELETE FROM jobs WHERE id = $1", id).execute(connection).await.map(drop)
}

/// Gives up the claim, and has the job run again at another time.
pub async fn put_off(
    connection: &mut PgConnection,
    claimed: &ClaimedJob,
    attempts: u32,
    run_at: OffsetDateTime,
) -> Result<()> {
    sqlx::query!(
        "UPDATE jobs SET owner = NULL, attempts = $2, run_at = $3 WHERE id = $1",
        claimed.id,
        attempts.cast_signed(),
        run_at
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Frees the jobs that dead processes had claimed.
pub async fn release_orphaned(connection: &mut PgConnection, process: ProcessId, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "UPDATE jobs SET owner = NULL, run_at = $2 WHERE id = ANY (ARRAY(
            SELECT id FROM jobs WHERE owner IS NOT NULL AND CASE WHEN owner <> $1 THEN pg_try_advisory_xact_lock(owner) END
            FOR UPDATE SKIP LOCKED))",
        process.0,
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Removes a person's id and name from the news that has yet to be posted. Returns false if it had to skip a job that a
/// newer release wrote.
pub async fn forget(connection: &mut PgConnection, user: UserId) -> Result<bool> {
    let rows = sqlx::query!(
        r#"SELECT id, format, job::text AS "job!" FROM jobs WHERE (lane = 0) = false AND strpos(job::text, $1) > 0"#,
        user.to_string()
    );
    let mut is_complete = true;
    for row in rows.fetch_all(&mut *connection).await? {
        match decode(row.format, &row.job) {
            Ok(Job::Task(tournament, Task::Post(mut news))) => {
                news.forget(user);
                let job = encode(&Job::Task(tournament, Task::Post(news)))?;
                sqlx::query!("UPDATE jobs SET job = $2::text::jsonb WHERE id = $1", row.id, job)
                    .execute(&mut *connection)
                    .await?;
            }
            Ok(_) => {}
            Err(Unreadable::Newer) => is_complete = false,
            Err(Unreadable::Damaged { .. }) => delete(connection, row.id).await?,
        }
    }
    Ok(is_complete)
}
