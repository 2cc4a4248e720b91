//! Checks the catalogues in `locales`, or in the folder `SEVENRACK_LOCALES`, and that bad ones are caught.

use std::path::{Path, PathBuf};
use std::{env, fs};

use ab_glyph::{Font, FontRef};
use sevenrack_catalogues::{Catalogue, File, faults};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn shipped() -> Vec<Catalogue> {
    Catalogue::read_all(&env::var_os("SEVENRACK_LOCALES").map_or(root().join("locales"), PathBuf::from)).unwrap()
}

fn faults_with_font(catalogues: &[Catalogue]) -> Vec<String> {
    let bytes = fs::read(root().join("crates/core/assets/Lexend-SemiBold.ttf")).unwrap();
    let font = FontRef::try_from_slice(&bytes).unwrap();
    faults(catalogues, &|character| font.glyph_id(character).0 != 0)
}

fn source_code(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| if path.is_dir() { source_code(&path) } else { fs::read_to_string(path).unwrap() }).collect()
}

/// The messages that neither a `say!` or `phrase!` in the code, nor another message, asks for.
fn unused(english: &Catalogue, code: &str) -> Vec<String> {
    let calls = code.split("say!(").skip(1).chain(code.split("phrase!(").skip(1));
    let messages = english.messages();
    let mut used: Vec<String> = calls.filter_map(|call| call.split('"').nth(1)).map(str::to_owned).collect();
    used.extend(messages.ids().flat_map(|id| messages.outline(id).references));
    // The build reads those that describe the language.
    let is_used = |id: &str| id.starts_with("language-") || used.iter().any(|other| other == id);
    messages.ids().filter(|id| !is_used(id)).map(str::to_owned).collect()
}

fn catalogue(code: &str, file: &str, text: &str) -> Catalogue {
    Catalogue { code: code.to_owned(), files: vec![File { name: file.to_owned(), text: text.to_owned() }] }
}

#[test]
fn every_catalogue_is_complete_and_within_its_limits() {
    let faults = faults_with_font(&shipped());
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn every_english_message_is_used() {
    assert_eq!(unused(&shipped()[0], &source_code(&root().join("src"))), [""; 0]);
}

#[test]
fn a_message_that_nothing_asks_for_is_caught() {
    let english = catalogue("en", "a.ftl", "said = { quoted }\nquoted = a\nkept = b\nspare = c\n");
    assert_eq!(unused(&english, r#"say!(markup, "said"); phrase!("kept"); key("spare")"#), ["spare"]);
}

#[test]
fn every_label_that_discord_limits_has_a_limit() {
    let catalogues = shipped();
    let english = catalogues[0].messages();
    let limits =
        [("button-", 80), ("form-", 100), ("menu-", 100), ("command-", 100), ("option-", 100), ("setting-", 100)];
    for (start, most) in limits.into_iter().chain([("help", 2000), ("picture-", 60)]) {
        for id in english.ids().filter(|id| id.starts_with(start)) {
            assert!(english.limit(id).is_some_and(|limit| limit <= most), "{id}");
        }
    }
}

const ENGLISH: &str = "
language-discord-locales = en-US
tiles = { $count ->
    [one] a tile
   *[other] { $count } tiles
}
## Limit: 10.
button = **Play**
mode = { $key ->
    [classic] Classic
   *[pass] Pass
}
# Drawn in a picture. Limit: 20.
title = Winner
";

const POLISH: &str = "
language-discord-locales = pl
tiles = { $count ->
    [one] płytka
    [few] { $count } płytki
    [many] { $count } płytek
   *[other] { $count } płytki
}
button = **Graj**
mode = { $key ->
    [classic] Klasyczna
   *[pass] Pass
}
title = Zwycięzca partii
";

#[test]
fn each_kind_of_fault_is_caught() {
    let check =
        |file: &str, text: &str| faults_with_font(&[catalogue("en", file, ENGLISH), catalogue("pl", file, text)]);
    assert_eq!(check("a.ftl", POLISH), [""; 0]);
    for (good, bad, fault) in [
        ("button = **Graj**", "", "button is missing"),
        ("button =", "spare = a\nbutton =", "spare is not in English"),
        ("button =", "button = a\nbutton =", "button is defined twice"),
        ("button =", "oops\nbutton =", "does not parse at line 9"),
        ("$count", "$number", "tiles lacks $count"),
        ("Graj", "{ $word }", "button is given no $word"),
        ("[few]", "[2]", "tiles lacks the plural [few] of $count"),
        ("[classic]", "[klasyczna]", "mode lacks the case [classic] of $key"),
        ("Graj", "{ nothing }", "button cannot refer to nothing"),
        ("Graj", "{ button }", "button cannot refer to button"),
        ("Graj**", "Graj", "button leaves ** or ` open"),
        ("Graj", "Zagraj!", "button has 11 characters, and its limit is 10"),
        ("Graj", "{ mode }", "button has 13 characters, and its limit is 10"),
        ("partii", "Ж", "title has 'Ж', which the font lacks"),
    ] {
        for file in ["a.ftl", "web.ftl"] {
            let found = check(file, &POLISH.replace(good, bad));
            assert!(found.iter().any(|line| line.starts_with("pl: ") && line.contains(fault)), "{fault}: {found:?}");
        }
    }
    assert_eq!(check("a.ftl", &POLISH.replace("= pl", "= pl-PL")), ["pl: Discord has no locale pl-PL"]);
    assert_eq!(check("a.ftl", &POLISH.replace("= pl", "= en-US")), ["pl: another catalogue has the locale en-US"]);
}
