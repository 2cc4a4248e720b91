//! A builder for the messages that we send, whether as a reply, a new post or an edit.

use serde_json::{Value, json};
use serenity::all::{
    CreateActionRow, CreateButton, CreateEmbed, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    MessageFlags,
};

use super::invocation::Invocation;
use crate::phrases::clipped;
use crate::table::UserId;

pub const CONTENT_LIMIT: usize = 2000;
const ALT_TEXT_LIMIT: usize = 1024;
/// Discord's limit on an id, and on a label, value or description in a menu or in autocomplete.
pub const SHORT_TEXT_LIMIT: usize = 100;
/// Discord's limit on the title of a form, and on the label of its fields.
pub const FORM_TEXT_LIMIT: usize = 45;
/// Discord's limit on the choices in a menu or in autocomplete.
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

    /// Adds a line after the rest.
    pub fn followed_by(self, line: &str) -> Self {
        Self { content: format!("{}\n{line}", self.content), ..self }
    }

    /// Leaves out the pings and the flags, which only a new message can have.
    pub fn for_edit(self) -> Self {
        Self { pings: Vec::new(), flags: MessageFlags::empty(), ..self }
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

    /// Sets who is pinged. Nobody else is, whatever mentions the text holds.
    pub fn pinging(self, pings: Vec<UserId>) -> Self {
        Self { pings, ..self }
    }

    pub fn flagged(self, flags: MessageFlags) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    /// Returns the JSON and the files to upload. Empty parts are included, so that an edit replaces all of the old
    /// message.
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

/// Builds a menu. The value that is chosen is added to the invocation's options.
pub fn menu(
    invocation: &Invocation,
    placeholder: &str,
    options: impl IntoIterator<Item = CreateSelectMenuOption>,
) -> CreateSelectMenu {
    let options = options.into_iter().take(CHOICE_LIMIT).collect();
    CreateSelectMenu::new(invocation.to_string(), CreateSelectMenuKind::String { options })
        .placeholder(clipped(placeholder, SHORT_TEXT_LIMIT))
}

/// `options` are written as in an id: `name=value|name=value`.
pub fn menu_option(label: &str, options: String) -> CreateSelectMenuOption {
    CreateSelectMenuOption::new(clipped(label, SHORT_TEXT_LIMIT), options)
}
