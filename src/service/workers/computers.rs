//! The worker that chooses computer moves. Searches run on a limited number of threads, with the game unlocked.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::Instant;

use super::{POLL_INTERVAL, Workers, log_error, with_timeout};
use crate::engine::{Effort, Level};
use crate::rules::classic::Action;
use crate::service::background::BackgroundThreads;
use crate::service::{Error, Result, Service};
use crate::store::games::GameKey;
use crate::store::work;
use crate::table::{BotRequest, Context, GameId, Refusal, Table};

const MAX_IN_PROGRESS: usize = 256;
/// A search that has a thread to itself may run at least this long, even if its deadline has passed, as after a
/// restart.
const MIN_SEARCH_TIME: Duration = Duration::from_millis(900);
/// Smartest may think for this long even at a speed that waits less.
const SMARTEST_SEARCH_TIME: Duration = Duration::from_secs(3);
/// The pause before another try at a turn that failed for a reason that will not soon go away.
const LONG_RETRY_PAUSE: Duration = Duration::from_secs(60);

/// Limits how many searches run at once, and counts how many are running or waiting.
struct SearchPool {
    threads: usize,
    free: Semaphore,
    wanted: AtomicUsize,
    background: BackgroundThreads,
}

/// Smartest has a pool of its own, so that no other level waits for its long searches.
#[derive(Default)]
struct SearchPools {
    expert: SearchPool,
    smartest: SearchPool,
}

impl Default for SearchPool {
    /// Uses all cores but one, so that no level alone can keep people's commands waiting.
    fn default() -> Self {
        let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        Self {
            threads,
            free: Semaphore::new(threads),
            wanted: AtomicUsize::new(0),
            background: BackgroundThreads::new(threads),
        }
    }
}

impl SearchPools {
    async fn search(
        &self,
        level: Level,
        deadline: Instant,
        choose: impl FnOnce(Effort) -> Action + Send + 'static,
    ) -> Result<Action> {
        match level {
            Level::Easy | Level::Normal | Level::Hard => Ok(spawn_blocking(|| choose(Effort::FULL)).await?),
            Level::Expert => self.expert.search(deadline, choose).await,
            Level::Smartest => self.smartest.search(Instant::now() + SMARTEST_SEARCH_TIME, choose).await,
        }
    }
}

impl SearchPool {
    async fn search(
        &self,
        deadline: Instant,
        choose: impl FnOnce(Effort) -> Action + Send + 'static,
    ) -> Result<Action> {
        self.wanted.fetch_add(1, Ordering::Relaxed);
        let thread = self.free.acquire().await;
        let effort = effort(
            self.wanted.load(Ordering::Relaxed),
            self.threads,
            deadline.saturating_duration_since(Instant::now()),
        );
        let chosen = self.background.run(move || choose(effort)).await;
        self.wanted.fetch_sub(1, Ordering::Relaxed);
        drop(thread);
        chosen
    }
}

/// A search may use its share of the threads. When more turns want a thread than there are threads, each gets only a
/// share of the time left. Under load the computer then plays a little worse, but not late.
fn effort(wanted: usize, threads: usize, time_left: Duration) -> Effort {
    if wanted <= threads {
        return Effort { share: 1.0, cap: time_left.max(MIN_SEARCH_TIME), threads: threads / wanted.max(1) };
    }
    let share = threads as f64 / wanted as f64;
    Effort { share, cap: time_left.mul_f64(share), threads: 1 }
}

pub(super) async fn run(workers: Workers) {
    let (service, pool) = (&workers.service, Arc::new(SearchPools::default()));
    let mut tasks = JoinSet::new();
    let mut in_progress = HashMap::new();
    loop {
        let games: Vec<GameId> = in_progress.values().copied().collect();
        for game in log_error("claiming computer turns", with_timeout(claim(service, &games)).await).unwrap_or_default()
        {
            in_progress.insert(tasks.spawn(choose_move_with_backoff(service.clone(), pool.clone(), game)).id(), game);
        }
        tokio::select! {
            Some(ended) = tasks.join_next_with_id() => drop(in_progress.remove(&ended.map_or_else(|panic| panic.id(), |(id, ())| id))),
            // A search that is dropped at shutdown is run again by the next process.
            goes_on = workers.wait_for_wakeup(&service.wakeups.computers, POLL_INTERVAL) => if !goes_on { return },
        }
    }
}

async fn claim(service: &Service, in_progress: &[GameId]) -> Result<Vec<GameId>> {
    let room = MAX_IN_PROGRESS.saturating_sub(in_progress.len()) as i64;
    Ok(work::claim_computer_turns(
        &mut *service.connection().await?,
        service.front_end,
        service.process,
        in_progress,
        room,
    )
    .await?)
}

async fn choose_move_with_backoff(service: Arc<Service>, pool: Arc<SearchPools>, game: GameId) {
    let result = tokio::spawn(choose_move(service, pool, game)).await.unwrap_or_else(|panic| Err(panic.into()));
    let wait = match &result {
        Ok(()) | Err(Error::Refused(Refusal::Stale) | Error::NoGame) => return,
        Err(error) if error.is_transient() => POLL_INTERVAL,
        Err(_) => LONG_RETRY_PAUSE,
    };
    log_error(&format!("thinking for game {game}"), result);
    tokio::time::sleep(wait).await;
}

async fn choose_move(service: Arc<Service>, pool: Arc<SearchPools>, id: GameId) -> Result<()> {
    let game = with_timeout(service.read(GameKey::Id(id))).await?;
    let Some(bot_request) = game.table.bot_request() else {
        // The row's `thinking` flag is out of date, and saving the game clears it.
        return service.apply_system_change(GameKey::Id(id), |_, _| Ok(())).await;
    };

    let (turn_token, deadline) =
        (bot_request.turn_token, Instant::now() + bot_request.deadline.since(game.now.game_time()));
    let engine = service.dictionaries.engine(&service.dictionary_of(&game).await?).await?;
    let BotRequest { view, level, .. } = bot_request;
    let choose = move |effort| engine.choose(&view, level, effort, rand::random(), &game.policy.filter);
    let chosen = pool.search(level, deadline, choose).await;
    let action = log_error("searching", chosen).unwrap_or(Action::Pass);
    let answer = |table: &mut Table, context: &mut Context| table.submit_bot_move(turn_token, action.clone(), context);
    with_timeout(service.apply_system_change(GameKey::Id(id), answer)).await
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
        assert_eq!(effort(2, 2, Duration::ZERO), Effort { share: 1.0, cap: MIN_SEARCH_TIME, threads: 1 });
        assert_eq!([1, 2, 7, 8].map(|wanted| effort(wanted, 7, left).threads), [7, 3, 1, 1]);
    }
}
