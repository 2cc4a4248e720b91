//! The family filter, and a server's own blocked words.

use serde_json::json;
use sevenrack::rules::Seat;

use super::quiz_game;
use crate::support::{Club, Reply};

const NOT_ALLOWED: &str = "not allowed on this server";

async fn moderate(club: &Club, options: &[(&str, &str)]) -> Reply {
    club.admin.in_channel(club.discord.channel()).command("config moderation", options).await
}

#[tokio::test]
async fn a_blocked_word_cannot_be_played_formed_crosswise_or_spelt_with_a_blank() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    moderate(&club, &[("family", "true")]).await.assert_privately_says("Family filter: **on**");
    for (rack, word) in [("HISTEEE", "shit"), ("?HITEEE", "shit"), ("?HISTEE", "sh?it")] {
        game.rig(json!({ "racks": [rack, "AEINOST"] })).await;
        for (command, options) in [("play", &[("word", word), ("at", "8h")][..]), ("preview", &[("word", word)])] {
            game.say(&first, command, options).await.assert_privately_says(NOT_ALLOWED);
        }
        let places = first.in_channel(game.channel).autocomplete("play", &[("word", word), ("at", "")]).await;
        assert!(!format!("{:?}", places.choices()).contains("8H"));
    }
    game.say(&first, "play", &[("word", "hit"), ("at", "8h")]).await.assert_says("played");
    for (word, at) in [("so", "g8"), (".hit", "8g"), ("s...", "8g")] {
        assert!(game.say(&second, "play", &[("word", word), ("at", at)]).await.is_private());
    }
    game.say(&second, "play", &[("word", "so"), ("at", "g8")]).await.assert_privately_says(NOT_ALLOWED);
    assert_eq!(game.classic().await.history().len(), 1);
    assert!(!club.spectator.everything_seen().to_uppercase().contains("SHIT"));
    assert!(!second.everything_seen().contains("SHIT"));

    moderate(&club, &[("family", "false")]).await;
    game.say(&second, "play", &[("word", "so"), ("at", "g8")]).await.assert_says("played");
}

#[tokio::test]
async fn a_word_that_only_contains_a_blocked_one_is_allowed() {
    let club = Club::open().await;
    moderate(&club, &[("family", "true"), ("block", "rat")]).await;
    for word in ["COCKPIT", "TITLE", "CRATE", "GRAPE", "PARSE"] {
        let (game, [first, _]) = quiz_game(&club, &[]).await;
        game.rig(json!({ "racks": [word, "AEINOST"] })).await;
        game.say(&first, "play", &[("word", word), ("at", "8h")]).await.assert_says(&format!("played **{word}**"));
    }
}

#[tokio::test]
async fn a_blocked_word_is_never_hinted_or_shown_as_the_best() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[("hints", "true")]).await;
    game.rig(json!({ "racks": ["IQUZTVW", "PEINRST"] })).await;
    let whole_hint = async || {
        for _ in 0..2 {
            game.say(&first, "hint", &[]).await;
        }
        game.say(&first, "hint", &[]).await
    };
    whole_hint().await.assert_says("QUIZ");
    moderate(&club, &[("block", "Quiz")]).await.assert_privately_says("||QUIZ||");
    assert!(!whole_hint().await.assert_says("Here is the word").says("QUIZ"));

    game.say(&first, "play", &[("word", "it"), ("at", "8h")]).await;
    assert!(!game.say(&first, "how-good", &[]).await.assert_says("Best").says("QUIZ"));
    game.resign(&second).await;
    let review = async || {
        let mut page = game.say(&first, "game review", &[]).await;
        let mut text = page.text();
        while page.buttons().contains(&"Next") {
            page = first.press(&page, "Next").await;
            text += &page.text();
        }
        text
    };
    assert!(!review().await.contains("QUIZ"));
    moderate(&club, &[("unblock", "quiz")]).await;
    assert!(review().await.contains("QUIZ"));

    game.say(&first, "stats", &[]).await.assert_says("best word **IT**");
    moderate(&club, &[("block", "it")]).await;
    assert!(!game.say(&first, "stats", &[]).await.says("best word"));
}

#[tokio::test]
async fn a_blocked_word_has_no_definition_and_is_in_none() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    let ask = async |channel| club.spectator.in_channel(channel).command("word", &[("word", "zarf cup shit")]).await;
    ask(game.channel).await.assert_says("cup");
    moderate(&club, &[("family", "true"), ("block", "cup")]).await;
    for channel in [game.channel, club.discord.channel()] {
        let answer = ask(channel).await.assert_says("**ZARF**").assert_says(NOT_ALLOWED).text().to_uppercase();
        assert!(!answer.contains("CUP") && !answer.contains("SHIT"), "{answer}");
    }
    game.rig(json!({ "racks": ["AFRZEEE", "ACTEEEE"] })).await;
    assert!(!game.say(&first, "play", &[("word", "zarf"), ("at", "8h")]).await.assert_says("ZARF").says("cup"));
}

#[tokio::test]
async fn the_computer_plays_no_blocked_word() {
    let club = Club::open().await;
    moderate(&club, &[("block", "quiz")]).await;
    let game = club.game_against_easy(&[("speed", "slow")]).await;
    let empty = vec!["15"; 15].join("/");
    game.rig(json!({ "racks": ["IQUZTVW", "IQUZTVW"], "board": empty })).await;
    game.say(&club.players[0], "pass", &[]).await;
    game.let_computers_move().await;
    let classic = game.classic().await;
    let word = classic.history().last().unwrap().recorded_move.play().unwrap().main().spelling.word();
    assert_ne!(word, "QUIZ");
}

#[tokio::test]
async fn in_pass_a_blocked_word_is_refused_outright() {
    let club = Club::open().await;
    moderate(&club, &[("family", "true")]).await;
    let game = club.game(2, &[("mode", "pass")]).await;
    game.rig(json!({ "racks": ["?HISTEE", "?HISTEE"] })).await;
    let seated = game.seated().await;
    for person in &seated {
        game.press(person, "Ready").await;
    }
    for word in ["shit", "?shit", "shits"] {
        game.say(&seated[0], "lock", &[("word", word)]).await.assert_privately_says(NOT_ALLOWED);
    }
    game.say(&seated[0], "lock", &[("word", "hits")]).await.assert_privately_says("HITS");
    assert_eq!(game.pass().await.rack(Seat(0)).len(), 3);
}

#[tokio::test]
async fn the_list_of_blocked_words_is_private_checked_and_limited() {
    let club = Club::open().await;
    assert!(!moderate(&club, &[("block", "fine <@1>")]).await.says("Blocked words of your own"));
    moderate(&club, &[]).await.assert_says("Blocked words of your own: **0**");
    let letters = || 'A'..='Z';
    let words: Vec<String> = letters().flat_map(|one| letters().map(move |two| format!("ZZ{one}{two}"))).collect();
    let full = moderate(&club, &[("block", &words[..500].join(", "))]).await;
    assert_eq!(String::from_utf8_lossy(&full.attachments[0].bytes).lines().count(), 500);
    moderate(&club, &[("block", &words[500])]).await.assert_privately_says("500 words at most");
    assert!(!club.spectator.everything_seen().contains("ZZAA"));
}
