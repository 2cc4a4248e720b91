//! [`Table`]: checks who is asking, and passes each action and timer to the stage that handles it.

use serde::{Deserialize, Serialize};

use super::classic_stage::ClassicStage;
use super::clock::{Clock, PAUSE_ALLOWANCE};
use super::lobby::AfterJoin;
use super::notice::erase;
use super::pass_stage::PassStage;
use super::roster::Roster;
use super::shared::SharedState;
use super::stage::{Stage, TimerEvent, earlier};
use super::stored::StoredTable;
use super::{
    Actor, Announcement, Choices, CloseReason, Context, EndAction, GameOptions, GameTime, Lobby, Mode, Notice, Person,
    Player, PlayerAction, Refusal, Setting, Status, TurnToken, UserId,
};
use crate::rules::{Seat, classic, pass};
use crate::tiles::Bag;

/// The whole state of one game, from its lobby to its end. A method that returns a refusal has changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredTable", into = "StoredTable")]
pub struct Table {
    pub(super) shared: SharedState,
    pub(super) stage: Stage,
}

/// Changes that people ask for.
impl Table {
    /// Opens a lobby, or deals at once if computers fill every other seat.
    pub fn open(host: Person, options: GameOptions, lobby: Lobby, context: &mut Context) -> Self {
        let roster = Roster { host: Some(host.id), players: vec![Player::Person(host)], ..Roster::default() };
        let options = GameOptions { tile_set: context.words.tile_set(), ..options };
        let mut shared = SharedState { options, roster, clock: Clock::default(), close_reason: None, tournament: None };
        shared.clock.restart(context.now.game_time());
        let mut table = Self { shared, stage: Stage::Lobby(lobby) };
        if Lobby::is_full(&table.shared) {
            table.deal(context);
        } else {
            table.announce(Announcement::LobbyOpened, context);
        }
        table
    }

    /// Carries out a person's action. `meant_for` is the turn token on the button that they pressed, if it has one.
    pub fn act(
        &mut self,
        actor: &Actor,
        action: &PlayerAction,
        meant_for: Option<TurnToken>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.check_current(meant_for)?;
        let user = actor.person.id;
        let (is_moderating, first_notice) = (self.takes_moderator(user, action), context.notices.len());
        self.carry_out(actor, action, context)?;
        if is_moderating {
            // A change to the lobby only edits its message, which nobody would notice.
            if let (PlayerAction::Kick(target), Some(_)) = (action, self.lobby()) {
                self.announce(Announcement::Kicked(*target), context);
            }
            for notice in &mut context.notices[first_notice..] {
                if let Notice::Public { moderator, .. } = notice {
                    *moderator = Some(user);
                }
            }
        }
        Ok(())
    }

    /// Whether this person could do the action only with a moderator's rights.
    fn takes_moderator(&self, user: UserId, action: &PlayerAction) -> bool {
        use PlayerAction::{Abandon, Kick, Pause, Resume};
        matches!(action, Pause | Resume | Abandon | Kick(_)) && self.shared.roster.host != Some(user)
    }

    fn carry_out(&mut self, actor: &Actor, action: &PlayerAction, context: &mut Context) -> Result<(), Refusal> {
        let user = actor.person.id;
        match action.clone() {
            PlayerAction::Join => self.join(&actor.person, context),
            PlayerAction::Leave => self.leave(user, context),
            PlayerAction::Invite(guest) => {
                let (lobby, shared) = self.lobby_mut()?;
                lobby.invite(shared, user, guest, context)
            }
            PlayerAction::Start => self.start(user, context),
            PlayerAction::Decline => {
                let (lobby, shared) = self.lobby_mut()?;
                lobby.decline(shared, user).map(|why| self.close(why, context))
            }

            PlayerAction::Pause => self.pause(actor, context),
            PlayerAction::Resume => self.resume(actor, context),
            PlayerAction::Resign => self.resign(user, context),
            PlayerAction::Abandon => self.abandon(actor, context),
            PlayerAction::Kick(target) => self.kick(actor, target, context),

            PlayerAction::Play { at, word } => self.act_in_classic(user, classic::Action::Play { at, word }, context),
            PlayerAction::Swap(tiles) => self.act_in_classic(user, classic::Action::Swap(tiles), context),
            PlayerAction::PassTurn => self.act_in_classic(user, classic::Action::Pass, context),
            PlayerAction::ChallengePlay => self.act_in_classic(user, classic::Action::Challenge, context),
            PlayerAction::Hint => self.take_hint(user, context),
            PlayerAction::Undo => self.undo(user, context),
            PlayerAction::Nudge => {
                let seat = self.playing_seat(user)?;
                let (stage, shared) = self.classic_mut()?;
                stage.nudge(shared, seat, context)
            }
            PlayerAction::RemoveAbsent(seat) => self.remove_absent(user, seat, context),

            PlayerAction::Ready => self.act_in_pass(user, pass::Action::Ready, context),
            PlayerAction::Lock { word, row } => self.act_in_pass(user, pass::Action::Lock { word, row }, context),
            PlayerAction::Skip => self.act_in_pass(user, pass::Action::Skip, context),
            PlayerAction::Challenge(seat) => self.act_in_pass(user, pass::Action::Challenge(seat), context),
        }
    }

    /// Changes one of the lobby's settings. `choices` is what the server allows now.
    pub fn set(
        &mut self,
        user: UserId,
        setting: Setting,
        choices: Choices,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let (lobby, shared) = self.lobby_mut()?;
        // The lobby announces the change, so its tiles must already be those of the new dictionary.
        let before = std::mem::replace(&mut shared.options.tile_set, context.words.tile_set());
        lobby.set(shared, user, setting, choices, context).inspect_err(|_| shared.options.tile_set = before)
    }

    /// Removes a person's id and name from the table. If the game is live, they leave or resign first.
    pub fn forget(&mut self, user: UserId, context: &mut Context) {
        // A refusal only means that they were no longer playing.
        let _ = if self.status() == Status::Lobby { self.leave(user, context) } else { self.resign(user, context) };
        let lobby = if let Stage::Lobby(lobby) = &mut self.stage { Some(lobby) } else { None };
        erase(user, &mut self.shared.roster.players, &mut self.shared.roster.host, lobby);
        context.notices = context.notices.drain(..).filter_map(|notice| notice.without(user)).collect();
    }

    fn join(&mut self, person: &Person, context: &mut Context) -> Result<(), Refusal> {
        let (lobby, shared) = self.lobby_mut()?;
        let next = lobby.join(shared, person)?;
        if next == AfterJoin::Deal {
            self.deal(context);
        }
        self.announce(Announcement::LobbyChanged, context);
        if next == AfterJoin::AskHostToStart {
            self.announce(Announcement::LobbyFull, context);
        }
        Ok(())
    }

    fn leave(&mut self, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        let (lobby, shared) = self.lobby_mut()?;
        lobby.leave(shared, user, context)
    }

    fn start(&mut self, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        Lobby::check_start(self.lobby_mut()?.1, user)?;
        self.deal(context);
        self.announce(Announcement::LobbyChanged, context);
        Ok(())
    }

    /// Turns the lobby into a running game.
    fn deal(&mut self, context: &mut Context) {
        let shared = &mut self.shared;
        Lobby::assign_seats(shared, &mut context.rng);
        let bag = Bag::shuffled(context.words.tile_set(), &mut context.rng);
        self.stage = match shared.options.mode {
            Mode::Classic => Stage::Classic(Box::new(ClassicStage::deal(shared, bag, context))),
            Mode::Pass => Stage::Pass(PassStage::deal(shared, bag, context)),
        };
    }

    fn act_in_classic(&mut self, user: UserId, action: classic::Action, context: &mut Context) -> Result<(), Refusal> {
        let seat = self.playing_seat(user)?;
        let (stage, shared) = self.classic_mut()?;
        stage.apply(shared, seat, &action, context)
    }

    fn act_in_pass(&mut self, user: UserId, action: pass::Action, context: &mut Context) -> Result<(), Refusal> {
        let seat = self.playing_seat(user)?;
        let (stage, shared) = self.pass_mut()?;
        stage.act(shared, seat, &action, context)
    }

    fn resign(&mut self, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        self.resign_seat(self.playing_seat(user)?, context)
    }

    pub(super) fn resign_seat(&mut self, seat: Seat, context: &mut Context) -> Result<(), Refusal> {
        match &mut self.stage {
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Classic(stage) => stage.resign(&mut self.shared, seat, context),
            Stage::Pass(stage) => stage.resign(&mut self.shared, seat, context),
        }
    }

    fn abandon(&mut self, actor: &Actor, context: &mut Context) -> Result<(), Refusal> {
        // The game may have changed since they were asked to confirm, so that they can now only resign.
        if self.end_action_for(actor)? != EndAction::Abandon {
            return Err(Refusal::Stale);
        }
        self.close(CloseReason::Abandoned, context);
        Ok(())
    }

    fn pause(&mut self, actor: &Actor, context: &mut Context) -> Result<(), Refusal> {
        self.check_may_pause(actor)?;
        let by_outsider = self.seat_of(actor.person.id).is_none();
        let announcement = match self.shared.clock.pause(context.now.game_time(), by_outsider)? {
            PAUSE_ALLOWANCE => Announcement::Paused,
            longest => Announcement::PausedFor { seconds: longest.as_secs() },
        };
        self.announce(announcement, context);
        Ok(())
    }

    fn resume(&mut self, actor: &Actor, context: &mut Context) -> Result<(), Refusal> {
        self.check_may_pause(actor)?;
        self.shared.clock.pause_ends().ok_or(Refusal::NotPaused)?;
        self.end_pause(context);
        Ok(())
    }

    /// A game with no timer cannot be paused. Otherwise a losing host could use pauses to delay the automatic
    /// resignation that follows seven days without a move.
    fn check_may_pause(&self, actor: &Actor) -> Result<(), Refusal> {
        self.shared.roster.check_host_or_moderator(actor)?;
        if self.status() == Status::Lobby {
            return Err(Refusal::NotStarted);
        }
        self.shared.time_limit(self.stage.info()).map(drop).ok_or(Refusal::NoClock)
    }

    fn announce(&self, announcement: Announcement, context: &mut Context) {
        self.shared.announce(self.stage.info(), announcement, context);
    }

    pub(super) fn lobby_mut(&mut self) -> Result<(&mut Lobby, &mut SharedState), Refusal> {
        self.check_current(None)?;
        let Stage::Lobby(lobby) = &mut self.stage else { return Err(Refusal::AlreadyStarted) };
        Ok((lobby, &mut self.shared))
    }

    pub(super) fn classic_mut(&mut self) -> Result<(&mut ClassicStage, &mut SharedState), Refusal> {
        let Stage::Classic(stage) = &mut self.stage else { return Err(Refusal::WrongMode(Mode::Pass)) };
        Ok((stage, &mut self.shared))
    }

    fn pass_mut(&mut self) -> Result<(&mut PassStage, &mut SharedState), Refusal> {
        let Stage::Pass(stage) = &mut self.stage else { return Err(Refusal::WrongMode(Mode::Classic)) };
        Ok((stage, &mut self.shared))
    }
}

/// Changes that the system makes. They have no permission check.
impl Table {
    /// Fires every timer that is due: reminders, timeouts, computer moves, and the end of a pause or a lobby.
    ///
    /// A turn or phase that begins here gets its full time from now, so a late call costs the next player nothing.
    pub fn fire_due_timers(&mut self, context: &mut Context) -> Result<(), Refusal> {
        while let Some((_, event)) = self.next_timer().filter(|&(time, _)| time <= context.now.game_time()) {
            let shared = &mut self.shared;
            match (event, &mut self.stage) {
                (TimerEvent::LobbyExpires, _) => self.close(CloseReason::Expired, context),
                (TimerEvent::PauseEnds, _) => self.end_pause(context),
                (TimerEvent::RoundEnds, _) => self.end_round(context)?,
                (TimerEvent::TurnTimer, Stage::Classic(stage)) => stage.on_turn_timer(shared, context)?,
                (TimerEvent::ComputerMoves, Stage::Classic(stage)) => stage.make_planned_move(shared, context)?,
                (TimerEvent::PhaseEnds, Stage::Pass(stage)) => stage.end_phase(shared, context)?,
                (TimerEvent::ComputerPlaces(seat), Stage::Pass(stage)) => {
                    stage.place_for_computer(shared, seat, context)?;
                }
                // Each stage sets only its own timers, so this is never reached.
                _ => return Err(Refusal::Stale),
            }
        }
        Ok(())
    }

    /// Stores the move that the engine chose for a [`BotRequest`](super::BotRequest). Refuses it if that turn is over.
    pub fn submit_bot_move(
        &mut self,
        meant_for: TurnToken,
        action: classic::Action,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.bot_request().filter(|request| request.turn_token == meant_for).ok_or(Refusal::Stale)?;
        self.classic_mut()?.0.plan_move(action);
        self.fire_due_timers(context)
    }

    /// Ends a live table with no result.
    pub fn close(&mut self, why: CloseReason, context: &mut Context) {
        if self.status().is_live() {
            self.shared.close_reason = Some(why);
            let is_lobby = matches!(self.stage, Stage::Lobby(_));
            self.announce(if is_lobby { Announcement::LobbyChanged } else { Announcement::Abandoned }, context);
        }
    }

    /// Gives a seated person another id.
    pub fn change_user(&mut self, old: UserId, new: UserId) {
        self.shared.roster.change_user(old, new);
    }

    fn end_pause(&mut self, context: &mut Context) {
        self.shared.clock.resume(context.now.game_time());
        self.announce(Announcement::Resumed, context);
    }

    pub(super) fn next_timer(&self) -> Option<(GameTime, TimerEvent)> {
        let pause_ends = self.shared.clock.pause_ends().zip(Some(TimerEvent::PauseEnds));
        let round_ends = self.shared.tournament.as_ref().map(|game| (game.round_ends, TimerEvent::RoundEnds));
        earlier(self.stage.info().next_timer(&self.shared), earlier(pause_ends, round_ends))
            .filter(|_| self.status().is_live())
    }
}
