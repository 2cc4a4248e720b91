//! Meanings in the turn's message and in `/word`, and what players are told about the built-in list.

use serde_json::json;

use crate::support::Club;

#[tokio::test]
async fn the_turn_explains_an_uncommon_word_in_one_line_and_no_everyday_word() {
    let club = Club::open().await;
    let game = club.game(2, &[]).await;
    let seated = game.seated().await;
    game.rig(json!({ "racks": ["AFRZEEE", "ACTEEEE"] })).await;
    let turn = game.say(&seated[0], "play", &[("word", "zarf"), ("at", "8h")]).await;
    let explained: Vec<&str> = turn.content.lines().filter(|line| line.starts_with("> ")).collect();
    assert!(matches!(explained[..], [line] if line.starts_with(r"> ZARF\: ") && line.contains("cup")), "{explained:?}");

    let turn = game.say(&seated[1], "play", &[("word", "cat"), ("at", "i7")]).await;
    assert!(!turn.assert_says("**CAT**").says("\n> "));
}

#[tokio::test]
async fn word_gives_each_word_a_verdict_and_a_meaning() {
    let club = Club::open().await;
    let answer = club.spectator.in_dm().command("word", &[("word", "zarfs, qi geese zzx")]).await;
    for words in ["plural of ZARF", "GOOSE", "**QI**", "**ZZX** is not in"] {
        answer.assert_says(words);
    }
}

#[tokio::test]
async fn open_is_explained_wherever_it_is_named() {
    let club = Club::open().await;
    let (lobby, alice) = (club.lobby(&[]).await, &club.players[0]);
    let here = alice.in_channel(lobby.channel);
    let (classic, pass) = (club.game(2, &[]).await, club.game(2, &[("mode", "pass")]).await);
    let texts = [
        lobby.latest().await.text(),
        lobby.latest().await.options("dictionary").join(" "),
        classic.latest().await.text(),
        pass.latest().await.text(),
        lobby.say(&club.spectator, "word", &[("word", "zzx")]).await.text(),
        lobby.say(&club.admin, "config show", &[]).await.text(),
        here.command("game new", &[("dictionary", "none")]).await.text(),
        format!("{:?}", here.autocomplete("game new", &[("dictionary", "")]).await.choices()),
    ];
    for text in texts {
        assert!(text.contains("OPEN") && text.contains("a free English word list"), "{text}");
    }
}
