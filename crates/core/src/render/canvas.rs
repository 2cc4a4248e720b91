//! An indexed-colour canvas that draws anti-aliased shapes and text, and encodes itself as a PNG.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point;

use super::palette::PALETTE;
use super::theme::{ColourRole, Theme};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/Lexend-SemiBold.ttf")).expect("the built-in font is sound")
});

/// The font's line height divided by its cap height.
const LINE_HEIGHT: f32 = 1250.0 / 700.0;

/// A position in pixels, as x from the left and y from the top.
pub(super) type PixelPosition = (i32, i32);

/// A rectangle, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new((left, top): PixelPosition, width: i32, height: i32) -> Self {
        Self { left, top, width, height }
    }

    pub const fn around((x, y): PixelPosition, width: i32, height: i32) -> Self {
        Self::new((x - width / 2, y - height / 2), width, height)
    }

    pub const fn right(self) -> i32 {
        self.left + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.top + self.height
    }

    pub const fn corner(self) -> PixelPosition {
        (self.left, self.top)
    }

    pub const fn centre(self) -> PixelPosition {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    /// Returns the area with each edge moved outwards by `by` pixels, or inwards if `by` is negative.
    pub const fn grown(self, by: i32) -> Self {
        Self::new((self.left - by, self.top - by), self.width + 2 * by, self.height + 2 * by)
    }
}

/// The position and horizontal alignment of text. The y coordinate is always halfway up the capital letters.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Left(PixelPosition),
    Centre(PixelPosition),
    Right(PixelPosition),
}

/// An image of palette indices. Anything drawn beyond its edges is clipped.
#[derive(Clone)]
pub(super) struct Canvas(GrayImage);

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let pixels = vec![PALETTE.index(ColourRole::Background); (width * height) as usize];
        Self(GrayImage::from_raw(width as u32, height as u32, pixels).expect("there is a byte for each pixel"))
    }

    pub fn area(&self) -> Area {
        Area::new((0, 0), self.0.width() as i32, self.0.height() as i32)
    }

    /// Returns the palette index of each pixel, row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.0
    }

    /// Clips an area to the canvas, and calls `visit` with each row of it and the position of that row's first pixel
    /// relative to the area.
    fn for_rows(&mut self, area: Area, mut visit: impl FnMut(PixelPosition, &mut [u8])) {
        let Area { width, height, .. } = self.area();
        let (left, right) = (area.left.max(0), area.right().min(width));
        let pixels: &mut [u8] = &mut self.0;
        for y in (area.top.max(0)..area.bottom().min(height)).filter(|_| left < right) {
            let row = &mut pixels[(y * width + left) as usize..(y * width + right) as usize];
            visit((left - area.left, y - area.top), row);
        }
    }

    pub fn paste(&mut self, sprite: &Self, position: PixelPosition) {
        let Area { width, height, .. } = sprite.area();
        let pixels = sprite.pixels();
        self.for_rows(Area::new(position, width, height), |(x, y), row| {
            row.copy_from_slice(&pixels[(y * width + x) as usize..][..row.len()]);
        });
    }

    pub fn fill(&mut self, area: Area, colour: ColourRole) {
        let index = PALETTE.index(colour);
        self.for_rows(area, |_, row| row.fill(index));
    }

    /// Blends a colour into each pixel of an area. `coverage` maps a position relative to the area to an opacity from 0
    /// to 1.
    fn blend(&mut self, area: Area, colour: ColourRole, coverage: impl Fn(PixelPosition) -> f32) {
        let palette = &*PALETTE;
        self.for_rows(area, |(first, y), row| {
            for (pixel, x) in row.iter_mut().zip(first..) {
                *pixel = palette.blend(*pixel, colour, coverage((x, y)));
            }
        });
    }

    /// Fills a rectangle with rounded corners. A square with a radius of half its side is a disc.
    pub fn rounded_rect(&mut self, area: Area, radius: i32, colour: ColourRole) {
        self.rounded_corners(area, radius, colour, |depth| depth + 0.5);
        self.fill(Area { left: area.left + radius, width: area.width - 2 * radius, ..area }, colour);
        self.fill(Area { top: area.top + radius, height: area.height - 2 * radius, ..area }, colour);
    }

    /// Draws the outline of a rectangle with rounded corners.
    pub fn outline(&mut self, area: Area, radius: i32, thickness: i32, colour: ColourRole) {
        self.rounded_corners(area, radius, colour, |depth| depth.min(thickness as f32 - depth) + 0.5);
        for top in [area.top, area.bottom() - thickness] {
            self.fill(Area::new((area.left + radius, top), area.width - 2 * radius, thickness), colour);
        }
        for left in [area.left, area.right() - thickness] {
            self.fill(Area::new((left, area.top + radius), thickness, area.height - 2 * radius), colour);
        }
    }

    /// Draws the four rounded corners of an area. `coverage` maps a pixel's distance inside the curve to its opacity.
    fn rounded_corners(&mut self, area: Area, radius: i32, colour: ColourRole, coverage: impl Fn(f32) -> f32) {
        for (left, pivot_x) in [(area.left, radius), (area.right() - radius, 0)] {
            for (top, pivot_y) in [(area.top, radius), (area.bottom() - radius, 0)] {
                self.blend(Area::new((left, top), radius, radius), colour, |(x, y)| {
                    coverage(radius as f32 - vector_length((x - pivot_x) as f32 + 0.5, (y - pivot_y) as f32 + 0.5))
                });
            }
        }
    }

    /// Draws a line with round caps. `is_drawn` is called with a distance along the line, and returns false in the gaps
    /// of a dashed line.
    pub fn line(
        &mut self,
        from: PixelPosition,
        to: PixelPosition,
        thickness: i32,
        colour: ColourRole,
        is_drawn: impl Fn(f32) -> bool,
    ) {
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let area = Area::new((from.0.min(to.0), from.1.min(to.1)), run.abs(), rise.abs()).grown(thickness);
        let total = vector_length(run as f32, rise as f32).max(1.0);
        let (step_x, step_y) = (run as f32 / total, rise as f32 / total);
        self.blend(area, colour, |(x, y)| {
            let (x, y) = ((area.left + x - from.0) as f32 + 0.5, (area.top + y - from.1) as f32 + 0.5);
            let along = (x * step_x + y * step_y).clamp(0.0, total);
            let coverage = thickness as f32 / 2.0 + 0.5 - vector_length(x - along * step_x, y - along * step_y);
            if coverage > 0.0 && is_drawn(along) { coverage } else { 0.0 }
        });
    }

    /// Fills a polygon of three or more corners. Their coordinates run from -1 to 1 across the area and down it.
    pub fn polygon(&mut self, area: Area, corners: &[(f32, f32)], colour: ColourRole) {
        const SUPERSAMPLING: u32 = 4;
        let (width, height) = (area.width as u32, area.height as u32);
        let mut supersampled = GrayImage::new(width * SUPERSAMPLING, height * SUPERSAMPLING);
        let scaled = |at: f32, side: u32| ((at + 1.0) / 2.0 * (side * SUPERSAMPLING - 1) as f32).round() as i32;
        let points: Vec<_> = corners.iter().map(|&(x, y)| Point::new(scaled(x, width), scaled(y, height))).collect();
        draw_polygon_mut(&mut supersampled, &points, Luma([u8::MAX]));
        let mask = imageops::thumbnail(&supersampled, width, height);
        self.blend(area, colour, |(x, y)| f32::from(mask[(x as u32, y as u32)][0]) / 255.0);
    }

    /// Draws one line of text. `size` is the height of a capital letter in pixels.
    pub fn text(&mut self, text: &str, anchor: Anchor, size: i32, colour: ColourRole) {
        debug_assert!(text.chars().all(has_glyph), "the font would leave a gap in {text:?}");
        let font = FONT.as_scaled(size as f32 * LINE_HEIGHT);
        let (mut pen, middle) = match anchor {
            Anchor::Left((x, y)) => (x as f32, y),
            Anchor::Centre((x, y)) => (x as f32 - text_width(text, size) / 2.0, y),
            Anchor::Right((x, y)) => (x as f32 - text_width(text, size), y),
        };
        for character in text.chars() {
            let mut glyph = font.scaled_glyph(character);
            glyph.position = point(pen, (middle + size / 2) as f32);
            pen += font.h_advance(glyph.id);
            let Some(outline) = font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, coverage| {
                let (x, y) = (x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32));
                if let Some(Luma([pixel])) = self.0.get_pixel_mut_checked(x, y) {
                    *pixel = PALETTE.blend(*pixel, colour, coverage);
                }
            });
        }
    }

    pub fn png(&self, theme: Theme) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(PALETTE.colours(theme));
        encoder.set_compression(png::Compression::Fastest);
        // The Paeth filter turns both horizontal and vertical edges into runs of zeros, and the fastest compression
        // mode shortens only such runs.
        encoder.set_filter(png::Filter::Paeth);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(self.pixels())?;
            writer.finish()
        });
        written.expect("a canvas matches its header, and memory takes any write");
        bytes
    }
}

pub(super) fn has_glyph(character: char) -> bool {
    // Glyph 0 is the box that a font shows for a character that it lacks.
    FONT.glyph_id(character).0 != 0
}

pub(super) fn text_width(text: &str, size: i32) -> f32 {
    let font = FONT.as_scaled(size as f32 * LINE_HEIGHT);
    text.chars().map(|character| font.h_advance(font.glyph_id(character))).sum()
}

pub(super) fn vector_length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
