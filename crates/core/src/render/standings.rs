//! Draws a tournament's standings as a table.

use super::canvas::{Anchor, Area, Canvas, text_width};
use super::names::{drawable, fitted, size_to_fit};
use super::theme::{ColourRole, Theme};

const WIDTH: i32 = 760;
const MARGIN: i32 = 16;
const TITLE_HEIGHT: i32 = 112;
const ROW_HEIGHT: i32 = 54;
const TEXT_SIZE: i32 = 21;
const SMALL_SIZE: i32 = 15;
// The left edge of the names, and the right edges of the other columns.
const RANK_END: i32 = 80;
const NAME_START: i32 = 100;
const NOTE_END: i32 = 460;
const RECORD_END: i32 = 600;
const SPREAD_END: i32 = WIDTH - 2 * MARGIN;

pub struct StandingsRow {
    /// A new group starts wherever this changes. An empty one is not shown.
    pub group: String,
    pub rank: usize,
    pub name: String,
    /// A word or two after the name, such as "withdrawn".
    pub note: String,
    pub record: String,
    pub spread: i32,
    pub is_marked: bool,
}

/// The words of the picture, apart from its title and rows.
pub struct StandingsLabels {
    pub subtitle: String,
    /// The heading over the wins and losses.
    pub record: String,
    pub spread: String,
    /// Stands for a name that the font cannot draw.
    pub unnamed: String,
}

/// Returns a PNG of the rows, under the tournament's name and a second line.
pub fn standings(title: &str, labels: &StandingsLabels, rows: &[StandingsRow], theme: Theme) -> Vec<u8> {
    let groups = || rows.chunk_by(|one, next| one.group == next.group);
    let mut canvas = Canvas::new(WIDTH, TITLE_HEIGHT + (rows.len() + groups().count()) as i32 * ROW_HEIGHT + MARGIN);
    let (title, size) = fitted(drawable(title), WIDTH - 4 * MARGIN, 28);
    canvas.text(&title, Anchor::Left((2 * MARGIN, 44)), size, ColourRole::Text);
    let size = size_to_fit(&labels.subtitle, WIDTH - 4 * MARGIN, 19);
    canvas.text(&labels.subtitle, Anchor::Left((2 * MARGIN, 90)), size, ColourRole::MutedText);
    let mut top = TITLE_HEIGHT;
    for group in groups() {
        let middle = top + ROW_HEIGHT * 3 / 5;
        canvas.text(&group[0].group, Anchor::Left((2 * MARGIN, middle)), 19, ColourRole::Accent);
        canvas.text(&labels.record, Anchor::Right((RECORD_END, middle)), SMALL_SIZE, ColourRole::MutedText);
        let size = size_to_fit(&labels.spread, SPREAD_END - RECORD_END - 8, SMALL_SIZE);
        canvas.text(&labels.spread, Anchor::Right((SPREAD_END, middle)), size, ColourRole::MutedText);
        for row in group {
            top += ROW_HEIGHT;
            draw_row(&mut canvas, row, &labels.unnamed, Area::new((MARGIN, top), WIDTH - 2 * MARGIN, ROW_HEIGHT - 6));
        }
        top += ROW_HEIGHT;
    }
    canvas.png(theme)
}

fn draw_row(canvas: &mut Canvas, row: &StandingsRow, unnamed: &str, area: Area) {
    canvas.rounded_rect(area, 3, ColourRole::Square);
    if row.is_marked {
        canvas.outline(area, 3, 3, ColourRole::NewTile);
    }
    let middle = area.centre().1;
    let note_width = if row.note.is_empty() { 0 } else { text_width(&row.note, SMALL_SIZE) as i32 + MARGIN };
    let name = Some(drawable(&row.name)).filter(|name| !name.is_empty()).unwrap_or_else(|| unnamed.to_owned());
    let (name, size) = fitted(name, NOTE_END - note_width - NAME_START, TEXT_SIZE);
    canvas.text(&row.rank.to_string(), Anchor::Right((RANK_END, middle)), TEXT_SIZE, ColourRole::MutedText);
    canvas.text(&name, Anchor::Left((NAME_START, middle)), size, ColourRole::Text);
    canvas.text(&row.note, Anchor::Right((NOTE_END, middle)), SMALL_SIZE, ColourRole::Accent);
    canvas.text(&row.record, Anchor::Right((RECORD_END, middle)), TEXT_SIZE, ColourRole::Text);
    canvas.text(&format!("{:+}", row.spread), Anchor::Right((SPREAD_END, middle)), TEXT_SIZE, ColourRole::Text);
}
