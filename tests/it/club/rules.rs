//! Games under club rules.

use serde_json::json;

use super::MINUTE;
use crate::sandbox::Sandbox;
use crate::support::{Club, Game, Person};

async fn club_game(club: &Club, racks: [&str; 2], options: &[(&str, &str)]) -> (Game, [Person; 2]) {
    let game = club.game(2, &[&[("rules", "club")], options].concat()).await;
    game.rig(json!({ "racks": racks })).await;
    let seated = game.seated().await;
    (game, [seated[0].clone(), seated[1].clone()])
}

/// Checks the scores in the last message, and that `replay` of the export gives the same.
async fn assert_final_scores(game: &Game, seated: &[Person; 2], scores: [i32; 2]) -> String {
    let last = game.told("Game over").await;
    assert_eq!(seated.each_ref().map(|person| last.score_of(person)), scores);
    let export = seated[0].press(&last, "Export").await.settled().await;
    let sandbox = Sandbox::new();
    sandbox.write("game.gcg", &export.attachments[0].bytes);
    let replayed = sandbox.run(&["replay", "game.gcg"]);
    assert!(replayed.code == Some(0) && !replayed.stdout.contains(" records "), "{replayed:?}");
    for (person, score) in seated.iter().zip(scores) {
        assert!(replayed.stdout.contains(&format!("\n{}: {score}", person.name)), "{replayed:?}");
    }
    String::from_utf8_lossy(&export.attachments[0].bytes).into_owned()
}

#[tokio::test]
async fn a_phony_comes_off_if_it_is_challenged_and_otherwise_stands() {
    let club = Club::open().await;
    let (game, seated) = club_game(&club, ["QZIAEEO", "ADEGLOP"], &[]).await;
    let [first, second] = &seated;
    let bag = game.classic().await.bag().contents();
    let turn = game.say(first, "play", &[("word", "qzi"), ("at", "8h")]).await;
    assert_eq!(turn.score_of(first), 42);
    first.press(&turn, "Challenge").await.assert_privately_says("not your turn");
    second.press(&turn, "Challenge").await;
    assert_eq!(game.told("challenged off").await.score_of(first), 0);
    assert_eq!(first.dms().last().unwrap().rack().as_deref(), Some("AEEIOQZ"));
    assert!(game.classic().await.bag().contents() == bag);
    second.press(&turn, "Challenge").await.assert_privately_says("earlier turn");

    game.say(second, "pass", &[]).await;
    game.say(first, "play", &[("word", "qzi"), ("at", "8h")]).await;
    game.say(second, "pass", &[]).await;
    game.say(first, "challenge", &[]).await.assert_privately_says("nothing to challenge");
    game.resign(second).await;
    assert!(assert_final_scores(&game, &seated, [42, 0]).await.contains("AEEIOQZ -- -42 0"));
    assert!(!game.say(first, "stats", &[]).await.says("QZI"));
    game.say(first, "game review", &[]).await.settled().await.assert_says("Your review");
}

#[tokio::test]
async fn a_failed_challenge_costs_what_the_lobby_chose() {
    let club = Club::open().await;
    for (penalty, total, next) in [("double", 44, 0), ("five", 49, 1), ("single", 44, 1)] {
        let (game, seated) = club_game(&club, ["QUIZAAA", "ADEGLOP"], &[("challenge", penalty)]).await;
        game.say(&seated[0], "play", &[("word", "quiz"), ("at", "8h")]).await;
        game.say(&seated[1], "challenge", &[]).await.assert_says("stands");
        assert_eq!(game.mover().await.unwrap().id, seated[next].id);
        game.resign(&seated[1]).await;
        assert_final_scores(&game, &seated, [total, 0]).await;
    }
}

#[tokio::test]
async fn the_last_play_is_accepted_or_challenged_or_stands_after_a_minute() {
    let club = Club::open().await;
    for (answer, total) in [("Accept", 44), ("Challenge", 49), ("", 44)] {
        let (game, seated) = club_game(&club, ["AT", "QZ"], &[]).await;
        game.rig(json!({ "bag": "" })).await;
        let waiting = game.say(&seated[0], "play", &[("word", "at"), ("at", "8h")]).await;
        assert_eq!(waiting.buttons(), ["Accept", "Challenge", "History"]);
        match answer {
            "" => game.wait(MINUTE).await,
            label => drop(seated[1].press(&waiting, label).await),
        }
        assert_final_scores(&game, &seated, [total, 0]).await;
    }

    let (game, seated) = club_game(&club, ["TQ", "AT"], &[]).await;
    game.rig(json!({ "bag": "" })).await;
    game.say(&seated[0], "play", &[("word", "tq"), ("at", "8h")]).await;
    game.press(&seated[1], "Challenge").await;
    game.say(&seated[1], "play", &[("word", "at"), ("at", "8h")]).await;
    game.press(&seated[0], "Accept").await;
    assert_final_scores(&game, &seated, [0, 26]).await;
}

#[tokio::test]
async fn overtime_costs_ten_points_a_started_minute_and_ten_minutes_lose() {
    let club = Club::open().await;
    let (game, seated) = club_game(&club, ["QUIZAT", "E"], &[("clock", "3")]).await;
    let left =
        game.latest().await.assert_says("3:00").deadline().unwrap() - time::OffsetDateTime::now_utc().unix_timestamp();
    assert!((120..=180).contains(&left), "{left}");
    game.rig(json!({ "bag": "" })).await;
    game.wait(MINUTE * 2).await;
    game.told("nearly up").await;
    game.say(&seated[0], "play", &[("word", "quiz"), ("at", "8h")]).await;
    game.say(&seated[1], "pass", &[]).await;
    game.wait(MINUTE * 2).await;
    game.say(&seated[0], "play", &[("word", "zat"), ("at", "k8")]).await;
    game.wait(MINUTE / 2).await;
    game.press(&seated[1], "Accept").await;
    let record = assert_final_scores(&game, &seated, [44 + 12 + 2 - 20, 0]).await;
    assert!(record.ends_with(":  (time) -20 38\n"), "{record}");

    let (game, seated) = club_game(&club, ["QUIZAAA", "ADEGLOP"], &[("clock", "3")]).await;
    game.say(&seated[0], "pass", &[]).await;
    game.say(&club.players[0], "game pause", &[]).await;
    game.wait(MINUTE * 30).await;
    game.say(&club.players[0], "game resume", &[]).await;
    game.wait(MINUTE * 12).await;
    game.told("less than a minute").await;
    game.wait(MINUTE).await;
    game.told("lost on time").await.assert_says(&format!("{} wins", seated[0].mention()));
    assert_final_scores(&game, &seated, [0, -100]).await;
}

#[tokio::test]
async fn nothing_tells_a_player_whether_a_word_is_legal() {
    let club = Club::open().await;
    let (game, [first, _]) = club_game(&club, ["AFRZEEE", "ADEGLOP"], &[]).await;
    let seen = async |word: &str| {
        let preview = game.say(&first, "preview", &[("word", word)]).await;
        let choices =
            first.in_channel(game.channel).autocomplete("play", &[("word", word), ("at", "")]).await.choices();
        (preview.assert_says("not checked").buttons().len(), preview.options("Where it fits").len(), choices.len())
    };
    assert_eq!(seen("zarf").await, seen("zraf").await);
    first.in_dm().command("word", &[("word", "zarf")]).await.assert_says("stays shut");
    game.say(&first, "hint", &[]).await.assert_privately_says("no help");
    assert!(!game.say(&first, "play", &[("word", "zarf"), ("at", "8h")]).await.says("cup"));
    game.say(&first, "how-good", &[]).await.assert_privately_says("no help");
}

#[tokio::test]
async fn hard_challenges_a_phony_and_easy_does_not_and_a_whole_game_ends() {
    let club = Club::open().await;
    for (level, challenges) in [("hard", 1), ("easy", 0)] {
        let game = club.lobby(&[("bots", "1"), ("level", level), ("clock", "60")]).await;
        game.let_computers_move().await;
        game.rig(json!({ "racks": ["QVVWWXJ", "QVVWWXJ"] })).await;
        let preview = game.say(&club.players[0], "preview", &[("word", "qvx")]).await;
        club.players[0].press(&preview, "Play Word").await;
        game.let_computers_move().await;
        game.latest().await;
        assert_eq!(game.count_messages_with("challenged off"), challenges);
    }
    let game = club.lobby(&[("bots", "1"), ("level", "hard"), ("rules", "club")]).await;
    game.let_computers_move().await;
    while let Some(mover) = game.mover().await {
        match game.classic().await.awaits_acceptance() {
            true => drop(game.press(&mover, "Accept").await),
            false => drop(game.take_turn().await),
        }
        game.let_computers_move().await;
    }
    game.told("Game over").await;
}

#[tokio::test]
async fn club_rules_are_a_choice_in_the_lobby_and_are_for_two() {
    let club = Club::open().await;
    let (game, alice) = (club.lobby(&[]).await, &club.players[0]);
    assert!(!game.latest().await.says("Rules"));
    alice.choose(&game.latest().await, "Rules", &["rules=club"]).await;
    let lobby = game.latest().await;
    lobby.assert_says("Players: **2**").assert_says("Game clock: **25 minutes**").assert_says("Challenges: **Five**");
    alice.choose(&lobby, "Rules", &["players=3"]).await.assert_privately_says("for two players");

    let new = async |options: &[(&str, &str)]| {
        alice.unchecked().in_channel(club.discord.channel()).command("game new", options).await
    };
    new(&[("rules", "club"), ("players", "3")]).await.assert_privately_says("for two players");
    new(&[("clock", "2")]).await.assert_privately_says("from 3 to 60");
    club.admin.in_channel(game.channel).command("config defaults", &[("rules", "club")]).await;
    new(&[]).await.assert_says("Rules: **Club**");
    new(&[("players", "3")]).await.assert_says("Turn timer");
}
