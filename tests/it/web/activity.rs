//! Tests of signing in from a Discord Activity.

use serde_json::json;

use super::{of_kind, open_club, open_club_with, turns};
use crate::support::discord::ChannelId;
use crate::support::{Answer, Browser, Call, Club, Discord, Fault, Person, Route};

/// A bot that offers the Activity, and its page before anyone has signed in.
pub struct Activity {
    pub club: Club,
    page: Browser,
}

impl Activity {
    pub async fn start(client_secret: &str) -> Activity {
        let mut club =
            open_club_with(|bot| bot.env("DISCORD_CLIENT_SECRET", client_secret).env("RUST_LOG", "trace")).await;
        Activity { page: Browser::without_link(&club.bot.web_origin().await), club }
    }

    async fn sign_in(&self, code: &str, instance: &str) -> Answer {
        self.page.post("api/activity", json!({ "code": code, "instance": instance })).await
    }

    async fn try_to_enter(&self, person: &Person, channel: ChannelId) -> Answer {
        let discord = &self.club.discord;
        self.sign_in(&discord.authorize(person), &discord.join_activity(person, channel)).await
    }

    pub async fn enter(&self, person: &Person, channel: ChannelId) -> Browser {
        let signed_in = self.try_to_enter(person, channel).await.ok();
        assert!(signed_in["accessToken"].as_str().unwrap().starts_with(Discord::OAUTH_PREFIX));
        self.page.with_secret(signed_in["secret"].as_str().unwrap())
    }

    fn calls_to(&self, route: Route) -> usize {
        self.club.discord.calls().iter().filter(|call| call.route == route).count()
    }
}

#[tokio::test]
async fn a_player_signs_in_to_the_channels_game_and_moves_while_another_person_watches() {
    let activity = Activity::start(Discord::CLIENT_SECRET).await;
    let (club, game) = (&activity.club, activity.club.game(2, &[]).await);
    let id = game.id().await;
    assert_eq!(activity.page.get("api/activity").await.ok(), Discord::BOT.to_string());

    let player = activity.enter(&game.mover().await.unwrap(), game.channel).await;
    assert_eq!(player.get("api/session").await.ok()["game"], id.to_string());
    player.make_move(&player.snapshot(id).await, of_kind("pass")).await.ok();
    game.told("passed").await;

    let watcher = activity.enter(&club.spectator, game.channel).await;
    let seen = watcher.snapshot(id).await;
    assert!(turns(&seen) == 1 && seen["seat"].is_null() && seen["rack"] == json!([]));
}

#[tokio::test]
async fn where_there_is_no_game_it_opens_only_the_persons_own() {
    let activity = Activity::start(Discord::CLIENT_SECRET).await;
    let (club, id) = (&activity.club, activity.club.game(2, &[]).await.id().await);
    let alice = &club.players[0];
    for channel in [club.discord.channel(), alice.dm] {
        let player = activity.enter(alice, channel).await;
        assert!(player.get("api/session").await.ok()["game"].is_null());
        assert_eq!(player.get("api/games").await.ok()[0]["id"], id.to_string());
        assert!(player.snapshot(id).await["seat"].is_number());
    }
    let outsider = activity.enter(&club.spectator, club.discord.channel()).await;
    assert_eq!(outsider.get("api/games").await.ok(), json!([]));
    outsider.follow(id).await.assert_refused("no_game").await;
}

#[tokio::test]
async fn a_sign_in_needs_a_fresh_code_of_someone_who_is_in_the_instance() {
    let activity = Activity::start(Discord::CLIENT_SECRET).await;
    let (club, discord) = (&activity.club, &activity.club.discord);
    let instance = discord.join_activity(&club.players[0], discord.channel());
    let refused = async |code: &str, instance: &str| {
        activity.sign_in(code, instance).await.assert_refused(401, "sign_in_refused");
    };

    let code = discord.authorize(&club.players[0]);
    for not_an_id in ["", "a/b", "a?b", "é", &"a".repeat(201)] {
        refused(&code, not_an_id).await;
    }
    assert_eq!(activity.calls_to(Route::GetActivityInstance), 0);
    refused(&code, "i-1-gc-2-3").await;
    assert_eq!(activity.calls_to(Route::ExchangeCode), 0);

    refused("made-up", &instance).await;
    refused(&discord.authorize(&club.spectator), &instance).await;
    assert!(sqlx::query("SELECT FROM web_links").fetch_optional(&club.pool).await.unwrap().is_none());
    activity.sign_in(&code, &instance).await.ok();
    refused(&code, &instance).await;
}

#[tokio::test]
async fn a_wrong_client_secret_is_logged_and_the_games_go_on() {
    let activity = Activity::start("the-wrong-client-secret").await;
    let (club, game) = (&activity.club, activity.club.game(2, &[]).await);
    activity.try_to_enter(&club.players[0], game.channel).await.assert_refused(401, "sign_in_refused");
    club.bot.wait_for_log("check that DISCORD_CLIENT_SECRET").await;
    game.place_words(1).await;
    game.told("played").await;
}

#[tokio::test]
async fn a_failure_at_discord_may_be_tried_again() {
    let activity = Activity::start(Discord::CLIENT_SECRET).await;
    let (discord, alice) = (&activity.club.discord, &activity.club.players[0]);
    for route in [Route::GetActivityInstance, Route::ExchangeCode, Route::CurrentUser] {
        discord.fail_next(1, Fault::BadGateway, move |call: &Call| call.route == route);
        activity.try_to_enter(alice, alice.dm).await.assert_refused(503, "unavailable");
        activity.enter(alice, alice.dm).await;
    }
}

#[tokio::test]
async fn a_flood_of_sign_ins_is_not_passed_on_to_discord() {
    let activity = Activity::start(Discord::CLIENT_SECRET).await;
    let answers = futures::future::join_all((0..300).map(|_| activity.sign_in("made-up", "i-1"))).await;
    let limited = answers.iter().filter(|answer| answer.json["problem"] == "rate_limited").count();
    assert!(limited > 0 && activity.calls_to(Route::GetActivityInstance) <= answers.len() - limited);
}

#[tokio::test]
async fn without_a_client_secret_nobody_can_sign_in() {
    let mut club = open_club().await;
    let activity = Activity { page: Browser::without_link(&club.bot.web_origin().await), club };
    let alice = &activity.club.players[0];
    activity.page.get("api/activity").await.assert_refused(401, "sign_in_refused");
    activity.try_to_enter(alice, alice.dm).await.assert_refused(401, "sign_in_refused");
    assert_eq!(activity.calls_to(Route::GetActivityInstance), 0);
}
