//! The log, which at no level holds a token, a password or a rack.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{panic, thread};

use anyhow::Context;
use tracing::{Level, Metadata};
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::fmt::writer::BoxMakeWriter;
use tracing_subscriber::prelude::*;

use super::print_error;
use super::settings::Settings;

/// This many lines can wait for a slow reader. Later ones are dropped.
const QUEUED_LINES: usize = 10_000;
/// How long the program waits at its end for the queue to be written.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

/// Writes the log to standard error. By default each line is written at once, so that a short command loses none.
#[derive(Default)]
pub struct Log {
    queue: Option<(NonBlocking, WorkerGuard)>,
}

impl Log {
    /// A log that another thread writes, for the bot, which must go on playing when nobody reads its output.
    pub fn queued() -> Self {
        let builder = NonBlockingBuilder::default().lossy(true).buffered_lines_limit(QUEUED_LINES);
        let (queue, guard) = builder.finish(io::stderr());
        let for_panics = queue.clone();
        // The usual hook writes to standard error itself, and would wait for the reader.
        panic::set_hook(Box::new(move |panic| {
            let backtrace = std::backtrace::Backtrace::capture();
            let _ = for_panics.clone().write_all(format!("sevenrack {panic}\n{backtrace}\n").as_bytes());
        }));
        Self { queue: Some((queue, guard)) }
    }

    /// Sends the events that `RUST_LOG` asks for to this log.
    pub fn start(&self, settings: &Settings) -> anyhow::Result<()> {
        let wanted = EnvFilter::try_new(settings.log.as_deref().unwrap_or("warn,sevenrack=info"));
        let wanted = wanted.ok().context("RUST_LOG must be a filter such as warn,sevenrack=debug")?;
        let writer = match &self.queue {
            Some((queue, _)) => BoxMakeWriter::new(queue.clone()),
            None => BoxMakeWriter::new(io::stderr),
        };
        let layer = tracing_subscriber::fmt::layer()
            .with_target(false)
            .with_writer(writer)
            // It would report a failed write on standard error, and panic when that fails too.
            .log_internal_errors(false)
            .with_ansi(io::stderr().is_terminal());
        Ok(tracing::subscriber::set_global_default(
            tracing_subscriber::registry().with(filter_fn(is_safe)).with(wanted).with(layer),
        )?)
    }

    /// Writes text after the lines that have been logged so far, whatever `RUST_LOG` says.
    pub fn write(&mut self, text: &str) {
        match &mut self.queue {
            Some((queue, _)) => drop(queue.write_all(text.as_bytes())),
            None => print_error(text),
        }
    }

    /// Gives the queue a short time to be written.
    pub fn finish(mut self) {
        let dropped = self.queue.as_ref().map_or(0, |(queue, _)| queue.error_counter().dropped_lines());
        if dropped > 0 {
            self.write(&format!("sevenrack: {dropped} lines of the log were dropped, because it was not being read\n"));
        }
        let Some((_, guard)) = self.queue else { return };
        // Dropping the guard flushes the queue. If the queue is full, the guard prints a complaint, which can block
        // on the same unread pipe, so it is dropped on a thread that need not end.
        let (done, is_done) = mpsc::channel::<()>();
        let _ = thread::Builder::new().spawn(move || drop((guard, done)));
        let _ = is_done.recv_timeout(SHUTDOWN_TIMEOUT);
    }
}

/// Whether an event may be logged, whatever `RUST_LOG` asks for. Libraries put request bodies and interaction tokens in
/// their spans and in events below WARN, so those are dropped.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    metadata.target().starts_with(env!("CARGO_CRATE_NAME")) || (metadata.is_event() && *metadata.level() <= Level::WARN)
}
