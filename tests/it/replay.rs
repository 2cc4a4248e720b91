//! `sevenrack replay`.

use std::fs::{self, File};

use serde_json::json;
use sevenrack::render::{self, Theme};
use sevenrack::rules::gcg;
use sevenrack::tiles::TileSet;

use crate::sandbox::{Ran, Sandbox};

const RECORD: &str = "#player1 a Zoë\n#player2 b Bob
>a: ?IQZ 8H QuIZ +42 42\n>b: PV I8 .V +8 8\n>b: PV -- -8 0\n>a: A - +0 42\n>b: P I8 .P +6 6\n>b: (A) +2 8\n";

fn replay(record: impl AsRef<[u8]>, options: &[&str]) -> (Ran, Sandbox) {
    let sandbox = Sandbox::new();
    sandbox.write("game.gcg", record);
    (sandbox.run(&[&["replay", "game.gcg"], options].concat()), sandbox)
}

#[test]
fn every_placement_is_scored_again() {
    let (ran, _) = replay(RECORD, &["--json"]);
    let plays = [("8H", "QuIZ", 42), ("I8", "uV", 8), ("I8", "uP", 6)]
        .map(|(at, word, score)| json!({ "at": at, "word": word, "score": score, "recorded": score }));
    assert_eq!((ran.code, ran.json()), (Some(0), json!({ "plays": plays })));
}

#[test]
fn the_encoding_comes_from_the_flag_or_else_the_pragma() {
    let record = |pragma: &str| [pragma.as_bytes(), b"\r\n#player1 a Pawe\xB3\r\n>a: AT 8H AT +4 4\r\n"].concat();
    let cases = [
        ("#character-encoding ISO-8859-2", &[][..], "Paweł: 4"),
        ("", &["--encoding", "iso-8859-2"], "Paweł: 4"),
        ("#character-encoding UTF-8", &["--encoding", "latin1"], "Pawe³: 4"),
    ];
    for (pragma, options, expected) in cases {
        let (ran, _) = replay(record(pragma), options);
        assert!(ran.stdout.contains(expected) && ran.stderr.is_empty(), "{ran:?}");
    }
    for pragma in ["", "#character-encoding UTF-16", "#character-encoding klingon"] {
        let (ran, _) = replay(record(pragma), &[]);
        assert!(ran.code == Some(0) && ran.stdout.contains("Pawe\u{FFFD}: 4"), "{ran:?}");
        assert!(ran.stderr.contains("line 2") && ran.stderr.contains("--encoding"), "{ran:?}");
    }
}

#[test]
fn a_record_too_long_to_animate_is_refused_before_any_picture_is_written() {
    let record = ">a: 8H AT +4 4\n>a: -- -4 0\n".repeat(151);
    let (ran, sandbox) = replay(&record, &["--png", "--gif"]);
    ran.assert_refused("at most 300");
    assert!(!sandbox.path("game.png").exists() && !sandbox.path("game.gif").exists());
    assert_eq!(replay(&record, &["--png"]).0.code, Some(0));
}

#[test]
fn a_wrong_score_is_pointed_out_and_exits_1() {
    let (ran, _) = replay(RECORD.replace("+6 6", "+7 7"), &[]);
    assert_eq!(ran.code, Some(1));
    assert!(ran.stdout.contains("line 7 records +7") && ran.stdout.contains("line 8 records a total of 8"), "{ran:?}");
}

#[test]
fn a_broken_record_is_refused_with_its_line() {
    replay(RECORD.replace("I8 .P", "I7 .P"), &["--json"]).0.assert_refused("line 7: I7 .P does not fit");
    replay("", &[]).0.assert_refused("no GCG record");
}

#[test]
fn the_pictures_show_the_final_board_and_each_change() {
    let (ran, sandbox) = replay(RECORD, &["--png", "final.png", "--gif", "--json"]);
    assert_eq!(ran.json()["plays"][0]["score"], 42);
    let record = gcg::read(RECORD, TileSet::ENGLISH).unwrap();
    let scores = render::Scoreboard {
        is_final: true,
        ..render::Scoreboard::running(render::Names::new(["Zoë", "Bob"]), record.standings())
    };
    let expected = render::board(&record.board, record.events[4].play(), &scores, Theme::default());
    assert!(fs::read(sandbox.path("final.png")).unwrap() == expected);

    let animation = gif::Decoder::new(File::open(sandbox.path("game.gif")).unwrap()).unwrap();
    // The frames are the empty board, three plays, one withdrawn play and the final scores.
    assert_eq!(animation.into_iter().count(), 6);
}

#[test]
fn a_picture_never_replaces_the_record() {
    let (ran, sandbox) = replay(RECORD, &["--png", "./game.gcg"]);
    ran.assert_refused("overwrite");
    assert_eq!(fs::read_to_string(sandbox.path("game.gcg")).unwrap(), RECORD);
}
