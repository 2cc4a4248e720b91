//! Seeded random games, and the invariants that must hold at every step of them.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::lexicon::Lexicon;
use crate::rules::classic::{Action, ActionError, Game};
use crate::rules::{Board, Coordinate, Play, Seat};
use crate::tiles::TileSet;
use crate::tiles::{Bag, PlacedTile, Tile, Tiles};

/// The number of seeds to play. It is enough to reach each ending except a stop with each number of seats.
pub(crate) const GAMES: u64 = 60;

fn random_subset(rack: Tiles, rng: &mut impl Rng) -> Vec<Tile> {
    let mut tiles: Vec<Tile> = rack.iter().collect();
    tiles.shuffle(rng);
    tiles.truncate(rng.random_range(1..=7));
    tiles
}

/// Returns a valid placement of random tiles from the rack, which need not spell real words.
pub(super) fn random_play(board: &Board, rack: Tiles, rng: &mut impl Rng) -> Option<Play> {
    let starts: Vec<Coordinate> = Coordinate::all().collect();
    (0..200).find_map(|_| {
        let at = starts.choose(rng)?;
        let placed = random_subset(rack, rng).into_iter().map(|tile| match tile {
            Tile::Letter(letter) => PlacedTile { letter, is_blank: false },
            Tile::Blank => {
                PlacedTile { letter: TileSet::ENGLISH.letter_at(rng.random_range(0..26)).unwrap(), is_blank: true }
            }
        });
        let tiles: Vec<_> = at.squares().filter(|&square| board.get(square).is_none()).zip(placed).collect();
        Play::check_and_score(board, &tiles, at.direction).ok()
    })
}

/// Plays a random game to its end. `watch` is called with the game before and after each action, including refused
/// ones. The seed decides the number of seats, and how often they play, pass or resign.
pub(crate) fn random_game(seed: u64, mut watch: impl FnMut(&Game, &Result<(), ActionError>, &Game)) -> Game {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
    let seats = 2 + seed as usize % 3;
    let (playing, resigning) = [(0.9, 0.0), (0.9, 0.02), (0.3, 0.01), (0.7, 0.15)][seed as usize % 4];
    let mut game = Game::deal(seats, Bag::shuffled(TileSet::ENGLISH, rng));
    let mut words = Lexicon::from_words([""; 0]);
    while let Some(to_move) = game.to_move() {
        let anyone = Seat(rng.random_range(0..=seats as u8));
        let seat = if rng.random_bool(0.1) { anyone } else { to_move };
        let rack = game.rack(if rng.random_bool(0.1) { anyone } else { seat });
        let (seat, action) = if rng.random_bool(resigning) {
            (anyone, Action::Resign)
        } else if let Some(play) = rng.random_bool(playing).then(|| random_play(game.board(), rack, rng)).flatten() {
            if rng.random_bool(0.9) {
                words = Lexicon::from_words(play.words().map(|word| word.spelling.word()));
            }
            (seat, Action::from(&play))
        } else {
            let swap = Action::Swap(random_subset(rack, rng).into_iter().collect());
            (seat, [Action::Pass, Action::TimeOut, swap].choose(rng).unwrap().clone())
        };
        let before = game.clone();
        let result = game.apply(seat, &action, &words, rng);
        watch(&before, &result, &game);
    }
    game
}

pub(super) fn all_tiles(game: &Game) -> Tiles {
    let racks = Seat::all(game.seats()).flat_map(|seat| game.rack(seat).iter());
    racks.chain(game.bag().contents().iter()).chain(game.board().tiles().map(|(_, placed)| placed.tile())).collect()
}

fn sum_of_history(game: &Game, seat: Seat) -> i32 {
    let turns = game.history().iter().filter(|turn| turn.seat == seat).map(|turn| turn.recorded_move.score());
    turns.chain(game.outcome().map(|outcome| outcome.adjustments[seat.index()].change)).sum()
}

#[test]
fn the_invariants_hold_at_every_step_of_random_games() {
    let (mut endings, mut refusals) = (HashSet::new(), HashSet::new());
    for seed in 0..GAMES {
        let game = random_game(seed, |before, result, game| {
            if let Err(refusal) = result {
                refusals.insert(discriminant(refusal));
                return assert_eq!(before, game, "seed {seed}: a refusal changed the game");
            }
            assert_eq!(all_tiles(game).to_string(), Tiles::full_set(TileSet::ENGLISH).to_string(), "seed {seed}");
            assert_eq!(
                serde_json::from_str::<Game>(&serde_json::to_string(game).unwrap()).unwrap(),
                *game,
                "seed {seed}"
            );
            for (seat, standing) in Seat::all(game.seats()).zip(game.standings()) {
                assert_eq!(standing.score, sum_of_history(game, seat), "seed {seed}");
                assert!(game.rack(seat).len() == 7 || game.bag().is_empty() || !standing.is_playing(), "seed {seed}");
                assert!(standing.is_playing() || game.to_move() != Some(seat), "seed {seed}");
            }
        });
        endings.insert((game.seats(), discriminant(&game.outcome().unwrap().ending)));
    }
    assert_eq!((endings.len(), refusals.len()), (3 * 3, 6), "the games must reach every ending and refusal");
}
