//! The server's files, and the calls to `initdb` and `pg_ctl` that work on them.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use rand::distr::{Alphanumeric, SampleString};
use tokio::process::Command;

use super::account::{Account, run};
use super::error::{AtPath, PostgresError};
use super::private_file;
use super::programs::Programs;

pub(super) const ROLE: &str = "sevenrack";

/// These are given at every start, so that no edit of `postgresql.conf` can expose the server to the network or turn
/// `fsync` off. Terse errors keep a failing row, which may hold racks, out of the server's log.
const SETTINGS: &str = "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=on -c max_connections=200 \
                        -c log_error_verbosity=terse -c log_checkpoints=off";
/// What the log says when a start fails for a reason that goes away by itself.
const TEMPORARY_FAILURES: [&str; 3] = ["already exists", "still in use", "could not bind"];
const UNFINISHED: &str = "unfinished-";
const LOG_LIMIT: u64 = 1 << 20;

pub(super) fn directory(folder: &Path) -> PathBuf {
    folder.join("cluster")
}

/// The major version that made the cluster, or `None` if there is nothing there yet.
pub(super) fn version(folder: &Path) -> Result<Option<u32>, PostgresError> {
    let cluster = directory(folder);
    let empty = match fs::read_dir(&cluster) {
        Err(error) if error.kind() == ErrorKind::NotFound => true,
        entries => entries.at(&cluster)?.next().is_none(),
    };
    if empty {
        return Ok(None);
    }
    let version = fs::read_to_string(cluster.join("PG_VERSION")).ok().and_then(|text| text.trim().parse().ok());
    version.map(Some).ok_or(PostgresError::NotACluster { cluster })
}

/// A server process that is alive, though perhaps not answering.
pub(super) struct RunningServer {
    pub(super) port: u16,
}

pub(super) struct Cluster {
    folder: PathBuf,
    directory: PathBuf,
    programs: Programs,
    account: Account,
}

impl Cluster {
    pub(super) fn new(folder: &Path, programs: Programs, account: Account) -> Cluster {
        Cluster { folder: folder.into(), directory: directory(folder), programs, account }
    }

    pub(super) fn log_file(&self) -> PathBuf {
        self.directory.join("server.log")
    }

    pub(super) fn password_file(&self) -> PathBuf {
        self.folder.join("password")
    }

    pub(super) fn password(&self) -> Result<String, PostgresError> {
        let file = self.password_file();
        match fs::read_to_string(&file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Err(PostgresError::Password { file }),
            password => Ok(password.at(&file)?.trim().to_owned()),
        }
    }

    /// Creates the cluster in a temporary folder and then renames it, so that an interrupted first start leaves no
    /// half-made cluster.
    pub(super) async fn initialise(&self) -> Result<(), PostgresError> {
        for entry in fs::read_dir(&self.folder).at(&self.folder)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(UNFINISHED) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        let password = Alphanumeric.sample_string(&mut rand::rng(), 32);
        let scratch = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(&self.folder).at(&self.folder)?;
        let (made, password_copy) = (scratch.path().join("cluster"), scratch.path().join("password"));
        for path in [&self.password_file(), &password_copy] {
            let mut file = private_file().write(true).create(true).truncate(true).open(path).at(path)?;
            writeln!(file, "{password}").and_then(|()| file.sync_all()).at(path)?;
        }
        self.account.make_owner_of(scratch.path()).at(scratch.path())?;

        let mut initdb = self.programs.command("initdb", &self.account);
        initdb.args(["--username", ROLE, "--auth=scram-sha-256", "--encoding=UTF8", "--locale=C", "--data-checksums"]);
        initdb.arg("--pwfile").arg(&password_copy).arg("--pgdata").arg(&made);
        run(&mut initdb).await.map_err(|printed| PostgresError::Initialise { cause: error_line(&printed) })?;

        // Neither call can replace a folder that holds anything.
        let _ = fs::remove_dir(&self.directory);
        fs::rename(&made, &self.directory).at(&self.directory)?;
        #[cfg(unix)]
        fs::File::open(&self.folder).and_then(|folder| folder.sync_all()).at(&self.folder)?;
        Ok(())
    }

    pub(super) fn running(&self) -> Option<RunningServer> {
        let text = fs::read_to_string(self.pid_file()).ok()?;
        let mut lines = text.lines().map(str::trim);
        let (process, port) = (lines.next()?.parse().ok()?, lines.nth(2)?.parse().ok()?);
        is_postgres(process).then_some(RunningServer { port })
    }

    pub(super) async fn start(&self, port: u16) -> Result<(), PostgresError> {
        self.disown_dead_process();
        let log = self.log_file();
        if fs::metadata(&log).is_ok_and(|metadata| metadata.len() > LOG_LIMIT) {
            let _ = fs::rename(&log, log.with_extension("log.old"));
        }
        let logged_before = fs::metadata(&log).map_or(0, |metadata| metadata.len() as usize);

        let mut start = self.pg_ctl("start");
        start.arg("--log").arg(&log).arg("-o").arg(format!("-p {port} {SETTINGS}"));
        let Err(printed) = run(&mut start).await else { return Ok(()) };
        let logged = fs::read(&log).unwrap_or_default();
        let logged = String::from_utf8_lossy(logged.get(logged_before..).unwrap_or_default());
        let is_temporary = TEMPORARY_FAILURES.iter().any(|failure| logged.contains(failure));
        Err(PostgresError::Start {
            cause: error_line(if logged.is_empty() { &printed } else { &logged }),
            log,
            is_temporary,
        })
    }

    pub(super) async fn stop(&self) -> Result<(), PostgresError> {
        if self.running().is_none() {
            return Ok(());
        }
        let stopped = run(self.pg_ctl("stop").arg("--mode=fast")).await;
        stopped.map(drop).map_err(|printed| PostgresError::Stop { log: self.log_file(), cause: error_line(&printed) })
    }

    fn pg_ctl(&self, action: &str) -> Command {
        let mut command = self.programs.command("pg_ctl", &self.account);
        command.args([action, "--wait", "--silent", "--timeout=300", "--pgdata"]).arg(&self.directory);
        command
    }

    fn pid_file(&self) -> PathBuf {
        self.directory.join("postmaster.pid")
    }

    /// Puts an unused process id into the `postmaster.pid` of a dead server. Postgres will not start while any process
    /// has the old id, and in a container a zombie or another program can have it for ever. The rest of the file stays,
    /// so that Postgres can check that the old shared memory is free.
    fn disown_dead_process(&self) {
        let Ok(text) = fs::read_to_string(self.pid_file()) else { return };
        match text.split_once('\n') {
            Some((process, rest)) if process.parse().is_ok_and(|id: i32| id > 0 && !is_postgres(id)) => {
                let _ = fs::write(self.pid_file(), format!("{}\n{rest}", i32::MAX));
            }
            _ => {}
        }
    }
}

#[cfg(unix)]
fn is_postgres(process: i32) -> bool {
    match fs::read_to_string(format!("/proc/{process}/stat")) {
        Ok(status) => status.split_once(" (postgres) ").is_some_and(|(_, state)| !state.starts_with(['Z', 'X'])),
        Err(_) => nix::sys::signal::kill(nix::unistd::Pid::from_raw(process), None).is_ok(),
    }
}

#[cfg(windows)]
fn is_postgres(process: i32) -> bool {
    let listing = std::process::Command::new("tasklist").args(["/NH", "/FI", &format!("PID eq {process}")]).output();
    listing.map_or(true, |listing| String::from_utf8_lossy(&listing.stdout).contains("postgres.exe"))
}

/// The line of a program's output that says what went wrong.
pub(super) fn error_line(printed: &str) -> String {
    let complaint = ["FATAL:", "PANIC:", "error:"].iter().find_map(|mark| printed.split_once(mark));
    let mut lines = complaint.map_or(printed, |(_, rest)| rest).lines().map(str::trim);
    lines.find(|line| !line.is_empty()).unwrap_or_default().to_owned()
}
