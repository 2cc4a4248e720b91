//! What a simulating seat plays for.

/// To a seat that plays to win, the win is worth this many points of spread. Points still count, so that it neither
/// coasts when far ahead nor gives up when far behind.
const WIN_POINTS: f32 = 300.0;

/// About what it is worth to be the one to move.
const TEMPO: f32 = 18.0;

/// The standard deviation of the spread still to come is about this times the root of the tiles still to be played.
const DEVIATION_PER_ROOT_TILE: f32 = 9.5;
const TILES_ON_RACKS: f32 = 14.0;

/// A playout to the end is only a guess at best play, so its result is uncertain too.
const FINAL_DEVIATION: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Points,
    Winning,
}

impl Aim {
    /// What a lead is worth just after the seat's own move, with so many tiles in the bag or else at the end. A point
    /// in a close game is worth about 1.
    pub fn utility(self, lead: f32, bag: Option<usize>) -> f32 {
        let deviations = match (self, bag) {
            (Self::Points, _) => return lead,
            (Self::Winning, None) => lead / FINAL_DEVIATION,
            (Self::Winning, Some(bag)) => {
                (lead - TEMPO) / (DEVIATION_PER_ROOT_TILE * (bag as f32 + TILES_ON_RACKS).sqrt())
            }
        };
        (lead + WIN_POINTS * chance_of_winning(deviations)) / 2.0
    }
}

/// Near the normal distribution, from operations that give the same bits on every machine.
fn chance_of_winning(deviations: f32) -> f32 {
    0.5 + 0.5 * deviations / (deviations * deviations + 1.3).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn playing_to_win_takes_risks_when_behind_and_shuns_them_when_ahead() {
        let worth_of_gamble = |aim: Aim, lead: f32| {
            let utility = |lead| aim.utility(lead, Some(20));
            (utility(lead + 40.0) + utility(lead - 40.0)) / 2.0 - utility(lead)
        };
        assert!(worth_of_gamble(Aim::Winning, -50.0) > 1.0 && worth_of_gamble(Aim::Winning, 80.0) < -1.0);
        assert_eq!(worth_of_gamble(Aim::Points, -50.0), 0.0);
    }
}
