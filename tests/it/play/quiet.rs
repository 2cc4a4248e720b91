//! How much a game leaves in its channel, and how many calls to Discord it makes.

use serde_json::json;

use super::{MINUTE, pings_of, quiz_game};
use crate::support::{Club, Fault, Game, Message, Route, eventually};

const QUIET: (&str, &str) = ("quiet", "true");

/// Waits until the channel is down to this many messages. Old ones are deleted in the background.
async fn tidied_to(club: &Club, game: &Game, count: usize) -> Vec<Message> {
    game.latest().await;
    let look = async || Some(club.discord.messages(game.channel)).filter(|messages| messages.len() == count);
    eventually("the channel to be tidied", look).await
}

/// Waits until only the channel's newest message has buttons.
async fn only_newest_has_buttons(club: &Club, game: &Game) {
    game.latest().await;
    eventually("old buttons to go", async || {
        let messages = club.discord.messages(game.channel);
        let (newest, older) = messages.split_last()?;
        (!newest.buttons().is_empty() && older.iter().all(|old| old.buttons().is_empty())).then_some(())
    })
    .await;
}

#[tokio::test]
async fn a_quiet_game_against_easy_leaves_its_board_and_its_result() {
    let club = Club::open().await;
    let (game, alice) = (club.game_against_easy(&[QUIET]).await, &club.players[0]);
    game.play_out().await;
    let [board, result] = &tidied_to(&club, &game, 2).await[..] else { unreachable!() };
    assert!(board.assert_says("Game over").picture().is_some() && board.buttons().contains(&"Rematch"));
    assert!(result.assert_says("Game over").picture().is_none());
    let posts = club.discord.calls().into_iter().filter(|call| call.route == Route::CreateMessage);
    assert!(posts.filter(|call| call.channel == Some(game.channel)).count() <= 2);
    assert_eq!(alice.dms().len(), 1);
}

#[tokio::test]
async fn a_quiet_game_of_two_keeps_its_lobby_its_board_and_the_current_ping() {
    let club = Club::open().await;
    let game = club.game(2, &[QUIET]).await;
    while game.mover().await.is_some() {
        game.take_turn().await;
        let [_, board, ping] = &tidied_to(&club, &game, 3).await[..] else { unreachable!() };
        let scores = game.classic().await.standings().to_vec();
        assert!(board.picture().is_some() && ping.picture().is_none());
        if let Some(mover) = game.mover().await {
            assert_eq!(board.score_of(&game.seated().await[0]), scores[0].score);
            assert_eq!(ping.assert_says(&format!("/{}>)", board.id)).pings, pings_of([&mover]));
        }
    }
    assert_eq!(game.latest().await.assert_says("Game over").pings, pings_of(&club.players[..2]));
    for player in &club.players[..2] {
        assert_eq!(player.dms().len(), 1);
    }
}

#[tokio::test]
async fn a_quiet_game_of_pass_keeps_one_board_too() {
    let club = Club::open().await;
    let game = club.game(2, &[QUIET, ("mode", "pass"), ("rounds", "3")]).await;
    for label in ["Ready", "Skip", "Ready", "Skip", "Ready", "Skip", "Ready"] {
        for player in &club.players[..2] {
            let reply = game.press(player, label).await;
            if let Some(confirm) = reply.buttons().into_iter().find(|button| button.starts_with("Skip")) {
                player.press(&reply, confirm).await;
            }
        }
    }
    game.told("Game over").await;
    assert!(tidied_to(&club, &game, 3).await[1].picture().is_some());
}

#[tokio::test]
async fn a_quiet_board_shows_a_pause_and_comes_back_if_it_is_deleted() {
    let mut club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[QUIET, ("timer", "5")]).await;
    game.say(&club.players[0], "game pause", &[]).await;
    let board = tidied_to(&club, &game, 2).await.remove(1);
    assert!(board.assert_says("paused").picture().is_some());
    game.say(&club.players[0], "game resume", &[]).await;
    game.wait(MINUTE * 4).await;
    assert_eq!(game.told("nearly up").await.pings, pings_of([&first]));

    club.discord.delete_message(&board);
    club.bot.restart().await;
    game.take_turn().await;
    let messages = tidied_to(&club, &game, 3).await;
    let new_board = messages.iter().find(|message| message.picture().is_some()).unwrap();
    game.take_turn().await;
    tidied_to(&club, &game, 3).await;
    assert_eq!(club.discord.current(new_board).unwrap().edits, 1);
}

#[tokio::test]
async fn a_quick_answer_shares_a_message_and_a_slow_one_has_its_own() {
    let club = Club::open().await;
    for (speed, messages) in [("normal", 1), ("slow", 2)] {
        let game = club.game_against_easy(&[("speed", speed)]).await;
        game.rig(json!({ "racks": ["AEINRST", "AEINRST"] })).await;
        let before = club.discord.messages(game.channel).len();
        let word = game.take_turn().await.unwrap().main().spelling.word();
        game.let_computers_move().await;
        game.latest().await;
        let new = club.discord.messages(game.channel).split_off(before);
        assert_eq!(new.len(), messages, "{speed}");
        new[0].assert_says(&format!("played **{word}**"));
        new[messages - 1].assert_says("Computer (Easy) played");
    }
}

#[tokio::test]
async fn old_messages_lose_their_buttons_and_keep_their_pictures() {
    let club = Club::open().await;
    let game = club.game(2, &[("timer", "5")]).await;
    game.wait(MINUTE * 4).await;
    game.told("nearly up").await;
    game.place_words(3).await;
    only_newest_has_buttons(&club, &game).await;
    assert_eq!(club.discord.messages(game.channel).iter().filter(|old| old.picture().is_some()).count(), 4);
    game.resign(&club.players[0]).await;
    only_newest_has_buttons(&club, &game).await;
}

#[tokio::test]
async fn a_failure_to_tidy_holds_up_no_turn() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    club.discord.fail_next(usize::MAX, Fault::Hang, |call| call.route == Route::EditMessage);
    game.place_words(3).await;
    game.latest().await;
    assert_eq!(game.count_messages_with("played"), 3);
}

#[tokio::test]
async fn a_typed_play_costs_three_calls_and_a_quiet_one_four() {
    let club = Club::open().await;
    let ordinary = [Route::Callback, Route::CreateMessage, Route::EditMessage].as_slice();
    let quiet = [Route::Callback, Route::DeleteMessage, Route::EditMessage, Route::EditMessage].as_slice();
    for (options, expected) in [(&[][..], ordinary), (&[QUIET][..], quiet)] {
        let game = club.game(2, options).await;
        let settle = async || {
            if options.is_empty() {
                only_newest_has_buttons(&club, &game).await;
            } else {
                tidied_to(&club, &game, 3).await;
            }
        };
        game.place_words(1).await;
        settle().await;
        let before = club.discord.calls().len();
        game.place_words(1).await;
        settle().await;
        let mut routes: Vec<Route> = club.discord.calls()[before..].iter().map(|call| call.route).collect();
        routes.sort_by_key(|route| format!("{route:?}"));
        assert_eq!(routes, expected);
    }
}
