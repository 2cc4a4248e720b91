//! Hints, undo and blocked words, over the positions of whole games.

use strum::IntoEnumIterator;

use super::*;
use crate::lexicon::{is_common, is_impolite};
use crate::rules::Seat;
use crate::tiles::TileSet;

fn blocking(words: impl IntoIterator<Item = String>) -> WordFilter {
    WordFilter { family: true, words: words.into_iter().collect() }
}

#[test]
fn a_hint_is_legal_polite_and_everyday_when_it_can_be() {
    for game in (0..3).flat_map(|seed| states(&[Level::Hard; 2], seed)) {
        let Some(seat) = game.to_move() else { continue };
        let plays = OPEN.plays(game.board(), &game.rack(seat)).unwrap();
        let Some(hint) = OPEN.hint(&game.view_for(seat), &ALL_WORDS) else {
            assert!(plays.is_empty());
            continue;
        };
        let words = words_of(&apply_action(&mut game.clone(), &Action::from(&hint), &Lexicon::open()));
        assert!(!words.iter().any(|word| is_impolite(word, TileSet::ENGLISH)));
        let is_everyday = |words: &[String]| {
            words.iter().all(|word| is_common(word, TileSet::ENGLISH) && !is_impolite(word, TileSet::ENGLISH))
        };
        let could_be = plays.into_iter().any(|play| is_everyday(&words_of(&RecordedMove::Played(play))));
        assert_eq!(is_everyday(&words), could_be, "{words:?}");
    }
}

#[test]
fn a_hint_is_the_same_whatever_the_other_rack_and_the_bag_hold() {
    let hints = ["AEINRST", "VVWWUUQ", "??SSZXJ"].map(|other_rack| {
        let game = game_with_bag(&format!("BDEGLOY{other_rack}"));
        assert_eq!(game.rack(Seat(0)), tiles("BDEGLOY"));
        OPEN.hint(&game.view_for(Seat(0)), &ALL_WORDS).unwrap()
    });
    assert!(hints.iter().all(|hint| *hint == hints[0]));
}

#[test]
fn no_hint_or_computer_forms_a_word_once_it_is_blocked() {
    for game in states(&[Level::Hard; 2], 4) {
        let Some(view) = game.to_move().map(|seat| game.view_for(seat)) else { continue };
        let hint = |filter: &WordFilter| OPEN.hint(&view, filter).map_or(Action::Pass, |play| Action::from(&play));
        let check = |choose: &dyn Fn(&WordFilter) -> Action| {
            let favourite = apply_action(&mut game.clone(), &choose(&ALL_WORDS), &Lexicon::open());
            // The last word is a cross word, if there is one.
            let filter = blocking(words_of(&favourite).pop());
            let other = apply_action(&mut game.clone(), &choose(&filter), &Lexicon::open());
            assert!(!words_of(&other).iter().any(|word| filter.blocks(word, TileSet::ENGLISH)));
        };
        check(&hint);
        for level in Level::iter() {
            check(&|filter| OPEN.choose(&view, level, low_effort(level), 0, filter));
        }
    }
}

#[test]
fn undo_restores_everything_but_the_order_of_the_bag() {
    let sorted_bag = |game: &Game| game.bag().to_string().parse::<Tiles>().unwrap();
    for (seed, seats) in [(0, 2), (1, 3), (2, 4)] {
        let mut states = vec![Game::deal(seats, Bag::shuffled(TileSet::ENGLISH, &mut rng(seed)))];
        while let Some(mut game) = states.last().filter(|game| game.to_move().is_some()).cloned() {
            let rack = game.rack(game.to_move().unwrap());
            let action = match game.turn() % 7 {
                2 | 3 if game.bag().len() >= 3 => Action::Swap(rack.iter().take(3).collect()),
                4 => Action::Pass,
                _ => choose_action(&OPEN, &game, Level::Hard),
            };
            apply_action(&mut game, &action, &Lexicon::open());
            states.push(game);
        }
        for running in states.iter().filter(|game| game.to_move().is_some()) {
            let mut game = running.clone();
            while game.history().iter().any(|turn| turn.seat == Seat(0)) {
                let turn = game.turn();
                game.undo(Seat(0), &mut rng(seed));
                let earlier = &states[game.history().len()];
                assert!(game.turn() > turn && game.to_move() == Some(Seat(0)));
                assert_eq!((game.history(), sorted_bag(&game)), (earlier.history(), sorted_bag(earlier)));
                for seat in (0..seats as u8).map(Seat) {
                    assert_eq!(game.view_for(seat), earlier.view_for(seat));
                }
            }
        }
    }
}
