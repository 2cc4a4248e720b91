//! Tests of the endgame solver, against plain minimax and against the rules.

use std::collections::HashMap;

use super::*;
use crate::rules::Board;
use crate::rules::classic::SCORELESS_LIMIT;

type Memo = HashMap<(String, Tiles, Tiles, u8), i32>;

fn minimax(engine: &Engine, board: &Board, rack: Tiles, other: Tiles, scoreless: u8, memo: &mut Memo) -> i32 {
    if other.is_empty() {
        return -2 * rack.value();
    }
    if scoreless == SCORELESS_LIMIT {
        return other.value() - rack.value();
    }
    let key = (board.to_string(), rack, other, scoreless);
    if let Some(&value) = memo.get(&key) {
        return value;
    }
    let mut best = -minimax(engine, board, other, rack, scoreless + 1, memo);
    for play in engine.plays(board, &rack).unwrap() {
        let mut after = board.clone();
        after.place(&play);
        let scoreless = if play.score() == 0 { scoreless + 1 } else { 0 };
        best = best.max(play.score() - minimax(engine, &after, other, rack.without(&play.tiles()), scoreless, memo));
    }
    memo.insert(key, best);
    best
}

#[test]
fn an_exact_spread_equals_the_result_of_plain_minimax() {
    let words = "AT TA IT TI QI XI AX EX OX TO ON NO IN AN EN TAX VAT VET TAV NET TEN ANT EAT TEA ATE ONE TOE";
    let engine = Engine::build(&Lexicon::from_words(words.split(' ')));
    let racks = [("ATX", "IQ"), ("QV", "ENO"), ("T?", "QX"), ("?", "AV"), ("Q", "V"), ("NOV", "AT")];
    for (seed, (rack, other)) in (0..).zip(racks.repeat(2)) {
        let board = finished_game(&[Level::Hard; 2], seed).board().clone();
        let (rack, other) = (tiles(rack), tiles(other));
        let solution = engine.solve_endgame(&board, &rack, &other, Duration::MAX).unwrap();
        assert_eq!(
            (solution.spread, solution.exact),
            (minimax(&engine, &board, rack, other, 0, &mut Memo::new()), true)
        );
    }
}

/// Returns, for each seed's game, the first unfinished state with an empty bag and at most `max_tiles` unplayed tiles.
fn endgames(seeds: std::ops::Range<u64>, max_tiles: usize) -> impl Iterator<Item = Game> {
    let is_small = move |game: &Game| game.bag().is_empty() && game.board().unplayed().len() <= max_tiles;
    seeds
        .filter_map(move |seed| states(&[Level::Hard; 2], seed).into_iter().find(is_small))
        .filter(|game| game.outcome().is_none())
}

/// Solves an endgame and plays out the solution. Returns the reported spread, whether it was reported as exact, and the
/// spread that the rules give for the line.
fn solve_and_follow(mut game: Game, time: Duration) -> (i32, bool, i32) {
    let mover = game.to_move().unwrap();
    let other = mover.others(2).next().unwrap();
    let lead = |game: &Game| game.standings()[mover.index()].score - game.standings()[other.index()].score;
    let (before, solution) =
        (lead(&game), OPEN.solve_endgame(game.board(), &game.rack(mover), &game.rack(other), time).unwrap());
    for recorded_move in &solution.line {
        apply_action(&mut game, &recorded_move.play().map_or(Action::Pass, Action::from), &Lexicon::open());
    }
    assert!(game.outcome().is_some());
    (solution.spread, solution.exact, lead(&game) - before)
}

#[test]
fn playing_the_solved_line_ends_the_game_with_the_reported_spread() {
    let results: Vec<_> = endgames(0..16, 7).map(|game| solve_and_follow(game, Duration::MAX)).collect();
    assert!(results.len() >= 5);
    assert!(results.iter().all(|&(spread, exact, followed)| exact && spread == followed), "{results:?}");
}

#[test]
fn with_no_time_the_line_is_legal_and_nothing_is_called_exact() {
    let results: Vec<_> = endgames(0..4, 14).map(|game| solve_and_follow(game, Duration::ZERO)).collect();
    assert!(!results.is_empty() && results.iter().all(|&(_, exact, _)| !exact), "{results:?}");
}

#[test]
fn the_searching_levels_play_small_endgames_perfectly() {
    for mut game in endgames(0..16, 6) {
        let (spread, ..) = solve_and_follow(game.clone(), Duration::MAX);
        let mover = game.to_move().unwrap().index();
        let lead = |game: &Game| game.standings()[mover].score - game.standings()[1 - mover].score;
        let before = lead(&game);
        while let Some(seat) = game.to_move() {
            let action = OPEN.choose(&game.view_for(seat), Level::Smartest, Effort::FULL, 0, &ALL_WORDS);
            apply_action(&mut game, &action, &Lexicon::open());
        }
        assert_eq!(lead(&game) - before, spread);
    }
}
