//! The ids of messages that have been sent, and will be edited or deleted later.

use sqlx::PgConnection;

use super::Result;
use crate::table::{GameId, MessageId, UserId};

/// A message in a game's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Posted {
    /// It shows the current turn.
    Board(MessageId),
    /// A ping, a reminder or an invitation.
    Prompt(MessageId),
}

/// Which of a game's earlier messages are out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    Nothing,
    Prompts,
    All,
}

/// Records a new message, if there is one. Returns the outdated messages, which are then no longer recorded.
pub async fn replace(
    connection: &mut PgConnection,
    game: GameId,
    outdated: Outdated,
    new: Option<Posted>,
) -> Result<Vec<MessageId>> {
    let ids = sqlx::query_scalar!(
        "WITH added AS (
            INSERT INTO posted_messages SELECT $1, $2, $3 WHERE unflushed() AND $2::bigint IS NOT NULL ON CONFLICT DO NOTHING)
        DELETE FROM posted_messages
        WHERE game_id = $1 AND message_id IS DISTINCT FROM $2 AND CASE WHEN is_board THEN $4::boolean ELSE $5 END
        RETURNING message_id",
        game.0.cast_signed(),
        new.map(|(Posted::Board(id) | Posted::Prompt(id))| id.0.cast_signed()),
        matches!(new, Some(Posted::Board(_))),
        outdated == Outdated::All,
        outdated != Outdated::Nothing,
    );
    Ok(ids.fetch_all(connection).await?.into_iter().map(message_id).collect())
}

pub async fn board(connection: &mut PgConnection, game: GameId) -> Result<Option<MessageId>> {
    let id = sqlx::query_scalar!(
        "SELECT max(message_id) FROM posted_messages WHERE game_id = $1 AND is_board",
        game.0.cast_signed()
    );
    Ok(id.fetch_one(connection).await?.map(message_id))
}

pub async fn rack(connection: &mut PgConnection, game: GameId, user: UserId) -> Result<Option<MessageId>> {
    let id = sqlx::query_scalar!(
        "SELECT rack_message_id FROM game_users WHERE user_id = $1 AND game_id = $2",
        user.0.cast_signed(),
        game.0.cast_signed()
    );
    Ok(id.fetch_optional(connection).await?.flatten().map(message_id))
}

pub async fn set_rack(connection: &mut PgConnection, game: GameId, user: UserId, message: MessageId) -> Result<()> {
    sqlx::query!(
        "UPDATE game_users SET rack_message_id = $3 WHERE user_id = $1 AND game_id = $2",
        user.0.cast_signed(),
        game.0.cast_signed(),
        message.0.cast_signed()
    )
    .execute(connection)
    .await
    .map(drop)
}

fn message_id(stored: i64) -> MessageId {
    MessageId(stored.cast_unsigned())
}
