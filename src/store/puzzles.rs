//! Puzzles, the servers that have them on each day, and people's tries and streaks. A day is counted from 1970.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::{Result, Unreadable, Versioned, decode, encode};
use crate::lexicon::ListId;
use crate::rules::{Puzzle, Tries};
use crate::table::{GameId, PuzzleId, ServerId, UserId};

/// Where a puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Daily {
        day: i32,
        variant: u8,
    },
    /// It is for one person, and may be from a game of theirs, at this index in its history.
    Practice {
        user: UserId,
        turn: Option<(GameId, usize)>,
    },
}

pub struct StoredPuzzle {
    pub id: PuzzleId,
    pub word_list: ListId,
    pub source: Source,
    pub puzzle: Puzzle,
}

pub async fn read(connection: &mut PgConnection, id: PuzzleId) -> Result<Option<Result<StoredPuzzle, Unreadable>>> {
    let row = sqlx::query!(
        r#"SELECT word_list, day, variant, user_id, game_id, turn, format, state::text AS "state!" FROM puzzles WHERE id = $1"#,
        id.0.cast_signed()
    );
    Ok(row.fetch_optional(connection).await?.map(|row| {
        let source = match row.day {
            Some(day) => Source::Daily { day, variant: row.variant.unwrap_or_default() as u8 },
            None => Source::Practice {
                user: UserId(row.user_id.unwrap_or_default().cast_unsigned()),
                turn: row.game_id.zip(row.turn).map(|(game, turn)| (GameId(game.cast_unsigned()), turn as usize)),
            },
        };
        let word_list = row.word_list.parse().map_err(|_| Unreadable::Damaged { column: 0 })?;
        Ok(StoredPuzzle { id, word_list, source, puzzle: decode(row.format, &row.state)? })
    }))
}

/// Stores a puzzle. If another process has stored the same day's first, it returns that one's id.
pub async fn insert(
    connection: &mut PgConnection,
    word_list: ListId,
    source: Source,
    puzzle: &Puzzle,
    time: OffsetDateTime,
) -> Result<PuzzleId> {
    let (daily, user, turn) = match source {
        Source::Daily { day, variant } => (Some((day, variant)), None, None),
        Source::Practice { user, turn } => (None, Some(user), turn),
    };
    let id = sqlx::query_scalar!(
        "INSERT INTO puzzles (word_list, day, variant, user_id, game_id, turn, format, state, created_at)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8::text::json, $9)
        ON CONFLICT (word_list, day, variant) DO UPDATE SET created_at = puzzles.created_at RETURNING id",
        word_list.to_string(),
        daily.map(|(day, _)| day),
        daily.map(|(_, variant)| i16::from(variant)),
        user.map(|user| user.0.cast_signed()),
        turn.map(|(game, _)| game.0.cast_signed()),
        turn.map(|(_, index)| index as i32),
        puzzle.format(),
        encode(puzzle)?,
        time
    );
    Ok(puzzle_id(id.fetch_one(connection).await?))
}

pub async fn of_day(
    connection: &mut PgConnection,
    word_list: ListId,
    day: i32,
    variant: u8,
) -> Result<Option<PuzzleId>> {
    let id = sqlx::query_scalar!(
        "SELECT id FROM puzzles WHERE word_list = $1 AND day = $2 AND variant = $3",
        word_list.to_string(),
        day,
        i16::from(variant)
    );
    Ok(id.fetch_optional(connection).await?.map(puzzle_id))
}

/// The puzzle that a server has on a day.
#[derive(Clone, Copy)]
pub struct ServerPuzzle {
    pub day: i32,
    pub id: PuzzleId,
    pub is_posted: bool,
}

/// Returns the server's puzzle for the latest day in the range that has one.
pub async fn latest_of_server(
    connection: &mut PgConnection,
    server: ServerId,
    days: std::ops::RangeInclusive<i32>,
) -> Result<Option<ServerPuzzle>> {
    let row = sqlx::query!(
        "SELECT day, puzzle_id, is_posted FROM server_puzzles WHERE server_id = $1 AND day BETWEEN $2 AND $3
        ORDER BY day DESC LIMIT 1",
        server.0.cast_signed(),
        days.start(),
        days.end()
    );
    let row = row.fetch_optional(connection).await?;
    Ok(row.map(|row| ServerPuzzle { day: row.day, id: puzzle_id(row.puzzle_id), is_posted: row.is_posted }))
}

/// Gives the server its puzzle for a day, unless it has one. Returns the one that it has.
pub async fn assign(connection: &mut PgConnection, server: ServerId, given: ServerPuzzle) -> Result<ServerPuzzle> {
    let row = sqlx::query!(
        "WITH server AS (INSERT INTO servers (id) VALUES ($1) ON CONFLICT DO NOTHING)
        INSERT INTO server_puzzles VALUES ($1, $2, $3, $4)
        ON CONFLICT (server_id, day) DO UPDATE SET is_posted = server_puzzles.is_posted OR $4 RETURNING puzzle_id, is_posted",
        server.0.cast_signed(),
        given.day,
        given.id.0.cast_signed(),
        given.is_posted
    );
    let row = row.fetch_one(connection).await?;
    Ok(ServerPuzzle { day: given.day, id: puzzle_id(row.puzzle_id), is_posted: row.is_posted })
}

/// Records that the person has the puzzle open, and on which server if it goes into a server's table. It locks their
/// row, and returns their tries.
pub async fn open(
    connection: &mut PgConnection,
    id: PuzzleId,
    user: UserId,
    table_of: Option<ServerId>,
    time: OffsetDateTime,
) -> Result<Result<Tries, Unreadable>> {
    let row = sqlx::query!(
        r#"WITH player AS (
            INSERT INTO puzzle_players SELECT $1, $3, $2 WHERE $3::bigint IS NOT NULL ON CONFLICT DO NOTHING)
        INSERT INTO puzzle_tries (puzzle_id, user_id, format, opened_at) VALUES ($1, $2, $4, $5)
        ON CONFLICT (puzzle_id, user_id) DO UPDATE SET opened_at = $5 RETURNING format, plays::text AS "plays!""#,
        id.0.cast_signed(),
        user.0.cast_signed(),
        table_of.map(|server| server.0.cast_signed()),
        Tries::default().format(),
        time
    );
    let row = row.fetch_one(connection).await?;
    Ok(decode(row.format, &row.plays))
}

/// Returns the puzzle that the person opened last, if it is a practice puzzle and they have opened it since this time.
pub async fn practice_opened_last(
    connection: &mut PgConnection,
    user: UserId,
    since: OffsetDateTime,
) -> Result<Option<PuzzleId>> {
    let id = sqlx::query_scalar!(
        "SELECT id FROM puzzles WHERE day IS NULL
            AND id = (SELECT puzzle_id FROM puzzle_tries WHERE user_id = $1 AND opened_at > $2 ORDER BY opened_at DESC LIMIT 1)",
        user.0.cast_signed(),
        since
    );
    Ok(id.fetch_optional(connection).await?.map(puzzle_id))
}

/// Returns the daily puzzles of this day or later that the person has opened, each with its day and their tries.
pub async fn daily_opened(
    connection: &mut PgConnection,
    user: UserId,
    first_day: i32,
) -> Result<Vec<(PuzzleId, i32, Tries)>> {
    let rows = sqlx::query!(
        r#"SELECT id, day AS "day!", tries.format, plays::text AS "plays!"
        FROM puzzle_tries tries JOIN puzzles ON id = puzzle_id WHERE tries.user_id = $1 AND day >= $2"#,
        user.0.cast_signed(),
        first_day
    );
    let rows = rows.fetch_all(connection).await?.into_iter();
    Ok(rows.map(|row| (puzzle_id(row.id), row.day, decode(row.format, &row.plays).unwrap_or_default())).collect())
}

/// Records that the person has opened no puzzle since this time.
pub async fn close_all(connection: &mut PgConnection, user: UserId, since: OffsetDateTime) -> Result<()> {
    sqlx::query!(
        "UPDATE puzzle_tries SET opened_at = $2 WHERE user_id = $1 AND opened_at > $2",
        user.0.cast_signed(),
        since
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Returns the servers on which the person has opened any of their last 30 puzzles.
pub async fn servers_of(connection: &mut PgConnection, user: UserId) -> Result<Vec<ServerId>> {
    let ids = sqlx::query_scalar!(
        "SELECT DISTINCT server_id FROM puzzle_players WHERE user_id = $1 AND puzzle_id = ANY (ARRAY(
            SELECT puzzle_id FROM puzzle_tries WHERE user_id = $1 ORDER BY opened_at DESC LIMIT 30))",
        user.0.cast_signed()
    );
    Ok(ids.fetch_all(connection).await?.into_iter().map(|id| ServerId(id.cast_unsigned())).collect())
}

/// For each of the person's practice puzzles, newest first, the turn that it came from.
pub async fn turns_practised(connection: &mut PgConnection, user: UserId) -> Result<Vec<Option<(GameId, usize)>>> {
    let rows =
        sqlx::query!("SELECT game_id, turn FROM puzzles WHERE user_id = $1 ORDER BY id DESC", user.0.cast_signed());
    let turns = rows.fetch_all(connection).await?.into_iter().map(|row| row.game_id.zip(row.turn));
    Ok(turns.map(|turn| turn.map(|(game, index)| (GameId(game.cast_unsigned()), index as usize))).collect())
}

pub async fn save_tries(connection: &mut PgConnection, id: PuzzleId, user: UserId, tries: &Tries) -> Result<()> {
    let best_try = (1..).zip(&tries.0).find(|(_, play)| Some(play.score()) == tries.best_score());
    sqlx::query!(
        "UPDATE puzzle_tries SET format = $3, plays = $4::text::json, best_score = $5, best_try = $6
        WHERE puzzle_id = $1 AND user_id = $2",
        id.0.cast_signed(),
        user.0.cast_signed(),
        tries.format(),
        encode(tries)?,
        tries.best_score(),
        best_try.map(|(number, _): (i32, _)| number)
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Counts a day towards the person's streak. A day before their last one changes nothing: two servers can be on
/// different days.
pub async fn extend_streak(connection: &mut PgConnection, user: UserId, day: i32) -> Result<()> {
    sqlx::query!(
        "INSERT INTO puzzle_streaks AS old VALUES ($1, $2, 1) ON CONFLICT (user_id) DO UPDATE
        SET last_day = $2, length = CASE WHEN old.last_day = $2 - 1 THEN old.length + 1 ELSE 1 END WHERE old.last_day < $2",
        user.0.cast_signed(),
        day
    )
    .execute(connection)
    .await
    .map(drop)
}

/// The length of the person's streak, which is 0 unless it reaches the day before `today` at least.
pub async fn streak(connection: &mut PgConnection, user: UserId, today: i32) -> Result<i32> {
    let length = sqlx::query_scalar!(
        "SELECT length FROM puzzle_streaks WHERE user_id = $1 AND last_day >= $2::integer - 1",
        user.0.cast_signed(),
        today
    );
    Ok(length.fetch_optional(connection).await?.unwrap_or(0))
}

/// A line of a server's table.
pub struct Placing {
    pub user: UserId,
    pub rank: i64,
    pub score: i32,
    /// The try that made the score.
    pub best_try: i32,
    pub streak: i32,
    /// How many people are in the whole table.
    pub players: i64,
}

/// Returns the first lines of the server's table, and also the line of `user`, whatever their rank.
pub async fn table(
    connection: &mut PgConnection,
    server: ServerId,
    id: PuzzleId,
    lines: i64,
    user: Option<UserId>,
) -> Result<Vec<Placing>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "user_id!", rank AS "rank!", best_score AS "score!", best_try AS "best_try!", players AS "players!",
            coalesce((SELECT length FROM puzzle_streaks WHERE user_id = placed.user_id), 0) AS "streak!"
        FROM (
            SELECT user_id, best_score, best_try, count(*) OVER () AS players,
                rank() OVER (ORDER BY best_score DESC, best_try) AS rank,
                row_number() OVER (ORDER BY best_score DESC, best_try, user_id) AS line
            FROM puzzle_players here, LATERAL (
                SELECT best_score, best_try FROM puzzle_tries WHERE puzzle_id = $2 AND user_id = here.user_id OFFSET 0) AS tries
            WHERE server_id = $1 AND puzzle_id = $2 AND best_score IS NOT NULL
        ) AS placed WHERE line <= $3 OR user_id = $4 ORDER BY line"#,
        server.0.cast_signed(),
        id.0.cast_signed(),
        lines,
        user.map(|user| user.0.cast_signed())
    );
    let rows = rows.fetch_all(connection).await?.into_iter();
    Ok(rows
        .map(|row| Placing {
            user: UserId(row.user_id.cast_unsigned()),
            rank: row.rank,
            score: row.score,
            best_try: row.best_try,
            streak: row.streak,
            players: row.players,
        })
        .collect())
}

/// Removes the person's tries, streak and practice puzzles.
pub async fn forget(connection: &mut PgConnection, user: UserId) -> Result<()> {
    sqlx::query!(
        "WITH tries AS (DELETE FROM puzzle_tries WHERE user_id = $1), practice AS (DELETE FROM puzzles WHERE user_id = $1)
        DELETE FROM puzzle_streaks WHERE user_id = $1",
        user.0.cast_signed()
    )
    .execute(connection)
    .await
    .map(drop)
}

fn puzzle_id(stored: i64) -> PuzzleId {
    PuzzleId(stored.cast_unsigned())
}
