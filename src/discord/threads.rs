//! Opens threads for games.

use std::num::NonZeroU64;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::ChannelType;
use serenity::http::{LightMethod, Route};

use super::Bot;
use super::message_builder::{Message, SHORT_TEXT_LIMIT};
use super::rest::{self, Body, Bucket, RestError};
use super::sender::api_channel;
use crate::phrases::{Markup, clipped, say};
use crate::table::{ChannelId, Place};

/// One week, the longest that Discord allows, because a turn can take days.
const THREAD_ARCHIVE_MINUTES: u32 = 10080;
const LOOKUP_RETRY_TIME: Duration = Duration::from_secs(1);
/// serenity has no name for this kind of forum.
const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);

/// The channel that a new thread would belong to.
pub struct ThreadParent {
    pub channel: ChannelId,
    pub kind: ChannelType,
    /// In a forum, the tags that a new post gets.
    pub tags: Vec<Value>,
}

impl ThreadParent {
    /// `found` is the answer of [`Bot::look_up`].
    pub fn described_by(channel: ChannelId, found: &Value) -> Self {
        Self { channel, kind: ChannelType::deserialize(&found["type"]).unwrap_or(ChannelType::Text), tags: Vec::new() }
    }

    /// A forum's thread is a post, which is sent like a message and must begin with one.
    pub fn is_forum(&self) -> bool {
        [ChannelType::Forum, MEDIA_CHANNEL].contains(&self.kind)
    }

    pub async fn open_thread(&self, bot: &Bot, markup: Markup, name: &str) -> Result<ChannelId, RestError> {
        let mut thread =
            json!({ "name": clipped(name, SHORT_TEXT_LIMIT), "auto_archive_duration": THREAD_ARCHIVE_MINUTES });
        match self.kind {
            _ if self.is_forum() => {
                thread["message"] = Message::new(say!(markup, "forum-post")).into_parts().0;
                thread["applied_tags"] = json!(self.tags);
            }
            ChannelType::News => thread["type"] = json!(ChannelType::NewsThread),
            _ => thread["type"] = json!(ChannelType::PublicThread),
        }
        let route = Route::ChannelForumPosts { channel_id: api_channel(self.channel)? };
        let opened = bot.rest.send(Bucket::OpenThread(self.channel), LightMethod::Post, route, thread.into()).await?;
        rest::id_of(&opened).map(ChannelId)
    }
}

impl Bot {
    /// Asks Discord about a channel.
    pub async fn look_up(&self, channel: ChannelId) -> Result<Value, RestError> {
        let route = Route::Channel { channel_id: api_channel(channel)? };
        self.rest.send_with_retries(LOOKUP_RETRY_TIME, Bucket::Lookup, LightMethod::Get, route, Body::default()).await
    }

    /// Looks for a thread of this name, with no message yet, in a channel. A request to open a thread has no nonce, so
    /// this is how to tell whether one that got no answer took effect.
    pub async fn find_empty_thread(&self, parent: Place, name: &str) -> Result<Option<ChannelId>, RestError> {
        let Some(server) = NonZeroU64::new(parent.server.0) else { return Ok(None) };
        let route = Route::GuildThreadsActive { guild_id: server.into() };
        let active = self.rest.send(Bucket::Lookup, LightMethod::Get, route, Body::default()).await?;
        let parent_id = parent.channel.0.to_string();
        let found = active["threads"].as_array().into_iter().flatten().find(|thread| {
            thread["parent_id"] == parent_id.as_str() && thread["name"] == name && thread["last_message_id"].is_null()
        });
        found.map(|thread| rest::id_of(thread).map(ChannelId)).transpose()
    }
}
