//! `/healthz` and Prometheus `/metrics`.

use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::get;
use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;
use tokio::net::TcpListener;
use tokio::time::timeout;

use super::Bot;
use super::rest::{Outage, RestError};
use crate::service::Health;

const LATENCY_BUCKETS: [f64; 10] = [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0];
/// A database that takes longer counts as down.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(3);

/// The counters and gauges that `/metrics` reports. All clones share the same values.
#[derive(Clone)]
pub struct Metrics {
    turn_seconds: Histogram,
    failures: Family<[(&'static str, String); 1], Counter>,
    unreadable_events: Family<[(&'static str, String); 1], Counter>,
    shards_away: Gauge,
    outage: Arc<Mutex<Option<Outage>>>,
}

impl Default for Metrics {
    fn default() -> Self {
        let metrics = Self {
            turn_seconds: Histogram::new(LATENCY_BUCKETS),
            failures: Family::default(),
            unreadable_events: Family::default(),
            shards_away: Gauge::default(),
            outage: Arc::default(),
        };
        metrics.set_shards_away(1);
        metrics
    }
}

impl Metrics {
    pub fn time_turn(&self, taken: Duration) {
        self.turn_seconds.observe(taken.as_secs_f64());
    }

    pub fn count_failure(&self, failure: &RestError) {
        let kind = match failure {
            RestError::Refused { code, .. } => code.to_string(),
            RestError::Limited(_) => "rate_limited".to_owned(),
            RestError::Blocked(_) => "blocked".to_owned(),
            RestError::BadToken => "bad_token".to_owned(),
            RestError::Unavailable(_) => "unavailable".to_owned(),
        };
        self.failures.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn set_shards_away(&self, count: usize) {
        self.shards_away.set(count as i64);
    }

    pub fn count_unreadable_event(&self, kind: &str) {
        self.unreadable_events.get_or_create(&[("kind", kind.to_owned())]).inc();
    }

    /// Records whether Discord is refusing our requests, and logs when that changes.
    pub fn set_outage(&self, outage: Option<Outage>) {
        let before = std::mem::replace(&mut *self.outage.lock().unwrap_or_else(PoisonError::into_inner), outage);
        match outage {
            _ if outage == before => {}
            Some(outage) => tracing::warn!("{outage}; clocks are stopped and messages are kept"),
            None => tracing::info!("Discord is taking requests again"),
        }
    }

    /// Describes why this process cannot reach Discord, if it cannot.
    fn discord_problem(&self) -> Option<String> {
        let outage = self.outage.lock().unwrap_or_else(PoisonError::into_inner).map(|outage| outage.to_string());
        outage.or_else(|| {
            (self.shards_away.get() > 0).then(|| "a shard is not connected to Discord's gateway".to_owned())
        })
    }
}

pub(super) async fn serve(listener: TcpListener, bot: Arc<Bot>) {
    if let Ok(address) = listener.local_addr() {
        tracing::info!("serving /healthz and /metrics at http://{address}");
    }
    let routes = Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).with_state(bot);
    if let Err(error) = axum::serve(listener, routes).await {
        tracing::error!("serving metrics: {error}");
    }
}

async fn database_health(bot: &Bot) -> Option<Health> {
    timeout(DATABASE_TIMEOUT, bot.service.health()).await.ok()?.ok()
}

async fn health(State(bot): State<Arc<Bot>>) -> (StatusCode, String) {
    match (database_health(&bot).await, bot.metrics.discord_problem()) {
        (None, _) => (StatusCode::SERVICE_UNAVAILABLE, "the database is not answering\n".to_owned()),
        (_, Some(problem)) => (StatusCode::SERVICE_UNAVAILABLE, problem + "\n"),
        _ => (StatusCode::OK, "ok\n".to_owned()),
    }
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let mut registry = Registry::with_prefix("sevenrack");
    let Metrics { turn_seconds, failures, unreadable_events, shards_away, .. } = bot.metrics.clone();
    registry.register("turn_latency_seconds", "From a move's interaction to its reply", turn_seconds);
    registry.register("discord_errors", "Requests to Discord that failed, by error code or kind", failures);
    registry.register("unreadable_events", "Gateway events that could not be read, by name", unreadable_events);
    registry.register("shards_disconnected", "This process's shards that cannot reach Discord", shards_away);

    let health = database_health(&bot).await;
    let mut gauge = |name, help, value: f64| {
        let gauge = Gauge::<f64, AtomicU64>::default();
        gauge.set(value);
        registry.register(name, help, gauge);
    };
    gauge("database_up", "Whether the database answers", u8::from(health.is_some()).into());
    if let Some(health) = health {
        gauge("live_games", "Lobbies and running games, over all processes", health.live_games as f64);
        gauge("outbox_depth", "Messages that are owed, over all processes", health.outbox_depth as f64);
        gauge("outbox_age_seconds", "How long the oldest has waited", health.outbox_age.as_secs_f64());
    }
    let mut text = String::new();
    let status = if encode(&mut text, &registry).is_ok() { StatusCode::OK } else { StatusCode::INTERNAL_SERVER_ERROR };
    (status, [(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], text)
}
