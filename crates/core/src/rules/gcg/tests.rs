//! Tests of writing GCG records, and of reading our own and other programs' records.

use super::*;
use crate::rules::classic::tests::random::{GAMES, random_game};
use crate::rules::classic::tests::{act, game_with, take_turns};
use crate::rules::classic::{Game, RecordedMove};
use crate::tiles::TileSet;

fn read(text: &str) -> Result<Record, BadRecord> {
    super::read(text, TileSet::ENGLISH)
}

fn names(names: &[&str]) -> Vec<String> {
    names.iter().map(|&name| name.to_owned()).collect()
}

fn events(game: &Game) -> Vec<String> {
    let text = write(game, &names(&["a", "b", "c", "d"]), "OPEN");
    text.lines().skip(2 + game.seats()).map(str::to_owned).collect()
}

fn scores(record: &Record) -> Vec<i32> {
    record.standings().iter().map(|standing| standing.score).collect()
}

#[test]
fn a_record_has_every_rack_and_one_token_for_each_nickname() {
    let mut game = game_with(&["?UQIZAB", "PEEEEEV"], "SSSSEAT");
    take_turns(&mut game, &["8H Q?UIZ", "I8 UP", "timeout", "swap V", "pass", "resign"]);
    let expected = "#character-encoding UTF-8
#player1 ZoeB2 Zoë B: 2
#player2 Player2 李 >
#lexicon CSW24
>ZoeB2: ABIQUZ? 8H QuIZ +42 42
>Player2: EEEEEPV I8 .P +6 6
>ZoeB2: ABSSSSU - +0 42
#note timeout
>Player2: EEEEEEV -V +0 6
>ZoeB2: ABSSSSU - +0 42
#note resigned Player2
";
    assert_eq!(write(&game, &names(&["Zoë B: 2", "李\r\n>"]), "CSW24"), expected);
}

#[test]
fn players_with_the_same_name_or_none_get_distinct_nicknames() {
    let record = read(&write(&game_with(&["A"; 4], ""), &names(&["Sam", "s a m", " "]), "OPEN")).unwrap();
    let players: Vec<_> = record.players.iter().map(|player| format!("{} {}", player.nickname, player.name)).collect();
    assert_eq!(players, ["Sam Sam", "sam_2 s a m", "Player3 Player3", "Player4 Player4"]);
}

#[test]
fn going_out_is_a_gain_and_then_a_loss_for_each_owner() {
    let mut game = game_with(&["AT", "QE", "AX", "?"], "");
    take_turns(&mut game, &["8H AT"]);
    let expected =
        [">a: AT 8H AT +4 4", ">a: (EQAX?) +20 24", ">b: EQ (EQ) -11 -11", ">c: AX (AX) -9 -9", ">d: ? (?) -0 0"];
    assert_eq!(events(&game), expected);
}

#[test]
fn a_resigned_seat_passes_each_round_without_ending_the_game() {
    let mut game = game_with(&["A", "B", "C"], "");
    act(&mut game, 1, "resign").unwrap();
    take_turns(&mut game, &["pass"; 5]);
    assert_eq!(
        events(&game)[..5],
        ["#note resigned b", ">a: A - +0 0", ">b: B - +0 0", "#note skipped", ">c: C - +0 0"]
    );
    assert!(!read(&write(&game, &[], "OPEN")).unwrap().is_finished());
    take_turns(&mut game, &["pass"]);
    assert!(events(&game).ends_with(&names(&[">a: A (A) -1 -1", ">c: C (C) -3 -3"])));
}

#[test]
fn a_stopped_game_reads_as_finished() {
    let mut game = game_with(&["CATS", "B"], "");
    take_turns(&mut game, &["8H CAT"]);
    game.stop();
    assert!(read(&write(&game, &[], "OPEN")).unwrap().is_finished());
}

#[test]
fn our_own_games_replay_to_the_same_turns_and_scores() {
    for seed in 0..GAMES {
        let game = random_game(seed, |_, _, _| {});
        let text = write(&game, &names(&["Zoë B: 2", "#note", "Zoe B2", ""]), "OPEN");
        let record = read(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
        assert_eq!((&record.standings()[..], &record.board), (game.standings(), game.board()), "{text}");
        assert!(record.is_finished() && record.events.len() >= game.history().len(), "{text}");
        assert!(record.events.iter().all(|event| event.score() == event.recorded), "{text}");
        for (event, turn) in record.events.iter().zip(game.history()) {
            let kind = match &turn.recorded_move {
                RecordedMove::Played(play) => EventKind::Played(play.clone()),
                RecordedMove::Swapped(tiles) => EventKind::Swapped(tiles.len()),
                RecordedMove::Passed => EventKind::Passed,
                RecordedMove::TimedOut => EventKind::TimedOut,
                RecordedMove::Resigned => EventKind::Resigned,
                other => panic!("{other:?} in a standard game"),
            };
            assert_eq!((event.seat, &event.kind, event.total), (turn.seat, &kind, turn.total), "{text}");
            assert!(event.rack == turn.rack || kind == EventKind::Resigned, "{text}");
        }
    }
}

const START: &str = "#player1 a Ann\n#player2 b Bob\n>a: ?IQZ 8H QuIZ +42 42\n";

#[test]
fn a_play_reads_the_same_however_another_program_writes_it() {
    let lines = [
        ">b: EEEEEPV I8 .P +6 6",
        ">b: P i8 uP +6 6",
        ">b: P I8 UP +6 6 a fine play",
        ">b:\tP   I8   (U)P    +6    6  ",
        "> B : I8 .P 6 6",
        ">Bob: UNKNOWN 9I P +6 6",
        "#note over\ntwo lines\n> with a quotation\n#unknown pragma\n\n>b: P I8 .P +6 6\n#rack1 AB",
    ];
    for line in lines {
        let record = read(&format!("A title\n{START}{line}")).unwrap_or_else(|error| panic!("{line}: {error}"));
        assert_eq!((scores(&record), record.board.words().count()), (vec![42, 6], 2), "{line}");
    }
}

#[test]
fn a_tournament_record_keeps_its_own_bonuses_and_ending() {
    let text = format!(
        "{START}>a: UNKNOWN (challenge) +5 47\n>b: VV I8 .VV +12 12\n>b: VV -- -12 0\n>a: AB -3 +0 47\n>b: - +0 0\n\
         >a: P I8 .P +6 53\n>a: (VV) +16 69\n>b: VV (time) -10 -10\n>b: VV (VV) +-8 -18"
    );
    let record = read(&text).unwrap();
    assert_eq!((scores(&record), record.is_finished()), (vec![69, -18], true));
    let shown =
        record.boards().map(|(board, last)| format!("{} {}", board.tiles().count(), last.unwrap().main().spelling));
    assert_eq!(shown.collect::<Vec<_>>(), ["4 QuIZ", "6 uVV", "4 QuIZ", "5 uP"]);
    assert_eq!(record.events[4].kind, EventKind::Swapped(3));
    assert!(!read(START).unwrap().is_finished());
}

#[test]
fn players_need_not_be_declared() {
    assert_eq!(scores(&read(">x: AT 8H AT +4 4\n>y: C 8G C.. +5 5").unwrap()), [4, 5]);
}

#[test]
fn a_broken_record_gives_its_line_and_the_reason() {
    let cases = [
        ("b: P I8 .P +6 6", "a line starts with '>'"),
        (">b P I8 .P +6 6", "nickname and a colon"),
        (">c: P I8 .P +6 6", "no #player line has the nickname c"),
        (">b: P I8 .P +6", "its score and the player's total"),
        (">b: P I8 .P +6 99999999999", "its score and the player's total"),
        (">b: P .P +6 6", "a move is a rack and then"),
        (">b: P I16 .P +6 6", "I16 is no square"),
        (">b: Ñ I8 .P +6 6", "Ñ is not tiles"),
        (">b: P I8 .? +6 6", ".? is not a word"),
        (">b: P I8 OP +6 6", "I8 OP does not fit: I8 already holds U"),
        (">b: P I7 ..P +6 6", "no tile on I7"),
        (">b: P 1A UP +6 6", "touches no tile"),
        (">b: P 8H ....ZICAL +6 6", "runs off the board"),
        (">b: P I1 AAAAAAA.A +6 6", "at most 7 tiles"),
        (">b: QQQQQQQQ - +0 0", "at most 7 tiles"),
        (">b: Q (QQQQQQQQ) -80 -80", "at most 7 tiles"),
        (">b: (AAAAAAAEEEEEEEIIIIIIIO) +22 22", "at most 7 tiles"),
        (">b: P -8 +0 0", "at most 7 tiles"),
        (">b: P -- -42 0", "no play just before"),
        ("#player1 a Ann", "a second game"),
    ];
    for (line, reason) in cases {
        let error = read(&format!("{START}{line}")).expect_err(line).to_string();
        assert!(error.starts_with("line 4: ") && error.contains(reason), "{line}: {error}");
    }
    assert_eq!(read("#player1 a\n#player2 a"), Err(BadRecord::Line { line: 2, cause: BadLine::BadPlayerPragma }));
    assert_eq!(read("Dear Ann,\nhello"), Err(BadRecord::NoGame));
}

#[test]
fn a_broken_move_after_a_pragma_is_refused_and_not_skipped() {
    for pragma in ["#note a fine start", "#rack2 P"] {
        for line in [">b P I8 .P +6 6", "> b P I8 .P +6 6", ">b", "> b", ">Bo", ">", "b: P I8 .P +6 6"] {
            let error = read(&format!("{START}{pragma}\n{line}\n>a: A - +0 42")).expect_err(line).to_string();
            assert!(error.starts_with("line 5: "), "{line}: {error}");
        }
    }
    let chat = format!("{START}#note they said\nb: well played\n> a fine start\n>b: P I8 .P +6 6");
    assert_eq!(scores(&read(&chat).unwrap()), [42, 6]);
}

#[test]
fn an_underscore_is_a_missing_rack_on_any_kind_of_line() {
    let moves = ">b: _ I8 .P +6 6\n>b: _ -- -6 0\n>a: _ - +0 42\n>b: _ -3 +0 0\n>a: _ (challenge) +5 47\n\
                 >b: _ (time) -10 -10\n>a: _ (?) +0 47\n>a: _ (VV) +16 63\n>b: _ (VV) -8 -18";
    let record = read(&format!("{START}{moves}")).unwrap();
    assert_eq!(scores(&record), [63, -18]);
    assert_eq!(record, read(&format!("{START}{}", moves.replace('_', ""))).unwrap());
}

#[test]
fn direction_marks_in_a_name_are_not_written() {
    let text = write(&game_with(&["A"; 2], ""), &names(&["An\u{202E}n \u{2067}", "\u{200F}\u{61C}"]), "OPEN");
    assert!(text.contains("#player1 Ann Ann\n#player2 Player2 Player2\n"), "{text}");
}

#[test]
fn a_record_s_tiles_are_named_by_its_pragma_wherever_that_is() {
    let moves = ">a: A[CH]EN\u{303}OU[RR] 8H [CH]U[RR]O +30 30\n>b: ?A H8 .a +5 5\n>a: [LL]Ñ -[LL]Ñ +0 30\n";
    for text in [format!("#tile-distribution spanish\n{moves}"), format!("{moves}#tile-distribution Spanish\n")] {
        let record = read(&text).unwrap();
        assert_eq!((scores(&record), record.events[0].rack.to_string().as_str()), (vec![30, 5], "A[CH]EÑO[RR]U"));
        assert_eq!(record.events[2].kind, EventKind::Swapped(2));
    }
    assert_eq!(scores(&super::read(moves, "es".parse().unwrap()).unwrap()), [30, 5]);
    assert_eq!(scores(&super::read(">a: 8H CHURRO +30 30", "es".parse().unwrap()).unwrap()), [30]);
    assert!(read(moves).unwrap_err().to_string().contains("#tile-distribution"));
}
