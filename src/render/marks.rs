//! Small signs that several pictures share.

use super::canvas::{Anchor, Area, Canvas, Spot};
use super::theme::Ink;
use crate::rules::Seat;

pub(super) const BADGE_SIDE: i32 = 48;

pub(super) fn seat_ink(seat: Seat) -> Ink {
    Ink::SEATS[seat.index() % Ink::SEATS.len()]
}

/// The seat's number, from 1, on a disc of its colour.
pub(super) fn draw_badge(canvas: &mut Canvas, seat: Seat, centre: Spot) {
    canvas.rounded(Area::around(centre, BADGE_SIDE, BADGE_SIDE), BADGE_SIDE / 2, seat_ink(seat));
    canvas.text(&(seat.index() + 1).to_string(), Anchor::Centre(centre), 26, Ink::Ground);
}
