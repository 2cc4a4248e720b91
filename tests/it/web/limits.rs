//! Tests that requests which are malformed, too large or too frequent are refused, and harm nobody else.

use futures::future::join_all;
use reqwest::Method;
use reqwest::header::CONTENT_TYPE;
use serde_json::json;

use super::{STAR, WebGame, across, lock, of_kind, open_club, play};
use crate::support::{Answer, eventually};

#[tokio::test]
async fn malformed_requests_are_refused_and_change_nothing() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    let (browser, before) = (&web.browsers[0], web.game.state().await);
    let snapshot = browser.snapshot(web.id).await;

    let tile = |square, letter| json!([{ "square": square, "letter": letter, "blank": false }]);
    let squares = [json!(225), json!(-1), json!(u64::MAX), json!(1.5), json!("H8")].map(|square| tile(square, "A"));
    let letters = ["", "AB", "?", "1", "ß", "\0", "😀"].map(|letter| tile(json!(STAR), letter));
    for laid in squares.into_iter().chain(letters).chain([across(STAR, "AAAAAAAA"), json!(null), json!([[]])]) {
        browser.score(web.id, laid.clone()).await.assert_refused(400, "bad_request");
        browser.make_move(&snapshot, play(laid)).await.assert_refused(400, "bad_request");
    }
    for made in [of_kind("timeout"), of_kind("play"), json!({ "kind": "swap", "tiles": ["1"] }), json!(7)] {
        browser.make_move(&snapshot, made).await.assert_refused(400, "bad_request");
    }
    for body in [Vec::new(), b"{".to_vec(), vec![0xff; 9], vec![b'['; 4000]] {
        let request = browser.request(Method::POST, &format!("api/games/{}/moves", web.id));
        Answer::to(request.header(CONTENT_TYPE, "application/json").body(body))
            .await
            .assert_refused(400, "bad_request");
    }
    for hello in ["", "{}", r#"{"secret": 1, "game": 1}"#] {
        let mut socket = browser.connect().await;
        socket.send(hello.to_owned()).await;
        socket.assert_refused("bad_request").await;
    }
    assert_eq!(web.game.state().await, before);
}

#[tokio::test]
async fn moves_that_do_not_suit_the_game_are_refused_at_every_stage() {
    let club = open_club().await;
    let unsuited = [
        json!({ "kind": "swap", "tiles": [] }),
        json!({ "kind": "swap", "tiles": ["?", "?", "?"] }),
        json!({ "kind": "challenge", "seat": 0 }),
        json!({ "kind": "challenge", "seat": 255 }),
        lock("", 1),
        lock("PEINRST", 1),
        lock("PEN", 0),
        lock("PEN", 255),
        play(json!([])),
    ];
    let all_refused = async |web: &WebGame| {
        let (snapshot, before) = (web.browsers[0].snapshot(web.id).await, web.game.state().await);
        for made in &unsuited {
            let answer = web.browsers[0].make_move(&snapshot, made.clone()).await;
            assert_eq!(answer.status, 409, "{made}: {answer:?}");
        }
        assert_eq!(web.game.state().await, before);
    };
    let (classic, pass) = (WebGame::start(&club, &[]).await, WebGame::start(&club, &[("mode", "pass")]).await);
    all_refused(&classic).await;
    all_refused(&pass).await;
    pass.open_round().await;
    all_refused(&pass).await;
    for web in [classic, pass] {
        web.act(1, of_kind("resign")).await;
        all_refused(&web).await;
    }
}

#[tokio::test]
async fn a_body_a_header_and_a_socket_message_each_have_a_largest_size() {
    let club = open_club().await;
    let WebGame { id, browsers: [browser, _], .. } = WebGame::start(&club, &[]).await;
    let padded = |length: usize| {
        let padding = " ".repeat(length);
        json!({ "tiles": across(STAR, "QUIZ"), "secret": browser.secret, "game": id.to_string(), "padding": padding })
    };
    let path = format!("api/games/{id}/score");
    browser.post(&path, padded(3000)).await.ok();
    browser.post(&path, padded(4096)).await.assert_refused(413, "too_large");

    for (length, is_answered) in [(3000, true), (4096, false)] {
        let mut socket = browser.connect().await;
        socket.send(padded(length).to_string()).await;
        assert_eq!(socket.next().await.is_some(), is_answered);
    }
    // The server may close the connection before the whole request has been sent.
    let sent = browser.request(Method::GET, "api/session").header("padding", "a".repeat(100_000)).send().await;
    assert!(sent.is_err() || sent.is_ok_and(|response| response.status() == 431));
}

#[tokio::test]
async fn a_flood_of_requests_is_refused_for_that_person_alone() {
    let club = open_club().await;
    let WebGame { browsers: [flooder, other], .. } = WebGame::start(&club, &[]).await;
    let mut answered = 0;
    let refusal = loop {
        let answers = join_all((0..10).map(|_| flooder.get("api/session"))).await;
        answered += answers.iter().filter(|answer| answer.status == 200).count();
        assert!(answered < 5000, "there is no limit");
        if let Some(refusal) = answers.into_iter().find(|answer| answer.status != 200) {
            break refusal;
        }
    };
    refusal.assert_refused(429, "rate_limited");
    assert!(answered >= 200, "the limit is within reach of real play");
    assert!(join_all((0..20).map(|_| other.get("api/session"))).await.iter().all(|answer| answer.status == 200));
}

#[tokio::test]
async fn a_person_may_have_twenty_boards_open() {
    let club = open_club().await;
    let WebGame { id, browsers: [browser, other], .. } = WebGame::start(&club, &[]).await;
    let mut sockets = Vec::new();
    for _ in 0..20 {
        let mut socket = browser.follow(id).await;
        socket.snapshot().await;
        sockets.push(socket);
    }
    browser.follow(id).await.assert_refused("too_many_boards").await;
    other.snapshot(id).await;

    // A page says nothing after its first message, so a socket that does is closed.
    sockets[0].send("more".to_owned()).await;
    assert_eq!(sockets[0].next().await, None);
    eventually("room for a board", async || browser.follow(id).await.next().await?.get("snapshot").map(drop)).await;
}
