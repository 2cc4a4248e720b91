//! The schedule in which everyone plays everyone once, made by the circle method.

use super::pairing::EntrantId;

pub(super) fn rounds(players: usize) -> usize {
    players.saturating_sub(1) | 1
}

/// Returns the pairs of a round, which counts from 0, each with the player who moves first in front. With an odd number
/// of players, each has one bye and moves first in exactly half of their games.
pub(super) fn pair(players: &[EntrantId], round: usize) -> Vec<(EntrantId, Option<EntrantId>)> {
    let circle = rounds(players.len());
    let across = (1..=circle / 2).map(|step| {
        let (ahead, behind) = (players[(round + step) % circle], players[(round + circle - step) % circle]);
        if step % 2 == 1 { (ahead, Some(behind)) } else { (behind, Some(ahead)) }
    });
    // With an even number, the last player stands outside the circle and plays whoever would have had the bye.
    let left_over = match players.get(circle) {
        Some(&outside) if round % 2 == 1 => (outside, Some(players[round])),
        outside => (players[round], outside.copied()),
    };
    across.chain([left_over]).collect()
}
