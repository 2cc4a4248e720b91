//! A load test of the real binary, against the mock Discord server and a Postgres with `fsync` on. Linux only.
//!
//! Every turn is a real `/play` in a two-player classic game. The bot replies with the board, and sends the new rack in
//! a DM. The games start at random turns and none is played to its end, so the number of live games stays constant.

mod scripted;
#[path = "../tests/support/mod.rs"]
mod support;
mod usage;

use std::time::{Duration, Instant};

use futures::future::join_all;
use futures::{StreamExt, stream};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sevenrack::rules::gcg;
use sevenrack::store::people;
use sevenrack::table::{ChannelId, Place, ServerId, UserId};
use sqlx::PgPool;
use tokio::task::JoinSet;
use tokio::time::{sleep, sleep_until};

use self::scripted::Script;
use self::support::discord::PersonInChannel;
use self::support::{Bot, Discord, Game, Options, Reply, TestDatabase, eventually, servers_with_a_puzzle_due, typed};
use self::usage::{Cpu, peak_megabytes};

const SCRIPTS: u64 = 40;
const GAMES_ON_A_SERVER: usize = 4;
/// The most turns that are played in any one game.
const ROUNDS: usize = 4;
const STEADY_RATE: f64 = 100.0;
const STEADY_TURNS: usize = 3000;
const FLOOD_TURNS: usize = 15_000;
const LONGEST_FLOOD: Duration = Duration::from_secs(40);
const PLAYERS_AT_ONCE: usize = 32;
const IDLE_TIME: Duration = Duration::from_secs(15);
const SMARTEST_SEATS: usize = 20;
const REVIEWS: usize = 10;
/// At the steady rate, these take about as long as Smartest may think.
const TURNS_WHILE_THINKING: usize = 300;
const ROUNDS_OF_THINKING: usize = 5;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let scripts: Vec<Script> = (0..SCRIPTS).map(Script::new).collect();
    let few = LoadTest::set_up(1000, &scripts).await.steady().await;
    let mut test = LoadTest::set_up(10_000, &scripts).await;
    let many = test.steady().await;
    let change = |index: usize| (many[index] / few[index] - 1.0) * 100.0;
    println!("  latency against 1000 games: median {:+.0}%, 99th percentile {:+.0}%", change(0), change(1));
    test.measure_throughput().await;
    test.idle().await;
    test.memory().await;
    test.while_the_engine_is_busy(&scripts).await;
    println!("  while 10,000 servers' puzzles are due");
    servers_with_a_puzzle_due(&test.discord, &test.pool, 10_000).await;
    test.steady().await;
    test.discord.assert_no_violations();
}

/// Prints sorted latencies. Returns the median and the 99th percentile, in milliseconds.
fn report_latencies(latencies: &[Duration]) -> [f64; 2] {
    let [median, high, worst] =
        [50, 99, 100].map(|percent| latencies[(latencies.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    println!(
        "  {} turns at {STEADY_RATE} a second: median {median:.1} ms, 99th percentile {high:.1} ms, worst {worst:.1} ms",
        latencies.len()
    );
    [median, high]
}

struct Turn {
    mover: PersonInChannel,
    word: String,
    at: String,
}

impl Turn {
    fn play(&self) -> impl Future<Output = Reply> + use<> {
        let pending = self.mover.command("play", &[("word", &self.word), ("at", &self.at)]);
        async {
            let reply = pending.await;
            assert!(reply.picture().is_some() && !reply.is_private(), "the reply is not the board: {reply:?}");
            reply
        }
    }
}

struct LoadTest {
    discord: Discord,
    bot: Bot,
    pool: PgPool,
    /// The turns still to play, interleaved: every game's next turn, then every game's turn after that, and so on.
    turns: std::vec::IntoIter<Turn>,
    random: Xoshiro256PlusPlus,
}

impl LoadTest {
    async fn set_up(games: usize, scripts: &[Script]) -> LoadTest {
        println!("{games} live games");
        let discord = Discord::start_with(Options { keep_files: false, ..Options::default() }).await;
        let (database, mut random) = (TestDatabase::new().await, Xoshiro256PlusPlus::seed_from_u64(1));
        database.open().await.close().await;
        let pool = database.pool().await;
        assert_eq!(sqlx::query_scalar::<_, String>("SHOW fsync").fetch_one(&pool).await.unwrap(), "on");

        let servers: Vec<_> = (0..games / GAMES_ON_A_SERVER).map(|_| discord.server()).collect();
        let mut transaction = pool.begin().await.unwrap();
        let mut rounds = Vec::new();
        for (script, server) in scripts.iter().cycle().zip(servers.iter().cycle()).take(games) {
            let (channel, players) = (discord.channel_in(*server), ["Alice", "Bob"].map(|name| discord.person(name)));
            let users = players.each_ref().map(|player| UserId(player.id.get()));
            let first = random.random_range(0..script.plays.len() - ROUNDS);
            let table = script.table(users, first);
            let turn = |number: usize| {
                let mover = &players[usize::from(scripted::mover(&table, number) == users[1])];
                let (word, at) = typed(&script.plays[number]);
                Turn { mover: mover.in_channel(channel), word, at }
            };
            rounds.push((first..first + ROUNDS).map(turn).collect::<Vec<_>>().into_iter());
            let place = Place { server: ServerId(server.get()), channel: ChannelId(channel.get()) };
            scripted::store(&mut transaction, place, table).await;
            // Store their DM channels, which the bot would have opened when it sent the first racks.
            for (user, player) in users.into_iter().zip(&players) {
                people::set_dm_state(&mut transaction, user, Some(ChannelId(player.dm.get())), false).await.unwrap();
                // Someone who is in a game has used the bot before, so their language is stored.
                people::set_locale(&mut transaction, user, "en-US").await.unwrap();
            }
        }
        transaction.commit().await.unwrap();
        rounds.shuffle(&mut random);
        let turns: Vec<Turn> = (0..ROUNDS * games).filter_map(|index| rounds[index % games].next()).collect();

        let bot = Bot::with(&discord).database(&database).started().await;
        let beat = async || sqlx::query("SELECT FROM heartbeats").fetch_optional(&pool).await.unwrap();
        eventually("the first heartbeat", beat).await;
        // Gather the planner's statistics while the outbox is empty, because that is how autovacuum would usually find
        // it.
        for statement in ["VACUUM ANALYZE", "CHECKPOINT"] {
            sqlx::raw_sql(statement).execute(&pool).await.unwrap();
        }
        let mut test = LoadTest { discord, bot, pool, turns: turns.into_iter(), random };
        // After one turn each game has a board in its channel, whose buttons the next turn must take off.
        let first_turns = stream::iter(test.turns.by_ref().take(games));
        first_turns.map(|turn| turn.play()).buffer_unordered(PLAYERS_AT_ONCE).count().await;
        test
    }

    /// Sends `count` turns at random (Poisson) intervals, without waiting for earlier replies. Returns the latencies,
    /// sorted.
    async fn play_at_the_steady_rate(&mut self, count: usize) -> Vec<Duration> {
        let (mut next, mut replies) = (tokio::time::Instant::now(), JoinSet::new());
        for turn in self.turns.by_ref().take(count) {
            next += Duration::from_secs_f64(-(1.0 - self.random.random::<f64>()).ln() / STEADY_RATE);
            sleep_until(next).await;
            replies.spawn(turn.play());
        }
        let mut latencies: Vec<Duration> = replies.join_all().await.iter().map(|reply| reply.latency).collect();
        latencies.sort();
        latencies
    }

    /// Measures latency at the steady rate. Returns the median and the 99th percentile, in milliseconds.
    async fn steady(&mut self) -> [f64; 2] {
        let before = self.usage_so_far().await;
        let latencies = self.play_at_the_steady_rate(STEADY_TURNS).await;
        let [median, high] = report_latencies(&latencies);
        self.report_cost(before, latencies.len()).await;
        [median, high]
    }

    async fn measure_throughput(&mut self) {
        let (before, began) = (self.usage_so_far().await, Instant::now());
        let turns = self.turns.by_ref().take(FLOOD_TURNS).take_while(|_| began.elapsed() < LONGEST_FLOOD);
        let count = stream::iter(turns).map(|turn| turn.play()).buffer_unordered(PLAYERS_AT_ONCE).count().await;
        let taken = began.elapsed();
        self.until_all_is_sent().await;
        println!(
            "  {count} turns, {PLAYERS_AT_ONCE} at a time: {:.0} a second, and the outbox empty {:.2} s after the last",
            count as f64 / taken.as_secs_f64(),
            (began.elapsed() - taken).as_secs_f64()
        );
        self.report_cost(before, count).await;
    }

    async fn idle(&self) {
        let before = Cpu::now(self.bot.pid());
        sleep(IDLE_TIME).await;
        let used = Cpu::now(self.bot.pid()).since(before).bot;
        println!("  idle for {IDLE_TIME:?}: the bot uses {:.2}% of a core", used.div_duration_f64(IDLE_TIME) * 100.0);
    }

    async fn memory(&self) {
        println!("  the bot's peak memory: {:.0} MB", peak_megabytes(self.bot.pid()));
        let (person, options) =
            (self.discord.person("Carol"), [("bots", "1"), ("level", "smartest"), ("speed", "fast")]);
        let game = Game::start(&self.discord, &self.pool, self.discord.channel(), &[person], &options).await;
        if game.mover().await.is_some() {
            game.take_turn().await;
        }
        eventually("the computer's move", async || game.mover().await).await;
        println!("  and once it has built the engine's index and moved: {:.0} MB", peak_megabytes(self.bot.pid()));
    }

    /// Measures latency at the steady rate just after the Smartest seats' turns have begun and the reviews were asked for.
    async fn while_the_engine_is_busy(&mut self, scripts: &[Script]) {
        println!("  while {SMARTEST_SEATS} Smartest seats think and {REVIEWS} records are reviewed");
        let (discord, options) = (self.discord.clone(), [("bots", "1"), ("level", "smartest"), ("speed", "fast")]);
        let mut games = Vec::new();
        for _ in 0..SMARTEST_SEATS {
            games.push(Game::start(&discord, &self.pool, discord.channel(), &[discord.person("Dave")], &options).await);
        }
        let persons_turn = async |game: &Game| eventually("the computer's move", async || game.mover().await).await;
        let review = async |script: &Script| {
            let table = script.table([UserId(1), UserId(2)], script.plays.len());
            let record = discord.attach(gcg::write(table.classic().unwrap(), &["A".into(), "B".into()], "OPEN"));
            let (asker, began) = (discord.person("Eve").in_channel(games[0].channel), Instant::now());
            assert!(asker.command("analyze", &[("record", &record)]).await.settled().await.picture().is_some());
            began.elapsed()
        };
        let (mut latencies, mut slowest_move, mut slowest_review) = (Vec::new(), Duration::ZERO, Duration::ZERO);
        for round in scripts.chunks(REVIEWS).cycle().take(ROUNDS_OF_THINKING) {
            let people = join_all(games.iter().map(persons_turn)).await;
            let computers_move = async |(game, person): (&Game, &_)| {
                let began = Instant::now();
                game.say(person, "pass", &[]).await;
                persons_turn(game).await;
                began.elapsed()
            };
            let (reviews, moves, turns) = tokio::join!(
                join_all(round.iter().map(review)),
                join_all(games.iter().zip(&people).map(computers_move)),
                self.play_at_the_steady_rate(TURNS_WHILE_THINKING),
            );
            latencies.extend(turns);
            slowest_move = moves.into_iter().fold(slowest_move, Duration::max);
            slowest_review = reviews.into_iter().fold(slowest_review, Duration::max);
        }
        latencies.sort();
        report_latencies(&latencies);
        println!("    the slowest computer move took {slowest_move:.1?}, and the slowest review {slowest_review:.1?}");
    }

    async fn until_all_is_sent(&self) {
        let is_empty =
            async || sqlx::query("SELECT FROM outbox LIMIT 1").fetch_optional(&self.pool).await.unwrap().is_none();
        eventually("the outbox to empty", async || is_empty().await.then_some(())).await;
    }

    /// Waits for the outbox to empty, then returns the number of REST calls and the CPU time so far.
    async fn usage_so_far(&self) -> (usize, Cpu) {
        self.until_all_is_sent().await;
        (self.discord.calls().len(), Cpu::now(self.bot.pid()))
    }

    async fn report_cost(&self, before: (usize, Cpu), turns: usize) {
        let after = self.usage_so_far().await;
        let Cpu { bot, load, rest } = after.1.since(before.1);
        let [bot, rest, load] = [bot, rest, load].map(|time| time.as_secs_f64() * 1e3 / turns as f64);
        println!(
            "    each turn: {:.2} calls to Discord; CPU {bot:.2} ms in the bot, {rest:.2} ms in Postgres and all else, {load:.2} ms in the load",
            (after.0 - before.0) as f64 / turns as f64
        );
    }
}
