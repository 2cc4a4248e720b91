//! Tests of the endgame solver, against plain minimax and against the rules.

use std::collections::HashMap;

use super::*;
use crate::engine::budget::Budget;
use crate::engine::endgame::EndgameSearch;
use crate::engine::game_state::GameState;
use crate::engine::generator::{Grid, Move};
use crate::engine::index::Vocabulary;
use crate::engine::pre_endgame::PreEndgame;
use crate::engine::simulation::Appraisal;
use crate::rules::classic::{SCORELESS_LIMIT, SeatView};
use crate::rules::{Board, Play, Ruleset, Seat};
use crate::tiles::Tile;
use crate::tiles::TileSet;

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
    let racks = [("ATX", "IQ"), ("QV", "ENO"), ("T?", "QX"), ("?", "AV"), ("Q", "V"), ("NOV", "AT"), ("AENT", "IOX")];
    for (seed, (rack, other)) in (0..).zip(racks.repeat(2)) {
        let board = finished_game(&[Level::Hard; 2], seed).board().clone();
        let (rack, other) = (tiles(rack), tiles(other));
        let solution = engine.solve_endgame(&board, &rack, &other, Duration::MAX, 1 + seed as usize % 3).unwrap();
        assert_eq!(
            (solution.spread, solution.exact),
            (minimax(&engine, &board, rack, other, 0, &mut Memo::new()), true)
        );
    }
}

/// Returns, for each seed's game, the first unfinished state with an empty bag and at most `max_tiles` unplayed tiles.
fn endgames(seeds: std::ops::Range<u64>, max_tiles: usize) -> impl Iterator<Item = Game> {
    let is_small =
        move |game: &Game| game.bag().is_empty() && game.board().unplayed(TileSet::ENGLISH).len() <= max_tiles;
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
        (lead(&game), OPEN.solve_endgame(game.board(), &game.rack(mover), &game.rack(other), time, 1).unwrap());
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
fn with_no_time_the_line_is_legal_and_only_a_plain_case_is_called_exact() {
    let results: Vec<_> = endgames(0..8, 14).map(|game| solve_and_follow(game, Duration::ZERO)).collect();
    assert!(results.iter().all(|&(spread, exact, followed)| !exact || spread == followed), "{results:?}");
    assert!(2 * results.iter().filter(|&&(_, exact, _)| exact).count() < results.len(), "{results:?}");
}

#[test]
fn a_search_that_is_too_short_for_a_proof_still_improves_on_its_first_move() {
    let first_and_last = |game: Game| {
        let state = GameState::new(&game.view_for(game.to_move().unwrap()));
        let node = state.endgame().unwrap();
        let grid = Grid::new(&OPEN.index, Vocabulary::Whole, game.board());
        [0, 2_000].map(|searches| {
            let budget = Budget::new(searches, Duration::MAX);
            EndgameSearch::new(&budget, 1).solve(&grid, &node, &budget)
        })
    };
    let unproven: Vec<_> =
        endgames(0..16, 14).map(first_and_last).filter(|[_, last]| !last.evaluation.is_proven).collect();
    let changed = unproven.iter().filter(|[first, last]| first.moves[0].kind != last.moves[0].kind).count();
    assert!(changed >= 2 && 3 * changed >= unproven.len(), "{changed} of {}", unproven.len());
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

/// Returns the share of the orders of the bag in which the mover wins after `first`, by the rules and plain minimax.
/// While the bag has a tile, the next player moves as Hard does.
fn chance_by_plain_search(engine: &Engine, view: &SeatView, first: &Play) -> f32 {
    let unseen: Vec<Tile> = view.unseen().iter().collect();
    let bags = (0..unseen.len()).flat_map(|one| (0..unseen.len()).map(move |other| [one, other]));
    let bags: Vec<_> = bags.filter(|[one, other]| (one == other) == (view.public.bag == 1)).collect();
    let mut memo = Memo::new();
    let result = |places: &[usize; 2]| {
        let mut bag: Vec<Tile> = places[..view.public.bag].iter().map(|&place| unseen[place]).collect();
        let mut racks = [view.rack, view.unseen().without(&bag.iter().copied().collect())];
        let (mut public, mut mover, mut next) = (view.public.clone(), 0, Some(first.clone()));
        loop {
            public.scoreless =
                if next.as_ref().is_some_and(|play| play.score() > 0) { 0 } else { public.scoreless + 1 };
            if let Some(play) = next {
                public.board.place(&play);
                public.standings[mover].score += play.score();
                racks[mover] = racks[mover].without(&play.tiles());
                racks[mover].extend(bag.drain(..play.placed().count().min(bag.len())));
            }
            (mover, public.bag) = (1 - mover, bag.len());
            if bag.is_empty() || public.scoreless == SCORELESS_LIMIT {
                break;
            }
            let view = SeatView { public: public.clone(), seat: Seat(mover as u8), rack: racks[mover] };
            next = engine.analyse(&view, Level::Hard, Effort::FULL, 0, 1)[0].recorded_move.play().cloned();
        }
        let lead = public.standings[mover].score - public.standings[1 - mover].score;
        let spread = lead + minimax(engine, &public.board, racks[mover], racks[1 - mover], public.scoreless, &mut memo);
        0.5 + 0.5 * (if mover == 0 { spread } else { -spread }).signum() as f32
    };
    bags.iter().map(result).sum::<f32>() / bags.len() as f32
}

#[test]
fn the_pre_endgame_s_chances_equal_those_of_a_plain_search_of_every_draw() {
    // With so few words, plain minimax can search racks of seven.
    let engine = Engine::build(&Lexicon::from_words("AT IT ON RE TEN ORE".split(' ')));
    // Each kind is a number of tiles in the bag, and whether the play empties it. Cases of a kind are tried until two
    // have had a chance that depends on the draw.
    let mut wanted = [(1, true), (2, true), (2, false)].repeat(2);
    let late =
        (0..400).flat_map(|seed| states(&[Level::Hard; 2], seed)).filter(|game| (1..=2).contains(&game.bag().len()));
    for game in late.filter(|game| game.board().unplayed(TileSet::ENGLISH).count(Tile::Blank) == 0) {
        let mut view = game.view_for(game.to_move().unwrap());
        (view.seat, view.public.rules) = (Seat(0), Ruleset::Club(Default::default()));
        let mut plays = engine.plays(game.board(), &view.rack).unwrap();
        plays.sort_by_key(|play| play.placed().count());
        plays.dedup_by_key(|play| play.placed().count() >= view.public.bag);
        let (grid, budget) =
            (Grid::new(&engine.index, Vocabulary::Whole, game.board()), Budget::new(u64::MAX, Duration::MAX));
        for play in &plays {
            let kind = (view.public.bag, play.placed().count() >= view.public.bag);
            let Some(place) = wanted.iter().position(|&other| other == kind) else { continue };
            // A close game makes the draw matter.
            view.public.standings[0].score =
                view.public.standings[1].score + view.rack.value() - view.unseen().value() * 7 / 8;
            let state = GameState::new(&view);
            let chosen = Move::from_recorded(&RecordedMove::Played(play.clone()), &view.rack, |_| 0.0);
            let mut ranked = [Appraisal::of_equity(chosen, &state)];
            PreEndgame { grid: &grid, leaves: &engine.leaves, state: &state, threads: 2 }.rank(&mut ranked, &budget);
            let expected = chance_by_plain_search(&engine, &view, play);
            assert!((ranked[0].prospects.win - expected).abs() < 1e-5, "{} for {expected}", ranked[0].prospects.win);
            if (0.01..0.99).contains(&expected) {
                wanted.remove(place);
            }
        }
        if wanted.is_empty() {
            break;
        }
    }
    assert_eq!(wanted, []);
}
