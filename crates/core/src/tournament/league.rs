//! A league's divisions, and who moves between them.

use serde::{Deserialize, Serialize};

use super::pairing::EntrantId;
use crate::rules::MIN_SEATS;

const LARGEST_DIVISION: usize = 8;
/// How many go up from a division, and how many go down.
const PLACES_THAT_MOVE: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Movement {
    #[serde(rename = "up")]
    Up,
    #[serde(rename = "down")]
    Down,
}

/// Splits the players, in order, into as few divisions as will hold them. Their sizes differ by one at most.
pub(super) fn divide(mut players: &[EntrantId]) -> Vec<Vec<EntrantId>> {
    let count = players.len().div_ceil(LARGEST_DIVISION);
    let take = |left: usize| players.split_off(..players.len().div_ceil(left)).unwrap_or_default().to_vec();
    (1..=count).rev().map(take).collect()
}

/// Returns next season's divisions. Each of `divisions` is in the order of its standings. Someone who does not stay
/// takes no place that goes up, but does take one that goes down.
pub(super) fn next_divisions(
    divisions: &[Vec<EntrantId>],
    stays: impl Fn(EntrantId) -> bool,
    newcomers: &[EntrantId],
) -> Vec<Vec<EntrantId>> {
    let last = divisions.len().saturating_sub(1);
    let mut next = vec![Vec::new(); last + 1];
    for (number, division) in divisions.iter().enumerate() {
        let staying = division.iter().enumerate().filter(|&(_, &player)| stays(player));
        for (place_among_staying, (place, &player)) in staying.enumerate() {
            let goes_to = if number > 0 && place_among_staying < PLACES_THAT_MOVE {
                number - 1
            } else if number < last && place + PLACES_THAT_MOVE >= division.len() {
                number + 1
            } else {
                number
            };
            next[goes_to].push(player);
        }
    }
    let bottom = [&next.pop().unwrap_or_default(), newcomers].concat();
    next.extend(divide(&bottom));
    let has_a_good_size = |division: &Vec<EntrantId>| (MIN_SEATS..=LARGEST_DIVISION).contains(&division.len());
    if next.iter().all(has_a_good_size) { next } else { divide(&next.concat()) }
}
