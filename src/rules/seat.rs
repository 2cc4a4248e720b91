//! Seats, and how they rank at the end of either game.

use serde::{Deserialize, Serialize};

pub const MIN_SEATS: usize = 2;
pub const MAX_SEATS: usize = 4;

/// A place at the table. Seat 0 moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The seats of a table of `count`, in order.
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        (0..count as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// A for the first seat, B for the second, and so on. Unlike a number, it cannot be taken for a rank.
    pub fn letter(self) -> char {
        ('A'..='Z').nth(self.index()).unwrap_or('?')
    }

    /// The other seats of a table of `count`, starting with the next to the left.
    pub fn others(self, count: usize) -> impl Iterator<Item = Self> {
        (1..count).map(move |step| Self(((self.index() + step) % count) as u8))
    }
}

/// What decides a seat's rank.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: i32,
    /// For a seat that has resigned, how many resigned before it.
    pub resigned: Option<u8>,
}

impl Standing {
    pub fn is_playing(&self) -> bool {
        self.resigned.is_none()
    }

    fn merit(&self) -> (bool, i32) {
        self.resigned.map_or((true, self.score), |order| (false, order.into()))
    }
}

/// Each seat's rank, from 1, shared by equal scores. Those who stayed rank by score, above all who
/// resigned; a later resignation ranks above an earlier one.
pub fn ranks(standings: &[Standing]) -> Vec<usize> {
    let rank = |own: &Standing| 1 + standings.iter().filter(|other| other.merit() > own.merit()).count();
    standings.iter().map(rank).collect()
}

/// The seats that share the first rank.
pub fn winners(standings: &[Standing]) -> Vec<Seat> {
    Seat::all(standings.len()).zip(ranks(standings)).filter(|&(_, rank)| rank == 1).map(|(seat, _)| seat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_who_stay_outrank_those_who_resign_and_later_outranks_earlier() {
        let standings = [(400, Some(0)), (10, None), (5, Some(1)), (10, None)]
            .map(|(score, resigned)| Standing { score, resigned });
        assert_eq!(ranks(&standings), [4, 1, 3, 1]);
        assert_eq!(winners(&standings), [Seat(1), Seat(3)]);
    }
}
