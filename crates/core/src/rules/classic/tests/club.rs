//! Club rules: challenges, swaps and going out, and the records of such games.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::random::{all_tiles, random_play};
use super::{act, game_with, scores, take_turns, winning_seats};
use crate::lexicon::Lexicon;
use crate::rules::ChallengePenalty::{self, Double, Five, Single};
use crate::rules::classic::{Action, ActionError, Ending, Game, scoreless_turns};
use crate::rules::{Illegal, Ruleset, Seat, gcg};
use crate::tiles::TileSet;
use crate::tiles::{Bag, Tiles};

fn club_game(penalty: ChallengePenalty, racks: [&str; 2], bag: &str) -> Game {
    game_with(&racks, bag).with_rules(Ruleset::Club(penalty))
}

/// Returns the record's lines after its header, once it has checked that reading them gives the game's scores.
#[track_caller]
fn record_of(game: &Game) -> Vec<String> {
    let text = gcg::write(game, &["a".into(), "b".into()], "OPEN");
    let read = gcg::read(&text, TileSet::ENGLISH).unwrap();
    assert_eq!((&read.standings()[..], &read.board), (game.standings(), game.board()), "{text}");
    assert_eq!(read.is_finished(), game.outcome().is_some(), "{text}");
    assert!(read.events.iter().all(|event| event.score() == event.recorded), "{text}");
    text.lines().skip(4).map(str::to_owned).collect()
}

#[test]
fn a_phony_stands_unless_it_is_challenged_at_once() {
    let mut game = club_game(Five, ["QZIAEEO", "ADEGLOP"], "BBCCFFHHMM");
    assert_eq!(act(&mut game, 0, "challenge"), Err(ActionError::NothingToChallenge));
    take_turns(&mut game, &["8H QZI", "pass"]);
    assert_eq!(act(&mut game, 0, "challenge"), Err(ActionError::NothingToChallenge));
    assert_eq!(scores(&game), [42, 0]);
}

#[test]
fn a_phony_that_is_challenged_comes_off_and_its_draw_goes_back() {
    let mut game = club_game(Five, ["QZIAEEO", "ADEGLOP"], "BBCCFFHHMM");
    let before = game.clone();
    take_turns(&mut game, &["8H QZI", "challenge"]);
    assert_eq!((game.board(), game.rack(Seat(0))), (before.board(), before.rack(Seat(0))));
    assert_eq!(game.bag().contents(), before.bag().contents());
    assert_eq!((game.to_move(), game.public_view().last_play), (Some(Seat(1)), None));
    assert_eq!(act(&mut game, 1, "challenge"), Err(ActionError::NothingToChallenge));
    assert_eq!(record_of(&game), [">a: AEEIOQZ 8H QZI +42 42", ">a: AEEIOQZ -- -42 0"]);
}

#[test]
fn one_illegal_cross_word_is_enough() {
    let mut game = club_game(Five, ["QUIZAAA", "ATEEEEE"], "BBCCFFHHMM");
    take_turns(&mut game, &["8H QUIZ", "9H AT", "challenge"]);
    assert_eq!(scores(&game), [44, 0]);
}

#[test]
fn a_failed_challenge_costs_what_the_penalty_says() {
    for (penalty, totals, to_move, lines) in [
        (Double, [44, 0], 0, &[">b: ADEGLOP - +0 0", "#note #unsuccessful-challenge"][..]),
        (Five, [49, 0], 1, &[">a: AAABBCC (challenge) +5 49"]),
        (Single, [44, 0], 1, &[]),
    ] {
        let mut game = club_game(penalty, ["QUIZAAA", "ADEGLOP"], "BBCCFFHHMM");
        take_turns(&mut game, &["8H QUIZ", "challenge"]);
        assert_eq!((scores(&game), game.to_move()), (totals.into(), Some(Seat(to_move))));
        assert_eq!(act(&mut game, to_move, "challenge"), Err(ActionError::NothingToChallenge));
        assert_eq!(record_of(&game)[1..], *lines);
    }
}

#[test]
fn going_out_waits_for_the_opponent_and_earns_twice_their_rack() {
    for (penalty, answer, total) in
        [(Five, "pass", 44), (Five, "timeout", 44), (Five, "challenge", 49), (Double, "challenge", 44)]
    {
        let mut game = club_game(penalty, ["AT", "QZ"], "");
        take_turns(&mut game, &["8H AT"]);
        assert!(game.awaits_acceptance() && game.public_view().awaits_acceptance());
        assert_eq!(act(&mut game, 1, "H7 ZA"), Err(ActionError::AwaitsAcceptance));
        take_turns(&mut game, &[answer]);
        assert_eq!((scores(&game), game.outcome().unwrap().ending), (vec![total, 0], Ending::WentOut(Seat(0))));
        assert_eq!(record_of(&game).pop().unwrap(), format!(">a: (QZ) +40 {total}"));
    }
}

#[test]
fn the_game_goes_on_if_the_last_play_is_challenged_off() {
    let mut game = club_game(Five, ["TQ", "AT"], "");
    take_turns(&mut game, &["8H TQ", "challenge", "8H AT", "pass"]);
    assert_eq!(scores(&game), [0, 4 + 22]);
}

#[test]
fn time_penalties_come_last_and_can_change_the_winner() {
    let mut game = club_game(Five, ["AT", "E"], "");
    take_turns(&mut game, &["8H AT", "pass"]);
    game.deduct_time_penalties(vec![20, 10]);
    assert_eq!((scores(&game), winning_seats(&game)), (vec![-14, -10], vec![1]));
    assert_eq!(record_of(&game)[1..], [">a: (E) +2 6", ">a:  (time) -20 -14", ">b: E (time) -10 -10"]);
}

#[test]
fn a_withdrawn_play_is_a_scoreless_turn() {
    let mut game = club_game(Five, ["QZ", "QZ"], "");
    take_turns(&mut game, &["pass", "pass", "pass", "pass", "pass", "8H QZ", "challenge"]);
    assert_eq!((game.outcome().unwrap().ending, scores(&game)), (Ending::Scoreless, vec![-20, -20]));
}

#[test]
fn a_swap_needs_seven_in_the_bag_and_a_slur_is_refused() {
    assert_eq!(act(&mut club_game(Five, ["QZ", "AT"], "BBCCFF"), 0, "swap Q"), Err(ActionError::BagBelowSeven));
    assert_eq!(act(&mut club_game(Five, ["QZ", "AT"], "BBCCFFH"), 0, "swap Q"), Ok(()));
    let slur = include_str!("../../../../dictionaries/open/slurs.txt").lines().filter(|line| !line.starts_with('#'));
    let slur = slur.flat_map(str::split_whitespace).find(|word| word.len() <= 7).unwrap();
    let refusal = act(&mut club_game(Five, [slur, "AT"], ""), 0, &format!("8H {slur}"));
    assert!(matches!(refusal, Err(ActionError::Illegal(Illegal::Blocked(_)))));
}

#[test]
fn in_random_games_no_tile_is_lost_and_the_record_agrees() {
    for seed in 0..30 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let rules = Ruleset::Club([Double, Five, Single][seed as usize % 3]);
        let mut game = Game::deal(2, Bag::shuffled(TileSet::ENGLISH, rng)).with_rules(rules);
        while let Some(seat) = game.to_move() {
            let view = game.public_view();
            let is_valid = rng.random_bool(0.6);
            let formed = view.challengeable().into_iter().flat_map(|play| play.words()).filter(|_| is_valid);
            let words = Lexicon::from_words(formed.map(|word| word.spelling.word()));
            let action = match random_play(game.board(), game.rack(seat), rng) {
                _ if view.challengeable().is_some() && rng.random_bool(0.5) => Action::Challenge,
                Some(play) if !view.awaits_acceptance() => Action::from(&play),
                _ => Action::Pass,
            };
            // Random letters can spell a slur.
            let result = game.apply(seat, &action, &words, rng);
            assert!(matches!(result, Ok(()) | Err(ActionError::Illegal(Illegal::Blocked(_)))), "seed {seed}");
            assert!(all_tiles(&game) == Tiles::full_set(TileSet::ENGLISH), "seed {seed}");
            assert_eq!(game.public_view().scoreless, scoreless_turns(game.history()), "seed {seed}");
        }
        record_of(&game);
    }
}
