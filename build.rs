//! Sets up `sqlx`'s compile-time checks, embeds the catalogues of messages, and has the crate rebuilt when a file that
//! it embeds changes.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use sevenrack_catalogues::{Catalogue, WEB_FILE};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=web/dist");
    println!("cargo::rerun-if-env-changed=SQLX_OFFLINE");
    // Without this the query macros would connect to an operator's DATABASE_URL, and not read the `.sqlx` folder.
    if env::var_os("SQLX_OFFLINE").is_none() {
        println!("cargo::rustc-env=SQLX_OFFLINE=true");
    }

    let mut catalogues = Catalogue::read_all(Path::new("locales"))?;
    catalogues.iter_mut().for_each(|catalogue| catalogue.files.retain(|file| file.name != WEB_FILE));
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("languages.rs"), languages(&catalogues)?)?;
    fs::write(out.join("arguments.rs"), arguments(catalogues.first().ok_or("locales is empty")?)?)?;
    Ok(())
}

/// Writes the table that `phrases/language.rs` includes. English comes first.
fn languages(catalogues: &[Catalogue]) -> Result<String, Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for catalogue in catalogues {
        let (code, name, locales) = (&catalogue.code, catalogue.name(), catalogue.discord_locales());
        let files: Vec<&str> = catalogue.files.iter().map(|file| file.text.as_str()).collect();
        writeln!(table, "Source {{ code: {code:?}, name: {name:?}, locales: &{locales:?}, files: &{files:?} }},")?;
    }
    Ok(table + "]")
}

/// Writes the macro with which `phrase!` checks a message's id and arguments while the crate is compiled.
fn arguments(english: &Catalogue) -> Result<String, Box<dyn Error>> {
    let mut rules = String::from("macro_rules! arguments_of {\n");
    let messages = english.messages();
    for id in messages.ids() {
        writeln!(rules, "({id:?}) => {{ &{:?} }};", Vec::from_iter(messages.outline(id).arguments))?;
    }
    Ok(rules + r#"($id:tt) => { compile_error!(concat!("locales/en has no message ", $id)) }; }"#)
}
