//! Reviews a seat's moves by comparing each with the best one that the engine finds.

use std::time::Duration;

use super::Engine;
use super::budget::Budget;
use super::endgame::{Node, Solver, Successor};
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move, Valuation};
use super::index::Vocabulary;
use crate::lexicon::WordFilter;
use crate::rules::classic::{Game, PublicView, RecordedMove, SeatView, Turn, scoreless_turns};
use crate::rules::{Board, Play, Seat, Standing};
use crate::tiles::{RACK_SIZE, Tiles};

/// The search budget for all of a seat's endgame turns together. Each turn may use up to half of what remains.
const ENDGAME_SEARCHES: u64 = 40_000;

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
    /// How many points better `best` is than `made`, rounded. It is measured in equity, or in final spread once the
    /// opponent's rack is known. It is 0 only if `best` equals `made`.
    pub loss: u32,
    /// The highest-scoring bingo, if there was one and the seat made neither a bingo nor the best move.
    pub missed_bingo: Option<Play>,
}

impl Engine {
    /// Reviews each of a seat's turns except a resignation and a turn lost by a challenge. A withdrawn play counts as
    /// a pass. Returns an empty list if the game is still running.
    pub fn review(&self, game: &Game, seat: Seat, filter: &WordFilter) -> Vec<TurnReview> {
        if game.outcome().is_none() {
            return Vec::new();
        }
        use RecordedMove::{Passed, Played, Swapped, TimedOut};
        let is_a_choice = |turn: &Turn| matches!(turn.recorded_move, Played(_) | Swapped(_) | Passed | TimedOut);
        self.review_turns(game, filter, |_, turn| turn.seat == seat && is_a_choice(turn))
    }

    /// Reviews one turn of the history. It uses only what that seat could see then, so the game may still be running.
    pub fn review_one(&self, game: &Game, index: usize, filter: &WordFilter) -> Option<TurnReview> {
        self.review_turns(game, filter, |other, _| other == index).pop()
    }

    fn review_turns(
        &self,
        game: &Game,
        filter: &WordFilter,
        is_wanted: impl Fn(usize, &Turn) -> bool,
    ) -> Vec<TurnReview> {
        let mut generator = Generator::default();
        let budget = Budget::new(&generator, ENDGAME_SEARCHES, Duration::MAX);
        let mut public = opening_view(game);
        let mut reviews = Vec::new();
        for (index, turn) in game.history().iter().enumerate() {
            if is_wanted(index, turn) {
                let view = SeatView { public: public.clone(), seat: turn.seat, rack: turn.rack };
                let next = game.history().get(index + 1).map(|next| &next.recorded_move);
                let made =
                    next.filter(|next| matches!(next, RecordedMove::Withdrawn(_))).unwrap_or(&turn.recorded_move);
                reviews.push(self.review_turn(index, &view, made, filter, &mut generator, budget));
            }
            advance(&mut public, turn);
            public.scoreless = scoreless_turns(&game.history()[..=index]);
        }
        reviews
    }

    fn review_turn(
        &self,
        index: usize,
        view: &SeatView,
        recorded_move: &RecordedMove,
        filter: &WordFilter,
        generator: &mut Generator,
        budget: Budget,
    ) -> TurnReview {
        let (board, state) = (&view.public.board, GameState::new(view));
        let grid = Grid::new(&self.index, Vocabulary::Polite, board);
        let valuation = state.valuation(&self.leaves, 1.0);
        let made = Move::from_recorded(recorded_move, &view.rack, |leave| valuation.leave_value(leave));
        let is_allowed = |found: &Move| found.is_allowed(board, filter);
        let solved = state.known_opponent_rack().map(|opponent_rack| {
            let node = Node::new(state.rack, opponent_rack, state.scoreless);
            compare_in_endgame(&grid, &node, &made, generator, budget)
        });
        let (best, gain) = match solved.filter(|(best, _)| is_allowed(best)) {
            Some(compared) => compared,
            None if made.score == 0 && state.is_last_scoreless_turn() && state.wins_by_ending_now() => (made, 0.0),
            None => {
                let best = generator.best_where(&grid, state.rack, &valuation, is_allowed);
                (best, best.equity - made.equity)
            }
        };

        let loss = gain.round().max(0.0) as u32;
        let missed_bingo = (loss > 0 && !recorded_move.play().is_some_and(Play::is_bingo) && state.rack.is_full())
            .then(|| generator.best_where(&grid, state.rack, &valuation, |found| is_bingo(found) && is_allowed(found)))
            .and_then(|bingo| bingo.placement()?.to_play(board));
        let best = if loss == 0 { recorded_move.clone() } else { best.to_recorded(board) };
        TurnReview {
            index,
            board: board.clone(),
            rack: view.rack,
            made: recorded_move.clone(),
            best,
            loss,
            missed_bingo,
        }
    }
}

fn is_bingo(found: &Move) -> bool {
    found.placement().is_some() && found.leave.is_empty()
}

/// Returns the best endgame move, and how much more final spread it gives than `made`.
fn compare_in_endgame(grid: &Grid, node: &Node, made: &Move, generator: &mut Generator, budget: Budget) -> (Move, f32) {
    let (best_budget, turn_budget) = (budget.part(generator, 3), budget.part(generator, 2));
    let result = Solver::new(generator, best_budget).solve(grid, node);
    let zobrist_hash = |of: &Move| of.placement().map(|placement| placement.zobrist_hash());
    if zobrist_hash(&result.best) == zobrist_hash(made) {
        return (result.best, 0.0);
    }
    let after_made = match node.after(made) {
        Successor::GameOver(rack_adjustment) => rack_adjustment,
        Successor::Node(next) => {
            let mut grid = grid.clone();
            made.placement().into_iter().for_each(|placement| grid.place(placement));
            -Solver::new(generator, turn_budget).solve(&grid, &next).evaluation.value
        }
    };
    (result.best, (result.evaluation.value - made.score - after_made) as f32)
}

/// Returns the public view at the start of a game.
fn opening_view(game: &Game) -> PublicView {
    let seats = game.seats();
    PublicView {
        board: Board::default(),
        standings: vec![Standing::default(); seats],
        rack_sizes: vec![RACK_SIZE; seats],
        bag: Tiles::full_set().len() - seats * RACK_SIZE,
        to_move: None,
        scoreless: 0,
        last_turn: None,
        last_play: None,
        outcome: None,
        rules: game.rules(),
    }
}

/// Updates the view for one turn. Only the board and the fields that [`GameState`] reads are kept up to date.
fn advance(public: &mut PublicView, turn: &Turn) {
    let seat = turn.seat.index();
    public.standings[seat].score = turn.total;
    if turn.recorded_move == RecordedMove::Resigned {
        public.standings[seat].resigned = Some(0);
        public.bag += if public.bag > 0 { turn.rack.len() } else { 0 };
        return;
    }
    if let RecordedMove::Withdrawn(play) = &turn.recorded_move {
        public.board.lift(play);
        public.bag += public.rack_sizes[seat] + play.placed().count() - turn.rack.len();
        public.rack_sizes[seat] = turn.rack.len();
    }
    if let Some(play) = turn.recorded_move.play() {
        let placed = play.placed().count();
        let drawn = placed.min(public.bag);
        public.board.place(play);
        public.bag -= drawn;
        public.rack_sizes[seat] = turn.rack.len() + drawn - placed;
    }
}
