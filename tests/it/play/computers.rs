//! Computer players in classic games.

use futures::future::join_all;
use sevenrack::rules::classic::{Ending, RecordedMove};

use crate::support::{Club, Game};

#[tokio::test]
async fn a_game_against_the_computer_starts_at_once_and_is_played_to_its_end() {
    let club = Club::open().await;
    let play_out = async |bots, level| {
        let game = club.lobby(&[("bots", bots), ("level", level), ("speed", "fast")]).await;
        assert_eq!(game.count_messages_with("A new game"), 1);
        game.play_out().await;
        assert!(game.classic().await.standings().iter().all(|standing| standing.score > 30), "{level}");
    };
    tokio::join!(play_out("1", "easy"), play_out("2", "normal"), play_out("3", "hard"));
}

#[tokio::test]
async fn a_restart_in_mid_think_ends_in_one_move_and_an_ending_in_none() {
    let mut club = Club::open().await;
    let alice = club.players[0].clone();
    let options = [("bots", "1"), ("level", "smartest"), ("speed", "slow")];
    let (resumed, ended) = (club.lobby(&options).await, club.lobby(&options).await);
    tokio::join!(resumed.let_computers_move(), ended.let_computers_move());
    let question = ended.say(&alice, "resign", &[]).await;
    ended.take_turn().await;
    alice.press(&question, "Resign").await;
    let (at_end, before) = (ended.classic().await, resumed.classic().await.history().len());
    resumed.take_turn().await;

    club.bot.restart().await;
    resumed.let_computers_move().await;
    assert_eq!(resumed.classic().await.history().len(), before + 2);
    assert_eq!(ended.classic().await, at_end);
    assert!(ended.latest().await.says("Game over"));
}

#[tokio::test]
async fn people_are_answered_while_twenty_smartest_seats_think() {
    let club = Club::open().await;
    let options = [("bots", "3"), ("level", "smartest"), ("speed", "slow")];
    let mut games = Vec::new();
    for _ in 0..20 {
        games.push(club.lobby(&options).await);
    }
    for game in &games {
        if game.mover().await.is_some() {
            game.say(&club.players[0], "pass", &[]).await;
        }
    }
    games[0].say(&club.spectator, "board", &[]).await.assert_says("Bag:");
    join_all(games.iter().map(Game::let_computers_move)).await;
    for game in &games {
        assert!(game.classic().await.history().iter().any(|turn| turn.recorded_move != RecordedMove::Passed));
    }
}

#[tokio::test]
async fn when_only_computers_remain_the_scores_stand() {
    let club = Club::open().await;
    let game = club.lobby(&[("bots", "2"), ("speed", "slow")]).await;
    game.resign(&club.players[0]).await;
    game.told("Game over").await.assert_says("Only computer seats are left");
    assert_eq!(game.classic().await.outcome().unwrap().ending, Ending::Stopped);
}
