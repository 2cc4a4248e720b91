//! Turns the shipped word lists into `fst` sets, so that the program starts with them ready.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

type Words = BTreeSet<String>;

const LISTS: &str = "dictionaries/open";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LISTS}");

    let upstream: Vec<String> = serde_json::from_slice(&fs::read(format!("{LISTS}/upstream.json"))?)?;
    let (removals, slurs) = (read("removals")?, read("slurs")?);
    let open = upstream
        .iter()
        .map(|word| word.to_ascii_uppercase())
        .chain(read("additions")?)
        .filter(|word| (2..=15).contains(&word.len()) && !removals.contains(word) && !slurs.contains(word));

    write("open", &open.collect())?;
    write("impolite", &(&read("impolite")? | &slurs))?;
    write("slurs", &slurs)?;
    write("common", &read("common")?)
}

fn read(name: &str) -> Result<Words, Box<dyn Error>> {
    let text = fs::read_to_string(format!("{LISTS}/{name}.txt"))?;
    let words = text.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let checked = |word: &str| match word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        true => Ok(word.to_owned()),
        false => Err(format!("{name}.txt: {word} is not written in A to Z").into()),
    };
    words.map(checked).collect()
}

fn write(name: &str, words: &Words) -> Result<(), Box<dyn Error>> {
    let path = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join(format!("{name}.fst"));
    Ok(fs::write(path, fst::Set::from_iter(words)?.as_fst().as_bytes())?)
}
