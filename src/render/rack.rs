//! A rack, alone or under the board.

use super::board;
use super::canvas::{Area, Canvas};
use super::scoreboard::Scoreboard;
use super::sprites::{LARGE, Sprites};
use super::theme::{Ink, Theme};
use crate::rules::{Board, Play};
use crate::tiles::{RACK_SIZE, Tile};

const MARGIN: i32 = 16;
const LEDGE_HEIGHT: i32 = 18;
/// How far the ledge reaches beyond a full rack.
const OVERHANG: i32 = 8;

/// The tiles in the order given, as a PNG.
pub fn rack(tiles: &[Tile], theme: Theme) -> Vec<u8> {
    let mut canvas = Canvas::new(LARGE.span(RACK_SIZE) + 2 * (OVERHANG + MARGIN), MARGIN + room(&LARGE));
    draw(&mut canvas, tiles, &LARGE);
    canvas.png(theme)
}

/// One PNG of the board with the rack below it.
pub fn board_with_rack(
    board: &Board,
    last: Option<&Play>,
    scores: &Scoreboard,
    tiles: &[Tile],
    theme: Theme,
) -> Vec<u8> {
    let mut canvas = board::draw(board, last, scores, MARGIN / 2 + room(&LARGE));
    draw(&mut canvas, tiles, &LARGE);
    canvas.png(theme)
}

/// The height that [`draw`] needs.
pub(super) const fn room(sprites: &Sprites) -> i32 {
    sprites.side + LEDGE_HEIGHT + MARGIN
}

/// Draws at the foot of the canvas, in the middle.
pub(super) fn draw(canvas: &mut Canvas, tiles: &[Tile], sprites: &Sprites) {
    let tiles = &tiles[..tiles.len().min(RACK_SIZE)];
    let (middle, top) = (canvas.area().centre().0, canvas.area().bottom() - room(sprites));
    for (place, &tile) in (0..).zip(tiles) {
        canvas.paste(sprites.on_rack(tile), (middle - sprites.span(tiles.len()) / 2 + place * sprites.pitch(), top));
    }
    let width = sprites.span(RACK_SIZE) + 2 * OVERHANG;
    let ledge = Area::new((middle - width / 2, top + sprites.side), width, LEDGE_HEIGHT);
    canvas.rounded(ledge, 6, Ink::LedgeEdge);
    canvas.rounded(Area { height: LEDGE_HEIGHT - 6, ..ledge }, 6, Ink::Ledge);
}
