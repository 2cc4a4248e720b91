//! `sevenrack moves`, `endgame`, `analyze`, `selfplay` and `train`.

use std::fs::{self, File};

use serde_json::{Value, json};
use sevenrack::lexicon::Lexicon;
use sevenrack::tiles::TileSet;

use crate::sandbox::{Ran, Sandbox};

const EMPTY: &str = "15/15/15/15/15/15/15/15/15/15/15/15/15/15/15";
const QUIZ: &str = "15/15/15/15/15/15/15/7QuIZ4/15/15/15/15/15/15/15";

/// A sandbox with a word list of the test's choice. Most tests use a small one, because a test build takes seconds to
/// index a full list.
pub struct Program(Sandbox);

impl Program {
    pub fn knowing(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("words.txt", words.into_iter().map(|word| word.into() + "\n").collect::<String>());
        assert_eq!(sandbox.run(&["dictionary", "add", "words.txt", "--name", "TEST"]).code, Some(0));
        Self(sandbox)
    }

    fn tiny() -> Self {
        Self::knowing(["QUIZ", "UP", "PI", "ZA", "SHIT"])
    }

    fn with_short_words() -> Self {
        Self::knowing(Lexicon::open().set().stream().into_strs().unwrap().into_iter().filter(|word| word.len() <= 4))
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
        self.0.write("input", input);
        let arguments: Vec<&str> = arguments.split(' ').chain(["--dictionary", "TEST"]).collect();
        Ran::of(self.0.command(&arguments).stdin(File::open(self.0.path("input")).unwrap()))
    }

    pub fn json_lines(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let ran = self.run(arguments, input);
        assert_eq!((ran.code, ran.stderr.as_str()), (Some(0), ""));
        ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn play(at: &str, word: &str, score: i32) -> Value {
    json!({ "at": at, "word": word, "score": score })
}

#[test]
fn moves_lists_each_positions_plays_best_first() {
    let input = format!("\u{feff}{QUIZ} p\r\n\r\n  {QUIZ}\t?  \n{QUIZ} V");
    let expected = [
        json!({ "plays": [play("I8", "uP", 6), play("J7", "PI", 4)] }),
        json!({ "plays": [play("K8", "Za", 10), play("J7", "pI", 1), play("I8", "up", 0)] }),
        json!({ "plays": [] }),
    ];
    let program = Program::tiny();
    assert_eq!(program.json_lines("moves --json", &input), expected);
    assert!(program.run("moves", &input).stdout.starts_with("P: 2 plays\n   6  I8   uP\n"));
    assert_eq!(program.json_lines("moves --json", ""), [] as [Value; 0]);
}

#[test]
fn moves_uses_the_whole_list() {
    let answers = Program::tiny().json_lines("moves --json", format!("{EMPTY} HIST"));
    assert_eq!(answers[0]["plays"].as_array().unwrap().len(), 8);
}

#[test]
fn a_bad_position_is_refused_with_its_line() {
    let program = Program::tiny();
    for (line, cause) in [
        (QUIZ.to_owned(), "line 2: expected BOARD RACK"),
        (format!("{QUIZ} A B"), "line 2: expected BOARD RACK"),
        ("15/15 A".to_owned(), "15 rows"),
        (format!("1{QUIZ} A"), "row 1"),
        (format!("{QUIZ} A1"), "'1' is not a tile"),
        (format!("{QUIZ} ABCDEFGH"), "this has 8"),
        (format!("{QUIZ} ???"), "at most 2 blanks"),
        (format!("{QUIZ} A\r{QUIZ} B"), "LF or CRLF"),
        ("A".repeat(100_000), "one position a line"),
    ] {
        program.run("moves --json", format!("\n{line}\n")).assert_refused(cause);
    }
    program.run("moves", [0xff, 0xfe, b'1', 0, b'5', 0]).assert_refused("UTF-8");
    program.run("endgame", format!("{QUIZ} A")).assert_refused("expected BOARD RACK OTHER_RACK");
    program.0.run(&["moves", "--dictionary", "NOPE"]).assert_refused("NOPE");
}

#[test]
fn a_full_board_has_no_play() {
    let full = vec!["Z".repeat(15); 15].join("/");
    assert_eq!(Program::tiny().json_lines("moves --json", format!("{full} ZZZZZ??")), [json!({ "plays": [] })]);
}

#[test]
fn endgame_gives_the_spread_and_the_line() {
    let input = format!("{QUIZ} P VW\n{QUIZ} V P\n{QUIZ} V K\n");
    let expected = [
        json!({ "spread": 6 + 2 * 8, "exact": true, "line": [play("I8", "uP", 6)] }),
        json!({ "spread": -6 - 2 * 4, "exact": true, "line": [null, play("I8", "uP", 6)] }),
        json!({ "spread": 5 - 4, "exact": true, "line": [null, null, null, null, null, null] }),
    ];
    let program = Program::tiny();
    assert_eq!(program.json_lines("endgame --json --seconds 600", &input), expected);
    assert!(program.run("endgame", &input).stdout.contains("V against P: -14, exactly\n   0  pass\n   6  I8   uP\n"));
    for seconds in ["-1", "soon", "NaN", "inf", "1000001"] {
        program.run(&format!("endgame --seconds={seconds}"), &input).assert_refused("seconds");
    }
}

#[test]
fn selfplay_depends_on_the_seed_and_not_on_the_threads() {
    let program = Program::with_short_words();
    let results = |options: &str| {
        let mut report = program.run(&format!("selfplay --levels Hard,greedy --games 11 --json {options}"), "").json();
        assert!(report["seconds"].take().as_f64().unwrap() > 0.0);
        report["seats"].as_array_mut().unwrap().iter_mut().for_each(|seat| drop(seat["thinking_seconds"].take()));
        report
    };
    let report = results("--seed 5 --threads 1");
    assert_eq!(report, results("--seed 5 --threads 3"));
    assert_ne!(report, results("--seed 6 --threads 1"));
    let [hard, greedy] = [0, 1].map(|seat| &report["seats"][seat]);
    assert_eq!((&report["games"], &hard["level"], &greedy["level"]), (&json!(11), &json!("hard"), &json!("greedy")));
    assert_eq!(hard["wins"].as_f64().unwrap() + greedy["wins"].as_f64().unwrap(), 11.0);
}

#[test]
fn taking_out_the_luck_narrows_the_interval_and_changes_no_game() {
    let program = Program::with_short_words();
    let first_seat = |flag: &str| {
        program.run(&format!("selfplay --levels hard,greedy --games 40 --json{flag}"), "").json()["seats"][0].take()
    };
    let (plain, adjusted) = (first_seat(""), first_seat(" --without-luck"));
    assert!(plain["without_luck"].is_null() && plain["mean_spread"] == adjusted["mean_spread"]);
    let [raw, narrow] = [&adjusted, &adjusted["without_luck"]]
        .map(|seat| [0, 1].map(|end| seat["mean_spread_interval"][end].as_f64().unwrap()));
    assert!(narrow[1] - narrow[0] < raw[1] - raw[0] && narrow[0] < raw[1] && raw[0] < narrow[1], "{narrow:?} {raw:?}");
}

#[test]
fn selfplay_reports_what_its_records_show() {
    let program = Program::with_short_words();
    let report = program.run("selfplay --levels easy,hard --games 2 --gcg out/games --json", "").json();
    let records = ["game-1.gcg", "game-2.gcg"].map(|name| format!("out/games/{name}"));
    let (mut turns, mut easy_total) = (0, 0);
    for (path, easy_seat) in records.iter().zip([0, 1]) {
        assert_eq!(program.0.run(&["replay", path]).code, Some(0));
        let text = fs::read_to_string(program.0.path(path)).unwrap();
        assert!(text.contains(&format!("#player{} easy", easy_seat + 1)) && text.contains("#lexicon TEST"), "{text}");
        turns += text.lines().filter(|line| line.starts_with('>') && !line.contains('(')).count();
        easy_total += sevenrack::rules::gcg::read(&text, TileSet::ENGLISH).unwrap().standings()[easy_seat].score;
    }
    assert_eq!(report["turns"], turns);
    assert_eq!(report["seats"][0]["mean_score"], f64::from(easy_total) / 2.0);
}

#[test]
fn a_tie_counts_half_and_a_list_with_no_play_still_ends() {
    let program = Program::knowing(["ZZZZZZZZ"]);
    let one_game =
        |seed| program.run(&format!("selfplay --levels greedy,greedy --games 1 --json --seed {seed}"), "").json();
    let tie = (0..200).map(one_game).find(|report| report["seats"][0]["mean_spread"] == 0.0).unwrap();
    assert_eq!(
        (&tie["turns"], &tie["seats"][0]["wins"], &tie["seats"][1]["wins"]),
        (&json!(6), &json!(0.5), &json!(0.5))
    );
    let table = program.run("selfplay --levels easy,normal,hard,greedy --games 8", "").stdout;
    assert_eq!(table.lines().filter(|line| line.matches('±').count() == 3).count(), 4, "{table}");
}

#[test]
fn selfplay_refuses_bad_options() {
    let program = Program::tiny();
    for (options, cause) in [
        ("--games 2", "--levels"),
        ("--levels hard", "2 to 4 levels"),
        ("--levels hard,hard,hard,hard,hard", "2 to 4 levels"),
        ("--levels hard,hard,hard --without-luck", "two levels"),
        ("--levels hard,clever", "the levels are"),
        ("--levels hard,hard --games 0", "--games"),
        ("--levels hard,hard --games 10000001", "--games"),
        ("--levels hard,hard --threads 1025", "--threads"),
        ("--levels hard,hard --threads 0", "--threads"),
        ("--levels hard,hard --gcg words.txt", "cannot make the folder words.txt"),
    ] {
        program.run(&format!("selfplay {options}"), "").assert_refused(cause);
    }
}

#[test]
fn train_writes_values_in_the_form_of_the_shipped_ones() {
    let program = Program::with_short_words();
    program.run("train --output missing/leaves.bin", "").assert_refused("cannot write missing/leaves.bin");
    program.run("train --games 10000001", "").assert_refused("--games");
    program.run("train --output data", "").assert_refused("cannot write data");
    assert_eq!(program.run("train --games 1", "").code, Some(0));
    let values = fs::read(program.0.path("leaves.bin")).unwrap();
    assert_eq!(values.len(), include_bytes!("../../crates/core/languages/en/leaves.bin").len());
    assert!(values.chunks(2).filter(|value| *value != [0, 0]).count() > values.len() / 4);
}

#[test]
fn analyze_lists_plays_swaps_and_passes_for_each_cgp_line() {
    let program = Program::tiny();
    let input = format!("{EMPTY} QUIZVVW/ 0/0 0 lex CSW24;\r\n{QUIZ} VVWWCCG/ 0/42 0\n{EMPTY} QUIZ/ 0/0 0\n");
    for flags in ["--level Hard", "--level expert", "--seconds 0.2 --threads 2"] {
        let answers = program.json_lines(&format!("analyze --json --top 3 {flags}"), &input);
        let (opening, stuck) = (&answers[0]["moves"], &answers[1]["moves"][0]);
        assert_eq!((answers.len(), opening.as_array().unwrap().len(), &opening[0]["word"]), (3, 3, &json!("QUIZ")));
        assert!(stuck["swap"].is_string() && stuck["at"].is_null() && stuck["win"].as_f64().unwrap() < 0.5, "{stuck}");
    }
    let ran = program.run("analyze --level hard", format!("{EMPTY} QUIZ/ 0/0 0\n{QUIZ} Z/ 0/42 0\n"));
    assert!(
        ran.code == Some(2)
            && ran.stdout.contains("8H  QUIZ")
            && ran.stderr.contains("line 2: the board and the racks have more of Z")
    );
}

#[test]
fn analyze_reviews_a_record() {
    let program = Program::tiny();
    program.0.write("game.gcg", "#player1 a Ann\n#player2 b Bob\n>a: IPQUZVV 8H UP +8 8\n>b: AB - +0 0\n");
    let text = program.run("analyze game.gcg", "").stdout;
    assert!(
        text.contains("Ann played UP") && text.contains("Best was QUIZ") && text.contains("no whole rack"),
        "{text}"
    );
    let turns = &program.json_lines("analyze game.gcg --json", "")[0]["turns"];
    assert_eq!(
        (&turns[0]["player"], &turns[0]["best"]["word"], &turns[1]),
        (&json!("a"), &json!("QUIZ"), &Value::Null)
    );
}
