//! The worker that sends the messages in the outbox, including each rack that goes by DM. It claims them from Postgres
//! and hands them to the front end's [`MessageSender`].

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ConstantBuilder, ExponentialBuilder, Retryable};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::{POLL_INTERVAL, Workers, log_error, with_timeout};
use crate::service::{ClaimedMessage, Error, Form, OutboxMessage, Result, Service, Warning, now};
use crate::store::games::GameKey;
use crate::store::{games, heartbeats, outbox, people, servers};
use crate::table::Notice;

/// The most messages that are being sent at once. It is high, so that hung requests to some channels delay no others.
const MAX_CONCURRENT: usize = 96;
/// A backlog is claimed in batches of at least this many.
const SMALLEST_BATCH: u32 = 16;
/// The pause doubles after each failure. The jitter adds up to the same again, so that the messages that failed together
/// in an outage are not all retried together.
const SEND_BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(125))
    .with_max_delay(Duration::from_secs(60))
    .with_jitter()
    .without_max_times();
/// A message that has waited this long may show a deadline that an outage has since moved.
const LATE_AFTER: Duration = Duration::from_secs(2);
/// How often recording a delivery is retried while the database is down. After that, the claim expires and the message
/// is sent again.
const RECORD_RETRIES: usize = 7;
/// How long a process that is stopping goes on sending messages. The next process sends any that are left.
const SHUTDOWN_SEND_TIME: Duration = Duration::from_secs(2);

/// Implemented by each front end, to show an outbox message to its readers.
pub trait MessageSender: Send + Sync + 'static {
    fn send(&self, claimed: &ClaimedMessage) -> impl Future<Output = Delivery> + Send;
}

/// The result of one attempt to send a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// It was sent, or it failed in a way that a retry would not change.
    Done,
    /// It was not tried, or was rate-limited. It is tried again after this time.
    Wait(Duration),
    /// It failed, and is tried again after a pause that grows with each failure.
    Failed,
    /// The channel refused it, for a missing permission, a closed thread or AutoMod. It is dropped, and the players are
    /// warned.
    CannotPost,
    /// The channel was deleted, so its game is abandoned.
    ChannelGone,
}

pub(super) async fn run(workers: Workers, sender: Arc<impl MessageSender>) {
    let (service, slots) = (&workers.service, Arc::new(Semaphore::new(MAX_CONCURRENT)));
    while workers.stopping.run_until_cancelled(slots.acquire_many(SMALLEST_BATCH)).await.map(drop).is_some() {
        let room = slots.available_permits();
        if send_batch(&workers, &sender, &slots, room).await == room {
            log_error("notifying other processes", with_timeout(service.notify_workers()).await);
        } else if !workers.wait_for_wakeup(&service.wakeups.outbox, POLL_INTERVAL).await {
            break;
        }
    }
    // Send what is queued before stopping, or the last moves' boards and racks would wait for the next start.
    let send_the_rest = async {
        loop {
            drop(slots.acquire_many(MAX_CONCURRENT as u32).await);
            if send_batch(&workers, &sender, &slots, MAX_CONCURRENT).await == 0 {
                return;
            }
        }
    };
    let _ = timeout(SHUTDOWN_SEND_TIME, send_the_rest).await;
}

/// Starts sending up to `room` messages, and returns how many it started.
async fn send_batch(workers: &Workers, sender: &Arc<impl MessageSender>, slots: &Arc<Semaphore>, room: usize) -> usize {
    let claimed_messages =
        log_error("claiming messages", with_timeout(workers.service.claim(room)).await).unwrap_or_default();
    let count = claimed_messages.len();
    for mut claimed in claimed_messages {
        let (service, sender, slot) = (workers.service.clone(), sender.clone(), slots.clone().acquire_owned().await);
        workers.tasks.spawn(async move {
            let updated = with_timeout(service.update_if_late(&mut claimed)).await;
            // If the delay could not be given back to the game's clock, do not send yet: sending deletes the row
            // that records it.
            let must_wait = updated.as_ref().is_err_and(|error| error.is_transient());
            log_error("updating a late message", updated);
            let delivery = if must_wait { Delivery::Wait(POLL_INTERVAL) } else { sender.send(&claimed).await };
            service.record_delivery(claimed, delivery).await;
            drop(slot);
        });
    }
    count
}

impl Service {
    async fn claim(&self, room: usize) -> Result<Vec<ClaimedMessage>> {
        Ok(outbox::claim(&mut *self.connection().await?, self.front_end, self.process, room as i64, now()).await?)
    }

    /// If a channel's message is late, refunds the delay to the game's clock and puts the new deadline into the
    /// message.
    async fn update_if_late(&self, claimed: &mut ClaimedMessage) -> Result<()> {
        if claimed.message.notice.reader().is_some() || now() - claimed.queued_at < LATE_AFTER {
            return Ok(());
        }
        heartbeats::refund_outage(&mut *self.connection().await?, claimed.message.game, now()).await?;
        // A game that is gone or cannot be read has no deadline to give, and its message goes as it is.
        match self.read(GameKey::Id(claimed.message.game)).await {
            Ok(game) => game.table.update_deadlines(&mut claimed.message.notice, game.now),
            Err(error) if error.is_transient() => return Err(error),
            Err(_) => {}
        }
        Ok(())
    }

    /// Makes every waiting message due now. Call it when an outage ends, since their retry pauses have grown long
    /// during it.
    pub async fn retry_messages_now(&self) {
        let retry = async { Ok(outbox::retry_now(&mut *self.connection().await?, self.front_end, now()).await?) };
        log_error("retrying messages", with_timeout(retry).await);
        self.wakeups.outbox.notify_one();
    }

    /// Records the result of an attempt: it deletes the message, or releases it for another try.
    pub async fn record_delivery(self: &Arc<Self>, mut claimed: ClaimedMessage, delivery: Delivery) {
        claimed.attempts += u32::from(delivery == Delivery::Failed);
        let recorded = (|| with_timeout(self.try_record_delivery(&claimed, delivery)))
            .retry(ConstantBuilder::new().with_delay(POLL_INTERVAL / 2).with_max_times(RECORD_RETRIES))
            .when(Error::is_transient)
            .await;
        log_error("recording a delivery", recorded);
    }

    async fn try_record_delivery(self: &Arc<Self>, claimed: &ClaimedMessage, delivery: Delivery) -> Result<()> {
        match delivery {
            Delivery::Wait(wait) => return self.release(claimed, wait).await,
            Delivery::Failed => return self.release(claimed, backoff(claimed.attempts)).await,
            Delivery::CannotPost => self.warn_cannot_post(&claimed.message).await?,
            Delivery::ChannelGone => self.channel_gone(claimed.message.place.channel).await?,
            Delivery::Done => {}
        }
        if outbox::finish(&mut *self.connection().await?, claimed).await? {
            self.wakeups.outbox.notify_one();
        }
        Ok(())
    }

    async fn release(self: &Arc<Self>, claimed: &ClaimedMessage, wait: Duration) -> Result<()> {
        outbox::release(&mut *self.connection().await?, self.process, claimed, now() + wait).await?;
        let service = Arc::downgrade(self);
        tokio::spawn(async move {
            sleep(wait).await;
            service.upgrade().inspect(|service| service.wakeups.outbox.notify_one());
        });
        Ok(())
    }

    /// Tells the players, once a game, that the bot cannot post in the channel. It uses both a DM and their next
    /// private reply, because only one of the two may reach them.
    async fn warn_cannot_post(&self, message: &OutboxMessage) -> Result<()> {
        let Notice::Public { table, .. } = &message.notice else { return Ok(()) };
        let mut transaction = self.database.pool().begin().await?;
        servers::stop_if_removed(&mut transaction, message.game, now()).await?;
        if games::mark_unreachable(&mut transaction, message.game).await? {
            for user in table.users() {
                people::warn(&mut transaction, user, Warning::CannotPost(message.place.channel)).await?;
            }
            let warning = |to| OutboxMessage { notice: Notice::CannotPost { to }, form: Form::Whole, ..*message };
            let messages = table.users().map(warning).collect();
            outbox::add(&mut transaction, self.front_end, messages, None, now()).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// The pause before the next try at a message that has failed this many times.
pub(super) fn backoff(failures: u32) -> Duration {
    let doublings = failures.saturating_sub(1).min(16) as usize;
    SEND_BACKOFF.build().nth(doublings).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn retries_start_within_a_quarter_of_a_second_and_are_never_more_than_two_minutes_apart() {
        assert!((125..=250).contains(&backoff(1).as_millis()));
        assert!((60..=120).contains(&backoff(u32::MAX).as_secs()));
    }
}
