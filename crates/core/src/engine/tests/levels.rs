//! Tests of how each difficulty level plays.

use strum::IntoEnumIterator;

use super::*;
use crate::lexicon::{is_common, is_impolite};
use crate::rules::classic::Ending;
use crate::rules::{Play, Seat};
use crate::tiles::TileSet;

/// Returns games in which the highest-scoring play forms an impolite word: as the main word, as a cross word, and with
/// a blank.
pub(super) fn impolite_positions() -> (Lexicon, Engine, [Game; 3]) {
    let words = Lexicon::from_words(["SHIT", "HIT", "IT", "SO", "TO"]);
    let mut hooked = game_with_bag("HITVVWWSOUUUGG");
    apply_action(&mut hooked, &play("8H", "HIT"), &words);
    let engine = Engine::build(&words);
    (words, engine, [game_with_bag("SHITVVW"), hooked, game_with_bag("?HITVVW")])
}

#[test]
fn no_level_forms_an_impolite_word() {
    let (words, engine, games) = impolite_positions();
    for game in games {
        let plays = engine.plays(game.board(), &game.rack(game.to_move().unwrap())).unwrap();
        let mut best = plays.iter().filter(|play| play.score() == plays[0].score());
        assert!(best.any(|play| play.words().any(|word| is_impolite(&word.spelling.word(), TileSet::ENGLISH))));
        for level in Level::iter() {
            let recorded_move = apply_action(&mut game.clone(), &choose_action(&engine, &game, level), &words);
            assert!(
                !words_of(&recorded_move).iter().any(|word| is_impolite(word, TileSet::ENGLISH)),
                "{level:?}: {recorded_move:?}"
            );
        }
    }
}

#[test]
fn an_impolite_word_is_not_played_even_if_it_is_the_only_play() {
    let engine = Engine::build(&Lexicon::from_words(["SHIT", "HIT"]));
    let mut view = impolite_positions().2[1].view_for(Seat(1));
    for (rack, bag) in [("S", 0), ("?", 0), ("SVVWWUU", 3)] {
        (view.rack, view.public.bag) = (tiles(rack), bag);
        assert!(!engine.plays(&view.public.board, &view.rack).unwrap().is_empty());
        for level in Level::iter() {
            assert!(
                !matches!(engine.choose(&view, level, LOW_EFFORT, 0, &ALL_WORDS), Action::Play { .. }),
                "{level:?}"
            );
        }
    }
}

#[test]
fn easy_forms_only_everyday_words_and_normal_adds_only_two_letter_words() {
    let mut formed = [Vec::new(), Vec::new()];
    for seed in 0..50 {
        for turn in finished_game(&[Level::Easy, Level::Normal], seed).history() {
            formed[turn.seat.index()].extend(words_of(&turn.recorded_move));
        }
    }
    let [easy, normal] = formed;
    assert!(
        easy.len() > 500
            && easy.iter().all(|word| is_common(word, TileSet::ENGLISH) && !is_impolite(word, TileSet::ENGLISH))
    );
    assert!(
        normal
            .iter()
            .all(|word| (is_common(word, TileSet::ENGLISH) || word.len() == 2) && !is_impolite(word, TileSet::ENGLISH))
    );
    assert!(normal.iter().any(|word| !is_common(word, TileSet::ENGLISH)));
}

#[test]
fn each_static_level_outscores_the_one_below() {
    let mut totals = [0; 3];
    for seed in 0..20 {
        let game = finished_game(&[Level::Easy, Level::Normal, Level::Hard], seed);
        totals.iter_mut().zip(game.standings()).for_each(|(total, standing)| *total += standing.score);
    }
    assert!(totals.is_sorted_by(|weaker, stronger| weaker + 20 * 30 < *stronger), "{totals:?}");
}

#[test]
fn a_seat_with_no_play_swaps_what_the_bag_allows_or_else_passes() {
    let mut view = game_with_bag("QVVWWCC").view_for(Seat(0));
    for level in Level::iter() {
        for bag in [86, 6, 2, 0] {
            view.public.bag = bag;
            match OPEN.choose(&view, level, LOW_EFFORT, 0, &ALL_WORDS) {
                Action::Swap(swapped) => assert!((1..=bag).contains(&swapped.len()) && view.rack.holds(&swapped)),
                other => assert_eq!((other, bag), (Action::Pass, 0)),
            }
        }
    }
}

#[test]
fn a_bad_rack_is_swapped_although_it_has_a_play() {
    let game = game_with_bag("IIIUUUT");
    assert!(!OPEN.plays(game.board(), &game.rack(Seat(0))).unwrap().is_empty());
    for level in [Level::Normal, Level::Hard, Level::Expert, Level::Smartest] {
        let action = OPEN.choose(&game.view_for(Seat(0)), level, Effort { share: 0.2, ..Effort::FULL }, 0, &ALL_WORDS);
        assert!(matches!(action, Action::Swap(_)), "{level:?}");
    }
}

#[test]
fn the_sixth_scoreless_turn_is_taken_only_to_win() {
    let mut view = game_with_bag("IIIUUUT").view_for(Seat(0));
    view.public.scoreless = 5;
    for level in Level::iter() {
        view.public.standings[0].score = 0;
        assert!(matches!(OPEN.choose(&view, level, LOW_EFFORT, 0, &ALL_WORDS), Action::Play { .. }), "{level:?}");
        view.public.standings[0].score = 3;
        assert_eq!(
            OPEN.choose(&view, level, LOW_EFFORT, 0, &ALL_WORDS) == Action::Pass,
            level != Level::Easy,
            "{level:?}"
        );
    }
}

#[test]
fn easy_plays_whenever_it_has_a_play_of_everyday_words() {
    let is_everyday = |play: &Play| {
        play.words()
            .map(|word| word.spelling.word())
            .all(|word| is_common(&word, TileSet::ENGLISH) && !is_impolite(&word, TileSet::ENGLISH))
    };
    // These racks have so few plays that Easy often overlooks them all, and a swap would keep better tiles.
    for rack in ["IIIUUUT", "BDDGRRT", "OVVWWUU"] {
        let view = game_with_bag(rack).view_for(Seat(0));
        for seed in 0..40 {
            assert!(
                matches!(OPEN.choose(&view, Level::Easy, LOW_EFFORT, seed, &ALL_WORDS), Action::Play { .. }),
                "{rack}"
            );
        }
    }
    let mut turns_given_up = 0;
    for game in (0..40).flat_map(|seed| states(&[Level::Easy; 2], seed)) {
        let Some(seat) = game.to_move() else { continue };
        if !matches!(choose_action(&OPEN, &game, Level::Easy), Action::Play { .. }) {
            let plays = OPEN.plays(game.board(), &game.rack(seat)).unwrap();
            assert!(!plays.iter().any(is_everyday), "{} on {}", game.rack(seat), game.board());
            turns_given_up += 1;
        }
    }
    assert!(turns_given_up > 0, "no game reached a turn that tests this");
}

#[test]
fn games_of_three_and_four_are_played_out_whenever_someone_resigns() {
    let levels = [Level::Smartest, Level::Expert, Level::Normal, Level::Easy];
    for (seed, (seats, resigns_at_bag)) in (0..).zip([(3, 40), (3, 0), (4, 5), (4, 0)]) {
        let mut game = Game::deal(seats, Bag::shuffled(TileSet::ENGLISH, &mut rng(seed)));
        let resigner = Seat(seats as u8 - 1);
        while let Some(seat) = game.to_move() {
            if game.bag().len() <= resigns_at_bag && game.standings()[resigner.index()].is_playing() {
                game.apply(resigner, &Action::Resign, &Lexicon::open(), &mut rng(seed)).unwrap();
            } else {
                let action = choose_action(&OPEN, &game, levels[seat.index()]);
                apply_action(&mut game, &action, &Lexicon::open());
            }
        }
        assert!(!game.standings()[resigner.index()].is_playing());
        assert!(matches!(game.outcome().unwrap().ending, Ending::WentOut(_)));
        assert!(game.standings()[..2].iter().all(|standing| standing.score > 120), "{:?}", game.standings());
    }
}

#[test]
fn a_simulation_stops_when_every_candidate_goes_out() {
    let words = Lexicon::from_words(["AT"]);
    let mut view = Game::deal(3, "ATTVVWWUUUUGGGBBCCFFH".parse().unwrap()).view_for(Seat(0));
    (view.rack, view.public.board) = (tiles("T"), format!("1A3A9{}", "/15".repeat(14)).parse().unwrap());
    assert!(matches!(
        Engine::build(&words).choose(&view, Level::Expert, Effort::FULL, 0, &ALL_WORDS),
        Action::Play { .. }
    ));
}

#[test]
fn the_same_seed_gives_the_same_game() {
    let levels = [Level::Smartest, Level::Easy];
    assert_eq!(finished_game(&levels, 7), finished_game(&levels, 7));
}

#[test]
fn with_no_effort_or_no_time_the_searching_levels_play_for_equity() {
    let efforts = [0.0, -1.0, f64::NAN].map(|share| Effort { share, ..Effort::FULL });
    for game in states(&[Level::Hard; 2], 8).iter().filter(|game| game.bag().len() > 7) {
        let view = game.view_for(game.to_move().unwrap());
        for effort in efforts.into_iter().chain([Effort { cap: Duration::ZERO, ..Effort::FULL }]) {
            assert_eq!(
                OPEN.choose(&view, Level::Smartest, effort, 0, &ALL_WORDS),
                choose_action(&OPEN, game, Level::Hard)
            );
        }
    }
}
