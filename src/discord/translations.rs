//! The texts of the slash commands in every language at once.

use crate::phrases::{Catalogue, Language, Markup, Phrase};

/// Every catalogue but English. They are parsed for the registration alone, so a language that nobody reads takes no
/// memory afterwards.
pub struct Translations(Vec<(Language, Catalogue)>);

impl Translations {
    pub fn parse() -> Self {
        let others = Language::all().filter(|&language| language != Language::ENGLISH);
        Self(others.map(|language| (language, language.parse())).collect())
    }

    /// Returns the English text, and the text for each of Discord's locales that has another.
    pub fn of(&self, phrase: &Phrase) -> (String, Vec<(&'static str, String)>) {
        let texts = self.0.iter().filter_map(|(language, catalogue)| Some((language, catalogue.for_discord(phrase)?)));
        let by_locale = texts
            .flat_map(|(language, text)| language.discord_locales().iter().map(move |&locale| (locale, text.clone())));
        (Markup::Discord(Language::ENGLISH).say(phrase), by_locale.collect())
    }
}
