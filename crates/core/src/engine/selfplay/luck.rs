//! Measures the luck of the draw, so that a match can tell two levels apart in fewer games.
//!
//! A turn's luck is the best equity of the rack that was drawn, less the mean over other draws that could have been made
//! from the same bag. Luck is zero on average whoever plays, so taking it out of the results leaves their expected
//! values as they are and removes much of their variance. Statisticians call it a control variate.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::engine::game_state::{GameState, Opponent};
use crate::engine::generator::{Generator, Grid, Move, Valuation};
use crate::engine::index::Vocabulary;
use crate::engine::objective::Prospects;
use crate::engine::rack::Rack;
use crate::engine::{Engine, code};
use crate::rules::classic::Game;
use crate::rules::{Board, Ruleset};
use crate::tiles::{RACK_SIZE, Tiles};

/// How many other draws each rack is compared with.
const OTHER_DRAWS: usize = 200;

/// How a seat came by its rack.
#[derive(Clone, Copy)]
struct Draw {
    kept: Rack,
    /// The tiles that were in the bag.
    from: Tiles,
}

/// Returns the first seat's luck less the second's, in a standard game for two in which the seats took turns.
pub fn of_first_seat(engine: &Engine, game: &Game, rng: &mut impl Rng) -> Prospects {
    let (history, mut board, mut generator) = (game.history(), Board::default(), Generator::default());
    let mut grid = Grid::new(&engine.index, Vocabulary::Polite, &board);
    let first_rack = history.first().map(|turn| turn.rack).unwrap_or_default();
    let (alphabet, all) = (engine.index.alphabet, Tiles::full_set(game.tile_set()));
    let mut draws = [all, all.without(&first_rack)].map(|from| Draw { kept: Rack::default(), from });
    let (mut scores, mut luck) = ([0; 2], Prospects::default());
    for (index, turn) in history.iter().enumerate() {
        let (mover, other, unplayed) = (index % 2, 1 - index % 2, board.unplayed(game.tile_set()));
        let mut prospects = |rack: Rack| {
            let unseen: Vec<_> = unplayed.without(&rack.tiles(alphabet)).iter().map(code::encode).collect();
            let opponent = Opponent { score: scores[other], rack_size: unseen.len().min(RACK_SIZE) };
            let (score, bag, rules) = (scores[mover], unseen.len() - opponent.rack_size, Ruleset::Standard);
            let state =
                GameState { alphabet, rack, score, opponents: vec![opponent], unseen, bag, scoreless: 0, rules };
            let valuation = state.valuation(&engine.leaves, 1.0);
            let best = generator.best(&grid, rack, &valuation);
            let equity = best.equity.max(valuation.leave_value(rack));
            let lead = state.spread() as f32 + equity - engine.leaves.value(draws[other].kept);
            Prospects::of_lead(lead, bag.saturating_sub(rack.len() - best.leave.len()))
        };
        let Draw { kept, from } = draws[mover];
        let (bag, drawn): (Vec<_>, _) = (from.iter().map(code::encode).collect(), turn.rack.len() - kept.len());
        let others = (0..OTHER_DRAWS).map(|_| prospects(bag.sample(rng, drawn).copied().fold(kept, Rack::with)));
        let mean = others.fold(Prospects::default(), |sum, other| sum + other) * (1.0 / OTHER_DRAWS as f32);
        luck = luck + (prospects(Rack::from(&turn.rack)) - mean) * if mover == 0 { 1.0 } else { -1.0 };

        let other_rack = history.get(index + 1).map(|next| next.rack).unwrap_or_default();
        let kept = Move::from_recorded(&turn.recorded_move, &turn.rack, |_| 0.0).leave;
        draws[mover] = Draw { kept, from: unplayed.without(&turn.rack).without(&other_rack) };
        scores[mover] = turn.total;
        if let Some(play) = turn.recorded_move.play() {
            board.place(play);
            grid.place(&play.into());
        }
    }
    luck
}
