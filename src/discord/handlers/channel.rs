//! Checks whether the bot can post in the channel of a new game, and opens threads for games.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{ChannelType, Permissions};
use serenity::http::{LightMethod, Route};

use super::{Reply, Request};
use crate::discord::message_builder::{Message, SHORT_TEXT_LIMIT};
use crate::discord::rest::{self, Body, Bucket, RestError};
use crate::discord::sender::api_channel;
use crate::discord::setup::invite_link;
use crate::phrases::{Markup, clipped, listed};
use crate::table::ChannelId;

/// One week, the longest that Discord allows, because a turn can take days.
const THREAD_ARCHIVE_MINUTES: u32 = 10080;
const LOOKUP_RETRY_TIME: Duration = Duration::from_secs(1);
/// serenity has no name for this kind of forum.
const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);
const SHOWING_BOARDS: Permissions =
    Permissions::VIEW_CHANNEL.union(Permissions::EMBED_LINKS).union(Permissions::ATTACH_FILES);

/// Returns a reply that explains why the bot cannot post in this channel, or `None` if it can.
pub async fn refusal_to_post(request: &Request<'_>) -> Option<Reply> {
    // A DM needs no permission.
    request.caller.place?;
    if let Some(refusal) = not_a_member(request).await {
        return Some(refusal);
    }
    // A command does not bring the bot into a private thread, whatever its permissions.
    if request.channel_info.kind == Some(ChannelType::PrivateThread)
        && let Err(RestError::Refused { .. }) = look_up(request, request.caller.place?.channel).await
    {
        return Some(Reply::refusal("I am not in this private thread. Mention me here to let me in, then try again."));
    }
    let send = if request.caller.parent.is_some() {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    missing_permissions(request, SHOWING_BOARDS | send)
}

/// A server can add the commands without the bot, which then cannot post there. Discord is asked as well, because a
/// gateway proxy may not list every server.
async fn not_a_member(request: &Request<'_>) -> Option<Reply> {
    let place = request.caller.place?;
    let is_listed = request.bot.servers().contains(&place.server);
    if is_listed || !matches!(look_up(request, place.channel).await, Err(RestError::Refused { .. })) {
        return None;
    }
    Some(Reply::refusal(format!(
        "This server has my commands, but I am not a member of it, so I cannot post a game here. \
         Ask an admin to add me with this link: <{}>",
        invite_link(request.channel_info.application)
    )))
}

fn missing_permissions(request: &Request<'_>, needed: Permissions) -> Option<Reply> {
    let missing = needed - request.channel_info.permissions.filter(|granted| !granted.administrator())?;
    let names = listed(missing.get_permission_names().into_iter().map(|name| Markup::Discord.bold(name)), "and");
    let text = format!("I lack {names} in this channel. Ask an admin for that permission, then try again.");
    (!missing.is_empty()).then(|| Reply::refusal(text))
}

/// Whether this channel can have threads. DMs and the chats of voice and stage channels cannot.
pub fn has_threads(request: &Request<'_>) -> bool {
    request.caller.place.is_some()
        && !matches!(request.channel_info.kind, Some(ChannelType::Voice | ChannelType::Stage))
}

/// The channel that a new thread would belong to.
pub struct ThreadParent {
    pub channel: ChannelId,
    kind: ChannelType,
    /// In a forum, the tags that a new post gets.
    tags: Vec<Value>,
}

impl ThreadParent {
    /// Returns this channel, or if this is a thread, the channel that it belongs to.
    pub async fn of(request: &Request<'_>, here: ChannelId) -> Self {
        let Some(parent) = request.caller.parent else {
            return Self {
                channel: here,
                kind: request.channel_info.kind.unwrap_or(ChannelType::Text),
                tags: Vec::new(),
            };
        };
        let mut found = look_up(request, parent).await.unwrap_or_default();
        let kind = found.get_mut("type").and_then(|kind| serde_json::from_value(kind.take()).ok());
        Self {
            channel: parent,
            kind: kind.unwrap_or(ChannelType::Text),
            tags: tags_to_copy(request, &found, here).await,
        }
    }

    /// A forum's thread is a post, which is sent like a message and must begin with one.
    fn is_forum(&self) -> bool {
        [ChannelType::Forum, MEDIA_CHANNEL].contains(&self.kind)
    }

    pub async fn refusal_to_post(&self, request: &Request<'_>) -> Option<Reply> {
        if let Some(refusal) = not_a_member(request).await {
            return Some(refusal);
        }
        let create = if self.is_forum() { Permissions::SEND_MESSAGES } else { Permissions::CREATE_PUBLIC_THREADS };
        missing_permissions(request, SHOWING_BOARDS | Permissions::SEND_MESSAGES_IN_THREADS | create)
    }

    pub async fn open_thread(&self, request: &Request<'_>) -> Result<ChannelId, RestError> {
        let name = clipped(&format!("Scrabble with {}", request.caller.person.name), SHORT_TEXT_LIMIT);
        let mut thread = json!({ "name": name, "auto_archive_duration": THREAD_ARCHIVE_MINUTES });
        match self.kind {
            _ if self.is_forum() => {
                thread["message"] = Message::new("A game of Scrabble.").into_parts().0;
                thread["applied_tags"] = json!(self.tags);
            }
            ChannelType::News => thread["type"] = json!(ChannelType::NewsThread),
            _ => thread["type"] = json!(ChannelType::PublicThread),
        }
        let route = Route::ChannelForumPosts { channel_id: api_channel(self.channel)? };
        let opened =
            request.bot.rest.send(Bucket::OpenThread(self.channel), LightMethod::Post, route, thread.into()).await?;
        rest::id_of(&opened).map(ChannelId)
    }
}

/// A forum may require a tag on every post. The new post gets those of the current one, except any that only moderators
/// may set.
async fn tags_to_copy(request: &Request<'_>, forum: &Value, post: ChannelId) -> Vec<Value> {
    let available = forum["available_tags"].as_array().into_iter().flatten();
    let mut tags: Vec<Value> = available.filter(|tag| tag["moderated"] != true).map(|tag| tag["id"].clone()).collect();
    if !tags.is_empty() {
        let post = look_up(request, post).await.unwrap_or_default();
        tags.retain(|tag| post["applied_tags"].as_array().is_some_and(|applied| applied.contains(tag)));
    }
    tags
}

async fn look_up(request: &Request<'_>, channel: ChannelId) -> Result<Value, RestError> {
    let route = Route::Channel { channel_id: api_channel(channel)? };
    request
        .bot
        .rest
        .send_with_retries(LOOKUP_RETRY_TIME, Bucket::Lookup, LightMethod::Get, route, Body::default())
        .await
}
