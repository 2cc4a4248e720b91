//! `/analyze` and `/anagram`.

use serde_json::json;

use crate::support::discord::Discord;
use crate::support::{Club, puzzle_opened_last, typed};

const RECORD: &str =
    "#player1 a Zoë *A*\n#player2 b Bob\n>a: ?IQZAEE 8H QuIZ +42 42\n>b: AEINRST - +0 0\n#note resigned b\n";

#[tokio::test]
async fn an_attached_record_is_reviewed_in_private_or_refused_with_the_cause() {
    let club = Club::open().await;
    let (alice, channel) = (&club.players[0], club.discord.channel());
    let analyze = async |address: String| {
        alice.in_channel(channel).command("analyze", &[("record", &address)]).await.settled().await
    };
    let review = analyze(club.discord.attach(RECORD)).await;
    review
        .assert_privately_says(r"Zoë \*A\* **42**")
        .assert_says("Bob passed")
        .assert_says("It scores")
        .assert_says("decided the game");
    assert!(review.picture().is_some());
    assert!(
        String::from_utf8_lossy(&review.attachments[1].bytes).contains("Turn 1 A E E I Q Z ? · Zoë *A* played QUIZ")
    );
    let in_latin_1 = encoding_rs::WINDOWS_1252.encode(RECORD).0.into_owned();
    analyze(club.discord.attach(in_latin_1)).await.assert_says("Bob passed").assert_says("Save it as UTF-8");

    let too_long = ">a: A - +0 0\n>b: B - +0 0\n".repeat(100);
    for (file, cause) in [
        (&b"\x89PNG\r\n\x1a\n\0"[..], "cannot read"),
        (b">a: A 8H\n", "line 1"),
        (&[b' '; 1_100_000], "larger than 1 MB"),
        (too_long.as_bytes(), "at most 150"),
    ] {
        analyze(club.discord.attach(file)).await.assert_privately_says(cause);
    }
    analyze(format!("{}/attachments/99", club.discord.url())).await.assert_says("send it again");
    analyze(Discord::start_patient().await.attach(RECORD)).await.assert_says("not stored at Discord");

    let game = club.game(2, &[]).await;
    game.rig(json!({ "racks": ["?IQZAEE", "AEINRST"] })).await;
    game.say(&game.mover().await.unwrap(), "play", &[("word", "q?uiz"), ("at", "8h")]).await;
    analyze(club.discord.attach(RECORD)).await.assert_says("you are playing here");
}

#[tokio::test]
async fn anagrams_are_private_and_not_for_a_rated_game_or_an_open_puzzle() {
    let club = Club::open().await;
    let ([alice, _, carol, _], channel) = (&club.players, club.discord.channel());
    let ask = async |person: &crate::support::Person, letters: &str| {
        person.in_channel(channel).command("anagram", &[("letters", letters)]).await.settled().await
    };
    ask(alice, "z i u q").await.assert_privately_says("**4 letters:** QUIZ");
    ask(alice, "vv").await.assert_says("makes 0 words");
    ask(alice, "???").await.assert_says("at most 2 are blanks");
    let first = ask(alice, "retains??").await;
    alice.press(first.assert_says("**9 letters:**"), "Next").await.assert_privately_says("Page 2 of");

    club.game(2, &[]).await;
    ask(alice, "quiz").await.assert_says("can be rated");
    carol.in_dm().command("puzzle today", &[]).await.settled().await;
    ask(carol, "quiz").await.assert_says("today's puzzle open");
    let (word, at) = typed(&puzzle_opened_last(&club.pool).await.best);
    carol.in_dm().command("puzzle answer", &[("word", &word), ("at", &at)]).await;
    ask(carol, "quiz").await.assert_says("QUIZ");
}
