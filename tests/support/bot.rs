//! Runs the real `sevenrack` binary as a child process, as an operator would.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::Arc;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::PgPool;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::process::{Child, Command};
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::{Discord, PrivateServer, Scratch, TestDatabase, WAIT_LIMIT, postgres};

const BINARY: &str = env!("CARGO_BIN_EXE_sevenrack");
const WEB_ADDR: &str = "SEVENRACK_WEB_ADDR";

/// Returns a command that runs the binary in a clean environment, with `home` as its working directory and `home/data`
/// as its data folder.
pub fn program(home: &Path) -> Command {
    program_at(Path::new(BINARY), home)
}

fn program_at(binary: &Path, home: &Path) -> Command {
    let mut command = Command::new(binary);
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command.envs(postgres::bin_dir().map(|directory| ("PG_BIN_DIR", directory)));
    command.env("HOME", home).env("SEVENRACK_DATA_DIR", home.join("data")).env("SEVENRACK_PG_MIRROR", "off");
    command.current_dir(home).stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// A bot process that connects to the stand-in. Dropping it kills the process, and prints its log if the test is
/// failing.
pub struct Bot {
    discord: Discord,
    binary: PathBuf,
    environment: BTreeMap<String, String>,
    process: Option<Process>,
    log: watch::Sender<String>,
    home: Arc<Scratch>,
    own_files: Scratch,
}

struct Process {
    child: Child,
    readers: JoinSet<()>,
}

impl Bot {
    /// Starts a bot with a new database on the Postgres server that the tests share.
    pub async fn start(discord: &Discord) -> Bot {
        Bot::with(discord).database(&TestDatabase::new().await).started().await
    }

    /// Prepares a bot without starting it. Unless it is given a [`database`](Bot::database), it will run its own
    /// private Postgres.
    pub fn with(discord: &Discord) -> Bot {
        let bot = Bot {
            discord: discord.clone(),
            binary: BINARY.into(),
            environment: BTreeMap::new(),
            process: None,
            log: watch::Sender::default(),
            home: Arc::new(Scratch::new()),
            own_files: Scratch::new(),
        };
        bot.env("DISCORD_API_URL", discord.url()).env("DISCORD_TOKEN", Discord::TOKEN)
    }

    /// Prepares a second bot process with the same settings, data folder and database, without starting it.
    pub fn twin(&self) -> Bot {
        let mut twin = Bot::with(&self.discord);
        twin.environment = self.environment.clone();
        twin.home = self.home.clone();
        twin
    }

    /// Sets the executable to run, so that a test can use another release.
    pub fn binary(mut self, binary: PathBuf) -> Bot {
        self.binary = binary;
        self
    }

    pub fn database(self, database: &TestDatabase) -> Bot {
        self.env("DATABASE_URL", database.url())
    }

    pub fn env(mut self, name: &str, value: &str) -> Bot {
        self.set_env(name, value);
        self
    }

    /// Sets an environment variable, which takes effect the next time the bot starts.
    pub fn set_env(&mut self, name: &str, value: &str) {
        self.environment.insert(name.into(), value.into());
    }

    pub async fn started(mut self) -> Bot {
        self.restart().await;
        self
    }

    /// Starts the bot, killing it first if it is running. Waits until its shards are connected and its commands are
    /// registered.
    pub async fn restart(&mut self) {
        self.kill().await;
        let (discord, shards, earlier) = (self.discord.clone(), self.shards(), self.discord.identifies());
        self.spawn();
        tokio::select! {
            () = discord.wait_until_ready(shards, earlier) => {}
            status = self.ended() => panic!("the bot ended as it started: {status}"),
        }
    }

    /// Starts the bot without waiting for it to connect.
    pub fn spawn(&mut self) {
        self.spawn_with(&[]);
    }

    /// Runs `sevenrack local --web` in place of the bot, and returns the links that it prints. If it is run again, it
    /// has the same address.
    pub async fn play_locally(&mut self, flags: &[&str]) -> Vec<String> {
        self.kill().await;
        let (mut log, earlier) = (self.log.subscribe(), self.log().len());
        self.spawn_with(&[&["local", "--web"], flags].concat());
        let links_in = |log: &str| -> Vec<String> {
            log[earlier..].lines().filter(|line| line.starts_with("http")).map(str::to_owned).collect()
        };
        // The links and the text around them come through different pipes.
        let is_complete = |log: &String| {
            log[earlier..].contains("Leave this running")
                && links_in(log).len() == log[earlier..].matches("The board for ").count()
        };
        tokio::select! {
            is_ready = async { timeout(WAIT_LIMIT, log.wait_for(is_complete)).await.is_ok() } => assert!(is_ready),
            status = self.ended() => panic!("the game ended as it started ({status}): {}", self.log()),
        }
        let links = links_in(&self.log());
        self.set_env(WEB_ADDR, reqwest::Url::parse(&links[0]).unwrap().authority());
        links
    }

    /// Has the bot serve the web board, on a free port.
    pub fn with_web_board(self) -> Bot {
        self.env(WEB_ADDR, "127.0.0.1:0")
    }

    /// Returns the web board's address, as `http://HOST:PORT`. From then on it stays the same when the bot restarts.
    pub async fn web_origin(&mut self) -> String {
        let lead = "serving the web board on ";
        self.wait_for_log(lead).await;
        let log = self.log();
        let address = log.rsplit_once(lead).unwrap().1.split_once(',').unwrap().0;
        self.set_env(WEB_ADDR, address);
        format!("http://{address}")
    }

    fn spawn_with(&mut self, arguments: &[&str]) {
        assert!(self.process.is_none(), "the bot is running already");
        let mut child = self.command(arguments).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        fs::write(self.pid_file(), format!("{}\n", child.id().unwrap())).unwrap();
        let mut readers = JoinSet::new();
        readers.spawn(capture(child.stdout.take().unwrap(), self.log.clone()));
        readers.spawn(capture(child.stderr.take().unwrap(), self.log.clone()));
        self.process = Some(Process { child, readers });
    }

    /// Sends SIGKILL if the bot is running, and waits for it to exit.
    pub async fn kill(&mut self) {
        if let Some(process) = &mut self.process {
            let _ = process.child.start_kill();
            self.wait_for_exit().await;
        }
    }

    /// Sends SIGTERM and waits for the bot to exit.
    pub async fn terminate(&mut self) -> ExitStatus {
        self.signal(Signal::SIGTERM);
        self.wait_for_exit().await
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
    }

    /// Waits until the process has ended and its log is complete.
    pub async fn wait_for_exit(&mut self) -> ExitStatus {
        timeout(WAIT_LIMIT, self.ended()).await.expect("the bot did not end")
    }

    pub fn pid(&self) -> u32 {
        self.process.as_ref().and_then(|process| process.child.id()).expect("the bot is not running")
    }

    /// Returns everything that the bot has written to stdout and stderr, including before any restart.
    pub fn log(&self) -> String {
        self.log.borrow().clone()
    }

    pub async fn wait_for_log(&self, text: &str) {
        let found = timeout(WAIT_LIMIT, self.log.subscribe().wait_for(|log| log.contains(text))).await.is_ok();
        assert!(found, "the bot never logged {text:?}");
    }

    /// Returns a command that runs the binary with this bot's settings, for a subcommand such as `backup`.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = program_at(&self.binary, self.home());
        command.envs(&self.environment).args(arguments);
        command
    }

    /// Returns the bot's working directory.
    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn data_dir(&self) -> PathBuf {
        self.home.join("data")
    }

    pub fn private_server(&self) -> PrivateServer {
        PrivateServer::of(&self.data_dir())
    }

    pub fn database_url(&self) -> String {
        self.environment.get("DATABASE_URL").cloned().unwrap_or_else(|| self.private_server().url())
    }

    /// Connects to the bot's database, so that a test can read rows or change a deadline.
    pub async fn pool(&self) -> PgPool {
        PgPool::connect(&self.database_url()).await.unwrap()
    }

    async fn ended(&mut self) -> ExitStatus {
        let process = self.process.as_mut().expect("the bot is not running");
        let status = process.child.wait().await.unwrap();
        while process.readers.join_next().await.is_some() {}
        self.process = None;
        let _ = fs::remove_file(self.pid_file());
        status
    }

    fn pid_file(&self) -> PathBuf {
        self.own_files.join("bot.pid")
    }

    fn shards(&self) -> Vec<u64> {
        let Some((range, _)) = self.environment.get("SEVENRACK_SHARDS").and_then(|text| text.split_once('/')) else {
            return (0..self.discord.advised_shards()).collect();
        };
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        (first.parse().unwrap()..=last.parse().unwrap()).collect()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = fs::remove_file(self.pid_file());
        if std::thread::panicking() {
            eprintln!("--- the bot's log\n{}", self.log());
        }
    }
}

async fn capture(output: impl AsyncRead + Unpin, log: watch::Sender<String>) {
    let mut lines = BufReader::new(output).split(b'\n');
    while let Ok(Some(line)) = lines.next_segment().await {
        log.send_modify(|log| log.extend([&*String::from_utf8_lossy(&line), "\n"]));
    }
}
