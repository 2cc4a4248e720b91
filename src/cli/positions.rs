//! What `moves` and `endgame` share: reading positions from standard input, and writing plays.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};

use anyhow::{Context, bail};
use serde::Serialize;

use crate::rules::{Board, Play};
use crate::text_file;
use crate::tiles::Tiles;

/// The longest line, in bytes. It is far more than a position needs, and stops input with no line ends from filling the
/// memory.
const LONGEST_LINE: u64 = 4096;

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
    mut answer: impl FnMut(&Board, [Tiles; RACKS], &mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    if input.is_terminal() {
        super::print_error(&format!("Type one position a line, as {form}. Ctrl-D ends.\n"));
    }
    for number in 1.. {
        let mut bytes = Vec::new();
        let length =
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).context("cannot read the input")?;
        if length == 0 {
            break;
        }
        let text = String::from_utf8_lossy(&bytes);
        let line = text_file::trim(&text);
        if length as u64 == LONGEST_LINE {
            bail!("line {number} has {LONGEST_LINE} bytes or more: expected {form}, one position a line");
        }
        if line.contains(['\0', '\r']) {
            bail!("line {number}: expected {form}, in UTF-8 text with one position a line, ended by LF or CRLF");
        }
        if !line.is_empty() {
            let answered = parse(line, form).and_then(|(board, racks)| answer(&board, racks, &mut out));
            answered.with_context(|| format!("line {number}"))?;
            out.flush()?;
        }
    }
    Ok(())
}

fn parse<const RACKS: usize>(line: &str, form: &str) -> anyhow::Result<(Board, [Tiles; RACKS])> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    if fields.len() != 1 + RACKS {
        bail!("expected {form}");
    }
    let board = fields[0].parse()?;
    let mut racks = [Tiles::default(); RACKS];
    for (rack, text) in racks.iter_mut().zip(&fields[1..]) {
        *rack = text.parse().context("a rack is letters, with ? for a blank")?;
    }
    Ok((board, racks))
}
