//! Draws the names and scores above a board, so that the picture can be understood without the message that it is in.

use super::canvas::{Anchor, Area, Canvas, text_width};
use super::names::Names;
use super::theme::ColourRole;
use crate::rules::{MAX_SEATS, Seat, Standing, winners};

const MARGIN: i32 = 8;
const GAP: i32 = 8;
const PANEL_HEIGHT: i32 = 70;
const PADDING: i32 = 13;
const RADIUS: i32 = 3;
const NAME_SIZE: i32 = 18;
const SCORE_SIZE: i32 = 21;
const STATUS_SIZE: i32 = 14;

/// The height that the scoreboard takes at the top of a picture.
pub(super) const HEIGHT: i32 = MARGIN + PANEL_HEIGHT;

/// What is shown above a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoreboard {
    pub names: Names,
    pub standings: Vec<Standing>,
    /// The seat to mark as having the turn, if any.
    pub to_move: Option<Seat>,
    /// Whether these are the final scores, so that the winners are marked.
    pub is_final: bool,
    pub labels: StatusLabels,
}

/// The words beside a seat's score. They are in English by default.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StatusLabels {
    pub winner: String,
    pub to_play: String,
    pub resigned: String,
}

impl Default for StatusLabels {
    fn default() -> Self {
        Self { winner: "winner".to_owned(), to_play: "to play".to_owned(), resigned: "resigned".to_owned() }
    }
}

impl Scoreboard {
    /// Returns a scoreboard for a game in progress, with no seat marked as having the turn or as the winner.
    pub fn running(names: Names, standings: Vec<Standing>) -> Self {
        Self { names, standings, to_move: None, is_final: false, labels: StatusLabels::default() }
    }

    /// Draws a panel for each seat, side by side across the top of the canvas.
    pub(super) fn draw(&self, canvas: &mut Canvas) {
        let seats = self.standings.len().min(MAX_SEATS);
        let pitch = (canvas.area().width - 2 * MARGIN + GAP) / seats.max(1) as i32;
        for seat in Seat::all(seats) {
            let panel = Area::new((MARGIN + i32::from(seat.0) * pitch, MARGIN), pitch - GAP, PANEL_HEIGHT);
            self.draw_panel(canvas, seat, panel);
        }
    }

    fn draw_panel(&self, canvas: &mut Canvas, seat: Seat, panel: Area) {
        let standing = self.standings[seat.index()];
        let highlight = self.highlight(seat);
        canvas.rounded_rect(panel, RADIUS, ColourRole::Square);
        if highlight.is_some() {
            canvas.outline(panel, RADIUS, 3, ColourRole::NewTile);
        }
        let (left, width) = (panel.left + PADDING, panel.width - 2 * PADDING);
        let colour = if standing.is_playing() { ColourRole::Text } else { ColourRole::MutedText };
        self.names.draw(canvas, seat, (left, panel.top + 20), width, NAME_SIZE, colour);

        let (score, middle) = (standing.score.to_string(), panel.top + 50);
        canvas.text(&score, Anchor::Left((left, middle)), SCORE_SIZE, colour);
        let (status, colour) = match highlight {
            Some(status) => (status, ColourRole::Accent),
            None if standing.is_playing() => return,
            None => (self.labels.resigned.as_str(), ColourRole::MutedText),
        };
        let free_width = (width - GAP) as f32 - text_width(&score, SCORE_SIZE);
        if let Some(size) = (10..=STATUS_SIZE).rev().find(|&size| text_width(status, size) <= free_width) {
            // The status stands on the same baseline as the score.
            canvas.text(status, Anchor::Right((left + width, middle + (SCORE_SIZE - size) / 2)), size, colour);
        }
    }

    /// Returns the label for a seat that has won or has the turn.
    fn highlight(&self, seat: Seat) -> Option<&str> {
        if self.is_final && winners(&self.standings).contains(&seat) {
            Some(&self.labels.winner)
        } else {
            (self.to_move == Some(seat)).then_some(&self.labels.to_play)
        }
    }
}
