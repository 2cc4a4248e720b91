//! Tests of what a link opens, and of the ways in which it ends.

use reqwest::Method;
use serde_json::json;
use sha2::{Digest, Sha256};
use sqlx::AssertSqlSafe;

use super::{STAR, WebGame, across, browser_of, of_kind, open_club, rack, tiles};
use crate::support::{Answer, Browser, Game, eventually};

/// Asserts that every request about the game, and its socket, is refused with this problem.
async fn assert_shut_out(browser: &Browser, game: i64, status: u16, problem: &str) {
    let path = |name: &str| format!("api/games/{game}/{name}");
    let answers = [
        browser.score(game, across(STAR, "QUIZ")).await,
        browser.post(&path("row-scores"), json!({ "tiles": tiles("QUIZ") })).await,
        browser.post(&path("moves"), json!({ "turn": 1, "move": of_kind("resign") })).await,
        browser.post(&path("next"), json!({ "mode": "classic" })).await,
        browser.get(&path("review")).await,
    ];
    answers.iter().for_each(|answer| answer.assert_refused(status, problem));
    browser.follow(game).await.assert_refused(problem).await;
}

async fn assert_expired(browser: &Browser, game: i64) {
    for path in ["api/session", "api/games"] {
        browser.get(path).await.assert_refused(401, "link_expired");
    }
    assert_shut_out(browser, game, 401, "link_expired").await;
}

async fn listed_ids(browser: &Browser) -> Vec<i64> {
    let games = browser.get("api/games").await.ok();
    games.as_array().unwrap().iter().map(|game| game["id"].as_str().unwrap().parse().unwrap()).collect()
}

#[tokio::test]
async fn only_a_hash_of_the_secret_is_stored_and_the_hash_opens_nothing() {
    let club = open_club().await;
    let WebGame { id, browsers: [browser, _], .. } = WebGame::start(&club, &[]).await;
    let tables = sqlx::query_scalar::<_, String>("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'");
    let mut stored = String::new();
    for table in tables.fetch_all(&club.pool).await.unwrap() {
        let rows = sqlx::query_scalar::<_, String>(AssertSqlSafe(format!("SELECT {table}::text FROM {table}")));
        stored.extend(rows.fetch_all(&club.pool).await.unwrap());
    }
    let hash = format!("{:x}", Sha256::digest(&browser.secret));
    let secret_as_bytes: String = browser.secret.bytes().map(|byte| format!("{byte:02x}")).collect();
    assert!(stored.contains(&hash) && !stored.contains(&browser.secret) && !stored.contains(&secret_as_bytes));

    for wrong in [&*hash, &browser.secret[1..], "x"] {
        assert_expired(&browser.with_secret(wrong), id).await;
    }
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let in_the_query = client.request(Method::GET, format!("{}/api/session?secret={}", browser.origin, browser.secret));
    Answer::to(in_the_query).await.assert_refused(401, "link_expired");
}

#[tokio::test]
async fn a_link_lasts_seven_days_and_is_then_refused_and_deleted() {
    let mut club = open_club().await;
    let WebGame { game, id, people, browsers: [_, waiting] } = WebGame::start(&club, &[]).await;
    let age = async |interval: &str| {
        let update = sqlx::query("UPDATE web_links SET expires_at = expires_at - $1::interval").bind(interval);
        update.execute(&club.pool).await.unwrap();
    };
    age("6 days 23 hours").await;
    let mut socket = waiting.follow(id).await;
    socket.snapshot().await;

    age("1 hour").await;
    assert_expired(&waiting, id).await;
    game.say(&people[0], "pass", &[]).await;
    socket.assert_refused("link_expired").await;

    club.bot.restart().await;
    let expired = || sqlx::query("SELECT FROM web_links WHERE expires_at < now()").fetch_optional(&club.pool);
    eventually("the expired links to be deleted", async || expired().await.unwrap().is_none().then_some(())).await;
}

#[tokio::test]
async fn a_players_link_opens_their_own_games_and_no_other() {
    let club = open_club().await;
    let (first, second) = (club.game(2, &[]).await, club.game(3, &[]).await);
    let others = Game::start(&club.discord, &club.pool, club.discord.channel(), &club.players[2..], &[]).await;
    let alice = browser_of(&first, &club.players[0]).await;

    assert_eq!(listed_ids(&alice).await, [second.id().await, first.id().await]);
    assert_eq!(rack(&alice.snapshot(second.id().await).await).len(), 7);
    for unknown in [others.id().await, 0, 999, -1, i64::MAX] {
        assert_shut_out(&alice, unknown, 404, "no_game").await;
    }
}

#[tokio::test]
async fn a_spectators_link_shows_one_game_and_changes_nothing() {
    let club = open_club().await;
    let (watched, own) = (club.game(2, &[]).await, club.game(3, &[]).await);
    let (id, carol) = (watched.id().await, browser_of(&watched, &club.players[2]).await);
    assert_eq!(carol.get("api/session").await.ok()["opensOwnGames"], false);
    assert_eq!(listed_ids(&carol).await, [id]);
    assert_shut_out(&carol, own.id().await, 404, "no_game").await;

    let (snapshot, before) = (carol.snapshot(id).await, watched.state().await);
    for kind in ["pass", "resign", "ready", "skip"] {
        carol.make_move(&snapshot, of_kind(kind)).await.assert_refused(409, "not_playing");
    }
    carol.score(id, across(STAR, "AT")).await.assert_refused(409, "not_playing");
    assert_eq!(watched.state().await, before);
}

#[tokio::test]
async fn a_spectators_link_gains_no_seat_when_its_holder_joins_the_game() {
    let club = open_club().await;
    let ([alice, bob, ..], game) = (&club.players, club.lobby(&[]).await);
    let (id, host, shared) = (game.id().await, browser_of(&game, alice).await, browser_of(&game, bob).await);
    game.press(bob, "Join").await;
    game.press(alice, "Start").await;

    assert_eq!(rack(&host.snapshot(id).await).len(), 7);
    let seen = shared.snapshot(id).await;
    assert!(seen["status"] == "running" && seen["seat"].is_null() && rack(&seen).is_empty(), "{seen}");
    assert!(shared.get("api/games").await.ok()[0]["seat"].is_null());
    shared.make_move(&seen, of_kind("resign")).await.assert_refused(409, "not_playing");
    assert_eq!(rack(&browser_of(&game, bob).await.snapshot(id).await).len(), 7);
}

#[tokio::test]
async fn signing_out_ends_all_of_a_persons_links_and_nobody_elses() {
    let club = open_club().await;
    let WebGame { game, id, people: [person, _], browsers: [signed_out, other] } = WebGame::start(&club, &[]).await;
    let from_dm = Browser::open(person.dms()[0].link("Open board").unwrap());
    let mut socket = signed_out.follow(id).await;
    socket.snapshot().await;
    game.say(&person, "preferences", &[("sign-out", "false")]).await;
    from_dm.get("api/session").await.ok();

    game.say(&person, "preferences", &[("sign-out", "true")]).await.assert_privately_says("signed out");
    assert_expired(&signed_out, id).await;
    assert_expired(&from_dm, id).await;
    other.get("api/session").await.ok();
    game.say(&person, "swap", &[("tiles", "Q")]).await;
    socket.assert_refused("link_expired").await;
    browser_of(&game, &person).await.get("api/session").await.ok();
}

#[tokio::test]
async fn forget_me_deletes_the_links_and_takes_the_name_off_open_boards() {
    let club = open_club().await;
    let WebGame { game, id, people: [person, _], browsers: [forgotten, other] } = WebGame::start(&club, &[]).await;
    let mut socket = other.follow(id).await;
    assert_eq!(socket.snapshot().await["players"][0]["who"]["name"], person.name);

    let question = person.in_dm().command("forget-me", &[]).await;
    person.press(&question, "Forget me").await.settled().await;
    let after = socket.snapshot_where(|snapshot| snapshot["players"][0]["who"]["kind"] == "forgotten").await;
    assert!(!after.to_string().contains(&person.name));
    game.latest().await;
    assert_expired(&forgotten, id).await;
    let theirs = sqlx::query("SELECT FROM web_links WHERE user_id = $1").bind(person.id.get() as i64);
    assert!(theirs.fetch_optional(&club.pool).await.unwrap().is_none());
}

#[tokio::test]
async fn a_person_keeps_their_newest_two_hundred_links_to_a_game() {
    let club = open_club().await;
    let (game, eve) = (club.game(2, &[]).await, &club.spectator);
    let (turn, mut browsers) = (game.latest().await, Vec::new());
    let first = browser_of(&game, eve).await;
    for _ in 0..200 {
        let reply = eve.press(&turn, "Open board").await.settled().await;
        browsers.push(first.with_secret(reply.link("Open board").unwrap().split_once('#').unwrap().1));
    }
    first.get("api/session").await.assert_refused(401, "link_expired");
    browsers[0].get("api/session").await.ok();
}
