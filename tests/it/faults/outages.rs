//! Tests that players lose no time on their clocks while an outage keeps them from seeing their turn.

use std::time::Duration;

use sevenrack::store::heartbeats::{self, Shard};
use sevenrack::store::{FrontEnd, games};
use sevenrack::table::GameId;

use super::{TIMED, WHOLE_TURN, calls, execute, holds, opening, posts, seconds_left, swap, time_passes, turns, until};
use crate::support::{Call, Club, Fault, Game, Monitor, Route, TestDatabase, eventually};

const TEN_MINUTES: Duration = Duration::from_secs(600);

async fn monitored_club() -> (Club, Monitor) {
    let database = TestDatabase::new().await;
    let club = Club::open_with(|bot| Monitor::enable(bot.database(&database))).await;
    let monitor = Monitor::of(&club.bot).await;
    monitor.until_health(200, "ok").await;
    (club, monitor)
}

/// Simulates ten minutes passing by changing the stored timestamps. With `SEVENRACK_REAL_OUTAGES` set, it really sleeps
/// for ten minutes.
async fn ten_minutes_pass(club: &Club) {
    match std::env::var_os("SEVENRACK_REAL_OUTAGES") {
        Some(_) => tokio::time::sleep(TEN_MINUTES).await,
        None => time_passes(&club.pool, TEN_MINUTES).await,
    }
}

fn needs_token(call: &Call) -> bool {
    !call.route.is_interaction() && call.route != Route::Gateway
}

/// Asserts that the current turn still has at least four of its five minutes and can be played, and that the next turn
/// times out as usual.
async fn assert_play_goes_on(club: &Club, game: &Game, turns_taken: usize) {
    assert_eq!(turns(game).await, turns_taken);
    let left = seconds_left(club, game).await;
    assert!((240..=300).contains(&left), "{left} s are left");
    swap(game, 2).await;
    game.told("swapped 2 tiles").await;
    game.wait(WHOLE_TURN).await;
    game.told("ran out of time").await;
}

/// Asserts that two games survive a ten-minute outage caused by `fault`. One has a board and a rack waiting in the
/// outbox, and the other is idle.
async fn assert_rides_out(fault: Fault, affects: fn(&Call) -> bool, cause: &str) {
    let (club, monitor) = monitored_club().await;
    let (moved, quiet) = (club.game(2, TIMED).await, club.game(2, TIMED).await);
    let mover = moved.mover().await.unwrap();
    let racks_sent = mover.dms().len();
    club.discord.fail_next(usize::MAX, fault, affects);
    let tile = moved.classic().await.rack(sevenrack::rules::Seat(0)).to_string()[..1].to_owned();
    moved.say(&mover, "swap", &[("tiles", &tile)]);

    monitor.until_health(503, cause).await;
    ten_minutes_pass(&club).await;
    assert_eq!(monitor.get("/healthz").await.0, 503);
    // Give the messages the long retry delays that a real outage would build up. They must still be sent as soon as the
    // outage ends.
    let pause = "WITH paused AS (UPDATE outbox SET due_at = now() + interval '1 hour' WHERE sender IS NULL RETURNING 1)
        SELECT count(*) = 2 FROM paused";
    eventually("both messages to be paused", async || {
        sqlx::query_scalar::<_, bool>(pause).fetch_one(&club.pool).await.unwrap().then_some(())
    })
    .await;
    club.discord.stop_failing();
    monitor.until_health(200, "ok").await;

    let board = moved.told("swapped 1 tile").await;
    let current = moved.say(&club.spectator, "board", &[]).await;
    assert!((current.deadline().unwrap() - board.deadline().unwrap()).abs() <= 10, "{board:#?} {current:#?}");
    assert_eq!((moved.count_messages_with("swapped"), mover.dms().len()), (1, racks_sent + 1));
    assert_play_goes_on(&club, &moved, 1).await;
    assert_play_goes_on(&club, &quiet, 0).await;
}

#[tokio::test]
async fn a_global_429_stops_the_clocks_and_keeps_the_messages() {
    assert_rides_out(Fault::GloballyRateLimited(Duration::from_secs(1)), needs_token, "global rate limit").await;
}

#[tokio::test]
async fn cloudflare_s_429_page_stops_the_clocks_and_keeps_the_messages() {
    assert_rides_out(Fault::BlockPage(429), |_| true, "Cloudflare").await;
}

#[tokio::test]
async fn cloudflare_s_403_page_stops_the_clocks_and_keeps_the_messages() {
    assert_rides_out(Fault::BlockPage(403), |_| true, "Cloudflare").await;
}

#[tokio::test]
async fn error_40333_stops_the_clocks_and_keeps_the_messages() {
    assert_rides_out(Fault::Error { status: 403, code: 40333 }, |_| true, "Cloudflare").await;
}

#[tokio::test]
async fn one_429_that_asks_for_ten_minutes_stops_the_clocks_and_every_request() {
    let (club, monitor) = monitored_club().await;
    let (moved, quiet) = (club.game(2, TIMED).await, club.game(2, TIMED).await);
    club.discord.fail_next(1, Fault::GloballyRateLimited(TEN_MINUTES), posts(&moved));
    swap(&moved, 1).await;
    monitor.until_health(503, "global rate limit").await;
    let sent = calls(&club.discord, needs_token).len();

    time_passes(&club.pool, TEN_MINUTES - Duration::from_secs(10)).await;
    assert!(seconds_left(&club, &moved).await > 240 && seconds_left(&club, &quiet).await > 240);
    swap(&quiet, 1).await;
    assert_eq!((turns(&moved).await, turns(&quiet).await), (1, 1));
    until(&club.pool, "(SELECT count(*) FROM outbox WHERE NOT is_dm AND due_at > now() + interval '5 minutes') = 2")
        .await;
    assert_eq!(calls(&club.discord, needs_token).len(), sent);
    if std::env::var_os("SEVENRACK_REAL_OUTAGES").is_some() {
        tokio::time::sleep(TEN_MINUTES).await;
        monitor.until_health(200, "ok").await;
        for game in [&moved, &quiet] {
            game.told("swapped 1 tile").await;
            assert_play_goes_on(&club, game, 1).await;
        }
    }
}

#[tokio::test]
async fn a_gateway_that_hangs_while_reconnecting_stops_the_clocks_and_is_tried_again() {
    let (club, monitor) = monitored_club().await;
    let game = club.game(2, TIMED).await;
    club.discord.set_gateway_hanging(true);
    club.discord.wait_for_hung_connection().await;
    monitor.until_health(503, "gateway").await;
    ten_minutes_pass(&club).await;

    // The connection that hangs is never answered, so only a new one can succeed.
    club.discord.set_gateway_hanging(false);
    monitor.until_health(200, "ok").await;
    assert_play_goes_on(&club, &game, 0).await;
}

#[tokio::test]
async fn a_bot_that_starts_during_a_block_waits_for_its_end() {
    let mut club = Club::open().await;
    club.bot.kill().await;
    club.discord.fail_next(1, Fault::GloballyRateLimited(Duration::from_secs(600)), |_| true);
    club.bot.set_env("SEVENRACK_METRICS_ADDR", "127.0.0.1:0");
    club.bot.spawn();
    club.bot.wait_for_log("waiting 600 s to connect").await;
    Monitor::of(&club.bot).await.until_health(503, "global rate limit").await;
    assert!(club.bot.terminate().await.success());
}

#[tokio::test]
async fn a_game_whose_own_channel_takes_no_message_for_now_waits_and_no_other_does() {
    let club = Club::open().await;
    let sending_disabled = [400, 403].map(|status| Fault::Error { status, code: 40004 });
    for fault in sending_disabled.into_iter().chain([Fault::ServerError, Fault::RateLimited(Duration::from_secs(1))]) {
        let (held, other) = (club.game(2, TIMED).await, club.game(2, TIMED).await);
        let earlier = calls(&club.discord, posts(&held)).len();
        club.discord.fail_next(usize::MAX, fault, posts(&held));
        swap(&held, 1).await;
        club.discord.wait_for_calls(earlier + 1, posts(&held)).await;

        let (held_id, other_id) = (held.id().await, other.id().await);
        let ten_minutes_pass = format!(
            "UPDATE games SET epoch = epoch - interval '10 min', due_at = due_at - interval '10 min',
                updated_at = updated_at - interval '10 min' WHERE id IN ({held_id}, {other_id});
            UPDATE outbox SET created_at = created_at - interval '10 min'"
        );
        execute(&club.pool, &ten_minutes_pass).await;
        other.told("ran out of time").await;
        // Wait for one more failed attempt, so that the attempt that succeeds is one that began after the time was
        // changed.
        club.discord.wait_for_calls(calls(&club.discord, posts(&held)).len() + 1, posts(&held)).await;
        club.discord.stop_failing();

        let board = held.told("swapped 1 tile").await;
        let current = held.say(&club.spectator, "board", &[]).await;
        assert!((current.deadline().unwrap() - board.deadline().unwrap()).abs() <= 2, "{fault:?}");
        assert!(seconds_left(&club, &held).await > 240 && turns(&held).await == 1, "{fault:?}");
    }
    assert!(club.players[0].dms().iter().all(|dm| !dm.says("not allowed to post")));
}

#[tokio::test]
async fn a_late_message_about_an_earlier_turn_has_no_countdown() {
    let club = Club::open().await;
    let game = club.game(2, TIMED).await;
    club.discord.fail_next(usize::MAX, Fault::ServerError, posts(&game));
    swap(&game, 1).await;
    swap(&game, 2).await;
    execute(&club.pool, "UPDATE outbox SET created_at = created_at - interval '1 minute'").await;
    club.discord.wait_for_calls(calls(&club.discord, posts(&game)).len() + 1, posts(&game)).await;
    club.discord.stop_failing();

    assert!(game.told("swapped 2 tiles").await.deadline().is_some());
    let earlier = club.discord.wait_for_message(game.channel, |message| message.says("swapped 1 tile")).await;
    assert_eq!(earlier.deadline(), None);
}

#[tokio::test]
async fn a_server_with_limited_uploads_gets_its_messages_without_their_pictures() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    club.discord.limit_uploads(club.discord.home());
    let reply = (opening(&game).await)().await;
    swap(&game, 1).await;
    for message in [reply.settled().await, game.told("swapped").await] {
        assert!(message.assert_says("/board text:True").attachments.is_empty() && message.buttons().contains(&"Play"));
    }
    assert!(holds(&club.pool, "(SELECT NOT unreachable FROM games)").await);
}

/// A game's clock counts only the time between two heartbeats of the same process.
#[tokio::test]
async fn a_bot_that_never_lives_to_its_second_heartbeat_uses_none_of_a_turn() {
    let mut club = Club::open().await;
    let game = club.game(2, TIMED).await;
    club.bot.kill().await;
    let (id, shard) = (GameId(game.id().await as u64), Shard { number: 0, total: 1 });
    let mut connection = club.pool.acquire().await.unwrap();
    let start = time::OffsetDateTime::now_utc().replace_nanosecond(0).unwrap() + Duration::from_secs(1);
    let mut elapsed_after = async |started: u64, beats_again: bool| {
        let mut time = start + Duration::from_secs(started);
        heartbeats::resume_after_outage(&mut connection, FrontEnd::Discord, shard, time).await.unwrap();
        if beats_again {
            time += heartbeats::HEARTBEAT_INTERVAL;
            assert!(heartbeats::beat(&mut connection, FrontEnd::Discord, shard, time).await.unwrap());
        }
        let row = games::read(&mut connection, FrontEnd::Discord, games::GameKey::Id(id)).await.unwrap().unwrap();
        row.decode(time).unwrap().now.game_time()
    };
    let first = elapsed_after(0, false).await;
    assert_eq!([elapsed_after(1, false).await, elapsed_after(400, false).await], [first; 2]);
    assert_eq!(elapsed_after(800, true).await.since(first), heartbeats::HEARTBEAT_INTERVAL);
    assert_eq!(elapsed_after(900, false).await.since(first), heartbeats::HEARTBEAT_INTERVAL);
}
