//! Posting the daily puzzle in a channel.

use jiff::Timestamp;

use super::{count, execute};
use crate::support::discord::ChannelId;
use crate::support::{Bot, Call, Club, Discord, Fault, Route, TestDatabase, eventually, servers_with_a_puzzle_due};

const FALL_DUE: &str = "UPDATE jobs SET run_at = now() - interval '1 second' WHERE owner IS NULL";

fn posts_in(channel: ChannelId) -> impl Fn(&Call) -> bool + Copy {
    move |call| call.route == Route::CreateMessage && call.channel == Some(channel)
}

async fn until_put_off(club: &Club) {
    let is_waiting = "jobs WHERE owner IS NULL AND attempts = 0 AND run_at > now()";
    eventually("the job to be put off", async || (count(&club.pool, is_waiting).await == 1).then_some(())).await;
}

#[tokio::test]
async fn a_day_s_puzzle_is_posted_once_by_two_processes_even_if_one_dies_while_posting() {
    let database = TestDatabase::new().await;
    let mut club = Club::open_with(|bot| bot.database(&database).env("SEVENRACK_SHARDS", "0/2")).await;
    let channel = club.discord.channel();
    let (admin, place) = (club.admin.in_channel(club.discord.channel()), format!("<#{channel}>"));
    admin
        .command("config puzzle", &[("channel", &place), ("time", "6:30 pm"), ("zone", "paris")])
        .await
        .assert_says("18:30 Europe/Paris");

    // Discord takes the post, and its answer is lost.
    club.discord.fail_next(1, Fault::HangAfterEffect, posts_in(channel));
    execute(&club.pool, FALL_DUE).await;
    let post = club.discord.wait_for_message(channel, |message| message.says("Daily puzzle")).await;
    club.bot.kill().await;
    let _other = club.bot.twin().env("SEVENRACK_SHARDS", "1/2").started().await;
    club.bot.restart().await;
    until_put_off(&club).await;
    assert!(post.picture().is_some() && post.rack().is_some() && post.pings == Default::default());

    // Neither another run of the job nor a change of the settings posts that day again.
    let calls = club.discord.calls().iter().filter(|call| posts_in(channel)(call)).count();
    admin.command("config puzzle", &[("channel", &place)]).await;
    execute(&club.pool, FALL_DUE).await;
    until_put_off(&club).await;
    assert_eq!(club.discord.calls().iter().filter(|call| posts_in(channel)(call)).count(), calls);
    assert_eq!(club.discord.messages(channel).len(), 1);
    club.players[0].press(&post, "Solve").await.assert_privately_says("3 tries");
}

#[tokio::test]
async fn only_admins_set_the_post_and_it_stops_when_it_is_turned_off_or_its_channel_goes() {
    let club = Club::open().await;
    let channel = club.discord.channel();
    let (admin, place) = (club.admin.in_channel(club.discord.channel()), format!("<#{channel}>"));
    club.players[0]
        .unchecked()
        .in_channel(channel)
        .command("config puzzle", &[("channel", &place)])
        .await
        .assert_says("Manage Server");
    admin.command("config puzzle", &[("time", "25:00")]).await.assert_privately_says("not a time of day");
    admin.command("config puzzle", &[("zone", "Mars")]).await.assert_privately_says("no such time zone");
    let choices = admin.autocomplete("config puzzle", &[("zone", "new y")]).await.choices();
    assert_eq!(choices.iter().map(|choice| choice.name.as_str()).collect::<Vec<_>>(), ["America/New_York"]);

    admin.command("config puzzle", &[("channel", &place)]).await;
    admin.command("config puzzle", &[("off", "true")]).await.assert_says("not posted");
    assert_eq!(count(&club.pool, "jobs").await, 0);
    admin.command("config puzzle", &[("channel", &place)]).await;
    club.discord.delete_channel(channel);
    execute(&club.pool, FALL_DUE).await;
    eventually("the job to go", async || (count(&club.pool, "jobs").await == 0).then_some(())).await;
    admin.command("config show", &[]).await.assert_says("not posted");
}

#[tokio::test]
async fn ten_thousand_servers_with_the_same_minute_hold_up_no_turn() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    let first = servers_with_a_puzzle_due(&club.discord, &club.pool, 10_000).await;
    club.discord.set_rate_limits(true);
    let is_a_puzzle = |call: &Call| call.route == Route::CreateMessage && call.channel >= Some(first);
    club.discord.wait_for_calls(10, is_a_puzzle).await;

    game.place_words(4).await;
    game.latest().await;
    assert_eq!(game.count_messages_with("played"), 4);
    assert!(club.discord.calls().iter().all(|call| call.status != 429));
    assert!(count(&club.pool, "jobs WHERE run_at <= now()").await > 9000);
    assert_eq!(count(&club.pool, "puzzles").await, 1);
}

/// Starts a process whose clock shows this time, by means of libfaketime.
async fn bot_at(discord: &Discord, database: &TestDatabase, shard: u8, time: &str) -> Bot {
    let offset = time.parse::<Timestamp>().unwrap().as_second() - Timestamp::now().as_second();
    (Bot::with(discord).database(database).env("SEVENRACK_SHARDS", &format!("{shard}/2")))
        .env("LD_PRELOAD", "/usr/$LIB/faketime/libfaketimeMT.so.1")
        .env("FAKETIME_DONT_FAKE_MONOTONIC", "1")
        .env("FAKETIME", &format!("{offset:+}"))
        .started()
        .await
}

#[tokio::test]
#[ignore = "needs libfaketime"]
async fn with_the_clock_set_each_day_is_posted_once_when_the_clocks_change() {
    // In Paris, 02:30 is skipped on the first of these days and comes twice on the second. Each list has times in UTC,
    // with the posts that there are by then.
    let spring = [("03-28T00:25", 0), ("03-28T01:20", 0), ("03-28T01:31", 1), ("03-28T02:31", 1), ("03-29T00:31", 2)];
    let autumn = [("10-31T00:25", 0), ("10-31T00:31", 1), ("10-31T01:10", 1), ("10-31T01:31", 1), ("11-01T01:31", 2)];
    for times in [spring, autumn] {
        let (discord, database) = (Discord::start_patient().await, TestDatabase::new().await);
        let (channel, pool) = (discord.channel(), database.pool().await);
        for (step, (time, posts)) in times.into_iter().enumerate() {
            let time = format!("2027-{time}Z");
            let mut bots = [bot_at(&discord, &database, 0, &time).await, bot_at(&discord, &database, 1, &time).await];
            if step == 0 {
                let options = [("channel", &*format!("<#{channel}>")), ("time", "02:30"), ("zone", "Europe/Paris")];
                discord.admin("Ada").in_channel(channel).command("config puzzle", &options).await;
            }
            let is_waiting = format!("jobs WHERE owner IS NULL AND run_at > '{time}'");
            eventually("the job to wait", async || (count(&pool, &is_waiting).await == 1).then_some(())).await;
            assert_eq!(discord.calls().iter().filter(|call| posts_in(channel)(call)).count(), posts, "{time}");
            for bot in &mut bots {
                bot.kill().await;
            }
        }
        let posts = discord.messages(channel);
        let answer = posts[1].content.split("Yesterday's answer was **").nth(1).unwrap().split('*').next().unwrap();
        assert!(!posts[0].everything().contains(answer));
        discord.assert_no_violations();
    }
}
