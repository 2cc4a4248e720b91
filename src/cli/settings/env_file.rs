//! The `.env` file.
//!
//! Unlike a shell or `dotenvy`, this expands no `$` and knows no `\` escapes: here they are parts of
//! passwords and of Windows paths. No message quotes the file, since any line may be a secret.

use std::collections::HashMap;

use anyhow::bail;

use crate::text_file::{self, is_padding, trim};

/// Straight quotes, and the curly ones that word processors put in their place.
const QUOTES: [&[char]; 2] = [&['"', '“', '”', '„'], &['\'', '‘', '’']];

/// The last value of each of the `known` settings that has one. Other programs' lines are passed over.
pub fn parse(text: &str, known: &[&'static str]) -> anyhow::Result<HashMap<&'static str, String>> {
    let mut values = HashMap::new();
    for (number, line) in text_file::lines(text) {
        let line = trim(line);
        let line = ["export ", "export\t", "set ", "SET ", "$env:"]
            .iter()
            .find_map(|lead| line.strip_prefix(lead))
            .unwrap_or(line);
        let line = trim(line);
        let (name, rest) =
            line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(line.len()));
        let Some(&name) = known.iter().find(|known| known.eq_ignore_ascii_case(name)) else {
            // `echo "NAME=value" > .env` keeps its quotes on Windows.
            if let Some(inner) = quoted(line).filter(|inner| !inner.starts_with(['"', '\''])) {
                values.extend(parse(inner, known).unwrap_or_default());
            }
            continue;
        };
        let Some(value) = trim(rest).strip_prefix(['=', ':']) else {
            bail!("line {number}: write {name}=value");
        };
        let Some(value) = value_of(value) else {
            bail!("line {number}: the quote around {name}'s value is not closed");
        };
        if !trim(value).is_empty() {
            values.insert(name, value.to_owned());
        }
    }
    Ok(values)
}

/// A comment starts at a `#` that follows a space, outside quotes.
fn value_of(text: &str) -> Option<&str> {
    let before_comments =
        text.match_indices('#').map(|(index, _)| &text[..index]).filter(|before| before.ends_with(is_padding));
    let mut candidates = before_comments.chain([text]).map(trim);
    if QUOTES.iter().any(|&quotes| trim(text).starts_with(quotes)) {
        candidates.find_map(quoted)
    } else {
        candidates.next()
    }
}

/// What stands between a pair of quotes around the whole text.
pub fn quoted(text: &str) -> Option<&str> {
    QUOTES.iter().find_map(|&quotes| text.strip_prefix(quotes)?.strip_suffix(quotes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn value(text: &str) -> Option<String> {
        parse(text, &["KEY"]).unwrap().remove("KEY")
    }

    #[test]
    fn a_setting_is_read_however_it_is_written() {
        let files = [
            "KEY=a$b#c\\n=",
            "\u{FEFF}KEY=a$b#c\\n=\r\n",
            "# KEY=old\rOTHER=\"unclosed\rKEY=a$b#c\\n=\r",
            "  export KEY = a$b#c\\n=  # a comment",
            "key=\"a$b#c\\n=\" # a \"comment\"",
            "KEY='a$b#c\\n='",
            "KEY=“a$b#c\\n=”",
            "KEY: a$b#c\\n=",
            "\"KEY=a$b#c\\n=\" ",
            "KEY=old\nKEY=a$b#c\\n=\nKEY=\n",
        ];
        for text in files {
            assert_eq!(value(text).as_deref(), Some("a$b#c\\n="), "{text}");
        }
    }

    #[test]
    fn quotes_keep_what_would_be_a_comment() {
        assert_eq!(value("KEY=\"a #b\"").as_deref(), Some("a #b"));
        assert_eq!(value("KEY= # nothing yet"), None);
        assert_eq!(value("KEY=\"\""), None);
    }

    #[test]
    fn a_broken_line_is_named_without_its_secret() {
        for (text, expected) in [
            ("\nKEY secret", "line 2: write KEY=value"),
            ("KEY=\"secret", "line 1: the quote around KEY's value is not closed"),
        ] {
            assert_eq!(parse(text, &["KEY"]).unwrap_err().to_string(), expected);
        }
    }
}
