//! The log, which at no level holds a token, a password or a rack.

use std::io::{self, IsTerminal};

use anyhow::Context;
use tracing::{Level, Metadata};
use tracing_subscriber::EnvFilter;
use tracing_subscriber::filter::filter_fn;
use tracing_subscriber::prelude::*;

use super::settings::Settings;

pub fn start(settings: &Settings) -> anyhow::Result<()> {
    let wanted = EnvFilter::try_new(settings.log.as_deref().unwrap_or("warn,sevenrack=info"));
    let wanted = wanted.ok().context("RUST_LOG must be a filter such as warn,sevenrack=debug")?;
    let writer = tracing_subscriber::fmt::layer()
        .with_target(false)
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal());
    Ok(tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(filter_fn(is_safe)).with(wanted).with(writer),
    )?)
}

/// Libraries put request bodies and interaction tokens in their spans and below WARN, whatever
/// `RUST_LOG` asks for. serenity's socket even warns with the whole payload of an event that it cannot read.
fn is_safe(metadata: &Metadata<'_>) -> bool {
    let target = metadata.target();
    target.starts_with(env!("CARGO_CRATE_NAME"))
        || (metadata.is_event() && *metadata.level() <= Level::WARN && target != "serenity::gateway::ws")
}
