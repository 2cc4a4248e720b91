//! Reads and checks the Fluent catalogues in `locales`, for the build and for the tests. It does not depend on the
//! game, so a translator's check compiles in seconds.

mod catalogue;
mod faults;
mod messages;

pub use catalogue::{Catalogue, File, WEB_FILE};
pub use faults::faults;
pub use messages::{Messages, Outline};
