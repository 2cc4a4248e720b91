//! Fault injection: failed REST calls, expired interactions, deleted channels and lost permissions.

use std::time::Duration;

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

use super::rate_limits::Exceeded;
use super::rest::error_response;
use super::{Call, ChannelId, Discord, GuildId, Message, Permissions, Route};

/// A failure that a test injects into a REST call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Responds with 429 for this route, with the given `retry_after`.
    RateLimited(Duration),
    /// Responds with 429 for the global rate limit, which applies to the whole bot.
    GloballyRateLimited(Duration),
    /// Responds as Cloudflare does to a blocked IP address: with this status, an HTML page and no `Retry-After`.
    BlockPage(u16),
    /// Responds with 500.
    ServerError,
    /// Responds with 502 and an HTML body instead of JSON.
    BadGateway,
    /// Responds with any other HTTP status and Discord error code, such as 400 and 40003.
    Error { status: u16, code: u32 },
    /// Ignores the request and never responds.
    Hang,
    /// Carries out the request, but responds with 500.
    FailAfterEffect,
    /// Carries out the request, but never responds.
    HangAfterEffect,
    /// Waits this long, then handles the request normally.
    Delay(Duration),
}

impl Fault {
    /// A mix of temporary faults that fail quickly. Hangs are left out, because each makes the bot wait for its whole
    /// request timeout.
    pub const QUICK: [Fault; 4] =
        [Fault::RateLimited(Duration::from_millis(100)), Fault::ServerError, Fault::BadGateway, Fault::FailAfterEffect];

    pub(super) fn takes_effect(self) -> bool {
        matches!(self, Fault::FailAfterEffect | Fault::HangAfterEffect | Fault::Delay(_))
    }

    /// Returns the response that the bot gets under this fault. `response` is the normal one, if the request was
    /// carried out.
    pub(super) async fn response(self, route: Route, response: Option<Response>) -> Response {
        match self {
            Fault::RateLimited(retry_after) => Exceeded { retry_after, bucket: Some(route) }.into_response(),
            Fault::GloballyRateLimited(retry_after) => Exceeded { retry_after, bucket: None }.into_response(),
            Fault::ServerError | Fault::FailAfterEffect => error_response(500, 0, "500: Internal Server Error"),
            Fault::BlockPage(status) => {
                let page = Html("<!DOCTYPE html><title>Access denied</title><h1>Error 1015</h1>");
                (StatusCode::from_u16(status).unwrap(), page).into_response()
            }
            Fault::BadGateway => (StatusCode::BAD_GATEWAY, "<html>502 Bad Gateway</html>").into_response(),
            Fault::Error { status, code } => error_response(status, code, "An injected error"),
            Fault::Hang | Fault::HangAfterEffect => std::future::pending().await,
            Fault::Delay(_) => response.expect("a delayed call takes effect"),
        }
    }
}

type Filter = Box<dyn Fn(&Call) -> bool + Send>;

#[derive(Default)]
pub(super) struct Faults {
    counted: Vec<(usize, Fault, Filter)>,
    random: Option<(f64, Vec<Fault>, Xoshiro256PlusPlus)>,
    interactions_to_expire: usize,
    pub field_to_omit: Option<&'static str>,
}

impl Faults {
    pub(super) fn pick(&mut self, call: &Call) -> Option<Fault> {
        self.counted.retain(|(left, ..)| *left > 0);
        if let Some((left, fault, _)) = self.counted.iter_mut().find(|(.., matches)| matches(call)) {
            *left -= 1;
            return Some(*fault);
        }
        let (share, faults, random) = self.random.as_mut()?;
        random.random_bool(*share).then(|| faults.choose(random).copied())?
    }

    pub(super) fn take_expiry(&mut self) -> bool {
        self.interactions_to_expire.checked_sub(1).map(|left| self.interactions_to_expire = left).is_some()
    }
}

impl Discord {
    /// Injects `fault` into the next `count` calls that match.
    pub fn fail_next(&self, count: usize, fault: Fault, matches: impl Fn(&Call) -> bool + Send + 'static) {
        self.state().faults.counted.push((count, fault, Box::new(matches)));
    }

    /// From now on, injects one of `faults`, chosen at random, into this fraction of all calls.
    pub fn fail_share(&self, share: f64, faults: &[Fault], seed: u64) {
        self.state().faults.random = Some((share, faults.to_vec(), Xoshiro256PlusPlus::seed_from_u64(seed)));
    }

    pub fn stop_failing(&self) {
        self.state().faults = Faults::default();
    }

    /// Makes the next `count` interactions expire before the bot can answer them.
    pub fn expire_next_interactions(&self, count: usize) {
        self.state().faults.interactions_to_expire = count;
    }

    /// Leaves this JSON field out of the next interaction event.
    pub fn omit_from_next_interaction(&self, field: &'static str) {
        self.state().faults.field_to_omit = Some(field);
    }

    /// Sends any event to the home server's shard.
    pub fn send_event(&self, name: &str, data: &serde_json::Value) {
        self.state().announce(self.home, name, data);
    }

    /// From now on every message with a file is refused in this server.
    pub fn limit_uploads(&self, server: GuildId) {
        self.state().servers.get_mut(&server).expect("no such server").limits_uploads = true;
    }

    /// Expires every interaction so far, as if its token's 15 minutes had passed.
    pub fn expire_interactions(&self) {
        for interaction in self.state().interactions.values_mut() {
            (interaction.expired, interaction.interfered) = (true, true);
        }
    }

    /// Deletes the message, as a moderator might.
    pub fn delete_message(&self, message: &Message) {
        self.state().messages.remove(&message.id);
    }

    /// Deletes a thread or a channel. A channel's threads are deleted with it, but the event is sent only for the
    /// channel.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.delete_channel_unannounced(channel);
        self.state().announce_channel(channel, "DELETE");
    }

    /// Like [`Discord::delete_channel`], but sends no event, as if the bot had missed it.
    pub fn delete_channel_unannounced(&self, channel: ChannelId) {
        for gone in self.threads(channel).into_iter().chain([channel]) {
            self.state().channel_mut(gone).deleted = true;
        }
    }

    /// Removes permissions from the bot in a channel and its threads. Without View Channel, it has no access at all.
    pub fn deny(&self, channel: ChannelId, permissions: Permissions) {
        let mut state = self.state();
        state.channel_mut(channel).permissions = Some(state.bot_permissions(channel) - permissions);
    }

    pub fn allow(&self, channel: ChannelId, permissions: Permissions) {
        let mut state = self.state();
        state.channel_mut(channel).permissions = Some(state.bot_permissions(channel) | permissions);
    }

    pub fn archive(&self, thread: ChannelId) {
        self.set_thread(thread, true, false);
    }

    pub fn lock(&self, thread: ChannelId) {
        self.set_thread(thread, true, true);
    }

    pub fn reopen(&self, thread: ChannelId) {
        self.set_thread(thread, false, false);
    }

    /// Removes the bot from a server. Its commands can still be used there, as in a server that installed only the
    /// commands.
    pub fn remove_bot(&self, server: GuildId) {
        let mut state = self.state();
        state.servers.get_mut(&server).expect("no such server").has_bot = false;
        state.announce(server, "GUILD_DELETE", &json!({"id": server}));
    }

    /// Adds the bot to a server again, or ends that server's outage.
    pub fn add_bot(&self, server: GuildId) {
        let mut state = self.state();
        state.servers.get_mut(&server).expect("no such server").has_bot = true;
        let data = state.server_json(server);
        state.announce(server, "GUILD_CREATE", &data);
    }

    /// Sends `GUILD_DELETE` with `unavailable` set, which means that the server has an outage and not that the bot was
    /// removed.
    pub fn make_unavailable(&self, server: GuildId) {
        self.state().announce(server, "GUILD_DELETE", &json!({"id": server, "unavailable": true}));
    }

    fn set_thread(&self, thread: ChannelId, archived: bool, locked: bool) {
        let mut state = self.state();
        let channel = state.channel_mut(thread);
        (channel.archived, channel.locked) = (archived, locked);
        state.announce_channel(thread, "UPDATE");
    }
}
