//! The settings that a host can choose, with their values. Commands, menus and flags are all built from these.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use super::Refusal;
use super::clock::{HOUR, MINUTE};
use crate::engine::Level;
use crate::lexicon::ListName;
use crate::rules::pass::Length;
use crate::rules::{ChallengePenalty, MAX_SEATS, MIN_SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Mode {
    #[serde(rename = "classic")]
    #[strum(serialize = "classic")]
    Classic,
    #[serde(rename = "pass")]
    #[strum(serialize = "pass")]
    Pass,
}

impl Mode {
    /// The name in commands and in the database's `mode` columns.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

/// The time allowed for a classic turn. `Off` sorts last, because it is the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Timer {
    #[serde(rename = "minutes")]
    Minutes(u8),
    #[serde(rename = "hours")]
    Hours(u8),
    #[serde(rename = "off")]
    Off,
}

impl Timer {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        let minutes = [5, 10, 15, 20, 30, 45].map(Self::Minutes);
        minutes.into_iter().chain([4, 12, 24, 72].map(Self::Hours)).chain([Self::Off])
    }

    pub fn limit(self) -> Option<Duration> {
        match self {
            Self::Minutes(minutes) => Some(MINUTE * minutes.into()),
            Self::Hours(hours) => Some(HOUR * hours.into()),
            Self::Off => None,
        }
    }
}

/// How long a computer player waits before it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Speed {
    #[serde(rename = "fast")]
    #[strum(serialize = "fast")]
    Fast,
    #[serde(rename = "normal")]
    #[strum(serialize = "normal")]
    Normal,
    #[serde(rename = "slow")]
    #[strum(serialize = "slow")]
    Slow,
}

impl Speed {
    /// Whether the computer answers so soon that its move can share a message with the one before.
    pub fn is_quick(self) -> bool {
        self != Self::Slow
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Access {
    #[serde(rename = "public")]
    #[strum(serialize = "public")]
    Public,
    #[serde(rename = "invite")]
    #[strum(serialize = "invite")]
    Invite,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
pub enum Rules {
    #[default]
    #[serde(rename = "standard")]
    #[strum(serialize = "standard")]
    Standard,
    #[serde(rename = "club")]
    #[strum(serialize = "club")]
    Club,
}

/// One setting with its value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    #[serde(rename = "mode")]
    Mode(Mode),
    #[serde(rename = "players")]
    Players(u8),
    #[serde(rename = "timer")]
    Timer(Timer),
    #[serde(rename = "bots")]
    Bots(u8),
    #[serde(rename = "level")]
    Level(Level),
    #[serde(rename = "speed")]
    Speed(Speed),
    #[serde(rename = "dictionary")]
    Dictionary(ListName),
    #[serde(rename = "access")]
    Access(Access),
    #[serde(rename = "rounds")]
    Rounds(Length),
    #[serde(rename = "lock_seconds")]
    LockSeconds(u8),
    #[serde(rename = "quiet")]
    Quiet(bool),
    #[serde(rename = "hints")]
    Hints(bool),
    #[serde(rename = "rules")]
    Rules(Rules),
    #[serde(rename = "clock")]
    ClockMinutes(u8),
    #[serde(rename = "challenge")]
    Challenge(ChallengePenalty),
}

impl Setting {
    pub fn field(&self) -> Field {
        match self {
            Self::Mode(_) => Field::Mode,
            Self::Players(_) => Field::Players,
            Self::Timer(_) => Field::Timer,
            Self::Bots(_) => Field::Bots,
            Self::Level(_) => Field::Level,
            Self::Speed(_) => Field::Speed,
            Self::Dictionary(_) => Field::Dictionary,
            Self::Access(_) => Field::Access,
            Self::Rounds(_) => Field::Rounds,
            Self::LockSeconds(_) => Field::LockTimer,
            Self::Quiet(_) => Field::Quiet,
            Self::Hints(_) => Field::Hints,
            Self::Rules(_) => Field::Rules,
            Self::ClockMinutes(_) => Field::Clock,
            Self::Challenge(_) => Field::Challenge,
        }
    }

    /// The value as commands, flags and posted menus spell it. These strings never change.
    pub fn key(&self) -> String {
        match self {
            Self::Players(number)
            | Self::Bots(number)
            | Self::LockSeconds(number)
            | Self::ClockMinutes(number)
            | Self::Timer(Timer::Minutes(number)) => number.to_string(),
            Self::Rounds(length) => length.rounds().to_string(),
            Self::Dictionary(name) => name.to_string(),
            Self::Quiet(is_on) | Self::Hints(is_on) => is_on.to_string(),
            Self::Timer(Timer::Hours(hours)) => format!("{hours}h"),
            Self::Timer(Timer::Off) => "off".to_owned(),
            Self::Mode(mode) => mode.key().to_owned(),
            Self::Level(level) => level.key().to_owned(),
            Self::Rules(rules) => <&str>::from(rules).to_owned(),
            Self::Challenge(penalty) => <&str>::from(penalty).to_owned(),
            Self::Speed(speed) => <&str>::from(speed).to_owned(),
            Self::Access(access) => <&str>::from(access).to_owned(),
        }
    }

    /// A longer spelling that is accepted too, because a Discord client may send a choice's label for its value.
    fn alias(&self) -> Option<String> {
        match self {
            Self::Timer(Timer::Minutes(minutes)) | Self::ClockMinutes(minutes) => Some(format!("{minutes} minutes")),
            Self::Timer(Timer::Hours(hours)) => Some(format!("{hours} hours")),
            Self::Quiet(is_on) | Self::Hints(is_on) => Some(if *is_on { "on" } else { "off" }.to_owned()),
            Self::LockSeconds(seconds) => Some(format!("{seconds} seconds")),
            Self::Access(Access::Invite) => Some("invite only".to_owned()),
            _ => None,
        }
    }

    /// Refuses a value that no server offers, such as one player or a timer of 0 minutes. Any dictionary passes.
    pub(super) fn check_is_a_choice(&self) -> Result<(), Refusal> {
        let field = self.field();
        let is_a_choice = field == Field::Dictionary || field.choices().contains(self);
        if is_a_choice { Ok(()) } else { Err(Refusal::NotAChoice(field)) }
    }
}

/// Which setting is meant, without its value.
///
/// Buttons that are already posted list their settings in this order, so a new field must go last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
pub enum Field {
    #[strum(serialize = "mode")]
    Mode,
    #[strum(serialize = "players")]
    Players,
    #[strum(serialize = "timer")]
    Timer,
    #[strum(serialize = "bots")]
    Bots,
    #[strum(serialize = "level")]
    Level,
    #[strum(serialize = "speed")]
    Speed,
    #[strum(serialize = "dictionary")]
    Dictionary,
    #[strum(serialize = "access")]
    Access,
    #[strum(serialize = "rounds")]
    Rounds,
    #[strum(serialize = "lock-timer")]
    LockTimer,
    #[strum(serialize = "quiet")]
    Quiet,
    #[strum(serialize = "hints")]
    Hints,
    #[strum(serialize = "rules")]
    Rules,
    #[strum(serialize = "clock")]
    Clock,
    #[strum(serialize = "challenge")]
    Challenge,
}

impl Field {
    /// The name of the command option and of the flag. These strings never change.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The values that the field can have. It is empty for the dictionary, which depends on what is installed.
    pub fn choices(self) -> Vec<Setting> {
        match self {
            Self::Mode => Mode::iter().map(Setting::Mode).collect(),
            Self::Players => (MIN_SEATS as u8..=MAX_SEATS as u8).map(Setting::Players).collect(),
            Self::Timer => Timer::all().map(Setting::Timer).collect(),
            Self::Bots => (0..MAX_SEATS as u8).map(Setting::Bots).collect(),
            Self::Level => Level::iter().map(Setting::Level).collect(),
            Self::Speed => Speed::iter().map(Setting::Speed).collect(),
            Self::Dictionary => Vec::new(),
            Self::Access => Access::iter().map(Setting::Access).collect(),
            Self::Rounds => Length::iter().map(Setting::Rounds).collect(),
            Self::LockTimer => [15, 30, 45, 60, 120].map(Setting::LockSeconds).into(),
            Self::Quiet => [false, true].map(Setting::Quiet).into(),
            Self::Hints => [false, true].map(Setting::Hints).into(),
            Self::Rules => Rules::iter().map(Setting::Rules).collect(),
            Self::Clock => (3..=60).map(Setting::ClockMinutes).collect(),
            Self::Challenge => ChallengePenalty::iter().map(Setting::Challenge).collect(),
        }
    }

    /// Reads a choice from its key or its alias, in upper or lower case.
    pub fn parse(self, text: &str) -> Option<Setting> {
        // A label may go on to explain the choice in brackets.
        let text = text.trim().split(" (").next()?;
        if self == Self::Dictionary {
            return text.parse().ok().map(Setting::Dictionary);
        }
        let is_spelled = |spelling: String| text.eq_ignore_ascii_case(&spelling);
        self.choices().into_iter().find(|choice| is_spelled(choice.key()) || choice.alias().is_some_and(is_spelled))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_keys_and_their_order_are_those_that_posted_buttons_hold() {
        let line = |field: Field| {
            format!("{}={}", field.key(), field.choices().iter().map(Setting::key).collect::<Vec<_>>().join(","))
        };
        let released = [
            "mode=classic,pass",
            "players=2,3,4",
            "timer=5,10,15,20,30,45,4h,12h,24h,72h,off",
            "bots=0,1,2,3",
            "level=easy,normal,hard,expert,smartest",
            "speed=fast,normal,slow",
            "dictionary=",
            "access=public,invite",
            "rounds=5,3",
            "lock-timer=15,30,45,60,120",
            "quiet=false,true",
            "hints=false,true",
            "rules=standard,club",
            "challenge=double,five,single",
        ];
        assert_eq!(Field::iter().filter(|&field| field != Field::Clock).map(line).collect::<Vec<_>>(), released);
    }
}
