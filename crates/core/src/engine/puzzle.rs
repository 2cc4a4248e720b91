//! Makes puzzles. It plays a game of everyday words against itself, and stops at a position that is worth solving.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Engine;
use super::game_state::GameState;
use super::generator::{Generator, Grid, Move, ScoreOnly};
use super::index::Vocabulary;
use super::rack::Rack;
use crate::lexicon::{Lexicon, WordFilter, is_common};
use crate::rules::classic::{Action, Game, RecordedMove};
use crate::rules::{Board, Play, Puzzle, Seat};
use crate::tiles::{Bag, RACK_SIZE, Tile, Tiles};

/// A dictionary that gives no puzzle in this many games has too few everyday words.
const MOST_GAMES: usize = 1000;
/// A dictionary that gives no bingo in this many games has too few long words, and gets another kind of puzzle.
const MOST_GAMES_FOR_A_BINGO: usize = 500;
/// How many plays are on a puzzle's board. That is enough to offer choices, and few enough to take in on a phone.
const PLAYS_ON_THE_BOARD: std::ops::RangeInclusive<usize> = 4..=12;
/// The share of puzzles whose answer uses all seven tiles. Left to chance, nearly all would.
const SHARE_OF_BINGOS: f64 = 0.3;
const SHORTEST_ANSWER: usize = 5;
/// This stands in for a list of everyday words, in a language that has none.
const LONGEST_UNLISTED_ANSWER: usize = 8;
const FEWEST_TILES: usize = 4;
const LOWEST_SCORE: i32 = 30;
/// The obvious play is the best one that uses at most this many tiles.
const OBVIOUS_TILES: usize = 3;
/// The answer scores at least this much more than the obvious play, and half as much again.
const LEAD_OVER_OBVIOUS: i32 = 15;
/// It also scores at least this much more than any play of another word.
const LEAD_OVER_OTHER_WORDS: i32 = 4;

impl Engine {
    /// Makes the puzzle for a seed. `words` must be the engine's own dictionary.
    pub fn puzzle(&self, words: &Lexicon, seed: u64) -> Option<Puzzle> {
        let (rng, mut generator) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Generator::default());
        let is_for_a_bingo = rng.random_bool(SHARE_OF_BINGOS) && self.index.of_length(RACK_SIZE).len() > 0;
        (0..MOST_GAMES).find_map(|games| {
            let wants_bingo = is_for_a_bingo && games < MOST_GAMES_FOR_A_BINGO;
            let mut game = Game::deal(2, Bag::shuffled(self.tile_set(), rng));
            let mut everyday = Grid::new(&self.index, Vocabulary::Everyday, game.board());
            for plays in 0..=*PLAYS_ON_THE_BOARD.end() {
                let view = game.view_for(game.to_move()?);
                if PLAYS_ON_THE_BOARD.contains(&plays)
                    && let Some(puzzle) = self.worth_solving(game.board(), view.rack, wants_bingo, &mut generator)
                    && (!self.tile_set().is_english() || words.meaning(&puzzle.best.main().spelling.word()).is_some())
                {
                    return Some(puzzle);
                }
                let state = GameState::new(&view);
                let is_a_play = |found: &Move| found.placement().is_some();
                let chosen =
                    generator.best_where(&everyday, state.rack, &state.valuation(&self.leaves, 1.0), is_a_play);
                let play = chosen.placement()?.to_play(game.board(), state.alphabet)?;
                game.apply(view.seat, &Action::from(&play), words, rng).ok()?;
                everyday.place(&(&play).into());
            }
            None
        })
    }

    /// Makes the puzzle of a day, which is counted from 1970. Variant 0 is the usual one, and the others are for a
    /// server that has blocked one of its words.
    pub fn daily_puzzle(&self, words: &Lexicon, day: i32, variant: u8) -> Option<Puzzle> {
        self.puzzle(words, u64::from(variant) << 32 | u64::from(day.cast_unsigned()))
    }

    /// Returns a puzzle for each turn of a finished game in which the seat played no bingo although one scored most,
    /// with the turn's index in the history. Those with an everyday answer come first.
    pub fn missed_bingos(&self, game: &Game, seat: Seat, filter: &WordFilter) -> Vec<(usize, Puzzle)> {
        let (mut board, mut generator, mut missed) = (Board::default(), Generator::default(), Vec::new());
        for (index, turn) in game.history().iter().enumerate().filter(|_| game.outcome().is_some()) {
            let is_a_miss = match &turn.recorded_move {
                RecordedMove::Played(play) => !play.is_bingo(),
                made => matches!(made, RecordedMove::Swapped(_) | RecordedMove::Passed),
            };
            if turn.seat == seat && is_a_miss && turn.rack.len() == RACK_SIZE {
                let grid = Grid::new(&self.index, Vocabulary::Whole, &board);
                let best = top_play(&mut generator, &grid, &board, turn.rack, |_| true);
                let best = best.filter(|best| best.is_bingo() && best.is_polite());
                let puzzle = best.map(|best| Puzzle { board: board.clone(), rack: turn.rack, best });
                missed.extend(puzzle.filter(|puzzle| puzzle.is_allowed(filter)).map(|puzzle| (index, puzzle)));
            }
            match &turn.recorded_move {
                RecordedMove::Played(play) => board.place(play),
                RecordedMove::Withdrawn(play) => board.lift(play),
                _ => {}
            }
        }
        missed.sort_by_key(|(_, puzzle)| !is_common(&puzzle.best.main().spelling.word(), self.tile_set()));
        missed
    }

    fn worth_solving(
        &self,
        board: &Board,
        rack: Tiles,
        wants_bingo: bool,
        generator: &mut Generator,
    ) -> Option<Puzzle> {
        if rack.count(Tile::Blank) > 0 {
            return None;
        }
        let grid = Grid::new(&self.index, Vocabulary::Whole, board);
        let best = top_play(generator, &grid, board, rack, |_| true)?;
        let (word, score) = (best.main().spelling.word(), best.score());
        let length = best.main().spelling.len();
        let is_familiar =
            if self.tile_set().is_english() { best.is_common() } else { length <= LONGEST_UNLISTED_ANSWER };
        if best.is_bingo() != wants_bingo
            || length < SHORTEST_ANSWER
            || best.placed().count() < FEWEST_TILES
            || score < LOWEST_SCORE
            || !(is_familiar && best.is_polite())
        {
            return None;
        }
        let mut top_score_where = |wanted: &dyn Fn(&Play) -> bool| {
            top_play(generator, &grid, board, rack, wanted).map_or(0, |play| play.score())
        };
        let obvious = top_score_where(&|play| play.placed().count() <= OBVIOUS_TILES);
        let other_word = top_score_where(&|play| play.main().spelling.word() != word);
        let is_well_ahead =
            score >= obvious + LEAD_OVER_OBVIOUS.max(obvious / 2) && score >= other_word + LEAD_OVER_OTHER_WORDS;
        is_well_ahead.then(|| Puzzle { board: board.clone(), rack, best })
    }
}

/// Returns the highest-scoring play among those that `wanted` accepts.
fn top_play(
    generator: &mut Generator,
    grid: &Grid,
    board: &Board,
    rack: Tiles,
    wanted: impl Fn(&Play) -> bool,
) -> Option<Play> {
    let play_of = |found: &Move| found.placement()?.to_play(board, grid.alphabet());
    play_of(
        &generator
            .best_where(grid, Rack::from(&rack), &ScoreOnly, |found| play_of(found).is_some_and(|play| wanted(&play))),
    )
}
