//! What a seat can do, why it may be refused, and what everyone is told.

use serde::{Deserialize, Serialize};

use super::Row;
use crate::rules::{Illegal, Seat, TypedWord};
use crate::tiles::Spelling;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Ready,
    /// Places a word. Without a row, on the empty one where it scores most.
    Lock {
        word: TypedWord,
        row: Option<Row>,
    },
    Skip,
    Challenge(Seat),
    Resign,
}

/// Why an action was not accepted. None of these depends on the dictionary.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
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
    RowUsed { row: Row, empty: Vec<Row> },
    /// Always [`Illegal::NotOnRack`].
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The challenger's own word goes back.
    Legal,
    /// The challenged word goes back.
    Illegal,
}

/// A challenge that was judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Challenge {
    pub challenger: Seat,
    pub challenged: Seat,
    pub word: Spelling,
    pub verdict: Verdict,
    /// What the loser lost: nothing, for a challenger who had no word standing.
    pub points_lost: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Every round was played.
    Completed,
    /// All but one have resigned.
    LastSeatLeft,
    /// Stopped from outside the rules, on the scores as recorded.
    Stopped,
}

/// Something that happened, as everyone may know it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Ready(Seat),
    RacksPassed {
        round: u8,
    },
    /// The first word of the round, which starts the timer.
    Locked(Seat),
    /// Any later word.
    Placed(Seat),
    Skipped(Seat),
    /// The words are shown and may be challenged. Unless it was the last round, new racks are drawn.
    Scored {
        round: u8,
    },
    Challenged(Challenge),
    Resigned(Seat),
    Over(Ending),
}
