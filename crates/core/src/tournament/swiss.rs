//! Swiss pairing, as a maximum-weight matching among the players who have not met.

use std::collections::HashSet;
use std::convert::Infallible;

use rustworkx_core::max_weight_matching::max_weight_matching;
use rustworkx_core::petgraph::graph::{NodeIndex, UnGraph};

use super::pairing::{EntrantId, Pairing, Record};

// What a pair costs, from the worst fault to the mildest. The last cost, 1, is for each place between the two.
/// One of the two would move first three times more often than second, or the reverse.
const FIRST_MOVES_FAR_OUT: i64 = 100_000_000_000;
/// This is for the square of the difference in half wins.
const UNEQUAL_WINS: i64 = 1_000_000;
/// Both are due to move first, or both second.
const FIRST_MOVES_CLASH: i64 = 1000;
const MOST_COST: i64 = 2 * FIRST_MOVES_FAR_OUT;

struct Candidate {
    id: EntrantId,
    half_wins: i64,
    /// How many more times they have moved first than second.
    first_moves: i64,
    moved_first_last: bool,
    has_had_bye: bool,
    met: HashSet<EntrantId>,
}

/// Enough rounds to leave one player unbeaten, and no fewer than three.
pub(super) fn usual_rounds(players: usize) -> usize {
    (players.next_power_of_two().ilog2() as usize).max(3)
}

/// Pairs the players, who are in the order of the standings. In each pair the one who moves first is in front, and a
/// bye comes last. It returns `None` if that cannot be done without a repeat or a second bye.
pub(super) fn pair(players: &[EntrantId], earlier: &[Pairing]) -> Option<Vec<(EntrantId, Option<EntrantId>)>> {
    let candidates: Vec<Candidate> = players.iter().map(|&id| Candidate::new(id, earlier)).collect();
    if players.len().is_multiple_of(2) {
        return match_up(&candidates.iter().collect::<Vec<_>>());
    }
    candidates.iter().rev().filter(|candidate| !candidate.has_had_bye).find_map(|bye| {
        let mut pairs = match_up(&candidates.iter().filter(|other| other.id != bye.id).collect::<Vec<_>>())?;
        pairs.push((bye.id, None));
        Some(pairs)
    })
}

fn match_up(players: &[&Candidate]) -> Option<Vec<(EntrantId, Option<EntrantId>)>> {
    let mut graph = UnGraph::<(), i64>::default();
    for (low, lower) in players.iter().enumerate() {
        let node = graph.add_node(());
        for (high, higher) in players[..low].iter().enumerate().filter(|(_, higher)| !lower.met.contains(&higher.id)) {
            graph.add_edge(NodeIndex::new(high), node, MOST_COST - higher.cost_with(lower) - (low - high) as i64);
        }
    }
    let Ok(matching) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>((*edge.weight()).into()), false);
    let mut places: Vec<(usize, usize)> = matching.into_iter().map(|(one, two)| (one.min(two), one.max(two))).collect();
    places.sort_unstable();
    let in_order = |(high, low): (usize, usize)| {
        let mut pair = [players[high], players[low]];
        pair.sort_by_key(|player| (player.first_moves, player.moved_first_last));
        (pair[0].id, Some(pair[1].id))
    };
    (2 * places.len() == players.len()).then(|| places.into_iter().map(in_order).collect())
}

impl Candidate {
    fn new(id: EntrantId, earlier: &[Pairing]) -> Self {
        let own = || earlier.iter().filter(|pairing| pairing.seat_of(id).is_some());
        let games = || own().filter(|pairing| pairing.second.is_some());
        Self {
            id,
            half_wins: Record::of(id, earlier).half_wins.into(),
            first_moves: games().map(|game| if game.first == id { 1 } else { -1 }).sum(),
            moved_first_last: games().next_back().is_some_and(|game| game.first == id),
            has_had_bye: own().any(|pairing| pairing.second.is_none()),
            met: games().flat_map(Pairing::players).collect(),
        }
    }

    fn cost_with(&self, other: &Self) -> i64 {
        let is_clash = self.first_moves * other.first_moves > 0;
        let for_first_moves = match self.first_moves.abs().min(other.first_moves.abs()) {
            _ if !is_clash => 0,
            1 => FIRST_MOVES_CLASH,
            _ => FIRST_MOVES_FAR_OUT,
        };
        for_first_moves + UNEQUAL_WINS * (self.half_wins - other.half_wins).pow(2)
    }
}
