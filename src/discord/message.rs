//! A message in the one form that replies, posts and edits all take.

use serde_json::{Value, json};
use serenity::all::{
    CreateActionRow, CreateButton, CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    MessageFlags,
};

use super::call::Call;
use crate::phrases::clipped;
use crate::table::UserId;

pub const CONTENT_LIMIT: usize = 2000;
const ALT_TEXT_LIMIT: usize = 1024;
/// For an id, and for a label, value or description in a menu or in autocomplete.
pub const SHORT_TEXT_LIMIT: usize = 100;
/// For a menu, and for autocomplete.
pub const CHOICE_LIMIT: usize = 25;

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub content: Vec<u8>,
    description: String,
}

impl File {
    pub fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("gif") => "image/gif",
            _ => "text/plain; charset=utf-8",
        }
    }
}

#[derive(Clone, Default)]
pub struct Message {
    content: String,
    embed: Option<CreateEmbed>,
    rows: Vec<CreateActionRow>,
    files: Vec<File>,
    pings: Vec<UserId>,
    flags: MessageFlags,
}

impl Message {
    pub fn new(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    /// Adds a line before the rest.
    pub fn preceded_by(self, line: &str) -> Self {
        Self { content: format!("{line}\n{}", self.content), ..self }
    }

    pub fn embed(self, embed: CreateEmbed) -> Self {
        Self { embed: Some(embed), ..self }
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<CreateButton> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.rows.push(CreateActionRow::Buttons(buttons));
        }
        self
    }

    pub fn menu(mut self, menu: CreateSelectMenu) -> Self {
        self.rows.push(CreateActionRow::SelectMenu(menu));
        self
    }

    pub fn file(mut self, name: impl Into<String>, content: Vec<u8>, description: impl Into<String>) -> Self {
        self.files.push(File { name: name.into(), content, description: description.into() });
        self
    }

    /// Nobody else is pinged, whatever the text holds.
    pub fn pinging(self, pings: Vec<UserId>) -> Self {
        Self { pings, ..self }
    }

    pub fn flagged(self, flags: MessageFlags) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    /// The JSON and the uploads. Every part is named even when empty, so an edit leaves nothing of the old message.
    pub fn into_parts(self) -> (Value, Vec<File>) {
        let attachment = |(id, file): (usize, &File)| json!({ "id": id.to_string(), "filename": file.name, "description": clipped(&file.description, ALT_TEXT_LIMIT) });
        let mut payload = json!({
            "content": clipped(&self.content, CONTENT_LIMIT),
            "embeds": self.embed.as_slice(),
            "components": self.rows,
            "attachments": self.files.iter().enumerate().map(attachment).collect::<Vec<_>>(),
            "allowed_mentions": { "parse": [], "users": self.pings.iter().map(UserId::to_string).collect::<Vec<_>>() },
        });
        if !self.flags.is_empty() {
            payload["flags"] = self.flags.bits().into();
        }
        (payload, self.files)
    }
}

/// A menu that adds the chosen value to the call's options.
pub fn menu(
    call: &Call,
    placeholder: &str,
    options: impl IntoIterator<Item = CreateSelectMenuOption>,
) -> CreateSelectMenu {
    let options = options.into_iter().take(CHOICE_LIMIT).collect();
    CreateSelectMenu::new(call.to_string(), CreateSelectMenuKind::String { options })
        .placeholder(clipped(placeholder, SHORT_TEXT_LIMIT))
}

/// `options` are written as in an id: `name=value|name=value`.
pub fn menu_option(label: &str, options: String) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(clipped(label, SHORT_TEXT_LIMIT), options)
}
