//! The settings of one game.

use serde::{Deserialize, Serialize};

use super::{Access, Field, Mode, Refusal, Setting, Speed, Timer};
use crate::engine::Level;
use crate::lexicon::ListName;
use crate::rules::MAX_SEATS;
use crate::rules::pass::Length;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOptions {
    #[serde(rename = "mode")]
    pub mode: Mode,
    /// The number of seats in the lobby, computer seats included.
    #[serde(rename = "players")]
    pub players: u8,
    #[serde(rename = "timer")]
    pub timer: Timer,
    #[serde(rename = "bots")]
    pub bots: u8,
    #[serde(rename = "level")]
    pub level: Level,
    #[serde(rename = "speed")]
    pub speed: Speed,
    #[serde(rename = "dictionary")]
    pub dictionary: ListName,
    #[serde(rename = "access")]
    pub access: Access,
    #[serde(rename = "rounds")]
    pub rounds: Length,
    #[serde(rename = "lock_seconds")]
    pub lock_seconds: u8,
    /// Whether one message shows the board and is edited, in place of a new one for each turn.
    #[serde(rename = "quiet", default, skip_serializing_if = "std::ops::Not::not")]
    pub quiet: bool,
    /// Whether people who play each other may have hints.
    #[serde(rename = "hints", default, skip_serializing_if = "std::ops::Not::not")]
    pub hints: bool,
}

impl GameOptions {
    /// The built-in defaults, which a server's settings and then a host's can override.
    pub fn standard(dictionary: ListName) -> Self {
        Self {
            mode: Mode::Classic,
            players: MAX_SEATS as u8,
            timer: Timer::Off,
            bots: 0,
            level: Level::Normal,
            speed: Speed::Normal,
            dictionary,
            access: Access::Public,
            rounds: Length::Standard,
            lock_seconds: 30,
            quiet: false,
            hints: false,
        }
    }

    /// Applies settings that were given in one command. If only one of `players` and `bots` is given, the other is
    /// adjusted to fit.
    pub fn with(mut self, settings: &[Setting]) -> Result<Self, Refusal> {
        settings.iter().for_each(|setting| self.set(setting.clone()));
        let given = |field| settings.iter().any(|setting| setting.field() == field);
        match (given(Field::Players), given(Field::Bots)) {
            (false, true) if self.bots > 0 => self.players = self.bots + 1,
            (true, false) => self.bots = self.bots.min(self.players - 1),
            _ => {}
        }
        if self.bots < self.players { Ok(self) } else { Err(Refusal::TooFewSeats { needed: self.bots + 1 }) }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Mode(mode) => self.mode = mode,
            Setting::Players(players) => self.players = players,
            Setting::Timer(timer) => self.timer = timer,
            Setting::Bots(bots) => self.bots = bots,
            Setting::Level(level) => self.level = level,
            Setting::Speed(speed) => self.speed = speed,
            Setting::Dictionary(name) => self.dictionary = name,
            Setting::Access(access) => self.access = access,
            Setting::Rounds(length) => self.rounds = length,
            Setting::LockSeconds(seconds) => self.lock_seconds = seconds,
            Setting::Quiet(quiet) => self.quiet = quiet,
            Setting::Hints(hints) => self.hints = hints,
        }
    }

    pub fn get(&self, field: Field) -> Setting {
        match field {
            Field::Mode => Setting::Mode(self.mode),
            Field::Players => Setting::Players(self.players),
            Field::Timer => Setting::Timer(self.timer),
            Field::Bots => Setting::Bots(self.bots),
            Field::Level => Setting::Level(self.level),
            Field::Speed => Setting::Speed(self.speed),
            Field::Dictionary => Setting::Dictionary(self.dictionary.clone()),
            Field::Access => Setting::Access(self.access),
            Field::Rounds => Setting::Rounds(self.rounds),
            Field::LockTimer => Setting::LockSeconds(self.lock_seconds),
            Field::Quiet => Setting::Quiet(self.quiet),
            Field::Hints => Setting::Hints(self.hints),
        }
    }

    /// Whether these settings rule out a rating, however the game goes.
    pub fn is_unrated(&self) -> bool {
        self.bots > 0 || (self.hints && self.uses(Field::Hints))
    }

    /// Whether the field makes any difference to this game.
    pub fn uses(&self, field: Field) -> bool {
        match field {
            Field::Timer | Field::Hints => self.mode == Mode::Classic,
            Field::Rounds | Field::LockTimer => self.mode == Mode::Pass,
            Field::Level | Field::Speed => self.bots > 0,
            _ => true,
        }
    }
}
