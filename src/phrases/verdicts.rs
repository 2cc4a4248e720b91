//! The answer to `/word`.

use super::classic::LONGEST_DEFINITION;
use super::{Markup, clipped, dictionary_label, lines, refusal};
use crate::service::{Lookup, MAX_WORDS_CHECKED, WordCheck};
use crate::table::Refusal;

/// A message holds 2,000 characters, and a warning may be put before this one.
const LONGEST_ANSWER: usize = 1750;
/// How much of an unreadable word is repeated.
const LONGEST_EXCERPT: usize = 16;

/// A verdict for each word. Definitions are shortened until all the verdicts fit one message.
pub fn verdicts(markup: Markup, lookup: &Lookup) -> String {
    let more = format!("Only the first {MAX_WORDS_CHECKED} words were checked. Ask again for the rest.");
    let label = dictionary_label(&lookup.dictionary);
    let footnote = (label != lookup.dictionary.as_str()).then(|| markup.small(&format!("Checked in {label}.")));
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
        WordCheck::Unreadable(why) => format!("❌ {shown}: {}", refusal(markup, &Refusal::Notation(*why))),
        WordCheck::Blocked => {
            let initial: String = word.chars().take(1).collect();
            format!("🚫 {} is not allowed on this server.", markup.bold(format!("{initial}…")))
        }
        WordCheck::NotListed => format!("❌ {shown} is not in {list}."),
        WordCheck::Legal { definition } => {
            let meaning = match definition {
                Some(text) => markup.quote(&markup.text(&clipped(text, longest_definition))),
                None => {
                    let address = format!("https://en.wiktionary.org/wiki/{}", word.to_lowercase());
                    format!("Look it up: {}", markup.link(&address))
                }
            };
            format!("✅ {shown} is legal in {list}.\n{meaning}")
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
        let lookup = Lookup { dictionary: "CSW24".parse().unwrap(), verdicts: verdicts_of_ten, has_more: true };
        let answer = verdicts(Markup::Discord, &lookup);
        assert!(answer.encode_utf16().count() <= LONGEST_ANSWER);
        assert_eq!((answer.matches("is legal").count(), answer.matches(r"> \*\*\*\*").count()), (10, 10));
    }
}
