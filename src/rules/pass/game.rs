//! The whole state of a game, and how actions change it.

use std::mem;

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Action, Challenge, Ending, Event, Length, PublicView, Refusal, SeatView, Status, Verdict, Word};
use crate::lexicon::Lexicon;
use crate::rules::{MAX_SEATS, MIN_SEATS, Seat, Standing};
use crate::tiles::{Bag, RACK_SIZE, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// For Ready: before each round and after the last. The words just scored may be challenged.
    Waiting,
    Placing,
    Over(Ending),
}

/// What a seat has done in this phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    Thinking,
    Ready,
    Placed,
    Skipped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    length: Length,
    round: u8,
    phase: Phase,
    step: u32,
    bag: Bag,
    racks: Vec<Tiles>,
    standings: Vec<Standing>,
    progress: Vec<Progress>,
    has_moved: Vec<bool>,
    /// In the order placed. Returned words stay here, as the record.
    words: Vec<Word>,
    failed_challengers: Vec<Seat>,
    /// The words of the rounds up to this one have given their tiles back to the bag.
    recycled: u8,
}

impl Game {
    /// Draws the first racks from the front of the bag, seat 0 first.
    ///
    /// # Panics
    /// Unless there are 2 to 4 seats.
    pub fn deal(seats: usize, length: Length, mut bag: Bag) -> Self {
        assert!((MIN_SEATS..=MAX_SEATS).contains(&seats));
        let mut racks = vec![Tiles::default(); seats];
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
            recycled: 0,
        }
    }

    /// Carries out an action, and closes the phase if it waits for nobody else. A refusal changes nothing.
    pub fn apply(
        &mut self,
        seat: Seat,
        action: &Action,
        words: &Lexicon,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, Refusal> {
        let event = match action {
            Action::Ready => self.ready(seat)?,
            Action::Lock { word, row } => {
                self.check_may_place(seat)?;
                self.place(self.view_for(seat).resolve(word, *row)?)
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
            events.push(self.close(Ending::LastSeatLeft));
        } else if !self.playing().any(|seat| self.is_waiting_for(seat)) {
            events.extend(self.time_up(rng));
        }
        Ok(events)
    }

    /// Closes the current phase, whoever is still awaited.
    pub fn time_up(&mut self, rng: &mut impl Rng) -> Vec<Event> {
        match self.phase {
            Phase::Waiting if self.is_last_round() => vec![self.close(Ending::Completed)],
            Phase::Waiting => vec![self.pass_racks()],
            Phase::Placing => vec![self.score_round(rng)],
            Phase::Over(_) => Vec::new(),
        }
    }

    /// Ends the game on the scores as they stand.
    pub fn stop(&mut self) {
        if self.ending().is_none() {
            self.close(Ending::Stopped);
        }
    }

    /// Whether the seat may place a word or skip now.
    pub fn check_may_place(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_phase(seat, Phase::Placing)?;
        match self.progress[seat.index()] {
            Progress::Placed => Err(Refusal::AlreadyPlaced),
            Progress::Skipped => Err(Refusal::AlreadySkipped),
            Progress::Thinking | Progress::Ready => Ok(()),
        }
    }

    fn check_phase(&self, seat: Seat, wanted: Phase) -> Result<(), Refusal> {
        match self.phase {
            Phase::Over(_) => Err(Refusal::GameOver),
            _ if !self.is_playing(seat) => Err(Refusal::NotPlaying),
            phase if phase == wanted => Ok(()),
            Phase::Waiting => Err(Refusal::RoundClosed),
            Phase::Placing => Err(Refusal::RoundOpen),
        }
    }

    fn ready(&mut self, seat: Seat) -> Result<Event, Refusal> {
        self.check_phase(seat, Phase::Waiting)?;
        match mem::replace(&mut self.progress[seat.index()], Progress::Ready) {
            Progress::Ready => Err(Refusal::AlreadyReady),
            _ => Ok(Event::Ready(seat)),
        }
    }

    fn place(&mut self, word: Word) -> Event {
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
    ) -> Result<Challenge, Refusal> {
        self.check_phase(challenger, Phase::Waiting)?;
        if challenger == challenged {
            return Err(Refusal::OwnWord);
        }
        if self.failed_challengers.contains(&challenger) {
            return Err(Refusal::ChallengeSpent);
        }
        let target = self.word_of(challenged).ok_or(Refusal::NothingToChallenge(challenged))?;
        if target.status != Status::Unchallenged {
            return Err(Refusal::AlreadyJudged(challenged));
        }
        let word = target.spelling.clone();
        let (verdict, points_lost) = if words.contains(&word.word()) {
            target.status = Status::Upheld;
            self.failed_challengers.push(challenger);
            (Verdict::Legal, self.return_word(challenger, Status::Forfeited, rng))
        } else {
            (Verdict::Illegal, self.return_word(challenged, Status::Illegal, rng))
        };
        Ok(Challenge { challenger, challenged, word, verdict, points_lost })
    }

    fn word_of(&mut self, seat: Seat) -> Option<&mut Word> {
        self.words.iter_mut().find(|word| word.seat == seat && word.round == self.round)
    }

    /// Takes the seat's word of this round off its card, and tells what that cost.
    fn return_word(&mut self, seat: Seat, why: Status, rng: &mut impl Rng) -> i32 {
        let Some(word) = self.word_of(seat).filter(|word| word.stands()) else { return 0 };
        word.status = why;
        let (tiles, score) = (word.tiles(), word.score());
        self.bag.put_back(&tiles, rng);
        self.standings[seat.index()].score -= score;
        score
    }

    fn resign(&mut self, seat: Seat, rng: &mut impl Rng) -> Result<Event, Refusal> {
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
        // This round's words can still be challenged, so they keep their tiles.
        while self.bag.len() < playing.len() * RACK_SIZE && self.recycled + 1 < self.round {
            self.recycled += 1;
            for word in self.words.iter().filter(|word| word.round == self.recycled && word.stands()) {
                self.bag.put_back(&word.tiles(), rng);
            }
        }
        for seat in playing {
            self.bag.refill(&mut self.racks[seat.index()]);
        }
    }

    fn close(&mut self, ending: Ending) -> Event {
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

    fn is_scored(&self, word: &Word) -> bool {
        self.phase != Phase::Placing || word.round < self.round
    }

    pub fn seats(&self) -> usize {
        self.standings.len()
    }

    /// The round being played, or else the last that was. 0 before the first.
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

    /// Counts from 1, and rises at each change of phase.
    pub fn step(&self) -> u32 {
        self.step
    }

    /// Scores leave out a round that is still open.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn rack(&self, seat: Seat) -> Tiles {
        self.racks.get(seat.index()).copied().unwrap_or_default()
    }

    /// Who placed the first word of this round.
    pub fn lock(&self) -> Option<Seat> {
        self.words.iter().find(|word| word.round == self.round && word.has_lock).map(|word| word.seat)
    }

    /// Whether the phase still needs the seat's Ready, or its word.
    pub fn is_waiting_for(&self, seat: Seat) -> bool {
        self.ending().is_none() && self.is_playing(seat) && self.progress[seat.index()] == Progress::Thinking
    }

    /// Whether the seat has ever placed a word or chosen to skip.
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
        }
    }

    pub fn view_for(&self, seat: Seat) -> SeatView {
        let placed = self.words.iter().find(|word| word.seat == seat && !self.is_scored(word)).cloned();
        SeatView { public: self.public_view(), seat, rack: self.rack(seat), placed }
    }

    /// The tiles in the bag, on the racks and on the cards.
    #[cfg(test)]
    pub(super) fn all_tiles(&self) -> Tiles {
        let on_cards = self.words.iter().filter(|word| word.stands() && word.round > self.recycled).map(Word::tiles);
        on_cards.chain(self.racks.clone()).chain([self.bag.contents()]).flat_map(|tiles| tiles.iter()).collect()
    }
}
