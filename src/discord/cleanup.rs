//! Tidies a game's channel after each message. Outdated messages lose their buttons, and in a quiet game are deleted.
//!
//! This is done in the background and given up after a few seconds, so that it never holds up a game. A button that it
//! misses is still safe to press.

use std::time::Duration;

use serde_json::json;
use serenity::http::LightMethod;

use super::Bot;
use super::rest::{Body, Bucket};
use super::sender::message_route;
use crate::service::{Form, OutboxMessage, Outdated, Posted};
use crate::table::{Announcement, MessageId, Notice};

const RETRY_TIME: Duration = Duration::from_secs(10);

impl Bot {
    /// Call it once a message has gone to the channel. `posted` is its id, unless it was an edit.
    pub(super) async fn tidy_after(&self, sent: &OutboxMessage, posted: Option<MessageId>) {
        let Notice::Public { announcement, table, .. } = &sent.notice else { return };
        let (game, channel, deletes) = (sent.game, sent.place.channel, table.options.quiet);
        if let (Announcement::LobbyOpened | Announcement::LobbyChanged, Some(id)) = (announcement, posted)
            && let Err(error) = self.service.set_lobby_message(game, id).await
        {
            tracing::warn!(%game, "remembering the lobby's message: {error}");
        }
        let (outdated, new) = match effect(sent, posted) {
            (Outdated::Nothing, None) => return,
            effect => effect,
        };
        let old_messages = match self.service.replace_messages(game, outdated, new).await {
            Ok(old_messages) => old_messages,
            Err(error) => return tracing::warn!(%game, "remembering a message: {error}"),
        };
        let rest = self.rest.clone();
        tokio::spawn(async move {
            for old in old_messages {
                let (bucket, method, body) = match deletes {
                    true => (Bucket::Delete(channel), LightMethod::Delete, Body::default()),
                    false => (Bucket::Edit(channel), LightMethod::Patch, without_buttons()),
                };
                let tidy = async {
                    rest.send_with_retries(RETRY_TIME, bucket, method, message_route(channel, old)?, body).await
                };
                if let Err(failure) = tidy.await {
                    tracing::debug!(%game, "tidying an old message: {failure}");
                }
            }
        });
    }
}

/// Returns the messages that this one outdates, and how to record it if a later one will outdate it in turn.
fn effect(sent: &OutboxMessage, posted: Option<MessageId>) -> (Outdated, Option<Posted>) {
    use Announcement::*;
    let Notice::Public { announcement, table, .. } = &sent.notice else { return (Outdated::Nothing, None) };
    let (board, prompt) = (posted.map(Posted::Board), posted.map(Posted::Prompt));
    match (sent.form, announcement) {
        (Form::Ping, _) => (Outdated::Prompts, prompt.filter(|_| !sent.notice.is_lasting())),
        // Its ping has just replaced the earlier prompts.
        (Form::Edit, _) if sent.notice.needs_attention() => (Outdated::Nothing, board),
        (Form::Edit, Paused | PausedFor { .. }) => (Outdated::Nothing, board),
        (Form::Edit, _) => (Outdated::Prompts, board),
        _ if !table.status.is_live() && !table.options.quiet => (Outdated::All, None),
        _ if !table.status.is_live() => (Outdated::Prompts, None),
        (_, Dealt | Moved { .. } | Undone | Pass(_)) => (Outdated::All, board),
        (_, Reminder(_)) => (Outdated::Prompts, prompt),
        (_, LobbyFull | Invited(_)) => (Outdated::Nothing, prompt),
        (_, LobbyOpened | LobbyChanged | Kicked(_) | Paused | PausedFor { .. } | Resumed | Abandoned) => {
            (Outdated::Nothing, None)
        }
    }
}

fn without_buttons() -> Body {
    json!({ "components": [], "allowed_mentions": { "parse": [] } }).into()
}
