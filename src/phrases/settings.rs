//! The labels and help texts of a game's settings. They can be reworded freely, because the keys are in `table`.

use super::{Markup, Phrase, join, lines, phrase, say, tile_set_name};
use crate::engine::Level;
use crate::lexicon::ListName;
use crate::render::Theme;

use crate::table::{Field, GameOptions, Mode, Moderation, Setting, Timer};

/// A line such as "Turn timer: **5 minutes**" for each of the fields.
pub fn settings(markup: Markup, options: &GameOptions, fields: impl IntoIterator<Item = Field>) -> String {
    let line = |field| {
        let label = markup.text(&match options.get(field) {
            Setting::Dictionary(name) if !options.tile_set.is_english() => {
                format!("{name} ({})", tile_set_name(markup, options.tile_set.code()))
            }
            setting => setting_label(markup, &setting),
        });
        let (value, explanation) = label.split_at(label.find(" (").unwrap_or(label.len()));
        say!(markup, "settings-line", field = field_label(markup, field), value = markup.bold(value) + explanation)
    };
    join(fields.into_iter().map(line), "\n")
}

pub fn field_label(markup: Markup, field: Field) -> String {
    match field {
        Field::Mode => say!(markup, "field-mode"),
        Field::Players => say!(markup, "field-players"),
        Field::Timer => say!(markup, "field-timer"),
        Field::Bots => say!(markup, "field-bots"),
        Field::Level => say!(markup, "field-level"),
        Field::Speed => say!(markup, "field-speed"),
        Field::Dictionary => say!(markup, "field-dictionary"),
        Field::Access => say!(markup, "field-access"),
        Field::Rounds => say!(markup, "field-rounds"),
        Field::LockTimer => say!(markup, "field-lock-timer"),
        Field::Quiet => say!(markup, "field-quiet"),
        Field::Hints => say!(markup, "field-hints"),
        Field::Rules => say!(markup, "field-rules"),
        Field::Clock => say!(markup, "field-clock"),
        Field::Challenge => say!(markup, "field-challenge"),
    }
}

/// The description of the command option and of the flag.
pub fn field_help(field: Field) -> Phrase {
    match field {
        Field::Mode => phrase!("option-mode"),
        Field::Players => phrase!("option-players"),
        Field::Timer => phrase!("option-timer"),
        Field::Bots => phrase!("option-bots"),
        Field::Level => phrase!("option-level"),
        Field::Speed => phrase!("option-speed"),
        Field::Dictionary => phrase!("option-dictionary"),
        Field::Access => phrase!("option-access"),
        Field::Rounds => phrase!("option-rounds"),
        Field::LockTimer => phrase!("option-lock-timer"),
        Field::Quiet => phrase!("option-quiet"),
        Field::Hints => phrase!("option-hints"),
        Field::Rules => phrase!("option-rules"),
        Field::Clock => phrase!("option-clock"),
        Field::Challenge => phrase!("option-challenge"),
    }
}

pub fn setting_label(markup: Markup, setting: &Setting) -> String {
    match setting {
        Setting::Dictionary(name) => dictionary_label(markup, name),
        _ => setting_phrase(setting).map_or_else(|| setting.key(), |phrase| markup.say(&phrase)),
    }
}

/// The label of a choice. A plain number and a dictionary's name have none.
pub fn setting_phrase(setting: &Setting) -> Option<Phrase> {
    let key = setting.key();
    Some(match setting {
        Setting::Mode(_) => phrase!("setting-mode", key),
        Setting::Timer(Timer::Minutes(count)) | Setting::ClockMinutes(count) => phrase!("setting-minutes", count),
        Setting::Timer(Timer::Hours(count)) => phrase!("setting-hours", count),
        Setting::LockSeconds(count) => phrase!("setting-seconds", count),
        Setting::Timer(Timer::Off) | Setting::Quiet(false) | Setting::Hints(false) => phrase!("setting-off"),
        Setting::Quiet(true) | Setting::Hints(true) => phrase!("setting-on"),
        Setting::Level(_) => phrase!("setting-level", key),
        Setting::Speed(_) => phrase!("setting-speed", key),
        Setting::Rules(_) => phrase!("setting-rules", key),
        Setting::Challenge(_) => phrase!("setting-challenge", key),
        Setting::Access(_) => phrase!("setting-access", key),
        Setting::Dictionary(_) | Setting::Players(_) | Setting::Bots(_) | Setting::Rounds(_) => return None,
    })
}

pub fn theme_phrase(theme: Theme) -> Phrase {
    phrase!("setting-theme", key = theme.key())
}

pub(super) fn level_label(markup: Markup, level: Level) -> String {
    setting_label(markup, &Setting::Level(level))
}

/// The values that a field can have, as they are typed.
pub fn choices(markup: Markup, field: Field) -> String {
    let keys: Vec<String> = field.choices().iter().map(Setting::key).collect();
    match (field, &keys[..]) {
        (Field::Clock, [first, .., last]) => say!(markup, "settings-range", first, last),
        _ => markup.one_of(keys),
    }
}

/// A list's name. The built-in list's says nothing by itself, so it is explained.
pub fn dictionary_label(markup: Markup, name: &ListName) -> String {
    if *name == ListName::open() {
        format!("{name} ({})", say!(markup, "setting-open-dictionary"))
    } else {
        name.to_string()
    }
}

/// A server's moderation settings, without the lists of words and members.
pub fn moderation(markup: Markup, moderation: &Moderation) -> String {
    let policy = &moderation.games;
    lines([
        match policy.moderator_role {
            Some(role) => say!(markup, "moderation-role", role = format!("<@&{role}>")),
            None => say!(markup, "moderation-no-role"),
        },
        if policy.filter.family { say!(markup, "moderation-family-on") } else { say!(markup, "moderation-family-off") },
        say!(markup, "moderation-blocked-count", count = policy.filter.words.len()),
        say!(markup, "moderation-barred-count", count = moderation.barred.len()),
        match moderation.max_games {
            Some(count) => say!(markup, "moderation-max-games", count),
            None => say!(markup, "moderation-no-max-games"),
        },
    ])
}

pub(super) fn mode_label(markup: Markup, mode: Mode) -> String {
    setting_label(markup, &Setting::Mode(mode))
}

#[cfg(test)]
mod tests {
    use strum::IntoEnumIterator;

    use super::*;

    /// A Discord client may send a choice's label for its value, so a reworded label needs an alias in `table`.
    #[test]
    fn every_choice_is_read_back_from_its_key_and_its_label() {
        for field in Field::iter() {
            for choice in field.choices() {
                assert_eq!(choice.field(), field);
                assert_eq!(field.parse(&choice.key()), Some(choice.clone()));
                assert_eq!(field.parse(&setting_label(Markup::Terminal, &choice).to_uppercase()), Some(choice));
            }
        }
        assert_eq!(Field::Timer.parse("7"), None);
        let open = Setting::Dictionary(ListName::open());
        assert_eq!(Field::Dictionary.parse(&setting_label(Markup::Terminal, &open)), Some(open));
    }
}
