//! The full state of a Pass game, and how actions change it.

use std::mem;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Action, ActionError, CardWord, Challenge, ChallengeResult, Ending, Event, Length, PublicView, SeatView, WordStatus,
};
use crate::lexicon::Lexicon;
use crate::rules::{MAX_SEATS, MIN_SEATS, Seat, Standing};
use crate::tiles::{Bag, RACK_SIZE, TileSet, TileText, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The game waits for every seat to be ready, before each round and after the last. The words that were just scored
    /// may be challenged.
    #[serde(rename = "waiting")]
    Waiting,
    /// A round is open, and each seat may place one word or skip.
    #[serde(rename = "placing")]
    Placing,
    #[serde(rename = "over")]
    Over(Ending),
}

/// What a seat has done in this phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    #[serde(rename = "thinking")]
    Thinking,
    #[serde(rename = "ready")]
    Ready,
    #[serde(rename = "placed")]
    Placed,
    #[serde(rename = "skipped")]
    Skipped,
}

/// A Pass game. It includes every rack and the unrevealed words, so players are shown only a view of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    #[serde(rename = "length")]
    length: Length,
    #[serde(rename = "round")]
    round: u8,
    #[serde(rename = "phase")]
    phase: Phase,
    #[serde(rename = "step")]
    step: u32,
    #[serde(rename = "bag")]
    bag: Bag,
    #[serde(rename = "racks")]
    racks: Vec<Tiles>,
    #[serde(rename = "standings")]
    standings: Vec<Standing>,
    #[serde(rename = "progress")]
    progress: Vec<Progress>,
    #[serde(rename = "has_moved")]
    has_moved: Vec<bool>,
    /// Every word in the order placed. Words that were returned to the bag stay in this list, marked by their status.
    #[serde(rename = "words")]
    words: Vec<CardWord>,
    #[serde(rename = "failed_challengers")]
    failed_challengers: Vec<Seat>,
    /// How many rounds, counting from the first, have had their words' tiles put back because the bag ran low.
    #[serde(rename = "recycled")]
    recycled_rounds: u8,
    #[serde(rename = "tiles", default, skip_serializing_if = "TileSet::is_english")]
    tile_set: TileSet,
}

impl Game {
    /// Starts a game by dealing racks from the front of the bag, seat 0 first.
    ///
    /// # Panics
    /// Panics unless there are 2 to 4 seats.
    pub fn deal(seats: usize, length: Length, mut bag: Bag) -> Self {
        assert!((MIN_SEATS..=MAX_SEATS).contains(&seats));
        let (tile_set, mut racks) = (bag.tile_set(), vec![Tiles::default(); seats]);
        racks.iter_mut().for_each(|rack| bag.refill(rack));
        Self {
            length,
            round: 0,
            phase: Phase::Waiting,
            step: 1,
            bag,
            racks,
            standings: vec![Standing::default(); seats],
            progress: vec![Progress::Thinking; seats],
            has_moved: vec![false; seats],
            words: Vec::new(),
            failed_challengers: Vec::new(),
            recycled_rounds: 0,
            tile_set,
        }
    }

    /// Applies a seat's action, and ends the phase if no other seat still has to act. If the action is refused, the
    /// game is unchanged.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        words: &Lexicon,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, ActionError> {
        let event = match action {
            Action::Ready => self.ready(seat)?,
            Action::Lock { word, row } => {
                self.check_may_place(seat)?;
                self.place(self.view_for(seat).resolve_allowed(word, *row, words.filter())?)
            }
            Action::Skip => {
                self.check_may_place(seat)?;
                self.record_move(seat, Progress::Skipped);
                Event::Skipped(seat)
            }
            Action::Challenge(challenged) => Event::Challenged(self.challenge(seat, *challenged, words, rng)?),
            Action::Resign => self.resign(seat, rng)?,
        };
        let mut events = vec![event];
        if self.playing().count() == 1 {
            events.push(self.finish(Ending::LastSeatLeft));
        } else if !self.playing().any(|seat| self.is_waiting_for(seat)) {
            events.extend(self.time_up(rng));
        }
        Ok(events)
    }

    /// Ends the current phase, even if some seats have not acted.
    pub fn time_up(&mut self, rng: &mut impl Rng) -> Vec<Event> {
        match self.phase {
            Phase::Waiting if self.is_last_round() => vec![self.finish(Ending::Completed)],
            Phase::Waiting => vec![self.pass_racks()],
            Phase::Placing => vec![self.score_round(rng)],
            Phase::Over(_) => Vec::new(),
        }
    }

    /// Ends the game with the current scores. A round that is still open does not count.
    pub fn stop(&mut self) {
        if self.ending().is_none() {
            self.finish(Ending::Stopped);
        }
    }

    /// Checks that the seat may place a word or skip now.
    pub fn check_may_place(&self, seat: Seat) -> Result<(), ActionError> {
        self.check_phase(seat, Phase::Placing)?;
        match self.progress[seat.index()] {
            Progress::Placed => Err(ActionError::AlreadyPlaced),
            Progress::Skipped => Err(ActionError::AlreadySkipped),
            Progress::Thinking | Progress::Ready => Ok(()),
        }
    }

    fn check_phase(&self, seat: Seat, wanted: Phase) -> Result<(), ActionError> {
        match self.phase {
            Phase::Over(_) => Err(ActionError::GameOver),
            _ if !self.is_playing(seat) => Err(ActionError::NotPlaying),
            phase if phase == wanted => Ok(()),
            Phase::Waiting => Err(ActionError::RoundClosed),
            Phase::Placing => Err(ActionError::RoundOpen),
        }
    }

    fn ready(&mut self, seat: Seat) -> Result<Event, ActionError> {
        self.check_phase(seat, Phase::Waiting)?;
        match mem::replace(&mut self.progress[seat.index()], Progress::Ready) {
            Progress::Ready => Err(ActionError::AlreadyReady),
            _ => Ok(Event::Ready(seat)),
        }
    }

    fn place(&mut self, word: CardWord) -> Event {
        let seat = word.seat;
        let event = if word.has_lock { Event::Locked(seat) } else { Event::Placed(seat) };
        self.racks[seat.index()] = self.rack(seat).without(&word.tiles());
        self.record_move(seat, Progress::Placed);
        self.words.push(word);
        event
    }

    fn record_move(&mut self, seat: Seat, progress: Progress) {
        self.progress[seat.index()] = progress;
        self.has_moved[seat.index()] = true;
    }

    fn challenge(
        &mut self,
        challenger: Seat,
        challenged: Seat,
        words: &Lexicon,
        rng: &mut impl Rng,
    ) -> Result<Challenge, ActionError> {
        self.check_phase(challenger, Phase::Waiting)?;
        if challenger == challenged {
            return Err(ActionError::OwnWord);
        }
        if self.failed_challengers.contains(&challenger) {
            return Err(ActionError::ChallengeSpent);
        }
        let target = self.word_of(challenged).ok_or(ActionError::NothingToChallenge(challenged))?;
        if target.status != WordStatus::Unchallenged {
            return Err(ActionError::AlreadyJudged(challenged));
        }
        let word = target.spelling.clone();
        let (verdict, points_lost) = if words.contains(&word.word()) {
            target.status = WordStatus::Upheld;
            self.failed_challengers.push(challenger);
            (ChallengeResult::Legal, self.return_word(challenger, WordStatus::Forfeited, rng))
        } else {
            (ChallengeResult::Illegal, self.return_word(challenged, WordStatus::Illegal, rng))
        };
        Ok(Challenge { challenger, challenged, word, verdict, points_lost })
    }

    fn word_of(&mut self, seat: Seat) -> Option<&mut CardWord> {
        self.words.iter_mut().find(|word| word.seat == seat && word.round == self.round)
    }

    /// Takes the seat's word of this round off its card and puts its tiles in the bag. Returns the points lost.
    fn return_word(&mut self, seat: Seat, why: WordStatus, rng: &mut impl Rng) -> i32 {
        let Some(word) = self.word_of(seat).filter(|word| word.stands()) else { return 0 };
        word.status = why;
        let (tiles, score) = (word.tiles(), word.score());
        self.bag.put_back(&tiles, rng);
        self.standings[seat.index()].score -= score;
        score
    }

    fn resign(&mut self, seat: Seat, rng: &mut impl Rng) -> Result<Event, ActionError> {
        self.check_phase(seat, self.phase)?;
        self.standings[seat.index()].resigned = Some((self.seats() - self.playing().count()) as u8);
        self.bag.put_back(&mem::take(&mut self.racks[seat.index()]), rng);
        Ok(Event::Resigned(seat))
    }

    fn pass_racks(&mut self) -> Event {
        let drawn = self.racks.clone();
        let playing: Vec<Seat> = self.playing().collect();
        for (giver, receiver) in playing.iter().zip(playing.iter().cycle().skip(1)) {
            self.racks[receiver.index()] = drawn[giver.index()];
        }
        self.round += 1;
        self.failed_challengers.clear();
        self.enter(Phase::Placing);
        Event::RacksPassed { round: self.round }
    }

    fn score_round(&mut self, rng: &mut impl Rng) -> Event {
        for word in self.words.iter().filter(|word| word.round == self.round) {
            self.standings[word.seat.index()].score += word.score();
        }
        for rack in &mut self.racks {
            self.bag.put_back(&mem::take(rack), rng);
        }
        if !self.is_last_round() {
            self.draw_racks(rng);
        }
        self.enter(Phase::Waiting);
        Event::Scored { round: self.round }
    }

    fn draw_racks(&mut self, rng: &mut impl Rng) {
        let playing: Vec<Seat> = self.playing().collect();
        // While the bag cannot fill every rack, the tiles of the oldest round's words go back into it. This round's
        // words can still be challenged, so they keep their tiles.
        while self.bag.len() < playing.len() * RACK_SIZE && self.recycled_rounds + 1 < self.round {
            self.recycled_rounds += 1;
            for word in self.words.iter().filter(|word| word.round == self.recycled_rounds && word.stands()) {
                self.bag.put_back(&word.tiles(), rng);
            }
        }
        for seat in playing {
            self.bag.refill(&mut self.racks[seat.index()]);
        }
    }

    fn finish(&mut self, ending: Ending) -> Event {
        if self.phase == Phase::Placing {
            // A round that is cut short does not count.
            for word in self.words.extract_if(.., |word| word.round == self.round) {
                self.racks[word.seat.index()].extend(word.tiles().iter());
            }
            self.round -= 1;
        }
        self.enter(Phase::Over(ending));
        Event::Over(ending)
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.step += 1;
        self.progress.fill(Progress::Thinking);
    }

    fn is_playing(&self, seat: Seat) -> bool {
        self.standings.get(seat.index()).is_some_and(Standing::is_playing)
    }

    fn playing(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats()).filter(|&seat| self.is_playing(seat))
    }

    fn is_scored(&self, word: &CardWord) -> bool {
        self.phase != Phase::Placing || word.round < self.round
    }

    pub fn seats(&self) -> usize {
        self.standings.len()
    }

    /// Returns the round being played or, between rounds, the last one played. It is 0 before the first round.
    pub fn round(&self) -> u8 {
        self.round
    }

    pub fn is_last_round(&self) -> bool {
        self.round >= self.length.rounds()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            Phase::Waiting | Phase::Placing => None,
        }
    }

    /// Returns a counter that starts at 1 and rises at each change of phase.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Returns each seat's standing. The scores do not include a round that is still open.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn rack(&self, seat: Seat) -> Tiles {
        self.racks.get(seat.index()).copied().unwrap_or_default()
    }

    /// Returns the seat that placed the first word of this round.
    pub fn lock(&self) -> Option<Seat> {
        self.words.iter().find(|word| word.round == self.round && word.has_lock).map(|word| word.seat)
    }

    /// Returns whether the seat still has to act in this phase: to say that it is ready, or to place a word or skip.
    pub fn is_waiting_for(&self, seat: Seat) -> bool {
        self.ending().is_none() && self.is_playing(seat) && self.progress[seat.index()] == Progress::Thinking
    }

    /// Returns whether the seat has ever placed a word or chosen to skip.
    pub fn has_moved(&self, seat: Seat) -> bool {
        self.has_moved.get(seat.index()).copied().unwrap_or_default()
    }

    pub fn public_view(&self) -> PublicView {
        PublicView {
            length: self.length,
            round: self.round,
            phase: self.phase,
            standings: self.standings.clone(),
            progress: self.progress.clone(),
            lock: self.lock(),
            words: self.words.iter().filter(|word| self.is_scored(word)).cloned().collect(),
            failed_challengers: self.failed_challengers.clone(),
            tile_set: self.tile_set,
        }
    }

    pub fn view_for(&self, seat: Seat) -> SeatView {
        let placed = self.words.iter().find(|word| word.seat == seat && !self.is_scored(word)).cloned();
        SeatView { public: self.public_view(), seat, rack: self.rack(seat), placed }
    }

    /// Returns the tiles in the bag, on the racks and on the cards.
    #[cfg(test)]
    pub(super) fn all_tiles(&self) -> Tiles {
        let on_cards =
            self.words.iter().filter(|word| word.stands() && word.round > self.recycled_rounds).map(CardWord::tiles);
        on_cards.chain(self.racks.clone()).chain([self.bag.contents()]).flat_map(|tiles| tiles.iter()).collect()
    }
}
