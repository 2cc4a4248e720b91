//! The game clocks of club rules in words.

use super::{Markup, say};
use crate::rules::Seat;
use crate::table::{Countdown, OVERTIME_LIMIT, OVERTIME_PENALTY, TableView, UnixTime};

/// What a seat's clock showed when the turn began, such as `12:05`, or `−0:40` in overtime.
pub(super) fn reading(table: &TableView, seat: Seat) -> Option<String> {
    let seconds = *table.clocks.get(seat.index())?;
    Some(format!("{}{}:{:02}", if seconds < 0 { "−" } else { "" }, seconds.abs() / 60, seconds.abs() % 60))
}

/// Says when the mover's clock runs out or, if it had run out before this turn, when they lose the game. It is `None`
/// unless a game clock is running.
pub(super) fn deadline(markup: Markup, table: &TableView) -> Option<String> {
    let mover = table.seats().find(|&seat| table.waits_for(seat)).filter(|_| !table.awaits_acceptance())?;
    let is_in_overtime = *table.clocks.get(mover.index())? <= 0;
    Some(match table.countdown {
        Countdown::None => String::new(),
        Countdown::Paused { .. } => say!(markup, "clock-paused"),
        Countdown::Until(loss) if is_in_overtime => say!(markup, "clock-overtime", when = markup.when(loss)),
        Countdown::Until(UnixTime(loss)) => {
            say!(markup, "clock-runs-out", when = markup.when(UnixTime(loss - OVERTIME_LIMIT.as_secs().cast_signed())))
        }
    })
}

pub(super) fn overtime_rule(markup: Markup) -> String {
    say!(markup, "clock-overtime-rule", points = OVERTIME_PENALTY, minutes = OVERTIME_LIMIT.as_secs() / 60)
}
