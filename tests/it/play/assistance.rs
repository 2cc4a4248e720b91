//! Help for a player: the first game, `/hint`, `/undo` and `/how-good`.

use serde_json::json;
use sevenrack::lexicon::is_common;
use sevenrack::tiles::TileSet;

use super::quiz_game;
use crate::support::{Club, Game};

#[tokio::test]
async fn a_first_game_needs_only_help_and_buttons() {
    let club = Club::open().await;
    let (alice, channel) = (&club.players[0], club.discord.channel());
    let game = Game::in_channel(&club.discord, &club.pool, channel, &club.players);
    alice.press(&*game.say(alice, "help", &[]).await, "Play the computer").await;
    game.let_computers_move().await;
    game.rig(json!({ "racks": ["AEINRST", "AEINRST"] })).await;
    let turn = game.latest().await;
    turn.assert_says("Computer (Easy)").assert_says("Press **Rack** to see your tiles, then **Play**");
    alice.press(&turn, "Rack").await.assert_privately_says("A E I N R S T");

    let word = game.best_play().await.unwrap().main().spelling.word();
    let preview = alice.submit(&alice.press(&turn, "Play").await.form(), &[("word", &word)]).await;
    alice.press(&preview, "Play Word").await.assert_privately_says("The computer is thinking");
    game.let_computers_move().await;
    assert!(!game.latest().await.assert_says(&word).says("Press **Rack**"));
}

#[tokio::test]
async fn a_hint_says_where_then_the_outline_then_the_play_and_starts_again_each_turn() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[("hints", "true")]).await;
    game.rig(json!({ "racks": ["IQUZVVW", "PEINRST"] })).await;
    game.say(&second, "hint", &[]).await.assert_privately_says("not your turn");
    game.say(&club.spectator, "hint", &[]).await.assert_privately_says("not playing");
    let shown = club.discord.messages(game.channel).len();

    let line = game.say(&first, "hint", &[]).await;
    assert!(!line.assert_privately_says("across **row 8**").says("letters"));
    let outline = first.press(&line, "Tell me more").await;
    assert!(!outline.assert_privately_says("**4 letters** and starts with **Q**").says("QUIZ"));
    let play = game.say(&first, "hint", &[]).await;
    assert!(play.assert_privately_says("QUIZ").picture().is_some());
    assert_eq!(club.discord.messages(game.channel).len(), shown);

    first.press(&play, "Play Word").await;
    assert!(is_common(
        &game.classic().await.history()[0].recorded_move.play().unwrap().main().spelling.word(),
        TileSet::ENGLISH
    ));
    assert!(!game.say(&second, "hint", &[]).await.assert_privately_says("there is a word for").says("starts with"));
}

#[tokio::test]
async fn with_no_play_a_hint_says_to_swap() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[("hints", "true")]).await;
    game.rig(json!({ "racks": ["VVVVVVV", "PEINRST"] })).await;
    game.say(&first, "hint", &[]).await.assert_privately_says("`/swap`");
}

#[tokio::test]
async fn no_help_touches_a_game_that_can_be_rated() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    game.place_words(4).await;
    let (mover, turn, id) = (game.mover().await.unwrap(), game.latest().await, game.id().await);
    let before = game.state().await;
    assert!(!turn.buttons().contains(&"Hint"));
    for (command, why) in [("hint", "Hints are for"), ("undo", "every other seat"), ("how-good", "unrated games")] {
        game.say(&mover, command, &[]).await.assert_privately_says(why);
        mover.in_dm().command(command, &[]).await.assert_says(why);
        mover.press_id(&turn, &format!("{command}|game={id}")).await.assert_privately_says(why);
    }
    // Hints cannot be allowed once the lobby is over.
    club.players[0].press_id(&turn, &format!("set|game={id}|hints=true")).await;
    assert_eq!(game.state().await, before);
    game.resign(&mover).await;
    game.say(&mover, "leaderboard", &[]).await.assert_says(&mover.mention());
}

#[tokio::test]
async fn a_lobby_that_allows_hints_makes_the_game_unrated_and_still_allows_no_undo() {
    let club = Club::open().await;
    let (game, [alice, bob, ..]) = (club.lobby(&[]).await, &club.players);
    alice.choose(&game.latest().await, "timer", &["hints=true"]).await.assert_says("Hints (unrated): **On**");
    game.press(bob, "Join").await;
    game.press(alice, "Start").await;
    game.place_words(4).await;
    game.say(alice, "undo", &[]).await.assert_privately_says("every other seat");
    game.resign(bob).await;
    assert!(!game.say(alice, "leaderboard", &[]).await.says(&alice.mention()));
    game.say(alice, "stats", &[]).await.assert_says("1 game");
}

#[tokio::test]
async fn undo_takes_back_a_move_and_its_answer_once() {
    let club = Club::open().await;
    let (game, alice) = (club.game_against_easy(&[]).await, &club.players[0]);
    game.say(alice, "undo", &[]).await.assert_privately_says("not moved");
    game.rig(json!({ "racks": ["AEINRST", "AEINRST"] })).await;
    let before = game.classic().await;
    game.take_turn().await;
    game.let_computers_move().await;

    let rack = game.say(alice, "rack", &[]).await;
    let (one, other) = tokio::join!(alice.press(&rack, "Undo"), alice.press(&rack, "Undo"));
    assert_eq!([one, other].iter().filter(|reply| reply.says("taken back")).count(), 1);
    let after = game.classic().await;
    assert_eq!(
        (after.board(), after.history(), after.standings()),
        (before.board(), before.history(), before.standings())
    );
    assert_eq!(after.bag().len(), before.bag().len());
    assert!(game.told("taken back").await.picture().is_some());
    assert_eq!(game.say(alice, "rack", &[]).await.rack().unwrap(), "AEINRST");

    game.play_out().await;
    game.say(alice, "undo", &[]).await.assert_privately_says("no game");
    assert!(!game.say(alice, "game export", &[]).await.attachments.is_empty());
}

#[tokio::test]
async fn undo_while_the_computer_waits_cancels_its_move() {
    let club = Club::open().await;
    let (game, alice) = (club.game_against_easy(&[("speed", "slow")]).await, &club.players[0]);
    let turns = game.classic().await.history().len();
    game.say(alice, "pass", &[]).await;
    game.say(alice, "undo", &[]).await.assert_says("taken back");
    game.wait(super::MINUTE).await;
    game.say(alice, "hint", &[]).await;
    assert_eq!(game.classic().await.history().len(), turns);
}

#[tokio::test]
async fn a_player_hears_privately_how_good_a_play_was() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[("hints", "true")]).await;
    game.rig(json!({ "racks": ["AEINRST", "PEINRST"] })).await;
    game.say(&first, "how-good", &[]).await.assert_privately_says("not moved");
    let preview = game.say(&first, "preview", &[("word", "at"), ("at", "8h")]).await;
    let receipt = first.press(&preview, "Play Word").await;
    first.press(&receipt, "How good was it?").await.settled().await.assert_privately_says("AT").assert_says("Best");
    assert!(!second.everything_seen().contains("Best"));
}
