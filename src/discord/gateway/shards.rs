//! Keeping this process's shards connected.

use std::collections::HashSet;
use std::convert::Infallible;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, Disconnect, Session};
use super::events::Handler;
use super::identify_limiter::IdentifyLimiter;
use crate::discord::setup::SetupError;
use crate::service::{HEARTBEAT_INTERVAL, Heartbeat, Shard};

/// The pause before connecting again doubles after each failure. The jitter adds up to the same again.
const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(125))
    .with_max_delay(Duration::from_millis(7500))
    .with_jitter()
    .without_max_times();
/// After this many failures in a row to resume a session, the shard starts a new one.
const RESUME_TRIES: usize = 2;

/// The gateway connections of this process. It holds the token, so it has no `Debug`.
pub struct Shards {
    pub all: Vec<Shard>,
    pub token: String,
    pub url: String,
    /// False when `DISCORD_API_URL` is set. Sessions then resume at `url`, so that no other address is contacted.
    pub follows_resume_url: bool,
    pub identify_limiter: IdentifyLimiter,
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
    /// Keeps the shard connected, and reconnects whenever the connection is lost. It returns when `stopping` is
    /// cancelled, or with an error that reconnecting would not fix.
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
            let pause = BACKOFF.build().nth(failures.min(16)).unwrap_or_default();
            self.stopping.run_until_cancelled(sleep(pause)).await;
        }
    }

    /// Passes the events of one connection to the handler. It returns `Ok` only at shutdown.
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
        let permit = self.identify_limiter.wait_for_permit(shard, &self.handler.bot.rest).await;
        let mut connection = Connection::open(&self.url).await?;
        permit.spend();
        connection.identify(&self.token, shard).await?;
        Ok(connection)
    }

    /// Writes the heartbeats that let game clocks run. A shard gets one only while it is connected and messages can be
    /// sent.
    pub async fn write_heartbeats(&self) -> Infallible {
        let (bot, mut heartbeat) = (&self.handler.bot, Heartbeat::default());
        let mut had_outage = false;
        loop {
            let outage = bot.rest.outage().await;
            let serving: Vec<Shard> = self.connected.shards().iter().copied().filter(|_| outage.is_none()).collect();
            heartbeat.beat(&bot.service, &serving).await;
            if had_outage && outage.is_none() {
                bot.service.retry_messages_now().await;
            }
            had_outage = outage.is_some();
            bot.metrics.set_outage(outage);
            bot.metrics.set_shards_away(self.all.len() - serving.len());
            let _ = timeout(HEARTBEAT_INTERVAL, self.connected.joined.notified()).await;
        }
    }
}
