//! What may be seen of a game. These types have no room for another's rack or the bag's order.

use serde::{Deserialize, Serialize};

use super::{Deed, Outcome, Turn};
use crate::lexicon::Lexicon;
use crate::rules::{Board, Play, Position, Seat, Standing};
use crate::tiles::Tiles;

/// A line of the history as everyone sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicTurn {
    pub seat: Seat,
    pub deed: Deed<usize>,
    pub total: i32,
}

impl From<&Turn> for PublicTurn {
    fn from(turn: &Turn) -> Self {
        Self { seat: turn.seat, deed: turn.deed.public(), total: turn.total }
    }
}

/// What a spectator sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    pub board: Board,
    pub standings: Vec<Standing>,
    pub rack_sizes: Vec<usize>,
    pub bag: usize,
    /// Nobody, once the game is over.
    pub to_move: Option<Seat>,
    /// How many scoreless turns in a row there have been.
    pub scoreless: u8,
    pub last_turn: Option<PublicTurn>,
    pub last_play: Option<Play>,
    pub outcome: Option<Outcome>,
}

/// What one seat sees, person or computer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub public: PublicView,
    pub seat: Seat,
    pub rack: Tiles,
}

impl SeatView {
    /// The bag, the other racks, and the racks of any who resigned when the bag was empty.
    pub fn unseen(&self) -> Tiles {
        self.public.board.unplayed().without(&self.rack)
    }

    pub fn position<'a>(&'a self, words: &'a Lexicon) -> Position<'a> {
        Position { board: &self.public.board, rack: &self.rack, words }
    }
}
