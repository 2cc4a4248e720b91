//! A stand-in for Discord, REST and gateway, on loopback. It refuses what Discord refuses, with Discord's codes.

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
mod typing;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::Value;
pub use serenity::model::Permissions;
pub use serenity::model::id::{ChannelId, GuildId, MessageId, UserId};
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

pub use faults::Fault;
pub use message::{Attachment, Message, Pings};
pub use person::{Person, Visit};
pub use refusal::Refused;
pub use reply::{Answer, Choice, Form, Pending, Reply};
pub use rest::{Call, Route};
pub use world::Kind;
use world::{Place, World};

use super::PATIENCE;

#[derive(Clone)]
pub struct Options {
    /// How many shards `GET /gateway/bot` advises.
    pub shards: u64,
    /// Five messages in five seconds a channel, and fifty requests a second.
    pub rate_limits: bool,
    /// Whether uploads keep their bytes. A benchmark turns it off.
    pub keep_files: bool,
    /// How long the bot has to acknowledge an interaction.
    pub acknowledge_within: Duration,
}

impl Default for Options {
    fn default() -> Options {
        Options { shards: 1, rate_limits: false, keep_files: true, acknowledge_within: Duration::from_secs(3) }
    }
}

/// The stand-in, which serves until the test's runtime ends.
#[derive(Clone)]
pub struct Discord {
    world: Arc<Mutex<World>>,
    url: Arc<str>,
    home: GuildId,
}

impl Discord {
    /// The only token that it takes. As in a real one, the first part is the bot's id in base 64.
    pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.Stand1.not-a-real-token-only-for-the-stand-in";
    /// How the token of every interaction begins, for looking through logs.
    pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-token-";
    /// The id of the bot's user, and of its application.
    pub const BOT: UserId = UserId::new(900_000_000_000_000_001);

    pub async fn start() -> Discord {
        Discord::start_with(Options::default()).await
    }

    pub async fn start_with(options: Options) -> Discord {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let mut world = World::new(options, format!("ws://{address}"));
        let home = world.add_server(0);
        let discord = Discord { world: Arc::new(Mutex::new(world)), url: format!("http://{address}").into(), home };
        let router = Router::new().route("/", get(gateway::connect)).fallback(rest::serve);
        let router = router.layer(DefaultBodyLimit::disable()).with_state(discord.clone());
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        tokio::spawn(axum::serve(listener, router).into_future());
        discord
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// An ordinary member of every server.
    pub fn person(&self, name: &str) -> Person {
        Person::new(self, name)
    }

    /// A member with Manage Server.
    pub fn admin(&self, name: &str) -> Person {
        let admin = self.person(name);
        admin.grant(Permissions::MANAGE_GUILD);
        admin
    }

    /// The server that the bot is in from the start. It is on shard 0.
    pub fn home(&self) -> GuildId {
        self.home
    }

    /// Adds the bot to a new server.
    pub fn server(&self) -> GuildId {
        self.server_on_shard(0)
    }

    /// Adds the bot to a new server that is on this shard, of any total up to 10.
    pub fn server_on_shard(&self, shard: u64) -> GuildId {
        self.world().add_server(shard)
    }

    /// A new text channel in the home server.
    pub fn channel(&self) -> ChannelId {
        self.channel_in(self.home)
    }

    pub fn channel_in(&self, server: GuildId) -> ChannelId {
        self.world().add_channel(Place::Text(server), Kind::Text, "general")
    }

    /// A new channel in the home server. The posts of a forum or a media channel are made with [`Discord::thread`].
    pub fn channel_of_kind(&self, kind: Kind) -> ChannelId {
        let place = match kind {
            Kind::Text | Kind::Announcement | Kind::Voice | Kind::Stage => Place::Text(self.home),
            Kind::Forum | Kind::Media => Place::Forum(self.home),
            _ => panic!("{kind:?} is no channel of a server"),
        };
        self.world().add_channel(place, kind, "channel")
    }

    pub fn forum(&self) -> ChannelId {
        self.channel_of_kind(Kind::Forum)
    }

    /// A new public thread in a channel, or post in a forum.
    pub fn thread(&self, parent: ChannelId) -> ChannelId {
        let mut world = self.world();
        let kind = world.thread_kind(parent);
        world.add_thread(parent, kind, "thread")
    }

    /// The bot gets its commands, but cannot see it until [`Discord::mention_bot_in`].
    pub fn private_thread(&self, parent: ChannelId) -> ChannelId {
        self.world().add_thread(parent, Kind::PrivateThread, "thread")
    }

    pub fn mention_bot_in(&self, thread: ChannelId) {
        self.world().channel_mut(thread).admits_bot = true;
    }

    /// Gives a post a new tag, and makes its forum require a tag on every new post. Gives the tag's id.
    pub fn require_tag(&self, forum: ChannelId, post: ChannelId, is_moderated: bool) -> String {
        let mut world = self.world();
        let tag = world.next_id().to_string();
        world.channel_mut(post).applied_tags.push(tag.clone());
        let forum = world.channel_mut(forum);
        forum.available_tags.push((tag.clone(), is_moderated));
        forum.requires_tag = true;
        tag
    }

    pub fn tags(&self, post: ChannelId) -> Vec<String> {
        self.world().channels[&post].applied_tags.clone()
    }

    /// The threads of a channel, the bot's among them, oldest first.
    pub fn threads(&self, parent: ChannelId) -> Vec<ChannelId> {
        self.world().channels[&parent].threads.clone()
    }

    /// What everyone sees in the channel now, oldest first.
    pub fn messages(&self, channel: ChannelId) -> Vec<Message> {
        self.world().shown(channel).cloned().collect()
    }

    /// A message as it reads now, or `None` if it was deleted.
    pub fn current(&self, message: &Message) -> Option<Message> {
        self.world().messages.get(&message.id).cloned()
    }

    /// The newest public message that matches, be it there already, posted later, or edited to match.
    pub async fn wait_for_message(&self, channel: ChannelId, matches: impl Fn(&Message) -> bool) -> Message {
        let changed = self.world().channels[&channel].changed.clone();
        let found = watch(&changed, PATIENCE, || self.messages(channel).into_iter().rfind(&matches)).await;
        found.unwrap_or_else(|| {
            let shown: Vec<_> = self.messages(channel).iter().map(Message::text).collect();
            panic!("no such message came. The channel shows {shown:#?}\nRefused: {:#?}", self.refusals())
        })
    }

    /// The same, among the messages that are newer than `earlier`, in its channel.
    pub async fn wait_for_message_after(&self, earlier: &Message, matches: impl Fn(&Message) -> bool) -> Message {
        self.wait_for_message(earlier.channel, |message| message.id > earlier.id && matches(message)).await
    }

    /// Every REST call so far, oldest first.
    pub fn calls(&self) -> Vec<Call> {
        self.world().calls.clone()
    }

    /// Waits until this many calls match, those made already included.
    pub async fn wait_for_calls(&self, count: usize, matches: impl Fn(&Call) -> bool) {
        let enough = |world: &World| world.calls.iter().filter(|call| matches(call)).count() >= count;
        self.wait_until("the calls", enough).await;
    }

    /// All that was refused, including what the test itself arranged, such as a closed DM. Injected faults are not here.
    pub fn refusals(&self) -> Vec<Refused> {
        self.world().refusals.clone()
    }

    /// The refusals that a correct bot never earns.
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
        self.world().commands.clone()
    }

    pub fn advised_shards(&self) -> u64 {
        self.world().options.shards
    }

    pub fn set_rate_limits(&self, on: bool) {
        self.world().options.rate_limits = on;
    }

    /// Waits until there are commands, and each shard has a connected session newer than the first `earlier` identifies.
    pub async fn wait_until_ready(&self, shards: Vec<u64>, earlier: u64) {
        let ready = |world: &World| {
            world.commands.iter().any(|command| command["type"] == 1)
                && shards.iter().all(|&shard| world.gateway.is_connected(shard, earlier))
        };
        self.wait_until("the bot to connect and register its commands", ready).await;
    }

    async fn wait_until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        let changed = self.world().changed.clone();
        let held = watch(&changed, PATIENCE, || holds(&self.world()).then_some(())).await;
        assert!(held.is_some(), "gave up waiting for {what}. Refused: {:#?}", self.refusals());
    }

    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Looks now and after each change, until there is something or the time is up.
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

/// A JSON string, or the empty one if it is absent.
fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// An id or a set of bits, which Discord takes as a number or as a string.
fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
