//! The built-in word lists, which the build compiles from `dictionaries/open` and `languages`.

use std::sync::{Arc, LazyLock};

use fst::Set;
use fst::raw::Fst;

use super::SourceFormat::{Lines, Tanglet};
use super::{Lexicon, OpenSource};
use crate::tiles::TileSet;

macro_rules! include_set {
    ($name:literal) => {
        Set::new(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".fst")).as_slice().into())
            .expect("the build wrote a set")
    };
}

static OPEN: LazyLock<Arc<Lexicon>> =
    LazyLock::new(|| Arc::new(Lexicon::new(TileSet::ENGLISH, include_set!("open"), String::new())));
static COMMON: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(TileSet::ENGLISH, include_set!("common"), String::new()));
static WORD_DATA: &[WordData] = include!(concat!(env!("OUT_DIR"), "/word_data.rs"));

/// What is known about one language's words. Each list is an `fst` set.
pub(super) struct WordData {
    slurs: &'static [u8],
    impolite: &'static [u8],
    removals: &'static [u8],
    two_letter_words: &'static [u8],
    pub source: Option<OpenSource>,
}

impl WordData {
    pub fn of(tile_set: TileSet) -> &'static Self {
        &WORD_DATA[tile_set.index()]
    }

    pub fn is_removed(&self, word: &str) -> bool {
        is_listed(self.removals, word)
    }

    pub fn two_letter_words(&self) -> Vec<String> {
        Set::new(self.two_letter_words).and_then(|set| set.stream().into_strs()).expect("the build wrote a set")
    }
}

/// An entry that ends in `*` stands for every word that starts with the rest of it.
fn is_listed(list: &[u8], word: &str) -> bool {
    let list = Fst::new(list).expect("the build wrote a set");
    let mut node = list.root();
    for byte in word.bytes() {
        match node.find_input(byte) {
            _ if node.find_input(b'*').is_some() => return true,
            Some(transition) => node = list.node(node.transition_addr(transition)),
            None => return false,
        }
    }
    node.is_final() || node.find_input(b'*').is_some()
}

impl Lexicon {
    /// Returns the built-in list, `OPEN`.
    pub fn open() -> Arc<Self> {
        Arc::clone(&OPEN)
    }
}

/// Returns whether an upper-case word is a slur that has no other meaning.
pub fn is_slur(word: &str, tile_set: TileSet) -> bool {
    is_listed(WordData::of(tile_set).slurs, word)
}

/// Returns whether an upper-case word is one that computer players must not form, and that the family filter
/// blocks. Every slur is impolite.
pub fn is_impolite(word: &str, tile_set: TileSet) -> bool {
    is_listed(WordData::of(tile_set).impolite, word)
}

/// Returns whether an upper-case word is known to be in everyday use. Only English has such a list. A common word may also
/// be impolite.
pub fn is_common(word: &str, tile_set: TileSet) -> bool {
    tile_set.is_english() && COMMON.contains(word)
}

/// Returns how many common English words have this many letters.
pub fn common_count_of_length(letters: usize) -> usize {
    COMMON.count_of_length(letters)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_slur(word: &str) -> bool {
        super::is_slur(word, TileSet::ENGLISH)
    }

    fn is_impolite(word: &str) -> bool {
        super::is_impolite(word, TileSet::ENGLISH)
    }

    fn is_common(word: &str) -> bool {
        super::is_common(word, TileSet::ENGLISH)
    }

    #[test]
    fn a_word_is_impolite_only_in_its_own_language() {
        let languages_of =
            |word| TileSet::all().filter(|&set| super::is_impolite(word, set)).map(TileSet::code).collect::<Vec<_>>();
        assert!(languages_of("SLUT").contains(&"en") && !languages_of("SLUT").contains(&"sv"));
        assert_eq!([languages_of("MIERDA"), languages_of("KURWAMI")], [["es"], ["pl"]]);
    }

    #[test]
    fn an_entry_with_a_star_matches_every_word_that_starts_with_it() {
        let list = Set::from_iter(["AB", "CD*"]).unwrap();
        let listed = ["A", "AB", "ABC", "C", "CD", "CDE", "CE"].map(|word| is_listed(list.as_fst().as_bytes(), word));
        assert_eq!(listed, [false, true, false, false, true, true, false]);
    }

    #[test]
    fn open_has_the_added_words_and_lacks_the_removed_ones() {
        let open = Lexicon::open();
        for word in ["OK", "EW", "ZE", "ZEN", "EMOJIS", "SELFIE", "VAPING", "BESTIES", "REWATCHED", "QI", "ZYZZYVAS"] {
            assert!(open.contains(word), "{word}");
        }
        for word in ["AO", "SJ", "UA", "UK", "EMF", "A", "quiz", ""] {
            assert!(!open.contains(word), "{word}");
        }
        let words = open.set().stream().into_strs().unwrap();
        assert_eq!(words.iter().filter(|word| word.len() == 2).count(), 127);
        assert!(words.iter().all(|word| (2..=15).contains(&word.len())));
    }

    #[test]
    fn slurs_are_impolite_and_open_has_no_slurs_but_every_common_word() {
        let open = Lexicon::open();
        let data = WordData::of(TileSet::ENGLISH);
        let [slurs, impolite] = [data.slurs, data.impolite].map(|list| Set::new(list).unwrap());
        assert!(!slurs.is_empty() && open.set().is_disjoint(&slurs) && impolite.is_superset(&slurs));
        assert!(open.set().is_superset(COMMON.set()));
    }

    #[test]
    fn a_word_with_another_meaning_stays_legal() {
        for word in ["CHINK", "DYKE", "FAGGOT", "RETARD", "SHIT"] {
            assert!(Lexicon::open().contains(word) && is_impolite(word) && !is_slur(word), "{word}");
        }
        for word in ["HELL", "COX", "SHITAKE", "SNIGGER", "SWANK", "ARSENAL", "GRAPE", "JEWEL", "COCKPIT"] {
            assert!(Lexicon::open().contains(word) && !is_impolite(word), "{word}");
        }
    }

    #[test]
    fn a_family_is_refused_obscenities_in_every_form_but_no_ordinary_word() {
        for word in ["COCKS", "PIMPED", "DOUCHED", "HORNINESS", "FORNICATING", "DOGSHIT"] {
            assert!(is_impolite(word), "{word}");
        }
        for word in ["PRICK", "PRICKED", "HUN", "POM", "ASSESS", "COCKEREL", "SCRAPE", "TITLE", "CRAPS"] {
            assert!(!is_impolite(word), "{word}");
        }
    }

    #[test]
    fn abbreviations_and_obscure_words_are_not_common() {
        assert!(["CAT", "QUIZZES", "OX", "OK", "SELFIE"].into_iter().all(is_common));
        assert!(!["QI", "ZA", "CH", "EA", "MM", "TEL", "PYX", "ETAERIO"].into_iter().any(is_common));
    }
}
