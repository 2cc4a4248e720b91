//! Chooses a computer seat's move, using the strategy of its level.

use super::Engine;
use super::budget::{Budget, Effort};
use super::code::splitmix64;
use super::config::{BotConfig, Handicap, Lookahead, Strategy};
use super::endgame::{Node, Solver};
use super::equity::EquityValuation;
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move, ScoreOnly};
use super::sampler::TileSampler;
use super::simulation::Simulation;
use crate::lexicon::WordFilter;
use crate::rules::classic::{Action, RecordedMove, SeatView};
use crate::rules::{Board, Play};
use crate::tiles::RACK_SIZE;

/// With a smaller budget than this, lookahead is mostly noise, so the bot uses static equity instead.
const MIN_SEARCHES: u64 = 100;

/// A simulation gets one candidate move for each multiple of this in its budget, and at least two.
const SEARCHES_PER_CANDIDATE: u64 = 100;

/// The budget is divided by this to give the part that is spent on inferring the opponent's rack.
const INFERENCE_DIVISOR: u32 = 8;

/// With this many tiles in the bag or fewer, one play can empty it.
const PRE_ENDGAME_BAG: usize = RACK_SIZE;

/// The computer player for one seat of one game. It keeps its own [`Grid`] of the board.
pub struct Bot<'a> {
    engine: &'a Engine,
    config: BotConfig,
    grid: Grid<'a>,
    generator: Generator,
}

impl<'a> Bot<'a> {
    pub fn new(engine: &'a Engine, config: BotConfig, board: &Board) -> Self {
        Self {
            engine,
            config,
            grid: Grid::new(&engine.index, config.vocabulary, board),
            generator: Generator::default(),
        }
    }

    /// Adds a play to the bot's grid. Call it for every play made after [`Bot::new`], including the bot's own.
    pub fn observe_play(&mut self, play: &Play) {
        self.grid.place(&play.into());
    }

    /// The searches know nothing of `filter`. If their choice is blocked, the best move that is allowed takes its place.
    pub fn choose(&mut self, view: &SeatView, effort: Effort, seed: u64, filter: &WordFilter) -> Action {
        let (state, board) = (GameState::new(view), &view.public.board);
        let mut chosen = match self.config.strategy {
            Strategy::Greedy => self.generator.best(&self.grid, state.rack, &ScoreOnly),
            Strategy::Handicapped(handicap) => self.choose_handicapped(&state, handicap, seed),
            Strategy::Static => self.choose_static(&state),
            Strategy::Lookahead(lookahead) => self.choose_with_lookahead(view, &state, lookahead, effort, seed),
        };
        if !chosen.is_allowed(board, filter) {
            let valuation = state.valuation(&self.engine.leaves, 1.0);
            chosen = self.best_by_equity(&state, &valuation, |found| found.is_allowed(board, filter));
        }
        match chosen.to_recorded(board) {
            RecordedMove::Played(play) => Action::from(&play),
            RecordedMove::Swapped(tiles) => Action::Swap(tiles),
            _ => Action::Pass,
        }
    }

    /// Returns the best move among the swaps and the plays that the bot notices. A hash of the seed and the play
    /// decides whether a play is noticed, so the order in which plays are generated does not matter.
    fn choose_handicapped(&mut self, state: &GameState, handicap: Handicap, seed: u64) -> Move {
        let is_seen = |found: &Move| {
            found.placement().is_none_or(|placement| {
                splitmix64(seed ^ placement.zobrist_hash()) % 100
                    < handicap.notice_percent[placement.tile_count() - 1].into()
            })
        };
        let valuation = state.valuation(&self.engine.leaves, handicap.leave_weight);
        let best = self.best_by_equity(state, &valuation, is_seen);
        // Before swapping or passing, the bot looks again, noticing every play and counting leave values in full.
        match best.placement() {
            Some(_) => best,
            None if handicap.always_plays => self.best_play(state).unwrap_or_else(|| self.choose_static(state)),
            None => self.choose_static(state),
        }
    }

    /// Returns the play with the highest equity, even if a swap or a pass would be better.
    fn best_play(&mut self, state: &GameState) -> Option<Move> {
        let valuation = state.valuation(&self.engine.leaves, 1.0);
        let is_play = |found: &Move| found.placement().is_some();
        Some(self.generator.best_where(&self.grid, state.rack, &valuation, is_play)).filter(is_play)
    }

    /// Returns the move with the highest equity, with no handicap.
    fn choose_static(&mut self, state: &GameState) -> Move {
        self.best_by_equity(state, &state.valuation(&self.engine.leaves, 1.0), |_| true)
    }

    /// Returns the move with the highest equity among those that `is_seen` accepts.
    ///
    /// If one more scoreless turn would end the game, it passes when that is sure to win. Otherwise it makes a
    /// scoreless move on that turn only if it sees no move that scores.
    fn best_by_equity(
        &mut self,
        state: &GameState,
        valuation: &EquityValuation,
        is_seen: impl Fn(&Move) -> bool,
    ) -> Move {
        let is_last_scoreless_turn = state.is_last_scoreless_turn();
        if is_last_scoreless_turn && state.wins_by_ending_now() {
            return Move::pass(state.rack);
        }
        let wanted = |found: &Move| (found.score > 0 || !is_last_scoreless_turn) && is_seen(found);
        self.generator.best_where(&self.grid, state.rack, valuation, wanted)
    }

    /// Chooses by endgame search if the opponent's rack is known, and otherwise by simulation. It falls back on static
    /// equity if the budget is too small, or instead of simulating when a scoreless turn would end the game.
    fn choose_with_lookahead(
        &mut self,
        view: &SeatView,
        state: &GameState,
        lookahead: Lookahead,
        effort: Effort,
        seed: u64,
    ) -> Move {
        let opponent_rack = state.known_opponent_rack();
        let searches = if opponent_rack.is_some() { lookahead.endgame_searches } else { lookahead.searches };
        let budget = effort.budget(&self.generator, searches);
        if budget.searches_left(&self.generator) < MIN_SEARCHES || state.opponents.is_empty() {
            self.choose_static(state)
        } else if let Some(opponent_rack) = opponent_rack {
            let node = Node::new(state.rack, opponent_rack, state.scoreless);
            Solver::new(&mut self.generator, budget).solve(&self.grid, &node).best
        } else if state.is_last_scoreless_turn() {
            self.choose_static(state)
        } else {
            let mut sampler = TileSampler::new(&state.unseen, seed);
            if lookahead.infers_opponent_rack {
                self.infer_opponent_rack(view, state, &mut sampler, budget.part(&self.generator, INFERENCE_DIVISOR));
            }
            self.simulate(state, lookahead, &mut sampler, budget)
        }
    }

    /// Gives `sampler` the leaves that would explain the opponent's last play. It does nothing unless there is exactly
    /// one opponent, the bag has tiles, and the last turn was a play.
    fn infer_opponent_rack(&mut self, view: &SeatView, state: &GameState, sampler: &mut TileSampler, budget: Budget) {
        let last_turn = view.public.last_turn.as_ref().filter(|_| state.opponents.len() == 1 && state.bag > 0);
        let Some(play) = last_turn.and_then(|turn| turn.recorded_move.play()) else { return };
        let mut board = view.public.board.clone();
        board.lift(play);
        let before = Grid::new(&self.engine.index, self.config.vocabulary, &board);
        let valuation =
            EquityValuation { bag: state.bag + play.placed().count(), ..state.valuation(&self.engine.leaves, 1.0) };
        sampler.infer_leaves(play, &before, &valuation, &mut self.generator, budget);
    }

    fn simulate(&mut self, state: &GameState, lookahead: Lookahead, sampler: &mut TileSampler, budget: Budget) -> Move {
        let leaves = &self.engine.leaves;
        let count = if state.bag <= PRE_ENDGAME_BAG { lookahead.pre_endgame_candidates } else { lookahead.candidates };
        // A small budget shared among many candidates would give each of them only one or two samples.
        let count = count.min((budget.searches_left(&self.generator) / SEARCHES_PER_CANDIDATE).max(2) as usize);
        let moves = self.generator.top(&self.grid, state.rack, &state.valuation(leaves, 1.0), count);
        if moves.is_empty() {
            return Move::pass(state.rack);
        }
        let simulation = Simulation { grid: &self.grid, leaves, state, objective: lookahead.objective };
        simulation.choose(&moves, sampler, &mut self.generator, budget)
    }
}
