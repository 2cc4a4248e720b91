//! The questions that a [`Table`] answers. They change nothing.

use super::classic_stage::{ClassicStage, auto_resign_time};
use super::stage::Stage;
use super::{
    Actor, Announcement, BotRequest, Countdown, EndAction, GameOptions, GameTime, Lobby, Mode, Notice, Now, Player,
    Refusal, Reminder, Results, Status, Table, TableView, TurnToken, UserId,
};
use crate::lexicon::Lexicon;
use crate::rules::{MIN_SEATS, Seat, classic, pass};
use crate::tiles::Tiles;

impl Table {
    pub fn status(&self) -> Status {
        self.shared.status(self.stage.info())
    }

    pub fn turn_token(&self) -> TurnToken {
        self.stage.info().turn_token()
    }

    /// What everyone may see.
    pub fn view(&self, now: Now) -> TableView {
        self.shared.view(self.stage.info(), now)
    }

    pub fn options(&self) -> &GameOptions {
        &self.shared.options
    }

    pub fn players(&self) -> &[Player] {
        &self.shared.roster.players
    }

    pub fn rack(&self, seat: Seat) -> Tiles {
        self.stage.info().rack(seat)
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        if let Stage::Lobby(lobby) = &self.stage { Some(lobby) } else { None }
    }

    pub fn classic(&self) -> Result<&classic::Game, Refusal> {
        self.classic_stage().map(ClassicStage::game)
    }

    pub(super) fn classic_stage(&self) -> Result<&ClassicStage, Refusal> {
        match &self.stage {
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Classic(stage) => Ok(stage),
            Stage::Pass(_) => Err(Refusal::WrongMode(Mode::Pass)),
        }
    }

    pub fn pass(&self) -> Result<&pass::Game, Refusal> {
        match &self.stage {
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Classic(_) => Err(Refusal::WrongMode(Mode::Classic)),
            Stage::Pass(stage) => Ok(stage.game()),
        }
    }

    /// When [`Table::fire_due_timers`] will next have something to do. Every live table has a deadline.
    pub fn next_deadline(&self) -> Option<GameTime> {
        self.next_timer().map(|(time, _)| time)
    }

    /// Whether players are shown how much time is left.
    pub fn has_countdown(&self) -> bool {
        self.shared.time_limit(self.stage.info()).is_some()
    }

    /// The computer's turn for which the engine has yet to choose a move, if there is one.
    pub fn bot_request(&self) -> Option<BotRequest> {
        match &self.stage {
            Stage::Classic(stage) if self.status() == Status::Running => stage.bot_request(&self.shared),
            _ => None,
        }
    }

    /// Returns `None` unless the game is finished. `words` is the game's own dictionary.
    pub fn results(&self, words: &Lexicon) -> Option<Results> {
        match &self.stage {
            _ if self.status() != Status::Finished => None,
            Stage::Lobby(_) => None,
            Stage::Classic(stage) => Some(Results::of_classic(&self.shared, stage.game(), words)),
            Stage::Pass(stage) => Some(Results::of_pass(&self.shared, stage.game(), words)),
        }
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.shared.roster.seat_of(user)
    }

    /// The seat of someone who is in a running game and has not resigned.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        match self.status() {
            Status::Lobby => Err(Refusal::NotStarted),
            Status::Running => {
                self.people_playing().find(|&(_, other)| other == user).map(|(seat, _)| seat).ok_or(Refusal::NotPlaying)
            }
            Status::Finished | Status::Closed => Err(Refusal::GameOver),
        }
    }

    /// Whether the person sits in the lobby, or plays and has not resigned.
    pub fn is_in(&self, user: UserId) -> bool {
        self.playing_seat(user).is_ok() || (self.status() == Status::Lobby && self.seat_of(user).is_some())
    }

    /// Everyone whose id the table holds, whether seated, invited or removed from the lobby, in order of id.
    pub fn users(&self) -> Vec<UserId> {
        let unseated = self.lobby().into_iter().flat_map(|lobby| lobby.invited.iter().chain(&lobby.kicked));
        let mut users: Vec<UserId> = self.players().iter().filter_map(Player::user).chain(unseated.copied()).collect();
        users.sort_unstable();
        users.dedup();
        users
    }

    /// Checks that the game is live, and still at the turn or phase that a button was made for.
    pub fn check_current(&self, meant_for: Option<TurnToken>) -> Result<(), Refusal> {
        if !self.status().is_live() {
            return Err(Refusal::GameOver);
        }
        if meant_for.is_none_or(|token| token == self.turn_token()) { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// Checks that it is this seat's turn in a classic game.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        match self.classic()?.to_move() {
            Some(to_move) if to_move == seat => Ok(()),
            Some(to_move) => Err(Refusal::NotYourTurn(self.shared.roster.player(to_move).clone())),
            None => Err(Refusal::GameOver),
        }
    }

    /// What `/game end` does for this person. Someone who plays against other people can only resign, whatever their
    /// permissions, so that nobody escapes a loss by abandoning the game.
    pub fn end_action_for(&self, actor: &Actor) -> Result<EndAction, Refusal> {
        self.check_current(None)?;
        let user = actor.person.id;
        let has_opponents = self.people_playing().any(|(_, other)| other != user);
        if self.seat_of(user).is_some() && has_opponents {
            return self.playing_seat(user).map(|_| EndAction::Resign);
        }
        self.shared.roster.check_host_or_moderator(actor).map(|()| EndAction::Abandon)
    }

    /// The settings for a rematch that `user` asks for, and the other players, who are to be invited to it.
    pub fn rematch(&self, user: UserId) -> Result<(GameOptions, Vec<UserId>), Refusal> {
        if self.status().is_live() {
            return Err(Refusal::StillRunning);
        }
        self.seat_of(user).ok_or(Refusal::DidNotPlay)?;
        let guests = self.users().into_iter().filter(|&guest| guest != user).collect();
        Ok((GameOptions { players: self.players().len().max(MIN_SEATS) as u8, ..self.options().clone() }, guests))
    }

    /// Corrects the deadlines in a message that was delayed, because an outage moves them. If the game has gone on to
    /// another turn or phase, the message loses its countdown.
    pub fn update_deadlines(&self, notice: &mut Notice, now: Now) {
        let Notice::Public { announcement, table: view, .. } = notice else { return };
        let is_current = (view.turn_token, view.status) == (self.turn_token(), self.status());
        if let Countdown::Until(_) = view.countdown {
            view.countdown = if is_current { self.shared.countdown(self.stage.info(), now) } else { Countdown::None };
        }
        if let (Announcement::Reminder(Reminder::AutoResignAt(time)), true) = (announcement, is_current) {
            *time = auto_resign_time(&self.shared.clock, now);
        }
    }

    /// Whether this turn has had a hint, or this game a nudge.
    pub fn tracks_hint_or_nudge(&self) -> bool {
        self.classic_stage().is_ok_and(|stage| stage.hint_step().is_some() || stage.has_been_nudged())
    }

    /// Whether the clock records who paused it, or how much of the players' pause allowance is used.
    pub fn tracks_pause_allowance(&self) -> bool {
        self.shared.clock.tracks_pause_allowance()
    }

    fn people_playing(&self) -> impl Iterator<Item = (Seat, UserId)> {
        self.shared.roster.people_playing(self.stage.info().standings())
    }
}
