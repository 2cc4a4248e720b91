//! Encodes a game as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, EncodingError, Repeat};

use super::board;
use super::frames::Frame;
use super::palette::{PALETTE, UNUSED};
use super::theme::Theme;

// How long a frame is shown, in hundredths of a second.
const TURN_DELAY: u16 = 120;
const FINAL_DELAY: u16 = 500;

/// Returns a looping GIF of the frames. A frame that looks the same as the one before it is left out.
pub fn animation(frames: impl IntoIterator<Item = Frame>, theme: Theme) -> Vec<u8> {
    encode(frames.into_iter(), theme).expect("each frame lies within the picture, and memory takes any write")
}

fn encode(frames: impl Iterator<Item = Frame>, theme: Theme) -> Result<Vec<u8>, EncodingError> {
    let mut colours = PALETTE.colours(theme);
    colours.resize(3 * (usize::from(UNUSED) + 1), 0);
    let mut encoder = Encoder::new(Vec::new(), board::width() as u16, board::height() as u16, &colours)?;
    encoder.set_repeat(Repeat::Infinite)?;

    let mut pictures = frames.map(|frame| board::draw(&frame.board, frame.last.as_ref(), &frame.scores, 0));
    let Some(mut shown) = pictures.next() else { return encoder.into_inner() };
    let mut pending = gif_frame(0, shown.pixels().to_vec());
    for next in pictures {
        if let Some(delta) = delta_frame(shown.pixels(), next.pixels()) {
            encoder.write_frame(&pending)?;
            (shown, pending) = (next, delta);
        }
    }
    encoder.write_frame(&gif::Frame { delay: FINAL_DELAY, ..pending })?;
    encoder.into_inner()
}

/// Returns a GIF frame that covers the rows from the first changed one to the last, with unchanged pixels transparent.
/// Returns `None` if nothing changed.
fn delta_frame(before: &[u8], after: &[u8]) -> Option<gif::Frame<'static>> {
    let width = board::width() as usize;
    let differs = || before.chunks(width).zip(after.chunks(width)).map(|(old, new)| old != new);
    let (first, last) = (differs().position(|differs| differs)?, differs().rposition(|differs| differs)?);
    let band = first * width..(last + 1) * width;
    let pixels =
        before[band.clone()].iter().zip(&after[band]).map(|(old, &new)| if *old == new { UNUSED } else { new });
    Some(gif_frame(first, pixels.collect()))
}

fn gif_frame(top: usize, pixels: Vec<u8>) -> gif::Frame<'static> {
    gif::Frame {
        delay: TURN_DELAY,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNUSED),
        top: top as u16,
        width: board::width() as u16,
        height: (pixels.len() / board::width() as usize) as u16,
        buffer: Cow::Owned(pixels),
        ..gif::Frame::default()
    }
}
