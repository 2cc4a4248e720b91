//! The bot's response to an interaction, as the user receives it.

use std::fmt;
use std::ops::Deref;
use std::time::Duration;

use futures::future::BoxFuture;
use serde_json::Value;

use super::interactions::Interaction;
use super::{ChannelId, Discord, Message, WAIT_LIMIT, items, text, watch};

/// The kind of an interaction's first response.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResponseKind {
    Message,
    /// Shows "thinking…" until the bot sends the message.
    Defer,
    /// Acknowledges the interaction without showing anything.
    Acknowledge,
    /// Edits the message that holds the button or menu.
    Update,
    Suggestions,
    Form,
    /// Opens the Activity.
    Activity,
}

impl ResponseKind {
    pub(super) fn from_type(kind: &Value) -> Option<ResponseKind> {
        Some(match kind.as_u64()? {
            4 => Self::Message,
            5 => Self::Defer,
            6 => Self::Acknowledge,
            7 => Self::Update,
            8 => Self::Suggestions,
            9 => Self::Form,
            12 => Self::Activity,
            _ => return None,
        })
    }
}

/// An interaction that has been sent. Await it for the [`Reply`].
pub struct Pending {
    pub(super) discord: Discord,
    pub(super) id: u64,
}

impl Pending {
    /// Waits for the reply. Returns `None` if the bot does not acknowledge the interaction in time, or defers it and
    /// then sends nothing within `patience`.
    pub async fn outcome(self, patience: Duration) -> Option<Reply> {
        let window = self.discord.state().options.acknowledge_within;
        let (answer, at, data) = self.watch(window, |interaction| interaction.answer.clone()).await?;
        let message = match answer {
            ResponseKind::Defer => {
                Some(self.watch(patience, |interaction| interaction.results.first().cloned()).await?)
            }
            ResponseKind::Acknowledge => None,
            _ => self.look(|interaction| interaction.results.first().cloned()),
        };
        let latency = self.look(|interaction| at - interaction.sent);
        Some(Reply { pending: self, answer, latency, message, data })
    }

    /// Delivers the same interaction to the bot again.
    pub fn repeat(&self) {
        let mut state = self.discord.state();
        state.mark_interfered(self.id);
        state.deliver(self.id);
    }

    fn look<T>(&self, look: impl Fn(&Interaction) -> T) -> T {
        look(&self.discord.state().interactions[&self.id])
    }

    async fn watch<T>(&self, patience: Duration, look: impl Fn(&Interaction) -> Option<T>) -> Option<T> {
        let changed = self.look(|interaction| interaction.changed.clone());
        watch(&changed, patience, || self.look(&look)).await
    }
}

impl IntoFuture for Pending {
    type Output = Reply;
    type IntoFuture = BoxFuture<'static, Reply>;

    fn into_future(self) -> Self::IntoFuture {
        let discord = self.discord.clone();
        Box::pin(async move {
            let reply = self.outcome(WAIT_LIMIT).await;
            reply.unwrap_or_else(|| panic!("the bot did not answer. Refused: {:#?}", discord.refusals()))
        })
    }
}

/// The bot's response to an interaction. If the bot deferred, it holds the message that followed. It dereferences to
/// its [`Message`], and panics if there is none.
pub struct Reply {
    pending: Pending,
    pub answer: ResponseKind,
    /// The time from sending the interaction to its initial response.
    pub latency: Duration,
    /// The message that was posted or edited. It is `None` for a form, suggestions, the Activity or
    /// [`ResponseKind::Acknowledge`].
    pub message: Option<Message>,
    data: Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub name: String,
    pub value: String,
}

/// A modal, waiting to be filled in.
#[derive(Clone, Debug)]
pub struct Form {
    pub title: String,
    pub custom_id: String,
    pub inputs: Vec<Value>,
    pub(super) channel: ChannelId,
    pub(super) source: Option<Message>,
}

impl Form {
    /// Returns the form's title, labels, placeholders and pre-filled values.
    pub fn text(&self) -> String {
        let words = self.inputs.iter().flat_map(|input| ["label", "placeholder", "value"].map(|key| text(&input[key])));
        [&*self.title].into_iter().chain(words).filter(|words| !words.is_empty()).collect::<Vec<_>>().join("\n")
    }
}

impl Reply {
    #[track_caller]
    pub fn form(&self) -> Form {
        assert_eq!(self.answer, ResponseKind::Form, "{self:#?}");
        let (channel, source) = self.pending.look(|interaction| (interaction.channel, interaction.source().cloned()));
        let inputs = items(&self.data["components"]).iter().map(|row| row["components"][0].clone()).collect();
        let [title, custom_id] = ["title", "custom_id"].map(|key| text(&self.data[key]).to_owned());
        Form { title, custom_id, inputs, channel, source }
    }

    #[track_caller]
    pub fn choices(&self) -> Vec<Choice> {
        assert_eq!(self.answer, ResponseKind::Suggestions, "{self:#?}");
        let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        let choices = items(&self.data["choices"]).iter();
        choices.map(|choice| Choice { name: plain(&choice["name"]), value: plain(&choice["value"]) }).collect()
    }

    /// Waits for the first follow-up or edit that matches, not counting the reply's own message.
    pub async fn follow_up(&self, matches: impl Fn(&Message) -> bool) -> Message {
        let own = usize::from(self.message.is_some());
        let later = |interaction: &Interaction| interaction.results.iter().skip(own).find(|it| matches(it)).cloned();
        let found = self.pending.watch(WAIT_LIMIT, later).await;
        found.unwrap_or_else(|| panic!("no such followup came. Refused: {:#?}", self.pending.discord.refusals()))
    }

    /// Returns the reply's message. After [`ResponseKind::Acknowledge`], which has none, it waits for the next edit or
    /// follow-up.
    pub async fn settled(&self) -> Message {
        match &self.message {
            Some(message) => message.clone(),
            None => self.follow_up(|_| true).await,
        }
    }

    /// Delivers the same interaction to the bot again.
    pub fn repeat(&self) {
        self.pending.repeat();
    }
}

impl Deref for Reply {
    type Target = Message;

    #[track_caller]
    fn deref(&self) -> &Message {
        self.message.as_ref().unwrap_or_else(|| panic!("the reply has no message: {self:#?}"))
    }
}

impl fmt::Debug for Reply {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Reply").field(&self.answer).field(&self.message).field(&self.data).finish()
    }
}
