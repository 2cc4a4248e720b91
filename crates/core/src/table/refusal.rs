//! The reasons for which a request can be refused.

use super::{ChannelId, Field, Mode, Player, TimerRange, UnixTime, UserId};
use crate::lexicon::ListName;
use crate::rules::{BadNotation, Illegal, Play, classic, pass};

/// Each variant holds the facts that the person needs. `phrases` puts them into words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotStarted,
    AlreadyStarted,
    GameOver,
    StillRunning,
    /// It was meant for an earlier turn or phase.
    Stale,
    /// The action belongs to the other kind of game. This game has the given mode.
    WrongMode(Mode),
    /// The person has no seat, or has resigned.
    NotPlaying,
    /// The game is over, and the person was not in it.
    DidNotPlay,
    NotYourTurn(Player),
    HostOnly(Option<UserId>),
    HostOrModeratorOnly,
    /// Only a moderator who has no seat in the game may do it.
    OutsideModeratorOnly,
    ManagerOnly,

    AlreadySeated,
    NotInLobby,
    LobbyFull,
    NotInvited(Option<UserId>),
    /// The free seats of a rematch are for these people.
    SeatsHeld(Vec<UserId>),
    /// The person is already in the maximum number of live games.
    TooManyGames,
    /// The person is already in as many of this server's games as it allows.
    TooManyGamesHere(u8),
    /// The server's admins have barred the caller.
    Barred,
    /// They have barred the person whom the caller wants to play with.
    GuestBarred(UserId),
    /// The person was removed from this lobby.
    Kicked,
    NotSeated(UserId),
    /// The direct challenge is between other people, or this lobby is none.
    NotChallenged,
    /// A direct challenge is for two people, and the settings ask for something else.
    BadChallenge,
    ChallengingSelf,
    /// A game in a DM can have no other person in it.
    OnlyComputersInDm,
    AlreadyInvitedOrSeated(UserId),
    TooManyInvited,
    TooFewPlayers,
    /// The people and computers need more seats than the game would have.
    TooFewSeats {
        needed: u8,
    },

    NoClock,
    AlreadyPaused,
    NotPaused,
    PausesUsedUp,

    NoHints,
    NoUndo,
    NoHelpUnderClubRules,
    ClubRulesAreForTwo,
    NoMoveYet,
    /// The game may be rated, so the engine says nothing about it until it is over.
    MayBeRated,
    /// It is the caller's own turn, or a computer's.
    NobodyToNudge,
    /// Holds the time from which a nudge is allowed.
    TooSoonToNudge(UnixTime),
    NotAbsent,
    RemovingSelf,

    NotAChoice(Field),
    ChannelNotAllowed(Vec<ChannelId>),
    TooManyChannels,
    TooManyBlockedWords,
    TooManyBarred,
    TimerNotAllowed(TimerRange),
    EmptyTimerRange,
    /// The dictionary is not installed. This lists the ones that are.
    UnknownDictionary(Vec<ListName>),

    Notation(BadNotation),
    /// `near_miss` is a legal play that was probably meant. It is offered to the player, and never made for them.
    IllegalPlay {
        why: Illegal,
        near_miss: Option<Box<Play>>,
    },
    FitsNowhere,
    /// Someone who is in a game of Pass, or one under club rules, may not look words up.
    NoLookingUp,
    /// No seat goes by the name that was typed.
    NoSuchSeat,
    Classic(classic::ActionError),
    Pass(pass::ActionError),
}

impl Refusal {
    pub fn illegal_play(why: Illegal, near_miss: Option<Play>) -> Self {
        match why {
            Illegal::Notation(why) => Self::Notation(why),
            why => Self::IllegalPlay { why, near_miss: near_miss.map(Box::new) },
        }
    }
}

impl From<BadNotation> for Refusal {
    fn from(error: BadNotation) -> Self {
        Self::Notation(error)
    }
}

impl From<pass::ActionError> for Refusal {
    fn from(refusal: pass::ActionError) -> Self {
        match refusal {
            pass::ActionError::Illegal(Illegal::Notation(why)) => Self::Notation(why),
            refusal => Self::Pass(refusal),
        }
    }
}
