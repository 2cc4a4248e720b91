//! Reading standard input a line at a time, for the commands that answer each line as it comes.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};

use anyhow::{Context, bail};
use unicode_normalization::UnicodeNormalization;

use crate::text_file;

/// The longest line, in bytes. It is far more than any command needs, and stops input with no line ends from filling
/// the memory.
const LONGEST_LINE: u64 = 4096;

/// Answers each line that is not blank as soon as it is read. In messages, a line holds one `item`, written as `form`.
pub fn answer_lines(
    item: &str,
    form: &str,
    mut answer: impl FnMut(&str, &mut dyn Write) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (mut input, mut out) = (io::stdin().lock(), BufWriter::new(io::stdout().lock()));
    if input.is_terminal() {
        super::print_error(&format!("Type one {item} a line, as {form}. Ctrl-D ends.\n"));
    }
    for number in 1.. {
        let mut bytes = Vec::new();
        let length =
            input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).context("cannot read the input")?;
        if length == 0 {
            break;
        }
        let text = String::from_utf8_lossy(&bytes).nfc().collect::<String>();
        let line = text_file::trim(&text);
        if length as u64 == LONGEST_LINE {
            bail!("line {number} has {LONGEST_LINE} bytes or more: expected {form}, one {item} a line");
        }
        if line.contains(['\0', '\r']) {
            bail!("line {number}: expected {form}, in UTF-8 text with one {item} a line, ended by LF or CRLF");
        }
        if !line.is_empty() {
            answer(line, &mut out).with_context(|| format!("line {number}"))?;
            out.flush()?;
        }
    }
    Ok(())
}
