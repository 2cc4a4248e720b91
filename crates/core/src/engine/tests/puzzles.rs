//! Puzzles, and the engine under club rules.

use std::collections::HashSet;

use rayon::prelude::*;

use super::{ALL_WORDS, OPEN, apply_action, choose_action, finished_game, game_with_bag, play};
use crate::engine::{Engine, Level};
use crate::lexicon::{Lexicon, is_common, is_impolite};
use crate::rules::classic::{Action, RecordedMove};
use crate::rules::{ChallengePenalty, Puzzle, Ruleset, Seat, TypedWord};
use crate::tiles::TileSet;

#[test]
fn each_puzzle_of_a_year_has_the_generator_s_best_as_its_answer_and_that_is_an_everyday_word() {
    let (words, new_year_2027) = (Lexicon::open(), 20_819);
    let year: Vec<Puzzle> =
        (0..365).into_par_iter().map(|day| OPEN.daily_puzzle(&words, new_year_2027 + day, 0).unwrap()).collect();
    for puzzle in &year {
        let (best, plays) = (&puzzle.best, OPEN.plays(&puzzle.board, &puzzle.rack).unwrap());
        let word = best.main().spelling.word();
        assert_eq!((plays[0].score(), plays[0].main().spelling.word()), (best.score(), word.clone()));
        assert_eq!(
            puzzle.position(&words).resolve(best.main().at, &TypedWord::exact(&best.main().spelling)).as_ref(),
            Ok(best)
        );
        let obvious = plays.iter().find(|play| play.placed().count() <= 3).map_or(0, |play| play.score());
        assert!(is_common(&word, TileSet::ENGLISH) && best.score() >= obvious + 15, "{word}");
        let shown = puzzle.board.words().map(|(_, spelling)| spelling.word());
        assert!(!shown.chain([word]).any(|word| is_impolite(&word, TileSet::ENGLISH)));
    }
    let bingos = year.iter().filter(|puzzle| puzzle.best.is_bingo()).count();
    let answers: HashSet<String> = year.iter().map(|puzzle| puzzle.best.main().spelling.word()).collect();
    assert!((70..150).contains(&bingos) && answers.len() > 330, "{bingos} bingos, {} words", answers.len());
    assert!(OPEN.daily_puzzle(&words, new_year_2027, 0).as_ref() == year.first());
    assert!(OPEN.daily_puzzle(&words, new_year_2027, 1).as_ref() != year.first());
}

#[test]
fn a_list_with_too_few_words_gives_no_puzzle() {
    let words = Lexicon::from_words(["AT", "TO"]);
    assert!(Engine::build(&words).puzzle(&words, 1).is_none());
}

#[test]
fn a_missed_bingo_is_the_best_play_of_a_turn_on_which_none_was_played() {
    let game = finished_game(&[Level::Easy, Level::Easy], 3);
    let missed = OPEN.missed_bingos(&game, Seat(0), &ALL_WORDS);
    assert!(!missed.is_empty());
    for (index, puzzle) in missed {
        let turn = &game.history()[index];
        assert!(turn.seat == Seat(0) && turn.rack == puzzle.rack && turn.recorded_move.score() < puzzle.best.score());
        assert!(
            puzzle.best.is_bingo()
                && OPEN.plays(&puzzle.board, &puzzle.rack).unwrap()[0].score() == puzzle.best.score()
        );
    }
}

#[test]
fn under_club_rules_the_computer_plays_legally_around_a_phony_and_a_review_counts_a_withdrawn_play_as_lost() {
    let words = Lexicon::open();
    let mut game = game_with_bag("QZIAEEOADEGLOP").with_rules(Ruleset::Club(ChallengePenalty::Five));
    for action in [play("8H", "QZI"), Action::Challenge, Action::Pass, play("8H", "QZI")] {
        apply_action(&mut game, &action, &words);
    }
    while game.to_move().is_some() {
        let action = if game.awaits_acceptance() { Action::Pass } else { choose_action(&OPEN, &game, Level::Expert) };
        assert!(apply_action(&mut game, &action, &words).play().is_none_or(|made| made.is_valid(&words)));
    }
    let first = &OPEN.review(&game, Seat(0), &ALL_WORDS)[0];
    assert!(matches!(first.made, RecordedMove::Withdrawn(_)) && first.loss > 0 && first.best.play().is_some());
}

#[test]
fn under_club_rules_the_computer_never_swaps_from_a_short_bag() {
    let standard = crate::rules::classic::tests::game_with(&["QVVWWUU", "AEINRST"], "EEEAAS");
    let club = standard.clone().with_rules(Ruleset::Club(ChallengePenalty::Five));
    assert!(matches!(choose_action(&OPEN, &standard, Level::Hard), Action::Swap(_)));
    assert_eq!(choose_action(&OPEN, &club, Level::Hard), Action::Pass);
}

#[test]
fn a_list_with_few_long_words_or_none_has_a_puzzle_on_the_days_for_a_bingo_too() {
    let open = Lexicon::open();
    let day = (0..).find(|&day| OPEN.daily_puzzle(&open, day, 0).unwrap().best.is_bingo()).unwrap();
    let mut short = open.set().stream().into_strs().unwrap();
    short.retain(|word| word.len() <= 5);
    for unplayable in [None, Some("PIZZAZZ".to_owned())] {
        let words = Lexicon::from_words(short.iter().cloned().chain(unplayable));
        assert!(!Engine::build(&words).daily_puzzle(&words, day, 0).unwrap().best.is_bingo());
    }
}
