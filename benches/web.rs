//! A load test of the web board: two processes of the real binary, the mock Discord server, and a Postgres with `fsync`
//! on. Linux only.
//!
//! Both players of every game have a board open on the first process, each with a link and connections of their own. In
//! a turn a player lays tiles one by one, asks for the score after each, and then plays them. The bot also posts each
//! turn's picture to the channel, and sends the new rack by DM.

mod scripted;
#[path = "../tests/support/mod.rs"]
mod support;
mod usage;

use std::time::{Duration, Instant};

use futures::{StreamExt, stream};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::{Value, json};
use sevenrack::store::links::{self, LinkScope};
use sevenrack::store::{FrontEnd, people};
use sevenrack::table::{ChannelId, GameId, Place, ServerId, UserId};
use sha2::{Digest, Sha256};
use sqlx::PgPool;
use time::OffsetDateTime;
use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until, timeout};

use self::scripted::Script;
use self::support::{Bot, Browser, Discord, Game, Options, TestDatabase, WAIT_LIMIT, eventually, laid_tiles};
use self::usage::{Cpu, peak_megabytes};

const GAMES: usize = 1000;
const SCRIPTS: u64 = 40;
const GAMES_ON_A_SERVER: usize = 4;
const WARM_UP_TURNS: usize = 500;
const MEASURED_TURNS: usize = 2000;
/// The most turns that are played in any one game.
const ROUNDS: usize = (WARM_UP_TURNS + 2 * MEASURED_TURNS).div_ceil(GAMES);
/// Turns a second, which is one every 20 seconds in each game.
const RATE: f64 = 50.0;
const TIME_TO_LAY_A_TILE: Duration = Duration::from_millis(300);
const BOARDS_OPENED_AT_ONCE: usize = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most_files, most_files).unwrap();
    let mut test = LoadTest::set_up().await;
    test.play(WARM_UP_TURNS, 0).await;
    test.measure("moves made on the process that has the boards", 0).await;
    test.measure("moves made on the other process", 1).await;
    test.memory().await;
    test.discord.assert_no_violations();
}

/// A game in the database, before any board is open. The lists are in seat order.
struct PreparedGame {
    id: GameId,
    secrets: Vec<String>,
    /// The plays to come, each with the seat that makes it.
    plays: Vec<(usize, Value)>,
}

/// An open board.
#[derive(Clone)]
struct Board {
    browser: Browser,
    /// The turn that it shows, and when the first snapshot of that turn had been read.
    shown: watch::Receiver<(u64, Instant)>,
}

impl Board {
    async fn open(origin: &str, secret: &str, game: GameId) -> Board {
        let browser = Browser::open(&format!("{origin}/#{secret}"));
        let mut socket = browser.follow(game.0 as i64).await;
        let (sender, shown) = watch::channel((socket.snapshot().await["turn"].as_u64().unwrap(), Instant::now()));
        tokio::spawn(async move {
            // Parsing each snapshot whole would take processor time from the bot.
            let turn_in = |text: &str| text.split_once("\"turn\":")?.1.split_once(',')?.0.parse().ok();
            while let Some(text) = socket.next_text().await {
                if let Some(turn) = turn_in(&text).filter(|&turn| turn > sender.borrow().0) {
                    sender.send_replace((turn, Instant::now()));
                }
            }
        });
        Board { browser, shown }
    }
}

struct Turn {
    game: GameId,
    tiles: Value,
    mover: Board,
    opponent: Board,
}

struct TurnTimes {
    scores: Vec<Duration>,
    /// From sending the move until the opponent's board has it.
    delivery: Duration,
}

impl Turn {
    async fn play(mut self, origin: String) -> TurnTimes {
        let (game, tiles) = (self.game.0 as i64, self.tiles.as_array().unwrap());
        let mut scores = Vec::new();
        for laid in 1..=tiles.len() {
            let asked = Instant::now();
            let answer = self.mover.browser.score(game, tiles[..laid].into()).await.ok();
            scores.push(asked.elapsed());
            assert!(laid < tiles.len() || answer["problem"].is_null(), "{answer}");
            sleep(TIME_TO_LAY_A_TILE).await;
        }
        let turn = self.mover.shown.borrow().0;
        let request = json!({ "turn": turn, "move": { "kind": "play", "tiles": tiles } });
        let sent = Instant::now();
        self.mover.browser.at(&origin).post(&format!("api/games/{game}/moves"), request).await.ok();
        let arrival = timeout(WAIT_LIMIT, self.opponent.shown.wait_for(|shown| shown.0 > turn)).await;
        TurnTimes { scores, delivery: arrival.expect("the move never came").expect("the board was closed").1 - sent }
    }
}

struct LoadTest {
    discord: Discord,
    /// Each process, with its address.
    processes: Vec<(Bot, String)>,
    pool: PgPool,
    boards: Vec<Board>,
    /// The turns still to play, interleaved: every game's next turn, then every game's turn after that, and so on.
    turns: std::vec::IntoIter<Turn>,
    random: Xoshiro256PlusPlus,
}

impl LoadTest {
    async fn set_up() -> LoadTest {
        let discord = Discord::start_with(Options { keep_files: false, ..Options::default() }).await;
        let (database, mut random) = (TestDatabase::new().await, Xoshiro256PlusPlus::seed_from_u64(1));
        database.open().await.close().await;
        let pool = database.pool().await;
        assert_eq!(sqlx::query_scalar::<_, String>("SHOW fsync").fetch_one(&pool).await.unwrap(), "on");
        let games = store_games(&discord, &pool, &mut random).await;

        let mut processes = Vec::new();
        for shards in ["0/2", "1/2"] {
            let bot = Bot::with(&discord).database(&database).with_web_board().env("SEVENRACK_SHARDS", shards);
            let mut bot = bot.started().await;
            let origin = bot.web_origin().await;
            processes.push((bot, origin));
        }
        for statement in ["VACUUM ANALYZE", "CHECKPOINT"] {
            sqlx::raw_sql(statement).execute(&pool).await.unwrap();
        }

        let (began, origin) = (Instant::now(), &processes[0].1);
        let opening =
            games.iter().flat_map(|game| game.secrets.iter().map(|secret| Board::open(origin, secret, game.id)));
        let boards: Vec<Board> = stream::iter(opening).buffered(BOARDS_OPENED_AT_ONCE).collect().await;
        println!("{} boards in {GAMES} games, opened in {:.1} s", boards.len(), began.elapsed().as_secs_f64());

        let turn = |index: usize| {
            let (game, boards) = (&games[index % GAMES], &boards[index % GAMES * 2..]);
            let (seat, tiles) = game.plays[index / GAMES].clone();
            Turn { game: game.id, tiles, mover: boards[seat].clone(), opponent: boards[1 - seat].clone() }
        };
        let turns: Vec<Turn> = (0..ROUNDS * GAMES).map(turn).collect();
        LoadTest { discord, processes, pool, boards, turns: turns.into_iter(), random }
    }

    /// Begins `count` turns at random (Poisson) intervals, without waiting for earlier ones. Their moves are sent to
    /// the given process. It returns once the bot has sent all their messages to Discord.
    async fn play(&mut self, count: usize, process: usize) -> Vec<TurnTimes> {
        let (mut next, mut playing) = (tokio::time::Instant::now(), JoinSet::new());
        for turn in self.turns.by_ref().take(count) {
            next += Duration::from_secs_f64(-(1.0 - self.random.random::<f64>()).ln() / RATE);
            sleep_until(next).await;
            playing.spawn(turn.play(self.processes[process].1.clone()));
        }
        let times = playing.join_all().await;
        let is_empty =
            async || sqlx::query("SELECT FROM outbox LIMIT 1").fetch_optional(&self.pool).await.unwrap().is_none();
        eventually("the outbox to empty", async || is_empty().await.then_some(())).await;
        times
    }

    async fn measure(&mut self, title: &str, process: usize) {
        let pid = self.processes[0].0.pid();
        let (before, began) = (Cpu::now(pid), Instant::now());
        let times = self.play(MEASURED_TURNS, process).await;
        let Cpu { bot, load, rest } = Cpu::now(pid).since(before);
        let [bot, load, rest] = [bot, load, rest].map(|time| time.div_duration_f64(began.elapsed()) * 100.0);

        println!("{title}, {RATE} a second");
        report("moves, until the opponent's board has them", times.iter().map(|turn| turn.delivery).collect());
        report("scores", times.into_iter().flat_map(|turn| turn.scores).collect());
        println!("  of a core: {bot:.0}% in the boards' process, {load:.0}% in the load, {rest:.0}% in all else");
    }

    async fn memory(&self) {
        assert!(self.boards.iter().all(|board| board.shown.has_changed().is_ok()), "a board was closed");
        let pid = self.processes[0].0.pid();
        println!("peak memory of the boards' process: {:.0} MB", peak_megabytes(pid));
        let (person, options) =
            (self.discord.person("Carol"), [("bots", "1"), ("level", "smartest"), ("speed", "fast")]);
        let game = Game::start(&self.discord, &self.pool, self.discord.channel(), &[person], &options).await;
        if game.mover().await.is_some() {
            game.take_turn().await;
        }
        eventually("the computer's move", async || game.mover().await).await;
        println!("  and once a game against the computer has begun: {:.0} MB", peak_megabytes(pid));
    }
}

/// Stores games that have reached random turns, with a link and a DM channel for each player.
async fn store_games(discord: &Discord, pool: &PgPool, random: &mut Xoshiro256PlusPlus) -> Vec<PreparedGame> {
    let scripts: Vec<Script> = (0..SCRIPTS).map(Script::new).collect();
    let servers: Vec<_> = (0..GAMES / GAMES_ON_A_SERVER).map(|_| discord.server()).collect();
    let expires_at = OffsetDateTime::now_utc() + time::Duration::DAY;
    let (mut transaction, mut games) = (pool.begin().await.unwrap(), Vec::new());
    for (script, server) in scripts.iter().cycle().zip(servers.iter().cycle()).take(GAMES) {
        let players = ["Alice", "Bob"].map(|name| discord.person(name));
        let users = players.each_ref().map(|player| UserId(player.id.get()));
        for (user, player) in users.into_iter().zip(&players) {
            people::set_dm_state(&mut transaction, user, Some(ChannelId(player.dm.get())), false).await.unwrap();
        }
        let first = random.random_range(0..script.plays.len() - ROUNDS);
        let table = script.table(users, first);
        let seated = [0, 1].map(|turn| scripted::mover(&table, turn));
        let place = Place { server: ServerId(server.get()), channel: ChannelId(discord.channel_in(*server).get()) };
        let id = scripted::store(&mut transaction, place, table).await;

        let mut secrets = Vec::new();
        for user in seated {
            let secret = format!("{:032x}", random.random::<u128>());
            let (hash, scope) = (Sha256::digest(&secret).into(), LinkScope::Player(id));
            links::insert(&mut transaction, FrontEnd::Discord, &hash, user, scope, expires_at).await.unwrap();
            secrets.push(secret);
        }
        let plays = (first..first + ROUNDS).map(|turn| (turn % 2, laid_tiles(&script.plays[turn]))).collect();
        games.push(PreparedGame { id, secrets, plays });
    }
    transaction.commit().await.unwrap();
    games
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, high, worst] =
        [50, 99, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    println!("  {} {what}: median {median:.1} ms, 99th percentile {high:.1} ms, worst {worst:.1} ms", times.len());
}
