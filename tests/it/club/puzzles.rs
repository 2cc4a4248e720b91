//! Solving the daily puzzle and practice puzzles, in Discord and through the web board's API.

use serde_json::json;
use sevenrack::rules::{Play, Puzzle};

use super::{count, execute, forget};
use crate::sandbox::Sandbox;
use crate::support::discord::ChannelId;
use crate::support::{
    Browser, Club, Game, Message, Person, Reply, TestDatabase, engine_for, laid_tiles, puzzle_opened_last, typed,
};

async fn open(club: &Club, person: &Person, channel: ChannelId, command: &str) -> (Message, Puzzle) {
    let shown = person.in_channel(channel).command(command, &[]).await.settled().await;
    (shown, puzzle_opened_last(&club.pool).await)
}

async fn answer(person: &Person, channel: ChannelId, play: &Play) -> Reply {
    let (word, at) = typed(play);
    person.in_channel(channel).command("puzzle answer", &[("word", &word), ("at", &at)]).await
}

/// Some legal plays that score less than the best, the lowest first.
fn weak_plays(puzzle: &Puzzle) -> Vec<Play> {
    engine_for(puzzle.tile_set()).plays(&puzzle.board, &puzzle.rack).unwrap().into_iter().rev().take(4).collect()
}

/// Makes today's puzzles into those of an earlier day.
async fn days_pass(club: &Club, days: i32) {
    let update = format!(
        "UPDATE puzzles SET day = -day; UPDATE puzzles SET day = -day - {days};
        UPDATE server_puzzles SET day = -day; UPDATE server_puzzles SET day = -day - {days};
        UPDATE puzzle_streaks SET last_day = last_day - {days}"
    );
    execute(&club.pool, &update).await;
}

#[tokio::test]
async fn everyone_has_three_private_tries_and_nothing_public_gives_the_answer_away() {
    let club = Club::open().await;
    let ([alice, bob, carol, _], channel) = (&club.players, club.discord.channel());
    let (shown, puzzle) = open(&club, alice, channel, "puzzle today").await;
    assert!(shown.is_private() && shown.picture().is_some() && shown.rack() == Some(puzzle.rack.to_string()));
    let (weak, word) = (weak_plays(&puzzle), puzzle.best.main().spelling.word());

    alice
        .in_channel(channel)
        .command("puzzle answer", &[("word", "zzz"), ("at", "a1")])
        .await
        .assert_privately_says("No try was used");
    let percent = 100 * weak[0].score() / puzzle.best.score();
    answer(alice, channel, &weak[0])
        .await
        .assert_privately_says(&format!("{percent}% of the top"))
        .assert_says("2 tries left");
    answer(alice, channel, &weak[0]).await.assert_privately_says("costs no try");
    answer(alice, channel, &weak[1]).await.assert_privately_says("1 try left");
    answer(alice, channel, &weak[2]).await.assert_privately_says("last try");
    answer(alice, channel, &puzzle.best).await.assert_privately_says("You have finished");
    answer(alice, club.discord.channel_in(club.discord.server()), &puzzle.best)
        .await
        .assert_privately_says("You have finished");

    // Bob uses buttons and forms alone.
    let (shown, _) = open(&club, bob, channel, "puzzle today").await;
    let preview = bob.submit(&bob.press(&shown, "Answer").await.form(), &[("word", &word)]).await;
    let solved = bob.press(&preview, "Use a try").await;
    let shared = bob.press(solved.assert_privately_says("Solved!"), "Share").await;
    assert!(!shared.assert_says("solved it in 1/3").is_private());
    carol.press(&shared, "Solve").await.assert_privately_says("3 tries");
    let id = count(&club.pool, "puzzles").await;
    carol.press_id(&shared, &format!("puzzle-reveal|puzzle={id}")).await;

    let results = carol.in_channel(channel).command("puzzle results", &[]).await.settled().await;
    results
        .assert_says(&format!("`#1` {} **100%** on try 1\n`#2` {}", bob.mention(), alice.mention()))
        .assert_says("2 players");
    for person in [alice, carol, &club.spectator] {
        assert!(
            !person.everything_seen().contains(&format!("*{word}*"))
                && !person.everything_seen().contains(&format!(" {word}"))
        );
    }

    days_pass(&club, 1).await;
    let results = carol.in_channel(channel).command("puzzle results", &[]).await.settled().await;
    results.assert_says(&format!("Yesterday's answer was **{word}**")).assert_says("Nobody here has tried");
    bob.press(&preview, "Use a try").await.assert_privately_says("That puzzle is over");
    forget(&club, bob).await;
}

#[tokio::test]
async fn a_streak_is_the_run_of_days_with_a_legal_try() {
    let club = Club::open().await;
    let alice = &club.players[0];
    for (gap, streak) in [(0, "1 day."), (1, "2 days"), (1, "3 days"), (2, "1 day.")] {
        days_pass(&club, gap).await;
        let (_, puzzle) = open(&club, alice, alice.dm, "puzzle today").await;
        for play in &weak_plays(&puzzle)[..2] {
            answer(alice, alice.dm, play).await.assert_says(&format!("Your streak is {streak}"));
        }
    }
}

#[tokio::test]
async fn servers_and_the_command_line_have_the_same_puzzle_unless_a_server_blocks_its_answer() {
    let club = Club::open().await;
    let alice = &club.players[0];
    let [here, there, strict] = [(); 3].map(|()| club.discord.channel_in(club.discord.server()));
    let (_, puzzle) = open(&club, alice, here, "puzzle today").await;
    assert!(open(&club, alice, there, "puzzle today").await.1 == puzzle);

    let date: String =
        sqlx::query_scalar("SELECT (date '1970-01-01' + day)::text FROM puzzles").fetch_one(&club.pool).await.unwrap();
    let (main, sandbox) = (puzzle.best.main(), Sandbox::new());
    let best = json!({ "at": main.at, "word": main.spelling, "score": puzzle.best.score() });
    assert_eq!(
        sandbox.run(&["puzzle", "--date", &date, "--json"]).json(),
        json!({ "board": puzzle.board, "rack": puzzle.rack, "best": best })
    );
    let refused = sandbox.run(&["puzzle", "--date", "2027-02-30"]);
    assert!(refused.code == Some(2) && refused.stderr.contains("give a date"), "{refused:?}");

    club.admin.in_channel(strict).command("config moderation", &[("block", &main.spelling.word())]).await;
    assert!(open(&club, alice, strict, "puzzle today").await.1 != puzzle);
}

#[tokio::test]
async fn practice_is_endless_and_includes_the_bingos_that_the_player_missed() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    game.rig(json!({ "racks": ["AEINRST", "AEINRST"] })).await;
    let seated = game.seated().await;
    game.say(&seated[0], "play", &[("word", "at"), ("at", "8h")]).await;
    game.resign(&seated[1]).await;

    let (shown, missed) = open(&club, &seated[0], game.channel, "puzzle practice").await;
    assert_eq!(shown.assert_privately_says("A bingo that you missed").rack().as_deref(), Some("AEINRST"));
    let solved = answer(&seated[0], game.channel, &missed.best).await;
    seated[1].unchecked().press_id(&game.latest().await, "puzzle-reveal|puzzle=1").await.assert_says("is over");
    let mut shown = solved.assert_says("Solved!").clone();
    for _ in 0..2 {
        shown = seated[0].press(&shown, "Next puzzle").await.settled().await;
        shown.assert_says("Practice puzzle");
    }
    let word = puzzle_opened_last(&club.pool).await.best.main().spelling.word();
    seated[0].press(&shown, "Show the answer").await.assert_privately_says(&format!("The answer is **{word}**"));
    assert_eq!((count(&club.pool, "puzzles").await, count(&club.pool, "puzzle_streaks").await), (3, 0));
    forget(&club, &seated[0]).await;
}

#[tokio::test]
async fn a_puzzle_s_link_shares_the_tries_and_opens_neither_the_answer_nor_a_game() {
    let database = TestDatabase::new().await;
    let mut club = Club::open_with(|bot| bot.database(&database).with_web_board()).await;
    let origin = club.bot.web_origin().await;
    let (game, alice) = (club.game(2, &[]).await, &club.players[0]);
    let (shown, puzzle) = open(&club, alice, game.channel, "puzzle today").await;
    let browser = Browser::open(shown.link("Open board").unwrap()).at(&origin);
    let path = format!("api/puzzles/{}", browser.get("api/session").await.ok()["puzzle"].as_str().unwrap());
    let weak = weak_plays(&puzzle);

    answer(alice, game.channel, &weak[0]).await;
    let tiles = json!({ "tiles": laid_tiles(&weak[1]) });
    assert_eq!(browser.post(&format!("{path}/score"), tiles.clone()).await.ok()["scores"]["total"], weak[1].score());
    assert_eq!(browser.post(&format!("{path}/tries"), tiles.clone()).await.ok()["triesLeft"], 1);
    browser.post(&format!("{path}/tries"), tiles).await.assert_refused(409, "repeated_try");
    let asked = browser.get(&format!("{path}/answer")).await.ok();
    assert!(asked["answer"].is_null() && !asked.to_string().contains(&puzzle.best.main().spelling.word()));

    browser
        .post(&format!("api/games/{}/score", game.id().await), json!({ "tiles": [] }))
        .await
        .assert_refused(404, "no_game");
    Browser::open(&game.link(alice).await).at(&origin).get(&path).await.assert_refused(404, "no_game");
}

#[tokio::test]
async fn a_dm_keeps_back_an_answer_until_its_day_is_over_on_the_player_s_server() {
    let club = Club::open().await;
    let ([alice, bob, ..], channel) = (&club.players, club.discord.channel());
    let late = [("time", "23:59"), ("zone", "Etc/GMT+12")];
    club.admin.in_channel(channel).command("config puzzle", &late).await;
    open(&club, alice, channel, "puzzle today").await;
    alice.in_dm().command("puzzle results", &[]).await.settled().await.assert_says("is kept back");
    bob.in_dm().command("puzzle results", &[]).await.settled().await.assert_says("Yesterday's answer was");
}

#[tokio::test]
async fn after_giving_up_an_answer_is_for_today_and_no_puzzle_checks_words_for_a_club_game() {
    let club = Club::open().await;
    let ([alice, bob, ..], channel) = (&club.players, club.discord.channel());
    let (_, daily) = open(&club, alice, channel, "puzzle today").await;
    let (practice, _) = open(&club, alice, channel, "puzzle practice").await;
    alice.press(&practice, "Show the answer").await.settled().await;
    answer(alice, channel, &daily.best).await.assert_privately_says("Daily puzzle");

    Game::start(&club.discord, &club.pool, channel, &[alice.clone(), bob.clone()], &[("rules", "club")]).await;
    answer(bob, channel, &daily.best).await.assert_privately_says("dictionary stays shut");
}
