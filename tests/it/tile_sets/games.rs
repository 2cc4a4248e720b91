//! Games and puzzles with other tiles, through Discord and the web board's API.

use serde_json::json;
use sevenrack::tiles::{TileSet, TileText};

use crate::sandbox::Sandbox;
use crate::support::{Browser, Club, Game, Person, TestDatabase, puzzle_opened_last, typed, words_for};

/// The last picture of each game is left in `target/tmp`, to be looked at.
#[tokio::test]
async fn a_whole_game_against_the_computer_replays_to_the_same_scores() {
    let club = Club::open().await;
    let (alice, sandbox) = (&club.players[0], Sandbox::new());
    for (code, level) in [("es", "hard"), ("de", "normal"), ("pl", "easy")] {
        club.bot.install_list(code).await;
        let game = club.lobby(&[("bots", "1"), ("level", level), ("dictionary", code)]).await;
        let last = game.play_out().await;
        let (played, table) = (game.classic().await, game.table().await);
        assert!(played.board().tile_set().code() == code && played.board().tiles().count() > 70, "{}", played.board());
        std::fs::write(format!("{}/game-{code}.png", env!("CARGO_TARGET_TMPDIR")), &last.picture().unwrap().bytes)
            .unwrap();

        let export = game.say(alice, "game export", &[]).await.settled().await;
        sandbox.write("game.gcg", &export.attachments[0].bytes);
        let replayed = sandbox.run(&["replay", "game.gcg"]);
        assert_eq!(replayed.code, Some(0), "{replayed:?}");
        for (player, standing) in table.players().iter().zip(played.standings()) {
            assert!(replayed.stdout.contains(&format!("{}: {}", player.name(), standing.score)), "{replayed:?}");
        }
        assert!(game.say(alice, "game review", &[]).await.settled().await.picture().is_some());
    }
}

async fn spanish_game(club: &Club, options: &[(&str, &str)]) -> (Game, [Person; 2]) {
    std::fs::write(club.bot.home().join("es.txt"), "churro\naño\nocho\noh\nmierda\nslut\n").unwrap();
    club.bot.command(&["dictionary", "add", "es.txt", "--tiles", "es"]).output().await.unwrap();
    let game = club.game(2, &[&[("dictionary", "es")], options].concat()).await;
    game.rig(json!({ "racks": ["es:[CH]U[RR]OCH?", "es:AÑOCH[LL]L"] })).await;
    let seated = game.seated().await;
    (game, [seated[0].clone(), seated[1].clone()])
}

#[tokio::test]
async fn spanish_tiles_are_typed_plainly_and_shown_in_brackets() {
    let mut club = Club::open().await;
    let (game, [first, second]) = spanish_game(&club, &[]).await;
    game.say(&first, "rack", &[]).await.assert_says("Rack: `C [CH] H O [RR] U ?`");
    game.say(&first, "play", &[("word", "ok"), ("at", "8h")]).await.assert_privately_says("not a letter in this game");
    game.say(&first, "play", &[("word", "oc?ho"), ("at", "8h")]).await.assert_privately_says("CH is one tile");
    let preview = game.say(&first, "preview", &[("word", "Churró"), ("at", "8h")]).await;
    first.press(&preview, "Play Word").await;
    assert_eq!(game.latest().await.assert_says("CHURRO").score_of(&first), 30);
    game.say(&second, "word", &[("word", "año ano")]).await.assert_says("AÑO").assert_says("ANO");
    game.say(&club.spectator, "anagram", &[("letters", "ñoa")]).await.settled().await.assert_says("AÑO");
    game.say(&club.spectator, "tiles", &[]).await.assert_says("[LL]×1").assert_says("Ñ×1").assert_says("96 tiles");

    // The game keeps its tiles when the list's name comes to mean an English one.
    club.bot.command(&["dictionary", "add", "es.txt"]).output().await.unwrap();
    club.bot.restart().await;
    let own_rack = game.say(&second, "rack", &[]).await;
    let shuffled = second.press(&own_rack, "Shuffle").await.rack();
    assert_eq!(game.say(&second, "rack", &[]).await.rack(), shuffled);
    game.say(&second, "swap", &[("tiles", "ch ll")]).await.assert_privately_says("short of `[CH]`");
    game.say(&second, "swap", &[("tiles", "c h ll")]).await;
    game.rig(json!({ "racks": ["es:[LL]LLCHEE", "es:AÑOCH[CH]L"] })).await;
    let menu = game.press(&first, "Swap").await;
    first.choose(&menu, "Tiles to swap", &["tile=C0"]).await;
    game.say(&second, "play", &[("word", "año"), ("at", "k6")]).await;
    assert_eq!(game.latest().await.score_of(&second), 10);
    let swaps: Vec<_> = game.state().await["stage"]["classic"]["game"]["history"].as_array().unwrap()[1..3].to_vec();
    assert_eq!(swaps.iter().map(|turn| &turn["deed"]["swapped"]).collect::<Vec<_>>(), ["es:CH[LL]", "es:C"]);
}

#[tokio::test]
async fn the_word_filter_follows_the_game_s_language() {
    let club = Club::open().await;
    let (game, [first, _]) = spanish_game(&club, &[]).await;
    game.say(&club.admin, "config moderation", &[("family", "true"), ("block", "ochó")]).await.assert_says("OCHÓ");
    let verdict = async |word| game.say(&first, "word", &[("word", word)]).await.content.starts_with('✅');
    assert_eq!([verdict("slut").await, verdict("mierda").await, verdict("ocho").await], [true, false, false]);
}

#[tokio::test]
async fn the_web_board_lays_tiles_of_several_letters() {
    let database = TestDatabase::new().await;
    let mut club = Club::open_with(|bot| bot.database(&database).with_web_board()).await;
    club.bot.web_origin().await;
    let (game, [first, _]) = spanish_game(&club, &[]).await;
    let browser = Browser::open(&game.link(&first).await);
    let snapshot = browser.snapshot(game.id().await).await;
    assert_eq!(snapshot["rack"], json!(["C", "CH", "H", "O", "RR", "U", "?"]));
    assert_eq!(snapshot["alphabet"][3], json!({ "letter": "CH", "value": 5, "count": 1 }));
    let play = |letters: &[&str]| {
        let tile = |(square, letter): (usize, &&str)| json!({ "square": square, "letter": letter.to_uppercase(), "blank": *letter == "o" });
        json!({ "kind": "play", "tiles": (112..).zip(letters).map(tile).collect::<Vec<_>>() })
    };
    browser.make_move(&snapshot, play(&["O", "C", "H", "o"])).await.assert_refused(409, "tile_in_parts");
    browser.make_move(&snapshot, play(&["O", "K"])).await.assert_refused(400, "bad_request");
    let after = browser.make_move(&snapshot, play(&["O", "CH", "o"])).await.ok();
    assert_eq!((&after["players"][0]["score"], &after["stage"]["board"][1]["letter"]), (&json!(12), &json!("CH")));
}

#[tokio::test]
async fn a_server_s_puzzles_and_its_games_of_pass_use_its_dictionary_s_tiles() {
    let club = Club::open().await;
    let (alice, channel) = (&club.players[0], club.discord.channel());
    club.bot.install_list("ca").await;
    club.admin.in_channel(channel).command("config defaults", &[("dictionary", "ca")]).await;
    alice
        .in_channel(channel)
        .command("anagram", &[("letters", "qu i z")])
        .await
        .settled()
        .await
        .assert_says("**3 letters:** QUIZ");
    assert!(alice.in_channel(channel).command("puzzle today", &[]).await.settled().await.picture().is_some());
    let puzzle = puzzle_opened_last(&club.pool).await;
    let (word, at) = typed(&puzzle.best);
    assert_eq!(puzzle.tile_set(), "ca".parse::<TileSet>().unwrap());
    alice.in_channel(channel).command("puzzle answer", &[("word", &word), ("at", &at)]).await.assert_says("top score");

    let game = club.game(2, &[("mode", "pass")]).await;
    game.rig(json!({ "racks": ["ca:CO[L·L]AEIS", "ca:CO[L·L]AEIS"] })).await;
    for person in &club.players[..2] {
        game.press(person, "Ready").await;
    }
    game.say(alice, "lock", &[("word", "col.les"), ("row", "3")])
        .await
        .assert_privately_says("COL·LES")
        .assert_says("40");
}

#[tokio::test]
async fn a_lobby_names_its_tiles_and_an_earlier_release_is_told_to_leave_it_alone() {
    let club = Club::open().await;
    club.bot.install_list("pl").await;
    let alice = &club.players[0];
    let game = club.lobby(&[("bots", "1"), ("players", "3")]).await;
    let format = async || {
        let query = sqlx::query_scalar::<_, i16>("SELECT format FROM games WHERE id = $1");
        query.bind(game.id().await).fetch_one(&club.pool).await.unwrap()
    };
    assert_eq!(format().await, 1);
    let lobby = game.latest().await;
    alice.choose(&lobby, "Dictionary", &["dictionary=PL"]).await.assert_says("Dictionary: **PL** (Polish)");
    assert_eq!(format().await, 5);

    alice.press(&lobby, "Start").await;
    game.let_computers_move().await;
    game.rig(json!({ "board": "15/".repeat(14) + "15", "racks": ["pl:ŁID", "pl:ŁID"] })).await;
    game.say(alice, "hint", &[]).await.settled().await;
    game.say(alice, "hint", &[]).await.settled().await.assert_says("Ł");
}

#[tokio::test]
async fn a_rematch_keeps_its_tiles_when_its_list_is_gone_and_anagram_pages_keep_theirs() {
    let club = Club::open().await;
    let (game, [first, _]) = spanish_game(&club, &[]).await;
    game.resign(&first).await;
    std::fs::write(club.bot.home().join("other.txt"), words_for("es".parse().unwrap()).join("\n")).unwrap();
    club.bot.command(&["dictionary", "add", "other.txt", "--tiles", "es"]).output().await.unwrap();
    club.bot.command(&["dictionary", "remove", "es"]).output().await.unwrap();
    game.press(&first, "Rematch").await.assert_says("**OTHER** (Spanish)");

    game.say(&club.admin, "config defaults", &[("dictionary", "other")]).await;
    let page = game.say(&club.spectator, "anagram", &[("letters", "rare??")]).await.settled().await;
    club.spectator.press(&page, "Next").await.assert_says("`A E R R ? ?`");
}
