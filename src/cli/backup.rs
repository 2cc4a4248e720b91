//! `sevenrack backup` and `sevenrack restore`.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;

use super::print;
use super::runtime::block_on;
use super::settings::Settings;
use crate::phrases::counted;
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
    let games = block_on(backup::back_up(&location(settings), &file))?;
    let games = games.with_context(|| format!("cannot back up to {}", file.display()))?;
    print(&format!("Backed up {} to {}\n", counted(games, "game"), file.display()))?;
    Ok(ExitCode::SUCCESS)
}

pub fn restore(RestoreArguments { file, force }: RestoreArguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let games = block_on(backup::restore(&location(settings), &file, force))?;
    let games = games.with_context(|| format!("cannot restore {}", file.display()))?;
    print(&format!("Restored {} from {}\n", counted(games, "game"), file.display()))?;
    Ok(ExitCode::SUCCESS)
}

fn location(settings: &Settings) -> Location<'_> {
    Location {
        url: settings.database_url.as_deref(),
        data_dir: &settings.data_dir,
        sources: settings.postgres_sources(),
    }
}
