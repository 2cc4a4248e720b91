//! The bot's messages as users see them, and the code that creates or edits one from a request.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use axum::body::Bytes;
use serde_json::{Value, json};

use super::refusal::{Checked, Refused, require};
use super::rest::Body;
use super::state::DiscordState;
use super::{ChannelId, Discord, MessageId, UserId, items, limits, number, text};

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const LOADING: u64 = 1 << 7;
const SILENT: u64 = 1 << 12;

/// A snapshot of one of the bot's messages. Later edits do not change it.
#[derive(Clone, Debug)]
pub struct Message(pub(super) Arc<Version>);

#[derive(Clone, Debug)]
pub struct Version {
    pub id: MessageId,
    pub channel: ChannelId,
    pub content: String,
    pub embeds: Vec<Value>,
    /// The action rows.
    pub rows: Vec<Value>,
    pub attachments: Vec<Attachment>,
    pub flags: u64,
    /// Who was notified when the message was posted. Edits notify nobody.
    pub pings: Pings,
    /// The one person who sees it, if it is ephemeral.
    pub only_for: Option<UserId>,
    /// The command that the message replies to, with its options. Anyone who sees the reply can read this.
    pub command: Option<String>,
    pub edits: u32,
}

#[derive(Clone)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
    pub alt_text: Option<String>,
    pub size: usize,
    /// The file's contents, which are empty if `Options::keep_files` is off.
    pub bytes: Bytes,
}

impl fmt::Debug for Attachment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({} bytes, {:?})", self.name, self.size, self.alt_text)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pings {
    pub users: BTreeSet<UserId>,
    pub roles: BTreeSet<u64>,
    pub everyone: bool,
}

impl Pings {
    /// Pings for these users only, with no role and no `@everyone`.
    pub fn only(users: impl IntoIterator<Item = UserId>) -> Pings {
        Pings { users: users.into_iter().collect(), ..Pings::default() }
    }

    /// Works out who a message notifies. A mention counts even after a backslash or in a code span, so that the bot has
    /// to rely on `allowed_mentions` and not on escaping.
    fn of(content: &str, allowed: &Value, by_default: &[&str]) -> Pings {
        let parses = |kind: &str| match allowed {
            Value::Null => by_default.contains(&kind),
            allowed => items(&allowed["parse"]).iter().any(|parsed| parsed == kind),
        };
        let mentioned = |opening: &'static str, kind: &'static str| {
            let ids = content.split(opening).skip(1).filter_map(|rest| rest.split_once('>')?.0.parse::<u64>().ok());
            ids.filter(move |&id| {
                id != 0 && (parses(kind) || items(&allowed[kind]).iter().any(|it| number(it) == Some(id)))
            })
        };
        Pings {
            users: mentioned("<@", "users").chain(mentioned("<@!", "users")).map(UserId::new).collect(),
            roles: mentioned("<@&", "roles").collect(),
            everyone: parses("everyone") && (content.contains("@everyone") || content.contains("@here")),
        }
    }
}

impl Deref for Message {
    type Target = Version;

    fn deref(&self) -> &Version {
        &self.0
    }
}

impl Message {
    /// Returns the message's content, followed by the text of its embeds.
    pub fn text(&self) -> String {
        let embedded = self.embeds.iter().flat_map(limits::embed_texts).map(|(_, words, _)| text(words));
        let parts: Vec<_> = [&*self.content].into_iter().chain(embedded).filter(|part| !part.is_empty()).collect();
        parts.join("\n")
    }

    pub fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    /// Returns all the text that a client receives with the message, including alt text, file names, components and the
    /// command.
    pub fn everything(&self) -> String {
        let command = self.command.as_deref().unwrap_or_default();
        format!("{command}\n{}\n{}\n{}\n{:?}", self.text(), json!(self.embeds), json!(self.rows), self.attachments)
    }

    pub fn is_private(&self) -> bool {
        self.only_for.is_some()
    }

    pub fn is_silent(&self) -> bool {
        self.flags & SILENT != 0
    }

    /// Whether the message is still the "thinking…" placeholder of a deferred response.
    pub fn is_loading(&self) -> bool {
        self.flags & LOADING != 0
    }

    /// Returns the first PNG attachment.
    pub fn picture(&self) -> Option<&Attachment> {
        self.attachments.iter().find(|attachment| attachment.name.ends_with(".png"))
    }

    /// Returns the message's buttons and select menus.
    pub fn components(&self) -> impl Iterator<Item = &Value> {
        self.rows.iter().flat_map(|row| items(&row["components"]))
    }

    /// The labels of the buttons that can be pressed.
    pub fn buttons(&self) -> Vec<&str> {
        let buttons = self.components().filter(|component| component["type"] == 2 && component["disabled"] != true);
        buttons.map(|button| text(&button["label"])).collect()
    }

    /// The address of the link button with this label.
    pub fn link(&self, label: &str) -> Option<&str> {
        self.components().find(|button| button["label"] == label)?["url"].as_str()
    }

    /// Returns the first menu whose placeholder or custom id contains `name`, ignoring case.
    #[track_caller]
    pub fn menu(&self, name: &str) -> &Value {
        let named = |menu: &Value, key| text(&menu[key]).to_lowercase().contains(&name.to_lowercase());
        let mut menus = self.components().filter(|component| component["type"] != 2);
        let found = menus.find(|menu| named(menu, "placeholder") || named(menu, "custom_id"));
        found.unwrap_or_else(|| panic!("no menu {name:?} in {self:#?}"))
    }

    /// The labels of a menu's options.
    #[track_caller]
    pub fn options(&self, menu: &str) -> Vec<&str> {
        items(&self.menu(menu)["options"]).iter().map(|option| text(&option["label"])).collect()
    }
}

impl DiscordState {
    /// An empty message that is not posted yet.
    pub(super) fn blank_message(&mut self, channel: ChannelId) -> Version {
        Version {
            id: MessageId::new(self.next_id()),
            channel,
            content: String::new(),
            embeds: Vec::new(),
            rows: Vec::new(),
            attachments: Vec::new(),
            flags: 0,
            pings: Pings::default(),
            only_for: None,
            command: None,
            edits: 0,
        }
    }

    /// Fills a blank message and posts it. Without `allowed_mentions`, it pings the kinds in `pings_by_default`.
    pub(super) fn post(&mut self, blank: Version, body: &Body, pings_by_default: &[&str]) -> Checked<Message> {
        let mut version = self.filled(blank, body)?;
        version.flags = number(&body.json["flags"]).unwrap_or(0) & !EPHEMERAL;
        match version.only_for {
            Some(_) => version.flags |= EPHEMERAL,
            None => version.pings = Pings::of(&version.content, &body.json["allowed_mentions"], pings_by_default),
        }
        Ok(self.publish(version))
    }

    pub(super) fn edit(&mut self, message: &Message, body: &Body) -> Checked<Message> {
        let mut version = self.filled((*message.0).clone(), body)?;
        version.flags &= !LOADING;
        version.edits += 1;
        Ok(self.publish(version))
    }

    pub(super) fn publish(&mut self, version: Version) -> Message {
        let message = Message(Arc::new(version));
        let is_new = self.messages.insert(message.id, message.clone()).is_none();
        self.history.push(message.clone());
        let channel = self.channel_mut(message.channel);
        if is_new && !message.is_private() {
            channel.public_messages.push(message.id);
            channel.archived &= channel.locked;
        }
        channel.changed.notify_waiters();
        message
    }

    /// Validates the request and applies it to `version`. Fields that the request omits are left unchanged.
    pub(super) fn filled(&mut self, mut version: Version, body: &Body) -> Checked<Version> {
        limits::check_message(body)?;
        let server = self.channels[&version.channel].place.server();
        if !body.files.is_empty() && server.is_some_and(|server| self.servers[&server].limits_uploads) {
            return Err(Refused::unavoidable(403, 400_001, "Access to file uploads has been limited for this guild"));
        }
        if let Some(content) = body.json.get("content") {
            version.content = text(content).trim().into();
        }
        if let Some(embeds) = body.json.get("embeds") {
            version.embeds = items(embeds).to_vec();
        }
        if let Some(rows) = body.json.get("components") {
            version.rows = items(rows).to_vec();
        }
        self.attach(&mut version.attachments, body)?;
        let Version { content, embeds, rows, attachments, .. } = &version;
        if content.is_empty() && embeds.is_empty() && rows.is_empty() && attachments.is_empty() {
            return Err(Refused::violation(400, 50006, "Cannot send an empty message"));
        }
        Ok(version)
    }

    /// Adds the request's uploads. If the request has an `attachments` list, existing files that are not in it are
    /// removed.
    fn attach(&mut self, attachments: &mut Vec<Attachment>, body: &Body) -> Checked {
        let listed = |id| items(&body.json["attachments"]).iter().find(|entry| number(&entry["id"]) == Some(id));
        if let Some(list) = body.json.get("attachments") {
            attachments.retain(|attachment| listed(attachment.id).is_some());
            let known = attachments.len() + body.files.iter().filter(|file| listed(file.index).is_some()).count();
            require(known == items(list).len(), "attachments: an id is neither an upload nor on the message")?;
        }
        for file in &body.files {
            let entry = listed(file.index).unwrap_or(&Value::Null);
            attachments.push(Attachment {
                id: self.next_id(),
                name: entry["filename"].as_str().unwrap_or(&file.name).into(),
                alt_text: entry["description"].as_str().map(Into::into),
                size: file.bytes.len(),
                // Copy the bytes, because a slice would keep the request's whole read buffer in memory.
                bytes: if self.options.keep_files { Bytes::copy_from_slice(&file.bytes) } else { Bytes::new() },
            });
        }
        require(attachments.len() <= 10, "attachments: more than 10")
    }

    pub(super) fn message_json(&self, message: &Message) -> Value {
        let attachment_json = |Attachment { id, name, alt_text, size, .. }: &Attachment| {
            let url = format!("https://cdn.invalid/{id}/{name}");
            json!({"id": id.to_string(), "filename": name, "description": alt_text, "size": size, "url": url, "proxy_url": url})
        };
        json!({
            "id": message.id, "channel_id": message.channel, "type": 0, "author": self.user_json(Discord::BOT),
            "content": message.content, "timestamp": message.id.created_at(), "tts": false, "pinned": false,
            "mention_everyone": message.pings.everyone, "mentions": [], "mention_roles": [], "flags": message.flags,
            "attachments": message.attachments.iter().map(attachment_json).collect::<Vec<_>>(),
            "embeds": message.embeds, "components": message.rows,
        })
    }
}
