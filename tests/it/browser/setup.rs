//! A set-up: the processes, database and stand-in of one browser test.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value, json};
use sqlx::PgPool;

use super::games::{self, StoredRequest};
use crate::support::{Bot, Discord, Game, GameRow, Message, Person, Reply, TestDatabase, puzzle_opened_last};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Start {
    Local { flags: Vec<String> },
    Bot { processes: usize, activity: bool },
}

type CommandOptions = BTreeMap<String, String>;

/// Games and processes are numbered from 0, in the order in which they were started.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Request {
    Kill { process: usize },
    Restart { process: usize },
    ExpireLinks,
    Log,
    OpenLobby { host: String, options: CommandOptions },
    StartGame { people: Vec<String>, options: CommandOptions },
    LatestDm { person: String },
    OpenPuzzle { person: String },
    Link { game: usize, person: String, process: usize },
    Command { game: usize, person: String, command: String, options: CommandOptions },
    Press { game: usize, person: String, label: String },
    Messages { game: usize },
    JoinActivity { game: Option<usize>, person: String },
    Stored { game: usize, request: StoredRequest },
}

pub struct Setup {
    discord: Discord,
    database: TestDatabase,
    pool: PgPool,
    processes: Vec<Bot>,
    /// The flags of `sevenrack local --web`, if that is what runs.
    local_flags: Option<Vec<String>>,
    origins: Vec<String>,
    people: BTreeMap<String, Person>,
    games: Vec<Game>,
}

impl Setup {
    /// Also returns the links of a local game, or else each process's origin.
    pub async fn start(start: Start) -> (Setup, Vec<String>) {
        let (discord, database) = (Discord::start_patient().await, TestDatabase::new().await);
        let mut setup = Setup {
            pool: database.pool().await,
            processes: Vec::new(),
            local_flags: None,
            origins: Vec::new(),
            people: BTreeMap::new(),
            games: Vec::new(),
            discord,
            database,
        };
        let addresses = match start {
            Start::Local { flags } => {
                setup.processes.push(setup.new_process());
                if let Some([_, code]) = flags.array_windows().find(|[flag, _]| flag == "--dictionary") {
                    setup.processes[0].install_list(code).await;
                }
                setup.local_flags = Some(flags);
                setup.restart(0).await
            }
            Start::Bot { processes, activity } => {
                setup.start_bots(processes, activity).await;
                setup.origins.clone()
            }
        };
        (setup, addresses)
    }

    /// Each process runs one shard. Every game is on shard 0, so the first process answers all commands.
    async fn start_bots(&mut self, count: usize, has_activity: bool) {
        if has_activity {
            self.discord.enable_activities();
        }
        for shard in 0..count {
            let mut bot = self.new_process().with_web_board().env("SEVENRACK_SHARDS", &format!("{shard}/{count}"));
            if has_activity {
                bot.set_env("DISCORD_CLIENT_SECRET", Discord::CLIENT_SECRET);
            }
            bot.restart().await;
            self.origins.push(bot.web_origin().await);
            self.processes.push(bot);
        }
    }

    fn new_process(&self) -> Bot {
        Bot::with(&self.discord).database(&self.database).env("RUST_LOG", "trace")
    }

    /// Returns the links that a local game prints.
    async fn restart(&mut self, process: usize) -> Vec<String> {
        let process = &mut self.processes[process];
        let Some(flags) = &self.local_flags else {
            process.restart().await;
            return Vec::new();
        };
        // The database starts empty, so `--new` could only abandon the game under test.
        let flags: Vec<&str> = flags.iter().map(String::as_str).filter(|&flag| flag != "--new").collect();
        process.play_locally(&flags).await
    }

    pub async fn carry_out(&mut self, request: Request) -> Value {
        match request {
            Request::Kill { process } => json!(self.processes[process].kill().await),
            Request::Restart { process } => json!(self.restart(process).await),
            Request::ExpireLinks => {
                let expire = sqlx::query("UPDATE web_links SET expires_at = now() - interval '1 second'");
                json!(expire.execute(&self.pool).await.unwrap().rows_affected())
            }
            Request::Log => json!(self.processes.iter().map(Bot::log).collect::<String>()),
            Request::OpenLobby { host, options } => {
                let (host, channel) = ([self.person(&host)], self.discord.channel());
                self.games.push(Game::open(&self.discord, &self.pool, channel, &host, &pairs(&options)).await);
                json!(self.games.len() - 1)
            }
            Request::StartGame { people, options } => {
                let people: Vec<Person> = people.iter().map(|name| self.person(name)).collect();
                let channel = self.discord.channel();
                self.games.push(Game::start(&self.discord, &self.pool, channel, &people, &pairs(&options)).await);
                json!(self.games.len() - 1)
            }
            Request::LatestDm { person } => {
                let person = self.person(&person);
                for game in &self.games {
                    game.latest().await;
                }
                json!(person.dms().last().map(Message::text))
            }
            Request::OpenPuzzle { person } => {
                let shown = self.person(&person).in_channel(self.discord.channel()).command("puzzle today", &[]).await;
                let link = shown.settled().await.link("Open board").map(str::to_owned);
                json!({ "link": link, "best": games::play_json(&puzzle_opened_last(&self.pool).await.best) })
            }
            Request::Link { game, person, process } => {
                let person = self.person(&person);
                json!(self.games[game].link(&person).await.replace(&self.origins[0], &self.origins[process]))
            }
            Request::Command { game, person, command, options } => {
                let person = self.person(&person);
                text_of(self.games[game].say(&person, &command, &pairs(&options)).await)
            }
            Request::Press { game, person, label } => {
                let person = self.person(&person);
                text_of(self.games[game].press(&person, &label).await)
            }
            Request::Messages { game } => {
                let channel = self.games[game].latest().await.channel;
                self.discord.messages(channel).iter().map(Message::text).collect()
            }
            Request::JoinActivity { game, person } => {
                let person = self.person(&person);
                let channel = game.map_or_else(|| self.discord.channel(), |game| self.games[game].channel);
                let (instance, code) = (self.discord.join_activity(&person, channel), self.discord.authorize(&person));
                json!({ "applicationId": Discord::BOT, "instance": instance, "code": code })
            }
            Request::Stored { game, request } => {
                let row = match self.local_flags {
                    Some(_) => &GameRow::local(&self.pool),
                    None => &*self.games[game],
                };
                games::carry_out(&self.pool, row, request).await
            }
        }
    }

    /// Frees everything, and then fails if the bot broke one of Discord's rules.
    pub async fn end(&mut self) {
        for process in &mut self.processes {
            process.kill().await;
        }
        self.pool.close().await;
        self.database.remove().await;
        self.discord.stop();
        self.discord.assert_no_violations();
    }

    fn person(&mut self, name: &str) -> Person {
        let create = || {
            let person = if name == "Ada" { self.discord.admin(name) } else { self.discord.person(name) };
            // No catalogue has this language, so the page follows the browser's.
            person.set_locale("ja");
            person
        };
        self.people.entry(name.to_owned()).or_insert_with(create).clone()
    }
}

fn pairs(options: &CommandOptions) -> Vec<(&str, &str)> {
    options.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
}

fn text_of(reply: Reply) -> Value {
    json!(reply.message.as_ref().map(Message::text).unwrap_or_default())
}
