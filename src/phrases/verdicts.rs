//! The answer to `/word`.

use super::classic::LONGEST_DEFINITION;
use super::{Voice, clipped, lines, refusal};
use crate::service::{Lookup, MOST_WORDS_CHECKED, Verdict};
use crate::table::Refusal;

/// A message holds 2,000 characters, and a warning may be put before this one.
const LONGEST_ANSWER: usize = 1750;
/// How much of an unreadable word is repeated.
const LONGEST_EXCERPT: usize = 16;

/// A verdict for each word. Definitions are shortened until all the verdicts fit one message.
pub fn verdicts(voice: Voice, lookup: &Lookup) -> String {
    let more = format!("Only the first {MOST_WORDS_CHECKED} words were checked. Ask again for the rest.");
    let mut longest_definition = LONGEST_DEFINITION;
    loop {
        let each = lookup.verdicts.iter().map(|(word, said)| verdict(voice, lookup, word, said, longest_definition));
        let answer = lines(each.chain(lookup.has_more.then(|| more.clone())));
        if answer.encode_utf16().count() <= LONGEST_ANSWER || longest_definition == 1 {
            return answer;
        }
        longest_definition = longest_definition * 3 / 4;
    }
}

fn verdict(voice: Voice, lookup: &Lookup, word: &str, verdict: &Verdict, longest_definition: usize) -> String {
    let (shown, list) =
        (voice.bold(voice.text(&clipped(word, LONGEST_EXCERPT))), voice.text(lookup.dictionary.as_str()));
    match verdict {
        Verdict::Unreadable(why) => format!("❌ {shown}: {}", refusal(voice, &Refusal::Notation(*why))),
        Verdict::NotListed => format!("❌ {shown} is not in {list}."),
        Verdict::Legal { definition } => {
            let meaning = match definition {
                Some(text) => voice.quote(&voice.text(&clipped(text, longest_definition))),
                None => {
                    let address = format!("https://en.wiktionary.org/wiki/{}", word.to_lowercase());
                    format!("Look it up: {}", voice.link(&address))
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
        let legal = |letter| (format!("{letter}BCDEFGHIJKLMNO"), Verdict::Legal { definition: Some("*".repeat(900)) });
        let verdicts_of_ten = ('A'..='J').map(legal).collect();
        let lookup = Lookup { dictionary: "CSW24".parse().unwrap(), verdicts: verdicts_of_ten, has_more: true };
        let answer = verdicts(Voice::Chat, &lookup);
        assert!(answer.encode_utf16().count() <= LONGEST_ANSWER);
        assert_eq!((answer.matches("is legal").count(), answer.matches(r"> \*\*\*\*").count()), (10, 10));
    }
}
