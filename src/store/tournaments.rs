//! The `tournaments` table.

use sqlx::PgConnection;

use super::{Result, Unreadable, Versioned, decode, encode};
use crate::table::{ChannelId, MessageId, Place, ServerId, TournamentId, UserId};
use crate::tournament::Tournament;

/// Everything in it is public.
pub struct StoredTournament {
    pub id: TournamentId,
    pub place: Place,
    /// The sign-up's message, once it has been posted.
    pub message: Option<MessageId>,
    pub tournament: Tournament,
}

/// A row whose JSON has not been decoded yet.
pub struct TournamentRow {
    id: i64,
    server_id: i64,
    channel_id: i64,
    message_id: Option<i64>,
    format: i16,
    state: String,
}

impl TournamentRow {
    pub fn decode(self) -> Result<StoredTournament, Unreadable> {
        Ok(StoredTournament {
            id: TournamentId(self.id.cast_unsigned()),
            place: Place {
                server: ServerId(self.server_id.cast_unsigned()),
                channel: ChannelId(self.channel_id.cast_unsigned()),
            },
            message: self.message_id.map(|id| MessageId(id.cast_unsigned())),
            tournament: decode(self.format, &self.state)?,
        })
    }
}

macro_rules! select_row {
    ($condition:literal, $id:expr) => {
        sqlx::query_as!(
            TournamentRow,
            r#"SELECT id, server_id, channel_id, message_id, format, state::text AS "state!" FROM tournaments WHERE "#
                + $condition,
            $id.0.cast_signed()
        )
    };
}

pub async fn read(connection: &mut PgConnection, id: TournamentId) -> Result<Option<TournamentRow>> {
    select_row!("id = $1", id).fetch_optional(connection).await
}

/// Loads the tournament, and locks its row until the transaction ends.
pub async fn lock(connection: &mut PgConnection, id: TournamentId) -> Result<Option<TournamentRow>> {
    select_row!("id = $1 FOR NO KEY UPDATE", id).fetch_optional(connection).await
}

/// Finds the tournament that a command in a channel is about: that channel's newest, or else the server's live one if
/// it has exactly one.
pub async fn meant_in(connection: &mut PgConnection, place: Place) -> Result<Option<TournamentId>> {
    let id = sqlx::query_scalar!(
        "SELECT coalesce(max(id) FILTER (WHERE channel_id = $2),
            CASE WHEN count(*) FILTER (WHERE is_live) = 1 THEN max(id) FILTER (WHERE is_live) END)
        FROM tournaments WHERE server_id = $1",
        place.server.0.cast_signed(),
        place.channel.0.cast_signed()
    );
    Ok(id.fetch_one(connection).await?.map(|id| TournamentId(id.cast_unsigned())))
}

pub async fn live_in(connection: &mut PgConnection, channel: ChannelId) -> Result<Option<TournamentId>> {
    let id =
        sqlx::query_scalar!("SELECT id FROM tournaments WHERE channel_id = $1 AND is_live", channel.0.cast_signed());
    Ok(id.fetch_optional(connection).await?.map(|id| TournamentId(id.cast_unsigned())))
}

/// Returns every tournament, live or not, that names the person.
pub async fn ids_with_user(connection: &mut PgConnection, user: UserId) -> Result<Vec<TournamentId>> {
    let ids =
        sqlx::query_scalar!("SELECT id FROM tournaments WHERE user_ids @> ARRAY[$1::bigint]", user.0.cast_signed());
    Ok(ids.fetch_all(connection).await?.into_iter().map(|id| TournamentId(id.cast_unsigned())).collect())
}

/// Returns `None` if the channel already has a live tournament.
pub async fn insert(
    connection: &mut PgConnection,
    place: Place,
    tournament: &Tournament,
) -> Result<Option<TournamentId>> {
    let id = sqlx::query_scalar!(
        "INSERT INTO tournaments (server_id, channel_id, is_live, user_ids, format, state)
        VALUES ($1, $2, true, '{}', $3, $4::text::json) ON CONFLICT (channel_id) WHERE is_live DO NOTHING RETURNING id",
        place.server.0.cast_signed(),
        place.channel.0.cast_signed(),
        tournament.format(),
        encode(tournament)?
    );
    Ok(id.fetch_optional(connection).await?.map(|id| TournamentId(id.cast_unsigned())))
}

pub async fn save(connection: &mut PgConnection, stored: &StoredTournament) -> Result<()> {
    let tournament = &stored.tournament;
    sqlx::query!(
        "UPDATE tournaments SET message_id = $2, is_live = $3, user_ids = $4, format = $5, state = $6::text::json
        WHERE id = $1",
        stored.id.0.cast_signed(),
        stored.message.map(|message| message.0.cast_signed()),
        tournament.is_live(),
        &tournament.users().map(|user| user.0.cast_signed()).collect::<Vec<_>>(),
        tournament.format(),
        encode(tournament)?
    )
    .execute(connection)
    .await
    .map(drop)
}
