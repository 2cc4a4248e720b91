//! Game rows: finding, locking and saving them.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::heartbeats::OUTAGE_AFTER;
use super::{Front, Result, Unreadable, Versioned, decode, encode};
use crate::lexicon::ListId;
use crate::table::{ChannelId, GameId, MessageId, Now, Place, ServerId, Status, Table, UserId};

/// Which game is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    Id(GameId),
    LiveIn(ChannelId),
}

impl Key {
    fn columns(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Id(id) => (Some(id.0.cast_signed()), None),
            Self::LiveIn(channel) => (None, Some(channel.0.cast_signed())),
        }
    }
}

/// A game as it was loaded.
pub struct Game {
    pub id: GameId,
    pub place: Place,
    pub table: Table,
    pub word_list: ListId,
    pub now: Now,
}

/// A game's row, which has yet to be read.
pub struct Row {
    id: i64,
    server_id: i64,
    channel_id: i64,
    word_list: String,
    format: i16,
    state: String,
    epoch: OffsetDateTime,
    updated_at: OffsetDateTime,
    is_stopped: bool,
    served_until: OffsetDateTime,
    missed_seconds: f64,
}

impl Row {
    pub fn id(&self) -> GameId {
        GameId(self.id.cast_unsigned())
    }

    /// When the game last changed.
    pub fn updated_at(&self) -> OffsetDateTime {
        self.updated_at
    }

    /// Decodes the game, and adds to its clock any outage since it was saved. The clock stands still while the bot is
    /// gone from the server, while the game's shard is away, and while a message to its channel cannot be sent.
    pub fn open(self, time: OffsetDateTime) -> Result<Game, Unreadable> {
        let missed = time::Duration::saturating_seconds_f64(self.missed_seconds);
        let outage = if self.is_stopped {
            time - self.updated_at
        } else if time - self.served_until < OUTAGE_AFTER {
            missed
        } else {
            missed + (time - self.served_until.max(self.updated_at))
        };
        Ok(Game {
            id: self.id(),
            place: Place {
                server: ServerId(self.server_id.cast_unsigned()),
                channel: ChannelId(self.channel_id.cast_unsigned()),
            },
            table: decode(self.format, &self.state)?,
            word_list: self.word_list.parse().map_err(|_| Unreadable::Damaged { column: 0 })?,
            now: Now { time, epoch: self.epoch + outage },
        })
    }
}

/// The checked macros need whole queries at compile time, so the ways to load a row share their text like this.
macro_rules! select_rows {
    ($condition:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            Row,
            r#"SELECT id, server_id, channel_id, word_list, format, state::text AS "state!", epoch, updated_at,
                due_at IS NULL AS "is_stopped!",
                served_until(id, front, server_id, channel_id, format) AS "served_until!",
                missed_seconds(id, updated_at) AS "missed_seconds!"
            FROM games WHERE "# + $condition,
            $($argument),+
        )
    };
}

pub async fn read(connection: &mut PgConnection, front: Front, key: Key) -> Result<Option<Row>> {
    let (id, channel) = key.columns();
    select_rows!(
        "front = $1 AND id = coalesce($2, (SELECT id FROM games WHERE channel_id = $3 AND front = $1 AND status IN ('lobby', 'running')))",
        front as Front, id, channel
    )
    .fetch_optional(connection)
    .await
}

/// Waits for whoever is changing the game, and keeps others out until the transaction ends.
pub async fn lock(connection: &mut PgConnection, front: Front, key: Key) -> Result<Option<Row>> {
    let (id, channel) = key.columns();
    select_rows!(
        "front = $1 AND id = coalesce($2, (SELECT id FROM games WHERE channel_id = $3 AND front = $1 AND status IN ('lobby', 'running')))
        FOR NO KEY UPDATE",
        front as Front, id, channel
    )
    .fetch_optional(connection)
    .await
}

/// Locks the game if it is still due and nobody else is on it.
pub async fn claim_due(connection: &mut PgConnection, id: GameId, time: OffsetDateTime) -> Result<Option<Row>> {
    select_rows!("id = $1 AND due_at <= $2 FOR NO KEY UPDATE SKIP LOCKED", id.0.cast_signed(), time)
        .fetch_optional(connection)
        .await
}

/// All of a person's live games, the most recently changed first.
pub async fn live_with(connection: &mut PgConnection, front: Front, user: UserId) -> Result<Vec<Row>> {
    select_rows!(
        "id = ANY (ARRAY(SELECT game_id FROM game_users WHERE user_id = $2 AND is_live))
            AND front = $1 AND status NOT IN ('finished', 'closed')
        ORDER BY updated_at DESC",
        front as Front,
        user.0.cast_signed()
    )
    .fetch_all(connection)
    .await
}

/// A server's live games, lobbies first.
pub async fn live_on(connection: &mut PgConnection, server: ServerId, limit: i64) -> Result<Vec<Row>> {
    select_rows!(
        "server_id = $1 AND status IN ('lobby', 'running') ORDER BY status, updated_at DESC LIMIT $2",
        server.0.cast_signed(),
        limit
    )
    .fetch_all(connection)
    .await
}

/// Finished games, newest first: those of the channel, then the person's own elsewhere.
pub async fn finished(
    connection: &mut PgConnection,
    front: Front,
    channel: Option<ChannelId>,
    user: Option<UserId>,
    mode: Option<&str>,
    limit: i64,
) -> Result<Vec<Row>> {
    // With `channel_id = $2` the planner may walk all games by id, in the hope of meeting the channel's soon.
    select_rows!(
        "id = ANY (ARRAY(
            (SELECT id FROM games
             WHERE channel_id BETWEEN $2 AND $2 AND status = 'finished' AND front = $1 AND mode = coalesce($4, mode)
             ORDER BY channel_id DESC, id DESC LIMIT $5)
            UNION
            (SELECT game_id FROM game_users
             WHERE user_id BETWEEN $3 AND $3
                AND (SELECT status = 'finished' AND front = $1 AND mode = coalesce($4, mode) FROM games WHERE id = game_id)
             ORDER BY user_id DESC, game_id DESC LIMIT $5)))
        ORDER BY channel_id = $2 DESC, id DESC LIMIT $5",
        front as Front,
        channel.map(|channel| channel.0.cast_signed()),
        user.map(|user| user.0.cast_signed()),
        mode,
        limit
    )
    .fetch_all(connection)
    .await
}

/// Every game that names the person.
pub async fn naming(connection: &mut PgConnection, user: UserId) -> Result<Vec<GameId>> {
    let ids = sqlx::query_scalar!("SELECT game_id FROM game_users WHERE user_id = $1", user.0.cast_signed())
        .fetch_all(connection)
        .await?;
    Ok(ids.into_iter().map(|id| GameId(id.cast_unsigned())).collect())
}

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "game_status", rename_all = "lowercase")]
enum StatusColumn {
    Lobby,
    Running,
    Finished,
    Closed,
}

impl From<Status> for StatusColumn {
    fn from(status: Status) -> Self {
        match status {
            Status::Lobby => Self::Lobby,
            Status::Running => Self::Running,
            Status::Finished => Self::Finished,
            Status::Closed => Self::Closed,
        }
    }
}

/// Gives nothing if the channel has a live game already.
pub async fn insert(
    connection: &mut PgConnection,
    front: Front,
    place: Place,
    table: Table,
    word_list: ListId,
    now: Now,
) -> Result<Option<Game>> {
    let id = sqlx::query_scalar!(
        "INSERT INTO games (front, server_id, channel_id, status, mode, word_list, format, state, epoch, due_at, thinking, created_at, updated_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8::text::json, $9, $10, $11, $9, $9)
        ON CONFLICT (channel_id, front) WHERE status IN ('lobby', 'running') DO NOTHING
        RETURNING id",
        front as Front,
        place.server.0.cast_signed(),
        place.channel.0.cast_signed(),
        StatusColumn::from(table.status()) as StatusColumn,
        table.options().mode.key(),
        word_list.to_string(),
        table.format(),
        encode(&table)?,
        now.epoch,
        table.due().map(|due| now.time_at(due)),
        table.question().is_some(),
    )
    .fetch_optional(connection)
    .await?;
    Ok(id.map(|id| Game { id: GameId(id.cast_unsigned()), place, table, word_list, now }))
}

/// Clocks that are stopped stay so.
pub async fn save(connection: &mut PgConnection, game: &Game) -> Result<()> {
    let table = &game.table;
    sqlx::query!(
        "UPDATE games SET status = $2, mode = $3, word_list = $4, format = $5, state = $6::text::json, epoch = $7,
            due_at = CASE WHEN due_at IS NOT NULL THEN $8::timestamptz END, thinking = $9, thinker = NULL, updated_at = $10
        WHERE id = $1",
        game.id.0.cast_signed(),
        StatusColumn::from(table.status()) as StatusColumn,
        table.options().mode.key(),
        game.word_list.to_string(),
        table.format(),
        encode(table)?,
        game.now.epoch,
        table.due().map(|due| game.now.time_at(due)),
        table.question().is_some(),
        game.now.time,
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Brings the index of who is in the game, and whether it is live, up to date.
pub async fn index_users(connection: &mut PgConnection, game: &Game) -> Result<()> {
    let users: Vec<i64> = game.table.users().iter().map(|user| user.0.cast_signed()).collect();
    sqlx::query!(
        "WITH gone AS (DELETE FROM game_users WHERE game_id = $1 AND user_id <> ALL($2))
        INSERT INTO game_users (game_id, user_id, is_live) SELECT $1, unnest($2::bigint[]), $3
        ON CONFLICT (user_id, game_id) DO UPDATE SET is_live = $3 WHERE game_users.is_live <> $3",
        game.id.0.cast_signed(),
        &users,
        game.table.status().is_live()
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Frees the channel of a game that cannot be read, and keeps its state for an operator to look at.
pub async fn set_aside(connection: &mut PgConnection, id: GameId, time: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "WITH users AS (UPDATE game_users SET is_live = false WHERE game_id = $1)
        UPDATE games SET status = 'closed', due_at = NULL, thinking = false, updated_at = $2
        WHERE id = $1 AND status IN ('lobby', 'running')",
        id.0.cast_signed(),
        time
    )
    .execute(connection)
    .await
    .map(drop)
}

pub async fn lobby_message(connection: &mut PgConnection, id: GameId) -> Result<Option<MessageId>> {
    let message = sqlx::query_scalar!("SELECT message_id FROM games WHERE id = $1", id.0.cast_signed())
        .fetch_optional(connection)
        .await?;
    Ok(message.flatten().map(|message| MessageId(message.cast_unsigned())))
}

pub async fn set_lobby_message(connection: &mut PgConnection, id: GameId, message: MessageId) -> Result<()> {
    sqlx::query!("UPDATE games SET message_id = $2 WHERE id = $1", id.0.cast_signed(), message.0.cast_signed())
        .execute(connection)
        .await
        .map(drop)
}

/// Says whether this is the first time.
pub async fn mark_unreachable(connection: &mut PgConnection, id: GameId) -> Result<bool> {
    let marked =
        sqlx::query!("UPDATE games SET unreachable = true WHERE id = $1 AND NOT unreachable", id.0.cast_signed())
            .execute(connection)
            .await?;
    Ok(marked.rows_affected() == 1)
}

pub async fn count_live(connection: &mut PgConnection, front: Front) -> Result<i64> {
    sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM games WHERE front = $1 AND status IN ('lobby', 'running')"#,
        front as Front
    )
    .fetch_one(connection)
    .await
}
