//! Time as a game sees it.
//!
//! A game counts from an epoch of its own, which is stored beside it. Moving the epoch forward
//! gives back the time of an outage to every timer at once, without opening the game.

use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

pub(super) const MINUTE: Duration = Duration::from_secs(60);
pub(super) const HOUR: Duration = Duration::from_secs(60 * 60);
pub(super) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// How long the players of one game may pause it, in all. It is also the longest single pause.
pub(super) const PAUSE_ALLOWANCE: Duration = DAY;

/// Milliseconds since a game's epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(i64);

impl Moment {
    /// Zero if `earlier` is later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }

    pub(super) fn less(self, duration: Duration) -> Self {
        Self(self.0 - duration.as_millis() as i64)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }
}

/// Seconds since 1970, as messages show a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnixTime(pub i64);

/// The present, and the epoch of the game in hand.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub time: OffsetDateTime,
    pub epoch: OffsetDateTime,
}

impl Now {
    pub fn moment(self) -> Moment {
        Moment((self.time - self.epoch).whole_milliseconds() as i64)
    }

    pub fn time_at(self, moment: Moment) -> OffsetDateTime {
        self.epoch.saturating_add(time::Duration::milliseconds(moment.0))
    }

    pub(super) fn unix_at(self, moment: Moment) -> UnixTime {
        UnixTime(self.time_at(moment).unix_timestamp())
    }
}

/// A stopwatch for the lobby, turn or phase in hand. A pause outlasts a restart of the watch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    started: Moment,
    pause: Option<Pause>,
    /// How much of the allowance the players' earlier pauses have used.
    #[serde(default, skip_serializing_if = "Duration::is_zero")]
    pause_used: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pause {
    /// The watch stands as it did at this moment.
    stopped: Moment,
    ends: Moment,
    /// A manager who has no seat in the game paused it, which does not use the players' allowance.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    by_outsider: bool,
}

impl Clock {
    pub fn restart(&mut self, now: Moment) {
        self.started = now;
        if let Some(pause) = &mut self.pause {
            pause.stopped = now;
        }
    }

    /// Gives the longest that the pause may last. Does nothing, and gives nothing, if the allowance is used up.
    pub fn pause(&mut self, now: Moment, by_outsider: bool) -> Option<Duration> {
        let longest = if by_outsider { PAUSE_ALLOWANCE } else { PAUSE_ALLOWANCE.saturating_sub(self.pause_used) };
        (!longest.is_zero()).then(|| {
            self.pause = Some(Pause { stopped: now, ends: now + longest, by_outsider });
            longest
        })
    }

    pub fn resume(&mut self, now: Moment) {
        self.started = now.less(self.elapsed(now));
        if let Some(pause) = self.pause.take().filter(|pause| !pause.by_outsider) {
            self.pause_used = PAUSE_ALLOWANCE.saturating_sub(pause.ends.since(now));
        }
    }

    /// Whether it records who paused the game, or how much of the allowance is used.
    pub fn has_pause_account(&self) -> bool {
        !self.pause_used.is_zero() || self.pause.is_some_and(|pause| pause.by_outsider)
    }

    pub fn pause_ends(&self) -> Option<Moment> {
        self.pause.map(|pause| pause.ends)
    }

    pub fn elapsed(&self, now: Moment) -> Duration {
        self.pause.map_or(now, |pause| pause.stopped).since(self.started)
    }

    /// When the watch will show `elapsed`: never, while it is paused.
    pub fn reaches(&self, elapsed: Duration) -> Option<Moment> {
        self.pause.is_none().then(|| self.started + elapsed)
    }
}
