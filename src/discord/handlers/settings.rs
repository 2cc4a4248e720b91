//! `/preferences` and `/config`.

use strum::IntoEnumIterator;

use super::{Reply, Request, lobby};
use crate::discord::command::Command;
use crate::discord::definitions::AUTOMATIC_LANGUAGE;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Language, Markup, join, say};
use crate::render::Theme;
use crate::service::{PreferenceChange, Result};
use crate::table::{ConfigChange, Field, Refusal, Setting, Timer};

pub async fn preferences(request: &Request<'_>) -> Result<Reply> {
    let theme = match request.invocation.text("theme") {
        Some(text) => match Theme::iter()
            .into_iter()
            .find(|&theme| [theme.key(), theme.name()].iter().any(|name| name.eq_ignore_ascii_case(text)))
        {
            None => {
                return Ok(Reply::refusal(say!(
                    request.markup,
                    "preferences-bad-theme",
                    choices = request.markup.one_of(Theme::iter().map(Theme::key))
                )));
            }
            known => known,
        },
        None => None,
    };
    let language = match request.invocation.text("language") {
        None => None,
        Some(AUTOMATIC_LANGUAGE) => Some(None),
        Some(text) => match language_called(text) {
            Some(language) => Some(Some(language.code().to_owned())),
            None => return Ok(unknown_language(request)),
        },
    };
    let change = PreferenceChange { racks_by_dm: request.invocation.parsed("dm"), theme, language };
    let chosen = request.service().set_preferences(request.caller.user(), change).await?;
    // The reply is in the language that has just been chosen.
    let markup = Markup::Discord(
        Language::of_person(chosen.language.as_deref(), Some(request.locale)).unwrap_or(Language::ENGLISH),
    );
    let lines = [
        if chosen.racks_by_dm { say!(markup, "preferences-dm-on") } else { say!(markup, "preferences-dm-off") },
        say!(markup, "preferences-theme", theme = markup.say(&phrases::theme_phrase(chosen.theme))),
        match chosen.language.as_deref().and_then(Language::of_code) {
            Some(language) => say!(markup, "preferences-language", language = language.name()),
            None => say!(markup, "preferences-language", language = say!(markup, "setting-language-auto")),
        },
    ];
    let message = Message::new(join(lines, "\n"));
    if request.invocation.parsed("sign-out") == Some(true) {
        request.service().sign_out(request.caller.user()).await?;
        return Ok(Reply::Private(message.preceded_by(&say!(markup, "preferences-signed-out"))));
    }
    Ok(Reply::Private(message))
}

pub async fn config(request: &Request<'_>) -> Result<Reply> {
    let invocation = request.invocation;
    let timer = |name| -> Result<Option<Timer>> {
        match invocation.text(name).map(|text| Field::Timer.parse(text)) {
            None => Ok(None),
            Some(Some(Setting::Timer(timer))) => Ok(Some(timer)),
            Some(_) => Err(Refusal::NotAChoice(Field::Timer).into()),
        }
    };
    let change = match invocation.command {
        Command::ConfigTimer => {
            Some(ConfigChange::Timer { default: timer("default")?, min: timer("min")?, max: timer("max")? })
        }
        Command::ConfigDefaults => Some(ConfigChange::Defaults(lobby::settings(invocation)?)),
        Command::ConfigChannels => Some(ConfigChange::Channels {
            add: invocation.parsed("add"),
            remove: invocation.parsed("remove"),
            threads: invocation.parsed("threads"),
        }),
        Command::ConfigLanguage => match invocation.text("language").map(language_called) {
            None => None,
            Some(None) => return Ok(unknown_language(request)),
            Some(Some(Language::ENGLISH)) => Some(ConfigChange::Language(None)),
            Some(Some(language)) => Some(ConfigChange::Language(Some(language.code().to_owned()))),
        },
        _ => None,
    };
    let (config, defaults) = request.service().configure(request.caller, change).await?;
    let (markup, timers) =
        (request.markup, join(config.timers.timers().map(|timer| Setting::Timer(timer).key()), ", "));
    let channels = join(config.channels.iter().map(|channel| format!("<#{channel}>")), " ");
    let lines = [
        say!(markup, "config-defaults"),
        phrases::settings(markup, &defaults, Field::iter()),
        String::new(),
        say!(markup, "config-timers", timers),
        if config.threads { say!(markup, "config-threads-on") } else { say!(markup, "config-threads-off") },
        if channels.is_empty() {
            say!(markup, "config-any-channel")
        } else {
            say!(markup, "config-channels", channels)
        },
        say!(markup, "config-language", language = Language::or_english(config.language.as_deref()).name()),
        phrases::puzzles::setting(markup, &config.puzzle),
        String::new(),
        phrases::moderation(markup, &config.moderation),
        say!(markup, "config-note"),
    ];
    Ok(Reply::Private(Message::new(join(lines, "\n"))))
}

/// Reads a language by its code or its name.
fn language_called(text: &str) -> Option<Language> {
    let text = text.to_lowercase();
    Language::all().find(|language| [language.code(), language.name()].iter().any(|name| name.to_lowercase() == text))
}

fn unknown_language(request: &Request<'_>) -> Reply {
    let choices = request.markup.one_of(Language::all().map(Language::code));
    Reply::refusal(say!(request.markup, "refusal-not-a-choice", option = "language", choices))
}
