//! The English text that both front ends show. Nothing here reads input or depends on serenity.

mod announcements;
mod classic;
mod clocks;
mod hints;
mod pass;
pub mod puzzles;
mod records;
mod refusals;
mod settings;
mod stats;
pub mod study;
pub mod tournaments;
mod verdicts;

use std::fmt::Display;

pub use announcements::{announcement, by_moderator, game_label, game_state, ping, receipt, summary};
pub use classic::{board_description, board_in_words, history_pages, preview, scores, unseen_tiles};
pub use hints::hint;
pub use pass::{cards_description, cards_in_words, own_card, placed, rounds};
pub use records::{CHANCE_CHART, Illustration, ReviewPage, review_pages, turn_review};
pub use refusals::{error_message, refusal};
pub use settings::{choices, dictionary_label, field_help, field_label, moderation, setting_label, settings};
pub use stats::{achievements, head_to_head, leaderboard, month_leaderboard, stats};
pub use verdicts::verdicts;

use crate::table::{Player, UnixTime, UserId, is_hidden_control};
use crate::tiles::Tile;

/// A longer name is cut short in the terminal, so that a turn fits the screen.
const LONGEST_TERMINAL_NAME: usize = 22;

/// How names, emphasis and times are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// Discord's markdown and mentions.
    Discord,
    /// ANSI styles, which the terminal front end strips where they are not wanted.
    Terminal,
}

impl Markup {
    pub fn name(self, player: &Player) -> String {
        match (self, player.user()) {
            (Self::Discord, Some(user)) => mention(user),
            (Self::Discord, None) => self.text(&player.name()),
            (Self::Terminal, _) => self.text(&clipped(&player.name(), LONGEST_TERMINAL_NAME)),
        }
    }

    /// Escapes text that a user or a word list supplied, so that it cannot add formatting, mentions or control codes.
    pub fn text(self, text: &str) -> String {
        let mut safe = String::new();
        for character in text.chars().filter(|&character| !is_hidden_control(character)) {
            if self == Self::Discord && "\\*_~`|>#-[]<@:".contains(character) {
                safe.push('\\');
            }
            safe.push(character);
        }
        safe
    }

    pub fn bold(self, text: impl Display) -> String {
        match self {
            Self::Discord => format!("**{text}**"),
            Self::Terminal => format!("\x1b[1m{text}\x1b[22m"),
        }
    }

    pub fn code(self, text: impl Display) -> String {
        match self {
            Self::Discord => format!("`{text}`"),
            Self::Terminal => format!("\x1b[36m{text}\x1b[39m"),
        }
    }

    /// A line that is set apart from the text around it.
    fn quote(self, line: &str) -> String {
        match self {
            Self::Discord => format!("> {line}"),
            Self::Terminal => format!("  {line}"),
        }
    }

    /// A line in small print.
    fn small(self, line: &str) -> String {
        match self {
            Self::Discord => format!("-# {line}"),
            Self::Terminal => line.to_owned(),
        }
    }

    /// A line of a list.
    fn item(self, line: &str) -> String {
        match self {
            Self::Discord => format!("- {line}"),
            Self::Terminal => format!("  • {line}"),
        }
    }

    /// A link for which Discord shows no preview.
    fn link(self, address: &str) -> String {
        match self {
            Self::Discord => format!("<{address}>"),
            Self::Terminal => address.to_owned(),
        }
    }

    /// A command by its slash name, such as `game new`.
    pub fn command(self, name: &str) -> String {
        match self {
            Self::Discord => self.code(format!("/{name}")),
            Self::Terminal => self.code(format!("\"{}\"", name.trim_start_matches("game "))),
        }
    }

    /// Such as "in 3 minutes".
    pub fn when(self, time: UnixTime) -> String {
        match self {
            Self::Discord => format!("<t:{}:R>", time.0),
            Self::Terminal => format!(
                "in {}",
                duration(time.0.saturating_sub(time::OffsetDateTime::now_utc().unix_timestamp()).max(0).unsigned_abs())
            ),
        }
    }
}

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A rack in a Discord message. Scripts read this line, so its form is fixed.
pub fn rack_line(tiles: impl IntoIterator<Item = Tile>) -> String {
    format!("Rack: `{}`", spaced(tiles))
}

pub fn spaced(tiles: impl IntoIterator<Item = Tile>) -> String {
    join(tiles, " ")
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Such as "A, B and C", with the given last word.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Such as "1 tile" or "7 tiles".
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

fn duration(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60, seconds % 60) {
        (_, 0, seconds) => counted(seconds, "second"),
        (0, minutes, 0) => counted(minutes, "minute"),
        (0, minutes, seconds) => format!("{} {}", counted(minutes, "minute"), counted(seconds, "second")),
        (hours, ..) => counted(hours, "hour"),
    }
}

/// Cuts the text to `limit` UTF-16 units, which is the strictest way in which a client may count a length.
pub fn clipped(text: &str, limit: usize) -> String {
    if text.encode_utf16().count() <= limit {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.len_utf16();
        used < limit
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Joins the lines, and leaves out the empty ones.
fn lines(lines: impl IntoIterator<Item = String>) -> String {
    join(lines.into_iter().filter(|line| !line.is_empty()), "\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(
            Markup::Discord.text("**a** @everyone <@1> [x](y)\n# b"),
            r"\*\*a\*\* \@everyone \<\@1\> \[x\](y)\# b"
        );
        assert_eq!(Markup::Terminal.text("a\x1b[2J*"), "a[2J*");
        assert_eq!(Markup::Discord.text("a\u{202E}b\u{2067}c\u{200F}\u{2028}"), "abc");
    }

    #[test]
    fn clipping_counts_as_strictly_as_any_client() {
        assert_eq!(clipped("abc", 3), "abc");
        assert_eq!(clipped("abcd", 3), "ab…");
        assert_eq!(clipped("😀😀😀", 4), "😀…");
    }
}
