//! Messages that are owed. Each channel and each person's DM is a lane, whose messages go out in order.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use time::OffsetDateTime;

use super::people::{Mailbox, Preferences};
use super::work::ProcessId;
use super::{FORMAT, Front, Result, Unreadable, Versioned, decode, encode};
use crate::table::{ChannelId, GameId, Notice, Place, UserId};

/// How long a sender may take before another may try. A dead sender's claims are freed sooner.
const LEASE: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    pub game: GameId,
    pub place: Place,
    pub notice: Notice,
}

impl Letter {
    fn lane(&self) -> i64 {
        self.notice.reader().map_or(self.place.channel.0, |user| user.0).cast_signed()
    }

    fn is_dm(&self) -> bool {
        self.notice.reader().is_some()
    }
}

/// A row's place in the table.
#[derive(Clone, Copy, Debug)]
struct Key {
    lane: i64,
    is_dm: bool,
    id: i64,
}

/// A letter that this process has claimed, and must [`finish`] or [`put_back`].
#[derive(Debug)]
pub struct Parcel {
    key: Key,
    pub nonce: i64,
    /// How many times sending it has failed.
    pub attempts: u32,
    pub queued_at: OffsetDateTime,
    pub letter: Letter,
    /// Its reader's, if it is a DM.
    pub mailbox: Mailbox,
}

/// Queues letters of one game, and drops the unsent ones that they replace. With `claim_first`, the
/// first comes back claimed, if it is for the channel and nothing is queued before it.
pub async fn add(
    connection: &mut PgConnection,
    front: Front,
    letters: Vec<Letter>,
    claim_first: Option<ProcessId>,
    time: OffsetDateTime,
) -> Result<Option<Parcel>> {
    let Some(game) = letters.first().map(|letter| letter.game) else { return Ok(None) };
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
        SELECT id AS "id!", nonce AS "nonce!" FROM added WHERE sender IS NOT NULL"#,
        front as Front,
        game.0.cast_signed(),
        &letters.iter().map(Letter::lane).collect::<Vec<_>>(),
        &letters.iter().map(Letter::is_dm).collect::<Vec<_>>(),
        &letters.iter().map(|letter| letter.notice.is_replaceable()).collect::<Vec<_>>(),
        &letters.iter().map(encode).collect::<Result<Vec<_>>>()?,
        &letters.iter().map(Letter::format).collect::<Vec<_>>(),
        claim_first.map(|process| process.0),
        time,
        time + LEASE,
    )
    .fetch_optional(connection)
    .await?;
    let first = claimed.zip(letters.into_iter().next());
    Ok(first.map(|(row, letter)| Parcel {
        key: Key { lane: letter.lane(), is_dm: letter.is_dm(), id: row.id },
        nonce: row.nonce,
        attempts: 0,
        queued_at: time,
        letter,
        mailbox: Mailbox::default(),
    }))
}

/// Claims the first letter of each lane that is ready, up to `limit`. One that a newer release wrote is left for it.
pub async fn claim(
    connection: &mut PgConnection,
    front: Front,
    process: ProcessId,
    limit: i64,
    time: OffsetDateTime,
) -> Result<Vec<Parcel>> {
    let rows = sqlx::query!(
        r#"WITH claimed AS (
            UPDATE outbox SET sender = $2, due_at = $4 WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM outbox head
                WHERE front = $1 AND due_at <= $3 AND format <= $6
                    AND id = (SELECT min(id) FROM outbox WHERE lane = head.lane AND is_dm = head.is_dm)
                ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED))
            RETURNING id, lane, is_dm, nonce, attempts, format, letter, created_at
        )
        SELECT claimed.id, lane, is_dm, nonce, attempts, format, letter::text AS "letter!", created_at,
            preferences::text AS "preferences?", dm_channel_id, dms_closed AS "dms_closed?"
        FROM claimed LEFT JOIN LATERAL (SELECT * FROM people WHERE is_dm AND id = lane LIMIT 1) AS reader ON true
        ORDER BY claimed.id"#,
        front as Front,
        process.0,
        time,
        time + LEASE,
        limit,
        FORMAT
    )
    .fetch_all(&mut *connection)
    .await?;

    let mut parcels = Vec::new();
    for row in rows {
        let key = Key { lane: row.lane, is_dm: row.is_dm, id: row.id };
        let mailbox = Mailbox {
            preferences: row.preferences.as_deref().map(Preferences::known_part).unwrap_or_default(),
            channel: row.dm_channel_id.map(|id| ChannelId(id.cast_unsigned())),
            is_closed: row.dms_closed.unwrap_or_default(),
        };
        match decode(row.format, &row.letter) {
            Ok(letter) => {
                let attempts = row.attempts.cast_unsigned();
                parcels.push(Parcel { key, nonce: row.nonce, attempts, queued_at: row.created_at, letter, mailbox });
            }
            // Once the claim's lease has run out, another process can take it.
            Err(Unreadable::Newer) => {}
            Err(error) => {
                tracing::error!(row = row.id, "dropping a message: {error}");
                delete(connection, key).await?;
            }
        }
    }
    Ok(parcels)
}

/// Removes a letter that was sent or never can be, and says whether its lane has more.
pub async fn finish(connection: &mut PgConnection, parcel: &Parcel) -> Result<bool> {
    delete(connection, parcel.key).await
}

async fn delete(connection: &mut PgConnection, key: Key) -> Result<bool> {
    let more = sqlx::query_scalar!(
        r#"DELETE FROM outbox WHERE (lane, is_dm, id) = ($1, $2, $3) AND unflushed()
        RETURNING EXISTS (SELECT FROM outbox WHERE lane = $1 AND is_dm = $2 AND id > $3) AS "more!""#,
        key.lane,
        key.is_dm,
        key.id
    );
    Ok(more.fetch_optional(connection).await?.unwrap_or_default())
}

/// Gives up the claim, unless it has passed to another process. The whole lane waits until `due`, so that no claim
/// has to step over it meanwhile.
pub async fn put_back(
    connection: &mut PgConnection,
    process: ProcessId,
    parcel: &Parcel,
    due: OffsetDateTime,
) -> Result<()> {
    sqlx::query!(
        "WITH behind AS (
            UPDATE outbox SET due_at = $5 WHERE ctid = ANY (ARRAY(
                SELECT ctid FROM outbox WHERE lane = $1 AND is_dm = $2 AND id > $3 AND sender IS NULL FOR UPDATE SKIP LOCKED))
        )
        UPDATE outbox SET sender = NULL, due_at = $5, attempts = $6
        WHERE (lane, is_dm, id) = ($1, $2, $3) AND coalesce(sender, $4) = $4 AND unflushed()",
        parcel.key.lane,
        parcel.key.is_dm,
        parcel.key.id,
        process.0,
        due,
        parcel.attempts.cast_signed()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Makes every letter that is waiting for another try due at once.
pub async fn retry_now(connection: &mut PgConnection, front: Front, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "UPDATE outbox SET due_at = $2 WHERE ctid = ANY (ARRAY(
            SELECT ctid FROM outbox WHERE front = $1 AND due_at > $2 AND sender IS NULL FOR UPDATE SKIP LOCKED))",
        front as Front,
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Drops all that is owed to a channel.
pub async fn clear_channel(connection: &mut PgConnection, channel: ChannelId) -> Result<()> {
    sqlx::query!("DELETE FROM outbox WHERE lane = $1 AND NOT is_dm", channel.0.cast_signed())
        .execute(connection)
        .await
        .map(drop)
}

/// Takes a person out of every letter that is waiting. False if a newer release wrote one, which is left as it is.
pub async fn forget(connection: &mut PgConnection, user: UserId) -> Result<bool> {
    let rows = sqlx::query!(
        r#"SELECT lane, is_dm, id, format, letter::text AS "letter!" FROM outbox WHERE strpos(letter::text, $1) > 0"#,
        user.to_string()
    )
    .fetch_all(&mut *connection)
    .await?;
    let mut is_complete = true;
    for row in rows {
        let letter = decode::<Letter>(row.format, &row.letter);
        if letter == Err(Unreadable::Newer) {
            is_complete = false;
            continue;
        }
        match letter.ok().and_then(|letter| Some(Letter { notice: letter.notice.without(user)?, ..letter })) {
            Some(letter) => {
                sqlx::query!(
                    "UPDATE outbox SET letter = $4::text::json WHERE (lane, is_dm, id) = ($1, $2, $3)",
                    row.lane,
                    row.is_dm,
                    row.id,
                    encode(&letter)?
                )
                .execute(&mut *connection)
                .await?;
            }
            None => drop(delete(connection, Key { lane: row.lane, is_dm: row.is_dm, id: row.id }).await?),
        }
    }
    Ok(is_complete)
}

pub struct Backlog {
    pub depth: i64,
    pub oldest: Option<OffsetDateTime>,
}

pub async fn backlog(connection: &mut PgConnection, front: Front) -> Result<Backlog> {
    sqlx::query_as!(
        Backlog,
        r#"SELECT count(*) AS "depth!", min(created_at) AS oldest FROM outbox WHERE front = $1"#,
        front as Front
    )
    .fetch_one(connection)
    .await
}
