//! Chooses the play that a hint leads to.

use super::Engine;
use super::game_state::GameState;
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use crate::lexicon::WordFilter;
use crate::rules::Play;
use crate::rules::classic::SeatView;

impl Engine {
    /// Returns the best play that forms only everyday words, or else the best with rarer words. It is never impolite or
    /// blocked. It depends on the seat's own view alone, so each step of a hint finds the same play.
    pub fn hint(&self, view: &SeatView, filter: &WordFilter) -> Option<Play> {
        let (board, state, mut generator) = (&view.public.board, GameState::new(view), Generator::default());
        let valuation = state.valuation(&self.leaves, 1.0);
        [Vocabulary::Everyday, Vocabulary::EverydayAndTwos, Vocabulary::Polite].into_iter().find_map(|vocabulary| {
            let grid = Grid::new(&self.index, vocabulary, board);
            let best = generator.best_where(&grid, state.rack, &valuation, |found| {
                found.placement().is_some() && found.is_allowed(board, filter)
            });
            best.placement()?.to_play(board)
        })
    }
}
