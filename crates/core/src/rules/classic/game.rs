//! The full state of a classic game, and how actions change it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Action, Ending, Outcome, PublicTurn, PublicView, RackAdjustment, RecordedMove, SeatView, Turn};
use crate::lexicon::Lexicon;
use crate::rules::{Board, Illegal, MAX_SEATS, MIN_SEATS, Position, Seat, Standing};
use crate::tiles::{Bag, Tiles};

/// The number of consecutive scoreless turns that ends the game.
pub const SCORELESS_LIMIT: u8 = 6;

/// Why an action was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ActionError {
    #[error("the game is over")]
    GameOver,
    #[error("the seat is not in play")]
    NotPlaying,
    /// Holds the seat that is to move.
    #[error("it is another seat's turn")]
    NotYourTurn(Seat),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("no tiles were chosen to swap")]
    NothingToSwap,
    /// Holds the tiles that the rack lacks.
    #[error("the rack lacks tiles for the swap")]
    SwapNotOnRack(Tiles),
    #[error("the bag holds only {bag} tiles")]
    BagTooSmall { bag: usize, wanted: usize },
}

/// A classic game. It includes every rack and the order of the bag, so players are shown only a view of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    #[serde(rename = "board")]
    board: Board,
    #[serde(rename = "bag")]
    bag: Bag,
    /// A seat that resigns when the bag is empty keeps its rack here, out of play.
    #[serde(rename = "racks")]
    racks: Vec<Tiles>,
    #[serde(rename = "standings")]
    standings: Vec<Standing>,
    #[serde(rename = "to_move")]
    to_move: Seat,
    #[serde(rename = "turn")]
    turn: u32,
    /// The number of consecutive scoreless turns.
    #[serde(rename = "scoreless")]
    scoreless: u8,
    #[serde(rename = "history")]
    history: Vec<Turn>,
    #[serde(rename = "outcome")]
    outcome: Option<Outcome>,
}

impl Game {
    /// Starts a game by dealing racks from the front of the bag, seat 0 first.
    ///
    /// # Panics
    /// Panics unless there are 2 to 4 seats.
    pub fn deal(seats: usize, mut bag: Bag) -> Self {
        assert!((MIN_SEATS..=MAX_SEATS).contains(&seats));
        let mut racks = vec![Tiles::default(); seats];
        racks.iter_mut().for_each(|rack| bag.refill(rack));
        Self {
            board: Board::default(),
            bag,
            racks,
            standings: vec![Standing::default(); seats],
            to_move: Seat(0),
            turn: 1,
            scoreless: 0,
            history: Vec::new(),
            outcome: None,
        }
    }

    /// Applies a seat's action. If the action is refused, the game is unchanged.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        words: &Lexicon,
        rng: &mut impl Rng,
    ) -> Result<(), ActionError> {
        let recorded_move = self.validate(seat, action, words)?;
        let before = self.racks[seat.index()];
        self.move_tiles(seat, &recorded_move, rng);
        if recorded_move == RecordedMove::Resigned {
            let earlier = self.standings.iter().filter(|standing| !standing.is_playing()).count();
            self.standings[seat.index()].resigned = Some(earlier as u8);
        } else {
            self.standings[seat.index()].score += recorded_move.score();
            self.scoreless = if recorded_move.score() == 0 { self.scoreless + 1 } else { 0 };
        }
        self.history.push(Turn { seat, rack: before, recorded_move, total: self.standings[seat.index()].score });

        if let Some(ending) = self.ending(seat) {
            self.finish(ending);
        } else if seat == self.to_move {
            self.to_move = seat.others(self.seats()).find(|&next| self.is_playing(next)).unwrap_or(seat);
            self.turn += 1;
        }
        Ok(())
    }

    /// Takes back the seat's last move, and every move since. The game must be running, and nobody may have resigned.
    ///
    /// The tiles that were drawn go back into the bag at random places, since the player has seen some of them.
    pub fn undo(&mut self, seat: Seat, rng: &mut impl Rng) {
        let Some(last) = self.history.iter().rposition(|turn| turn.seat == seat) else { return };
        for turn in self.history.split_off(last).iter().rev() {
            let used = match &turn.recorded_move {
                RecordedMove::Played(play) => {
                    play.placed().for_each(|(square, _)| self.board.set(square, None));
                    play.tiles()
                }
                RecordedMove::Swapped(tiles) => {
                    self.bag.take_out(tiles);
                    *tiles
                }
                RecordedMove::Passed | RecordedMove::TimedOut | RecordedMove::Resigned => Tiles::default(),
            };
            let rack_after = std::mem::replace(&mut self.racks[turn.seat.index()], turn.rack);
            self.bag.put_back(&rack_after.without(&turn.rack.without(&used)), rng);
            self.standings[turn.seat.index()].score -= turn.recorded_move.score();
        }
        self.scoreless = self.history.iter().rev().take_while(|turn| turn.recorded_move.score() == 0).count() as u8;
        self.to_move = seat;
        self.turn += 1;
    }

    /// Ends the game with the current scores, without adjusting them for the racks.
    pub fn stop(&mut self) {
        if self.outcome.is_none() {
            self.finish(Ending::Stopped);
        }
    }

    /// Checks that the seat may play, pass or swap now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), ActionError> {
        self.check_playing(seat)?;
        if seat == self.to_move { Ok(()) } else { Err(ActionError::NotYourTurn(self.to_move)) }
    }

    fn check_playing(&self, seat: Seat) -> Result<(), ActionError> {
        if self.outcome.is_some() {
            return Err(ActionError::GameOver);
        }
        if self.is_playing(seat) { Ok(()) } else { Err(ActionError::NotPlaying) }
    }

    /// Checks an action without changing the game, and returns the move to record.
    fn validate(&self, seat: Seat, action: &Action, words: &Lexicon) -> Result<RecordedMove, ActionError> {
        if *action == Action::Resign { self.check_playing(seat) } else { self.check_turn(seat) }?;
        let rack = &self.racks[seat.index()];
        match action {
            Action::Play { at, word } => {
                Ok(RecordedMove::Played(Position { board: &self.board, rack, words }.resolve(*at, word)?))
            }
            Action::Swap(tiles) if tiles.is_empty() => Err(ActionError::NothingToSwap),
            Action::Swap(tiles) if !rack.holds(tiles) => Err(ActionError::SwapNotOnRack(tiles.without(rack))),
            Action::Swap(tiles) if tiles.len() > self.bag.len() => {
                Err(ActionError::BagTooSmall { bag: self.bag.len(), wanted: tiles.len() })
            }
            Action::Swap(tiles) => Ok(RecordedMove::Swapped(*tiles)),
            Action::Pass => Ok(RecordedMove::Passed),
            Action::TimeOut => Ok(RecordedMove::TimedOut),
            Action::Resign => Ok(RecordedMove::Resigned),
        }
    }

    fn move_tiles(&mut self, seat: Seat, recorded_move: &RecordedMove, rng: &mut impl Rng) {
        let rack = &mut self.racks[seat.index()];
        match recorded_move {
            RecordedMove::Played(play) => {
                self.board.place(play);
                *rack = rack.without(&play.tiles());
                self.bag.refill(rack);
            }
            RecordedMove::Swapped(tiles) => {
                *rack = rack.without(tiles);
                self.bag.refill(rack);
                self.bag.put_back(tiles, rng);
            }
            RecordedMove::Resigned if !self.bag.is_empty() => self.bag.put_back(&std::mem::take(rack), rng),
            RecordedMove::Resigned | RecordedMove::Passed | RecordedMove::TimedOut => {}
        }
    }

    /// Returns how the game ends after the move that `mover` has just made, or `None` if it goes on.
    fn ending(&self, mover: Seat) -> Option<Ending> {
        if self.is_playing(mover) && self.racks[mover.index()].is_empty() {
            Some(Ending::WentOut(mover))
        } else if self.scoreless >= SCORELESS_LIMIT {
            Some(Ending::Scoreless)
        } else {
            (self.standings.iter().filter(|standing| standing.is_playing()).count() == 1)
                .then_some(Ending::LastSeatLeft)
        }
    }

    /// Ends the game. After a seat goes out, or after too many scoreless turns, each seat that is still playing loses
    /// the value of its rack. A seat that went out gains what the others lose.
    fn finish(&mut self, ending: Ending) {
        let deducts_racks = matches!(ending, Ending::WentOut(_) | Ending::Scoreless);
        let adjustment = |seat: Seat| {
            let rack = if self.is_playing(seat) { self.racks[seat.index()] } else { Tiles::default() };
            RackAdjustment { rack, change: if deducts_racks { -rack.value() } else { 0 } }
        };
        let mut adjustments: Vec<RackAdjustment> = Seat::all(self.seats()).map(adjustment).collect();
        if let Ending::WentOut(seat) = ending {
            adjustments[seat.index()].change = adjustments.iter().map(|adjustment| adjustment.rack.value()).sum();
        }
        for (standing, adjustment) in self.standings.iter_mut().zip(&adjustments) {
            standing.score += adjustment.change;
        }
        self.outcome = Some(Outcome { ending, adjustments });
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.standings.get(seat.index()).is_some_and(Standing::is_playing)
    }

    pub fn seats(&self) -> usize {
        self.standings.len()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn bag(&self) -> &Bag {
        &self.bag
    }

    pub fn rack(&self, seat: Seat) -> Tiles {
        self.racks.get(seat.index()).copied().unwrap_or_default()
    }

    /// Returns each seat's standing. Once the game is over, the scores include the rack adjustments.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Returns the seat whose turn it is, or `None` once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(self.to_move)
    }

    /// Returns the turn number, which starts at 1 and rises each time the turn passes to another seat, and at an
    /// undo. A resignation out of turn does not change it.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn history(&self) -> &[Turn] {
        &self.history
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn public_view(&self) -> PublicView {
        PublicView {
            board: self.board.clone(),
            standings: self.standings.clone(),
            rack_sizes: Seat::all(self.seats())
                .map(|seat| if self.is_playing(seat) { self.rack(seat).len() } else { 0 })
                .collect(),
            bag: self.bag.len(),
            to_move: self.to_move(),
            scoreless: self.scoreless,
            last_turn: self.history.last().map(PublicTurn::from),
            last_play: self.history.iter().rev().find_map(|turn| turn.recorded_move.play()).cloned(),
            outcome: self.outcome.clone(),
        }
    }

    pub fn view_for(&self, seat: Seat) -> SeatView {
        SeatView { public: self.public_view(), seat, rack: self.rack(seat) }
    }
}
