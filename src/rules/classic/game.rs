//! The whole state of a game, and how actions change it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Action, Closing, Deed, Ending, Outcome, PublicTurn, PublicView, SeatView, Turn};
use crate::lexicon::Lexicon;
use crate::rules::{Board, Illegal, MAX_SEATS, MIN_SEATS, Position, Seat, Standing};
use crate::tiles::{Bag, Tiles};

/// So many turns in a row without a point end the game.
pub const SCORELESS_LIMIT: u8 = 6;

/// Why an action was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("the seat is not in play")]
    NotPlaying,
    #[error("it is another seat's turn")]
    NotYourTurn(Seat),
    #[error(transparent)]
    Illegal(#[from] Illegal),
    #[error("no tiles were chosen to swap")]
    NothingToSwap,
    #[error("the rack lacks tiles for the swap")]
    SwapNotOnRack(Tiles),
    #[error("the bag holds only {bag} tiles")]
    BagTooSmall { bag: usize, wanted: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    board: Board,
    bag: Bag,
    /// A seat that resigns when the bag is empty keeps its rack here, out of play.
    racks: Vec<Tiles>,
    standings: Vec<Standing>,
    to_move: Seat,
    turn: u32,
    scoreless: u8,
    history: Vec<Turn>,
    outcome: Option<Outcome>,
}

impl Game {
    /// Deals from the front of the bag, seat 0 first.
    ///
    /// # Panics
    /// Unless there are 2 to 4 seats.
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

    /// Carries out an action. A refusal changes nothing.
    pub fn apply(&mut self, seat: Seat, action: &Action, words: &Lexicon, rng: &mut impl Rng) -> Result<(), Refusal> {
        let deed = self.judge(seat, action, words)?;
        let before = self.racks[seat.index()];
        self.move_tiles(seat, &deed, rng);
        if deed == Deed::Resigned {
            let earlier = self.standings.iter().filter(|standing| !standing.is_playing()).count();
            self.standings[seat.index()].resigned = Some(earlier as u8);
        } else {
            self.standings[seat.index()].score += deed.score();
            self.scoreless = if deed.score() == 0 { self.scoreless + 1 } else { 0 };
        }
        self.history.push(Turn { seat, rack: before, deed, total: self.standings[seat.index()].score });

        if let Some(ending) = self.ending(seat) {
            self.close(ending);
        } else if seat == self.to_move {
            self.to_move = seat.others(self.seats()).find(|&next| self.is_playing(next)).unwrap_or(seat);
            self.turn += 1;
        }
        Ok(())
    }

    /// Ends the game on the scores as they stand.
    pub fn stop(&mut self) {
        if self.outcome.is_none() {
            self.close(Ending::Stopped);
        }
    }

    /// Whether the seat may play, pass or swap now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_playing(seat)?;
        if seat == self.to_move { Ok(()) } else { Err(Refusal::NotYourTurn(self.to_move)) }
    }

    fn check_playing(&self, seat: Seat) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        if self.is_playing(seat) { Ok(()) } else { Err(Refusal::NotPlaying) }
    }

    fn judge(&self, seat: Seat, action: &Action, words: &Lexicon) -> Result<Deed, Refusal> {
        if *action == Action::Resign { self.check_playing(seat) } else { self.check_turn(seat) }?;
        let rack = &self.racks[seat.index()];
        match action {
            Action::Play { at, word } => {
                Ok(Deed::Played(Position { board: &self.board, rack, words }.resolve(*at, word)?))
            }
            Action::Swap(tiles) if tiles.is_empty() => Err(Refusal::NothingToSwap),
            Action::Swap(tiles) if !rack.holds(tiles) => Err(Refusal::SwapNotOnRack(tiles.without(rack))),
            Action::Swap(tiles) if tiles.len() > self.bag.len() => {
                Err(Refusal::BagTooSmall { bag: self.bag.len(), wanted: tiles.len() })
            }
            Action::Swap(tiles) => Ok(Deed::Swapped(*tiles)),
            Action::Pass => Ok(Deed::Passed),
            Action::TimeOut => Ok(Deed::TimedOut),
            Action::Resign => Ok(Deed::Resigned),
        }
    }

    fn move_tiles(&mut self, seat: Seat, deed: &Deed, rng: &mut impl Rng) {
        let rack = &mut self.racks[seat.index()];
        match deed {
            Deed::Played(play) => {
                self.board.place(play);
                *rack = rack.without(&play.tiles());
                self.bag.refill(rack);
            }
            Deed::Swapped(tiles) => {
                *rack = rack.without(tiles);
                self.bag.refill(rack);
                self.bag.put_back(tiles, rng);
            }
            Deed::Resigned if !self.bag.is_empty() => self.bag.put_back(&std::mem::take(rack), rng),
            Deed::Resigned | Deed::Passed | Deed::TimedOut => {}
        }
    }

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

    fn close(&mut self, ending: Ending) {
        let racks_count = matches!(ending, Ending::WentOut(_) | Ending::Scoreless);
        let closing = |seat: Seat| {
            let rack = if self.is_playing(seat) { self.racks[seat.index()] } else { Tiles::default() };
            Closing { rack, change: if racks_count { -rack.value() } else { 0 } }
        };
        let mut closings: Vec<Closing> = Seat::all(self.seats()).map(closing).collect();
        if let Ending::WentOut(seat) = ending {
            closings[seat.index()].change = closings.iter().map(|closing| closing.rack.value()).sum();
        }
        for (standing, closing) in self.standings.iter_mut().zip(&closings) {
            standing.score += closing.change;
        }
        self.outcome = Some(Outcome { ending, closings });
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

    /// Scores include the closing sums once the game is over.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    /// Nobody, once the game is over.
    pub fn to_move(&self) -> Option<Seat> {
        self.outcome.is_none().then_some(self.to_move)
    }

    /// Counts from 1, and rises whenever the turn moves on. A resignation out of turn leaves it alone.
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
            last_play: self.history.iter().rev().find_map(|turn| turn.deed.play()).cloned(),
            outcome: self.outcome.clone(),
        }
    }

    pub fn view_for(&self, seat: Seat) -> SeatView {
        SeatView { public: self.public_view(), seat, rack: self.rack(seat) }
    }
}
