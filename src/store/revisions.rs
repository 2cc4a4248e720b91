//! Finding out that a game has changed: notifications between processes, and a query for when one is lost.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::Result;
use super::heartbeats::OUTAGE_AFTER;
use crate::table::GameId;

pub const CHANNEL: &str = "sevenrack_revisions";
/// Postgres allows 8,000 bytes in a notification, and each game takes up to 40.
const GAMES_IN_A_NOTIFICATION: usize = 190;

/// The number of times that a game's row has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Revision(pub i64);

/// Tells every process about these changes. It is never part of a move's transaction, because Postgres commits
/// notifying transactions one at a time.
pub async fn notify(connection: &mut PgConnection, changes: &[(GameId, Revision)]) -> Result<()> {
    for chunk in changes.chunks(GAMES_IN_A_NOTIFICATION) {
        let payload: String = chunk.iter().map(|(game, revision)| format!("{game}:{} ", revision.0)).collect();
        sqlx::query!("SELECT pg_notify($1, $2)", CHANNEL, payload).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Reads the payload of a notification that [`notify`] sent.
pub fn parse(payload: &str) -> impl Iterator<Item = (GameId, Revision)> {
    payload.split_whitespace().filter_map(|change| {
        let (game, revision) = change.split_once(':')?;
        Some((game.parse().ok()?, Revision(revision.parse().ok()?)))
    })
}

/// What a process last read of a game.
pub struct Known {
    pub game: GameId,
    pub revision: Revision,
    /// Whether an outage had stopped its countdown. It is `None` for a game that has no countdown.
    pub is_in_outage: Option<bool>,
}

/// Returns the games that have changed or been deleted, or for which an outage has begun or ended.
pub async fn outdated(connection: &mut PgConnection, known: &[Known], time: OffsetDateTime) -> Result<Vec<GameId>> {
    let ids: Vec<i64> = known.iter().map(|known| known.game.0.cast_signed()).collect();
    let revisions: Vec<i64> = known.iter().map(|known| known.revision.0).collect();
    let outages: Vec<Option<bool>> = known.iter().map(|known| known.is_in_outage).collect();
    let found = sqlx::query_scalar!(
        r#"SELECT known.id AS "id!" FROM unnest($1::bigint[], $2::bigint[], $3::boolean[]) AS known (id, revision, outage)
        WHERE NOT EXISTS (
            SELECT FROM games WHERE id = known.id AND revision = known.revision AND CASE WHEN known.outage IS NULL THEN true
                ELSE known.outage = (due_at IS NULL OR served_until(id, front, server_id, channel_id, format) <= $4) END
            OFFSET 0)"#,
        &ids,
        &revisions,
        &outages as _,
        time - OUTAGE_AFTER
    )
    .fetch_all(connection)
    .await?;
    Ok(found.into_iter().map(|id| GameId(id.cast_unsigned())).collect())
}
