//! Limits on how much one person may ask for. Every limit is far above what real play needs.

use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use quick_cache::sync::Cache;

use super::{Error, Link, Result, Service, now};
use crate::store::games;
use crate::store::links::LinkHash;
use crate::table::{Refusal, ServerConfig, ServerId, UserId};

/// How many lobbies and running games one person may sit in, over all servers.
pub const MAX_GAMES: usize = 100;

// Each process counts these quotas by itself.
const COMMANDS: Quota = Quota::per_second(count(4)).allow_burst(count(240));
/// For autocomplete, which Discord asks for at every pause in the typing.
const SUGGESTIONS: Quota = Quota::per_second(count(10)).allow_burst(count(120));
/// For reviews and animations, which take much longer than other requests.
const COSTLY: Quota = Quota::per_minute(count(4)).allow_burst(count(10));
/// For practice puzzles, each of which is made by the engine and stored.
const PRACTICE: Quota = Quota::per_minute(count(6)).allow_burst(count(30));
/// For requests from the web board, which asks for a score as each tile lands.
const WEB_REQUESTS: Quota = Quota::per_second(count(20)).allow_burst(count(200));
/// For secrets that this process has not accepted before, from everyone together. Guessing secrets then cannot keep the
/// database from the games, or from the links that are in use.
const NEW_SECRETS: Quota = Quota::per_second(count(200)).allow_burst(count(5000));
const ACCEPTED_LINKS_KEPT: usize = 50_000;

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a quota is above zero")
}

pub(super) struct Limits {
    commands: DefaultKeyedRateLimiter<UserId>,
    suggestions: DefaultKeyedRateLimiter<UserId>,
    costly: DefaultKeyedRateLimiter<UserId>,
    practice: DefaultKeyedRateLimiter<UserId>,
    web_requests: DefaultKeyedRateLimiter<UserId>,
    new_secrets: DefaultDirectRateLimiter,
    /// The holder of each link that was accepted lately. It is never taken as proof that the link is still valid.
    accepted_links: Cache<LinkHash, UserId>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            commands: RateLimiter::keyed(COMMANDS),
            suggestions: RateLimiter::keyed(SUGGESTIONS),
            costly: RateLimiter::keyed(COSTLY),
            practice: RateLimiter::keyed(PRACTICE),
            web_requests: RateLimiter::keyed(WEB_REQUESTS),
            new_secrets: RateLimiter::direct(NEW_SECRETS),
            accepted_links: Cache::new(ACCEPTED_LINKS_KEPT),
        }
    }
}

impl Limits {
    pub fn check_costly_limit(&self, user: UserId) -> Result<()> {
        check_rate_limit(&self.costly, user)
    }

    pub fn check_practice_limit(&self, user: UserId) -> Result<()> {
        check_rate_limit(&self.practice, user)
    }

    /// Counts a request from the web board before its link is looked up. It counts against the link's holder if they
    /// are known.
    pub fn check_web_request(&self, hash: &LinkHash) -> Result<()> {
        match self.accepted_links.get(hash) {
            Some(user) => check_rate_limit(&self.web_requests, user),
            None => (self.new_secrets.check())
                .map_err(|refused| Error::RateLimited(refused.wait_time_from(self.new_secrets.clock().now()))),
        }
    }

    /// Records who holds a link, or that it is no longer valid.
    pub fn record_link(&self, hash: LinkHash, link: Option<&Link>) {
        match link {
            Some(link) => self.accepted_links.insert(hash, link.user),
            None => drop(self.accepted_links.remove(&hash)),
        }
    }

    /// Frees the counters of people who have asked for nothing lately.
    pub fn delete_expired(&self) {
        for limiter in [&self.commands, &self.suggestions, &self.costly, &self.practice, &self.web_requests] {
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

    /// Refuses if the person may not sit down in another game on this server. Invitations do not count, since others
    /// send them.
    pub(super) async fn check_may_sit(&self, user: UserId, server: ServerId, config: &ServerConfig) -> Result<()> {
        if config.moderation.barred.contains(&user) {
            return Err(Refusal::Barred.into());
        }
        let most_here = config.moderation.max_games;
        let rows = games::live_of_user(&mut *self.connection().await?, self.front_end, user).await?;
        if rows.len() < most_here.map_or(MAX_GAMES, usize::from).min(MAX_GAMES) {
            return Ok(());
        }
        let games = rows.into_iter().filter_map(|row| row.decode(now()).ok());
        let servers: Vec<ServerId> =
            games.filter(|game| game.table.is_in(user)).map(|game| game.place.server).collect();
        let here = servers.iter().filter(|&&other| other == server).count();
        match most_here {
            Some(most) if here >= most.into() => Err(Refusal::TooManyGamesHere(most).into()),
            _ if servers.len() >= MAX_GAMES => Err(Refusal::TooManyGames.into()),
            _ => Ok(()),
        }
    }
}
