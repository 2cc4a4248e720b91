//! The versioned JSON in which games, outbox messages, server settings and preferences are stored.
//!
//! Two releases may share a database during an upgrade, so no process rewrites or deletes what it cannot fully read.
//! Every new field or variant belongs to a new format. A value is stored under the oldest format that can hold it,
//! which lets the older release go on with everything that uses nothing new.
//!
//! | Format | Adds |
//! |---|---|
//! | 1 | |
//! | 2 | who paused a game and how much pause time is used; seats that were resigned after seven days without a move |

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Result;
use super::outbox::OutboxMessage;
use super::people::Preferences;
use crate::table::{Announcement, Notice, ServerConfig, Table};

/// The latest format that this release reads and writes. It reads all earlier ones too.
pub const FORMAT: i16 = 2;

/// Why a stored value cannot be used. It never quotes the value, which may hold a rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    /// It has a later format, or a field or variant that this release does not know. Nothing is wrong with it.
    #[error("a newer release stored it")]
    Newer,
    #[error("its stored state is damaged at character {column}")]
    Damaged { column: usize },
}

/// A type that is stored as JSON beside a format number.
pub(super) trait Versioned: Serialize + DeserializeOwned {
    /// The oldest format that can hold this value.
    fn format(&self) -> i16;
}

impl Versioned for Table {
    fn format(&self) -> i16 {
        if self.tracks_pause_allowance() || !self.auto_resigned().is_empty() { 2 } else { 1 }
    }
}

impl Versioned for OutboxMessage {
    fn format(&self) -> i16 {
        match &self.notice {
            Notice::Public { announcement: Announcement::PausedFor { .. }, .. } => 2,
            Notice::Public { table, .. } if !table.auto_resigned.is_empty() => 2,
            _ => 1,
        }
    }
}

impl Versioned for ServerConfig {
    fn format(&self) -> i16 {
        1
    }
}

impl Versioned for Preferences {
    fn format(&self) -> i16 {
        1
    }
}

pub(super) fn encode(value: &impl Versioned) -> Result<String> {
    serde_json::to_string(value).map_err(|error| sqlx::Error::Encode(error.into()))
}

/// Unknown fields and variants count as newer even under a known format number, so that a release which forgot to
/// raise the number loses nothing.
pub(super) fn decode<T: Versioned>(format: i16, json: &str) -> Result<T, Unreadable> {
    if format > FORMAT {
        return Err(Unreadable::Newer);
    }
    let mut has_unknown_field = false;
    let value = serde_ignored::deserialize(&mut serde_json::Deserializer::from_str(json), |_| has_unknown_field = true);
    match value {
        _ if has_unknown_field => Err(Unreadable::Newer),
        Ok(value) => Ok(value),
        Err(error) if error.to_string().starts_with("unknown variant") => Err(Unreadable::Newer),
        Err(error) => Err(Unreadable::Damaged { column: error.column() }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_later_release_may_have_written_is_told_apart_from_damage() {
        let read = |format, json| decode::<ServerConfig>(format, json).map(|config| config.threads);
        assert_eq!([read(1, r#"{"threads": true}"#), read(FORMAT, "{}")], [Ok(true), Ok(false)]);
        for (format, json) in [
            (FORMAT + 1, "{}"),
            (1, r#"{"language": "fr"}"#),
            (1, r#"{"timers": {"min": "off", "max": "off", "step": 5}}"#),
            (1, r#"{"defaults": [{"timer": {"hours": 4}}]}"#),
        ] {
            assert_eq!(read(format, json), Err(Unreadable::Newer), "{json}");
        }
        assert_eq!(read(1, r#"{"threads": 7}"#), Err(Unreadable::Damaged { column: 13 }));
    }
}
