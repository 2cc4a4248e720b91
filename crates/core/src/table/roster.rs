//! Who sits at a table, and who is its host.

use super::{Actor, Player, Refusal, Removal, UserId};
use crate::rules::{Seat, Standing};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Roster {
    /// In seat order. In a lobby there are only people, in the order in which they joined.
    pub players: Vec<Player>,
    pub host: Option<UserId>,
    /// The seats that were resigned automatically, after seven days without a move.
    pub auto_resigned: Vec<Seat>,
    /// The seats that someone else has resigned.
    pub removals: Vec<(Seat, Removal)>,
}

impl Roster {
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.len())
    }

    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        self.seats().find(|&seat| self.player(seat).user() == Some(user))
    }

    pub fn computer_seats(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.player(seat).is_computer()).collect()
    }

    /// The seat and id of each person who has not resigned.
    pub fn people_playing(&self, standings: &[Standing]) -> impl Iterator<Item = (Seat, UserId)> {
        let playing = self.seats().zip(standings).filter(|(_, standing)| standing.is_playing());
        playing.filter_map(|(seat, _)| Some((seat, self.player(seat).user()?)))
    }

    /// If the seat is the host's, makes the next person who is still playing the host.
    pub fn replace_host_at(&mut self, leaving: Seat, standings: &[Standing]) {
        if self.player(leaving).user() == self.host {
            let mut others = leaving.others(self.players.len()).filter(|other| standings[other.index()].is_playing());
            self.host = others.find_map(|other| self.player(other).user());
        }
    }

    pub fn check_host(&self, user: UserId) -> Result<(), Refusal> {
        if self.host == Some(user) { Ok(()) } else { Err(Refusal::HostOnly(self.host)) }
    }

    pub fn check_host_or_moderator(&self, actor: &Actor) -> Result<(), Refusal> {
        let is_allowed = actor.can_moderate || self.host == Some(actor.person.id);
        if is_allowed { Ok(()) } else { Err(Refusal::HostOrModeratorOnly) }
    }

    pub fn change_user(&mut self, old: UserId, new: UserId) {
        if let Some(Player::Person(person)) = self.players.iter_mut().find(|player| player.user() == Some(old)) {
            person.id = new;
        }
        if self.host == Some(old) {
            self.host = Some(new);
        }
    }
}
