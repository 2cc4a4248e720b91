//! Opening the database, by `DATABASE_URL` and with the private server.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::process::Command;

use axum::Router;
use axum::routing::get;
use nix::unistd::{Uid, getpgid};
use sevenrack::store::private_postgres::{PostgresError, PrivatePostgres, ProgramSources, archive_path};
use sevenrack::store::{Database, OpenError};
use sha2::{Digest, Sha256};
use sqlx::{AssertSqlSafe, Connection, PgConnection, PgPool};
use tokio::net::TcpListener;

use crate::support::postgres::{installed, programs};
use crate::support::{PrivateServer, Scratch, TestDatabase, eventually};

async fn open_private(data_dir: &Path) -> Result<Database, OpenError> {
    Database::open(None, data_dir, &installed()).await
}

async fn refusal(url: &str) -> OpenError {
    Database::open(Some(url), Path::new(""), &ProgramSources::default()).await.err().expect("it opened")
}

async fn run(pool: &PgPool, statement: &str) {
    sqlx::raw_sql(AssertSqlSafe(statement)).execute(pool).await.unwrap();
}

async fn ask(pool: &PgPool, question: &str) -> sqlx::Result<String> {
    sqlx::query_scalar(AssertSqlSafe(question)).fetch_one(pool).await
}

const REMEMBER: &str = "INSERT INTO servers (id) VALUES (7)";
const RECALL: &str = "SELECT id::text FROM servers";

#[tokio::test]
async fn the_private_server_is_shut_to_strangers_and_stopped_by_the_last_one_out() {
    let folder = Scratch::new();
    let data_dir = folder.join("Zoë's data folder");
    let server = PrivateServer::of(&data_dir);
    let (first, second) = tokio::join!(open_private(&data_dir), open_private(&data_dir));
    let (first, second) = (first.unwrap(), second.unwrap());
    run(first.pool(), REMEMBER).await;

    for (setting, value) in [("fsync", "on"), ("listen_addresses", "127.0.0.1"), ("unix_socket_directories", "")] {
        assert_eq!(ask(first.pool(), &format!("SHOW {setting}")).await.unwrap(), value);
    }
    let methods = "SELECT string_agg(DISTINCT auth_method, ' ') FROM pg_hba_file_rules";
    assert_eq!(ask(first.pool(), methods).await.unwrap(), "scram-sha-256");
    assert!(PgConnection::connect(&server.url().replace(&server.password(), "guess")).await.is_err());
    assert_eq!(fs::metadata(data_dir.join("postgres/password")).unwrap().mode() & 0o777, 0o600);
    assert_ne!(getpgid(server.process()), getpgid(None), "Ctrl-C would reach the server");

    first.close().await;
    assert_eq!(ask(second.pool(), RECALL).await.unwrap(), "7");
    second.close().await;
    assert_eq!(server.process(), None);

    let later = open_private(&data_dir).await.unwrap();
    assert_eq!(ask(later.pool(), RECALL).await.unwrap(), "7");
}

#[tokio::test]
async fn the_private_server_comes_through_every_kind_of_death() {
    let folder = Scratch::new();
    let server = PrivateServer::of(folder.path());

    // The process that uses the server dies. Dropping the handle without calling `leave` has the same effect as
    // `kill -9`.
    drop(PrivatePostgres::join(folder.path(), &installed()).await.unwrap());
    let (orphan, port) = (server.process(), server.port());
    let database = open_private(folder.path()).await.unwrap();
    assert_eq!(server.process(), orphan);
    run(database.pool(), REMEMBER).await;
    database.restart_if_stopped().await.unwrap();
    assert_eq!(server.process(), orphan, "a live server was restarted");
    let recalled = async || eventually("an answer", async || ask(database.pool(), RECALL).await.ok()).await;

    // The server itself dies.
    server.kill().await;
    database.restart_if_stopped().await.unwrap();
    assert_eq!((server.port(), recalled().await), (port, "7".into()));

    // The server dies, an unrelated process gets its process id, and something else takes its port.
    server.kill().await;
    let pid_file = folder.join("postgres/cluster/postmaster.pid");
    if cfg!(target_os = "linux") {
        let text = fs::read_to_string(&pid_file).unwrap();
        fs::write(&pid_file, format!("{}\n{}", std::process::id(), text.split_once('\n').unwrap().1)).unwrap();
    }
    let _squatter = TcpListener::bind(("127.0.0.1", port)).await.unwrap();
    database.restart_if_stopped().await.unwrap();
    assert_ne!(server.port(), port);
    assert_eq!(recalled().await, "7");

    if cfg!(target_os = "linux") {
        fs::write(folder.join("postgres/users.namespace"), "pid:[1]").unwrap();
        let outsider = open_private(folder.path()).await.err();
        assert!(matches!(outsider, Some(OpenError::Private(PostgresError::OtherContainer { .. }))), "{outsider:?}");
    }
    database.close().await;
    assert_eq!(server.process(), None);

    fs::write(folder.join("postgres/password"), "another").unwrap();
    let locked_out = open_private(folder.path()).await.err();
    assert!(matches!(locked_out, Some(OpenError::Private(PostgresError::Password { .. }))), "{locked_out:?}");
    assert_eq!(server.process(), None, "a failed start left the server running");
}

#[tokio::test]
async fn files_that_it_cannot_use_are_left_alone() {
    let folder = Scratch::new();
    let cluster = folder.join("postgres/cluster");
    fs::create_dir_all(&cluster).unwrap();
    fs::write(cluster.join("precious"), "games").unwrap();
    let error = PrivatePostgres::join(folder.path(), &installed()).await.err();
    assert!(matches!(error, Some(PostgresError::NotACluster { .. })), "{error:?}");

    fs::write(cluster.join("PG_VERSION"), "99\n").unwrap();
    for sources in [installed(), ProgramSources { bin_dir: Some(programs()), ..installed() }] {
        let message = PrivatePostgres::join(folder.path(), &sources).await.err().unwrap().to_string();
        assert!(message.contains("needs Postgres 99"), "{message}");
    }
    assert_eq!(fs::read_dir(&cluster).unwrap().count(), 2);
}

#[tokio::test]
async fn a_missing_postgres_says_what_to_install() {
    let folder = Scratch::new();
    let message = PrivatePostgres::join(folder.path(), &ProgramSources::default()).await.err().unwrap().to_string();
    assert!(message.contains("apt install postgresql") && message.contains("DATABASE_URL"), "{message}");

    let empty_bin_dir = ProgramSources { bin_dir: Some(folder.path().into()), ..installed() };
    let message = Database::open(None, folder.path(), &empty_bin_dir).await.err().unwrap().to_string();
    assert!(message.contains("PG_BIN_DIR") && message.contains("no initdb"), "{message}");
}

#[tokio::test]
async fn only_root_is_hindered_by_a_closed_folder_above_its_own() {
    let folder = Scratch::new();
    fs::set_permissions(folder.path(), Permissions::from_mode(0o700)).unwrap();
    let below = PrivatePostgres::join(&folder.join("data"), &ProgramSources::default()).await.err().unwrap();
    assert_eq!(matches!(below, PostgresError::NoAccess { .. }), Uid::effective().is_root(), "{below}");

    let own = PrivatePostgres::join(folder.path(), &ProgramSources::default()).await.err().unwrap();
    assert!(matches!(own, PostgresError::NotInstalled { .. }), "{own}");
    assert_eq!(fs::metadata(folder.path()).unwrap().mode() & 0o066, 0, "others can now read the data folder");
}

/// Builds an archive with the same layout as the real Postgres download. Its programs are symlinks to the installed
/// ones.
fn archive(folder: &Scratch) -> Vec<u8> {
    let bin = folder.join("postgresql/bin");
    fs::create_dir_all(&bin).unwrap();
    for name in ["initdb", "pg_ctl", "postgres"] {
        std::os::unix::fs::symlink(programs().join(name), bin.join(name)).unwrap();
    }
    let packed = Command::new("tar").args(["-czf", "-", "postgresql"]).current_dir(folder.path()).output().unwrap();
    assert!(packed.status.success());
    packed.stdout
}

#[tokio::test]
async fn postgres_is_downloaded_once_and_only_if_its_checksum_matches() {
    let folder = Scratch::new();
    let archive = archive(&folder);
    let checksum = format!("{:x}  postgresql.tar.gz\n", Sha256::digest(&archive));
    let mut mirror = Router::new();
    for (name, bytes) in [("good", archive.clone()), ("cut-short", archive[..archive.len() - 1].to_vec())] {
        let (path, checksum) = (format!("/{name}/{}", archive_path()), checksum.clone());
        mirror = mirror.route(&path, get(async || bytes)).route(&format!("{path}.sha256"), get(async || checksum));
    }
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(axum::serve(listener, mirror).into_future());
    let data_dir = folder.join("data");
    let join = async |name: &str| {
        PrivatePostgres::join(
            &data_dir,
            &ProgramSources { mirror: Some(format!("http://{address}/{name}")), ..ProgramSources::default() },
        )
        .await
    };

    for (name, cause) in [("cut-short", "checksum"), ("absent", "404")] {
        let message = join(name).await.err().unwrap().to_string();
        assert!(message.contains(cause) && message.contains("Install it"), "{message}");
    }
    for name in ["good", "absent"] {
        let server = join(name).await.unwrap();
        PgConnection::connect_with(&server.connect_options()).await.unwrap();
        server.leave().await.unwrap();
    }
}

#[tokio::test]
async fn a_bad_url_says_what_to_mend_and_never_shows_the_password() {
    let database = TestDatabase::new().await;
    let (login, place) = database.url().split_once('@').unwrap();
    let password = login.rsplit(':').next().unwrap();
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let mute = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let cases = [
        (format!("{login}x@{place}"), "correct the user and password"),
        (format!("{login}@{place}_typo"), "createdb test_"),
        (format!("{login}@{}/games", closed.local_addr().unwrap()), "start Postgres there"),
        (format!("{login}@{}/games", mute.local_addr().unwrap()), "timed out"),
        (format!("postgres://127.0.0.1:1/{password}@{place}"), "percent-encoded"),
        (format!("mysql://games:{password}@{place}"), "write it as postgres://"),
    ];
    let errors = futures::future::join_all(cases.iter().map(|(url, _)| refusal(url))).await;
    for (error, (_, advice)) in errors.iter().zip(&cases) {
        assert!(error.to_string().contains(advice), "{error}");
        assert!(!format!("{error} {error:?}").contains(password), "{error}");
    }
}

#[tokio::test]
async fn a_newer_release_s_migration_is_borne_only_if_it_is_marked_compatible() {
    let database = TestDatabase::new().await;
    let opened = database.open().await;
    let record = |version, name| {
        format!(
            "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time) \
             VALUES ({version}, '{name}', true, '', 0)"
        )
    };
    run(opened.pool(), &record(9001, "index names compatible")).await;
    database.open().await.close().await;

    run(opened.pool(), &record(9002, "rename games")).await;
    assert!(matches!(refusal(database.url()).await, OpenError::Newer(9002)));

    run(opened.pool(), "DELETE FROM _sqlx_migrations WHERE version > 9000; UPDATE _sqlx_migrations SET checksum = ''")
        .await;
    assert!(matches!(refusal(database.url()).await, OpenError::Foreign(1)));
}

#[tokio::test]
async fn the_pool_replaces_lost_connections_and_every_one_times_out_a_frozen_transaction() {
    let database = TestDatabase::new().await;
    let opened = database.open().await;
    database.drop_connections().await;
    let question = "SHOW idle_in_transaction_session_timeout";
    assert_eq!(eventually("an answer", async || ask(opened.pool(), question).await.ok()).await, "1min");
}
