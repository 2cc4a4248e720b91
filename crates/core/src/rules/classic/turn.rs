//! The actions that a seat can take, and how moves and the end of the game are recorded.

use serde::{Deserialize, Serialize};

use crate::rules::{Coordinate, Play, Seat, TypedWord};
use crate::tiles::Tiles;

/// A requested move, which has not been checked yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    #[serde(rename = "play")]
    Play {
        #[serde(rename = "at")]
        at: Coordinate,
        #[serde(rename = "word")]
        word: TypedWord,
    },
    #[serde(rename = "swap")]
    Swap(Tiles),
    /// After a play that goes out under club rules, this accepts that play. So does a timeout.
    #[serde(rename = "pass")]
    Pass,
    #[serde(rename = "time_out")]
    TimeOut,
    #[serde(rename = "resign")]
    Resign,
    #[serde(rename = "challenge")]
    Challenge,
}

impl From<&Play> for Action {
    fn from(play: &Play) -> Self {
        Self::Play { at: play.main().at, word: TypedWord::exact(&play.main().spelling) }
    }
}

/// An action that was accepted. The `Swap` parameter is the swapped tiles in the game's history, and only their number
/// in a public view.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RecordedMove<Swap = Tiles> {
    #[serde(rename = "played")]
    Played(Play),
    #[serde(rename = "swapped")]
    Swapped(Swap),
    #[serde(rename = "passed")]
    Passed,
    #[serde(rename = "timed_out")]
    TimedOut,
    #[serde(rename = "resigned")]
    Resigned,
    /// The seat's play, which is the entry before, was challenged off the board.
    #[serde(rename = "withdrawn")]
    Withdrawn(Play),
    /// The seat's play was challenged and stands, which earns it these points.
    #[serde(rename = "upheld")]
    Upheld(i32),
    /// The seat challenged a valid play, and lost its turn.
    #[serde(rename = "lost_challenge")]
    LostChallenge,
}

impl<Swap> RecordedMove<Swap> {
    pub fn play(&self) -> Option<&Play> {
        match self {
            Self::Played(play) => Some(play),
            _ => None,
        }
    }

    /// The change to the seat's score.
    pub fn score(&self) -> i32 {
        match self {
            Self::Played(play) => play.score(),
            Self::Withdrawn(play) => -play.score(),
            Self::Upheld(bonus) => *bonus,
            Self::Swapped(_) | Self::Passed | Self::TimedOut | Self::Resigned | Self::LostChallenge => 0,
        }
    }
}

impl RecordedMove {
    /// Returns the move as everyone may see it, with the tiles of a swap replaced by their number.
    pub fn public(&self) -> RecordedMove<usize> {
        match self {
            Self::Played(play) => RecordedMove::Played(play.clone()),
            Self::Swapped(tiles) => RecordedMove::Swapped(tiles.len()),
            Self::Passed => RecordedMove::Passed,
            Self::TimedOut => RecordedMove::TimedOut,
            Self::Resigned => RecordedMove::Resigned,
            Self::Withdrawn(play) => RecordedMove::Withdrawn(play.clone()),
            Self::Upheld(bonus) => RecordedMove::Upheld(*bonus),
            Self::LostChallenge => RecordedMove::LostChallenge,
        }
    }
}

/// One entry of the game's history. It includes a rack, so it is secret until the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    #[serde(rename = "seat")]
    pub seat: Seat,
    /// The seat's rack before the move.
    #[serde(rename = "rack")]
    pub rack: Tiles,
    #[serde(rename = "deed")]
    pub recorded_move: RecordedMove,
    /// The seat's score after the move.
    #[serde(rename = "total")]
    pub total: i32,
}

/// Returns the plays that were not withdrawn, each with its seat.
pub fn standing_plays(history: &[Turn]) -> impl DoubleEndedIterator<Item = (Seat, &Play)> {
    history.iter().enumerate().filter_map(|(index, turn)| {
        let is_withdrawn =
            matches!(history.get(index + 1), Some(Turn { recorded_move: RecordedMove::Withdrawn(_), .. }));
        Some((turn.seat, turn.recorded_move.play().filter(|_| !is_withdrawn)?))
    })
}

/// Counts the turns in a row at the end of a history that scored nothing. A withdrawn play is one of them.
pub fn scoreless_turns(history: &[Turn]) -> u8 {
    let mut moves = history.iter().rev().map(|turn| &turn.recorded_move);
    let mut count = 0;
    while let Some(made) = moves.next() {
        match made {
            RecordedMove::Resigned | RecordedMove::Upheld(_) => continue,
            RecordedMove::Withdrawn(_) => drop(moves.next()),
            _ if made.score() > 0 => break,
            _ => {}
        }
        count += 1;
    }
    count
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The seat played its last tile when the bag was empty.
    #[serde(rename = "went_out")]
    WentOut(Seat),
    /// There were [`SCORELESS_LIMIT`](super::SCORELESS_LIMIT) consecutive scoreless turns.
    #[serde(rename = "scoreless")]
    Scoreless,
    /// All seats but one have resigned.
    #[serde(rename = "last_seat_left")]
    LastSeatLeft,
    /// The game was ended early by [`Game::stop`](super::Game::stop), with the scores unchanged.
    #[serde(rename = "stopped")]
    Stopped,
}

/// The change to a seat's score for the tiles left on the racks at the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RackAdjustment {
    /// The tiles left on the seat's rack.
    #[serde(rename = "rack")]
    pub rack: Tiles,
    /// The points added to the seat's score, which are negative for a deduction.
    #[serde(rename = "change")]
    pub change: i32,
}

/// How a finished game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    #[serde(rename = "ending")]
    pub ending: Ending,
    /// One adjustment for each seat.
    #[serde(rename = "closings")]
    pub adjustments: Vec<RackAdjustment>,
    /// The points that each seat lost for overtime. It is empty if none did.
    #[serde(rename = "time_penalties", default, skip_serializing_if = "Vec::is_empty")]
    pub time_penalties: Vec<i32>,
}

impl Outcome {
    pub fn time_penalty(&self, seat: Seat) -> i32 {
        self.time_penalties.get(seat.index()).copied().unwrap_or(0)
    }
}
