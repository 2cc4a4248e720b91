//! Removing a person from a table: by its host, by a moderator, or by another player after three timeouts.

use serde::{Deserialize, Serialize};

use super::{Actor, Context, Refusal, Status, Table, UserId};
use crate::rules::Seat;

/// Why a seat was resigned by something other than its own player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Removal {
    /// With the timer off, seven days passed without a move.
    #[serde(rename = "silence")]
    Silence,
    /// Another player removed them after three timeouts in a row.
    #[serde(rename = "timeouts")]
    Timeouts,
    #[serde(rename = "moderator")]
    Moderator,
    /// Under club rules, they went ten minutes over their time.
    #[serde(rename = "overtime")]
    Overtime,
    /// A tournament's round ended before they had moved.
    #[serde(rename = "no_show")]
    NoShow,
    /// A tournament's round ended, and they had used more time than their opponent.
    #[serde(rename = "round_time")]
    RoundTime,
}

impl Table {
    /// In a lobby, the host or a moderator may remove someone. In a game only a moderator may, and only one who has no
    /// seat in it, so that nobody can win by removing an opponent.
    pub(super) fn kick(&mut self, actor: &Actor, target: UserId, context: &mut Context) -> Result<(), Refusal> {
        if self.status() == Status::Lobby {
            self.shared.roster.check_host_or_moderator(actor)?;
            let (lobby, shared) = self.lobby_mut()?;
            return lobby.kick(shared, target, context);
        }
        if !actor.can_moderate || self.seat_of(actor.person.id).is_some() {
            return Err(Refusal::OutsideModeratorOnly);
        }
        let seat = self.playing_seat(target).map_err(|_| Refusal::NotSeated(target))?;
        self.remove(seat, Removal::Moderator, context)
    }

    pub(super) fn remove_absent(&mut self, user: UserId, absent: Seat, context: &mut Context) -> Result<(), Refusal> {
        if self.playing_seat(user)? == absent {
            return Err(Refusal::RemovingSelf);
        }
        if !self.stage.info().absent_seats(&self.shared.roster).contains(&absent) {
            return Err(Refusal::NotAbsent);
        }
        self.remove(absent, Removal::Timeouts, context)
    }

    /// The seat must be playing.
    pub(super) fn remove(&mut self, seat: Seat, why: Removal, context: &mut Context) -> Result<(), Refusal> {
        self.shared.roster.removals.push((seat, why));
        self.resign_seat(seat, context)
    }
}
