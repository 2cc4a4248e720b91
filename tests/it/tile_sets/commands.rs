//! Installing other languages' lists, and using them on the command line.

use std::fs::File;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::json;
use sevenrack::lexicon::OpenSource;
use sevenrack::tiles::TileSet;

use crate::sandbox::{Ran, Sandbox};
use crate::support::words_for;

fn run(sandbox: &Sandbox, arguments: &str) -> Ran {
    sandbox.run(&arguments.split(' ').collect::<Vec<_>>())
}

/// Returns those of the words that the list has, as it spells them.
fn legal(sandbox: &Sandbox, list: &str, words: &str) -> String {
    let ran = run(sandbox, &format!("dictionary check --dictionary {list} {words}"));
    ran.stdout.lines().filter_map(|line| line.strip_suffix(" is legal")).collect::<Vec<_>>().join(" ")
}

fn gzipped(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn an_operator_s_list_is_read_by_its_language_s_rules() {
    let sandbox = Sandbox::new();
    sandbox.write("fise.txt", "año\nan\u{303}os\nCANCIÓN\nchurro\nch\nkilo\nachicharrábamos\nachicharrariamosle\n");
    let ran = run(&sandbox, "dictionary add fise.txt --tiles es");
    assert!(ran.stdout.starts_with("Installed FISE: 6 words for Spanish tiles."), "{ran:?}");
    assert!(
        ran.stdout.contains("too short: ch (line 5)") && ran.stdout.contains("not in these tiles: kilo"),
        "{ran:?}"
    );
    assert_eq!(legal(&sandbox, "fise", "AÑOS ano cancion Churro kilo"), "AÑOS CANCION CHURRO");
    let listed = run(&sandbox, "dictionary list --json").json();
    assert_eq!(
        (&listed[0], &listed[1]["tiles"]),
        (&json!({ "name": "FISE", "words": 6, "tiles": "es" }), &json!("en"))
    );

    assert!(run(&sandbox, "dictionary add fise.txt --name WRONG").stderr.contains("--tiles"));
    run(&sandbox, "dictionary add fise.txt --tiles es --name csw24").assert_refused("CSW24 is an English list");
    assert!(run(&sandbox, "dictionary add fise.txt --tiles xx").stderr.contains("ca, de, es"));
    sandbox.write("latin.txt", b"a\xf1o\ncasa\nmesa\n");
    sandbox.write("defined.txt", b"casa\thogar\na\xf1o\tperiodo\n");
    run(&sandbox, "dictionary add defined.txt --tiles es").assert_refused("line 2");
    run(&sandbox, "dictionary add latin.txt --tiles es").assert_refused("--encoding");
    run(&sandbox, "dictionary add latin.txt --tiles es --encoding windows-1252");
    assert_eq!(legal(&sandbox, "latin", "año"), "AÑO");
    assert!(run(&sandbox, "dictionary add latin.txt").stderr.contains("LATIN had Spanish tiles"));

    sandbox.write("data/dictionaries/FISE.txt", "ñu\n");
    assert_eq!(legal(&sandbox, "fise", "ñu año"), "ÑU", "a dropped file keeps the tiles of the list that it replaces");
}

#[test]
fn an_open_list_loses_its_names_and_abbreviations_and_says_what_its_licence_is() {
    let sandbox = Sandbox::new();
    sandbox.write("french", "Paris\nSNCF\nété\ncœur\nkg\nqqn\nabat-jour\n");
    let ran = run(&sandbox, "dictionary get fr --from french");
    assert!(ran.stdout.contains("Installed OPEN-FR") && ran.stdout.contains("Licence: GPL"), "{ran:?}");
    assert_eq!(legal(&sandbox, "open-fr", "paris sncf ete coeur kg qqn abatjour où"), "ETE COEUR OU");

    sandbox.write("german", gzipped("SCHOEN schön\nMASSE Masse Maße\nHAUS\nBAEREN Bären\n"));
    run(&sandbox, "dictionary get de --from german");
    assert_eq!(legal(&sandbox, "open-de", "schön schoen maße haus bären baeren öl"), "SCHÖN MASSE HAUS BÄREN ÖL");
    sandbox.write("swedish", b"bl\xe5b\xe4r\n");
    run(&sandbox, "dictionary get sv --from swedish");
    assert_eq!(legal(&sandbox, "open-sv", "blåbär"), "BLÅBÄR");

    run(&sandbox, "dictionary get de --from french").assert_refused("gzip");
    run(&sandbox, "dictionary get fr --from swedish").assert_refused("not in utf-8");
    run(&sandbox, "dictionary get sv --from french").assert_refused("not in iso-8859-1");
    sandbox.write("empty", "\n");
    run(&sandbox, "dictionary get fr --from empty").assert_refused("no French words");
    assert_eq!(legal(&sandbox, "open-fr", "ete"), "ETE");
    assert!(run(&sandbox, "dictionary get en").stdout.contains("built in"));
}

/// What `get` does without `--from` depends on the packages that this machine has.
#[test]
fn every_language_has_a_source_and_a_missing_one_is_named_by_its_package() {
    for tile_set in TileSet::all().filter(|tile_set| !tile_set.is_english()) {
        let source = OpenSource::of(tile_set).unwrap();
        assert!(encoding_rs::Encoding::for_label(source.encoding.as_bytes()).is_some() && !source.licence.is_empty());
        if !std::path::Path::new(source.file).exists() {
            run(&Sandbox::new(), &format!("dictionary get {tile_set}"))
                .assert_refused(&format!("apt install {}", source.package));
        }
    }
}

#[test]
fn the_engine_s_commands_read_and_write_tiles_of_several_letters_in_brackets() {
    let sandbox = Sandbox::new();
    sandbox.write("es.txt", words_for("es".parse().unwrap()).join("\n") + "\nCHURROS\nCHURRO\n");
    run(&sandbox, "dictionary add es.txt --tiles es");
    let answer = |command: &str, line: &str| {
        sandbox.write("input", format!("15/15/15/15/15/15/15/7[ch]U[RR]O4/15/15/15/15/15/15/15 {line}"));
        let arguments = [command, "--json", "--dictionary", "es"];
        Ran::of(sandbox.command(&arguments).stdin(File::open(sandbox.path("input")).unwrap()))
    };
    let churros = json!({ "at": "8H", "word": "[ch]U[RR]OS", "score": 12 });
    assert_eq!(answer("moves", "S").json()["plays"][0], churros);
    assert_eq!(answer("endgame", "S [LL]").json(), json!({ "spread": 28, "exact": true, "line": [churros] }));
    answer("analyze", "[RR]/ 0/0 0").assert_refused("more of [RR] than the 1");
    answer("moves", "K").assert_refused("'K' is not a tile");
    let in_english = Ran::of(sandbox.command(&["moves"]).stdin(File::open(sandbox.path("input")).unwrap()));
    in_english.assert_refused("--dictionary");

    run(&sandbox, "selfplay --levels hard,easy --games 1 --dictionary es --gcg games");
    let record = std::fs::read_dir(sandbox.path("games")).unwrap().next().unwrap().unwrap().path();
    let record = record.to_str().unwrap();
    assert_eq!(sandbox.run(&["replay", record]).code, Some(0));
    assert!(sandbox.run(&["analyze", record]).stdout.contains("ES"));
    sandbox.run(&["analyze", record, "--dictionary", "open"]).assert_refused("Spanish tiles");
    run(&sandbox, "dictionary remove es");
    sandbox.run(&["analyze", record]).assert_refused("dictionary get es");
    run(&sandbox, "selfplay --levels hard,easy --dictionary open-es").assert_refused("dictionary get es");
}

#[test]
fn a_record_whose_scores_do_not_fit_english_tiles_is_not_reviewed_as_english() {
    let sandbox = Sandbox::new();
    sandbox.write("fr.gcg", "#lexicon ODS8\n>a: 8H KA +22 22\n>b: H8 .W +20 20\n>a: 9H .U +11 33\n");
    let replayed = run(&sandbox, "replay fr.gcg");
    assert!(replayed.code == Some(1) && replayed.stderr.contains("--tiles"), "{replayed:?}");
    run(&sandbox, "analyze fr.gcg").assert_refused("#tile-distribution");
    assert!(!run(&sandbox, "replay fr.gcg --tiles fr").stderr.contains("--tiles"));
}
