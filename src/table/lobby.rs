//! A table before the deal.

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::state::Stage;
use super::{
    Access, Choices, Closure, Context, GameId, Mode, News, Options, Person, Player, Refusal, Setting, Status, Table,
    UserId,
};
use crate::rules::{MAX_SEATS, MIN_SEATS};
use crate::tiles::Bag;

/// So many fit in the lobby's message.
pub const MAX_INVITED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub invited: Vec<UserId>,
    /// What its menus offer.
    pub choices: Choices,
    /// A rematch holds its seats for those invited, and starts by itself once they are back.
    pub rematch_of: Option<GameId>,
}

impl Lobby {
    fn still_to_come(&self, players: &[Player]) -> Vec<UserId> {
        let is_seated = |guest: UserId| players.iter().any(|player| player.user() == Some(guest));
        self.invited.iter().copied().filter(|&guest| !is_seated(guest)).collect()
    }

    /// The guests of a rematch who have yet to join, if they need every free seat. Otherwise nobody.
    pub(super) fn seats_held_for(&self, players: &[Player], options: &Options) -> Vec<UserId> {
        let guests = self.still_to_come(players);
        let free = usize::from(options.players).saturating_sub(players.len() + usize::from(options.bots));
        if self.rematch_of.is_some() && (1..=guests.len()).contains(&free) { guests } else { Vec::new() }
    }
}

impl Table {
    /// Opens a lobby, or deals at once if computers fill every other seat.
    pub fn open(host: Person, options: Options, lobby: Lobby, context: &mut Context) -> Self {
        let mut table = Self {
            options,
            host: Some(host.id),
            players: vec![Player::Person(host)],
            stage: Stage::Lobby(lobby),
            closure: None,
            clock: Clock::default(),
            removed_for_silence: Vec::new(),
        };
        table.clock.restart(context.now.moment());
        if table.is_full() {
            table.deal(context);
        } else {
            table.announce(News::LobbyOpened, context);
        }
        table
    }

    /// The settings and the guests for playing this game again. Nobody is seated unasked.
    pub fn rematch(&self, user: UserId) -> Result<(Options, Vec<UserId>), Refusal> {
        if self.status().is_live() {
            return Err(Refusal::StillRunning);
        }
        self.seat_of(user).ok_or(Refusal::DidNotPlay)?;
        let guests = self.users().into_iter().filter(|&guest| guest != user).collect();
        Ok((Options { players: self.players.len().max(MIN_SEATS) as u8, ..self.options.clone() }, guests))
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        if let Stage::Lobby(lobby) = &self.stage { Some(lobby) } else { None }
    }

    /// Changes one of the lobby's settings, within what the server allows now.
    pub fn set(
        &mut self,
        user: UserId,
        setting: Setting,
        choices: Choices,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        self.hosted_lobby(user)?;
        choices.check(std::slice::from_ref(&setting))?;
        let adds_bots = matches!(setting, Setting::Bots(_));
        let mut options = self.options.clone();
        options.set(setting);
        let needed = self.players.len() as u8 + options.bots;
        if adds_bots {
            options.players = options.players.max(needed).min(MAX_SEATS as u8);
        }
        if needed > options.players {
            return Err(Refusal::TooFewSeats { needed });
        }
        self.options = options;
        self.open_lobby()?.choices = choices;
        self.announce(News::LobbyChanged, context);
        Ok(())
    }

    pub(super) fn join(&mut self, person: &Person, context: &mut Context) -> Result<(), Refusal> {
        let lobby = self.open_lobby()?.clone();
        if self.seat_of(person.id).is_some() {
            return Err(Refusal::AlreadySeated);
        }
        if self.is_full() {
            return Err(Refusal::LobbyFull);
        }
        if !lobby.invited.contains(&person.id) {
            let held_for = lobby.seats_held_for(&self.players, &self.options);
            if !held_for.is_empty() {
                return Err(Refusal::SeatsHeld(held_for));
            }
            if self.options.access == Access::Invite {
                return Err(Refusal::NotInvited(self.host));
            }
        }
        self.players.push(Player::Person(person.clone()));
        if lobby.rematch_of.is_some() && self.is_full() && lobby.still_to_come(&self.players).is_empty() {
            self.deal(context);
        }
        self.announce(News::LobbyChanged, context);
        if self.status() == Status::Lobby && self.is_full() {
            self.announce(News::LobbyFull, context);
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        self.open_lobby()?;
        let seat = self.seat_of(user).ok_or(Refusal::NotInLobby)?;
        self.players.remove(seat.index());
        self.host = self.players.first().and_then(Player::user);
        if self.players.is_empty() {
            self.close(Closure::Emptied, context);
        } else {
            self.announce(News::LobbyChanged, context);
        }
        Ok(())
    }

    pub(super) fn invite(&mut self, user: UserId, guest: UserId, context: &mut Context) -> Result<(), Refusal> {
        let is_seated = self.seat_of(guest).is_some();
        let lobby = self.hosted_lobby(user)?;
        // Inviting twice would only be a way to ping someone again and again.
        if is_seated || lobby.invited.contains(&guest) {
            return Err(Refusal::AlreadyAsked(guest));
        }
        if lobby.invited.len() >= MAX_INVITED {
            return Err(Refusal::TooManyInvited);
        }
        lobby.invited.push(guest);
        self.announce(News::Invited(guest), context);
        self.announce(News::LobbyChanged, context);
        Ok(())
    }

    pub(super) fn start(&mut self, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        self.hosted_lobby(user)?;
        if self.seats_taken() < MIN_SEATS {
            return Err(Refusal::TooFewPlayers);
        }
        self.deal(context);
        self.announce(News::LobbyChanged, context);
        Ok(())
    }

    fn deal(&mut self, context: &mut Context) {
        let Options { bots, level, .. } = self.options;
        let mut seats: Vec<Option<Player>> = self.players.drain(..).map(Some).chain(vec![None; bots.into()]).collect();
        seats.shuffle(&mut context.rng);
        // Computers are lettered in the order of their seats.
        let mut computers = Player::computers(bots, level);
        self.players = seats.into_iter().filter_map(|seat| seat.or_else(|| computers.next())).collect();
        let bag = Bag::shuffled(&mut context.rng);
        match self.options.mode {
            Mode::Classic => self.deal_classic(bag, context),
            Mode::Pass => self.deal_pass(bag, context),
        }
    }

    fn seats_taken(&self) -> usize {
        self.players.len() + usize::from(self.options.bots)
    }

    fn is_full(&self) -> bool {
        self.seats_taken() >= self.options.players.into()
    }

    fn open_lobby(&mut self) -> Result<&mut Lobby, Refusal> {
        self.check_current(None)?;
        if let Stage::Lobby(lobby) = &mut self.stage { Ok(lobby) } else { Err(Refusal::AlreadyStarted) }
    }

    fn hosted_lobby(&mut self, user: UserId) -> Result<&mut Lobby, Refusal> {
        let host = self.host;
        let lobby = self.open_lobby()?;
        if host == Some(user) { Ok(lobby) } else { Err(Refusal::HostOnly(host)) }
    }
}
