//! Keeping this process's shards connected.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, Disconnect, Session};
use super::events::Handler;
use super::identifies::Identifies;
use crate::discord::setup::SetupError;
use crate::service::{BEAT_EVERY, Pulse, Shard};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(15);
/// After so many failures in a row to resume a session, the shard starts a new one.
const RESUME_TRIES: u32 = 2;

/// It holds the token, so there is no `Debug`.
pub struct Shards {
    pub all: Vec<Shard>,
    pub token: String,
    pub url: String,
    /// With `DISCORD_API_URL` set, sessions resume at `url` too, since no other place may be asked.
    pub follows_resume_url: bool,
    pub identifies: Identifies,
    pub handler: Handler,
    pub stopping: CancellationToken,
    pub connected: Connected,
}

/// The shards whose session is running.
#[derive(Default)]
pub struct Connected {
    shards: Mutex<HashSet<Shard>>,
    joined: Notify,
}

impl Connected {
    fn shards(&self) -> MutexGuard<'_, HashSet<Shard>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shards {
    /// Connects the shard again whenever it is lost. It ends once `stopping` is cancelled, or with a refusal that
    /// another try would not mend.
    pub async fn run(&self, shard: Shard) -> Result<(), SetupError> {
        let (mut session, mut failures) = (None, 0);
        loop {
            let Err(disconnect) = self.serve(shard, &mut session).await else { return Ok(()) };
            let was_connected = self.connected.shards().remove(&shard);
            failures = if was_connected { 0 } else { failures + 1 };
            let (cause, is_resumable) = match disconnect {
                Disconnect::Fatal(error) => return Err(error),
                Disconnect::Resumable(cause) => (cause, failures < RESUME_TRIES),
                Disconnect::SessionEnded(cause) => (cause, false),
            };
            session.take_if(|_| !is_resumable);
            // Discord ends healthy connections every few hours, which is nothing to warn of.
            if was_connected {
                tracing::info!("shard {} is connecting again: {cause}", shard.number);
            } else {
                tracing::warn!("shard {} could not connect, and will try again: {cause}", shard.number);
            }
            let pause = FIRST_RETRY.saturating_mul(1 << failures.min(16)).min(LONGEST_RETRY);
            self.stopping.run_until_cancelled(sleep(pause.mul_f64(rand::random_range(0.75..1.0)))).await;
        }
    }

    /// Passes on the events of one connection. It succeeds only when told to stop.
    async fn serve(&self, shard: Shard, session: &mut Option<Session>) -> Result<(), Disconnect> {
        let Some(connection) = self.stopping.run_until_cancelled(self.connect(shard, session.as_ref())).await else {
            return Ok(());
        };
        let mut connection = connection?;
        while let Some(event) = self.stopping.run_until_cancelled(connection.next_event(session)).await {
            let event = event?;
            if event.opens_session() {
                self.connected.shards().insert(shard);
                self.connected.joined.notify_one();
            }
            self.handler.handle(shard, event);
        }
        connection.close().await;
        Ok(())
    }

    async fn connect(&self, shard: Shard, session: Option<&Session>) -> Result<Connection, Disconnect> {
        if let Some(session) = session {
            let url = session.resume_url.as_ref().filter(|_| self.follows_resume_url).unwrap_or(&self.url);
            let mut connection = Connection::open(url).await?;
            connection.resume(&self.token, session).await?;
            return Ok(connection);
        }
        let permit = self.identifies.wait_for_permit(shard, &self.handler.bot.rest).await;
        let mut connection = Connection::open(&self.url).await?;
        permit.spend();
        connection.identify(&self.token, shard).await?;
        Ok(connection)
    }

    /// Writes the heartbeats that let clocks run, for each shard that can both hear its players and answer them.
    pub async fn keep_clocks_running(&self) -> Infallible {
        let (bot, mut pulse) = (&self.handler.bot, Pulse::default());
        let mut had_outage = false;
        loop {
            let outage = bot.rest.outage().await;
            let serving: Vec<Shard> = self.connected.shards().iter().copied().filter(|_| outage.is_none()).collect();
            pulse.beat(&bot.service, &serving).await;
            if had_outage && outage.is_none() {
                bot.service.retry_messages_now().await;
            }
            had_outage = outage.is_some();
            bot.metrics.set_outage(outage);
            bot.metrics.set_shards_away(self.all.len() - serving.len());
            let _ = timeout(BEAT_EVERY, self.connected.joined.notified()).await;
        }
    }
}
