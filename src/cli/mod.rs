//! The command line: its arguments, the operator's settings, and one file for each subcommand.

// These macros panic when the reader of the output has gone. Use `print` and `print_error`.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod analyze;
mod backup;
mod bot;
mod dictionary;
mod doctor;
mod endgame;
mod input;
mod local;
mod logging;
mod moves;
mod options;
mod positions;
mod puzzle;
mod replay;
mod runtime;
mod selfplay;
pub mod settings;
mod train;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use logging::Log;
use settings::Settings;

/// The exit code for bad usage or an unreadable file. Exit code 1 means a negative answer, such as an illegal word.
const EXIT_ERROR: u8 = 2;

const POSITION_HELP: &str = "\
A board is its 15 rows joined by /, with a number for a run of empty squares and a
lower-case letter for a blank. On a rack, a blank is ?. A board and a rack:

  15/15/15/15/15/15/15/7QuIZ4/15/15/15/15/15/15/15 AEINRS?";

const CGP_HELP: &str = "\
A position is the board, the racks with the mover's first, the scores in the same
order, and the number of scoreless turns in a row. Anything after that is ignored:

  15/15/15/15/15/15/15/7QuIZ4/15/15/15/15/15/15/15 AEINRS?/ 0/42 0";

/// Scrabble for Discord.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot; the same as no command
    Run,
    /// Play in the terminal or a browser, with no Discord
    Local(local::Arguments),
    /// Check the token, the database, the dictionaries and the registered commands
    Doctor,
    /// Install, list and remove word lists, and look words up
    Dictionary(dictionary::Arguments),
    /// List every legal play for each `BOARD RACK` line of standard input
    #[command(after_help = POSITION_HELP)]
    Moves(moves::Arguments),
    /// Solve each `BOARD RACK OTHER_RACK` line of standard input
    #[command(after_help = POSITION_HELP)]
    Endgame(endgame::Arguments),
    /// List the best moves for each CGP position on standard input, or review a GCG record
    #[command(after_help = CGP_HELP)]
    Analyze(analyze::Arguments),
    /// Print a day's puzzle, with its answer
    Puzzle(puzzle::Arguments),
    /// Play computer levels against each other
    Selfplay(selfplay::Arguments),
    /// Learn the computer's leave values or chances of winning again, by self-play
    Train(train::Arguments),
    /// Write the whole database to a file, even during play
    Backup(backup::Arguments),
    /// Replace the database with a backup
    Restore(backup::RestoreArguments),
    /// Score a GCG game record again; exits 1 if any play differs
    Replay(replay::Arguments),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

/// Runs the program. A failure is one line on standard error.
pub fn main() -> ExitCode {
    let mut log = Log::default();
    let code = match parse_arguments().and_then(|arguments| run(arguments, &mut log)) {
        Ok(code) => code,
        // As in `sevenrack moves | head`: the reader has all that it wants.
        Err(error) if error.downcast_ref().is_some_and(is_closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            log.write(&format!("sevenrack: {error:#}\n"));
            ExitCode::from(EXIT_ERROR)
        }
    };
    log.finish();
    code
}

fn run(arguments: Arguments, log: &mut Log) -> anyhow::Result<ExitCode> {
    let settings = Settings::load()?;
    if matches!(arguments.command, Some(Command::Run) | None) && settings.token.is_some() {
        *log = Log::queued();
    }
    log.start(&settings)?;
    match arguments.command {
        Some(Command::Dictionary(arguments)) => dictionary::run(arguments, &settings),
        Some(Command::Moves(arguments)) => moves::run(arguments, &settings),
        Some(Command::Endgame(arguments)) => endgame::run(arguments, &settings),
        Some(Command::Analyze(arguments)) => analyze::run(arguments, &settings),
        Some(Command::Puzzle(arguments)) => puzzle::run(arguments, &settings),
        Some(Command::Selfplay(arguments)) => selfplay::run(arguments, &settings),
        Some(Command::Train(arguments)) => train::run(arguments, &settings),
        Some(Command::Backup(arguments)) => backup::run(arguments, &settings),
        Some(Command::Restore(arguments)) => backup::restore(arguments, &settings),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        Some(Command::Local(arguments)) => local::run(arguments, &settings),
        Some(Command::Doctor) => doctor::run(&settings),
        Some(Command::Completions { shell }) => completions(shell),
        Some(Command::Run) | None => bot::run(&settings),
    }
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<ExitCode> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut script);
    print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}

/// Parses the arguments. A mistake is reported in one line: clap's message and tips, without its usage summary.
fn parse_arguments() -> anyhow::Result<Arguments> {
    Arguments::try_parse().map_err(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        if error.kind() == clap::error::ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            return anyhow::anyhow!("a subcommand is needed (see --help)");
        }
        let text = error.to_string();
        let paragraphs = text.trim_start_matches("error: ").split("\n\n");
        let message = paragraphs.take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"));
        let message: Vec<String> = message.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        anyhow::anyhow!("{} (see --help)", message.join("; "))
    })
}

/// Writes to standard output. A closed pipe is not an error, so that the command still gives its own exit code.
fn print(text: &str) -> io::Result<()> {
    io::stdout().write_all(text.as_bytes()).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

/// Writes to standard error. If that is closed, there is nobody to tell, and the command goes on.
fn print_error(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == ErrorKind::BrokenPipe
}
