//! The settings of one game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::MINUTE;
use super::{Access, Field, Mode, Refusal, Rules, Setting, Speed, Timer};
use crate::engine::Level;
use crate::lexicon::ListName;
use crate::rules::pass::Length;
use crate::rules::{ChallengePenalty, MAX_SEATS, Ruleset};
use crate::tiles::TileSet;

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
    #[serde(rename = "club", default, skip_serializing_if = "ClubOptions::is_default")]
    pub club: ClubOptions,
    /// The dictionary's tiles. No setting changes it: the table fills it in from the list that the game has.
    #[serde(rename = "tiles", default, skip_serializing_if = "TileSet::is_english")]
    pub tile_set: TileSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClubOptions {
    #[serde(rename = "rules")]
    rules: Rules,
    /// Each player's time for the whole game.
    #[serde(rename = "clock")]
    minutes: u8,
    #[serde(rename = "challenge")]
    challenge: ChallengePenalty,
}

impl Default for ClubOptions {
    fn default() -> Self {
        Self { rules: Rules::Standard, minutes: 25, challenge: ChallengePenalty::default() }
    }
}

impl ClubOptions {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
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
            club: ClubOptions::default(),
            tile_set: TileSet::ENGLISH,
        }
    }

    /// Applies settings that were given in one command. If only one of `players` and `bots` is given, the other is
    /// adjusted to fit. Club rules and a third seat rule each other out, and whichever was given wins.
    pub fn with(mut self, settings: &[Setting]) -> Result<Self, Refusal> {
        settings.iter().for_each(|setting| self.set(setting.clone()));
        let given = |field| settings.iter().any(|setting| setting.field() == field);
        match (given(Field::Players), given(Field::Bots)) {
            (false, true) if self.bots > 0 => self.players = self.bots + 1,
            (true, false) => self.bots = self.bots.min(self.players - 1),
            _ => {}
        }
        if self.ruleset().is_club() && self.players > 2 {
            match (given(Field::Players) || (given(Field::Bots) && self.bots > 1), given(Field::Rules)) {
                (true, true) => return Err(Refusal::ClubRulesAreForTwo),
                (true, false) => self.club.rules = Rules::Standard,
                (false, _) => (self.players, self.bots) = (2, self.bots.min(1)),
            }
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
            Setting::Rules(rules) => self.club.rules = rules,
            Setting::ClockMinutes(minutes) => self.club.minutes = minutes,
            Setting::Challenge(penalty) => self.club.challenge = penalty,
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
            Field::Rules => Setting::Rules(self.club.rules),
            Field::Clock => Setting::ClockMinutes(self.club.minutes),
            Field::Challenge => Setting::Challenge(self.club.challenge),
        }
    }

    pub fn ruleset(&self) -> Ruleset {
        match (self.mode, self.club.rules) {
            (Mode::Classic, Rules::Club) => Ruleset::Club(self.club.challenge),
            _ => Ruleset::Standard,
        }
    }

    /// Each player's time for a whole game under club rules.
    pub fn game_clock(&self) -> Duration {
        MINUTE * self.club.minutes.into()
    }

    /// Whether a computer's move shares a message with the one before. Under club rules it may be a challenge, which
    /// makes no sense until that move has been shown.
    pub fn shares_messages(&self) -> bool {
        self.speed.is_quick() && self.ruleset().is_standard()
    }

    /// Whether these settings rule out a rating, however the game goes.
    pub fn is_unrated(&self) -> bool {
        self.bots > 0 || (self.hints && self.uses(Field::Hints))
    }

    /// Whether the field makes any difference to this game.
    pub fn uses(&self, field: Field) -> bool {
        match field {
            Field::Rules => self.mode == Mode::Classic,
            Field::Timer | Field::Hints => self.mode == Mode::Classic && self.ruleset().is_standard(),
            Field::Clock | Field::Challenge => self.ruleset().is_club(),
            Field::Rounds | Field::LockTimer => self.mode == Mode::Pass,
            Field::Level | Field::Speed => self.bots > 0,
            _ => true,
        }
    }
}
