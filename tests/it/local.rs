//! Tests of the terminal game, with its commands piped to standard input.

use std::process::Stdio;

use sevenrack::rules::classic;
use sevenrack::service::local_person;
use sevenrack::table::Table;
use tokio::io::AsyncWriteExt;
use tokio::process::Command;

use crate::support::{Scratch, TestDatabase, best_play, program, typed};

struct Terminal {
    home: Scratch,
    database: Option<TestDatabase>,
}

impl Terminal {
    async fn new() -> Self {
        Self { home: Scratch::new(), database: Some(TestDatabase::new().await) }
    }

    fn command(&self, flags: &[&str]) -> Command {
        let mut command = program(self.home.path());
        command.arg("local").args(flags).envs(self.database.iter().map(|database| ("DATABASE_URL", database.url())));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    async fn sit(&self, flags: &[&str], typed: &str) -> String {
        let mut child = self.command(flags).spawn().unwrap();
        child.stdin.take().unwrap().write_all(typed.as_bytes()).await.unwrap();
        let output = child.wait_with_output().await.unwrap();
        assert!(output.status.success(), "{output:?}");
        let screen = String::from_utf8(output.stdout).unwrap();
        assert_is_plain(&screen);
        screen
    }

    /// Returns how many games `stats` reports for each name. It runs the command in the unfinished game, or in a new
    /// one if there is none.
    async fn games_played<const N: usize>(&self, names: [&str; N]) -> [u32; N] {
        let screen = self.sit(&[], &names.map(|name| format!("stats {name}\n")).concat()).await;
        let mut reports = screen.split("Classic games for ").skip(1);
        names.map(|_| {
            let words: Vec<&str> = reports.next().unwrap().split_whitespace().collect();
            words
                .windows(2)
                .filter(|pair| pair[1].starts_with("game"))
                .filter_map(|pair| pair[0].parse::<u32>().ok())
                .sum()
        })
    }

    async fn game(&self) -> classic::Game {
        let pool = self.database.as_ref().unwrap().pool().await;
        let state =
            sqlx::query_scalar("SELECT state FROM games ORDER BY id DESC LIMIT 1").fetch_one(&pool).await.unwrap();
        serde_json::from_value::<Table>(state).unwrap().classic().unwrap().clone()
    }
}

/// Asserts that the output has no Discord markup, no seat numbers, and no line over 80 columns except the one with the
/// picture's path.
#[track_caller]
fn assert_is_plain(screen: &str) {
    for line in screen.lines() {
        let has_markup = ["`", "**", "<@", "<t:", "#"].iter().any(|mark| line.contains(mark));
        assert!(!has_markup && !line.starts_with("> ") && !line.starts_with("- "), "{line}");
        assert!(line.chars().count() <= 80 || line.ends_with("board.png"), "{line}");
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
    assert_shows(&screen, &["Rack: ", "Ann", "Ben", "no command", "Game over", "Your review", "Wrote sevenrack-1.gcg"]);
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

#[tokio::test]
async fn everyone_named_is_seated_or_the_flags_are_refused_and_the_saved_game_is_kept() {
    let terminal = Terminal::new().await;
    let screen = terminal.sit(&["--names", "Ann,Ben", "--bots", "1", "--speed", "fast"], "word qi za zzx\n").await;
    assert_shows(&screen, &["Ann 0", "Ben 0", "Computer (Normal)", "QI is legal", "ZA is legal", "ZZX is not in"]);

    for flags in [&["--names", "Ann,Ben", "--bots", "3"][..], &["--names", "Ann,ANN"], &["--dictionary", "none"]] {
        let refused = terminal.command(flags).arg("--new").output().await.unwrap();
        assert_eq!((refused.status.code(), refused.stdout.len()), (Some(2), 0), "{refused:?}");
    }
    let screen = terminal.sit(&[], "end\nnew\n").await;
    assert_shows(&screen, &["Resuming", "abandoned"]);
    assert_shows(screen.split_once("abandoned").unwrap().1, &["A new game", "Ann 0", "Ben 0", "Computer (Normal)"]);
}

/// Plays three games: Ann is in three, Ben in two and Cy in one. Each of them comes first in `--names` once.
async fn three_games(terminal: &Terminal, mut after_each: impl AsyncFnMut([&str; 2])) {
    for names in [["Ann", "Ben"], ["Ben", "ann"], ["Cy", "Ann"]] {
        terminal.sit(&["--names", &names.join(",")], &"pass\n".repeat(6)).await;
        after_each(names).await;
    }
}

#[tokio::test]
async fn statistics_follow_the_name() {
    let terminal = Terminal::new().await;
    three_games(&terminal, async |_| {}).await;
    assert_eq!(terminal.games_played(["Ann", "BEN", "Cy", "Player 1"]).await, [3, 2, 1, 0]);
}

#[tokio::test]
async fn games_that_were_stored_by_position_resume_and_count_for_their_names() {
    let terminal = Terminal::new().await;
    let mut games = Vec::new();
    three_games(&terminal, async |names| games.push(names.map(str::to_owned))).await;
    terminal.sit(&["--names", "Dee,Cy"], &"pass\n".repeat(5)).await;
    games.push(["Dee".into(), "Cy".into()]);

    // Version 0.1.0 gave the first person named the id 1, and the second the id 2.
    let pool = terminal.database.as_ref().unwrap().pool().await;
    for (game, names) in (1_i64..).zip(&games) {
        for (position, name) in (1_i64..).zip(names) {
            let renumber = "WITH users AS (UPDATE game_users SET user_id = $3 WHERE game_id = $1 AND user_id = $2),
                results AS (UPDATE results SET user_id = $3 WHERE game_id = $1 AND user_id = $2)
                UPDATE games SET state = replace(state::text, $2::text, $3::text)::json WHERE id = $1";
            let id = local_person(name).id.0 as i64;
            sqlx::query(renumber).bind(game).bind(id).bind(position).execute(&pool).await.unwrap();
        }
    }
    sqlx::query("DELETE FROM ratings").execute(&pool).await.unwrap();

    assert_eq!(terminal.games_played(["Ann", "Ben", "Cy", "Dee"]).await, [3, 2, 1, 0]);
    assert_shows(&terminal.sit(&[], "pass\n").await, &["Resuming", "Game over"]);
    assert_eq!(terminal.games_played(["Ann", "Ben", "Cy", "Dee"]).await, [3, 2, 2, 1]);
}

#[tokio::test]
async fn an_endless_line_is_refused_and_the_game_is_kept() {
    let terminal = Terminal::new().await;
    let mut child = terminal.command(&[]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"\xff\xfe\npass\n").await.unwrap();
    let mut kilobytes = 0;
    while input.write_all(&[b'y'; 1024]).await.is_ok() {
        kilobytes += 1;
        assert!(kilobytes < 10_000, "the line has no limit");
    }
    let output = child.wait_with_output().await.unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(2), 1), "{complaint}");
    assert!(complaint.contains("4096 bytes"), "{complaint}");
    assert_eq!(terminal.game().await.history().len(), 1);
}

#[tokio::test]
async fn a_game_is_played_to_its_end_with_both_outputs_closed() {
    let terminal = Terminal::new().await;
    let mut child = terminal.command(&[]).spawn().unwrap();
    drop((child.stdout.take(), child.stderr.take()));
    let typed = format!("help\nnonsense\n{}review\n", "pass\n".repeat(6));
    child.stdin.take().unwrap().write_all(typed.as_bytes()).await.unwrap();
    assert_eq!(child.wait().await.unwrap().code(), Some(0));
    assert!(terminal.game().await.outcome().is_some());
}

#[tokio::test]
async fn anagrams_are_listed_in_a_game_against_the_computer() {
    let screen = Terminal::new().await.sit(&["--bots", "1", "--speed", "fast"], "anagram z i u q\n").await;
    assert_shows(&screen, &["4 letters: QUIZ"]);
}
