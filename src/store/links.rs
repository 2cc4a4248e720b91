//! The `web_links` table: the private links that open the web board.

use sqlx::PgConnection;
use time::OffsetDateTime;

use super::{FrontEnd, Result};
use crate::table::{GameId, PuzzleId, ServerId, UserId};

/// The most links that one person has to one game. A newer link replaces the oldest.
const MAX_LINKS: i64 = 200;

/// The SHA-256 hash of a link's secret.
pub type LinkHash = [u8; 32];

/// Which games a new link opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkScope {
    /// A game in which the person has a seat, and their other games.
    Player(GameId),
    /// This game alone, and no seat in it.
    Spectator(GameId),
    /// The person's own games, and the game of the channel in which they opened the Activity, if it has one.
    Activity(Option<GameId>),
    /// No game. It opens this puzzle at first, and the person's other puzzles as they are on this server.
    Puzzle(PuzzleId, ServerId),
}

/// A link that has not expired.
#[derive(Clone, Copy)]
pub struct Link {
    pub hash: LinkHash,
    pub user: UserId,
    /// The game that it was made for.
    pub game: Option<GameId>,
    pub opens_own_games: bool,
    pub puzzle: Option<(PuzzleId, ServerId)>,
}

impl Link {
    /// The user as whom the link sees a game. For a spectator's link it is one who has no seat anywhere, even if the
    /// holder joins the game later: nobody told them to keep that link to themselves.
    pub fn viewer(&self) -> UserId {
        if self.opens_own_games { self.user } else { UserId(0) }
    }
}

/// Stores a link. Returns false if it is a player's link and the game no longer names them, as after `/forget-me`.
pub async fn insert(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    hash: &LinkHash,
    user: UserId,
    scope: LinkScope,
    expires_at: OffsetDateTime,
) -> Result<bool> {
    let game = match scope {
        LinkScope::Player(game) | LinkScope::Spectator(game) => Some(game),
        LinkScope::Activity(game) => game,
        LinkScope::Puzzle(..) => None,
    };
    let puzzle = if let LinkScope::Puzzle(puzzle, server) = scope { Some((puzzle, server)) } else { None };
    let inserted = sqlx::query!(
        "WITH oldest AS (
            DELETE FROM web_links WHERE hash = ANY (ARRAY(
                SELECT hash FROM web_links WHERE user_id = $3 AND game_id IS NOT DISTINCT FROM $4
                ORDER BY expires_at DESC OFFSET $8)))
        INSERT INTO web_links (hash, front, user_id, game_id, opens_own_games, expires_at, puzzle_id, puzzle_server_id)
        SELECT $1, $2, $3, $4, $5, $6, $9, $10 WHERE NOT $7 OR EXISTS (SELECT FROM game_users WHERE user_id = $3 AND game_id = $4)",
        hash.as_slice(),
        front_end as FrontEnd,
        user.0.cast_signed(),
        game.map(|game| game.0.cast_signed()),
        matches!(scope, LinkScope::Player(_) | LinkScope::Activity(_)),
        expires_at,
        matches!(scope, LinkScope::Player(_)),
        MAX_LINKS - 1,
        puzzle.map(|(puzzle, _)| puzzle.0.cast_signed()),
        puzzle.map(|(_, server)| server.0.cast_signed())
    )
    .execute(connection)
    .await?;
    Ok(inserted.rows_affected() == 1)
}

pub async fn find(
    connection: &mut PgConnection,
    front_end: FrontEnd,
    hash: LinkHash,
    time: OffsetDateTime,
) -> Result<Option<Link>> {
    // The expiry is compared here. In the query it could make the planner choose the index on `expires_at`.
    let row = sqlx::query!(
        "SELECT user_id, game_id, opens_own_games, expires_at, puzzle_id, puzzle_server_id FROM web_links
        WHERE hash = $1 AND front = $2",
        hash.as_slice(),
        front_end as FrontEnd
    )
    .fetch_optional(connection)
    .await?;
    Ok(row.filter(|row| row.expires_at > time).map(|row| Link {
        hash,
        user: UserId(row.user_id.cast_unsigned()),
        game: row.game_id.map(|game| GameId(game.cast_unsigned())),
        opens_own_games: row.opens_own_games,
        puzzle: (row.puzzle_id.zip(row.puzzle_server_id))
            .map(|(puzzle, server)| (PuzzleId(puzzle.cast_unsigned()), ServerId(server.cast_unsigned()))),
    }))
}

pub async fn delete_all_of(connection: &mut PgConnection, user: UserId) -> Result<()> {
    sqlx::query!("DELETE FROM web_links WHERE user_id = $1", user.0.cast_signed()).execute(connection).await.map(drop)
}
