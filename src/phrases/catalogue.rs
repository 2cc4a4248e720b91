//! One language's parsed messages.

use std::borrow::Cow;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use unic_langid::LanguageIdentifier;

use super::Phrase;

// These stand for a catalogue's own `**` and backticks until the markup is known, which tells them from the same
// characters in an argument. They are control characters, which escaping removes from users' text.
pub(super) const BOLD: &str = "\u{1}";
pub(super) const CODE: &str = "\u{2}";

pub struct Catalogue(FluentBundle<FluentResource>);

impl Catalogue {
    /// What does not parse is left out.
    pub(super) fn parse(code: &str, files: &[&str]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse::<LanguageIdentifier>().unwrap_or_default()]);
        // Fluent's isolation marks would break mentions, and the parts that scripts read.
        bundle.set_use_isolating(false);
        bundle.set_transform(Some(with_placeholders));
        if let Err(error) = bundle.add_builtins() {
            tracing::warn!("adding Fluent's functions: {error}");
        }
        for &file in files {
            let resource = FluentResource::try_new(file.to_owned()).unwrap_or_else(|(resource, _)| resource);
            bundle.add_resource_overriding(resource);
        }
        Self(bundle)
    }

    /// Words a phrase as Discord shows it, or returns `None` if the message is missing or faulty.
    pub fn for_discord(&self, phrase: &Phrase) -> Option<String> {
        self.format(phrase).map(as_markdown)
    }

    pub(super) fn format(&self, phrase: &Phrase) -> Option<String> {
        let mut errors = Vec::new();
        let text = self.0.format_pattern(self.0.get_message(phrase.id)?.value()?, Some(&phrase.arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}

fn with_placeholders(text: &str) -> Cow<'_, str> {
    if text.contains(['*', '`']) { text.replace("**", BOLD).replace('`', CODE).into() } else { text.into() }
}

pub(super) fn as_markdown(text: String) -> String {
    if text.contains(BOLD) || text.contains(CODE) { text.replace(BOLD, "**").replace(CODE, "`") } else { text }
}
