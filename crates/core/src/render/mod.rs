//! Draws the game's pictures. Each is drawn only from what its viewer may see, and drawing cannot fail.
//!
//! The pictures are designed to be legible at 350 pixels wide, and in greyscale. Each is an indexed image, with one
//! byte for each pixel, assembled from cached sprites. A [`Theme`] only chooses the palette that it is encoded with.
//!
//! The pictures:
//!
//! - `board.rs`, `scoreboard.rs` and `rack.rs`: the classic game.
//! - `cards.rs`: the Pass game.
//! - `chart.rs`: the scores turn by turn, and a rating game by game.
//! - `standings.rs`: a tournament's table.
//! - `guide.rs`: the explanation of coordinates.
//! - `frames.rs` and `animation.rs`: a whole game as a GIF.
//!
//! What they are drawn with:
//!
//! - `canvas.rs`: shapes, text and PNG encoding.
//! - `sprites.rs`: cached images of tiles and squares.
//! - `theme.rs` and `palette.rs`: the colours, and their palette indices.
//! - `names.rs`: players' names, fitted to the font and the space.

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
mod standings;
#[cfg(test)]
mod tests;
mod theme;

pub use animation::animation;
pub use board::board;
pub use cards::{CardLabel, card_with_rack, cards};
pub use chart::{chance_chart, chart, rating_chart};
pub use frames::Frame;
pub use guide::{GuideLabels, first_play_guide};
pub use names::{Names, drawable};
pub use rack::{board_with_rack, puzzle, rack};
pub use scoreboard::{Scoreboard, StatusLabels};
pub use standings::{StandingsLabels, StandingsRow, standings};
pub use theme::Theme;
