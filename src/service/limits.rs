//! How much one person may ask of one process. Both limits are far above real play.

use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::{Error, Result, Service};
use crate::table::UserId;

const COMMANDS: Quota = Quota::per_second(count(4)).allow_burst(count(240));
/// Reviews and animations.
const COSTLY: Quota = Quota::per_minute(count(4)).allow_burst(count(10));

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a quota is above zero")
}

pub(super) struct Limits {
    commands: DefaultKeyedRateLimiter<UserId>,
    costly: DefaultKeyedRateLimiter<UserId>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { commands: RateLimiter::keyed(COMMANDS), costly: RateLimiter::keyed(COSTLY) }
    }
}

impl Limits {
    pub fn admit_costly(&self, user: UserId) -> Result<()> {
        admit(&self.costly, user)
    }

    /// Forgets the people who have been quiet.
    pub fn sweep(&self) {
        for limiter in [&self.commands, &self.costly] {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

fn admit(limiter: &DefaultKeyedRateLimiter<UserId>, user: UserId) -> Result<()> {
    limiter.check_key(&user).map_err(|refused| Error::TooFast(refused.wait_time_from(limiter.clock().now())))
}

impl Service {
    /// Counts a command against the person's limit.
    pub fn admit(&self, user: UserId) -> Result<()> {
        admit(&self.limits.commands, user)
    }
}
