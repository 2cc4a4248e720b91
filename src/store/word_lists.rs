//! The copies of word lists that games use, so that every process judges a game by the same words.

use sqlx::PgConnection;

use super::Result;
use crate::lexicon::{Lexicon, ListId};

/// Makes sure that the list is stored, and keeps it so until the transaction ends.
pub async fn keep(connection: &mut PgConnection, words: &Lexicon) -> Result<()> {
    let id = words.id().to_string();
    let stored = sqlx::query_scalar!("SELECT id FROM word_lists WHERE id = $1 FOR KEY SHARE", id)
        .fetch_optional(&mut *connection)
        .await?;
    if stored.is_none() {
        sqlx::query!(
            "INSERT INTO word_lists (id, content) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            id,
            words.to_bytes()
        )
        .execute(connection)
        .await?;
    }
    Ok(())
}

pub async fn load(connection: &mut PgConnection, id: ListId) -> Result<Vec<u8>> {
    sqlx::query_scalar!("SELECT content FROM word_lists WHERE id = $1", id.to_string()).fetch_one(connection).await
}
