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
    let width = 1 + board.tiles().map(|(_, tile)| tile.to_string().chars().count()).max().unwrap_or(1);
    let columns: String =
        squares[..BOARD_SIZE].iter().map(|square| format!("{:>width$}", square.column_letter())).collect();
    let cell = |&square: &Square| format!("{:>width$}", board.get(square).map_or(".".into(), |tile| tile.to_string()));
    let rows = (1..).zip(squares.chunks(BOARD_SIZE));
    let rows = rows.map(|(number, row): (u8, _)| format!("\n{number:2}{}", row.iter().map(cell).collect::<String>()));
    format!("  {columns}{}", rows.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tiles::TileText;

    #[test]
    fn the_columns_are_as_wide_as_the_widest_tile() {
        let top_of = |row: &str, code: &str| {
            let board = Board::read(&format!("{row}{}", "/15".repeat(14)), code.parse().unwrap()).unwrap();
            grid(&board).lines().take(2).map(|line| line.chars().take(17).collect()).collect::<Vec<String>>()
        };
        assert_eq!(top_of("QUE12", "en"), ["   A B C D E F G ", " 1 Q U E . . . . "]);
        assert_eq!(top_of("[QU]E13", "ca"), ["      A    B    C", " 1 [QU]    E    ."]);
    }
}
