//! A game as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use super::board::{self, side};
use super::palette::{PALETTE, UNUSED};
use super::theme::Theme;
use crate::rules::{Board, Play};

// In hundredths of a second.
const TURN_DELAY: u16 = 120;
const FINAL_DELAY: u16 = 500;

/// A looping GIF of the empty board and then each of these, with its last play marked. Tiles may
/// leave the board as well as join it.
pub fn animation(boards: impl IntoIterator<Item = (Board, Option<Play>)>, theme: Theme) -> Vec<u8> {
    encode(boards.into_iter(), theme).expect("each frame lies within the picture, and memory takes any write")
}

fn encode(boards: impl Iterator<Item = (Board, Option<Play>)>, theme: Theme) -> Result<Vec<u8>, EncodingError> {
    let mut colours = PALETTE.colours(theme);
    colours.resize(3 * (usize::from(UNUSED) + 1), 0);
    let mut encoder = Encoder::new(Vec::new(), side() as u16, side() as u16, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut shown = board::draw(&Board::default(), None);
    let mut waiting = frame(0, shown.pixels().to_vec());
    for (board, last) in boards {
        let next = board::draw(&board, last.as_ref());
        if let Some(change) = change(shown.pixels(), next.pixels()) {
            encoder.write_frame(&waiting)?;
            (shown, waiting) = (next, change);
        }
    }
    encoder.write_frame(&Frame { delay: FINAL_DELAY, ..waiting })?;
    encoder.into_inner()
}

/// The band of rows that differ, clear wherever the picture before it can show through.
fn change(before: &[u8], after: &[u8]) -> Option<Frame<'static>> {
    let width = side() as usize;
    let differs = || before.chunks(width).zip(after.chunks(width)).map(|(old, new)| old != new);
    let (first, last) = (differs().position(|differs| differs)?, differs().rposition(|differs| differs)?);
    let band = first * width..(last + 1) * width;
    let pixels =
        before[band.clone()].iter().zip(&after[band]).map(|(old, &new)| if *old == new { UNUSED } else { new });
    Some(frame(first, pixels.collect()))
}

fn frame(top: usize, pixels: Vec<u8>) -> Frame<'static> {
    Frame {
        delay: TURN_DELAY,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNUSED),
        top: top as u16,
        width: side() as u16,
        height: (pixels.len() / side() as usize) as u16,
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    }
}
