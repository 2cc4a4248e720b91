//! Chooses a computer seat's move, using the strategy of its level.

use super::Engine;
use super::budget::Effort;
use super::code::splitmix64;
use super::config::{BotConfig, Handicap, Strategy};
use super::equity::EquityValuation;
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move, ScoreOnly, Valuation};
use super::lookahead::Search;
use super::simulation::Appraisal;
use crate::lexicon::WordFilter;
use crate::rules::classic::{Action, RecordedMove, SeatView};
use crate::rules::{Board, Play};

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
        let ranked = self.look_ahead(view, &state, effort, seed, 0);
        let allowed = ranked
            .iter()
            .map(|appraisal| appraisal.chosen)
            .find(|found| found.is_allowed(board, state.alphabet, filter));
        let mut chosen = allowed.unwrap_or_else(|| self.choose_at_once(&state, seed));
        if !chosen.is_allowed(board, state.alphabet, filter) {
            let valuation = state.valuation(&self.engine.leaves, 1.0);
            chosen = self.best_by_equity(&state, &valuation, |found| found.is_allowed(board, state.alphabet, filter));
        }
        match chosen.to_recorded(board, state.alphabet) {
            RecordedMove::Played(play) => Action::from(&play),
            RecordedMove::Swapped(tiles) => Action::Swap(tiles),
            _ => Action::Pass,
        }
    }

    /// Returns up to `count` moves, with the bot's choice first. Those that it did not look ahead at come last, in order of
    /// their equity.
    pub fn rank(&mut self, view: &SeatView, effort: Effort, seed: u64, count: usize) -> Vec<Appraisal> {
        let state = GameState::new(view);
        let mut ranked = self.look_ahead(view, &state, effort, seed, count);
        let valuation = state.valuation(&self.engine.leaves, 1.0);
        let choice = ranked.is_empty().then(|| self.choose_at_once(&state, seed));
        for found in choice.into_iter().chain(self.generator.top(&self.grid, state.rack, &valuation, count.max(1))) {
            if !ranked.iter().any(|listed| listed.chosen.kind == found.kind) {
                let equity = found.score as f32 + valuation.leave_value(found.leave);
                ranked.push(Appraisal::of_equity(Move { equity, ..found }, &state));
            }
        }
        ranked.truncate(count);
        ranked
    }

    /// Returns nothing if the level does not look ahead, or cannot just now.
    fn look_ahead(
        &self,
        view: &SeatView,
        state: &GameState,
        effort: Effort,
        seed: u64,
        shown: usize,
    ) -> Vec<Appraisal> {
        let BotConfig { vocabulary, strategy: Strategy::Lookahead(lookahead) } = self.config else { return Vec::new() };
        Search { engine: self.engine, grid: &self.grid, vocabulary, view, state, lookahead, shown }.rank(effort, seed)
    }

    fn choose_at_once(&mut self, state: &GameState, seed: u64) -> Move {
        match self.config.strategy {
            Strategy::Greedy => self.generator.best(&self.grid, state.rack, &ScoreOnly),
            Strategy::Handicapped(handicap) => self.choose_handicapped(state, handicap, seed),
            Strategy::Static | Strategy::Lookahead(_) => self.choose_static(state),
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
}
