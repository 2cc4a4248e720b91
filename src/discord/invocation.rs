//! A command with its options, whether it came from a slash command, a button, a menu or a form.
//!
//! A button's id is an invocation written as text, such as `pass|game=812|turn=37`, so buttons need no stored state and
//! work after a restart. They stay in channels for ever, so never change a command's key or an option's name.

use std::fmt::{self, Display};
use std::str::FromStr;

use serenity::all::{ButtonStyle, CreateButton};

use super::command::Command;
use super::message_builder::SHORT_TEXT_LIMIT;
use crate::phrases::clipped;
use crate::table::{GameId, TurnToken};

/// The characters that an id cannot hold, each with its replacement. A draft is text from a form that is kept in an id.
const DRAFT_ESCAPES: [(&str, &str); 2] = [(" ", "␣"), ("|", "¦")];
/// Longer than any word that can be played, however it is typed, and short enough to leave room for another field.
const LONGEST_DRAFT: usize = 45;

/// Its options may give away a rack, so it has no `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct Invocation {
    pub command: Command,
    options: Vec<(String, String)>,
}

impl Command {
    pub fn invoke(self) -> Invocation {
        Invocation { command: self, options: Vec::new() }
    }

    pub fn in_game(self, game: GameId) -> Invocation {
        self.invoke().with("game", game)
    }

    /// Builds an invocation that is refused once the game has gone on to another turn.
    pub fn in_turn(self, game: GameId, turn_token: TurnToken) -> Invocation {
        self.in_game(game).with("turn", turn_token.0)
    }
}

impl Invocation {
    /// Reads a button's, menu's or form's id.
    pub fn from_id(id: &str) -> Option<Self> {
        let (command, options) = id.split_once('|').unwrap_or((id, ""));
        Some(command.parse::<Command>().ok()?.invoke().with_encoded(options))
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.options.push((name.to_owned(), value.to_string()));
        self
    }

    /// Adds what was typed into these fields of a form, as far as an id has room, so that the form can be opened
    /// again with it. The text may give away a rack, so the id belongs only in a private message.
    pub fn with_drafts(self, submitted: &Invocation, fields: &[&str]) -> Self {
        fields.iter().fold(self, |invocation, field| {
            let used = invocation.clone().with(field, "").to_string().encode_utf16().count();
            let room = SHORT_TEXT_LIMIT.saturating_sub(used).min(LONGEST_DRAFT);
            let Some(typed) = submitted.text(field).filter(|_| room > 0) else { return invocation };
            let escaped = DRAFT_ESCAPES.iter().fold(typed.to_owned(), |text, (from, to)| text.replace(from, to));
            invocation.with(field, clipped(&escaped, room))
        })
    }

    /// The text that [`Invocation::with_drafts`] kept for a field.
    pub fn draft(&self, field: &str) -> Option<String> {
        let escaped = self.text(field)?.to_owned();
        Some(DRAFT_ESCAPES.iter().fold(escaped, |text, (from, to)| text.replace(to, from)))
    }

    /// Adds options that are written as `name=value|name=value`, as they are in an id and in a menu's values.
    pub fn with_encoded(self, options: &str) -> Self {
        options
            .split('|')
            .filter_map(|option| option.split_once('='))
            .fold(self, |invocation, (name, value)| invocation.with(name, value))
    }

    /// Every value given for the option, apart from those left blank.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.options
            .iter()
            .filter(move |(other, _)| other == name)
            .map(|(_, value)| value.trim())
            .filter(|value| !value.is_empty())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    /// Parses an option, and treats a bad value as missing. Use it only for values that we wrote or that Discord
    /// checks.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn game(&self) -> Option<GameId> {
        self.parsed("game")
    }

    pub fn turn_token(&self) -> Option<TurnToken> {
        self.parsed("turn").map(TurnToken)
    }

    pub fn button(&self, label: impl Into<String>) -> CreateButton {
        CreateButton::new(self.to_string()).label(label).style(ButtonStyle::Secondary)
    }
}

/// Writes the id. Spaces mean nothing in any option, so they are left out to save room.
impl Display for Invocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.command.key())?;
        self.options.iter().try_for_each(|(name, value)| {
            write!(f, "|{name}={}", value.replace(|c: char| c.is_whitespace() || c == '|', ""))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_reads_back_as_the_call_that_wrote_it() {
        let invocation = Command::Play.in_turn(GameId(812), TurnToken(37)).with("word", "QUI?Z").with("at", "8H");
        assert_eq!(invocation.to_string(), "play|game=812|turn=37|word=QUI?Z|at=8H");
        assert!(Invocation::from_id(&invocation.to_string()) == Some(invocation));
        assert!(Invocation::from_id("unheard-of|game=1").is_none());
    }

    #[test]
    fn a_draft_comes_back_as_typed_and_never_makes_an_id_too_long() {
        let id_after = |word: &str, at: &str| {
            let submitted = Command::Preview.invoke().with("word", word).with("at", at);
            let form = Command::PlayForm.in_turn(GameId(u64::MAX), TurnToken(37));
            form.with_drafts(&submitted, &["word", "at"]).to_string()
        };
        let invocation = Invocation::from_id(&id_after("Qui?z |turn=9", "h8 across")).unwrap();
        assert_eq!(
            [invocation.draft("word").unwrap(), invocation.draft("at").unwrap()],
            ["Qui?z |turn=9", "h8 across"]
        );
        assert_eq!(invocation.all("turn").count(), 1);
        for length in 0..120 {
            let id = id_after(&"😀".repeat(length), &"x ".repeat(length));
            assert!(id.encode_utf16().count() <= SHORT_TEXT_LIMIT, "{id}");
        }
    }

    #[test]
    fn typed_text_cannot_add_an_option_to_an_id() {
        let id = Command::Preview.invoke().with("word", "a|game=9").to_string();
        assert_eq!(Invocation::from_id(&id).unwrap().game(), None);
    }
}
