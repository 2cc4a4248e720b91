//! The pictures. Each is drawn from what its viewer may see, and none can fail.
//!
//! They are made to be read 350 pixels wide, and without colour. A picture is put together from
//! cached sprites, a byte for each pixel, and its [`Theme`] is only the palette that it is saved with.

mod animation;
mod board;
mod canvas;
mod cards;
mod chart;
mod frames;
mod guide;
mod names;
mod palette;
mod rack;
mod scoreboard;
mod sprites;
#[cfg(test)]
mod tests;
mod theme;

pub use animation::animation;
pub use board::board;
pub use cards::{card_with_rack, cards};
pub use chart::chart;
pub use frames::Frame;
pub use guide::first_play_guide;
pub use names::Names;
pub use rack::{board_with_rack, rack};
pub use scoreboard::Scoreboard;
pub use theme::Theme;
