//! Tests of several bot processes that share one database, and of stopping a process.

use nix::sys::signal::Signal;

use super::{TIMED, WHOLE_TURN, answers, calls, execute, holds, opening, posts, row_has, stall, turns, until};
use crate::support::{Bot, Club, Fault, Game, TestDatabase, eventually};

/// Starts two bot processes. The one in the `Club` runs shard 0, and the other runs shard 1.
async fn two_shards() -> (Club, Bot) {
    let database = TestDatabase::new().await;
    let club = Club::open_with(|bot| bot.database(&database).env("SEVENRACK_SHARDS", "0/2")).await;
    let other = club.bot.twin().env("SEVENRACK_SHARDS", "1/2").started().await;
    (club, other)
}

async fn game_on(club: &Club, shard: u64, people: usize, options: &[(&str, &str)]) -> Game {
    let channel = club.discord.channel_in(club.discord.server_on_shard(shard));
    Game::start(&club.discord, &club.pool, channel, &club.players[..people], options).await
}

#[tokio::test]
async fn with_two_processes_each_timeout_computer_move_and_message_happens_once() {
    let (club, _other) = two_shards().await;
    let mut games = Vec::new();
    for shard in [0, 1].repeat(4) {
        let game = game_on(&club, shard, 2, TIMED).await;
        games.push((calls(&club.discord, posts(&game)).len(), game));
    }
    for round in 1..=3 {
        // The `NOTIFY` wakes both processes at once, so that they race for the same deadlines.
        let all_fall_due =
            "UPDATE games SET epoch = epoch - interval '5 minutes', due_at = due_at - interval '5 minutes'";
        execute(&club.pool, &format!("{all_fall_due}; NOTIFY sevenrack_work")).await;
        for (earlier, game) in &games {
            club.discord.wait_for_calls(earlier + round, posts(game)).await;
        }
    }

    for shard in [0, 1] {
        let game = game_on(&club, shard, 1, &[("bots", "2"), ("speed", "fast"), ("level", "easy")]).await;
        let hurry_computers = async || {
            game.wait(WHOLE_TURN).await;
            execute(&club.pool, "NOTIFY sevenrack_work").await;
            game.mover().await
        };
        eventually("the person's turn", hurry_computers).await;
        game.latest().await;
        let (before, earlier) = (turns(&game).await, calls(&club.discord, posts(&game)).len());
        game.say(&club.players[0], "pass", &[]).await;
        eventually("the computers' moves", hurry_computers).await;
        game.latest().await;
        assert_eq!(turns(&game).await - before, 3);
        // The three moves share a message.
        assert_eq!(calls(&club.discord, posts(&game)).len() - earlier, 1);
    }

    // Count REST calls as well as messages, because Discord would drop a duplicate message with the same nonce.
    for (earlier, game) in &games {
        game.latest().await;
        let sent = calls(&club.discord, posts(game)).len() - earlier;
        assert_eq!((turns(game).await, game.count_messages_with("ran out of time"), sent), (3, 3, 3));
    }
}

#[tokio::test]
async fn a_dead_process_has_its_outbox_delivered_and_its_clocks_stopped() {
    let (club, mut other) = two_shards().await;
    let (served, orphaned) = (game_on(&club, 0, 2, TIMED).await, game_on(&club, 1, 2, TIMED).await);
    let play = opening(&orphaned).await;
    club.discord.fail_next(1, Fault::Hang, answers(&orphaned));
    play();
    club.discord.wait_for_calls(1, |call| call.fault == Some(Fault::Hang)).await;
    // Extend the process's claim on the message to an hour, so that the board is sent only if the process's death
    // releases the claim.
    execute(&club.pool, "UPDATE outbox SET due_at = now() + interval '1 hour' WHERE sender IS NOT NULL").await;
    other.kill().await;
    orphaned.told("played").await;

    let an_hour_passes = "UPDATE heartbeats SET seen_at = seen_at - interval '1 hour' WHERE shard = 1;
        UPDATE games SET epoch = epoch - interval '1 hour', due_at = due_at - interval '1 hour', updated_at = updated_at - interval '1 hour'";
    execute(&club.pool, an_hour_passes).await;
    served.told("ran out of time").await;
    assert_eq!(turns(&orphaned).await, 1);

    other.restart().await;
    until(&club.pool, &row_has(&orphaned, "due_at > now() + interval '1 minute'").await).await;
    assert_eq!(turns(&orphaned).await, 1);
    orphaned.wait(WHOLE_TURN).await;
    orphaned.told("ran out of time").await;
    assert_eq!((orphaned.count_messages_with("played"), turns(&orphaned).await), (1, 2));
}

#[tokio::test]
async fn an_upgrade_runs_two_processes_on_one_shard_and_drops_no_move() {
    let mut club = Club::open().await;
    let game = club.game(2, &[]).await;
    let _newer = club.bot.twin().started().await;
    for turn in 1..=5 {
        if turn == 4 {
            assert!(club.bot.terminate().await.success());
        }
        game.say(&game.mover().await.unwrap(), "pass", &[]).await.assert_says("passed");
        game.latest().await;
        assert_eq!((turns(&game).await, game.count_messages_with("passed")), (turn, turn));
    }
}

#[tokio::test]
async fn sigterm_finishes_the_move_in_hand_with_its_board_and_rack() {
    let mut club = Club::open().await;
    let game = club.game(2, &[]).await;
    let mover = game.mover().await.unwrap();
    let (lock, pending) = stall(&club, &game, opening(&game).await).await;
    club.bot.signal(Signal::SIGTERM);
    club.bot.wait_for_log("stopping").await;
    drop(lock);

    assert!(club.bot.wait_for_exit().await.success());
    pending.await.assert_privately_says("You played");
    assert_eq!(game.count_messages_with("played"), 1);
    mover.dms().pop().unwrap().assert_says("Your tiles in");
    assert!(holds(&club.pool, "NOT EXISTS (SELECT FROM outbox)").await);
}
