//! Every seat's chance of winning through a game, and the turn that decided it.

use std::time::Duration;

use super::replay::{Replay, Step};
use crate::engine::budget::Budget;
use crate::engine::endgame::EndgameSearch;
use crate::engine::game_state::GameState;
use crate::engine::generator::{Grid, Move};
use crate::engine::index::Vocabulary;
use crate::engine::{Engine, win_chance};
use crate::rules::classic::{PublicView, RecordedMove};
use crate::rules::{Seat, winners};

const SEARCHES_PER_ENDGAME: u64 = 5_000;
/// No turn decided a game unless it raised the winner's chance by this many percentage points.
const SMALLEST_SWING: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chances {
    /// For each seat, its chance in percent before each turn of the history, and then at the end if the game is over.
    pub percents: Vec<Vec<i32>>,
    /// The index of the turn that raised the winner's chance most.
    pub deciding_turn: Option<usize>,
}

impl Engine {
    /// The chances are those of equally strong players. Until the bag is empty they come from the table of chances.
    pub fn chances(&self, replay: &Replay) -> Chances {
        let mut leave_values = vec![0.0; replay.standings.len()];
        let mut by_turn: Vec<Vec<f32>> = Vec::new();
        for step in replay.steps() {
            let chances = match (&step.turn.recorded_move, by_turn.last()) {
                // A play that is about to be withdrawn, or to earn a bonus, has not counted yet.
                (RecordedMove::Withdrawn(_) | RecordedMove::Upheld(_), Some(before)) => before.clone(),
                _ => self
                    .by_endgame_search(&step)
                    .unwrap_or_else(|| by_table(&step.view.public, step.view.seat, &leave_values)),
            };
            by_turn.push(chances);
            if step.is_a_choice() {
                let leave = Move::from_recorded(step.made, &step.view.rack, |_| 0.0).leave;
                let has_a_value = step.is_reviewable() && step.view.public.bag > 0;
                leave_values[step.view.seat.index()] = if has_a_value { self.leaves.value(leave) } else { 0.0 };
            }
        }
        let winners = if replay.is_finished { winners(&replay.standings) } else { Vec::new() };
        if replay.is_finished {
            by_turn
                .push(replay.seats().map(|seat| f32::from(winners.contains(&seat)) / winners.len() as f32).collect());
        }
        let of_seat =
            |seat: Seat| by_turn.iter().map(|chances| (100.0 * chances[seat.index()]).round() as i32).collect();
        let percents: Vec<Vec<i32>> = replay.seats().map(of_seat).collect();
        let deciding_turn = <[Seat; 1]>::try_from(winners).ok().and_then(|[winner]| {
            let rises = percents[winner.index()].array_windows().map(|[before, after]| after - before);
            rises
                .enumerate()
                .filter(|&(_, rise)| rise >= SMALLEST_SWING)
                .max_by_key(|&(_, rise)| rise)
                .map(|(index, _)| index)
        });
        Chances { percents, deciding_turn }
    }

    fn by_endgame_search(&self, step: &Step) -> Option<Vec<f32>> {
        let (public, state) = (&step.view.public, GameState::new(&step.view));
        let node = state.endgame().filter(|_| step.is_reviewable())?;
        let (grid, budget) = (
            Grid::new(&self.index, Vocabulary::Whole, &public.board),
            Budget::new(SEARCHES_PER_ENDGAME, Duration::MAX),
        );
        let own = win_chance::at_the_end(
            state.spread() + EndgameSearch::new(&budget, 1).solve(&grid, &node, &budget).evaluation.value,
        );
        let of_seat = |seat: Seat| match public.standings[seat.index()].is_playing() {
            true if seat == step.view.seat => own,
            true => 1.0 - own,
            false => 0.0,
        };
        Some(Seat::all(public.standings.len()).map(of_seat).collect())
    }
}

/// With more than two seats, a seat's chance is in proportion to that of beating each of the others.
fn by_table(public: &PublicView, mover: Seat, leave_values: &[f32]) -> Vec<f32> {
    let seats = public.standings.len();
    let playing = || (0..seats).filter(|&seat| public.standings[seat].is_playing());
    let lead = |one: usize, other: usize| {
        (public.standings[one].score - public.standings[other].score) as f32 + leave_values[one] - leave_values[other]
    };
    let wait = |seat: usize| (seat + seats - mover.index()) % seats;
    let beats = |one: usize, other: usize| match wait(one) > wait(other) {
        true => win_chance::after_move(lead(one, other), public.bag),
        false => 1.0 - win_chance::after_move(lead(other, one), public.bag),
    };
    let mut weights = vec![0.0; seats];
    playing().for_each(|seat| {
        weights[seat] = playing().filter(|&other| other != seat).map(|other| beats(seat, other)).product()
    });
    let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    weights.iter().map(|weight| weight / total).collect()
}
