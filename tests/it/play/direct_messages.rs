//! Games against the computer that are played in a DM.

use serde_json::json;

use crate::support::{Club, Game};

async fn open_in_dm(club: &Club, options: &[(&str, &str)]) -> Game {
    Game::open(&club.discord, &club.pool, club.players[0].dm, &club.players, options).await
}

#[tokio::test]
async fn a_whole_game_is_played_in_the_dm_with_the_rack_under_the_board() {
    let mut club = Club::open().await;
    let (game, alice) = (open_in_dm(&club, &[("level", "easy")]).await, club.players[0].clone());
    game.let_computers_move().await;
    assert_eq!(game.latest().await.rack(), game.say(&alice, "rack", &[]).await.rack());
    game.say(&alice, "game new", &[]).await.assert_says("already");
    club.bot.restart().await;

    let end = game.play_out().await;
    alice.press(&end, "Review").await.settled().await.assert_says("Your review");
    game.say(&alice, "stats", &[]).await.assert_says("Easy");
    assert!(!alice.in_channel(club.discord.channel()).command("stats", &[]).await.says("Easy"));
    assert!(!club.spectator.everything_seen().contains("Game over"));
    alice.press(&end, "Rematch").await.assert_says("A new game");
}

#[tokio::test]
async fn pass_can_be_played_there_too() {
    let club = Club::open().await;
    let (game, alice) = (open_in_dm(&club, &[("mode", "pass"), ("players", "3")]).await, &club.players[0]);
    assert_eq!(game.table().await.players().len(), 3);
    game.rig(json!({ "racks": ["AEINRST", "AEINRST", "AEINRST"] })).await;
    game.press(alice, "Ready").await;
    game.say(alice, "lock", &[("word", "stain")]).await.assert_says("STAIN");
}

#[tokio::test]
async fn no_other_person_can_be_seated_or_look_in() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    for options in [[("bots", "0")], [("opponent", &*bob.mention())]] {
        alice.in_dm().command("game new", &options).await.assert_says("every other seat is the computer's");
    }
    let id = open_in_dm(&club, &[]).await.id().await;
    let own_message = bob.in_dm().command("help", &[]).await;
    for command in ["board", "rack", "join", "history"] {
        bob.press_id(&own_message, &format!("{command}|game={id}")).await;
    }
    assert!(!bob.in_dm().command("game list", &[]).await.says("Computer"));
    assert!(!bob.everything_seen().contains("Bag:") && !bob.everything_seen().contains("Rack: `"));
}

#[tokio::test]
async fn a_racks_button_still_reaches_its_own_game_while_one_runs_in_the_dm() {
    let club = Club::open().await;
    let (on_server, alice) = (club.game(2, &[]).await, &club.players[0]);
    if on_server.mover().await.unwrap().id != alice.id {
        on_server.take_turn().await;
    }
    on_server.rig(json!({ "racks": ["AEINRST", "AEINRST"] })).await;
    let rack = alice.wait_for_dm(|dm| dm.says(&on_server.channel.to_string())).await;
    let in_dm = open_in_dm(&club, &[("speed", "slow")]).await;
    in_dm.let_computers_move().await;
    let turns = async |game: &Game| game.classic().await.history().len();
    let before = (turns(&on_server).await, turns(&in_dm).await);

    let word = on_server.best_play().await.unwrap().main().spelling.word();
    let preview = alice.submit(&alice.press(&rack, "Play").await.form(), &[("word", &word)]).await;
    alice.press(&preview, "Play Word").await;
    alice.in_dm().command("pass", &[]).await;
    assert_eq!((turns(&on_server).await, turns(&in_dm).await), (before.0 + 1, before.1 + 1));
}
