//! Results and ratings.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::{FORMAT, Front, Result};
use crate::table::{GameId, Mode, Results, ServerId, UserId};

/// An estimate of someone's strength, in the rating system's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub skill: f64,
    pub uncertainty: f64,
}

/// Writes a row for each person in the game, over any that is there. `rated_at` is given if the game is being rated.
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
            results.against.map(|level| level.name()),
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

/// How many games between exactly these people were rated on the server since the given time. `users` is in order.
/// A seat whose person has been forgotten matches anyone, or `/forget-me` would start the count again.
/// Until the transaction ends, another that asks about the same people waits, so that none miscounts.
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

/// Some of the finished games whose results an earlier release counted, or failed to.
pub async fn games_to_recount(connection: &mut PgConnection, front: Front, limit: i64) -> Result<Vec<GameId>> {
    let ids = sqlx::query_scalar!(
        "SELECT game_id FROM recounts WHERE (SELECT front = $1 AND format <= $2 FROM games WHERE id = game_id) LIMIT $3",
        front as Front,
        FORMAT,
        limit
    );
    Ok(ids.fetch_all(connection).await?.into_iter().map(|id| GameId(id.cast_unsigned())).collect())
}

pub async fn finish_recount(connection: &mut PgConnection, game: GameId) -> Result<()> {
    sqlx::query!("DELETE FROM recounts WHERE game_id = $1", game.0.cast_signed()).execute(connection).await.map(drop)
}

/// Counts a rated game for the person, and gives their rating, locked. `fresh` is for their first.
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
pub struct Ranked {
    pub user: UserId,
    pub rank: i64,
    pub skill: f64,
    pub games: i32,
    pub wins: i32,
}

/// The first `top`, and `user` wherever they stand.
pub async fn ranked(
    connection: &mut PgConnection,
    server: ServerId,
    mode: Mode,
    top: i64,
    user: UserId,
) -> Result<Vec<Ranked>> {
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
        .map(|row| Ranked {
            user: UserId(row.user_id.cast_unsigned()),
            rank: row.rank,
            skill: row.skill,
            games: row.games,
            wins: row.wins,
        })
        .collect())
}

/// A person's games against people, or against one level of the computer.
pub struct Tally {
    /// The level's name.
    pub against: Option<String>,
    pub games: i64,
    pub wins: i64,
    pub average: f64,
    pub best_game: i32,
    pub bingos: i64,
    pub best_word: Option<String>,
    pub best_word_score: Option<i32>,
}

pub async fn tallies(connection: &mut PgConnection, server: ServerId, mode: Mode, user: UserId) -> Result<Vec<Tally>> {
    sqlx::query_as!(
        Tally,
        r#"SELECT against, count(*) AS "games!", count(*) FILTER (WHERE won) AS "wins!", avg(score)::float8 AS "average!",
            max(score) AS "best_game!", sum(bingos) AS "bingos!",
            (array_agg(best_word ORDER BY best_word_score DESC NULLS LAST))[1] AS best_word, max(best_word_score) AS best_word_score
        FROM results WHERE user_id = $3 AND server_id = $1 AND mode = $2 GROUP BY against"#,
        server.0.cast_signed(),
        mode.key(),
        user.0.cast_signed()
    )
    .fetch_all(connection)
    .await
}
