//! Compares catalogues with the English one, and with the limits in its comments.

use std::collections::BTreeSet;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

use crate::{Catalogue, Messages, Outline};

/// Discord refuses all of the commands if one has a translation under any other code.
const DISCORD_LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr", "hu", "id", "it", "ja",
    "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr", "uk", "vi", "zh-CN", "zh-TW",
];
/// A menu holds 25 choices, and one of them is to follow Discord.
const MOST_LANGUAGES: usize = 24;
/// The keys that make a selector a plural.
const PLURAL_KEYS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// Returns a line for everything that is wrong in the catalogues, of which the first must be English. `can_draw` says
/// whether the pictures' font has a character.
pub fn faults(catalogues: &[Catalogue], can_draw: &dyn Fn(char) -> bool) -> Vec<String> {
    let Some(english) = catalogues.first() else { return vec!["there is no catalogue".to_owned()] };
    let (mut faults, mut taken) = (Vec::new(), BTreeSet::new());
    if catalogues.len() > MOST_LANGUAGES {
        faults.push(format!("Discord's menus have room for {MOST_LANGUAGES} languages"));
    }
    for catalogue in catalogues {
        let mut found = Vec::new();
        for locale in catalogue.discord_locales() {
            if !DISCORD_LOCALES.contains(&locale.as_str()) {
                found.push(format!("Discord has no locale {locale}"));
            } else if !taken.insert(locale.clone()) {
                found.push(format!("another catalogue has the locale {locale}"));
            }
        }
        let plurals = plural_categories(&catalogue.code).unwrap_or_else(|| {
            found.push("the folder's name is not the code of a language with known plurals".to_owned());
            BTreeSet::new()
        });
        let parts = [(english.messages(), catalogue.messages()), (english.web_messages(), catalogue.web_messages())];
        for (english, messages) in &parts {
            found.extend(Comparison { english, messages, plurals: &plurals, can_draw }.faults());
        }
        faults.extend(found.into_iter().map(|fault| format!("{}: {fault}", catalogue.code)));
    }
    faults
}

/// The categories that the language's whole numbers fall into.
fn plural_categories(code: &str) -> Option<BTreeSet<&'static str>> {
    let language = LanguageIdentifier::from_parts(code.parse::<LanguageIdentifier>().ok()?.language, None, None, &[]);
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).ok()?;
    let category = |number: usize| {
        Some(match rules.select(number).ok()? {
            PluralCategory::ZERO => "zero",
            PluralCategory::ONE => "one",
            PluralCategory::TWO => "two",
            PluralCategory::FEW => "few",
            PluralCategory::MANY => "many",
            PluralCategory::OTHER => "other",
        })
    };
    (0..1000).map(category).collect()
}

fn is_plural(keys: &BTreeSet<String>) -> bool {
    PLURAL_KEYS.iter().any(|&key| keys.contains(key))
}

struct Comparison<'a> {
    english: &'a Messages<'a>,
    messages: &'a Messages<'a>,
    plurals: &'a BTreeSet<&'static str>,
    can_draw: &'a dyn Fn(char) -> bool,
}

impl Comparison<'_> {
    fn faults(&self) -> Vec<String> {
        let mut faults = self.messages.errors.clone();
        faults
            .extend(self.messages.ids().filter(|id| !self.english.has(id)).map(|id| format!("{id} is not in English")));
        for id in self.english.ids() {
            let found = if self.messages.has(id) { self.faults_of(id) } else { vec!["is missing".to_owned()] };
            faults.extend(found.into_iter().map(|fault| format!("{id} {fault}")));
        }
        faults
    }

    fn faults_of(&self, id: &str) -> Vec<String> {
        let (english, outline) = (self.english.outline(id), self.messages.outline(id));
        let mut faults = self.selector_faults(&english, &outline);
        faults.extend(english.arguments.difference(&outline.arguments).map(|name| format!("lacks ${name}")));
        faults.extend(outline.arguments.difference(&english.arguments).map(|name| format!("is given no ${name}")));
        faults.extend(outline.broken_references.iter().map(|other| format!("cannot refer to {other}")));
        if outline.has_open_mark {
            faults.push("leaves ** or ` open".to_owned());
        }
        if let Some(limit) = self.english.limit(id).filter(|&limit| outline.length > limit) {
            faults.push(format!("has {} characters, and its limit is {limit}", outline.length));
        }
        if self.english.is_drawn(id) {
            let lacking: BTreeSet<char> =
                outline.text.chars().filter(|&character| !(self.can_draw)(character)).collect();
            faults.extend(lacking.into_iter().map(|character| format!("has {character:?}, which the font lacks")));
        }
        faults
    }

    fn selector_faults(&self, english: &Outline, outline: &Outline) -> Vec<String> {
        let mut faults = Vec::new();
        for (argument, keys) in &outline.selectors {
            let is_in_english = english.selectors.iter().any(|(other, keys)| other == argument && is_plural(keys));
            if is_plural(keys) || is_in_english {
                let lacking = self.plurals.iter().filter(|&&category| !keys.contains(category));
                faults.extend(lacking.map(|category| format!("lacks the plural [{category}] of ${argument}")));
            }
        }
        // A key that is a word is a value which the code passes.
        for (argument, keys) in english.selectors.iter().filter(|(_, keys)| !is_plural(keys)) {
            let has =
                |key: &String| outline.selectors.iter().any(|(other, keys)| other == argument && keys.contains(key));
            let lacking = keys.iter().filter(|&key| key != "other" && key.parse::<f64>().is_err() && !has(key));
            faults.extend(lacking.map(|key| format!("lacks the case [{key}] of ${argument}")));
        }
        faults
    }
}
