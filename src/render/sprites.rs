//! Tiles and squares. Each is drawn once, when it is first wanted, and serves every theme.

use std::f32::consts::PI;
use std::sync::OnceLock;

use super::canvas::{Anchor, Area, Canvas};
use super::theme::Ink;
use crate::rules::Premium;
use crate::tiles::{Letter, PlacedTile, Tile};

pub(super) static SMALL: Sprites = Sprites::new(46, 4);
pub(super) static MEDIUM: Sprites = Sprites::new(64, 4);
pub(super) static LARGE: Sprites = Sprites::new(92, 8);

#[derive(Clone, Copy)]
pub(super) enum Look {
    Plain,
    /// Just played.
    New,
    /// Sent back to the bag.
    Returned,
}

/// Each letter, each letter as a blank, and the bare blank.
const FACES: usize = 2 * Letter::COUNT + 1;

/// The sprites of one size.
pub(super) struct Sprites {
    pub side: i32,
    pub gap: i32,
    tiles: [[OnceLock<Canvas>; FACES]; Look::Returned as usize + 1],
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

    /// From one square to the next.
    pub const fn pitch(&self) -> i32 {
        self.side + self.gap
    }

    /// The length of so many squares in a line.
    pub const fn span(&self, squares: usize) -> i32 {
        squares as i32 * self.pitch() - self.gap
    }

    pub const fn radius(&self) -> i32 {
        self.percent(13)
    }

    const fn percent(&self, share: i32) -> i32 {
        (self.side * share + 50) / 100
    }

    pub fn placed(&self, tile: PlacedTile, look: Look) -> &Canvas {
        let face = tile.letter.index() + if tile.is_blank { Letter::COUNT } else { 0 };
        self.tiles[look as usize][face].get_or_init(|| self.draw_tile(tile.letter.to_char(), tile.tile(), look))
    }

    pub fn on_rack(&self, tile: Tile) -> &Canvas {
        match tile {
            Tile::Letter(letter) => self.placed(PlacedTile { letter, is_blank: false }, Look::Plain),
            Tile::Blank => {
                self.tiles[Look::Plain as usize][FACES - 1].get_or_init(|| self.draw_tile('?', tile, Look::Plain))
            }
        }
    }

    pub fn square(&self, premium: Premium) -> &Canvas {
        self.squares[premium as usize].get_or_init(|| {
            let (fill, label) = match premium {
                Premium::None => (Ink::Square, Ink::Square),
                Premium::DoubleLetter => (Ink::DoubleLetter, Ink::DoubleLetterLabel),
                Premium::TripleLetter => (Ink::TripleLetter, Ink::TripleLabel),
                Premium::DoubleWord => (Ink::DoubleWord, Ink::DoubleWordLabel),
                Premium::TripleWord => (Ink::TripleWord, Ink::TripleLabel),
            };
            let mut sprite = self.filled(fill);
            sprite.text(premium.label(), Anchor::Centre(sprite.area().centre()), self.percent(32), label);
            sprite
        })
    }

    pub fn star_square(&self) -> Canvas {
        let mut sprite = self.filled(Ink::DoubleWord);
        sprite.polygon(sprite.area().grown(-self.percent(11)), &star(), Ink::Accent);
        sprite
    }

    fn filled(&self, ink: Ink) -> Canvas {
        let mut sprite = Canvas::new(self.side, self.side);
        sprite.rounded(sprite.area(), self.radius(), ink);
        sprite
    }

    fn draw_tile(&self, letter: char, tile: Tile, look: Look) -> Canvas {
        let (fill, edge, ink) = match look {
            Look::Plain => (Ink::Tile, Ink::TileEdge, Ink::TileLetter),
            Look::New => (Ink::NewTile, Ink::NewTileEdge, Ink::NewTileLetter),
            Look::Returned => (Ink::Square, Ink::Square, Ink::QuietText),
        };
        let mut sprite = Canvas::new(self.side, self.side);
        let face = Area { height: self.side - self.percent(8), ..sprite.area() };
        sprite.rounded(Area::new((0, self.side / 2), self.side, self.side / 2), self.radius(), edge);
        sprite.rounded(face, self.radius(), fill);

        let ((x, y), letter) = (face.centre(), letter.to_string());
        if tile == Tile::Blank {
            let radius = self.percent(42);
            sprite.rounded(Area::around((x, y), 2 * radius, 2 * radius), radius, Ink::Blank);
            sprite.text(&letter, Anchor::Centre((x, y)), self.percent(44), Ink::BlankLetter);
        } else {
            // The widest letters and values must make room for each other.
            let (shift, size) = match letter.as_str() {
                "Q" => (12, 48),
                "Z" => (12, 52),
                "W" => (6, 48),
                _ => (6, 52),
            };
            let spot = (x - self.percent(shift), y - self.percent(4));
            sprite.text(&letter, Anchor::Centre(spot), self.percent(size), ink);
            let corner = (face.right() - self.percent(5), face.bottom() - self.percent(15));
            sprite.text(&tile.value().to_string(), Anchor::Right(corner), self.percent(21), ink);
        }
        sprite
    }
}

/// The corners of a five-pointed star.
pub(super) fn star() -> [(f32, f32); 10] {
    std::array::from_fn(|corner| {
        let (sine, cosine) = (corner as f32 * PI / 5.0).sin_cos();
        let reach = if corner % 2 == 0 { 1.0 } else { 0.45 };
        (reach * sine, 0.07 - reach * cosine)
    })
}
