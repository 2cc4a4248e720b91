//! Tests of how the page's files are served, and of the headers on every response.

use std::fs;
use std::io::Read;

use flate2::read::GzDecoder;
use reqwest::{Method, Response};

use super::{open_club, open_club_with};
use crate::support::{Browser, Discord};

async fn fetch(browser: &Browser, path: &str) -> Response {
    browser.request(Method::GET, path).send().await.unwrap()
}

fn header<'a>(response: &'a Response, name: &str) -> &'a str {
    response.headers().get(name).map_or("", |value| value.to_str().unwrap())
}

#[tokio::test]
async fn every_response_has_the_security_headers_and_only_an_activity_may_be_framed() {
    for client_secret in ["", Discord::CLIENT_SECRET] {
        let mut club = open_club_with(|bot| bot.env("DISCORD_CLIENT_SECRET", client_secret)).await;
        let game = club.game(2, &[]).await;
        let (player, stranger) =
            (Browser::open(&game.link(&club.players[0]).await), Browser::without_link(&club.bot.web_origin().await));
        let cases = [
            (&stranger, "", 200, "no-cache"),
            (&stranger, "absent.js", 404, "no-store"),
            (&stranger, "api/session", 401, "no-store"),
            (&player, "api/session", 200, "no-store"),
            (&player, "api/games/1/moves", 405, "no-store"),
        ];
        for (browser, path, status, caching) in cases {
            let response = fetch(browser, path).await;
            let header = |name| header(&response, name);
            assert_eq!((response.status().as_u16(), header("cache-control")), (status, caching), "{path}");
            assert_eq!([header("referrer-policy"), header("x-content-type-options")], ["no-referrer", "nosniff"]);
            assert_eq!([header("set-cookie"), header("access-control-allow-origin")], ["", ""]);

            let policy = header("content-security-policy");
            let mut sources = policy.split("; ").flat_map(|directive| directive.split(' ').skip(1));
            assert!(policy.starts_with("default-src 'none'") && sources.all(|it| it == "'self'" || it == "'none'"));
            assert_eq!(policy.contains("frame-ancestors 'none'"), client_secret.is_empty());
        }
    }
}

#[tokio::test]
async fn each_built_file_is_served_plain_or_compressed_and_nothing_else_is() {
    let mut club = open_club().await;
    let browser = Browser::without_link(&club.bot.web_origin().await);
    assert_eq!(header(&fetch(&browser, "?frame_id=1").await, "content-type"), "text/html; charset=utf-8");

    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/web/dist")).unwrap().map(Result::unwrap) {
        let (name, built) = (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
        let plain = fetch(&browser, &name).await;
        let is_text = name.ends_with(".txt") || name.ends_with(".md");
        assert_eq!(header(&plain, "content-type").starts_with("text/plain"), is_text, "{name} has no media type");
        assert!(plain.bytes().await.unwrap() == built, "{name}");

        let compressed =
            browser.request(Method::GET, &name).header("accept-encoding", "gzip, br").send().await.unwrap();
        assert_eq!(header(&compressed, "content-encoding"), "gzip");
        let mut unpacked = Vec::new();
        GzDecoder::new(&*compressed.bytes().await.unwrap()).read_to_end(&mut unpacked).unwrap();
        assert!(unpacked == built, "{name}");
    }
    for path in ["package.json", "..%2Fpackage.json", "dist/index.html", "api", "%00"] {
        assert_eq!(fetch(&browser, path).await.status(), 404, "{path}");
    }
}
