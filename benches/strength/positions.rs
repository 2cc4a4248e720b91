//! Takes positions from Hard's games against itself, and values their moves with a long search.

use std::ops::RangeInclusive;
use std::time::Duration;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use serde::{Deserialize, Serialize};
use sevenrack::engine::{AnalysedMove, Effort, Engine, Level};
use sevenrack::lexicon::{Lexicon, WordFilter};
use sevenrack::rules::cgp;
use sevenrack::rules::classic::{Action, Game, RecordedMove, SeatView};
use sevenrack::tiles::Bag;
use sevenrack::tiles::TileSet;

/// The phases of a game, by the number of tiles in the bag.
pub const PHASES: [RangeInclusive<usize>; 5] = [46..=85, 15..=45, 3..=14, 1..=2, 0..=0];
/// Outside these chances, the game is too nearly decided for a move to give much away.
const IN_DOUBT: RangeInclusive<f32> = 0.15..=0.85;
const LONG_SEARCH: Effort = Effort { share: 8.0, cap: Duration::from_secs(40), threads: 1 };
const MOVES_LISTED: usize = 30;

#[derive(Serialize, Deserialize)]
pub struct Position {
    pub cgp: String,
    /// Each move, with the chance of winning after it.
    pub moves: Vec<(String, f64)>,
}

impl Position {
    pub fn chance_after(&self, action: &Action) -> Option<f64> {
        self.moves.iter().find(|(listed, _)| *listed == notation(action)).map(|&(_, chance)| chance)
    }
}

/// Prints `count` positions, taking the phases in turn. No two come from one game.
pub fn make(engine: &Engine, words: &Lexicon, seed: u64, count: usize) -> anyhow::Result<()> {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    for phase in PHASES.iter().cycle().take(count) {
        let is_wanted = |view: &SeatView| {
            let chance = engine.analyse(view, Level::Hard, Effort::FULL, 0, 1).first().map(|best| best.win);
            phase.contains(&view.public.bag) && chance.is_some_and(|chance| IN_DOUBT.contains(&chance))
        };
        let view = loop {
            if let Some(view) = play_game(engine, words, rng)?.into_iter().filter(is_wanted).choose(rng) {
                break view;
            }
        };
        let score = |seat: usize| view.public.standings[(view.seat.index() + seat) % 2].score;
        let cgp = format!("{} {}/ {}/{} {}", view.public.board, view.rack, score(0), score(1), view.public.scoreless);
        // The levels are measured with seed 1, so they do not see the same draws as this search.
        let analysed =
            engine.analyse(&cgp::read(&cgp, TileSet::ENGLISH)?, Level::Smartest, LONG_SEARCH, 0, MOVES_LISTED);
        println!("{}", serde_json::to_string(&Position { cgp, moves: analysed.iter().map(listed).collect() })?);
    }
    Ok(())
}

/// Returns what the seat to move saw on each turn.
fn play_game(engine: &Engine, words: &Lexicon, rng: &mut Xoshiro256PlusPlus) -> anyhow::Result<Vec<SeatView>> {
    let (mut game, mut views) = (Game::deal(2, Bag::shuffled(TileSet::ENGLISH, rng)), Vec::new());
    while let Some(seat) = game.to_move() {
        let view = game.view_for(seat);
        game.apply(seat, &engine.choose(&view, Level::Hard, Effort::FULL, 0, &WordFilter::default()), words, rng)?;
        views.push(view);
    }
    Ok(views)
}

fn listed(analysed: &AnalysedMove) -> (String, f64) {
    let action = match &analysed.recorded_move {
        RecordedMove::Played(play) => Action::from(play),
        RecordedMove::Swapped(tiles) => Action::Swap(*tiles),
        _ => Action::Pass,
    };
    (notation(&action), (f64::from(analysed.win) * 1e4).round() / 1e4)
}

fn notation(action: &Action) -> String {
    match action {
        Action::Play { at, word } => format!("{at} {word}"),
        Action::Swap(tiles) => format!("swap {tiles}"),
        _ => "pass".to_owned(),
    }
}
