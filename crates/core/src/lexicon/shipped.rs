//! The built-in word lists, which `build.rs` compiles from `dictionaries/open`.

use std::sync::{Arc, LazyLock};

use fst::Set;

use super::Lexicon;

macro_rules! include_set {
    ($name:literal) => {
        Set::new(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".fst")).as_slice().into())
            .expect("build.rs wrote a set")
    };
}

static OPEN: LazyLock<Arc<Lexicon>> = LazyLock::new(|| Arc::new(Lexicon::new(include_set!("open"), String::new())));
static SLURS: LazyLock<Set<&[u8]>> = LazyLock::new(|| include_set!("slurs"));
static IMPOLITE: LazyLock<Set<&[u8]>> = LazyLock::new(|| include_set!("impolite"));
static COMMON: LazyLock<Set<&[u8]>> = LazyLock::new(|| include_set!("common"));

impl Lexicon {
    /// Returns the built-in list, `OPEN`.
    pub fn open() -> Arc<Self> {
        Arc::clone(&OPEN)
    }
}

/// Returns whether an upper-case word is a slur that has no other meaning.
pub fn is_slur(word: &str) -> bool {
    SLURS.contains(word)
}

/// Returns whether an upper-case word is one that computer players must not form, and that the family filter
/// blocks. Every slur is impolite.
pub fn is_impolite(word: &str) -> bool {
    IMPOLITE.contains(word)
}

/// Returns whether an upper-case word is in everyday use. A common word may also be impolite.
pub fn is_common(word: &str) -> bool {
    COMMON.contains(word)
}

#[cfg(test)]
mod tests {
    use super::*;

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
        assert!(!SLURS.is_empty() && open.set().is_disjoint(&*SLURS) && IMPOLITE.is_superset(&*SLURS));
        assert!(open.set().is_superset(&*COMMON));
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
