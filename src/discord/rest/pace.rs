//! Keeping within Discord's rate limits, as its answers reveal them.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde_json::Value;

use crate::table::ChannelId;

/// The global limit differs between bots and is shared by their processes, so it is not assumed.
/// Meeting it slows us to 40 requests a second, and each further meeting slows us more.
const FIRST_SPACING: Duration = Duration::from_millis(25);
const WIDEST_SPACING: Duration = Duration::from_millis(200);
const SLOWED_FOR: Duration = Duration::from_secs(60);
/// A request that would queue for longer goes back to the outbox.
const LONGEST_QUEUE: Duration = Duration::from_secs(5);
/// Discord bans an address for 10,000 invalid requests in 10 minutes. We stop far short, since processes may share one.
const INVALID_ALLOWED: u32 = 1000;
const INVALID_WINDOW: Duration = Duration::from_secs(600);
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

/// Requests that share a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Bucket {
    /// Exempt from the global limit.
    Interaction,
    Post(ChannelId),
    Edit(ChannelId),
    Thread(ChannelId),
    OpenDm,
    Gateway,
    Commands,
    Lookup,
}

#[derive(Default)]
pub struct Pace(Mutex<State>);

#[derive(Default)]
struct State {
    closed_until: HashMap<Bucket, Instant>,
    /// The soonest that any request may go.
    next_slot: Option<Instant>,
    /// Until when nothing may go, not even a request that has its slot.
    held_until: Option<Instant>,
    slowed: Option<Slowdown>,
    /// When the count of invalid requests began, and what it is.
    invalid: Option<(Instant, u32)>,
}

#[derive(Clone, Copy)]
struct Slowdown {
    spacing: Duration,
    /// When the limit that caused it was lifted.
    from: Instant,
}

impl Pace {
    /// Books a slot and says how long to wait for it, or refuses and says when to ask again.
    pub fn admit(&self, bucket: Bucket) -> Result<Duration, Duration> {
        if bucket == Bucket::Interaction { Ok(Duration::ZERO) } else { self.state().admit(bucket, Instant::now()) }
    }

    /// How much longer every request is held, if they are.
    pub fn hold(&self) -> Option<Duration> {
        self.state().held_until?.checked_duration_since(Instant::now())
    }

    /// Takes note of an answer. Gives the time to wait if it was a 429.
    pub fn learn(&self, bucket: Bucket, status: StatusCode, headers: &HeaderMap, body: &Value) -> Option<Duration> {
        self.state().learn(bucket, status, headers, body, Instant::now())
    }

    pub fn close(&self, bucket: Bucket, wait: Duration) {
        self.state().close(bucket, Instant::now(), wait);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn admit(&mut self, bucket: Bucket, now: Instant) -> Result<Duration, Duration> {
        if let Some(&until) = self.closed_until.get(&bucket).filter(|&&until| until > now) {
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

    fn learn(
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
        if status != StatusCode::TOO_MANY_REQUESTS {
            if let (Some("0"), Some(wait)) =
                (header("x-ratelimit-remaining"), header_seconds("x-ratelimit-reset-after"))
            {
                self.close(bucket, now, wait);
            }
            return None;
        }
        let wait = body["retry_after"]
            .as_f64()
            .and_then(seconds)
            .or_else(|| header_seconds("retry-after"))
            .unwrap_or(Duration::from_secs(1));
        if body["global"] == true || header("x-ratelimit-global").is_some() {
            self.slow_down(now, wait);
        }
        self.close(bucket, now, wait);
        Some(wait)
    }

    fn close(&mut self, bucket: Bucket, now: Instant, wait: Duration) {
        if self.closed_until.len() == self.closed_until.capacity() {
            self.closed_until.retain(|_, &mut until| until > now);
        }
        self.closed_until.insert(bucket, now + wait);
    }

    fn slow_down(&mut self, now: Instant, wait: Duration) {
        let spacing = match self.slowed.filter(|slowed| now < slowed.from + SLOWED_FOR) {
            // Requests that were under way meet the same limit, which says nothing new.
            Some(slowed) if now < slowed.from => slowed.spacing,
            Some(slowed) => slowed.spacing.mul_f64(1.5).min(WIDEST_SPACING),
            None => FIRST_SPACING,
        };
        self.slowed = Some(Slowdown { spacing, from: now + wait });
        self.hold_all_until(now + wait);
    }

    fn count_invalid(&mut self, now: Instant) {
        let (since, count) = self.invalid.filter(|&(since, _)| now < since + INVALID_WINDOW).unwrap_or((now, 0));
        self.invalid = Some((since, count + 1));
        if count + 1 == INVALID_ALLOWED {
            tracing::error!(
                "Discord has refused {INVALID_ALLOWED} requests; holding messages for up to 10 minutes, to avoid a ban"
            );
            self.hold_all_until(since + INVALID_WINDOW);
        }
    }

    fn hold_all_until(&mut self, until: Instant) {
        self.next_slot = self.next_slot.max(Some(until));
        self.held_until = self.held_until.max(Some(until));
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
        assert_eq!(state.learn(HERE, StatusCode::OK, &headers, &Value::Null, now), None);
        assert_eq!(state.admit(HERE, now + SECOND), Err(SECOND));
        assert_eq!(state.admit(ELSEWHERE, now), Ok(Duration::ZERO));
        assert_eq!(state.admit(HERE, now + SECOND * 2), Ok(Duration::ZERO));
    }

    #[test]
    fn the_global_limit_holds_everything_and_then_spaces_it() {
        let (mut state, now) = (State::default(), Instant::now());
        let body = json!({ "retry_after": 1.0, "global": true });
        for _ in 0..3 {
            assert_eq!(state.learn(HERE, StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new(), &body, now), Some(SECOND));
        }
        assert_eq!(state.admit(ELSEWHERE, now), Ok(SECOND));
        assert_eq!(state.admit(ELSEWHERE, now), Ok(SECOND + FIRST_SPACING));
    }

    #[test]
    fn the_global_limit_also_holds_a_request_that_has_its_slot() {
        let pace = Pace::default();
        assert_eq!((pace.admit(ELSEWHERE), pace.hold()), (Ok(Duration::ZERO), None));
        let body = json!({ "retry_after": 3000.0, "global": true });
        pace.learn(HERE, StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new(), &body);
        assert!(pace.hold().is_some());
    }

    #[test]
    fn invalid_requests_stop_long_before_a_ban() {
        let (mut state, now) = (State::default(), Instant::now());
        for _ in 0..INVALID_ALLOWED {
            assert!(state.admit(HERE, now).is_ok());
            state.learn(HERE, StatusCode::FORBIDDEN, &HeaderMap::new(), &Value::Null, now);
        }
        assert_eq!(state.admit(HERE, now), Err(INVALID_WINDOW));
    }

    #[test]
    fn an_absurd_wait_is_no_panic() {
        let learn = |wait: f64| {
            State::default().learn(
                HERE,
                StatusCode::TOO_MANY_REQUESTS,
                &HeaderMap::new(),
                &json!({ "retry_after": wait }),
                Instant::now(),
            )
        };
        assert_eq!([learn(-1.0), learn(1e300), learn(1e9)], [Some(SECOND), Some(SECOND), Some(LONGEST_WAIT)]);
    }
}
