//! Two releases on one database: the older one leaves alone what the newer has stored.

use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;
use sevenrack::store::FORMAT;
use sqlx::{AssertSqlSafe, PgPool};

use super::{TIMED, WHOLE_TURN, execute, holds, row_has, seconds_left, swap, time_passes, turns, until};
use crate::support::{Bot, Club, Game, Message, TestDatabase, eventually};

const BEING_UPGRADED: &str = "being upgraded";
const HOUR: Duration = Duration::from_secs(3600);

/// The rows as text, every column included.
async fn rows(pool: &PgPool, query: &str) -> Vec<String> {
    let query = format!("SELECT found::text FROM ({query}) AS found ORDER BY 1");
    sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(pool).await.unwrap()
}

/// Tries all that could close, change or delete the game. Each try must be turned away with these words.
async fn try_to_harm(club: &Club, game: &Game, any_message: &Message, refusal: &str) {
    let (alice, id) = (&club.players[0], game.id().await);
    game.say(alice, "pass", &[]).await.assert_privately_says(refusal);
    game.say(&club.admin, "game end", &[]).await.assert_privately_says(refusal);
    club.admin.press_id(any_message, &format!("set-aside|game={id}")).await;
    let question = alice.in_dm().command("forget-me", &[]).await;
    alice.press(&question, "Forget me").await.settled().await.assert_says(refusal);
}

#[tokio::test]
async fn a_game_of_a_later_format_is_never_closed_changed_or_deleted() {
    let later_format = format!("format = {}, state = (state::jsonb || '{{\"tiles\": \"fr\"}}')::json", FORMAT + 1);
    // A release that forgot to raise the number is as safe.
    let later_field = r#"state = jsonb_set(state::jsonb, '{options,teams}', 'true')::json"#;
    let later_variant = r#"state = jsonb_set(state::jsonb, '{options,timer}', '{"days": 4}')::json"#;
    for change in [&later_format, later_field, later_variant] {
        let mut club = Club::open().await;
        let game = club.game(2, TIMED).await;
        let (board, its_row) = (game.latest().await, format!("SELECT * FROM games WHERE id = {}", game.id().await));
        execute(&club.pool, &format!("UPDATE games SET {change}, due_at = now() - interval '1 hour'")).await;
        let before = rows(&club.pool, &its_row).await;

        try_to_harm(&club, &game, &board, BEING_UPGRADED).await;
        club.players[0].in_dm().command("pass", &[]).await.assert_says(BEING_UPGRADED);
        if *change == later_format {
            club.bot.restart().await;
            club.discord.remove_bot(club.discord.home());
            until(&club.pool, "(SELECT removed_at IS NOT NULL FROM servers)").await;
            club.discord.add_bot(club.discord.home());
        }
        let other = club.game(2, TIMED).await;
        other.wait(WHOLE_TURN).await;
        other.told("ran out of time").await;
        assert_eq!(rows(&club.pool, &its_row).await, before);
    }
}

#[tokio::test]
async fn messages_settings_and_preferences_of_a_later_format_are_kept_whole() {
    let club = Club::open().await;
    let ([alice, bob, ..], later) = (&club.players, FORMAT + 1);
    let game = club.game(2, &[]).await;
    let store_later = format!(
        r#"UPDATE servers SET config_format = {later}, config = '{{"threads": false, "currency": "EUR"}}';
        UPDATE people SET preferences_format = {later}, preferences = '{{"racks_by_dm": false, "theme": "sepia"}}', warning = '"nudged"'
            WHERE id = {0};
        INSERT INTO outbox (front, lane, is_dm, game_id, replaceable, format, letter, due_at, created_at)
            VALUES ('discord', {1}, true, 0, false, {later}, '{{"puzzle_for": {1}}}', now(), now())"#,
        alice.id, bob.id
    );
    execute(&club.pool, &store_later).await;
    let stored = "SELECT servers::text FROM servers UNION SELECT outbox::text FROM outbox
        UNION SELECT people::text FROM people WHERE preferences_format > 1";
    let before = rows(&club.pool, stored).await;

    game.say(&club.admin, "config timer", &[("default", "10")]).await.assert_privately_says(BEING_UPGRADED);
    game.say(alice, "preferences", &[("theme", "light")]).await.assert_privately_says(BEING_UPGRADED);
    game.say(alice, "preferences", &[]).await.assert_says("Racks by DM: **off");
    assert!(game.say(alice, "rack", &[]).await.rack().is_some());
    let question = bob.in_dm().command("forget-me", &[]).await;
    bob.press(&question, "Forget me").await.settled().await.assert_says(BEING_UPGRADED);
    game.told("Game over").await;
    assert_eq!(rows(&club.pool, stored).await, before);
}

#[tokio::test]
async fn forget_me_leaves_a_damaged_game_for_the_operator_and_says_so() {
    let club = Club::open().await;
    let (game, alice) = (club.game(2, &[]).await, &club.players[0]);
    game.rig(json!({ "turn": "seven" })).await;
    let before = game.state().await;
    let question = alice.in_dm().command("forget-me", &[]).await;
    alice.press(&question, "Forget me").await.settled().await.assert_says("except in a stored game that is damaged");
    club.bot.wait_for_log("asked to be forgotten").await;
    assert_eq!(game.state().await, before);
}

#[tokio::test]
async fn a_game_is_stored_in_the_oldest_format_that_holds_it() {
    let club = Club::open().await;
    let (game, host) = (club.game(2, TIMED).await, &club.players[0]);
    game.take_turn().await;
    game.say(host, "game pause", &[]).await;
    assert!(holds(&club.pool, &row_has(&game, "format = 1").await).await);
    game.wait(HOUR).await;
    game.say(host, "game resume", &[]).await;
    assert!(holds(&club.pool, &row_has(&game, "format = 2").await).await);
}

/// These run the binary of the release that wrote format 1, which `.ci/released` builds.
mod beside_the_first_release {
    use nix::sys::signal::Signal;
    use nix::sys::wait::{WaitPidFlag, waitpid};
    use nix::unistd::Pid;

    use super::*;

    /// Stops every thread of the bot, at a moment when it holds no lock that another process would wait for.
    async fn freeze(club: &Club) {
        let no_transaction = "NOT EXISTS (SELECT FROM pg_stat_activity
            WHERE datname = current_database() AND xact_start IS NOT NULL AND pid <> pg_backend_pid())";
        let try_to_freeze = async || {
            club.bot.signal(Signal::SIGSTOP);
            waitpid(Pid::from_raw(club.bot.pid() as i32), Some(WaitPidFlag::WUNTRACED)).unwrap();
            let is_between_transactions = holds(&club.pool, no_transaction).await;
            if !is_between_transactions {
                club.bot.signal(Signal::SIGCONT);
            }
            is_between_transactions.then_some(())
        };
        eventually("a moment between transactions", try_to_freeze).await;
    }

    fn released(bot: Bot) -> Bot {
        let binary = std::env::var_os("SEVENRACK_RELEASED_BINARY").expect("SEVENRACK_RELEASED_BINARY names it");
        bot.binary(std::path::absolute(PathBuf::from(binary)).unwrap())
    }

    /// Once it is resumed by this release, the first cannot hold it, as it records the hour that was used.
    async fn paused_for_an_hour(club: &Club) -> Game {
        let game = club.game(2, TIMED).await;
        game.say(&club.players[0], "game pause", &[]).await;
        game.latest().await;
        game.wait(HOUR).await;
        game
    }

    #[tokio::test]
    #[ignore = "needs the released binary"]
    async fn started_first_it_plays_on_and_is_kept_off_what_it_cannot_hold() {
        let database = TestDatabase::new().await;
        let mut club = Club::open_with(|bot| released(bot.database(&database))).await;
        let (plain, later) = (club.game(2, TIMED).await, paused_for_an_hour(&club).await);
        let everything = "SELECT id, status, format, state::text FROM games";
        let before = rows(&club.pool, everything).await;

        // The new release migrates under the running one. On a shard of its own, it hears none of these games.
        let mut new = club.bot.twin().env("SEVENRACK_SHARDS", "1/2").started().await;
        assert_eq!(rows(&club.pool, everything).await, before);
        new.terminate().await;

        // Every query of the first release still works on the new tables.
        swap(&plain, 1).await;
        plain.told("swapped 1 tile").await;
        plain.say(&club.admin, "config defaults", &[("level", "easy")]).await.assert_says("Easy");
        plain.say(&club.players[1], "preferences", &[("theme", "light")]).await.assert_says("Light");
        let whole = club.game(2, &[]).await;
        whole.play_out().await;
        for command in ["stats", "leaderboard", "game list", "game export"] {
            assert!(!whole.say(&club.players[0], command, &[]).await.says("try again"));
        }
        assert!(!club.bot.log().contains("ERROR"));

        // With the first release frozen, the new one ends the pause, which takes format 2.
        let mut new = club.bot.twin().started().await;
        freeze(&club).await;
        later.say(&club.players[0], "game resume", &[]).await;
        until(&club.pool, &row_has(&later, "format = 2").await).await;
        club.bot.signal(Signal::SIGCONT);
        let board = later.latest().await;

        // Both hear every command, and each move is made once.
        for turn in 2..=4 {
            plain.take_turn().await;
            eventually("the move", async || (turns(&plain).await == turn).then_some(())).await;
        }

        // Left alone, the first release meets the later game, overdue, in every way that it can.
        new.terminate().await;
        time_passes(&club.pool, HOUR).await;
        let its_row = format!("SELECT * FROM games WHERE id = {}", later.id().await);
        let before = rows(&club.pool, &its_row).await;
        club.bot.wait_for_log("it is stored in format 2").await;
        try_to_harm_as_the_first_release(&club, &later, &board).await;
        assert_eq!(rows(&club.pool, &its_row).await, before);

        // The hour in which no process could play that game costs its players nothing.
        new.restart().await;
        club.bot.terminate().await;
        assert!((240..=300).contains(&seconds_left(&club, &later).await));
        assert_eq!(turns(&later).await, 0);
        later.say(&club.players[0], "game pause", &[]).await;
        later.told("or after 22 hours").await;
        swap(&later, 1).await;
    }

    async fn try_to_harm_as_the_first_release(club: &Club, game: &Game, board: &Message) {
        try_to_harm(club, game, board, "cannot be read").await;
        let store_later = r#"UPDATE servers SET config_format = 2, config = '{"language": "fr"}';
            UPDATE people SET preferences_format = 2, preferences = '{"language": "fr"}'"#;
        execute(&club.pool, store_later).await;
        game.say(&club.admin, "config timer", &[("default", "10")]).await.assert_says("try again");
        game.say(&club.players[1], "preferences", &[("theme", "light")]).await.assert_says("try again");
        let kept = "(SELECT bool_and(config ? 'language') FROM servers) AND (SELECT bool_and(preferences ? 'language') FROM people)";
        assert!(holds(&club.pool, kept).await);
        execute(
            &club.pool,
            "UPDATE servers SET config_format = 1, config = '{}'; UPDATE people SET preferences_format = 1, preferences = '{}'",
        )
        .await;
    }

    #[tokio::test]
    #[ignore = "needs the released binary"]
    async fn started_second_it_refuses_to_run_and_changes_nothing() {
        let club = Club::open().await;
        let (plain, later) = (club.game(2, TIMED).await, paused_for_an_hour(&club).await);
        later.say(&club.players[0], "game resume", &[]).await;
        later.latest().await;
        let before = rows(&club.pool, "SELECT * FROM games").await;

        let mut old = released(club.bot.twin());
        old.spawn();
        assert_eq!(old.wait_for_exit().await.code(), Some(2));
        assert!(old.log().contains("upgraded by a newer Sevenrack"));
        assert_eq!(rows(&club.pool, "SELECT * FROM games").await, before);
        swap(&plain, 1).await;
        swap(&later, 1).await;
    }

    #[tokio::test]
    #[ignore = "needs the released binary"]
    async fn the_games_that_it_left_out_of_the_statistics_are_counted() {
        let database = TestDatabase::new().await;
        let club = Club::open_with(|bot| released(bot.database(&database))).await;
        let resign_unmoved = async || {
            let game = club.game(2, &[]).await;
            game.resign(&club.players[1]).await;
            game.told("Game over").await;
            game
        };
        resign_unmoved().await;
        let _new = club.bot.twin().env("SEVENRACK_SHARDS", "1/2").started().await;
        let game = resign_unmoved().await;
        until(&club.pool, "(SELECT count(*) = 4 FROM results) AND NOT EXISTS (SELECT FROM recounts)").await;
        game.say(&club.players[0], "stats", &[]).await.assert_says("2 games · 2 wins");
    }
}
