//! Reads lines and prints text. On a terminal a line can be edited, and new messages are printed above the prompt.

use std::io::{self, BufRead, IsTerminal};
use std::sync::mpsc as blocking;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, ensure};
use rustyline::{DefaultEditor, ExternalPrinter};
use tokio::sync::mpsc;

use super::layout::{SCREEN_WIDTH, wrapped};

/// In bytes. It is far more than any command needs, and keeps input with no line ends from filling the memory.
const LONGEST_LINE: usize = 4096;
/// Moves the cursor home, erases the screen, and erases the lines that have scrolled off it.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";
/// A terminal that has no escape codes is cleared by printing this many empty lines.
const LINES_TO_SCROLL_AWAY: usize = 100;

/// A typed line, or none at the end of the input.
type InputLine = anyhow::Result<Option<String>>;

/// What the thread that reads the input is asked to do.
enum Request {
    ReadLine { prompt: String },
    ForgetHistory,
}

pub struct Console {
    requests: blocking::Sender<Request>,
    lines: mpsc::UnboundedReceiver<InputLine>,
    /// There is one only on a terminal that has escape codes.
    printer: Option<Box<dyn ExternalPrinter>>,
    is_asking: bool,
    has_colour: bool,
}

impl Console {
    pub fn open() -> anyhow::Result<Self> {
        let config = rustyline::Config::builder().auto_add_history(true).build();
        let mut editor = io::stdin().is_terminal().then(|| DefaultEditor::with_config(config)).transpose()?;
        let printer = editor.as_mut().and_then(|editor| editor.create_external_printer().ok());
        let ((requests, requested), (typed, lines)) = (blocking::channel(), mpsc::unbounded_channel());
        std::thread::spawn(move || {
            for request in requested {
                match (request, &mut editor) {
                    // Ctrl-C and Ctrl-D both end the input.
                    (Request::ReadLine { prompt }, Some(editor)) => drop(typed.send(Ok(editor.readline(&prompt).ok()))),
                    (Request::ReadLine { .. }, None) => drop(typed.send(read_script_line(io::stdin().lock()))),
                    (Request::ForgetHistory, Some(editor)) => drop(editor.clear_history()),
                    (Request::ForgetHistory, None) => {}
                }
            }
        });
        Ok(Self {
            requests,
            lines,
            printer: printer.map(|printer| Box::new(printer) as Box<dyn ExternalPrinter>),
            is_asking: false,
            has_colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
        })
    }

    /// Whether a person is typing, rather than a script.
    pub fn is_interactive(&self) -> bool {
        io::stdin().is_terminal() && io::stdout().is_terminal()
    }

    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    /// Prints some lines, wrapped to the width of the screen.
    pub fn say(&mut self, text: &str) -> anyhow::Result<()> {
        let text = wrapped(text, SCREEN_WIDTH) + "\n";
        self.write(if self.has_colour { text } else { anstream::adapter::strip_str(&text).to_string() })
    }

    /// Removes all that was shown or typed: the screen, its scrollback, and the lines that the up arrow recalls.
    pub fn clear(&mut self) -> anyhow::Result<()> {
        let _ = self.requests.send(Request::ForgetHistory);
        // Standard output is written a line at a time, so the codes need a line end to take effect at once.
        self.write(if self.printer.is_some() { format!("{CLEAR_SCREEN}\n") } else { "\n".repeat(LINES_TO_SCROLL_AWAY) })
    }

    fn write(&mut self, text: String) -> anyhow::Result<()> {
        match &mut self.printer {
            Some(printer) if self.is_asking => Ok(printer.print(text)?),
            _ => Ok(crate::cli::print(&text)?),
        }
    }

    /// Shows the prompt, unless one is showing.
    pub fn prompt(&mut self, prompt: &str) {
        if !std::mem::replace(&mut self.is_asking, true) {
            let prompt = if self.is_interactive() { prompt.to_owned() } else { String::new() };
            let _ = self.requests.send(Request::ReadLine { prompt });
        }
    }

    /// Waits for the answer to the prompt.
    pub async fn line(&mut self) -> InputLine {
        let line = self.lines.recv().await;
        self.is_asking = false;
        line.unwrap_or(Ok(None))
    }

    pub async fn ask(&mut self, question: &str) -> InputLine {
        self.prompt(question);
        self.line().await
    }
}

fn read_script_line(input: impl BufRead) -> InputLine {
    let mut bytes = Vec::new();
    input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes).context("cannot read the input")?;
    let line = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
    ensure!(line.len() <= LONGEST_LINE, "a line of the input is over {LONGEST_LINE} bytes: give one command a line");
    Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(line).into_owned()))
}
