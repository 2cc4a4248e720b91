//! Measures how many words have a meaning. `--nocapture` shows the figures that `docs/meanings.md` quotes.

use std::collections::BTreeSet;
use std::sync::Mutex;

use crate::engine::{Contestant, Engine, Level, Match};
use crate::lexicon::{Lexicon, is_common};
use crate::rules::Play;
use crate::rules::classic::Game;
use crate::tiles::TileSet;

/// No gloss may be chosen by reading the games of this seed, or its figures would flatter.
const HELD_OUT_SEED: u64 = 604_118_273;

#[track_caller]
fn assert_covered(what: &str, words: impl IntoIterator<Item = String>, target_percent: f64) {
    let open = Lexicon::open();
    let found: Vec<bool> = words.into_iter().map(|word| open.meaning(&word).is_some()).collect();
    let explained = found.iter().filter(|&&has_meaning| has_meaning).count();
    let percent = 100.0 * explained as f64 / found.len() as f64;
    println!("{what}: {explained} of {}, {percent:.1}%", found.len());
    assert!(percent >= target_percent, "{what}: {percent:.1}% is under {target_percent}%");
}

fn open_words() -> impl Iterator<Item = String> {
    Lexicon::open().set().stream().into_strs().unwrap().into_iter()
}

fn hard_plays(games: usize, seed: u64) -> Vec<Play> {
    let words = Lexicon::open();
    let plays = Mutex::new(Vec::new());
    let keep = |_, game: &Game| {
        plays.lock().unwrap().extend(game.history().iter().filter_map(|turn| turn.recorded_move.play().cloned()));
        Ok(())
    };
    let contestants = &[Contestant::Level(Level::Hard); 2];
    // Each pair of games in a match shares a bag, and two equal players would repeat the first game in the second.
    let engine = Engine::build(&words);
    for seed in (seed..).take(games) {
        Match { engine: &engine, words: &words, contestants, games: 1, seed, removes_luck: false }
            .run(1, keep)
            .unwrap();
    }
    plays.into_inner().unwrap()
}

#[test]
fn everyday_words_have_meanings() {
    assert_covered("everyday words", open_words().filter(|word| is_common(word, TileSet::ENGLISH)), 97.0);
}

#[test]
fn short_words_have_meanings() {
    assert_covered("two- and three-letter words", open_words().filter(|word| word.len() <= 3), 95.0);
}

#[test]
fn the_words_that_hard_plays_have_meanings() {
    let plays = hard_plays(200, HELD_OUT_SEED);
    let main_words = || plays.iter().filter_map(|play| play.words().next()).map(|word| word.spelling.word());
    let all_words = plays.iter().flat_map(Play::words).map(|word| word.spelling.word());
    assert_covered("Hard's main words", main_words(), 60.0);
    assert_covered("Hard's main and cross words", all_words, 60.0);
    assert_covered("Hard's distinct main words", main_words().collect::<BTreeSet<_>>(), 60.0);
}
