//! Sending the messages that are owed.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::{POLL, Workers, bounded, survive};
use crate::service::locks::Subject;
use crate::service::{Letter, Parcel, Result, Service, Warning, now};
use crate::store::games::Key;
use crate::store::{games, heartbeats, outbox, people, servers};
use crate::table::{GameId, MessageId, Notice};

/// Enough that hung requests to some channels hold up no others.
const AT_ONCE: usize = 96;
/// A backlog is claimed in batches of at least this many.
const SMALLEST_BATCH: u32 = 16;
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(120);
/// A message that has waited for so long may name a deadline that has moved since.
const LATE_AFTER: Duration = Duration::from_secs(2);
/// Tries at recording a delivery while the database is away; after them the lease runs out.
const SETTLE_TRIES: usize = 8;
/// How long a process that is stopping goes on taking messages. A longer backlog is left to the next.
const LAST_ROUND: Duration = Duration::from_secs(2);

/// A front end's way of showing a letter to its readers.
pub trait Courier: Send + Sync + 'static {
    fn deliver(&self, parcel: &Parcel) -> impl Future<Output = Delivery> + Send;
}

/// What came of an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// Sent, or not worth another try.
    Done,
    /// Not tried, or turned away for now.
    Wait(Duration),
    /// It may work later.
    Failed,
    NoAccess,
    ChannelGone,
}

pub(super) async fn run(workers: Workers, courier: Arc<impl Courier>) {
    let (service, slots) = (&workers.service, Arc::new(Semaphore::new(AT_ONCE)));
    while workers.stopping.run_until_cancelled(slots.acquire_many(SMALLEST_BATCH)).await.map(drop).is_some() {
        let room = slots.available_permits();
        if send_batch(&workers, &courier, &slots, room).await == room {
            survive("calling for help", bounded(service.call_for_help()).await);
        } else if !workers.rest(&service.bells.outbox, POLL).await {
            break;
        }
    }
    // The last moves' boards and racks would otherwise wait for the next start.
    let send_the_rest = async {
        loop {
            drop(slots.acquire_many(AT_ONCE as u32).await);
            if send_batch(&workers, &courier, &slots, AT_ONCE).await == 0 {
                return;
            }
        }
    };
    let _ = timeout(LAST_ROUND, send_the_rest).await;
}

/// Starts sending up to `room` messages, and says how many.
async fn send_batch(workers: &Workers, courier: &Arc<impl Courier>, slots: &Arc<Semaphore>, room: usize) -> usize {
    let parcels = survive("claiming messages", bounded(workers.service.claim(room)).await).unwrap_or_default();
    let count = parcels.len();
    for mut parcel in parcels {
        let (service, courier, slot) = (workers.service.clone(), courier.clone(), slots.clone().acquire_owned().await);
        workers.tasks.spawn(async move {
            let updated = bounded(service.update_if_late(&mut parcel)).await;
            // Sending the message would delete the only record of the time that its game is owed.
            let must_wait = updated.as_ref().is_err_and(|error| error.is_transient());
            survive("updating a late message", updated);
            let delivery = if must_wait { Delivery::Wait(POLL) } else { courier.deliver(&parcel).await };
            service.settle(parcel, delivery).await;
            drop(slot);
        });
    }
    count
}

impl Service {
    async fn claim(&self, room: usize) -> Result<Vec<Parcel>> {
        Ok(outbox::claim(&mut *self.connection().await?, self.front, self.process, room as i64, now()).await?)
    }

    /// Gives the game back the time for which its channel's message has been held up, and puts the deadline that
    /// results into the message.
    async fn update_if_late(&self, parcel: &mut Parcel) -> Result<()> {
        if parcel.letter.notice.reader().is_some() || now() - parcel.queued_at < LATE_AFTER {
            return Ok(());
        }
        heartbeats::give_time_back(&mut *self.connection().await?, parcel.letter.game, now()).await?;
        // A game that is gone or cannot be read has no deadline to give, and its message goes as it is.
        match self.read(Key::Id(parcel.letter.game)).await {
            Ok(game) => game.table.update_deadlines(&mut parcel.letter.notice, game.now),
            Err(error) if error.is_transient() => return Err(error),
            Err(_) => {}
        }
        Ok(())
    }

    /// Call it when an outage ends, so that messages do not wait out the long pauses that they earned during it.
    pub async fn retry_messages_now(&self) {
        let retry = async { Ok(outbox::retry_now(&mut *self.connection().await?, self.front, now()).await?) };
        survive("retrying messages", bounded(retry).await);
        self.bells.outbox.notify_one();
    }

    /// Records what came of a parcel.
    pub async fn settle(self: &Arc<Self>, mut parcel: Parcel, delivery: Delivery) {
        parcel.attempts += u32::from(delivery == Delivery::Failed);
        for _ in 0..SETTLE_TRIES {
            let settled = bounded(self.try_settle(&parcel, delivery)).await;
            let may_pass = settled.as_ref().is_err_and(|error| error.is_transient());
            survive("recording a delivery", settled);
            if !may_pass {
                return;
            }
            sleep(POLL / 2).await;
        }
    }

    async fn try_settle(self: &Arc<Self>, parcel: &Parcel, delivery: Delivery) -> Result<()> {
        match delivery {
            Delivery::Wait(wait) => return self.put_back(parcel, wait).await,
            Delivery::Failed => return self.put_back(parcel, backoff(parcel.attempts)).await,
            Delivery::NoAccess => self.tell_of_no_access(&parcel.letter).await?,
            Delivery::ChannelGone => self.channel_gone(parcel.letter.place.channel).await?,
            Delivery::Done => {}
        }
        if outbox::finish(&mut *self.connection().await?, parcel).await? {
            self.bells.outbox.notify_one();
        }
        Ok(())
    }

    async fn put_back(self: &Arc<Self>, parcel: &Parcel, wait: Duration) -> Result<()> {
        outbox::put_back(&mut *self.connection().await?, self.process, parcel, now() + wait).await?;
        let service = Arc::downgrade(self);
        tokio::spawn(async move {
            sleep(wait).await;
            service.upgrade().inspect(|service| service.bells.outbox.notify_one());
        });
        Ok(())
    }

    /// Once a game, by DM and with their next private reply, since either may be all that reaches them.
    async fn tell_of_no_access(&self, letter: &Letter) -> Result<()> {
        let Notice::Public { table, .. } = &letter.notice else { return Ok(()) };
        let mut transaction = self.database.pool().begin().await?;
        servers::stop_if_removed(&mut transaction, letter.game, now()).await?;
        if games::mark_unreachable(&mut transaction, letter.game).await? {
            for user in table.users() {
                people::warn(&mut transaction, user, Warning::CannotPost(letter.place.channel)).await?;
            }
            let letters = table.users().map(|to| Letter { notice: Notice::Unreachable { to }, ..*letter }).collect();
            outbox::add(&mut transaction, self.front, letters, None, now()).await?;
        }
        Ok(transaction.commit().await?)
    }

    pub async fn lobby_message(&self, game: GameId) -> Result<Option<MessageId>> {
        Ok(games::lobby_message(&mut *self.connection().await?, game).await?)
    }

    pub async fn set_lobby_message(&self, game: GameId, message: MessageId) -> Result<()> {
        let attempt = || async { Ok(games::set_lobby_message(&mut *self.connection().await?, game, message).await?) };
        self.locks.run(Subject::Game(Key::Id(game)), attempt).await
    }
}

/// Doubles with each failure, with some jitter so that an outage does not end in a stampede.
fn backoff(failures: u32) -> Duration {
    FIRST_RETRY
        .saturating_mul(1 << failures.saturating_sub(1).min(16))
        .min(LONGEST_RETRY)
        .mul_f64(rand::random_range(0.75..1.0))
}
