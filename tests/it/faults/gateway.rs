//! Tests of gateway failures, such as a lost connection, a reset token, or running out of the day's identifies.

use std::time::Duration;

use super::{calls, opening, posts, swap};
use crate::support::{Club, Discord, Fault, Monitor, Route, TestDatabase, eventually};

#[tokio::test]
async fn a_dropped_gateway_is_resumed_with_the_moves_made_meanwhile() {
    let club = Club::open().await;
    for drop in [Discord::drop_gateway, Discord::cut_gateway] {
        let game = club.game(2, &[]).await;
        let play = opening(&game).await;
        drop(&club.discord);
        play();
        game.told("played").await;
    }
    assert_eq!((club.discord.identifies(), club.discord.resumes()), (1, 2));
}

#[tokio::test]
async fn a_revoked_token_stops_the_bot_and_costs_no_identify() {
    let mut club = Club::open().await;
    let game = club.game(2, &[]).await;
    let mut assert_stops = async |times| {
        assert_eq!(club.bot.wait_for_exit().await.code(), Some(2));
        assert_eq!(club.bot.log().matches("Reset Token").count(), times);
        club.bot.spawn();
    };

    club.discord.fail_next(1, Fault::Error { status: 401, code: 0 }, posts(&game));
    swap(&game, 1).await;
    assert_stops(1).await;
    game.told("swapped").await;
    club.discord.wait_until_ready(vec![0], 1).await;

    club.discord.revoke_token();
    assert_stops(2).await;
    assert_stops(3).await;
    assert_eq!(club.discord.identifies(), 2);
}

#[tokio::test]
async fn the_last_identifies_are_spread_out_at_a_start_and_while_running() {
    const SHARE: Duration = Duration::from_secs(2);
    let mut club = Club::open().await;
    let discord = &club.discord;
    assert!(!club.bot.log().contains("identifies"));

    discord.set_identifies_left(100, SHARE * 100);
    club.bot.restart().await;
    assert!(calls(discord, |call| call.route == Route::GatewayBot).pop().unwrap().at.elapsed() >= SHARE);

    // A shard that has had to identify again may be failing in a loop, so its next connection waits too.
    discord.invalidate_sessions();
    let warned_again = async || (club.bot.log().matches("identifies are left").count() >= 2).then_some(());
    eventually("a second warning", warned_again).await;
    let asked = calls(discord, |call| call.route == Route::GatewayBot).pop().unwrap().at;
    discord.drop_gateway();
    discord.wait_for_shard(0).await;
    assert!(asked.elapsed() >= SHARE);
    assert_eq!(discord.identifies(), 3);
}

#[tokio::test]
async fn after_close_code_4003_the_shard_identifies_again() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    club.discord.end_sessions_with(4003);
    club.discord.wait_until_ready(vec![0], 1).await;
    (opening(&game).await)().await.assert_says("played");
    assert_eq!((club.discord.identifies(), club.discord.resumes()), (2, 0));
}

#[tokio::test]
async fn a_wrong_number_of_shards_stops_the_bot_with_the_setting_to_mend() {
    for code in [4010, 4011] {
        let mut club = Club::open().await;
        club.discord.end_sessions_with(code);
        assert_eq!(club.bot.wait_for_exit().await.code(), Some(2));
        assert!(club.bot.log().contains(&format!("(close code {code}): correct SEVENRACK_SHARDS")));
        assert_eq!(club.discord.identifies(), 1);
    }
}

#[tokio::test]
async fn an_event_that_cannot_be_read_is_logged_by_name_and_counted_and_an_interaction_is_answered() {
    let database = TestDatabase::new().await;
    let club = Club::open_with(|bot| Monitor::enable(bot.database(&database))).await;
    let visit = club.players[0].in_channel(club.discord.channel());
    club.discord.omit_from_next_interaction("locale");
    visit.command("word", &[("word", "secretword")]).await.assert_privately_says("could not read");
    club.discord.omit_from_next_interaction("locale");
    assert!(visit.autocomplete("game new", &[("dictionary", "")]).await.choices().is_empty());
    for name in ["ENTITLEMENT_CREATE", "CHANNEL_DELETE"] {
        club.discord.send_event(name, &serde_json::json!({ "name": "secretword" }));
    }

    let monitor = Monitor::of(&club.bot).await;
    monitor.until_metric(r#"unreadable_events_total{kind="INTERACTION_CREATE"}"#, |count| count == 2.0).await;
    club.bot.wait_for_log("an event CHANNEL_DELETE").await;
    let log = club.bot.log();
    assert!(log.contains("an event INTERACTION_CREATE") && !log.contains("ENTITLEMENT"));
    assert!(!log.contains("secretword") && !log.contains(Discord::INTERACTION_TOKEN_PREFIX));
}
