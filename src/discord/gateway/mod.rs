//! The running bot: starting its shards and workers, and stopping them in good order.

mod connection;
mod events;
mod identifies;
mod notes;
mod shards;

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use futures::stream::FuturesUnordered;
use serenity::all::BotGateway;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use self::events::Handler;
use self::identifies::Identifies;
use self::notes::Notes;
use self::shards::Shards;
use super::Bot;
use super::metrics::{self, Metrics};
use super::rest::Failure;
use super::setup::{self, Connection, SetupError};
use crate::service::{Service, Shard, Workers};

/// How long what is in hand gets to finish, once we are told to stop.
const LAST_ORDERS: Duration = Duration::from_secs(15);

/// Runs the bot until `stop`, then finishes what is in hand.
pub async fn run(
    connection: Connection,
    service: Arc<Service>,
    stop: impl Future<Output = ()>,
) -> Result<(), SetupError> {
    let metrics = Metrics::default();
    let bot = Arc::new(Bot { service, rest: connection.rest(metrics.clone())?, metrics, servers: Default::default() });
    let _metrics = match connection.metrics_addr {
        Some(address) => {
            let listener = TcpListener::bind(address).await.map_err(|error| SetupError::Metrics(address, error))?;
            Some(AbortOnDropHandle::new(tokio::spawn(metrics::serve(listener, bot.clone()))))
        }
        None => None,
    };

    let mut stop = pin!(stop);
    let (gateway, all) = tokio::select! {
        plan = plan_shards(&bot, &connection) => plan?,
        () = &mut stop => return Ok(()),
    };
    let (notes, take_notes) = Notes::new(bot.service.clone());
    let _notes = AbortOnDropHandle::new(tokio::spawn(take_notes));
    let shards = Arc::new(Shards {
        all,
        token: connection.token,
        url: gateway.url,
        follows_resume_url: connection.api_url.is_none(),
        identifies: Identifies::new(gateway.session_start_limit),
        handler: Handler::new(bot.clone(), notes),
        stopping: CancellationToken::new(),
        connected: Default::default(),
    });
    let start = |&shard: &Shard| {
        let shards = shards.clone();
        AbortOnDropHandle::new(tokio::spawn(async move { shards.run(shard).await }))
    };
    let mut running: FuturesUnordered<_> = shards.all.iter().map(start).collect();

    let workers = Workers::start(bot.service.clone(), bot.clone());
    let ended = tokio::select! {
        Some(ended) = running.next() => ended.unwrap_or_else(|panic| Err(SetupError::Unreachable(panic.to_string()))),
        never = shards.keep_clocks_running() => match never {},
        () = bot.rest.revoked.cancelled() => Err(SetupError::BadToken),
        () = stop => Ok(()),
    };

    if ended.is_ok() {
        tracing::info!("stopping, once what is in hand is done");
    }
    let finish = async {
        shards.stopping.cancel();
        running.count().await;
        shards.handler.in_hand.close();
        shards.handler.in_hand.wait().await;
        workers.stop().await;
    };
    if timeout(LAST_ORDERS, finish).await.is_err() {
        tracing::warn!("not all was done in time; the next process will send what is owed");
    }
    ended
}

/// The gateway's address and limits, and the shards to run. A rate limit or a block is waited out, since a process that
/// exited would be started again and again, which prolongs a ban.
async fn plan_shards(bot: &Bot, connection: &Connection) -> Result<(BotGateway, Vec<Shard>), SetupError> {
    let gateway = loop {
        match setup::gateway(&bot.rest, setup::PATIENCE).await {
            Err(Failure::Limited(wait) | Failure::Blocked(wait)) => {
                bot.metrics.set_outage(bot.rest.outage().await);
                tracing::warn!("waiting {} s to connect, as Discord is refusing requests", wait.as_secs());
                sleep(wait).await;
            }
            answer => break answer?,
        }
    };
    let advised = gateway.shards.max(1);
    let (numbers, total) = connection.shards.clone().unwrap_or((0..=advised - 1, advised));
    let shards: Vec<Shard> = numbers.map(|number| Shard { number, total }).collect();
    sleep(identifies::wait(&gateway.session_start_limit, shards.len() as u64)).await;
    Ok((gateway, shards))
}
