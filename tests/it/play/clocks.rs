//! Tests of turn clocks in the running bot, which simulate time by changing timestamps in the database. The exact
//! arithmetic is covered by the unit tests of the `table` module.

use std::time::Duration;

use sevenrack::rules::classic::RecordedMove;

use super::{MINUTE, pings_of, quiz_game};
use crate::support::{Club, Fault, Game, Route, eventually};

fn now() -> i64 {
    time::OffsetDateTime::now_utc().unix_timestamp()
}

async fn turns_taken(game: &Game, count: usize) {
    eventually("a turn", async || (game.classic().await.history().len() >= count).then_some(())).await;
}

#[tokio::test]
async fn a_turn_is_reminded_and_times_out_once_and_six_timeouts_end_the_game() {
    let mut club = Club::open().await;
    let began = now();
    let (game, [first, second]) = quiz_game(&club, &[("timer", "5")]).await;
    assert!((began + 300..=now() + 300).contains(&game.latest().await.deadline().unwrap()));
    game.wait(MINUTE * 4).await;
    assert_eq!(game.told("nearly up").await.pings, pings_of([&first]));

    // The timer must fire after a restart, even though nobody sends a command.
    club.bot.restart().await;
    game.wait(MINUTE * 2).await;
    assert_eq!(game.told("ran out of time").await.pings, pings_of([&second]));
    assert_eq!(game.classic().await.public_view().scoreless, 1);

    for turn in 2..=6 {
        game.wait(MINUTE * 60).await;
        turns_taken(&game, turn).await;
    }
    let over = game.told("Game over").await;
    assert_eq!(
        (over.score_of(&first), over.score_of(&second), game.count_messages_with("ran out of time")),
        (-26, -9, 6)
    );
    let due: Option<time::OffsetDateTime> =
        sqlx::query_scalar("SELECT due_at FROM games").fetch_one(&club.pool).await.unwrap();
    assert_eq!(due, None);
}

#[tokio::test]
async fn a_pause_keeps_the_time_left_across_a_restart() {
    let mut club = Club::open().await;
    let game = club.game(2, &[("timer", "45")]).await;
    game.wait(MINUTE * 30).await;
    game.say(&club.players[0], "game pause", &[]).await;
    let paused = game.told("paused with 14 minutes").await.content.clone();
    club.bot.restart().await;
    game.wait(MINUTE * 600).await;
    let left = paused.split_once(" left").unwrap().0;
    game.say(&club.spectator, "board", &[]).await.assert_says(left);

    let resumed = now();
    game.say(&club.admin, "game resume", &[]).await;
    assert!((resumed + 14 * 60..=now() + 15 * 60).contains(&game.latest().await.deadline().unwrap()));
    assert!(game.classic().await.history().is_empty());
}

#[tokio::test]
async fn a_move_that_races_its_deadline_has_one_outcome() {
    let club = Club::open().await;
    for lead in [0, 2, 5, 10, 20, 500] {
        let (game, [first, _]) = quiz_game(&club, &[("timer", "5")]).await;
        let bring_near = "UPDATE games SET epoch = epoch - (due_at + interval '1 minute' - now()) + make_interval(secs => $2), due_at = now() WHERE id = $1";
        sqlx::query(bring_near).bind(game.id().await).bind(f64::from(lead) / 1000.0).execute(&club.pool).await.unwrap();
        let reply = game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
        turns_taken(&game, 1).await;
        game.latest().await;
        let history = game.classic().await.history().to_vec();
        assert_eq!(
            (history.len(), game.count_messages_with("QUIZ") + game.count_messages_with("ran out of time")),
            (1, 1)
        );
        assert_eq!(history[0].recorded_move == RecordedMove::TimedOut, reply.says("not your turn"));
    }
}

#[tokio::test]
async fn an_outage_costs_nobody_a_turn() {
    let mut club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[("timer", "10")]).await;
    club.bot.kill().await;
    game.wait(Duration::from_secs(3600)).await;
    for long_ago in [
        "UPDATE heartbeats SET seen_at = seen_at - interval '1 hour'",
        "UPDATE games SET updated_at = updated_at - interval '1 hour'",
    ] {
        sqlx::query(long_ago).execute(&club.pool).await.unwrap();
    }
    club.bot.restart().await;
    let deadline = game.say(&first, "board", &[]).await.deadline().unwrap();
    assert!((now() + 8 * 60..=now() + 10 * 60 + 5).contains(&deadline), "{} s are left", deadline - now());
    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    assert_eq!(game.latest().await.score_of(&first), 44);
}

#[tokio::test]
async fn clocks_wait_while_discord_takes_no_requests() {
    let club = Club::open().await;
    let (game, _) = quiz_game(&club, &[("timer", "45")]).await;
    club.discord.fail_share(1.0, &[Fault::ServerError], 1);
    game.wait(MINUTE * 40).await;
    // After several failed requests, the bot sends `GET /gateway` to check whether Discord is down.
    club.discord.wait_for_calls(2, |call| call.route == Route::Gateway).await;
    let (hour, count) =
        ("interval '1 hour'", "SELECT count(*) FROM heartbeats WHERE seen_at > now() - interval '1 minute'");
    let an_hour_passes = format!(
        "UPDATE heartbeats SET seen_at = seen_at - {hour};
        UPDATE games SET epoch = epoch - {hour}, due_at = due_at - {hour}, updated_at = updated_at - {hour}"
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(an_hour_passes)).execute(&club.pool).await.unwrap();
    let fresh_beats = async || sqlx::query_scalar::<_, i64>(count).fetch_one(&club.pool).await.unwrap();
    club.discord.wait_for_calls(3, |call| call.route == Route::Gateway).await;
    assert_eq!(fresh_beats().await, 0);

    club.discord.stop_failing();
    eventually("a heartbeat", async || (fresh_beats().await == 1).then_some(())).await;
    assert!(game.say(&club.spectator, "board", &[]).await.deadline().unwrap() > now() + 4 * 60);
    assert!(game.classic().await.history().is_empty());
}

#[tokio::test]
async fn with_the_timer_off_someone_who_stops_moving_is_resigned_in_the_end() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    for (days, words) in [(1, "still your turn"), (5, "will be resigned")] {
        game.wait(MINUTE * 60 * 24 * days).await;
        assert_eq!(game.told(words).await.pings, pings_of([&first]));
    }
    game.wait(MINUTE * 60 * 24).await;
    game.told("Game over").await.assert_says(&format!("{} wins", second.mention()));
}

#[tokio::test]
async fn a_removal_for_silence_says_why_and_tells_the_whole_table() {
    let club = Club::open().await;
    let game = club.game(3, &[]).await;
    let (silent, seated) = (game.mover().await.unwrap(), game.seated().await);
    game.wait(MINUTE * 60 * 24 * 7).await;
    let why = format!("{} was removed after seven days without a move", silent.mention());
    let told = game.told(&why).await;
    assert_eq!(told.pings.users, seated.iter().map(|person| person.id).collect());
    assert!(told.says("· removed") && !told.says("resigned"));

    game.take_turn().await;
    assert_eq!(game.latest().await.pings, pings_of([&seated[2]]));
    game.say(&club.spectator, "history", &[]).await.assert_says(&why);
}

#[tokio::test]
async fn a_host_who_has_used_the_day_of_pause_cannot_pause_again() {
    let club = Club::open().await;
    let (game, host) = (club.game(2, &[("timer", "45")]).await, &club.players[0]);
    game.say(host, "game pause", &[]).await;
    game.wait(MINUTE * (60 * 20 + 30)).await;
    game.say(host, "game resume", &[]).await;
    game.say(host, "game pause", &[]).await;
    let paused = game.told("or after 3 hours").await;
    game.wait(MINUTE * 210).await;
    club.discord.wait_for_message_after(&paused, |message| message.says("running again")).await;

    game.say(host, "game pause", &[]).await.assert_privately_says("has used its 24 hours");
    game.say(&club.admin, "game pause", &[]).await;
    game.latest().await.assert_says("or after 24 hours");
}
