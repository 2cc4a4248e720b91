//! Slurs in the shipped word list.

use sevenrack::lexicon::{Lexicon, is_impolite, is_slur};
use sevenrack::tiles::TileSet;

/// These look like inflections of slurs, but are forms of other words.
const LOOKALIKES: &str = "HUNKIER HUNKIEST JAPED JAPER JAPES JAPING LESS LESSER LESSES MONGER MUNTER MUNTING NIGER \
    QUASHES SHEENIER SHEENIEST SPICED SPICER SPICES SPICING SPIKED SPIKER SPIKES SPIKING";

/// Every form that the regular rules of English could give a word.
fn inflections(word: &str) -> Vec<String> {
    let (start, last) = word.split_at(word.len() - 1);
    let changed = match last {
        "E" => start.to_owned(),
        "Y" => format!("{start}I"),
        _ => word.to_owned(),
    };
    let stems = [word.to_owned(), format!("{word}{last}"), changed];
    stems
        .iter()
        .flat_map(|stem| ["S", "ES", "ED", "ING", "ER", "EST"].map(|ending| format!("{stem}{ending}")))
        .collect()
}

#[test]
fn no_inflection_of_a_slur_is_playable() {
    let slurs =
        include_str!("../../crates/core/dictionaries/open/slurs.txt").lines().filter(|line| !line.starts_with('#'));
    let open = Lexicon::open();
    for form in slurs.flat_map(str::split_whitespace).flat_map(inflections) {
        assert!(!open.contains(&form) || LOOKALIKES.split_whitespace().any(|word| word == form), "{form}");
    }
}

#[test]
fn an_obscure_sense_does_not_keep_a_slur_playable_but_an_everyday_one_does() {
    let open = Lexicon::open();
    for word in ["WOG", "SPIC", "KAFFIR", "COOLIE", "TRANNY", "SPAZ", "GOLLIWOG", "POUFTER", "BOONGA", "SHEENIE"] {
        assert!(is_slur(word, TileSet::ENGLISH) && !open.contains(word), "{word}");
    }
    for word in ["COON", "CRIPPLE", "QUEER", "SHEENY", "SPICK", "NIGGARDLY", "POOF"] {
        assert!(open.contains(word) && is_impolite(word, TileSet::ENGLISH), "{word}");
    }
    for word in ["SPICE", "LESS", "JAPE", "NIGGLE", "COOLLY", "SPADE", "LESBIAN", "POLLIWOG"] {
        assert!(open.contains(word) && !is_impolite(word, TileSet::ENGLISH), "{word}");
    }
}
