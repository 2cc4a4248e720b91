//! The built-in English meanings, which `build.rs` compiles from `dictionaries/meanings`.
//!
//! They are one sorted text with a line for each word. After the word come its senses, best first, each after a tab:
//!
//! | Sense | Says |
//! |---|---|
//! | `n12 a tool` | The word is a noun, which WordNet's tagged texts use 12 times. See [`Part`] for the other letters. |
//! | `=v SEE` | The word is an irregular form of the verb SEE. |
//! | `n! a tool`, `=v! SEE` | The same, from `glosses.txt`. These come first. |
//!
//! A word on a line with no senses gets no meaning: it only looks as if it were formed from another.
//!
//! Regular inflections are not stored. They are traced to their base word at each look-up.

use std::cmp::Reverse;

use super::{Lexicon, find_line, is_impolite, is_slur};
use crate::tiles::TileSet;

static MEANINGS: &str = include_str!(concat!(env!("OUT_DIR"), "/meanings.txt"));

/// An inflection hides a word's own sense only if its base word is used over this many times as often.
const BASE_ADVANTAGE: u32 = 25;

const SHORTEST_ROOT: usize = 4;

impl Lexicon {
    /// Returns one line that says what an upper-case word of this list means: the list's own
    /// [definition](Self::definition), which may contain any markup, or else, in English, the built-in meaning. An
    /// inflection's reads like `plural of ZARF: a holder…` or `form of RUN: move fast…`. A slur has no built-in meaning.
    /// A blocked word has no meaning, and neither has one whose meaning would show a blocked word.
    pub fn meaning(&self, word: &str) -> Option<String> {
        if !self.contains(word) || self.blocks(word) {
            return None;
        }
        let meaning = self
            .definition(word)
            .map(str::to_owned)
            .or_else(|| self.tile_set().is_english().then(|| shipped_meaning(word))?);
        meaning.filter(|text| self.filter().allows_text(text, self.tile_set()))
    }
}

/// A part of speech, which decides the endings that a word can take.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    /// `n`
    Noun,
    /// `v`
    Verb,
    /// `a`
    Adjective,
    /// `x`: a word that takes no endings.
    Other,
}

#[derive(Clone, Copy)]
struct Sense {
    part: Part,
    /// Whether `text` is the base word of an irregular form, rather than a gloss.
    is_form: bool,
    /// Whether it comes from `glosses.txt`.
    is_ours: bool,
    uses: u32,
    text: &'static str,
}

impl Sense {
    fn parse(field: &'static str) -> Option<Self> {
        let (tag, text) = field.split_once(' ')?;
        let (part, uses) = tag.trim_start_matches('=').split_at_checked(1)?;
        let part = match part {
            "n" => Part::Noun,
            "v" => Part::Verb,
            "a" => Part::Adjective,
            _ => Part::Other,
        };
        Some(Self { part, is_form: tag.starts_with('='), is_ours: uses == "!", uses: uses.parse().unwrap_or(0), text })
    }
}

fn senses(word: &str) -> impl Iterator<Item = Sense> + Clone + use<> {
    find_line(MEANINGS, word).unwrap_or_default().split('\t').filter_map(Sense::parse)
}

/// A word that another is formed from, taken in the part of speech that allows this.
struct Base {
    word: String,
    /// Its best sense in that part of speech.
    sense: Sense,
    /// How often it is used in that part of speech.
    uses: u32,
    /// Puts the commoner word first, and then the sense that the word itself shows.
    rank: (Reverse<u32>, usize),
}

impl Base {
    fn new(word: String, part: Part) -> Option<Self> {
        let all = senses(&word).filter(|sense| !sense.is_form);
        let (place, sense) = all.clone().enumerate().find(|(_, sense)| sense.part == part)?;
        let uses = all.clone().filter(|sense| sense.part == part).map(|sense| sense.uses).sum();
        Some(Self { word, sense, uses, rank: (Reverse(all.map(|sense| sense.uses).sum()), place) })
    }

    /// Returns the likeliest of a word's possible bases. An innocent word is never traced to an impolite one.
    fn best(word: &str, candidates: impl Iterator<Item = (String, Part)>) -> Option<Self> {
        candidates
            .filter(|(base, _)| {
                !is_slur(base, TileSet::ENGLISH)
                    && (is_impolite(word, TileSet::ENGLISH) || !is_impolite(base, TileSet::ENGLISH))
            })
            .filter_map(|(base, part)| Self::new(base, part))
            .min_by_key(|base| base.rank)
    }

    fn describe(&self, relation: &str) -> String {
        format!("{relation} {}: {}", self.word, self.sense.text)
    }

    fn describe_inflection(&self) -> String {
        self.describe(if self.sense.part == Part::Noun { "plural of" } else { "form of" })
    }
}

fn shipped_meaning(word: &str) -> Option<String> {
    if is_slur(word, TileSet::ENGLISH) || find_line(MEANINGS, word) == Some("") {
        return None;
    }
    let listed = senses(word);
    if let Some(ours) = listed.clone().find(|sense| sense.is_ours) {
        return match ours.is_form {
            true => Base::new(ours.text.to_owned(), ours.part).map(|base| base.describe_inflection()),
            false => Some(ours.text.to_owned()),
        };
    }
    let own = listed.clone().find(|sense| !sense.is_form);
    let own_uses: u32 = listed.clone().map(|sense| sense.uses).sum();
    let irregular = listed.filter(|sense| sense.is_form).map(|sense| (sense.text.to_owned(), sense.part));
    match (own, Base::best(word, irregular.chain(regular_bases(word)))) {
        (Some(own), Some(base)) if base.uses <= own_uses * BASE_ADVANTAGE => Some(own.text.to_owned()),
        (_, Some(base)) => Some(base.describe_inflection()),
        (Some(own), None) => Some(own.text.to_owned()),
        (None, None) => derived_meaning(word),
    }
}

/// Explains a word such as CREEPILY, DRAFTINESS or QUILTERS by its root. A short root is too often a coincidence.
fn derived_meaning(word: &str) -> Option<String> {
    let singular = word.strip_suffix("NESSES").map_or(word, |stem| &word[..stem.len() + "NESS".len()]);
    let mut roots = Vec::new();
    if let Some(stem) = singular.strip_suffix("NESS").or_else(|| word.strip_suffix("LY")) {
        let with_y = stem.strip_suffix('I').map(|start| format!("{start}Y"));
        let with_le = (word.ends_with("ABLY") || word.ends_with("IBLY")).then(|| format!("{stem}LE"));
        let with_ic = stem.strip_suffix("ICAL").map(|start| format!("{start}IC"));
        let spellings = [Some(stem.to_owned()), with_y, with_le, with_ic];
        roots.extend(spellings.into_iter().flatten().map(|root| (root, Part::Adjective)));
    }
    for ending in ["ER", "ERS", "INGS", "ABLE"] {
        roots.extend(bases_before(ending, word).into_iter().map(|root| (root, Part::Verb)));
    }
    let roots = roots.into_iter().filter(|(root, _)| root.len() >= SHORTEST_ROOT);
    Base::best(word, roots).map(|root| root.describe("from"))
}

/// Returns the words of which this one would be a regular inflection, whether or not they exist.
fn regular_bases(word: &str) -> Vec<(String, Part)> {
    let mut bases = Vec::new();
    for base in bases_before_s(word) {
        bases.extend([(base.clone(), Part::Noun), (base, Part::Verb)]);
    }
    if let Some(stem) = word.strip_suffix("MEN") {
        bases.push((format!("{stem}MAN"), Part::Noun));
    }
    for (ending, part) in [("ED", Part::Verb), ("ING", Part::Verb), ("EST", Part::Adjective)] {
        bases.extend(bases_before(ending, word).into_iter().map(|base| (base, part)));
    }
    if may_be_comparative(word) {
        bases.extend(bases_before("ER", word).into_iter().map(|base| (base, Part::Adjective)));
    }
    bases
}

/// Tells TALLER from MARINER: a comparative has a superlative beside it.
fn may_be_comparative(word: &str) -> bool {
    word.strip_suffix("ER").is_some_and(|stem| Lexicon::open().contains(&format!("{stem}EST")))
}

/// Undoes the spellings of CATS, BOXES and PONIES.
fn bases_before_s(word: &str) -> Vec<String> {
    let ends_in = |stem: &str, endings: &[&str]| endings.iter().any(|ending| stem.ends_with(ending));
    let plain = word.strip_suffix('S').filter(|stem| !ends_in(stem, &["S", "X", "Z", "SH"]));
    let hissed = word.strip_suffix("ES").filter(|stem| ends_in(stem, &["S", "X", "Z", "SH", "CH", "O"]));
    let with_y = word.strip_suffix("IES").map(|stem| format!("{stem}Y"));
    plain.into_iter().chain(hissed).map(str::to_owned).chain(with_y).collect()
}

/// Undoes the spellings of HOPED, HOPPED, TRIED and WALKED, for any ending that starts with a vowel.
fn bases_before(ending: &str, word: &str) -> Vec<String> {
    let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.bytes().any(is_vowel)) else { return Vec::new() };
    let mut bases = vec![format!("{stem}E")];
    if !must_double(stem) && (ending.starts_with(['A', 'I']) || !stem.ends_with('E')) {
        bases.push(stem.to_owned());
    }
    if let Some(start) = stem.strip_suffix('I').filter(|_| !ending.starts_with('I')) {
        bases.extend([format!("{start}Y"), format!("{start}EY")]);
    }
    if let [.., vowel, last, doubled] = *stem.as_bytes()
        && last == doubled
        && last.is_ascii_uppercase()
        && !is_vowel(last)
        && is_vowel(vowel)
    {
        bases.push(stem[..stem.len() - 1].to_owned());
    }
    bases
}

/// Returns whether a word has one short syllable, like HOP, and so doubles its last letter before a vowel.
fn must_double(word: &str) -> bool {
    match word.replace("QU", "Q").as_bytes() {
        [start @ .., vowel, last] => {
            is_vowel(*vowel) && !is_vowel(*last) && !b"HWX".contains(last) && !start.iter().copied().any(is_vowel)
        }
        _ => false,
    }
}

fn is_vowel(letter: u8) -> bool {
    b"AEIOUY".contains(&letter)
}

#[cfg(test)]
mod tests;
