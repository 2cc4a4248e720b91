//! Seats, and how they rank at the end of either game.

use serde::{Deserialize, Serialize};

pub const MIN_SEATS: usize = 2;
pub const MAX_SEATS: usize = 4;

/// A player's position in the turn order. Seat 0 moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// Returns the seats of a game with `count` players, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns A for the first seat, B for the second, and so on. Unlike a number, a letter cannot be mistaken for a
    /// rank.
    pub fn letter(self) -> char {
        ('A'..='Z').nth(self.index()).unwrap_or('?')
    }

    /// Returns the other seats of a game with `count` players, in turn order, starting with the next one.
    pub fn others(self, count: usize) -> impl Iterator<Item = Self> {
        (1..count).map(move |step| Self(((self.index() + step) % count) as u8))
    }
}

/// A seat's score and whether it has resigned, which together decide its rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    #[serde(rename = "score")]
    pub score: i32,
    /// `None` while the seat is playing. Once it has resigned, the number of seats that resigned before it.
    #[serde(rename = "resigned")]
    pub resigned: Option<u8>,
}

impl Standing {
    pub fn is_playing(&self) -> bool {
        self.resigned.is_none()
    }

    /// Returns a key that is greater for a better rank.
    fn rank_key(&self) -> (bool, i32) {
        self.resigned.map_or((true, self.score), |order| (false, order.into()))
    }
}

/// Returns each seat's rank, counting from 1. Seats that did not resign rank by score, and equal scores share a rank.
/// They all rank above the seats that resigned, and a later resignation ranks above an earlier one.
pub fn ranks(standings: &[Standing]) -> Vec<usize> {
    let rank = |own: &Standing| 1 + standings.iter().filter(|other| other.rank_key() > own.rank_key()).count();
    standings.iter().map(rank).collect()
}

/// Returns the seats that share the first rank.
pub fn winners(standings: &[Standing]) -> Vec<Seat> {
    Seat::all(standings.len()).zip(ranks(standings)).filter(|&(_, rank)| rank == 1).map(|(seat, _)| seat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn resigned_seats_rank_last_and_a_later_resignation_ranks_higher() {
        let standings = [(400, Some(0)), (10, None), (5, Some(1)), (10, None)]
            .map(|(score, resigned)| Standing { score, resigned });
        assert_eq!(ranks(&standings), [4, 1, 3, 1]);
        assert_eq!(winners(&standings), [Seat(1), Seat(3)]);
    }
}
