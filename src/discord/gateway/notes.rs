//! Taking note of servers and channels that come and go.
//!
//! Discord tells of each only once, so a note is kept until the database has taken it. They are taken one at a time,
//! which keeps their order, and keeps the thousands that follow a connect from crowding out the players.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{sleep, timeout};

use crate::service::{Error, Result, Service, Shard};
use crate::table::{ChannelId, ServerId};

const RETRY_PAUSE: Duration = Duration::from_secs(1);
/// At least ten minutes' worth. The next connect, or the next message to the channel, makes up for a note that is lost.
const TRIES: usize = 600;
const LONGEST_TRY: Duration = Duration::from_secs(30);

pub enum Note {
    PresentOn(ServerId),
    RemovedFrom(ServerId),
    PresentOnlyOn(Shard, Vec<ServerId>),
    ChannelGone(ChannelId),
}

#[derive(Clone)]
pub struct Notes(UnboundedSender<Note>);

impl Notes {
    /// Also gives the task that takes them.
    pub fn new(service: Arc<Service>) -> (Self, impl Future<Output = ()>) {
        let (sender, mut notes) = unbounded_channel::<Note>();
        let take_all = async move {
            while let Some(note) = notes.recv().await {
                if let Err(error) = note.insist(&service).await {
                    tracing::warn!("taking note of a server or channel: {error}");
                }
            }
        };
        (Self(sender), take_all)
    }

    pub fn add(&self, note: Note) {
        // It fails only once the bot has stopped.
        let _ = self.0.send(note);
    }
}

impl Note {
    async fn insist(&self, service: &Service) -> Result<()> {
        for _ in 0..TRIES {
            match timeout(LONGEST_TRY, self.take(service)).await {
                Ok(Err(Error::Database(_))) | Err(_) => sleep(RETRY_PAUSE).await,
                Ok(taken) => return taken,
            }
        }
        Err(Error::timed_out())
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
