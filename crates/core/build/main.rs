//! Compiles the shipped data, so that the program starts with it ready. `english` has the built-in word list and its
//! meanings, and `languages` the tile sets and what goes with each.

mod english;
mod languages;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
type Words = BTreeSet<String>;

fn main() -> Result<()> {
    english::compile()?;
    languages::compile()
}

/// Returns the lines that are neither blank nor comments.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Reads a file of words, each of which must be written in the characters that `is_allowed` accepts.
fn read_words(path: impl AsRef<Path>, is_allowed: impl Fn(char) -> bool) -> Result<Words> {
    let (text, path) = (fs::read_to_string(&path)?, path.as_ref().display());
    let checked = |word: &str| match word.chars().all(&is_allowed) {
        true => Ok(word.to_owned()),
        false => Err(format!("{path}: {word} is not written in the language's tiles, in upper case").into()),
    };
    entries(&text).flat_map(str::split_whitespace).map(checked).collect()
}

/// Writes words as an `fst` set, and returns the file's path.
fn write_set(name: &str, words: &Words) -> Result<PathBuf> {
    let path = output(&format!("{name}.fst"))?;
    fs::write(&path, fst::Set::from_iter(words)?.as_fst().as_bytes())?;
    Ok(path)
}

fn output(file: &str) -> Result<PathBuf> {
    Ok(PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join(file))
}
