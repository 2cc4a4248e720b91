//! Checks the layers: each module uses only the modules listed before it, and none of the crates that are forbidden to it.

use std::fs;
use std::path::{Path, PathBuf};

const IO_CRATES: &[&str] = &["serenity", "sqlx", "tokio"];
const CORE: &str = "crates/core/src";
const PROGRAM: &str = "src";

/// Each module, lowest first, with the folder that holds it and the crates that it must not use.
const LAYERS: [(&str, &str, &[&str]); 13] = [
    ("tiles", CORE, IO_CRATES),
    ("lexicon", CORE, IO_CRATES),
    ("rules", CORE, IO_CRATES),
    ("engine", CORE, IO_CRATES),
    ("render", CORE, IO_CRATES),
    ("table", CORE, IO_CRATES),
    ("tournament", CORE, IO_CRATES),
    ("store", PROGRAM, &["serenity"]),
    ("service", PROGRAM, &["serenity"]),
    ("phrases", PROGRAM, IO_CRATES),
    ("web", PROGRAM, &["serenity", "sqlx"]),
    ("discord", PROGRAM, &["sqlx"]),
    ("cli", PROGRAM, &["serenity", "sqlx"]),
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// Returns the names of the I/O crates, and of our own top-level modules, that some code uses.
fn named(code: &str) -> Vec<String> {
    let code: String =
        code.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, " "]).collect();
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let words = |text: &str| text.split(|character| !is_word(character)).map(str::to_owned).collect::<Vec<_>>();
    let ours = code.split("crate::").skip(1).flat_map(|path| match path.strip_prefix('{') {
        Some(group) => words(group.split(';').next().unwrap_or_default()),
        None => words(path.split(|character| !is_word(character)).next().unwrap_or_default()),
    });
    let crates = IO_CRATES
        .iter()
        .filter(|name| code.replace(&format!("\"{name}::"), "").contains(&format!("{name}::")))
        .map(|name| name.to_string());
    ours.chain(crates).collect()
}

#[test]
fn no_module_reaches_above_itself_or_for_a_crate_that_is_not_its_business() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = [CORE, PROGRAM].into_iter().flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let folders = entries.filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), LAYERS.len(), "a module has no place in the order");
    for (index, (layer, folder, crates)) in LAYERS.iter().enumerate() {
        let forbidden: Vec<&str> =
            LAYERS[index + 1..].iter().map(|(later, ..)| *later).chain(crates.iter().copied()).collect();
        for file in sources(&root.join(folder).join(layer)) {
            for name in named(&String::from_utf8_lossy(&fs::read(&file).unwrap())) {
                assert!(!forbidden.contains(&name.as_str()), "{} uses {name}", file.display());
            }
        }
    }
}

#[test]
fn every_way_of_naming_a_module_is_seen() {
    let found = named(
        "use crate::store::X;\nuse crate::{cli, table::Y};\n// crate::discord\nfn f() { tokio::spawn(crate::service::g()) }",
    );
    assert!(["store", "cli", "table", "service", "tokio"].iter().all(|name| found.contains(&name.to_string())));
    assert!(!found.contains(&"discord".to_owned()));
}
