//! The things that a host can choose, as one table that commands, menus and flags all read.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::MINUTE;
use crate::engine::Level;
use crate::lexicon::ListName;
use crate::rules::pass::Length;
use crate::rules::{MAX_SEATS, MIN_SEATS};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Classic,
    Pass,
}

impl Mode {
    pub const fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Pass => "pass",
        }
    }
}

/// The time for a classic turn. Off sorts last, as the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Timer {
    Minutes(u8),
    Off,
}

impl Timer {
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        [5, 10, 15, 20, 30, 45].into_iter().map(Self::Minutes).chain([Self::Off])
    }

    pub fn limit(self) -> Option<Duration> {
        match self {
            Self::Minutes(minutes) => Some(MINUTE * minutes.into()),
            Self::Off => None,
        }
    }
}

/// How long a computer seat waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Speed {
    Fast,
    Normal,
    Slow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Public,
    Invite,
}

/// One choice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Mode(Mode),
    Players(u8),
    Timer(Timer),
    Bots(u8),
    Level(Level),
    Speed(Speed),
    Dictionary(ListName),
    Access(Access),
    Rounds(Length),
    LockSeconds(u8),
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
        }
    }

    /// What is typed for it.
    pub fn value(&self) -> String {
        match self {
            Self::Players(number)
            | Self::Bots(number)
            | Self::LockSeconds(number)
            | Self::Timer(Timer::Minutes(number)) => number.to_string(),
            Self::Rounds(length) => length.rounds().to_string(),
            Self::Dictionary(name) => name.to_string(),
            Self::Access(Access::Invite) => "invite".to_owned(),
            _ => self.label().to_lowercase(),
        }
    }

    /// What is shown for it.
    pub fn label(&self) -> String {
        match self {
            Self::Mode(Mode::Classic) => "Classic".to_owned(),
            Self::Mode(Mode::Pass) => "Pass".to_owned(),
            Self::Timer(Timer::Minutes(minutes)) => format!("{minutes} minutes"),
            Self::Timer(Timer::Off) => "Off".to_owned(),
            Self::Level(level) => level.name().to_owned(),
            Self::Speed(Speed::Fast) => "Fast".to_owned(),
            Self::Speed(Speed::Normal) => "Normal".to_owned(),
            Self::Speed(Speed::Slow) => "Slow".to_owned(),
            Self::Access(Access::Public) => "Public".to_owned(),
            Self::Access(Access::Invite) => "Invite only".to_owned(),
            Self::LockSeconds(seconds) => format!("{seconds} seconds"),
            Self::Players(_) | Self::Bots(_) | Self::Rounds(_) | Self::Dictionary(_) => self.value(),
        }
    }
}

/// One thing to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Mode,
    Players,
    Timer,
    Bots,
    Level,
    Speed,
    Dictionary,
    Access,
    Rounds,
    LockTimer,
}

impl Field {
    /// Buttons already posted list their settings in this order, so new fields go last.
    pub const ALL: [Self; 10] = [
        Self::Mode,
        Self::Players,
        Self::Timer,
        Self::Bots,
        Self::Level,
        Self::Speed,
        Self::Dictionary,
        Self::Access,
        Self::Rounds,
        Self::LockTimer,
    ];

    /// The name of the option or flag, the heading in a lobby, and the help.
    const fn texts(self) -> [&'static str; 3] {
        match self {
            Self::Mode => ["mode", "Game", "Classic Scrabble, or Pass: the quick game where everyone plays at once"],
            Self::Players => ["players", "Players", "The most seats, computer seats included"],
            Self::Timer => ["timer", "Turn timer", "Classic: minutes for each turn"],
            Self::Bots => ["bots", "Computer seats", "How many computer seats"],
            Self::Level => ["level", "Computer level", "How well the computer plays"],
            Self::Speed => ["speed", "Computer speed", "How long the computer waits before it moves"],
            Self::Dictionary => ["dictionary", "Dictionary", "The word list"],
            Self::Access => ["access", "Access", "Whether anyone may join, or only those invited"],
            Self::Rounds => ["rounds", "Rounds", "Pass: how many rounds"],
            Self::LockTimer => ["lock-timer", "Lock timer", "Pass: seconds left for the others after the first word"],
        }
    }

    pub const fn name(self) -> &'static str {
        self.texts()[0]
    }

    pub const fn heading(self) -> &'static str {
        self.texts()[1]
    }

    pub const fn help(self) -> &'static str {
        self.texts()[2]
    }

    /// Empty for the dictionary, whose choices depend on what is installed.
    pub fn choices(self) -> Vec<Setting> {
        match self {
            Self::Mode => [Mode::Classic, Mode::Pass].map(Setting::Mode).into(),
            Self::Players => (MIN_SEATS as u8..=MAX_SEATS as u8).map(Setting::Players).collect(),
            Self::Timer => Timer::all().map(Setting::Timer).collect(),
            Self::Bots => (0..MAX_SEATS as u8).map(Setting::Bots).collect(),
            Self::Level => Level::ALL.map(Setting::Level).into(),
            Self::Speed => [Speed::Fast, Speed::Normal, Speed::Slow].map(Setting::Speed).into(),
            Self::Dictionary => Vec::new(),
            Self::Access => [Access::Public, Access::Invite].map(Setting::Access).into(),
            Self::Rounds => [Length::Standard, Length::Short].map(Setting::Rounds).into(),
            Self::LockTimer => [15, 30, 45, 60, 120].map(Setting::LockSeconds).into(),
        }
    }

    /// Takes a choice's value or its label, in any case.
    pub fn parse(self, text: &str) -> Option<Setting> {
        let text = text.trim();
        if self == Self::Dictionary {
            return text.parse().ok().map(Setting::Dictionary);
        }
        self.choices()
            .into_iter()
            .find(|choice| text.eq_ignore_ascii_case(&choice.value()) || text.eq_ignore_ascii_case(&choice.label()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_is_read_back_from_its_value_and_its_label() {
        for field in Field::ALL {
            for choice in field.choices() {
                assert_eq!(choice.field(), field);
                assert_eq!(field.parse(&choice.value()), Some(choice.clone()));
                assert_eq!(field.parse(&choice.label().to_uppercase()), Some(choice));
            }
        }
        assert_eq!(Field::Timer.parse("7"), None);
    }
}
