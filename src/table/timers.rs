//! What happens by itself as time passes, and pausing it.

use std::time::Duration;

use super::clock::{HOUR, PAUSE_ALLOWANCE};
use super::state::Stage;
use super::{Actor, Closure, Context, Countdown, Moment, News, Notice, Now, Refusal, Reminder, Status, Table};
use crate::rules::Seat;

const LOBBY_LIFE: Duration = HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alarm {
    LobbyExpires,
    PauseEnds,
    /// The classic turn reaches its next reminder, or its end.
    TurnWearsOn,
    ComputerMoves,
    PhaseEnds,
    ComputerPlaces(Seat),
}

impl Table {
    /// When [`Table::catch_up`] will next have something to do.
    pub fn due(&self) -> Option<Moment> {
        self.next_alarm().map(|(moment, _)| moment)
    }

    /// Does all that has fallen due. Each new turn or phase starts now, so a late call costs nobody else their time.
    pub fn catch_up(&mut self, context: &mut Context) -> Result<(), Refusal> {
        while let Some((_, alarm)) = self.next_alarm().filter(|&(moment, _)| moment <= context.now.moment()) {
            match alarm {
                Alarm::LobbyExpires => self.close(Closure::Expired, context),
                Alarm::PauseEnds => self.end_pause(context),
                Alarm::TurnWearsOn => self.wear_on(context)?,
                Alarm::ComputerMoves => self.make_planned_move(context)?,
                Alarm::PhaseEnds => self.end_phase(context)?,
                Alarm::ComputerPlaces(seat) => self.place_for_computer(seat, context)?,
            }
        }
        Ok(())
    }

    fn next_alarm(&self) -> Option<(Moment, Alarm)> {
        if !self.status().is_live() {
            return None;
        }
        let (on_clock, computer) = match &self.stage {
            Stage::Lobby(_) => (self.clock.reaches(LOBBY_LIFE).zip(Some(Alarm::LobbyExpires)), None),
            Stage::Classic(stage) => (
                self.clock.reaches(stage.next_milestone(self.options.timer)).zip(Some(Alarm::TurnWearsOn)),
                stage.computer_alarm(self.options.speed),
            ),
            Stage::Pass(stage) => {
                (self.clock.reaches(stage.limit(&self.options)).zip(Some(Alarm::PhaseEnds)), stage.computer_alarm())
            }
        };
        [computer, on_clock, self.clock.pause_ends().zip(Some(Alarm::PauseEnds))]
            .into_iter()
            .flatten()
            .min_by_key(|&(moment, _)| moment)
    }

    /// How long the lobby, turn or phase in hand may last.
    fn limit(&self) -> Option<Duration> {
        match &self.stage {
            _ if !self.status().is_live() => None,
            Stage::Lobby(_) => Some(LOBBY_LIFE),
            Stage::Classic(_) => self.options.timer.limit(),
            Stage::Pass(stage) => Some(stage.limit(&self.options)),
        }
    }

    pub(super) fn countdown(&self, now: Now) -> Countdown {
        let Some(limit) = self.limit() else { return Countdown::None };
        match self.clock.reaches(limit) {
            Some(deadline) => Countdown::Until(now.unix_at(deadline)),
            None => {
                Countdown::Paused { seconds_left: limit.saturating_sub(self.clock.elapsed(now.moment())).as_secs() }
            }
        }
    }

    /// Corrects the deadlines in a message that was held up, since an outage moves them. If the game has gone on to
    /// another turn or phase, the message is left with no countdown.
    pub fn update_deadlines(&self, notice: &mut Notice, now: Now) {
        let Notice::Public { news, table: view } = notice else { return };
        let is_current = (view.stamp, view.status) == (self.stamp(), self.status());
        if let Countdown::Until(_) = view.countdown {
            view.countdown = if is_current { self.countdown(now) } else { Countdown::None };
        }
        if let (News::Reminder(Reminder::ResignedAt(time)), true) = (news, is_current) {
            *time = self.removal_time(now);
        }
    }

    pub fn has_pause_account(&self) -> bool {
        self.clock.has_pause_account()
    }

    pub(super) fn pause(&mut self, actor: &Actor, context: &mut Context) -> Result<(), Refusal> {
        if self.check_clock(actor)?.is_some() {
            return Err(Refusal::AlreadyPaused);
        }
        let by_outsider = self.seat_of(actor.person.id).is_none();
        let news = match self.clock.pause(context.now.moment(), by_outsider).ok_or(Refusal::PausesUsedUp)? {
            PAUSE_ALLOWANCE => News::Paused,
            longest => News::PausedFor { seconds: longest.as_secs() },
        };
        self.announce(news, context);
        Ok(())
    }

    pub(super) fn resume(&mut self, actor: &Actor, context: &mut Context) -> Result<(), Refusal> {
        self.check_clock(actor)?.ok_or(Refusal::NotPaused)?;
        self.end_pause(context);
        Ok(())
    }

    fn end_pause(&mut self, context: &mut Context) {
        self.clock.resume(context.now.moment());
        self.announce(News::Resumed, context);
    }

    /// Gives the end of the pause, if there is one. With the timer off nothing can be paused, or a
    /// host could put off a loss for ever.
    fn check_clock(&self, actor: &Actor) -> Result<Option<Moment>, Refusal> {
        self.check_host_or_manager(actor)?;
        if self.status() == Status::Lobby {
            return Err(Refusal::NotStarted);
        }
        self.limit().map(|_| self.clock.pause_ends()).ok_or(Refusal::NoClock)
    }
}
