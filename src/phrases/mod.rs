//! The text that both front ends show, from the catalogues in `locales`. Nothing here depends on serenity.

mod announcements;
mod catalogue;
mod classic;
mod clocks;
mod hints;
mod language;
mod markup;
mod pass;
mod phrase;
pub mod pictures;
pub mod puzzles;
mod records;
mod refusals;
mod settings;
mod stats;
pub mod study;
pub mod tournaments;
mod unreadable;
mod verdicts;

use std::fmt::Display;

pub use announcements::{announcement, by_moderator, game_label, game_state, ping, receipt, summary};
pub use catalogue::Catalogue;
pub use classic::{board_description, board_in_words, history_pages, preview, scores, unseen_tiles};
pub use hints::hint;
pub use language::Language;
pub use markup::Markup;
pub use pass::{cards_description, cards_in_words, own_card, placed, rounds};
pub use phrase::Phrase;
pub(crate) use phrase::{Argument, are_same_names, arguments_of, phrase, say};
pub use records::{Illustration, ReviewPage, review_pages, turn_review};
pub use refusals::{error_message, refusal};
pub use settings::{
    choices, dictionary_label, field_help, field_label, moderation, setting_label, setting_phrase, settings,
    theme_phrase,
};
pub use stats::{achievements, head_to_head, leaderboard, month_leaderboard, stats};
pub use unreadable::{bad_record, bad_text_file, replaced_bytes};
pub use verdicts::verdicts;

use crate::rules::Direction;
use crate::table::UserId;
use crate::tiles::Tile;

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A rack in a Discord message. Scripts read this line in English, so its form is fixed.
pub fn rack_line(markup: Markup, tiles: impl IntoIterator<Item = Tile>) -> String {
    say!(markup, "rack-line", tiles = spaced(tiles))
}

pub fn direction(markup: Markup, direction: Direction) -> String {
    say!(markup, "direction", direction = direction.to_string())
}

/// The language of the tile set with this code, such as "French".
pub fn tile_set_name(markup: Markup, code: &str) -> String {
    say!(markup, "tile-set-name", code)
}

pub fn spaced(tiles: impl IntoIterator<Item = Tile>) -> String {
    join(tiles, " ")
}

pub fn join(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Such as "A, B and C", with the given last word. It is for the command line, which is in English.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    markup::list(items, |first, last| format!("{first} {conjunction} {last}"))
}

/// Such as "1 game" or "7 games". It is for the command line, which is in English.
pub fn counted(number: impl Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

fn duration(markup: Markup, seconds: u64) -> String {
    let in_seconds = |count: u64| say!(markup, "duration-seconds", count);
    let in_minutes = |count: u64| say!(markup, "duration-minutes", count);
    match (seconds / 3600, seconds / 60, seconds % 60) {
        (_, 0, seconds) => in_seconds(seconds),
        (0, minutes, 0) => in_minutes(minutes),
        (0, minutes, seconds) => {
            say!(markup, "duration-minutes-and-seconds", minutes = in_minutes(minutes), seconds = in_seconds(seconds))
        }
        (count, ..) => say!(markup, "duration-hours", count),
    }
}

/// Makes a key for a selector from an English name, such as `view-channel` from "View Channel".
pub fn selector_key(name: &str) -> String {
    let words = name.split(|character: char| !character.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    join(words, "-").to_lowercase()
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
            Markup::Discord(Language::ENGLISH).text("**a** @everyone <@1> [x](y)\n# b"),
            r"\*\*a\*\* \@everyone \<\@1\> \[x\](y)\# b"
        );
        assert_eq!(Markup::Terminal.text("a\x1b[2J*"), "a[2J*");
        assert_eq!(Markup::Discord(Language::ENGLISH).text("a\u{202E}b\u{2067}c\u{200F}\u{2028}"), "abc");
    }

    #[test]
    fn clipping_counts_as_strictly_as_any_client() {
        assert_eq!(clipped("abc", 3), "abc");
        assert_eq!(clipped("abcd", 3), "ab…");
        assert_eq!(clipped("😀😀😀", 4), "😀…");
    }
}
