//! Arguments, settings and the terminal game. Knows nothing of scoring.

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Bad usage or an unreadable file. Exit 1 is kept for a command's own "no".
const EXIT_TROUBLE: u8 = 2;

/// Scrabble for Discord.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {}

/// Runs the program. A failure is one line on standard error.
pub fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        eprintln!("sevenrack: {error:#}");
        ExitCode::from(EXIT_TROUBLE)
    })
}

fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    match arguments.command {
        None => anyhow::bail!("no command given"),
    }
}
