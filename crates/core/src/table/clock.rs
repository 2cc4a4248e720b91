//! A game's clock.
//!
//! Every time in a game is counted from that game's epoch, which is stored in a column beside it. After an outage the
//! store moves the epoch forward by the length of the outage. That gives the lost time back to all of the game's timers
//! at once, without decoding the game.

use std::ops::{Add, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use time::OffsetDateTime;

use super::{Countdown, Refusal};

pub(super) const MINUTE: Duration = Duration::from_secs(60);
pub(super) const HOUR: Duration = Duration::from_secs(60 * 60);
pub(super) const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The total time for which the players of one game may pause it. No single pause lasts longer than this either.
pub(super) const PAUSE_ALLOWANCE: Duration = DAY;

/// Milliseconds since a game's epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameTime(i64);

impl GameTime {
    /// Returns zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

impl Add<Duration> for GameTime {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }
}

impl Sub<Duration> for GameTime {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0 - duration.as_millis() as i64)
    }
}

/// Seconds since 1970, which is how a message gives a deadline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnixTime(pub i64);

/// The current time together with one game's epoch, so that it can be converted to and from a [`GameTime`].
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub time: OffsetDateTime,
    pub epoch: OffsetDateTime,
}

impl Now {
    pub fn game_time(self) -> GameTime {
        GameTime((self.time - self.epoch).whole_milliseconds() as i64)
    }

    pub fn time_at(self, game_time: GameTime) -> OffsetDateTime {
        self.epoch.saturating_add(time::Duration::milliseconds(game_time.0))
    }

    pub(super) fn unix_at(self, game_time: GameTime) -> UnixTime {
        UnixTime(self.time_at(game_time).unix_timestamp())
    }
}

/// Measures how long the lobby, or the current turn or phase, has lasted. If it is paused, it stays paused when a new
/// turn restarts it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clock {
    #[serde(rename = "started")]
    started: GameTime,
    #[serde(rename = "pause")]
    pause: Option<Pause>,
    /// How much of the allowance the players' earlier pauses have used.
    #[serde(rename = "pause_used", default, skip_serializing_if = "Duration::is_zero")]
    pause_used: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pause {
    /// The time up to which the current turn is counted while the pause lasts.
    #[serde(rename = "stopped")]
    stopped: GameTime,
    #[serde(rename = "ends")]
    ends: GameTime,
    /// The pause was made by a manager who is not in the game, so it does not use the players' allowance.
    #[serde(rename = "by_outsider", default, skip_serializing_if = "std::ops::Not::not")]
    by_outsider: bool,
}

impl Clock {
    pub fn restart(&mut self, now: GameTime) {
        self.started = now;
        if let Some(pause) = &mut self.pause {
            pause.stopped = now;
        }
    }

    /// Stops the clock, and returns the longest that the pause may last.
    pub fn pause(&mut self, now: GameTime, by_outsider: bool) -> Result<Duration, Refusal> {
        if self.pause.is_some() {
            return Err(Refusal::AlreadyPaused);
        }
        let longest = if by_outsider { PAUSE_ALLOWANCE } else { PAUSE_ALLOWANCE.saturating_sub(self.pause_used) };
        if longest.is_zero() {
            return Err(Refusal::PausesUsedUp);
        }
        self.pause = Some(Pause { stopped: now, ends: now + longest, by_outsider });
        Ok(longest)
    }

    pub fn resume(&mut self, now: GameTime) {
        self.started = now - self.elapsed(now);
        if let Some(pause) = self.pause.take().filter(|pause| !pause.by_outsider) {
            self.pause_used = PAUSE_ALLOWANCE.saturating_sub(pause.ends.since(now));
        }
    }

    /// Whether the clock records who paused it, or how much of the allowance is used.
    pub fn tracks_pause_allowance(&self) -> bool {
        !self.pause_used.is_zero() || self.pause.is_some_and(|pause| pause.by_outsider)
    }

    pub fn pause_ends(&self) -> Option<GameTime> {
        self.pause.map(|pause| pause.ends)
    }

    pub fn elapsed(&self, now: GameTime) -> Duration {
        self.pause.map_or(now, |pause| pause.stopped).since(self.started)
    }

    /// The time that is left of `limit`, as a message shows it.
    pub fn countdown(&self, limit: Duration, now: Now) -> Countdown {
        match self.reaches(limit) {
            Some(deadline) => Countdown::Until(now.unix_at(deadline)),
            None => Countdown::Paused { seconds_left: limit.saturating_sub(self.elapsed(now.game_time())).as_secs() },
        }
    }

    /// Returns the time at which the clock will show `elapsed`, or `None` while it is paused.
    pub fn reaches(&self, elapsed: Duration) -> Option<GameTime> {
        self.pause.is_none().then(|| self.started + elapsed)
    }
}
