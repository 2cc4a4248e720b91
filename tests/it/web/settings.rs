//! Tests of the operator's settings for the web board.

use std::net::TcpListener;

use super::open_club_with;
use crate::startup::run;
use crate::support::{Bot, Browser, Discord, TestDatabase};

#[tokio::test]
async fn a_setting_that_cannot_work_is_one_message_that_names_it() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let cases = [
        ("SEVENRACK_WEB_ADDR", "everywhere"),
        ("SEVENRACK_WEB_ADDR", "127.0.0.1:70000"),
        ("SEVENRACK_WEB_ADDR", &taken.local_addr().unwrap().to_string()),
        ("SEVENRACK_WEB_URL", "words.example"),
        ("SEVENRACK_WEB_URL", "https://user:hunter2@words.example"),
        ("DISCORD_CLIENT_SECRET", "hunter2 and é"),
    ];
    for (name, value) in cases {
        let bot = Bot::with(&discord).database(&database).with_web_board().env(name, value);
        for arguments in [&["run"][..], &["local", "--web"]] {
            let ran = run(&bot, arguments).await;
            ran.assert_refused(name);
            assert!(!ran.stderr.contains("hunter2"), "{ran:?}");
        }
    }
    assert_eq!(discord.identifies(), 0);
}

#[tokio::test]
async fn the_doctor_says_whether_the_settings_fit_together() {
    let (discord, database) = (Discord::start().await, TestDatabase::new().await);
    let (address, url) = (("SEVENRACK_WEB_ADDR", "0.0.0.0:8080"), ("SEVENRACK_WEB_URL", "https://words.example"));
    let secret = ("DISCORD_CLIENT_SECRET", Discord::CLIENT_SECRET);
    let cases = [
        (&[url][..], "FAIL", "set SEVENRACK_WEB_ADDR"),
        (&[secret], "FAIL", "set SEVENRACK_WEB_ADDR"),
        (&[address], "FAIL", "set SEVENRACK_WEB_URL"),
        (&[address, url], "ok", "links to https://words.example/; the Activity is off"),
        (&[address, url, secret], "ok", "the Activity is on"),
    ];
    for (settings, verdict, words) in cases {
        let bot =
            settings.iter().fold(Bot::with(&discord).database(&database), |bot, (name, value)| bot.env(name, value));
        let ran = run(&bot, &["doctor"]).await;
        let line = ran.stdout.lines().find(|line| line.contains("web board")).unwrap();
        assert!(line.starts_with(verdict) && line.contains(words), "{line}");
        assert!(!ran.stdout.contains(Discord::CLIENT_SECRET));
    }
}

#[tokio::test]
async fn links_name_the_public_address() {
    let mut club = open_club_with(|bot| bot.env("SEVENRACK_WEB_URL", "https://words.example/play")).await;
    let link = club.game(2, &[]).await.link(&club.players[0]).await;
    let secret = link.strip_prefix("https://words.example/play/#").unwrap();
    let behind_the_proxy = Browser::without_link(&club.bot.web_origin().await).with_secret(secret);
    assert_eq!(behind_the_proxy.get("api/session").await.ok()["isLocal"], false);
}
