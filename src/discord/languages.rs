//! Finds the language of each reply and message: the server's for what everyone sees, and the reader's for the rest.

use std::time::Duration;

use tokio::time::timeout;

use super::Bot;
use crate::phrases::Language;
use crate::service::{Caller, ClaimedMessage, PersonLanguage};
use crate::table::Notice;

/// If the database takes longer, the reply is in the language of the caller's Discord.
const LOOKUP_TIME: Duration = Duration::from_secs(1);

/// The languages in which an interaction may be answered.
pub struct Languages {
    pub reader: Language,
    pub server: Language,
}

impl Languages {
    /// What is known without the database.
    pub fn of_locale(locale: &str) -> Self {
        Self { reader: Language::of_discord_locale(locale).unwrap_or(Language::ENGLISH), server: Language::ENGLISH }
    }
}

impl Bot {
    /// Looks the languages up, and keeps the caller's locale for the DMs that they get later.
    pub(super) async fn languages_of(&self, caller: &Caller, locale: &str) -> Languages {
        match timeout(LOOKUP_TIME, self.service.note_locale(caller, locale)).await {
            Ok(Ok((person, server))) => {
                Languages { reader: language_of(&person), server: Language::or_english(server.as_deref()) }
            }
            _ => Languages::of_locale(locale),
        }
    }

    pub(super) async fn language_for(&self, claimed: &ClaimedMessage) -> Language {
        match &claimed.message.notice {
            // A game in a DM has one person in it.
            Notice::Public { table, .. } if claimed.message.place.is_dm() => match table.users().next() {
                Some(user) => language_of(&self.service.language_of(user).await.unwrap_or_default()),
                None => Language::ENGLISH,
            },
            Notice::Public { .. } => Language::or_english(claimed.server_language.as_deref()),
            Notice::Rack { .. } | Notice::CannotPost { .. } => match claimed.dm_state.language() {
                // The locale of someone who is in no game yet, such as a tournament's entrant, is not kept for long.
                PersonLanguage { chosen: None, locale: None } => {
                    Language::or_english(claimed.server_language.as_deref())
                }
                person => language_of(&person),
            },
        }
    }
}

fn language_of(person: &PersonLanguage) -> Language {
    Language::of_person(person.chosen.as_deref(), person.locale.as_deref()).unwrap_or(Language::ENGLISH)
}
