//! Answers an interaction within Discord's 3 seconds, and defers the answer if the work takes longer. Every reply is
//! sent from here.

use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{Interaction, InteractionType, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, timeout, timeout_at};

use super::Bot;
use super::command::Command;
use super::handlers::{self, Reply, Request};
use super::incoming::{Incoming, InteractionHandle, Origin};
use super::languages::Languages;
use super::message_builder::{File, Message};
use super::rest::{self, Body, Bucket, RestError, code};
use crate::phrases::{self, Language, Markup, say};
use crate::service::{ClaimedMessage, Delivery, Error, Visibility};
use crate::table::{Announcement, MessageId, Notice};

/// After this the answer is deferred, which leaves a second for the network.
const DEFER_AFTER: Duration = Duration::from_secs(2);
/// The time limit for work after its answer is deferred. Only a database that hangs takes this long.
const DEFERRED_TIMEOUT: Duration = Duration::from_secs(10);
/// The time limit for reviews, exports and `/forget-me`, which can be slow. Discord allows 15 minutes.
const LONG_DEFERRED_TIMEOUT: Duration = Duration::from_secs(14 * 60);
const CALLBACK_RETRY_TIME: Duration = Duration::from_millis(800);
const EDIT_RETRY_TIME: Duration = Duration::from_secs(10);
const RETRY_NOW: Delivery = Delivery::Wait(Duration::ZERO);

/// Discord's interaction callback types.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Defer = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
    LaunchActivity = 12,
}

pub(super) async fn to(bot: &Bot, interaction: Interaction) {
    let began = Instant::now();
    let Some(Incoming { handle, origin, caller, invocation, channel_info, locale }) = Incoming::read(interaction)
    else {
        return;
    };
    let responder = Responder { bot, handle, origin: &origin, began };
    let is_autocomplete = matches!(origin, Origin::Autocomplete(_));
    // The limit comes first, so that a flood of requests never reaches the database.
    let admitted = match is_autocomplete {
        true => bot.service.check_autocomplete_limit(caller.user()),
        false => bot.service.check_rate_limit(caller.user()),
    };
    let languages = match admitted {
        Ok(()) => bot.languages_of(&caller, &locale).await,
        Err(_) => Languages::of_locale(&locale),
    };
    let (markup, server_language) = (Markup::Discord(languages.reader), languages.server);
    let request = |invocation| Request {
        bot,
        caller: &caller,
        invocation,
        origin: &origin,
        channel_info,
        markup,
        server_language,
        locale: &locale,
    };
    let sent = match (&invocation, &origin, admitted) {
        (None, Origin::Autocomplete(_), _) => return,
        (None, ..) => responder.reply_privately(Message::new(say!(markup, "unknown-command"))).await,
        (Some(invocation), Origin::Autocomplete(option), admitted) => {
            let request = request(invocation);
            let choices = match admitted {
                Ok(()) => {
                    timeout_at(responder.defer_at(), handlers::autocomplete(&request, option)).await.unwrap_or_default()
                }
                Err(_) => Vec::new(),
            };
            responder.callback(Callback::Choices, json!({ "choices": choices }), Vec::new()).await
        }
        (Some(invocation), _, Err(limited)) => {
            let refusal = Reply::NewPrivate(Message::new(phrases::error_message(markup, &limited)));
            responder.reply_directly(refusal, invocation.command).await
        }
        (Some(invocation), _, Ok(())) => {
            let sent = responder.answer(&request(invocation)).await;
            if matches!(invocation.command, Command::Play | Command::Pass | Command::Swap | Command::Lock) {
                bot.metrics.time_turn(began.elapsed());
            }
            sent
        }
    };
    // While two processes run the same shard, both get every interaction, and Discord refuses the slower answer.
    if let Some(failure) = sent.err().filter(|failure| failure.code() != Some(code::ALREADY_ACKNOWLEDGED)) {
        tracing::warn!(
            verb = invocation.map(|invocation| invocation.command.key()),
            "answering an interaction: {failure}"
        );
    }
}

/// Answers an interaction that serenity could not read, so that the person is not left waiting.
pub(super) async fn to_unreadable(bot: &Bot, interaction: Value) {
    let is_autocomplete = interaction["type"] == u8::from(InteractionType::Autocomplete);
    let language = interaction["locale"].as_str().and_then(Language::of_discord_locale);
    let markup = Markup::Discord(language.unwrap_or(Language::ENGLISH));
    let Ok(handle) = serde_json::from_value(interaction) else { return };
    let responder = Responder { bot, handle, origin: &Origin::Command, began: Instant::now() };
    let text = say!(markup, "unreadable-interaction");
    let sent = match is_autocomplete {
        true => responder.callback(Callback::Choices, json!({ "choices": [] }), Vec::new()).await,
        false => responder.reply_privately(Message::new(text)).await,
    };
    if let Err(failure) = sent {
        tracing::warn!("answering an unreadable interaction: {failure}");
    }
}

struct Responder<'a> {
    bot: &'a Bot,
    handle: InteractionHandle,
    origin: &'a Origin,
    began: Instant,
}

impl Responder<'_> {
    fn defer_at(&self) -> Instant {
        self.began + DEFER_AFTER
    }

    async fn answer(&self, request: &Request<'_>) -> Result<(), RestError> {
        let mut reply = Box::pin(handlers::reply_to(request));
        if let Ok(reply) = timeout_at(self.defer_at(), &mut reply).await {
            return self.reply_directly(reply, request.invocation.command).await;
        }
        // The work holds locks, so it must go on while the deferral is sent.
        let is_long = matches!(
            request.invocation.command,
            Command::Review | Command::Analyze | Command::Export | Command::ConfirmForget
        );
        let (reply, deferred) =
            tokio::join!(timeout(if is_long { LONG_DEFERRED_TIMEOUT } else { DEFERRED_TIMEOUT }, reply), self.defer());
        let failure = |error| Message::new(phrases::error_message(request.markup, &error));
        let reply = reply.unwrap_or_else(|_| {
            tracing::error!(verb = request.invocation.command.key(), "the work took too long, and was given up");
            Reply::Private(failure(Error::timed_out()))
        });
        let message = match reply {
            Reply::Private(message) | Reply::NewPrivate(message) | Reply::Public(message) => message,
            Reply::Form(_) => Message::new(say!(request.markup, "too-slow-for-form")),
            Reply::Activity => Message::new(say!(request.markup, "too-slow-for-board")),
            Reply::Applied { public_message, receipt } => {
                self.return_to_outbox(public_message).await;
                receipt
            }
            // Our deferral was accepted first, so the process that did the work cannot answer, and we must.
            Reply::AlreadyAnswered => failure(Error::DuplicateRequest),
        };
        deferred?;
        self.bot
            .rest
            .send_with_retries(
                EDIT_RETRY_TIME,
                Bucket::Interaction,
                LightMethod::Patch,
                self.original(),
                message.into_parts().into(),
            )
            .await
            .map(drop)
    }

    async fn reply_directly(&self, reply: Reply, command: Command) -> Result<(), RestError> {
        match reply {
            Reply::Private(message) => self.reply_privately(message).await,
            Reply::Public(message) if command.visibility() == Visibility::MayBePublic => {
                self.show(Callback::Message, message).await
            }
            Reply::NewPrivate(message) | Reply::Public(message) => {
                self.show(Callback::Message, message.flagged(MessageFlags::EPHEMERAL)).await
            }
            Reply::Form(form) => self.callback(Callback::Form, json!(form), Vec::new()).await,
            Reply::Activity => self.callback(Callback::LaunchActivity, Value::Null, Vec::new()).await,
            Reply::Applied { public_message, receipt } => {
                match (
                    public_message.as_ref().and_then(|public_message| self.callback_for(public_message, command)),
                    public_message,
                ) {
                    (Some(callback), Some(public_message)) => {
                        let sent = self.show_public_message(callback, &public_message).await;
                        self.bot
                            .service
                            .record_delivery(*public_message, if sent.is_ok() { Delivery::Done } else { RETRY_NOW })
                            .await;
                        sent
                    }
                    (_, public_message) => {
                        tokio::join!(self.reply_privately(receipt), self.return_to_outbox(public_message)).0
                    }
                }
            }
            Reply::AlreadyAnswered => Ok(()),
        }
    }

    /// Chooses how to send a public message as the reply, if that is possible. A lobby's update edits the lobby's
    /// message, so it can be the reply only to one of that message's own buttons.
    fn callback_for(&self, public_message: &ClaimedMessage, command: Command) -> Option<Callback> {
        let is_on_lobby = matches!(self.origin, Origin::Message(_))
            && matches!(command, Command::Join | Command::Leave | Command::Set | Command::Decline);
        match public_message.message.notice {
            Notice::Public { announcement: Announcement::LobbyChanged, .. } => is_on_lobby.then_some(Callback::Update),
            _ => Some(Callback::Message),
        }
    }

    async fn show_public_message(&self, callback: Callback, public_message: &ClaimedMessage) -> Result<(), RestError> {
        let (data, files) = self.bot.message_for(public_message).await.into_parts();
        let answer = self.send_callback(callback, data, files).await?;
        let posted = match callback {
            Callback::Message => self.id_of_reply(&answer).await,
            _ => None,
        };
        self.bot.tidy_after(&public_message.message, posted).await;
        Ok(())
    }

    /// Reads the id from Discord's answer to the callback. If that answer was lost, it asks for the message.
    async fn id_of_reply(&self, answer: &Value) -> Option<MessageId> {
        if let Ok(id) = rest::id_of(&answer["resource"]["message"]) {
            return Some(MessageId(id));
        }
        let (bucket, method, rest) = (Bucket::Interaction, LightMethod::Get, &self.bot.rest);
        let original =
            rest.send_with_retries(CALLBACK_RETRY_TIME, bucket, method, self.original(), Body::default()).await;
        rest::id_of(&original.ok()?).ok().map(MessageId)
    }

    async fn return_to_outbox(&self, public_message: Option<Box<ClaimedMessage>>) {
        if let Some(public_message) = public_message {
            self.bot.service.record_delivery(*public_message, RETRY_NOW).await;
        }
    }

    /// Sends a reply that only the caller sees. If they pressed a button on a private reply, it replaces that reply.
    async fn reply_privately(&self, message: Message) -> Result<(), RestError> {
        match self.origin {
            Origin::PrivateReply(_) => self.show(Callback::Update, message).await,
            _ => self.show(Callback::Message, message.flagged(MessageFlags::EPHEMERAL)).await,
        }
    }

    async fn defer(&self) -> Result<(), RestError> {
        match self.origin {
            Origin::PrivateReply(_) => self.callback(Callback::DeferUpdate, Value::Null, Vec::new()).await,
            _ => self.callback(Callback::Defer, json!({ "flags": MessageFlags::EPHEMERAL.bits() }), Vec::new()).await,
        }
    }

    async fn show(&self, callback: Callback, message: Message) -> Result<(), RestError> {
        let (data, files) = message.into_parts();
        self.callback(callback, data, files).await
    }

    async fn callback(&self, callback: Callback, data: Value, files: Vec<File>) -> Result<(), RestError> {
        self.send_callback(callback, data, files).await.map(drop)
    }

    async fn send_callback(&self, callback: Callback, data: Value, files: Vec<File>) -> Result<Value, RestError> {
        let route = Route::InteractionResponse { interaction_id: self.handle.id, token: &self.handle.token };
        let mut json = json!({ "type": callback as u8 });
        if !data.is_null() {
            json["data"] = data;
        }
        let body = Body { json, files };
        self.bot.rest.send_with_retries(CALLBACK_RETRY_TIME, Bucket::Interaction, LightMethod::Post, route, body).await
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.handle.application, token: &self.handle.token }
    }
}
