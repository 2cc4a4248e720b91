//! Cached images of tiles and squares. Each is drawn on first use, and is shared by every theme.

use std::f32::consts::PI;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{canonical_combining_class, is_combining_mark};

use super::canvas::{Anchor, Area, Canvas, text_width};
use super::theme::ColourRole;
use crate::rules::Premium;
use crate::tiles::{Letter, MAX_LETTERS, PlacedTile, Tile, TileSet};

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

/// One tile set's sprites, by style, then by whether the tile is a blank, and then by letter.
type TileSprites = [[[OnceLock<Canvas>; MAX_LETTERS]; 2]; TileStyle::Returned as usize + 1];

/// The sprites of one size.
pub(super) struct Sprites {
    pub side: i32,
    pub gap: i32,
    tiles: [OnceLock<Box<TileSprites>>; TileSet::COUNT],
    unplayed_blank: OnceLock<Canvas>,
    squares: [OnceLock<Canvas>; Premium::TripleWord as usize + 1],
}

impl Sprites {
    const fn new(side: i32, gap: i32) -> Self {
        Self {
            side,
            gap,
            tiles: [const { OnceLock::new() }; _],
            unplayed_blank: OnceLock::new(),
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
        let none_drawn = || Box::new([const { [const { [const { OnceLock::new() }; _] }; _] }; _]);
        let sprites = self.tiles[tile.letter.tile_set().index()].get_or_init(none_drawn);
        sprites[style as usize][usize::from(tile.is_blank)][tile.letter.index()]
            .get_or_init(|| self.draw_tile(tile.letter.text(), tile.tile(), style))
    }

    pub fn on_rack(&self, tile: Tile) -> &Canvas {
        match tile {
            Tile::Letter(letter) => self.placed(PlacedTile { letter, is_blank: false }, TileStyle::Plain),
            Tile::Blank => self.unplayed_blank.get_or_init(|| self.draw_tile("?", tile, TileStyle::Plain)),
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

    fn draw_tile(&self, text: &str, tile: Tile, style: TileStyle) -> Canvas {
        let (fill, edge, colour) = match style {
            TileStyle::Plain => (ColourRole::Tile, ColourRole::TileEdge, ColourRole::TileLetter),
            TileStyle::New => (ColourRole::NewTile, ColourRole::NewTileEdge, ColourRole::NewTileLetter),
            TileStyle::Returned => (ColourRole::Square, ColourRole::Square, ColourRole::MutedText),
        };
        let mut sprite = Canvas::new(self.side, self.side);
        let face = Area { height: self.side - self.percent(8), ..sprite.area() };
        sprite.rounded_rect(Area::new((0, self.side / 2), self.side, self.side / 2), self.radius(), edge);
        sprite.rounded_rect(face, self.radius(), fill);

        let (x, y) = face.centre();
        // A mark above or below a letter needs room, and several letters need the tile's whole width.
        let has_mark = text.nfd().any(is_combining_mark);
        let fitted = |size: i32, width: i32| {
            let widest = self.percent(width) as f32 / text_width(text, 100) * 100.0;
            self.percent(size).min(widest as i32)
        };
        if let Some(letter) = tile.letter() {
            let Layout { left, up, size, width } = Layout::of(letter);
            sprite.text(
                text,
                Anchor::Centre((x - self.percent(left), y - self.percent(up))),
                fitted(size, width),
                colour,
            );
            let corner = (face.right() - self.percent(5), face.bottom() - self.percent(15));
            sprite.text(&tile.value().to_string(), Anchor::Right(corner), self.percent(21), colour);
        } else {
            let radius = self.percent(42);
            sprite.rounded_rect(Area::around((x, y), 2 * radius, 2 * radius), radius, ColourRole::Blank);
            let size = fitted(if has_mark { 38 } else { 44 }, 74);
            sprite.text(
                text,
                Anchor::Centre((x, y + self.percent(if has_mark_above(text) { 4 } else { 0 }))),
                size,
                ColourRole::BlankLetter,
            );
        }
        sprite
    }
}

/// Where a letter goes on its tile, in percentages of the tile's side.
struct Layout {
    left: i32,
    up: i32,
    size: i32,
    /// The letter is made smaller if it would be wider than this.
    width: i32,
}

impl Layout {
    /// Wide letters, and letters with a two-digit value, are shrunk or moved aside so as not to touch the value.
    fn of(letter: Letter) -> Self {
        let (text, left) = (letter.text(), if letter.value() >= 10 { 12 } else { 6 });
        match text {
            _ if letter.is_several() => Self { left: 0, up: 13, size: 42, width: 90 },
            _ if has_mark_above(text) => Self { left, up: -2, size: 48, width: 70 },
            "Q" | "W" | "Æ" => Self { left, up: 4, size: 48, width: if left > 6 { 62 } else { 74 } },
            _ if text.nfd().any(is_combining_mark) => Self { left, up: 9, size: 48, width: 70 },
            _ => Self { left, up: 4, size: 52, width: 74 },
        }
    }
}

fn has_mark_above(text: &str) -> bool {
    const ABOVE: u8 = 230;
    text.nfd().any(|character| canonical_combining_class(character) == ABOVE)
}

/// Returns the corners of a five-pointed star, for [`Canvas::polygon`].
pub(super) fn star() -> [(f32, f32); 10] {
    std::array::from_fn(|corner| {
        let (sine, cosine) = (corner as f32 * PI / 5.0).sin_cos();
        let reach = if corner % 2 == 0 { 1.0 } else { 0.45 };
        (reach * sine, 0.07 - reach * cosine)
    })
}
