//! The text of a hint.

use super::{Markup, counted};
use crate::rules::Direction;
use crate::service::Hint;
use crate::table::HintStep;

pub fn hint(markup: Markup, hint: &Hint) -> String {
    let Some(play) = &hint.play else {
        let can_swap = hint.player_view.classic_view().is_ok_and(|view| view.public.bag > 0);
        let advice = if can_swap { "swap" } else { "pass" };
        return format!("I can find no word for these tiles. Try {}.", markup.command(advice));
    };
    let (at, word) = (play.main().at, play.main().spelling.word());
    let square = at.square.to_string();
    let (column, row) = square.split_at(1);
    let line = match at.direction {
        Direction::Across => format!("across {}", markup.bold(format!("row {row}"))),
        Direction::Down => format!("down {}", markup.bold(format!("column {column}"))),
    };
    match hint.step {
        HintStep::Line => format!("Look {line}: there is a word for {}.", counted(play.score(), "point")),
        HintStep::Outline => format!(
            "Look {line}, from {square}: it has {} and starts with {}.",
            markup.bold(counted(word.len(), "letter")),
            markup.bold(&word[..1])
        ),
        HintStep::Play => "Here is the word.".to_owned(),
    }
}
