//! The private Postgres: a real server that the program runs itself, in the data folder, when `DATABASE_URL` is not
//! set.
//!
//! Any number of Sevenrack processes share one server. Each holds a shared lock on `users.lock` while it needs the
//! server, and takes `control.lock` to start or stop it. The operating system frees both locks when a process dies, and
//! the next process goes on using the server that was left running.

mod account;
mod cluster;
mod download;
mod error;
mod programs;

use std::fs::{self, File, TryLockError};
use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use backon::{ConstantBuilder, Retryable};
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{ConnectOptions, Connection};
use tokio::time::timeout;

use account::Account;
use cluster::Cluster;
pub use download::archive_path;
use error::AtPath;
pub use error::PostgresError;
pub(super) use programs::OLDEST_VERSION;
pub use programs::ProgramSources;
use programs::Programs;

const KEEP_TRYING: ConstantBuilder = ConstantBuilder::new().with_delay(Duration::from_millis(50)).without_max_times();
/// How long a server gets to finish recovering, shutting down or dying.
const READY_TIMEOUT: Duration = Duration::from_secs(60);
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
/// How long a failed start is retried. It can lose its port to another program, or find a killed server still exiting.
const START_RETRY_TIME: Duration = Duration::from_secs(10);

/// One process's claim on the private server. Dropping it without [`PrivatePostgres::leave`] leaves the server running.
pub struct PrivatePostgres {
    folder: PathBuf,
    cluster: Cluster,
    password: String,
    users: File,
}

impl PrivatePostgres {
    /// Whether a private database has been made in this data folder.
    pub fn exists(data_dir: &Path) -> bool {
        cluster::directory(&folder(data_dir)).exists()
    }

    /// Starts using the data folder's server, and creates or starts it if need be.
    pub async fn join(data_dir: &Path, sources: &ProgramSources) -> Result<PrivatePostgres, PostgresError> {
        let data_dir = std::path::absolute(data_dir).at(data_dir)?;
        let folder = folder(&data_dir);
        fs::create_dir_all(&folder).at(&folder)?;
        let control = ControlLock::take(&folder).await?;

        let users = open_lock(&folder.join("users.lock"))?;
        let alone = users.try_lock().is_ok();
        users.unlock().and_then(|()| users.lock_shared()).at(&folder)?;
        check_same_container(&folder, alone)?;

        let account = Account::for_cluster(&cluster::directory(&folder))?;
        account.ensure_access(&data_dir, &folder).await?;
        let version = cluster::version(&folder)?;
        let programs = Programs::find(sources, version, &folder, &account).await?;
        let cluster = Cluster::new(&folder, programs, account);
        if version.is_none() {
            tracing::info!("making a private database in {}", folder.display());
            cluster.initialise().await?;
        }
        let server = PrivatePostgres { password: cluster.password()?, folder, cluster, users };
        let running = server.ensure_running().await;
        drop(control);
        if running.is_err() {
            let _ = server.leave().await;
        }
        running.map(|()| server)
    }

    /// How to connect. The port can change when the server is started again.
    pub fn connect_options(&self) -> PgConnectOptions {
        self.options_for(self.cluster.running().map(|running| running.port).or(self.last_port()).unwrap_or_default())
    }

    /// Starts the server again if it has died.
    pub async fn restart_if_stopped(&self) -> Result<(), PostgresError> {
        let _control = ControlLock::take(&self.folder).await?;
        self.ensure_running().await
    }

    /// Gives up the claim, and stops the server if nobody else has one.
    pub async fn leave(&self) -> Result<(), PostgresError> {
        let _control = ControlLock::take(&self.folder).await?;
        self.users.unlock().at(&self.folder)?;
        if self.users.try_lock().is_err() {
            return Ok(());
        }
        let stopped = self.cluster.stop().await;
        self.users.unlock().at(&self.folder)?;
        stopped
    }

    async fn ensure_running(&self) -> Result<(), PostgresError> {
        let began = Instant::now();
        let mut first_failure = None;
        let attempt = || async {
            match self.cluster.running() {
                Some(running) => self.probe(running.port).await,
                None => self.start().await,
            }
        };
        let is_worth_retrying = |error: &PostgresError| match error {
            PostgresError::NotAnswering { .. } => began.elapsed() < READY_TIMEOUT,
            PostgresError::Start { is_temporary: true, .. } => {
                first_failure.get_or_insert_with(Instant::now).elapsed() < START_RETRY_TIME
            }
            _ => false,
        };
        attempt.retry(KEEP_TRYING).when(is_worth_retrying).await
    }

    async fn start(&self) -> Result<(), PostgresError> {
        let port = free_port(self.last_port()).at(&self.folder)?;
        // Renamed into place, so that a kill at this moment cannot leave the file empty.
        let (port_file, draft) = (self.folder.join("port"), self.folder.join("port.new"));
        fs::write(&draft, format!("{port}\n")).and_then(|()| fs::rename(&draft, &port_file)).at(&port_file)?;
        self.cluster.start(port).await?;
        tracing::debug!(port, "started the private database");
        self.probe(port).await
    }

    async fn probe(&self, port: u16) -> Result<(), PostgresError> {
        let not_answering = |cause: String| PostgresError::NotAnswering { log: self.cluster.log_file(), cause };
        match timeout(PROBE_TIMEOUT, self.options_for(port).connect()).await {
            Ok(Ok(connection)) => connection.close().await.map_err(|error| not_answering(error.to_string())),
            Ok(Err(sqlx::Error::Database(error))) if error.code().is_some_and(|code| code.starts_with("28")) => {
                Err(PostgresError::Password { file: self.cluster.password_file() })
            }
            Ok(Err(error)) => Err(not_answering(error.to_string())),
            Err(_) => Err(not_answering("timed out".into())),
        }
    }

    fn last_port(&self) -> Option<u16> {
        fs::read_to_string(self.folder.join("port")).ok()?.trim().parse().ok()
    }

    fn options_for(&self, port: u16) -> PgConnectOptions {
        // Every option is set, because otherwise `PGHOSTADDR` or a similar variable could send us to another server.
        PgConnectOptions::new_without_pgpass()
            .host("127.0.0.1")
            .hostaddr(Ipv4Addr::LOCALHOST)
            .port(port)
            .ssl_mode(PgSslMode::Disable)
            .username(cluster::ROLE)
            .password(&self.password)
            .database("postgres")
    }
}

fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("postgres")
}

fn free_port(preferred: Option<u16>) -> io::Result<u16> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr();
    Ok(bind(preferred.unwrap_or(0)).or_else(|_| bind(0))?.port())
}

/// Refuses to share the server with another container. We could not see its processes, so we would take its server for
/// dead and start a second one on the same files.
fn check_same_container(folder: &Path, alone: bool) -> Result<(), PostgresError> {
    let Ok(namespace) = fs::read_link("/proc/self/ns/pid") else { return Ok(()) };
    let namespace = namespace.to_string_lossy();
    let file = folder.join("users.namespace");
    if alone {
        fs::write(&file, &*namespace).at(&file)
    } else if fs::read_to_string(&file).is_ok_and(|theirs| theirs != namespace) {
        Err(PostgresError::OtherContainer { folder: folder.into() })
    } else {
        Ok(())
    }
}

fn open_lock(path: &Path) -> Result<File, PostgresError> {
    private_file().read(true).write(true).create(true).truncate(false).open(path).at(path)
}

/// Options for a file that only its owner may read.
fn private_file() -> fs::OpenOptions {
    #[cfg_attr(not(unix), expect(unused_mut))]
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

/// The lock that a process holds while it starts or stops the server.
struct ControlLock(File);

impl ControlLock {
    async fn take(folder: &Path) -> Result<ControlLock, PostgresError> {
        let path = folder.join("control.lock");
        let file = open_lock(&path)?;
        let locked = (|| async { file.try_lock() })
            .retry(KEEP_TRYING)
            .when(|error| matches!(error, TryLockError::WouldBlock))
            .await;
        locked.map_err(io::Error::from).at(&path)?;
        Ok(ControlLock(file))
    }
}

impl Drop for ControlLock {
    fn drop(&mut self) {
        // Closing is not enough while another thread's child, between fork and exec, has a copy of the file.
        let _ = self.0.unlock();
    }
}
