//! `sevenrack backup` and `sevenrack restore`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use tokio::runtime;

use super::print;
use super::settings::Settings;
use crate::store::backup::{self, Location};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write it. An earlier backup there is replaced
    file: PathBuf,
}

#[derive(clap::Args)]
pub struct RestoreArguments {
    /// A file that `sevenrack backup` wrote
    file: PathBuf,
    /// Replace a database that already holds games
    #[arg(long)]
    force: bool,
}

pub fn run(Arguments { file }: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let games = finish(backup::back_up(&location(settings), &file))?;
    let games = games.with_context(|| format!("cannot back up to {}", file.display()))?;
    print(&format!("Backed up {} to {}\n", counted(games), file.display()))?;
    Ok(ExitCode::SUCCESS)
}

pub fn restore(RestoreArguments { file, force }: RestoreArguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let games = finish(backup::restore(&location(settings), &file, force))?;
    let games = games.with_context(|| format!("cannot restore {}", file.display()))?;
    print(&format!("Restored {} from {}\n", counted(games), file.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn location(settings: &Settings) -> Location<'_> {
    let Settings { database_url, data_dir, pg_bin_dir, .. } = settings;
    Location { url: database_url.as_deref(), data_dir, pg_bin_dir: pg_bin_dir.as_deref() }
}

fn finish<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    Ok(runtime::Builder::new_current_thread().enable_all().build()?.block_on(work))
}

fn counted(games: i64) -> String {
    if games == 1 { "1 game".into() } else { format!("{games} games") }
}
