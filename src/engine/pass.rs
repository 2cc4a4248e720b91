//! The computer player of the Pass game.

use std::cmp::Reverse;

use fst::raw::{Fst, Node};
use rand::{Rng, RngExt};

use super::Level;
use crate::lexicon::{Lexicon, is_common, is_impolite, is_slur};
use crate::rules::pass::{Action, FULL_ROW_BONUS, Length, ROW_LENGTH, Row, SHORTEST_WORD, SeatView};
use crate::rules::{Premium, Seat, TypedWord};
use crate::tiles::{Letter, PlacedTile, Tile};

/// What a tile of a good word is usually worth, in half points: the best go on the letter premiums.
const USUAL_HALF_POINTS: i32 = 4;
const USUAL_HALF_POINTS_ON_PREMIUM: i32 = 7;

struct Skill {
    knows_rare_words: bool,
    /// The chance of seeing any one word.
    notices: f64,
    /// Whether it saves its best rows for words that deserve them.
    plans_rows: bool,
    /// The chance of challenging any one illegal word.
    challenges: f64,
}

impl Skill {
    const fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self { knows_rare_words: false, notices: 0.15, plans_rows: false, challenges: 0.0 },
            Level::Normal => Self { knows_rare_words: false, notices: 0.5, plans_rows: false, challenges: 0.5 },
            Level::Hard => Self { knows_rare_words: true, notices: 0.3, plans_rows: true, challenges: 1.0 },
            Level::Expert => Self { knows_rare_words: true, notices: 0.6, plans_rows: true, challenges: 1.0 },
            Level::Smartest => Self { knows_rare_words: true, notices: 1.0, plans_rows: true, challenges: 1.0 },
        }
    }

    fn would_play(&self, tiles: &[PlacedTile]) -> bool {
        let word: String = tiles.iter().map(|tile| tile.letter.to_char()).collect();
        (self.knows_rare_words || is_common(&word)) && !is_impolite(&word) && !is_slur(&word)
    }
}

/// A legal, polite word and its row, or a skip if the seat knows none.
pub fn choose(view: &SeatView, words: &Lexicon, level: Level, rng: &mut impl Rng) -> Action {
    let (skill, length) = (Skill::of(level), view.public.length);
    let rows: Vec<(Row, [Premium; ROW_LENGTH], i32)> = (view.public.empty_rows(view.seat).into_iter())
        .map(|row| (row, length.premiums(row), if skill.plans_rows { prospects_without(view, row) } else { 0 }))
        .collect();
    // A word that was overlooked ranks below all that were seen, so that it is played only in place of a skip.
    let mut best: Option<((bool, i32), Action)> = None;
    let mut consider = |tiles: &[PlacedTile]| {
        let is_seen = rng.random_bool(skill.notices);
        let bonus = if tiles.len() == ROW_LENGTH { FULL_ROW_BONUS } else { 0 };
        for &(row, premiums, prospects) in &rows {
            let points = Premium::score(tiles.iter().map(|tile| tile.value()).zip(premiums));
            let merit = if is_seen { (true, points + bonus + prospects) } else { (false, -(tiles.len() as i32)) };
            if best.as_ref().is_none_or(|(most, _)| merit > *most) {
                if !skill.would_play(tiles) {
                    return;
                }
                // Typed without blanks, so that the rules put each where it costs least.
                let plain: Vec<PlacedTile> = tiles.iter().map(|&tile| PlacedTile { is_blank: false, ..tile }).collect();
                best = Some((merit, Action::Lock { word: TypedWord::exact(&plain), row: Some(row) }));
            }
        }
    };
    let mut rack = [0; Tile::KINDS];
    view.rack.iter().for_each(|tile| rack[tile.index()] += 1);
    let fst = words.set().as_fst();
    spell(fst, fst.root(), &mut rack, &mut Vec::new(), &mut consider);
    best.map_or(Action::Skip, |(_, action)| action)
}

/// The seats whose words this one challenges. Ask once a round, as each call decides anew.
pub fn challenges(view: &SeatView, words: &Lexicon, level: Level, rng: &mut impl Rng) -> Vec<Seat> {
    let illegal = view.public.challenges_for(view.seat).filter(|word| !words.contains(&word.spelling.word()));
    illegal.filter(|_| rng.random_bool(Skill::of(level).challenges)).map(|word| word.seat).collect()
}

/// Finds each word that the rack can make of `tiles`, using a blank only for a letter that it lacks.
fn spell<Bytes: AsRef<[u8]>>(
    fst: &Fst<Bytes>,
    node: Node<'_>,
    rack: &mut [u8; Tile::KINDS],
    tiles: &mut Vec<PlacedTile>,
    found: &mut impl FnMut(&[PlacedTile]),
) {
    if node.is_final() && tiles.len() >= SHORTEST_WORD {
        found(tiles);
    }
    if tiles.len() == ROW_LENGTH {
        return;
    }
    for transition in node.transitions() {
        let Some(letter) = Letter::from_char(transition.inp.into()) else { continue };
        let placed = PlacedTile { letter, is_blank: rack[letter.index()] == 0 };
        let kind = placed.tile().index();
        if rack[kind] > 0 {
            rack[kind] -= 1;
            tiles.push(placed);
            spell(fst, fst.node(transition.addr), rack, tiles, found);
            tiles.pop();
            rack[kind] += 1;
        }
    }
}

/// What the rounds to come should bring once this row is used.
fn prospects_without(view: &SeatView, used: Row) -> i32 {
    let length = view.public.length;
    let others = view.public.empty_rows(view.seat).into_iter().filter(|&row| row != used);
    let mut worths: Vec<i32> = others.map(|row| usual_points(length, row)).collect();
    worths.sort_by_key(|&worth| Reverse(worth));
    worths.iter().take(length.rounds().saturating_sub(view.public.round).into()).sum()
}

fn usual_points(length: Length, row: Row) -> i32 {
    let usual = |premium: Premium| match premium.letter_factor() {
        1 => (USUAL_HALF_POINTS, premium),
        _ => (USUAL_HALF_POINTS_ON_PREMIUM, premium),
    };
    Premium::score(length.premiums(row).map(usual)) / 2
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::rules::pass::{Game, Phase, Word};
    use crate::tiles::Bag;

    fn rng() -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(7)
    }

    /// The first round, in which both seats hold `rack`.
    fn holding(rack: &str) -> Game {
        let mut game = Game::deal(2, Length::Standard, rack.repeat(4).parse().unwrap());
        game.time_up(&mut rng());
        game
    }

    fn lock(word: &str, row: u8) -> Action {
        Action::Lock { word: word.parse().unwrap(), row: Some(Row(row)) }
    }

    /// The words of both seats over many games.
    fn words_played(level: Level, words: &Lexicon) -> Vec<Word> {
        let mut rng = rng();
        let play = |_| {
            let mut game = Game::deal(2, Length::Standard, Bag::shuffled(&mut rng));
            while !game.time_up(&mut rng).is_empty() {
                for seat in Seat::all(if game.phase() == Phase::Placing { 2 } else { 0 }) {
                    let action = choose(&game.view_for(seat), words, level, &mut rng);
                    game.apply(seat, &action, words, &mut rng).unwrap();
                }
            }
            game.public_view().words
        };
        (0..150).flat_map(play).collect()
    }

    #[test]
    fn levels_rank_in_order_and_play_only_words_that_they_may() {
        let words = Lexicon::open();
        let totals = Level::ALL.map(|level| {
            let played = words_played(level, &words);
            for word in played.iter().map(|word| word.spelling.word()) {
                assert!(words.contains(&word) && !is_impolite(&word), "{level:?} played {word}");
                assert!(level > Level::Normal || is_common(&word), "{level:?} played {word}");
            }
            played.iter().map(Word::score).sum::<i32>()
        });
        assert!(totals.is_sorted_by(|weaker, stronger| weaker * 102 < stronger * 100), "{totals:?}");
    }

    #[test]
    fn a_strong_seat_saves_its_best_rows_until_the_last_round() {
        let words = Lexicon::from_words(["TRAIN"]);
        let mut view = holding("TRAINUU").view_for(Seat(0));
        let early = choose(&view, &words, Level::Smartest, &mut rng());
        assert!(matches!(early, Action::Lock { row: Some(Row(1..=3)), .. }), "{early:?}");
        view.public.round = Length::Standard.rounds();
        assert_eq!(choose(&view, &words, Level::Smartest, &mut rng()), lock("TRAIN", 5));
    }

    #[test]
    fn a_seat_skips_rather_than_be_rude_but_never_for_overlooking() {
        let view = holding("SH?TAAA").view_for(Seat(0));
        for level in Level::ALL {
            assert_eq!(choose(&view, &Lexicon::from_words(["SHIT"]), level, &mut rng()), Action::Skip);
            assert_ne!(choose(&view, &Lexicon::from_words(["SHIT", "HAT"]), level, &mut rng()), Action::Skip);
        }
    }

    #[test]
    fn easy_never_challenges_normal_half_the_time_and_the_rest_always() {
        let (words, mut rng) = (Lexicon::from_words(["TRAIN"]), rng());
        let mut game = holding("TRAINUU");
        game.apply(Seat(0), &lock("TRAIN", 1), &words, &mut rng).unwrap();
        game.apply(Seat(1), &lock("NIART", 1), &words, &mut rng).unwrap();
        let mut count = |seat, level| -> usize {
            (0..200).map(|_| challenges(&game.view_for(seat), &words, level, &mut rng).len()).sum()
        };
        let against_illegal = Level::ALL.map(|level| count(Seat(0), level));
        assert!(matches!(against_illegal, [0, 80..=120, 200, 200, 200]), "{against_illegal:?}");
        assert_eq!(Level::ALL.map(|level| count(Seat(1), level)), [0; 5]);
    }
}
