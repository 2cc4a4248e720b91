//! How the seats are named to people, in lists and in pictures.

use super::{Player, StageView, Status, TableView};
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
            names: self.names(),
            standings: self.standings().to_vec(),
            to_move,
            is_final: self.status == Status::Finished,
        }
    }
}
