//! Sends outbox messages to channels and DMs, and decides from Discord's answer whether to retry.

use std::num::NonZeroU64;
use std::time::Duration;

use serde_json::json;
use serenity::all as api;
use serenity::http::{LightMethod, Route};

use super::message_builder::Message;
use super::messages::Extras;
use super::rest::{self, Body, Bucket, RestError, code};
use super::{Bot, messages};
use crate::phrases::Markup;
use crate::service::{ClaimedMessage, Delivery, Form, LinkScope, MessageSender, OutboxMessage};
use crate::table::{Announcement, ChannelId, MessageId, Mode, Notice, Status, UserId};

/// For a message that is not in the outbox, and that someone is waiting to hear about.
const SAY_RETRY_TIME: Duration = Duration::from_secs(1);

impl MessageSender for Bot {
    async fn send(&self, claimed: &ClaimedMessage) -> Delivery {
        let sent = match claimed.message.notice.reader() {
            Some(reader) => self.send_dm(claimed, reader).await,
            None => self.send_to_channel(claimed).await,
        };
        sent.map_or_else(|failure| delivery_after(claimed, &failure), |()| Delivery::Done)
    }
}

fn delivery_after(claimed: &ClaimedMessage, failure: &RestError) -> Delivery {
    let (game, is_dm) = (claimed.message.game, claimed.message.notice.reader().is_some());
    let delivery = delivery_for(failure, is_dm);
    if !matches!(delivery, Delivery::Wait(_)) {
        tracing::warn!(%game, is_dm, ?delivery, "sending a message: {failure}");
    }
    delivery
}

pub(super) fn delivery_for(failure: &RestError, is_dm: bool) -> Delivery {
    match *failure {
        RestError::Limited(wait) => Delivery::Wait(wait),
        // A block counts as a failed try, so that one message that Cloudflare objects to is sent less and less often.
        RestError::Blocked(_)
        | RestError::Unavailable(_)
        | RestError::BadToken
        | RestError::Refused { code: code::SENDING_DISABLED, .. } => Delivery::Failed,
        RestError::Refused { .. } if is_dm => Delivery::Done,
        RestError::Refused { code: code::UNKNOWN_CHANNEL, .. } => Delivery::ChannelGone,
        RestError::Refused {
            code:
                code::MISSING_ACCESS
                | code::MISSING_PERMISSION
                | code::THREAD_LOCKED
                | code::THREAD_ARCHIVED
                | code::BLOCKED_BY_AUTOMOD
                | code::BLOCKED_AS_HARMFUL_LINK,
            ..
        } => Delivery::CannotPost,
        RestError::Refused { .. } => Delivery::Done,
    }
}

impl Bot {
    /// Builds the message. What it cannot look up just now, it goes without.
    pub(super) async fn message_for(&self, claimed: &ClaimedMessage) -> Message {
        let OutboxMessage { game, place, ref notice, form } = claimed.message;
        let markup = Markup::Discord(self.language_for(claimed).await);
        let mut extras = Extras { theme: claimed.dm_state.preferences.theme, ..Extras::default() };
        match notice {
            Notice::Public { .. } if form == Form::Ping => {
                extras.board_message = self.service.board_message(game).await.ok().flatten();
            }
            Notice::Public { table, .. } => {
                extras.board_buttons = self.board_buttons(markup, game);
                if place.is_dm()
                    && table.options.mode == Mode::Classic
                    && let Ok(Some((rack, theme))) = self.service.rack_in_dm(game).await
                {
                    (extras.rack, extras.theme) = (Some(rack), theme);
                }
            }
            Notice::Rack { to, .. } => {
                extras.board_buttons.extend(self.optional_link_button(markup, *to, LinkScope::Player(game)).await);
            }
            Notice::CannotPost { .. } => {}
        }
        messages::of_outbox_message(markup, &claimed.message, extras)
    }

    /// Posts a message that belongs to no game.
    pub(super) async fn say(&self, channel: ChannelId, message: Message) -> Result<(), RestError> {
        let (route, body) =
            (Route::ChannelMessages { channel_id: api_channel(channel)? }, with_nonce(message, rand::random()));
        self.rest
            .send_with_retries(SAY_RETRY_TIME, Bucket::Post(channel), LightMethod::Post, route, body)
            .await
            .map(drop)
    }

    async fn send_to_channel(&self, claimed: &ClaimedMessage) -> Result<(), RestError> {
        let OutboxMessage { game, place, ref notice, form } = claimed.message;
        let (old, may_post) = match notice {
            // A lobby that has lost its message needs a new one only while it is open.
            Notice::Public { announcement: Announcement::LobbyChanged, table, .. } => {
                (self.service.lobby_message(game).await, table.status == Status::Lobby)
            }
            _ if form == Form::Edit => (self.service.board_message(game).await, true),
            _ => (Ok(None), true),
        };
        let (old, message) = (old.map_err(unavailable)?, self.message_for(claimed).await);
        let is_done = self.edit(place.channel, old, &message).await? || !may_post;
        let posted = if is_done { None } else { Some(self.post(claimed.nonce, place.channel, message).await?) };
        self.tidy_after(&claimed.message, posted).await;
        Ok(())
    }

    pub(super) async fn post(&self, nonce: i64, channel: ChannelId, message: Message) -> Result<MessageId, RestError> {
        let (route, body) = (Route::ChannelMessages { channel_id: api_channel(channel)? }, with_nonce(message, nonce));
        rest::id_of(&self.rest.send(Bucket::Post(channel), LightMethod::Post, route, body).await?).map(MessageId)
    }

    /// Returns false if there is no old message, or it is gone or cannot be edited.
    pub(super) async fn edit(
        &self,
        channel: ChannelId,
        old: Option<MessageId>,
        message: &Message,
    ) -> Result<bool, RestError> {
        let Some(old) = old else { return Ok(false) };
        let body = message.clone().for_edit().into_parts().into();
        match self.rest.send(Bucket::Edit(channel), LightMethod::Patch, message_route(channel, old)?, body).await {
            Err(RestError::Refused { code: code::UNKNOWN_MESSAGE | code::THREAD_ARCHIVED, .. }) => Ok(false),
            edited => edited.map(|_| true),
        }
    }

    /// In a quiet game, one DM shows the rack and is edited.
    async fn show_in_dm(&self, claimed: &ClaimedMessage, reader: UserId, channel: ChannelId) -> Result<(), RestError> {
        let (game, message) = (claimed.message.game, self.message_for(claimed).await);
        if claimed.message.form != Form::Edit {
            return self.post(claimed.nonce, channel, message).await.map(drop);
        }
        let old = self.service.rack_message(game, reader).await.map_err(unavailable)?;
        if self.edit(channel, old, &message).await? {
            return Ok(());
        }
        let posted = self.post(claimed.nonce, channel, message).await?;
        self.service.set_rack_message(game, reader, posted).await.map_err(unavailable)
    }

    /// Sends a DM, such as a player's rack. If their DMs were closed, it tries again only when a game starts, because
    /// every refused request counts towards a ban. It sends no rack to someone who has turned racks by DM off.
    async fn send_dm(&self, claimed: &ClaimedMessage, reader: UserId) -> Result<(), RestError> {
        let dm_state = &claimed.dm_state;
        let is_wanted = match claimed.message.notice {
            Notice::Rack { reason, .. } => {
                dm_state.preferences.racks_by_dm && (reason.starts_game() || !dm_state.is_closed)
            }
            _ => !dm_state.is_closed,
        };
        if !is_wanted {
            return Ok(());
        }
        let mut channel = dm_state.channel;
        let sent = async {
            let open = match channel {
                Some(open) => open,
                None => *channel.insert(self.open_dm(reader).await?),
            };
            self.show_in_dm(claimed, reader, open).await
        };
        let (sent, is_closed) = match sent.await {
            Ok(()) => (Ok(()), false),
            Err(RestError::Refused { code: code::DM_REFUSED | code::NO_SHARED_SERVER, .. }) => (Ok(()), true),
            Err(failure) if failure.code() == Some(code::UNKNOWN_CHANNEL) && dm_state.channel.is_some() => {
                channel = None;
                (Err(unavailable(failure)), dm_state.is_closed)
            }
            failed => (failed, dm_state.is_closed),
        };
        if (channel, is_closed) != (dm_state.channel, dm_state.is_closed) {
            self.service.record_dm_state(reader, channel, is_closed).await.map_err(unavailable)?;
        }
        sent
    }

    async fn open_dm(&self, reader: UserId) -> Result<ChannelId, RestError> {
        let body = json!({ "recipient_id": reader.to_string() }).into();
        rest::id_of(&self.rest.send(Bucket::OpenDm, LightMethod::Post, Route::UserMeDmChannels, body).await?)
            .map(ChannelId)
    }
}

/// Discord drops a second message with the same nonce, which makes a retry safe.
fn with_nonce(message: Message, nonce: i64) -> Body {
    let mut body = Body::from(message.into_parts());
    body.json["nonce"] = nonce.to_string().into();
    body.json["enforce_nonce"] = true.into();
    body
}

pub(super) fn message_route(channel: ChannelId, message: MessageId) -> Result<Route<'static>, RestError> {
    let message = NonZeroU64::new(message.0).ok_or(RestError::Refused { status: 404, code: code::UNKNOWN_MESSAGE })?;
    Ok(Route::ChannelMessage { channel_id: api_channel(channel)?, message_id: message.into() })
}

/// serenity panics on an id of 0.
pub(super) fn api_channel(channel: ChannelId) -> Result<api::ChannelId, RestError> {
    NonZeroU64::new(channel.0)
        .map(api::ChannelId::from)
        .ok_or(RestError::Refused { status: 404, code: code::UNKNOWN_CHANNEL })
}

fn unavailable(cause: impl ToString) -> RestError {
    RestError::Unavailable(cause.to_string())
}
