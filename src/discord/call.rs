//! One form for slash commands, buttons, menus and forms: a verb with named options.
//!
//! A button's id is a call written out, such as `pass|game=812|turn=37`, so it needs no memory and
//! survives a restart. Buttons stay in channels for ever: never rename a verb or an option.

use std::fmt::{self, Display};
use std::str::FromStr;

use serenity::all::{ButtonStyle, CreateButton};

use super::message::SHORT_TEXT_LIMIT;
use crate::phrases::clipped;
use crate::table::{GameId, Stamp};

/// The characters that an option in an id cannot hold, each with the one that stands for it in a draft.
const DRAFT_ESCAPES: [(&str, &str); 2] = [(" ", "␣"), ("|", "¦")];
/// Longer than any word that can be played, however it is typed, and short enough to leave room for another field.
const LONGEST_DRAFT: usize = 45;

macro_rules! verbs {
    ($($verb:ident = $name:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Verb {
            $($verb,)+
        }

        impl Verb {
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$verb => $name,)+
                }
            }

            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $($name => Some(Self::$verb),)+
                    _ => None,
                }
            }
        }
    };
}

verbs! {
    New = "game new",
    Join = "game join",
    Leave = "game leave",
    Start = "game start",
    Invite = "game invite",
    Pause = "game pause",
    Resume = "game resume",
    End = "game end",
    List = "game list",
    Export = "game export",
    Review = "game review",
    Play = "play",
    Preview = "preview",
    Pass = "pass",
    Swap = "swap",
    Resign = "resign",
    Rack = "rack",
    Board = "board",
    History = "history",
    Tiles = "tiles",
    Word = "word",
    Lock = "lock",
    Challenge = "challenge",
    Stats = "stats",
    Leaderboard = "leaderboard",
    Preferences = "preferences",
    Help = "help",
    ForgetMe = "forget-me",
    ConfigShow = "config show",
    ConfigTimer = "config timer",
    ConfigDefaults = "config defaults",
    ConfigChannels = "config channels",

    // These have buttons or menus only.
    Thread = "thread",
    Set = "set",
    Accept = "accept",
    Rematch = "rematch",
    PlayForm = "play-form",
    AskPass = "ask-pass",
    SwapMenu = "swap-menu",
    Shuffle = "shuffle",
    Ready = "ready",
    Skip = "skip",
    LockForm = "lock-form",
    ReallyResign = "really-resign",
    ReallyEnd = "really-end",
    ReallyForget = "really-forget",
    SetAside = "set-aside",
    Cancel = "cancel",
}

/// Options may hold a rack, so there is no `Debug`.
#[derive(Clone, PartialEq, Eq)]
pub struct Call {
    pub verb: Verb,
    options: Vec<(String, String)>,
}

impl Verb {
    pub fn call(self) -> Call {
        Call { verb: self, options: Vec::new() }
    }

    pub fn in_game(self, game: GameId) -> Call {
        self.call().with("game", game)
    }

    /// A call that is stale once the game has moved on.
    pub fn in_turn(self, game: GameId, stamp: Stamp) -> Call {
        self.in_game(game).with("turn", stamp.0)
    }
}

impl Call {
    /// Reads a button's, menu's or form's id.
    pub fn from_id(id: &str) -> Option<Self> {
        let (verb, options) = id.split_once('|').unwrap_or((id, ""));
        Some(Verb::named(verb)?.call().with_written(options))
    }

    pub fn with(mut self, name: &str, value: impl Display) -> Self {
        self.options.push((name.to_owned(), value.to_string()));
        self
    }

    /// Adds what was typed into these fields of a form, as far as an id has room, so that the form can be opened
    /// again with it. The text may give away a rack, so the id belongs only in a private message.
    pub fn with_drafts(self, submitted: &Call, fields: &[&str]) -> Self {
        fields.iter().fold(self, |call, field| {
            let used = call.clone().with(field, "").to_string().encode_utf16().count();
            let room = SHORT_TEXT_LIMIT.saturating_sub(used).min(LONGEST_DRAFT);
            let Some(typed) = submitted.text(field).filter(|_| room > 0) else { return call };
            let escaped = DRAFT_ESCAPES.iter().fold(typed.to_owned(), |text, (from, to)| text.replace(from, to));
            call.with(field, clipped(&escaped, room))
        })
    }

    /// The text that [`Call::with_drafts`] kept for a field.
    pub fn draft(&self, field: &str) -> Option<String> {
        let escaped = self.text(field)?.to_owned();
        Some(DRAFT_ESCAPES.iter().fold(escaped, |text, (from, to)| text.replace(to, from)))
    }

    /// Adds options written as in an id. A menu's values are such options.
    pub fn with_written(self, options: &str) -> Self {
        options
            .split('|')
            .filter_map(|option| option.split_once('='))
            .fold(self, |call, (name, value)| call.with(name, value))
    }

    /// Every value given for the option, apart from those left blank.
    pub fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.options
            .iter()
            .filter(move |(other, _)| other == name)
            .map(|(_, value)| value.trim())
            .filter(|value| !value.is_empty())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.all(name).next()
    }

    /// For options that we wrote ourselves, or that Discord checks.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn game(&self) -> Option<GameId> {
        self.parsed("game")
    }

    pub fn stamp(&self) -> Option<Stamp> {
        self.parsed("turn").map(Stamp)
    }

    pub fn button(&self, label: impl Into<String>) -> CreateButton {
        CreateButton::new(self.to_string()).label(label).style(ButtonStyle::Secondary)
    }
}

/// The id. Spaces mean nothing in any option, and leaving them out keeps typed text short.
impl Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verb.name())?;
        self.options.iter().try_for_each(|(name, value)| {
            write!(f, "|{name}={}", value.replace(|c: char| c.is_whitespace() || c == '|', ""))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_reads_back_as_the_call_that_wrote_it() {
        let call = Verb::Play.in_turn(GameId(812), Stamp(37)).with("word", "QUI?Z").with("at", "8H");
        assert_eq!(call.to_string(), "play|game=812|turn=37|word=QUI?Z|at=8H");
        assert!(Call::from_id(&call.to_string()) == Some(call));
        assert!(Call::from_id("unheard-of|game=1").is_none());
    }

    #[test]
    fn a_draft_comes_back_as_typed_and_never_makes_an_id_too_long() {
        let id_after = |word: &str, at: &str| {
            let submitted = Verb::Preview.call().with("word", word).with("at", at);
            let form = Verb::PlayForm.in_turn(GameId(u64::MAX), Stamp(37));
            form.with_drafts(&submitted, &["word", "at"]).to_string()
        };
        let call = Call::from_id(&id_after("Qui?z |turn=9", "h8 across")).unwrap();
        assert_eq!([call.draft("word").unwrap(), call.draft("at").unwrap()], ["Qui?z |turn=9", "h8 across"]);
        assert_eq!(call.all("turn").count(), 1);
        for length in 0..120 {
            let id = id_after(&"😀".repeat(length), &"x ".repeat(length));
            assert!(id.encode_utf16().count() <= SHORT_TEXT_LIMIT, "{id}");
        }
    }

    #[test]
    fn typed_text_cannot_add_an_option_to_an_id() {
        let id = Verb::Preview.call().with("word", "a|game=9").to_string();
        assert_eq!(Call::from_id(&id).unwrap().game(), None);
    }
}
