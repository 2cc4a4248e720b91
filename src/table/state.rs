//! The table itself, and what either game does alike: pausing, resigning, ending.

use serde::{Deserialize, Serialize};

use super::classic::ClassicStage;
use super::clock::Clock;
use super::pass::PassStage;
use super::view::erase;
use super::{Context, Lobby, News, Notice, Now, Options, Person, Player, Refusal, StageView, Stamp, TableView, UserId};
use crate::rules::{Seat, Standing, classic, pass};
use crate::tiles::Tiles;

/// Who asks.
#[derive(Clone, Debug)]
pub struct Actor {
    pub person: Person,
    /// Whether they have Manage Server where the game is.
    pub manages: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Join,
    Leave,
    Invite(UserId),
    Start,
    Pause,
    Resume,
    Resign,
    Abandon,
    Classic(classic::Action),
    Pass(pass::Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Lobby,
    Running,
    Finished,
    /// Ended with no result.
    Closed,
}

impl Status {
    /// Whether it holds its channel.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Lobby | Self::Running)
    }
}

/// Why a table closed with no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Closure {
    Abandoned,
    Expired,
    Emptied,
}

/// What ending a game means for the person who asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Abandon,
    Resign,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Lobby(Lobby),
    Classic(Box<ClassicStage>),
    Pass(PassStage),
}

/// The whole state of one game, from its lobby to its end. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub(super) options: Options,
    pub(super) players: Vec<Player>,
    pub(super) host: Option<UserId>,
    pub(super) stage: Stage,
    pub(super) closure: Option<Closure>,
    pub(super) clock: Clock,
    /// The seats that did not resign by choice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) removed_for_silence: Vec<Seat>,
}

impl Table {
    /// `meant_for` is the stamp on the button that was pressed, if it has one.
    pub fn act(
        &mut self,
        actor: &Actor,
        action: &Action,
        meant_for: Option<Stamp>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.check_current(meant_for)?;
        let user = actor.person.id;
        match action {
            Action::Join => self.join(&actor.person, context),
            Action::Leave => self.leave(user, context),
            Action::Invite(guest) => self.invite(user, *guest, context),
            Action::Start => self.start(user, context),
            Action::Pause => self.pause(actor, context),
            Action::Resume => self.resume(actor, context),
            Action::Resign => self.resign(self.playing_seat(user)?, context),
            Action::Abandon if self.exit_for(actor)? == Exit::Abandon => {
                self.close(Closure::Abandoned, context);
                Ok(())
            }
            Action::Abandon => Err(Refusal::Stale),
            Action::Classic(action) => self.move_classic(self.playing_seat(user)?, action, context),
            Action::Pass(action) => self.move_pass(self.playing_seat(user)?, action, context),
        }
    }

    /// Whether the game is live, and at the turn or phase that a button was made for.
    pub fn check_current(&self, meant_for: Option<Stamp>) -> Result<(), Refusal> {
        if !self.status().is_live() {
            return Err(Refusal::GameOver);
        }
        if meant_for.is_none_or(|stamp| stamp == self.stamp()) { Ok(()) } else { Err(Refusal::Stale) }
    }

    /// A player cannot escape a loss to other people by ending the game, whatever their permissions.
    pub fn exit_for(&self, actor: &Actor) -> Result<Exit, Refusal> {
        self.check_current(None)?;
        let user = actor.person.id;
        let has_rivals = self.people_playing().any(|(_, other)| other != user);
        if self.seat_of(user).is_some() && has_rivals {
            return self.playing_seat(user).map(|_| Exit::Resign);
        }
        self.check_host_or_manager(actor).map(|()| Exit::Abandon)
    }

    pub fn close(&mut self, why: Closure, context: &mut Context) {
        if self.status().is_live() {
            self.closure = Some(why);
            let is_lobby = matches!(self.stage, Stage::Lobby(_));
            self.announce(if is_lobby { News::LobbyChanged } else { News::Abandoned }, context);
        }
    }

    /// Takes a person out of the game if it is live, and out of its record in any case.
    pub fn forget(&mut self, user: UserId, context: &mut Context) {
        // A refusal means only that they had nothing left to leave.
        let _ = match self.status() {
            Status::Lobby => self.leave(user, context),
            _ => self.playing_seat(user).and_then(|seat| self.resign(seat, context)),
        };
        let lobby = if let Stage::Lobby(lobby) = &mut self.stage { Some(lobby) } else { None };
        erase(user, &mut self.players, &mut self.host, lobby);
        context.notices = context.notices.drain(..).filter_map(|notice| notice.without(user)).collect();
    }

    /// Gives a seated person another id.
    pub fn change_user(&mut self, old: UserId, new: UserId) {
        if let Some(Player::Person(person)) = self.players.iter_mut().find(|player| player.user() == Some(old)) {
            person.id = new;
        }
        if self.host == Some(old) {
            self.host = Some(new);
        }
    }

    pub(super) fn resign(&mut self, seat: Seat, context: &mut Context) -> Result<(), Refusal> {
        if self.players[seat.index()].user() == self.host {
            let mut heirs =
                seat.others(self.players.len()).filter(|other| self.standings()[other.index()].is_playing());
            self.host = heirs.find_map(|other| self.players[other.index()].user());
        }
        match self.stage {
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Classic(_) => self.move_classic(seat, &classic::Action::Resign, context),
            Stage::Pass(_) => self.move_pass(seat, &pass::Action::Resign, context),
        }
    }

    pub(super) fn check_host_or_manager(&self, actor: &Actor) -> Result<(), Refusal> {
        if actor.manages || self.host == Some(actor.person.id) { Ok(()) } else { Err(Refusal::HostOrManagerOnly) }
    }

    pub(super) fn announce(&self, news: News, context: &mut Context) {
        context.notices.push(Notice::Public { news, table: Box::new(self.view(context.now)) });
    }

    /// The seats that people still play, with their ids.
    pub(super) fn people_playing(&self) -> impl Iterator<Item = (Seat, UserId)> {
        let seats = Seat::all(self.players.len()).zip(&self.players).zip(self.standings());
        seats
            .filter(|(_, standing)| standing.is_playing())
            .filter_map(|((seat, player), _)| Some((seat, player.user()?)))
    }

    pub(super) fn standings(&self) -> &[Standing] {
        match &self.stage {
            Stage::Lobby(_) => &[],
            Stage::Classic(stage) => stage.game.standings(),
            Stage::Pass(stage) => stage.game.standings(),
        }
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        Seat::all(self.players.len()).find(|seat| self.players[seat.index()].user() == Some(user))
    }

    /// The seat of someone who is in a running game and has not resigned.
    pub fn playing_seat(&self, user: UserId) -> Result<Seat, Refusal> {
        match self.status() {
            Status::Lobby => Err(Refusal::NotStarted),
            Status::Running => {
                self.people_playing().find(|&(_, other)| other == user).map(|(seat, _)| seat).ok_or(Refusal::Spectator)
            }
            Status::Finished | Status::Closed => Err(Refusal::GameOver),
        }
    }

    pub fn rack(&self, seat: Seat) -> Tiles {
        match &self.stage {
            Stage::Lobby(_) => Tiles::default(),
            Stage::Classic(stage) => stage.game.rack(seat),
            Stage::Pass(stage) => stage.game.rack(seat),
        }
    }

    pub fn status(&self) -> Status {
        match &self.stage {
            _ if self.closure.is_some() => Status::Closed,
            Stage::Lobby(_) => Status::Lobby,
            Stage::Classic(stage) if stage.game.outcome().is_some() => Status::Finished,
            Stage::Pass(stage) if stage.game.ending().is_some() => Status::Finished,
            Stage::Classic(_) | Stage::Pass(_) => Status::Running,
        }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp(match &self.stage {
            Stage::Lobby(_) => 0,
            Stage::Classic(stage) => stage.game.turn(),
            Stage::Pass(stage) => stage.game.step(),
        })
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn removed_for_silence(&self) -> &[Seat] {
        &self.removed_for_silence
    }

    /// Whether the person sits in the lobby, or plays and has not resigned.
    pub fn is_in(&self, user: UserId) -> bool {
        self.playing_seat(user).is_ok() || (self.status() == Status::Lobby && self.seat_of(user).is_some())
    }

    /// Everyone whose id the table holds.
    pub fn users(&self) -> Vec<UserId> {
        let invited = self.lobby().map_or(&[][..], |lobby| &lobby.invited);
        let mut users: Vec<UserId> =
            self.players.iter().filter_map(Player::user).chain(invited.iter().copied()).collect();
        users.sort_unstable();
        users.dedup();
        users
    }

    pub fn view(&self, now: Now) -> TableView {
        TableView {
            options: self.options.clone(),
            players: self.players.clone(),
            host: self.host,
            stage: match &self.stage {
                Stage::Lobby(lobby) => StageView::Lobby(lobby.clone()),
                Stage::Classic(stage) => StageView::Classic(Box::new(stage.game.public_view())),
                Stage::Pass(stage) => StageView::Pass(stage.game.public_view()),
            },
            status: self.status(),
            closure: self.closure,
            countdown: self.countdown(now),
            stamp: self.stamp(),
            removed_for_silence: self.removed_for_silence.clone(),
        }
    }
}
