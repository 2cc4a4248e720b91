//! The settings of each difficulty level: which words it knows, and how it chooses a move.

use super::Level;
use super::index::Vocabulary;
use super::objective::Objective;
use crate::tiles::RACK_SIZE;

#[derive(Clone, Copy)]
pub struct BotConfig {
    pub vocabulary: Vocabulary,
    pub strategy: Strategy,
}

#[derive(Clone, Copy)]
pub enum Strategy {
    /// Takes the highest score and ignores the leave.
    Greedy,
    /// Overlooks some plays at random, and takes the best of the remaining moves.
    Handicapped(Handicap),
    /// Takes the move with the highest equity, without looking ahead.
    Static,
    /// Simulates the moves with the highest equity, or searches the endgame once the opponent's rack is known.
    Lookahead(Lookahead),
}

/// The ways in which a weak level plays worse than it could.
#[derive(Clone, Copy)]
pub struct Handicap {
    /// The percentage of plays that the bot notices, for plays of one tile, two tiles, and so on up to seven.
    pub notice_percent: [u8; RACK_SIZE],
    /// How much leave values count, from 0 to 1.
    pub leave_weight: f32,
    /// Whether the bot makes a play whenever it has one, even if a swap or a pass would be better.
    pub always_plays: bool,
}

/// The settings of a level that looks ahead. Its budgets are counted in searches of the move generator.
#[derive(Clone, Copy)]
pub struct Lookahead {
    pub objective: Objective,
    /// The maximum number of moves to simulate.
    pub candidates: usize,
    /// Replaces `candidates` when the bag is nearly empty, because equity then ranks moves less reliably.
    pub late_candidates: usize,
    /// With one or two tiles in the bag, this many of the simulation's best moves go on to the pre-endgame search.
    pub pre_endgame_candidates: usize,
    /// How many more turns each seat takes in the deepest rollouts. If it is more than 1, the moves that are still in
    /// doubt late in the game are rolled out again too, with better endgames.
    pub rounds: usize,
    /// The budget for one move that is chosen by simulation.
    pub searches: u64,
    /// The budget for one move that is chosen by the endgame search.
    pub endgame_searches: u64,
    /// Whether the bot uses the opponent's last play to infer which tiles they kept.
    pub infers_opponent_rack: bool,
    /// Whether it uses more than one thread when it may.
    pub uses_threads: bool,
}

impl BotConfig {
    pub const GREEDY: Self = Self { vocabulary: Vocabulary::Whole, strategy: Strategy::Greedy };

    pub const fn for_level(level: Level) -> Self {
        let (vocabulary, strategy) = match level {
            Level::Easy => (Vocabulary::Everyday, Strategy::Handicapped(EASY)),
            Level::Normal => (Vocabulary::EverydayAndTwos, Strategy::Handicapped(NORMAL)),
            Level::Hard => (Vocabulary::Polite, Strategy::Static),
            Level::Expert => (Vocabulary::Polite, Strategy::Lookahead(EXPERT)),
            Level::Smartest => (Vocabulary::Polite, Strategy::Lookahead(SMARTEST)),
        };
        Self { vocabulary, strategy }
    }
}

const EASY: Handicap = Handicap { notice_percent: [50, 35, 25, 16, 10, 5, 2], leave_weight: 0.0, always_plays: true };

const NORMAL: Handicap =
    Handicap { notice_percent: [95, 90, 85, 80, 70, 60, 50], leave_weight: 0.7, always_plays: false };

const EXPERT: Lookahead = Lookahead {
    objective: Objective::SPREAD,
    candidates: 7,
    late_candidates: 10,
    pre_endgame_candidates: 0,
    rounds: 1,
    uses_threads: false,
    searches: 3_000,
    endgame_searches: 1_000,
    infers_opponent_rack: false,
};

const SMARTEST: Lookahead = Lookahead {
    objective: Objective::WIN_AND_SPREAD,
    candidates: 30,
    late_candidates: 100,
    pre_endgame_candidates: 12,
    rounds: 2,
    uses_threads: true,
    searches: 180_000,
    endgame_searches: 500_000,
    infers_opponent_rack: true,
};
