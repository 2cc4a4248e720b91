//! Goes over a finished game, turn by turn.

use std::time::Duration;

use super::Engine;
use super::budget::Budget;
use super::endgame::{Next, Node, Solver};
use super::generator::{Generator, Grid, Move, Valuation};
use super::index::Vocabulary;
use super::situation::Situation;
use crate::rules::classic::{Deed, Game, PublicView, SeatView, Turn};
use crate::rules::{Board, Play, Seat, Standing};
use crate::tiles::{RACK_SIZE, Tiles};

/// For all of a seat's endgame turns together: the first gets half, the next half of the rest, and so on.
const ENDGAME_SEARCHES: u64 = 40_000;

#[derive(Clone, Debug, PartialEq)]
pub struct TurnReview {
    /// The turn's place in the game's history.
    pub index: usize,
    /// As it was before the turn.
    pub board: Board,
    pub rack: Tiles,
    pub made: Deed,
    /// The deed made, if the engine knows of none better.
    pub best: Deed,
    /// What `best` would have gained, in whole points: by score and leave together, or by the final spread once a
    /// game of two has an empty bag. It is 0 only if `best` is `made`.
    pub loss: u32,
    /// The bingo with the top score, if there was one and the seat made neither a bingo nor the best move.
    pub missed_bingo: Option<Play>,
}

impl Engine {
    /// Reviews a seat's turns, resignations apart. Gives nothing for a game that is still running.
    pub fn review(&self, game: &Game, seat: Seat) -> Vec<TurnReview> {
        if game.outcome().is_none() {
            return Vec::new();
        }
        let mut generator = Generator::default();
        let budget = Budget::new(&generator, ENDGAME_SEARCHES, Duration::MAX);
        let mut public = opening_view(game.seats());
        let mut reviews = Vec::new();
        for (index, turn) in game.history().iter().enumerate() {
            if turn.seat == seat && turn.deed != Deed::Resigned {
                let view = SeatView { public: public.clone(), seat, rack: turn.rack };
                reviews.push(self.review_turn(index, &view, &turn.deed, &mut generator, budget));
            }
            advance(&mut public, turn);
        }
        reviews
    }

    fn review_turn(
        &self,
        index: usize,
        view: &SeatView,
        deed: &Deed,
        generator: &mut Generator,
        budget: Budget,
    ) -> TurnReview {
        let (board, situation) = (&view.public.board, Situation::new(view));
        let grid = Grid::new(&self.index, Vocabulary::Polite, board);
        let equity = situation.equity(&self.leaves, 1.0);
        let made = Move::from_deed(deed, &view.rack, |leave| equity.worth(leave));
        let (best, gain) = match situation.deduced_rack() {
            Some(other_rack) => {
                let node = Node::new(situation.rack, other_rack, situation.scoreless);
                compare_in_endgame(&grid, &node, &made, generator, budget)
            }
            None if made.score == 0 && situation.is_last_chance() && situation.wins_by_ending_now() => (made, 0.0),
            None => {
                let best = generator.best(&grid, situation.rack, &equity);
                (best, best.equity - made.equity)
            }
        };

        let loss = gain.round().max(0.0) as u32;
        let missed_bingo = (loss > 0 && !deed.play().is_some_and(Play::is_bingo) && situation.rack.is_full())
            .then(|| generator.best_where(&grid, situation.rack, &equity, is_bingo))
            .and_then(|bingo| bingo.placement()?.to_play(board));
        let best = if loss == 0 { deed.clone() } else { best.to_deed(board) };
        TurnReview { index, board: board.clone(), rack: view.rack, made: deed.clone(), best, loss, missed_bingo }
    }
}

fn is_bingo(found: &Move) -> bool {
    found.placement().is_some() && found.leave.is_empty()
}

/// The best move, and how much more spread it leads to than the one made.
fn compare_in_endgame(grid: &Grid, node: &Node, made: &Move, generator: &mut Generator, budget: Budget) -> (Move, f32) {
    let (for_best, for_turn) = (budget.part(generator, 3), budget.part(generator, 2));
    let choice = Solver::new(generator, for_best).solve(grid, node);
    let fingerprint = |of: &Move| of.placement().map(|placement| placement.fingerprint());
    if fingerprint(&choice.best) == fingerprint(made) {
        return (choice.best, 0.0);
    }
    let after_made = match node.after(made) {
        Next::End(closing) => closing,
        Next::Node(next) => {
            let mut grid = grid.clone();
            made.placement().into_iter().for_each(|placement| grid.place(placement));
            -Solver::new(generator, for_turn).solve(&grid, &next).verdict.value
        }
    };
    (choice.best, (choice.verdict.value - made.score - after_made) as f32)
}

/// Only the fields that [`Situation`] reads are kept up to date.
fn opening_view(seats: usize) -> PublicView {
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
    }
}

fn advance(public: &mut PublicView, turn: &Turn) {
    let seat = turn.seat.index();
    public.standings[seat].score = turn.total;
    if turn.deed == Deed::Resigned {
        public.standings[seat].resigned = Some(0);
        public.bag += if public.bag > 0 { turn.rack.len() } else { 0 };
        return;
    }
    public.scoreless = if turn.deed.score() == 0 { public.scoreless + 1 } else { 0 };
    if let Some(play) = turn.deed.play() {
        let placed = play.placed().count();
        let drawn = placed.min(public.bag);
        public.board.place(play);
        public.bag -= drawn;
        public.rack_sizes[seat] = turn.rack.len() + drawn - placed;
    }
}
