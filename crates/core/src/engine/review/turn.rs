//! Compares one move with the best: by the endgame search if the opponent's rack is known, and otherwise by simulation.

use std::time::Duration;

use super::replay::Step;
use crate::engine::Engine;
use crate::engine::budget::Budget;
use crate::engine::endgame::{EndgameSearch, Node};
use crate::engine::game_state::GameState;
use crate::engine::generator::{Generator, Grid, Move, Valuation};
use crate::engine::index::Vocabulary;
use crate::engine::objective::{Objective, Prospects};
use crate::engine::sampler::TileSampler;
use crate::engine::simulation::{Appraisal, Simulation};
use crate::lexicon::WordFilter;
use crate::rules::classic::RecordedMove;
use crate::rules::{Board, Play};
use crate::tiles::{RACK_SIZE, Tiles};

/// How many moves of the highest equity are simulated beside the one that was made.
const CANDIDATES: usize = 7;
const SEARCHES_PER_TURN: u64 = 4_000;
const MIN_SAMPLES: usize = 100;
/// A move is not faulted for trailing by less than this many points, which is within the simulation's noise.
const TOLERANCE: f32 = 1.0;
/// A difference is given as a reason only if it is worth this many points.
const SMALLEST_REASON: f32 = 3.0;

/// One turn of a game, compared with the best move.
#[derive(Clone, Debug, PartialEq)]
pub struct TurnReview {
    /// The turn's index in the game's history.
    pub index: usize,
    /// The board before the turn.
    pub board: Board,
    pub rack: Tiles,
    /// The move that the seat made.
    pub made: RecordedMove,
    /// The best move found. It equals `made` if the engine found nothing better.
    pub best: RecordedMove,
    /// About how many points of spread better `best` is than `made`. It is 0 only if `best` equals `made`.
    pub loss: u32,
    /// The chances of winning after `made` and after `best`, in percent, if the second is higher.
    pub chances: Option<[u8; 2]>,
    /// The ways in which `best` is better.
    pub reasons: Vec<Reason>,
    /// The best play of everyday words, if `best` forms a rarer word and this too is better than `made`.
    pub everyday: Option<Play>,
    /// The highest-scoring bingo, if there was one and the seat made neither a bingo nor the best move.
    pub missed_bingo: Option<Play>,
}

/// Why one move is better than another. Each number is in points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Score(u32),
    Leave(u32),
    /// The next player scores this much less in reply, on average.
    Defence(u32),
    GoesOut,
    /// The bag is empty, and the moves that follow work out better.
    Ending,
}

impl Engine {
    pub(super) fn review_turn(&self, step: &Step, filter: &WordFilter, endgame_budget: &Budget) -> TurnReview {
        let (view, board, state) = (&step.view, &step.view.public.board, GameState::new(&step.view));
        let (grid, mut generator) = (Grid::new(&self.index, Vocabulary::Polite, board), Generator::default());
        let valuation = state.valuation(&self.leaves, 1.0);
        let made = Move::from_recorded(step.made, &view.rack, |leave| valuation.leave_value(leave));
        let is_allowed = |found: &Move| found.is_allowed(board, state.alphabet, filter);
        let solved = state.endgame().map(|node| compare_in_endgame(&grid, &state, &node, made, endgame_budget));
        let better = match solved.filter(|[_, best]| is_allowed(&best.chosen)) {
            Some([made, best]) => (best.prospects.spread > made.prospects.spread).then_some([made, best]),
            None if made.score == 0 && state.is_last_scoreless_turn() && state.wins_by_ending_now() => None,
            None => {
                let mut others = generator.top(&grid, state.rack, &valuation, 4 * CANDIDATES);
                others.retain(|found| is_allowed(found) && !found.is_same_as(&made));
                others.truncate(CANDIDATES);
                self.compare_by_simulation(&grid, &state, made, others, step.index as u64)
            }
        };

        let mut review = TurnReview {
            index: step.index,
            board: board.clone(),
            rack: view.rack,
            made: step.made.clone(),
            best: step.made.clone(),
            loss: 0,
            chances: None,
            reasons: Vec::new(),
            everyday: None,
            missed_bingo: None,
        };
        let Some(pair @ [worse, best]) = better else { return review };
        review.best = best.chosen.to_recorded(board, state.alphabet);
        review.loss = (best.prospects.spread - worse.prospects.spread).round().max(1.0) as u32;
        let percents = pair.map(|appraisal| (100.0 * appraisal.prospects.win).round().clamp(0.0, 100.0) as u8);
        review.chances = Some(percents).filter(|[made, best]| made < best);
        review.reasons = reasons(&state, &valuation, worse, best);
        if !is_bingo(&made) && state.rack.is_full() {
            let bingo =
                generator.best_where(&grid, state.rack, &valuation, |found| is_bingo(found) && is_allowed(found));
            review.missed_bingo = bingo.placement().and_then(|placement| placement.to_play(board, state.alphabet));
        }
        if view.public.tile_set.is_english() && review.best.play().is_some_and(|play| !play.is_common()) {
            let grid = Grid::new(&self.index, Vocabulary::Everyday, board);
            let is_wanted = |found: &Move| {
                found.placement().is_some() && found.equity >= made.equity + TOLERANCE && is_allowed(found)
            };
            let everyday = generator.best_where(&grid, state.rack, &valuation, is_wanted);
            review.everyday = everyday.placement().and_then(|placement| placement.to_play(board, state.alphabet));
        }
        review
    }

    /// Returns the move that was made and a better one, if there is one. While the bag is full enough for equity to be
    /// trusted, a move of the highest equity is taken to be the best.
    fn compare_by_simulation(
        &self,
        grid: &Grid,
        state: &GameState,
        made: Move,
        mut moves: Vec<Move>,
        seed: u64,
    ) -> Option<[Appraisal; 2]> {
        if moves.first()?.equity < made.equity + TOLERANCE && state.bag > RACK_SIZE || state.opponents.is_empty() {
            return None;
        }
        moves.push(made);
        let (leaves, objective) = (&self.leaves, Objective::WIN);
        let simulation = Simulation { grid, leaves, state, objective, rounds: 1, min_samples: MIN_SAMPLES, threads: 1 };
        let budget = Budget::new(SEARCHES_PER_TURN, Duration::MAX);
        let ranked = simulation.rank(&moves, &mut TileSampler::new(&state.unseen, seed), &budget);
        let (best, made) = (*ranked.first()?, *ranked.iter().find(|appraisal| appraisal.chosen.kind == made.kind)?);
        let gain = objective.utility(best.prospects - made.prospects)
            / objective.point_value(best.prospects.spread, state.bag);
        (gain >= TOLERANCE).then_some([made, best])
    }
}

fn is_bingo(found: &Move) -> bool {
    found.placement().is_some_and(|placement| placement.tile_count() == RACK_SIZE)
}

/// Returns the move that was made and the best one, each with its final spread.
fn compare_in_endgame(grid: &Grid, state: &GameState, node: &Node, made: Move, budget: &Budget) -> [Appraisal; 2] {
    let search = EndgameSearch::new(budget, 1);
    let result = budget.with_part(3, |part| search.solve(grid, node, part));
    let (best, mut value_of_made) = (result.moves[0], result.evaluation.value);
    if !best.is_same_as(&made) {
        value_of_made = budget.with_part(4, |part| search.value_of(grid, node, made, part)).value;
    }
    [(made, value_of_made), (best, result.evaluation.value)]
        .map(|(chosen, value)| Appraisal { chosen, prospects: Prospects::of_result(state.spread() + value) })
}

fn reasons(state: &GameState, valuation: &impl Valuation, made: Appraisal, best: Appraisal) -> Vec<Reason> {
    let notable = |points: f32| (points >= SMALLEST_REASON).then_some(points.round() as u32);
    let score =
        u32::try_from(best.chosen.score - made.chosen.score).ok().filter(|&points| points > 0).map(Reason::Score);
    let others = match state.bag {
        0 if best.chosen.leave.is_empty() && !made.chosen.leave.is_empty() => [Some(Reason::GoesOut), None],
        0 => {
            let afterwards =
                best.prospects.spread - made.prospects.spread - (best.chosen.score - made.chosen.score) as f32;
            [(afterwards > 0.0).then_some(Reason::Ending), None]
        }
        _ => [
            notable(valuation.leave_value(best.chosen.leave) - valuation.leave_value(made.chosen.leave))
                .map(Reason::Leave),
            notable(made.prospects.reply - best.prospects.reply).map(Reason::Defence),
        ],
    };
    score.into_iter().chain(others.into_iter().flatten()).collect()
}
