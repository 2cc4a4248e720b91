//! Connecting to the database, running its migrations, and setting up the connection pool.

use std::path::Path;
use std::time::{Duration, Instant};

use backon::{ConstantBuilder, Retryable};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgConnection, PgPool};
use tokio::time::{sleep, timeout};

use super::private_postgres::{OLDEST_VERSION, PostgresError, PrivatePostgres, ProgramSources};
use super::{FORMAT, is_lock_timeout};

const CONNECTIONS: u32 = 10;
/// Short enough to tell a player to try again within Discord's three seconds.
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(2);
/// A connection that has been idle for longer is pinged before use. Under load none is, which saves a round trip.
const PING_AFTER_IDLE: Duration = Duration::from_secs(1);
const PING_TIMEOUT: Duration = Duration::from_secs(1);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// A server that was started together with us gets this long to open its port.
const STARTUP_GRACE: Duration = Duration::from_secs(2);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(5);

/// These make Postgres end the session of a process that has frozen or lost its network, which frees its locked rows.
const SESSION_SETTINGS: &str = "SET idle_in_transaction_session_timeout = '60s'; SET tcp_keepalives_idle = 15; \
    SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3; SET tcp_user_timeout = '30s'; \
    SET client_min_messages = warning";

/// Every query of a turn is written to use an index, and is planned only once. Without these settings, a plan that was
/// made while a table was small would go on scanning the whole table as it grew.
const PLANNER_SETTINGS: &str =
    "SET enable_seqscan = off; SET enable_bitmapscan = off; SET plan_cache_mode = force_generic_plan; SET jit = off";

/// A statement that waits for a lock holds one of the pool's few connections, so Postgres ends the wait early. The
/// caller then tries again after a pause, in which it holds no connection.
const LOCK_TIMEOUT: &str = "SET lock_timeout = '200ms'";
/// How long a migration retries while its tables are locked. It is longer than a frozen process's transaction can last.
const MIGRATION_TIMEOUT: Duration = Duration::from_secs(90);
const MIGRATION_RETRY: Duration = Duration::from_millis(500);

/// An advisory lock that every pooled connection holds shared, and that a restore needs exclusively.
pub(super) const IN_USE_LOCK: (i32, i32) = (i32::from_be_bytes(*b"7rak"), 1);

/// A migration whose name ends with this can be ignored by the releases before it.
const COMPATIBLE: &str = "compatible";

/// Why the database cannot be used. Each message says what to do, and none holds a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error(
        "DATABASE_URL cannot be read: write it as postgres://USER:PASSWORD@HOST:5432/DATABASE, with any of @ / ? # % \
         in the password percent-encoded, or unset it to use a private database"
    )]
    Url,
    #[error(
        "cannot reach the database at {address} ({cause}): start Postgres there, correct DATABASE_URL, or unset it to \
         use a private database"
    )]
    Unreachable { address: String, cause: String },
    #[error(
        "cannot trust the certificate of the database at {address} ({cause}): add sslrootcert=FILE to DATABASE_URL \
         with the certificate of the authority that signed it, and use the host name that it was issued for"
    )]
    Certificate { address: String, cause: String },
    #[error("cannot read the sslrootcert file {path} ({cause}): correct it in DATABASE_URL")]
    RootCertificate { path: String, cause: String },
    #[error("the database at {address} refused the login ({cause}): correct the user and password in DATABASE_URL")]
    Login { address: String, cause: String },
    #[error("Postgres at {address} has no database `{name}`: make it with `createdb {name}`, or correct DATABASE_URL")]
    NoDatabase { address: String, name: String },
    #[error("the database runs Postgres {0}: upgrade it to {OLDEST_VERSION} or later")]
    OldServer(u32),
    #[error(
        "the database was upgraded by a newer Sevenrack (migration {0}) and this one cannot use it: run the newer one"
    )]
    Newer(i64),
    #[error("migration {0} in the database is not this program's: give Sevenrack an empty database of its own")]
    Foreign(i64),
    #[error("the database is being restored from a backup: try again when that has finished")]
    Restoring,
    #[error(
        "cannot set up the tables ({0}): the user in DATABASE_URL must own the database, and nothing else may use it"
    )]
    Migrate(String),
    #[error("cannot upgrade the tables while another session keeps them locked: end that session, and start again")]
    Locked,
    #[error(transparent)]
    Private(#[from] PostgresError),
}

/// The database, with its tables up to date.
pub struct Database {
    host: DatabaseHost,
    pool: PgPool,
}

impl Database {
    /// Connects to `url`, or without one runs the private server in `data_dir`, and applies the migrations.
    pub async fn open(url: Option<&str>, data_dir: &Path, sources: &ProgramSources) -> Result<Database, OpenError> {
        let host = DatabaseHost::find(url, data_dir, sources).await?;
        match prepare(&host).await {
            Ok(pool) => Ok(Database { host, pool }),
            Err(error) => {
                host.leave().await;
                Err(error)
            }
        }
    }

    pub fn pool(&self) -> &PgPool {
        &self.pool
    }

    /// Starts the private server again if it has died. Does nothing to a live one, or with `DATABASE_URL`.
    pub async fn restart_if_stopped(&self) -> Result<(), OpenError> {
        if let (DatabaseHost::Private(server), false) = (&self.host, self.pool.is_closed()) {
            server.restart_if_stopped().await?;
            self.pool.set_connect_options(self.host.options());
        }
        Ok(())
    }

    /// Closes the pool, and stops the private server if no other command is using it.
    pub async fn close(&self) {
        // A connection that is never handed back must not keep the program from ending.
        let _ = timeout(CLOSE_TIMEOUT, self.pool.close()).await;
        self.host.leave().await;
    }
}

/// The Postgres server that holds the database, before any migration has been run.
pub(super) enum DatabaseHost {
    External(Box<PgConnectOptions>),
    Private(Box<PrivatePostgres>),
}

impl DatabaseHost {
    pub(super) async fn find(
        url: Option<&str>,
        data_dir: &Path,
        sources: &ProgramSources,
    ) -> Result<DatabaseHost, OpenError> {
        Ok(match url {
            Some(url) => DatabaseHost::External(Box::new(super::url::parse(url)?)),
            None => DatabaseHost::Private(Box::new(PrivatePostgres::join(data_dir, sources).await?)),
        })
    }

    /// Opens a connection outside the pool, because the pool reports every failure to connect as a timeout.
    pub(super) async fn connect(&self) -> Result<PgConnection, OpenError> {
        let options = self.options();
        let began = Instant::now();
        let attempt = || async {
            let connected = timeout(CONNECT_TIMEOUT, options.connect()).await;
            connected
                .unwrap_or_else(|_| Err(sqlx::Error::Io(std::io::ErrorKind::TimedOut.into())))
                .map_err(|error| explain(&error, &options))
        };
        let connection = attempt
            .retry(ConstantBuilder::new().with_delay(STARTUP_GRACE / 10).without_max_times())
            .when(|error| matches!(error, OpenError::Unreachable { .. }) && began.elapsed() < STARTUP_GRACE)
            .await?;
        match connection.server_version_num().map(|number| number / 10_000) {
            Some(version) if version < OLDEST_VERSION => Err(OpenError::OldServer(version)),
            _ => Ok(connection),
        }
    }

    pub(super) async fn leave(&self) {
        if let DatabaseHost::Private(server) = self
            && let Err(error) = server.leave().await
        {
            tracing::warn!("{error}");
        }
    }

    fn options(&self) -> PgConnectOptions {
        let options = match self {
            DatabaseHost::External(options) => (**options).clone(),
            DatabaseHost::Private(server) => server.connect_options(),
        };
        let name = options.get_application_name().unwrap_or("sevenrack").to_owned();
        // PgBouncer refuses a client that sends `extra_float_digits`, and Postgres 12 and later do not need it.
        options.application_name(&name).extra_float_digits(None).disable_statement_logging()
    }
}

fn explain(error: &sqlx::Error, options: &PgConnectOptions) -> OpenError {
    let address = match options.get_socket() {
        Some(socket) => socket.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    let cause = cause(error);
    match error.as_database_error().and_then(|error| error.code()).as_deref() {
        Some("28P01" | "28000" | "42501") => OpenError::Login { address, cause },
        Some("3D000") => {
            OpenError::NoDatabase { address, name: options.get_database().unwrap_or(options.get_username()).into() }
        }
        // The TLS library's errors reach us as I/O errors, which only their text tells apart.
        None if cause.contains("certificate") => OpenError::Certificate { address, cause },
        _ => OpenError::Unreachable { address, cause },
    }
}

/// What went wrong, without sqlx's preamble.
pub(super) fn cause(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        error => error.to_string(),
    }
}

async fn prepare(host: &DatabaseHost) -> Result<PgPool, OpenError> {
    let lost = |error| explain(&error, &host.options());
    let mut connection = host.connect().await?;
    if !begin_session(&mut connection).await.map_err(lost)? {
        return Err(OpenError::Restoring);
    }
    // A migration that queued for a lock would hold up every query of a process that is already running.
    sqlx::Executor::execute(&mut connection, LOCK_TIMEOUT).await.map_err(lost)?;
    let began = Instant::now();
    while let Err(error) = migrate(&mut connection, None).await {
        if !matches!(error, OpenError::Locked) || began.elapsed() > MIGRATION_TIMEOUT {
            return Err(error);
        }
        sleep(MIGRATION_RETRY).await;
    }
    let pool = pool_options().connect_with(host.options()).await.map_err(lost)?;
    let _ = connection.close().await;
    Ok(pool)
}

fn pool_options() -> PgPoolOptions {
    PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .min_connections(1)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, metadata| {
            Box::pin(async move {
                if metadata.idle_for > PING_AFTER_IDLE {
                    let answer = timeout(PING_TIMEOUT, connection.ping()).await;
                    answer.map_err(|_| sqlx::Error::Io(std::io::ErrorKind::TimedOut.into()))??;
                }
                Ok(true)
            })
        })
        .after_connect(|connection, _| {
            Box::pin(async move {
                sqlx::Executor::execute(&mut *connection, PLANNER_SETTINGS).await?;
                sqlx::Executor::execute(&mut *connection, LOCK_TIMEOUT).await?;
                let admitted = begin_session(connection).await?;
                if admitted { Ok(()) } else { Err(sqlx::Error::Configuration(OpenError::Restoring.into())) }
            })
        })
}

/// Sets up a session, and tells the database's triggers which formats this release reads. Returns false while a restore
/// is running.
pub(super) async fn begin_session(connection: &mut PgConnection) -> sqlx::Result<bool> {
    sqlx::Executor::execute(&mut *connection, SESSION_SETTINGS).await?;
    let share = "SELECT pg_try_advisory_lock_shared($1, $2), set_config('sevenrack.format', $3, false)";
    sqlx::query_scalar(share)
        .bind(IN_USE_LOCK.0)
        .bind(IN_USE_LOCK.1)
        .bind(FORMAT.to_string())
        .fetch_one(connection)
        .await
}

pub(super) fn migrator() -> Migrator {
    sqlx::migrate!()
}

/// The version and name of each migration that the database has had, oldest first.
pub(super) async fn applied_migrations(connection: &mut PgConnection) -> sqlx::Result<Vec<(i64, String)>> {
    let any = sqlx::query_scalar("SELECT to_regclass('_sqlx_migrations') IS NOT NULL");
    if !any.fetch_one(&mut *connection).await? {
        return Ok(Vec::new());
    }
    sqlx::query_as("SELECT version, description FROM _sqlx_migrations ORDER BY version").fetch_all(connection).await
}

/// Applies the migrations up to version `last`, or all of them.
pub(super) async fn migrate(connection: &mut PgConnection, last: Option<i64>) -> Result<(), OpenError> {
    let mut migrator = migrator();
    let applied = applied_migrations(connection).await.map_err(|error| OpenError::Migrate(cause(&error)))?;
    let (ours, unknown): (Vec<_>, Vec<_>) = applied.iter().partition(|(version, _)| migrator.version_exists(*version));
    for (version, name) in &unknown {
        if ours.is_empty() {
            return Err(OpenError::Foreign(*version));
        } else if !name.ends_with(COMPATIBLE) {
            return Err(OpenError::Newer(*version));
        }
    }
    migrator.set_ignore_missing(!unknown.is_empty());
    // `run` does the same, but its future cannot be sent to another thread.
    migrator.run_direct(last, connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(version) => OpenError::Newer(version),
        MigrateError::VersionMismatch(version) => OpenError::Foreign(version),
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) if is_lock_timeout(&error) => {
            OpenError::Locked
        }
        MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => OpenError::Migrate(cause(&error)),
        error => OpenError::Migrate(error.to_string()),
    })
}
