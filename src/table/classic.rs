//! The classic game at a table: its turn clock, reminders and computer turns.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::clock::{DAY, MINUTE};
use super::state::Stage;
use super::timers::Alarm;
use super::{
    Context, Mode, Moment, News, Notice, Now, Player, RackOccasion, Refusal, Reminder, Speed, Stamp, Status, Table,
    Timer, UnixTime,
};
use crate::engine::Level;
use crate::rules::Seat;
use crate::rules::classic::{self, Action, Deed, Game, SeatView};
use crate::tiles::Bag;

/// With the timer off, a person who does not move for so long is removed, as if they had resigned.
const LONGEST_SILENCE: Duration = DAY.saturating_mul(7);
/// With the timer off: a reminder, a warning, and the removal.
const IDLE_MILESTONES: [Duration; 3] = [DAY, DAY.saturating_mul(6), LONGEST_SILENCE];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ClassicStage {
    pub game: Game,
    /// A computer's wait counts from here, since a pause does not stop it.
    turn_began: Moment,
    /// How many of this turn's milestones have passed.
    reminders: usize,
    /// What the computer to move has decided, kept until its wait is over.
    plan: Option<Action>,
}

/// A computer seat's turn, to be thought about away from the table.
pub struct Question {
    pub view: SeatView,
    pub level: Level,
    pub stamp: Stamp,
    /// When its move is expected.
    pub answer_by: Moment,
}

/// The times into a turn at which something happens. The last ends it.
fn milestones(timer: Timer) -> Vec<Duration> {
    match timer.limit() {
        Some(limit) => vec![limit - (limit / 5).clamp(MINUTE, MINUTE * 5), limit],
        None => IDLE_MILESTONES.into(),
    }
}

impl ClassicStage {
    pub fn next_milestone(&self, timer: Timer) -> Duration {
        milestones(timer).get(self.reminders).copied().unwrap_or_default()
    }

    pub fn computer_alarm(&self, speed: Speed) -> Option<(Moment, Alarm)> {
        self.plan.as_ref().map(|_| (self.computer_moves_at(speed), Alarm::ComputerMoves))
    }

    fn computer_moves_at(&self, speed: Speed) -> Moment {
        let seconds = match speed {
            Speed::Fast => 1,
            Speed::Normal => 4,
            Speed::Slow => 10,
        };
        self.turn_began + Duration::from_secs(seconds)
    }
}

impl Table {
    pub fn classic(&self) -> Result<&Game, Refusal> {
        match &self.stage {
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Classic(stage) => Ok(&stage.game),
            Stage::Pass(_) => Err(Refusal::WrongMode(Mode::Pass)),
        }
    }

    fn classic_stage(&mut self) -> Result<&mut ClassicStage, Refusal> {
        if let Stage::Classic(stage) = &mut self.stage { Ok(stage) } else { Err(Refusal::WrongMode(Mode::Pass)) }
    }

    /// Whether the seat may play, pass or swap now.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.classic()?.to_move() {
            Some(to_move) if to_move == seat => Ok(()),
            Some(to_move) => Err(Refusal::NotYourTurn(self.players[to_move.index()].clone())),
            None => Err(Refusal::GameOver),
        }
    }

    /// The computer turn that has yet to be thought about, if there is one.
    pub fn question(&self) -> Option<Question> {
        let Stage::Classic(stage) = &self.stage else { return None };
        let seat = stage.game.to_move().filter(|_| stage.plan.is_none() && self.status() == Status::Running)?;
        let Player::Computer { level, .. } = self.players[seat.index()] else { return None };
        Some(Question {
            view: stage.game.view_for(seat),
            level,
            stamp: self.stamp(),
            answer_by: stage.computer_moves_at(self.options.speed),
        })
    }

    /// Takes the answer to a [`Question`], unless the game has moved on meanwhile.
    pub fn answer(&mut self, asked: Stamp, action: Action, context: &mut Context) -> Result<(), Refusal> {
        self.question().filter(|question| question.stamp == asked).ok_or(Refusal::Stale)?;
        self.classic_stage()?.plan = Some(action);
        self.catch_up(context)
    }

    pub(super) fn deal_classic(&mut self, bag: Bag, context: &mut Context) {
        let now = context.now.moment();
        let game = Game::deal(self.players.len(), bag);
        self.stage = Stage::Classic(Box::new(ClassicStage { game, turn_began: now, reminders: 0, plan: None }));
        self.clock.restart(now);
        self.announce(News::Dealt, context);
        self.send_racks(RackOccasion::Dealt, context);
    }

    pub(super) fn send_racks(&self, occasion: RackOccasion, context: &mut Context) {
        context.notices.extend(self.people_playing().map(|(seat, to)| Notice::Rack {
            to,
            rack: self.rack(seat),
            occasion,
        }));
    }

    pub(super) fn move_classic(&mut self, seat: Seat, action: &Action, context: &mut Context) -> Result<(), Refusal> {
        let before = self.stamp();
        let applied = self.classic_stage()?.game.apply(seat, action, context.words, &mut context.rng);
        applied.map_err(|refusal| self.explain(seat, action, refusal, context))?;

        let (only_computers, turn_moved_on) = (self.people_playing().next().is_none(), self.stamp() != before);
        let stage = self.classic_stage()?;
        let deed = stage.game.history().last().map(|turn| turn.deed.clone());
        if only_computers {
            stage.game.stop();
        }
        if turn_moved_on {
            (stage.turn_began, stage.reminders, stage.plan) = (context.now.moment(), 0, None);
            self.clock.restart(context.now.moment());
        }

        let word = deed.as_ref().and_then(Deed::play).map(|play| play.main().spelling.word());
        let definition = word.and_then(|word| context.words.definition(&word).map(str::to_owned));
        self.announce(News::Moved { definition }, context);
        if let (Some(Deed::Played(_) | Deed::Swapped(_)), Some(to), Status::Running) =
            (deed, self.players[seat.index()].user(), self.status())
        {
            context.notices.push(Notice::Rack { to, rack: self.rack(seat), occasion: RackOccasion::AfterOwnMove });
        }
        Ok(())
    }

    /// Adds what the rules cannot know: who has the turn, and what an illegal play probably meant.
    fn explain(&self, seat: Seat, action: &Action, refusal: classic::Refusal, context: &Context) -> Refusal {
        match (refusal, action, self.classic()) {
            (classic::Refusal::NotYourTurn(other), ..) => Refusal::NotYourTurn(self.players[other.index()].clone()),
            (classic::Refusal::Illegal(why), Action::Play { at, word }, Ok(game)) => {
                Refusal::illegal_play(why, game.view_for(seat).position(context.words).near_miss(*at, word))
            }
            (refusal, ..) => Refusal::Classic(refusal),
        }
    }

    /// A plan that the rules refuse becomes a pass, so that a fault in the engine never stalls a game.
    pub(super) fn make_planned_move(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let stage = self.classic_stage()?;
        let (seat, plan) = stage.game.to_move().zip(stage.plan.take()).ok_or(Refusal::Stale)?;
        self.move_classic(seat, &plan, context).or_else(|_| self.move_classic(seat, &Action::Pass, context))
    }

    /// With the timer off, when the person to move will be removed.
    pub(super) fn removal_time(&self, now: Now) -> UnixTime {
        now.unix_at(now.moment().less(self.clock.elapsed(now.moment())) + LONGEST_SILENCE)
    }

    /// Acts on the latest milestone that the turn has reached; any earlier one is too late to matter.
    pub(super) fn wear_on(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let (timer, elapsed) = (self.options.timer, self.clock.elapsed(context.now.moment()));
        let milestones = milestones(timer);
        let reached = milestones.iter().filter(|&&milestone| milestone <= elapsed).count();
        let stage = self.classic_stage()?;
        let seat = stage.game.to_move().ok_or(Refusal::GameOver)?;
        stage.reminders = reached;
        let reminder = match (timer, milestones.len() - reached) {
            (Timer::Off, 0) => {
                self.removed_for_silence.push(seat);
                return self.resign(seat, context);
            }
            (Timer::Minutes(_), 0) => return self.move_classic(seat, &Action::TimeOut, context),
            (Timer::Minutes(_), _) => Reminder::TimeIsShort,
            (Timer::Off, 1) => Reminder::ResignedAt(self.removal_time(context.now)),
            (Timer::Off, _) => Reminder::StillYourTurn,
        };
        self.announce(News::Reminder(reminder), context);
        Ok(())
    }
}
