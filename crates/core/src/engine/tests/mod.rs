//! Tests that need several parts of the engine or whole games, and the helpers that they share.

mod analysis;
mod assistance;
mod cache;
mod endgames;
mod generator;
mod languages;
mod levels;
mod meanings;
mod puzzles;
mod reviews;

use std::sync::LazyLock;
use std::time::Duration;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Effort, Engine, Level};
use crate::lexicon::{Lexicon, WordFilter};
use crate::rules::classic::{Action, Game, RecordedMove};
use crate::tiles::TileSet;
use crate::tiles::{Bag, Tiles};

/// The engine for the shipped word list.
static OPEN: LazyLock<Engine> = LazyLock::new(|| Engine::build(&Lexicon::open()));

static ALL_WORDS: LazyLock<WordFilter> = LazyLock::new(WordFilter::default);

/// A small effort that keeps the tests fast but still lets Expert and Smartest look ahead.
const LOW_EFFORT: Effort = Effort { share: 0.04, ..Effort::FULL };

/// Smartest's budget is so large that whole games need a smaller share of it.
fn low_effort(level: Level) -> Effort {
    if level == Level::Smartest { Effort { share: 0.005, ..LOW_EFFORT } } else { LOW_EFFORT }
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn tiles(text: &str) -> Tiles {
    text.parse().unwrap()
}

fn play(at: &str, word: &str) -> Action {
    Action::Play { at: at.parse().unwrap(), word: word.parse().unwrap() }
}

/// Returns a two-player game whose bag starts with these tiles.
fn game_with_bag(first: &str) -> Game {
    Game::deal(2, format!("{first}{}", Tiles::full_set(TileSet::ENGLISH).without(&tiles(first))).parse().unwrap())
}

/// Applies an action for the seat to move, and panics if the rules refuse it.
#[track_caller]
fn apply_action(game: &mut Game, action: &Action, words: &Lexicon) -> RecordedMove {
    game.apply(game.to_move().unwrap(), action, words, &mut rng(game.turn().into())).unwrap();
    game.history().last().unwrap().recorded_move.clone()
}

fn choose_action(engine: &Engine, game: &Game, level: Level) -> Action {
    engine.choose(&game.view_for(game.to_move().unwrap()), level, low_effort(level), game.turn().into(), &ALL_WORDS)
}

/// Plays a game on the shipped word list with one level in each seat, and returns every state from the deal to the end.
fn states(levels: &[Level], seed: u64) -> Vec<Game> {
    let next = |game: &Game| {
        let mut next = game.clone();
        apply_action(&mut next, &choose_action(&OPEN, game, levels[game.to_move()?.index()]), &Lexicon::open());
        Some(next)
    };
    std::iter::successors(Some(Game::deal(levels.len(), Bag::shuffled(TileSet::ENGLISH, &mut rng(seed)))), next)
        .collect()
}

fn finished_game(levels: &[Level], seed: u64) -> Game {
    states(levels, seed).pop().unwrap()
}

fn words_of(recorded_move: &RecordedMove) -> Vec<String> {
    recorded_move.play().into_iter().flat_map(|play| play.words()).map(|word| word.spelling.word()).collect()
}
