//! Tests of channels, threads and servers that are deleted, or that the bot loses access to.

use std::time::Duration;

use super::{TIMED, WHOLE_TURN, calls, execute, holds, posts, row_has, swap, turns, until};
use crate::support::discord::{GuildId, Permissions};
use crate::support::{Club, Game};

const CANNOT_POST: &str = "I am not allowed to post";

async fn game_on(club: &Club, server: GuildId) -> Game {
    Game::start(&club.discord, &club.pool, club.discord.channel_in(server), &club.players[..2], TIMED).await
}

fn is_marked_removed(server: GuildId) -> String {
    format!("(SELECT removed_at IS NOT NULL FROM servers WHERE id = {server})")
}

#[tokio::test]
async fn a_deleted_channel_ends_its_game_whether_or_not_the_bot_is_told() {
    let club = Club::open().await;
    let discord = &club.discord;
    let thread = discord.thread(discord.channel());
    let in_thread = Game::start(discord, &club.pool, thread, &club.players[..2], TIMED).await;
    let (announced, unannounced) = (club.game(2, TIMED).await, club.game(2, TIMED).await);

    discord.delete_channel(thread);
    discord.delete_channel(announced.channel);
    discord.delete_channel_unannounced(unannounced.channel);
    unannounced.wait(WHOLE_TURN).await;
    for game in [in_thread, announced, unannounced] {
        until(&club.pool, &row_has(&game, "status = 'closed' AND due_at IS NULL").await).await;
    }
    until(&club.pool, "NOT EXISTS (SELECT FROM outbox)").await;
    assert_eq!(calls(discord, |call| call.status == 404).len(), 1);
}

#[tokio::test]
async fn without_access_nothing_is_retried_and_the_players_are_told_once() {
    let club = Club::open().await;
    let discord = &club.discord;
    for (round, lost) in (1..).zip([Some(Permissions::VIEW_CHANNEL), Some(Permissions::ATTACH_FILES), None]) {
        let thread = discord.thread(discord.channel());
        let game = Game::start(discord, &club.pool, thread, &club.players[..2], &[]).await;
        let earlier = calls(discord, posts(&game)).len();
        match lost {
            Some(permissions) => discord.deny(thread, permissions),
            None => discord.lock(thread),
        }
        for count in 1..=2 {
            swap(&game, count).await;
            game.latest().await;
        }
        let statuses: Vec<u16> = calls(discord, posts(&game))[earlier..].iter().map(|call| call.status).collect();
        assert_eq!(statuses, [403, 403]);
        for player in &club.players[..2] {
            assert_eq!(player.dms().iter().filter(|message| message.says(CANNOT_POST)).count(), round);
        }

        discord.allow(thread, lost.unwrap_or_default());
        discord.reopen(thread);
        swap(&game, 3).await;
        game.told("swapped 3 tiles").await;
    }
}

#[tokio::test]
async fn an_archived_thread_gets_new_messages_in_place_of_edits() {
    let club = Club::open().await;
    let (discord, [host, guest, ..]) = (&club.discord, &club.players);
    let thread = discord.thread(discord.channel());
    let game = Game::open(discord, &club.pool, thread, &club.players, TIMED).await;
    let first = game.latest().await;

    discord.archive(thread);
    game.say(guest, "game join", &[]).await;
    let lobby = game.told(&guest.mention()).await;
    assert_ne!(lobby.id, first.id);

    host.press(&lobby, "Start").await;
    game.latest().await;
    discord.archive(thread);
    game.wait(WHOLE_TURN).await;
    game.told("ran out of time").await;
}

#[tokio::test]
async fn clocks_stand_still_while_the_bot_is_off_a_server() {
    let mut club = Club::open().await;
    for is_told in [true, false] {
        let (server, unavailable) = (club.discord.server(), club.discord.server());
        let (game, _) = (game_on(&club, server).await, game_on(&club, unavailable).await);
        if !is_told {
            club.bot.kill().await;
        }
        club.discord.make_unavailable(unavailable);
        club.discord.remove_bot(server);
        if !is_told {
            club.bot.restart().await;
        }
        until(&club.pool, &is_marked_removed(server)).await;
        assert!(!holds(&club.pool, &is_marked_removed(unavailable)).await);
        if !is_told {
            // So far the server is only missing from the list that the bot got on connecting. The clock stops when
            // Discord refuses the turn reminder, which confirms the removal.
            game.wait(WHOLE_TURN - Duration::from_secs(55)).await;
            until(&club.pool, &row_has(&game, "due_at IS NULL").await).await;
        }

        // A day passes, and then a player moves from their DMs. The turn must not have timed out, and the move must not
        // restart the clock.
        let a_day_passes = format!(
            "UPDATE games SET epoch = epoch - interval '1 day', updated_at = updated_at - interval '1 day' WHERE server_id = {server}"
        );
        execute(&club.pool, &a_day_passes).await;
        let (board, mover) = (game.latest().await, game.mover().await.unwrap());
        let pass = board.components().find(|button| button["label"] == "Pass").unwrap();
        let question = mover.press_id(&mover.dms().pop().unwrap(), pass["custom_id"].as_str().unwrap()).await;
        mover.press(&question, "Pass").await.assert_says("You passed");
        assert!(holds(&club.pool, &row_has(&game, "due_at IS NULL").await).await);
        execute(&club.pool, &a_day_passes).await;

        club.discord.add_bot(server);
        until(&club.pool, &row_has(&game, "due_at > now() + interval '1 minute'").await).await;
        assert!(!holds(&club.pool, &is_marked_removed(server)).await);
        assert_eq!(turns(&game).await, 1);
        game.wait(WHOLE_TURN).await;
        game.told("ran out of time").await;
    }
}

#[tokio::test]
async fn old_rows_are_swept_and_a_server_goes_30_days_after_removal() {
    let mut club = Club::open().await;
    let [gone, kept] = [club.discord.server(), club.discord.server()];
    for server in [gone, kept] {
        let game = game_on(&club, server).await;
        game.place_words(4).await;
        game.resign(&club.players[0]).await;
        game.told("Game over").await;
        club.discord.remove_bot(server);
        until(&club.pool, &is_marked_removed(server)).await;
    }
    let lobby = club.lobby(&[]).await;
    lobby.say(&club.players[0], "game leave", &[]).await;
    lobby.latest().await;

    club.bot.kill().await;
    let ageing = format!(
        "UPDATE servers SET removed_at = now() - interval '30 days 1 hour' WHERE id = {gone};
        UPDATE servers SET removed_at = now() - interval '29 days 23 hours' WHERE id = {kept};
        UPDATE games SET updated_at = now() - interval '31 days';
        UPDATE requests SET created_at = now() - interval '21 minutes';
        INSERT INTO requests VALUES (1, now());
        INSERT INTO people (id, dm_channel_id) VALUES (1, 1);
        INSERT INTO word_lists VALUES ('unused', '');
        INSERT INTO outbox (front, lane, is_dm, game_id, replaceable, format, letter, due_at, created_at)
            VALUES ('terminal', 1, false, 1, false, 1, '{{}}', now(), now() - interval '8 days')"
    );
    execute(&club.pool, &ageing).await;
    club.bot.restart().await;

    until(&club.pool, "NOT EXISTS (SELECT FROM word_lists WHERE id = 'unused')").await;
    for table in ["games", "results", "ratings"] {
        assert!(holds(&club.pool, &format!("(SELECT bool_and(server_id = {kept}) FROM {table})")).await, "{table}");
    }
    for left in [
        &format!("NOT EXISTS (SELECT FROM servers WHERE id = {gone})"),
        "(SELECT array_agg(id) = '{1}' FROM requests)",
        "(SELECT count(*) = 2 FROM people)",
        "NOT EXISTS (SELECT FROM outbox)",
    ] {
        assert!(holds(&club.pool, left).await, "{left}");
    }
}
