//! Fitting styled text to a screen of 80 columns and 24 lines.

use anstream::adapter::strip_str;
use unicode_width::UnicodeWidthStr;

pub const SCREEN_WIDTH: usize = 80;
/// The columns between two blocks that are side by side.
const GUTTER: usize = 3;
/// What the phrases put between the parts of a score's line.
const PART_SEPARATOR: &str = " · ";

/// How many columns a line takes. Styles take none, and an emoji or a Chinese character takes two.
pub fn width(line: &str) -> usize {
    strip_str(line).to_string().width()
}

/// Cuts or pads plain text to exactly `columns` wide.
pub fn fitted(text: &str, columns: usize) -> String {
    let mut kept = text.to_owned();
    if kept.width() > columns {
        while kept.width() >= columns && kept.pop().is_some() {}
        kept.push('…');
    }
    let padding = " ".repeat(columns.saturating_sub(kept.width()));
    kept + &padding
}

/// Breaks lines that are too wide between words. The rest of a broken line is indented.
pub fn wrapped(text: &str, columns: usize) -> String {
    text.split('\n').flat_map(|line| wrap_line(line, columns)).collect::<Vec<_>>().join("\n")
}

fn wrap_line(line: &str, columns: usize) -> Vec<String> {
    if width(line) <= columns {
        return vec![line.to_owned()];
    }
    let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
    let (mut lines, mut current, mut has_word) = (Vec::new(), indent.to_owned(), false);
    for word in line.split(' ').filter(|word| !word.is_empty()) {
        if has_word && width(&current) + 1 + width(word) > columns {
            lines.push(std::mem::replace(&mut current, format!("{indent}  ")));
        } else if has_word {
            current.push(' ');
        }
        current.push_str(word);
        has_word = true;
    }
    lines.push(current);
    lines
}

/// Puts `side` to the right of `main`. The `footer` goes at the foot of that column, if there is room for it.
pub fn side_by_side(main: &str, side: &str, footer: &[String]) -> String {
    let left: Vec<&str> = main.lines().collect();
    let start = left.iter().map(|line| width(line)).max().unwrap_or(0) + GUTTER;
    let mut right: Vec<String> = side.lines().flat_map(|line| narrowed(line, SCREEN_WIDTH - start)).collect();
    if right.len() + footer.len() < left.len() {
        right.resize(left.len() - footer.len(), String::new());
        right.extend_from_slice(footer);
    }
    let row = |index: usize| {
        let left = left.get(index).copied().unwrap_or_default();
        match right.get(index).filter(|text| !text.is_empty()) {
            // A style that a line break has left open must not reach the next row of `main`.
            Some(text) => format!("{left}{}{text}{}", " ".repeat(start - width(left)), anstyle::Reset),
            None => left.to_owned(),
        }
    };
    (0..left.len().max(right.len())).map(row).collect::<Vec<_>>().join("\n")
}

/// A line that is too wide for a narrow column gets a line for each of its parts.
fn narrowed(line: &str, columns: usize) -> Vec<String> {
    if width(line) <= columns {
        return vec![line.to_owned()];
    }
    wrapped(&line.replace(PART_SEPARATOR, "\n  "), columns).lines().map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn styles_take_no_room_and_wide_characters_take_two_columns() {
        assert_eq!(wrapped("\x1b[1mone\x1b[22m two three", 7), "\x1b[1mone\x1b[22m two\n  three");
        assert_eq!(wrapped("田中 田中\n\nend", 8), "田中\n  田中\n\nend");
        assert_eq!([fitted("田中太郎", 6), fitted("Ann", 6)], ["田中… ", "Ann   "]);
    }
}
