//! The settings that a Discord server's admins change with `/config`.

use serde::{Deserialize, Serialize};

use super::{ChannelId, Field, GameOptions, Moderation, ModerationChange, Refusal, Setting, Timer};
use crate::lexicon::ListName;

/// `/config show` has room to list this many channels in one message.
pub const MAX_ALLOWED_CHANNELS: usize = 50;

/// The turn timers that hosts may choose on a server. If `min` or `max` is `Off`, there is no limit at that end, and
/// games with no timer are allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimerRange {
    #[serde(rename = "min")]
    pub min: Timer,
    #[serde(rename = "max")]
    pub max: Timer,
}

impl Default for TimerRange {
    fn default() -> Self {
        Self { min: Timer::Minutes(5), max: Timer::Off }
    }
}

impl TimerRange {
    pub fn allows(self, timer: Timer) -> bool {
        match self.min {
            Timer::Off => timer == Timer::Off || timer <= self.max,
            min => (min..=self.max).contains(&timer),
        }
    }

    pub fn timers(self) -> impl DoubleEndedIterator<Item = Timer> {
        Timer::all().filter(move |&timer| self.allows(timer))
    }

    pub(super) fn check(self, timer: Timer) -> Result<(), Refusal> {
        if self.allows(timer) { Ok(()) } else { Err(Refusal::TimerNotAllowed(self)) }
    }

    fn nearest(self, timer: Timer) -> Timer {
        self.timers().find(|&allowed| allowed >= timer).or_else(|| self.timers().next_back()).unwrap_or(timer)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConfigChange {
    Timer {
        default: Option<Timer>,
        min: Option<Timer>,
        max: Option<Timer>,
    },
    Defaults(Vec<Setting>),
    Channels {
        add: Option<ChannelId>,
        remove: Option<ChannelId>,
        threads: Option<bool>,
    },
    Moderation(ModerationChange),
    /// The outer `Option` of `channel` says whether it changes. The zone must have been checked.
    Puzzle {
        channel: Option<Option<ChannelId>>,
        minute: Option<u16>,
        zone: Option<String>,
    },
    /// The code must have been checked. `None` is English.
    Language(Option<String>),
}

/// When the daily puzzle changes, and where it is posted. By default that is at midnight UTC, and nowhere.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleConfig {
    #[serde(rename = "channel")]
    pub channel: Option<ChannelId>,
    /// The local time, in minutes after midnight.
    #[serde(rename = "minute")]
    pub minute: u16,
    /// A name such as `Europe/Paris`.
    #[serde(rename = "zone")]
    pub zone: Option<String>,
}

impl PuzzleConfig {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ServerConfig {
    #[serde(rename = "timers")]
    pub timers: TimerRange,
    #[serde(rename = "defaults")]
    defaults: Vec<Setting>,
    /// The channels in which games may start, with their threads. If it is empty, games may start anywhere.
    #[serde(rename = "channels")]
    pub channels: Vec<ChannelId>,
    /// Whether every game gets a thread of its own.
    #[serde(rename = "threads")]
    pub threads: bool,
    #[serde(rename = "moderation", skip_serializing_if = "Moderation::is_default")]
    pub moderation: Moderation,
    #[serde(rename = "puzzle", skip_serializing_if = "PuzzleConfig::is_default")]
    pub puzzle: PuzzleConfig,
    /// The code of the language of public messages, unless that is English.
    #[serde(rename = "language", skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
}

impl ServerConfig {
    /// The settings that admins have chosen for new games.
    pub fn defaults(&self) -> &[Setting] {
        &self.defaults
    }

    /// The options that `/game new` uses when none is given.
    pub fn default_options(&self, choices: &Choices) -> Result<GameOptions, Refusal> {
        let mut options = GameOptions::standard(choices.default_dictionary.clone()).with(&self.defaults)?;
        choices.conform(&mut options);
        Ok(options)
    }

    /// Checks that games may start in the channel. If it is a thread, `parent` is the channel that it belongs to.
    pub fn check_channel(&self, channel: ChannelId, parent: Option<ChannelId>) -> Result<(), Refusal> {
        let allowed = self.channels.is_empty()
            || self.channels.iter().any(|&allowed| allowed == channel || Some(allowed) == parent);
        if allowed { Ok(()) } else { Err(Refusal::ChannelNotAllowed(self.channels.clone())) }
    }

    pub fn changed(mut self, change: ConfigChange, choices: &Choices) -> Result<Self, Refusal> {
        match change {
            ConfigChange::Timer { default, min, max } => {
                [min, max].into_iter().flatten().try_for_each(|timer| Setting::Timer(timer).check_is_a_choice())?;
                // Setting `max` forbids games with no timer, unless the same command sets `min` to off.
                let old_min = if max.is_some() && self.timers.min == Timer::Off {
                    TimerRange::default().min
                } else {
                    self.timers.min
                };
                self.timers = TimerRange { min: min.unwrap_or(old_min), max: max.unwrap_or(self.timers.max) };
                if self.timers.timers().next().is_none() {
                    return Err(Refusal::EmptyTimerRange);
                }
                let choices = Choices { timers: self.timers, ..choices.clone() };
                self.set_defaults(default.map(Setting::Timer).as_slice(), &choices)?;
            }
            ConfigChange::Defaults(settings) => self.set_defaults(&settings, choices)?,
            ConfigChange::Channels { add, remove, threads } => {
                self.channels.retain(|&channel| Some(channel) != remove && Some(channel) != add);
                self.channels.extend(add);
                if self.channels.len() > MAX_ALLOWED_CHANNELS {
                    return Err(Refusal::TooManyChannels);
                }
                self.threads = threads.unwrap_or(self.threads);
            }
            ConfigChange::Language(code) => self.language = code,
            ConfigChange::Moderation(change) => self.moderation = self.moderation.changed(change)?,
            ConfigChange::Puzzle { channel, minute, zone } => {
                self.puzzle = PuzzleConfig {
                    channel: channel.unwrap_or(self.puzzle.channel),
                    minute: minute.unwrap_or(self.puzzle.minute),
                    zone: zone.or(self.puzzle.zone),
                };
            }
        }
        Ok(self)
    }

    fn set_defaults(&mut self, settings: &[Setting], choices: &Choices) -> Result<(), Refusal> {
        choices.check(settings)?;
        self.defaults.retain(|old| settings.iter().all(|new| new.field() != old.field()));
        self.defaults.extend_from_slice(settings);
        self.default_options(choices).map(drop)
    }
}

/// The choices that differ from one server, or one day, to the next: the allowed timers and the installed dictionaries.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    #[serde(rename = "timers")]
    pub timers: TimerRange,
    #[serde(rename = "dictionaries")]
    pub dictionaries: Vec<ListName>,
    #[serde(rename = "default_dictionary")]
    pub default_dictionary: ListName,
}

impl Choices {
    /// What a menu offers for a field.
    pub fn of(&self, field: Field) -> Vec<Setting> {
        match field {
            Field::Timer => self.timers.timers().map(Setting::Timer).collect(),
            Field::Dictionary => self.dictionaries.iter().cloned().map(Setting::Dictionary).collect(),
            Field::Clock => [3, 5, 10, 15, 20, 25, 30, 45, 60].map(Setting::ClockMinutes).into(),
            _ => field.choices(),
        }
    }

    /// Replaces a timer or a dictionary that is no longer offered with one that is.
    pub fn conform(&self, options: &mut GameOptions) {
        options.timer = self.timers.nearest(options.timer);
        if !self.dictionaries.contains(&options.dictionary) {
            options.dictionary = self.default_dictionary.clone();
        }
    }

    /// Refuses any setting whose value is not one of its choices.
    pub fn check(&self, settings: &[Setting]) -> Result<(), Refusal> {
        settings.iter().try_for_each(|setting| {
            setting.check_is_a_choice()?;
            match setting {
                Setting::Timer(timer) => self.timers.check(*timer),
                Setting::Dictionary(name) if !self.dictionaries.contains(name) => {
                    Err(Refusal::UnknownDictionary(self.dictionaries.clone()))
                }
                _ => Ok(()),
            }
        })
    }
}
