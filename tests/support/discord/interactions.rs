//! Interactions. Each is sent over the gateway and must get exactly one initial response in time. After that, the bot
//! can use its token for follow-up messages and edits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::commands::has_entry_point;
use super::limits::{FILE_SIZE, check_choices, check_form};
use super::message::{EPHEMERAL, LOADING, Version};
use super::refusal::{Checked, Refused};
use super::rest::Body;
use super::state::DiscordState;
use super::{ChannelId, Discord, Message, MessageId, ResponseKind, UserId, number};

const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// The kind of user action that caused an interaction.
pub(super) enum InteractionKind {
    /// A slash command, with the text that Discord shows above a public reply to it.
    Command(String),
    Autocomplete {
        option_type: u64,
    },
    Component(Message),
    /// A submitted form, with the message whose button opened the form, if any.
    Submit(Option<Message>),
}

impl InteractionKind {
    fn source(&self) -> Option<&Message> {
        match self {
            InteractionKind::Component(message) | InteractionKind::Submit(Some(message)) => Some(message),
            _ => None,
        }
    }

    fn allows(&self, answer: ResponseKind) -> bool {
        match (self, answer) {
            (InteractionKind::Autocomplete { .. }, answer) => answer == ResponseKind::Suggestions,
            (_, ResponseKind::Suggestions) | (InteractionKind::Submit(_), ResponseKind::Form) => false,
            (_, ResponseKind::Acknowledge | ResponseKind::Update) => self.source().is_some(),
            _ => true,
        }
    }
}

pub(super) struct Interaction {
    pub user: UserId,
    pub channel: ChannelId,
    pub act: InteractionKind,
    data: Value,
    pub sent: Instant,
    /// The initial response's kind, its time, and its data if it is a form or autocomplete suggestions.
    pub answer: Option<(ResponseKind, Instant, Value)>,
    original: Option<MessageId>,
    /// Every message that was posted or edited through this interaction, as it was at that moment.
    pub results: Vec<Message>,
    /// Whether the "thinking…" placeholder of a deferred response is still showing.
    pub loading: bool,
    pub expired: bool,
    /// Whether the test has interfered with this interaction, for example by injecting a fault or delivering it twice.
    /// If so, a late or repeated response does not count as a violation.
    pub interfered: bool,
    pub changed: Arc<Notify>,
}

impl Interaction {
    pub(super) fn source(&self) -> Option<&Message> {
        self.act.source()
    }
}

pub(super) fn token(id: u64) -> String {
    format!("{}{id}", Discord::INTERACTION_TOKEN_PREFIX)
}

pub(super) fn id_of(token: &str) -> Option<u64> {
    token.strip_prefix(Discord::INTERACTION_TOKEN_PREFIX)?.parse().ok()
}

impl DiscordState {
    pub(super) fn interact(&mut self, user: UserId, channel: ChannelId, act: InteractionKind, data: Value) -> u64 {
        assert!(!self.channels[&channel].deleted, "nobody can act in a deleted channel");
        let id = self.next_id();
        let expired = self.faults.take_expiry();
        let interaction = Interaction {
            user,
            channel,
            act,
            data,
            sent: Instant::now(),
            answer: None,
            original: None,
            results: Vec::new(),
            loading: false,
            expired,
            interfered: expired,
            changed: Arc::default(),
        };
        self.interactions.insert(id, interaction);
        if self.deliver(id) != 1 {
            self.mark_interfered(id);
        }
        id
    }

    /// Sends the interaction over the gateway. Returns the number of connected sessions that received it.
    pub(super) fn deliver(&mut self, id: u64) -> usize {
        let Interaction { user, channel, act, data, .. } = &self.interactions[&id];
        let kind = match act {
            InteractionKind::Command(_) => 2,
            InteractionKind::Component(_) => 3,
            InteractionKind::Autocomplete { .. } => 4,
            InteractionKind::Submit(_) => 5,
        };
        let server = self.channels[channel].place.server();
        let mut event = json!({
            "id": id.to_string(), "application_id": Discord::BOT, "type": kind, "token": token(id), "version": 1,
            "channel_id": channel, "channel": self.channel_json(*channel), "data": data, "locale": self.users[user].locale,
            "app_permissions": self.bot_permissions(*channel), "context": u8::from(server.is_none()),
            "entitlements": [], "attachment_size_limit": FILE_SIZE,
        });
        if let Some(server) = server {
            event["guild_id"] = json!(server);
            event["member"] = self.member_json(*user);
            event["member"]["user"] = self.user_json(*user);
        } else {
            event["user"] = self.user_json(*user);
        }
        if let Some(source) = act.source() {
            event["message"] = self.message_json(self.messages.get(&source.id).unwrap_or(source));
        }
        if let Some(field) = self.faults.field_to_omit.take() {
            event.as_object_mut().unwrap().remove(field);
        }
        if self.interactions_endpoint.is_some() {
            0
        } else {
            self.gateway.dispatch(server, "INTERACTION_CREATE", &event)
        }
    }

    pub(super) fn mark_interfered(&mut self, id: u64) {
        self.interactions.entry(id).and_modify(|interaction| interaction.interfered = true);
    }

    /// Handles the initial response. Returns the message that it posted or edited, if any.
    pub(super) fn callback(&mut self, id: Option<u64>, body: &Body) -> Checked<Option<Message>> {
        let unknown = Refused::violation(404, 10062, "Unknown interaction");
        let Some((id, interaction)) = id.and_then(|id| Some((id, self.interactions.get(&id)?))) else {
            return Err(unknown);
        };
        if interaction.answer.is_some() {
            let again = Refused::violation(400, 40060, "Interaction has already been acknowledged.");
            return Err(again.unavoidable_if(interaction.interfered));
        }
        if interaction.expired || interaction.sent.elapsed() > self.options.acknowledge_within {
            return Err(unknown.unavoidable_if(interaction.interfered));
        }
        let answer = ResponseKind::from_type(&body.json["type"]).filter(|answer| interaction.act.allows(*answer));
        let answer =
            answer.ok_or_else(|| Refused::invalid(format!("type: {} cannot answer this", body.json["type"])))?;

        let (user, source, data) = (interaction.user, interaction.source().map(|it| it.id), body.part("data"));
        let mut shown = Value::Null;
        let message = match answer {
            ResponseKind::Message => {
                let blank = self.blank_reply(id, &data, true)?;
                Some(self.post(blank, &data, &["users"])?)
            }
            ResponseKind::Defer => {
                let blank = self.blank_reply(id, &data, true)?;
                Some(self.publish(Version {
                    flags: LOADING | if blank.only_for.is_some() { EPHEMERAL } else { 0 },
                    ..blank
                }))
            }
            ResponseKind::Acknowledge => None,
            ResponseKind::Activity => {
                if !has_entry_point(&self.commands) {
                    return Err(Refused::invalid("type: the application has no Activity").unavoidable_if(true));
                }
                self.join_activity(user, interaction.channel);
                None
            }
            ResponseKind::Update => {
                let source = self.existing(source)?;
                Some(self.edit(&source, &data)?)
            }
            ResponseKind::Suggestions | ResponseKind::Form => {
                match interaction.act {
                    InteractionKind::Autocomplete { option_type } => {
                        check_choices(&data.json["choices"], option_type).map(drop)?
                    }
                    _ => check_form(&data.json)?,
                }
                self.user_mut(user).shown.push(data.json.to_string());
                shown = data.json;
                None
            }
        };

        let interaction = self.interaction_mut(id);
        interaction.answer = Some((answer, Instant::now(), shown));
        interaction.original =
            message.as_ref().map(|it| it.id).or(source.filter(|_| answer == ResponseKind::Acknowledge));
        interaction.loading = answer == ResponseKind::Defer;
        interaction.results.extend(message.clone().filter(|_| answer != ResponseKind::Defer));
        interaction.changed.notify_waiters();
        Ok(message)
    }

    /// Posts a follow-up message. Straight after a defer it replaces the placeholder instead, and is ephemeral only if
    /// the placeholder was.
    pub(super) fn follow_up(&mut self, id: Option<u64>, body: &Body) -> Checked<Message> {
        let id = self.webhook(id)?;
        if self.interactions[&id].loading {
            return self.edit_reply(Some(id), None, body);
        }
        let blank = self.blank_reply(id, body, false)?;
        let message = self.post(blank, body, &["users"])?;
        Ok(self.record(id, message))
    }

    /// Looks up one of this interaction's messages. A `message` of `None` means `@original`.
    pub(super) fn find_reply(&self, id: Option<u64>, message: Option<MessageId>) -> Checked<Message> {
        let interaction = &self.interactions[&self.webhook(id)?];
        let is_own =
            |id: &MessageId| interaction.original == Some(*id) || interaction.results.iter().any(|it| it.id == *id);
        self.existing(message.or(interaction.original).filter(is_own))
    }

    pub(super) fn edit_reply(&mut self, id: Option<u64>, message: Option<MessageId>, body: &Body) -> Checked<Message> {
        let found = self.find_reply(id, message)?;
        let edited = self.edit(&found, body)?;
        Ok(self.record(self.webhook(id)?, edited))
    }

    pub(super) fn delete_reply(&mut self, id: Option<u64>, message: Option<MessageId>) -> Checked {
        let found = self.find_reply(id, message)?;
        self.messages.remove(&found.id);
        // With the placeholder deleted, the next follow-up must post a new message instead of replacing it.
        let interaction = self.interaction_mut(self.webhook(id)?);
        interaction.loading = false;
        interaction.changed.notify_waiters();
        Ok(())
    }

    fn webhook(&self, id: Option<u64>) -> Checked<u64> {
        let unknown = Refused::violation(404, 10015, "Unknown Webhook");
        match id.and_then(|id| Some((id, self.interactions.get(&id)?))) {
            None => Err(unknown),
            Some((_, interaction)) if interaction.answer.is_none() => {
                Err(unknown.unavoidable_if(interaction.interfered))
            }
            Some((_, interaction)) if interaction.expired || interaction.sent.elapsed() > TOKEN_LIFETIME => {
                Err(Refused::violation(401, 50027, "Invalid Webhook Token").unavoidable_if(interaction.expired))
            }
            Some((id, _)) => Ok(id),
        }
    }

    fn blank_reply(&mut self, id: u64, body: &Body, is_first: bool) -> Checked<Version> {
        let Interaction { user, channel, act, .. } = &self.interactions[&id];
        if self.channels[channel].deleted {
            return Err(Refused::unavoidable(404, 10003, "Unknown Channel"));
        }
        let only_for = number(&body.json["flags"]).is_some_and(|flags| flags & EPHEMERAL != 0).then_some(*user);
        let command = match act {
            InteractionKind::Command(line) if is_first => Some(line.clone()),
            _ => None,
        };
        Ok(Version { only_for, command, ..self.blank_message(*channel) })
    }

    fn existing(&self, id: Option<MessageId>) -> Checked<Message> {
        let found = id.and_then(|id| self.messages.get(&id)).cloned();
        found.ok_or_else(|| Refused::violation(404, 10008, "Unknown Message").unavoidable_if(id.is_some()))
    }

    fn record(&mut self, id: u64, message: Message) -> Message {
        let interaction = self.interaction_mut(id);
        interaction.loading = false;
        interaction.results.push(message.clone());
        interaction.changed.notify_waiters();
        message
    }

    fn interaction_mut(&mut self, id: u64) -> &mut Interaction {
        self.interactions.get_mut(&id).expect("the interaction was looked up before")
    }
}
