//! Tests of the ways to play without typing coordinates, as on a phone: buttons, forms, previews, autocomplete and DMs.

use serde_json::json;
use sevenrack::rules::Direction;

use super::quiz_game;
use crate::support::{Club, typed};

#[tokio::test]
async fn a_whole_game_is_played_with_buttons_and_forms_and_each_preview_is_the_score() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    let swapper = game.mover().await.unwrap();
    let menu = swapper.press(&game.latest().await, "Swap").await;
    let tiles = menu.options("Tiles");
    swapper.choose(&menu, "Tiles", &tiles[..3]).await.assert_privately_says("You swapped");
    game.told("swapped 3 tiles").await;

    while let Some(mover) = game.mover().await {
        let turn = game.latest().await;
        let Some(play) = game.best_play().await else {
            let question = mover.press(&turn, "Pass").await;
            mover.press(&question, "Pass").await;
            continue;
        };
        let rack = mover.press(&turn, "Rack").await;
        let form = mover.press(&rack, "Play").await.form();
        assert_ne!(form.custom_id, mover.press(&rack, "Play").await.form().custom_id);
        assert!(form.text().replace(' ', "").contains(&rack.rack().unwrap()));
        let mut preview = mover.submit(&form, &[("word", &play.main().spelling.word())]).await;
        assert!(preview.assert_privately_says(&format!("scores **{}**", play.score())).picture().is_some());

        let mut score = play.score();
        if preview.components().count() > 2 {
            let worst = preview.options("Where").pop().unwrap().to_owned();
            score = worst.rsplit(' ').next().unwrap().parse().unwrap();
            preview = mover.choose(&preview, "Where", &[&worst]).await;
            assert_eq!(preview.attachments.len(), 1);
        }
        preview.assert_says(&format!("scores **{score}**"));
        assert!(mover.press(&preview, "Play Word").await.buttons().is_empty());
        assert_eq!(game.classic().await.history().last().unwrap().recorded_move.score(), score);
    }
    game.told("Game over").await;
}

#[tokio::test]
async fn a_whole_game_is_typed_the_way_phones_type() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    let full_width = |text: &str| {
        text.chars().map(|character| char::from_u32(character as u32 + 0xFEE0).unwrap()).collect::<String>()
    };
    for style in (0..3).cycle() {
        let Some(mover) = game.mover().await else { break };
        let Some(play) = game.best_play().await else {
            game.say(&mover, "pass", &[]).await;
            continue;
        };
        let (word, at) = (play.main().spelling.word(), play.main().at);
        let (word, at) = match style {
            0 => (format!("{}{} ", &word[..1], word[1..].to_lowercase()), format!("{at} ").to_lowercase()),
            1 => (
                word.to_lowercase(),
                format!("{} {}", at.square, if at.direction == Direction::Down { "down" } else { "across" })
                    .to_lowercase(),
            ),
            _ => (full_width(&word), full_width(&at.to_string())),
        };
        let before = game.classic().await.history().len();
        game.say(&mover, "play", &[("word", &word), ("at", &at)]).await;
        assert_eq!(game.classic().await.history()[before].recorded_move.score(), play.score(), "{word} {at}");
    }
    game.told("Game over").await;
}

#[tokio::test]
async fn buttons_of_an_earlier_turn_commit_nothing() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    let turn = game.latest().await;
    let (preview, question, menu) = (
        game.say(&first, "preview", &[("word", "quiz")]).await,
        first.press(&turn, "Pass").await,
        first.press(&turn, "Swap").await,
    );
    assert_eq!(
        game.say(&second, "preview", &[("word", "pen")]).await.assert_says("not your turn").buttons(),
        ["Another word"]
    );
    game.say(&first, "pass", &[]).await;
    game.say(&second, "pass", &[]).await;
    for stale in [
        first.press(&preview, "Play Word"),
        first.press(&question, "Pass"),
        first.choose(&menu, "Tiles", &["Q"]),
        first.press(&turn, "Swap"),
    ] {
        stale.await.assert_privately_says("earlier turn");
    }
    assert_eq!(game.classic().await.history().len(), 2);
}

#[tokio::test]
async fn a_near_miss_is_offered_and_never_committed() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    let offer = game.say(&first, "play", &[("word", "quiz"), ("at", "8i")]).await;
    offer.assert_privately_says("must cover the star").assert_says("**QUIZ** at 8H across scores **44**");
    game.say(&first, "play", &[("word", "quiz h8")]).await.assert_privately_says("**QUIZ** at H8 down");
    assert!(game.classic().await.history().is_empty());
    first.press(&offer, "Play Word").await;
    game.say(&second, "play", &[("word", "up"), ("at", "8i")]).await.assert_privately_says("**UP** at I8 down");
    assert_eq!(game.classic().await.history().len(), 1);
}

#[tokio::test]
async fn autocomplete_lists_the_places_and_a_choice_for_another_word_only_previews() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    let suggest =
        async |at| first.in_channel(game.channel).autocomplete("play", &[("word", "quiz"), ("at", at)]).await.choices();
    let places = suggest("").await;
    assert_eq!(places.len(), 8);
    assert_eq!(suggest("8h").await[0].name, "8H across · QUIZ · 44");
    assert_eq!(suggest("h8 across").await[0].name, "8H across · QUIZ · 44");
    for text in [&places[0].name, &places[0].value] {
        game.say(&first, "play", &[("word", "bi"), ("at", text)]).await.assert_privately_says("**BI** at");
    }
    assert!(game.classic().await.history().is_empty());
    game.say(&first, "play", &[("word", "Quiz"), ("at", "H8 down · QUIZ · 44")]).await;
    assert_eq!(typed(game.classic().await.history()[0].recorded_move.play().unwrap()), ("QUIZ".into(), "H8".into()));
}

#[tokio::test]
async fn a_player_plays_from_the_dm_and_is_asked_which_game_when_several_wait() {
    let club = Club::open().await;
    let alice = &club.players[0];
    let games = [club.game(2, &[]).await, club.game(2, &[]).await];
    for game in &games {
        game.rig(json!({ "racks": ["?UQIZAB", "?UQIZAB"] })).await;
        if let Some(other) = game.mover().await.filter(|mover| mover.id != alice.id) {
            game.say(&other, "pass", &[]).await;
        }
    }
    let play = || alice.in_dm().command("play", &[("word", "quiz"), ("at", "8h across")]);
    let question = play().await;
    let second = format!("Game {} ", games[1].id().await);
    let choice = question
        .assert_says("Which game")
        .options("game")
        .into_iter()
        .find(|label| label.starts_with(&second))
        .unwrap();
    alice.choose(&question, "game", &[choice]).await.assert_says("for **44**");
    assert_eq!(games[1].told("QUIZ").await.score_of(alice), 44);
    assert!(games[0].classic().await.board().is_empty());

    alice.in_dm().command("resign", &[]).await.assert_says("Which game");
    play().await.assert_says("Rack:");
    assert_eq!(games[0].told("QUIZ").await.score_of(alice), 44);
}

#[tokio::test]
async fn private_views_follow_the_preferences() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[]).await;
    let mut pictures = Vec::new();
    for theme in ["dark", "light", "colour-blind"] {
        game.say(&first, "preferences", &[("theme", theme), ("dm", "false")]).await.assert_privately_says("off");
        let picture = game.say(&first, "board", &[]).await.picture().unwrap().bytes.clone();
        assert!(!pictures.contains(&picture), "{theme}");
        pictures.push(picture);
    }
    let rack = game.say(&first, "rack", &[]).await;
    let mut orders = std::collections::BTreeSet::new();
    for _ in 0..5 {
        let shuffled = first.press(&rack, "Shuffle").await;
        assert_eq!(shuffled.attachments.len(), 1);
        orders.insert(shuffled.rack().unwrap());
    }
    assert!(orders.len() > 1);

    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    assert_eq!((game.latest().await.picture().is_some(), first.dms().len()), (true, 1));
    let in_words = game.say(&club.spectator, "board", &[("text", "true")]).await;
    assert!(in_words.assert_privately_says("Across: 8H QUIZ.").picture().is_none());
    game.say(&club.spectator, "tiles", &[]).await.assert_privately_says("**96 tiles**");
    game.say(&first, "tiles", &[]).await.assert_privately_says("**89 tiles**");
    game.say(&first, "word", &[("word", "zeugmatic")])
        .await
        .assert_privately_says("is legal in OPEN")
        .assert_says("https://");
    game.say(&first, "word", &[("word", "qx")]).await.assert_privately_says("is not in OPEN");
}
