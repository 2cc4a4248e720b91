//! Tests that the generator finds exactly the plays that the rules accept, and that pruning and incremental updates do
//! not change its results.

use std::collections::HashSet;

use super::*;
use crate::engine::game_state::GameState;
use crate::engine::generator::{Generator, Grid, Move, ScoreOnly};
use crate::engine::index::Vocabulary;
use crate::engine::rack::Rack;
use crate::rules::{BOARD_SIZE, Board, Coordinate, Play, Position, Square, TypedWord};
use crate::tiles::Letter;

const HARD: [Level; 2] = [Level::Hard; 2];

/// Returns each unfinished state of a game, with the rack of the seat to move.
fn running_states(seed: u64) -> impl Iterator<Item = (Game, Tiles)> {
    states(&HARD, seed).into_iter().filter_map(|game| Some((game.clone(), game.rack(game.to_move()?))))
}

fn all_plays(grid: &Grid, rack: &Tiles) -> Vec<Move> {
    let mut moves = Vec::new();
    Generator::default().all(grid, rack.into(), &ScoreOnly, &mut moves);
    moves
}

#[test]
fn the_rules_accept_every_play_at_the_same_score() {
    let words = Lexicon::open();
    let late_blanks = running_states(3).skip(14).step_by(3).map(|(game, _)| (game, tiles("EQS??")));
    let mut checked = 0;
    for (game, rack) in running_states(1).chain(running_states(2)).chain(late_blanks) {
        let position = Position { board: game.board(), rack: &rack, words: &words, rules: Default::default() };
        let mut seen = HashSet::new();
        for found in all_plays(&Grid::new(&OPEN.index, Vocabulary::Whole, game.board()), &rack) {
            let play = found.placement().unwrap().to_play(game.board(), OPEN.index.alphabet).unwrap();
            let judged = position.resolve(play.main().at, &TypedWord::exact(&play.main().spelling));
            assert_eq!((judged.as_ref(), found.score), (Ok(&play), play.score()));
            let mut laid_backwards: Vec<_> = play.placed().collect();
            laid_backwards.reverse();
            let laid = position.lay(&laid_backwards).unwrap();
            assert!(laid.score() == play.score() && laid.placed().eq(play.placed()), "{laid:?} is not {play:?}");
            assert_eq!(found.leave.tiles(OPEN.index.alphabet), rack.without(&play.tiles()));
            assert!(seen.insert(play.placed().collect::<Vec<_>>()), "{play:?} is listed twice");
            checked += 1;
        }
    }
    assert!(checked > 30_000, "{checked}");
}

#[test]
fn every_play_that_the_rules_accept_is_found() {
    let all = Lexicon::open().set().stream().into_strs().unwrap();
    let some: Vec<&String> = all.iter().filter(|word| word.len() <= 3).step_by(3).collect();
    let words = Lexicon::from_words(&some);
    let engine = Engine::build(&words);
    let letters =
        |play: &Play| -> Vec<(Square, Letter)> { play.placed().map(|(on, tile)| (on, tile.letter)).collect() };
    for (game, _) in running_states(4).step_by(6) {
        let (board, rack) = (game.board(), &tiles("AEOST?"));
        let position = Position { board, rack, words: &words, rules: Default::default() };
        let typed = some.iter().map(|word| word.parse::<TypedWord>().unwrap());
        let legal: HashSet<_> = typed
            .flat_map(|word| Coordinate::all().filter_map(|at| position.resolve(at, &word).ok()).collect::<Vec<_>>())
            .map(|play| letters(&play))
            .collect();
        assert!(!legal.is_empty());
        assert_eq!(engine.plays(board, rack).unwrap().iter().map(letters).collect::<HashSet<_>>(), legal);
    }
}

#[test]
fn the_pruned_searches_agree_with_the_full_list() {
    let mut generator = Generator::default();
    for (game, rack) in (10..20).flat_map(running_states) {
        let grid = Grid::new(&OPEN.index, Vocabulary::Polite, game.board());
        let valuation = GameState::new(&game.view_for(game.to_move().unwrap())).valuation(&OPEN.leaves, 1.0);
        let rack = Rack::from(&rack);
        let mut all = Vec::new();
        generator.all(&grid, rack, &valuation, &mut all);
        all.sort_by(|one, other| other.equity.total_cmp(&one.equity));
        // On an empty board, `top` leaves out the down plays, which mirror those across.
        let is_down = |found: &Move| found.placement().is_some_and(|placement| placement.line() >= BOARD_SIZE);
        all.retain(|found| !(game.board().is_empty() && is_down(found)));

        let equities = |moves: &[Move]| moves.iter().take(10).map(|found| found.equity).collect::<Vec<_>>();
        assert_eq!(equities(&generator.top(&grid, rack, &valuation, 10)), equities(&all));
        assert_eq!(generator.best(&grid, rack, &valuation).equity, all.first().unwrap_or(&Move::pass(rack)).equity);
        let top_score = all.iter().map(|found| found.score).max().unwrap_or(0);
        assert_eq!(generator.best(&grid, rack, &ScoreOnly).score, top_score);
    }
}

#[test]
fn an_incrementally_updated_grid_finds_the_same_plays_as_a_new_one() {
    let found =
        |grid: &Grid, rack: Tiles| all_plays(grid, &rack).iter().map(|one| (one.kind, one.score)).collect::<Vec<_>>();
    for (seed, vocabulary) in [(5, Vocabulary::Whole), (6, Vocabulary::Everyday)] {
        let mut kept = Grid::new(&OPEN.index, vocabulary, &Board::default());
        for (game, rack) in running_states(seed) {
            if let Some(play) = game.history().last().and_then(|turn| turn.recorded_move.play()) {
                kept.place(&play.into());
            }
            assert!(found(&kept, rack) == found(&Grid::new(&OPEN.index, vocabulary, game.board()), rack));
        }
    }
}

#[test]
fn a_word_may_fill_a_whole_line() {
    let engine = Engine::build(&Lexicon::from_words(["OXYPHENBUTAZONE"]));
    let board: Board = format!("1XY1HEN1U2Z1N1{}", "/15".repeat(14)).parse().unwrap();
    let plays = engine.plays(&board, &tiles("OPBTAOE")).unwrap();
    assert_eq!(plays.iter().map(Play::score).collect::<Vec<_>>(), [(41 + 3) * 27 + 50]);
}

#[test]
fn the_opening_play_is_listed_both_across_and_down() {
    let plays = Engine::build(&Lexicon::from_words(["QI"])).plays(&Board::default(), &tiles("IQ")).unwrap();
    let coordinates: HashSet<String> = plays.iter().map(|play| play.main().at.to_string()).collect();
    assert_eq!(coordinates, ["8G", "8H", "H7", "H8"].map(String::from).into());
}
