//! The full state of a classic game, and how actions change it.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Action, Ending, Outcome, PublicTurn, PublicView, RackAdjustment, RecordedMove, SeatView, Turn, scoreless_turns,
    standing_plays,
};
use crate::lexicon::Lexicon;
use crate::rules::{Board, ChallengePenalty, Illegal, MAX_SEATS, MIN_SEATS, Position, Ruleset, Seat, Standing};
use crate::tiles::{Bag, TileSet, TileText, Tiles};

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
    #[error("under club rules, a swap needs seven tiles in the bag")]
    BagBelowSeven,
    #[error("there is no play to challenge")]
    NothingToChallenge,
    #[error("the last play must be accepted or challenged")]
    AwaitsAcceptance,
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
    #[serde(rename = "rules", default, skip_serializing_if = "Ruleset::is_standard")]
    rules: Ruleset,
    #[serde(rename = "tiles", default, skip_serializing_if = "TileSet::is_english")]
    tile_set: TileSet,
}

impl Game {
    /// Starts a game by dealing racks from the front of the bag, seat 0 first.
    ///
    /// # Panics
    /// Panics unless there are 2 to 4 seats.
    pub fn deal(seats: usize, mut bag: Bag) -> Self {
        assert!((MIN_SEATS..=MAX_SEATS).contains(&seats));
        let (tile_set, mut racks) = (bag.tile_set(), vec![Tiles::default(); seats]);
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
            rules: Ruleset::Standard,
            tile_set,
        }
    }

    /// Chooses the rules of a game that has just been dealt. Club rules are for two seats.
    #[must_use]
    pub fn with_rules(self, rules: Ruleset) -> Self {
        Self { rules, ..self }
    }

    /// Applies a seat's action. If the action is refused, the game is unchanged.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        words: &Lexicon,
        rng: &mut impl Rng,
    ) -> Result<(), ActionError> {
        if *action == Action::Resign { self.check_playing(seat) } else { self.check_turn(seat) }?;
        let rack = self.racks[seat.index()];
        let recorded_move = match (action, self.seat_gone_out()) {
            (Action::Resign, _) => RecordedMove::Resigned,
            (Action::Challenge, _) => return self.challenge(seat, words, rng),
            (Action::Pass | Action::TimeOut, Some(gone_out)) => {
                self.finish(Ending::WentOut(gone_out));
                return Ok(());
            }
            (Action::Play { .. } | Action::Swap(_), Some(_)) => return Err(ActionError::AwaitsAcceptance),
            (Action::Play { at, word }, None) => {
                let position = Position { board: &self.board, rack: &rack, words, rules: self.rules };
                RecordedMove::Played(position.resolve(*at, word)?)
            }
            (Action::Swap(tiles), None) => self.check_swap(&rack, tiles).map(|()| RecordedMove::Swapped(*tiles))?,
            (Action::Pass, None) => RecordedMove::Passed,
            (Action::TimeOut, None) => RecordedMove::TimedOut,
        };
        self.move_tiles(seat, &recorded_move, rng);
        self.record(seat, rack, recorded_move);
        self.end_turn(seat);
        Ok(())
    }

    /// Judges the last play. The challenger is still to move afterwards, unless they lose their turn.
    fn challenge(&mut self, challenger: Seat, words: &Lexicon, rng: &mut impl Rng) -> Result<(), ActionError> {
        let (Ruleset::Club(penalty), Some(last)) = (self.rules, self.history.last().cloned()) else {
            return Err(ActionError::NothingToChallenge);
        };
        let play = last.recorded_move.play().ok_or(ActionError::NothingToChallenge)?;
        let has_gone_out = self.seat_gone_out().is_some();
        if !play.is_valid(words) {
            self.take_back(&last, rng);
            self.record(last.seat, last.rack, RecordedMove::Withdrawn(play.clone()));
        } else if penalty == ChallengePenalty::Double && !has_gone_out {
            self.record(challenger, self.rack(challenger), RecordedMove::LostChallenge);
            self.end_turn(challenger);
            return Ok(());
        } else {
            self.record(last.seat, self.rack(last.seat), RecordedMove::Upheld(penalty.bonus()));
        }
        match self.seat_gone_out() {
            Some(seat) => self.finish(Ending::WentOut(seat)),
            None if self.scoreless >= SCORELESS_LIMIT => self.finish(Ending::Scoreless),
            None => self.turn += 1,
        }
        Ok(())
    }

    /// Adds a move to the history and to the standings. `rack` is the seat's rack before the move.
    fn record(&mut self, seat: Seat, rack: Tiles, recorded_move: RecordedMove) {
        if recorded_move == RecordedMove::Resigned {
            let earlier = self.standings.iter().filter(|standing| !standing.is_playing()).count();
            self.standings[seat.index()].resigned = Some(earlier as u8);
        }
        self.scoreless = match recorded_move {
            RecordedMove::Resigned | RecordedMove::Upheld(_) => self.scoreless,
            RecordedMove::Withdrawn(_) => scoreless_turns(self.history.split_last().map_or(&[], |last| last.1)) + 1,
            _ if recorded_move.score() == 0 => self.scoreless + 1,
            _ => 0,
        };
        self.standings[seat.index()].score += recorded_move.score();
        self.history.push(Turn { seat, rack, recorded_move, total: self.standings[seat.index()].score });
    }

    /// Ends the game if the seat's move does that, and otherwise passes the turn on if it was the seat's.
    fn end_turn(&mut self, seat: Seat) {
        if let Some(ending) = self.ending() {
            self.finish(ending);
        } else if seat == self.to_move {
            self.to_move = seat.others(self.seats()).find(|&next| self.is_playing(next)).unwrap_or(seat);
            self.turn += 1;
        }
    }

    /// Takes back the seat's last move, and every move since. The game must be running under the standard rules, and
    /// nobody may have resigned.
    pub fn undo(&mut self, seat: Seat, rng: &mut impl Rng) {
        let Some(last) = self.history.iter().rposition(|turn| turn.seat == seat) else { return };
        for turn in self.history.split_off(last).iter().rev() {
            self.take_back(turn, rng);
            self.standings[turn.seat.index()].score -= turn.recorded_move.score();
        }
        self.scoreless = scoreless_turns(&self.history);
        self.to_move = seat;
        self.turn += 1;
    }

    /// Puts the tiles back as they were before the latest turn. Those that were drawn go into the bag at random places,
    /// since the player has seen them.
    fn take_back(&mut self, turn: &Turn, rng: &mut impl Rng) {
        let used = match &turn.recorded_move {
            RecordedMove::Played(play) => {
                self.board.lift(play);
                play.tiles()
            }
            RecordedMove::Swapped(tiles) => {
                self.bag.take_out(tiles);
                *tiles
            }
            _ => Tiles::default(),
        };
        let rack_after = std::mem::replace(&mut self.racks[turn.seat.index()], turn.rack);
        self.bag.put_back(&rack_after.without(&turn.rack.without(&used)), rng);
    }

    /// Takes these points, in seat order, from the scores of a game that has just ended.
    pub fn deduct_time_penalties(&mut self, penalties: Vec<i32>) {
        if let Some(outcome) = self.outcome.as_mut().filter(|_| penalties.iter().any(|&points| points > 0)) {
            self.standings.iter_mut().zip(&penalties).for_each(|(standing, points)| standing.score -= points);
            outcome.time_penalties = penalties;
        }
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

    fn check_swap(&self, rack: &Tiles, tiles: &Tiles) -> Result<(), ActionError> {
        if tiles.is_empty() {
            Err(ActionError::NothingToSwap)
        } else if !rack.holds(tiles) {
            Err(ActionError::SwapNotOnRack(tiles.without(rack)))
        } else if tiles.len() <= self.rules.largest_swap(self.bag.len()) {
            Ok(())
        } else if self.rules.is_club() {
            Err(ActionError::BagBelowSeven)
        } else {
            Err(ActionError::BagTooSmall { bag: self.bag.len(), wanted: tiles.len() })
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
            _ => {}
        }
    }

    /// Returns the seat that has played its last tile. Under club rules the game then waits for the other seat.
    fn seat_gone_out(&self) -> Option<Seat> {
        let last = self.history.last()?.seat;
        (self.is_playing(last) && self.racks[last.index()].is_empty()).then_some(last)
    }

    /// Returns how the game ends after the move that has just been made, or `None` if it goes on.
    fn ending(&self) -> Option<Ending> {
        if let Some(seat) = self.seat_gone_out() {
            self.rules.is_standard().then_some(Ending::WentOut(seat))
        } else if self.scoreless >= SCORELESS_LIMIT {
            Some(Ending::Scoreless)
        } else {
            (self.standings.iter().filter(|standing| standing.is_playing()).count() == 1)
                .then_some(Ending::LastSeatLeft)
        }
    }

    /// Ends the game. After a seat goes out, or after too many scoreless turns, each seat that is still playing loses
    /// the value of its rack, and a seat that went out gains what the others lose. Under club rules that seat gains
    /// twice as much, and the other loses nothing.
    fn finish(&mut self, ending: Ending) {
        let deducts_racks = match ending {
            Ending::WentOut(_) => self.rules.is_standard(),
            Ending::Scoreless => true,
            Ending::LastSeatLeft | Ending::Stopped => false,
        };
        let adjustment = |seat: Seat| {
            let rack = if self.is_playing(seat) { self.racks[seat.index()] } else { Tiles::default() };
            RackAdjustment { rack, change: if deducts_racks { -rack.value() } else { 0 } }
        };
        let mut adjustments: Vec<RackAdjustment> = Seat::all(self.seats()).map(adjustment).collect();
        if let Ending::WentOut(seat) = ending {
            let left: i32 = adjustments.iter().map(|adjustment| adjustment.rack.value()).sum();
            adjustments[seat.index()].change = if deducts_racks { left } else { 2 * left };
        }
        for (standing, adjustment) in self.standings.iter_mut().zip(&adjustments) {
            standing.score += adjustment.change;
        }
        self.outcome = Some(Outcome { ending, adjustments, time_penalties: Vec::new() });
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
    /// undo or a challenge. A resignation out of turn does not change it.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    pub fn tile_set(&self) -> TileSet {
        self.tile_set
    }

    pub fn rules(&self) -> Ruleset {
        self.rules
    }

    /// Whether a seat has gone out, and the seat to move must accept that play or challenge it.
    pub fn awaits_acceptance(&self) -> bool {
        self.outcome.is_none() && self.seat_gone_out().is_some()
    }

    /// Whether the seat has made a move of its own. Timing out and resigning are none.
    pub fn has_moved(&self, seat: Seat) -> bool {
        let is_a_move = |turn: &Turn| !matches!(turn.recorded_move, RecordedMove::TimedOut | RecordedMove::Resigned);
        self.history.iter().any(|turn| turn.seat == seat && is_a_move(turn))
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
            last_play: standing_plays(&self.history).next_back().map(|(_, play)| play.clone()),
            rules: self.rules,
            tile_set: self.tile_set,
            outcome: self.outcome.clone(),
        }
    }

    pub fn view_for(&self, seat: Seat) -> SeatView {
        SeatView { public: self.public_view(), seat, rack: self.rack(seat) }
    }
}
