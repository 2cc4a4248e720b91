//! The players' names, in characters that the font can draw.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::canvas::{Anchor, Canvas, PixelPosition, has_glyph, text_width};
use super::theme::ColourRole;
use crate::rules::{MAX_SEATS, Seat};

/// No picture has room for more characters of a name than this.
const LONGEST_NAME: usize = 64;
/// How many pixels the font size of a long name may shrink by before the name is truncated.
const MAX_SHRINK: i32 = 4;

/// The name of each seat. Cloning is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(Arc<[String]>);

impl Names {
    /// Takes the players' names in seat order, and converts them to characters that the font can draw.
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self(names.into_iter().take(MAX_SEATS).map(|name| drawable(name.as_ref())).collect())
    }

    /// Returns a seat's name, or Player A, B, C or D if nothing in the name can be drawn.
    pub(super) fn of(&self, seat: Seat) -> String {
        match self.0.get(seat.index()) {
            Some(name) if !name.is_empty() => name.clone(),
            _ => format!("Player {}", seat.letter()),
        }
    }

    /// Draws a seat's name to the right of `start`, in at most `width` pixels.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        seat: Seat,
        start: PixelPosition,
        width: i32,
        size: i32,
        colour: ColourRole,
    ) {
        let (name, size) = fitted(self.of(seat), width, size);
        canvas.text(&name, Anchor::Left(start), size, colour);
    }
}

/// Returns a name in characters that the font can draw. Letters that the font lacks are transliterated into Latin ones.
/// Emoji and invisible marks are left out.
pub fn drawable(name: &str) -> String {
    let mut text = String::new();
    // NFKC joins accents to their letters, and turns decorative alphabets into plain ones.
    for character in name.nfkc().take(LONGEST_NAME) {
        if has_glyph(character) {
            text.push(character);
        } else if character.is_whitespace() {
            text.push(' ');
        } else if character.is_alphanumeric() {
            text.extend(deunicode::deunicode_char(character).unwrap_or_default().chars().filter(|&c| has_glyph(c)));
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns the font size with which a label fits `width`. A label is never cut short.
pub(super) fn size_to_fit(label: &str, width: i32, largest: i32) -> i32 {
    (1..=largest).rev().find(|&size| text_width(label, size) <= width as f32).unwrap_or(1)
}

/// Returns the text and the font size with which a name fits `width`, shrinking it first and then truncating it.
pub(super) fn fitted(mut name: String, width: i32, largest: i32) -> (String, i32) {
    let fits = |text: &str, size| text_width(text, size) <= width as f32;
    let smallest = largest - MAX_SHRINK;
    if let Some(size) = (smallest..=largest).rev().find(|&size| fits(&name, size)) {
        return (name, size);
    }
    loop {
        name.pop();
        let shortened = format!("{}…", name.trim_end());
        if name.is_empty() || fits(&shortened, smallest) {
            return (shortened, smallest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_becomes_something_that_the_font_can_draw() {
        for (name, drawn) in [
            ("Zoë Łukasz Nguyễn", "Zoë Łukasz Nguyễn"),
            ("Zoe\u{308}", "Zoë"),
            ("𝓐𝓷𝓷 🎉", "Ann"),
            ("Иван", "Ivan"),
            ("Ann\u{202E}\nLee\0", "Ann Lee"),
            ("😀😀", "Player B"),
            ("", "Player B"),
        ] {
            assert_eq!(Names::new(["first", name]).of(Seat(1)), drawn);
        }
    }

    #[test]
    fn a_long_name_shrinks_and_is_then_cut_short() {
        let width = text_width("Alexandra", 20).ceil() as i32;
        assert_eq!(fitted("Alexandra".into(), width, 20), ("Alexandra".into(), 20));
        assert_eq!(fitted("Alexandra".into(), width - 2, 20), ("Alexandra".into(), 19));
        let (text, size) = fitted("W".repeat(64), width, 20);
        assert!(text.starts_with("WW") && text.ends_with('…') && text_width(&text, size) <= width as f32);
    }
}
