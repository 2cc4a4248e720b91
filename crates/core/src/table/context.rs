//! The inputs and outputs of one change to a table.

use rand::rngs::StdRng;

use super::{Notice, Now};
use crate::lexicon::Lexicon;

pub struct Context<'a> {
    pub now: Now,
    /// The game's own dictionary.
    pub words: &'a Lexicon,
    pub rng: StdRng,
    /// The messages that the change has produced, in the order in which to send them.
    pub notices: Vec<Notice>,
}

impl<'a> Context<'a> {
    pub fn new(now: Now, words: &'a Lexicon, rng: StdRng) -> Self {
        Self { now, words, rng, notices: Vec::new() }
    }
}
