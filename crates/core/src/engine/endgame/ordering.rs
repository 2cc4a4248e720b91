//! Puts the moves of an endgame position in the order in which to search them.
//!
//! A move is rated together with the best play that could follow it. That puts the first half of going out in two near
//! the front, which a move's own equity does not.

use super::node::Node;
use super::outs::{GoingOut, Threats};
use crate::engine::budget::Budget;
use crate::engine::generator::{Generator, Grid, Move, Placement};
use crate::rules::BOARD_SIZE;

/// For each selection of tiles, this many plays in different places are kept as possible second moves.
const PLACES_KEPT: usize = 2;

/// What a seat that still has tiles after two moves is taken to lose, beyond twice their value.
const NOT_OUT_PENALTY: i32 = 10;
/// The preference, in points, for a refutation that leaves outs in no place, one place and two.
const BONUS_FOR_OUTS: [i32; PLACES_KEPT + 1] = [0, 50, 80];
const COST_OF_A_TILE_KEPT: i32 = 20;
/// Listing and rating this many moves takes as long as one search for the best.
const MOVES_PER_SEARCH: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    BestMove,
    /// Any move that is good enough will do. One that ends the game soon is much quicker to prove than the best one.
    Refutation,
}

/// The rows and the columns that a play's tiles are in, each as a set of bits.
#[derive(Clone, Copy, Default)]
struct Area([u16; 2]);

impl Area {
    fn of(placement: &Placement) -> Self {
        let (line, squares) = (1 << (placement.line() % BOARD_SIZE), placement.squares());
        Self(if placement.line() < BOARD_SIZE { [line, squares] } else { [squares, line] })
    }

    fn touches(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| (own | own << 1 | own >> 1) & other != 0)
    }
}

/// The best few plays of some kind, highest value first.
#[derive(Clone, Copy, Default)]
struct BestPlays([Option<(i32, Area)>; PLACES_KEPT]);

impl BestPlays {
    fn offer(&mut self, value: i32, area: Area) {
        let [first, second] = &mut self.0;
        match *first {
            Some((best, place)) if value <= best => {
                if !place.touches(area) && second.is_none_or(|(next, _)| value > next) {
                    *second = Some((value, area));
                }
            }
            _ => {
                *second = first.filter(|(_, place)| !place.touches(area)).or(*second);
                *first = Some((value, area));
            }
        }
    }
}

/// Returns the best out, or else the move that a search would try first. Unlike the move with the highest equity, it blocks
/// the opponent's outs and prepares its own. `moves` is only a buffer.
pub fn likeliest_move(
    generator: &mut Generator,
    grid: &Grid,
    node: &Node,
    moves: &mut Vec<Move>,
    budget: &Budget,
) -> Move {
    let out = generator.best(grid, node.rack, &GoingOut);
    if out.placement().is_some() {
        return out;
    }
    let threats = Threats::find(generator, grid, node);
    moves.clear();
    generator.all(grid, node.rack, &node.valuation(), moves);
    budget.spend(1 + (moves.len() / MOVES_PER_SEARCH) as u64);
    sort(moves, node, &threats, Goal::BestMove);
    moves.first().copied().unwrap_or(out)
}

/// Sorts the moves with the most promising first. It replaces each move's equity with its rating.
pub fn sort(moves: &mut [Move], node: &Node, threats: &Threats, goal: Goal) {
    let (rack, all) = (node.rack, (1_u8 << node.rack.len()) - 1);
    let mut by_leave = vec![BestPlays::default(); usize::from(all) + 1];
    for (found, placement) in moves.iter().filter_map(|found| Some((found, found.placement()?))) {
        by_leave[usize::from(rack.positions_of(found.leave))].offer(found.score, Area::of(placement));
    }
    let by_tiles: Vec<BestPlays> =
        (0..=all).map(|tiles| by_leave[usize::from(rack.positions_of(rack.pick(all ^ tiles)))]).collect();
    let unplayed_cost: Vec<i32> =
        (0..=all).map(|tiles| 2 * rack.pick(tiles).value(node.alphabet) + NOT_OUT_PENALTY).collect();
    let going_out_bonus = node.opponent_rack.value(node.alphabet);

    let mut second_moves: Vec<Option<BestPlays>> = vec![None; usize::from(all) + 1];
    for found in moves.iter_mut() {
        let leave = rack.positions_of(found.leave);
        let seconds = second_moves[usize::from(leave)].get_or_insert_with(|| {
            let mut best = BestPlays::default();
            for tiles in std::iter::successors(Some(leave), |&tiles| (tiles > 0).then(|| (tiles - 1) & leave)) {
                let rest = if tiles == leave { going_out_bonus } else { -unplayed_cost[usize::from(leave ^ tiles)] };
                by_tiles[usize::from(tiles)]
                    .0
                    .iter()
                    .flatten()
                    .for_each(|&(score, area)| best.offer(score + rest, area));
            }
            best
        });
        let area = found.placement().map(Area::of).unwrap_or_default();
        let second = seconds.0.iter().flatten().find(|(_, other)| !area.touches(*other));
        let rating = match threats.upper_bound(found) {
            _ if leave == 0 => found.score + 2 * node.opponent_rack.value(node.alphabet),
            Some(bound) => bound,
            None => found.score + second.map_or(-unplayed_cost[usize::from(leave)], |&(value, _)| value),
        };
        let outs = by_tiles[usize::from(leave)].0.iter().flatten().filter(|(_, other)| !area.touches(*other)).count();
        let ease = if goal == Goal::Refutation {
            BONUS_FOR_OUTS[outs] - COST_OF_A_TILE_KEPT * found.leave.len() as i32
        } else {
            0
        };
        found.equity = (rating + ease) as f32;
    }
    moves.sort_by(|one, other| other.equity.total_cmp(&one.equity));
}
