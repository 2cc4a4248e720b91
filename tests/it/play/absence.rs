//! Players who are slow or gone: timers in hours, `/nudge`, and removal after three timeouts.

use super::{HOUR, MINUTE, pings_of, quiz_game};
use crate::support::{Club, Game, Message, eventually};

/// Lets the turn of a game with a five-minute timer run out, and returns the message about it.
async fn time_out(game: &Game) -> Message {
    let turns = game.classic().await.history().len();
    game.wait(MINUTE * 5).await;
    eventually("the timeout", async || (game.classic().await.history().len() > turns).then_some(())).await;
    game.latest().await
}

#[tokio::test]
async fn a_timer_in_hours_reminds_and_then_passes_the_turn() {
    let club = Club::open().await;
    for hours in [4, 12, 24, 72] {
        let (game, [first, second]) = quiz_game(&club, &[("timer", &format!("{hours}h"))]).await;
        let seconds_left = game.latest().await.deadline().unwrap() - time::OffsetDateTime::now_utc().unix_timestamp();
        assert!((0..60).contains(&(i64::from(hours) * 3600 + 1 - seconds_left)));
        game.wait(HOUR * hours * 5 / 6).await;
        assert_eq!(game.told("nearly up").await.pings, pings_of([&first]));
        game.wait(HOUR * hours / 6).await;
        assert_eq!(game.told("ran out of time").await.pings, pings_of([&second]));
    }
}

#[tokio::test]
async fn a_servers_timer_range_covers_hours_and_an_old_range_gains_none() {
    let club = Club::open().await;
    let admin = club.admin.in_channel(club.discord.channel());
    admin.command("config timer", &[("max", "45")]).await;
    admin.command("game new", &[("timer", "4h")]).await.assert_privately_says("outside");
    admin
        .command("config timer", &[("min", "30"), ("max", "24h"), ("default", "12h")])
        .await
        .assert_says("30, 45, 4h, 12h, 24h**");
    admin.command("game new", &[]).await.assert_says("**12 hours**");
}

#[tokio::test]
async fn a_nudge_waits_ten_minutes_and_comes_once_an_hour() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    game.wait(MINUTE * 9).await;
    game.say(&second, "nudge", &[]).await.assert_privately_says("ten minutes");
    game.wait(MINUTE).await;
    game.say(&first, "nudge", &[]).await.assert_privately_says("not waiting for another person");
    game.say(&club.spectator, "nudge", &[]).await.assert_privately_says("not playing");
    assert_eq!(game.say(&second, "nudge", &[]).await.pings, pings_of([&first]));

    game.wait(MINUTE * 59).await;
    game.say(&second, "nudge", &[]).await.assert_privately_says("once an hour");
    game.wait(MINUTE).await;
    second.in_dm().command("nudge", &[]).await.assert_says("I have nudged");
    game.latest().await;
    assert_eq!(game.count_messages_with("waiting for your move"), 2);
}

#[tokio::test]
async fn after_three_timeouts_in_a_row_another_player_may_remove_someone() {
    let club = Club::open().await;
    let game = club.game(2, &[("timer", "5")]).await;
    let (seated, id) = (game.seated().await, game.id().await);
    let (absent, other) = (&seated[0], &seated[1]);
    let label = format!("Remove {}", absent.name);
    for _ in 0..2 {
        let turn = time_out(&game).await;
        assert!(!turn.buttons().contains(&&*label));
        other.press_id(&turn, &format!("remove|game={id}|seat=0")).await.assert_privately_says("cannot be removed");
        game.place_words(1).await;
    }
    let turn = time_out(&game).await;
    turn.assert_says("three turns in a row");
    club.spectator.press(&turn, &label).await.assert_privately_says("not playing");
    absent.press(&turn, &label).await.assert_privately_says("To stay in the game");
    other.press_id(&turn, &format!("remove|game={id}|seat=9")).await.assert_privately_says("cannot be removed");

    other.press(&turn, &label).await;
    let end = game.told("Game over").await;
    end.assert_says("was removed after running out of time three turns in a row");
    assert_eq!(end.pings, pings_of([absent, other]));
    assert!(!game.classic().await.standings()[0].is_playing());
}

#[tokio::test]
async fn someone_who_comes_back_cannot_be_removed_with_the_old_button() {
    let club = Club::open().await;
    let game = club.game(2, &[("timer", "5")]).await;
    let seated = game.seated().await;
    let mut turn = game.latest().await;
    for _ in 0..3 {
        turn = time_out(&game).await;
        game.place_words(1).await;
    }
    game.say(&seated[0], "pass", &[]).await;
    seated[1].press(&turn, &format!("Remove {}", seated[0].name)).await.assert_privately_says("has moved");
}
