//! Tests that open boards follow their game, across processes and through failures.

use std::time::Duration;

use serde_json::json;
use sevenrack::store::revisions;
use sqlx::postgres::PgListener;
use tokio::time::timeout;

use super::{STAR, WebGame, across, browser_of, of_kind, open_club, open_club_with, play, rack, turns};
use crate::faults::time_passes;
use crate::support::{Club, TestDatabase, WAIT_LIMIT, eventually};

#[tokio::test]
async fn a_move_on_either_process_reaches_the_other_and_a_kill_loses_nothing() {
    let club = open_club_with(|bot| bot.env("SEVENRACK_SHARDS", "0/2")).await;
    let mut second = club.bot.twin().with_web_board().env("SEVENRACK_SHARDS", "1/2").started().await;
    let WebGame { game, id, people, browsers: [near, far] } = WebGame::start(&club, &[]).await;
    let far = far.at(&second.web_origin().await);
    let (mut near_socket, mut far_socket) = (near.follow(id).await, far.follow(id).await);
    far_socket.snapshot().await;

    game.say(&people[0], "play", &[("word", "quiz"), ("at", "8H")]).await;
    let seen = far_socket.snapshot_where(|snapshot| turns(snapshot) == 1).await;
    far.make_move(&seen, play(across(STAR + 17, "T"))).await.ok();
    second.kill().await;
    near_socket.snapshot_where(|snapshot| turns(snapshot) == 2).await;
    game.told("**IT**").await;

    game.say(&people[0], "pass", &[]).await;
    second.restart().await;
    far.make_move(&seen, play(across(STAR + 17, "T"))).await.assert_refused(409, "stale");
    assert_eq!(turns(&far.snapshot(id).await), 3);
}

#[tokio::test]
async fn each_change_is_announced_to_the_other_processes() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    let mut listener = PgListener::connect_with(&club.pool).await.unwrap();
    listener.listen(revisions::CHANNEL).await.unwrap();
    let revision = web.act(0, of_kind("pass")).await["revision"].as_i64().unwrap();
    let announced = async {
        let is_the_move =
            |payload: &str| revisions::parse(payload).any(|it| (it.0.0 as i64, it.1.0) == (web.id, revision));
        while !is_the_move(listener.recv().await.unwrap().payload()) {}
    };
    timeout(WAIT_LIMIT, announced).await.expect("the move was not announced");
}

#[tokio::test]
async fn a_change_that_nobody_announces_is_caught_up() {
    let club = open_club().await;
    let WebGame { game, id, browsers: [browser, _], .. } = WebGame::start(&club, &[]).await;
    let mut socket = browser.follow(id).await;
    let before = socket.snapshot().await;
    sqlx::query("SELECT pg_notify($1, 'x 1: :1 -1:-1')").bind(revisions::CHANNEL).execute(&club.pool).await.unwrap();

    game.rig(json!({ "racks": ["AAAEEEI", "PEINRST"] })).await;
    let after = socket.snapshot().await;
    assert!(rack(&after) == "AAAEEEI" && after["revision"].as_i64() > before["revision"].as_i64(), "{after}");

    sqlx::query("DELETE FROM games").execute(&club.pool).await.unwrap();
    socket.assert_refused("unavailable").await;
    browser.follow(id).await.assert_refused("no_game").await;
}

#[tokio::test]
async fn a_board_follows_a_lobby_a_pause_and_a_timeout() {
    let club = open_club().await;
    let ([alice, bob, ..], game) = (&club.players, club.lobby(&[("timer", "5")]).await);
    let mut socket = browser_of(&game, alice).await.follow(game.id().await).await;
    assert_eq!(socket.snapshot().await["stage"]["kind"], "lobby");
    game.press(bob, "Join").await;
    socket.snapshot_where(|snapshot| snapshot["players"][1]["who"]["name"] == "Bob").await;

    game.press(alice, "Start").await;
    let started = socket.snapshot_where(|snapshot| snapshot["status"] == "running").await;
    assert!(started["clock"]["state"] == "running" && started["clock"]["milliseconds"].as_u64() <= Some(300_000));
    game.say(alice, "game pause", &[]).await;
    socket.snapshot_where(|snapshot| snapshot["clock"]["state"] == "paused").await;
    game.say(alice, "game resume", &[]).await;
    socket.snapshot_where(|snapshot| snapshot["clock"]["state"] == "running").await;
    game.latest().await;
    game.wait(Duration::from_secs(5 * 60)).await;
    let late = socket.snapshot_where(|snapshot| turns(snapshot) == 1).await;
    assert_eq!(late["stage"]["history"][0]["move"]["kind"], "timed_out");
}

#[tokio::test]
async fn a_board_shows_the_clock_as_stopped_while_the_games_shard_is_away() {
    let mut club = open_club_with(|bot| bot.env("SEVENRACK_SHARDS", "0/2")).await;
    let mut second = club.bot.twin().with_web_board().env("SEVENRACK_SHARDS", "1/2").started().await;
    let WebGame { id, browsers: [browser, _], .. } = WebGame::start(&club, &[("timer", "5")]).await;
    let mut socket = browser.at(&second.web_origin().await).follow(id).await;
    socket.snapshot_where(|snapshot| snapshot["clock"]["state"] == "running").await;

    club.bot.kill().await;
    time_passes(&club.pool, Duration::from_secs(120)).await;
    let stopped = socket.snapshot_where(|snapshot| snapshot["clock"]["state"] == "stopped").await;
    assert!(stopped["clock"]["milliseconds"].as_u64() > Some(200_000), "the outage was charged: {}", stopped["clock"]);
    club.bot.restart().await;
    socket.snapshot_where(|snapshot| snapshot["clock"]["state"] == "running").await;
}

#[tokio::test]
async fn while_the_database_is_away_a_link_is_not_called_expired() {
    let database = TestDatabase::new().await;
    let club = Club::open_with(|bot| bot.database(&database).with_web_board()).await;
    let WebGame { id, browsers: [browser, _], .. } = WebGame::start(&club, &[]).await;
    let snapshot = browser.snapshot(id).await;

    database.set_reachable(false).await;
    browser.make_move(&snapshot, of_kind("pass")).await.assert_refused(503, "unavailable");
    browser.follow(id).await.assert_refused("unavailable").await;
    database.set_reachable(true).await;
    let retry = async || Some(browser.make_move(&snapshot, of_kind("pass")).await).filter(|it| it.status != 503);
    assert_eq!(turns(&eventually("the database", retry).await.ok()), 1);
}
