//! The time that each seat has used over a whole game. It drives the game clock of club rules, and decides a
//! tournament game that outlasts its round.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::MINUTE;
use crate::rules::Seat;

/// A player who is this far over their time loses the game.
pub const OVERTIME_LIMIT: Duration = MINUTE.saturating_mul(10);
/// What each started minute of overtime costs.
pub const OVERTIME_PENALTY: i32 = 10;
/// How long a play that goes out waits to be accepted or challenged. That time is on nobody's clock.
const ACCEPTANCE_LIMIT: Duration = MINUTE;

/// The length of each seat's finished turns, added up. It is empty in a game that has no use for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct TimeUsed(Vec<Duration>);

impl TimeUsed {
    pub fn tracked(seats: usize) -> Self {
        Self(vec![Duration::ZERO; seats])
    }

    pub fn is_untracked(&self) -> bool {
        self.0.is_empty()
    }

    pub fn by(&self, seat: Seat) -> Duration {
        self.0.get(seat.index()).copied().unwrap_or_default()
    }

    pub fn add(&mut self, seat: Seat, time: Duration) {
        if let Some(used) = self.0.get_mut(seat.index()) {
            *used += time;
        }
    }

    /// The seconds that each seat has left of its allowance. They are negative in overtime.
    pub fn seconds_left(&self, allowance: Duration) -> Vec<i64> {
        self.0.iter().map(|used| (allowance.as_secs_f64() - used.as_secs_f64()).floor() as i64).collect()
    }

    /// The points that each seat loses for overtime.
    pub fn penalties(&self, allowance: Duration) -> Vec<i32> {
        let overtimes = self.0.iter().map(|used| used.saturating_sub(allowance).min(OVERTIME_LIMIT));
        overtimes.map(|over| over.as_millis().div_ceil(MINUTE.as_millis()) as i32 * OVERTIME_PENALTY).collect()
    }

    /// The times, counted from the start of the seat's turn, of its reminders and then of its end. The reminders come
    /// a minute before overtime begins and a minute before the game is lost.
    pub fn milestones(&self, seat: Seat, allowance: Duration, awaits_acceptance: bool) -> Vec<Duration> {
        if awaits_acceptance {
            return vec![ACCEPTANCE_LIMIT];
        }
        let limit = (allowance + OVERTIME_LIMIT).saturating_sub(self.by(seat));
        let before_the_end = [OVERTIME_LIMIT + MINUTE, MINUTE, Duration::ZERO];
        before_the_end.into_iter().filter_map(|before| limit.checked_sub(before)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_started_minute_over_costs_ten_points_up_to_a_hundred() {
        let used = [0, 180_000, 180_001, 240_000, 240_001, 999_000].map(Duration::from_millis);
        assert_eq!(TimeUsed(used.into()).penalties(MINUTE * 3), [0, 0, 10, 10, 20, 100]);
    }
}
