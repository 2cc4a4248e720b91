//! The 256 colours of a picture: each ink, and a few shades between inks that meet, for smooth edges.

use std::sync::LazyLock;

use super::theme::{Ink, Theme};

/// How many steps lead from one ink to another. More would look no smoother on a phone, and compress worse.
const STEPS: u8 = 3;

/// An index that no drawing uses.
pub(super) const UNUSED: u8 = u8::MAX;

/// Inks that meet. The commonest come first and in a chain, because a PNG stores small differences in few bits.
const MEETINGS: &[(Ink, &[Ink])] = {
    use Ink::*;
    &[
        (Text, &[Square]),
        (Square, &[Ground]),
        (Ground, &[QuietText]),
        (QuietText, &[Square]),
        (Ground, &[TileEdge]),
        (TileEdge, &[Tile]),
        (Tile, &[TileLetter, Ground]),
        (Ground, &[DoubleLetter]),
        (DoubleLetter, &[DoubleLetterLabel]),
        (Square, &[Accent]),
        (Ground, &[Accent, TripleWord]),
        (TripleWord, &[TripleLabel]),
        (TripleLabel, &[TripleLetter]),
        (TripleLetter, &[Ground]),
        (Ground, &[DoubleWord]),
        (DoubleWord, &[DoubleWordLabel, Accent]),
        (Tile, &[Blank]),
        (Blank, &[BlankLetter]),
        (Ground, &[NewTile]),
        (NewTile, &[NewTileLetter, NewTileEdge]),
        (NewTileEdge, &[Ground]),
        (Text, &[NewTile, NewTileEdge, Ground, Tile, TileEdge]),
        (NewTile, &[Square, Blank]),
        (Ground, &[LedgeEdge]),
        (Ledge, &[LedgeEdge, Ground]),
        (Ground, &[Alarm, FirstSeat, SecondSeat, ThirdSeat, FourthSeat]),
        (Square, &[Alarm, FirstSeat, SecondSeat, ThirdSeat, FourthSeat]),
    ]
};

pub(super) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

/// So many steps of the way from one ink to another.
#[derive(Clone, Copy)]
struct Shade {
    from: Ink,
    to: Ink,
    steps: u8,
}

pub(super) struct Palette {
    shades: Vec<Shade>,
    /// By the ink below, the ink on top, and how many steps of it.
    indices: [[[u8; STEPS as usize + 1]; Ink::COUNT]; Ink::COUNT],
}

impl Palette {
    fn new() -> Self {
        let mut shades = Vec::new();
        let mut pure = [UNUSED; Ink::COUNT];
        for &(from, others) in MEETINGS {
            for (&to, steps) in others.iter().flat_map(|to| (0..=STEPS).map(move |steps| (to, steps))) {
                let shade = Shade { from, to, steps };
                if steps % STEPS == 0 {
                    let index = &mut pure[shade.nearest_ink() as usize];
                    if *index != UNUSED {
                        continue;
                    }
                    *index = shades.len() as u8;
                }
                shades.push(shade);
            }
        }
        // Inks that were not expected to meet get a hard edge.
        let hard_edge = |below, top| std::array::from_fn(|steps| if steps * 2 < STEPS.into() { below } else { top });
        let mut indices = pure.map(|below| pure.map(|top| hard_edge(below, top)));
        for (shade, index) in shades.iter().zip(0..=u8::MAX) {
            indices[shade.from as usize][shade.to as usize][usize::from(shade.steps)] = index;
            indices[shade.to as usize][shade.from as usize][usize::from(STEPS - shade.steps)] = index;
        }
        Self { shades, indices }
    }

    pub fn index(&self, ink: Ink) -> u8 {
        self.indices[ink as usize][ink as usize][0]
    }

    /// What a pixel becomes when a share of it, from 0 to 1, is covered with ink.
    pub fn cover(&self, pixel: u8, ink: Ink, share: f32) -> u8 {
        match ((share * f32::from(STEPS) + 0.5) as u8).min(STEPS) {
            0 => pixel,
            steps => self.indices[self.shades[usize::from(pixel)].nearest_ink() as usize][ink as usize][steps as usize],
        }
    }

    /// Red, green and blue for each index.
    pub fn colours(&self, theme: Theme) -> Vec<u8> {
        self.shades.iter().flat_map(|shade| shade.colour(theme)).collect()
    }
}

impl Shade {
    fn nearest_ink(self) -> Ink {
        if self.steps * 2 < STEPS { self.from } else { self.to }
    }

    fn colour(self, theme: Theme) -> [u8; 3] {
        let (from, to) = (self.from.colour(theme), self.to.colour(theme));
        let part = |channel: u8, steps: u8| u16::from(channel) * u16::from(steps);
        [0, 1, 2].map(|at| ((part(from[at], STEPS - self.steps) + part(to[at], self.steps)) / u16::from(STEPS)) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ink_has_an_index_and_one_is_left_over() {
        assert!(PALETTE.shades.len() <= UNUSED.into());
        assert!(!PALETTE.indices.as_flattened().as_flattened().contains(&UNUSED));
    }
}
