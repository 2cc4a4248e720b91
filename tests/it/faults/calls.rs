//! Tests of REST calls to Discord that are refused, lost or slow.

use std::time::Duration;

use super::{answers, calls, opening, posts, stall, swap, turns};
use crate::support::{Club, Fault, ResponseKind};

/// Longer than the first retry delays after other failures and than the outbox's polling interval, so that a test can
/// tell that the bot obeyed `retry_after`.
const RETRY_AFTER: Duration = Duration::from_millis(1500);

#[tokio::test]
async fn a_429_is_waited_out_by_its_channel_or_by_all() {
    let club = Club::open().await;
    let (discord, game, other) = (&club.discord, club.game(2, &[]).await, club.game(2, &[]).await);

    let earlier = calls(discord, posts(&game)).len();
    discord.fail_next(1, Fault::RateLimited(RETRY_AFTER), posts(&game));
    swap(&game, 1).await;
    game.told("swapped 1 tile").await;
    let [refused, sent] = &calls(discord, posts(&game))[earlier..] else { panic!("not two tries") };
    assert!(sent.at - refused.at >= RETRY_AFTER);

    discord.fail_next(1, Fault::GloballyRateLimited(RETRY_AFTER), posts(&game));
    swap(&game, 2).await;
    discord.wait_for_calls(2, |call| call.status == 429).await;
    swap(&other, 2).await;
    let refused = calls(discord, |call| call.status == 429).pop().unwrap();
    for game in [&game, &other] {
        game.told("swapped 2 tiles").await;
        assert!(calls(discord, posts(game)).pop().unwrap().at - refused.at >= RETRY_AFTER);
    }
}

#[tokio::test]
async fn a_busy_channel_is_paced_by_its_headers_and_earns_no_429() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    club.discord.set_rate_limits(true);
    for count in 1..=6 {
        swap(&game, count).await;
    }
    game.told("Game over").await;
    assert_eq!(game.count_messages_with("swapped"), 6);
    assert!(calls(&club.discord, |call| call.status == 429).is_empty());
}

#[tokio::test]
async fn after_server_errors_and_lost_answers_each_board_comes_once_and_in_order() {
    let club = Club::open().await;
    let (discord, game) = (&club.discord, club.game(2, &[]).await);
    let (shown, earlier) = (discord.messages(game.channel).len(), calls(discord, posts(&game)).len());
    for fault in [Fault::ServerError, Fault::BadGateway, Fault::FailAfterEffect] {
        discord.fail_next(1, fault, posts(&game));
    }
    for count in 1..=3 {
        swap(&game, count).await;
    }
    game.latest().await;

    let boards = &discord.messages(game.channel)[shown..];
    assert_eq!(boards.len(), 3);
    for (count, board) in (1..).zip(boards) {
        board.assert_says(&format!("swapped {count} tile"));
    }
    let tries = &calls(discord, posts(&game))[earlier..];
    assert_eq!(tries.len(), 6);
    assert!(tries[3].at - tries[2].at >= Duration::from_millis(500), "the third pause has doubled twice");
}

#[tokio::test]
async fn a_hung_request_holds_up_no_other_channel_and_is_tried_again() {
    let club = Club::open().await;
    let (discord, game, other) = (&club.discord, club.game(2, &[]).await, club.game(2, &[]).await);
    discord.fail_next(usize::MAX, Fault::Hang, posts(&game));
    swap(&game, 1).await;
    discord.wait_for_calls(1, |call| call.fault == Some(Fault::Hang)).await;
    swap(&other, 1).await;
    other.told("swapped").await;
    assert_eq!(game.count_messages_with("swapped"), 0);

    discord.stop_failing();
    game.told("swapped").await;
    assert_eq!(game.count_messages_with("swapped"), 1);
}

#[tokio::test]
async fn the_board_comes_once_whatever_becomes_of_the_reply() {
    let club = Club::open().await;
    let answered_by_another = Fault::Error { status: 400, code: 40060 };
    let faults = [(1, Fault::FailAfterEffect), (usize::MAX, Fault::ServerError), (1, answered_by_another)];
    for fault in faults.map(Some).into_iter().chain([None]) {
        let game = club.game(2, &[]).await;
        let play = opening(&game).await;
        match fault {
            Some((count, fault)) => club.discord.fail_next(count, fault, answers(&game)),
            None => club.discord.expire_next_interactions(1),
        }
        play();
        assert!(game.told("played").await.picture().is_some());
        assert_eq!((game.count_messages_with("played"), turns(&game).await), (1, 1), "{fault:?}");
    }
}

#[tokio::test]
async fn a_slow_commit_is_answered_privately_and_the_outbox_posts_the_board() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    let (lock, pending) = stall(&club, &game, opening(&game).await).await;
    drop(lock);

    let reply = pending.await;
    assert_eq!(reply.answer, ResponseKind::Defer);
    reply.assert_privately_says("You played");
    let board = game.told("played").await;
    assert!(board.picture().is_some() && board.command.is_none());
    assert!(board.pings.users.contains(&game.mover().await.unwrap().id));
}
