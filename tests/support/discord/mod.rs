//! The stand-in: a mock of Discord's REST API and gateway, served on loopback. It refuses the requests that Discord
//! would refuse, with the same error codes.

mod activities;
mod attachments;
mod channels;
mod commands;
mod faults;
mod gateway;
mod interactions;
mod limits;
mod message;
mod person;
mod rate_limits;
mod refusal;
mod reply;
mod rest;
mod schema;
mod state;
mod typing;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::Value;
pub use serenity::model::Permissions;
pub use serenity::model::id::{ChannelId, GuildId, MessageId, RoleId, UserId};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::task::AbortHandle;
use tokio::time::{Instant, timeout_at};

pub use faults::Fault;
pub use message::{Attachment, Message, Pings};
pub use person::{Person, PersonInChannel};
pub use refusal::Refused;
pub use reply::{Choice, Form, Pending, Reply, ResponseKind};
pub use rest::{Call, Route};
pub use state::Kind;
use state::{DiscordState, Place};

use super::WAIT_LIMIT;

#[derive(Clone)]
pub struct Options {
    /// The number of shards that `GET /gateway/bot` recommends.
    pub shards: u64,
    /// Whether to enforce rate limits: 5 requests in 5 seconds for each route and channel, and 50 a second overall.
    pub rate_limits: bool,
    /// Whether to keep the contents of uploaded files. The load benchmark turns this off to save memory.
    pub keep_files: bool,
    /// How long the bot has to acknowledge an interaction.
    pub acknowledge_within: Duration,
}

impl Default for Options {
    fn default() -> Options {
        Options { shards: 1, rate_limits: false, keep_files: true, acknowledge_within: Duration::from_secs(3) }
    }
}

/// A handle to the mock server, which runs until the test's Tokio runtime shuts down.
#[derive(Clone)]
pub struct Discord {
    state: Arc<Mutex<DiscordState>>,
    url: Arc<str>,
    home: GuildId,
}

impl Discord {
    /// The only bot token that the stand-in accepts. As in a real token, the first part is the bot's id in Base64.
    pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.Stand1.not-a-real-token-only-for-the-stand-in";
    /// The prefix of every interaction token, so that a test can check that none appears in a log.
    pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-token-";
    /// The id of the bot's user, and of its application.
    pub const BOT: UserId = UserId::new(900_000_000_000_000_001);

    pub async fn start() -> Discord {
        Discord::start_with(Options::default()).await
    }

    /// Allows more than Discord's 3 seconds for an answer, for tests that run in parallel and do not measure speed.
    pub async fn start_patient() -> Discord {
        Discord::start_with(Options { acknowledge_within: Duration::from_secs(30), ..Options::default() }).await
    }

    pub async fn start_with(options: Options) -> Discord {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let mut state = DiscordState::new(options, format!("ws://{address}"));
        let home = state.add_server(0);
        let discord = Discord { state: Arc::new(Mutex::new(state)), url: format!("http://{address}").into(), home };
        let router = Router::new()
            .route("/", get(gateway::connect))
            .route("/attachments/{number}", get(attachments::serve))
            .fallback(rest::serve);
        let router = router.layer(DefaultBodyLimit::disable()).with_state(discord.clone());
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        discord.state().serving = Some(tokio::spawn(axum::serve(listener, router).into_future()).abort_handle());
        discord
    }

    /// Closes the port, and lets the state be freed while the runtime goes on.
    pub fn stop(&self) {
        self.state().serving.iter().for_each(AbortHandle::abort);
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Creates a user who is an ordinary member of every server.
    pub fn person(&self, name: &str) -> Person {
        Person::new(self, name)
    }

    /// Creates a user who has the Manage Server permission.
    pub fn admin(&self, name: &str) -> Person {
        let admin = self.person(name);
        admin.grant(Permissions::MANAGE_GUILD);
        admin
    }

    /// Creates a role, and gives it to these people.
    pub fn role(&self, members: &[&Person]) -> RoleId {
        let mut state = self.state();
        let role = RoleId::new(state.next_id());
        members.iter().for_each(|member| state.user_mut(member.id).roles.push(role));
        role
    }

    /// The server that the bot is in from the start. It is on shard 0.
    pub fn home(&self) -> GuildId {
        self.home
    }

    /// Adds the bot to a new server.
    pub fn server(&self) -> GuildId {
        self.server_on_shard(0)
    }

    /// Adds the bot to a new server whose id puts it on `shard`, provided that there are at most 10 shards.
    pub fn server_on_shard(&self, shard: u64) -> GuildId {
        self.state().add_server(shard)
    }

    /// Creates a text channel in the home server.
    pub fn channel(&self) -> ChannelId {
        self.channel_in(self.home)
    }

    pub fn channel_in(&self, server: GuildId) -> ChannelId {
        self.state().add_channel(Place::Text(server), Kind::Text, "general")
    }

    /// Creates a channel in the home server. Use [`Discord::thread`] to create a post in a forum or a media channel.
    pub fn channel_of_kind(&self, kind: Kind) -> ChannelId {
        let place = match kind {
            Kind::Text | Kind::Announcement | Kind::Voice | Kind::Stage => Place::Text(self.home),
            Kind::Forum | Kind::Media => Place::Forum(self.home),
            _ => panic!("{kind:?} is no channel of a server"),
        };
        self.state().add_channel(place, kind, "channel")
    }

    pub fn forum(&self) -> ChannelId {
        self.channel_of_kind(Kind::Forum)
    }

    /// Creates a public thread in a channel, or a post in a forum.
    pub fn thread(&self, parent: ChannelId) -> ChannelId {
        let mut state = self.state();
        let kind = state.thread_kind(parent);
        state.add_thread(parent, kind, "thread")
    }

    /// Creates a private thread. The bot receives commands sent in it, but has no access to the thread itself until
    /// [`Discord::mention_bot_in`] is called.
    pub fn private_thread(&self, parent: ChannelId) -> ChannelId {
        self.state().add_thread(parent, Kind::PrivateThread, "thread")
    }

    pub fn mention_bot_in(&self, thread: ChannelId) {
        self.state().channel_mut(thread).admits_bot = true;
    }

    /// Applies a new tag to a post, and makes its forum require a tag on every new post. Returns the tag's id.
    pub fn require_tag(&self, forum: ChannelId, post: ChannelId, is_moderated: bool) -> String {
        let mut state = self.state();
        let tag = state.next_id().to_string();
        state.channel_mut(post).applied_tags.push(tag.clone());
        let forum = state.channel_mut(forum);
        forum.available_tags.push((tag.clone(), is_moderated));
        forum.requires_tag = true;
        tag
    }

    pub fn tags(&self, post: ChannelId) -> Vec<String> {
        self.state().channels[&post].applied_tags.clone()
    }

    /// Returns a channel's threads, including those that the bot created, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<ChannelId> {
        self.state().channels[&parent].threads.clone()
    }

    /// Returns the channel's public messages as they are now, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.state().shown(channel).cloned().collect()
    }

    /// Returns the latest version of a message, or `None` if it was deleted.
    pub fn current(&self, message: &Message) -> Option<Message> {
        self.state().messages.get(&message.id).cloned()
    }

    /// Returns the newest public message that matches. If there is none, it waits until one is posted or edited to
    /// match.
    pub async fn wait_for_message(&self, channel: ChannelId, matches: impl Fn(&Message) -> bool) -> Message {
        let changed = self.state().channels[&channel].changed.clone();
        let found = watch(&changed, WAIT_LIMIT, || self.messages(channel).into_iter().rfind(&matches)).await;
        found.unwrap_or_else(|| {
            let shown: Vec<_> = self.messages(channel).iter().map(Message::text).collect();
            panic!("no such message came. The channel shows {shown:#?}\nRefused: {:#?}", self.refusals())
        })
    }

    /// Like [`Discord::wait_for_message`], but only for messages posted after `earlier` in the same channel.
    pub async fn wait_for_message_after(&self, earlier: &Message, matches: impl Fn(&Message) -> bool) -> Message {
        self.wait_for_message(earlier.channel, |message| message.id > earlier.id && matches(message)).await
    }

    /// Every REST call so far, oldest first.
    pub fn calls(&self) -> Vec<Call> {
        self.state().calls.clone()
    }

    /// Waits until `count` REST calls match, including those already made.
    pub async fn wait_for_calls(&self, count: usize, matches: impl Fn(&Call) -> bool) {
        let enough = |state: &DiscordState| state.calls.iter().filter(|call| matches(call)).count() >= count;
        self.wait_until("the calls", enough).await;
    }

    /// Returns every refused request, including those that the test caused, for example by closing someone's DMs.
    /// Injected faults are not included.
    pub fn refusals(&self) -> Vec<Refused> {
        self.state().refusals.clone()
    }

    /// Returns the refusals that were the bot's fault. A correct bot causes none.
    pub fn violations(&self) -> Vec<Refused> {
        self.refusals().into_iter().filter(|refused| refused.is_violation).collect()
    }

    #[track_caller]
    pub fn assert_no_violations(&self) {
        let violations = self.violations();
        assert!(violations.is_empty(), "the bot broke Discord's rules: {violations:#?}");
        let mismatches = self.schema_mismatches();
        assert!(mismatches.is_empty(), "Discord's schema does not allow these: {mismatches:#?}");
    }

    /// The commands that the bot has registered.
    pub fn commands(&self) -> Vec<Value> {
        self.state().commands.clone()
    }

    pub fn advised_shards(&self) -> u64 {
        self.state().options.shards
    }

    pub fn set_rate_limits(&self, on: bool) {
        self.state().options.rate_limits = on;
    }

    /// Waits until slash commands are registered and each of `shards` is connected. Pass the value of
    /// [`Discord::identifies`] from before the bot started as `earlier`, so that older sessions do not count.
    pub async fn wait_until_ready(&self, shards: Vec<u64>, earlier: u64) {
        let ready = |state: &DiscordState| {
            state.commands.iter().any(|command| command["type"] == 1)
                && shards.iter().all(|&shard| state.gateway.is_connected(shard, earlier))
        };
        self.wait_until("the bot to connect and register its commands", ready).await;
    }

    async fn wait_until(&self, what: &str, holds: impl Fn(&DiscordState) -> bool) {
        let changed = self.state().changed.clone();
        let held = watch(&changed, WAIT_LIMIT, || holds(&self.state()).then_some(())).await;
        assert!(held.is_some(), "gave up waiting for {what}. Refused: {:#?}", self.refusals());
    }

    fn state(&self) -> MutexGuard<'_, DiscordState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Calls `look` now and after each notification, until it returns `Some` or `patience` has passed.
async fn watch<T>(changed: &Notify, patience: Duration, mut look: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = Instant::now() + patience;
    loop {
        let next_change = changed.notified();
        if let Some(found) = look() {
            return Some(found);
        }
        if timeout_at(deadline, next_change).await.is_err() {
            return look();
        }
    }
}

/// The elements of a JSON array, or none if it is absent.
fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of a JSON string, or an empty string if it is absent.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Reads an id or a bit field, which Discord accepts as either a number or a string.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
