//! What sets the levels apart.

use super::Level;
use super::aim::Aim;
use super::index::Vocabulary;
use crate::tiles::RACK_SIZE;

#[derive(Clone, Copy)]
pub struct Style {
    pub vocabulary: Vocabulary,
    pub manner: Manner,
}

#[derive(Clone, Copy)]
pub enum Manner {
    /// The top score, and nothing else.
    Greedy,
    /// The best of the plays that it happens to see.
    Casual(Eye),
    /// The most equity.
    Balanced,
    Searching(Lookahead),
}

#[derive(Clone, Copy)]
pub struct Eye {
    /// How many plays in a hundred it sees, of those that place one tile, two tiles, and so on.
    pub sees: [u8; RACK_SIZE],
    /// How much it cares what it keeps, from 0 to 1.
    pub leave_weight: f32,
    /// Whether it plays a word whenever it knows one that fits, even if a swap or a pass would serve it better.
    pub always_plays: bool,
}

/// Budgets are counted in searches of the move generator.
#[derive(Clone, Copy)]
pub struct Lookahead {
    pub aim: Aim,
    pub candidates: usize,
    /// For when the bag is nearly empty, and equity is a poorer guide.
    pub late_candidates: usize,
    pub searches: u64,
    pub endgame_searches: u64,
    /// Whether it asks what the rival's last play says about their rack.
    pub reads_rival: bool,
}

impl Style {
    pub const GREEDY: Self = Self { vocabulary: Vocabulary::Whole, manner: Manner::Greedy };

    pub const fn of(level: Level) -> Self {
        let (vocabulary, manner) = match level {
            Level::Easy => (Vocabulary::Everyday, Manner::Casual(EASY)),
            Level::Normal => (Vocabulary::EverydayAndTwos, Manner::Casual(NORMAL)),
            Level::Hard => (Vocabulary::Polite, Manner::Balanced),
            Level::Expert => (Vocabulary::Polite, Manner::Searching(EXPERT)),
            Level::Smartest => (Vocabulary::Polite, Manner::Searching(SMARTEST)),
        };
        Self { vocabulary, manner }
    }
}

const EASY: Eye = Eye { sees: [50, 35, 25, 16, 10, 5, 2], leave_weight: 0.0, always_plays: true };

const NORMAL: Eye = Eye { sees: [95, 90, 85, 80, 70, 60, 50], leave_weight: 0.7, always_plays: false };

const EXPERT: Lookahead = Lookahead {
    aim: Aim::Points,
    candidates: 7,
    late_candidates: 10,
    searches: 3_000,
    endgame_searches: 1_000,
    reads_rival: false,
};

const SMARTEST: Lookahead = Lookahead {
    aim: Aim::Winning,
    candidates: 24,
    late_candidates: 100,
    searches: 36_000,
    endgame_searches: 60_000,
    reads_rival: true,
};
