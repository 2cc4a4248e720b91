//! The palette of at most 256 colours. It has an entry for each colour role, and for anti-aliasing it has a few blends
//! of each pair of roles that are drawn next to each other.

use std::sync::LazyLock;

use strum::EnumCount;

use super::theme::{ColourRole, Theme};

/// The number of blending steps from one colour to another. More would look no smoother on a phone, and would compress
/// worse.
const STEPS: u8 = 3;

/// An index that no drawing uses, which serves as the transparent colour of a GIF.
pub(super) const UNUSED: u8 = u8::MAX;

/// Each colour with the colours that it is blended with. This order sets the palette indices. The commonest pairs come
/// first and form a chain, so that neighbouring pixels have close indices, which a PNG compresses well.
const BLENDED_PAIRS: &[(ColourRole, &[ColourRole])] = {
    use ColourRole::*;
    &[
        (Text, &[Square]),
        (Square, &[Background]),
        (Background, &[MutedText]),
        (MutedText, &[Square]),
        (Background, &[TileEdge]),
        (TileEdge, &[Tile]),
        (Tile, &[TileLetter, Background]),
        (Background, &[DoubleLetter]),
        (DoubleLetter, &[DoubleLetterLabel]),
        (Square, &[Accent]),
        (Background, &[Accent, TripleWord]),
        (TripleWord, &[TripleLabel]),
        (TripleLabel, &[TripleLetter]),
        (TripleLetter, &[Background]),
        (Background, &[DoubleWord]),
        (DoubleWord, &[DoubleWordLabel, Accent]),
        (Tile, &[Blank]),
        (Blank, &[BlankLetter]),
        (Background, &[NewTile]),
        (NewTile, &[NewTileLetter, NewTileEdge]),
        (NewTileEdge, &[Background]),
        (Text, &[NewTile, NewTileEdge, Background, Tile, TileEdge]),
        (NewTile, &[Square, Blank]),
        (Background, &[LedgeEdge]),
        (Ledge, &[LedgeEdge, Background]),
        (Background, &[Warning, FirstSeat, SecondSeat, ThirdSeat, FourthSeat]),
        (Square, &[Warning, FirstSeat, SecondSeat, ThirdSeat, FourthSeat]),
    ]
};

pub(super) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

/// A palette entry: the colour that is `steps` out of [`STEPS`] of the way from one colour to another.
#[derive(Clone, Copy)]
struct Blend {
    from: ColourRole,
    to: ColourRole,
    steps: u8,
}

pub(super) struct Palette {
    blends: Vec<Blend>,
    /// The palette index of each blend, looked up by the colour below, the colour on top and the number of steps.
    indices: [[[u8; STEPS as usize + 1]; ColourRole::COUNT]; ColourRole::COUNT],
}

impl Palette {
    fn new() -> Self {
        let mut blends = Vec::new();
        let mut pure = [UNUSED; ColourRole::COUNT];
        for &(from, others) in BLENDED_PAIRS {
            for (&to, steps) in others.iter().flat_map(|to| (0..=STEPS).map(move |steps| (to, steps))) {
                let blend = Blend { from, to, steps };
                if steps % STEPS == 0 {
                    let index = &mut pure[blend.nearest_colour() as usize];
                    if *index != UNUSED {
                        continue;
                    }
                    *index = blends.len() as u8;
                }
                blends.push(blend);
            }
        }
        // A pair that is not in `BLENDED_PAIRS` gets a hard edge, with no anti-aliasing.
        let hard_edge = |below, top| std::array::from_fn(|steps| if steps * 2 < STEPS.into() { below } else { top });
        let mut indices = pure.map(|below| pure.map(|top| hard_edge(below, top)));
        for (blend, index) in blends.iter().zip(0..=u8::MAX) {
            indices[blend.from as usize][blend.to as usize][usize::from(blend.steps)] = index;
            indices[blend.to as usize][blend.from as usize][usize::from(STEPS - blend.steps)] = index;
        }
        Self { blends, indices }
    }

    pub fn index(&self, colour: ColourRole) -> u8 {
        self.indices[colour as usize][colour as usize][0]
    }

    /// Returns the index that a pixel gets when `colour` is drawn over it with a `coverage` from 0 to 1.
    pub fn blend(&self, pixel: u8, colour: ColourRole, coverage: f32) -> u8 {
        match ((coverage * f32::from(STEPS) + 0.5) as u8).min(STEPS) {
            0 => pixel,
            steps => {
                self.indices[self.blends[usize::from(pixel)].nearest_colour() as usize][colour as usize][steps as usize]
            }
        }
    }

    /// Returns the red, green and blue bytes of each palette entry, in index order.
    pub fn colours(&self, theme: Theme) -> Vec<u8> {
        self.blends.iter().flat_map(|blend| blend.rgb(theme)).collect()
    }
}

impl Blend {
    fn nearest_colour(self) -> ColourRole {
        if self.steps * 2 < STEPS { self.from } else { self.to }
    }

    fn rgb(self, theme: Theme) -> [u8; 3] {
        let (from, to) = (self.from.rgb(theme), self.to.rgb(theme));
        let part = |channel: u8, steps: u8| u16::from(channel) * u16::from(steps);
        [0, 1, 2].map(|at| ((part(from[at], STEPS - self.steps) + part(to[at], self.steps)) / u16::from(STEPS)) as u8)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_has_an_index_and_one_index_is_unused() {
        assert!(PALETTE.blends.len() <= UNUSED.into());
        assert!(!PALETTE.indices.as_flattened().as_flattened().contains(&UNUSED));
    }
}
