//! Draws the board of the classic game.

use std::sync::LazyLock;

use super::canvas::{Anchor, Area, Canvas, PixelPosition, text_width};
use super::scoreboard::{self, Scoreboard};
use super::sprites::{SMALL, TileStyle};
use super::theme::{ColourRole, Theme};
use crate::rules::{BOARD_SIZE, Board, Direction, Play, Premium, Square};

/// The width in pixels of the strip on each edge that holds the row and column labels.
const MARGIN: i32 = 40;

/// The empty board with its labels, which every picture of a board starts from.
static EMPTY: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::new(width(), height());
    for square in Square::all() {
        canvas.paste(SMALL.square(square.premium()), corner(square));
        if square.row() == square.column() {
            for (label, position) in edge_labels(square) {
                draw_edge_label(&mut canvas, &label, position, false);
            }
        }
    }
    canvas.paste(&SMALL.star_square(), corner(Square::STAR));
    canvas
});

/// Returns a PNG of the board below the players' names and scores. The tiles of `last` must already be on the board,
/// and are highlighted along with their score.
pub fn board(board: &Board, last: Option<&Play>, scores: &Scoreboard, theme: Theme) -> Vec<u8> {
    draw(board, last, scores, 0).png(theme)
}

/// Draws the picture that [`board()`] encodes, with `extra_height` empty rows of pixels below it.
pub(super) fn draw(board: &Board, last: Option<&Play>, scores: &Scoreboard, extra_height: i32) -> Canvas {
    let mut canvas = Canvas::new(width(), height() + extra_height);
    canvas.paste(&EMPTY, (0, 0));
    scores.draw(&mut canvas);
    draw_tiles(&mut canvas, board, last);
    canvas
}

fn draw_tiles(canvas: &mut Canvas, board: &Board, last: Option<&Play>) {
    for (square, tile) in board.tiles() {
        canvas.paste(SMALL.placed(tile, TileStyle::Plain), corner(square));
    }
    let Some(play) = last else { return };
    for (square, tile) in play.placed() {
        canvas.paste(SMALL.placed(tile, TileStyle::New), corner(square));
    }
    let main = play.main();
    let (width, height) = match main.at.direction {
        Direction::Across => (SMALL.span(main.spelling.len()), SMALL.side),
        Direction::Down => (SMALL.side, SMALL.span(main.spelling.len())),
    };
    let word = Area::new(corner(main.at.square), width, height);
    canvas.outline(word.grown(SMALL.gap), SMALL.radius() + SMALL.gap, SMALL.gap, ColourRole::Text);
    for (label, position) in edge_labels(main.at.square) {
        draw_edge_label(canvas, &label, position, true);
    }
    if let Some(square) = square_for_score(board, play) {
        draw_score(canvas, square, play.score());
    }
}

/// Returns an empty square next to the word, preferably at its end, where the score hides no tile or premium.
fn square_for_score(board: &Board, play: &Play) -> Option<Square> {
    let (at, length) = (play.main().at, play.main().spelling.len() as isize);
    let ends = [length, -1].map(|steps| at.square.step(at.direction, steps));
    let sides = (0..length).rev().filter_map(|steps| at.square.step(at.direction, steps));
    let sides = sides.flat_map(|square| [-1, 1].map(|steps| square.step(at.direction.other(), steps)));
    let mut near = ends.into_iter().chain(sides).flatten();
    near.find(|&square| board.get(square).is_none() && square.premium() == Premium::None)
}

fn draw_score(canvas: &mut Canvas, square: Square, score: i32) {
    let (text, centre) = (format!("+{score}"), area_of(square).centre());
    let size = (9..=17).rev().find(|&size| text_width(&text, size) <= (SMALL.side - 3) as f32).unwrap_or(9);
    canvas.fill(area_of(square), ColourRole::Background);
    canvas.text(&text, Anchor::Centre(centre), size, ColourRole::Accent);
}

/// Returns the text and position of the square's column and row labels, on all four edges.
fn edge_labels(square: Square) -> impl Iterator<Item = (String, PixelPosition)> {
    let (x, y) = area_of(square).centre();
    let edges = [MARGIN / 2 - 1, width() - MARGIN / 2 + 1].into_iter();
    edges.flat_map(move |edge| {
        [
            (square.column_letter().to_string(), (x, scoreboard::HEIGHT + edge)),
            ((square.row() + 1).to_string(), (edge, y)),
        ]
    })
}

/// Draws a row or column label. Highlighted labels show where a word starts, which helps players learn the notation.
pub(super) fn draw_edge_label(canvas: &mut Canvas, label: &str, position: PixelPosition, is_highlighted: bool) {
    if is_highlighted {
        canvas.rounded_rect(Area::around(position, 32, 28), 8, ColourRole::NewTile);
    }
    canvas.text(
        label,
        Anchor::Centre(position),
        17,
        if is_highlighted { ColourRole::NewTileLetter } else { ColourRole::MutedText },
    );
}

pub(super) fn width() -> i32 {
    SMALL.span(BOARD_SIZE) + 2 * MARGIN
}

/// Returns the height of the picture, which is the square board plus the scoreboard above it.
pub(super) fn height() -> i32 {
    scoreboard::HEIGHT + width()
}

fn corner(square: Square) -> PixelPosition {
    (MARGIN + square.column() as i32 * SMALL.pitch(), scoreboard::HEIGHT + MARGIN + square.row() as i32 * SMALL.pitch())
}

pub(super) fn area_of(square: Square) -> Area {
    Area::new(corner(square), SMALL.side, SMALL.side)
}
