//! Finds definitions that span several lines, and normalises definitions for storage.

use super::line::{Case, Line, Separator};

/// The most continuation lines that a quoted definition may have.
const MAX_CONTINUATION_LINES: usize = 20;

/// Returns how many of the lines `below` an entry continue its definition. A line that looks like an entry is never a
/// continuation.
pub fn continuation_lines<'a>(entry: &Line, below: impl Iterator<Item = Line<'a>>) -> usize {
    let has_odd_quotes = |text: &str| text.matches('"').count() % 2 == 1;
    let is_delimited_entry = |line: &Line| {
        // Among entries such as `cat,a pet`, the line `lava, or ash"` is not an entry: the space after its comma shows
        // that it is part of a sentence.
        let has_space = |line: &Line| line.text.contains(&format!("{}, ", line.word));
        line.is_in_tiles() && line.separator == entry.separator && has_space(line) == has_space(entry)
    };
    if entry.separator == Separator::None {
        return 0;
    }
    let has_open_quote =
        |delimiter| entry.definition.starts_with('"') || entry.definition.contains(&format!("{delimiter}\""));
    if matches!(entry.separator, Separator::Delimiter(delimiter)
        if has_odd_quotes(entry.definition) && has_open_quote(delimiter))
    {
        let mut quoted = below.take(MAX_CONTINUATION_LINES).take_while(|line| !is_delimited_entry(line));
        return quoted.position(|line| has_odd_quotes(line.text)).map_or(0, |index| index + 1);
    }
    let is_entry = |line: &Line| match line.separator {
        Separator::None => line.is_in_tiles() && line.case() == entry.case(),
        Separator::Spaces => line.is_in_tiles() && line.case() == Case::Upper && line.word.len() > 1,
        Separator::Delimiter(delimiter) => is_delimited_entry(line) || delimiter == '\t',
    };
    below.take_while(|line| line.is_indented && !entry.is_indented && !line.follows_blank && !is_entry(line)).count()
}

/// Returns a definition as one line of text, without CSV quoting.
pub fn normalise(definition: &str) -> String {
    let inner = definition.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let unquoted =
        inner.filter(|inner| !inner.replace("\"\"", "").contains('"')).map(|inner| inner.replace("\"\"", "\""));
    let words = unquoted.as_deref().unwrap_or(definition).split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
