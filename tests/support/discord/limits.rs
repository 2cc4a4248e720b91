//! Discord's limits on messages, forms and suggestions. Lengths are in Unicode code points.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::refusal::{Checked, Refused, require};
use super::rest::Body;
use super::{items, text};

pub(super) const FILE_SIZE: usize = 10 << 20;

/// Checks a string's length and returns it. A string that is missing or only whitespace counts as empty.
pub(super) fn length(what: &str, value: &Value, allowed: RangeInclusive<usize>) -> Checked<usize> {
    require(value.is_string() || value.is_null(), &format!("{what}: not a string"))?;
    let blank = text(value).trim().is_empty();
    within(what, if blank { 0 } else { text(value).chars().count() }, allowed)
}

/// Checks a field of a command and its translations, and returns the length of the longest.
pub(super) fn localized_length(
    what: &str,
    entry: &Value,
    field: &str,
    allowed: RangeInclusive<usize>,
) -> Checked<usize> {
    const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru \
        uk hi th zh-CN ja zh-TW ko";
    let translations = &entry[format!("{field}_localizations")];
    require(translations.is_object() || translations.is_null(), &format!("{what}: translations are not an object"))?;
    let mut longest = length(what, &entry[field], allowed.clone())?;
    for (locale, translation) in translations.as_object().into_iter().flatten() {
        require(LOCALES.split(' ').any(|known| known == locale), &format!("{what}: {locale} is not a locale"))?;
        longest = longest.max(length(&format!("{what} in {locale}"), translation, allowed.clone())?);
    }
    Ok(longest)
}

/// Checks an array's length and returns its items. A missing array counts as empty.
pub(super) fn list<'a>(what: &str, value: &'a Value, allowed: RangeInclusive<usize>) -> Checked<&'a [Value]> {
    require(value.is_array() || value.is_null(), &format!("{what}: not a list"))?;
    within(what, items(value).len(), allowed)?;
    Ok(items(value))
}

pub(super) fn within(what: &str, size: usize, allowed: RangeInclusive<usize>) -> Checked<usize> {
    if allowed.contains(&size) {
        Ok(size)
    } else {
        Err(Refused::invalid(format!("{what}: {size} is not in {allowed:?}")))
    }
}

pub(super) fn distinct<'a>(what: &str, values: impl Iterator<Item = &'a Value>) -> Checked {
    let mut seen = HashSet::new();
    match values.filter_map(Value::as_str).find(|value| !seen.insert(*value)) {
        Some(repeated) => Err(Refused::invalid(format!("{what}: {repeated:?} is there twice"))),
        None => Ok(()),
    }
}

pub(super) fn size_or(value: &Value, default: usize) -> usize {
    value.as_u64().map_or(default, |size| size as usize)
}

pub(super) fn check_message(Body { json, files }: &Body) -> Checked {
    length("content", &json["content"], 0..=2000)?;
    if json["nonce"].is_string() {
        length("nonce", &json["nonce"], 0..=25)?;
    }
    if files.iter().any(|file| file.bytes.len() > FILE_SIZE) {
        return Err(Refused::violation(413, 40005, "Request entity too large"));
    }
    for attachment in list("attachments", &json["attachments"], 0..=10)? {
        length("alt text", &attachment["description"], 0..=1024)?;
    }
    for kind in ["users", "roles"] {
        let listed = list("allowed_mentions", &json["allowed_mentions"][kind], 0..=100)?;
        let parsed = items(&json["allowed_mentions"]["parse"]).iter().any(|parsed| parsed == kind);
        require(listed.is_empty() || !parsed, "allowed_mentions: a kind is both parsed and listed")?;
    }
    check_embeds(&json["embeds"])?;
    check_rows(&json["components"])
}

/// The texts of an embed in reading order, each with its name and its limit.
pub(super) fn embed_texts(embed: &Value) -> impl Iterator<Item = (&'static str, &Value, usize)> {
    let fields = items(&embed["fields"]).iter();
    [
        ("author", &embed["author"]["name"], 256),
        ("title", &embed["title"], 256),
        ("description", &embed["description"], 4096),
    ]
    .into_iter()
    .chain(fields.flat_map(|field| [("field name", &field["name"], 256), ("field value", &field["value"], 1024)]))
    .chain([("footer", &embed["footer"]["text"], 2048)])
}

fn check_embeds(embeds: &Value) -> Checked {
    let mut total = 0;
    for embed in list("embeds", embeds, 0..=10)? {
        list("embed fields", &embed["fields"], 0..=25)?;
        let size =
            embed_texts(embed).map(|(what, words, most)| length(what, words, 0..=most)).sum::<Checked<usize>>()?;
        require(size > 0 || embed["image"].is_object() || embed["thumbnail"].is_object(), "embed: empty")?;
        total += size;
    }
    within("all embeds", total, 0..=6000).map(drop)
}

fn check_rows(rows: &Value) -> Checked {
    let rows = list("component rows", rows, 0..=5)?;
    for row in rows {
        require(row["type"] == 1, "components: only action rows stand at the top")?;
        let components = list("components in a row", &row["components"], 1..=5)?;
        for component in components {
            match component["type"].as_u64() {
                Some(2) => check_button(component)?,
                Some(3 | 5..=8) => {
                    require(components.len() == 1, "components: a menu takes a whole row")?;
                    check_menu(component)?;
                }
                _ => require(false, "components: a message takes only buttons and menus")?,
            }
        }
    }
    distinct("custom_id", rows.iter().flat_map(|row| items(&row["components"])).map(|it| &it["custom_id"]))
}

fn check_button(button: &Value) -> Checked {
    length("button label", &button["label"], usize::from(button["emoji"].is_null())..=80)?;
    check_emoji(&button["emoji"])?;
    if within("button style", size_or(&button["style"], 0), 1..=5)? == 5 {
        length("button url", &button["url"], 1..=512)?;
        let has_scheme = ["https://", "http://", "discord://"].iter().any(|it| text(&button["url"]).starts_with(it));
        require(has_scheme && button["custom_id"].is_null(), "link button: takes a URL, and no custom_id")
    } else {
        length("custom_id", &button["custom_id"], 1..=100)?;
        require(button["url"].is_null(), "button: only a link takes a URL")
    }
}

fn check_emoji(emoji: &Value) -> Checked {
    require(emoji.is_null() || !emoji["id"].is_null() || !text(&emoji["name"]).is_ascii(), "emoji: not one")
}

fn check_menu(menu: &Value) -> Checked {
    length("custom_id", &menu["custom_id"], 1..=100)?;
    length("menu placeholder", &menu["placeholder"], 0..=150)?;
    let most = within("max_values", size_or(&menu["max_values"], 1), 1..=25)?;
    within("min_values", size_or(&menu["min_values"], 1), 0..=most)?;
    if menu["type"] != 3 {
        return Ok(());
    }
    let options = list("menu options", &menu["options"], most..=25)?;
    for option in options {
        length("option label", &option["label"], 1..=100)?;
        length("option value", &option["value"], 1..=100)?;
        length("option description", &option["description"], 0..=100)?;
        check_emoji(&option["emoji"])?;
    }
    within("default options", options.iter().filter(|option| option["default"] == true).count(), 0..=most)?;
    distinct("option value", options.iter().map(|option| &option["value"]))
}

pub(super) fn check_form(form: &Value) -> Checked {
    length("custom_id", &form["custom_id"], 1..=100)?;
    length("modal title", &form["title"], 1..=45)?;
    let rows = list("modal inputs", &form["components"], 1..=5)?;
    for row in rows {
        let input = &list("inputs in a row", &row["components"], 1..=1)?[0];
        require(row["type"] == 1 && input["type"] == 4, "modal: takes only rows of text inputs")?;
        length("custom_id", &input["custom_id"], 1..=100)?;
        length("input label", &input["label"], 1..=45)?;
        length("input placeholder", &input["placeholder"], 0..=100)?;
        let most = within("max_length", size_or(&input["max_length"], 4000), 1..=4000)?;
        let least = within("min_length", size_or(&input["min_length"], 0), 0..=most)?;
        if !input["value"].is_null() {
            length("input value", &input["value"], least..=most)?;
        }
    }
    distinct("custom_id", rows.iter().map(|row| &row["components"][0]["custom_id"]))
}

/// Validates the choices for an option of this type, either registered with the command or sent for autocomplete.
/// Returns their total length in characters.
pub(super) fn check_choices(choices: &Value, option_type: u64) -> Checked<usize> {
    let mut total = 0;
    for choice in list("choices", choices, 0..=25)? {
        total += localized_length("choice name", choice, "name", 1..=100)?;
        match option_type {
            3 => total += length("choice value", &choice["value"], 0..=100)?,
            4 => require(choice["value"].is_i64(), "choice value: not an integer")?,
            10 => require(choice["value"].is_number(), "choice value: not a number")?,
            _ => require(false, "choices: not for this type of option")?,
        }
    }
    Ok(total)
}
