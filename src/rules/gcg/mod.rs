//! GCG, the text in which word-game programs exchange records of classic games.

mod event;
mod read;
mod record;
#[cfg(test)]
mod tests;
mod write;

pub use read::{BadRecord, Fault, declared_encoding, read};
pub use record::{Event, EventKind, Player, Record};
pub use write::write;

// GCG has no event for these, and some programs refuse a pragma that they do not know, so each is a `#note`.
const TIMEOUT_NOTE: &str = "timeout";
/// Followed by the nickname.
const RESIGNED_NOTE: &str = "resigned";
/// Marks a pass that only fills the turn of a seat that has resigned.
const SKIPPED_NOTE: &str = "skipped";
const STOPPED_NOTE: &str = "stopped";
