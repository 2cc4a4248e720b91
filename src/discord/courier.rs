//! Sending the outbox's letters to channels and DMs, and what each of Discord's answers means for them.

use serde_json::json;
use serenity::all as api;
use serenity::http::{LightMethod, Route};

use super::rest::{self, Body, Bucket, Failure, code};
use super::{Bot, messages};
use crate::service::{Courier, Delivery, Parcel};
use crate::table::{ChannelId, GameId, MessageId, News, Notice, Status, UserId};

impl Courier for Bot {
    async fn deliver(&self, parcel: &Parcel) -> Delivery {
        let sent = match (&parcel.letter.notice, parcel.letter.notice.reader()) {
            (_, Some(reader)) => self.send_dm(parcel, reader).await,
            (Notice::Public { news: News::LobbyOpened, .. }, _) => self.post_lobby(parcel).await,
            (Notice::Public { news: News::LobbyChanged, table }, _) => {
                self.edit_lobby(parcel, table.status == Status::Lobby).await
            }
            _ => self.post(parcel, parcel.letter.place.channel).await.map(drop),
        };
        sent.map_or_else(|failure| judge(parcel, &failure), |()| Delivery::Done)
    }
}

fn judge(parcel: &Parcel, failure: &Failure) -> Delivery {
    let (game, is_dm) = (parcel.letter.game, parcel.letter.notice.reader().is_some());
    let delivery = match *failure {
        Failure::Limited(wait) => return Delivery::Wait(wait),
        // A block counts as a failed try, so that one message that Cloudflare objects to is sent less and less often.
        Failure::Blocked(_)
        | Failure::Unavailable(_)
        | Failure::BadToken
        | Failure::Refused { code: code::SENDING_DISABLED, .. } => Delivery::Failed,
        Failure::Refused { .. } if is_dm => Delivery::Done,
        Failure::Refused { code: code::UNKNOWN_CHANNEL, .. } => Delivery::ChannelGone,
        Failure::Refused {
            code:
                code::MISSING_ACCESS
                | code::MISSING_PERMISSION
                | code::THREAD_LOCKED
                | code::THREAD_ARCHIVED
                | code::BLOCKED_BY_AUTOMOD
                | code::BLOCKED_AS_HARMFUL_LINK,
            ..
        } => Delivery::NoAccess,
        Failure::Refused { .. } => Delivery::Done,
    };
    tracing::warn!(%game, is_dm, ?delivery, "sending a message: {failure}");
    delivery
}

impl Bot {
    async fn post(&self, parcel: &Parcel, channel: ChannelId) -> Result<MessageId, Failure> {
        let mut body = body_of(parcel);
        body.json["nonce"] = parcel.nonce.to_string().into();
        body.json["enforce_nonce"] = true.into();
        let route = Route::ChannelMessages { channel_id: api_channel(channel)? };
        rest::id_of(&self.rest.send(Bucket::Post(channel), LightMethod::Post, route, body).await?).map(MessageId)
    }

    async fn post_lobby(&self, parcel: &Parcel) -> Result<(), Failure> {
        let message = self.post(parcel, parcel.letter.place.channel).await?;
        self.remember_lobby(parcel.letter.game, message).await;
        Ok(())
    }

    /// A lobby whose message is gone, or cannot be edited, gets a new one while it is open.
    async fn edit_lobby(&self, parcel: &Parcel, is_open: bool) -> Result<(), Failure> {
        let channel = parcel.letter.place.channel;
        if let Some(message) = self.service.lobby_message(parcel.letter.game).await.map_err(unavailable)? {
            let route =
                Route::ChannelMessage { channel_id: api_channel(channel)?, message_id: api::MessageId::new(message.0) };
            match self.rest.send(Bucket::Edit(channel), LightMethod::Patch, route, body_of(parcel)).await {
                Err(Failure::Refused { code: code::UNKNOWN_MESSAGE | code::THREAD_ARCHIVED, .. }) => {}
                edited => return edited.map(drop),
            }
        }
        if is_open { self.post_lobby(parcel).await } else { Ok(()) }
    }

    pub(super) async fn remember_lobby(&self, game: GameId, message: MessageId) {
        if let Err(error) = self.service.set_lobby_message(game, message).await {
            tracing::warn!(%game, "remembering the lobby's message: {error}");
        }
    }

    /// Closed DMs are tried again only when a game starts, since every refusal counts towards a ban.
    async fn send_dm(&self, parcel: &Parcel, reader: UserId) -> Result<(), Failure> {
        let mailbox = parcel.mailbox;
        let is_wanted = match parcel.letter.notice {
            Notice::Rack { occasion, .. } => {
                mailbox.preferences.racks_by_dm && (occasion.starts_game() || !mailbox.is_closed)
            }
            _ => !mailbox.is_closed,
        };
        if !is_wanted {
            return Ok(());
        }
        let mut channel = mailbox.channel;
        let sent = async {
            let open = match channel {
                Some(open) => open,
                None => *channel.insert(self.open_dm(reader).await?),
            };
            self.post(parcel, open).await.map(drop)
        };
        let (sent, is_closed) = match sent.await {
            Ok(()) => (Ok(()), false),
            Err(Failure::Refused { code: code::DM_REFUSED | code::NO_SHARED_SERVER, .. }) => (Ok(()), true),
            Err(failure) if failure.code() == Some(code::UNKNOWN_CHANNEL) && mailbox.channel.is_some() => {
                channel = None;
                (Err(unavailable(failure)), mailbox.is_closed)
            }
            failed => (failed, mailbox.is_closed),
        };
        if (channel, is_closed) != (mailbox.channel, mailbox.is_closed) {
            self.service.found_mailbox(reader, channel, is_closed).await.map_err(unavailable)?;
        }
        sent
    }

    async fn open_dm(&self, reader: UserId) -> Result<ChannelId, Failure> {
        let body = json!({ "recipient_id": reader.to_string() }).into();
        rest::id_of(&self.rest.send(Bucket::OpenDm, LightMethod::Post, Route::UserMeDmChannels, body).await?)
            .map(ChannelId)
    }
}

fn body_of(parcel: &Parcel) -> Body {
    messages::of_letter(&parcel.letter, parcel.mailbox.preferences.theme).into_parts().into()
}

/// serenity panics on an id of 0.
pub(super) fn api_channel(channel: ChannelId) -> Result<api::ChannelId, Failure> {
    std::num::NonZeroU64::new(channel.0)
        .map(api::ChannelId::from)
        .ok_or(Failure::Refused { status: 404, code: code::UNKNOWN_CHANNEL })
}

fn unavailable(cause: impl ToString) -> Failure {
    Failure::Unavailable(cause.to_string())
}
