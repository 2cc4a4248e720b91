//! Why something that a person asked for was not done.

use super::{ChannelId, Field, Mode, Player, TimerRange, UserId};
use crate::lexicon::ListName;
use crate::rules::{BadNotation, Illegal, Play, classic, pass};

/// Each holds what the person needs to know, and leaves the wording to `phrases`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotStarted,
    AlreadyStarted,
    GameOver,
    StillRunning,
    /// It was meant for an earlier turn or phase.
    Stale,
    /// It belongs to the other game; this one is of the given mode.
    WrongMode(Mode),
    Spectator,
    /// Asked of a game that is over.
    DidNotPlay,
    NotYourTurn(Player),
    HostOnly(Option<UserId>),
    HostOrManagerOnly,
    ManagerOnly,

    AlreadySeated,
    NotInLobby,
    LobbyFull,
    NotInvited(Option<UserId>),
    /// The free seats of a rematch are for these people.
    SeatsHeld(Vec<UserId>),
    /// The person is in as many live games as one may be.
    TooManyGames,
    AlreadyAsked(UserId),
    TooManyInvited,
    TooFewPlayers,
    /// More seats are taken than the game would have.
    TooFewSeats {
        needed: u8,
    },

    NoClock,
    AlreadyPaused,
    NotPaused,
    PausesUsedUp,

    NotAChoice(Field),
    ChannelNotAllowed(Vec<ChannelId>),
    TooManyChannels,
    TimerNotAllowed(TimerRange),
    EmptyTimerRange,
    /// Holds the installed ones.
    UnknownDictionary(Vec<ListName>),

    Notation(BadNotation),
    /// With what was probably meant, which is offered and never committed.
    IllegalPlay {
        why: Illegal,
        near_miss: Option<Box<Play>>,
    },
    FitsNowhere,
    /// The dictionary stays shut to the players of a Pass game.
    NoLookingUp,
    /// No seat goes by the name that was typed.
    NoSuchSeat,
    Classic(classic::Refusal),
    Pass(pass::Refusal),
}

impl Refusal {
    pub fn illegal_play(why: Illegal, near_miss: Option<Play>) -> Self {
        Self::IllegalPlay { why, near_miss: near_miss.map(Box::new) }
    }
}

impl From<BadNotation> for Refusal {
    fn from(error: BadNotation) -> Self {
        Self::Notation(error)
    }
}

impl From<pass::Refusal> for Refusal {
    fn from(refusal: pass::Refusal) -> Self {
        Self::Pass(refusal)
    }
}
