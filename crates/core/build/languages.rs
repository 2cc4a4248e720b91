//! Turns each folder of `languages` into an entry of three tables, which the library includes: the tile sets, the word
//! data and the leave values. All three have English first, and then the others in order of their codes.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Result, Words, english, output, read_words, write_set};

const FOLDER: &str = "languages";
const ENGLISH: &str = "en";

/// The contents of `tiles.toml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Tiles {
    name: String,
    blanks: u8,
    letters: Vec<(String, u8, u8)>,
    vowels: Vec<String>,
    drops_accents: bool,
    #[serde(default)]
    folds: BTreeMap<char, String>,
}

/// The contents of `source.toml`. Its debug form is the Rust that builds the library's type of the same name.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(dead_code, reason = "the fields are read through Debug")]
struct OpenSource {
    package: String,
    file: String,
    format: SourceFormat,
    encoding: String,
    licence: String,
    credit: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SourceFormat {
    Lines,
    Tanglet,
}

pub fn compile() -> Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut folders =
        fs::read_dir(FOLDER)?.map(|entry| entry?.path().canonicalize()).collect::<std::io::Result<Vec<_>>>()?;
    folders.retain(|folder| folder.is_dir());
    folders.sort_by_key(|folder| (!folder.ends_with(ENGLISH), folder.clone()));

    let (mut tile_sets, mut word_data, mut leaves) = (Vec::new(), Vec::new(), Vec::new());
    for folder in &folders {
        let code =
            folder.file_name().and_then(|name| name.to_str()).ok_or("a language's folder is named by its code")?;
        let tiles: Tiles = read_toml(&folder.join("tiles.toml"))?;
        word_data.push(word_data_of(folder, code, &tiles)?);
        leaves.push(
            Some(folder.join("leaves.bin")).filter(|file| file.exists()).map_or("&[]".into(), |file| include(&file)),
        );
        let Tiles { name, blanks, letters, vowels, drops_accents, folds } = tiles;
        let folds = Vec::from_iter(folds);
        tile_sets.push(format!(
            "Definition::new({code:?}, {name:?}, &{letters:?}, {blanks}, &{vowels:?}, {drops_accents}, &{folds:?})"
        ));
    }
    for (file, entries) in [("tile_sets.rs", tile_sets), ("word_data.rs", word_data), ("leaves.rs", leaves)] {
        fs::write(output(file)?, format!("&[{}]", entries.join(",\n")))?;
    }
    Ok(())
}

/// A language may lack any of these files.
fn word_data_of(folder: &Path, code: &str, tiles: &Tiles) -> Result<String> {
    let is_allowed = |character| character == '*' || tiles.letters.iter().any(|(text, ..)| text.contains(character));
    let read = |name: &str| match folder.join(format!("{name}.txt")) {
        _ if code == ENGLISH && matches!(name, "slurs" | "impolite") => english::read(name),
        file if file.exists() => read_words(file, is_allowed),
        _ => Ok(Words::new()),
    };
    let set = |name: &str, words: Words| write_set(&format!("{code}-{name}"), &words).map(|file| include(&file));
    let source = Some(folder.join("source.toml")).filter(|file| file.exists());
    let source: Option<OpenSource> = source.map(|file| read_toml(&file)).transpose()?;
    Ok(format!(
        "WordData {{ slurs: {}, impolite: {}, removals: {}, two_letter_words: {}, source: {source:?} }}",
        set("slurs", read("slurs")?)?,
        set("impolite", &read("impolite")? | &read("slurs")?)?,
        set("removals", read("removals")?)?,
        set("two-letter-words", read("two-letter-words")?)?,
    ))
}

fn read_toml<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(toml::from_str(&text).map_err(|error| format!("{}: {error}", file.display()))?)
}

fn include(file: &Path) -> String {
    format!("include_bytes!({file:?})")
}
