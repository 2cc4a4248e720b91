//! How text is written for a front end and a reader.

use std::fmt::Display;

use super::catalogue::{BOLD, CODE, as_markdown};
use super::settings::level_label;
use super::{Language, Phrase, clipped, duration, mention, say};
use crate::rules::Seat;
use crate::table::{Player, TableView, UnixTime, is_hidden_control};

/// A longer name is cut short in the terminal, so that a turn fits the screen.
const LONGEST_TERMINAL_NAME: usize = 22;

/// The language of a text, and how its names, emphasis and times are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// Discord's markdown and mentions.
    Discord(Language),
    /// English with ANSI styles, which the terminal front end strips where they are not wanted.
    Terminal,
    /// As in the terminal but with no styles, for a text file.
    Plain(Language),
}

impl Markup {
    pub fn language(self) -> Language {
        match self {
            Self::Discord(language) | Self::Plain(language) => language,
            Self::Terminal => Language::ENGLISH,
        }
    }

    pub(super) fn is_discord(self) -> bool {
        matches!(self, Self::Discord(_))
    }

    /// Words a phrase. A catalogue is written for Discord, so elsewhere its bold, code and commands are rewritten.
    pub fn say(self, phrase: &Phrase) -> String {
        let text = self.language().catalogue().or_english(phrase);
        if self.is_discord() {
            return as_markdown(text);
        }
        let code = |code: &str| match code.strip_prefix('/') {
            Some(name) => self.command(name),
            None => self.code(code),
        };
        restyled(&restyled(&text, CODE, code), BOLD, |text| self.bold(text))
    }

    /// Such as "A, B and C".
    pub fn all_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        list(items, |first, last| say!(self, "list-and", first, last))
    }

    /// Such as "A, B or C".
    pub fn one_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        list(items, |first, last| say!(self, "list-or", first, last))
    }

    pub fn name(self, player: &Player) -> String {
        match (self, player.user()) {
            (Self::Discord(_), Some(user)) => mention(user),
            (Self::Discord(_), None) => self.text(&self.plain_name(player)),
            _ => self.text(&clipped(&self.plain_name(player), LONGEST_TERMINAL_NAME)),
        }
    }

    /// A player's name with no mention. Markdown in it is not escaped.
    pub fn plain_name(self, player: &Player) -> String {
        match *player {
            Player::Person(_) => player.name(),
            Player::Computer { level, letter: None } => say!(self, "player-computer", level = level_label(self, level)),
            Player::Computer { level, letter: Some(letter) } => {
                say!(self, "player-computer-lettered", letter, level = level_label(self, level))
            }
            Player::Forgotten => say!(self, "player-forgotten"),
        }
    }

    /// [`TableView::seat_label`], with the name of a computer or a former player translated.
    pub fn seat_label(self, table: &TableView, seat: Seat) -> String {
        let player = table.player(seat);
        table.seat_label(seat).replacen(&player.name(), &self.plain_name(player), 1)
    }

    /// Escapes text that a user or a word list supplied, so that it cannot add formatting, mentions or control codes.
    pub fn text(self, text: &str) -> String {
        let mut safe = String::new();
        for character in text.chars().filter(|&character| !is_hidden_control(character)) {
            if self.is_discord() && "\\*_~`|>#-[]<@:".contains(character) {
                safe.push('\\');
            }
            safe.push(character);
        }
        safe
    }

    pub fn bold(self, text: impl Display) -> String {
        match self {
            Self::Discord(_) => format!("**{text}**"),
            Self::Terminal => format!("\x1b[1m{text}\x1b[22m"),
            Self::Plain(_) => text.to_string(),
        }
    }

    pub fn code(self, text: impl Display) -> String {
        match self {
            Self::Discord(_) => format!("`{text}`"),
            Self::Terminal => format!("\x1b[36m{text}\x1b[39m"),
            Self::Plain(_) => text.to_string(),
        }
    }

    /// A line that is set apart from the text around it.
    pub(super) fn quote(self, line: &str) -> String {
        if self.is_discord() { format!("> {line}") } else { format!("  {line}") }
    }

    /// A line in small print.
    pub(super) fn small(self, line: &str) -> String {
        if self.is_discord() { format!("-# {line}") } else { line.to_owned() }
    }

    /// A line of a list.
    pub(super) fn item(self, line: &str) -> String {
        if self.is_discord() { format!("- {line}") } else { format!("  • {line}") }
    }

    /// A link for which Discord shows no preview.
    pub(super) fn link(self, address: &str) -> String {
        if self.is_discord() { format!("<{address}>") } else { address.to_owned() }
    }

    /// A command by its slash name, such as `game new`.
    pub fn command(self, name: &str) -> String {
        self.code(if self.is_discord() {
            format!("/{name}")
        } else {
            format!("\"{}\"", name.trim_start_matches("game "))
        })
    }

    /// Such as "in 3 minutes".
    pub fn when(self, time: UnixTime) -> String {
        if self.is_discord() {
            return format!("<t:{}:R>", time.0);
        }
        let seconds = time.0.saturating_sub(time::OffsetDateTime::now_utc().unix_timestamp()).max(0);
        say!(self, "time-from-now", duration = duration(self, seconds.unsigned_abs()))
    }
}

/// Applies a style to what lies between each pair of marks.
fn restyled(text: &str, mark: &str, style: impl Fn(&str) -> String) -> String {
    text.split(mark)
        .enumerate()
        .map(|(index, part)| if index % 2 == 1 { style(part) } else { part.to_owned() })
        .collect()
}

/// Joins all but the last item with commas, and lets `pair` join the last one on.
pub(super) fn list(items: impl IntoIterator<Item = impl Display>, pair: impl Fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => pair(items.join(", "), last),
        last => last.unwrap_or_default(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_catalogue_s_own_marks_are_restyled() {
        let said = |markup: Markup| say!(markup, "lobby-invited", player = "**a** `/b`");
        assert!(
            said(Markup::Terminal).starts_with("**a** `/b`, you are invited to this game. Press \x1b[1mJoin\x1b[22m")
        );
        assert!(say!(Markup::Plain(Language::ENGLISH), "error-no-game").ends_with(r#"Start one with "new"."#));
        assert!(say!(Markup::Discord(Language::ENGLISH), "error-no-game").ends_with("Start one with `/game new`."));
    }
}
