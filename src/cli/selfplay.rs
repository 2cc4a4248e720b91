//! `sevenrack selfplay`: matches between computer levels.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::builder::RangedU64ValueParser;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::{Value, json};

use super::options::{cores, thread_count};
use super::settings::Settings;
use crate::engine::{Contestant, Engine, Estimate, Match, Performance, WithoutLuck};
use crate::lexicon::ListName;
use crate::rules::classic::Game;
use crate::rules::{MAX_SEATS, MIN_SEATS, gcg};

pub(super) const MAX_GAMES: u64 = 10_000_000;

#[derive(clap::Args)]
pub struct Arguments {
    /// Two to four of easy, normal, hard, expert, smartest and greedy (always the top score)
    #[arg(long, required = true, value_delimiter = ',', value_name = "A,B")]
    levels: Vec<Contestant>,
    /// Up to 10000000. Each bag is played once with each level moving first
    #[arg(long, default_value_t = 100, value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_GAMES))]
    games: usize,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Up to 1024 [default: one for each core]
    #[arg(long, value_parser = thread_count())]
    threads: Option<usize>,
    /// Also give the results with the luck of the draw taken out, which narrows the intervals. For two levels
    #[arg(long)]
    without_luck: bool,
    /// Write each game's record into this folder
    #[arg(long, value_name = "DIR")]
    gcg: Option<PathBuf>,
    /// Print {"games", "turns", "seconds", "seats": [{"level", "wins", "mean_score", ...}]}
    #[arg(long)]
    json: bool,
    /// The list to play from [default: CSW24 if it is installed, else OPEN]
    #[arg(long, value_name = "NAME")]
    dictionary: Option<String>,
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let (contestants, games) = (&arguments.levels, arguments.games);
    ensure!((MIN_SEATS..=MAX_SEATS).contains(&contestants.len()), "--levels takes 2 to 4 levels, such as hard,greedy");
    let (seed, removes_luck) = (arguments.seed, arguments.without_luck);
    ensure!(contestants.len() == 2 || !removes_luck, "--without-luck needs a match of two levels");
    let words = settings.dictionary(arguments.dictionary.as_deref())?;
    let engine = Engine::load(&words, &settings.cache_dir());
    let threads = arguments.threads.unwrap_or_else(cores);
    let contest = Match { engine: &engine, words: &words, contestants, games, seed, removes_luck };
    let records = arguments.gcg.map(|folder| Records::new(folder, arguments.dictionary, settings)).transpose()?;

    let bar = progress_in_games(games as u64)?;
    let started = Instant::now();
    let performances = contest.run(threads, |number, game| {
        bar.inc(1);
        records.as_ref().map_or(Ok(()), |records| records.write(&contest, number, game))
    })?;
    let seconds = started.elapsed().as_secs_f64();
    drop(bar);

    let turns: usize = performances.iter().map(|performance| performance.turns).sum();
    let report = if arguments.json {
        let seats: Vec<Value> = performances.iter().map(seat_as_json).collect();
        format!("{}\n", json!({ "games": games, "turns": turns, "seconds": seconds, "seats": seats }))
    } else {
        let games = crate::phrases::counted(games, "game");
        format!("{games}, {turns} turns, {seconds:.2} s; ± is the 95% interval\n{}", table(&performances)?)
    };
    super::print(&report)?;
    Ok(ExitCode::SUCCESS)
}

/// Where the games' records go.
struct Records {
    folder: PathBuf,
    list: ListName,
}

impl Records {
    fn new(folder: PathBuf, dictionary: Option<String>, settings: &Settings) -> anyhow::Result<Self> {
        fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let list = settings.dictionary_name(dictionary.as_deref())?;
        Ok(Self { folder, list })
    }

    fn write(&self, contest: &Match, number: usize, game: &Game) -> anyhow::Result<()> {
        let names: Vec<String> = contest.seating(number).map(|place| contest.contestants[place].to_string()).collect();
        let digits = contest.games.to_string().len();
        let path = self.folder.join(format!("game-{:0digits$}.gcg", number + 1));
        fs::write(&path, gcg::write(game, &names, self.list.as_str()))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

pub(super) fn progress_in_games(games: u64) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left")?;
    Ok(ProgressBar::new(games).with_style(style).with_finish(ProgressFinish::AndClear))
}

fn seat_as_json(performance: &Performance) -> Value {
    let interval = |Estimate { mean, margin }| margin.map(|margin| [mean - margin, mean + margin]);
    let without_luck = performance.without_luck.map(|WithoutLuck { win_rate, spread }| {
        json!({
            "win_rate": win_rate.mean,
            "win_rate_interval": interval(win_rate),
            "mean_spread": spread.mean,
            "mean_spread_interval": interval(spread),
        })
    });
    json!({
        "without_luck": without_luck,
        "level": performance.contestant.to_string(),
        "wins": performance.wins,
        "win_rate": performance.win_rate.mean,
        "win_rate_interval": interval(performance.win_rate),
        "mean_score": performance.score.mean,
        "mean_score_interval": interval(performance.score),
        "mean_spread": performance.spread.mean,
        "mean_spread_interval": interval(performance.spread),
        "turns": performance.turns,
        "thinking_seconds": performance.thinking.as_secs_f64(),
    })
}

fn table(performances: &[Performance]) -> Result<String, std::fmt::Error> {
    let figure = |Estimate { mean, margin }, scale: f64| match margin {
        Some(margin) => format!("{:.1} ± {:.1}", mean * scale, margin * scale),
        None => format!("{:.1}", mean * scale),
    };
    let mut table =
        format!("{:8} {:>8} {:>14} {:>14} {:>14} {:>10}\n", "level", "wins", "%", "score", "spread", "ms a move");
    for Performance { contestant, wins, win_rate, score, spread, turns, thinking, .. } in performances {
        let (win_rate, score, spread) = (figure(*win_rate, 100.0), figure(*score, 1.0), figure(*spread, 1.0));
        let milliseconds = thinking.as_secs_f64() * 1000.0 / *turns as f64;
        writeln!(table, "{contestant:8} {wins:>8.1} {win_rate:>14} {score:>14} {spread:>14} {milliseconds:>10.3}")?;
    }
    for Performance { contestant, without_luck, .. } in performances {
        if let Some(WithoutLuck { win_rate, spread }) = *without_luck {
            let (win_rate, spread) = (figure(win_rate, 100.0), figure(spread, 1.0));
            writeln!(table, "{contestant:8} {:>8} {win_rate:>14} {:>14} {spread:>14}", "no luck", "")?;
        }
    }
    Ok(table)
}
