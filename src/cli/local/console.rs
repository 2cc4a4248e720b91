//! Reading lines with editing and history, while news may still be printed above the prompt.

use std::io::{self, IsTerminal};
use std::sync::mpsc as blocking;

use anstream::{AutoStream, ColorChoice};
use rustyline::{DefaultEditor, ExternalPrinter};
use tokio::sync::mpsc;

pub struct Console {
    prompts: blocking::Sender<String>,
    lines: mpsc::UnboundedReceiver<String>,
    /// There is one only on a terminal.
    printer: Option<Box<dyn ExternalPrinter>>,
    is_asking: bool,
    has_colour: bool,
}

impl Console {
    pub fn open() -> anyhow::Result<Self> {
        let mut editor = DefaultEditor::with_config(rustyline::Config::builder().auto_add_history(true).build())?;
        let printer =
            editor.create_external_printer().ok().map(|printer| Box::new(printer) as Box<dyn ExternalPrinter>);
        let ((prompts, asked), (typed, lines)) = (blocking::channel::<String>(), mpsc::unbounded_channel());
        // The end of the input, Ctrl-C and Ctrl-D all end this thread, and so the session.
        std::thread::spawn(move || asked.iter().try_for_each(|prompt| typed.send(editor.readline(&prompt).ok()?).ok()));
        Ok(Self {
            prompts,
            lines,
            printer,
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

    pub fn say(&mut self, text: &str) -> anyhow::Result<()> {
        let text =
            if self.has_colour { format!("{text}\n") } else { format!("{}\n", anstream::adapter::strip_str(text)) };
        match &mut self.printer {
            Some(printer) if self.is_asking => Ok(printer.print(text)?),
            _ => Ok(crate::cli::print(&text)?),
        }
    }

    /// Shows the prompt, unless one is showing.
    pub fn prompt(&mut self, prompt: &str) {
        if !std::mem::replace(&mut self.is_asking, true) {
            let _ = self.prompts.send(if self.is_interactive() { prompt.to_owned() } else { String::new() });
        }
    }

    /// The answer to the prompt; none at the end of the input.
    pub async fn line(&mut self) -> Option<String> {
        let line = self.lines.recv().await;
        self.is_asking = false;
        line
    }

    pub async fn ask(&mut self, question: &str) -> Option<String> {
        self.prompt(question);
        self.line().await
    }
}
