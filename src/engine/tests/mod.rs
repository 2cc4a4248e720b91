//! Tests that need several parts of the engine and whole games.

mod cache;
mod endgames;
mod generator;
mod levels;
mod reviews;

use std::sync::LazyLock;
use std::time::Duration;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Effort, Engine, Level};
use crate::lexicon::Lexicon;
use crate::rules::classic::{Action, Deed, Game};
use crate::tiles::{Bag, Tiles};

static OPEN: LazyLock<Engine> = LazyLock::new(|| Engine::build(&Lexicon::open()));

/// Enough for the searching levels to search.
const BRIEF: Effort = Effort { share: 0.02, cap: Duration::MAX };

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn tiles(text: &str) -> Tiles {
    text.parse().unwrap()
}

fn play(at: &str, word: &str) -> Action {
    Action::Play { at: at.parse().unwrap(), word: word.parse().unwrap() }
}

/// A game of two whose bag starts with these tiles.
fn dealt(first: &str) -> Game {
    Game::deal(2, format!("{first}{}", Tiles::full_set().without(&tiles(first))).parse().unwrap())
}

/// Makes the mover's move, which the rules must accept.
#[track_caller]
fn make(game: &mut Game, action: &Action, words: &Lexicon) -> Deed {
    game.apply(game.to_move().unwrap(), action, words, &mut rng(game.turn().into())).unwrap();
    game.history().last().unwrap().deed.clone()
}

fn choice(engine: &Engine, game: &Game, level: Level) -> Action {
    engine.choose(&game.view_for(game.to_move().unwrap()), level, BRIEF, game.turn().into())
}

/// The states of a game on the shipped list, from the deal to the end, with a level in each seat.
fn states(levels: &[Level], seed: u64) -> Vec<Game> {
    let next = |game: &Game| {
        let mut next = game.clone();
        make(&mut next, &choice(&OPEN, game, levels[game.to_move()?.index()]), &Lexicon::open());
        Some(next)
    };
    std::iter::successors(Some(Game::deal(levels.len(), Bag::shuffled(&mut rng(seed)))), next).collect()
}

fn finished(levels: &[Level], seed: u64) -> Game {
    states(levels, seed).pop().unwrap()
}

fn words_of(deed: &Deed) -> Vec<String> {
    deed.play().into_iter().flat_map(|play| play.words()).map(|word| word.spelling.word()).collect()
}
