//! A simulated Discord user. An action that a real client would not allow is a mistake in the test, so it panics.

use std::ops::Deref;

use serde_json::{Value, json};

use super::interactions::InteractionKind;
use super::limits::size_or;
use super::state::{INVITE_PERMISSIONS, Kind, Place, User};
use super::typing::CommandInput;
use super::{ChannelId, Discord, Form, Message, Pending, Permissions, UserId, items, text};

#[derive(Clone)]
pub struct Person {
    pub id: UserId,
    pub name: String,
    /// The channel for their DMs with the bot.
    pub dm: ChannelId,
    discord: Discord,
    checked: bool,
}

impl Person {
    pub(super) fn new(discord: &Discord, name: &str) -> Person {
        let mut state = discord.state();
        let id = UserId::new(state.next_id());
        let dm = state.add_channel(Place::Direct(id), Kind::Direct, name);
        let permissions = INVITE_PERMISSIONS | Permissions::USE_APPLICATION_COMMANDS;
        let user = User {
            name: name.into(),
            permissions,
            roles: Vec::new(),
            is_bot: false,
            dm_channel: dm,
            dms_closed: false,
            locale: "en-US",
            shown: Vec::new(),
        };
        state.users.insert(id, user);
        Person { id, name: name.into(), dm, discord: discord.clone(), checked: true }
    }

    /// Returns `<@ID>`, which is also how to pass this person as a command's option.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    pub fn grant(&self, permissions: Permissions) {
        self.discord.state().user_mut(self.id).permissions.insert(permissions);
    }

    pub fn revoke(&self, permissions: Permissions) {
        self.discord.state().user_mut(self.id).permissions.remove(permissions);
    }

    /// Marks this user as a bot account.
    pub fn turn_into_bot(&self) {
        self.discord.state().user_mut(self.id).is_bot = true;
    }

    /// Changes the language of their Discord.
    pub fn set_locale(&self, locale: &'static str) {
        self.discord.state().user_mut(self.id).locale = locale;
    }

    pub fn close_dms(&self) {
        self.discord.state().user_mut(self.id).dms_closed = true;
    }

    pub fn open_dms(&self) {
        self.discord.state().user_mut(self.id).dms_closed = false;
    }

    /// Returns the same person with the client's checks turned off. This simulates an outdated client, or a server
    /// whose admin has made a restricted command available to everyone.
    pub fn unchecked(&self) -> Person {
        Person { checked: false, ..self.clone() }
    }

    pub fn in_channel(&self, channel: ChannelId) -> PersonInChannel {
        PersonInChannel { person: self.clone(), channel }
    }

    pub fn in_dm(&self) -> PersonInChannel {
        self.in_channel(self.dm)
    }

    /// Presses the button with this label. It uses the given snapshot of the message, even if the bot has edited the
    /// message since.
    #[track_caller]
    pub fn press(&self, message: &Message, label: &str) -> Pending {
        let button = message.components().find(|button| button["label"] == label && button["custom_id"].is_string());
        let Some(button) = button else { panic!("no button {label:?} in {message:#?}") };
        self.assert_client_allows(button["disabled"] != true, "the button is disabled");
        self.press_id(message, text(&button["custom_id"]))
    }

    /// Presses a button with this custom id, whether the message has one or not.
    #[track_caller]
    pub fn press_id(&self, message: &Message, custom_id: &str) -> Pending {
        self.use_component(message, json!({"component_type": 2, "custom_id": custom_id}))
    }

    /// Picks options, by label or by value, in the menu that [`Message::menu`] finds. A label given twice picks two
    /// options with that label. For a menu of users or channels, pass mentions.
    #[track_caller]
    pub fn choose(&self, message: &Message, menu: &str, picks: &[&str]) -> Pending {
        let menu = message.menu(menu);
        let allowed = size_or(&menu["min_values"], 1)..=size_or(&menu["max_values"], 1);
        self.assert_client_allows(menu["disabled"] != true, "the menu is disabled");
        self.assert_client_allows(allowed.contains(&picks.len()), &format!("the menu takes {allowed:?} options"));
        let (mut values, mut resolved) = (Vec::new(), json!({}));
        for &pick in picks {
            let unpicked = |key: &str| {
                items(&menu["options"]).iter().find(|option| option[key] == pick && !values.contains(&option["value"]))
            };
            let value = match menu["type"].as_u64() {
                Some(3) => unpicked("label").or_else(|| unpicked("value")).map(|option| option["value"].clone()),
                Some(8) => self.discord.state().resolve_channel(pick, &menu["channel_types"], &mut resolved),
                _ => self.discord.state().resolve_user(pick, &mut resolved),
            };
            self.assert_client_allows(value.is_some(), &format!("{pick:?} is not in {menu}"));
            values.push(value.unwrap_or(pick.into()));
        }
        let (kind, custom_id) = (&menu["type"], &menu["custom_id"]);
        let data = json!({"component_type": kind, "custom_id": custom_id, "values": values, "resolved": resolved});
        self.use_component(message, data)
    }

    /// Fills in inputs, each named by its custom id or its label, and submits the form.
    #[track_caller]
    pub fn submit(&self, form: &Form, values: &[(&str, &str)]) -> Pending {
        let is_named = |input: &Value, name: &str| input["custom_id"] == name || input["label"] == name;
        for (name, _) in values {
            assert!(form.inputs.iter().any(|input| is_named(input, name)), "no input {name:?} in {form:#?}");
        }
        let mut rows = Vec::new();
        for input in &form.inputs {
            let value = values.iter().find(|(name, _)| is_named(input, name)).map_or(text(&input["value"]), |it| it.1);
            let lengths = size_or(&input["min_length"], 1).max(1)..=size_or(&input["max_length"], 4000);
            let fits = lengths.contains(&value.chars().count()) || (value.is_empty() && input["required"] == false);
            self.assert_client_allows(fits, &format!("{} takes {lengths:?} characters", input["label"]));
            rows.push(json!({"type": 1, "components": [{"type": 4, "custom_id": input["custom_id"], "value": value}]}));
        }
        self.send(
            form.channel,
            InteractionKind::Submit(form.source.clone()),
            json!({"custom_id": form.custom_id, "components": rows}),
        )
    }

    /// Their DMs from the bot, oldest first.
    pub fn dms(&self) -> Vec<Message> {
        self.discord.messages(self.dm)
    }

    /// Returns the newest DM that matches, and waits for one if there is none yet.
    pub async fn wait_for_dm(&self, matches: impl Fn(&Message) -> bool) -> Message {
        self.discord.wait_for_message(self.dm, matches).await
    }

    /// Returns every version of every message that this person could have seen, including deleted ones. That covers
    /// public messages in any server, their DMs and their ephemeral replies.
    pub fn received(&self) -> Vec<Message> {
        let state = self.discord.state();
        let could_see = |message: &&Message| match (message.only_for, state.channels[&message.channel].place) {
            (Some(user), _) | (None, Place::Direct(user)) => user == self.id,
            (None, _) => true,
        };
        state.history.iter().filter(could_see).cloned().collect()
    }

    /// Returns all the text in [`Person::received`], in the forms and suggestions shown to this person, and in thread
    /// names.
    pub fn everything_seen(&self) -> String {
        let mut seen: Vec<_> = self.received().iter().map(Message::everything).collect();
        let state = self.discord.state();
        seen.extend_from_slice(&state.users[&self.id].shown);
        let threads = state.channels.values().filter(|channel| matches!(channel.place, Place::Thread { .. }));
        seen.extend(threads.map(|thread| thread.name.clone()));
        seen.join("\n")
    }

    #[track_caller]
    fn use_component(&self, message: &Message, data: Value) -> Pending {
        let in_other_dm =
            matches!(self.discord.state().channels[&message.channel].place, Place::Direct(user) if user != self.id);
        self.assert_client_allows(
            !in_other_dm && message.only_for.is_none_or(|user| user == self.id),
            "the message is not theirs",
        );
        self.send(message.channel, InteractionKind::Component(message.clone()), data)
    }

    fn send(&self, channel: ChannelId, act: InteractionKind, data: Value) -> Pending {
        let id = self.discord.state().interact(self.id, channel, act, data);
        Pending { discord: self.discord.clone(), id }
    }

    #[track_caller]
    fn assert_client_allows(&self, holds: bool, objection: &str) {
        assert!(holds || !self.checked, "Discord would not let {} do this: {objection}", self.name);
    }
}

/// A person together with the channel in which they send commands.
#[derive(Clone)]
pub struct PersonInChannel {
    person: Person,
    pub channel: ChannelId,
}

impl PersonInChannel {
    /// Sends a command, such as `"game new"`. Each option is converted to the type that the bot registered for it. Pass
    /// a choice by its value or name, and a person or channel by mention or id.
    #[track_caller]
    pub fn command(&self, path: &str, options: &[(&str, &str)]) -> Pending {
        self.type_in(path, options, None)
    }

    /// Asks for suggestions for the last of the options.
    #[track_caller]
    pub fn autocomplete(&self, path: &str, options: &[(&str, &str)]) -> Pending {
        self.type_in(path, options, Some(options.last().expect("an option to complete").0))
    }

    #[track_caller]
    fn type_in(&self, path: &str, options: &[(&str, &str)], focused: Option<&str>) -> Pending {
        let typed = CommandInput { user: self.id, channel: self.channel, path, options, focused };
        let built = self.discord.state().build_command(&typed);
        self.assert_client_allows(
            built.client_errors.is_empty(),
            &format!("/{path}: {}", built.client_errors.join("; ")),
        );
        let act = match focused {
            Some(_) => InteractionKind::Autocomplete { option_type: built.focused_type },
            None => InteractionKind::Command(
                options.iter().fold(format!("/{path}"), |line, (name, value)| format!("{line} {name}:{value}")),
            ),
        };
        self.send(self.channel, act, built.data)
    }
}

impl Deref for PersonInChannel {
    type Target = Person;

    fn deref(&self) -> &Person {
        &self.person
    }
}
