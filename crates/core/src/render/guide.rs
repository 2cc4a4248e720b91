//! Draws the picture that explains coordinates to new players.

use super::board::draw_edge_label;
use super::canvas::{Anchor, Area, Canvas};
use super::names::size_to_fit;
use super::sprites::{MEDIUM, TileStyle};
use super::theme::{ColourRole, Theme};
use crate::rules::{Coordinate, Direction, Square};
use crate::tiles::Spelling;

const WORD: &str = "PLAY";
/// How many squares are shown in each direction: the word, one before it, and one after it for the arrow.
const SQUARES: usize = WORD.len() + 2;
const PANEL_WIDTH: i32 = 490;
const GRID_LEFT: i32 = 58;
const GRID_TOP: i32 = 190;
const FOOTER_HEIGHT: i32 = 116;

const ARROW: [(f32, f32); 7] =
    [(-1.0, -0.3), (0.0, -0.3), (0.0, -0.9), (1.0, 0.0), (0.0, 0.9), (0.0, 0.3), (-1.0, 0.3)];

/// The words of the picture.
pub struct GuideLabels {
    pub number_first: String,
    pub letter_first: String,
    pub across: String,
    pub down: String,
    /// Says that the first word covers the star.
    pub star: String,
}

/// Returns a PNG of one word played from the star in both directions: `8H` across and `H8` down.
pub fn first_play_guide(labels: &GuideLabels, theme: Theme) -> Vec<u8> {
    let footer_top = GRID_TOP + MEDIUM.span(SQUARES);
    let mut canvas = Canvas::new(2 * PANEL_WIDTH, footer_top + FOOTER_HEIGHT);
    for (left, direction) in [0, PANEL_WIDTH].into_iter().zip(Direction::BOTH) {
        let at = Coordinate { square: Square::STAR, direction };
        draw_heading(&mut canvas, labels, left + GRID_LEFT, at);
        draw_grid(&mut canvas, left + GRID_LEFT, at);
    }
    let middle = footer_top + FOOTER_HEIGHT / 2;
    canvas.paste(&MEDIUM.star_square(), (GRID_LEFT, middle - MEDIUM.side / 2));
    let left = GRID_LEFT + MEDIUM.side + 20;
    let size = size_to_fit(&labels.star, 2 * PANEL_WIDTH - left - 12, 24);
    canvas.text(&labels.star, Anchor::Left((left, middle)), size, ColourRole::Text);
    canvas.png(theme)
}

fn draw_heading(canvas: &mut Canvas, labels: &GuideLabels, left: i32, at: Coordinate) {
    let chip = Area::new((left, 30), MEDIUM.span(2), 92);
    canvas.rounded_rect(chip, 18, ColourRole::NewTile);
    canvas.text(&at.to_string(), Anchor::Centre(chip.centre()), 50, ColourRole::NewTileLetter);
    let (order, direction) = match at.direction {
        Direction::Across => (&labels.number_first, &labels.across),
        Direction::Down => (&labels.letter_first, &labels.down),
    };
    let (start, width) = (chip.right() + 20, PANEL_WIDTH - GRID_LEFT - chip.width - 28);
    for (text, drop, largest, colour) in [(order, 20, 22, ColourRole::MutedText), (direction, 66, 38, ColourRole::Text)]
    {
        canvas.text(text, Anchor::Left((start, chip.top + drop)), size_to_fit(text, width, largest), colour);
    }
}

fn draw_grid(canvas: &mut Canvas, left: i32, at: Coordinate) {
    let shown = at.square.row() - 1..at.square.row() - 1 + SQUARES;
    let offset = |line: usize| (line - shown.start) as i32 * MEDIUM.pitch();
    let area = |square: Square| {
        Area::new((left + offset(square.column()), GRID_TOP + offset(square.row())), MEDIUM.side, MEDIUM.side)
    };
    for square in Square::all().filter(|square| shown.contains(&square.row()) && shown.contains(&square.column())) {
        canvas.paste(MEDIUM.square(square.premium()), area(square).corner());
        if square.row() == square.column() {
            let ((x, y), is_start) = (area(square).centre(), square == at.square);
            draw_edge_label(canvas, &square.column_letter().to_string(), (x, GRID_TOP - 24), is_start);
            draw_edge_label(canvas, &(square.row() + 1).to_string(), (left - 26, y), is_start);
        }
    }
    let tiles = WORD.parse::<Spelling>().unwrap_or_default();
    for (index, (tile, square)) in tiles.iter().copied().zip(at.squares()).enumerate() {
        canvas.paste(
            MEDIUM.placed(tile, if index == 0 { TileStyle::New } else { TileStyle::Plain }),
            area(square).corner(),
        );
    }
    if let Some(after) = at.squares().nth(WORD.len()) {
        let arrow = ARROW.map(|(along, aside)| match at.direction {
            Direction::Across => (along, aside),
            Direction::Down => (aside, along),
        });
        canvas.fill(area(after), ColourRole::Background);
        canvas.polygon(area(after).grown(-6), &arrow, ColourRole::Accent);
    }
}
