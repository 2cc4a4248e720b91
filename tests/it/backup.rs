//! `sevenrack backup` and `sevenrack restore`, through the real binary.

use std::fs;
use std::os::unix::fs::MetadataExt;

use sevenrack::store::Database;
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, PgPool};

use crate::support::postgres::installed;
use crate::support::{PrivateServer, Scratch, TestDatabase, program};

const SERVER: &str = "INSERT INTO servers (id) VALUES (1); INSERT INTO word_lists VALUES ('list', '\\x000a0d5c2eff')";
/// A game with every character that the file gives a meaning to, and rows in other tables that must agree with it.
const GAME: &str = r#"
    WITH game AS (
        INSERT INTO games (front, server_id, channel_id, status, mode, word_list, format, state, epoch, thinking,
            created_at, updated_at)
        VALUES ('discord', 1, random() * 1e15, 'running', E'a\tb\r\n\\.\n', 'list', 1, '{"name": "Zoë \\. \n 🎲"}', now(),
            false, now(), now())
        RETURNING id),
    link AS (INSERT INTO web_links SELECT sha256(id::text::bytea), 'discord', 7, id, true, now() FROM game)
    INSERT INTO game_users SELECT 7, id FROM game"#;

async fn run(pool: &PgPool, statement: &'static str) {
    sqlx::raw_sql(statement).execute(pool).await.unwrap();
}

async fn with_games(count: usize) -> TestDatabase {
    let database = TestDatabase::new().await;
    let opened = database.open().await;
    run(opened.pool(), SERVER).await;
    for _ in 0..count {
        run(opened.pool(), GAME).await;
    }
    opened.close().await;
    database
}

/// Every row of every table, and every constraint.
async fn everything(pool: &PgPool) -> Vec<String> {
    let names = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE '\\_%'";
    let mut query = "SELECT conname || pg_get_constraintdef(oid) FROM pg_constraint \
                     WHERE connamespace = 'public'::regnamespace"
        .to_owned();
    for name in sqlx::query_scalar::<_, String>(names).fetch_all(pool).await.unwrap() {
        query += &format!(" UNION ALL SELECT '{name}' || {name}::text FROM {name}");
    }
    let mut rows = sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(pool).await.unwrap();
    rows.sort();
    rows
}

/// What it printed, or its one line of complaint.
async fn sevenrack(home: &Scratch, database: Option<&TestDatabase>, arguments: &[&str]) -> Result<String, String> {
    let mut command = program(home.path());
    let output = command.envs(database.map(|it| ("DATABASE_URL", it.url()))).args(arguments).output().await.unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    if output.status.success() {
        return Ok(printed);
    }
    assert_eq!((output.status.code(), complaint.lines().count()), (Some(2), 1), "{complaint}");
    Err(complaint)
}

#[tokio::test]
async fn a_database_moves_to_the_private_server_and_back() {
    let (home, source) = (Scratch::new(), with_games(3).await);
    let original = everything(&source.pool().await).await;
    assert_eq!(sevenrack(&home, Some(&source), &["backup", "one"]).await.unwrap(), "Backed up 3 games to one\n");
    assert_eq!(fs::metadata(home.join("one")).unwrap().mode() & 0o777, 0o600);

    assert_eq!(sevenrack(&home, None, &["restore", "one"]).await.unwrap(), "Restored 3 games from one\n");
    assert_eq!(PrivateServer::of(&home.join("data")).process(), None);
    let private = Database::open(None, &home.join("data"), &installed()).await.unwrap();
    assert_eq!(everything(private.pool()).await, original);

    run(private.pool(), GAME).await;
    sevenrack(&home, None, &["backup", "one"]).await.unwrap();
    sevenrack(&home, Some(&source), &["restore", "one", "--force"]).await.unwrap();
    assert_eq!(everything(&source.pool().await).await, everything(private.pool()).await);
}

#[tokio::test]
async fn a_backup_during_play_is_of_one_moment() {
    let (home, source, target) = (Scratch::new(), with_games(1).await, TestDatabase::new().await);
    let playing = source.open().await;
    let play = async {
        loop {
            run(playing.pool(), GAME).await;
        }
    };
    tokio::select! {
        () = play => {}
        outcome = sevenrack(&home, Some(&source), &["backup", "file"]) => drop(outcome.unwrap()),
    }
    let report = sevenrack(&home, Some(&target), &["restore", "file"]).await.unwrap();
    let counts = sqlx::query_as("SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM game_users)");
    let (games, players): (i64, i64) = counts.fetch_one(&target.pool().await).await.unwrap();
    assert_eq!(games, players);
    assert!(report.starts_with(&format!("Restored {games} game")), "{report}");
}

#[tokio::test]
async fn a_restore_that_is_refused_or_fails_changes_nothing() {
    let (home, source, target) = (Scratch::new(), with_games(1).await, with_games(2).await);
    sevenrack(&home, Some(&source), &["backup", "good"]).await.unwrap();
    let good = fs::read_to_string(home.join("good")).unwrap();
    let pool = target.pool().await;
    let before = everything(&pool).await;
    let refused = async |arguments: &[&str], advice: &str| {
        let complaint = sevenrack(&home, Some(&target), arguments).await.unwrap_err();
        assert!(complaint.contains(advice), "{complaint}");
        assert_eq!(everything(&pool).await, before);
    };

    refused(&["restore", "good"], "--force").await;
    let bot = target.open().await;
    refused(&["restore", "good", "--force"], "stop every bot").await;
    bot.close().await;

    let resealed = |from: &str, to: &str| {
        let body = good[..good.len() - 65].replace(from, to);
        format!("{body}{:x}\n", Sha256::digest(&body))
    };
    let files = [
        (String::new(), "not a file that"),
        (good[..good.len() / 2].into(), "damaged"),
        (good.replace("Zoë", "Zoe"), "damaged"),
        (resealed(r#""migration":"#, r#""migration":900"#), "newer Sevenrack"),
        (resealed("\n7\t1\t", "\n7\t99\t"), "foreign key"),
        (resealed("running", "jogging"), "invalid input"),
        (resealed(r#""name":"servers""#, r#""name":"servers\"; --""#), "the database failed"),
    ];
    for (text, advice) in files {
        fs::write(home.join("bad"), text).unwrap();
        refused(&["restore", "bad", "--force"], advice).await;
    }
    refused(&["restore", "absent"], "No such file").await;

    fs::write(home.join("windows"), format!("\u{feff}{}", good.replace('\n', "\r\n"))).unwrap();
    sevenrack(&home, Some(&target), &["restore", "windows", "--force"]).await.unwrap();
    assert_eq!(everything(&pool).await, everything(&source.pool().await).await);
    run(&pool, GAME).await;
    let newest: i64 = sqlx::query_scalar("SELECT max(id) FROM games").fetch_one(&pool).await.unwrap();
    assert_eq!(newest, 3, "the id of a game that the restore removed was given out again");

    run(&pool, "INSERT INTO _sqlx_migrations VALUES (9001, 'later', now(), true, '', 0)").await;
    let complaint = sevenrack(&home, Some(&target), &["restore", "good", "--force"]).await.unwrap_err();
    assert!(complaint.contains("restore into an empty database"), "{complaint}");
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_harms_no_file() {
    let (home, source, empty) = (Scratch::new(), with_games(1).await, TestDatabase::new().await);
    sevenrack(&home, Some(&source), &["backup", "earlier"]).await.unwrap();
    fs::write(home.join("notes"), "mine").unwrap();
    let files = || ["earlier", "notes"].map(|name| fs::read(home.join(name)).unwrap());
    let before = files();

    let cases = [
        (None, "earlier", "no Sevenrack database"),
        (Some(&empty), "earlier", "no Sevenrack database"),
        (Some(&source), "notes", "not a backup"),
        (Some(&source), ".", "not a backup"),
        (Some(&source), "absent/file", "No such file"),
    ];
    for (database, file, advice) in cases {
        let complaint = sevenrack(&home, database, &["backup", file]).await.unwrap_err();
        assert!(complaint.contains(advice), "{complaint}");
    }
    assert_eq!((files(), fs::read_dir(home.path()).unwrap().count()), (before, 2));
}
