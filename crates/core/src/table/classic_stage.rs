//! A classic game at a table: its turn timer, its reminders and its computer turns.

use std::time::Duration;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::clock::{Clock, DAY, HOUR, MINUTE};
use super::game_clock::TimeUsed;
use super::roster::Roster;
use super::shared::SharedState;
use super::stage::{StageInfo, TimerEvent, earlier};
use super::{
    Announcement, Context, EarlierTurn, GameOptions, GameTime, HintStep, Notice, Now, Player, RackReason, Refusal,
    Reminder, Removal, Speed, StageView, Status, Timer, TurnToken, UnixTime,
};
use crate::engine::Level;
use crate::lexicon::Lexicon;
use crate::rules::classic::{self, Action, Game, RecordedMove, SeatView, Turn};
use crate::rules::{Seat, Standing};
use crate::tiles::{Bag, Tiles};

/// With the timer off, a person who does not move for this long is resigned automatically.
const AUTO_RESIGN_AFTER: Duration = DAY.saturating_mul(7);
/// With the timer off, the times of the reminder, the last warning and the automatic resignation.
const UNTIMED_MILESTONES: [Duration; 3] = [DAY, DAY.saturating_mul(6), AUTO_RESIGN_AFTER];
/// After this many timeouts in a row, another player may remove a person.
const TIMEOUTS_FOR_REMOVAL: usize = 3;
/// How long a turn must have lasted before a nudge, and the shortest time between two nudges.
const NUDGE_AFTER: Duration = MINUTE.saturating_mul(10);
const NUDGE_INTERVAL: Duration = HOUR;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct ClassicStage {
    #[serde(rename = "game")]
    game: Game,
    /// A computer's wait counts from here and not from the table's clock, because a pause does not stop it.
    #[serde(rename = "turn_began")]
    turn_began: GameTime,
    /// How many of this turn's milestones have been handled.
    #[serde(rename = "reminders")]
    milestones_passed: usize,
    /// The move that the computer has chosen. It is kept here until the computer's wait is over.
    #[serde(rename = "plan")]
    planned_move: Option<Action>,
    /// The step that this turn's latest hint has reached.
    #[serde(rename = "hint", default, skip_serializing_if = "Option::is_none")]
    hint_step: Option<HintStep>,
    #[serde(rename = "nudged", default, skip_serializing_if = "Option::is_none")]
    last_nudge: Option<GameTime>,
    #[serde(rename = "time_used", default, skip_serializing_if = "TimeUsed::is_untracked")]
    time_used: TimeUsed,
}

/// What the engine needs to choose a computer's move. The search runs later, with the game unlocked.
pub struct BotRequest {
    pub view: SeatView,
    pub level: Level,
    pub turn_token: TurnToken,
    /// When the move should be made.
    pub deadline: GameTime,
}

fn milestones_of(timer: Timer) -> Vec<Duration> {
    match timer.limit() {
        Some(limit) if limit > HOUR => vec![limit - limit / 6, limit],
        Some(limit) => vec![limit - (limit / 5).clamp(MINUTE, MINUTE * 5), limit],
        None => UNTIMED_MILESTONES.into(),
    }
}

/// With the timer off, when the person to move will be resigned automatically.
pub(super) fn auto_resign_time(clock: &Clock, now: Now) -> UnixTime {
    now.unix_at(now.game_time() - clock.elapsed(now.game_time()) + AUTO_RESIGN_AFTER)
}

impl ClassicStage {
    pub fn deal(shared: &mut SharedState, bag: Bag, context: &mut Context) -> Self {
        let now = context.now.game_time();
        let game = Game::deal(shared.roster.players.len(), bag).with_rules(shared.options.ruleset());
        let is_timed = game.rules().is_club() || shared.tournament.is_some();
        let stage = Self {
            time_used: if is_timed { TimeUsed::tracked(game.seats()) } else { TimeUsed::default() },
            game,
            turn_began: now,
            milestones_passed: 0,
            planned_move: None,
            hint_step: None,
            last_nudge: None,
        };
        shared.clock.restart(now);
        shared.announce(&stage, Announcement::Dealt, context);
        shared.queue_racks(&stage, RackReason::Dealt, context);
        stage
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes a move, restarts the clock for the next turn, and queues the new board and the mover's new rack.
    pub fn apply(
        &mut self,
        shared: &mut SharedState,
        seat: Seat,
        action: &Action,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let (turn_before, now) = (self.game.turn(), context.now.game_time());
        let on_the_clock = self.game.to_move().filter(|_| !self.game.awaits_acceptance());
        let applied = self.game.apply(seat, action, context.words, &mut context.rng);
        applied.map_err(|refusal| self.explain(shared, seat, action, refusal, context))?;

        if shared.roster.people_playing(self.game.standings()).next().is_none() {
            self.game.stop();
        }
        // A resignation out of turn leaves the turn and its clock as they are.
        if self.game.turn() != turn_before || self.status() == Status::Finished {
            on_the_clock.into_iter().for_each(|mover| self.time_used.add(mover, shared.clock.elapsed(now)));
            self.begin_turn(shared, now);
        }
        if self.game.rules().is_club() {
            self.game.deduct_time_penalties(self.time_used.penalties(shared.options.game_clock()));
            self.planned_move = self.answer_of_computer(shared, context);
        }
        let last = self.game.history().last().ok_or(Refusal::Stale)?;
        // Under club rules, a meaning would show that the word is legal.
        let explained = last.recorded_move.play().filter(|_| self.game.rules().is_standard());
        let definition = explained.and_then(|play| play.explanation(context.words));
        let earlier = self.turns_answered(shared, context.words);
        shared.announce(self, Announcement::Moved { definition, earlier }, context);
        use RecordedMove::{Played, Swapped, Withdrawn};
        if let (Played(_) | Swapped(_) | Withdrawn(_), Some(to), Status::Running) =
            (&last.recorded_move, shared.roster.player(last.seat).user(), self.status())
        {
            let rack = self.game.rack(last.seat);
            context.notices.extend((!rack.is_empty()).then_some(Notice::Rack {
                to,
                rack,
                reason: RackReason::AfterOwnMove,
            }));
        }
        Ok(())
    }

    /// Under club rules, decides whether a computer that is to move challenges the last play, or accepts one that went
    /// out. Otherwise it returns `None`, and the engine chooses a move.
    fn answer_of_computer(&self, shared: &SharedState, context: &mut Context) -> Option<Action> {
        let Player::Computer { level, .. } = *shared.roster.player(self.game.to_move()?) else { return None };
        let play = self.game.history().last()?.recorded_move.play()?;
        if !play.is_valid(context.words) && context.rng.random_bool(level.challenge_chance()) {
            Some(Action::Challenge)
        } else {
            self.game.awaits_acceptance().then_some(Action::Pass)
        }
    }

    /// The time that the seat has used, including this turn.
    pub fn time_used(&self, shared: &SharedState, seat: Seat, now: GameTime) -> Duration {
        let is_on_the_clock = self.game.to_move() == Some(seat) && !self.game.awaits_acceptance();
        self.time_used.by(seat) + if is_on_the_clock { shared.clock.elapsed(now) } else { Duration::ZERO }
    }

    /// The times, counted from the start of this turn, of its reminders and then of its end.
    fn milestones(&self, options: &GameOptions) -> Vec<Duration> {
        match self.game.to_move().filter(|_| self.game.rules().is_club()) {
            Some(seat) => self.time_used.milestones(seat, options.game_clock(), self.game.awaits_acceptance()),
            None => milestones_of(options.timer),
        }
    }

    fn begin_turn(&mut self, shared: &mut SharedState, now: GameTime) {
        (self.turn_began, self.milestones_passed, self.planned_move, self.hint_step) = (now, 0, None, None);
        shared.clock.restart(now);
    }

    /// If the last turn was a computer's quick answer, returns the turns before it, back to the last one by a person.
    /// A resignation is left out, since it always has a message of its own.
    fn turns_answered(&self, shared: &SharedState, words: &Lexicon) -> Vec<EarlierTurn> {
        let is_quick = |turn: &Turn| shared.options.shares_messages() && shared.roster.player(turn.seat).is_computer();
        let Some((last, before)) = self.game.history().split_last() else { return Vec::new() };
        let mut answer = last;
        let mut answered = Vec::new();
        for turn in before.iter().rev().filter(|turn| turn.recorded_move != RecordedMove::Resigned) {
            if !is_quick(std::mem::replace(&mut answer, turn)) {
                break;
            }
            let definition = turn.recorded_move.play().and_then(|play| play.explanation(words));
            answered.insert(0, EarlierTurn { turn: turn.into(), definition });
        }
        answered
    }

    /// Takes back the seat's last move and the answers to it.
    pub fn undo(&mut self, shared: &mut SharedState, seat: Seat, context: &mut Context) {
        self.game.undo(seat, &mut context.rng);
        self.begin_turn(shared, context.now.game_time());
        shared.announce(self, Announcement::Undone, context);
        shared.queue_racks(self, RackReason::AfterOwnMove, context);
    }

    pub fn hint_step(&self) -> Option<HintStep> {
        self.hint_step
    }

    pub fn count_hint(&mut self) {
        self.hint_step = Some(match self.hint_step {
            None => HintStep::Line,
            Some(HintStep::Line) => HintStep::Outline,
            Some(HintStep::Outline | HintStep::Play) => HintStep::Play,
        });
    }

    /// Reminds the person to move, at the request of another seat.
    pub fn nudge(&mut self, shared: &SharedState, by: Seat, context: &mut Context) -> Result<(), Refusal> {
        let is_another_person = |&seat: &Seat| seat != by && shared.roster.player(seat).user().is_some();
        self.game.to_move().filter(is_another_person).ok_or(Refusal::NobodyToNudge)?;
        let after_last = self.last_nudge.map(|last| last + NUDGE_INTERVAL).unwrap_or_default();
        let earliest = after_last.max(self.turn_began + NUDGE_AFTER);
        if context.now.game_time() < earliest {
            return Err(Refusal::TooSoonToNudge(context.now.unix_at(earliest)));
        }
        self.last_nudge = Some(context.now.game_time());
        shared.announce(self, Announcement::Reminder(Reminder::Nudge), context);
        Ok(())
    }

    pub fn has_been_nudged(&self) -> bool {
        self.last_nudge.is_some()
    }

    pub fn resign(&mut self, shared: &mut SharedState, seat: Seat, context: &mut Context) -> Result<(), Refusal> {
        shared.roster.replace_host_at(seat, self.game.standings());
        self.apply(shared, seat, &Action::Resign, context)
    }

    /// Sends a reminder, or times the turn out. If several milestones are overdue, only the last is handled.
    pub fn on_turn_timer(&mut self, shared: &mut SharedState, context: &mut Context) -> Result<(), Refusal> {
        let (timer, elapsed) = (shared.options.timer, shared.clock.elapsed(context.now.game_time()));
        let milestones = self.milestones(&shared.options);
        let seat = self.game.to_move().ok_or(Refusal::GameOver)?;
        self.milestones_passed = milestones.iter().filter(|&&milestone| milestone <= elapsed).count();
        let milestones_left = milestones.len() - self.milestones_passed;
        let reminder = match (timer, milestones_left) {
            _ if self.game.awaits_acceptance() => return self.apply(shared, seat, &Action::TimeOut, context),
            (_, 0) if self.game.rules().is_club() => {
                shared.roster.removals.push((seat, Removal::Overtime));
                return self.resign(shared, seat, context);
            }
            (_, 1) if self.game.rules().is_club() => Reminder::OvertimeIsShort,
            _ if self.game.rules().is_club() => Reminder::TimeIsShort,
            (Timer::Minutes(_) | Timer::Hours(_), 0) => return self.apply(shared, seat, &Action::TimeOut, context),
            (Timer::Minutes(_) | Timer::Hours(_), _) => Reminder::TimeIsShort,
            (Timer::Off, 0) => {
                shared.roster.auto_resigned.push(seat);
                return self.resign(shared, seat, context);
            }
            (Timer::Off, 1) => Reminder::AutoResignAt(auto_resign_time(&shared.clock, context.now)),
            (Timer::Off, _) => Reminder::StillYourTurn,
        };
        shared.announce(self, Announcement::Reminder(reminder), context);
        Ok(())
    }

    /// Returns a request if a computer is to move and has not chosen its move yet.
    pub fn bot_request(&self, shared: &SharedState) -> Option<BotRequest> {
        let seat = self.game.to_move().filter(|_| self.planned_move.is_none())?;
        let Player::Computer { level, .. } = *shared.roster.player(seat) else { return None };
        Some(BotRequest {
            view: self.game.view_for(seat),
            level,
            turn_token: self.turn_token(),
            deadline: self.computer_moves_at(shared.options.speed),
        })
    }

    pub fn plan_move(&mut self, action: Action) {
        self.planned_move = Some(action);
    }

    /// If the rules refuse the planned move, the computer passes, so that a bug in the engine never stalls a game.
    pub fn make_planned_move(&mut self, shared: &mut SharedState, context: &mut Context) -> Result<(), Refusal> {
        let (seat, action) = self.game.to_move().zip(self.planned_move.take()).ok_or(Refusal::Stale)?;
        self.apply(shared, seat, &action, context).or_else(|_| self.apply(shared, seat, &Action::Pass, context))
    }

    fn computer_moves_at(&self, speed: Speed) -> GameTime {
        let seconds = match speed {
            Speed::Fast => 1,
            Speed::Normal => 4,
            Speed::Slow => 10,
        };
        self.turn_began + Duration::from_secs(seconds)
    }

    /// Adds to a refusal from the rules the name of the player to move, or the play that was probably meant.
    fn explain(
        &self,
        shared: &SharedState,
        seat: Seat,
        action: &Action,
        refusal: classic::ActionError,
        context: &Context,
    ) -> Refusal {
        match (refusal, action) {
            (classic::ActionError::NotYourTurn(other), _) => Refusal::NotYourTurn(shared.roster.player(other).clone()),
            (classic::ActionError::Illegal(why), Action::Play { at, word }) => {
                Refusal::illegal_play(why, self.game.view_for(seat).position(context.words).near_miss(*at, word))
            }
            (refusal, _) => Refusal::Classic(refusal),
        }
    }
}

impl StageInfo for ClassicStage {
    fn status(&self) -> Status {
        if self.game.outcome().is_some() { Status::Finished } else { Status::Running }
    }

    fn turn_token(&self) -> TurnToken {
        TurnToken(self.game.turn())
    }

    fn standings(&self) -> &[Standing] {
        self.game.standings()
    }

    fn rack(&self, seat: Seat) -> Tiles {
        self.game.rack(seat)
    }

    fn time_limit(&self, options: &GameOptions) -> Option<Duration> {
        if self.game.rules().is_club() { self.milestones(options).pop() } else { options.timer.limit() }
    }

    fn clocks(&self, options: &GameOptions) -> Vec<i64> {
        if self.game.rules().is_club() { self.time_used.seconds_left(options.game_clock()) } else { Vec::new() }
    }

    fn next_timer(&self, shared: &SharedState) -> Option<(GameTime, TimerEvent)> {
        let computer_moves = self.planned_move.as_ref().map(|_| self.computer_moves_at(shared.options.speed));
        let next_milestone = self.milestones(&shared.options).get(self.milestones_passed).copied().unwrap_or_default();
        earlier(
            computer_moves.zip(Some(TimerEvent::ComputerMoves)),
            shared.clock.reaches(next_milestone).zip(Some(TimerEvent::TurnTimer)),
        )
    }

    fn absent_seats(&self, roster: &Roster) -> Vec<Seat> {
        let is_absent = |&seat: &Seat| {
            let own_turns = self.game.history().iter().rev().filter(|turn| turn.seat == seat);
            own_turns.take_while(|turn| turn.recorded_move == RecordedMove::TimedOut).count() >= TIMEOUTS_FOR_REMOVAL
        };
        let people: Vec<Seat> = roster.people_playing(self.game.standings()).map(|(seat, _)| seat).collect();
        if people.len() > 1 { people.into_iter().filter(is_absent).collect() } else { Vec::new() }
    }

    fn view(&self) -> StageView {
        StageView::Classic(Box::new(self.game.public_view()))
    }
}
