//! What a test can make go wrong.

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

/// What becomes of a call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// 429, with this `retry_after`.
    RateLimited(Duration),
    /// 429 for the whole bot.
    GloballyRateLimited(Duration),
    /// Cloudflare turns the address away with this status and a page of HTML, and no `Retry-After`.
    BlockPage(u16),
    /// 500.
    ServerError,
    /// 502, with a page of HTML and not JSON.
    BadGateway,
    /// Any other error, such as 400 with 40003.
    Error { status: u16, code: u32 },
    /// No effect and no answer.
    Hang,
    /// Takes effect, and answers 500.
    FailAfterEffect,
    /// Takes effect, and never answers.
    HangAfterEffect,
    /// Works, but late.
    Delay(Duration),
}

impl Fault {
    /// A bad day at Discord. Hangs are left out, since each costs the bot's whole timeout.
    pub const QUICK: [Fault; 4] =
        [Fault::RateLimited(Duration::from_millis(100)), Fault::ServerError, Fault::BadGateway, Fault::FailAfterEffect];

    pub(super) fn takes_effect(self) -> bool {
        matches!(self, Fault::FailAfterEffect | Fault::HangAfterEffect | Fault::Delay(_))
    }

    /// What the bot gets in place of the true response.
    pub(super) async fn distort(self, route: Route, response: Option<Response>) -> Response {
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
    /// The next `count` calls that match meet this fault.
    pub fn fail_next(&self, count: usize, fault: Fault, matches: impl Fn(&Call) -> bool + Send + 'static) {
        self.world().faults.counted.push((count, fault, Box::new(matches)));
    }

    /// From now on this share of all calls meets one of these faults.
    pub fn fail_share(&self, share: f64, faults: &[Fault], seed: u64) {
        self.world().faults.random = Some((share, faults.to_vec(), Xoshiro256PlusPlus::seed_from_u64(seed)));
    }

    pub fn stop_failing(&self) {
        self.world().faults = Faults::default();
    }

    /// The next `count` interactions reach the bot too late to be answered.
    pub fn expire_next_interactions(&self, count: usize) {
        self.world().faults.interactions_to_expire = count;
    }

    /// The next interaction lacks this field.
    pub fn omit_from_next_interaction(&self, field: &'static str) {
        self.world().faults.field_to_omit = Some(field);
    }

    /// Sends any event to the home server's shard.
    pub fn send_event(&self, name: &str, data: &serde_json::Value) {
        self.world().announce(self.home, name, data);
    }

    /// From now on every message with a file is refused in this server.
    pub fn limit_uploads(&self, server: GuildId) {
        self.world().servers.get_mut(&server).expect("no such server").limits_uploads = true;
    }

    /// Every interaction so far is past its 15 minutes.
    pub fn expire_interactions(&self) {
        for interaction in self.world().interactions.values_mut() {
            (interaction.expired, interaction.disturbed) = (true, true);
        }
    }

    /// A moderator deletes the message.
    pub fn delete_message(&self, message: &Message) {
        self.world().messages.remove(&message.id);
    }

    /// Deletes a thread, or a channel. A channel's threads go with it, and have no event of their own.
    pub fn delete_channel(&self, channel: ChannelId) {
        self.delete_channel_unannounced(channel);
        self.world().announce_channel(channel, "DELETE");
    }

    /// The same, but the bot misses the event.
    pub fn delete_channel_unannounced(&self, channel: ChannelId) {
        for gone in self.threads(channel).into_iter().chain([channel]) {
            self.world().channel_mut(gone).deleted = true;
        }
    }

    /// Takes permissions from the bot in a channel and its threads. Without View Channel it has no access.
    pub fn deny(&self, channel: ChannelId, permissions: Permissions) {
        let mut world = self.world();
        world.channel_mut(channel).permissions = Some(world.bot_permissions(channel) - permissions);
    }

    pub fn allow(&self, channel: ChannelId, permissions: Permissions) {
        let mut world = self.world();
        world.channel_mut(channel).permissions = Some(world.bot_permissions(channel) | permissions);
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

    /// The server keeps the commands, as one does that added them without the bot.
    pub fn remove_bot(&self, server: GuildId) {
        let mut world = self.world();
        world.servers.get_mut(&server).expect("no such server").has_bot = false;
        world.announce(server, "GUILD_DELETE", &json!({"id": server}));
    }

    /// Adds the bot to a server again, or ends that server's outage.
    pub fn add_bot(&self, server: GuildId) {
        let mut world = self.world();
        world.servers.get_mut(&server).expect("no such server").has_bot = true;
        let data = world.server_json(server);
        world.announce(server, "GUILD_CREATE", &data);
    }

    /// The GUILD_DELETE that means an outage, and not that the bot was removed.
    pub fn make_unavailable(&self, server: GuildId) {
        self.world().announce(server, "GUILD_DELETE", &json!({"id": server, "unavailable": true}));
    }

    fn set_thread(&self, thread: ChannelId, archived: bool, locked: bool) {
        let mut world = self.world();
        let channel = world.channel_mut(thread);
        (channel.archived, channel.locked) = (archived, locked);
        world.announce_channel(thread, "UPDATE");
    }
}
