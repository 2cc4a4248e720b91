//! The Pass game at a table: its phase timers and its computer seats.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::clock::MINUTE;
use super::state::Stage;
use super::timers::Alarm;
use super::{Context, Mode, Moment, News, Options, RackOccasion, Refusal, Speed, Table};
use crate::engine;
use crate::rules::Seat;
use crate::rules::pass::{Action, Event, Game, Phase};
use crate::tiles::Bag;

const READY_LIMIT: Duration = Duration::from_secs(45);
/// For a round in which nobody locks.
const ROUND_LIMIT: Duration = MINUTE.saturating_mul(5);
/// Computers place at least this long before the Lock timer ends, and this soon once no person is left to race.
const COMPUTER_MARGIN: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PassStage {
    pub game: Game,
    /// When each computer seat that has yet to place this round will do so.
    placings: Vec<(Moment, Seat)>,
}

impl PassStage {
    pub fn limit(&self, options: &Options) -> Duration {
        match (self.game.phase(), self.game.lock()) {
            (Phase::Placing, Some(_)) => Duration::from_secs(options.lock_seconds.into()),
            (Phase::Placing, None) => ROUND_LIMIT,
            _ => READY_LIMIT,
        }
    }

    pub fn computer_alarm(&self) -> Option<(Moment, Alarm)> {
        self.placings.iter().min().map(|&(moment, seat)| (moment, Alarm::ComputerPlaces(seat)))
    }

    fn hurry_computers(&mut self, latest: Moment) {
        self.placings.iter_mut().for_each(|(moment, _)| *moment = latest.min(*moment));
    }
}

/// About 20, 35 or 50 seconds, so that no computer seat always has the Lock.
fn thinking_time(speed: Speed, context: &mut Context) -> Duration {
    let seconds = match speed {
        Speed::Fast => 20,
        Speed::Normal => 35,
        Speed::Slow => 50,
    };
    Duration::from_secs(seconds).mul_f64(context.rng.random_range(0.9..1.1))
}

impl Table {
    pub fn pass(&self) -> Result<&Game, Refusal> {
        match &self.stage {
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Classic(_) => Err(Refusal::WrongMode(Mode::Classic)),
            Stage::Pass(stage) => Ok(&stage.game),
        }
    }

    fn pass_stage(&mut self) -> Result<&mut PassStage, Refusal> {
        if let Stage::Pass(stage) = &mut self.stage { Ok(stage) } else { Err(Refusal::WrongMode(Mode::Classic)) }
    }

    pub(super) fn deal_pass(&mut self, bag: Bag, context: &mut Context) {
        self.stage = Stage::Pass(PassStage {
            game: Game::deal(self.players.len(), self.options.rounds, bag),
            placings: Vec::new(),
        });
        self.clock.restart(context.now.moment());
        self.announce(News::Dealt, context);
        self.send_racks(RackOccasion::DrawnToPass { first: true }, context);
    }

    pub(super) fn move_pass(&mut self, seat: Seat, action: &Action, context: &mut Context) -> Result<(), Refusal> {
        self.apply_pass(seat, action, context)?;
        let game = self.pass()?;
        if self.people_playing().any(|(seat, _)| game.is_waiting_for(seat)) {
            return Ok(());
        }
        match game.phase() {
            // Computers count as ready, so the window closes with the last person.
            Phase::Waiting => self.end_phase(context)?,
            Phase::Placing => self.pass_stage()?.hurry_computers(context.now.moment() + COMPUTER_MARGIN),
            Phase::Over(_) => {}
        }
        Ok(())
    }

    pub(super) fn end_phase(&mut self, context: &mut Context) -> Result<(), Refusal> {
        for seat in self.computer_seats() {
            let view = self.pass()?.view_for(seat);
            for challenged in engine::pass::challenges(&view, context.words, self.options.level, &mut context.rng) {
                self.apply_pass(seat, &Action::Challenge(challenged), context)?;
            }
        }
        let events = self.pass_stage()?.game.time_up(&mut context.rng);
        self.follow(events, context)
    }

    /// The choice takes under a millisecond, so unlike a classic turn it is made on the spot.
    pub(super) fn place_for_computer(&mut self, seat: Seat, context: &mut Context) -> Result<(), Refusal> {
        self.pass_stage()?.placings.retain(|&(_, other)| other != seat);
        let action =
            engine::pass::choose(&self.pass()?.view_for(seat), context.words, self.options.level, &mut context.rng);
        self.apply_pass(seat, &action, context).or_else(|_| self.apply_pass(seat, &Action::Skip, context))
    }

    fn apply_pass(&mut self, seat: Seat, action: &Action, context: &mut Context) -> Result<(), Refusal> {
        let mut events = self.pass_stage()?.game.apply(seat, action, context.words, &mut context.rng)?;
        if self.people_playing().next().is_none() {
            let game = &mut self.pass_stage()?.game;
            game.stop();
            events.retain(|event| matches!(event, Event::Resigned(_)));
            events.extend(game.ending().map(Event::Over));
        }
        self.follow(events, context)
    }

    /// Sets the timers for what has just happened, and tells of it.
    fn follow(&mut self, mut events: Vec<Event>, context: &mut Context) -> Result<(), Refusal> {
        let now = context.now.moment();
        let mut racks = None;
        for event in &events {
            match *event {
                Event::RacksPassed { round } => {
                    let times = self
                        .computer_seats()
                        .into_iter()
                        .map(|seat| (now + thinking_time(self.options.speed, context), seat));
                    self.pass_stage()?.placings = times.collect();
                    racks = Some(RackOccasion::Received { round });
                }
                Event::Locked(_) => {
                    let timer = Duration::from_secs(self.options.lock_seconds.into());
                    self.pass_stage()?.hurry_computers(now + timer.saturating_sub(COMPUTER_MARGIN));
                }
                Event::Scored { .. } => {
                    let stage = self.pass_stage()?;
                    stage.placings.clear();
                    racks = (!stage.game.is_last_round()).then_some(RackOccasion::DrawnToPass { first: false });
                }
                _ => continue,
            }
            self.clock.restart(now);
        }
        events.retain(|event| !matches!(event, Event::Ready(_) | Event::Placed(_) | Event::Skipped(_)));
        if !events.is_empty() {
            self.announce(News::Pass(events), context);
        }
        if let Some(occasion) = racks {
            self.send_racks(occasion, context);
        }
        Ok(())
    }

    fn computer_seats(&self) -> Vec<Seat> {
        Seat::all(self.players.len()).filter(|seat| self.players[seat.index()].is_computer()).collect()
    }
}
