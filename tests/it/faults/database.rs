//! Tests of Postgres stopping or hanging, of rows that cannot be decoded, and of query plans made from outdated
//! statistics.

use std::fs::File;

use sevenrack::store::work::ProcessId;
use sevenrack::store::{FrontEnd, outbox};
use time::OffsetDateTime;

use super::{TIMED, TRY_AGAIN, WHOLE_TURN, execute, opening, row_has, stall, swap, turns, until};
use crate::support::{Club, Game, Pending, TestDatabase};

/// An SQL condition that is true when the bot's listener connection holds its advisory lock and has run `LISTEN`. The
/// bare `SELECT` is the query with which the listener later checks its connection.
const IS_LISTENING: &str = "EXISTS (
    SELECT FROM pg_locks JOIN pg_stat_activity USING (pid)
    WHERE locktype = 'advisory' AND objsubid = 1 AND datname = current_database() AND query ~ '^(LISTEN|SELECT$)')";

/// Asserts that interactions, the outbox, the clocks and the notification listener all work again.
async fn assert_recovers(club: &Club, game: &Game, play: impl Fn() -> Pending) {
    club.bot.wait_for_log("the database is back").await;
    until(&club.pool, IS_LISTENING).await;
    assert_eq!(turns(game).await, 0);
    play().await.assert_says("played");
    game.wait(WHOLE_TURN * 2).await;
    game.told("ran out of time").await;
    assert_eq!(club.discord.identifies(), 1);
}

#[tokio::test]
async fn while_postgres_is_unreachable_players_are_asked_to_try_again() {
    let database = TestDatabase::new().await;
    let club = Club::open_with(|bot| bot.database(&database)).await;
    let (game, deleted) = (club.game(2, TIMED).await, club.game(2, &[]).await);
    let play = opening(&game).await;

    database.set_reachable(false).await;
    club.discord.delete_channel(deleted.channel);
    play().await.assert_privately_says(TRY_AGAIN);
    database.set_reachable(true).await;

    assert_recovers(&club, &game, play).await;
    until(&club.pool, &row_has(&deleted, "status = 'closed'").await).await;
}

#[tokio::test]
async fn a_private_server_that_is_killed_is_started_again() {
    let club = Club::open_with(|bot| bot).await;
    let game = club.game(2, TIMED).await;
    let play = opening(&game).await;

    // Holding this lock keeps the bot from restarting Postgres.
    let control = File::open(club.bot.data_dir().join("postgres/control.lock")).unwrap();
    control.lock().unwrap();
    club.bot.private_server().kill().await;
    club.bot.wait_for_log("lost the database").await;
    play().await.assert_privately_says(TRY_AGAIN);
    control.unlock().unwrap();

    club.bot.wait_for_log("the database is back").await;
    // The server may have had to take another port.
    club.pool.set_connect_options(club.bot.database_url().parse().unwrap());
    assert_recovers(&club, &game, play).await;
}

#[tokio::test]
async fn a_move_that_hangs_in_the_database_is_given_up() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    let play = opening(&game).await;
    let (lock, pending) = stall(&club, &game, &play).await;
    pending.await.assert_privately_says(TRY_AGAIN);
    drop(lock);

    play().await.assert_says("played");
    assert_eq!(turns(&game).await, 1);
}

#[tokio::test]
async fn rows_that_will_not_load_harm_no_other_game() {
    let club = Club::open().await;
    let (broken, game, player) = (club.game(2, TIMED).await, club.game(2, TIMED).await, &club.players[0]);
    let (id, channel) = (broken.id().await, game.channel);
    let damage = format!(
        r#"UPDATE games SET state = '{{"options": 7}}', due_at = now() - interval '1 hour', thinking = true WHERE id = {id};
        UPDATE people SET preferences = '{{"theme": 7}}';
        INSERT INTO outbox (front, lane, is_dm, game_id, replaceable, format, letter, due_at, created_at)
            VALUES ('discord', {channel}, false, {id}, false, 1, '[]', now(), now())"#
    );
    execute(&club.pool, &damage).await;
    club.bot.wait_for_log(&format!("firing a deadline: game {id} cannot be read")).await;
    club.bot.wait_for_log("dropping a message").await;

    swap(&game, 1).await;
    game.wait(WHOLE_TURN).await;
    game.told("ran out of time").await;
    game.say(player, "game list", &[]).await.assert_says(&channel.to_string());
    broken.say(player, "pass", &[]).await.assert_privately_says("cannot be read");

    let question = broken.say(&club.admin, "game end", &[]).await;
    club.admin.press(&question, "End game").await;
    broken.say(player, "game new", &[]).await.assert_says("A game is forming");
}

#[tokio::test]
async fn a_claim_reads_little_of_a_backlog_though_it_was_planned_for_none() {
    let backlog = r#"INSERT INTO outbox (front, lane, is_dm, game_id, replaceable, format, letter, due_at, created_at)
        SELECT 'discord', generate_series(1, 5000), true, 1, false, 1,
            '{"game": 1, "place": {"server": 1, "channel": 1}, "notice": {"unreachable": {"to": 1}}}', 'epoch', now()"#;
    let rows_read = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'outbox'";
    for statistics in ["", "VACUUM ANALYZE"] {
        let database = TestDatabase::new().await.open().await;
        execute(database.pool(), statistics).await;
        let mut transaction = database.pool().begin().await.unwrap();
        for (statement, queued) in [("", 0), (backlog, 10)] {
            sqlx::raw_sql(statement).execute(&mut *transaction).await.unwrap();
            let claim =
                outbox::claim(&mut transaction, FrontEnd::Discord, ProcessId::random(), 10, OffsetDateTime::now_utc());
            assert_eq!(claim.await.unwrap().len(), queued);
        }
        let read: i64 = sqlx::query_scalar(rows_read).fetch_one(&mut *transaction).await.unwrap();
        assert!((10..100).contains(&read), "{read} rows were read, with statistics from {statistics:?}");
    }
}
