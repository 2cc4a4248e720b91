use super::*;
use crate::tiles::TileSet;

fn meaning(word: &str) -> String {
    Lexicon::open().meaning(word).unwrap_or_default()
}

#[track_caller]
fn assert_starts<const N: usize>(cases: [(&str, &str); N]) {
    for (word, start) in cases {
        assert!(meaning(word).starts_with(start), "{word}: {}", meaning(word));
    }
}

#[test]
fn an_inflection_names_its_base_word() {
    assert_starts([
        ("ZARFS", "plural of ZARF: a holder"),
        ("RANG", "form of RING: "),
        ("BUSES", "plural of BUS: "),
        ("HOPED", "form of HOPE: "),
        ("HOPPED", "form of HOP: "),
        ("OBELI", "plural of OBELUS: "),
    ]);
}

#[test]
fn a_derived_word_names_its_root_unless_the_likeness_is_chance() {
    assert_starts([("JAILABLE", "from JAIL: "), ("VICTORIOUSNESS", "from VICTORIOUS: ")]);
    assert_eq!(Lexicon::open().meaning("SLATTER"), None);
}

#[test]
fn our_gloss_comes_before_an_unlikely_sense() {
    assert_starts([("DONKEY", "an animal"), ("EMUS", "plural of EMU: a large flightless")]);
}

#[test]
fn a_circular_gloss_explains_the_word_that_it_rests_on() {
    assert_starts([("INDOLENTLY", "in an indolent manner (indolent: ")]);
}

#[test]
fn a_lists_own_definition_comes_first() {
    let words = fst::Set::from_iter(["CAT", "ZARF"]).unwrap();
    let list = Lexicon::new(TileSet::ENGLISH, words, "CAT\ta whip\n".to_owned());
    assert_eq!(list.meaning("CAT").as_deref(), Some("a whip"));
    assert_eq!(list.meaning("ZARF"), Some(meaning("ZARF")));
    assert_eq!(list.meaning("DOG"), None);
}

#[test]
fn a_word_in_any_alphabet_can_be_looked_up() {
    let words = ["", "S", "ED", "ÑÑED", "AÑÑING", "ŻÓŁWIES", "ÉNESSES"];
    let list = Lexicon::from_words(words);
    assert!(words.iter().all(|word| list.meaning(word).is_none() || *word == "ED"));
}

#[test]
fn no_slur_has_a_meaning_or_appears_in_one() {
    assert_eq!(Lexicon::from_words(["WOPS"]).meaning("WOPS"), None);
    let text = MEANINGS.to_ascii_uppercase();
    assert_eq!(text.split(|letter: char| !letter.is_alphabetic()).find(|word| is_slur(word, TileSet::ENGLISH)), None);
}

#[test]
fn every_irregular_form_in_our_glosses_leads_to_a_meaning() {
    for (word, _) in MEANINGS.lines().filter_map(|line| line.split_once('\t')) {
        if senses(word).any(|sense| sense.is_ours) {
            assert!(shipped_meaning(word).is_some(), "{word}");
        }
    }
}
