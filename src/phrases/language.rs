//! The languages of messages: one for each folder in `locales`.

use std::sync::OnceLock;

use super::{Catalogue, Phrase};

/// A folder of `locales`, as the build embeds it.
struct Source {
    code: &'static str,
    name: &'static str,
    locales: &'static [&'static str],
    files: &'static [&'static str],
}

const COUNT: usize = SOURCES.len();
static SOURCES: &[Source] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
static CATALOGUES: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    /// English comes first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    pub fn of_code(code: &str) -> Option<Self> {
        Self::all().find(|language| language.code() == code)
    }

    /// Takes one of Discord's codes, such as `pt-BR`.
    pub fn of_discord_locale(locale: &str) -> Option<Self> {
        Self::all().find(|language| language.discord_locales().contains(&locale))
    }

    /// The language with a stored code. A later release may have stored one that this release lacks.
    pub fn or_english(code: Option<&str>) -> Self {
        code.and_then(Self::of_code).unwrap_or(Self::ENGLISH)
    }

    /// The language that a person has chosen, or else that of their Discord, if there is a catalogue for either.
    pub fn of_person(chosen: Option<&str>, locale: Option<&str>) -> Option<Self> {
        chosen.and_then(Self::of_code).or_else(|| Self::of_discord_locale(locale?))
    }

    /// The name of its folder, such as `fr`.
    pub fn code(self) -> &'static str {
        SOURCES[self.0].code
    }

    /// Its name in that language.
    pub fn name(self) -> &'static str {
        SOURCES[self.0].name
    }

    pub fn discord_locales(self) -> &'static [&'static str] {
        SOURCES[self.0].locales
    }

    /// Parses the catalogue afresh, for a use after which it should not stay in memory.
    pub fn parse(self) -> Catalogue {
        Catalogue::parse(self.code(), SOURCES[self.0].files)
    }

    /// The catalogue, which is parsed when it is first needed and then kept.
    pub(super) fn catalogue(self) -> &'static Catalogue {
        CATALOGUES[self.0].get_or_init(|| self.parse())
    }
}

impl Catalogue {
    /// Words a phrase, in English if this catalogue cannot.
    pub(super) fn or_english(&self, phrase: &Phrase) -> String {
        (self.format(phrase).or_else(|| Language::ENGLISH.catalogue().format(phrase)))
            .unwrap_or_else(|| phrase.id.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::phrases::phrase;

    #[test]
    fn what_a_catalogue_lacks_or_gets_wrong_is_said_in_english() {
        let faulty = Catalogue::parse("fr", &["button-play = Jouer\nbutton-swap = { $unknown }\nbutton-pass = {"]);
        let phrases = [phrase!("button-play"), phrase!("button-swap"), phrase!("button-pass"), phrase!("button-hint")];
        assert_eq!(phrases.map(|phrase| faulty.or_english(&phrase)), ["Jouer", "Swap", "Pass", "Hint"]);
    }

    #[test]
    fn counts_choose_the_language_s_own_plurals() {
        let text = "tile-count = { $count ->\n [one] płytka\n [few] płytki\n *[many] płytek\n}";
        let polish = Catalogue::parse("pl", &[text]);
        let words = [1, 3, 5, 22].map(|count| polish.or_english(&phrase!("tile-count", count)));
        assert_eq!(words, ["płytka", "płytki", "płytek", "płytki"]);
    }
}
