//! The stage before the deal, in which people join and the host chooses the settings.

use std::time::Duration;

use rand::Rng;
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::clock::{DAY, HOUR};
use super::shared::SharedState;
use super::stage::{StageInfo, TimerEvent};
use super::{
    Access, Announcement, Choices, CloseReason, Context, GameId, GameOptions, GameTime, Person, Player, Refusal,
    Setting, StageView, Status, Timer, TurnToken, UserId,
};
use crate::rules::{MAX_SEATS, MIN_SEATS, Seat, Standing};
use crate::tiles::Tiles;

/// The lobby's message has room to list this many invited people.
pub const MAX_INVITED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    #[serde(rename = "invited")]
    pub invited: Vec<UserId>,
    /// The timers and dictionaries that the lobby's menus offer.
    #[serde(rename = "choices")]
    pub choices: Choices,
    /// A rematch holds its seats for the invited people, and starts by itself once they have all joined.
    #[serde(rename = "rematch_of")]
    pub rematch_of: Option<GameId>,
    /// A direct challenge holds its other seat for the invited person, and starts once they accept.
    #[serde(rename = "challenge", default, skip_serializing_if = "std::ops::Not::not")]
    pub is_challenge: bool,
    /// The people who were removed. They cannot join again unless they are invited.
    #[serde(rename = "kicked", default, skip_serializing_if = "Vec::is_empty")]
    pub kicked: Vec<UserId>,
}

/// What a table must do after someone has joined its lobby.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AfterJoin {
    WaitForOthers,
    AskHostToStart,
    Deal,
}

impl Lobby {
    pub fn new(choices: Choices) -> Self {
        Self { invited: Vec::new(), choices, rematch_of: None, is_challenge: false, kicked: Vec::new() }
    }

    pub(super) fn join(&self, shared: &mut SharedState, person: &Person) -> Result<AfterJoin, Refusal> {
        if shared.roster.seat_of(person.id).is_some() {
            return Err(Refusal::AlreadySeated);
        }
        if self.kicked.contains(&person.id) {
            return Err(Refusal::Kicked);
        }
        if self.is_challenge && !self.invited.contains(&person.id) {
            return Err(Refusal::NotChallenged);
        }
        if Self::is_full(shared) {
            return Err(Refusal::LobbyFull);
        }
        if !self.invited.contains(&person.id) {
            let held_for = self.seats_held_for(&shared.roster.players, &shared.options);
            if !held_for.is_empty() {
                return Err(Refusal::SeatsHeld(held_for));
            }
            if shared.options.access == Access::Invite {
                return Err(Refusal::NotInvited(shared.roster.host));
            }
        }
        shared.roster.players.push(Player::Person(person.clone()));
        Ok(if !Self::is_full(shared) {
            AfterJoin::WaitForOthers
        } else if self.holds_seats() && self.absent_guests(&shared.roster.players).is_empty() {
            AfterJoin::Deal
        } else {
            AfterJoin::AskHostToStart
        })
    }

    /// Removes a person. Whoever has been in the lobby longest is then the host.
    pub(super) fn leave(&self, shared: &mut SharedState, user: UserId, context: &mut Context) -> Result<(), Refusal> {
        let roster = &mut shared.roster;
        let seat = roster.seat_of(user).ok_or(Refusal::NotInLobby)?;
        roster.players.remove(seat.index());
        roster.host = roster.players.first().and_then(Player::user);
        if roster.players.is_empty() {
            shared.close_reason = Some(CloseReason::Emptied);
        }
        shared.announce(self, Announcement::LobbyChanged, context);
        Ok(())
    }

    pub(super) fn kick(
        &mut self,
        shared: &mut SharedState,
        user: UserId,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        shared.roster.seat_of(user).ok_or(Refusal::NotSeated(user))?;
        self.invited.retain(|&invited| invited != user);
        self.kicked.push(user);
        self.leave(shared, user, context)
    }

    /// Returns why a direct challenge is closed when this person declines it.
    pub(super) fn decline(&self, shared: &SharedState, user: UserId) -> Result<CloseReason, Refusal> {
        match self.is_challenge {
            true if self.invited.contains(&user) => Ok(CloseReason::Declined),
            true if shared.roster.host == Some(user) => Ok(CloseReason::Abandoned),
            _ => Err(Refusal::NotChallenged),
        }
    }

    pub(super) fn invite(
        &mut self,
        shared: &SharedState,
        user: UserId,
        guest: UserId,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        shared.roster.check_host(user)?;
        if self.is_challenge {
            return Err(Refusal::BadChallenge);
        }
        // Inviting twice would only be a way to ping someone again and again.
        if shared.roster.seat_of(guest).is_some() || self.invited.contains(&guest) {
            return Err(Refusal::AlreadyInvitedOrSeated(guest));
        }
        if self.invited.len() >= MAX_INVITED {
            return Err(Refusal::TooManyInvited);
        }
        self.invited.push(guest);
        self.kicked.retain(|&kicked| kicked != guest);
        shared.announce(self, Announcement::Invited(guest), context);
        shared.announce(self, Announcement::LobbyChanged, context);
        Ok(())
    }

    /// Changes one setting. Adding computers raises the number of seats to make room for them, and club rules lower
    /// it to two.
    pub(super) fn set(
        &mut self,
        shared: &mut SharedState,
        user: UserId,
        setting: Setting,
        choices: Choices,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        shared.roster.check_host(user)?;
        // The other person accepts the settings that they were shown.
        if self.is_challenge {
            return Err(Refusal::BadChallenge);
        }
        choices.check(std::slice::from_ref(&setting))?;
        let sets_bots = matches!(setting, Setting::Bots(_));
        let sets_players = matches!(setting, Setting::Players(_));
        let mut options = shared.options.clone();
        options.set(setting);
        let needed = shared.roster.players.len() as u8 + options.bots;
        if sets_bots {
            options.players = options.players.max(needed).min(MAX_SEATS as u8);
        }
        if options.ruleset().is_club() && options.players > 2 {
            if sets_players || needed > 2 {
                return Err(Refusal::ClubRulesAreForTwo);
            }
            options.players = 2;
        }
        if needed > options.players {
            return Err(Refusal::TooFewSeats { needed });
        }
        shared.options = options;
        self.choices = choices;
        shared.announce(self, Announcement::LobbyChanged, context);
        Ok(())
    }

    pub(super) fn check_start(shared: &SharedState, user: UserId) -> Result<(), Refusal> {
        shared.roster.check_host(user)?;
        if seats_taken(shared) < MIN_SEATS { Err(Refusal::TooFewPlayers) } else { Ok(()) }
    }

    pub(super) fn is_full(shared: &SharedState) -> bool {
        seats_taken(shared) >= shared.options.players.into()
    }

    /// Adds the computer players, and puts everyone in a random order.
    pub(super) fn assign_seats(shared: &mut SharedState, rng: &mut impl Rng) {
        let (GameOptions { bots, level, .. }, players) = (&shared.options, &mut shared.roster.players);
        let mut seats: Vec<Option<Player>> = players.drain(..).map(Some).chain(vec![None; (*bots).into()]).collect();
        seats.shuffle(rng);
        // The computers are added after the shuffle, so that their letters follow the order of the seats.
        let mut computers = Player::computers(*bots, *level);
        *players = seats.into_iter().filter_map(|seat| seat.or_else(|| computers.next())).collect();
    }

    /// In a rematch or a direct challenge, returns the invited people who have yet to join, if they need every free seat. Otherwise the
    /// list is empty, and no seat is held.
    pub(super) fn seats_held_for(&self, players: &[Player], options: &GameOptions) -> Vec<UserId> {
        let guests = self.absent_guests(players);
        let free = usize::from(options.players).saturating_sub(players.len() + usize::from(options.bots));
        if self.holds_seats() && (1..=guests.len()).contains(&free) { guests } else { Vec::new() }
    }

    fn holds_seats(&self) -> bool {
        self.rematch_of.is_some() || self.is_challenge
    }

    /// A lobby that nobody starts is closed after this time. Someone who is challenged to a slow game may be asleep.
    fn lifetime(&self, options: &GameOptions) -> Duration {
        if self.is_challenge && matches!(options.timer, Timer::Hours(_)) { DAY } else { HOUR }
    }

    fn absent_guests(&self, players: &[Player]) -> Vec<UserId> {
        let is_seated = |guest: UserId| players.iter().any(|player| player.user() == Some(guest));
        self.invited.iter().copied().filter(|&guest| !is_seated(guest)).collect()
    }
}

/// Counts the computers too, which are not in the roster until the deal.
fn seats_taken(shared: &SharedState) -> usize {
    shared.roster.players.len() + usize::from(shared.options.bots)
}

impl StageInfo for Lobby {
    fn status(&self) -> Status {
        Status::Lobby
    }

    fn turn_token(&self) -> TurnToken {
        TurnToken(0)
    }

    fn standings(&self) -> &[Standing] {
        &[]
    }

    fn rack(&self, _: Seat) -> Tiles {
        Tiles::default()
    }

    fn time_limit(&self, options: &GameOptions) -> Option<Duration> {
        Some(self.lifetime(options))
    }

    fn next_timer(&self, shared: &SharedState) -> Option<(GameTime, TimerEvent)> {
        shared.clock.reaches(self.lifetime(&shared.options)).zip(Some(TimerEvent::LobbyExpires))
    }

    fn view(&self) -> StageView {
        StageView::Lobby(self.clone())
    }
}
