//! The names by which seats are shown in lists and pictures, and by which people refer to them.

use super::{Player, Refusal, StageView, Status, TableView, UserId};
use crate::render::{Names, Scoreboard};
use crate::rules::Seat;

impl TableView {
    /// A name that [`TableView::seat_called`] reads back as this seat and no other. It is the player's name, with
    /// the seat's letter added if another player has the same name or if it could be read as a number or a mention.
    pub fn seat_label(&self, seat: Seat) -> String {
        let name = self.player(seat).name();
        let lower_case = name.to_lowercase();
        let namesakes = self.players.iter().filter(|player| player.name().to_lowercase() == lower_case).count();
        let is_misleading = name.starts_with(['#', '<'])
            || name.trim_matches(['@', '!', '>']).parse::<u64>().is_ok()
            || lower_case.contains("(seat ");
        if namesakes > 1 || is_misleading { format!("{name} (seat {})", seat.letter()) } else { name }
    }

    /// Finds the seat that someone has typed. It accepts a [label](Self::seat_label), a number such as `#2` with
    /// anything after it, a mention, or the start of a name if only one name starts that way.
    pub fn seat_called(&self, typed: &str) -> Result<Seat, Refusal> {
        let typed = typed.trim();
        let number =
            typed.strip_prefix('#').map_or(typed, |rest| rest.split(' ').next().unwrap_or_default()).parse::<u8>().ok();
        let user: Option<UserId> = typed.trim_matches(['<', '@', '!', '>']).parse().ok();
        let name = typed.trim_start_matches('@').to_lowercase();
        let is_named = |seat: &Seat| !name.is_empty() && self.player(*seat).name().to_lowercase().starts_with(&name);
        let by_name =
            || Some(self.seats().filter(is_named).collect::<Vec<_>>()).filter(|named| named.len() == 1)?.pop();
        let by_number = self.seats().find(|seat| Some(seat.0 + 1) == number);
        let by_label = self.seats().find(|&seat| self.seat_label(seat).to_lowercase() == typed.to_lowercase());
        by_label.or(by_number).or_else(|| self.seat_of(user?)).or_else(by_name).ok_or(Refusal::NoSuchSeat)
    }

    /// The players' names, for a picture.
    pub fn names(&self) -> Names {
        Names::new(self.players.iter().map(Player::name))
    }

    /// The names and scores as they stand, for a picture of the board.
    pub fn scoreboard(&self) -> Scoreboard {
        let to_move = match &self.stage {
            StageView::Classic(game) if self.status == Status::Running => game.to_move,
            _ => None,
        };
        Scoreboard {
            to_move,
            is_final: self.status == Status::Finished,
            ..Scoreboard::running(self.names(), self.standings().to_vec())
        }
    }
}
