//! Tests that nothing is lost when Discord, Postgres or the bot itself fails.

mod application;
mod calls;
mod database;
mod gateway;
mod locks;
mod operators;
mod outages;
mod places;
mod processes;
mod soak;
mod upgrades;

use std::time::Duration;

use sqlx::{AssertSqlSafe, PgPool, PgTransaction};

use crate::support::discord::ChannelId;
use crate::support::{Call, Club, Discord, Game, Pending, Route, eventually, typed};

const TIMED: &[(&str, &str)] = &[("timer", "5")];
const WHOLE_TURN: Duration = Duration::from_secs(5 * 60);
const TRY_AGAIN: &str = "Your game is safe: try again";

fn to(route: Route, channel: ChannelId) -> impl Fn(&Call) -> bool + Copy + Send + 'static {
    move |call| call.route == route && call.channel == Some(channel)
}

fn posts(game: &Game) -> impl Fn(&Call) -> bool + Copy + Send + 'static {
    to(Route::CreateMessage, game.channel)
}

fn answers(game: &Game) -> impl Fn(&Call) -> bool + Copy + Send + 'static {
    to(Route::Callback, game.channel)
}

fn calls(discord: &Discord, matches: impl Fn(&Call) -> bool) -> Vec<Call> {
    discord.calls().into_iter().filter(matches).collect()
}

/// Has the current player swap `count` tiles. The reply to a swap is private, so the public board is always sent
/// through the outbox.
async fn swap(game: &Game, count: usize) {
    let state = game.classic().await;
    let tiles: String = state.rack(state.to_move().unwrap()).iter().take(count).map(|tile| tile.text()).collect();
    game.say(&game.mover().await.unwrap(), "swap", &[("tiles", &tiles)]).await.assert_privately_says("You swapped");
}

/// Prepares the first play of a new game. Returns a function that sends it, so that the test can set up a fault first.
async fn opening(game: &Game) -> impl Fn() -> Pending {
    game.rig(serde_json::json!({ "racks": ["AEINRST", "AEINRST"] })).await;
    let (mover, (word, at)) = (game.mover().await.unwrap(), typed(&game.best_play().await.unwrap()));
    move || game.say(&mover, "play", &[("word", &word), ("at", &at)])
}

async fn turns(game: &Game) -> usize {
    game.classic().await.history().len()
}

/// Moves the stored timestamps back, as if `time` had passed with no heartbeat written and no message sent.
pub async fn time_passes(pool: &PgPool, time: Duration) {
    let span = format!("make_interval(secs => {})", time.as_secs());
    let shift = format!(
        "UPDATE games SET epoch = epoch - {span}, due_at = due_at - {span}, updated_at = updated_at - {span};
        UPDATE heartbeats SET seen_at = seen_at - {span},
            seen_by_format = ARRAY(SELECT seen - {span} FROM unnest(seen_by_format) AS seen);
        UPDATE missed_outages SET began_at = began_at - {span}, ended_at = ended_at - {span};
        UPDATE outbox SET created_at = created_at - {span}"
    );
    execute(pool, &shift).await;
}

/// Returns the seconds left in the current turn, according to the countdown that `/board` shows.
async fn seconds_left(club: &Club, game: &Game) -> i64 {
    game.say(&club.spectator, "board", &[]).await.deadline().unwrap() - time::OffsetDateTime::now_utc().unix_timestamp()
}

async fn execute(pool: &PgPool, statements: &str) {
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(pool).await.unwrap();
}

async fn holds(pool: &PgPool, condition: &str) -> bool {
    let answer = sqlx::query_scalar(AssertSqlSafe(format!("SELECT {condition}"))).fetch_one(pool).await;
    matches!(answer, Ok(Some(true)))
}

async fn until(pool: &PgPool, condition: &str) {
    eventually(condition, async || holds(pool, condition).await.then_some(())).await;
}

/// Returns an SQL expression that evaluates `condition` on this game's row.
async fn row_has(game: &Game, condition: &str) -> String {
    format!("(SELECT {condition} FROM games WHERE id = {})", game.id().await)
}

/// Locks the game's row, sends a move, and waits until the bot has deferred its response. The move cannot commit until
/// the returned transaction is dropped.
async fn stall(club: &Club, game: &Game, send: impl Fn() -> Pending) -> (PgTransaction<'static>, Pending) {
    let mut lock = club.pool.begin().await.unwrap();
    sqlx::query("SELECT FROM games WHERE id = $1 FOR UPDATE").bind(game.id().await).execute(&mut *lock).await.unwrap();
    let earlier = calls(&club.discord, answers(game)).len();
    let pending = send();
    club.discord.wait_for_calls(earlier + 1, answers(game)).await;
    (lock, pending)
}
