//! The `games` table: finding, locking and saving games.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::heartbeats::OUTAGE_AFTER;
use super::revisions::Revision;
use super::{FrontEnd, Result, Unreadable, Versioned, decode, encode};
use crate::lexicon::ListId;
use crate::table::{ChannelId, GameId, GamePolicy, MessageId, Now, Place, ServerId, Status, Table, UserId};

/// How a game is looked up: by its id, or as the live game in a channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum GameKey {
    Id(GameId),
    LiveIn(ChannelId),
}

impl GameKey {
    fn columns(self) -> (Option<i64>, Option<i64>) {
        match self {
            Self::Id(id) => (Some(id.0.cast_signed()), None),
            Self::LiveIn(channel) => (None, Some(channel.0.cast_signed())),
        }
    }
}

/// A game that has been loaded and decoded.
#[derive(Clone)]
pub struct StoredGame {
    pub id: GameId,
    pub place: Place,
    pub table: Table,
    pub word_list: ListId,
    /// Its server's moderation settings, as they are now.
    pub policy: GamePolicy,
    pub now: Now,
    pub revision: Revision,
    /// Whether its clocks were stopped by an outage when it was loaded.
    pub is_in_outage: bool,
}

/// A row of the `games` table whose JSON has not been decoded yet.
pub struct GameRow {
    id: i64,
    server_id: i64,
    channel_id: i64,
    word_list: String,
    format: i16,
    revision: i64,
    state: String,
    policy: Option<String>,
    epoch: OffsetDateTime,
    updated_at: OffsetDateTime,
    is_stopped: bool,
    served_until: OffsetDateTime,
    missed_seconds: f64,
}

impl GameRow {
    pub fn id(&self) -> GameId {
        GameId(self.id.cast_unsigned())
    }

    /// When the game last changed.
    pub fn updated_at(&self) -> OffsetDateTime {
        self.updated_at
    }

    /// Decodes the game, and moves its epoch forward by any outage since it was saved. An outage is a time in which the
    /// bot was not on the server, the game's shard was disconnected, or a message to its channel could not be sent.
    pub fn decode(self, time: OffsetDateTime) -> Result<StoredGame, Unreadable> {
        let missed = time::Duration::saturating_seconds_f64(self.missed_seconds);
        let is_served = time - self.served_until < OUTAGE_AFTER;
        let outage = if self.is_stopped {
            time - self.updated_at
        } else if is_served {
            missed
        } else {
            missed + (time - self.served_until.max(self.updated_at))
        };
        Ok(StoredGame {
            id: self.id(),
            place: Place {
                server: ServerId(self.server_id.cast_unsigned()),
                channel: ChannelId(self.channel_id.cast_unsigned()),
            },
            table: decode(self.format, &self.state)?,
            word_list: self.word_list.parse().map_err(|_| Unreadable::Damaged { column: 0 })?,
            // Settings that cannot be read must not stop the games. `/config` and `/game new` report them.
            policy: self.policy.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default(),
            now: Now { time, epoch: self.epoch + outage },
            revision: Revision(self.revision),
            is_in_outage: self.is_stopped || !is_served,
        })
    }
}

/// The columns that every load of a game selects. It is a macro because `sqlx` checks whole queries at compile time.
macro_rules! select_rows {
    ($condition:literal, $($argument:expr),+) => {
        sqlx::query_as!(
            GameRow,
            r#"SELECT id, server_id, channel_id, word_list, format, revision, state::text AS "state!", epoch, updated_at,
                due_at IS NULL AS "is_stopped!",
                (SELECT config #>> '{moderation,games}' FROM servers WHERE servers.id = server_id) AS policy,
                served_until(id, front, server_id, channel_id, format) AS "served_until!",
                missed_seconds(id, updated_at) AS "missed_seconds!"
            FROM games WHERE "# + $condition,
            $($argument),+
        )
    };
}

pub async fn read(connection: &mut PgConnection, front_end: FrontEnd, key: GameKey) -> Result<Option<GameRow>> {
    let (id, channel) = key.columns();
    select_rows!(
        "front = $1 AND id = coalesce($2, (SELECT id FROM games WHERE channel_id = $3 AND front = $1 AND status IN ('lobby', 'running')))",
        front_end as FrontEnd, id, channel
    )
    .fetch_optional(connection)
    .await
}

/// Loads the game, and locks its row until the transaction ends.
pub async fn lock(connection: &mut PgConnection, front_end: FrontEnd, key: GameKey) -> Result<Option<GameRow>> {
    let (id, channel) = key.columns();
    select_rows!(
        "front = $1 AND id = coalesce($2, (SELECT id FROM games WHERE channel_id = $3 AND front = $1 AND status IN ('lobby', 'running')))
        FOR NO KEY UPDATE",
        front_end as FrontEnd, id, channel
    )
    .fetch_optional(connection)
    .await
}

/// Locks the game, unless it is no longer due or someone else has locked it.
pub async fn claim_due(connection: &mut PgConnection, id: GameId, time: OffsetDateTime) -> Result<Option<GameRow>> {
    select_rows!("id = $1 AND due_at <= $2 FOR NO KEY UPDATE SKIP LOCKED", id.0.cast_signed(), time)
        .fetch_optional(connection)
        .await
}

/// All of a person's live games, the most recently changed first.
pub async fn live_of_user(connection: &mut PgConnection, front_end: FrontEnd, user: UserId) -> Result<Vec<GameRow>> {
    select_rows!(
        "id = ANY (ARRAY(SELECT game_id FROM game_users WHERE user_id = $2 AND is_live))
            AND front = $1 AND status NOT IN ('finished', 'closed')
        ORDER BY updated_at DESC",
        front_end as FrontEnd,
        user.0.cast_signed()
    )
    .fetch_all(connection)
    .await
}

/// A server's live games, lobbies first.
pub async fn live_on_server(connection: &mut PgConnection, server: ServerId, limit: i64) -> Result<Vec<GameRow>> {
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
    front_end: FrontEnd,
    channel: Option<ChannelId>,
    user: Option<UserId>,
    mode: Option<&str>,
    limit: i64,
) -> Result<Vec<GameRow>> {
    // `BETWEEN $2 AND $2` makes the planner use the channel's index. With `= $2` it may scan all games in order of id.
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
        front_end as FrontEnd,
        channel.map(|channel| channel.0.cast_signed()),
        user.map(|user| user.0.cast_signed()),
        mode,
        limit
    )
    .fetch_all(connection)
    .await
}

/// Returns every game, live or not, in which the person is seated or invited.
pub async fn ids_with_user(connection: &mut PgConnection, user: UserId) -> Result<Vec<GameId>> {
    let ids = sqlx::query_scalar!("SELECT game_id FROM game_users WHERE user_id = $1", user.0.cast_signed())
        .fetch_all(connection)
        .await?;
    Ok(ids.into_iter().map(|id| GameId(id.cast_unsigned())).collect())
}

#[derive(Clone, Copy, sqlx::Type)]
#[sqlx(type_name = "game_status")]
enum StatusColumn {
    #[sqlx(rename = "lobby")]
    Lobby,
    #[sqlx(rename = "running")]
    Running,
    #[sqlx(rename = "finished")]
    Finished,
    #[sqlx(rename = "closed")]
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

/// Returns `None` if the channel already has a live game. The result has the default `policy`.
pub async fn insert(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    place: Place,
    table: Table,
    word_list: ListId,
    now: Now,
) -> Result<Option<StoredGame>> {
    let id = sqlx::query_scalar!(
        "INSERT INTO games (front, server_id, channel_id, status, mode, word_list, format, state, epoch, due_at, thinking, created_at, updated_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8::text::json, $9, $10, $11, $9, $9)
        ON CONFLICT (channel_id, front) WHERE status IN ('lobby', 'running') DO NOTHING
        RETURNING id",
        front_end as FrontEnd,
        place.server.0.cast_signed(),
        place.channel.0.cast_signed(),
        StatusColumn::from(table.status()) as StatusColumn,
        table.options().mode.key(),
        word_list.to_string(),
        table.format(),
        encode(&table)?,
        now.epoch,
        table.next_deadline().map(|due| now.time_at(due)),
        table.bot_request().is_some(),
    )
    .fetch_optional(connection)
    .await?;
    Ok(id.map(|id| StoredGame {
        id: GameId(id.cast_unsigned()),
        place,
        table,
        word_list,
        policy: GamePolicy::default(),
        now,
        revision: Revision::default(),
        is_in_outage: false,
    }))
}

/// Saves the game and its next deadline. A `due_at` of NULL, which means that the clocks are stopped, stays NULL.
pub async fn save(connection: &mut PgConnection, game: &mut StoredGame) -> Result<()> {
    let table = &game.table;
    let revision = sqlx::query_scalar!(
        "UPDATE games SET status = $2, mode = $3, word_list = $4, format = $5, state = $6::text::json, epoch = $7,
            due_at = CASE WHEN due_at IS NOT NULL THEN $8::timestamptz END, thinking = $9, thinker = NULL, updated_at = $10
        WHERE id = $1 RETURNING revision",
        game.id.0.cast_signed(),
        StatusColumn::from(table.status()) as StatusColumn,
        table.options().mode.key(),
        game.word_list.to_string(),
        table.format(),
        encode(table)?,
        game.now.epoch,
        table.next_deadline().map(|due| game.now.time_at(due)),
        table.bot_request().is_some(),
        game.now.time,
    )
    .fetch_one(connection)
    .await?;
    game.revision = Revision(revision);
    Ok(())
}

/// Updates the game's rows in `game_users`, the table by which a person's games are found.
pub async fn index_users(connection: &mut PgConnection, game: &StoredGame) -> Result<()> {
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

/// Closes a game that cannot be decoded, which frees its channel. Its state is kept for an operator to look at.
pub async fn close_unreadable(connection: &mut PgConnection, id: GameId, time: OffsetDateTime) -> Result<()> {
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

/// Records that the bot cannot post in the game's channel. Returns true the first time.
pub async fn mark_unreachable(connection: &mut PgConnection, id: GameId) -> Result<bool> {
    let marked =
        sqlx::query!("UPDATE games SET unreachable = true WHERE id = $1 AND NOT unreachable", id.0.cast_signed())
            .execute(connection)
            .await?;
    Ok(marked.rows_affected() == 1)
}

pub async fn count_live(connection: &mut PgConnection, front_end: FrontEnd) -> Result<i64> {
    sqlx::query_scalar!(
        r#"SELECT count(*) AS "count!" FROM games WHERE front = $1 AND status IN ('lobby', 'running')"#,
        front_end as FrontEnd
    )
    .fetch_one(connection)
    .await
}
