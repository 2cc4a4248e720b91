//! Runs the bot: starts its shards and workers, and shuts them down in order.

mod connection;
mod events;
mod identify_limiter;
mod membership;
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
use self::identify_limiter::IdentifyLimiter;
use self::membership::MembershipQueue;
use self::shards::Shards;
use super::Bot;
use super::metrics::{self, Metrics};
use super::rest::RestError;
use super::setup::{self, DiscordSettings, SetupError};
use super::web_board::WebBoard;
use crate::service::{Service, Shard, Workers};
use crate::web::Server;

/// How long the work in progress may take to finish at shutdown.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(15);

/// Runs the bot until `stop` completes, and then finishes the work in progress.
pub async fn run(
    settings: DiscordSettings,
    service: Arc<Service>,
    stop: impl Future<Output = ()>,
) -> Result<(), SetupError> {
    let metrics = Metrics::default();
    let web_server = match settings.web_addr {
        Some(address) => Some(Server::bind(address, settings.web_url.clone()).await?),
        None => None,
    };
    let web_board = (web_server.as_ref())
        .map(|server| WebBoard { url: server.url().clone(), client_secret: settings.client_secret.clone() });
    let bot = Arc::new(Bot {
        service,
        rest: Arc::new(settings.rest(metrics.clone())?),
        metrics,
        servers: Default::default(),
        web_board,
        application_id: Default::default(),
    });
    let _web_board = web_server.map(|server| {
        tracing::info!("serving the web board on {}, for links to {}", server.address(), server.url());
        if settings.web_url.is_none() && server.address().ip().is_unspecified() {
            tracing::warn!("no browser can open those links: set SEVENRACK_WEB_URL to the address that players use");
        }
        server.start(bot.service.clone(), bot.has_activity().then(|| bot.clone() as _))
    });
    let _metrics = match settings.metrics_addr {
        Some(address) => {
            let listener = TcpListener::bind(address).await.map_err(|error| SetupError::Metrics(address, error))?;
            Some(AbortOnDropHandle::new(tokio::spawn(metrics::serve(listener, bot.clone()))))
        }
        None => None,
    };

    let mut stop = pin!(stop);
    let (gateway, all) = tokio::select! {
        plan = plan_shards(&bot, &settings) => plan?,
        () = &mut stop => return Ok(()),
    };
    let (membership, save_membership) = MembershipQueue::new(bot.service.clone());
    let _membership = AbortOnDropHandle::new(tokio::spawn(save_membership));
    let shards = Arc::new(Shards {
        all,
        token: settings.token,
        url: gateway.url,
        follows_resume_url: settings.api_url.is_none(),
        identify_limiter: IdentifyLimiter::new(gateway.session_start_limit),
        handler: Handler::new(bot.clone(), membership),
        stopping: CancellationToken::new(),
        connected: Default::default(),
    });
    let start = |&shard: &Shard| {
        let shards = shards.clone();
        AbortOnDropHandle::new(tokio::spawn(async move { shards.run(shard).await }))
    };
    let mut running: FuturesUnordered<_> = shards.all.iter().map(start).collect();

    let workers = Workers::start(bot.service.clone(), bot.clone());
    workers.start_jobs(bot.clone());
    let ended = tokio::select! {
        Some(ended) = running.next() => ended.unwrap_or_else(|panic| Err(SetupError::Unreachable(panic.to_string()))),
        never = shards.write_heartbeats() => match never {},
        () = bot.rest.revoked.cancelled() => Err(SetupError::BadToken),
        () = stop => Ok(()),
    };

    if ended.is_ok() {
        tracing::info!("stopping, once the work in progress is done");
    }
    let finish = async {
        shards.stopping.cancel();
        running.count().await;
        shards.handler.in_progress.close();
        shards.handler.in_progress.wait().await;
        workers.stop().await;
    };
    if timeout(SHUTDOWN_TIMEOUT, finish).await.is_err() {
        tracing::warn!("stopped before the work was done; the next process will send the queued messages");
    }
    ended
}

/// Asks Discord for the gateway's address and limits, and decides which shards to run. It waits out a rate limit or a
/// block, because a process that exited would be restarted again and again, which prolongs a ban.
async fn plan_shards(bot: &Bot, settings: &DiscordSettings) -> Result<(BotGateway, Vec<Shard>), SetupError> {
    let gateway = loop {
        match setup::gateway(&bot.rest, setup::RETRY_TIME).await {
            Err(RestError::Limited(wait) | RestError::Blocked(wait)) => {
                bot.metrics.set_outage(bot.rest.outage().await);
                tracing::warn!("waiting {} s to connect, as Discord is refusing requests", wait.as_secs());
                sleep(wait).await;
            }
            answer => break answer?,
        }
    };
    let advised = gateway.shards.max(1);
    let (numbers, total) = settings.shards.clone().unwrap_or((0..=advised - 1, advised));
    let shards: Vec<Shard> = numbers.map(|number| Shard { number, total }).collect();
    sleep(identify_limiter::wait(&gateway.session_start_limit, shards.len() as u64)).await;
    Ok((gateway, shards))
}
