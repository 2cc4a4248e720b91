//! The queries over results that show where a player stands: records, this month, head-to-head and rating history.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::Result;
use crate::table::{GameId, Mode, ServerId, UserId};

/// The highest scores so far. Each is `None` if there is nothing to beat.
pub struct Records {
    pub game: Option<i32>,
    pub word: Option<i32>,
}

/// Games against the computer do not count.
pub async fn server_records(connection: &mut PgConnection, server: ServerId, mode: Mode) -> Result<Records> {
    sqlx::query_as!(
        Records,
        "SELECT (SELECT max(score) FROM results WHERE server_id = $1 AND mode = $2 AND against IS NULL) AS game,
            (SELECT max(best_word_score) FROM results WHERE server_id = $1 AND mode = $2 AND against IS NULL) AS word",
        server.0.cast_signed(),
        mode.key()
    )
    .fetch_one(connection)
    .await
}

pub async fn own_records(connection: &mut PgConnection, server: ServerId, mode: Mode, user: UserId) -> Result<Records> {
    sqlx::query_as!(
        Records,
        "SELECT max(score) AS game, max(best_word_score) AS word FROM results
        WHERE user_id = $3 AND server_id = $1 AND mode = $2",
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed()
    )
    .fetch_one(connection)
    .await
}

pub async fn set_rating_after(
    connection: &mut PgConnection,
    game: GameId,
    user: UserId,
    rating: i32,
    change: i32,
) -> Result<()> {
    sqlx::query!(
        "UPDATE results SET rating = $3, rating_change = $4 WHERE game_id = $1 AND user_id = $2",
        game.0.cast_signed(),
        user.0.cast_signed(),
        rating,
        change
    )
    .execute(connection)
    .await
    .map(drop)
}

/// Returns the person's rating before the oldest of their last `games` rated games, and after each of them.
pub async fn rating_history(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    user: UserId,
    games: i64,
) -> Result<Vec<i32>> {
    let rows = sqlx::query!(
        r#"SELECT rating AS "rating!", rating_change AS "change!" FROM results
        WHERE user_id = $3 AND server_id = $1 AND mode = $2 AND rating IS NOT NULL ORDER BY rated_at DESC LIMIT $4"#,
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed(),
        games
    );
    let rows = rows.fetch_all(connection).await?;
    let first = rows.last().map(|oldest| oldest.rating - oldest.change);
    Ok(first.into_iter().chain(rows.iter().rev().map(|row| row.rating)).collect())
}

/// A line of the month's leaderboard.
pub struct MonthEntry {
    pub user: UserId,
    pub rank: i64,
    pub games: i64,
    pub wins: i64,
    pub rating_change: i64,
}

/// Ranks people by their wins in rated games since a time, and then by the rating that they gained. It returns the best
/// `top`, and also `user`, whatever their rank.
pub async fn ranked_since(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    since: OffsetDateTime,
    top: i64,
    user: UserId,
) -> Result<Vec<MonthEntry>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "user_id!", rank AS "rank!", games AS "games!", wins AS "wins!", gain AS "gain!" FROM (
            SELECT *, rank() OVER (ORDER BY wins DESC, gain DESC) AS rank,
                row_number() OVER (ORDER BY wins DESC, gain DESC, user_id) AS line
            FROM (
                SELECT user_id, count(*) AS games, count(*) FILTER (WHERE won) AS wins, coalesce(sum(rating_change), 0) AS gain
                FROM results WHERE server_id = $1 AND mode = $2 AND rated_at >= $3 GROUP BY user_id) AS totals
        ) AS ranked WHERE line <= $4 OR user_id = $5 ORDER BY line"#,
        server.0.cast_signed(),
        mode.key(),
        since,
        top,
        user.0.cast_signed()
    );
    let rows = rows.fetch_all(connection).await?.into_iter();
    Ok(rows
        .map(|row| MonthEntry {
            user: UserId(row.user_id.cast_unsigned()),
            rank: row.rank,
            games: row.games,
            wins: row.wins,
            rating_change: row.gain,
        })
        .collect())
}

/// The games that two people have both played in, from the first one's side. A game that a third player won counts
/// only in `games` and the averages.
pub struct HeadToHead {
    pub games: i64,
    pub wins: i64,
    pub losses: i64,
    pub ties: i64,
    pub average: f64,
    pub their_average: f64,
}

pub async fn head_to_head(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    [user, opponent]: [UserId; 2],
) -> Result<HeadToHead> {
    sqlx::query_as!(
        HeadToHead,
        r#"SELECT count(*) AS "games!", count(*) FILTER (WHERE own.won AND NOT theirs.won) AS "wins!",
            count(*) FILTER (WHERE theirs.won AND NOT own.won) AS "losses!", count(*) FILTER (WHERE own.won AND theirs.won) AS "ties!",
            coalesce(avg(own.score), 0)::float8 AS "average!", coalesce(avg(theirs.score), 0)::float8 AS "their_average!"
        FROM results own, LATERAL (SELECT won, score FROM results WHERE game_id = own.game_id AND user_id = $4 OFFSET 0) AS theirs
        WHERE own.user_id = $3 AND own.server_id = $1 AND own.mode = $2"#,
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed(),
        opponent.0.cast_signed()
    )
    .fetch_one(connection)
    .await
}
