//! Hints, undo and the word filter on the web board.

use serde_json::json;

use super::{STAR, WebGame, across, browser_of, lock, of_kind, open_club, play, turns};

#[tokio::test]
async fn a_hint_gives_away_only_its_step_and_only_to_the_player_to_move() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[("hints", "true")]).await;
    web.game.rig(json!({ "racks": ["IQUZVVW", "PEINRST"] })).await;
    let (path, turn) = (format!("api/games/{}/hint", web.id), json!({ "turn": 1 }));
    web.browsers[1].post(&path, turn.clone()).await.assert_refused(409, "not_your_turn");
    browser_of(&web.game, &club.spectator).await.post(&path, turn.clone()).await.assert_refused(409, "not_playing");

    for expected in [(15, json!(null), 0), (4, json!("Q"), 0), (4, json!("Q"), 4)] {
        let hint = web.browsers[0].post(&path, turn.clone()).await.ok();
        let count = |key: &str| hint[key].as_array().unwrap().len();
        assert_eq!((count("squares"), hint["firstLetter"].clone(), count("tiles")), expected);
    }
}

#[tokio::test]
async fn a_game_that_can_be_rated_offers_and_gives_no_help() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    web.act(0, play(across(STAR, "QUIZ"))).await;
    let (snapshot, browser) = (web.act(1, of_kind("pass")).await, &web.browsers[0]);
    assert_eq!(
        snapshot["stage"]["offers"],
        json!({ "hint": false, "undo": false, "howGood": false, "remove": [], "challenge": false, "swap": true })
    );
    browser.post(&format!("api/games/{}/hint", web.id), json!({ "turn": 3 })).await.assert_refused(409, "not_now");
    browser.get(&format!("api/games/{}/last-move", web.id)).await.assert_refused(409, "not_now");
    browser.make_move(&snapshot, of_kind("undo")).await.assert_refused(409, "not_now");
    assert_eq!(turns(&browser.snapshot(web.id).await), 2);
}

#[tokio::test]
async fn a_blocked_word_gets_no_score_and_is_not_played() {
    let club = open_club().await;
    club.admin.in_channel(club.discord.channel()).command("config moderation", &[("block", "quiz")]).await;
    let web = WebGame::start(&club, &[]).await;
    let (browser, snapshot) = (&web.browsers[0], web.browsers[0].snapshot(web.id).await);
    for word in ["QUIZ", "QuIZ"] {
        let scored = browser.score(web.id, across(STAR, word)).await.ok();
        assert_eq!((&scored["problem"], &scored["scores"]), (&json!("blocked"), &json!(null)));
        browser.make_move(&snapshot, play(across(STAR, word))).await.assert_refused(409, "blocked");
    }

    let web = WebGame::start(&club, &[("mode", "pass")]).await;
    web.open_round().await;
    let browser = &web.browsers[1];
    browser.make_move(&browser.snapshot(web.id).await, lock("QUIZ", 1)).await.assert_refused(409, "blocked");
}
