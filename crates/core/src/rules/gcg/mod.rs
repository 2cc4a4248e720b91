//! GCG, the text format in which Scrabble programs exchange records of classic games.
//!
//! - `record.rs`: [`Record`], a parsed game.
//! - `read.rs`: parses a file line by line, and handles the `#` pragmas.
//! - `event.rs`: parses the fields of one `>` line.
//! - `write.rs`: writes one of our games as GCG.

mod event;
mod read;
mod record;
#[cfg(test)]
mod tests;
mod write;

pub use read::{BadLine, BadRecord, declared_encoding, read};
pub use record::{Event, EventKind, Record, RecordPlayer};
pub use write::write;

// GCG has no events for timeouts, resignations or stopped games, and some programs refuse a pragma that they do not
// know, so each of these is written as a `#note`.
const TIMEOUT_NOTE: &str = "timeout";
/// Marks a resignation, and is followed by the player's nickname.
const RESIGNED_NOTE: &str = "resigned";
/// Marks a pass that only fills the turn of a seat that has resigned.
const SKIPPED_NOTE: &str = "skipped";
const STOPPED_NOTE: &str = "stopped";
/// Follows the pass that stands for a turn lost by a challenge. Macondo writes the same note.
const LOST_CHALLENGE_NOTE: &str = "#unsuccessful-challenge";

/// Names the tiles by their language in English, as Macondo and MAGPIE do.
const TILE_SET_PRAGMA: &str = "#tile-distribution";
