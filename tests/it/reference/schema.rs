//! Checks every kind of request body that the bot sends against Discord's OpenAPI schema.
//!
//! When `SEVENRACK_REFERENCE_DIR` is set, the stand-in validates each body in every test. These tests make sure that
//! every kind of body gets validated, and that the validation can fail.

use serde_json::json;

use crate::support::discord::Kind;
use crate::support::{Club, Discord, Game, Route};

#[tokio::test]
#[ignore = "needs the reference data"]
async fn every_kind_of_body_that_the_bot_sends_fits_discord_s_schema() {
    let mut club = Club::open().await;
    club.discord.enable_activities();
    club.bot.restart().await;
    let (discord, [alice, bob, carol, _]) = (&club.discord, &club.players);
    discord.wait_for_calls(2, |call| call.route == Route::PutCommands && call.status == 200).await;

    let game = club.game(2, &[("timer", "5")]).await;
    let (board, mover) = (game.latest().await, game.mover().await.unwrap());
    for label in board.buttons() {
        mover.press(&board, label).await;
    }
    game.rig(json!({ "racks": ["AEINRST", "AEINRST"] })).await;
    mover.in_channel(game.channel).autocomplete("play", &[("word", "rain"), ("at", "")]).await.choices();
    let preview = game.say(&mover, "preview", &[("word", "rain")]).await;
    let (commands, lock) =
        (["help", "board", "stats", "leaderboard", "preferences", "game list"], "LOCK games IN EXCLUSIVE MODE");
    for command in commands {
        game.say(alice, command, &[]).await;
    }
    // Hold a lock so that the bot has to defer a button press and a command. That covers both kinds of deferred
    // response, and the edit that follows each.
    let mut transaction = club.pool.begin().await.unwrap();
    sqlx::query(lock).execute(&mut *transaction).await.unwrap();
    let answered = discord.calls().iter().filter(|call| call.route == Route::Callback).count();
    let (pressed, typed) = (mover.press(&preview, "Play Word"), game.say(alice, "game pause", &[]));
    discord.wait_for_calls(answered + 2, |call| call.route == Route::Callback).await;
    transaction.rollback().await.unwrap();
    pressed.await.settled().await;
    typed.await;
    game.resign(bob).await;
    let over = game.told("Game over").await;
    for label in over.buttons() {
        alice.press(&over, label).await;
    }

    let pass = club.game(2, &[("mode", "pass")]).await;
    let waiting = pass.latest().await;
    for person in [alice, bob] {
        person.press(&waiting, "Ready").await;
    }
    alice.press(&pass.latest().await, "Lock").await.form();

    let forum = discord.forum();
    let post = discord.thread(forum);
    discord.require_tag(forum, post, false);
    for channel in [discord.channel(), discord.channel_of_kind(Kind::Announcement), post] {
        let taken = Game::open(discord, &club.pool, channel, &club.players, &[]).await;
        let offer = taken.say(carol, "game new", &[]).await;
        carol.press(&offer, "Open a thread").await.assert_says("Your game is in");
    }

    discord.assert_no_violations();
    let checked = discord.checked_against_schema();
    let answers = (4..=9).map(|kind| (Route::Callback, Some(kind)));
    let threads = [None, Some(10), Some(11)].map(|kind| (Route::CreateThread, kind));
    let others = [Route::PutCommands, Route::EditReply, Route::OpenDm, Route::CreateMessage, Route::EditMessage];
    for kind in answers.chain(threads).chain(others.map(|route| (route, None))) {
        assert!(checked.contains(&kind), "no body of {kind:?} was sent");
    }
}

#[tokio::test]
#[ignore = "needs the reference data"]
async fn the_schema_check_finds_what_is_wrong_with_a_body() {
    let discord = Discord::start().await;
    let button = |style| json!({ "components": [{ "type": 1, "components": [{ "type": 2, "style": style, "custom_id": "a" }] }] });
    discord.check_against_schema("sound", Route::CreateMessage, &button(1));
    assert!(discord.schema_mismatches().is_empty());
    discord.check_against_schema("style", Route::CreateMessage, &button(99));
    discord.check_against_schema("length", Route::EditMessage, &json!({ "content": "a".repeat(5000) }));
    discord.check_against_schema("type", Route::Callback, &json!({ "type": 99 }));
    assert_eq!(discord.schema_mismatches().len(), 3);
}
