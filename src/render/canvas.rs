//! Shapes and text in palette indices, and the PNG that they make.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, ScaleFont, point};
use image::{GrayImage, Luma, imageops};
use imageproc::drawing::draw_polygon_mut;
use imageproc::point::Point;

use super::palette::PALETTE;
use super::theme::{Ink, Theme};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/Lexend-SemiBold.ttf")).expect("the built-in font is sound")
});

/// The font's line height, in heights of a capital.
const LINE_HEIGHT: f32 = 1250.0 / 700.0;

/// Pixels from the left and from the top.
pub(super) type Spot = (i32, i32);

#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new((left, top): Spot, width: i32, height: i32) -> Self {
        Self { left, top, width, height }
    }

    pub const fn around((x, y): Spot, width: i32, height: i32) -> Self {
        Self::new((x - width / 2, y - height / 2), width, height)
    }

    pub const fn right(self) -> i32 {
        self.left + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.top + self.height
    }

    pub const fn corner(self) -> Spot {
        (self.left, self.top)
    }

    pub const fn centre(self) -> Spot {
        (self.left + self.width / 2, self.top + self.height / 2)
    }

    pub const fn grown(self, by: i32) -> Self {
        Self::new((self.left - by, self.top - by), self.width + 2 * by, self.height + 2 * by)
    }
}

/// Where text lies against its spot, which is always halfway up the capitals.
#[derive(Clone, Copy)]
pub(super) enum Anchor {
    Left(Spot),
    Centre(Spot),
    Right(Spot),
}

/// Whatever is drawn beyond its edges is cut off.
#[derive(Clone)]
pub(super) struct Canvas(GrayImage);

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        let pixels = vec![PALETTE.index(Ink::Ground); (width * height) as usize];
        Self(GrayImage::from_raw(width as u32, height as u32, pixels).expect("there is a byte for each pixel"))
    }

    pub fn area(&self) -> Area {
        Area::new((0, 0), self.0.width() as i32, self.0.height() as i32)
    }

    /// Row by row.
    pub fn pixels(&self) -> &[u8] {
        &self.0
    }

    /// Hands over each row of an area, with the place of its first pixel within the area.
    fn for_rows(&mut self, area: Area, mut visit: impl FnMut(Spot, &mut [u8])) {
        let Area { width, height, .. } = self.area();
        let (left, right) = (area.left.max(0), area.right().min(width));
        let pixels: &mut [u8] = &mut self.0;
        for y in (area.top.max(0)..area.bottom().min(height)).filter(|_| left < right) {
            let row = &mut pixels[(y * width + left) as usize..(y * width + right) as usize];
            visit((left - area.left, y - area.top), row);
        }
    }

    pub fn paste(&mut self, sprite: &Self, spot: Spot) {
        let Area { width, height, .. } = sprite.area();
        let pixels = sprite.pixels();
        self.for_rows(Area::new(spot, width, height), |(x, y), row| {
            row.copy_from_slice(&pixels[(y * width + x) as usize..][..row.len()]);
        });
    }

    pub fn fill(&mut self, area: Area, ink: Ink) {
        let index = PALETTE.index(ink);
        self.for_rows(area, |_, row| row.fill(index));
    }

    /// Covers each pixel of an area by the share that is given for its place within the area.
    fn cover(&mut self, area: Area, ink: Ink, share: impl Fn(Spot) -> f32) {
        let palette = &*PALETTE;
        self.for_rows(area, |(first, y), row| {
            for (pixel, x) in row.iter_mut().zip(first..) {
                *pixel = palette.cover(*pixel, ink, share((x, y)));
            }
        });
    }

    /// A rectangle with round corners, which is a disc if the radius is half of both sides.
    pub fn rounded(&mut self, area: Area, radius: i32, ink: Ink) {
        self.corners(area, radius, ink, |depth| depth + 0.5);
        self.fill(Area { left: area.left + radius, width: area.width - 2 * radius, ..area }, ink);
        self.fill(Area { top: area.top + radius, height: area.height - 2 * radius, ..area }, ink);
    }

    /// The rim of a rounded rectangle.
    pub fn outline(&mut self, area: Area, radius: i32, thickness: i32, ink: Ink) {
        self.corners(area, radius, ink, |depth| depth.min(thickness as f32 - depth) + 0.5);
        for top in [area.top, area.bottom() - thickness] {
            self.fill(Area::new((area.left + radius, top), area.width - 2 * radius, thickness), ink);
        }
        for left in [area.left, area.right() - thickness] {
            self.fill(Area::new((left, area.top + radius), thickness, area.height - 2 * radius), ink);
        }
    }

    /// `share` is given how deep within the curve a pixel lies.
    fn corners(&mut self, area: Area, radius: i32, ink: Ink, share: impl Fn(f32) -> f32) {
        for (left, pivot_x) in [(area.left, radius), (area.right() - radius, 0)] {
            for (top, pivot_y) in [(area.top, radius), (area.bottom() - radius, 0)] {
                self.cover(Area::new((left, top), radius, radius), ink, |(x, y)| {
                    share(radius as f32 - length((x - pivot_x) as f32 + 0.5, (y - pivot_y) as f32 + 0.5))
                });
            }
        }
    }

    /// A line with round ends. `is_inked` is given a distance along it, so that it can be dashed.
    pub fn line(&mut self, from: Spot, to: Spot, thickness: i32, ink: Ink, is_inked: impl Fn(f32) -> bool) {
        let (run, rise) = (to.0 - from.0, to.1 - from.1);
        let area = Area::new((from.0.min(to.0), from.1.min(to.1)), run.abs(), rise.abs()).grown(thickness);
        let total = length(run as f32, rise as f32).max(1.0);
        let (step_x, step_y) = (run as f32 / total, rise as f32 / total);
        self.cover(area, ink, |(x, y)| {
            let (x, y) = ((area.left + x - from.0) as f32 + 0.5, (area.top + y - from.1) as f32 + 0.5);
            let along = (x * step_x + y * step_y).clamp(0.0, total);
            let share = thickness as f32 / 2.0 + 0.5 - length(x - along * step_x, y - along * step_y);
            if share > 0.0 && is_inked(along) { share } else { 0.0 }
        });
    }

    /// Three corners or more, each from -1 to 1 across the area and down it.
    pub fn polygon(&mut self, area: Area, corners: &[(f32, f32)], ink: Ink) {
        const FINENESS: u32 = 4;
        let (width, height) = (area.width as u32, area.height as u32);
        let mut fine = GrayImage::new(width * FINENESS, height * FINENESS);
        let scaled = |at: f32, side: u32| ((at + 1.0) / 2.0 * (side * FINENESS - 1) as f32).round() as i32;
        let points: Vec<_> = corners.iter().map(|&(x, y)| Point::new(scaled(x, width), scaled(y, height))).collect();
        draw_polygon_mut(&mut fine, &points, Luma([u8::MAX]));
        let mask = imageops::thumbnail(&fine, width, height);
        self.cover(area, ink, |(x, y)| f32::from(mask[(x as u32, y as u32)][0]) / 255.0);
    }

    /// `size` is the height of a capital.
    pub fn text(&mut self, text: &str, anchor: Anchor, size: i32, ink: Ink) {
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
            outline.draw(|x, y, share| {
                let (x, y) = (x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32));
                if let Some(Luma([pixel])) = self.0.get_pixel_mut_checked(x, y) {
                    *pixel = PALETTE.cover(*pixel, ink, share);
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
        // This turns level edges as well as upright ones into runs of zeros, which is all that the fast mode packs.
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

pub(super) fn length(x: f32, y: f32) -> f32 {
    (x * x + y * y).sqrt()
}
