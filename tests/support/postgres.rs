//! One temporary Postgres server for the whole test process, with a separate database for each test. The server is
//! started by the product's own code.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sevenrack::store::Database;
use sevenrack::store::private_postgres::{PrivatePostgres, ProgramSources};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, PgConnection, PgPool};
use tokio::sync::OnceCell;

use super::{Scratch, eventually};

static SHARED: OnceCell<(PrivatePostgres, Scratch)> = OnceCell::const_new();
static DATABASES: AtomicU32 = AtomicU32::new(0);

/// Returns `PG_BIN_DIR`, which is set on a machine whose Postgres is installed somewhere unusual.
pub fn bin_dir() -> Option<PathBuf> {
    std::env::var_os("PG_BIN_DIR").map(PathBuf::from)
}

/// Returns the places to look for an installed Postgres, with downloading turned off.
pub fn installed() -> ProgramSources {
    ProgramSources { mirror: None, ..ProgramSources::on_this_machine(bin_dir().as_deref()) }
}

/// Returns the folder that holds the installed Postgres programs, such as `initdb`.
pub fn programs() -> PathBuf {
    let mut folders = bin_dir().into_iter().chain(installed().installed);
    folders
        .find(|folder| folder.join("initdb").is_file())
        .expect("the tests need Postgres: install it, or set PG_BIN_DIR")
}

/// A new, empty database on the shared server.
pub struct TestDatabase {
    name: String,
    url: String,
}

impl TestDatabase {
    pub async fn new() -> TestDatabase {
        let (server, _) = SHARED
            .get_or_init(|| async {
                let folder = Scratch::new();
                let server = PrivatePostgres::join(folder.path(), &installed()).await;
                (server.unwrap_or_else(|error| panic!("the tests need Postgres: {error}")), folder)
            })
            .await;
        let name = format!("test_{}", DATABASES.fetch_add(1, Ordering::Relaxed));
        let mut connection = server.connect_options().connect().await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        TestDatabase { url: url_of(server, &name), name }
    }

    /// The value for `DATABASE_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Opens the database as the product does, which includes running the migrations.
    pub async fn open(&self) -> Database {
        Database::open(Some(&self.url), Path::new(""), &ProgramSources::default()).await.unwrap()
    }

    /// Returns a pool of the test's own, for reading and changing rows directly.
    pub async fn pool(&self) -> PgPool {
        PgPool::connect(&self.url).await.unwrap()
    }

    pub async fn connect(&self) -> PgConnection {
        PgConnection::connect(&self.url).await.unwrap()
    }

    /// Drops the database, which otherwise lasts as long as the tests do.
    pub async fn remove(&self) {
        let mut connection = SHARED.get().unwrap().0.connect_options().connect().await.unwrap();
        let statement = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
    }

    /// Ends every connection to this database, as a restart of the server would, without disturbing other tests.
    pub async fn drop_connections(&self) {
        let end_others = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity \
                          WHERE datname = current_database() AND pid <> pg_backend_pid()";
        sqlx::raw_sql(end_others).execute(&mut self.connect().await).await.unwrap();
    }

    /// Simulates an outage of this database. `false` ends its connections and refuses new ones, and `true` allows them
    /// again.
    pub async fn set_reachable(&self, is_reachable: bool) {
        let mut connection = SHARED.get().unwrap().0.connect_options().connect().await.unwrap();
        let name = &self.name;
        let admit = format!("ALTER DATABASE {name} ALLOW_CONNECTIONS {is_reachable}");
        let end_all = format!(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}' AND NOT {is_reachable}"
        );
        for statement in [admit, end_all] {
            sqlx::raw_sql(AssertSqlSafe(statement)).execute(&mut connection).await.unwrap();
        }
    }
}

pub fn url_of(server: &PrivatePostgres, database: &str) -> String {
    let mut url = server.connect_options().database(database).to_url_lossy();
    url.set_query(None);
    url.into()
}

/// Lets a test inspect or kill a data folder's private Postgres. It does not count as a user of the server, so it does
/// not keep the server running.
pub struct PrivateServer {
    folder: PathBuf,
}

impl PrivateServer {
    pub fn of(data_dir: &Path) -> PrivateServer {
        PrivateServer { folder: data_dir.join("postgres") }
    }

    pub fn password(&self) -> String {
        self.read("password").unwrap().trim().to_owned()
    }

    pub fn port(&self) -> u16 {
        self.read("port").unwrap().trim().parse().unwrap()
    }

    pub fn url(&self) -> String {
        format!("postgres://sevenrack:{}@127.0.0.1:{}/postgres", self.password(), self.port())
    }

    /// Returns the process id in `postmaster.pid`, or `None` after a clean shutdown, which removes that file.
    pub fn process(&self) -> Option<Pid> {
        Some(Pid::from_raw(self.read("cluster/postmaster.pid")?.lines().next()?.parse().ok()?))
    }

    /// Sends SIGKILL, and waits until the port is closed or a bot has started another server.
    pub async fn kill(&self) {
        let process = self.process().expect("the server is not running");
        kill(process, Signal::SIGKILL).unwrap();
        let address = ("127.0.0.1", self.port());
        let is_dead =
            async || self.process() != Some(process) || tokio::net::TcpStream::connect(address).await.is_err();
        eventually("the server to die", async || is_dead().await.then_some(())).await;
    }

    fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.folder.join(name)).ok()
    }
}
