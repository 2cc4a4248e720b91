//! Tests of scoring tiles and making moves from a browser.

use std::time::Duration;

use futures::future::join_all;
use serde_json::{Value, json};

use super::{STAR, WebGame, across, browser_of, lock, of_kind, open_club, play, rack, tiles, turns};
use crate::support::{Answer, laid_tiles};

#[tokio::test]
async fn in_a_whole_game_each_play_scores_what_its_preview_said() {
    let club = open_club().await;
    let game = club.game(2, &[]).await;
    let (id, seated) = (game.id().await, game.seated().await);
    let browsers = [browser_of(&game, &seated[0]).await, browser_of(&game, &seated[1]).await];
    let review = format!("api/games/{id}/review");
    browsers[0].get(&review).await.assert_refused(404, "no_game");

    let mut snapshot = browsers[0].snapshot(id).await;
    while let Some(seat) = game.classic().await.to_move().map(|seat| seat.index()) {
        let Some(best) = game.best_play().await else {
            snapshot = browsers[seat].make_move(&snapshot, of_kind("pass")).await.ok();
            continue;
        };
        let preview = browsers[seat].score(id, laid_tiles(&best)).await.ok();
        let (scores, words) = (&preview["scores"], preview["scores"]["words"].as_array().unwrap());
        let parts = words.iter().map(|word| &word["score"]).chain([&scores["bonus"]]);
        assert!(preview["problem"].is_null() && words.iter().all(|word| word["legal"] == true), "{preview}");
        assert_eq!(scores["total"], parts.map(|part| part.as_i64().unwrap()).sum::<i64>());

        snapshot = browsers[seat].make_move(&snapshot, play(laid_tiles(&best))).await.ok();
        let made = &snapshot["stage"]["history"][turns(&snapshot) - 1]["move"];
        assert_eq!((&made["score"], &made["tiles"]), (&scores["total"], &laid_tiles(&best)));
        assert_eq!(scores["total"], best.score());
    }

    let over = game.told("Game over").await;
    assert_eq!(snapshot["status"], "finished");
    for (seat, person) in seated.iter().enumerate() {
        assert_eq!(snapshot["players"][seat]["score"], over.score_of(person));
    }
    let reviewed = browsers[1].get(&review).await.ok();
    let seat_of = |turn: &Value| &snapshot["stage"]["history"][turn["index"].as_u64().unwrap() as usize]["seat"];
    assert!(reviewed[0].is_object() && reviewed.as_array().unwrap().iter().all(|turn| seat_of(turn) == 1));
    let chances = format!("api/games/{id}/chances");
    let [first, second] = [browsers[0].get(&chances).await.ok(), browsers[1].get(&chances).await.ok()];
    let at_the_end = |chances: &Value| chances["percents"][turns(&snapshot)].as_i64().unwrap();
    let lead = over.score_of(&seated[0]) - over.score_of(&seated[1]);
    assert_eq!([at_the_end(&first), at_the_end(&second)], [50, -50].map(|half| 50 + half * i64::from(lead.signum())));
    assert_eq!(first["decidingTurn"], second["decidingTurn"]);
    browser_of(&game, &club.spectator).await.get(&chances).await.assert_refused(409, "not_playing");
    browser_of(&game, &club.spectator).await.get(&review).await.assert_refused(409, "not_playing");
}

#[tokio::test]
async fn tiles_that_make_no_play_get_the_same_reason_from_a_preview_and_a_move() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    let refused = async |seat: usize, laid: Value, problem: &str| {
        let (browser, before) = (&web.browsers[seat], web.game.state().await);
        assert_eq!(browser.score(web.id, laid.clone()).await.ok()["problem"], problem, "{laid}");
        browser.make_move(&browser.snapshot(web.id).await, play(laid)).await.assert_refused(409, problem);
        assert_eq!(web.game.state().await, before);
    };
    refused(0, json!([]), "too_short").await;
    refused(0, across(STAR, "A"), "too_short").await;
    refused(0, across(0, "QUIZ"), "misses_star").await;
    refused(0, across(STAR + 6, "QUIZ"), "not_in_line").await;
    refused(0, across(STAR, "QUIT"), "not_on_rack").await;
    refused(0, across(STAR, "ZQ"), "not_words").await;
    web.act(0, play(across(STAR, "QUIZ"))).await;
    refused(1, across(0, "PEN"), "detached").await;
    refused(1, across(STAR, "PEN"), "square_taken").await;

    let mixed = web.browsers[1].score(web.id, across(STAR + 17, "TIN")).await.ok();
    let verdicts = mixed["scores"]["words"].as_array().unwrap().iter().map(|word| json!([word["word"], word["legal"]]));
    assert_eq!(verdicts.collect::<Value>(), json!([["TIN", true], ["IT", true], ["ZI", false]]));
}

#[tokio::test]
async fn a_blank_stays_where_it_was_laid_and_a_plan_is_scored_out_of_turn() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    let (waiting, plan) = (&web.browsers[1], across(STAR, "PRINTS"));
    assert_eq!(waiting.score(web.id, plan.clone()).await.ok()["scores"]["total"], 18);
    waiting.make_move(&waiting.snapshot(web.id).await, play(plan)).await.assert_refused(409, "not_your_turn");

    let after = web.act(0, play(across(STAR, "qUIZ"))).await;
    assert_eq!((&after["stage"]["board"], &after["players"][0]["score"]), (&across(STAR, "qUIZ"), &json!(24)));
    assert!(rack(&after).contains('Q'));
    assert_eq!(web.game.told("played").await.score_of(&web.people[0]), 24);
}

/// Sends one move several times at once, and asserts that all but one are refused as stale.
async fn assert_made_once(web: &WebGame, seat: usize, made: Value) -> Value {
    let snapshot = web.browsers[seat].snapshot(web.id).await;
    let answers = join_all((0..6).map(|_| web.browsers[seat].make_move(&snapshot, made.clone()))).await;
    let (accepted, refused): (Vec<Answer>, _) = answers.into_iter().partition(|answer| answer.status == 200);
    assert_eq!(accepted.len(), 1, "{refused:?}");
    refused.iter().for_each(|answer| answer.assert_refused(409, "stale"));
    snapshot
}

#[tokio::test]
async fn a_move_that_is_sent_again_is_made_once() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[]).await;
    assert_made_once(&web, 0, play(across(STAR, "QUIZ"))).await;
    let earlier = assert_made_once(&web, 1, json!({ "kind": "swap", "tiles": ["P"] })).await;
    assert_made_once(&web, 0, of_kind("pass")).await;
    // It is this seat's turn again when a late retry arrives.
    web.browsers[1].make_move(&earlier, of_kind("pass")).await.assert_refused(409, "stale");
    assert_eq!(web.game.classic().await.history().len(), 3);

    let web = WebGame::start(&club, &[("mode", "pass")]).await;
    assert_made_once(&web, 0, of_kind("ready")).await;
    assert_made_once(&web, 1, of_kind("ready")).await;
    assert_made_once(&web, 0, lock("PEN", 1)).await;
    assert_made_once(&web, 1, of_kind("skip")).await;
    assert_eq!(web.game.pass().await.public_view().words.len(), 1);
}

#[tokio::test]
async fn a_move_after_the_deadline_is_stale_but_a_resignation_never_is() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[("timer", "5")]).await;
    let (browser, snapshot) = (&web.browsers[0], web.browsers[0].snapshot(web.id).await);
    web.game.wait(Duration::from_secs(5 * 60)).await;
    browser.make_move(&snapshot, play(across(STAR, "QUIZ"))).await.assert_refused(409, "stale");

    let over = browser.make_move(&snapshot, of_kind("resign")).await.ok();
    assert!(over["status"] == "finished" && over["players"][0]["hasResigned"] == true, "{over}");
    browser.make_move(&over, of_kind("resign")).await.assert_refused(409, "game_over");
}

#[tokio::test]
async fn a_round_of_pass_scores_what_its_preview_said_and_a_bluff_can_be_challenged() {
    let club = open_club().await;
    let web = WebGame::start(&club, &[("mode", "pass")]).await;
    web.open_round().await;
    let row_scores = async |seat: usize, word: &str| {
        let path = format!("api/games/{}/row-scores", web.id);
        web.browsers[seat].post(&path, json!({ "tiles": tiles(word) })).await.ok()
    };
    assert_eq!(row_scores(0, "P").await["problem"], "word_length");
    assert_eq!(row_scores(0, "ZA").await["problem"], "not_on_rack");

    let mut previews = Vec::new();
    for (seat, word, row) in [(0, "PRINT", 2), (1, "ZQb", 1)] {
        let preview = row_scores(seat, word).await;
        assert!(preview["problem"].is_null() && preview["scores"][row - 1]["row"] == row, "{preview}");
        previews.push(preview["scores"][row - 1]["score"].clone());
        web.act(seat, lock(word, row as u8)).await;
    }
    let scored = web.browsers[0].snapshot(web.id).await;
    assert_eq!([0, 1].map(|seat| scored["players"][seat]["score"].clone()), previews[..]);
    assert_eq!(scored["stage"]["challenges"], json!([1]));

    let challenge = json!({ "kind": "challenge", "seat": 1 });
    let judged = web.act(0, challenge.clone()).await;
    assert!(judged["stage"]["words"][1]["status"] == "illegal" && judged["players"][1]["score"] == 0, "{judged}");
    web.browsers[0].make_move(&scored, challenge).await.assert_refused(409, "already_judged");
}
