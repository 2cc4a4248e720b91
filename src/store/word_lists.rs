//! The copies of word lists that games use, so that every process judges a game by the same words.

use sqlx::PgConnection;

use super::Result;
use crate::lexicon::ListId;

/// Returns whether the list is stored. If it is, it cannot be deleted until the transaction ends.
pub async fn hold(connection: &mut PgConnection, id: ListId) -> Result<bool> {
    let stored = sqlx::query_scalar!("SELECT id FROM word_lists WHERE id = $1 FOR KEY SHARE", id.to_string());
    Ok(stored.fetch_optional(connection).await?.is_some())
}

pub async fn add(connection: &mut PgConnection, id: ListId, content: &[u8]) -> Result<()> {
    sqlx::query!("INSERT INTO word_lists (id, content) VALUES ($1, $2) ON CONFLICT DO NOTHING", id.to_string(), content)
        .execute(connection)
        .await
        .map(drop)
}

/// Whether a lobby or a running game has the list.
pub async fn is_in_play(connection: &mut PgConnection, id: ListId) -> Result<bool> {
    sqlx::query_scalar!(
        r#"SELECT EXISTS (SELECT FROM games WHERE word_list = $1 AND status IN ('lobby', 'running')) AS "any!""#,
        id.to_string()
    )
    .fetch_one(connection)
    .await
}

pub async fn load(connection: &mut PgConnection, id: ListId) -> Result<Vec<u8>> {
    sqlx::query_scalar!("SELECT content FROM word_lists WHERE id = $1", id.to_string()).fetch_one(connection).await
}
