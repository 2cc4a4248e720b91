//! Word lists for other tile sets. They are English words, respelt so that they use all of a set's own letters.

use std::sync::OnceLock;

use sevenrack::engine::Engine;
use sevenrack::lexicon::Lexicon;
use sevenrack::tiles::{Letter, TileSet};

use super::Bot;

/// The letters of English that another set's own letters take the place of.
const REPLACED: &str = "KWVQXBPGF";

pub fn words_for(tile_set: TileSet) -> Vec<String> {
    let own = tile_set.letters().map(Letter::text).filter(|text| TileSet::ENGLISH.letter(text).is_none());
    let respellings: Vec<(char, &str)> = REPLACED.chars().zip(own).collect();
    let mut english = Lexicon::open().set().stream().into_strs().unwrap();
    english.retain(|word| word.len() <= 5);
    let respelt =
        english.iter().map(|word| respellings.iter().fold(word.clone(), |word, &(from, to)| word.replace(from, to)));
    let spelled = respelt.chain(english.clone()).filter_map(|word| tile_set.spell(&word).ok());
    spelled.filter(|&(_, tiles)| tiles > 1).map(|(word, _)| word).collect()
}

/// The engine that finds plays for the simulated players.
pub fn engine_for(tile_set: TileSet) -> &'static Engine {
    static ENGINES: [OnceLock<Engine>; TileSet::COUNT] = [const { OnceLock::new() }; _];
    ENGINES[tile_set.index()].get_or_init(|| match tile_set {
        TileSet::ENGLISH => Engine::build(&Lexicon::open()),
        _ => Engine::build(&Lexicon::of_tile_set(tile_set, words_for(tile_set))),
    })
}

impl Bot {
    /// Installs the test list for a tile set, under the name of its code.
    pub async fn install_list(&self, code: &str) {
        let words = words_for(code.parse().unwrap()).join("\n").to_lowercase();
        std::fs::write(self.home().join("list.txt"), words).unwrap();
        let added = self.command(&["dictionary", "add", "list.txt", "--name", code, "--tiles", code]).output().await;
        assert!(added.as_ref().unwrap().status.success(), "{added:?}");
    }
}
