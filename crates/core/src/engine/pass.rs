//! The computer player for the Pass game, in which each seat makes a word from its rack and puts it on a row of its own
//! card. It searches the lexicon directly and does not use the move generator.

use std::cmp::Reverse;

use rand::{Rng, RngExt};

use super::Level;
use super::index::Vocabulary;
use crate::lexicon::Lexicon;
use crate::rules::pass::{Action, FULL_ROW_BONUS, Length, ROW_LENGTH, RowNumber, SHORTEST_WORD, SeatView};
use crate::rules::{Premium, Seat, TypedWord};
use crate::tiles::PlacedTile;

/// The typical value of a tile in a good word, in half points.
const TYPICAL_HALF_POINTS: i32 = 4;
/// The typical value of a tile on a letter premium, which is higher because players put their best tiles there.
const TYPICAL_HALF_POINTS_ON_PREMIUM: i32 = 7;

/// How well a level plays the Pass game.
struct Skill {
    knows_rare_words: bool,
    /// The probability of noticing each word that the rack can make.
    notice_chance: f64,
    /// Whether the seat saves its best rows for later rounds, unless a word scores enough to justify using one.
    plans_rows: bool,
}

impl Skill {
    const fn for_level(level: Level) -> Self {
        match level {
            Level::Easy => Self { knows_rare_words: false, notice_chance: 0.15, plans_rows: false },
            Level::Normal => Self { knows_rare_words: false, notice_chance: 0.5, plans_rows: false },
            Level::Hard => Self { knows_rare_words: true, notice_chance: 0.3, plans_rows: true },
            Level::Expert => Self { knows_rare_words: true, notice_chance: 0.6, plans_rows: true },
            Level::Smartest => Self { knows_rare_words: true, notice_chance: 1.0, plans_rows: true },
        }
    }

    fn would_play(&self, tiles: &[PlacedTile], words: &Lexicon) -> bool {
        let word: String = tiles.iter().map(|tile| tile.letter.text()).collect();
        let known = if self.knows_rare_words { Vocabulary::Polite } else { Vocabulary::Everyday };
        Vocabulary::narrowest_with(&word, tiles.len(), words) <= known && !words.blocks(&word)
    }
}

/// Chooses a legal, polite word and a row for it, or skips if the seat knows no word that its rack can make.
pub fn choose(view: &SeatView, words: &Lexicon, level: Level, rng: &mut impl Rng) -> Action {
    let (skill, length) = (Skill::for_level(level), view.public.length);
    let rows: Vec<(RowNumber, [Premium; ROW_LENGTH], i32)> = (view.public.empty_rows(view.seat).into_iter())
        .map(|row| (row, length.premiums(row), if skill.plans_rows { future_points_without(view, row) } else { 0 }))
        .collect();
    // An overlooked word ranks below every noticed word, so it is played only if the seat would otherwise skip.
    let mut best: Option<((bool, i32), Action)> = None;
    words.for_each_anagram(view.rack, ROW_LENGTH, |tiles| {
        if tiles.len() < SHORTEST_WORD {
            return;
        }
        let is_seen = rng.random_bool(skill.notice_chance);
        let bonus = if tiles.len() == ROW_LENGTH { FULL_ROW_BONUS } else { 0 };
        for &(row, premiums, future_points) in &rows {
            let points = Premium::score(tiles.iter().map(|tile| tile.value()).zip(premiums));
            let rank = if is_seen { (true, points + bonus + future_points) } else { (false, -(tiles.len() as i32)) };
            if best.as_ref().is_none_or(|(best_rank, _)| rank > *best_rank) {
                if !skill.would_play(tiles, words) {
                    return;
                }
                // The word is submitted with no blanks marked, so that the rules put each blank where it costs least.
                let plain: Vec<PlacedTile> = tiles.iter().map(|&tile| PlacedTile { is_blank: false, ..tile }).collect();
                best = Some((rank, Action::Lock { word: TypedWord::exact(&plain), row: Some(row) }));
            }
        }
    });
    best.map_or(Action::Skip, |(_, action)| action)
}

/// Returns the seats whose words this seat challenges. Call it once a round, because each call makes new random
/// choices.
pub fn challenges(view: &SeatView, words: &Lexicon, level: Level, rng: &mut impl Rng) -> Vec<Seat> {
    let illegal = view.public.challenges_for(view.seat).filter(|word| !words.contains(&word.spelling.word()));
    illegal.filter(|_| rng.random_bool(level.challenge_chance())).map(|word| word.seat).collect()
}

/// Returns the points expected from the remaining rounds if the row `used` is filled in this one.
fn future_points_without(view: &SeatView, used: RowNumber) -> i32 {
    let length = view.public.length;
    let others = view.public.empty_rows(view.seat).into_iter().filter(|&row| row != used);
    let mut row_points: Vec<i32> = others.map(|row| typical_points(length, row)).collect();
    row_points.sort_by_key(|&points| Reverse(points));
    row_points.iter().take(length.rounds().saturating_sub(view.public.round).into()).sum()
}

/// Returns the score of a typical word that fills the row.
fn typical_points(length: Length, row: RowNumber) -> i32 {
    let typical = |premium: Premium| match premium.letter_factor() {
        1 => (TYPICAL_HALF_POINTS, premium),
        _ => (TYPICAL_HALF_POINTS_ON_PREMIUM, premium),
    };
    Premium::score(length.premiums(row).map(typical)) / 2
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_xoshiro::Xoshiro256PlusPlus;

    use strum::IntoEnumIterator;

    use super::*;
    use crate::lexicon::{is_common, is_impolite};
    use crate::rules::pass::{CardWord, Game, Phase};
    use crate::tiles::Bag;
    use crate::tiles::TileSet;

    fn rng() -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(7)
    }

    /// Returns a game in its first round, in which both seats hold `rack`.
    fn game_with_rack(rack: &str) -> Game {
        let mut game = Game::deal(2, Length::Standard, rack.repeat(4).parse().unwrap());
        game.time_up(&mut rng());
        game
    }

    fn lock(word: &str, row: u8) -> Action {
        Action::Lock { word: word.parse().unwrap(), row: Some(RowNumber(row)) }
    }

    /// Returns the words that both seats play over many games.
    fn words_played(level: Level, words: &Lexicon) -> Vec<CardWord> {
        let mut rng = rng();
        let play = |_| {
            let mut game = Game::deal(2, Length::Standard, Bag::shuffled(TileSet::ENGLISH, &mut rng));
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
    fn higher_levels_score_more_and_each_keeps_to_its_vocabulary() {
        let words = Lexicon::open();
        let total = |level: Level| {
            let played = words_played(level, &words);
            for word in played.iter().map(|word| word.spelling.word()) {
                assert!(words.contains(&word) && !is_impolite(&word, TileSet::ENGLISH), "{level:?} played {word}");
                assert!(level > Level::Normal || is_common(&word, TileSet::ENGLISH), "{level:?} played {word}");
            }
            played.iter().map(CardWord::score).sum::<i32>()
        };
        let totals: Vec<i32> = Level::iter().map(total).collect();
        assert!(totals.is_sorted_by(|weaker, stronger| weaker * 102 < stronger * 100), "{totals:?}");
    }

    #[test]
    fn a_strong_seat_saves_its_best_rows_until_the_last_round() {
        let words = Lexicon::from_words(["TRAIN"]);
        let mut view = game_with_rack("TRAINUU").view_for(Seat(0));
        let early = choose(&view, &words, Level::Smartest, &mut rng());
        assert!(matches!(early, Action::Lock { row: Some(RowNumber(1..=3)), .. }), "{early:?}");
        view.public.round = Length::Standard.rounds();
        assert_eq!(choose(&view, &words, Level::Smartest, &mut rng()), lock("TRAIN", 5));
    }

    #[test]
    fn a_seat_skips_if_its_only_word_is_impolite_but_not_if_it_overlooked_a_word() {
        let view = game_with_rack("SH?TAAA").view_for(Seat(0));
        for level in Level::iter() {
            assert_eq!(choose(&view, &Lexicon::from_words(["SHIT"]), level, &mut rng()), Action::Skip);
            assert_ne!(choose(&view, &Lexicon::from_words(["SHIT", "HAT"]), level, &mut rng()), Action::Skip);
        }
    }

    #[test]
    fn easy_never_challenges_normal_half_the_time_and_the_rest_always() {
        let (words, mut rng) = (Lexicon::from_words(["TRAIN"]), rng());
        let mut game = game_with_rack("TRAINUU");
        game.apply(Seat(0), &lock("TRAIN", 1), &words, &mut rng).unwrap();
        game.apply(Seat(1), &lock("NIART", 1), &words, &mut rng).unwrap();
        let mut count = |seat, level| -> usize {
            (0..200).map(|_| challenges(&game.view_for(seat), &words, level, &mut rng).len()).sum()
        };
        let against_illegal: Vec<usize> = Level::iter().map(|level| count(Seat(0), level)).collect();
        assert!(matches!(against_illegal[..], [0, 80..=120, 200, 200, 200]), "{against_illegal:?}");
        assert_eq!(Level::iter().map(|level| count(Seat(1), level)).collect::<Vec<_>>(), [0; 5]);
    }
}
