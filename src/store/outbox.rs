//! The `outbox` table: messages that were queued with a change to a game, and have not been sent yet.
//!
//! Each channel and each person's DM has a queue of its own, which the table calls a lane. The messages of one lane are
//! sent in order, and a slow lane delays no other.
//!
//! In the SQL, the column `letter` is the message as JSON, `sender` is the process that has claimed it, and `front` is
//! its front end. `unflushed()` is always true: it lets the transaction commit without waiting for the disk.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use time::OffsetDateTime;

use super::people::{DmState, Preferences};
use super::work::ProcessId;
use super::{FORMAT, FrontEnd, Result, Unreadable, Versioned, decode, encode};
use crate::table::{ChannelId, GameId, Notice, Place, UserId};

/// How long a claim on a message lasts before another process may take it. The claims of a dead process end sooner.
const LEASE: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OutboxMessage {
    #[serde(rename = "game")]
    pub game: GameId,
    #[serde(rename = "place")]
    pub place: Place,
    #[serde(rename = "notice")]
    pub notice: Notice,
    #[serde(rename = "form", default, skip_serializing_if = "Form::is_whole")]
    pub form: Form,
}

/// How a notice is shown. Only a quiet game uses any form but the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// A new message that says it all.
    #[default]
    #[serde(rename = "whole")]
    Whole,
    /// A short new message that notifies people.
    #[serde(rename = "ping")]
    Ping,
    /// An edit of the game's one board message, or of the reader's one rack message.
    #[serde(rename = "edit")]
    Edit,
}

impl Form {
    fn is_whole(&self) -> bool {
        *self == Self::Whole
    }
}

impl OutboxMessage {
    fn lane(&self) -> i64 {
        self.notice.reader().map_or(self.place.channel.0, |user| user.0).cast_signed()
    }

    fn is_dm(&self) -> bool {
        self.notice.reader().is_some()
    }
}

/// The primary key of an outbox row.
#[derive(Clone, Copy, Debug)]
struct RowKey {
    lane: i64,
    is_dm: bool,
    id: i64,
}

/// A message that this process has claimed. It must be passed to [`finish`] or [`release`].
#[derive(Debug)]
pub struct ClaimedMessage {
    key: RowKey,
    pub nonce: i64,
    /// How many times sending it has failed.
    pub attempts: u32,
    pub queued_at: OffsetDateTime,
    pub message: OutboxMessage,
    /// For a DM, what is known about the person who gets it.
    pub dm_state: DmState,
    /// The code of the language of the game's server, unless that is English.
    pub server_language: Option<String>,
}

/// Queues one game's messages, and drops any unsent ones that they replace. With `claim_first`, the first message is
/// returned already claimed, provided that it is for the channel and nothing is queued before it.
pub async fn add(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    messages: Vec<OutboxMessage>,
    claim_first: Option<ProcessId>,
    time: OffsetDateTime,
) -> Result<Option<ClaimedMessage>> {
    let Some(game) = messages.first().map(|message| message.game) else { return Ok(None) };
    let claimed = sqlx::query!(
        r#"WITH new AS (
            SELECT * FROM unnest($3::bigint[], $4::boolean[], $5::boolean[], $6::text[], $7::smallint[])
                WITH ORDINALITY AS new (lane, is_dm, replaceable, letter, format, number)
        ), replaced AS (
            DELETE FROM outbox WHERE lane = ANY($3) AND game_id = $2 AND replaceable AND sender IS NULL
                AND (SELECT bool_or(replaceable) FROM new WHERE lane = outbox.lane AND is_dm = outbox.is_dm)
        ), added AS (
            INSERT INTO outbox (front, game_id, lane, is_dm, replaceable, format, letter, sender, due_at, created_at)
            SELECT $1, $2, lane, is_dm, replaceable, format, letter::json, sender,
                CASE WHEN sender IS NULL THEN $9::timestamptz ELSE $10::timestamptz END, $9
            FROM new, LATERAL (
                SELECT CASE WHEN number = 1 AND NOT is_dm
                    AND NOT EXISTS (SELECT FROM outbox WHERE lane = ($3::bigint[])[1] AND NOT is_dm) THEN $8::bigint END AS sender
            ) AS claim
            ORDER BY number
            RETURNING id, nonce, sender
        )
        SELECT id AS "id!", nonce AS "nonce!",
            (SELECT config->>'language' FROM servers WHERE id = (SELECT server_id FROM games WHERE id = $2)) AS language
        FROM added WHERE sender IS NOT NULL"#,
        front_end as FrontEnd,
        game.0.cast_signed(),
        &messages.iter().map(OutboxMessage::lane).collect::<Vec<_>>(),
        &messages.iter().map(OutboxMessage::is_dm).collect::<Vec<_>>(),
        &messages.iter().map(|message| message.notice.is_replaceable()).collect::<Vec<_>>(),
        &messages.iter().map(encode).collect::<Result<Vec<_>>>()?,
        &messages.iter().map(OutboxMessage::format).collect::<Vec<_>>(),
        claim_first.map(|process| process.0),
        time,
        time + LEASE,
    )
    .fetch_optional(connection)
    .await?;
    let first = claimed.zip(messages.into_iter().next());
    Ok(first.map(|(row, message)| ClaimedMessage {
        key: RowKey { lane: message.lane(), is_dm: message.is_dm(), id: row.id },
        nonce: row.nonce,
        attempts: 0,
        queued_at: time,
        message,
        dm_state: DmState::default(),
        server_language: row.language,
    }))
}

/// Claims the first message of each lane that is due, up to `limit`. It skips messages that a newer release wrote.
pub async fn claim(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    process: ProcessId,
    limit: i64,
    time: OffsetDateTime,
) -> Result<Vec<ClaimedMessage>> {
    let rows = sqlx::query!(
        r#"WITH claimed AS (
            UPDATE outbox SET sender = $2, due_at = $4 WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM outbox head
                WHERE front = $1 AND due_at <= $3 AND format <= $6
                    AND id = (SELECT min(id) FROM outbox WHERE lane = head.lane AND is_dm = head.is_dm)
                ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED))
            RETURNING id, lane, is_dm, nonce, attempts, format, letter, created_at, game_id
        )
        SELECT claimed.id, lane, is_dm, nonce, attempts, format, letter::text AS "letter!", created_at,
            preferences::text AS "preferences?", dm_channel_id, dms_closed AS "dms_closed?", locale,
            (SELECT config->>'language' FROM servers WHERE id = (SELECT server_id FROM games WHERE id = game_id)) AS language
        FROM claimed LEFT JOIN LATERAL (SELECT * FROM people WHERE is_dm AND id = lane LIMIT 1) AS reader ON true
        ORDER BY claimed.id"#,
        front_end as FrontEnd,
        process.0,
        time,
        time + LEASE,
        limit,
        FORMAT
    )
    .fetch_all(&mut *connection)
    .await?;

    let mut claimed_messages = Vec::new();
    for row in rows {
        let key = RowKey { lane: row.lane, is_dm: row.is_dm, id: row.id };
        let dm_state = DmState {
            preferences: row.preferences.as_deref().map(Preferences::known_part).unwrap_or_default(),
            channel: row.dm_channel_id.map(|id| ChannelId(id.cast_unsigned())),
            is_closed: row.dms_closed.unwrap_or_default(),
            locale: row.locale,
        };
        match decode(row.format, &row.letter) {
            Ok(message) => {
                let attempts = row.attempts.cast_unsigned();
                claimed_messages.push(ClaimedMessage {
                    key,
                    nonce: row.nonce,
                    attempts,
                    queued_at: row.created_at,
                    message,
                    dm_state,
                    server_language: row.language,
                });
            }
            // Once the claim's lease has run out, another process can take it.
            Err(Unreadable::Newer) => {}
            Err(error) => {
                tracing::error!(row = row.id, "dropping a message: {error}");
                delete(connection, key).await?;
            }
        }
    }
    Ok(claimed_messages)
}

/// Deletes a message that was sent or can never be sent. Returns whether its lane has more.
pub async fn finish(connection: &mut PgConnection, claimed: &ClaimedMessage) -> Result<bool> {
    delete(connection, claimed.key).await
}

async fn delete(connection: &mut PgConnection, key: RowKey) -> Result<bool> {
    let more = sqlx::query_scalar!(
        r#"DELETE FROM outbox WHERE (lane, is_dm, id) = ($1, $2, $3) AND unflushed()
        RETURNING EXISTS (SELECT FROM outbox WHERE lane = $1 AND is_dm = $2 AND id > $3) AS "more!""#,
        key.lane,
        key.is_dm,
        key.id
    );
    Ok(more.fetch_optional(connection).await?.unwrap_or_default())
}

/// Gives up the claim, unless it has passed to another process. The rest of the lane is put off until `due` as well, so
/// that [`claim`] does not have to read and skip those rows meanwhile.
pub async fn release(
    connection: &mut PgConnection,
    process: ProcessId,
    claimed: &ClaimedMessage,
    due: OffsetDateTime,
) -> Result<()> {
    sqlx::query!(
        "WITH behind AS (
            UPDATE outbox SET due_at = $5 WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM outbox WHERE lane = $1 AND is_dm = $2 AND id > $3 AND sender IS NULL FOR UPDATE SKIP LOCKED))
        )
        UPDATE outbox SET sender = NULL, due_at = $5, attempts = $6
        WHERE (lane, is_dm, id) = ($1, $2, $3) AND coalesce(sender, $4) = $4 AND unflushed()",
        claimed.key.lane,
        claimed.key.is_dm,
        claimed.key.id,
        process.0,
        due,
        claimed.attempts.cast_signed()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Makes every message that is waiting for a retry due now.
pub async fn retry_now(connection: &mut PgConnection, front_end: FrontEnd, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET due_at = $2 WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM outbox WHERE front = $1 AND due_at > $2 AND sender IS NULL FOR UPDATE SKIP LOCKED))",
        front_end as FrontEnd,
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Deletes every message that is queued for a channel.
pub async fn clear_channel(connection: &mut PgConnection, channel: ChannelId) -> Result<()> {
    sqlx::query!("DELETE FROM outbox WHERE lane = $1 AND NOT is_dm", channel.0.cast_signed())
        .execute(connection)
        .await
        .map(drop)
}

/// Removes a person's id and name from every queued message. Returns false if it had to skip one that a newer release
/// wrote.
pub async fn forget(connection: &mut PgConnection, user: UserId) -> Result<bool> {
    let rows = sqlx::query!(
        r#"SELECT lane, is_dm, id, format, letter::text AS "letter!" FROM outbox WHERE strpos(letter::text, $1) > 0"#,
        user.to_string()
    )
    .fetch_all(&mut *connection)
    .await?;
    let mut is_complete = true;
    for row in rows {
        let message = decode::<OutboxMessage>(row.format, &row.letter);
        if message == Err(Unreadable::Newer) {
            is_complete = false;
            continue;
        }
        match message.ok().and_then(|message| Some(OutboxMessage { notice: message.notice.without(user)?, ..message }))
        {
            Some(message) => {
                sqlx::query!(
                    "UPDATE outbox SET letter = $4::text::json WHERE (lane, is_dm, id) = ($1, $2, $3)",
                    row.lane,
                    row.is_dm,
                    row.id,
                    encode(&message)?
                )
                .execute(&mut *connection)
                .await?;
            }
            None => drop(delete(connection, RowKey { lane: row.lane, is_dm: row.is_dm, id: row.id }).await?),
        }
    }
    Ok(is_complete)
}

pub struct Backlog {
    pub depth: i64,
    pub oldest: Option<OffsetDateTime>,
}

pub async fn backlog(connection: &mut PgConnection, front_end: FrontEnd) -> Result<Backlog> {
    sqlx::query_as!(
        Backlog,
        r#"SELECT count(*) AS "depth!", min(created_at) AS oldest FROM outbox WHERE front = $1"#,
        front_end as FrontEnd
    )
    .fetch_one(connection)
    .await
}
