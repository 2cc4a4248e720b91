//! Times building the engine's word index, loading it from the cache, reviewing a game, looking up a meaning, making a
//! puzzle, and pairing a tournament.
//! Run it with `cargo bench --bench engine`. To time the choice of moves, use `sevenrack selfplay`.

use std::sync::Mutex;
use std::time::Duration;

use divan::Bencher;
use sevenrack::engine::{Contestant, Engine, Level, Match};
use sevenrack::lexicon::{Lexicon, ListName};
use sevenrack::rules::Seat;
use sevenrack::table::{ChannelId, GameId, GameOptions, PairingResult, Person, UserId};
use sevenrack::tournament::{Format, MAX_ENTRANTS, Plan, Task, Tournament};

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
    Match { engine: &engine, words: &words, contestants, games: 30, seed: 1, removes_luck: false }
        .run(1, keep)
        .unwrap();
    let games = games.into_inner().unwrap();
    let mut games = games.iter().cycle();
    bencher.bench_local(|| games.next().map(|game| engine.review(game, Seat(0), &Default::default())));
}

/// Makes a different day's puzzle in each sample.
#[divan::bench(sample_count = 365, sample_size = 1)]
fn daily_puzzle(bencher: Bencher) {
    let words = Lexicon::open();
    let (engine, mut days) = (Engine::build(&words), 0..);
    bencher.bench_local(|| engine.daily_puzzle(&words, days.next()?, 0));
}

/// Takes the last result of a round of the largest Swiss, which pairs the next round.
#[divan::bench(args = [1, 3, 6], sample_count = 10)]
fn swiss_pairing(bencher: Bencher, rounds_played: u64) {
    let options = GameOptions::standard(ListName::open());
    let plan = Plan { name: String::new(), format: Format::Swiss, rounds: None, round_time: Duration::MAX, options };
    let mut tournament = Tournament::new(plan);
    for id in 0..MAX_ENTRANTS as u64 {
        tournament.join(Person { id: UserId(id), name: String::new() }).unwrap();
    }
    let (mut tasks, mut ids) = (tournament.start(&mut rand::rng()).unwrap(), (0..).map(GameId));
    let result = || PairingResult::Spread(rand::random_range(-200..200));
    let last = GameId(rounds_played * MAX_ENTRANTS as u64 / 2 - 1);
    for game in (0..=last.0).map(GameId) {
        for task in std::mem::take(&mut tasks) {
            if let Task::OpenGame(pairing) = task {
                tournament.settle_opening(pairing, ids.next().zip(Some(ChannelId(1))));
            }
        }
        if game != last {
            tasks = tournament.record(game, result());
        }
    }
    bencher
        .with_inputs(|| tournament.clone())
        .bench_local_refs(|copy| assert!(!copy.record(last, result()).is_empty()));
}
