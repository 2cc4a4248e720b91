//! The terminal game, typed as a script.

use std::process::Stdio;

use sevenrack::rules::classic;
use sevenrack::table::Table;
use tokio::io::AsyncWriteExt;

use crate::support::{Scratch, TestDatabase, best_play, program, typed};

struct Terminal {
    home: Scratch,
    database: Option<TestDatabase>,
}

impl Terminal {
    async fn new() -> Self {
        Self { home: Scratch::new(), database: Some(TestDatabase::new().await) }
    }

    async fn sit(&self, flags: &[&str], typed: &str) -> String {
        let mut command = program(self.home.path());
        command.arg("local").args(flags).envs(self.database.iter().map(|database| ("DATABASE_URL", database.url())));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(typed.as_bytes()).await.unwrap();
        let output = child.wait_with_output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    async fn game(&self) -> classic::Game {
        let pool = self.database.as_ref().unwrap().pool().await;
        let state =
            sqlx::query_scalar("SELECT state FROM games ORDER BY id DESC LIMIT 1").fetch_one(&pool).await.unwrap();
        serde_json::from_value::<Table>(state).unwrap().classic().unwrap().clone()
    }
}

#[track_caller]
fn assert_shows(screen: &str, words: &[&str]) {
    words.iter().for_each(|words| assert!(screen.contains(words), "{words:?} is not in\n{screen}"));
}

#[tokio::test]
async fn with_nothing_set_up_two_people_play_to_the_end() {
    let terminal = Terminal { home: Scratch::new(), database: None };
    let screen =
        terminal.sit(&["--names", "Ann,Ben"], &format!("help\nnonsense\n{}review\nexport\n", "pass\n".repeat(6))).await;
    assert_shows(
        &screen,
        &["Rack: `", "Ann", "Ben", "no command", "Game over", "Your review", "Wrote sevenrack-1.gcg"],
    );
    assert!(!screen.contains('\x1b'), "a pipe gets no colour");
    assert!(std::fs::read(terminal.home.join("data/board.png")).unwrap().starts_with(b"\x89PNG"));
}

#[tokio::test]
async fn a_game_against_the_computer_is_resumed_where_it_was_left() {
    let terminal = Terminal::new().await;
    assert_shows(&terminal.sit(&["--bots", "1", "--speed", "fast"], "").await, &["Computer (Normal)", "is saved"]);
    let before = terminal.game().await;
    let Some(play) = best_play(&before) else {
        return assert_shows(&terminal.sit(&[], "pass\n").await, &["Player 1 passed"]);
    };
    let (word, at) = typed(&play);
    let screen = terminal
        .sit(
            &[],
            &format!(
                "play {word}\nplay {word} 99z\nplay {} {}\nhistory\ntiles\n",
                word.to_lowercase(),
                at.to_lowercase()
            ),
        )
        .await;
    assert_shows(
        &screen,
        &["Resuming", "To play it:", "not a square", &format!("at {at} for {}", play.score()), "cannot see"],
    );
    assert_eq!(terminal.game().await.history().len(), before.history().len() + 2);

    assert_shows(&terminal.sit(&["--new", "--players", "3"], "").await, &["Player 3"]);
    assert!(terminal.game().await.history().is_empty());
}

#[tokio::test]
async fn pass_is_played_against_the_computer() {
    let screen = Terminal::new()
        .await
        .sit(
            &["--mode", "pass", "--rounds", "3", "--level", "hard"],
            &format!("{}ready\n", "ready\nword at\nskip\n".repeat(3)),
        )
        .await;
    assert_shows(&screen, &["Round 3 of 3 is scored", "stays shut", "Game over: Computer (Hard) wins"]);
}
