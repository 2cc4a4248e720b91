//! Cached images of tiles and squares. Each is drawn on first use, and is shared by every theme.

use std::f32::consts::PI;
use std::sync::OnceLock;

use super::canvas::{Anchor, Area, Canvas};
use super::theme::ColourRole;
use crate::rules::Premium;
use crate::tiles::{Letter, PlacedTile, Tile};

pub(super) static SMALL: Sprites = Sprites::new(46, 4);
pub(super) static MEDIUM: Sprites = Sprites::new(64, 4);
pub(super) static LARGE: Sprites = Sprites::new(92, 8);

/// How a tile is drawn.
#[derive(Clone, Copy)]
pub(super) enum TileStyle {
    Plain,
    /// The tile belongs to the latest play.
    New,
    /// The tile was returned to the bag after a challenge in the Pass game.
    Returned,
}

/// The number of different tile faces: each letter, each letter played as a blank, and the unplayed blank.
const FACES: usize = 2 * Letter::COUNT + 1;

/// The sprites of one size.
pub(super) struct Sprites {
    pub side: i32,
    pub gap: i32,
    tiles: [[OnceLock<Canvas>; FACES]; TileStyle::Returned as usize + 1],
    squares: [OnceLock<Canvas>; Premium::TripleWord as usize + 1],
}

impl Sprites {
    const fn new(side: i32, gap: i32) -> Self {
        Self {
            side,
            gap,
            tiles: [const { [const { OnceLock::new() }; _] }; _],
            squares: [const { OnceLock::new() }; _],
        }
    }

    /// Returns the distance in pixels from the start of one square to the start of the next.
    pub const fn pitch(&self) -> i32 {
        self.side + self.gap
    }

    /// Returns the length in pixels of a line of `squares` squares, including the gaps between them.
    pub const fn span(&self, squares: usize) -> i32 {
        squares as i32 * self.pitch() - self.gap
    }

    pub const fn radius(&self) -> i32 {
        self.percent(13)
    }

    /// Returns a percentage of the side of a square, rounded to whole pixels.
    const fn percent(&self, percentage: i32) -> i32 {
        (self.side * percentage + 50) / 100
    }

    pub fn placed(&self, tile: PlacedTile, style: TileStyle) -> &Canvas {
        let face = tile.letter.index() + if tile.is_blank { Letter::COUNT } else { 0 };
        self.tiles[style as usize][face].get_or_init(|| self.draw_tile(tile.letter.to_char(), tile.tile(), style))
    }

    pub fn on_rack(&self, tile: Tile) -> &Canvas {
        match tile {
            Tile::Letter(letter) => self.placed(PlacedTile { letter, is_blank: false }, TileStyle::Plain),
            Tile::Blank => self.tiles[TileStyle::Plain as usize][FACES - 1]
                .get_or_init(|| self.draw_tile('?', tile, TileStyle::Plain)),
        }
    }

    pub fn square(&self, premium: Premium) -> &Canvas {
        self.squares[premium as usize].get_or_init(|| {
            let (fill, label) = match premium {
                Premium::None => (ColourRole::Square, ColourRole::Square),
                Premium::DoubleLetter => (ColourRole::DoubleLetter, ColourRole::DoubleLetterLabel),
                Premium::TripleLetter => (ColourRole::TripleLetter, ColourRole::TripleLabel),
                Premium::DoubleWord => (ColourRole::DoubleWord, ColourRole::DoubleWordLabel),
                Premium::TripleWord => (ColourRole::TripleWord, ColourRole::TripleLabel),
            };
            let mut sprite = self.filled(fill);
            sprite.text(premium.label(), Anchor::Centre(sprite.area().centre()), self.percent(32), label);
            sprite
        })
    }

    pub fn star_square(&self) -> Canvas {
        let mut sprite = self.filled(ColourRole::DoubleWord);
        sprite.polygon(sprite.area().grown(-self.percent(11)), &star(), ColourRole::Accent);
        sprite
    }

    fn filled(&self, colour: ColourRole) -> Canvas {
        let mut sprite = Canvas::new(self.side, self.side);
        sprite.rounded_rect(sprite.area(), self.radius(), colour);
        sprite
    }

    fn draw_tile(&self, letter: char, tile: Tile, style: TileStyle) -> Canvas {
        let (fill, edge, colour) = match style {
            TileStyle::Plain => (ColourRole::Tile, ColourRole::TileEdge, ColourRole::TileLetter),
            TileStyle::New => (ColourRole::NewTile, ColourRole::NewTileEdge, ColourRole::NewTileLetter),
            TileStyle::Returned => (ColourRole::Square, ColourRole::Square, ColourRole::MutedText),
        };
        let mut sprite = Canvas::new(self.side, self.side);
        let face = Area { height: self.side - self.percent(8), ..sprite.area() };
        sprite.rounded_rect(Area::new((0, self.side / 2), self.side, self.side / 2), self.radius(), edge);
        sprite.rounded_rect(face, self.radius(), fill);

        let ((x, y), letter) = (face.centre(), letter.to_string());
        if tile == Tile::Blank {
            let radius = self.percent(42);
            sprite.rounded_rect(Area::around((x, y), 2 * radius, 2 * radius), radius, ColourRole::Blank);
            sprite.text(&letter, Anchor::Centre((x, y)), self.percent(44), ColourRole::BlankLetter);
        } else {
            // Wide letters, and letters with a two-digit value, are shrunk or moved left so as not to touch the value.
            let (shift, size) = match letter.as_str() {
                "Q" => (12, 48),
                "Z" => (12, 52),
                "W" => (6, 48),
                _ => (6, 52),
            };
            let position = (x - self.percent(shift), y - self.percent(4));
            sprite.text(&letter, Anchor::Centre(position), self.percent(size), colour);
            let corner = (face.right() - self.percent(5), face.bottom() - self.percent(15));
            sprite.text(&tile.value().to_string(), Anchor::Right(corner), self.percent(21), colour);
        }
        sprite
    }
}

/// Returns the corners of a five-pointed star, for [`Canvas::polygon`].
pub(super) fn star() -> [(f32, f32); 10] {
    std::array::from_fn(|corner| {
        let (sine, cosine) = (corner as f32 * PI / 5.0).sin_cos();
        let reach = if corner % 2 == 0 { 1.0 } else { 0.45 };
        (reach * sine, 0.07 - reach * cosine)
    })
}
