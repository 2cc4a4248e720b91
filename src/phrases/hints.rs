//! The text of a hint.

use super::{Markup, say};
use crate::rules::Direction;
use crate::service::Hint;
use crate::table::HintStep;

pub fn hint(markup: Markup, hint: &Hint) -> String {
    let Some(play) = &hint.play else {
        let can_swap = hint.player_view.classic_view().is_ok_and(|view| view.public.bag > 0);
        return if can_swap { say!(markup, "hint-swap") } else { say!(markup, "hint-pass") };
    };
    let (at, spelling) = (play.main().at, &play.main().spelling);
    let square = at.square.to_string();
    let (column, row) = square.split_at(1);
    let (points, letters) = (play.score(), spelling.len());
    let initial = spelling.iter().next().map_or("", |tile| tile.letter.text());
    let is_across = at.direction == Direction::Across;
    match hint.step {
        HintStep::Line if is_across => say!(markup, "hint-row", row, points),
        HintStep::Line => say!(markup, "hint-column", column, points),
        HintStep::Outline if is_across => say!(markup, "hint-row-outline", row, square, letters, initial),
        HintStep::Outline => say!(markup, "hint-column-outline", column, square, letters, initial),
        HintStep::Play => say!(markup, "hint-word"),
    }
}
