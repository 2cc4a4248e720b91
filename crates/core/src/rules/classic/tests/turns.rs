//! Tests of dealing, drawing, swapping, resigning and the order of turns.

use super::{act, game_with, scores, take_turns};
use crate::lexicon::Lexicon;
use crate::rules::classic::{Action, ActionError, Game, RecordedMove};
use crate::rules::{Illegal, Seat};
use crate::tiles::Tiles;

fn rack(game: &Game, seat: u8) -> String {
    game.rack(Seat(seat)).to_string()
}

fn three_seats(bag: &str) -> Game {
    game_with(&["CATSDOG", "AEIOUVV", "QUIZNRT"], bag)
}

#[test]
fn the_deal_gives_seven_each_from_the_front() {
    let game = Game::deal(3, "AAAAAAABBBBBBBCCCCCCCDE".parse().unwrap());
    assert_eq!([0, 1, 2].map(|seat| rack(&game, seat)), ["AAAAAAA", "BBBBBBB", "CCCCCCC"]);
    assert_eq!((game.bag().to_string().as_str(), game.to_move(), game.turn()), ("DE", Some(Seat(0)), 1));
}

#[test]
fn a_play_draws_back_to_seven_while_the_bag_lasts() {
    let mut game = game_with(&["CATSDOG", "AEIOUVV"], "XYZJ");
    take_turns(&mut game, &["8H CAT", "J8 TOE"]);
    assert_eq!((rack(&game, 0), rack(&game, 1)), ("DGOSXYZ".into(), "AIJUVV".into()));
    assert_eq!((scores(&game), game.to_move(), game.turn()), (vec![10, 5], Some(Seat(0)), 3));
}

#[test]
fn a_forced_blank_leaves_the_rack_and_the_letter_stays() {
    let mut game = game_with(&["?UQIZAB", "PEEEEEE"], "");
    take_turns(&mut game, &["8H Q?UIZ", "I8 UP"]);
    assert_eq!((rack(&game, 0), scores(&game)), ("ABU".into(), vec![42, 6]));
}

#[test]
fn each_refusal_says_why_and_changes_nothing() {
    let mut game = three_seats("EEEEEEEEEE");
    take_turns(&mut game, &["8H CAT", "pass", "pass", "pass"]);
    let tiles = |text: &str| text.parse::<Tiles>().unwrap();
    let cases = [
        (1, "K8 VIA", Illegal::NotWords(vec!["CATV".into()]).into()),
        (1, "8H CATS", Illegal::NotOnRack { lacking: tiles("S"), blanks: 0 }.into()),
        (1, "swap AA", ActionError::SwapNotOnRack(tiles("A"))),
        (1, "swap ", ActionError::NothingToSwap),
        (0, "8H CATS", ActionError::NotYourTurn(Seat(1))),
        (2, "pass", ActionError::NotYourTurn(Seat(1))),
        (2, "swap Q", ActionError::NotYourTurn(Seat(1))),
        (2, "timeout", ActionError::NotYourTurn(Seat(1))),
        (3, "resign", ActionError::NotPlaying),
        (255, "pass", ActionError::NotPlaying),
    ];
    for (seat, action, refusal) in cases {
        assert_eq!(act(&mut game, seat, action), Err(refusal), "{action}");
    }
}

#[test]
fn a_swap_needs_only_as_many_tiles_in_the_bag_as_are_swapped() {
    let mut game = three_seats("EEEEEE");
    assert_eq!(act(&mut game, 0, "swap CATSDOG"), Err(ActionError::BagTooSmall { bag: 6, wanted: 7 }));
    take_turns(&mut game, &["swap CATSDO"]);
    // The new tiles are drawn before the old go back.
    assert_eq!((rack(&game, 0), game.bag().contents().to_string()), ("EEEEEEG".into(), "ACDOST".into()));
    assert_eq!(game.public_view().last_turn.unwrap().recorded_move, RecordedMove::Swapped(6));
    assert_eq!(act(&mut three_seats(""), 0, "swap C"), Err(ActionError::BagTooSmall { bag: 0, wanted: 1 }));
}

#[test]
fn resigning_out_of_turn_leaves_the_turn_alone() {
    let mut game = three_seats("E");
    act(&mut game, 2, "resign").unwrap();
    assert_eq!((game.to_move(), game.turn()), (Some(Seat(0)), 1));
    assert_eq!((rack(&game, 2), game.bag().contents().to_string()), ("".into(), "EINQRTUZ".into()));
    assert_eq!(act(&mut game, 2, "resign"), Err(ActionError::NotPlaying));
    take_turns(&mut game, &["pass", "pass"]);
    assert_eq!(game.to_move(), Some(Seat(0)));
}

#[test]
fn resigning_in_turn_gives_the_next_seat_a_new_turn() {
    let mut game = three_seats("E");
    act(&mut game, 0, "resign").unwrap();
    assert_eq!((game.to_move(), game.turn()), (Some(Seat(1)), 2));
}

#[test]
fn a_rack_resigned_to_an_empty_bag_is_out_of_play_but_still_unseen() {
    let mut game = three_seats("");
    let unseen = game.view_for(Seat(0)).unseen();
    act(&mut game, 2, "resign").unwrap();
    let view = game.view_for(Seat(0));
    assert_eq!((view.public.bag, &view.public.rack_sizes[..], view.unseen()), (0, &[7, 7, 0][..], unseen));
}

#[test]
fn the_public_view_does_not_depend_on_the_racks_or_the_bag() {
    let views = [("CATSDOG", "AEIOUVV", "XYZJK", "swap VV"), ("CATXYZJ", "SDOGKUV", "AEIOV", "swap SD")].map(
        |(first, second, bag, swap)| {
            let mut game = game_with(&[first, second], bag);
            take_turns(&mut game, &["8H CAT", swap]);
            game.public_view()
        },
    );
    assert_eq!(views[0], views[1]);
}

#[test]
fn the_words_of_a_stored_game_are_not_checked_again() {
    let mut game = game_with(&["QUIZABC", "PEEEEEE"], "");
    take_turns(&mut game, &["8H QUIZ"]);
    let mut loaded: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
    let up = Action::Play { at: "I8".parse().unwrap(), word: "UP".parse().unwrap() };
    loaded.apply(Seat(1), &up, &Lexicon::from_words(["UP"]), &mut rand::rng()).unwrap();
    assert_eq!(scores(&loaded), [44, 7]);
}
