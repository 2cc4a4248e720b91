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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pause {
    /// The watch stands as it did at this moment.
    stopped: Moment,
    ends: Moment,
}

impl Clock {
    pub fn restart(&mut self, now: Moment) {
        self.started = now;
        if let Some(pause) = &mut self.pause {
            pause.stopped = now;
        }
    }

    pub fn pause(&mut self, now: Moment) {
        self.pause = Some(Pause { stopped: now, ends: now + DAY });
    }

    pub fn resume(&mut self, now: Moment) {
        self.started = now.less(self.elapsed(now));
        self.pause = None;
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
