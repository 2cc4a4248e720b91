//! Matches between computer players, refereed by the real rules.

mod contestant;
mod estimate;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

pub use contestant::Contestant;
pub use estimate::Estimate;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::code::scramble;
use super::player::Player;
use super::{Effort, Engine};
use crate::lexicon::Lexicon;
use crate::rules::classic::Game;
use crate::rules::{Seat, winners};
use crate::tiles::Bag;

/// Games come in rounds, one for each contestant to move first, all from the same bag. The results depend on the seed
/// and not on the number of threads.
pub struct Match<'a> {
    pub engine: &'a Engine,
    pub words: &'a Lexicon,
    /// Two to four.
    pub contestants: &'a [Contestant],
    pub games: usize,
    pub seed: u64,
}

/// How a contestant did over a match.
#[derive(Clone, Debug)]
pub struct Performance {
    pub contestant: Contestant,
    /// A shared win counts for its share.
    pub wins: f64,
    pub win_rate: Estimate,
    pub score: Estimate,
    /// The score less the best of the others'.
    pub spread: Estimate,
    pub turns: usize,
    /// By the wall clock.
    pub thinking: Duration,
}

/// How a contestant did in one game.
#[derive(Clone, Copy, Default)]
struct Showing {
    win: f64,
    score: i32,
    spread: i32,
    turns: usize,
    thinking: Duration,
}

impl Match<'_> {
    /// Plays all the games, and hands each to `finished` with its number, from 0. An error from that ends the match.
    pub fn run(
        &self,
        threads: usize,
        finished: impl Fn(usize, &Game) -> anyhow::Result<()> + Sync,
    ) -> anyhow::Result<Vec<Performance>> {
        let next = AtomicUsize::new(0);
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let results = numbers.take_while(|&number| number < self.games).map(|number| {
                let (game, showings) = self.play(number)?;
                finished(number, &game).map(|()| (number, showings))
            });
            results.collect::<anyhow::Result<Vec<_>>>().inspect_err(|_| next.store(self.games, Ordering::Relaxed))
        };
        let mut results = std::thread::scope(|scope| {
            let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, work);
            let workers: Vec<_> = (1..threads.min(self.games)).map_while(|number| spawn(number).ok()).collect();
            let mut results = work()?;
            for worker in workers {
                results.extend(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            anyhow::Ok(results)
        })?;
        results.sort_by_key(|&(number, _)| number);
        let showings_of = |place: usize| results.iter().map(|(_, showings)| showings[place]).collect::<Vec<_>>();
        Ok((0..self.contestants.len()).map(|place| self.performance(place, &showings_of(place))).collect())
    }

    /// Who sits where in a game, as places in `contestants`.
    pub fn seating(&self, number: usize) -> impl Iterator<Item = usize> + use<> {
        let seats = self.contestants.len();
        (0..seats).map(move |seat| (seat + number) % seats)
    }

    /// The game, and each contestant's showing.
    fn play(&self, number: usize) -> anyhow::Result<(Game, Vec<Showing>)> {
        let seats = self.contestants.len();
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(scramble(self.seed) ^ (number / seats) as u64);
        let mut game = Game::deal(seats, Bag::shuffled(&mut rng));
        let seating: Vec<usize> = self.seating(number).collect();
        let new_player = |&place: &usize| Player::new(self.engine, self.contestants[place].style(), game.board());
        let mut players: Vec<Player> = seating.iter().map(new_player).collect();
        let mut showings = vec![Showing::default(); seats];

        while let Some(seat) = game.to_move() {
            let (showing, started) = (&mut showings[seating[seat.index()]], Instant::now());
            let action = players[seat.index()].choose(&game.view_for(seat), Effort::FULL, rng.next_u64());
            showing.thinking += started.elapsed();
            showing.turns += 1;
            game.apply(seat, &action, self.words, &mut rng)
                .map_err(|refusal| anyhow::anyhow!("the rules refused a move in game {}: {refusal}", number + 1))?;
            if let Some(play) = game.history().last().and_then(|turn| turn.deed.play()) {
                players.iter_mut().for_each(|player| player.see(play));
            }
        }

        let winners = winners(game.standings());
        let score = |seat: Seat| game.standings()[seat.index()].score;
        for (seat, place) in Seat::all(seats).zip(seating) {
            showings[place].win = if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
            showings[place].score = score(seat);
            showings[place].spread = score(seat) - seat.others(seats).map(score).max().unwrap_or(0);
        }
        Ok((game, showings))
    }

    fn performance(&self, place: usize, showings: &[Showing]) -> Performance {
        let estimate = |figure: fn(&Showing) -> f64| {
            Estimate::over_rounds(&showings.iter().map(figure).collect::<Vec<_>>(), self.contestants.len())
        };
        Performance {
            contestant: self.contestants[place],
            wins: showings.iter().map(|showing| showing.win).sum(),
            win_rate: estimate(|showing| showing.win),
            score: estimate(|showing| showing.score.into()),
            spread: estimate(|showing| showing.spread.into()),
            turns: showings.iter().map(|showing| showing.turns).sum(),
            thinking: showings.iter().map(|showing| showing.thinking).sum(),
        }
    }
}
