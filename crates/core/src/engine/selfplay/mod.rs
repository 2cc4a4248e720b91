//! Runs matches between computer players, with every move checked by the rules of the game.
//!
//! `contestant` says who can take part, `estimate` computes the confidence intervals of the results, and `luck` narrows
//! them.

mod contestant;
mod estimate;
mod luck;

use std::collections::HashMap;
use std::time::{Duration, Instant};

pub use contestant::Contestant;
pub use estimate::Estimate;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::ThreadPoolBuilder;
use rayon::iter::{ParallelBridge, ParallelIterator};

use super::bot::Bot;
use super::code::splitmix64;
use super::objective::Prospects;
use super::{Effort, Engine};
use crate::lexicon::{Lexicon, WordFilter};
use crate::rules::classic::Game;
use crate::rules::{Seat, winners};
use crate::tiles::Bag;

/// A series of games between the same contestants.
///
/// Games are played in rounds. Every game of a round starts with the same bag, and each contestant moves first in one
/// of them. The results depend on the seed and not on the number of threads.
pub struct Match<'a> {
    pub engine: &'a Engine,
    pub words: &'a Lexicon,
    /// The two to four contestants.
    pub contestants: &'a [Contestant],
    pub games: usize,
    pub seed: u64,
    /// Whether to estimate the results without the luck of the draw as well. It applies only to two contestants.
    pub removes_luck: bool,
}

/// One contestant's results over a whole match.
#[derive(Clone, Debug)]
pub struct Performance {
    pub contestant: Contestant,
    /// The number of games won. A tie between `n` contestants counts as `1 / n` of a win.
    pub wins: f64,
    pub win_rate: Estimate,
    pub score: Estimate,
    /// The contestant's final score minus the highest score of any opponent.
    pub spread: Estimate,
    pub without_luck: Option<WithoutLuck>,
    pub turns: usize,
    /// The total wall-clock time spent choosing moves.
    pub thinking: Duration,
}

/// Estimates of the same quantities, with the luck of each game's draws taken out.
#[derive(Clone, Copy, Debug)]
pub struct WithoutLuck {
    pub win_rate: Estimate,
    pub spread: Estimate,
}

/// One contestant's result in one game.
#[derive(Clone, Copy, Default)]
struct GameResult {
    win: f64,
    score: i32,
    spread: i32,
    luck: Prospects,
    turns: usize,
    thinking: Duration,
}

impl Match<'_> {
    /// Plays all the games on up to `threads` threads, and returns a performance for each contestant, in order.
    ///
    /// As each game ends, `finished` is called with the game and its number, counting from 0. An error from `finished`
    /// ends the match. If the threads cannot be started, the games are played on the calling thread.
    pub fn run(
        &self,
        threads: usize,
        finished: impl Fn(usize, &Game) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<Vec<Performance>> {
        let play_and_report = |number: usize| -> anyhow::Result<(usize, Vec<GameResult>)> {
            let (game, results) = self.play(number)?;
            finished(number, &game)?;
            Ok((number, results))
        };
        // Rayon takes 0 to mean one thread for each core.
        let pool = ThreadPoolBuilder::new().num_threads(threads.min(self.games).max(1)).build();
        let played: anyhow::Result<Vec<(usize, Vec<GameResult>)>> = match pool {
            // `par_bridge` starts the games in order of their numbers, but collects them in no particular order.
            Ok(pool) => pool.install(|| (0..self.games).par_bridge().map(play_and_report).collect()),
            Err(_) => (0..self.games).map(play_and_report).collect(),
        };
        let mut played = played?;
        played.sort_by_key(|&(number, _)| number);
        let results_of = |index: usize| played.iter().map(|(_, results)| results[index]).collect::<Vec<_>>();
        Ok((0..self.contestants.len()).map(|index| self.performance(index, &results_of(index))).collect())
    }

    /// Returns the index in `contestants` of the contestant in each seat of game `number`.
    pub fn seating(&self, number: usize) -> impl Iterator<Item = usize> + use<> {
        let seats = self.contestants.len();
        (0..seats).map(move |seat| (seat + number) % seats)
    }

    /// Plays game `number`, and returns it with the results in the order of `contestants`.
    fn play(&self, number: usize) -> anyhow::Result<(Game, Vec<GameResult>)> {
        let seats = self.contestants.len();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(splitmix64(self.seed) ^ (number / seats) as u64);
        let mut game = Game::deal(seats, Bag::shuffled(self.words.tile_set(), &mut rng));
        let seating: Vec<usize> = self.seating(number).collect();
        // Seats of one level share a bot, so that its grid is updated once after each play.
        let mut bots: HashMap<Contestant, Bot> = HashMap::new();
        let mut results = vec![GameResult::default(); seats];

        while let Some(seat) = game.to_move() {
            let (result, started) = (&mut results[seating[seat.index()]], Instant::now());
            let contestant = self.contestants[seating[seat.index()]];
            let bot =
                bots.entry(contestant).or_insert_with(|| Bot::new(self.engine, contestant.config(), game.board()));
            let action = bot.choose(&game.view_for(seat), Effort::FULL, rng.next_u64(), &WordFilter::default());
            result.thinking += started.elapsed();
            result.turns += 1;
            game.apply(seat, &action, self.words, &mut rng)
                .map_err(|refusal| anyhow::anyhow!("the rules refused a move in game {}: {refusal}", number + 1))?;
            if let Some(play) = game.history().last().and_then(|turn| turn.recorded_move.play()) {
                bots.values_mut().for_each(|bot| bot.observe_play(play));
            }
        }

        let winners = winners(game.standings());
        let score = |seat: Seat| game.standings()[seat.index()].score;
        let luck =
            if self.measures_luck() { luck::of_first_seat(self.engine, &game, &mut rng) } else { Prospects::default() };
        for (seat, index) in Seat::all(seats).zip(seating) {
            results[index].luck = luck * if seat.index() == 0 { 1.0 } else { -1.0 };
            results[index].win = if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
            results[index].score = score(seat);
            results[index].spread = score(seat) - seat.others(seats).map(score).max().unwrap_or(0);
        }
        Ok((game, results))
    }

    fn measures_luck(&self) -> bool {
        self.removes_luck && self.contestants.len() == 2
    }

    fn performance(&self, index: usize, results: &[GameResult]) -> Performance {
        let estimate = |value: fn(&GameResult) -> f64| {
            Estimate::over_rounds(&results.iter().map(value).collect::<Vec<_>>(), self.contestants.len())
        };
        Performance {
            contestant: self.contestants[index],
            wins: results.iter().map(|result| result.win).sum(),
            win_rate: estimate(|result| result.win),
            score: estimate(|result| result.score.into()),
            spread: estimate(|result| result.spread.into()),
            without_luck: self.measures_luck().then(|| WithoutLuck {
                win_rate: estimate(|result| result.win - f64::from(result.luck.win)),
                spread: estimate(|result| f64::from(result.spread) - f64::from(result.luck.spread)),
            }),
            turns: results.iter().map(|result| result.turns).sum(),
            thinking: results.iter().map(|result| result.thinking).sum(),
        }
    }
}
