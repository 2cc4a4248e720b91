//! Results and ratings.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::{FORMAT, FrontEnd, Result};
use crate::engine::Level;
use crate::table::{GameId, Mode, Results, ServerId, UserId};

/// An estimate of someone's strength, in the rating system's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
}

/// How the `against` column names a level. These strings are stored, so they never change.
pub fn level_key(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Normal => "Normal",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        Level::Smartest => "Smartest",
    }
}

/// Writes a row for each person in the game. If the row exists, only its bingos and best word change. `rated_at` is
/// given if the game is being rated.
pub async fn add_results(
    connection: &mut PgConnection,
    game: GameId,
    server: ServerId,
    results: &Results,
    rated_at: Option<OffsetDateTime>,
) -> Result<()> {
    let rated_seats = results.seats.iter().filter(|seat| seat.has_moved).count() as i64;
    for (user, seat) in results.seats.iter().filter_map(|seat| Some((seat.user?, seat))) {
        let rated_at = rated_at.filter(|_| seat.has_moved);
        sqlx::query!(
            "INSERT INTO results (game_id, user_id, server_id, mode, against, won, score, bingos, best_word, best_word_score, rated_at, rated_seats)
            VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
            ON CONFLICT (game_id, user_id) DO UPDATE SET bingos = $8, best_word = $9, best_word_score = $10",
            game.0.cast_signed(),
            user.0.cast_signed(),
            server.0.cast_signed(),
            results.mode.key(),
            results.against.map(level_key),
            seat.rank == 1,
            seat.score,
            seat.bingos as i32,
            seat.best_word.as_ref().map(|(word, _)| word.as_str()),
            seat.best_word.as_ref().map(|&(_, score)| score),
            rated_at,
            rated_at.map(|_| rated_seats),
        )
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

/// Counts the games between exactly these people that were rated on the server since the given time. `users` must be
/// sorted. A seat whose person has used `/forget-me` matches anyone, so that the command cannot reset the count.
///
/// It takes a lock on this set of people until the transaction ends, so two games that end together count each other.
pub async fn count_rated_together(
    connection: &mut PgConnection,
    server: ServerId,
    users: &[UserId],
    since: OffsetDateTime,
) -> Result<i64> {
    let users: Vec<i64> = users.iter().map(|user| user.0.cast_signed()).collect();
    sqlx::query!("SELECT pg_advisory_xact_lock(8, hash_array($1::bigint[]))", &users).execute(&mut *connection).await?;
    sqlx::query_scalar!(
        r#"SELECT count(DISTINCT game_id) AS "count!" FROM results own
        WHERE user_id = ANY ($2) AND server_id = $1 AND rated_at >= $3 AND rated_seats = cardinality($2::bigint[])
            AND $2 @> ARRAY(SELECT user_id FROM results WHERE game_id = own.game_id AND rated_at IS NOT NULL)"#,
        server.0.cast_signed(),
        &users,
        since
    )
    .fetch_one(connection)
    .await
}

/// Returns some of the finished games whose statistics an earlier release got wrong or left out.
pub async fn games_to_recount(connection: &mut PgConnection, front_end: FrontEnd, limit: i64) -> Result<Vec<GameId>> {
    let ids = sqlx::query_scalar!(
        "SELECT game_id FROM recounts WHERE (SELECT front = $1 AND format <= $2 FROM games WHERE id = game_id) LIMIT $3",
        front_end as FrontEnd,
        FORMAT,
        limit
    );
    Ok(ids.fetch_all(connection).await?.into_iter().map(|id| GameId(id.cast_unsigned())).collect())
}

pub async fn finish_recount(connection: &mut PgConnection, game: GameId) -> Result<()> {
    sqlx::query!("DELETE FROM recounts WHERE game_id = $1", game.0.cast_signed()).execute(connection).await.map(drop)
}

/// Adds one rated game to the person's count, locks their rating and returns it. `fresh` is a new player's rating.
pub async fn count_game(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    user: UserId,
    won: bool,
    fresh: Rating,
) -> Result<Rating> {
    sqlx::query_as!(
        Rating,
        "INSERT INTO ratings (server_id, mode, user_id, skill, uncertainty, games, wins) VALUES ($1, $2, $3, $4, $5, 1, $6)
        ON CONFLICT (user_id, server_id, mode) DO UPDATE SET games = ratings.games + 1, wins = ratings.wins + $6
        RETURNING skill, uncertainty",
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed(),
        fresh.skill,
        fresh.uncertainty,
        i32::from(won)
    )
    .fetch_one(connection)
    .await
}

pub async fn set_rating(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    user: UserId,
    rating: Rating,
) -> Result<()> {
    sqlx::query!(
        "UPDATE ratings SET skill = $4, uncertainty = $5 WHERE server_id = $1 AND mode = $2 AND user_id = $3",
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed(),
        rating.skill,
        rating.uncertainty
    )
    .execute(connection)
    .await
    .map(drop)
}

/// A line of the leaderboard.
pub struct RankedRating {
    pub user: UserId,
    pub rank: i64,
    pub skill: f64,
    pub games: i32,
    pub wins: i32,
}

/// Returns the best `top` players, and also `user`, whatever their rank.
pub async fn ranked(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    top: i64,
    user: UserId,
) -> Result<Vec<RankedRating>> {
    let rows = sqlx::query!(
        r#"SELECT user_id AS "user_id!", skill AS "skill!", games AS "games!", wins AS "wins!",
            1 + (SELECT count(*) FROM ratings WHERE server_id = $1 AND mode = $2 AND skill > shown.skill) AS "rank!"
        FROM (
            (SELECT * FROM ratings WHERE server_id = $1 AND mode = $2 ORDER BY skill DESC LIMIT $3)
            UNION SELECT * FROM ratings WHERE server_id = $1 AND mode = $2 AND user_id = $4
        ) AS shown ORDER BY skill DESC, user_id"#,
        server.0.cast_signed(),
        mode.key(),
        top,
        user.0.cast_signed()
    )
    .fetch_all(connection)
    .await?;
    Ok(rows
        .into_iter()
        .map(|row| RankedRating {
            user: UserId(row.user_id.cast_unsigned()),
            rank: row.rank,
            skill: row.skill,
            games: row.games,
            wins: row.wins,
        })
        .collect())
}

/// A person's statistics against people, or against one level of the computer.
pub struct Totals {
    /// The [`level_key`] of the computer, or `None` for games against people.
    pub against: Option<String>,
    pub games: i64,
    pub wins: i64,
    pub average: f64,
    pub best_game: i32,
    pub bingos: i64,
    /// The best word of each of their best games, best first, with its score.
    best_words: Vec<String>,
    best_word_scores: Vec<i32>,
}

impl Totals {
    pub fn best_word(&self) -> Option<(&str, i32)> {
        self.best_words.first().map(String::as_str).zip(self.best_word_scores.first().copied())
    }

    /// Leaves out the words that may not be shown. A word can become so after it was recorded.
    pub fn hide_words(&mut self, is_hidden: impl Fn(&str) -> bool) {
        let ranked = self.best_words.drain(..).zip(self.best_word_scores.drain(..));
        (self.best_words, self.best_word_scores) = ranked.filter(|(word, _)| !is_hidden(word)).unzip();
    }
}

pub async fn totals_by_opponent(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    user: UserId,
) -> Result<Vec<Totals>> {
    sqlx::query_as!(
        Totals,
        r#"SELECT against, count(*) AS "games!", count(*) FILTER (WHERE won) AS "wins!", avg(score)::float8 AS "average!",
            max(score) AS "best_game!", sum(bingos) AS "bingos!",
            coalesce((array_agg(best_word ORDER BY best_word_score DESC) FILTER (WHERE best_word IS NOT NULL))[:20], '{}')
                AS "best_words!",
            coalesce((array_agg(best_word_score ORDER BY best_word_score DESC) FILTER (WHERE best_word IS NOT NULL))[:20], '{}')
                AS "best_word_scores!"
        FROM results WHERE user_id = $3 AND server_id = $1 AND mode = $2 GROUP BY against"#,
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed()
    )
    .fetch_all(connection)
    .await
}
