//! Tests of what follows a game: records, reviews, ratings, and deleting a person's data.

use sevenrack::rules::Seat;

use super::quiz_game;
use crate::support::{Club, Game, Person};

/// Plays a short rated game, which the first seat wins after an opening play of 42 points.
async fn short_game(club: &Club) -> (Game, [Person; 2]) {
    let (game, [first, second]) = quiz_game(club, &[]).await;
    game.say(&first, "play", &[("word", "q?uiz"), ("at", "8h")]).await;
    game.say(&second, "play", &[("word", "up"), ("at", "i8")]).await;
    game.rig(serde_json::json!({ "racks": ["SVVVVVV", "SVVVVVV"] })).await;
    game.say(&first, "play", &[("word", "ups"), ("at", "i8")]).await;
    game.rig(serde_json::json!({ "racks": ["VVVVVVV", "OVVVVVV"] })).await;
    game.say(&second, "play", &[("word", "so"), ("at", "10i")]).await;
    assert_eq!(game.classic().await.history().len(), 4);
    game.resign(&second).await;
    game.told("Game over").await;
    (game, [first, second])
}

#[tokio::test]
async fn a_finished_game_exports_and_replays_to_the_same_scores() {
    let club = Club::open().await;
    let game = club.game(3, &[]).await;
    let over = game.play_out().await;
    let choice =
        club.spectator.in_channel(game.channel).autocomplete("game export", &[("game", "")]).await.choices().remove(0);
    let export = game.say(&club.spectator, "game export", &[("game", &choice.name)]).await;
    assert!(export.attachments[1].bytes.starts_with(b"GIF89a"));
    assert_eq!(club.players[0].press(&over, "Export").await.attachments[0].bytes, export.attachments[0].bytes);
    club.spectator
        .in_channel(club.discord.channel())
        .command("game export", &[("game", &choice.value)])
        .await
        .assert_privately_says("no finished");

    std::fs::write(club.bot.home().join("game.gcg"), &export.attachments[0].bytes).unwrap();
    let replay = club.bot.command(&["replay", "game.gcg", "--json"]).output().await.unwrap();
    let replayed: serde_json::Value = serde_json::from_slice(&replay.stdout).unwrap();
    let scores: Vec<i64> =
        replayed["plays"].as_array().unwrap().iter().map(|play| play["score"].as_i64().unwrap()).collect();
    let played: Vec<i64> = game
        .classic()
        .await
        .history()
        .iter()
        .filter_map(|turn| Some(turn.recorded_move.play()?.score().into()))
        .collect();
    assert!(replay.status.success() && scores == played);
}

#[tokio::test]
async fn a_review_has_a_chart_the_costliest_turns_and_every_turn() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    game.rig(serde_json::json!({ "racks": ["AEIOUVV", "AEINRST"] })).await;
    for person in [&second, &first, &second, &first, &second, &first] {
        game.say(person, "game review", &[]).await.assert_privately_says("until it is over");
        game.say(person, "pass", &[]).await;
    }
    let over = game.told("Game over").await;
    club.spectator.press(&over, "Review").await.assert_privately_says("those who played");

    let mut page = second.press(&over, "Review").await.settled().await;
    assert!(page.assert_privately_says("turns 2, 4 and 6").assert_says("called a bingo").picture().is_some());
    for _ in 0..3 {
        page = second.press(&page, "Next").await.settled().await;
        assert_eq!(page.assert_says("to learn from").assert_says("Best was").attachments.len(), 1);
    }
    page = second.press(&page, "Next").await.settled().await;
    assert!(page.assert_says("How the game went").picture().is_some());
    let turns = second.press(&page, "Next").await.settled().await;
    assert!(turns.assert_says("**Turn 6** `A E I N R S T` · You passed").attachments.is_empty());
    assert_eq!(turns.buttons(), ["Previous"]);

    let mut exports = 0;
    while !game.say(&second, "game export", &[]).await.says("too fast") {
        exports += 1;
        assert!(exports < 50, "costly commands have no limit");
    }
}

#[tokio::test]
async fn a_game_is_rated_once_and_only_when_the_rules_say() {
    let mut club = Club::open().await;
    let (game, [winner, loser]) = short_game(&club).await;
    club.bot.restart().await;
    game.say(&loser, "resign", &[]).await.assert_privately_says("has ended");
    let board = game.say(&club.spectator, "leaderboard", &[]).await;
    assert!(
        board.score_of(&winner) > 1500
            && board.score_of(&winner) + board.score_of(&loser) == 3000
            && board.pings.users.is_empty()
    );
    let stats = game.say(&loser, "stats", &[("player", &winner.mention())]).await;
    stats.assert_says("1 game · 1 win · average 46 · best game 46 · best word **QUIZ** for 42 · 0 bingos");
    game.say(&winner, "stats", &[("mode", "pass")]).await.assert_says("No rated games");
    winner
        .in_channel(club.discord.channel_in(club.discord.server()))
        .command("leaderboard", &[])
        .await
        .assert_says("No rated games");

    let alice = &club.players[0];
    let practice = club.lobby(&[("bots", "1"), ("level", "easy"), ("speed", "fast")]).await;
    while practice.classic().await.history().len() < 2 {
        match practice.mover().await {
            Some(_) => drop(practice.take_turn().await),
            None => tokio::task::yield_now().await,
        }
    }
    practice.resign(alice).await;
    practice
        .say(alice, "stats", &[])
        .await
        .assert_says("Against people: 1 game")
        .assert_says("Against Easy: 1 game · 0 wins");
}

#[tokio::test]
async fn forget_me_leaves_no_id_or_name_anywhere_and_the_others_records_whole() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    let (finished, _) = short_game(&club).await;
    let (running, pass, lobby) =
        (club.game(3, &[]).await, club.game(2, &[("mode", "pass")]).await, club.lobby(&[]).await);
    lobby.say(bob, "game join", &[]).await;
    let invited = Game::open(&club.discord, &club.pool, club.discord.channel(), &club.players[1..], &[]).await;
    invited.say(bob, "game invite", &[("player", &alice.mention())]).await;
    finished.say(alice, "preferences", &[("theme", "light")]).await;
    let (record, stats) =
        (finished.classic().await, finished.say(bob, "stats", &[]).await.content.lines().last().unwrap().to_owned());

    let question = alice.in_dm().command("forget-me", &[]).await;
    alice.press(&question, "Forget me").await.settled().await.assert_says("forgotten");
    let tables: Vec<String> = sqlx::query_scalar("SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'")
        .fetch_all(&club.pool)
        .await
        .unwrap();
    let mut stored = String::new();
    for table in tables.iter().filter(|table| *table != "word_lists") {
        let rows: Vec<String> = sqlx::query_scalar(sqlx::AssertSqlSafe(format!("SELECT t::text FROM {table} t")))
            .fetch_all(&club.pool)
            .await
            .unwrap();
        stored += &rows.concat();
    }
    assert!(stored.contains(&bob.id.to_string()) && stored.contains("Bob"));
    assert!(!stored.contains(&alice.id.to_string()) && !stored.contains("Alice"));

    assert_eq!(finished.classic().await, record);
    finished.say(bob, "stats", &[]).await.assert_says(&stats);
    pass.told("Game over").await.assert_says(&format!("{} wins", bob.mention()));
    lobby.latest().await.assert_says(&format!("{} (host)", bob.mention()));
    running.told("A former player resigned").await;
    let going_on = running.classic().await;
    assert_eq!(Seat::all(3).filter(|seat| going_on.standings()[seat.index()].is_playing()).count(), 2);
    running.play_out().await;
}
