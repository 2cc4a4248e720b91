//! Lists the best moves of a position, as a level sees them.

use super::bot::Bot;
use super::config::BotConfig;
use super::index::Vocabulary;
use super::{Effort, Engine, Level};
use crate::rules::classic::{RecordedMove, SeatView};

#[derive(Clone, Debug, PartialEq)]
pub struct AnalysedMove {
    pub recorded_move: RecordedMove,
    /// Its score plus the value of its leave. After an endgame search, it is what the move adds to the final spread.
    pub equity: f32,
    /// The chance of winning, from 0 to 1.
    pub win: f32,
}

impl Engine {
    /// Returns up to `count` moves, with the level's choice first. It uses the whole dictionary, whatever the level.
    pub fn analyse(&self, view: &SeatView, level: Level, effort: Effort, seed: u64, count: usize) -> Vec<AnalysedMove> {
        let (config, board) =
            (BotConfig { vocabulary: Vocabulary::Whole, ..BotConfig::for_level(level) }, &view.public.board);
        let ranked = Bot::new(self, config, board).rank(view, effort, seed, count).into_iter();
        let analysed = ranked.map(|appraisal| AnalysedMove {
            recorded_move: appraisal.chosen.to_recorded(board, self.index.alphabet),
            equity: appraisal.chosen.equity,
            win: appraisal.prospects.win.clamp(0.0, 1.0),
        });
        analysed.collect()
    }
}
