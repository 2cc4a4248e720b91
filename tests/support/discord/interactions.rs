//! An interaction's life: sent, acknowledged once and in time, then followed up through its token.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::sync::Notify;

use super::limits::{FILE_SIZE, check_choices, check_form};
use super::message::{EPHEMERAL, LOADING, Version};
use super::refusal::{Checked, Refused};
use super::rest::Body;
use super::world::World;
use super::{Answer, ChannelId, Discord, Message, MessageId, UserId, number};

const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);

/// What a person did.
pub(super) enum Act {
    /// With the command as others can read it above a public reply.
    Command(String),
    Autocomplete {
        option_type: u64,
    },
    Component(Message),
    /// With the message whose button opened the form, if one did.
    Submit(Option<Message>),
}

impl Act {
    fn source(&self) -> Option<&Message> {
        match self {
            Act::Component(message) | Act::Submit(Some(message)) => Some(message),
            _ => None,
        }
    }

    fn allows(&self, answer: Answer) -> bool {
        match (self, answer) {
            (Act::Autocomplete { .. }, answer) => answer == Answer::Suggestions,
            (_, Answer::Suggestions) | (Act::Submit(_), Answer::Form) => false,
            (_, Answer::Acknowledge | Answer::Update) => self.source().is_some(),
            _ => true,
        }
    }
}

pub(super) struct Interaction {
    pub user: UserId,
    pub channel: ChannelId,
    pub act: Act,
    data: Value,
    pub sent: Instant,
    /// The first response, when it came, and its data if that is a form or suggestions.
    pub answer: Option<(Answer, Instant, Value)>,
    original: Option<MessageId>,
    /// Each message that was posted or edited through it, as it then read.
    pub results: Vec<Message>,
    /// The placeholder of a defer is still showing.
    pub loading: bool,
    pub expired: bool,
    /// The test has made a late or second answer reasonable.
    pub disturbed: bool,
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

impl World {
    pub(super) fn interact(&mut self, user: UserId, channel: ChannelId, act: Act, data: Value) -> u64 {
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
            disturbed: expired,
            changed: Arc::default(),
        };
        self.interactions.insert(id, interaction);
        if self.deliver(id) != 1 {
            self.disturb(id);
        }
        id
    }

    /// Sends the interaction over the gateway. Gives the number of connected sessions that got it.
    pub(super) fn deliver(&mut self, id: u64) -> usize {
        let Interaction { user, channel, act, data, .. } = &self.interactions[&id];
        let kind = match act {
            Act::Command(_) => 2,
            Act::Component(_) => 3,
            Act::Autocomplete { .. } => 4,
            Act::Submit(_) => 5,
        };
        let server = self.channels[channel].place.server();
        let mut event = json!({
            "id": id.to_string(), "application_id": Discord::BOT, "type": kind, "token": token(id), "version": 1,
            "channel_id": channel, "channel": self.channel_json(*channel), "data": data, "locale": "en-US",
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

    pub(super) fn disturb(&mut self, id: u64) {
        self.interactions.entry(id).and_modify(|interaction| interaction.disturbed = true);
    }

    /// The first response. Gives the message that it posted or changed.
    pub(super) fn callback(&mut self, id: Option<u64>, body: &Body) -> Checked<Option<Message>> {
        let unknown = Refused::violation(404, 10062, "Unknown interaction");
        let Some((id, interaction)) = id.and_then(|id| Some((id, self.interactions.get(&id)?))) else {
            return Err(unknown);
        };
        if interaction.answer.is_some() {
            let again = Refused::violation(400, 40060, "Interaction has already been acknowledged.");
            return Err(again.excused(interaction.disturbed));
        }
        if interaction.expired || interaction.sent.elapsed() > self.options.acknowledge_within {
            return Err(unknown.excused(interaction.disturbed));
        }
        let answer = Answer::from_type(&body.json["type"]).filter(|answer| interaction.act.allows(*answer));
        let answer =
            answer.ok_or_else(|| Refused::invalid(format!("type: {} cannot answer this", body.json["type"])))?;

        let (user, source, data) = (interaction.user, interaction.source().map(|it| it.id), body.part("data"));
        let mut shown = Value::Null;
        let message = match answer {
            Answer::Message => {
                let blank = self.blank_reply(id, &data, true)?;
                Some(self.post(blank, &data, &["users"])?)
            }
            Answer::Defer => {
                let blank = self.blank_reply(id, &data, true)?;
                Some(self.publish(Version {
                    flags: LOADING | if blank.only_for.is_some() { EPHEMERAL } else { 0 },
                    ..blank
                }))
            }
            Answer::Acknowledge => None,
            Answer::Update => {
                let source = self.existing(source)?;
                Some(self.edit(&source, &data)?)
            }
            Answer::Suggestions | Answer::Form => {
                match interaction.act {
                    Act::Autocomplete { option_type } => check_choices(&data.json["choices"], option_type).map(drop)?,
                    _ => check_form(&data.json)?,
                }
                self.user_mut(user).shown.push(data.json.to_string());
                shown = data.json;
                None
            }
        };

        let interaction = self.interaction_mut(id);
        interaction.answer = Some((answer, Instant::now(), shown));
        interaction.original = message.as_ref().map(|it| it.id).or(source.filter(|_| answer == Answer::Acknowledge));
        interaction.loading = answer == Answer::Defer;
        interaction.results.extend(message.clone().filter(|_| answer != Answer::Defer));
        interaction.changed.notify_waiters();
        Ok(message)
    }

    /// Straight after a defer this fills the placeholder, and stays as public or as private as that was.
    pub(super) fn follow_up(&mut self, id: Option<u64>, body: &Body) -> Checked<Message> {
        let id = self.webhook(id)?;
        if self.interactions[&id].loading {
            return self.edit_reply(Some(id), None, body);
        }
        let blank = self.blank_reply(id, body, false)?;
        let message = self.post(blank, body, &["users"])?;
        Ok(self.record(id, message))
    }

    /// A message of this interaction's: `None` is `@original`.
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
        // The person is still waiting for the answer, which can now only be a followup.
        let interaction = self.interaction_mut(self.webhook(id)?);
        interaction.loading = false;
        interaction.changed.notify_waiters();
        Ok(())
    }

    fn webhook(&self, id: Option<u64>) -> Checked<u64> {
        let unknown = Refused::violation(404, 10015, "Unknown Webhook");
        match id.and_then(|id| Some((id, self.interactions.get(&id)?))) {
            None => Err(unknown),
            Some((_, interaction)) if interaction.answer.is_none() => Err(unknown.excused(interaction.disturbed)),
            Some((_, interaction)) if interaction.expired || interaction.sent.elapsed() > TOKEN_LIFETIME => {
                Err(Refused::violation(401, 50027, "Invalid Webhook Token").excused(interaction.expired))
            }
            Some((id, _)) => Ok(id),
        }
    }

    fn blank_reply(&mut self, id: u64, body: &Body, is_first: bool) -> Checked<Version> {
        let Interaction { user, channel, act, .. } = &self.interactions[&id];
        if self.channels[channel].deleted {
            return Err(Refused::circumstance(404, 10003, "Unknown Channel"));
        }
        let only_for = number(&body.json["flags"]).is_some_and(|flags| flags & EPHEMERAL != 0).then_some(*user);
        let command = match act {
            Act::Command(line) if is_first => Some(line.clone()),
            _ => None,
        };
        Ok(Version { only_for, command, ..self.blank_message(*channel) })
    }

    fn existing(&self, id: Option<MessageId>) -> Checked<Message> {
        let found = id.and_then(|id| self.messages.get(&id)).cloned();
        found.ok_or_else(|| Refused::violation(404, 10008, "Unknown Message").excused(id.is_some()))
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
