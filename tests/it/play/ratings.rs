//! Which games count in the statistics, and which are rated.

use serde_json::json;

use crate::support::{Club, Game, Person, eventually};

async fn rated_games(club: &Club, person: &Person) -> i64 {
    let count = sqlx::query_scalar("SELECT coalesce(sum(games), 0) FROM ratings WHERE user_id = $1");
    count.bind(person.id.get() as i64).fetch_one(&club.pool).await.unwrap()
}

#[tokio::test]
async fn a_seat_that_never_moved_is_left_out_and_the_rest_are_rated() {
    let club = Club::open().await;
    let game = club.game(3, &[]).await;
    let [first, second, unmoved] = &game.seated().await[..] else { panic!("three seats") };
    game.resign(unmoved).await;
    game.place_words(4).await;
    game.resign(second).await;

    let board = game.say(&club.spectator, "leaderboard", &[]).await;
    assert!(board.score_of(first) > 1500 && board.score_of(first) + board.score_of(second) == 3000);
    assert!(!board.says(&unmoved.mention()));
    game.say(first, "stats", &[]).await.assert_says("after 1 rated game").assert_says("1 game · 1 win");
    game.say(unmoved, "stats", &[]).await.assert_says("No rated games").assert_says("1 game · 0 wins");
}

#[tokio::test]
async fn a_game_that_ends_before_two_people_have_two_words_each_counts_but_is_unrated() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    let passed = club.game(2, &[]).await;
    for _ in 0..4 {
        passed.say(&passed.mover().await.unwrap(), "pass", &[]).await;
    }
    passed.resign(bob).await;
    let three_words = club.game(2, &[]).await;
    three_words.place_words(3).await;
    three_words.resign(bob).await;

    let stats = passed.say(alice, "stats", &[]).await;
    stats.assert_says("No rated games").assert_says("two words").assert_says("Against people: 2 games · 2 wins");
}

#[tokio::test]
async fn only_three_games_a_day_between_the_same_people_are_rated() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let beat = async |rival: &Person| {
        let people = [alice.clone(), rival.clone()];
        let game = Game::start(&club.discord, &club.pool, club.discord.channel(), &people, &[]).await;
        game.place_words(4).await;
        game.resign(rival).await;
        // The test may run across midnight, so date the earlier results an hour ahead to keep them counting towards the
        // daily limit.
        sqlx::query(
            "UPDATE results SET rated_at = now() + interval '1 hour' WHERE rated_at > now() - interval '1 hour'",
        )
        .execute(&club.pool)
        .await
        .unwrap();
        rated_games(&club, alice).await
    };
    assert_eq!([beat(bob).await, beat(bob).await, beat(bob).await, beat(bob).await], [1, 2, 3, 3]);
    assert_eq!(beat(carol).await, 4);
    let question = bob.in_dm().command("forget-me", &[]).await;
    bob.press(&question, "Forget me").await.settled().await.assert_says("You are forgotten");
    assert_eq!(beat(bob).await, 4);
    sqlx::query("UPDATE results SET rated_at = rated_at - interval '26 hours'").execute(&club.pool).await.unwrap();
    assert_eq!(beat(bob).await, 5);
    alice.in_channel(club.discord.channel()).command("stats", &[]).await.assert_says("7 games · 7 wins");
}

#[tokio::test]
async fn in_pass_an_illegal_word_that_stands_scores_but_is_no_record() {
    let club = Club::open().await;
    let game = club.game(2, &[("mode", "pass")]).await;
    let [alice, bob, ..] = &club.players;
    for word in ["zqxat", "at"] {
        game.rig(json!({ "racks": ["AEQSTXZ", "AEQSTXZ"] })).await;
        let waiting = game.latest().await;
        for person in [alice, bob] {
            person.press(&waiting, "Ready").await;
        }
        game.say(alice, "lock", &[("word", word)]).await;
        game.say(bob, "lock", &[("word", "at")]).await;
    }
    game.resign(bob).await;
    let score = game.told("Game over").await.score_of(alice);
    assert!(score > 60);

    let assert_right = async || {
        let stats = game.say(alice, "stats", &[("mode", "pass")]).await;
        stats.assert_says(&format!("best game {score} · best word **AT**")).assert_says("0 five-letter words");
        stats.assert_says("after 1 rated game");
    };
    assert_right().await;

    // Store the wrong results that an earlier release recorded for this game, and queue the game to be recounted.
    let miscount = "UPDATE results SET best_word = 'ZQXAT', bingos = 1; INSERT INTO recounts SELECT id FROM games";
    sqlx::raw_sql(miscount).execute(&club.pool).await.unwrap();
    let left = async || sqlx::query_scalar::<_, i64>("SELECT count(*) FROM recounts").fetch_one(&club.pool).await;
    eventually("the recount", async || (left().await.unwrap() == 0).then_some(())).await;
    assert_right().await;
}

#[tokio::test]
async fn a_rude_word_scores_but_is_not_shown_as_the_best_word() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    game.rig(json!({ "racks": ["CHINKAA", "AEINRST"] })).await;
    let seated = game.seated().await;
    game.say(&seated[0], "play", &[("word", "chink"), ("at", "8h")]).await;
    game.resign(&seated[1]).await;
    assert!(!game.say(&seated[0], "stats", &[]).await.assert_says("best game 38").says("best word"));
}
