//! The stand-in's state (servers, channels, users and messages), and its conversion to Discord's JSON.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};
use tokio::sync::Notify;
use tokio::task::AbortHandle;

use super::activities::Activities;
use super::faults::Faults;
use super::gateway::Gateway;
use super::interactions::Interaction;
use super::rate_limits::RateLimits;
use super::schema::SchemaCheck;
use super::{Call, ChannelId, Discord, GuildId, Message, MessageId, Options, Permissions, Refused, RoleId, UserId};

const DISCORD_EPOCH_MILLISECONDS: u64 = 1_420_070_400_000;
/// A number that is divisible by every shard count from 1 to 10, so that a server's id can put it on the same shard
/// under any of them.
const SHARD_CYCLE: u64 = 2520;
const REQUIRE_TAG: u64 = 1 << 4;
const LONG_AGO: &str = "2024-01-01T00:00:00Z";

/// The permissions that the bot's invite link asks for.
pub(super) const INVITE_PERMISSIONS: Permissions = Permissions::from_bits_truncate(309_237_697_536);

/// Discord's channel types, with the numbers that its API uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Text = 0,
    Direct = 1,
    Voice = 2,
    Announcement = 5,
    AnnouncementThread = 10,
    PublicThread = 11,
    PrivateThread = 12,
    Stage = 13,
    Forum = 15,
    Media = 16,
}

/// A channel's category, which decides how messages are posted to it, with the server or user that it belongs to. A
/// forum accepts messages only inside its posts.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Text(GuildId),
    Forum(GuildId),
    Thread { server: GuildId, parent: ChannelId },
    Direct(UserId),
}

impl Place {
    pub(super) fn server(self) -> Option<GuildId> {
        match self {
            Place::Text(server) | Place::Forum(server) | Place::Thread { server, .. } => Some(server),
            Place::Direct(_) => None,
        }
    }
}

pub(super) struct Channel {
    pub place: Place,
    pub kind: Kind,
    /// False for a private thread until someone mentions the bot in it.
    pub admits_bot: bool,
    /// A forum's tags, each with whether only moderators may set it.
    pub available_tags: Vec<(String, bool)>,
    pub requires_tag: bool,
    pub applied_tags: Vec<String>,
    pub name: String,
    /// The bot's permissions here, if a test has changed them. Otherwise it has the parent channel's, or the defaults.
    pub permissions: Option<Permissions>,
    pub archived: bool,
    pub locked: bool,
    pub deleted: bool,
    pub threads: Vec<ChannelId>,
    pub public_messages: Vec<MessageId>,
    pub changed: Arc<Notify>,
}

pub(super) struct Server {
    pub has_bot: bool,
    pub limits_uploads: bool,
    pub channels: Vec<ChannelId>,
}

pub(super) struct User {
    pub name: String,
    pub permissions: Permissions,
    pub roles: Vec<RoleId>,
    pub is_bot: bool,
    pub dm_channel: ChannelId,
    pub dms_closed: bool,
    /// The language of their Discord.
    pub locale: &'static str,
    /// The forms and suggestions shown to them, as JSON.
    pub shown: Vec<String>,
}

#[derive(Default)]
pub(super) struct DiscordState {
    pub options: Options,
    pub serving: Option<AbortHandle>,
    pub gateway: Gateway,
    pub activities: Activities,
    pub faults: Faults,
    pub rate_limits: RateLimits,
    pub commands: Vec<Value>,
    pub interactions_endpoint: Option<String>,
    pub schema_check: SchemaCheck,
    pub servers: BTreeMap<GuildId, Server>,
    pub channels: HashMap<ChannelId, Channel>,
    pub users: HashMap<UserId, User>,
    pub messages: HashMap<MessageId, Message>,
    /// Every version of every message, deleted or not.
    pub history: Vec<Message>,
    pub nonces: HashMap<String, (Instant, Message)>,
    pub interactions: HashMap<u64, Interaction>,
    pub calls: Vec<Call>,
    pub refusals: Vec<Refused>,
    /// The files that people have attached to commands.
    pub attachments: Vec<Vec<u8>>,
    /// Notified when a REST call starts or ends, and when the gateway's state changes.
    pub changed: Arc<Notify>,
    last_id: u64,
}

impl DiscordState {
    pub(super) fn new(options: Options, gateway_url: String) -> DiscordState {
        DiscordState { options, gateway: Gateway::new(gateway_url), ..DiscordState::default() }
    }

    /// Returns a new snowflake, which is Discord's kind of id. It contains the current time, and is larger than the
    /// last one.
    pub(super) fn next_id(&mut self) -> u64 {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH_MILLISECONDS) << 22);
        self.last_id
    }

    pub(super) fn add_server(&mut self, shard: u64) -> GuildId {
        let id = GuildId::new(((100_000_000 + self.servers.len() as u64) * SHARD_CYCLE + shard) << 22);
        self.servers.insert(id, Server { has_bot: true, limits_uploads: false, channels: Vec::new() });
        self.announce(id, "GUILD_CREATE", &self.server_json(id));
        id
    }

    pub(super) fn add_channel(&mut self, place: Place, kind: Kind, name: &str) -> ChannelId {
        let id = ChannelId::new(self.next_id());
        let channel = Channel {
            place,
            kind,
            admits_bot: kind != Kind::PrivateThread,
            available_tags: Vec::new(),
            requires_tag: false,
            applied_tags: Vec::new(),
            name: name.into(),
            permissions: None,
            archived: false,
            locked: false,
            deleted: false,
            threads: Vec::new(),
            public_messages: Vec::new(),
            changed: Arc::default(),
        };
        self.channels.insert(id, channel);
        if let Some(server) = place.server() {
            self.servers.get_mut(&server).expect("no such server").channels.push(id);
            self.announce_channel(id, "CREATE");
        }
        id
    }

    pub(super) fn add_thread(&mut self, parent: ChannelId, kind: Kind, name: &str) -> ChannelId {
        let server = self.channels[&parent].place.server().expect("a DM has no threads");
        let thread = self.add_channel(Place::Thread { server, parent }, kind, name);
        self.channel_mut(parent).threads.push(thread);
        thread
    }

    /// The kind of a channel's public threads.
    pub(super) fn thread_kind(&self, parent: ChannelId) -> Kind {
        if self.channels[&parent].kind == Kind::Announcement { Kind::AnnouncementThread } else { Kind::PublicThread }
    }

    pub(super) fn channel_mut(&mut self, id: ChannelId) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub(super) fn user_mut(&mut self, id: UserId) -> &mut User {
        self.users.get_mut(&id).expect("no such person")
    }

    pub(super) fn shown(&self, channel: ChannelId) -> impl Iterator<Item = &Message> {
        self.channels[&channel].public_messages.iter().filter_map(|id| self.messages.get(id))
    }

    pub(super) fn bot_permissions(&self, id: ChannelId) -> Permissions {
        let channel = &self.channels[&id];
        channel.permissions.unwrap_or_else(|| match channel.place {
            Place::Thread { parent, .. } => self.bot_permissions(parent),
            // These are the permissions that Discord documents for a DM. They do not include View Channel.
            Place::Direct(_) => Permissions::ATTACH_FILES | Permissions::EMBED_LINKS | Permissions::MENTION_EVERYONE,
            _ => INVITE_PERMISSIONS,
        })
    }

    /// Sends a server, channel or thread event to the server's shard. The bot receives these only with the `GUILDS`
    /// intent.
    pub(super) fn announce(&mut self, server: GuildId, event: &str, data: &Value) {
        self.gateway.dispatch(Some(server), event, data);
    }

    pub(super) fn announce_channel(&mut self, id: ChannelId, change: &str) {
        let place = self.channels[&id].place;
        let kind = if matches!(place, Place::Thread { .. }) { "THREAD" } else { "CHANNEL" };
        if let Some(server) = place.server().filter(|server| self.servers[server].has_bot) {
            self.announce(server, &format!("{kind}_{change}"), &self.channel_json(id));
        }
    }

    pub(super) fn user_json(&self, id: UserId) -> Value {
        let (name, is_bot) = self.users.get(&id).map_or(("Sevenrack", true), |user| (&user.name, user.is_bot));
        json!({"id": id, "username": format!("user{id}"), "global_name": name, "discriminator": "0", "bot": is_bot})
    }

    /// Returns a member object without its `user` field, as it appears in an interaction's `resolved` data.
    pub(super) fn member_json(&self, id: UserId) -> Value {
        let permissions = self.users.get(&id).map_or(INVITE_PERMISSIONS, |user| user.permissions);
        let roles = self.users.get(&id).map_or(&[][..], |user| &user.roles);
        json!({"roles": roles, "deaf": false, "mute": false, "flags": 0, "joined_at": LONG_AGO, "permissions": permissions})
    }

    pub(super) fn channel_json(&self, id: ChannelId) -> Value {
        let Channel { place, kind, name, archived, locked, available_tags, requires_tag, applied_tags, .. } =
            &self.channels[&id];
        let kind = *kind as u8;
        match *place {
            Place::Text(server) => json!({"id": id, "type": kind, "guild_id": server, "name": name, "parent_id": null}),
            Place::Forum(server) => {
                let tags =
                    available_tags.iter().map(|(id, moderated)| json!({"id": id, "name": id, "moderated": moderated}));
                json!({
                    "id": id, "type": kind, "guild_id": server, "name": name, "parent_id": null,
                    "available_tags": tags.collect::<Vec<_>>(), "flags": if *requires_tag { REQUIRE_TAG } else { 0 },
                })
            }
            Place::Thread { server, parent } => json!({
                "id": id, "type": kind, "guild_id": server, "name": name, "parent_id": parent, "applied_tags": applied_tags,
                "thread_metadata": {
                    "archived": archived, "locked": locked, "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO,
                },
            }),
            Place::Direct(user) => json!({"id": id, "type": 1, "recipients": [self.user_json(user)]}),
        }
    }

    pub(super) fn server_json(&self, id: GuildId) -> Value {
        let (mut channels, mut threads) = (Vec::new(), Vec::new());
        for channel in &self.servers[&id].channels {
            match &self.channels[channel] {
                Channel { deleted: true, .. } | Channel { archived: true, .. } => {}
                Channel { place: Place::Thread { .. }, .. } => threads.push(self.channel_json(*channel)),
                _ => channels.push(self.channel_json(*channel)),
            }
        }
        json!({
            "id": id, "name": "A server", "owner_id": "1", "channels": channels, "threads": threads,
            "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
            "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
            "preferred_locale": "en-US", "joined_at": LONG_AGO, "large": false, "member_count": 1, "roles": [],
            "emojis": [], "features": [], "stickers": [], "voice_states": [], "members": [], "presences": [],
            "stage_instances": [], "guild_scheduled_events": [],
        })
    }

    pub(super) fn application_json(&self) -> Value {
        json!({
            "id": Discord::BOT, "name": "Sevenrack", "description": "", "bot_public": true, "flags": 0,
            "bot_require_code_grant": false, "verify_key": "0", "bot": self.user_json(Discord::BOT),
            "interactions_endpoint_url": self.interactions_endpoint,
        })
    }
}
