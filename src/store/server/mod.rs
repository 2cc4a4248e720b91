//! The private Postgres: a real server that the program runs itself, in the data folder.
//!
//! Any number of commands share one server. Each holds a shared lock on `users.lock` for as long as it needs the
//! server, and takes `control.lock` to start or stop it. The system frees both when a process dies, so a server that
//! outlives its users is simply adopted by the next one.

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

use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{ConnectOptions, Connection};
use tokio::time::{sleep, timeout};

use account::Account;
use cluster::Cluster;
pub use download::archive_path;
use error::AtPath;
pub use error::ServerError;
pub(super) use programs::OLDEST_VERSION;
use programs::Programs;
pub use programs::Sources;

const RETRY_PAUSE: Duration = Duration::from_millis(50);
/// How long a server gets to finish recovering, shutting down or dying.
const PATIENCE: Duration = Duration::from_secs(60);
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);
/// A start can lose its port to another program, or meet the last processes of a killed server.
const START_RETRIES: Duration = Duration::from_secs(10);

/// One process's claim on the private server. Dropping it without [`Server::leave`] leaves the server running.
pub struct Server {
    folder: PathBuf,
    cluster: Cluster,
    password: String,
    users: File,
}

impl Server {
    /// Whether a private database has been made in this data folder.
    pub fn exists(data_dir: &Path) -> bool {
        cluster::directory(&folder(data_dir)).exists()
    }

    /// Becomes a user of the data folder's server, making and starting it if need be.
    pub async fn join(data_dir: &Path, sources: &Sources) -> Result<Server, ServerError> {
        let data_dir = std::path::absolute(data_dir).at(data_dir)?;
        let folder = folder(&data_dir);
        fs::create_dir_all(&folder).at(&folder)?;
        let control = Control::take(&folder).await?;

        let users = open_lock(&folder.join("users.lock"))?;
        let alone = users.try_lock().is_ok();
        users.unlock().and_then(|()| users.lock_shared()).at(&folder)?;
        check_same_container(&folder, alone)?;

        let account = Account::for_cluster(&cluster::directory(&folder))?;
        account.admit(&data_dir, &folder).await?;
        let version = cluster::version(&folder)?;
        let programs = Programs::find(sources, version, &folder, &account).await?;
        let cluster = Cluster::new(&folder, programs, account);
        if version.is_none() {
            tracing::info!("making a private database in {}", folder.display());
            cluster.initialise().await?;
        }
        let server = Server { password: cluster.password()?, folder, cluster, users };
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
    pub async fn revive(&self) -> Result<(), ServerError> {
        let _control = Control::take(&self.folder).await?;
        self.ensure_running().await
    }

    /// Gives up the claim, and stops the server if nobody else has one.
    pub async fn leave(&self) -> Result<(), ServerError> {
        let _control = Control::take(&self.folder).await?;
        self.users.unlock().at(&self.folder)?;
        if self.users.try_lock().is_err() {
            return Ok(());
        }
        let stopped = self.cluster.stop().await;
        self.users.unlock().at(&self.folder)?;
        stopped
    }

    async fn ensure_running(&self) -> Result<(), ServerError> {
        let began = Instant::now();
        let mut first_failure = None;
        loop {
            let outcome = match self.cluster.running() {
                Some(running) => self.probe(running.port).await,
                None => self.start().await,
            };
            let error = match outcome {
                Ok(()) => return Ok(()),
                Err(error) => error,
            };
            let worth_retrying = match error {
                ServerError::Silent { .. } => began.elapsed() < PATIENCE,
                ServerError::Start { passing: true, .. } => {
                    first_failure.get_or_insert_with(Instant::now).elapsed() < START_RETRIES
                }
                _ => false,
            };
            if !worth_retrying {
                return Err(error);
            }
            sleep(RETRY_PAUSE).await;
        }
    }

    async fn start(&self) -> Result<(), ServerError> {
        let port = free_port(self.last_port()).at(&self.folder)?;
        // Renamed into place, so that a kill at this moment cannot leave the file empty.
        let (port_file, draft) = (self.folder.join("port"), self.folder.join("port.new"));
        fs::write(&draft, format!("{port}\n")).and_then(|()| fs::rename(&draft, &port_file)).at(&port_file)?;
        self.cluster.start(port).await?;
        tracing::debug!(port, "started the private database");
        self.probe(port).await
    }

    async fn probe(&self, port: u16) -> Result<(), ServerError> {
        let silent = |cause: String| ServerError::Silent { log: self.cluster.log_file(), cause };
        match timeout(PROBE_TIMEOUT, self.options_for(port).connect()).await {
            Ok(Ok(connection)) => connection.close().await.map_err(|error| silent(error.to_string())),
            Ok(Err(sqlx::Error::Database(error))) if error.code().is_some_and(|code| code.starts_with("28")) => {
                Err(ServerError::Password { file: self.cluster.password_file() })
            }
            Ok(Err(error)) => Err(silent(error.to_string())),
            Err(_) => Err(silent("timed out".into())),
        }
    }

    fn last_port(&self) -> Option<u16> {
        fs::read_to_string(self.folder.join("port")).ok()?.trim().parse().ok()
    }

    fn options_for(&self, port: u16) -> PgConnectOptions {
        // Everything is spelled out, or `PGHOSTADDR` and its like would send us to another server.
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

/// A container cannot see another's processes. It would take their server for dead, and start a second one on the
/// same files.
fn check_same_container(folder: &Path, alone: bool) -> Result<(), ServerError> {
    let Ok(namespace) = fs::read_link("/proc/self/ns/pid") else { return Ok(()) };
    let namespace = namespace.to_string_lossy();
    let file = folder.join("users.namespace");
    if alone {
        fs::write(&file, &*namespace).at(&file)
    } else if fs::read_to_string(&file).is_ok_and(|theirs| theirs != namespace) {
        Err(ServerError::OtherContainer { folder: folder.into() })
    } else {
        Ok(())
    }
}

fn open_lock(path: &Path) -> Result<File, ServerError> {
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

/// The right to start or stop the server.
struct Control(File);

impl Control {
    async fn take(folder: &Path) -> Result<Control, ServerError> {
        let path = folder.join("control.lock");
        let file = open_lock(&path)?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Control(file)),
                Err(TryLockError::WouldBlock) => sleep(RETRY_PAUSE).await,
                Err(TryLockError::Error(error)) => return Err(error).at(&path),
            }
        }
    }
}

impl Drop for Control {
    fn drop(&mut self) {
        // Closing is not enough while another thread's child, between fork and exec, has a copy of the file.
        let _ = self.0.unlock();
    }
}
