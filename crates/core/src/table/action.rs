//! What a person can ask a table to do.

use super::{Person, UserId};
use crate::rules::pass::RowNumber;
use crate::rules::{Coordinate, Play, Seat, TypedWord};
use crate::tiles::Tiles;

/// The person who asks for an action.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    /// Whether they have the Manage Server permission or the moderator role, on the game's server.
    pub can_moderate: bool,
}

/// Timeouts and computer moves are not in this list, so no front end can ask for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PlayerAction {
    // In the lobby.
    Join,
    Leave,
    Invite(UserId),
    Start,
    /// Turns down a direct challenge, or withdraws it.
    Decline,

    // In either game.
    Pause,
    Resume,
    Resign,
    /// Ends the game with no result.
    Abandon,
    /// Removes a person from a lobby or a game.
    Kick(UserId),

    // In a classic game.
    Play {
        at: Coordinate,
        word: TypedWord,
    },
    Swap(Tiles),
    /// After a play that goes out under club rules, this accepts that play.
    PassTurn,
    /// Under club rules, challenges the last play.
    ChallengePlay,
    /// Counts a hint. It changes nothing else, and the engine then finds the play.
    Hint,
    Undo,
    Nudge,
    /// Removes a seat whose last three turns timed out.
    RemoveAbsent(Seat),

    // In Scrabble Pass.
    Ready,
    Lock {
        word: TypedWord,
        row: Option<RowNumber>,
    },
    Skip,
    Challenge(Seat),
}

impl PlayerAction {
    /// The action that makes exactly this play, with the same blanks.
    pub fn play(play: &Play) -> Self {
        Self::Play { at: play.main().at, word: TypedWord::exact(&play.main().spelling) }
    }

    /// Whether the action names tiles that the other players must not see.
    pub fn is_secret(&self) -> bool {
        match self {
            Self::Swap(_) | Self::Lock { .. } | Self::Hint => true,
            Self::Join
            | Self::Leave
            | Self::Invite(_)
            | Self::Start
            | Self::Decline
            | Self::Kick(_)
            | Self::Undo
            | Self::Nudge
            | Self::RemoveAbsent(_)
            | Self::Pause
            | Self::Resume
            | Self::Resign
            | Self::Abandon
            | Self::Play { .. }
            | Self::PassTurn
            | Self::ChallengePlay
            | Self::Ready
            | Self::Skip
            | Self::Challenge(_) => false,
        }
    }
}

/// What `/game end` does, which depends on who asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndAction {
    Abandon,
    Resign,
}
