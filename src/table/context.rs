//! What a table needs from outside for one change, and what it hands back.

use rand::rngs::StdRng;

use super::{Notice, Now};
use crate::lexicon::Lexicon;

pub struct Context<'a> {
    pub now: Now,
    /// The game's own dictionary.
    pub words: &'a Lexicon,
    pub rng: StdRng,
    /// The messages that the change has made due, in order.
    pub notices: Vec<Notice>,
}

impl<'a> Context<'a> {
    pub fn new(now: Now, words: &'a Lexicon, rng: StdRng) -> Self {
        Self { now, words, rng, notices: Vec::new() }
    }
}
