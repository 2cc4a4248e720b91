//! Thinking for computer seats: off the async threads, outside any transaction, in a bounded pool.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::Instant;

use super::{POLL, Workers, bounded, survive};
use crate::engine::Effort;
use crate::rules::classic::Action;
use crate::service::{Error, Result, Service};
use crate::store::games::Key;
use crate::store::work;
use crate::table::{Context, GameId, Refusal, Table};

const MOST_IN_HAND: usize = 256;
/// A search that has a thread to itself is bounded by its work, and its seat's wait is only the guard. It gets this
/// long even when it is late, as after a restart.
const SHORTEST_GUARD: Duration = Duration::from_millis(900);
/// Before another try at a turn that could not even be loaded.
const SETBACK: Duration = Duration::from_secs(60);

/// The threads that may search, and how many turns want one.
struct Pool {
    threads: usize,
    free: Semaphore,
    wanted: AtomicUsize,
}

impl Pool {
    /// Leaves a core for people's commands.
    fn new() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Self { threads, free: Semaphore::new(threads), wanted: AtomicUsize::new(0) }
    }

    async fn search(
        &self,
        answer_by: Instant,
        choose: impl FnOnce(Effort) -> Action + Send + 'static,
    ) -> Result<Action> {
        self.wanted.fetch_add(1, Ordering::Relaxed);
        let thread = self.free.acquire().await;
        let effort = effort(
            self.wanted.load(Ordering::Relaxed),
            self.threads,
            answer_by.saturating_duration_since(Instant::now()),
        );
        let chosen = spawn_blocking(move || choose(effort)).await;
        self.wanted.fetch_sub(1, Ordering::Relaxed);
        drop(thread);
        Ok(chosen?)
    }
}

/// When turns queue for a thread, each search takes only its share of the time left, so that they get shorter rather than later.
fn effort(wanted: usize, threads: usize, time_left: Duration) -> Effort {
    if wanted <= threads {
        return Effort { share: 1.0, cap: time_left.max(SHORTEST_GUARD) };
    }
    let share = threads as f64 / wanted as f64;
    Effort { share, cap: time_left.mul_f64(share) }
}

pub(super) async fn run(workers: Workers) {
    let (service, pool) = (&workers.service, Arc::new(Pool::new()));
    let mut tasks = JoinSet::new();
    let mut in_hand = HashMap::new();
    loop {
        let games: Vec<GameId> = in_hand.values().copied().collect();
        for game in survive("claiming computer turns", bounded(claim(service, &games)).await).unwrap_or_default() {
            in_hand.insert(tasks.spawn(think_or_wait(service.clone(), pool.clone(), game)).id(), game);
        }
        tokio::select! {
            Some(ended) = tasks.join_next_with_id() => drop(in_hand.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id))),
            // A search that is dropped here is simply made again, by whichever process is next.
            goes_on = workers.rest(&service.bells.computers, POLL) => if !goes_on { return },
        }
    }
}

async fn claim(service: &Service, in_hand: &[GameId]) -> Result<Vec<GameId>> {
    let room = MOST_IN_HAND.saturating_sub(in_hand.len()) as i64;
    Ok(work::claim_computer_turns(&mut *service.connection().await?, service.front, service.process, in_hand, room)
        .await?)
}

async fn think_or_wait(service: Arc<Service>, pool: Arc<Pool>, game: GameId) {
    let thought = tokio::spawn(think(service, pool, game)).await.unwrap_or_else(|panic| Err(panic.into()));
    let wait = match &thought {
        Ok(()) | Err(Error::Refused(Refusal::Stale) | Error::NoGame) => return,
        Err(error) if error.is_transient() => POLL,
        Err(_) => SETBACK,
    };
    survive(&format!("thinking for game {game}"), thought);
    tokio::time::sleep(wait).await;
}

async fn think(service: Arc<Service>, pool: Arc<Pool>, id: GameId) -> Result<()> {
    let game = bounded(service.read(Key::Id(id))).await?;
    let Some(question) = game.table.question() else {
        // Saving the game makes its row agree that there is nothing to think about.
        return service.change_unasked(Key::Id(id), |_, _| Ok(())).await;
    };

    let (asked, answer_by) = (question.stamp, Instant::now() + question.answer_by.since(game.now.moment()));
    let engine = service.dictionaries.engine(&service.words_of(&game).await?).await?;
    let chosen = pool
        .search(answer_by, move |effort| engine.choose(&question.view, question.level, effort, rand::random()))
        .await;
    let action = survive("searching", chosen).unwrap_or(Action::Pass);
    let answer = |table: &mut Table, context: &mut Context| table.answer(asked, action.clone(), context);
    bounded(service.change_unasked(Key::Id(id), answer)).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_queue_of_searches_ends_within_the_time_left() {
        let mut left = Duration::from_secs(4);
        for wanted in (2..=20).rev() {
            let effort = effort(wanted, 1, left);
            assert!(effort.share <= 0.5);
            left = left.checked_sub(effort.cap).expect("a search may not take more than is left");
        }
        assert!(left > Duration::ZERO);
        assert_eq!(effort(2, 2, Duration::ZERO), Effort { share: 1.0, cap: SHORTEST_GUARD });
    }
}
