//! Times building the engine's word index, loading it from the cache, reviewing a game, and looking up a meaning.
//! Run it with `cargo bench --bench engine`. To time the choice of moves, use `sevenrack selfplay`.

use std::sync::Mutex;

use divan::Bencher;
use sevenrack::engine::{Contestant, Engine, Level, Match};
use sevenrack::lexicon::Lexicon;
use sevenrack::rules::Seat;

fn main() {
    divan::main();
}

/// Builds the index for a list `times` as long as the shipped one. The extra words are shipped words with a letter
/// added in front.
#[divan::bench(args = [1, 10], sample_count = 3)]
fn build(bencher: Bencher, times: u8) {
    let open = Lexicon::open().set().stream().into_strs().unwrap();
    let prefixed =
        (1..times).flat_map(|time| open.iter().map(move |word| format!("{}{word}", char::from(b'A' + time))));
    let words = Lexicon::from_words(prefixed.chain(open.iter().cloned()));
    bencher.bench(|| Engine::build(&words));
}

/// A glossed word, an inflection, a derived word, and one with no meaning.
#[divan::bench(args = ["ZARF", "ZARFS", "JAILABLE", "AALII"])]
fn meaning(bencher: Bencher, word: &str) {
    let words = Lexicon::open();
    bencher.bench(|| words.meaning(divan::black_box(word)));
}

#[divan::bench(sample_count = 10)]
fn load_from_cache(bencher: Bencher) {
    let (words, folder) = (Lexicon::open(), tempfile::tempdir().unwrap());
    Engine::load(&words, folder.path());
    bencher.bench(|| Engine::load(&words, folder.path()));
}

/// Reviews a different game in each sample.
#[divan::bench(sample_count = 30)]
fn review(bencher: Bencher) {
    let words = Lexicon::open();
    let engine = Engine::build(&words);
    let games = Mutex::new(Vec::new());
    let contestants = &[Contestant::Level(Level::Normal); 2];
    let keep = |_, game: &_| {
        games.lock().unwrap().push(Clone::clone(game));
        Ok(())
    };
    Match { engine: &engine, words: &words, contestants, games: 30, seed: 1 }.run(1, keep).unwrap();
    let games = games.into_inner().unwrap();
    let mut games = games.iter().cycle();
    bencher.bench_local(|| games.next().map(|game| engine.review(game, Seat(0), &Default::default())));
}
