//! The actions that a seat can take, the reasons for refusing them, and the events that everyone is told about.

use serde::{Deserialize, Serialize};

use super::RowNumber;
use crate::rules::{Illegal, Seat, TypedWord};
use crate::tiles::Spelling;

/// A requested move, which has not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    #[serde(rename = "ready")]
    Ready,
    /// Places a word, whether or not it is the first of the round. If no row is given, the word goes on the empty row
    /// where it scores most.
    #[serde(rename = "lock")]
    Lock {
        #[serde(rename = "word")]
        word: TypedWord,
        #[serde(rename = "row")]
        row: Option<RowNumber>,
    },
    #[serde(rename = "skip")]
    Skip,
    #[serde(rename = "challenge")]
    Challenge(Seat),
    #[serde(rename = "resign")]
    Resign,
}

/// Why an action was not accepted. No refusal depends on the dictionary, so none reveals whether a word is valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("the game is over")]
    GameOver,
    #[error("the seat is not in play")]
    NotPlaying,
    #[error("no round is open for words")]
    RoundClosed,
    #[error("the round is still being played")]
    RoundOpen,
    #[error("the seat is ready already")]
    AlreadyReady,
    #[error("the seat has placed its word for this round")]
    AlreadyPlaced,
    #[error("the seat has skipped this round")]
    AlreadySkipped,
    #[error("a word has 2 to 5 letters, and this has {0}")]
    WordLength(usize),
    #[error("every letter must be spelled out")]
    NotSpelledOut,
    #[error("the card has rows 1 to {rows}")]
    NoSuchRow { rows: u8 },
    #[error("row {row} is used")]
    RowUsed { row: RowNumber, empty: Vec<RowNumber> },
    /// The tiles cannot spell the word, the rack lacks some, or the word is blocked.
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("slurs cannot be played")]
    Slur,
    #[error("a seat cannot challenge its own word")]
    OwnWord,
    #[error("that seat placed no word this round")]
    NothingToChallenge(Seat),
    #[error("that word has been judged or returned already")]
    AlreadyJudged(Seat),
    #[error("a seat whose challenge failed makes no other that round")]
    ChallengeSpent,
}

/// Whether a challenged word is in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ChallengeResult {
    /// The word is valid, so the challenger's own word is returned to the bag.
    #[serde(rename = "legal")]
    Legal,
    /// The word is invalid, and is returned to the bag.
    #[serde(rename = "illegal")]
    Illegal,
}

/// A challenge that was judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    #[serde(rename = "challenger")]
    pub challenger: Seat,
    #[serde(rename = "challenged")]
    pub challenged: Seat,
    #[serde(rename = "word")]
    pub word: Spelling,
    #[serde(rename = "verdict")]
    pub verdict: ChallengeResult,
    /// The points that the loser of the challenge lost. This is 0 for a challenger who had no word to lose.
    #[serde(rename = "points_lost")]
    pub points_lost: i32,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Every round was played.
    #[serde(rename = "completed")]
    Completed,
    /// All seats but one have resigned.
    #[serde(rename = "last_seat_left")]
    LastSeatLeft,
    /// The game was ended early by [`Game::stop`](super::Game::stop), with the scores unchanged.
    #[serde(rename = "stopped")]
    Stopped,
}

/// Something that happened in a game. Events hold no secrets, so everyone may be told of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    #[serde(rename = "ready")]
    Ready(Seat),
    #[serde(rename = "racks_passed")]
    RacksPassed {
        #[serde(rename = "round")]
        round: u8,
    },
    /// The seat placed the first word of the round, which starts the timer.
    #[serde(rename = "locked")]
    Locked(Seat),
    /// The seat placed a word after the Lock.
    #[serde(rename = "placed")]
    Placed(Seat),
    #[serde(rename = "skipped")]
    Skipped(Seat),
    /// The round's words are revealed and may be challenged. Unless it was the last round, new racks are drawn.
    #[serde(rename = "scored")]
    Scored {
        #[serde(rename = "round")]
        round: u8,
    },
    #[serde(rename = "challenged")]
    Challenged(Challenge),
    #[serde(rename = "resigned")]
    Resigned(Seat),
    #[serde(rename = "over")]
    Over(Ending),
}
