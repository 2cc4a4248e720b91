//! Tests of what an operator relies on: monitoring, backups, and logs that are safe to share.

use std::fs;

use sevenrack::phrases::spaced;
use sevenrack::rules::Seat;
use sevenrack::rules::pass::Phase;

use super::{execute, opening, posts, swap, turns};
use crate::support::{Bot, Club, Discord, Fault, Game, Monitor, TestDatabase};

#[tokio::test]
async fn health_and_metrics_follow_the_games_the_database_and_the_gateway() {
    let database = TestDatabase::new().await;
    let club = Club::open_with(|bot| Monitor::enable(bot.database(&database))).await;
    let monitor = Monitor::of(&club.bot).await;
    monitor.until_health(200, "ok").await;

    let game = club.game(2, &[]).await;
    club.discord.fail_next(usize::MAX, Fault::ServerError, posts(&game));
    swap(&game, 1).await;
    for name in ["live_games", "outbox_depth", "turn_latency_seconds_count", "database_up"] {
        monitor.until_metric(name, |value| value == 1.0).await;
    }
    for name in ["outbox_age_seconds", r#"discord_errors_total{kind="unavailable"}"#] {
        monitor.until_metric(name, |value| value > 0.0).await;
    }
    club.discord.stop_failing();
    monitor.until_metric("outbox_depth", |value| value == 0.0).await;

    database.set_reachable(false).await;
    monitor.until_health(503, "database").await;
    monitor.until_metric("database_up", |value| value == 0.0).await;
    database.set_reachable(true).await;
    monitor.until_health(200, "ok").await;

    club.discord.set_gateway_down(true);
    monitor.until_health(503, "shard").await;
    monitor.until_metric("shards_disconnected", |value| value == 1.0).await;
}

#[tokio::test]
async fn a_backup_taken_during_play_restores_to_games_that_go_on() {
    let mut club = Club::open().await;
    let (classic, pass) = (club.game(2, &[]).await, club.game(2, &[("mode", "pass")]).await);
    classic.take_turn().await;
    let file = club.bot.home().join("games.backup").display().to_string();
    let play_on = async {
        for _ in 0..4 {
            classic.take_turn().await;
        }
    };
    let (backup, ()) = tokio::join!(club.bot.command(&["backup", &file]).output(), play_on);
    assert!(backup.unwrap().status.success());
    club.bot.kill().await;

    // Restore as if on another machine, with a new data folder and a private Postgres.
    let mut bot = Bot::with(&club.discord);
    assert!(bot.command(&["restore", &file]).output().await.unwrap().status.success());
    bot.restart().await;
    let pool = bot.pool().await;
    let [restored, pass] =
        [&classic, &pass].map(|game| Game::in_channel(&club.discord, &pool, game.channel, &club.players));
    let history = restored.classic().await.history().to_vec();
    assert!(!history.is_empty() && classic.classic().await.history().starts_with(&history));

    let deal = pass.latest().await;
    for player in &club.players[..2] {
        player.press(&deal, "Ready").await;
    }
    assert_eq!(pass.pass().await.phase(), Phase::Placing);
    restored.play_out().await;
    restored.say(&club.players[0], "game new", &[]).await.assert_says("A game is forming");
}

#[tokio::test]
async fn no_token_password_or_rack_is_logged_at_any_level() {
    let mut club = Club::open_with(|bot| bot.env("RUST_LOG", "trace")).await;
    let (discord, server) = (&club.discord, club.bot.private_server());
    let game = club.game(2, &[]).await;
    discord.expire_next_interactions(1);
    let play = opening(&game).await;
    play();
    game.told("played").await;
    for fault in Fault::QUICK {
        discord.fail_next(1, fault, |_| true);
    }
    swap(&game, 7).await;
    discord.cut_gateway();
    let mover = game.mover().await.unwrap();
    game.say(&mover, "rack", &[]).await;
    mover.press(&game.latest().await, "Play").await.form();
    assert_eq!(turns(&game).await, 2);

    // Cause two errors that could leak a rack into the log. Postgres quotes the row that it refused, and serde quotes
    // the text that it could not parse.
    let state = game.classic().await;
    execute(&club.pool, "ALTER TABLE games ADD CONSTRAINT refuses_all CHECK (false) NOT VALID").await;
    game.say(&mover, "pass", &[]).await.assert_privately_says("try again");
    execute(&club.pool, "ALTER TABLE games DROP CONSTRAINT refuses_all").await;
    game.rig(serde_json::json!({ "turn": "AEINRST" })).await;
    game.say(&mover, "pass", &[]).await.assert_privately_says("cannot be read");

    // Start a second bot with the same password in `DATABASE_URL`, to check that it is not logged from there either.
    let mut given = club.bot.twin().env("DATABASE_URL", &server.url()).started().await;
    given.terminate().await;
    club.bot.terminate().await;

    let racks = state.history().iter().map(|turn| turn.rack).chain([0, 1].map(|seat| state.rack(Seat(seat))));
    let mut secrets: Vec<String> = racks.flat_map(|rack| [rack.to_string(), spaced(rack.iter())]).collect();
    let last_of_token = Discord::TOKEN.rsplit('.').next().unwrap();
    secrets.extend([last_of_token.to_owned(), Discord::INTERACTION_TOKEN_PREFIX.to_owned(), server.password()]);
    let server_log = fs::read_to_string(club.bot.data_dir().join("postgres/cluster/server.log")).unwrap();
    assert!(club.bot.log().contains("DEBUG") && server_log.contains("refuses_all"));
    for log in [club.bot.log(), given.log(), server_log] {
        for secret in &secrets {
            assert!(!log.contains(secret), "{secret:?} is in the log:\n{log}");
        }
    }
}
