//! Saves the events that say that the bot has joined or left a server, or that a channel was deleted.
//!
//! Discord sends each event only once, so it is queued until the database has stored it. They are saved one at a time.
//! That keeps their order, and stops the thousands that follow a connect from using every database connection.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, timeout};

use crate::service::{Error, Result, Service, Shard};
use crate::table::{ChannelId, ServerId};

const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// How long a change is retried. If it is lost, the next connect or the next message to the channel reveals it again.
const RETRY_TIME: Duration = Duration::from_secs(600);
const LONGEST_TRY: Duration = Duration::from_secs(30);

pub enum MembershipChange {
    PresentOn(ServerId),
    RemovedFrom(ServerId),
    PresentOnlyOn(Shard, Vec<ServerId>),
    ChannelGone(ChannelId),
}

pub struct MembershipQueue(UnboundedSender<MembershipChange>);

impl MembershipQueue {
    /// Returns the queue, and the task that saves its changes.
    pub fn new(service: Arc<Service>) -> (Self, impl Future<Output = ()>) {
        let (sender, membership) = unbounded_channel();
        (Self(sender), save_all(service, membership))
    }

    pub fn add(&self, change: MembershipChange) {
        // It fails only once the bot has stopped.
        let _ = self.0.send(change);
    }
}

async fn save_all(service: Arc<Service>, mut arrivals: UnboundedReceiver<MembershipChange>) {
    let mut queue: VecDeque<(MembershipChange, Option<Instant>)> = VecDeque::new();
    loop {
        if queue.is_empty() {
            let Some(change) = arrivals.recv().await else { return };
            queue.push_back((change, None));
        }
        queue.extend(std::iter::from_fn(|| Some((arrivals.try_recv().ok()?, None))));
        let Some((change, first_failure)) = queue.pop_front() else { continue };
        let Err(error) = timeout(LONGEST_TRY, change.save(&service)).await.unwrap_or_else(|_| Err(Error::timed_out()))
        else {
            continue;
        };
        let first_failure = first_failure.unwrap_or_else(Instant::now);
        if !error.is_transient() || first_failure.elapsed() > RETRY_TIME {
            tracing::warn!("recording a change to a server or channel: {error}");
            continue;
        }
        if !error.is_locked() {
            queue.push_front((change, Some(first_failure)));
        } else if change.server().is_none() || queue.iter().all(|(later, _)| later.server() != change.server()) {
            // A change that met a locked game goes to the back of the queue, or is dropped if a later one is about the
            // same server.
            queue.push_back((change, Some(first_failure)));
        }
        sleep(RETRY_PAUSE).await;
    }
}

impl MembershipChange {
    fn server(&self) -> Option<ServerId> {
        if let Self::PresentOn(server) | Self::RemovedFrom(server) = self { Some(*server) } else { None }
    }

    async fn save(&self, service: &Service) -> Result<()> {
        match self {
            Self::PresentOn(server) => service.present_on(*server).await,
            Self::RemovedFrom(server) => service.removed_from(*server).await,
            Self::PresentOnlyOn(shard, servers) => service.present_only_on(*shard, servers).await,
            Self::ChannelGone(channel) => service.channel_gone(*channel).await,
        }
    }
}
