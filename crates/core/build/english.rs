//! Turns the built-in word list into an `fst` set, and the meanings into one sorted text.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use super::{Result, Words, entries, output, read_words, write_set};

const LISTS: &str = "dictionaries/open";
const MEANINGS: &str = "dictionaries/meanings";

pub fn compile() -> Result<()> {
    println!("cargo::rerun-if-changed={LISTS}");
    println!("cargo::rerun-if-changed={MEANINGS}");

    let upstream: Vec<String> = serde_json::from_slice(&fs::read(format!("{LISTS}/upstream.json"))?)?;
    let (removals, slurs) = (read("removals")?, read("slurs")?);
    let open = upstream
        .iter()
        .map(|word| word.to_ascii_uppercase())
        .chain(read("additions")?)
        .filter(|word| (2..=15).contains(&word.len()) && !removals.contains(word) && !slurs.contains(word));

    write_set("open", &open.collect())?;
    write_set("common", &read("common")?)?;
    Ok(fs::write(output("meanings.txt")?, meanings()?)?)
}

/// Merges `glosses.txt` into `wordnet.txt`. `src/lexicon/meaning.rs` describes the lines that result.
fn meanings() -> Result<String> {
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

pub fn read(name: &str) -> Result<Words> {
    read_words(format!("{LISTS}/{name}.txt"), |character| character.is_ascii_uppercase())
}
