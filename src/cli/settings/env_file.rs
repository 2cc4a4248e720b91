//! The `.env` file.
//!
//! Unlike a shell or `dotenvy`, this expands no `$` and knows no `\` escapes: here they are parts of
//! passwords and of Windows paths. No message quotes the file, since any line may be a secret.

use std::collections::HashMap;

use anyhow::bail;

use crate::text_file::{self, is_padding, trim};

/// Straight quotes, and the curly ones that word processors put in their place.
const QUOTES: [&[char]; 2] = [&['"', '“', '”', '„'], &['\'', '‘', '’']];

/// Returns the last value of each of the `known` settings. Lines with other names are ignored.
pub fn parse(text: &str, known: &[&'static str]) -> anyhow::Result<HashMap<&'static str, String>> {
    let mut values = HashMap::new();
    for (number, line) in text_file::lines(text) {
        let line = without_command(line);
        // `echo "NAME=value" > .env` keeps its quotes on Windows.
        let line = quoted(line).map_or(line, without_command);
        let (name, rest) =
            line.split_at(line.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(line.len()));
        let Some(&name) = known.iter().find(|known| known.eq_ignore_ascii_case(name)) else { continue };
        let Some(value) = trim(rest).strip_prefix(['=', ':']) else {
            bail!("line {number}: write {name}=value");
        };
        let Some(value) = value_of(value) else {
            if trim(value).matches(|character| QUOTES.iter().any(|quotes| quotes.contains(&character))).count() > 1 {
                bail!("line {number}: remove the text after the closing quote of {name}'s value");
            }
            bail!("line {number}: the quote around {name}'s value is not closed");
        };
        if !trim(value).is_empty() {
            values.insert(name, value.to_owned());
        }
    }
    Ok(values)
}

/// Removes the `export`, `set` or `$env:` with which a shell sets a variable.
fn without_command(line: &str) -> &str {
    let line = trim(line);
    trim(
        ["export ", "export\t", "set ", "SET ", "$env:"]
            .iter()
            .find_map(|lead| line.strip_prefix(lead))
            .unwrap_or(line),
    )
}

/// A comment starts at a `#` that follows a space, outside quotes. A `;` or `,` may follow the closing quote.
fn value_of(text: &str) -> Option<&str> {
    let (whole, padding) = (trim(text), text.len() - text.trim_start_matches(is_padding).len());
    let comments = whole.match_indices('#').filter(|(index, _)| text[..padding + index].ends_with(is_padding));
    let mut candidates = comments.map(|(index, _)| &whole[..index]).chain([whole]).map(trim);
    if QUOTES.iter().any(|&quotes| whole.starts_with(quotes)) {
        candidates.find_map(|candidate| quoted(trim(candidate.trim_end_matches([';', ',']))))
    } else {
        candidates.next()
    }
}

/// Returns the text inside a pair of quotes, if they enclose all of it.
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
            "KEY=\"a$b#c\\n=\"; # as in a program",
            "set \"KEY=a$b#c\\n=\"",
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
    fn a_line_is_unquoted_only_once() {
        assert_eq!(value("“KEY=1”").as_deref(), Some("1"));
        assert_eq!(value(&format!("{}KEY=1{}", "“".repeat(100_000), "”".repeat(100_000))), None);
    }

    #[test]
    fn a_broken_line_is_named_without_its_secret() {
        for (text, expected) in [
            ("\nKEY secret", "line 2: write KEY=value"),
            ("KEY=\"secret\" secret", "line 1: remove the text after the closing quote of KEY's value"),
            ("KEY=\"secret", "line 1: the quote around KEY's value is not closed"),
        ] {
            assert_eq!(parse(text, &["KEY"]).unwrap_err().to_string(), expected);
        }
    }
}
