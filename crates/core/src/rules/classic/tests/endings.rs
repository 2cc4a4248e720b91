//! Tests of the ways in which a game ends, and of the final rack adjustments.

use super::{act, game_with, scores, take_turns, winning_seats};
use crate::rules::classic::{ActionError, Ending, Game};
use crate::rules::{Seat, ranks};

fn ending(game: &Game) -> (Ending, Vec<i32>) {
    let outcome = game.outcome().expect("the game is over");
    (outcome.ending, outcome.adjustments.iter().map(|adjustment| adjustment.change).collect())
}

const RACKS: [&str; 4] = ["AT", "QE", "AX", "?D"];

#[test]
fn going_out_takes_the_value_of_every_other_rack() {
    for changes in [&[11, -11][..], &[20, -11, -9], &[22, -11, -9, -2]] {
        let mut game = game_with(&RACKS[..changes.len()], "");
        take_turns(&mut game, &["8H AT"]);
        assert_eq!(ending(&game), (Ending::WentOut(Seat(0)), changes.to_vec()));
        assert_eq!(scores(&game), [&[4 + changes[0]], &changes[1..]].concat());
        assert_eq!((game.to_move(), winning_seats(&game)), (None, vec![0]));
    }
}

#[test]
fn playing_the_whole_rack_does_not_end_the_game_while_the_bag_has_tiles() {
    let mut game = game_with(&RACKS[..2], "S");
    take_turns(&mut game, &["8H AT"]);
    assert!(game.outcome().is_none());
}

#[test]
fn the_winner_is_decided_after_the_rack_adjustments() {
    for (kept, final_scores, winners) in [("Q", [0, 16], vec![1]), ("D", [8, 8], vec![0, 1]), ("E", [9, 7], vec![0])] {
        let mut game = game_with(&[&format!("CAT{kept}"), "S"], "");
        take_turns(&mut game, &["8H CAT", "8H CATS"]);
        assert_eq!((scores(&game), winning_seats(&game)), (final_scores.to_vec(), winners));
    }
}

#[test]
fn six_scoreless_turns_cost_everyone_their_own_rack() {
    for (changes, winners) in [(&[-2, -11][..], &[0][..]), (&[-2, -11, -9], &[0]), (&[-2, -11, -9, -2], &[0, 3])] {
        let mut game = game_with(&RACKS[..changes.len()], "");
        take_turns(&mut game, &["pass"; 6]);
        assert_eq!(ending(&game), (Ending::Scoreless, changes.to_vec()));
        assert_eq!((&scores(&game)[..], &winning_seats(&game)[..]), (changes, winners));
    }
}

#[test]
fn swaps_timeouts_and_words_worth_nothing_are_scoreless() {
    let mut game = game_with(&["??EEEEE", "AAAAAAA"], "EEAA");
    take_turns(&mut game, &["8H ?A?T", "swap A", "timeout", "pass", "swap E", "timeout"]);
    assert_eq!(ending(&game), (Ending::Scoreless, vec![-7, -7]));
}

#[test]
fn a_scoring_play_resets_the_scoreless_count() {
    let mut game = game_with(&["CATS", "CATS"], "");
    take_turns(&mut game, &["pass", "pass", "pass", "pass", "pass", "8H AT", "pass", "pass", "pass", "pass", "pass"]);
    assert_eq!((game.public_view().scoreless, game.outcome()), (5, None));
}

#[test]
fn going_out_takes_priority_over_a_sixth_scoreless_turn() {
    let mut game = game_with(&["QE", "??"], "");
    take_turns(&mut game, &["pass", "pass", "pass", "pass", "pass", "8H AT"]);
    assert_eq!(ending(&game), (Ending::WentOut(Seat(1)), vec![-11, 11]));
}

#[test]
fn resigning_neither_adds_to_the_scoreless_count_nor_resets_it() {
    let mut game = game_with(&RACKS[..3], "");
    take_turns(&mut game, &["pass", "pass", "pass", "pass", "pass", "resign", "pass"]);
    assert_eq!(ending(&game), (Ending::Scoreless, vec![-2, -11, 0]));
    assert_eq!(winning_seats(&game), [0]);
}

#[test]
fn a_resigned_rack_has_no_part_in_going_out() {
    let mut game = game_with(&RACKS, "");
    act(&mut game, 1, "resign").unwrap();
    take_turns(&mut game, &["8H AT"]);
    assert_eq!(ending(&game), (Ending::WentOut(Seat(0)), vec![11, 0, -9, -2]));
    assert_eq!(ranks(game.standings()), [1, 4, 3, 2]);
}

#[test]
fn the_last_seat_left_wins_even_from_behind() {
    for seats in 2..=4 {
        let mut game = game_with(&["CATS", "QE", "AX", "?D"][..seats], "");
        take_turns(&mut game, &["8H CAT"]);
        (0..seats as u8).filter(|&seat| seat != 1).for_each(|seat| act(&mut game, seat, "resign").unwrap());
        assert_eq!(ending(&game), (Ending::LastSeatLeft, vec![0; seats]));
        assert_eq!((&scores(&game)[..2], winning_seats(&game)), (&[10, 0][..], vec![1]));
    }
}

#[test]
fn a_stopped_game_keeps_its_scores_and_takes_no_more_actions() {
    let mut game = game_with(&["CATS", "QE"], "");
    take_turns(&mut game, &["8H CAT"]);
    game.stop();
    assert_eq!((ending(&game), scores(&game)), ((Ending::Stopped, vec![0, 0]), vec![10, 0]));
    for action in ["pass", "timeout", "resign", "swap Q", "J8 TE"] {
        assert_eq!(act(&mut game, 1, action), Err(ActionError::GameOver));
    }
}

#[test]
fn stopping_a_finished_game_changes_nothing() {
    let mut game = game_with(&RACKS, "");
    take_turns(&mut game, &["8H AT"]);
    let over = game.clone();
    game.stop();
    assert_eq!(game, over);
}
