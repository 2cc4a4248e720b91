//! The computer player: move generation, leaves, simulation, endgames and reviews. Knows nothing of storage or chat.

mod level;
pub mod pass;

pub use level::Level;
