//! Taking note of servers and channels that come and go.
//!
//! Discord tells of each only once, so a note is kept until the database has taken it. They are taken one at a time,
//! which keeps their order, and keeps the thousands that follow a connect from crowding out the players.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep, timeout};

use crate::service::{Error, Result, Service, Shard};
use crate::table::{ChannelId, ServerId};

const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// After this a note is given up. The next connect, or the next message to the channel, makes up for it.
const PATIENCE: Duration = Duration::from_secs(600);
const LONGEST_TRY: Duration = Duration::from_secs(30);

pub enum Note {
    PresentOn(ServerId),
    RemovedFrom(ServerId),
    PresentOnlyOn(Shard, Vec<ServerId>),
    ChannelGone(ChannelId),
}

pub struct Notes(UnboundedSender<Note>);

impl Notes {
    /// Also gives the task that takes them.
    pub fn new(service: Arc<Service>) -> (Self, impl Future<Output = ()>) {
        let (sender, notes) = unbounded_channel();
        (Self(sender), take_all(service, notes))
    }

    pub fn add(&self, note: Note) {
        // It fails only once the bot has stopped.
        let _ = self.0.send(note);
    }
}

async fn take_all(service: Arc<Service>, mut arrivals: UnboundedReceiver<Note>) {
    let mut queue: VecDeque<(Note, Option<Instant>)> = VecDeque::new();
    loop {
        if queue.is_empty() {
            let Some(note) = arrivals.recv().await else { return };
            queue.push_back((note, None));
        }
        queue.extend(std::iter::from_fn(|| Some((arrivals.try_recv().ok()?, None))));
        let Some((note, first_failure)) = queue.pop_front() else { continue };
        let Err(error) = timeout(LONGEST_TRY, note.take(&service)).await.unwrap_or_else(|_| Err(Error::timed_out()))
        else {
            continue;
        };
        let first_failure = first_failure.unwrap_or_else(Instant::now);
        if !error.is_transient() || first_failure.elapsed() > PATIENCE {
            tracing::warn!("taking note of a server or channel: {error}");
            continue;
        }
        if !error.is_locked() {
            queue.push_front((note, Some(first_failure)));
        } else if note.server().is_none() || queue.iter().all(|(later, _)| later.server() != note.server()) {
            // A note about a locked game goes behind the others, unless a later one about its server replaces it.
            queue.push_back((note, Some(first_failure)));
        }
        sleep(RETRY_PAUSE).await;
    }
}

impl Note {
    fn server(&self) -> Option<ServerId> {
        if let Self::PresentOn(server) | Self::RemovedFrom(server) = self { Some(*server) } else { None }
    }

    async fn take(&self, service: &Service) -> Result<()> {
        match self {
            Self::PresentOn(server) => service.present_on(*server).await,
            Self::RemovedFrom(server) => service.removed_from(*server).await,
            Self::PresentOnlyOn(shard, servers) => service.present_only_on(*shard, servers).await,
            Self::ChannelGone(channel) => service.channel_gone(*channel).await,
        }
    }
}
