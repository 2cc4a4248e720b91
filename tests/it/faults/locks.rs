//! Tests that a locked database row delays only the requests that need that row.

use std::time::Duration;

use futures::future::join_all;
use sqlx::{AssertSqlSafe, PgTransaction};

use super::{TIMED, TRY_AGAIN, WHOLE_TURN, holds, row_has, seconds_left, swap, time_passes, turns, until};
use crate::support::{Club, Game, Pending};

/// A number of simultaneous requests that is larger than the bot's connection pool.
const CROWD: usize = 15;

async fn hold(club: &Club, statement: &str) -> PgTransaction<'static> {
    let mut transaction = club.pool.begin().await.unwrap();
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut *transaction).await.unwrap();
    transaction
}

/// Asserts that another game can still be started and played, and that its turn timer fires.
async fn assert_others_play(club: &Club) {
    let game = club.game(2, TIMED).await;
    swap(&game, 1).await;
    game.told("swapped").await;
    game.wait(WHOLE_TURN).await;
    game.told("ran out of time").await;
}

async fn assert_all_asked_to_try_again(waiting: Vec<Pending>) {
    for reply in join_all(waiting.into_iter().map(IntoFuture::into_future)).await {
        reply.assert_privately_says("holding this up").assert_says(TRY_AGAIN);
    }
}

#[tokio::test]
async fn locked_games_hold_up_no_other_and_postgres_ends_the_waits() {
    let club = Club::open().await;
    let mut games = Vec::new();
    for _ in 0..3 {
        let game = club.game(2, TIMED).await;
        games.push((game.mover().await.unwrap(), game));
    }
    let lock = hold(&club, "SELECT FROM games FOR UPDATE").await;
    let waiting = games.iter().flat_map(|(mover, game)| (0..CROWD).map(|_| game.say(mover, "pass", &[]))).collect();

    assert_others_play(&club).await;
    assert_all_asked_to_try_again(waiting).await;
    let is_waiting =
        "EXISTS (SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock')";
    assert!(!holds(&club.pool, is_waiting).await);

    lock.rollback().await.unwrap();
    for (mover, game) in &games {
        game.say(mover, "pass", &[]).await.assert_says("passed");
        assert_eq!(turns(game).await, 1);
    }
}

#[tokio::test]
async fn a_process_that_froze_while_changing_a_server_holds_up_only_its_settings() {
    let club = Club::open().await;
    club.lobby(&[]).await;
    let _frozen = hold(&club, "UPDATE servers SET removed_at = NULL").await;
    let admin = club.admin.in_channel(club.discord.channel());
    let waiting = (0..CROWD).map(|_| admin.command("config timer", &[("default", "10")])).collect();

    assert_others_play(&club).await;
    assert_all_asked_to_try_again(waiting).await;
}

#[tokio::test]
async fn a_game_that_is_locked_across_an_outage_stops_no_other_clock_and_gets_its_own_time_back() {
    let mut club = Club::open().await;
    let (locked, other) = (club.game(2, TIMED).await, club.game(2, TIMED).await);
    club.bot.kill().await;
    time_passes(&club.pool, Duration::from_secs(3600)).await;
    let lock = hold(&club, &format!("SELECT FROM games WHERE id = {} FOR UPDATE", locked.id().await)).await;
    club.bot.restart().await;

    until(&club.pool, &row_has(&other, "due_at > now()").await).await;
    other.wait(WHOLE_TURN).await;
    other.told("ran out of time").await;

    lock.rollback().await.unwrap();
    until(&club.pool, &row_has(&locked, "due_at > now()").await).await;
    assert!((240..=300).contains(&seconds_left(&club, &locked).await));
    assert_eq!(turns(&locked).await, 0);
}

#[tokio::test]
async fn news_of_a_locked_game_s_server_waits_and_holds_up_no_other_news() {
    let club = Club::open().await;
    let server = club.discord.server();
    let channel = club.discord.channel_in(server);
    let locked = Game::start(&club.discord, &club.pool, channel, &club.players[..2], TIMED).await;
    let deleted = club.game(2, &[]).await;
    let lock = hold(&club, &format!("SELECT FROM games WHERE server_id = {server} FOR UPDATE")).await;

    club.discord.remove_bot(server);
    club.discord.delete_channel(deleted.channel);
    until(&club.pool, &row_has(&deleted, "status = 'closed'").await).await;
    lock.rollback().await.unwrap();
    until(&club.pool, &row_has(&locked, "due_at IS NULL").await).await;
}
