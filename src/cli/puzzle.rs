//! `sevenrack puzzle`: a day's puzzle, with its answer.

use std::process::ExitCode;

use anyhow::Context;
use serde::Serialize;

use super::positions::ListedPlay;
use super::settings::Settings;
use crate::engine::Engine;
use crate::rules::{BOARD_SIZE, Board, Square};
use crate::service::{Day, Schedule};
use crate::table::PuzzleConfig;

#[derive(clap::Args)]
pub struct Arguments {
    /// The day [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD")]
    date: Option<Day>,
    /// Print {"board", "rack", "best": {"at", "word", "score"}}
    #[arg(long)]
    json: bool,
    /// The list to play from [default: CSW24 if it is installed, else OPEN]
    #[arg(long, value_name = "NAME")]
    dictionary: Option<String>,
}

#[derive(Serialize)]
struct Printed {
    #[serde(rename = "board")]
    board: String,
    #[serde(rename = "rack")]
    rack: String,
    #[serde(rename = "best")]
    best: ListedPlay,
}

pub fn run(arguments: Arguments, settings: &Settings) -> anyhow::Result<ExitCode> {
    let words = settings.dictionary(arguments.dictionary.as_deref())?;
    let day = arguments.date.unwrap_or_else(|| Schedule::of(&PuzzleConfig::default()).today());
    let puzzle = Engine::load(&words, &settings.cache_dir()).daily_puzzle(&words, day.0, 0);
    let puzzle = puzzle.context("that dictionary has too few everyday words to make a puzzle")?;
    let text = if arguments.json {
        serde_json::to_string(&Printed {
            best: ListedPlay::from(&puzzle.best),
            board: puzzle.board.to_string(),
            rack: puzzle.rack.to_string(),
        })?
    } else {
        let (main, score) = (puzzle.best.main(), puzzle.best.score());
        format!(
            "{day}\n{}\nRack: {}\nBest: {} at {} for {score}",
            grid(&puzzle.board),
            puzzle.rack,
            main.spelling,
            main.at
        )
    };
    super::print(&(text + "\n"))?;
    Ok(ExitCode::SUCCESS)
}

fn grid(board: &Board) -> String {
    let squares: Vec<Square> = Square::all().collect();
    let columns: String = squares[..BOARD_SIZE].iter().flat_map(|square| [' ', square.column_letter()]).collect();
    let cell = |&square: &Square| board.get(square).map_or(" .".to_owned(), |tile| format!(" {tile}"));
    let rows = (1..).zip(squares.chunks(BOARD_SIZE));
    let rows = rows.map(|(number, row): (u8, _)| format!("\n{number:2}{}", row.iter().map(cell).collect::<String>()));
    format!("  {columns}{}", rows.collect::<String>())
}
