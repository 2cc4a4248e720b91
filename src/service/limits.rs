//! Limits on how much one person may ask for. Every limit is far above what real play needs.

use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Error, Result, Service, now};
use crate::store::games;
use crate::table::{Refusal, UserId};

/// How many lobbies and running games one person may sit in, over all servers.
pub const MAX_GAMES: usize = 100;

// Each process counts these quotas by itself.
const COMMANDS: Quota = Quota::per_second(count(4)).allow_burst(count(240));
/// For autocomplete, which Discord asks for at every pause in the typing.
const SUGGESTIONS: Quota = Quota::per_second(count(10)).allow_burst(count(120));
/// For reviews and animations, which take much longer than other requests.
const COSTLY: Quota = Quota::per_minute(count(4)).allow_burst(count(10));

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a quota is above zero")
}

pub(super) struct Limits {
    commands: DefaultKeyedRateLimiter<UserId>,
    suggestions: DefaultKeyedRateLimiter<UserId>,
    costly: DefaultKeyedRateLimiter<UserId>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            commands: RateLimiter::keyed(COMMANDS),
            suggestions: RateLimiter::keyed(SUGGESTIONS),
            costly: RateLimiter::keyed(COSTLY),
        }
    }
}

impl Limits {
    pub fn check_costly_limit(&self, user: UserId) -> Result<()> {
        check_rate_limit(&self.costly, user)
    }

    /// Frees the counters of people who have asked for nothing lately.
    pub fn delete_expired(&self) {
        for limiter in [&self.commands, &self.suggestions, &self.costly] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn check_rate_limit(limiter: &DefaultKeyedRateLimiter<UserId>, user: UserId) -> Result<()> {
    limiter.check_key(&user).map_err(|refused| Error::RateLimited(refused.wait_time_from(limiter.clock().now())))
}

impl Service {
    /// Counts a command against the person's limit.
    pub fn check_rate_limit(&self, user: UserId) -> Result<()> {
        check_rate_limit(&self.limits.commands, user)
    }

    /// Counts a request for autocomplete against the person's limit.
    pub fn check_autocomplete_limit(&self, user: UserId) -> Result<()> {
        check_rate_limit(&self.limits.suggestions, user)
    }

    /// Refuses if the person may not sit down in another game. Invitations do not count, since others send them.
    pub(super) async fn check_room_for_game(&self, user: UserId) -> Result<()> {
        let rows = games::live_of_user(&mut *self.connection().await?, self.front_end, user).await?;
        if rows.len() < MAX_GAMES {
            return Ok(());
        }
        let seated = rows.into_iter().filter_map(|row| row.decode(now()).ok()).filter(|game| game.table.is_in(user));
        if seated.count() < MAX_GAMES { Ok(()) } else { Err(Refusal::TooManyGames.into()) }
    }
}
