//! Chooses a seat's move.

use super::Engine;
use super::budget::{Budget, Effort};
use super::code::scramble;
use super::deals::Dealer;
use super::endgame::{Node, Solver};
use super::equity::Equity;
use super::generator::{Generator, Grid, Move, ScoreOnly};
use super::simulation::Simulation;
use super::situation::Situation;
use super::style::{Eye, Lookahead, Manner, Style};
use crate::rules::classic::{Action, Deed, SeatView};
use crate::rules::{Board, Play};
use crate::tiles::RACK_SIZE;

/// With fewer searches than this, looking ahead is mostly noise.
const LEAST_SEARCHES: u64 = 100;

const SEARCHES_PER_CANDIDATE: u64 = 100;

/// Reading the rival's rack gets one of so many parts of the budget.
const READING_PARTS: u32 = 8;

/// With no more tiles than this, one play can empty the bag.
const LATE_BAG: usize = RACK_SIZE;

/// A computer seat that follows one game.
pub struct Player<'a> {
    engine: &'a Engine,
    style: Style,
    grid: Grid<'a>,
    generator: Generator,
}

impl<'a> Player<'a> {
    pub fn new(engine: &'a Engine, style: Style, board: &Board) -> Self {
        Self { engine, style, grid: Grid::new(&engine.index, style.vocabulary, board), generator: Generator::default() }
    }

    /// Must be told of every play, its own too.
    pub fn see(&mut self, play: &Play) {
        self.grid.place(&play.into());
    }

    pub fn choose(&mut self, view: &SeatView, effort: Effort, seed: u64) -> Action {
        let situation = Situation::new(view);
        let chosen = match self.style.manner {
            Manner::Greedy => self.generator.best(&self.grid, situation.rack, &ScoreOnly),
            Manner::Casual(eye) => self.glance(&situation, eye, seed),
            Manner::Balanced => self.balance(&situation),
            Manner::Searching(lookahead) => self.look_ahead(view, &situation, lookahead, effort, seed),
        };
        match chosen.to_deed(&view.public.board) {
            Deed::Played(play) => Action::from(&play),
            Deed::Swapped(tiles) => Action::Swap(tiles),
            Deed::Passed | Deed::TimedOut | Deed::Resigned => Action::Pass,
        }
    }

    fn glance(&mut self, situation: &Situation, eye: Eye, seed: u64) -> Move {
        let is_seen = |found: &Move| {
            found.placement().is_none_or(|placement| {
                scramble(seed ^ placement.fingerprint()) % 100 < eye.sees[placement.tile_count() - 1].into()
            })
        };
        let equity = situation.equity(&self.engine.leaves, eye.leave_weight);
        let best = self.best_by_equity(situation, &equity, is_seen);
        // Before giving up a turn, anyone takes a second look, and thinks about what to keep.
        match best.placement() {
            Some(_) => best,
            None if eye.always_plays => self.best_play(situation).unwrap_or_else(|| self.balance(situation)),
            None => self.balance(situation),
        }
    }

    /// The play with the most equity, however good a swap or a pass would be.
    fn best_play(&mut self, situation: &Situation) -> Option<Move> {
        let equity = situation.equity(&self.engine.leaves, 1.0);
        let is_play = |found: &Move| found.placement().is_some();
        Some(self.generator.best_where(&self.grid, situation.rack, &equity, is_play)).filter(is_play)
    }

    fn balance(&mut self, situation: &Situation) -> Move {
        self.best_by_equity(situation, &situation.equity(&self.engine.leaves, 1.0), |_| true)
    }

    /// Ends the game with a sixth scoreless turn if that is sure to win it, and otherwise only if it must.
    fn best_by_equity(&mut self, situation: &Situation, equity: &Equity, is_seen: impl Fn(&Move) -> bool) -> Move {
        let is_last_chance = situation.is_last_chance();
        if is_last_chance && situation.wins_by_ending_now() {
            return Move::pass(situation.rack);
        }
        let wanted = |found: &Move| (found.score > 0 || !is_last_chance) && is_seen(found);
        self.generator.best_where(&self.grid, situation.rack, equity, wanted)
    }

    fn look_ahead(
        &mut self,
        view: &SeatView,
        situation: &Situation,
        lookahead: Lookahead,
        effort: Effort,
        seed: u64,
    ) -> Move {
        let other_rack = situation.deduced_rack();
        let searches = if other_rack.is_some() { lookahead.endgame_searches } else { lookahead.searches };
        let budget = effort.budget(&self.generator, searches);
        if budget.searches_left(&self.generator) < LEAST_SEARCHES || situation.rivals.is_empty() {
            self.balance(situation)
        } else if let Some(other_rack) = other_rack {
            let node = Node::new(situation.rack, other_rack, situation.scoreless);
            Solver::new(&mut self.generator, budget).solve(&self.grid, &node).best
        } else if situation.is_last_chance() {
            self.balance(situation)
        } else {
            let mut dealer = Dealer::new(&situation.unseen, seed);
            if lookahead.reads_rival {
                self.read_rival(view, situation, &mut dealer, budget.part(&self.generator, READING_PARTS));
            }
            self.simulate(situation, lookahead, &mut dealer, budget)
        }
    }

    fn read_rival(&mut self, view: &SeatView, situation: &Situation, dealer: &mut Dealer, budget: Budget) {
        let last_turn = view.public.last_turn.as_ref().filter(|_| situation.rivals.len() == 1 && situation.bag > 0);
        let Some(play) = last_turn.and_then(|turn| turn.deed.play()) else { return };
        let mut board = view.public.board.clone();
        play.placed().for_each(|(square, _)| board.set(square, None));
        let before = Grid::new(&self.engine.index, self.style.vocabulary, &board);
        let equity =
            Equity { bag: situation.bag + play.placed().count(), ..situation.equity(&self.engine.leaves, 1.0) };
        dealer.learn_from(play, &before, &equity, &mut self.generator, budget);
    }

    fn simulate(&mut self, situation: &Situation, lookahead: Lookahead, dealer: &mut Dealer, budget: Budget) -> Move {
        let leaves = &self.engine.leaves;
        let count = if situation.bag <= LATE_BAG { lookahead.late_candidates } else { lookahead.candidates };
        // A small budget spread over many moves would judge them all by a deal or two.
        let count = count.min((budget.searches_left(&self.generator) / SEARCHES_PER_CANDIDATE).max(2) as usize);
        let moves = self.generator.top(&self.grid, situation.rack, &situation.equity(leaves, 1.0), count);
        if moves.is_empty() {
            return Move::pass(situation.rack);
        }
        let simulation = Simulation { grid: &self.grid, leaves, situation, aim: lookahead.aim };
        simulation.choose(&moves, dealer, &mut self.generator, budget)
    }
}
