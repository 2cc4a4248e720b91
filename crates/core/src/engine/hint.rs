//! Chooses the play that a hint leads to.

use super::Engine;
use super::game_state::GameState;
use super::generator::{Generator, Grid};
use super::index::Vocabulary;
use crate::lexicon::WordFilter;
use crate::rules::Play;
use crate::rules::classic::SeatView;
use crate::tiles::TileSet;

impl Engine {
    /// Returns the best play that forms only everyday English words, or else the best with rarer words. It is never impolite or
    /// blocked. It depends on the seat's own view alone, so each step of a hint finds the same play.
    pub fn hint(&self, view: &SeatView, filter: &WordFilter) -> Option<Play> {
        let (board, state, mut generator) = (&view.public.board, GameState::new(view), Generator::default());
        let valuation = state.valuation(&self.leaves, 1.0);
        let vocabularies: &[Vocabulary] = match self.tile_set() {
            TileSet::ENGLISH => &[Vocabulary::Everyday, Vocabulary::EverydayAndTwos, Vocabulary::Polite],
            _ => &[Vocabulary::Polite],
        };
        vocabularies.iter().find_map(|&vocabulary| {
            let grid = Grid::new(&self.index, vocabulary, board);
            let best = generator.best_where(&grid, state.rack, &valuation, |found| {
                found.placement().is_some() && found.is_allowed(board, state.alphabet, filter)
            });
            best.placement()?.to_play(board, state.alphabet)
        })
    }
}
