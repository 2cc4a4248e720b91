//! Tests of the reviews of finished games.

use super::*;
use crate::engine::{Reason, Replay};
use crate::lexicon::{is_common, is_impolite};
use crate::rules::{Seat, gcg, winners};
use crate::tiles::TileSet;

#[test]
fn a_missed_bingo_is_reported_with_what_it_cost() {
    let words = Lexicon::from_words(["QUIZZED", "QUIZ"]);
    let engine = Engine::build(&words);
    let mut game = game_with_bag("QUIZ?ED");
    apply_action(&mut game, &play("8H", "QUIZ"), &words);
    assert_eq!(engine.review(&game, Seat(0), &ALL_WORDS), [], "no advice in a running game");
    game.stop();

    let [review] = &engine.review(&game, Seat(0), &ALL_WORDS)[..] else { panic!("one turn was taken") };
    assert_eq!((review.index, review.rack, review.board.is_empty()), (0, tiles("QUIZ?ED"), true));
    assert_eq!((review.made.score(), review.best.score()), (44, 120));
    assert_eq!(review.missed_bingo.as_ref(), review.best.play());
    assert!((30..=76).contains(&review.loss) && review.chances.is_some(), "{review:?}");
    assert_eq!(review.reasons, [Reason::Score(76)]);
    assert_eq!(engine.review(&game, Seat(1), &ALL_WORDS), []);
}

#[test]
fn no_review_suggests_an_impolite_word() {
    let (words, engine, games) = levels::impolite_positions();
    for mut game in games {
        let seat = game.to_move().unwrap();
        apply_action(&mut game, &Action::Pass, &words);
        game.stop();
        let review = engine.review(&game, seat, &ALL_WORDS).pop().unwrap();
        assert!(
            review.loss > 0 && !words_of(&review.best).iter().any(|word| is_impolite(word, TileSet::ENGLISH)),
            "{review:?}"
        );
    }
}

#[test]
fn every_turn_is_reviewed_and_every_suggestion_was_legal() {
    for (seed, levels) in (0..).zip([&[Level::Easy, Level::Hard][..], &[Level::Easy, Level::Hard, Level::Normal]]) {
        let states = states(levels, seed);
        let game = states.last().unwrap();
        let reviews = OPEN.review(game, Seat(0), &ALL_WORDS);
        assert_eq!(reviews.len(), game.history().iter().filter(|turn| turn.seat == Seat(0)).count());
        for review in &reviews {
            let (mut before, turn) = (states[review.index].clone(), &game.history()[review.index]);
            assert_eq!((&review.board, review.rack, &review.made), (before.board(), turn.rack, &turn.recorded_move));
            assert_eq!(review.loss == 0, review.best == review.made);
            let action = match &review.best {
                RecordedMove::Swapped(swapped) => Action::Swap(*swapped),
                other => other.play().map_or(Action::Pass, Action::from),
            };
            if let Some(everyday) = &review.everyday {
                let formed = apply_action(&mut before.clone(), &everyday.into(), &Lexicon::open());
                assert!(
                    words_of(&formed).iter().all(|word| is_common(word, TileSet::ENGLISH)) && formed != review.best
                );
            }
            assert_eq!(apply_action(&mut before, &action, &Lexicon::open()), review.best);
        }
        assert!(reviews.iter().map(|review| review.loss).sum::<u32>() > 100);
        assert!(reviews.iter().any(|review| review.everyday.is_some()));
        let hard = OPEN.review(game, Seat(1), &ALL_WORDS);
        assert!(hard.iter().all(|review| review.loss == 0 || states[review.index].bag().len() <= 7));
    }
}

#[test]
fn in_an_endgame_the_loss_is_measured_in_final_spread() {
    let is_small = |game: &Game| game.bag().is_empty() && game.board().unplayed(TileSet::ENGLISH).len() <= 6;
    let games = (0..).filter_map(|seed| states(&[Level::Hard; 2], seed).into_iter().find(is_small));
    for mut game in games.filter(|game| game.outcome().is_none()).take(3) {
        let mover = game.to_move().unwrap();
        let (rack, other) = (game.rack(mover), game.rack(mover.others(2).next().unwrap()));
        let solve = |rack, other| OPEN.solve_endgame(game.board(), rack, other, Duration::MAX, 1).unwrap().spread;
        let thrown_away = solve(&rack, &other) + solve(&other, &rack);
        apply_action(&mut game, &Action::TimeOut, &Lexicon::open());
        game.stop();
        assert_eq!(OPEN.review(&game, mover, &ALL_WORDS).last().unwrap().loss as i32, thrown_away);
    }
}

#[test]
fn the_chances_add_up_and_end_with_the_result_and_a_record_gives_the_same() {
    for (seed, seats) in [(0, 2), (1, 2), (2, 3)] {
        let game = finished_game(&vec![Level::Hard; seats], seed);
        let chances = OPEN.chances(&Replay::of_game(&game));
        for turn in 0..=game.history().len() {
            assert!((99..=101).contains(&chances.percents.iter().map(|seat| seat[turn]).sum::<i32>()));
        }
        assert!(seats > 2 || (52..60).contains(&chances.percents[0][0]), "moving first is an advantage");
        let (of_winner, decided) =
            (&chances.percents[winners(game.standings())[0].index()], chances.deciding_turn.unwrap());
        assert!(of_winner.last() == Some(&100) && of_winner[decided + 1] > of_winner[decided]);
        let record = gcg::read(&gcg::write(&game, &[], "OPEN"), TileSet::ENGLISH).unwrap();
        assert_eq!(OPEN.chances(&Replay::of_record(&record).unwrap()), chances);
    }
}

#[test]
fn only_the_turns_of_a_record_with_a_whole_and_possible_rack_are_reviewed() {
    let text = ">a: ?IQZ 8H QuIZ +42 42\n>b: VVWWUUE -3 +0 0\n>a: ZZZAEIO - +0 42\n>b: VVWWUUE -VVW +0 0\n>a: AEINRST -Q +0 42";
    let review = OPEN.review_all(Replay::of_record(&gcg::read(text, TileSet::ENGLISH).unwrap()).unwrap(), &ALL_WORDS);
    assert!(review.turns[0].is_empty() && review.chances.deciding_turn.is_none());
    assert!(matches!(&review.turns[1][..], [turn] if turn.made == RecordedMove::Swapped(tiles("VVW"))));
}
