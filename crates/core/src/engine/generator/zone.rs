//! The squares on which a new tile would spoil a play.

use super::line::{LINES, crossing};
use super::{Grid, Placement};
use crate::rules::BOARD_SIZE;

/// A play's own squares, and the empty squares at the ends of its words. While they all stay empty, the play stays legal
/// and scores the same. It holds the set of those squares for each line.
#[derive(Clone, Copy)]
pub struct Zone([u16; LINES]);

impl Zone {
    pub fn of(placement: &Placement, grid: &Grid) -> Self {
        let mut zone = Self([0; LINES]);
        for (offset, ..) in placement.tiles() {
            zone.add(placement.line(), offset);
            for (line, offset) in [(placement.line(), offset), crossing(placement.line(), offset)] {
                let word = grid.lines[line].word_around(offset);
                let ends = [word.start.wrapping_sub(1), word.end];
                ends.into_iter().filter(|&end| end < BOARD_SIZE).for_each(|end| zone.add(line, end));
            }
        }
        zone
    }

    /// Returns whether it includes any of these squares of a line.
    pub fn meets(&self, line: usize, squares: u16) -> bool {
        self.0[line] & squares != 0
    }

    fn add(&mut self, line: usize, offset: usize) {
        for (line, offset) in [(line, offset), crossing(line, offset)] {
            self.0[line] |= 1 << offset;
        }
    }
}
