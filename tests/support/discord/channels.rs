//! The REST routes for messages, threads and DMs, with their permission checks.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::limits::length;
use super::refusal::{Checked, Refused, require};
use super::rest::Body;
use super::state::{DiscordState, Kind, Place};
use super::{ChannelId, Discord, GuildId, Message, MessageId, Permissions, UserId, items, number, text};

const NONCE_LIFETIME: Duration = Duration::from_secs(120);

impl DiscordState {
    /// Checks that the channel exists and that the bot has access to it.
    pub(super) fn check_access(&self, id: ChannelId) -> Checked<Place> {
        let unknown = Refused::violation(404, 10003, "Unknown Channel");
        let channel = match self.channels.get(&id) {
            None => return Err(unknown),
            Some(channel) if channel.deleted => return Err(unknown.unavoidable_if(true)),
            Some(channel) => channel,
        };
        match channel.place.server() {
            Some(server)
                if !self.servers[&server].has_bot
                    || !channel.admits_bot
                    || !self.bot_permissions(id).view_channel() =>
            {
                Err(Refused::unavoidable(403, 50001, "Missing Access"))
            }
            _ => Ok(channel.place),
        }
    }

    pub(super) fn create_message(&mut self, channel: ChannelId, body: &Body) -> Checked<Message> {
        match self.check_access(channel)? {
            Place::Forum(_) => {
                return Err(Refused::violation(400, 50008, "Cannot send messages in a non-text channel"));
            }
            Place::Direct(user) if self.users[&user].dms_closed => {
                return Err(Refused::unavoidable(403, 50007, "Cannot send messages to this user"));
            }
            Place::Direct(_) => {}
            Place::Thread { .. } if self.channels[&channel].locked => {
                return Err(Refused::unavoidable(403, 160_005, "Thread is locked"));
            }
            Place::Thread { .. } => self.permit(channel, Permissions::SEND_MESSAGES_IN_THREADS | needs(body))?,
            Place::Text(_) => self.permit(channel, Permissions::SEND_MESSAGES | needs(body))?,
        }

        // Discord matches nonces by author and not by channel, so one map serves all channels.
        let nonce = Some(&body.json["nonce"]).filter(|nonce| !nonce.is_null());
        let nonce = nonce.map(|nonce| nonce.as_str().map_or_else(|| nonce.to_string(), Into::into));
        if let Some((sent, first)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
            && body.json["enforce_nonce"] == true
            && sent.elapsed() < NONCE_LIFETIME
        {
            return Ok(first.clone());
        }
        let blank = self.blank_message(channel);
        let message = self.post(blank, body, &["users", "roles", "everyone"])?;
        self.nonces.extend(nonce.map(|nonce| (nonce, (Instant::now(), message.clone()))));
        Ok(message)
    }

    /// Looks up a message for the `/channels` routes, which cannot see ephemeral messages.
    pub(super) fn find_message(&self, channel: ChannelId, id: MessageId) -> Checked<Message> {
        self.check_access(channel)?;
        let found = self.messages.get(&id).filter(|message| message.channel == channel && !message.is_private());
        let was_there = || self.channels[&channel].public_messages.contains(&id);
        found.cloned().ok_or_else(|| Refused::violation(404, 10008, "Unknown Message").unavoidable_if(was_there()))
    }

    pub(super) fn edit_message(&mut self, channel: ChannelId, id: MessageId, body: &Body) -> Checked<Message> {
        let message = self.find_message(channel, id)?;
        if self.channels[&channel].archived {
            return Err(Refused::unavoidable(400, 50083, "Thread is archived"));
        }
        self.permit(channel, needs(body))?;
        self.edit(&message, body)
    }

    pub(super) fn active_threads_json(&self, of_server: Option<GuildId>) -> Value {
        let active = self.channels.iter().filter(|(_, channel)| {
            matches!(channel.place, Place::Thread { server, .. } if Some(server) == of_server) && !channel.archived
        });
        let threads = active.map(|(&id, _)| {
            let mut thread = self.channel_json(id);
            thread["last_message_id"] =
                json!(self.messages.values().filter(|it| it.channel == id).map(|it| it.id).max());
            thread
        });
        json!({ "threads": threads.collect::<Vec<_>>(), "members": [] })
    }

    pub(super) fn create_thread(&mut self, parent: ChannelId, from: Option<MessageId>, body: &Body) -> Checked<Value> {
        let place = self.check_access(parent)?;
        length("thread name", &body.json["name"], 1..=100)?;
        let minutes = body.json["auto_archive_duration"].as_u64();
        require(matches!(minutes, None | Some(60 | 1440 | 4320 | 10080)), "auto_archive_duration: not a choice")?;
        let (kind, public) = (self.channels[&parent].kind, self.thread_kind(parent));
        let wrong_kind = Refused::violation(400, 50024, "Cannot execute action on this channel type");
        let tags: Vec<String> = items(&body.json["applied_tags"]).iter().map(|tag| text(tag).to_owned()).collect();
        let first_message = match (place, from) {
            _ if matches!(kind, Kind::Voice | Kind::Stage) => return Err(wrong_kind),
            (_, None) if kind == Kind::Announcement && body.json["type"] != public as u8 => return Err(wrong_kind),
            (Place::Text(_), Some(message)) => {
                self.find_message(parent, message)?;
                self.permit(parent, Permissions::CREATE_PUBLIC_THREADS)?;
                None
            }
            (Place::Text(_), None) => {
                // Without a type Discord creates a private thread, and the bot's invite link does not ask for that
                // permission.
                if body.json["type"] != public as u8 {
                    self.permit(parent, Permissions::CREATE_PRIVATE_THREADS)
                        .map_err(|error| error.unavoidable_if(false))?;
                }
                self.permit(parent, Permissions::CREATE_PUBLIC_THREADS)?;
                None
            }
            (Place::Forum(_), None) => {
                require(body.json["message"].is_object(), "message: a forum post needs one")?;
                self.permit(parent, Permissions::SEND_MESSAGES)?;
                self.check_tags(parent, &tags)?;
                let blank = self.blank_message(parent);
                let first = body.part("message");
                self.filled(blank, &first)?;
                Some(first)
            }
            _ => return Err(wrong_kind),
        };
        let thread = self.add_thread(parent, public, text(&body.json["name"]));
        self.channel_mut(thread).applied_tags = tags;
        if let Some(first) = first_message {
            let blank = self.blank_message(thread);
            self.post(blank, &first, &["users", "roles", "everyone"])?;
        }
        Ok(self.channel_json(thread))
    }

    fn check_tags(&self, forum: ChannelId, tags: &[String]) -> Checked {
        let forum = &self.channels[&forum];
        if forum.requires_tag && tags.is_empty() {
            return Err(Refused::unavoidable(400, 40067, "A tag is required to create a forum post in this channel"));
        }
        let may_set = |tag: &String| forum.available_tags.contains(&(tag.clone(), false));
        if tags.iter().all(may_set) { Ok(()) } else { Err(Refused::violation(403, 50013, "Missing Permissions")) }
    }

    /// Opens a DM channel. As on Discord, this succeeds even if the person's DMs are closed, and only sending fails.
    pub(super) fn open_dm(&self, body: &Body) -> Checked<Value> {
        let id = number(&body.json["recipient_id"]).filter(|id| *id != 0).map(UserId::new);
        let user = id.and_then(|id| self.users.get(&id)).filter(|user| !user.is_bot);
        let user = user.ok_or_else(|| Refused::violation(400, 50033, "Invalid Recipient(s)"))?;
        Ok(self.channel_json(user.dm_channel))
    }

    fn permit(&self, channel: ChannelId, needed: Permissions) -> Checked {
        let permitted = self.bot_permissions(channel).contains(needed);
        if permitted { Ok(()) } else { Err(Refused::unavoidable(403, 50013, "Missing Permissions")) }
    }
}

fn needs(body: &Body) -> Permissions {
    let mut needed = Permissions::empty();
    needed.set(Permissions::ATTACH_FILES, !body.files.is_empty());
    needed.set(Permissions::EMBED_LINKS, !body.json["embeds"][0].is_null());
    needed
}
