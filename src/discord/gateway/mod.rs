//! The running bot: its shards, their events and their heartbeats.

mod identifies;
mod notes;

use std::convert::Infallible;
use std::ops::RangeInclusive;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::{
    ApplicationId, ClientBuilder, ConnectionStage, Context, Event, GatewayError, GatewayIntents, RawEventHandler,
    Ready, ShardId, ShardManager,
};
use tokio::net::TcpListener;
use tokio::sync::{Notify, OnceCell};
use tokio::time::{sleep, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};

use self::identifies::Identifies;
use self::notes::{Note, Notes};
use super::metrics::{self, Metrics};
use super::rest::Failure;
use super::setup::{self, Connection, SetupError};
use super::{Bot, respond};
use crate::service::{BEAT_EVERY, Pulse, Service, Shard, Workers};
use crate::table::{ChannelId, ServerId};

/// How long what is in hand gets to finish, once we are told to stop.
const LAST_ORDERS: Duration = Duration::from_secs(15);
const REGISTER_AGAIN: Duration = Duration::from_secs(30);

/// Runs the bot until `stop`, then finishes what is in hand.
pub async fn run(
    connection: Connection,
    service: Arc<Service>,
    stop: impl Future<Output = ()>,
) -> Result<(), SetupError> {
    let metrics = Metrics::default();
    let bot = Arc::new(Bot { service, rest: connection.rest(metrics.clone())?, metrics });
    let _metrics = match connection.metrics_addr {
        Some(address) => {
            let listener = TcpListener::bind(address).await.map_err(|error| SetupError::Metrics(address, error))?;
            Some(AbortOnDropHandle::new(tokio::spawn(metrics::serve(listener, bot.clone()))))
        }
        None => None,
    };

    let mut stop = pin!(stop);
    let (url, numbers, total) = tokio::select! {
        plan = plan_shards(&bot, &connection) => plan?,
        () = &mut stop => return Ok(()),
    };
    let (notes, take_notes) = Notes::new(bot.service.clone());
    let _notes = AbortOnDropHandle::new(tokio::spawn(take_notes));
    let handler = Handler {
        bot: bot.clone(),
        notes,
        identifies: Arc::default(),
        in_hand: TaskTracker::new(),
        connected: Arc::default(),
        registered: Arc::default(),
    };
    let builder = ClientBuilder::new_with_http(bot.rest.for_serenity(), GatewayIntents::GUILDS)
        .raw_event_handler(handler.clone());
    let mut client = builder.await.map_err(gateway_error)?;
    // If its own request for the address fails, serenity falls back to the real Discord.
    *client.ws_url.lock().await = url;

    let (shards, address) = (client.shard_manager.clone(), client.ws_url.clone());
    let workers = Workers::start(bot.service.clone(), bot.clone());
    let ended = tokio::select! {
        // serenity takes the end of this range as part of it.
        ended = client.start_shard_range(*numbers.start()..*numbers.end(), total) => ended.map_err(gateway_error),
        never = handler.keep_pulse(&shards, numbers, total) => match never {},
        never = handler.identifies.guard(&bot, &address) => match never {},
        () = bot.rest.revoked.cancelled() => Err(SetupError::BadToken),
        () = stop => Ok(()),
    };

    if ended.is_ok() {
        tracing::info!("stopping, once what is in hand is done");
    }
    let finish = async {
        let _ = timeout(BEAT_EVERY, shards.shutdown_all()).await;
        handler.in_hand.close();
        handler.in_hand.wait().await;
        workers.stop().await;
    };
    if timeout(LAST_ORDERS, finish).await.is_err() {
        tracing::warn!("not all was done in time; the next process will send what is owed");
    }
    ended
}

/// The gateway's address, the shards to run, and how many there are in all.
async fn plan_shards(bot: &Bot, connection: &Connection) -> Result<(String, RangeInclusive<u32>, u32), SetupError> {
    let gateway = setup::gateway(&bot.rest).await?;
    let advised = gateway.shards.max(1);
    let (numbers, total) = connection.shards.clone().unwrap_or((0..=advised - 1, advised));
    sleep(identifies::wait(&gateway.session_start_limit, numbers.clone().count() as u64)).await;
    Ok((gateway.url, numbers, total))
}

fn gateway_error(error: serenity::Error) -> SetupError {
    match error {
        serenity::Error::Gateway(GatewayError::InvalidAuthentication) => SetupError::BadToken,
        other => SetupError::Gateway(other.to_string()),
    }
}

#[derive(Clone)]
struct Handler {
    bot: Arc<Bot>,
    notes: Notes,
    identifies: Arc<Identifies>,
    in_hand: TaskTracker,
    connected: Arc<Notify>,
    registered: Arc<OnceCell<()>>,
}

#[serenity::async_trait]
impl RawEventHandler for Handler {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::InteractionCreate(event) => {
                self.in_hand.track_future(respond::to(&self.bot, event.interaction)).await
            }
            Event::Ready(event) => self.ready(event.ready).await,
            Event::Resumed(_) => self.connected.notify_one(),
            Event::GuildCreate(event) => self.notes.add(Note::PresentOn(ServerId(event.guild.id.get()))),
            // An unavailable server is an outage of Discord's, not a removal.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.notes.add(Note::RemovedFrom(ServerId(event.guild.id.get())))
            }
            Event::ChannelDelete(event) => self.notes.add(Note::ChannelGone(ChannelId(event.channel.id.get()))),
            Event::ThreadDelete(event) => self.notes.add(Note::ChannelGone(ChannelId(event.thread.id.get()))),
            _ => {}
        }
    }
}

impl Handler {
    async fn ready(&self, ready: Ready) {
        self.connected.notify_one();
        let shard = ready
            .shard
            .map_or(Shard { number: 0, total: 1 }, |shard| Shard { number: shard.id.0, total: shard.total.max(1) });
        tracing::info!("shard {} of {} is connected, as {}", shard.number, shard.total, ready.user.name);
        let servers: Vec<ServerId> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        self.notes.add(Note::PresentOnlyOn(shard, servers));
        self.identifies.count(shard);
        self.registered.get_or_init(|| self.register(ready.application.id)).await;
    }

    async fn register(&self, application: ApplicationId) {
        tracing::info!("invite the bot to a server: {}", setup::invite_link(application));
        while let Err(failure) = setup::register_commands(&self.bot.rest, application).await {
            tracing::error!("registering the commands: {failure}");
            if matches!(failure, Failure::Refused { .. } | Failure::BadToken) {
                return;
            }
            sleep(REGISTER_AGAIN).await;
        }
    }

    async fn keep_pulse(&self, shards: &ShardManager, numbers: RangeInclusive<u32>, total: u32) -> Infallible {
        let mut pulse = Pulse::default();
        loop {
            // A board that cannot be posted is as much an outage as a gateway that is down.
            let is_reachable = self.bot.rest.is_reachable().await;
            let runners = shards.runners.lock().await;
            let is_connected = |number: &u32| {
                is_reachable
                    && runners.get(&ShardId(*number)).is_some_and(|runner| runner.stage == ConnectionStage::Connected)
            };
            let connected: Vec<Shard> =
                numbers.clone().filter(is_connected).map(|number| Shard { number, total }).collect();
            drop(runners);
            pulse.beat(&self.bot.service, &connected).await;
            self.bot.metrics.set_shards_away(numbers.clone().count() - connected.len());
            let _ = timeout(BEAT_EVERY, self.connected.notified()).await;
        }
    }
}
