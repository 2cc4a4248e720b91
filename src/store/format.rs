//! The versioned form in which games and owed messages are stored.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;

/// Raise this when an older release could no longer read what is written, and teach [`decode`] the old form.
pub const FORMAT: i16 = 1;

/// Says nothing of the content, which may hold a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is stored in format {0}, and this release reads format {FORMAT}")]
    Format(i16),
    #[error("its stored state is damaged at character {column}")]
    Damaged { column: usize },
}

pub(super) fn encode(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

pub(super) fn decode<T: DeserializeOwned>(format: i16, json: &str) -> Result<T, Unreadable> {
    if format != FORMAT {
        return Err(Unreadable::Format(format));
    }
    serde_json::from_str(json).map_err(|error| Unreadable::Damaged { column: error.column() })
}
