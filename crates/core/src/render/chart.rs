//! Draws line charts: a game's scores and chances turn by turn, and a player's rating game by game.

use super::canvas::{Anchor, Area, Canvas, PixelPosition, vector_length};
use super::names::{Names, size_to_fit};
use super::theme::{ColourRole, Theme};
use crate::rules::{MAX_SEATS, Seat};

const WIDTH: i32 = 920;
/// The height of the picture without its legend.
const HEIGHT: i32 = 600;
const PLOT: Area = Area::new((92, 96), 690, 430);
const LEGEND_ROW_HEIGHT: i32 = 48;
const LABEL_SIZE: i32 = 18;
const LINE_THICKNESS: i32 = 6;

/// Each seat's dash pattern, as alternating lengths of dash and gap, so that lines differ by more than colour.
const DASHES: [&[f32]; MAX_SEATS] = [&[1.0, 0.0], &[24.0, 10.0], &[7.0, 7.0], &[26.0, 7.0, 7.0, 7.0]];

/// Returns a PNG with a line for each seat and a legend of names. `scores` holds each seat's totals from turn 0 on.
pub fn chart(title: &str, scores: &[Vec<i32>], names: &Names, theme: Theme) -> Vec<u8> {
    let scores = &scores[..scores.len().min(MAX_SEATS)];
    let totals = || scores.iter().flatten().map(|&score| i64::from(score));
    let points =
        Axis::covering(totals().min().unwrap_or(0).min(0), totals().max().unwrap_or(0).max(10), 6).rounded_up();
    line_chart(title, scores, points, Some(names)).png(theme)
}

/// Returns a PNG with a line for each seat's chance of winning, in percent.
pub fn chance_chart(title: &str, percents: &[Vec<i32>], names: &Names, theme: Theme) -> Vec<u8> {
    let (percents, axis) = (&percents[..percents.len().min(MAX_SEATS)], Axis { low: 0, high: 100, step: 25 });
    line_chart(title, percents, axis, Some(names)).png(theme)
}

/// Returns a PNG of one player's rating, before their first game and after each.
pub fn rating_chart(title: &str, ratings: &[i32], theme: Theme) -> Vec<u8> {
    let all = || ratings.iter().map(|&rating| i64::from(rating));
    let (lowest, highest) = (all().min().unwrap_or(0), all().max().unwrap_or(0));
    let axis = Axis::covering(lowest, highest.max(lowest + 20), 6).rounded_up();
    let axis = Axis { low: lowest.div_euclid(axis.step) * axis.step, ..axis };
    line_chart(title, &[ratings.to_vec()], axis, None).png(theme)
}

/// Draws a line for each seat, and a legend if there are names.
fn line_chart(title: &str, scores: &[Vec<i32>], points: Axis, names: Option<&Names>) -> Canvas {
    let last_turn = scores.iter().map(Vec::len).max().unwrap_or(0).saturating_sub(1);
    let turns = Axis::covering(0, last_turn.max(1) as i64, 8);
    let x = |turn: i64| PLOT.left + turns.offset(turn, PLOT.width);
    let y = |score: i64| PLOT.bottom() - points.offset(score, PLOT.height);

    let legend_rows = names.map_or(0, |_| scores.len().div_ceil(2) as i32);
    let mut canvas = Canvas::new(WIDTH, HEIGHT + legend_rows * LEGEND_ROW_HEIGHT);
    canvas.text(title, Anchor::Left((24, 42)), size_to_fit(title, WIDTH - 48, 26), ColourRole::Text);
    for score in points.ticks() {
        let colour = if score == 0 { ColourRole::MutedText } else { ColourRole::Square };
        canvas.fill(Area::new((PLOT.left, y(score) - 1), PLOT.width, 2), colour);
        canvas.text(&score.to_string(), Anchor::Right((PLOT.left - 14, y(score))), LABEL_SIZE, ColourRole::MutedText);
    }
    for turn in turns.ticks() {
        canvas.text(
            &turn.to_string(),
            Anchor::Centre((x(turn), PLOT.bottom() + 34)),
            LABEL_SIZE,
            ColourRole::MutedText,
        );
    }
    let mut ends = Vec::new();
    for (seat, series) in Seat::all(scores.len()).zip(scores) {
        let positions: Vec<PixelPosition> =
            (0..).zip(series).map(|(turn, &score)| (x(turn), y(score.into()))).collect();
        draw_line(&mut canvas, seat, &positions);
        if let Some((&position, &score)) = positions.last().zip(series.last()) {
            ends.push((seat, position, score));
            names.inspect(|names| draw_legend_entry(&mut canvas, seat, names));
        }
    }
    draw_final_scores(&mut canvas, ends);
    canvas
}

fn seat_colour(seat: Seat) -> ColourRole {
    ColourRole::SEATS[seat.index()]
}

/// Draws a sample of the seat's line next to its name. The legend has two entries in a row.
fn draw_legend_entry(canvas: &mut Canvas, seat: Seat, names: &Names) {
    const SAMPLE_LENGTH: i32 = 92;
    const ENTRY_WIDTH: i32 = WIDTH / 2 - 24;
    let left = 28 + i32::from(seat.0 % 2) * ENTRY_WIDTH;
    let middle = HEIGHT + 12 + i32::from(seat.0 / 2) * LEGEND_ROW_HEIGHT;
    draw_line(canvas, seat, &[(left, middle), (left + SAMPLE_LENGTH, middle)]);
    names.draw(
        canvas,
        seat,
        (left + SAMPLE_LENGTH + 18, middle),
        ENTRY_WIDTH - SAMPLE_LENGTH - 36,
        22,
        ColourRole::Text,
    );
}

fn draw_line(canvas: &mut Canvas, seat: Seat, positions: &[PixelPosition]) {
    let mut travelled = 0.0;
    for &[from, to] in positions.array_windows() {
        canvas.line(from, to, LINE_THICKNESS, seat_colour(seat), |along| is_dash(seat, travelled + along));
        travelled += vector_length((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    }
}

fn is_dash(seat: Seat, distance: f32) -> bool {
    let pattern = DASHES[seat.index()];
    let mut left = distance % pattern.iter().sum::<f32>();
    let part = pattern.iter().position(|length| {
        left -= length;
        left < 0.0
    });
    part.is_none_or(|part| part % 2 == 0)
}

/// Draws each seat's final score beside the end of its line, spacing the labels so that they do not overlap.
fn draw_final_scores(canvas: &mut Canvas, mut ends: Vec<(Seat, PixelPosition, i32)>) {
    const SPACING: i32 = 38;
    ends.sort_by_key(|&(_, (_, y), _)| y);
    let mut highest = PLOT.top;
    for (below, &(seat, end, score)) in (0..ends.len() as i32).rev().zip(&ends) {
        let label = (PLOT.right() + 34, end.1.max(highest).min(PLOT.bottom() - below * SPACING));
        highest = label.1 + SPACING;
        canvas.line(end, label, 2, seat_colour(seat), |_| true);
        canvas.rounded_rect(Area::around(end, 16, 16), 8, seat_colour(seat));
        canvas.text(&score.to_string(), Anchor::Left((label.0 + 8, label.1)), 24, seat_colour(seat));
    }
}

/// The range of an axis, and the interval between its ticks.
#[derive(Clone, Copy)]
struct Axis {
    low: i64,
    high: i64,
    step: i64,
}

impl Axis {
    /// Returns an axis of at most `most_steps` steps, each of which is 1, 2 or 5 times a power of ten.
    fn covering(low: i64, high: i64, most_steps: i64) -> Self {
        let mut steps = (0..12).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        Self { low, high, step: steps.find(|step| step * most_steps >= high - low).unwrap_or(high - low) }
    }

    /// Raises the upper end to the next tick. The lower end stays, since scores seldom fall far below zero.
    fn rounded_up(self) -> Self {
        Self { high: (self.high + self.step - 1) / self.step * self.step, ..self }
    }

    fn ticks(self) -> impl Iterator<Item = i64> {
        (self.low / self.step..=self.high / self.step).map(move |count| count * self.step)
    }

    /// Returns how many pixels from the start a value lies, on an axis that is `pixels` long.
    fn offset(self, value: i64, pixels: i32) -> i32 {
        ((value - self.low) * i64::from(pixels) / (self.high - self.low)) as i32
    }
}
