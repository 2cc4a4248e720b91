//! The versioned JSON in which games, outbox messages, settings, tournaments, puzzles and jobs are stored.
//!
//! Two releases may share a database during an upgrade, so no process rewrites or deletes what it cannot fully read.
//! Every new field or variant belongs to a new format. A value is stored under the oldest format that can hold it,
//! which lets the older release go on with everything that uses nothing new.
//!
//! | Format | Adds |
//! |---|---|
//! | 1 | |
//! | 2 | who paused a game and how much pause time is used; seats that were resigned after seven days without a move |
//! | 3 | timers in hours; quiet games; hints, undo and nudges; direct challenges; removals; moderation; shared messages |
//! | 4 | club rules; tournaments; puzzles; jobs; ratings and records in a game's last message |
//! | 5 | tile sets other than English; the language of a server and of a person |

use serde::Serialize;
use serde::de::DeserializeOwned;
use time::OffsetDateTime;

use super::Result;
use super::jobs::Job;
use super::outbox::{Form, OutboxMessage};
use super::people::Preferences;
use crate::rules::{Puzzle, Tries};
use crate::table::{
    Announcement, CloseReason, Notice, Now, Reminder, ServerConfig, Setting, Table, TableView, Timer, TimerRange,
};
use crate::tiles::TileText;
use crate::tournament::Tournament;

/// The latest format that this release reads and writes. It reads all earlier ones too.
pub const FORMAT: i16 = 5;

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
        let view = self.view(Now { time: OffsetDateTime::UNIX_EPOCH, epoch: OffsetDateTime::UNIX_EPOCH });
        let of_pauses = if self.tracks_pause_allowance() { 2 } else { 1 };
        format_of_view(&view).max(if self.tracks_hint_or_nudge() { 3 } else { of_pauses })
    }
}

impl Versioned for OutboxMessage {
    fn format(&self) -> i16 {
        let of_form = if self.form == Form::Whole && !self.place.is_dm() { 1 } else { 3 };
        let (announcement, table, moderator) = match &self.notice {
            Notice::Public { announcement, table, moderator } => (announcement, table, moderator),
            Notice::Rack { rack, .. } if !rack.tile_set().is_english() => return 5,
            Notice::Rack { .. } | Notice::CannotPost { .. } => return of_form,
        };
        let of_announcement = match announcement {
            _ if moderator.is_some() => 3,
            Announcement::Kicked(_) | Announcement::Undone | Announcement::Reminder(Reminder::Nudge) => 3,
            Announcement::Moved { earlier, .. } if !earlier.is_empty() => 3,
            Announcement::PausedFor { .. } => 2,
            _ => 1,
        };
        of_form.max(of_announcement).max(format_of_view(table))
    }
}

fn format_of_view(view: &TableView) -> i16 {
    let options = &view.options;
    let needs_3 = options.quiet
        || options.hints
        || is_in_hours(options.timer)
        || view.close_reason == Some(CloseReason::Declined)
        || !view.removals.is_empty()
        || !view.absent.is_empty()
        || view
            .lobby()
            .is_some_and(|lobby| lobby.is_challenge || !lobby.kicked.is_empty() || has_hours(lobby.choices.timers));
    match needs_3 {
        _ if !options.tile_set.is_english() => 5,
        _ if !options.club.is_default() || view.tournament.is_some() || !view.achievements.is_empty() => 4,
        true => 3,
        false if !view.auto_resigned.is_empty() => 2,
        false => 1,
    }
}

impl Versioned for ServerConfig {
    fn format(&self) -> i16 {
        let is_of_3 = |setting: &Setting| {
            matches!(setting, Setting::Quiet(_) | Setting::Hints(_) | Setting::Timer(Timer::Hours(_)))
        };
        let needs_3 = !self.moderation.is_default() || has_hours(self.timers) || self.defaults().iter().any(is_of_3);
        let is_of_4 =
            |setting: &Setting| matches!(setting, Setting::Rules(_) | Setting::ClockMinutes(_) | Setting::Challenge(_));
        match needs_3 {
            _ if self.language.is_some() => 5,
            _ if !self.puzzle.is_default() || self.defaults().iter().any(is_of_4) => 4,
            true => 3,
            false => 1,
        }
    }
}

impl Versioned for Preferences {
    fn format(&self) -> i16 {
        if self.language.is_some() { 5 } else { 1 }
    }
}

impl Versioned for Puzzle {
    fn format(&self) -> i16 {
        if self.tile_set().is_english() { 4 } else { 5 }
    }
}

impl Versioned for Tries {
    fn format(&self) -> i16 {
        if self.0.iter().all(|play| play.main().spelling.tile_set().is_english()) { 4 } else { 5 }
    }
}

fn is_in_hours(timer: Timer) -> bool {
    matches!(timer, Timer::Hours(_))
}

fn has_hours(range: TimerRange) -> bool {
    is_in_hours(range.min) || is_in_hours(range.max)
}

impl Versioned for Tournament {
    fn format(&self) -> i16 {
        if self.plan.options.tile_set.is_english() { 4 } else { 5 }
    }
}

impl Versioned for Job {
    fn format(&self) -> i16 {
        4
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
    use crate::table::{ChannelId, GameId, Place, RackReason, ServerId, UserId};

    #[test]
    fn a_rack_of_other_tiles_is_left_to_a_release_that_can_read_it() {
        let format = |rack: &str| {
            let notice = Notice::Rack {
                to: UserId(1),
                rack: serde_json::from_value(rack.into()).unwrap(),
                reason: RackReason::Dealt,
            };
            let place = Place { server: ServerId(1), channel: ChannelId(1) };
            OutboxMessage { game: GameId(1), place, notice, form: Form::Whole }.format()
        };
        assert_eq!([format("AB"), format("es:A[CH]")], [1, 5]);
    }

    #[test]
    fn what_a_later_release_may_have_written_is_told_apart_from_damage() {
        let read = |format, json| decode::<ServerConfig>(format, json).map(|config| config.threads);
        assert_eq!([read(1, r#"{"threads": true}"#), read(FORMAT, "{}")], [Ok(true), Ok(false)]);
        for (format, json) in [
            (FORMAT + 1, "{}"),
            (1, r#"{"currency": "EUR"}"#),
            (1, r#"{"timers": {"min": "off", "max": "off", "step": 5}}"#),
            (1, r#"{"defaults": [{"timer": {"days": 4}}]}"#),
        ] {
            assert_eq!(read(format, json), Err(Unreadable::Newer), "{json}");
        }
        assert_eq!(read(1, r#"{"threads": 7}"#), Err(Unreadable::Damaged { column: 13 }));
    }
}
