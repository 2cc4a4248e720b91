//! The labels and help texts of a game's settings. They can be reworded freely, because the keys are in `table`.

use super::{Markup, join, lines, listed};
use crate::lexicon::ListName;
use crate::rules::ChallengePenalty;
use crate::table::{Access, Field, GameOptions, Mode, Moderation, Rules, Setting, Speed, Timer};

/// A line such as "Turn timer: **5 minutes**" for each of the fields.
pub fn settings(markup: Markup, options: &GameOptions, fields: impl IntoIterator<Item = Field>) -> String {
    let line = |field| {
        let label = markup.text(&setting_label(&options.get(field)));
        let (value, explanation) = label.split_at(label.find(" (").unwrap_or(label.len()));
        format!("{}: {}{explanation}", field_label(field), markup.bold(value))
    };
    join(fields.into_iter().map(line), "\n")
}

pub fn field_label(field: Field) -> &'static str {
    match field {
        Field::Mode => "Game",
        Field::Players => "Players",
        Field::Timer => "Turn timer",
        Field::Bots => "Computer seats",
        Field::Level => "Computer level",
        Field::Speed => "Computer speed",
        Field::Dictionary => "Dictionary",
        Field::Access => "Access",
        Field::Rounds => "Rounds",
        Field::LockTimer => "Lock timer",
        Field::Quiet => "Quiet",
        Field::Hints => "Hints (unrated)",
        Field::Rules => "Rules",
        Field::Clock => "Game clock",
        Field::Challenge => "Challenges",
    }
}

/// The description of the command option and of the flag.
pub fn field_help(field: Field) -> &'static str {
    match field {
        Field::Mode => "Classic Scrabble, or Pass: the quick game where everyone plays at once",
        Field::Players => "The most seats, computer seats included",
        Field::Timer => "Classic: the time for each turn",
        Field::Bots => "How many computer seats",
        Field::Level => "How well the computer plays",
        Field::Speed => "How long the computer waits before it moves",
        Field::Dictionary => "The word list",
        Field::Access => "Whether anyone may join, or only those invited",
        Field::Rounds => "Pass: how many rounds",
        Field::LockTimer => "Pass: seconds left for the others after the first word",
        Field::Quiet => "Keep one board message up to date, in place of a new one each turn",
        Field::Hints => "Classic: let people who play each other use /hint, which makes the game unrated",
        Field::Rules => "Classic: club rules are for two, with a game clock and challenges",
        Field::Clock => "Club rules: each player's minutes for the whole game",
        Field::Challenge => "Club rules: what a failed challenge costs",
    }
}

pub fn setting_label(setting: &Setting) -> String {
    match setting {
        Setting::Mode(mode) => mode_label(*mode).to_owned(),
        Setting::Timer(Timer::Minutes(minutes)) | Setting::ClockMinutes(minutes) => format!("{minutes} minutes"),
        Setting::Timer(Timer::Hours(hours)) => format!("{hours} hours"),
        Setting::Timer(Timer::Off) | Setting::Quiet(false) | Setting::Hints(false) => "Off".to_owned(),
        Setting::Quiet(true) | Setting::Hints(true) => "On".to_owned(),
        Setting::Dictionary(name) => dictionary_label(name),
        Setting::Level(level) => level.name().to_owned(),
        Setting::Speed(Speed::Fast) => "Fast".to_owned(),
        Setting::Speed(Speed::Normal) => "Normal".to_owned(),
        Setting::Speed(Speed::Slow) => "Slow".to_owned(),
        Setting::Rules(Rules::Standard) => "Standard".to_owned(),
        Setting::Rules(Rules::Club) => "Club (a game clock and challenges)".to_owned(),
        Setting::Challenge(ChallengePenalty::Double) => "Double (a failed one loses the turn)".to_owned(),
        Setting::Challenge(ChallengePenalty::Five) => "Five (a failed one gives away 5 points)".to_owned(),
        Setting::Challenge(ChallengePenalty::Single) => "Single (a failed one costs nothing)".to_owned(),
        Setting::Access(Access::Public) => "Public".to_owned(),
        Setting::Access(Access::Invite) => "Invite only".to_owned(),
        Setting::LockSeconds(seconds) => format!("{seconds} seconds"),
        Setting::Players(_) | Setting::Bots(_) | Setting::Rounds(_) => setting.key(),
    }
}

/// The values that a field can have, as they are typed.
pub fn choices(field: Field) -> String {
    let keys: Vec<String> = field.choices().iter().map(Setting::key).collect();
    match (field, &keys[..]) {
        (Field::Clock, [first, .., last]) => format!("a number from {first} to {last}"),
        _ => listed(keys, "or"),
    }
}

/// A list's name. The built-in list's says nothing by itself, so it is explained.
pub fn dictionary_label(name: &ListName) -> String {
    if *name == ListName::open() { format!("{name} (a free English word list, not Collins)") } else { name.to_string() }
}

/// A server's moderation settings, without the lists of words and members.
pub fn moderation(markup: Markup, moderation: &Moderation) -> String {
    let (policy, bold) = (&moderation.games, |text: &str| markup.bold(text));
    lines([
        format!("Moderator role: {}", policy.moderator_role.map_or(bold("none"), |role| format!("<@&{role}>"))),
        format!("Family filter: {}", bold(if policy.filter.family { "on" } else { "off" })),
        format!("Blocked words of your own: {}", markup.bold(policy.filter.words.len())),
        format!("Barred members: {}", markup.bold(moderation.barred.len())),
        format!(
            "Open games for one person: {}",
            moderation.max_games.map_or(bold("no limit"), |most| markup.bold(most))
        ),
    ])
}

pub(super) fn mode_label(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "Classic",
        Mode::Pass => "Pass",
    }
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
                assert_eq!(field.parse(&setting_label(&choice).to_uppercase()), Some(choice));
            }
        }
        assert_eq!(Field::Timer.parse("7"), None);
        let open = Setting::Dictionary(ListName::open());
        assert_eq!(Field::Dictionary.parse(&setting_label(&open)), Some(open));
    }
}
