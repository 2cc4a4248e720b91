//! `sevenrack dictionary`, and the settings that every command reads.

use std::fs::{self, File};

use serde_json::json;

use crate::sandbox::{Ran, Sandbox};

fn with_csw24() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "AA\tlava\nQZ\n");
    assert_eq!(sandbox.run(&["dictionary", "add", "words.txt", "--name", "csw24"]).code, Some(0));
    sandbox
}

fn is_legal(sandbox: &Sandbox, arguments: &[&str]) -> bool {
    let ran = sandbox.run(&[&["dictionary", "check"], arguments].concat());
    assert!(matches!(ran.code, Some(0 | 1)), "{ran:?}");
    ran.code == Some(0)
}

#[test]
fn open_needs_no_set_up_and_leaves_no_trace() {
    let sandbox = Sandbox::new();
    assert!(is_legal(&sandbox, &["quiz", "Emoji"]));
    assert!(!is_legal(&sandbox, &["quiz", "UK"]) && !is_legal(&sandbox, &["café"]));
    assert_eq!(sandbox.run(&["dictionary", "list", "--json"]).json()[0]["name"], "OPEN");
    assert!(!sandbox.path("data").exists());
}

#[test]
fn a_list_from_notepad_is_installed_with_a_report_and_ready_for_the_computer() {
    let sandbox = Sandbox::new();
    let text = "\u{FEFF}Collins Scrabble Words (2019). 279,496 words.\r\n\r\nAA\tlava\r\nA\r\nQZ#\r\nZA\r\n";
    sandbox.write("CSW24.txt", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>());
    let ran = sandbox.run(&["dictionary", "add", "CSW24.txt"]);
    assert!(ran.stdout.starts_with("Installed CSW24: 3 words, 1 with a definition."), "{ran:?}");
    assert!(ran.stdout.contains("too short: A (line 4)") && ran.stderr.contains("280,887"), "{ran:?}");
    assert_eq!(
        sandbox.run(&["dictionary", "list", "--json"]).json()[0],
        json!({ "name": "CSW24", "words": 3, "tiles": "en" })
    );
    assert_eq!(sandbox.run(&["dictionary", "check", "aa"]).stdout, "AA is legal: lava\n");
    assert_eq!(fs::read_dir(sandbox.path("data/cache")).unwrap().count(), 1);
}

#[test]
fn csw24_is_the_default_until_it_is_removed() {
    let sandbox = with_csw24();
    assert!(is_legal(&sandbox, &["qz"]) && !is_legal(&sandbox, &["qz", "--dictionary", "open"]));
    sandbox.run(&["dictionary", "check", "qz", "--dictionary", "twl"]).assert_refused("installed: CSW24, OPEN");
    assert_eq!(sandbox.run(&["dictionary", "remove", "CSW24"]).code, Some(0));
    assert!(!is_legal(&sandbox, &["qz"]));
    sandbox.run(&["dictionary", "remove", "open"]).assert_refused("built-in");
}

#[test]
fn a_dropped_csw24_is_installed_from_either_folder() {
    for path in ["data/dictionaries/CSW24.txt", "dictionaries/CSW24.txt"] {
        let sandbox = Sandbox::new();
        sandbox.write(path, "QZ\n");
        let first = sandbox.run(&["dictionary", "list", "--json"]);
        assert!(first.stderr.contains("280,887") && first.json()[0]["name"] == "CSW24", "{first:?}");
        let second = sandbox.run(&["dictionary", "check", "qz"]);
        assert_eq!((second.code, second.stderr.as_str()), (Some(0), ""));
    }
}

#[test]
fn a_refused_file_leaves_the_installed_list() {
    let sandbox = with_csw24();
    sandbox.write("empty", "");
    sandbox.write("picture", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    sandbox.write("letter", "Dear Ann,\nthe list is in\nthe post, and\nthe tiles are too.\n");
    sandbox.write("pointer", "version https://git-lfs.github.com/spec/v1\noid sha256:00ff\nsize 12\n");
    sandbox.write("utf-16", b"A\0A\0\n\0");
    File::create(sandbox.path("huge")).unwrap().set_len(100_000_001).unwrap();
    let cases = [
        ("empty", "it is empty"),
        ("picture", "binary"),
        ("letter", "running text"),
        ("pointer", "was not downloaded"),
        ("utf-16", "--encoding utf-16le"),
        ("huge", "100 MB"),
        ("data", "a folder"),
        ("absent", "cannot install absent"),
    ];
    for (file, cause) in cases {
        sandbox.run(&["dictionary", "add", file, "--name", "CSW24"]).assert_refused(cause);
    }
    assert!(is_legal(&sandbox, &["qz"]));
}

#[test]
fn bad_usage_is_one_line() {
    let sandbox = with_csw24();
    sandbox.run(&["dictionary"]).assert_refused("subcommand");
    sandbox.run(&["dictionary", "add"]).assert_refused("<FILE>");
    sandbox.run(&["dictionary", "lst"]).assert_refused("'list'");
    sandbox.run(&["dictionary", "add", "words.txt", "--name", "../up"]).assert_refused("letters, digits");
    sandbox.run(&["dictionary", "add", "words.txt", "--name", "open"]).assert_refused("built-in");
}

#[test]
fn the_environment_overrides_the_env_file_unless_it_is_empty() {
    let sandbox = Sandbox::new();
    sandbox.write(".env", "\u{FEFF}SEVENRACK_DICTIONARY_DIR = \"my $lists\"\r\n");
    sandbox.write("my $lists/FILE.txt", "AA");
    sandbox.write("other/ENVIRONMENT.txt", "AA");
    for (value, expected) in [("", "FILE"), ("other", "ENVIRONMENT")] {
        let ran = Ran::of(sandbox.command(&["dictionary", "list", "--json"]).env("SEVENRACK_DICTIONARY_DIR", value));
        assert_eq!(ran.json()[0]["name"], expected);
    }
    sandbox.write(".env", "SEVENRACK_SHARDS=many");
    sandbox.run(&["dictionary", "list"]).assert_refused("SEVENRACK_SHARDS must be");
}

#[test]
fn a_closed_pipe_changes_no_exit_code() {
    let sandbox = Sandbox::new();
    for (arguments, code) in [(&["dictionary", "list"][..], 0), (&["dictionary", "check", "qz"], 1)] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(sandbox.command(arguments).stdout(writer));
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(code), ""));
    }
}

#[test]
fn a_closed_standard_error_changes_no_exit_code() {
    let sandbox = Sandbox::new();
    sandbox.write(".env.txt", "");
    sandbox.write("CSW24.txt", b"AA\ncaf\xE9\n");
    sandbox.write("data/dictionaries/EMPTY.txt", "");
    sandbox.write("game.gcg", b">Zo\xEB: AT 8H AT +4 4\n");
    let commands = [
        ("dictionary add CSW24.txt", 0),
        ("dictionary check qz", 1),
        ("dictionary add absent", 2),
        ("replay game.gcg --png", 0),
        ("no-such-command", 2),
        ("run", 2),
    ];
    for (command, code) in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(sandbox.command(&command.split(' ').collect::<Vec<_>>()).stderr(writer));
        assert_eq!(ran.code, Some(code), "{command}");
    }
}

#[test]
fn a_byte_that_is_not_utf_8_is_replaced_with_a_warning_unless_its_encoding_is_named() {
    let sandbox = Sandbox::new();
    let add = |options: &[&str]| sandbox.run(&[&["dictionary", "add", "club.txt"], options].concat());
    let definitions = || sandbox.run(&["dictionary", "check", "--dictionary", "club", "latte", "tis"]).stdout;

    sandbox.write("club.txt", b"LATTE\tcaf\xC3\xA9 au lait\nTIS\tit\x92s\n");
    let ran = add(&[]);
    assert!(ran.code == Some(0) && ran.stderr.contains("line 2") && ran.stderr.contains("--encoding"), "{ran:?}");
    assert_eq!(definitions(), "LATTE is legal: café au lait\nTIS is legal: it\u{FFFD}s\n");

    sandbox.write("club.txt", b"LATTE\tcaf\xE9 au lait\nTIS\tit\x92s\n");
    assert_eq!(add(&["--encoding", "windows-1252"]).stderr, "");
    assert_eq!(definitions(), "LATTE is legal: café au lait\nTIS is legal: it’s\n");
    add(&["--encoding", "klingon"]).assert_refused("the name of an encoding");
}

#[test]
fn the_index_of_a_list_goes_when_the_list_is_replaced_or_removed() {
    let sandbox = with_csw24();
    sandbox.write("data/cache/notes.bin", "");
    let cached = || fs::read_dir(sandbox.path("data/cache")).unwrap().count() - 1;
    let run = |arguments: &[&str]| assert_eq!(sandbox.run(&[&["dictionary"], arguments].concat()).code, Some(0));
    for words in ["AB", "AD", "AE"] {
        sandbox.write("club.txt", words);
        run(&["add", "club.txt"]);
        assert_eq!(cached(), 2);
    }
    // Two lists with the same words share one index.
    run(&["add", "club.txt", "--name", "twin"]);
    run(&["remove", "club"]);
    assert_eq!(cached(), 2);
    run(&["remove", "twin"]);
    assert_eq!(cached(), 1);

    sandbox.write("data/dictionaries/CSW24.txt", "ZA");
    run(&["list"]);
    assert_eq!(cached(), 0);
}

#[test]
fn define_prints_a_line_for_each_word_with_a_lists_own_definition_first() {
    let sandbox = Sandbox::new();
    let lines = |ran: Ran| -> Vec<serde_json::Value> {
        assert_eq!(ran.code, Some(0), "{ran:?}");
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let answers = lines(sandbox.run(&["dictionary", "define", "zarf", "zzx", "--json"]));
    assert!(answers[0]["legal"] == true && answers[0]["definition"].as_str().unwrap().contains("cup"));
    assert_eq!(answers[1], json!({ "word": "ZZX", "legal": false, "definition": null }));

    sandbox.write("input.txt", "\u{feff}zarf\r\n\r\n zzx");
    let mut command = sandbox.command(&["dictionary", "define", "--json"]);
    assert_eq!(lines(Ran::of(command.stdin(File::open(sandbox.path("input.txt")).unwrap()))), answers);

    let ran = with_csw24().run(&["dictionary", "define", "aa", "qz", "zarf"]);
    assert_eq!(ran.stdout, "AA: lava\nQZ is legal, but has no definition\nZARF is not legal\n");
}
