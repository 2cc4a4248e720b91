//! Ranks a seat's moves by looking ahead, with the search that suits the phase of the game.

use super::Engine;
use super::budget::{Budget, Effort};
use super::config::Lookahead;
use super::endgame::{EndgameSearch, Node};
use super::equity::EquityValuation;
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move};
use super::index::Vocabulary;
use super::objective::Prospects;
use super::pre_endgame::PreEndgame;
use super::sampler::TileSampler;
use super::simulation::{Appraisal, Simulation};
use crate::rules::classic::SeatView;
use crate::tiles::RACK_SIZE;

/// With a smaller budget than this, lookahead is mostly noise.
const MIN_SEARCHES: u64 = 100;
/// A simulation gets one candidate move for each multiple of this in its budget, and at least two.
const SEARCHES_PER_CANDIDATE: u64 = 100;
/// The budget is divided by this to give the part that is spent on inferring the opponent's rack.
const INFERENCE_DIVISOR: u32 = 16;
/// The budget is divided by this to give the part that chooses the moves for the pre-endgame search.
const PRE_ENDGAME_DIVISOR: u32 = 3;
/// With this many tiles in the bag or fewer, one play can empty it.
const LATE_BAG: usize = RACK_SIZE;
/// A chance of winning that is shown to someone rests on at least this many rollouts.
const SAMPLES_TO_SHOW: usize = 100;

/// One turn of a seat that looks ahead.
pub struct Search<'a> {
    pub engine: &'a Engine,
    pub grid: &'a Grid<'a>,
    pub vocabulary: Vocabulary,
    pub view: &'a SeatView,
    pub state: &'a GameState,
    pub lookahead: Lookahead,
    /// How many moves will be shown with their chances. It is 0 if only the choice matters.
    pub shown: usize,
}

impl Search<'_> {
    /// Returns the best moves, the best first. It returns none if the budget is too small, or if a scoreless turn would
    /// end a game in which the opponent's rack is unknown.
    pub fn rank(&self, effort: Effort, seed: u64) -> Vec<Appraisal> {
        let (state, lookahead) = (self.state, self.lookahead);
        let effort = Effort { threads: if lookahead.uses_threads { effort.threads } else { 1 }, ..effort };
        let endgame = state.endgame();
        let budget = &effort.budget(if endgame.is_some() { lookahead.endgame_searches } else { lookahead.searches });
        match endgame {
            _ if budget.searches_left() < MIN_SEARCHES || budget.is_out_of_time() || state.opponents.is_empty() => {
                Vec::new()
            }
            Some(node) => self.solve(&node, effort.threads, budget),
            None if state.is_last_scoreless_turn() => Vec::new(),
            None if lookahead.pre_endgame_candidates > 0 && PreEndgame::applies_to(state) => {
                let mut ranked =
                    budget.with_part(PRE_ENDGAME_DIVISOR, |part| self.simulate(effort.threads, seed, part));
                ranked.truncate(lookahead.pre_endgame_candidates.max(self.shown));
                PreEndgame { grid: self.grid, leaves: &self.engine.leaves, state, threads: effort.threads }
                    .rank(&mut ranked, budget);
                let utility = |appraisal: &Appraisal| lookahead.objective.utility(appraisal.prospects);
                ranked.sort_by(|one, other| utility(other).total_cmp(&utility(one)));
                ranked
            }
            None => self.simulate(effort.threads, seed, budget),
        }
    }

    /// In the result, a move's equity is what it adds to the final spread.
    fn solve(&self, node: &Node, threads: usize, budget: &Budget) -> Vec<Appraisal> {
        let appraise = |chosen: Move, value: i32| {
            let prospects = Prospects::of_result(self.state.spread() + value);
            Appraisal { chosen: Move { equity: value as f32, ..chosen }, prospects }
        };
        let search = EndgameSearch::new(budget, threads);
        let result = budget.with_part(if self.shown > 1 { 2 } else { 1 }, |part| search.solve(self.grid, node, part));
        let (best, others) = (result.evaluation.value, &result.moves[1..self.shown.clamp(1, result.moves.len())]);
        let mut ranked = vec![appraise(result.moves[0], best)];
        for (done, &chosen) in others.iter().enumerate() {
            let found =
                budget.with_part((others.len() - done) as u32, |part| search.value_of(self.grid, node, chosen, part));
            ranked.push(appraise(chosen, found.value.min(best)));
        }
        ranked.sort_by(|one, other| other.prospects.spread.total_cmp(&one.prospects.spread));
        ranked
    }

    fn simulate(&self, threads: usize, seed: u64, budget: &Budget) -> Vec<Appraisal> {
        let (state, lookahead, leaves, mut generator) =
            (self.state, self.lookahead, &self.engine.leaves, Generator::default());
        let mut sampler = TileSampler::new(&state.unseen, seed);
        if lookahead.infers_opponent_rack {
            budget.with_part(INFERENCE_DIVISOR, |part| self.infer_opponent_rack(&mut sampler, &mut generator, part));
        }
        let count = if state.bag <= LATE_BAG { lookahead.late_candidates } else { lookahead.candidates };
        // A small budget shared among many candidates would give each of them only one or two samples.
        let count = (count as u64).min((budget.searches_left() / SEARCHES_PER_CANDIDATE).max(2)) as usize;
        let moves = generator.top(self.grid, state.rack, &state.valuation(leaves, 1.0), count);
        let Lookahead { objective, rounds, .. } = lookahead;
        let min_samples = if self.shown > 0 { SAMPLES_TO_SHOW } else { 0 };
        Simulation { grid: self.grid, leaves, state, objective, rounds, min_samples, threads }.rank(
            &moves,
            &mut sampler,
            budget,
        )
    }

    /// Gives `sampler` the leaves that would explain the opponent's last play. It does nothing unless there is exactly
    /// one opponent, the bag has tiles, and the last turn was a play.
    fn infer_opponent_rack(&self, sampler: &mut TileSampler, generator: &mut Generator, budget: &Budget) {
        let (public, state) = (&self.view.public, self.state);
        let last_turn = public.last_turn.as_ref().filter(|_| state.opponents.len() == 1 && state.bag > 0);
        let Some(play) = last_turn.and_then(|turn| turn.recorded_move.play()) else { return };
        let mut board = public.board.clone();
        board.lift(play);
        let before = Grid::new(&self.engine.index, self.vocabulary, &board);
        let valuation =
            EquityValuation { bag: state.bag + play.placed().count(), ..state.valuation(&self.engine.leaves, 1.0) };
        sampler.infer_leaves(play, &before, &valuation, generator, budget);
    }
}
