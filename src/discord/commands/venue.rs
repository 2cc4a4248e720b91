//! Where a game would be played: whether the bot can post there, and opening a thread for it.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ChannelType, Permissions};
use serenity::http::{LightMethod, Route};

use super::{Reply, Request};
use crate::discord::courier::api_channel;
use crate::discord::message::{Message, SHORT_TEXT_LIMIT};
use crate::discord::rest::{self, Body, Bucket, Failure};
use crate::phrases::{Voice, clipped, listed};
use crate::table::ChannelId;

/// A week, the longest, since a game may rest for days.
const THREAD_ARCHIVE_MINUTES: u32 = 10080;
const LOOKUP_PATIENCE: Duration = Duration::from_secs(1);
/// serenity has no name for this kind of forum.
const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);
const SHOWING_BOARDS: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS).union(Permissions::ATTACH_FILES);

/// The refusal, if the bot could not post a game's messages here.
pub async fn hindrance(request: &Request<'_>) -> Option<Reply> {
    // A command does not bring the bot into a private thread, whatever its permissions.
    if request.venue.kind == Some(ChannelType::PrivateThread)
        && let Err(Failure::Refused { .. }) = look_up(request, request.caller.place?.channel).await
    {
        return Some(Reply::refusal("I am not in this private thread. Mention me here to let me in, then try again."));
    }
    let send = if request.caller.parent.is_some() {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    lacking(request, SHOWING_BOARDS | send)
}

fn lacking(request: &Request<'_>, needed: Permissions) -> Option<Reply> {
    let lacking = needed - request.venue.permissions.filter(|granted| !granted.administrator())?;
    let names = listed(lacking.get_permission_names().into_iter().map(|name| Voice::Chat.bold(name)), "and");
    let text = format!("I lack {names} in this channel. Ask an admin for that permission, then try again.");
    (!lacking.is_empty()).then(|| Reply::refusal(text))
}

/// The chats of voice and stage channels have none.
pub fn has_threads(request: &Request<'_>) -> bool {
    !matches!(request.venue.kind, Some(ChannelType::Voice | ChannelType::Stage))
}

/// The channel that a new thread would belong to.
pub struct Parent {
    pub channel: ChannelId,
    kind: ChannelType,
}

impl Parent {
    /// This channel, or the one that it is a thread of.
    pub async fn of(request: &Request<'_>, here: ChannelId) -> Self {
        let kind = match request.caller.parent {
            Some(parent) => look_up(request, parent)
                .await
                .ok()
                .and_then(|mut found| serde_json::from_value(found["type"].take()).ok()),
            None => request.venue.kind,
        };
        Self { channel: request.caller.parent.unwrap_or(here), kind: kind.unwrap_or(ChannelType::Text) }
    }

    /// A forum's thread is a post, which is sent like a message and must begin with one.
    fn is_forum(&self) -> bool {
        [ChannelType::Forum, MEDIA_CHANNEL].contains(&self.kind)
    }

    pub fn hindrance(&self, request: &Request<'_>) -> Option<Reply> {
        let create = if self.is_forum() { Permissions::SEND_MESSAGES } else { Permissions::CREATE_PUBLIC_THREADS };
        lacking(request, SHOWING_BOARDS | Permissions::SEND_MESSAGES_IN_THREADS | create)
    }

    pub async fn open_thread(&self, request: &Request<'_>) -> Result<ChannelId, Failure> {
        let name = clipped(&format!("Scrabble with {}", request.caller.actor.person.name), SHORT_TEXT_LIMIT);
        let mut thread = json!({ "name": name, "auto_archive_duration": THREAD_ARCHIVE_MINUTES });
        match self.kind {
            _ if self.is_forum() => thread["message"] = Message::new("A game of Scrabble.").into_parts().0,
            ChannelType::News => thread["type"] = json!(ChannelType::NewsThread),
            _ => thread["type"] = json!(ChannelType::PublicThread),
        }
        let route = Route::ChannelForumPosts { channel_id: api_channel(self.channel)? };
        let opened =
            request.bot.rest.send(Bucket::Thread(self.channel), LightMethod::Post, route, thread.into()).await?;
        rest::id_of(&opened).map(ChannelId)
    }
}

async fn look_up(request: &Request<'_>, channel: ChannelId) -> Result<Value, Failure> {
    let route = Route::Channel { channel_id: api_channel(channel)? };
    request.bot.rest.persist(LOOKUP_PATIENCE, Bucket::Lookup, LightMethod::Get, route, Body::default()).await
}
