//! Tests of the lists of a position's best moves.

use strum::IntoEnumIterator;

use super::*;
use crate::rules::{Seat, cgp};
use crate::tiles::TileSet;

#[test]
fn every_listed_move_is_legal_and_listed_once_in_every_phase() {
    for game in states(&[Level::Hard; 2], 3).iter().filter(|game| game.turn() % 5 == 0 || game.bag().len() < 8) {
        let Some(view) = game.to_move().map(|seat| game.view_for(seat)) else { continue };
        for level in Level::iter() {
            let moves = OPEN.analyse(&view, level, low_effort(level), 1, 4);
            assert!((1..=4).contains(&moves.len()));
            for (place, listed) in moves.iter().enumerate() {
                let action = match &listed.recorded_move {
                    RecordedMove::Swapped(swapped) => Action::Swap(*swapped),
                    other => other.play().map_or(Action::Pass, Action::from),
                };
                assert_eq!(apply_action(&mut game.clone(), &action, &Lexicon::open()), listed.recorded_move);
                assert!(listed.equity.is_finite() && (0.0..=1.0).contains(&listed.win), "{listed:?}");
                assert!(moves[..place].iter().all(|other| other.recorded_move != listed.recorded_move));
            }
        }
    }
}

#[test]
fn a_simulation_on_several_threads_repeats_exactly_and_agrees_with_one_thread() {
    let game = &states(&[Level::Hard; 2], 3)[6];
    let view = game.view_for(game.to_move().unwrap());
    let on = |threads: usize| {
        OPEN.analyse(&view, Level::Smartest, Effort { share: 0.0625 / threads as f64, threads, ..Effort::FULL }, 1, 5)
    };
    let (alone, shared) = (on(1), on(2));
    assert_eq!(shared, on(2));
    // The samples are the same, but their batches differ a little in size.
    assert!(alone[0].recorded_move == shared[0].recorded_move && (alone[0].win - shared[0].win).abs() < 0.01);
}

#[test]
fn the_chance_of_winning_follows_the_score() {
    let game = &states(&[Level::Hard; 2], 3)[10];
    let mut view = game.view_for(game.to_move().unwrap());
    let [behind, level, ahead] = [-200, -10, 200].map(|lead| {
        view.public.standings[0].score = view.public.standings[1].score + lead;
        OPEN.analyse(&view, Level::Expert, Effort::FULL, 1, 1)[0].win
    });
    assert!(behind < 0.2 && (0.25..0.85).contains(&level) && ahead > 0.9, "{behind} {level} {ahead}");
}

#[test]
fn a_move_that_ends_the_game_is_given_its_result_without_a_search() {
    let sixth_pass =
        cgp::read("15/15/15/15/15/15/15/7QuIZ4/15/15/15/15/15/15/15 AEINRST/ 42/0 5", TileSet::ENGLISH).unwrap();
    let best = &OPEN.analyse(&sixth_pass, Level::Hard, Effort::FULL, 1, 1)[0];
    assert_eq!((&best.recorded_move, best.win), (&RecordedMove::Passed, 1.0));

    let mut games = (0..).map(|seed| states(&[Level::Hard; 2], seed));
    let went_out = |game: &Game| Seat::all(2).any(|seat| game.rack(seat).is_empty());
    let [.., before, after] = &games.find(|states| states.last().is_some_and(went_out)).unwrap()[..] else { panic!() };
    let mut view = before.view_for(before.to_move().unwrap());
    let (mover, other) = (view.seat.index(), 1 - view.seat.index());
    let lead = |game: &Game| game.standings()[mover].score - game.standings()[other].score;
    let chances = [-1, 0, 1].map(|final_lead| {
        view.public.standings[mover].score = before.standings()[mover].score - lead(after) + final_lead;
        OPEN.analyse(&view, Level::Hard, Effort::FULL, 1, 1)[0].win
    });
    assert_eq!(chances, [0.0, 0.5, 1.0]);
}
