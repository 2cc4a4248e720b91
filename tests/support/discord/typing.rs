//! Turns a typed slash command into an interaction's data, as a Discord client does, and lists any reasons why a client
//! would refuse to send it.

use serde_json::{Value, json};

use super::commands::is_subcommand;
use super::limits::size_or;
use super::state::DiscordState;
use super::{ChannelId, Discord, Permissions, RoleId, UserId, items, number, text};

const BOT_DM_CONTEXT: u64 = 1;

pub(super) struct CommandInput<'a> {
    pub user: UserId,
    pub channel: ChannelId,
    /// The command and its subcommand, such as `game new`.
    pub path: &'a str,
    pub options: &'a [(&'a str, &'a str)],
    /// The option being autocompleted, if any.
    pub focused: Option<&'a str>,
}

pub(super) struct BuiltCommand {
    pub data: Value,
    /// The type of the focused option.
    pub focused_type: u64,
    /// Why a client would not have sent this.
    pub client_errors: Vec<String>,
}

impl DiscordState {
    pub(super) fn build_command(&self, typed: &CommandInput) -> BuiltCommand {
        let mut built = BuiltCommand { data: Value::Null, focused_type: 3, client_errors: Vec::new() };
        let path: Vec<_> = typed.path.trim_start_matches('/').split(' ').collect();
        let command = named(&self.commands, path[0]);
        let leaf = path[1..].iter().fold(command, |parent, name| named(items(&parent["options"]), name));
        let declared = items(&leaf["options"]);
        if leaf.is_null() || declared.iter().any(is_subcommand) {
            built.client_errors.push("no such command is registered".into());
        }
        built.client_errors.extend(self.why_hidden(command, typed).map(Into::into));
        for option in declared.iter().filter(|option| option["required"] == true && typed.focused.is_none()) {
            if !typed.options.iter().any(|(name, _)| option["name"] == *name) {
                built.client_errors.push(format!("{} is required", option["name"]));
            }
        }

        let mut resolved = json!({});
        let mut options = Vec::new();
        for &(name, input) in typed.options {
            let option = named(declared, name);
            let kind = option["type"].as_u64().unwrap_or(3);
            if typed.focused == Some(name) {
                if option["autocomplete"] != true {
                    built.client_errors.push(format!("{name} has no autocomplete"));
                }
                built.focused_type = kind;
                options.push(json!({"name": name, "type": kind, "value": input, "focused": true}));
                continue;
            }
            built.client_errors.extend(objection(option, input).map(|objection| format!("{name}: {objection}")));
            options.push(match self.value_of(option, input, &mut resolved) {
                Some(value) => json!({"name": name, "type": kind, "value": value}),
                None => {
                    built.client_errors.push(format!("{name}: {input:?} is not of its type"));
                    json!({"name": name, "type": 3, "value": input})
                }
            });
        }
        for (height, name) in path[1..].iter().rev().enumerate() {
            options = vec![json!({"name": name, "type": height + 1, "options": options})];
        }
        let id = command["id"].as_str().unwrap_or("1");
        built.data = json!({"id": id, "name": path[0], "type": 1, "options": options, "resolved": resolved});
        built
    }

    fn why_hidden(&self, command: &Value, typed: &CommandInput) -> Option<&'static str> {
        let in_dm = self.channels[&typed.channel].place.server().is_none();
        let context = if in_dm { BOT_DM_CONTEXT } else { 0 };
        let offered = match command["contexts"].as_array() {
            Some(contexts) => contexts.iter().any(|offered| *offered == context),
            None => !in_dm || command["dm_permission"] != false,
        };
        let needed = Permissions::from_bits_truncate(number(&command["default_member_permissions"]).unwrap_or(0));
        let held = self.users[&typed.user].permissions;
        if !offered {
            Some("the command is not offered here")
        } else if !in_dm && !held.contains(needed) && !held.administrator() {
            Some("the command is hidden from this member")
        } else {
            None
        }
    }

    fn value_of(&self, option: &Value, input: &str, resolved: &mut Value) -> Option<Value> {
        if let Some(choice) = choice(option, input) {
            return Some(choice["value"].clone());
        }
        match option["type"].as_u64() {
            Some(4) => input.parse::<i64>().ok().map(Into::into),
            Some(5) => input.parse::<bool>().ok().map(Into::into),
            Some(6 | 9) => self.resolve_user(input, resolved),
            Some(7) => self.resolve_channel(input, &option["channel_types"], resolved),
            Some(8) => id_in::<RoleId>(input).map(|role| json!(role)),
            Some(10) => input.parse::<f64>().ok().map(Into::into),
            Some(11) => {
                resolved["attachments"]["1"] =
                    json!({"id": "1", "filename": "game.gcg", "size": 1, "url": input, "proxy_url": input});
                Some(json!("1"))
            }
            _ => Some(input.into()),
        }
    }

    /// Parses a mention or a bare id, adds that user to `resolved`, and returns the id.
    pub(super) fn resolve_user(&self, input: &str, resolved: &mut Value) -> Option<Value> {
        let user = id_in::<UserId>(input).filter(|user| *user == Discord::BOT || self.users.contains_key(user))?;
        resolved["users"][user.to_string()] = self.user_json(user);
        resolved["members"][user.to_string()] = self.member_json(user);
        Some(json!(user))
    }

    pub(super) fn resolve_channel(&self, input: &str, types: &Value, resolved: &mut Value) -> Option<Value> {
        let id = id_in::<ChannelId>(input).filter(|channel| self.channels.contains_key(channel))?;
        let channel = self.channel_json(id);
        (items(types).is_empty() || items(types).contains(&channel["type"])).then(|| {
            resolved["channels"][id.to_string()] = channel;
            json!(id)
        })
    }
}

fn named<'a>(entries: &'a [Value], name: &str) -> &'a Value {
    entries.iter().find(|entry| entry["name"] == name).unwrap_or(&Value::Null)
}

fn id_in<Id: std::str::FromStr>(mention: &str) -> Option<Id> {
    mention.trim_matches(['<', '@', '#', '>']).parse().ok()
}

/// Finds the choice whose value is `input`, or else whose name is `input`, ignoring case.
fn choice<'a>(option: &'a Value, input: &str) -> Option<&'a Value> {
    let has_value =
        |choice: &&Value| choice["value"] == input || input.parse::<i64>().is_ok_and(|n| choice["value"] == n);
    let choices = items(&option["choices"]);
    choices.iter().find(has_value).or_else(|| choices.iter().find(|it| text(&it["name"]).eq_ignore_ascii_case(input)))
}

fn objection(option: &Value, input: &str) -> Option<&'static str> {
    let lengths = size_or(&option["min_length"], 1)..=size_or(&option["max_length"], 6000);
    let values = option["min_value"].as_f64().unwrap_or(f64::MIN)..=option["max_value"].as_f64().unwrap_or(f64::MAX);
    if option.is_null() {
        Some("no such option")
    } else if !items(&option["choices"]).is_empty() {
        choice(option, input).is_none().then_some("not one of its choices")
    } else if option["type"] == 3 {
        (!lengths.contains(&input.chars().count())).then_some("too short or too long")
    } else {
        input.parse().is_ok_and(|value| !values.contains(&value)).then_some("out of range")
    }
}
