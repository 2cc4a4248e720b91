//! The answer to `/word`.

use super::classic::LONGEST_DEFINITION;
use super::{Markup, clipped, dictionary_label, lines, refusal, say};
use crate::service::{Lookup, MAX_WORDS_CHECKED, WordCheck};
use crate::table::Refusal;
use crate::tiles::TileSet;

/// A message holds 2,000 characters, and a warning may be put before this one.
const LONGEST_ANSWER: usize = 1750;
/// How much of an unreadable word is repeated.
const LONGEST_EXCERPT: usize = 16;

/// A verdict for each word. Definitions are shortened until all the verdicts fit one message.
pub fn verdicts(markup: Markup, lookup: &Lookup) -> String {
    let more = say!(markup, "word-too-many", count = MAX_WORDS_CHECKED);
    let label = dictionary_label(markup, &lookup.dictionary);
    let footnote = (label != lookup.dictionary.as_str())
        .then(|| markup.small(&say!(markup, "word-checked-in", dictionary = label)));
    let mut longest_definition = LONGEST_DEFINITION;
    loop {
        let each = lookup.verdicts.iter().map(|(word, said)| verdict(markup, lookup, word, said, longest_definition));
        let answer = lines(each.chain(lookup.has_more.then(|| more.clone())).chain(footnote.clone()));
        if answer.encode_utf16().count() <= LONGEST_ANSWER || longest_definition == 1 {
            return answer;
        }
        longest_definition = longest_definition * 3 / 4;
    }
}

fn verdict(markup: Markup, lookup: &Lookup, word: &str, verdict: &WordCheck, longest_definition: usize) -> String {
    let (shown, list) =
        (markup.bold(markup.text(&clipped(word, LONGEST_EXCERPT))), markup.text(lookup.dictionary.as_str()));
    match verdict {
        WordCheck::Unreadable(why) => {
            say!(markup, "word-unreadable", word = shown, why = refusal(markup, &Refusal::Notation(*why)))
        }
        WordCheck::Blocked => {
            let initial: String = word.chars().take(1).collect();
            say!(markup, "word-blocked", initial)
        }
        WordCheck::NotListed => say!(markup, "word-not-listed", word = shown, dictionary = list),
        WordCheck::Legal { definition } => {
            let meaning = match definition {
                Some(text) => markup.quote(&markup.text(&clipped(text, longest_definition))),
                None => {
                    let address = match (lookup.tile_set, word.to_lowercase()) {
                        (TileSet::ENGLISH, word) => format!("https://en.wiktionary.org/wiki/{word}"),
                        // The tiles may have dropped an accent, which a search does not need.
                        (tile_set, word) => format!("https://{tile_set}.wiktionary.org/w/index.php?search={word}"),
                    };
                    say!(markup, "word-look-up", address = markup.link(&address))
                }
            };
            say!(markup, "word-legal", word = shown, dictionary = list, meaning)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_words_with_long_definitions_fit_one_message() {
        let legal =
            |letter| (format!("{letter}BCDEFGHIJKLMNO"), WordCheck::Legal { definition: Some("*".repeat(900)) });
        let verdicts_of_ten = ('A'..='J').map(legal).collect();
        let lookup = Lookup {
            dictionary: "CSW24".parse().unwrap(),
            tile_set: TileSet::ENGLISH,
            verdicts: verdicts_of_ten,
            has_more: true,
        };
        let answer = verdicts(Markup::Discord(crate::phrases::Language::ENGLISH), &lookup);
        assert!(answer.encode_utf16().count() <= LONGEST_ANSWER);
        assert_eq!((answer.matches("is legal").count(), answer.matches(r"> \*\*\*\*").count()), (10, 10));
    }
}
