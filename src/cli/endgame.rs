//! `sevenrack endgame`: perfect play once the bag is empty.

use std::process::ExitCode;
use std::time::Duration;

use serde::Serialize;

use super::options::{parse_seconds, thread_count};
use super::positions::{self, ListedPlay};
use super::settings::Settings;
use crate::engine::{Engine, Solution};

#[derive(clap::Args)]
pub struct Arguments {
    /// The most time for each position, up to 1000000
    #[arg(long, default_value = "5", value_parser = parse_seconds)]
    seconds: Duration,
    /// Up to 1024. With more than one, the line may differ from run to run
    #[arg(long, default_value_t = 1, value_parser = thread_count())]
    threads: usize,
    /// Print a line of {"spread", "exact", "line"} for each position; a pass in the line is null
    #[arg(long)]
    json: bool,
    /// The list to play from [default: CSW24 if it is installed, else OPEN]
    #[arg(long, value_name = "NAME")]
    dictionary: Option<String>,
}

#[derive(Serialize)]
struct Answer {
    #[serde(rename = "spread")]
    spread: i32,
    #[serde(rename = "exact")]
    exact: bool,
    #[serde(rename = "line")]
    line: Vec<Option<ListedPlay>>,
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let words = settings.dictionary(arguments.dictionary.as_deref())?;
    let engine = Engine::load(&words, &settings.cache_dir());
    positions::answer_each("BOARD RACK OTHER_RACK", words.tile_set(), |board, [rack, other_rack], out| {
        let Solution { spread, exact, line } =
            engine.solve_endgame(board, &rack, &other_rack, arguments.seconds, arguments.threads)?;
        let line: Vec<_> = line.iter().map(|recorded_move| recorded_move.play().map(ListedPlay::from)).collect();
        if arguments.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&Answer { spread, exact, line })?)?);
        }
        let certainty = if exact { "exactly" } else { "as far as there was time to see" };
        writeln!(out, "{rack} against {other_rack}: {spread:+}, {certainty}")?;
        for turn in line {
            writeln!(out, "{}", turn.map_or_else(|| "   0  pass".to_owned(), |play| play.to_string()))?;
        }
        Ok(())
    })?;
    Ok(ExitCode::SUCCESS)
}
