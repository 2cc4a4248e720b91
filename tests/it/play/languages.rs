//! Which language each message is in. The expected words come from the catalogues, so a translation can be reworded.

use std::path::Path;
use std::sync::LazyLock;

use serde_json::{Value, json};
use sevenrack_catalogues::Catalogue;

use super::quiz_game;
use crate::support::{Bot, Browser, Club, Person};

static CATALOGUES: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| Catalogue::read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap());

/// The text of a message that has no arguments.
fn text(code: &str, id: &str) -> String {
    let outline = CATALOGUES.iter().find(|catalogue| catalogue.code == code).unwrap().messages().outline(id);
    assert!(outline.arguments.is_empty() && !outline.text.is_empty(), "{id}");
    outline.text
}

/// The French of a message, which must tell it from the English.
fn french(id: &str) -> String {
    assert_ne!(text("fr", id), text("en", id));
    text("fr", id)
}

async fn set_server_language(club: &Club, code: &str) {
    club.admin.in_channel(club.discord.channel()).command("config language", &[("language", code)]).await;
}

/// The person's stored locale, with the transaction that last wrote their row.
async fn stored_locale(club: &Club, person: &Person) -> Option<(String, String)> {
    let row = sqlx::query_as("SELECT locale, xmin::text FROM people WHERE id = $1").bind(person.id.get().cast_signed());
    row.fetch_optional(&club.pool).await.unwrap()
}

#[tokio::test]
async fn public_messages_follow_the_server_and_private_ones_the_reader() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    first.set_locale("fr");
    game.say(&first, "history", &[]).await.assert_privately_says(&french("history-empty"));
    let played = game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    assert!(!played.assert_says("it's your turn").is_private());

    let refused = second.unchecked().in_channel(game.channel).command("config language", &[("language", "fr")]).await;
    refused.assert_privately_says("Manage Server");
    set_server_language(&club, "fr").await;
    game.say(&club.admin, "config show", &[])
        .await
        .assert_privately_says(&format!("**{}**", text("fr", "language-name")));
    game.say(&second, "rack", &[]).await.assert_privately_says("Rack: `E I N P R S T`");
    game.say(&second, "leaderboard", &[]).await.assert_says(&french("stats-unrated"));

    // The board is the reply to a pass, and comes from the outbox after a swap.
    let passed = game.say(&second, "pass", &[]).await;
    assert!(passed.buttons().contains(&&*french("button-play")) && passed.score_of(&first) > 0);
    game.say(&first, "swap", &[("tiles", "a")]).await;
    let swapped = club.discord.wait_for_message_after(&passed, |message| message.picture().is_some()).await;
    assert!(swapped.buttons().contains(&&*french("button-play")));
    assert!(swapped.picture().unwrap().alt_text.as_ref().unwrap().starts_with(&french("board-description")));

    set_server_language(&club, "en").await;
    game.say(&second, "pass", &[]).await.assert_says("it's your turn");
}

#[tokio::test]
async fn a_dm_is_in_the_language_last_seen_which_is_written_only_when_it_changes() {
    let club = Club::open().await;
    let ([alice, bob, ..], game) = (&club.players, club.lobby(&[]).await);
    bob.set_locale("fr");
    game.say(bob, "game join", &[]).await;
    let stored = stored_locale(&club, bob).await;
    game.say(bob, "game list", &[]).await;
    assert!(stored.as_ref().is_some_and(|(locale, _)| locale == "fr") && stored == stored_locale(&club, bob).await);

    game.say(alice, "game start", &[]).await;
    bob.wait_for_dm(|dm| dm.buttons().contains(&&*french("button-play"))).await;
    alice.wait_for_dm(|dm| dm.says("has started")).await;

    let question = bob.in_dm().command("forget-me", &[]).await;
    bob.press(&question, &french("button-forget-me")).await.settled().await.assert_says(&french("forgotten"));
    assert_eq!(stored_locale(&club, bob).await, None);
}

#[tokio::test]
async fn a_preference_wins_until_it_is_taken_back() {
    let club = Club::open().await;
    let (alice, channel) = (&club.players[0], club.discord.channel());
    let (here, no_game) = (alice.in_channel(channel), french("error-no-game"));
    here.command("preferences", &[("language", "fr")]).await.assert_privately_says(&french("preferences-dm-on"));
    here.command("preferences", &[("theme", "light")]).await;
    here.command("tiles", &[]).await.assert_privately_says(&no_game);

    // A game in a DM has only one reader.
    alice.in_dm().command("game new", &[]).await;
    alice.wait_for_dm(|dm| dm.says(&french("opening-star"))).await;

    alice.set_locale("fr");
    here.command("preferences", &[("language", "en")]).await.assert_privately_says("Your language: **English**");
    here.command("tiles", &[]).await.assert_privately_says("There is no game here");
    here.command("preferences", &[("language", "auto")]).await.assert_says(&french("setting-language-auto"));
    here.command("tiles", &[]).await.assert_privately_says(&no_game);
    alice.set_locale("ja");
    here.command("tiles", &[]).await.assert_privately_says("There is no game here");
    let unknown = alice.unchecked().in_channel(channel).command("preferences", &[("language", "xx")]).await;
    unknown.assert_privately_says("For `language`, choose en");
}

#[tokio::test]
async fn tournaments_and_the_daily_puzzle_follow_the_server() {
    let club = Club::open().await;
    set_server_language(&club, "fr").await;
    let channel = club.discord.channel();
    let admin = club.admin.in_channel(channel);
    admin.command("tournament new", &[("name", "Cup")]).await.assert_privately_says("The sign-up is open");
    club.discord.wait_for_message(channel, |message| message.says(&french("sign-up-nobody"))).await;

    admin.command("config puzzle", &[("channel", &format!("<#{channel}>"))]).await;
    let fall_due = "UPDATE jobs SET run_at = now() - interval '1 second' WHERE owner IS NULL";
    sqlx::query(fall_due).execute(&club.pool).await.unwrap();
    club.discord.wait_for_message(channel, |message| message.buttons().contains(&&*french("button-solve"))).await;
}

#[tokio::test]
async fn the_web_board_is_told_the_person_s_language() {
    let club = Club::open_with(Bot::with_web_board).await;
    let (alice, game) = (&club.players[0], club.game(2, &[]).await);
    let browser = Browser::open(&game.link(alice).await);
    for (locale, chosen, expected) in
        [("fr", "auto", json!("fr")), ("ja", "auto", Value::Null), ("fr", "en", json!("en"))]
    {
        alice.set_locale(locale);
        game.say(alice, "preferences", &[("language", chosen)]).await;
        assert_eq!(browser.get("api/session").await.ok()["language"], expected);
    }
}

/// The stand-in refuses a command, button or form that passes a limit, and a message that is too long is cut short.
#[tokio::test]
async fn every_language_fits_discord_and_its_suggestions_read_back() {
    let club = Club::open().await;
    let commands = club.discord.commands();
    let command = |name: &str| commands.iter().find(|command| command["name"] == name).unwrap();
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    for catalogue in CATALOGUES.iter() {
        let code = catalogue.code.as_str();
        for locale in catalogue.discord_locales().iter().filter(|_| code != "en") {
            assert_eq!(command("play")["description_localizations"][locale], text(code, "command-play"));
            let all_time = &command("leaderboard")["options"][1]["choices"][0];
            assert_eq!(all_time["name_localizations"][locale], text(code, "setting-period-all"));
        }
        let reader = club.discord.admin(&format!("Reader {code}"));
        game.say(&reader, "preferences", &[("language", code)]).await;
        let help = game.say(&reader, "help", &[]).await;
        assert!(help.assert_says(&text(code, "help")).picture().is_some());
        game.say(&reader, "config show", &[]).await.assert_says(&text(code, "config-note"));

        game.say(&first, "preferences", &[("language", code)]).await;
        let suggested = first.in_channel(game.channel).autocomplete("play", &[("word", "quiz"), ("at", "8h")]).await;
        let preview = game.say(&first, "preview", &[("word", "quiz"), ("at", &suggested.choices()[0].name)]).await;
        first.press(preview.assert_says("8H"), &text(code, "button-another-word")).await.form();
    }
    club.discord.assert_no_violations();
}
