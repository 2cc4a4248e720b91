//! Draws a rack, alone or below the board.

use super::board;
use super::canvas::{Anchor, Area, Canvas};
use super::names::Names;
use super::scoreboard::{self, Scoreboard};
use super::sprites::{LARGE, Sprites};
use super::theme::{ColourRole, Theme};
use crate::rules::{Board, Play};
use crate::tiles::{RACK_SIZE, Tile};

const MARGIN: i32 = 16;
/// The height of the ledge, which is the bar that the tiles stand on.
const LEDGE_HEIGHT: i32 = 18;
/// How far the ledge reaches beyond a full rack.
const OVERHANG: i32 = 8;

/// Returns a PNG of a rack with the tiles in the order given.
pub fn rack(tiles: &[Tile], theme: Theme) -> Vec<u8> {
    let mut canvas = Canvas::new(LARGE.span(RACK_SIZE) + 2 * (OVERHANG + MARGIN), MARGIN + height(&LARGE));
    draw(&mut canvas, tiles, &LARGE);
    canvas.png(theme)
}

/// Returns a PNG of the board with the rack below it.
pub fn board_with_rack(
    board: &Board,
    last: Option<&Play>,
    scores: &Scoreboard,
    tiles: &[Tile],
    theme: Theme,
) -> Vec<u8> {
    let mut canvas = board::draw(board, last, scores, MARGIN / 2 + height(&LARGE));
    draw(&mut canvas, tiles, &LARGE);
    canvas.png(theme)
}

/// Returns a PNG of a puzzle: the board and the rack, under a title in place of the scores.
pub fn puzzle(title: &str, board: &Board, last: Option<&Play>, tiles: &[Tile], theme: Theme) -> Vec<u8> {
    let no_scores = Scoreboard::running(Names::new([""; 0]), Vec::new());
    let mut canvas = board::draw(board, last, &no_scores, MARGIN / 2 + height(&LARGE));
    canvas.text(title, Anchor::Centre((board::width() / 2, scoreboard::HEIGHT / 2 + 6)), 26, ColourRole::Text);
    draw(&mut canvas, tiles, &LARGE);
    canvas.png(theme)
}

/// Returns the height that [`draw`] needs.
pub(super) const fn height(sprites: &Sprites) -> i32 {
    sprites.side + LEDGE_HEIGHT + MARGIN
}

/// Draws the rack centred at the bottom of the canvas.
pub(super) fn draw(canvas: &mut Canvas, tiles: &[Tile], sprites: &Sprites) {
    let tiles = &tiles[..tiles.len().min(RACK_SIZE)];
    let (middle, top) = (canvas.area().centre().0, canvas.area().bottom() - height(sprites));
    for (place, &tile) in (0..).zip(tiles) {
        canvas.paste(sprites.on_rack(tile), (middle - sprites.span(tiles.len()) / 2 + place * sprites.pitch(), top));
    }
    let width = sprites.span(RACK_SIZE) + 2 * OVERHANG;
    let ledge = Area::new((middle - width / 2, top + sprites.side), width, LEDGE_HEIGHT);
    canvas.rounded_rect(ledge, 6, ColourRole::LedgeEdge);
    canvas.rounded_rect(Area { height: LEDGE_HEIGHT - 6, ..ledge }, 6, ColourRole::Ledge);
}
