//! Tests of which dictionary a game uses.

use serde_json::json;

use super::quiz_game;
use crate::support::Club;

#[tokio::test]
async fn csw24_becomes_the_default_and_a_running_game_keeps_its_list() {
    let mut club = Club::open().await;
    let (on_open, [open_first, _]) = quiz_game(&club, &[]).await;
    let install = async |club: &Club, words: &str| {
        std::fs::write(club.bot.home().join("list.txt"), words).unwrap();
        assert!(
            club.bot
                .command(&["dictionary", "add", "list.txt", "--name", "CSW24"])
                .output()
                .await
                .unwrap()
                .status
                .success()
        );
    };
    install(&club, "QUIZ\tto *test* @everyone\nUP\tnot down\nZIP\tto fasten\n").await;

    let (game, [first, second]) = quiz_game(&club, &[]).await;
    game.latest().await.assert_says("CSW24");
    game.say(&first, "play", &[("word", "bi"), ("at", "8h")]).await.assert_privately_says("not in");
    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    game.latest().await.assert_says(r"to \*test\* \@everyone");
    club.lobby(&[("dictionary", "open")]).await.latest().await.assert_says("Dictionary: **OPEN**");
    game.say(&first, "game new", &[("dictionary", "twl")]).await.assert_privately_says("not installed");

    // Replace the list with one that lacks QUIZ, then remove it. The running game must keep its original list.
    install(&club, "PEN\nZIP\n").await;
    assert!(club.bot.command(&["dictionary", "remove", "CSW24"]).output().await.unwrap().status.success());
    club.bot.restart().await;
    game.say(&second, "word", &[("word", "up")]).await.assert_says("not down");
    game.say(&second, "play", &[("word", "up"), ("at", "i8")]).await;
    game.resign(&first).await;
    assert_eq!(game.told("Game over").await.score_of(&first), 44);
    let export = game.say(&first, "game export", &[]).await;
    assert!(String::from_utf8_lossy(&export.attachments[0].bytes).contains("8H QUIZ +44 44"));

    on_open.say(&open_first, "play", &[("word", "bi"), ("at", "8h")]).await;
    assert_eq!(on_open.latest().await.score_of(&open_first), 8);
}

#[tokio::test]
async fn a_dropped_list_is_installed_at_start_and_serves_the_lobby_and_the_computer() {
    let mut club = Club::open().await;
    let alice = club.players[0].clone();
    let folder = club.bot.data_dir().join("dictionaries");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("Tiny.txt"), "zzz\nqzx\n").unwrap();
    club.bot.restart().await;

    let game = club.lobby(&[("players", "4"), ("bots", "1"), ("level", "hard"), ("speed", "slow")]).await;
    let lobby = game.latest().await;
    alice.choose(&lobby, "Dictionary", &["dictionary=TINY"]).await;
    alice.press(&lobby, "Start").await;
    let seat = game.table().await.seat_of(sevenrack::table::UserId(alice.id.get())).unwrap().0;
    game.rig(json!({ "racks": ["QZXAAAA", "QZXAAAA"], "to_move": seat })).await;
    game.say(&alice, "pass", &[]).await;
    game.wait(super::MINUTE).await;
    game.told("played **QZX**").await;
}
