//! The integration tests, as one binary so that they link once.

mod dictionary;
mod reference;
mod replay;
mod sandbox;
