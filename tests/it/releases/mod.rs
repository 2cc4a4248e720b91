//! What earlier releases stored, posted and registered must go on working.
//!
//! Each JSON file here was written by its release, and is never changed. To add one, list it below and run:
//! `FIXTURE=tests/it/releases/NAME.json cargo test --test it -- --ignored releases::write`

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sevenrack::table::Timer;
use sqlx::AssertSqlSafe;

use crate::support::discord::ChannelId;
use crate::support::{Club, Fault, Game, Message, Person, Route, TestDatabase, eventually};

const FIXTURES: [&str; 5] = ["format-1.json", "format-2.json", "format-3.json", "format-4.json", "format-5.json"];

/// In an order that their foreign keys allow.
const TABLES: [&str; 13] = [
    "servers",
    "word_lists",
    "games",
    "game_users",
    "people",
    "outbox",
    "heartbeats",
    "results",
    "ratings",
    "tournaments",
    "jobs",
    "puzzles",
    "puzzle_tries",
];
/// A fixture may lack the last of these.
const GAMES: [&str; 7] = ["lobby", "classic", "pass", "finished", "computer", "club", "spanish"];

#[derive(Serialize, Deserialize)]
struct Fixture {
    migration: i64,
    /// The server, people and channels, as the rows name them.
    ids: BTreeMap<String, String>,
    tables: Vec<(String, Value)>,
    /// By game and label.
    buttons: BTreeMap<String, String>,
    commands: Vec<Value>,
}

/// The stand-in's ids for the fixture's server, people and channels.
fn ids(club: &Club, channels: [ChannelId; 7]) -> BTreeMap<String, String> {
    let people = club.players[..2].iter().chain([&club.spectator]).flat_map(|person| {
        [(person.name.clone(), person.id.get()), (format!("{}'s DM", person.name), person.dm.get())]
    });
    let places = GAMES
        .map(str::to_owned)
        .into_iter()
        .zip(channels.map(ChannelId::get))
        .chain([("server".to_owned(), club.discord.home().get())]);
    people.chain(places).map(|(name, id)| (name, id.to_string())).collect()
}

#[tokio::test]
async fn every_release_s_games_load_and_play_on() {
    for file in FIXTURES {
        let text = std::fs::read_to_string(format!("{}/tests/it/releases/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let database = TestDatabase::new().await;
        let mut club = Club::open().await;
        let channels = GAMES.map(|_| club.discord.channel());
        let old_ids = serde_json::from_str::<Fixture>(&text).unwrap().ids;
        let named = old_ids.iter().fold(text, |text, (name, id)| text.replace(id, &format!("<{name}>")));
        let renumbered =
            ids(&club, channels).iter().fold(named, |text, (name, id)| text.replace(&format!("<{name}>"), id));
        let fixture: Fixture = serde_json::from_str(&renumbered).unwrap();

        club.pool = database.pool().await;
        load(&club, &fixture).await;
        club.bot.set_env("DATABASE_URL", database.url());
        club.bot.restart().await;
        fixture.commands.iter().for_each(|old| assert_still_offered(old, &club.discord.commands()));
        play_on(
            &club,
            &fixture,
            channels.map(|channel| Game::in_channel(&club.discord, &club.pool, channel, &club.players)),
        )
        .await;
    }
}

/// Leaves the database as that release had it, for the bot to migrate.
async fn load(club: &Club, fixture: &Fixture) {
    sqlx::migrate!().run_to(fixture.migration, &club.pool).await.unwrap();
    for (table, rows) in &fixture.tables {
        let insert = format!(
            "INSERT INTO {table} OVERRIDING SYSTEM VALUE SELECT * FROM json_populate_recordset(NULL::{table}, $1::text::json)"
        );
        sqlx::query(AssertSqlSafe(insert)).bind(rows.to_string()).execute(&club.pool).await.unwrap();
    }
    // The bot stopped a day ago, whatever today's date is. The stand-in has none of its old messages.
    let go_on = "ALTER TABLE games ALTER id RESTART 1000;
        ALTER TABLE outbox ALTER id RESTART 1000;
        UPDATE games SET epoch = epoch + shift, due_at = due_at + shift, updated_at = updated_at + shift, message_id = NULL
            FROM (SELECT now() - interval '1 day' - max(seen_at) AS shift FROM heartbeats) AS since;
        UPDATE heartbeats SET seen_at = now() - interval '1 day';
        UPDATE outbox SET created_at = now(), due_at = now()";
    sqlx::raw_sql(go_on).execute(&club.pool).await.unwrap();
    if fixture.migration >= 5 {
        let go_on = "ALTER TABLE jobs ALTER id RESTART 1000; ALTER TABLE puzzles ALTER id RESTART 1000;
            UPDATE tournaments SET message_id = NULL; UPDATE puzzles SET created_at = now()";
        sqlx::raw_sql(go_on).execute(&club.pool).await.unwrap();
    }
}

#[track_caller]
fn assert_still_offered(old: &Value, offered: &[Value]) {
    let list = |of: &Value, key: &str| of[key].as_array().cloned().unwrap_or_default();
    let new =
        offered.iter().find(|new| new["name"] == old["name"]).unwrap_or_else(|| panic!("{} is gone", old["name"]));
    assert_eq!(new["type"], old["type"], "{}", old["name"]);
    let values = |of| list(of, "choices").iter().map(|choice| choice["value"].clone()).collect::<Vec<_>>();
    assert!(values(old).iter().all(|value| values(new).contains(value)), "{} has lost a choice", old["name"]);
    let required = |of| list(of, "options").iter().filter(|option| option["required"] == true).count();
    assert!(required(new) <= required(old), "{} needs more than it did", old["name"]);
    list(old, "options").iter().for_each(|option| assert_still_offered(option, &list(new, "options")));
}

async fn play_on(
    club: &Club,
    fixture: &Fixture,
    [lobby, classic, pass, finished, computer, with_club_rules, spanish]: [Game; 7],
) {
    let [alice, bob, ..] = &club.players;
    let press = async |game: &Game, person: &Person, button: &str| {
        let in_its_channel = game.say(&club.spectator, "leaderboard", &[]).await;
        person.press_id(&in_its_channel, &fixture.buttons[button]).await
    };

    let seated = classic.seated().await;
    assert_eq!(classic.say(bob, "board", &[]).await.score_of(&seated[0]), 42);
    classic.say(&club.spectator, "word", &[("word", "quiz")]).await.assert_says("to test");
    press(&classic, &seated[1], "classic Rack").await.assert_says("Rack: `E I N P R S T`");
    press(&classic, &seated[1], "preview Play Word").await;
    assert!(classic.told("**UP**").await.deadline().is_some());
    assert_eq!(classic.latest().await.score_of(&seated[1]), 6);
    classic.say(alice, "game pause", &[]).await;
    classic.told(if fixture.migration == 1 { "after 24 hours" } else { "after 22 hours" }).await;

    let seated = pass.seated().await;
    let form = press(&pass, &seated[1], "pass Lock").await.form();
    seated[1].submit(&form, &[("word", "za")]).await;
    let scored = pass.told("is scored").await;
    assert_eq!((scored.score_of(&seated[0]), scored.score_of(&seated[1])), (36, 31));

    computer.told("swapped 7 tiles").await;
    alice.wait_for_dm(|dm| dm.says(&computer.channel.to_string())).await;
    computer.wait(Duration::from_secs(10)).await;
    eventually("the computer's move", async || computer.mover().await).await;

    let record = press(&finished, alice, "finished Export").await;
    assert!(String::from_utf8_lossy(&record.attachments[0].bytes).contains("8H QuIZ +42 42"));
    press(&finished, bob, "finished Review").await.assert_says("Your review");
    assert!(finished.say(bob, "leaderboard", &[]).await.score_of(&finished.seated().await[0]) > 1500);
    finished.say(alice, "preferences", &[]).await.assert_says("Light");
    finished.say(&club.admin, "config show", &[]).await.assert_says("Computer level: **Hard**");

    if fixture.migration >= 6 {
        finished.say(&club.spectator, "preferences", &[]).await.assert_says("Your language: **English**");
        let seated = spanish.seated().await;
        press(&spanish, &seated[1], "spanish preview Play Word").await;
        let turn = spanish.told("**AÑO**").await;
        assert_eq!((turn.score_of(&seated[0]), turn.score_of(&seated[1])), (20, 10));
        spanish.resign(&seated[1]).await;
    }
    if fixture.migration >= 5 {
        let seated = with_club_rules.seated().await;
        press(&with_club_rules, &seated[1], "club Challenge").await;
        assert_eq!(with_club_rules.told("for 5 more points").await.score_of(&seated[0]), 47);
        with_club_rules.resign(&seated[1]).await;
        pass.resign(alice).await;

        let solver = &finished.seated().await[0];
        let form = press(&finished, solver, "puzzle Answer").await.form();
        let preview = solver.submit(&form, &[("word", "quizbag")]).await;
        solver.press(&preview, "Use a try").await.assert_says("Solved").assert_says("**QUIZ**");
        finished.say(&club.admin, "config show", &[]).await.assert_says("18:00 Europe/Paris");
        with_club_rules.say(&club.admin, "tournament start", &[]).await;
        with_club_rules.told("round 1 of 1").await;
    }
    if fixture.migration >= 4 {
        finished.say(&club.admin, "config moderation", &[]).await.assert_says("SNOT").assert_says("filter: **on**");
        lobby.say(&club.spectator, "game join", &[]).await.assert_says("barred");
    }
    press(&lobby, bob, "lobby Join").await;
    press(&lobby, alice, "lobby Start").await;
    lobby.told("A new game").await.assert_says("CLUB");
    let options = lobby.table().await.options().clone();
    assert_eq!(options.hints && options.timer == Timer::Hours(24), fixture.migration >= 4);
}

#[tokio::test]
#[ignore = "writes a new fixture"]
async fn write() {
    let mut club = Club::open().await;
    let alice = club.players[0].clone();
    std::fs::write(
        club.bot.home().join("club.txt"),
        "QUIZ\tto test\nUP\tnot down\nZA\tpizza\nAT\tin\nIN\tat\nQUIZBAG\tmade up\n",
    )
    .unwrap();
    assert!(club.bot.command(&["dictionary", "add", "club.txt"]).output().await.unwrap().status.success());
    club.admin
        .in_channel(club.discord.channel())
        .command("config defaults", &[("dictionary", "club"), ("level", "hard")])
        .await;
    alice.in_dm().command("preferences", &[("theme", "light")]).await;

    // A language needs format 5.
    club.spectator.in_dm().command("preferences", &[("language", "en")]).await;

    // Moderation, hints and a timer in hours need format 3.
    let moderation = [("family", "true"), ("block", "snot"), ("ban", &club.spectator.mention())];
    club.admin.in_channel(club.discord.channel()).command("config moderation", &moderation).await;
    let lobby = club.lobby(&[("hints", "true"), ("timer", "24h")]).await;
    let (classic, finished) = (club.game(2, &[("timer", "45")]).await, club.game(2, &[]).await);
    let open_with_quiz = async |game: &Game| {
        game.rig(json!({ "racks": ["?UQIZAB", "PEINRST"] })).await;
        let seated = game.seated().await;
        game.say(&seated[0], "play", &[("word", "q?uiz"), ("at", "8h")]).await;
        seated[1].clone()
    };
    let loser = open_with_quiz(&finished).await;
    for (word, at) in [("up", "i8"), ("za", "k8"), ("at", "9k")] {
        finished.rig(json!({ "racks": ["AEINPRT", "AEINPRT"] })).await;
        finished.say(&finished.mover().await.unwrap(), "play", &[("word", word), ("at", at)]).await;
    }
    finished.say(&finished.mover().await.unwrap(), "pass", &[]).await;
    finished.rig(json!({ "racks": ["AEINPRT", "AEINPRT"] })).await;
    finished.say(&loser, "swap", &[("tiles", "pe")]).await;
    finished.resign(&loser).await;

    let solver = &finished.seated().await[0];
    let puzzle = finished.say(solver, "puzzle practice", &[]).await.settled().await;
    finished.say(solver, "puzzle answer", &[("word", "q?uiz"), ("at", "8h")]).await;

    let pass = club.game(2, &[("mode", "pass"), ("lock-timer", "120")]).await;
    pass.rig(json!({ "racks": ["AEQSTXZ", "AEQSTXZ"] })).await;
    let (waiting, seated) = (pass.latest().await, pass.seated().await);
    for person in &seated {
        person.press(&waiting, "Ready").await;
    }
    pass.say(&seated[0], "lock", &[("word", "za")]).await;

    // A pause that has ended needs format 2.
    classic.say(&alice, "game pause", &[]).await;
    classic.wait(Duration::from_secs(3600)).await;
    classic.say(&alice, "game resume", &[]).await;

    let mut buttons = BTreeMap::new();
    let mut keep = |name: &str, message: &Message| {
        let labelled =
            message.components().filter_map(|button| Some((button["label"].as_str()?, button["custom_id"].as_str()?)));
        buttons.extend(labelled.map(|(label, id)| (format!("{name} {label}"), id.to_owned())));
    };
    let second = open_with_quiz(&classic).await;
    for (name, game) in GAMES.into_iter().zip([&lobby, &classic, &pass, &finished]) {
        keep(name, &game.latest().await);
    }
    let preview = classic.say(&second, "preview", &[("word", "up")]).await;
    keep("preview", &preview);

    // Club rules, tournaments and puzzles need format 4.
    let with_club_rules = club.game(2, &[("clock", "60")]).await;
    open_with_quiz(&with_club_rules).await;
    keep("club", &with_club_rules.latest().await);
    with_club_rules.say(&club.admin, "tournament new", &[("name", "Cup"), ("rules", "club")]).await;
    for person in &club.players[..2] {
        with_club_rules.say(person, "tournament join", &[]).await;
    }
    let posting = [("channel", &*format!("<#{}>", finished.channel)), ("time", "18:00"), ("zone", "Europe/Paris")];
    finished.say(&club.admin, "config puzzle", &posting).await;
    keep("puzzle", &puzzle);

    // Other tiles need format 5.
    std::fs::write(club.bot.home().join("es.txt"), "churro\naño\n").unwrap();
    club.bot.command(&["dictionary", "add", "es.txt", "--tiles", "es"]).output().await.unwrap();
    let spanish = club.game(2, &[("dictionary", "es")]).await;
    spanish.rig(json!({ "racks": ["es:?U[RR]OCHA", "es:AÑOCH[LL]L"] })).await;
    let seated = spanish.seated().await;
    spanish.say(&seated[0], "play", &[("word", "churro"), ("at", "8h")]).await;
    spanish.latest().await;
    let preview = spanish.say(&seated[1], "preview", &[("word", "año")]).await;
    keep("spanish preview", &preview);

    let computer = club.lobby(&[("bots", "1"), ("speed", "slow")]).await;
    computer.wait(Duration::from_secs(10)).await;
    eventually("her turn", async || computer.mover().await).await;
    let rack = computer.say(&alice, "rack", &[]).await.rack().unwrap();
    // The swap's board and rack stay owed.
    club.discord.fail_next(usize::MAX, Fault::ServerError, |call| call.route == Route::CreateMessage);
    computer.say(&alice, "swap", &[("tiles", &rack)]).await;
    eventually("a plan", async || (!computer.state().await["stage"]["classic"]["plan"].is_null()).then_some(())).await;
    club.bot.terminate().await;

    let mut tables = Vec::new();
    for table in TABLES {
        let rows = sqlx::query_scalar(AssertSqlSafe(format!("SELECT coalesce(json_agg(t), '[]') FROM {table} t")));
        tables.push((table.to_owned(), rows.fetch_one(&club.pool).await.unwrap()));
    }
    let fixture = Fixture {
        migration: sqlx::migrate!().iter().map(|migration| migration.version).max().unwrap(),
        ids: ids(
            &club,
            [&lobby, &classic, &pass, &finished, &computer, &with_club_rules, &spanish].map(|game| game.channel),
        ),
        tables,
        buttons,
        commands: club.discord.commands(),
    };
    std::fs::write(std::env::var("FIXTURE").unwrap(), serde_json::to_string(&fixture).unwrap()).unwrap();
}
