//! A soak test that plays many games at once while the bot and Postgres are killed repeatedly, and a tenth of the calls
//! to Discord fail.
//!
//! `SEVENRACK_SOAK_GAMES`, `SEVENRACK_SOAK_KILLS` and `SEVENRACK_SOAK_SEED` configure the run. The seed fixes the
//! schedule of faults and the players' choices. The tiles dealt, and what the bot is doing when a fault happens, differ
//! from run to run.

mod ledger;
mod players;

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sqlx::PgPool;
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use self::players::{Players, Tally};
use super::{calls, until};
use crate::support::{Bot, Club, Discord, Fault};

const FAILING_SHARE: f64 = 0.1;
const KILLS_TO_A_POSTGRES_KILL: u64 = 10;

/// The state that the simulated players share with the task that kills the bot.
#[derive(Clone)]
struct SoakState {
    discord: Discord,
    pool: PgPool,
    /// Whether the bot is connected. It changes at every kill and every start.
    is_up: watch::Receiver<bool>,
    kills_are_over: watch::Receiver<bool>,
    /// Notified whenever a player sends an interaction.
    sent: Arc<Notify>,
}

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

#[tokio::test]
async fn every_acknowledged_move_is_kept_once_and_every_game_ends_and_is_shown() {
    let (games, kills) = (setting("SEVENRACK_SOAK_GAMES", 5), setting("SEVENRACK_SOAK_KILLS", 5));
    let mut random = Xoshiro256PlusPlus::seed_from_u64(setting("SEVENRACK_SOAK_SEED", 1));
    let mut club = Club::open_with(|bot| bot).await;
    club.discord.fail_share(FAILING_SHARE, &Fault::QUICK, random.random());

    let ((set_up, is_up), (set_calm, kills_are_over)) = (watch::channel(true), watch::channel(false));
    let soak = SoakState {
        discord: club.discord.clone(),
        pool: club.pool.clone(),
        is_up,
        kills_are_over,
        sent: Arc::default(),
    };
    let seeds: Vec<u64> = (0..games).map(|_| random.random()).collect();
    let tables = seeds.into_iter().enumerate().map(|(kind, seed)| keep_playing(soak.clone(), kind, seed));
    let run_soak = async {
        for kill in 0..kills {
            kill_and_restart(&mut club.bot, &soak, &set_up, kill % KILLS_TO_A_POSTGRES_KILL == 2, &mut random).await;
        }
        set_calm.send_replace(true);
    };
    let (tallies, ()) = tokio::join!(futures::future::join_all(tables), run_soak);

    until(&club.pool, "NOT EXISTS (SELECT FROM outbox) AND (SELECT bool_and(status = 'finished') FROM games)").await;
    assert!(!club.bot.log().contains("panicked"));
    let tallies = tallies.concat();
    let sum = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    println!(
        "{} games ended, {games} at a time, through {kills} kills of the bot and {} of Postgres. {} moves were \
         acknowledged, {} interactions went unanswered and {} were delivered twice. {} of {} calls were made to fail.",
        tallies.len(),
        (0..kills).filter(|kill| kill % KILLS_TO_A_POSTGRES_KILL == 2).count(),
        sum(|tally| tally.acknowledged),
        sum(|tally| tally.unanswered),
        sum(|tally| tally.repeated),
        calls(&club.discord, |call| call.fault.is_some()).len(),
        club.discord.calls().len(),
    );
}

/// Kills the bot at a random moment and restarts it. With `kills_postgres`, it kills Postgres first. One time in five,
/// it also kills the bot during start-up.
async fn kill_and_restart(
    bot: &mut Bot,
    soak: &SoakState,
    set_up: &watch::Sender<bool>,
    kills_postgres: bool,
    random: &mut Xoshiro256PlusPlus,
) {
    let dies_while_starting = random.random_bool(0.2);
    if kills_postgres {
        bad_moment(soak, random).await;
        bot.private_server().kill().await;
        sleep(up_to(2000, random)).await;
    }
    bad_moment(soak, random).await;
    bot.kill().await;
    set_up.send_replace(false);
    // Reset the limit on identifies, because a long run starts the bot more often than Discord allows in a day.
    soak.discord.set_identifies_left(1000, Duration::from_secs(24 * 60 * 60));
    if dies_while_starting {
        bot.spawn();
        sleep(up_to(200, random)).await;
    }
    bot.restart().await;
    soak.pool.set_connect_options(bot.database_url().parse().unwrap());
    set_up.send_replace(true);
}

/// Waits until a random moment just after an interaction is sent. At other times the bot is mostly idle, so killing it
/// would test little.
async fn bad_moment(soak: &SoakState, random: &mut Xoshiro256PlusPlus) {
    sleep(up_to(2000, random)).await;
    let _ = timeout(Duration::from_secs(1), soak.sent.notified()).await;
    sleep(up_to(10, random)).await;
}

fn up_to(milliseconds: u64, random: &mut Xoshiro256PlusPlus) -> Duration {
    Duration::from_millis(random.random_range(0..milliseconds))
}

/// Plays one game after another until the kills are over, so that as many games are live at the last kill as at the
/// first.
async fn keep_playing(soak: SoakState, kind: usize, seed: u64) -> Vec<Tally> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut tallies = Vec::new();
    while !*soak.kills_are_over.borrow() {
        tallies.push(Players::new(soak.clone(), kind, random.random()).play().await);
    }
    tallies
}
