//! The parts of a classic game that a player or a spectator may see. These types have no field for the order of the
//! bag, or for another player's rack before the game is over, so they cannot leak either.

use serde::{Deserialize, Serialize};

use super::{Outcome, RecordedMove, Turn};
use crate::lexicon::Lexicon;
use crate::rules::{Board, Play, Position, Ruleset, Seat, Standing};
use crate::tiles::{TileSet, Tiles};

/// An entry of the history as everyone sees it, without the rack or the tiles of a swap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicTurn {
    #[serde(rename = "seat")]
    pub seat: Seat,
    #[serde(rename = "deed")]
    pub recorded_move: RecordedMove<usize>,
    #[serde(rename = "total")]
    pub total: i32,
}

impl From<&Turn> for PublicTurn {
    fn from(turn: &Turn) -> Self {
        Self { seat: turn.seat, recorded_move: turn.recorded_move.public(), total: turn.total }
    }
}

/// What a spectator sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    #[serde(rename = "board")]
    pub board: Board,
    #[serde(rename = "standings")]
    pub standings: Vec<Standing>,
    #[serde(rename = "rack_sizes")]
    pub rack_sizes: Vec<usize>,
    /// The number of tiles in the bag.
    #[serde(rename = "bag")]
    pub bag: usize,
    /// The seat whose turn it is, or `None` once the game is over.
    #[serde(rename = "to_move")]
    pub to_move: Option<Seat>,
    /// How many scoreless turns in a row there have been.
    #[serde(rename = "scoreless")]
    pub scoreless: u8,
    #[serde(rename = "last_turn")]
    pub last_turn: Option<PublicTurn>,
    #[serde(rename = "last_play")]
    pub last_play: Option<Play>,
    #[serde(rename = "outcome")]
    pub outcome: Option<Outcome>,
    #[serde(rename = "rules", default, skip_serializing_if = "Ruleset::is_standard")]
    pub rules: Ruleset,
    #[serde(rename = "tiles", default, skip_serializing_if = "TileSet::is_english")]
    pub tile_set: TileSet,
}

impl PublicView {
    /// Returns the view of a running game that has no history, as for a position that is to be analysed.
    pub fn of_position(
        tile_set: TileSet,
        board: Board,
        scores: Vec<i32>,
        rack_sizes: Vec<usize>,
        bag: usize,
        rules: Ruleset,
    ) -> Self {
        let standings = scores.into_iter().map(|score| Standing { score, resigned: None }).collect();
        let (last_turn, last_play, outcome) = (None, None, None);
        Self {
            board,
            standings,
            rack_sizes,
            bag,
            to_move: Some(Seat(0)),
            scoreless: 0,
            last_turn,
            last_play,
            outcome,
            rules,
            tile_set,
        }
    }

    /// Returns the tiles that are not on the board.
    pub fn unplayed(&self) -> Tiles {
        self.board.unplayed(self.tile_set)
    }

    /// Returns the play that the seat to move may challenge.
    pub fn challengeable(&self) -> Option<&Play> {
        let last = self.last_turn.as_ref().filter(|_| self.rules.is_club() && self.outcome.is_none())?;
        last.recorded_move.play()
    }

    /// Whether a player has gone out, and the seat to move must accept that play or challenge it.
    pub fn awaits_acceptance(&self) -> bool {
        self.challengeable().is_some() && self.rack_sizes.contains(&0)
    }
}

/// What one seat sees, whether a person or the computer plays it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub public: PublicView,
    pub seat: Seat,
    pub rack: Tiles,
}

impl SeatView {
    /// Returns the tiles that this seat cannot see: the bag, the other racks, and the rack of any seat that resigned
    /// when the bag was empty.
    pub fn unseen(&self) -> Tiles {
        self.public.unplayed().without(&self.rack)
    }

    pub fn position<'a>(&'a self, words: &'a Lexicon) -> Position<'a> {
        Position { board: &self.public.board, rack: &self.rack, words, rules: self.public.rules }
    }
}
