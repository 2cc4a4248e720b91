//! Turns the shipped word lists into `fst` sets, and the meanings into one sorted text, so that the program starts with
//! them ready.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

type Words = BTreeSet<String>;

const LISTS: &str = "dictionaries/open";
const MEANINGS: &str = "dictionaries/meanings";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LISTS}");
    println!("cargo::rerun-if-changed={MEANINGS}");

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
    write("common", &read("common")?)?;
    Ok(fs::write(output("meanings.txt")?, meanings()?)?)
}

/// Merges `glosses.txt` into `wordnet.txt`. `src/lexicon/meaning.rs` describes the lines that result.
fn meanings() -> Result<String, Box<dyn Error>> {
    let glosses = fs::read_to_string(format!("{MEANINGS}/glosses.txt"))?;
    let wordnet = fs::read_to_string(format!("{MEANINGS}/wordnet.txt"))?;
    let mut senses: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    let mut replaced = BTreeSet::new();
    for line in entries(&glosses) {
        let bad = || format!("glosses.txt: cannot read `{line}`");
        let (words, rest) = line.split_once(' ').ok_or_else(bad)?;
        let (parts, text) = rest.split_once(' ').unwrap_or((rest, ""));
        for word in words.split(',') {
            if !word.bytes().all(|byte| byte.is_ascii_uppercase()) || text.contains('\t') {
                return Err(bad().into());
            }
            let own = senses.entry(word).or_default();
            match parts {
                "-" => drop(replaced.insert(word)),
                _ if text.is_empty() => return Err(bad().into()),
                "=n" | "=v" | "=a" => own.push(format!("{parts}! {text}")),
                _ if parts.chars().all(|part| "nvax".contains(part)) => {
                    own.extend(parts.chars().map(|part| format!("{part}! {text}")));
                }
                _ => return Err(bad().into()),
            }
        }
    }
    for line in entries(&wordnet) {
        let (word, rest) = line.split_once('\t').ok_or_else(|| format!("wordnet.txt: cannot read `{line}`"))?;
        if !replaced.contains(word) {
            senses.entry(word).or_default().push(rest.to_owned());
        }
    }
    Ok(senses.iter().map(|(word, senses)| format!("{word}\t{}\n", senses.join("\t"))).collect())
}

/// Returns the lines that are neither blank nor comments.
fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

fn read(name: &str) -> Result<Words, Box<dyn Error>> {
    let text = fs::read_to_string(format!("{LISTS}/{name}.txt"))?;
    let words = entries(&text).flat_map(str::split_whitespace);
    let checked = |word: &str| match word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        true => Ok(word.to_owned()),
        false => Err(format!("{name}.txt: {word} is not written in A to Z").into()),
    };
    words.map(checked).collect()
}

fn write(name: &str, words: &Words) -> Result<(), Box<dyn Error>> {
    Ok(fs::write(output(&format!("{name}.fst"))?, fst::Set::from_iter(words)?.as_fst().as_bytes())?)
}

fn output(file: &str) -> Result<PathBuf, Box<dyn Error>> {
    Ok(PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?).join(file))
}
