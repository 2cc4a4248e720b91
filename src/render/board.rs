//! The board of the classic game.

use std::sync::LazyLock;

use super::canvas::{Anchor, Area, Canvas, Spot, text_width};
use super::scoreboard::{self, Scoreboard};
use super::sprites::{Look, SMALL};
use super::theme::{Ink, Theme};
use crate::rules::{BOARD_SIZE, Board, Direction, Play, Premium, Square};

/// The room for coordinates on each edge.
const MARGIN: i32 = 40;

static EMPTY: LazyLock<Canvas> = LazyLock::new(|| {
    let mut canvas = Canvas::new(width(), height());
    for square in Square::all() {
        canvas.paste(SMALL.square(square.premium()), corner(square));
        if square.row() == square.column() {
            for (label, spot) in coordinates(square) {
                draw_coordinate(&mut canvas, &label, spot, false);
            }
        }
    }
    canvas.paste(&SMALL.star_square(), corner(Square::STAR));
    canvas
});

/// The board under the players' names and scores, as a PNG. The tiles of `last` are on the board already, and are
/// marked with their score.
pub fn board(board: &Board, last: Option<&Play>, scores: &Scoreboard, theme: Theme) -> Vec<u8> {
    draw(board, last, scores, 0).png(theme)
}

/// The same picture, with so many empty rows of pixels under it.
pub(super) fn draw(board: &Board, last: Option<&Play>, scores: &Scoreboard, room_below: i32) -> Canvas {
    let mut canvas = Canvas::new(width(), height() + room_below);
    canvas.paste(&EMPTY, (0, 0));
    scores.draw(&mut canvas);
    draw_tiles(&mut canvas, board, last);
    canvas
}

fn draw_tiles(canvas: &mut Canvas, board: &Board, last: Option<&Play>) {
    for (square, tile) in board.tiles() {
        canvas.paste(SMALL.placed(tile, Look::Plain), corner(square));
    }
    let Some(play) = last else { return };
    for (square, tile) in play.placed() {
        canvas.paste(SMALL.placed(tile, Look::New), corner(square));
    }
    let main = play.main();
    let (width, height) = match main.at.direction {
        Direction::Across => (SMALL.span(main.spelling.len()), SMALL.side),
        Direction::Down => (SMALL.side, SMALL.span(main.spelling.len())),
    };
    let word = Area::new(corner(main.at.square), width, height);
    canvas.outline(word.grown(SMALL.gap), SMALL.radius() + SMALL.gap, SMALL.gap, Ink::Text);
    for (label, spot) in coordinates(main.at.square) {
        draw_coordinate(canvas, &label, spot, true);
    }
    if let Some(square) = square_for_score(board, play) {
        draw_score(canvas, square, play.score());
    }
}

/// An empty square near the word's end, where the score hides neither a tile nor a premium.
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
    canvas.fill(area_of(square), Ink::Ground);
    canvas.text(&text, Anchor::Centre(centre), size, Ink::Accent);
}

/// The square's column and row, on all four edges.
fn coordinates(square: Square) -> impl Iterator<Item = (String, Spot)> {
    let (x, y) = area_of(square).centre();
    let edges = [MARGIN / 2 - 1, width() - MARGIN / 2 + 1].into_iter();
    edges.flat_map(move |edge| {
        [
            (square.column_letter().to_string(), (x, scoreboard::HEIGHT + edge)),
            ((square.row() + 1).to_string(), (edge, y)),
        ]
    })
}

/// A lit coordinate says where a word starts, which teaches the notation in passing.
pub(super) fn draw_coordinate(canvas: &mut Canvas, label: &str, spot: Spot, is_lit: bool) {
    if is_lit {
        canvas.rounded(Area::around(spot, 32, 28), 8, Ink::NewTile);
    }
    canvas.text(label, Anchor::Centre(spot), 17, if is_lit { Ink::NewTileLetter } else { Ink::QuietText });
}

pub(super) fn width() -> i32 {
    SMALL.span(BOARD_SIZE) + 2 * MARGIN
}

/// The board is square, and the scoreboard is above it.
pub(super) fn height() -> i32 {
    scoreboard::HEIGHT + width()
}

fn corner(square: Square) -> Spot {
    (MARGIN + square.column() as i32 * SMALL.pitch(), scoreboard::HEIGHT + MARGIN + square.row() as i32 * SMALL.pitch())
}

pub(super) fn area_of(square: Square) -> Area {
    Area::new(corner(square), SMALL.side, SMALL.side)
}
