//! Keeps our requests within Discord's rate limits, which it learns from the responses.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;

use super::{Outage, code};
use crate::table::ChannelId;

/// The global limit differs between bots and is shared by their processes, so we do not assume one. The first time that
/// we hit it, requests are spaced to 40 a second, and each further hit spaces them more.
const FIRST_SPACING: Duration = Duration::from_millis(25);
const WIDEST_SPACING: Duration = Duration::from_millis(200);
const SLOWED_FOR: Duration = Duration::from_secs(60);
/// A request that would queue for longer goes back to the outbox.
const LONGEST_QUEUE: Duration = Duration::from_secs(5);
/// Discord bans an address for 10,000 invalid requests in 10 minutes. We stop far short, because several processes may
/// share an address.
const INVALID_ALLOWED: u32 = 1000;
const INVALID_WINDOW: Duration = Duration::from_secs(600);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);
const SHORTEST_BLOCK_WAIT: Duration = Duration::from_secs(1);
/// When a block does not say how long it lasts, the pause between tries grows up to this.
const LONGEST_BLOCK_WAIT: Duration = Duration::from_secs(30);
/// A busy bot meets the global limit for a second now and then, which is no outage.
const OUTAGE_AFTER: Duration = Duration::from_secs(3);

/// Requests that share a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// Exempt from the global limit.
    Interaction,
    Post(ChannelId),
    Edit(ChannelId),
    Delete(ChannelId),
    OpenThread(ChannelId),
    OpenDm,
    Gateway,
    Commands,
    Lookup,
    /// Signing in to the Activity.
    SignIn,
}

#[derive(Default)]
pub struct RateLimiter(Mutex<State>);

#[derive(Default)]
struct State {
    paused_until: HashMap<Bucket, Instant>,
    /// The soonest that any request may go.
    next_slot: Option<Instant>,
    /// No request may go before this time, not even one that has already reserved a slot.
    held_until: Option<Instant>,
    /// Why and since when all requests are being turned away. It lasts until one gets through.
    outage: Option<(Outage, Instant)>,
    slowed: Option<Slowdown>,
    /// The start of the current window for counting invalid requests, and the count so far.
    invalid: Option<(Instant, u32)>,
}

#[derive(Clone, Copy)]
struct Slowdown {
    spacing: Duration,
    /// When the limit that caused it was lifted.
    from: Instant,
}

impl RateLimiter {
    /// Reserves a slot, and returns how long to wait for it. If the request cannot go soon, the error says when to ask
    /// again.
    pub fn reserve(&self, bucket: Bucket) -> Result<Duration, Duration> {
        if bucket == Bucket::Interaction { Ok(Duration::ZERO) } else { self.state().reserve(bucket, Instant::now()) }
    }

    /// Returns how much longer all requests are held, if they are.
    pub fn remaining_hold(&self) -> Option<Duration> {
        self.state().held_until?.checked_duration_since(Instant::now())
    }

    /// Whether requests are queueing for the global limit.
    pub fn has_queue(&self) -> bool {
        self.state().next_slot.is_some_and(|slot| slot > Instant::now())
    }

    /// Returns the cause, if all requests have been or will be blocked for at least [`OUTAGE_AFTER`].
    pub fn outage(&self) -> Option<Outage> {
        self.state().outage(Instant::now())
    }

    /// Updates the limits from a response. Returns the time to wait if it was a 429 or a block.
    pub fn record_response(
        &self,
        bucket: Bucket,
        status: StatusCode,
        headers: &HeaderMap,
        body: &Value,
    ) -> Option<Duration> {
        self.state().record_response(bucket, status, headers, body, Instant::now())
    }

    pub fn pause_bucket(&self, bucket: Bucket, wait: Duration) {
        self.state().pause_bucket(bucket, Instant::now(), wait);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn reserve(&mut self, bucket: Bucket, now: Instant) -> Result<Duration, Duration> {
        if let Some(&until) = self.paused_until.get(&bucket).filter(|&&until| until > now) {
            return Err(until - now);
        }
        let slot = self.next_slot.map_or(now, |slot| slot.max(now));
        if slot - now > LONGEST_QUEUE {
            return Err(slot - now);
        }
        if let Some(slowed) = self.slowed.filter(|slowed| now < slowed.from + SLOWED_FOR) {
            self.next_slot = Some(slot + slowed.spacing);
        }
        Ok(slot - now)
    }

    fn record_response(
        &mut self,
        bucket: Bucket,
        status: StatusCode,
        headers: &HeaderMap,
        body: &Value,
        now: Instant,
    ) -> Option<Duration> {
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        let seconds = |seconds: f64| Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(LONGEST_WAIT));
        let header_seconds = |name| header(name).and_then(|text| text.parse().ok()).and_then(seconds);
        if [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN, StatusCode::TOO_MANY_REQUESTS].contains(&status) {
            self.count_invalid(now);
        }
        let stated_wait = body["retry_after"].as_f64().and_then(seconds).or_else(|| header_seconds("retry-after"));
        let is_limited = status == StatusCode::TOO_MANY_REQUESTS;
        if is_block(status, headers, body) {
            let so_far = self.outage.map_or(Duration::ZERO, |(_, since)| now - since);
            let wait = stated_wait.unwrap_or((so_far / 4).min(LONGEST_BLOCK_WAIT)).max(SHORTEST_BLOCK_WAIT);
            self.slow_down(now, wait, Outage::Blocked);
            return Some(wait);
        }
        let wait = is_limited.then(|| stated_wait.unwrap_or(Duration::from_secs(1)));
        let is_global = body["global"] == true
            || header("x-ratelimit-global").is_some()
            || header("x-ratelimit-scope") == Some("global");
        match wait {
            Some(wait) if is_global => self.slow_down(now, wait, Outage::GlobalRateLimit),
            // Neither shows that the outage is over: interactions are exempt from the global limit, and a response
            // during a hold is to a request from before it.
            _ if bucket == Bucket::Interaction || self.held_until.is_some_and(|until| now < until) => {}
            _ => self.outage = None,
        }
        let is_used_up = header("x-ratelimit-remaining") == Some("0");
        if let Some(wait) = wait.or_else(|| header_seconds("x-ratelimit-reset-after").filter(|_| is_used_up)) {
            self.pause_bucket(bucket, now, wait);
        }
        wait
    }

    fn outage(&self, now: Instant) -> Option<Outage> {
        let (cause, since) = self.outage?;
        (self.held_until.map_or(now, |until| until.max(now)) - since >= OUTAGE_AFTER).then_some(cause)
    }

    fn pause_bucket(&mut self, bucket: Bucket, now: Instant, wait: Duration) {
        if self.paused_until.len() == self.paused_until.capacity() {
            self.paused_until.retain(|_, &mut until| until > now);
        }
        self.paused_until.insert(bucket, now + wait);
    }

    fn slow_down(&mut self, now: Instant, wait: Duration, cause: Outage) {
        let spacing = match self.slowed.filter(|slowed| now < slowed.from + SLOWED_FOR) {
            // This request was sent before the last slowdown, so it is no reason to slow down further.
            Some(slowed) if now < slowed.from => slowed.spacing,
            Some(slowed) => slowed.spacing.mul_f64(1.5).min(WIDEST_SPACING),
            None => FIRST_SPACING,
        };
        self.slowed = Some(Slowdown { spacing, from: now + wait });
        self.hold_all(now, now + wait, cause);
    }

    fn count_invalid(&mut self, now: Instant) {
        let (since, count) = self.invalid.filter(|&(since, _)| now < since + INVALID_WINDOW).unwrap_or((now, 0));
        self.invalid = Some((since, count + 1));
        if count + 1 == INVALID_ALLOWED {
            tracing::error!(
                "Discord has refused {INVALID_ALLOWED} requests; holding messages for up to 10 minutes, to avoid a ban"
            );
            self.hold_all(now, since + INVALID_WINDOW, Outage::TooManyRefusals);
        }
    }

    fn hold_all(&mut self, now: Instant, until: Instant, cause: Outage) {
        self.outage = Some((cause, self.outage.map_or(now, |(_, since)| since)));
        self.next_slot = self.next_slot.max(Some(until));
        self.held_until = self.held_until.max(Some(until));
    }
}

/// Whether Cloudflare, which stands in front of Discord, has turned this address away. Its 403 lacks the error code that
/// Discord's own has, and its 429 lacks the details of a rate limit.
pub(super) fn is_block(status: StatusCode, headers: &HeaderMap, body: &Value) -> bool {
    let names_a_limit = || headers.keys().any(|name| name.as_str().starts_with("x-ratelimit-"));
    match status {
        _ if body["code"] == code::CLOUDFLARE_BLOCK => true,
        StatusCode::FORBIDDEN => body["code"].is_null(),
        StatusCode::TOO_MANY_REQUESTS => body["retry_after"].is_null() && !names_a_limit(),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const HERE: Bucket = Bucket::Post(ChannelId(1));
    const ELSEWHERE: Bucket = Bucket::Post(ChannelId(2));
    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn a_used_up_bucket_waits_and_holds_up_no_other() {
        let (mut state, now) = (State::default(), Instant::now());
        let headers = [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", "2.0")];
        let headers =
            headers.into_iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect();
        assert_eq!(state.record_response(HERE, StatusCode::OK, &headers, &Value::Null, now), None);
        assert_eq!(state.reserve(HERE, now + SECOND), Err(SECOND));
        assert_eq!(state.reserve(ELSEWHERE, now), Ok(Duration::ZERO));
        assert_eq!(state.reserve(HERE, now + SECOND * 2), Ok(Duration::ZERO));
    }

    #[test]
    fn the_global_limit_holds_everything_and_then_spaces_it() {
        let (mut state, now) = (State::default(), Instant::now());
        let body = json!({ "retry_after": 1.0, "global": true });
        for _ in 0..3 {
            assert_eq!(
                state.record_response(HERE, StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new(), &body, now),
                Some(SECOND)
            );
        }
        assert_eq!(state.reserve(ELSEWHERE, now), Ok(SECOND));
        assert_eq!(state.reserve(ELSEWHERE, now), Ok(SECOND + FIRST_SPACING));
    }

    #[test]
    fn the_global_limit_also_holds_a_request_that_has_its_slot() {
        let rate_limiter = RateLimiter::default();
        assert_eq!((rate_limiter.reserve(ELSEWHERE), rate_limiter.remaining_hold()), (Ok(Duration::ZERO), None));
        let body = json!({ "retry_after": 3000.0, "global": true });
        rate_limiter.record_response(HERE, StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new(), &body);
        assert!(rate_limiter.remaining_hold().is_some());
    }

    #[test]
    fn invalid_requests_stop_long_before_a_ban() {
        let (mut state, now) = (State::default(), Instant::now());
        for _ in 0..INVALID_ALLOWED {
            assert!(state.reserve(HERE, now).is_ok());
            state.record_response(HERE, StatusCode::FORBIDDEN, &HeaderMap::new(), &json!({ "code": 50013 }), now);
        }
        assert_eq!(state.reserve(HERE, now), Err(INVALID_WINDOW));
        assert_eq!(state.outage(now), Some(Outage::TooManyRefusals));
    }

    #[test]
    fn a_global_limit_is_an_outage_only_if_it_is_long_and_until_a_request_gets_through() {
        let (mut state, now, none) = (State::default(), Instant::now(), HeaderMap::new());
        let limit = |seconds: f64| json!({ "retry_after": seconds, "global": true });
        state.record_response(HERE, StatusCode::TOO_MANY_REQUESTS, &none, &limit(1.0), now);
        assert_eq!(state.outage(now + SECOND), None);
        state.record_response(HERE, StatusCode::TOO_MANY_REQUESTS, &none, &limit(600.0), now + SECOND);
        state.record_response(ELSEWHERE, StatusCode::OK, &none, &Value::Null, now + SECOND * 2);
        let later = now + SECOND * 601;
        state.record_response(Bucket::Interaction, StatusCode::OK, &none, &Value::Null, later);
        assert_eq!([state.outage(now + SECOND), state.outage(later)], [Some(Outage::GlobalRateLimit); 2]);
        state.record_response(ELSEWHERE, StatusCode::OK, &none, &Value::Null, later);
        assert_eq!(state.outage(later), None);
    }

    #[test]
    fn a_block_holds_everything_for_longer_as_it_goes_on() {
        let banned = json!({ "code": 0, "message": "You are being blocked from accessing our API temporarily" });
        for (status, body) in [
            (StatusCode::FORBIDDEN, Value::Null),
            (StatusCode::FORBIDDEN, json!({ "code": 40333 })),
            (StatusCode::TOO_MANY_REQUESTS, Value::Null),
            (StatusCode::TOO_MANY_REQUESTS, banned),
        ] {
            let (mut state, now) = (State::default(), Instant::now());
            let waits =
                [0, 40, 600].map(|at| state.record_response(HERE, status, &HeaderMap::new(), &body, now + SECOND * at));
            assert_eq!(waits, [SECOND, SECOND * 10, LONGEST_BLOCK_WAIT].map(Some));
            assert_eq!(state.reserve(ELSEWHERE, now + SECOND * 600), Err(LONGEST_BLOCK_WAIT));
            assert_eq!(state.outage(now + SECOND * 600), Some(Outage::Blocked));
        }
    }

    #[test]
    fn an_absurd_wait_is_no_panic() {
        let record_response = |wait: f64| {
            State::default().record_response(
                HERE,
                StatusCode::TOO_MANY_REQUESTS,
                &HeaderMap::new(),
                &json!({ "retry_after": wait }),
                Instant::now(),
            )
        };
        assert_eq!(
            [record_response(-1.0), record_response(1e300), record_response(1e9)],
            [Some(SECOND), Some(SECOND), Some(LONGEST_WAIT)]
        );
    }
}
