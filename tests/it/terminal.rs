//! The terminal game as people see it: on a pseudo-terminal of 80 by 24, read through a terminal emulator.

use std::fs::File;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex};

use nix::pty::{Winsize, openpty};
use sevenrack::table::Table;
use tokio::process::Child;

use crate::support::{Scratch, TestDatabase, best_play, eventually, program, typed};

const ROWS: u16 = 24;
const COLUMNS: u16 = 80;
const HAND_OVER: &str = "press Enter to see your rack.\n>";

struct Screen {
    keyboard: File,
    output: Arc<Mutex<Vec<u8>>>,
    database: TestDatabase,
    _program: Child,
    _home: Scratch,
}

impl Screen {
    async fn open(flags: &[&str], environment: &[(&str, &str)]) -> Self {
        let (home, database) = (Scratch::new(), TestDatabase::new().await);
        let pty = openpty(&Winsize { ws_row: ROWS, ws_col: COLUMNS, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let mut command = program(home.path());
        command.arg("local").args(flags).env("DATABASE_URL", database.url()).env("TERM", "xterm-256color");
        command.envs(environment.iter().copied()).stdin(pty.slave.try_clone().unwrap()).stdout(pty.slave);
        let (keyboard, output) = (File::from(pty.master), Arc::new(Mutex::new(Vec::new())));
        let (mut reader, written) = (keyboard.try_clone().unwrap(), Arc::clone(&output));
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                written.lock().unwrap().extend(&bytes[..length]);
            }
        });
        Self { keyboard, output, database, _program: command.spawn().unwrap(), _home: home }
    }

    /// Waits until the screen contains `words` and ends with the prompt, then returns its text.
    async fn showing(&self, words: &str) -> String {
        eventually(words, async || {
            let mut emulator = vt100::Parser::new(ROWS, COLUMNS, 0);
            emulator.process(&self.output.lock().unwrap());
            let text = emulator.screen().contents();
            (text.contains(words) && text.trim_end().ends_with("\n>")).then_some(text)
        })
        .await
    }

    fn press(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    async fn table(&self) -> Table {
        let state = sqlx::query_scalar("SELECT state FROM games").fetch_one(&self.database.pool().await).await;
        serde_json::from_value(state.unwrap()).unwrap()
    }
}

#[tokio::test]
async fn every_turn_of_four_people_fits_the_screen_and_shows_no_rack_until_enter() {
    let names = ["Wilhelmina Wolfeschlegelsteinhausen", "田中太郎", "Ann", "Ben"];
    let mut screen = Screen::open(&["--names", &names.join(",")], &[]).await;
    let assert_is_whole = |shown: &str| {
        for part in ["A  B  C  D  E  F  G  H  I  J  K  L  M  N  O", "\n15 ", "Wilhelmina", "田中太郎", "Ann", "Ben"]
        {
            assert!(shown.contains(part), "{part:?} is not in\n{shown}");
        }
        let rows = shown.lines().skip_while(|line| !line.contains("A  B  C")).skip(1);
        assert!((1..=15).zip(rows).all(|(row, line)| line.starts_with(&format!("{row:>2} "))), "{shown}");
    };
    screen.showing(HAND_OVER).await;
    loop {
        screen.press("\r");
        assert_is_whole(&screen.showing("Rack: ").await);
        let game = screen.table().await.classic().unwrap().clone();
        let command = best_play(&game).map(|play| typed(&play)).map(|(word, at)| format!("play {word} {at}"));
        screen.press(&format!("{}\r", command.as_deref().unwrap_or("pass")));
        let next = eventually("the screen to be cleared", async || {
            Some(screen.showing("Ann").await).filter(|shown| !shown.contains("Rack: "))
        })
        .await;
        assert_is_whole(&next);
        if next.contains("Game over") {
            break;
        }
    }
}

#[tokio::test]
async fn a_rack_is_cleared_after_a_swap_and_a_timeout_even_without_colour() {
    let mut screen = Screen::open(&["--names", "Ann,Ben", "--timer", "5"], &[("NO_COLOR", "1")]).await;
    screen.showing(HAND_OVER).await;
    screen.press("\r");
    let rack = screen.showing("Rack: ").await.split_once("Rack: ").unwrap().1[..13].replace(' ', "");
    screen.press(&format!("swap {rack}\r"));
    let shown = screen.showing("swapped 7 tiles").await;
    assert!(!shown.contains("Rack: ") && !shown.contains(&rack), "{shown}");
    let output = String::from_utf8_lossy(&screen.output.lock().unwrap()).into_owned();
    assert!(output.contains("\x1b[3J"), "the scrollback keeps the rack");

    // The up arrow must not recall the previous player's command, so this acts as a plain Enter.
    screen.press("\x1b[A\r");
    assert!(!screen.showing("Rack: ").await.contains("swap "));
    let run_out = "UPDATE games SET epoch = epoch - interval '5 minutes', due_at = now()";
    sqlx::query(run_out).execute(&screen.database.pool().await).await.unwrap();
    let shown = screen.showing("ran out of time").await;
    assert!(!shown.contains("Rack: "), "{shown}");
}

#[tokio::test]
async fn in_pass_the_next_person_sees_the_cards_and_not_the_last_rack() {
    let mut screen = Screen::open(&["--names", "Ann,Ben", "--mode", "pass"], &[]).await;
    screen.showing("Ann, take the keyboard").await;
    screen.press("\r");
    assert!(screen.showing("Rack: ").await.contains("Type \"ready\""));
    screen.press("ready\r");
    let shown = screen.showing("Ben, take the keyboard").await;
    assert!(!shown.contains("Rack: ") && shown.contains("1 tl"), "{shown}");
}
