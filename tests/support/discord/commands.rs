//! Registering slash commands.

use serde_json::{Value, json};

use super::limits::{check_choices, distinct, list, localized_length, size_or, within};
use super::refusal::{Checked, Refused, require};
use super::state::DiscordState;
use super::{Discord, items, text};

const ENTRY_POINT: u64 = 4;

impl Discord {
    /// Simulates the application's owner turning on Activities, which makes Discord create an Entry Point command.
    /// Returns that command.
    pub fn enable_activities(&self) -> Value {
        let mut state = self.state();
        let id = state.next_id().to_string();
        let launch = json!({
            "id": id, "version": id, "application_id": Discord::BOT, "type": ENTRY_POINT, "handler": 2,
            "name": "launch", "description": "Launch an activity", "integration_types": [0, 1], "contexts": [0, 1, 2],
        });
        state.commands.push(launch.clone());
        launch
    }

    /// Sets the application's Interactions Endpoint URL, which stops interactions from arriving over the gateway. The
    /// stand-in sends nothing to the URL.
    pub fn set_interactions_endpoint(&self, url: &str) {
        self.state().interactions_endpoint = Some(url.to_owned());
    }
}

impl DiscordState {
    /// Replaces all commands, as Discord's bulk overwrite route does. A command whose name was already registered keeps
    /// its id.
    pub(super) fn register(&mut self, commands: &Value) -> Checked<Value> {
        require(commands.is_array(), "commands: not a list")?;
        let mut commands = list("commands", commands, 0..=100)?.to_vec();
        distinct("command name", commands.iter().map(|command| &command["name"]))?;
        if has_entry_point(&self.commands) && !has_entry_point(&commands) {
            return Err(Refused::violation(
                400,
                50240,
                "You cannot remove this app's Entry Point command in a bulk update",
            ));
        }
        for command in &mut commands {
            within("characters in a command", check_entry(command, 0)?, 0..=8000)?;
            let version = json!(self.next_id().to_string());
            let earlier = self.commands.iter().find(|earlier| earlier["name"] == command["name"]);
            command["id"] = earlier.map_or(&version, |earlier| &earlier["id"]).clone();
            command["version"] = version;
            command["application_id"] = json!(Discord::BOT);
            command["type"] = json!(command["type"].as_u64().unwrap_or(1));
        }
        self.commands = commands;
        Ok(json!(self.commands))
    }
}

pub(super) fn has_entry_point(commands: &[Value]) -> bool {
    commands.iter().any(|command| command["type"] == ENTRY_POINT)
}

pub(super) fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

/// Validates a command, or an option nested `depth` levels inside one. Returns how many characters it counts towards
/// Discord's limit of 8000 for a command.
fn check_entry(entry: &Value, depth: usize) -> Checked<usize> {
    let name = text(&entry["name"]);
    let allowed = |letter: char| (letter.is_alphanumeric() && !letter.is_uppercase()) || "-_'".contains(letter);
    require(name.chars().all(allowed), &format!("name: {name:?} is not lower-case letters, digits and dashes"))?;
    let mut total = localized_length("name", entry, "name", 1..=32)?;
    total += localized_length(&format!("description of {name}"), entry, "description", 1..=100)?;

    let options = list("options", &entry["options"], 0..=25)?;
    let subcommands = options.iter().filter(|option| is_subcommand(option)).count();
    if depth > 0 {
        total += check_option(entry, depth, subcommands)?;
    }
    require(subcommands == 0 || subcommands == options.len(), "options: subcommands beside values")?;
    require(options.is_sorted_by_key(|option| option["required"] != true), "options: required ones go first")?;
    distinct("option name", options.iter().map(|option| &option["name"]))?;
    for option in options {
        total += check_entry(option, depth + 1)?;
    }
    Ok(total)
}

fn check_option(option: &Value, depth: usize, subcommands: usize) -> Checked<usize> {
    let kind = within("option type", size_or(&option["type"], 0), 1..=11)? as u64;
    let nested = items(&option["options"]).len();
    let nests_well = match kind {
        1 => subcommands == 0,
        2 => depth == 1 && subcommands == nested,
        _ => nested == 0,
    };
    require(nests_well, "options: wrongly nested")?;
    require(!is_subcommand(option) || option["required"] != true, "options: a subcommand cannot be required")?;
    if option["autocomplete"] == true {
        let can_suggest = matches!(kind, 3 | 4 | 10) && items(&option["choices"]).is_empty();
        require(can_suggest, "autocomplete: only for text and numbers without choices")?;
    }
    let most = within("max_length", size_or(&option["max_length"], 6000), 1..=6000)?;
    within("min_length", size_or(&option["min_length"], 0), 0..=most)?;
    check_choices(&option["choices"], kind)
}
