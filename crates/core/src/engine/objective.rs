//! What a rollout ends with, and the utility that a simulation maximises.

use std::ops::{Add, Mul, Sub};

use super::win_chance;

/// The result of one rollout, or the mean of many.
#[derive(Clone, Copy, Debug, Default)]
pub struct Prospects {
    /// The chance of winning, from 0 to 1.
    pub win: f32,
    pub spread: f32,
    /// What the next opponent scores in reply.
    pub reply: f32,
}

impl Prospects {
    /// Returns the prospects of a seat that has just moved, from the table of chances.
    pub fn of_lead(lead: f32, bag: usize) -> Self {
        Self { win: win_chance::after_move(lead, bag), spread: lead, reply: 0.0 }
    }

    /// Returns the prospects of a seat whose final spread is known.
    pub fn of_result(spread: i32) -> Self {
        Self { win: win_chance::at_the_end(spread), spread: spread as f32, reply: 0.0 }
    }
}

impl Add for Prospects {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, spread: self.spread + other.spread, reply: self.reply + other.reply }
    }
}

impl Sub for Prospects {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Prospects {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { win: self.win * factor, spread: self.spread * factor, reply: self.reply * factor }
    }
}

/// What a search maximises: the spread, plus some points for a win.
#[derive(Clone, Copy)]
pub struct Objective {
    win_points: f32,
}

impl Objective {
    pub const SPREAD: Self = Self { win_points: 0.0 };
    /// Gives up to three points of spread for a percentage point of the chance of winning.
    pub const WIN_AND_SPREAD: Self = Self { win_points: 300.0 };
    /// Spread decides only between moves with nearly the same chance, as when the seat is far ahead or far behind.
    pub const WIN: Self = Self { win_points: 1500.0 };

    pub fn utility(self, prospects: Prospects) -> f32 {
        prospects.spread + self.win_points * prospects.win
    }

    /// Returns about how much utility one more point gives a seat with this lead.
    pub fn point_value(self, lead: f32, bag: usize) -> f32 {
        const RANGE: f32 = 20.0;
        self.utility(Prospects::of_lead(lead + RANGE, bag) - Prospects::of_lead(lead - RANGE, bag)) / (2.0 * RANGE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_to_win_takes_risks_when_behind_and_avoids_them_when_ahead() {
        let gain_from_gamble = |objective: Objective, spread: f32| {
            let utility = |spread| objective.utility(Prospects::of_lead(spread, 20));
            (utility(spread + 40.0) + utility(spread - 40.0)) / 2.0 - utility(spread)
        };
        assert!(gain_from_gamble(Objective::WIN, -50.0) > 1.0 && gain_from_gamble(Objective::WIN, 80.0) < -1.0);
        assert_eq!(gain_from_gamble(Objective::SPREAD, -50.0), 0.0);
    }
}
