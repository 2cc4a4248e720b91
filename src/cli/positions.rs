//! What `moves` and `endgame` share: reading positions from standard input, and writing plays.

use std::io::Write;

use anyhow::{Context, anyhow, bail};
use serde::Serialize;

use super::input::answer_lines;
use crate::rules::{Board, Play};
use crate::tiles::{TileSet, TileText, Tiles};

/// A play as `--json` writes it.
#[derive(Serialize)]
pub struct ListedPlay {
    #[serde(rename = "at")]
    at: String,
    #[serde(rename = "word")]
    word: String,
    #[serde(rename = "score")]
    score: i32,
}

impl From<&Play> for ListedPlay {
    fn from(play: &Play) -> Self {
        Self { at: play.main().at.to_string(), word: play.main().spelling.to_string(), score: play.score() }
    }
}

impl std::fmt::Display for ListedPlay {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:>4}  {:<3}  {}", self.score, self.at, self.word)
    }
}

/// Reads lines of a board and `RACKS` racks, and answers each as soon as it is read. `form` describes a line in
/// messages.
pub fn answer_each<const RACKS: usize>(
    form: &str,
    tile_set: TileSet,
    mut answer: impl FnMut(&Board, [Tiles; RACKS], &mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    answer_lines("position", form, |line, out| {
        let (board, racks) = parse(line, form, tile_set).map_err(|error| with_advice(error, line, tile_set))?;
        answer(&board, racks, out)
    })
}

/// Adds advice to the error for a line that seems to hold another language's tiles.
pub fn with_advice(error: anyhow::Error, line: &str, tile_set: TileSet) -> anyhow::Error {
    let is_of_other_tiles = |character: char| character == '[' || (character.is_alphabetic() && !character.is_ascii());
    if tile_set.is_english() && line.contains(is_of_other_tiles) {
        anyhow!("{error:#}; for tiles that are not English, give their list with --dictionary")
    } else {
        error
    }
}

fn parse<const RACKS: usize>(line: &str, form: &str, tile_set: TileSet) -> anyhow::Result<(Board, [Tiles; RACKS])> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    if fields.len() != 1 + RACKS {
        bail!("expected {form}");
    }
    let board = Board::read(fields[0], tile_set)?;
    let mut racks = [Tiles::default(); RACKS];
    for (rack, text) in racks.iter_mut().zip(&fields[1..]) {
        *rack = Tiles::read(text, tile_set).context("a rack is letters, with ? for a blank")?;
    }
    Ok((board, racks))
}
