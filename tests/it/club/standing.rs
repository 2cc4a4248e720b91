//! Ratings and records in the last message, the month's leaderboard, and the record against one opponent.

use serde_json::json;

use super::execute;
use crate::support::{Club, Game, Message, Person};

/// Plays a rated game that the first person wins. The first seat opens with the word, which the racks can make.
async fn beat(club: &Club, [winner, loser]: [&Person; 2], word: &str) -> Message {
    let game =
        Game::start(&club.discord, &club.pool, club.discord.channel(), &[winner.clone(), loser.clone()], &[]).await;
    for (word, at) in [(word, "8h"), ("at", "i8"), ("to", "9i"), ("on", "j9")] {
        game.rig(json!({ "racks": ["AMNOTZE", "AMNOTZE"] })).await;
        game.say(&game.mover().await.unwrap(), "play", &[("word", word), ("at", at)]).await;
    }
    assert_eq!(game.classic().await.history().len(), 4);
    game.resign(loser).await;
    game.told("Game over").await
}

#[tokio::test]
async fn the_last_message_shows_each_rating_s_change_and_any_record_broken() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let first = beat(&club, [alice, bob], "ma").await;
    let rating = alice.in_channel(club.discord.channel()).command("leaderboard", &[]).await.score_of(alice);
    first.assert_says(&format!("{} is now **{rating}** (+{})", alice.mention(), rating - 1500));
    first.assert_says(&format!("{} is now **{}** (-{})", bob.mention(), 3000 - rating, rating - 1500));
    assert!(!first.says("🏅"));

    let second = beat(&club, [alice, carol], "za").await;
    second.assert_says("A new record here").assert_says("**ZA** for 22, beating 8");
    assert!(!beat(&club, [alice, carol], "ma").await.says("record here"));
}

#[tokio::test]
async fn the_month_the_record_against_one_opponent_and_the_chart_follow_the_games() {
    let club = Club::open().await;
    let [alice, bob, carol, dave] = &club.players;
    let ask = async |command: &str, options: &[(&str, &str)]| {
        alice.in_channel(club.discord.channel()).command(command, options).await
    };
    assert!(ask("stats", &[]).await.picture().is_none());
    beat(&club, [alice, bob], "ma").await;
    beat(&club, [alice, bob], "ma").await;
    execute(&club.pool, "UPDATE results SET rated_at = rated_at - (now() - date_trunc('month', now(), 'UTC'))").await;
    beat(&club, [bob, alice], "ma").await;
    beat(&club, [bob, carol], "ma").await;

    let month = ask("leaderboard", &[("period", "month")]).await;
    month.assert_says(&format!("`#1` {} **2 wins** in 2 games", bob.mention()));
    month.assert_says(&format!("{} **0 wins** in 1 game · rating -", alice.mention()));
    ask("leaderboard", &[("period", "all")]).await.assert_says("2 wins in 3 games");
    ask("stats", &[("against", &bob.mention())]).await.assert_says("3 games · **2 won** · 1 lost");
    ask("stats", &[("against", &dave.mention())]).await.assert_says("not played each other");
    let rating = ask("leaderboard", &[]).await.score_of(alice);
    let chart = ask("stats", &[]).await.picture().unwrap().alt_text.clone().unwrap();
    assert!(chart.contains(&format!("from 1500 to {rating} over 3 games")), "{chart}");
}
