//! Checks whether the bot can post in the channel of a new game, and open threads there.

use serde_json::Value;
use serenity::all::{ChannelType, Permissions};

use super::{Reply, Request};
use crate::discord::rest::RestError;
use crate::discord::setup::invite_link;
use crate::discord::threads::ThreadParent;
use crate::phrases::{say, selector_key};
use crate::table::ChannelId;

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
        && let Err(RestError::Refused { .. }) = request.bot.look_up(request.caller.place?.channel).await
    {
        return Some(Reply::refusal(say!(request.markup, "channel-private-thread")));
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
    if is_listed || !matches!(request.bot.look_up(place.channel).await, Err(RestError::Refused { .. })) {
        return None;
    }
    Some(Reply::refusal(say!(
        request.markup,
        "channel-not-a-member",
        link = invite_link(request.channel_info.application)
    )))
}

fn missing_permissions(request: &Request<'_>, needed: Permissions) -> Option<Reply> {
    let missing = needed - request.channel_info.permissions.filter(|granted| !granted.administrator())?;
    let names = request.markup.all_of(
        missing
            .get_permission_names()
            .into_iter()
            .map(|name| request.markup.bold(say!(request.markup, "permission", key = selector_key(name), name))),
    );
    let text = say!(request.markup, "channel-lacks-permissions", permissions = names);
    (!missing.is_empty()).then(|| Reply::refusal(text))
}

/// Whether this channel can have threads. DMs and the chats of voice and stage channels cannot.
pub fn has_threads(request: &Request<'_>) -> bool {
    request.caller.place.is_some()
        && !matches!(request.channel_info.kind, Some(ChannelType::Voice | ChannelType::Stage))
}

impl ThreadParent {
    /// Returns this channel, or if this is a thread, the channel that it belongs to.
    pub(super) async fn of(request: &Request<'_>, here: ChannelId) -> Self {
        let Some(parent) = request.caller.parent else {
            return Self {
                channel: here,
                kind: request.channel_info.kind.unwrap_or(ChannelType::Text),
                tags: Vec::new(),
            };
        };
        let found = request.bot.look_up(parent).await.unwrap_or_default();
        Self { tags: tags_to_copy(request, &found, here).await, ..Self::described_by(parent, &found) }
    }

    pub(super) async fn refusal_to_post(&self, request: &Request<'_>) -> Option<Reply> {
        if let Some(refusal) = not_a_member(request).await {
            return Some(refusal);
        }
        let create = if self.is_forum() { Permissions::SEND_MESSAGES } else { Permissions::CREATE_PUBLIC_THREADS };
        missing_permissions(request, SHOWING_BOARDS | Permissions::SEND_MESSAGES_IN_THREADS | create)
    }
}

/// A forum may require a tag on every post. The new post gets those of the current one, except any that only moderators
/// may set.
async fn tags_to_copy(request: &Request<'_>, forum: &Value, post: ChannelId) -> Vec<Value> {
    let available = forum["available_tags"].as_array().into_iter().flatten();
    let mut tags: Vec<Value> = available.filter(|tag| tag["moderated"] != true).map(|tag| tag["id"].clone()).collect();
    if !tags.is_empty() {
        let post = request.bot.look_up(post).await.unwrap_or_default();
        tags.retain(|tag| post["applied_tags"].as_array().is_some_and(|applied| applied.contains(tag)));
    }
    tags
}
