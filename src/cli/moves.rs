//! `sevenrack moves`: every legal play in each position.

use std::process::ExitCode;

use serde::Serialize;

use super::positions::{self, ListedPlay};
use super::settings::Settings;
use crate::engine::Engine;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a line of {"plays": [{"at", "word", "score"}]} for each position
    #[arg(long)]
    json: bool,
    /// The list to play from [default: CSW24 if it is installed, else OPEN]
    #[arg(long, value_name = "NAME")]
    dictionary: Option<String>,
}

#[derive(Serialize)]
struct Answer {
    #[serde(rename = "plays")]
    plays: Vec<ListedPlay>,
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let words = settings.dictionary(arguments.dictionary.as_deref())?;
    let engine = Engine::load(&words, &settings.cache_dir());
    positions::answer_each("BOARD RACK", words.tile_set(), |board, [rack], out| {
        let plays: Vec<ListedPlay> = engine.plays(board, &rack)?.iter().map(ListedPlay::from).collect();
        if arguments.json {
            return Ok(writeln!(out, "{}", serde_json::to_string(&Answer { plays })?)?);
        }
        writeln!(out, "{rack}: {} {}", plays.len(), if plays.len() == 1 { "play" } else { "plays" })?;
        Ok(plays.iter().try_for_each(|play| writeln!(out, "{play}"))?)
    })?;
    Ok(ExitCode::SUCCESS)
}
