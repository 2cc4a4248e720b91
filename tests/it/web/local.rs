//! Tests of `sevenrack local --web`.

use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, BufReader};
use tokio::time::timeout;

use super::{WebGame, of_kind, open_club, turns};
use crate::support::{Bot, Browser, Discord, TestDatabase, WAIT_LIMIT};

async fn local_program() -> Bot {
    Bot::with(&Discord::start().await).env("DISCORD_TOKEN", "").database(&TestDatabase::new().await)
}

/// Opens a link, and returns the browser with a snapshot of the link's game.
async fn open(link: &str) -> (Browser, Value) {
    let browser = Browser::open(link);
    let session = browser.get("api/session").await.ok();
    assert_eq!(session["isLocal"], true);
    let snapshot = browser.snapshot(session["game"].as_str().unwrap().parse().unwrap()).await;
    (browser, snapshot)
}

fn id_of(snapshot: &Value) -> i64 {
    snapshot["id"].as_str().unwrap().parse().unwrap()
}

fn own(snapshot: &Value) -> &Value {
    &snapshot["players"][snapshot["seat"].as_u64().unwrap() as usize]
}

#[tokio::test]
async fn standard_output_holds_one_loopback_link_for_each_person_and_nothing_else() {
    let bot = local_program().await;
    let mut command = bot.command(&["local", "--web", "--names", "Zoë,Ann,Bo"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap());
    for name in ["Zoë", "Ann", "Bo"] {
        let mut link = String::new();
        output.read_line(&mut link).await.unwrap();
        assert!(link.starts_with("http://127.0.0.1:"), "{link}");
        assert_eq!(own(&open(link.trim_end()).await.1)["who"]["name"], name);
    }
    kill(Pid::from_raw(child.id().unwrap() as i32), Signal::SIGINT).unwrap();
    assert!(timeout(WAIT_LIMIT, child.wait()).await.expect("it did not stop").unwrap().success());
    assert_eq!(output.read_to_end(&mut Vec::new()).await.unwrap(), 0);
}

#[tokio::test]
async fn the_computer_answers_and_the_game_is_resumed_unless_a_new_one_is_asked_for() {
    let mut bot = local_program().await;
    let links = bot.play_locally(&["--speed", "fast", "--level", "easy"]).await;
    let (browser, first) = open(&links[0]).await;
    assert_eq!(links.len(), 1);
    let mut socket = browser.follow(id_of(&first)).await;
    let before = socket.snapshot_where(|snapshot| own(snapshot)["isAwaited"] == true).await;
    browser.make_move(&before, of_kind("pass")).await.ok();
    let answered = socket.snapshot_where(|snapshot| turns(snapshot) == turns(&before) + 2).await;

    let (_, resumed) = open(&bot.play_locally(&[]).await[0]).await;
    assert_eq!((&resumed["stage"], &resumed["rack"]), (&answered["stage"], &answered["rack"]));
    assert_eq!(browser.snapshot(id_of(&first)).await["rack"], answered["rack"]);

    let (_, new) = open(&bot.play_locally(&["--new"]).await[0]).await;
    assert!(id_of(&new) > id_of(&first) && new["players"].to_string().contains("computer"), "{new}");
}

#[tokio::test]
async fn both_people_asking_for_the_next_game_start_one() {
    let mut bot = local_program().await;
    let links = bot.play_locally(&["--names", "Ann,Bo"]).await;
    let ((ann, first), (bo, _)) = (open(&links[0]).await, open(&links[1]).await);
    let (path, next) = (format!("api/games/{}/next", id_of(&first)), json!({ "mode": "pass" }));
    ann.post(&path, next.clone()).await.assert_refused(409, "not_now");

    ann.make_move(&first, of_kind("resign")).await.ok();
    let (one, other) = tokio::join!(ann.post(&path, next.clone()), bo.post(&path, next.clone()));
    let id = one.ok();
    assert_eq!(id, other.ok());
    for browser in [ann, bo] {
        let started = browser.snapshot(id.as_str().unwrap().parse().unwrap()).await;
        assert!(
            started["status"] == "running" && started["mode"] == "pass" && started["seat"].is_number(),
            "{started}"
        );
    }
}

#[tokio::test]
async fn the_bot_and_a_local_game_on_one_database_refuse_each_others_links() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    let mut local = club.bot.twin().with_web_board();
    let (at_home, _) = open(&local.play_locally(&[]).await[0]).await;
    let on_discord = &web.browsers[0];
    at_home.at(&on_discord.origin).get("api/session").await.assert_refused(401, "link_expired");
    on_discord.at(&at_home.origin).get("api/session").await.assert_refused(401, "link_expired");

    web.act(0, of_kind("resign")).await;
    let next = on_discord.post(&format!("api/games/{}/next", web.id), json!({ "mode": "classic" })).await;
    next.assert_refused(404, "no_game");
}
