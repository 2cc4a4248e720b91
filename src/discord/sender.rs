//! Sends outbox messages to channels and DMs, and decides from Discord's answer whether to retry.

use serde_json::json;
use serenity::all as api;
use serenity::http::{LightMethod, Route};

use super::message_builder::Message;
use super::rest::{self, Body, Bucket, RestError, code};
use super::{Bot, messages};
use crate::service::{ClaimedMessage, Delivery, LinkScope, MessageSender};
use crate::table::{Announcement, ChannelId, GameId, MessageId, Notice, Status, UserId};

impl MessageSender for Bot {
    async fn send(&self, claimed: &ClaimedMessage) -> Delivery {
        let sent = match (&claimed.message.notice, claimed.message.notice.reader()) {
            (_, Some(reader)) => self.send_dm(claimed, reader).await,
            (Notice::Public { announcement: Announcement::LobbyOpened, .. }, _) => self.post_lobby(claimed).await,
            (Notice::Public { announcement: Announcement::LobbyChanged, table }, _) => {
                self.edit_lobby(claimed, table.status == Status::Lobby).await
            }
            _ => self.post(claimed, claimed.message.place.channel).await.map(drop),
        };
        sent.map_or_else(|failure| delivery_after(claimed, &failure), |()| Delivery::Done)
    }
}

fn delivery_after(claimed: &ClaimedMessage, failure: &RestError) -> Delivery {
    let (game, is_dm) = (claimed.message.game, claimed.message.notice.reader().is_some());
    let delivery = match *failure {
        RestError::Limited(wait) => return Delivery::Wait(wait),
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
    };
    tracing::warn!(%game, is_dm, ?delivery, "sending a message: {failure}");
    delivery
}

impl Bot {
    pub(super) async fn message_for(&self, claimed: &ClaimedMessage) -> Message {
        let game = claimed.message.game;
        let board_buttons = match claimed.message.notice {
            Notice::Public { .. } => self.board_buttons(game),
            Notice::Rack { to, .. } => {
                self.optional_link_button(to, LinkScope::Player(game)).await.into_iter().collect()
            }
            Notice::CannotPost { .. } => Vec::new(),
        };
        messages::of_outbox_message(&claimed.message, claimed.dm_state.preferences.theme, board_buttons)
    }

    async fn post(&self, claimed: &ClaimedMessage, channel: ChannelId) -> Result<MessageId, RestError> {
        let mut body = Body::from(self.message_for(claimed).await.into_parts());
        body.json["nonce"] = claimed.nonce.to_string().into();
        body.json["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: api_channel(channel)? };
        rest::id_of(&self.rest.send(Bucket::Post(channel), LightMethod::Post, route, body).await?).map(MessageId)
    }

    async fn post_lobby(&self, claimed: &ClaimedMessage) -> Result<(), RestError> {
        let message = self.post(claimed, claimed.message.place.channel).await?;
        self.remember_lobby(claimed.message.game, message).await;
        Ok(())
    }

    /// Edits the lobby's message. If that is gone or cannot be edited, a lobby that is still open gets a new one.
    async fn edit_lobby(&self, claimed: &ClaimedMessage, is_open: bool) -> Result<(), RestError> {
        let channel = claimed.message.place.channel;
        if let Some(message) = self.service.lobby_message(claimed.message.game).await.map_err(unavailable)? {
            let route =
                Route::ChannelMessage { channel_id: api_channel(channel)?, message_id: api::MessageId::new(message.0) };
            let body = self.message_for(claimed).await.into_parts().into();
            match self.rest.send(Bucket::Edit(channel), LightMethod::Patch, route, body).await {
                Err(RestError::Refused { code: code::UNKNOWN_MESSAGE | code::THREAD_ARCHIVED, .. }) => {}
                edited => return edited.map(drop),
            }
        }
        if is_open { self.post_lobby(claimed).await } else { Ok(()) }
    }

    pub(super) async fn remember_lobby(&self, game: GameId, message: MessageId) {
        if let Err(error) = self.service.set_lobby_message(game, message).await {
            tracing::warn!(%game, "remembering the lobby's message: {error}");
        }
    }

    /// Sends a DM, such as a player's rack. If their DMs were closed, it tries again only when a game starts, because
    /// every refused request counts towards a ban. It sends no rack to someone who has turned racks by DM off.
    async fn send_dm(&self, claimed: &ClaimedMessage, reader: UserId) -> Result<(), RestError> {
        let dm_state = claimed.dm_state;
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
            self.post(claimed, open).await.map(drop)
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

/// serenity panics on an id of 0.
pub(super) fn api_channel(channel: ChannelId) -> Result<api::ChannelId, RestError> {
    std::num::NonZeroU64::new(channel.0)
        .map(api::ChannelId::from)
        .ok_or(RestError::Refused { status: 404, code: code::UNKNOWN_CHANNEL })
}

fn unavailable(cause: impl ToString) -> RestError {
    RestError::Unavailable(cause.to_string())
}
