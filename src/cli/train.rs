//! `sevenrack train`: makes the leave values, or the table of the chances of winning, again.

use std::fs::{self, OpenOptions};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::selfplay::{MAX_GAMES, progress_in_games};
use super::settings::Settings;
use crate::engine::Engine;

#[derive(clap::Args)]
pub struct Arguments {
    /// Learn the chances of winning, in place of the leave values
    #[arg(long)]
    win_chances: bool,
    /// Where to write the values [default: leaves.bin, or win-chances.bin]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many games to learn from, up to 10000000
    #[arg(long, default_value_t = 30_000, value_parser = clap::value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// The same seed and words give the same file
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The list to play from [default: CSW24 if it is installed, else OPEN]
    #[arg(long, value_name = "NAME")]
    dictionary: Option<String>,
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let Arguments { win_chances, output, games, seed, dictionary } = arguments;
    let asset = if win_chances { "win-chances.bin" } else { "leaves.bin" };
    let output = output.unwrap_or_else(|| asset.into());
    let cannot_write = || format!("cannot write {}", output.display());
    // Opened first, so that a bad path is known before the minutes of work; an old file is kept until they are done.
    OpenOptions::new().create(true).append(true).open(&output).with_context(cannot_write)?;

    let words = settings.dictionary(dictionary.as_deref())?;
    let engine = Engine::load(&words, &settings.cache_dir());
    let bar = progress_in_games(games)?;
    let values = if win_chances {
        engine.train_win_chances(games, seed, || bar.inc(1))
    } else {
        engine.train(games, seed, || bar.inc(1))
    };
    drop(bar);

    let folder = if win_chances { "assets".to_owned() } else { format!("languages/{}", words.tile_set()) };
    fs::write(&output, values).with_context(cannot_write)?;
    super::print(&format!(
        "Wrote {}. To play with it, build with it as crates/core/{folder}/{asset}.\n",
        output.display()
    ))?;
    Ok(ExitCode::SUCCESS)
}
