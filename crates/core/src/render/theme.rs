//! The colours of each theme.

use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumIter, IntoStaticStr};

/// A colour scheme for the pictures.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, EnumCount, EnumIter, IntoStaticStr,
)]
pub enum Theme {
    #[default]
    #[serde(rename = "dark")]
    #[strum(serialize = "dark")]
    Dark,
    #[serde(rename = "light")]
    #[strum(serialize = "light")]
    Light,
    /// Contrasts blue with orange, and never relies on telling red from green.
    #[serde(rename = "colour_blind")]
    #[strum(serialize = "colour-blind")]
    ColourBlind,
}

impl Theme {
    /// The value that `/preferences` takes.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The name that players see.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Dark => "Dark",
            Self::Light => "Light",
            Self::ColourBlind => "Colour-blind",
        }
    }
}

/// What a colour is used for. Pictures are drawn in roles, and a theme maps each role to RGB only when the picture is
/// encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount)]
pub(super) enum ColourRole {
    Background,
    Square,
    Text,
    MutedText,
    Accent,
    Warning,
    DoubleLetter,
    DoubleLetterLabel,
    TripleLetter,
    DoubleWord,
    DoubleWordLabel,
    TripleWord,
    TripleLabel,
    Tile,
    TileEdge,
    TileLetter,
    NewTile,
    NewTileEdge,
    NewTileLetter,
    Blank,
    BlankLetter,
    Ledge,
    LedgeEdge,
    FirstSeat,
    SecondSeat,
    ThirdSeat,
    FourthSeat,
}

impl ColourRole {
    pub const SEATS: [Self; 4] = [Self::FirstSeat, Self::SecondSeat, Self::ThirdSeat, Self::FourthSeat];

    #[rustfmt::skip]
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let by_theme: [u32; Theme::COUNT] = match self {
            //                          Dark      Light     ColourBlind
            Self::Background =>        [0x131926, 0xFBF8F1, 0x101114],
            Self::Square =>            [0x232D41, 0xE9E3D5, 0x292B31],
            Self::Text =>              [0xFFFFFF, 0x1B2336, 0xFFFFFF],
            Self::MutedText =>         [0xA3B1CC, 0x5F6676, 0xC2C5CE],
            Self::Accent =>            [0xFFC233, 0xA85F00, 0xF5D51D],
            Self::Warning =>           [0xFF6B66, 0xC62F2F, 0xFF8A3D],
            Self::DoubleLetter =>      [0x1D4660, 0xBFE3F2, 0x173F63],
            Self::DoubleLetterLabel => [0x9ADDF7, 0x14566F, 0xB5DFFF],
            Self::TripleLetter =>      [0x2A62D6, 0x2C68D4, 0x0A68C2],
            Self::DoubleWord =>        [0x6B3358, 0xF8C0C4, 0x734815],
            Self::DoubleWordLabel =>   [0xFFBBD6, 0x92213A, 0xFFDCA3],
            Self::TripleWord =>        [0xDB4444, 0xDB4444, 0xCC5A00],
            Self::TripleLabel =>       [0xFFFFFF, 0xFFFFFF, 0xFFFFFF],
            Self::Tile =>              [0xFAEFD7, 0x2F3C58, 0xFAFAF7],
            Self::TileEdge =>          [0xC4AB7E, 0x141B2C, 0xA9ABB0],
            Self::TileLetter =>        [0x221C18, 0xFFF9EB, 0x101114],
            Self::NewTile =>           [0xFFC233, 0xFFC233, 0xF5D51D],
            Self::NewTileEdge =>       [0xC4820E, 0xCE8A10, 0xAD8F00],
            Self::NewTileLetter =>     [0x221C18, 0x221C18, 0x101114],
            Self::Blank =>             [0x5B3BB5, 0xFFFFFF, 0x1C2A6B],
            Self::BlankLetter =>       [0xFFFFFF, 0x5B3BB5, 0xFFFFFF],
            Self::Ledge =>             [0xA9713F, 0xD5A56C, 0x80848F],
            Self::LedgeEdge =>         [0x6E4423, 0xA6763F, 0x4D5058],
            Self::FirstSeat =>         [0x5CB8FF, 0x1F62CC, 0x56B4E9],
            Self::SecondSeat =>        [0xFF8A70, 0xCC4125, 0xE69F00],
            Self::ThirdSeat =>         [0x5FDDA4, 0x0F7F55, 0xF2F2F2],
            Self::FourthSeat =>        [0xC9A0FF, 0x8040C4, 0xCC79A7],
        };
        let [_, red, green, blue] = by_theme[theme as usize].to_be_bytes();
        [red, green, blue]
    }
}
