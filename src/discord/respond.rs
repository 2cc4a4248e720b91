//! The one dispatcher: limits, answering within Discord's 3 seconds, and what is public and what private.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use serenity::all::{Interaction, InteractionType, MessageFlags};
use serenity::http::{LightMethod, Route};
use tokio::time::timeout;

use super::Bot;
use super::call::Verb;
use super::commands::{self, Reply, Request};
use super::incoming::{Incoming, Origin, Ticket};
use super::message::{File, Message};
use super::messages;
use super::rest::{self, Body, Bucket, Failure, code};
use crate::phrases::{self, Voice};
use crate::service::{Delivery, Error, Parcel};
use crate::table::{MessageId, News, Notice};

/// After this the answer is deferred, which leaves a second for the network.
const IN_TIME: Duration = Duration::from_secs(2);
/// How much longer the work then gets. Only a database that hangs takes so long, and it is better to say so.
const OVERTIME: Duration = Duration::from_secs(10);
/// The same for work that may queue or has many parts, within the 15 minutes that Discord allows.
const LONG_OVERTIME: Duration = Duration::from_secs(14 * 60);
const CALLBACK_PATIENCE: Duration = Duration::from_millis(800);
const EDIT_PATIENCE: Duration = Duration::from_secs(10);
const NOT_TRIED: Delivery = Delivery::Wait(Duration::ZERO);

/// Discord's interaction callback types.
#[derive(Clone, Copy)]
enum Callback {
    Message = 4,
    Defer = 5,
    DeferUpdate = 6,
    Update = 7,
    Choices = 8,
    Form = 9,
}

pub(super) async fn to(bot: &Bot, interaction: Interaction) {
    let began = Instant::now();
    let Some(Incoming { ticket, origin, caller, call, venue }) = Incoming::read(interaction) else { return };
    let responder = Responder { bot, ticket, origin: &origin };
    let sent = match (&call, &origin) {
        (None, Origin::Typing(_)) => return,
        (None, _) => {
            responder.privately(Message::new("This version of the bot does not know that one. Try `/help`.")).await
        }
        (Some(call), Origin::Typing(option)) => {
            let request = Request { bot, caller: &caller, call, origin: &origin, venue };
            let choices = match bot.service.admit_suggestion(caller.user()) {
                Ok(()) => timeout(IN_TIME, commands::suggest(&request, option)).await.unwrap_or_default(),
                Err(_) => Vec::new(),
            };
            responder.callback(Callback::Choices, json!({ "choices": choices }), Vec::new()).await
        }
        (Some(call), _) => {
            let sent = responder.answer(&Request { bot, caller: &caller, call, origin: &origin, venue }).await;
            if matches!(call.verb, Verb::Play | Verb::Pass | Verb::Swap | Verb::Lock) {
                bot.metrics.time_turn(began.elapsed());
            }
            sent
        }
    };
    // While two processes run one shard, both hear every interaction and the slower is refused.
    if let Some(failure) = sent.err().filter(|failure| failure.code() != Some(code::ALREADY_ACKNOWLEDGED)) {
        tracing::warn!(verb = call.map(|call| call.verb.name()), "answering an interaction: {failure}");
    }
}

/// Answers an interaction that serenity could not read, so that the person is not left waiting.
pub(super) async fn to_unreadable(bot: &Bot, interaction: Value) {
    let is_autocomplete = interaction["type"] == u8::from(InteractionType::Autocomplete);
    let Ok(ticket) = serde_json::from_value(interaction) else { return };
    let responder = Responder { bot, ticket, origin: &Origin::Command };
    let text = "I could not read what Discord sent me, so nothing was done. It is in the operator's log. Try again.";
    let sent = match is_autocomplete {
        true => responder.callback(Callback::Choices, json!({ "choices": [] }), Vec::new()).await,
        false => responder.privately(Message::new(text)).await,
    };
    if let Err(failure) = sent {
        tracing::warn!("answering an unreadable interaction: {failure}");
    }
}

struct Responder<'a> {
    bot: &'a Bot,
    ticket: Ticket,
    origin: &'a Origin,
}

impl Responder<'_> {
    async fn answer(&self, request: &Request<'_>) -> Result<(), Failure> {
        let mut reply = Box::pin(commands::reply_to(request));
        if let Ok(reply) = timeout(IN_TIME, &mut reply).await {
            return self.in_time(reply, request.call.verb).await;
        }
        // The work holds locks, so it must go on while the deferral is sent.
        let is_long = matches!(request.call.verb, Verb::Review | Verb::Export | Verb::ReallyForget);
        let (reply, deferred) =
            tokio::join!(timeout(if is_long { LONG_OVERTIME } else { OVERTIME }, reply), self.defer());
        let failure = |error| Message::new(phrases::failure(Voice::Chat, &error));
        let reply = reply.unwrap_or_else(|_| {
            tracing::error!(verb = request.call.verb.name(), "the work took too long, and was given up");
            Reply::Private(failure(Error::timed_out()))
        });
        let message = match reply {
            Reply::Private(message) | Reply::Aside(message) | Reply::Public(message) => message,
            Reply::Form(_) => Message::new("That took too long for Discord to open a form. Press the button again."),
            Reply::Done { post, receipt } => {
                self.leave_to_outbox(post).await;
                receipt
            }
            // The placeholder is ours, so the process that did the work cannot fill it.
            Reply::Nothing => failure(Error::Repeat),
        };
        deferred?;
        self.bot
            .rest
            .persist(
                EDIT_PATIENCE,
                Bucket::Interaction,
                LightMethod::Patch,
                self.original(),
                message.into_parts().into(),
            )
            .await
            .map(drop)
    }

    async fn in_time(&self, reply: Reply, verb: Verb) -> Result<(), Failure> {
        match reply {
            Reply::Private(message) => self.privately(message).await,
            Reply::Aside(message) => self.show(Callback::Message, message.flagged(MessageFlags::EPHEMERAL)).await,
            Reply::Public(message) => self.show(Callback::Message, message).await,
            Reply::Form(form) => self.callback(Callback::Form, json!(form), Vec::new()).await,
            Reply::Done { post, receipt } => {
                match (post.as_ref().and_then(|post| self.way_to_show(post, verb)), post) {
                    (Some(callback), Some(post)) => {
                        let sent = self.show_post(callback, &post).await;
                        self.bot.service.settle(*post, if sent.is_ok() { Delivery::Done } else { NOT_TRIED }).await;
                        sent
                    }
                    (_, post) => tokio::join!(self.privately(receipt), self.leave_to_outbox(post)).0,
                }
            }
            Reply::Nothing => Ok(()),
        }
    }

    /// A changed lobby can be the reply only to one of that lobby's own buttons.
    fn way_to_show(&self, post: &Parcel, verb: Verb) -> Option<Callback> {
        let is_on_lobby =
            matches!(self.origin, Origin::Message(_)) && matches!(verb, Verb::Join | Verb::Leave | Verb::Set);
        match post.letter.notice {
            Notice::Public { news: News::LobbyChanged, .. } => is_on_lobby.then_some(Callback::Update),
            _ => Some(Callback::Message),
        }
    }

    async fn show_post(&self, callback: Callback, post: &Parcel) -> Result<(), Failure> {
        self.show(callback, messages::of_letter(&post.letter, post.mailbox.preferences.theme)).await?;
        if let Notice::Public { news: News::LobbyOpened, .. } = post.letter.notice {
            // Without its id, the lobby's next change is posted as a new message.
            let original = self
                .bot
                .rest
                .persist(CALLBACK_PATIENCE, Bucket::Interaction, LightMethod::Get, self.original(), Body::default())
                .await;
            if let Ok(id) = original.and_then(|message| rest::id_of(&message)) {
                self.bot.remember_lobby(post.letter.game, MessageId(id)).await;
            }
        }
        Ok(())
    }

    async fn leave_to_outbox(&self, post: Option<Box<Parcel>>) {
        if let Some(post) = post {
            self.bot.service.settle(*post, NOT_TRIED).await;
        }
    }

    /// In place of the private reply that was pressed, if there is one.
    async fn privately(&self, message: Message) -> Result<(), Failure> {
        match self.origin {
            Origin::PrivateReply(_) => self.show(Callback::Update, message).await,
            _ => self.show(Callback::Message, message.flagged(MessageFlags::EPHEMERAL)).await,
        }
    }

    async fn defer(&self) -> Result<(), Failure> {
        match self.origin {
            Origin::PrivateReply(_) => self.callback(Callback::DeferUpdate, Value::Null, Vec::new()).await,
            _ => self.callback(Callback::Defer, json!({ "flags": MessageFlags::EPHEMERAL.bits() }), Vec::new()).await,
        }
    }

    async fn show(&self, callback: Callback, message: Message) -> Result<(), Failure> {
        let (data, files) = message.into_parts();
        self.callback(callback, data, files).await
    }

    async fn callback(&self, callback: Callback, data: Value, files: Vec<File>) -> Result<(), Failure> {
        let route = Route::InteractionResponse { interaction_id: self.ticket.id, token: &self.ticket.token };
        let mut json = json!({ "type": callback as u8 });
        if !data.is_null() {
            json["data"] = data;
        }
        let body = Body { json, files };
        self.bot.rest.persist(CALLBACK_PATIENCE, Bucket::Interaction, LightMethod::Post, route, body).await.map(drop)
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse { application_id: self.ticket.application, token: &self.ticket.token }
    }
}
