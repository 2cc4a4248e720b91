//! The utility function that a simulation maximises: spread alone, or spread and the chance of winning.

/// How many points of spread a win is worth under [`Objective::WinChance`]. Spread still counts, so that the seat keeps
/// playing well when it is far ahead or far behind.
const WIN_POINTS: f32 = 300.0;

/// The approximate advantage of being the next to move, in points.
const TEMPO_POINTS: f32 = 18.0;

/// The standard deviation of the future change in spread is about this number times the square root of the number of
/// tiles still to be played.
const DEVIATION_PER_ROOT_TILE: f32 = 9.5;
const TILES_ON_RACKS: f32 = 14.0;

/// The standard deviation given to the final spread of a rollout. A rollout only approximates best play, so its result
/// is uncertain even when it reaches the end of the game.
const FINAL_DEVIATION: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Objective {
    /// Maximises the mean spread.
    Spread,
    /// Maximises a mix of the spread and the estimated chance of winning.
    WinChance,
}

impl Objective {
    /// Returns the utility of having `spread` just after the seat's own move. `bag` is the number of tiles in the bag,
    /// or `None` if the game is over. In a close game, one point of spread is worth about 1.
    pub fn utility(self, spread: f32, bag: Option<usize>) -> f32 {
        let deviations = match (self, bag) {
            (Self::Spread, _) => return spread,
            (Self::WinChance, None) => spread / FINAL_DEVIATION,
            (Self::WinChance, Some(bag)) => {
                (spread - TEMPO_POINTS) / (DEVIATION_PER_ROOT_TILE * (bag as f32 + TILES_ON_RACKS).sqrt())
            }
        };
        (spread + WIN_POINTS * chance_of_winning(deviations)) / 2.0
    }
}

/// Returns the chance of winning with a lead of `deviations` standard deviations. It approximates the normal
/// distribution function using only operations that give identical results on every machine.
fn chance_of_winning(deviations: f32) -> f32 {
    0.5 + 0.5 * deviations / (deviations * deviations + 1.3).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_to_win_takes_risks_when_behind_and_avoids_them_when_ahead() {
        let gain_from_gamble = |objective: Objective, spread: f32| {
            let utility = |spread| objective.utility(spread, Some(20));
            (utility(spread + 40.0) + utility(spread - 40.0)) / 2.0 - utility(spread)
        };
        assert!(
            gain_from_gamble(Objective::WinChance, -50.0) > 1.0 && gain_from_gamble(Objective::WinChance, 80.0) < -1.0
        );
        assert_eq!(gain_from_gamble(Objective::Spread, -50.0), 0.0);
    }
}
