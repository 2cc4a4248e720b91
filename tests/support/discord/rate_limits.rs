//! Discord's rate limits, and the response headers that report them.

use std::collections::HashMap;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Call, ChannelId, Route};

const GLOBAL: (u32, Duration) = (50, Duration::from_secs(1));
const PER_CHANNEL: (u32, Duration) = (5, Duration::from_secs(5));

#[derive(Default)]
pub(super) struct RateLimits {
    global: Window,
    channels: HashMap<(Route, ChannelId), Window>,
}

#[derive(Default)]
struct Window {
    ends: Option<Instant>,
    used: u32,
}

impl Window {
    /// Counts a request. Returns how many more the window allows (`None` if this one is over the limit), and the time
    /// until the window ends.
    fn count(&mut self, (limit, length): (u32, Duration)) -> (Option<u32>, Duration) {
        let now = Instant::now();
        let ends = self.ends.filter(|ends| *ends > now).unwrap_or_else(|| {
            self.used = 0;
            now + length
        });
        self.ends = Some(ends);
        self.used += 1;
        (limit.checked_sub(self.used), ends - now)
    }
}

/// A rate limit that was exceeded, which becomes a 429 response.
pub(super) struct Exceeded {
    pub retry_after: Duration,
    /// The route whose bucket is empty, or `None` for the global limit.
    pub bucket: Option<Route>,
}

impl RateLimits {
    pub(super) fn admit(&mut self, call: &Call) -> Result<HeaderMap, Exceeded> {
        if let (None, retry_after) = self.global.count(GLOBAL) {
            return Err(Exceeded { retry_after, bucket: None });
        }
        let Some(channel) = call.channel else { return Ok(HeaderMap::new()) };
        match self.channels.entry((call.route, channel)).or_default().count(PER_CHANNEL) {
            (Some(remaining), reset_after) => Ok(bucket_headers(call.route, remaining, reset_after)),
            (None, retry_after) => Err(Exceeded { retry_after, bucket: Some(call.route) }),
        }
    }
}

impl IntoResponse for Exceeded {
    fn into_response(self) -> Response {
        let Exceeded { retry_after, bucket } = self;
        let mut headers = bucket.map(|route| bucket_headers(route, 0, retry_after)).unwrap_or_default();
        headers.insert("retry-after", (seconds(retry_after).ceil() as u64).into());
        headers.insert("x-ratelimit-scope", if bucket.is_some() { "user" } else { "global" }.parse().unwrap());
        if bucket.is_none() {
            headers.insert("x-ratelimit-global", "true".parse().unwrap());
        }
        let body = json!({"message": "You are being rate limited.", "retry_after": seconds(retry_after), "global": bucket.is_none()});
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }
}

fn bucket_headers(route: Route, remaining: u32, reset_after: Duration) -> HeaderMap {
    let reset = SystemTime::now().duration_since(UNIX_EPOCH).unwrap() + reset_after;
    let headers = [
        ("x-ratelimit-limit", PER_CHANNEL.0.to_string()),
        ("x-ratelimit-remaining", remaining.to_string()),
        ("x-ratelimit-reset", format!("{:.3}", seconds(reset))),
        ("x-ratelimit-reset-after", format!("{:.3}", seconds(reset_after))),
        // As on Discord, the bucket id depends on the route and not on the channel.
        ("x-ratelimit-bucket", format!("{route:?}")),
    ];
    headers.into_iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
}

/// Converts to seconds, rounded up to the millisecond so that a client that waits this long is never early.
fn seconds(duration: Duration) -> f64 {
    duration.as_nanos().div_ceil(1_000_000) as f64 / 1000.0
}
