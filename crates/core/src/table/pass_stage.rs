//! A game of Scrabble Pass at a table: the timers of its phases, and its computer players.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::clock::MINUTE;
use super::shared::SharedState;
use super::stage::{StageInfo, TimerEvent, earlier};
use super::{Announcement, Context, GameOptions, GameTime, RackReason, Refusal, Speed, StageView, Status, TurnToken};
use crate::engine;
use crate::rules::pass::{Action, Event, Game, Phase};
use crate::rules::{Seat, Standing};
use crate::tiles::{Bag, Tiles};

/// The longest wait between two rounds for everyone to press Ready.
const READY_LIMIT: Duration = Duration::from_secs(45);
/// The longest that a round lasts if nobody places a word.
const ROUND_LIMIT: Duration = MINUTE.saturating_mul(5);
/// Computers place at least this long before the Lock timer ends, and at most this long after the last person.
const COMPUTER_MARGIN: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PassStage {
    #[serde(rename = "game")]
    game: Game,
    /// For each computer that has not placed a word this round, when it will.
    #[serde(rename = "placings")]
    computer_schedule: Vec<(GameTime, Seat)>,
}

impl PassStage {
    pub fn deal(shared: &mut SharedState, bag: Bag, context: &mut Context) -> Self {
        let game = Game::deal(shared.roster.players.len(), shared.options.rounds, bag);
        let stage = Self { game, computer_schedule: Vec::new() };
        shared.clock.restart(context.now.game_time());
        shared.announce(&stage, Announcement::Dealt, context);
        shared.queue_racks(&stage, RackReason::DrawnToPass { first: true }, context);
        stage
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Carries out a person's action. If no other person is left to act, it stops waiting for the computers.
    pub fn act(
        &mut self,
        shared: &mut SharedState,
        seat: Seat,
        action: &Action,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.apply(shared, seat, action, context)?;
        if shared.roster.people_playing(self.game.standings()).any(|(seat, _)| self.game.is_waiting_for(seat)) {
            return Ok(());
        }
        match self.game.phase() {
            // Computers are always ready, so the next round starts when the last person is.
            Phase::Waiting => self.end_phase(shared, context)?,
            Phase::Placing => self.hurry_computers(context.now.game_time() + COMPUTER_MARGIN),
            Phase::Over(_) => {}
        }
        Ok(())
    }

    pub fn resign(&mut self, shared: &mut SharedState, seat: Seat, context: &mut Context) -> Result<(), Refusal> {
        shared.roster.replace_host_at(seat, self.game.standings());
        self.act(shared, seat, &Action::Resign, context)
    }

    /// Ends the round, or the wait between rounds. The computers make their challenges first.
    pub fn end_phase(&mut self, shared: &mut SharedState, context: &mut Context) -> Result<(), Refusal> {
        for seat in shared.roster.computer_seats() {
            let view = self.game.view_for(seat);
            for challenged in engine::pass::challenges(&view, context.words, shared.options.level, &mut context.rng) {
                self.apply(shared, seat, &Action::Challenge(challenged), context)?;
            }
        }
        let events = self.game.time_up(&mut context.rng);
        self.handle_events(shared, events, context);
        Ok(())
    }

    /// Choosing a word takes under a millisecond, so it is done here and not by a worker as in a classic game.
    pub fn place_for_computer(
        &mut self,
        shared: &mut SharedState,
        seat: Seat,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.computer_schedule.retain(|&(_, other)| other != seat);
        let view = self.game.view_for(seat);
        let action = engine::pass::choose(&view, context.words, shared.options.level, &mut context.rng);
        self.apply(shared, seat, &action, context).or_else(|_| self.apply(shared, seat, &Action::Skip, context))
    }

    fn apply(
        &mut self,
        shared: &mut SharedState,
        seat: Seat,
        action: &Action,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let mut events = self.game.apply(seat, action, context.words, &mut context.rng)?;
        if shared.roster.people_playing(self.game.standings()).next().is_none() {
            self.game.stop();
            events.retain(|event| matches!(event, Event::Resigned(_)));
            events.extend(self.game.ending().map(Event::Over));
        }
        self.handle_events(shared, events, context);
        Ok(())
    }

    /// Sets the timers that follow from the events, announces the events, and queues any new racks.
    fn handle_events(&mut self, shared: &mut SharedState, mut events: Vec<Event>, context: &mut Context) {
        let now = context.now.game_time();
        let mut new_racks = None;
        for event in &events {
            match *event {
                Event::RacksPassed { round } => {
                    let seats = shared.roster.computer_seats().into_iter();
                    self.computer_schedule =
                        seats.map(|seat| (now + thinking_time(shared.options.speed, context), seat)).collect();
                    new_racks = Some(RackReason::Received { round });
                }
                Event::Locked(_) => {
                    let timer = Duration::from_secs(shared.options.lock_seconds.into());
                    self.hurry_computers(now + timer.saturating_sub(COMPUTER_MARGIN));
                }
                Event::Scored { .. } => {
                    self.computer_schedule.clear();
                    new_racks = (!self.game.is_last_round()).then_some(RackReason::DrawnToPass { first: false });
                }
                _ => continue,
            }
            shared.clock.restart(now);
        }
        events.retain(|event| !matches!(event, Event::Ready(_) | Event::Placed(_) | Event::Skipped(_)));
        if !events.is_empty() {
            shared.announce(self, Announcement::Pass(events), context);
        }
        if let Some(reason) = new_racks {
            shared.queue_racks(self, reason, context);
        }
    }

    /// Makes every computer place its word by `latest`.
    fn hurry_computers(&mut self, latest: GameTime) {
        self.computer_schedule.iter_mut().for_each(|(time, _)| *time = latest.min(*time));
    }

    fn phase_limit(&self, options: &GameOptions) -> Duration {
        match (self.game.phase(), self.game.lock()) {
            (Phase::Placing, Some(_)) => Duration::from_secs(options.lock_seconds.into()),
            (Phase::Placing, None) => ROUND_LIMIT,
            _ => READY_LIMIT,
        }
    }
}

/// How long a computer waits before it places. The time varies, so that the Lock does not always go to the same one.
fn thinking_time(speed: Speed, context: &mut Context) -> Duration {
    let seconds = match speed {
        Speed::Fast => 20,
        Speed::Normal => 35,
        Speed::Slow => 50,
    };
    Duration::from_secs(seconds).mul_f64(context.rng.random_range(0.9..1.1))
}

impl StageInfo for PassStage {
    fn status(&self) -> Status {
        if self.game.ending().is_some() { Status::Finished } else { Status::Running }
    }

    fn turn_token(&self) -> TurnToken {
        TurnToken(self.game.step())
    }

    fn standings(&self) -> &[Standing] {
        self.game.standings()
    }

    fn rack(&self, seat: Seat) -> Tiles {
        self.game.rack(seat)
    }

    fn time_limit(&self, options: &GameOptions) -> Option<Duration> {
        Some(self.phase_limit(options))
    }

    fn next_timer(&self, shared: &SharedState) -> Option<(GameTime, TimerEvent)> {
        earlier(
            self.computer_schedule.iter().min().map(|&(time, seat)| (time, TimerEvent::ComputerPlaces(seat))),
            shared.clock.reaches(self.phase_limit(&shared.options)).zip(Some(TimerEvent::PhaseEnds)),
        )
    }

    fn view(&self) -> StageView {
        StageView::Pass(self.game.public_view())
    }
}
