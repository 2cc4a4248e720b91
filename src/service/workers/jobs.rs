//! The workers that do the jobs of tournaments and of daily puzzles.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::outbox::backoff;
use super::{Delivery, POLL_INTERVAL, Workers, log_error, with_timeout};
use crate::service::{DailyPost, Result, Service, StoredTournament, now};
use crate::store::jobs::{self, ClaimedJob, Job};
use crate::table::{ChannelId, MessageId, Person};
use crate::tournament::News;

/// The most jobs that each of the two workers does at once.
const MAX_CONCURRENT: usize = 4;
/// Many servers choose the same minute for their puzzle. A process posts ten a second at most, which leaves most of
/// Discord's rate limit to the games.
const PUZZLE_SPACING: Duration = Duration::from_millis(100);

/// Implemented by a front end that has channels, to show tournaments and puzzles in them.
pub trait ClubSender: Send + Sync + 'static {
    fn post_puzzle(&self, channel: ChannelId, post: &DailyPost, nonce: i64) -> impl Future<Output = Delivery> + Send;

    fn post_news(&self, stored: &StoredTournament, news: &News, nonce: i64) -> impl Future<Output = Delivery> + Send;

    /// Edits the sign-up's message or posts a new one, and returns the message that shows it now.
    fn show_sign_up(
        &self,
        stored: &StoredTournament,
        nonce: i64,
    ) -> impl Future<Output = Result<Option<MessageId>, Delivery>> + Send;

    /// Opens a thread for a game between two people. If that is refused, it tells the channel now and then. A later try
    /// uses the thread that an earlier one opened, if there is one.
    fn open_thread(
        &self,
        stored: &StoredTournament,
        people: &[Person; 2],
        earlier_tries: u32,
    ) -> impl Future<Output = Result<ChannelId, Delivery>> + Send;
}

impl Workers {
    /// Starts one worker for the puzzles and one for the rest, so that a flood of puzzles holds up no tournament.
    pub fn start_jobs(&self, sender: Arc<impl ClubSender>) {
        for is_for_puzzles in [false, true] {
            self.tasks.spawn(run(self.clone(), sender.clone(), is_for_puzzles));
        }
    }
}

async fn run(workers: Workers, sender: Arc<impl ClubSender>, is_for_puzzles: bool) {
    let (service, slots) = (&workers.service, Arc::new(Semaphore::new(MAX_CONCURRENT)));
    while let Some(slot) = workers.stopping.run_until_cancelled(slots.clone().acquire_owned()).await {
        let claim =
            async { Ok(jobs::claim(&mut *service.connection().await?, service.process, is_for_puzzles, now()).await?) };
        let claimed = log_error("claiming a job", with_timeout(claim).await).flatten();
        let has_work = claimed.is_some();
        if let Some(claimed) = claimed {
            let (service, sender) = (service.clone(), sender.clone());
            workers.tasks.spawn(async move {
                service.do_job(claimed, &*sender).await;
                drop(slot);
            });
        }
        if is_for_puzzles {
            workers.stopping.run_until_cancelled(sleep(if has_work { PUZZLE_SPACING } else { POLL_INTERVAL })).await;
        } else if !has_work {
            workers.wait_for_wakeup(&service.wakeups.jobs, POLL_INTERVAL).await;
        }
        if workers.stopping.is_cancelled() {
            return;
        }
    }
}

impl Service {
    /// Does the job, or has it tried again later.
    async fn do_job(&self, claimed: ClaimedJob, sender: &impl ClubSender) {
        let work = async {
            match &claimed.job {
                Job::PostPuzzle => self.post_puzzle(&claimed, sender).await,
                Job::Task(id, task) => self.do_task(&claimed, *id, task, sender).await,
                Job::RecordResult(id, game, result) => self.record_result(&claimed, *id, *game, *result).await,
            }
        };
        let (attempts, wait) = match log_error("doing a job", with_timeout(work).await) {
            Some(Delivery::Done) => return self.wakeups.wake_for_jobs(),
            Some(Delivery::Wait(wait)) => (claimed.attempts, wait),
            _ => (claimed.attempts + 1, backoff(claimed.attempts + 1)),
        };
        let put_off =
            async { Ok(jobs::put_off(&mut *self.connection().await?, &claimed, attempts, now() + wait).await?) };
        log_error("putting a job off", with_timeout(put_off).await);
    }
}
