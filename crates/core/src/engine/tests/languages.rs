//! Tests of the engine in every tile set, with lists of made-up words.

use std::collections::{BTreeSet, HashSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::generator::{Generator, Grid, ScoreOnly};
use crate::engine::index::Vocabulary;
use crate::engine::{Contestant, Match, Replay};
use crate::rules::{Board, Coordinate, Play, Position, Seat, Square, TypedWord, gcg};
use crate::tiles::{Letter, PlacedTile, Spelling, Tile, TileText};

/// Returns up to `count` words of 2 to `longest` tiles. Every letter is in some, even one that only a blank can stand for.
fn made_up_words(tile_set: TileSet, count: usize, longest: usize) -> Lexicon {
    let rng = &mut rng(tile_set.index() as u64);
    let letters: Vec<Letter> = Tiles::full_set(tile_set)
        .iter()
        .filter_map(Tile::letter)
        .chain(tile_set.letters())
        .chain(tile_set.letters())
        .collect();
    let word = |_| (0..rng.random_range(2..=longest)).map(|_| letters.choose(rng).unwrap().text()).collect::<String>();
    let spelled = (0..count).map(word).map(|word| tile_set.spell(&word).unwrap());
    Lexicon::of_tile_set(tile_set, spelled.filter(|&(_, tiles)| tiles > 1).map(|(word, _)| word))
}

/// Returns every state of a game.
fn game_of(words: &Lexicon, seed: u64, choose: impl Fn(&Game, Seat) -> Action) -> impl Iterator<Item = Game> {
    let next = move |game: &Game| {
        let mut next = game.clone();
        apply_action(&mut next, &choose(game, game.to_move()?), words);
        Some(next)
    };
    std::iter::successors(Some(Game::deal(2, Bag::shuffled(words.tile_set(), &mut rng(seed)))), next)
}

/// Returns every legal play, by giving the rules each word with each choice of blanks at each coordinate.
fn plays_by_plain_search(position: Position) -> BTreeSet<(Vec<(Square, PlacedTile)>, i32)> {
    let mut plays = BTreeSet::new();
    position.words.for_each_word(|word, letters| {
        for at in position.placements(&word.parse().unwrap()).iter().map(|play| play.main().at) {
            for blanks in 0..1_u32 << letters.len() {
                let tile = |(index, &letter)| PlacedTile { letter, is_blank: blanks >> index & 1 == 1 };
                let tiles: Vec<PlacedTile> = letters.iter().enumerate().map(tile).collect::<Vec<PlacedTile>>();
                let play = position.resolve(at, &TypedWord::exact(&tiles));
                plays.extend(play.map(|play| (play.placed().collect(), play.score())));
            }
        }
    });
    plays
}

#[test]
fn in_every_tile_set_the_generator_finds_exactly_the_plays_and_scores_of_the_rules() {
    for tile_set in TileSet::all() {
        let words = made_up_words(tile_set, 900, 4);
        let (engine, mut used) = (Engine::build(&words), HashSet::new());
        // With so few words the levels would swap until the game ended, and leave the board nearly empty.
        let states = game_of(&words, 1, |game, seat| {
            let plays = engine.plays(game.board(), &game.rack(seat)).unwrap();
            plays.first().map_or(Action::Swap(game.rack(seat)), Action::from)
        });
        let states: Vec<Game> = states.take(10).collect();
        assert!(states[9].board().tiles().count() > 10, "{tile_set}: {}", states[9].board());
        let blanks = std::iter::repeat_n(Tile::Blank, tile_set.supply(Tile::Blank).into());
        let last_letters = tile_set.letters().rev().take(2).map(Tile::Letter);
        let several = tile_set.letters().filter(|letter| letter.is_several()).map(Tile::Letter);
        let rare: Tiles = blanks.chain(last_letters).chain(several).collect();
        for (game, rack) in
            [(&states[0], rare), (&states[5], states[5].rack(states[5].to_move().unwrap())), (&states[9], rare)]
        {
            let (board, mut moves) = (game.board(), Vec::new());
            Generator::default().all(
                &Grid::new(&engine.index, Vocabulary::Whole, board),
                (&rack).into(),
                &ScoreOnly,
                &mut moves,
            );
            let play_of =
                |found: &crate::engine::generator::Move| found.placement()?.to_play(board, engine.index.alphabet);
            let found: BTreeSet<(Vec<_>, i32)> =
                moves.iter().map(|found| (play_of(found).unwrap().placed().collect(), found.score)).collect();
            assert_eq!(found.len(), moves.len(), "{tile_set}: a play is listed twice");
            let legal =
                plays_by_plain_search(Position { board, rack: &rack, words: &words, rules: Default::default() });
            assert!(found == legal, "{tile_set}: {:?}", found.symmetric_difference(&legal).next());
            used.extend(found.iter().flat_map(|(placed, _)| placed).map(|(_, tile)| tile.letter));
        }
        assert_eq!(used.len(), tile_set.letters().len(), "{tile_set}: some letter was never played");
    }
}

#[test]
fn every_level_finishes_a_game_in_every_tile_set_and_its_record_replays() {
    let pairs = [[Level::Easy, Level::Smartest], [Level::Normal, Level::Expert]];
    for tile_set in TileSet::all() {
        let words = made_up_words(tile_set, 6000, 5);
        let engine = Engine::build(&words);
        for levels in pairs {
            let game =
                game_of(&words, 2, |game, seat| choose_action(&engine, game, levels[seat.index()])).last().unwrap();
            assert!(game.board().tiles().count() > 60, "{tile_set}: {}", game.board());
            assert_eq!(serde_json::from_value::<Game>(serde_json::to_value(&game).unwrap()).unwrap(), game);
            let record = gcg::read(&gcg::write(&game, &[], "TEST"), TileSet::ENGLISH).unwrap();
            assert_eq!(
                (record.tile_set, &record.board, &record.standings()[..]),
                (tile_set, game.board(), game.standings())
            );
            assert!(record.events.iter().all(|event| event.score() == event.recorded));
            let replay = Replay::of_record(&record).unwrap();
            assert!(replay.history.iter().map(|turn| turn.rack).eq(game.history().iter().map(|turn| turn.rack)));
        }
    }
}

#[test]
fn without_a_list_of_everyday_words_the_weak_levels_know_a_sample_and_lose_to_hard() {
    let french = "fr".parse().unwrap();
    let words = Lexicon::of_tile_set(french, Lexicon::open().set().stream().into_strs().unwrap());
    let mut known = 0;
    words.for_each_word(|word, letters| {
        known += usize::from(Vocabulary::narrowest_with(word, letters.len(), &words) == Vocabulary::Everyday)
    });
    let common: usize = (2..=15).map(crate::lexicon::common_count_of_length).sum();
    assert!(known.abs_diff(common) < common / 20, "{known} for {common}");

    let engine = Engine::build(&words);
    for (level, band) in [(Level::Easy, 180.0..300.0), (Level::Normal, 280.0..390.0)] {
        let contestants = [Contestant::Level(level), Contestant::Level(Level::Hard)];
        let played = Match {
            engine: &engine,
            words: &words,
            contestants: &contestants,
            games: 40,
            seed: 1,
            removes_luck: false,
        };
        let weak = &played.run(1, |_, _| Ok(())).unwrap()[0];
        assert!(band.contains(&weak.score.mean) && weak.win_rate.mean < 0.25, "{weak:?}");
    }
}

fn spanish<T: TileText<Error: std::fmt::Debug>>(text: &str) -> T {
    T::read(text, "es".parse().unwrap()).unwrap()
}

#[test]
fn a_spanish_word_is_typed_plainly_and_scored_by_its_tiles() {
    use crate::rules::{BadNotation, Illegal, Ruleset};
    let words = Lexicon::of_tile_set("es".parse().unwrap(), ["CHURRO", "AÑO", "OCHO", "OC", "HA", "CHA", "OH"]);
    let resolve = |board: &Board, rack: &str, at: &str, word: &str, rules| {
        let position = Position { board, rack: &spanish(rack), words: &words, rules };
        position.resolve(at.parse::<Coordinate>().unwrap(), &word.parse().unwrap())
    };
    let first = |rack, word| resolve(&Board::default(), rack, "8H", word, Ruleset::Standard);
    let scored = |play: Result<Play, Illegal>| play.map(|play| (play.main().spelling.to_string(), play.score()));
    assert_eq!(scored(first("[CH][RR]UO", "Churro")), Ok(("[CH]U[RR]O".into(), 2 * (5 + 1 + 8 + 1))));
    for typed in ["churro", "?churro", "?[ch]u[rr]o"] {
        assert_eq!(scored(first("?[RR]UOCH", typed)), Ok(("[ch]U[RR]O".into(), 20)));
    }
    assert_eq!(scored(first("AÑO", "áño")), Ok(("AÑO".into(), 20)));
    assert_eq!(first("ANO", "año"), Err(Illegal::NotOnRack { lacking: spanish("Ñ"), blanks: 0 }));
    assert_eq!(first("OCHO", "ocho"), Err(Illegal::NotOnRack { lacking: spanish("[CH]"), blanks: 0 }));
    assert_eq!(first("OCHO", "ok"), Err(BadNotation::NoSuchTile('K').into()));

    // An H below the C would read OCH, or with an O after it OCHO, which is in the list.
    let in_parts = Err(BadNotation::TileInParts(spanish::<Spelling>("[CH]")[0].letter).into());
    let board: Board = spanish("15/15/15/15/15/15/7O7/7C7/15/7O7/15/15/15/15/15");
    assert_eq!(first("OC?O", "oc?ho"), in_parts);
    assert!(matches!(first("[CH]U[RR]O?", "chur?ro"), Err(Illegal::Notation(BadNotation::TileInParts(_)))));
    for rules in [Ruleset::Standard, Ruleset::Club(Default::default())] {
        assert_eq!(resolve(&board, "HA", "9H", "ha", rules), in_parts);
    }
}
