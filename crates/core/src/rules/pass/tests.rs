//! Tests of the Pass game: scoring, challenges, secrecy and seeded random games.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;

use super::*;
use crate::lexicon::Lexicon;
use crate::rules::{Illegal, Seat, winners};
use crate::tiles::TileSet;
use crate::tiles::{Bag, RACK_SIZE, Tile, Tiles};

const A: Seat = Seat(0);
const B: Seat = Seat(1);
const C: Seat = Seat(2);

/// A game together with the dictionary and the random number generator that its actions need.
struct Fixture {
    game: Game,
    words: Lexicon,
    rng: Xoshiro256PlusPlus,
}

impl Fixture {
    fn new(seats: usize, length: Length, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let words = Lexicon::from_words(["QUIZ", "CAT", "DOG"]);
        Self { game: Game::deal(seats, length, Bag::shuffled(TileSet::ENGLISH, &mut rng)), words, rng }
    }

    /// Returns a game in its first round, in which each seat has been passed its rack from `racks`.
    fn holding(length: Length, racks: &[&str]) -> Self {
        let drawn: String = racks[1..].iter().chain(&racks[..1]).copied().collect();
        let bag = format!("{drawn}{}", Tiles::full_set(TileSet::ENGLISH).without(&drawn.parse().unwrap()));
        let mut fixture = Self::new(racks.len(), length, 1);
        fixture.game = Game::deal(racks.len(), length, bag.parse().unwrap());
        fixture.time_up();
        fixture
    }

    /// Returns a game whose first round is scored. A locked the first word, B placed the second and C the third, each
    /// on row 1.
    fn scored(words: [&str; 3]) -> Self {
        let mut fixture = Self::holding(Length::Standard, &["QUIZEEE", "CATEEEE", "DOGEEEE"]);
        for (seat, word) in Seat::all(3).zip(words) {
            fixture.lock(seat, word, Some(1)).unwrap();
        }
        fixture
    }

    fn apply(&mut self, seat: Seat, action: Action) -> Result<Vec<Event>, ActionError> {
        let before = self.game.clone();
        let result = self.game.apply(seat, &action, &self.words, &mut self.rng);
        assert_eq!(result.is_err(), self.game == before, "a refusal changes nothing, and all else something");
        result
    }

    fn lock(&mut self, seat: Seat, word: &str, row: Option<u8>) -> Result<Vec<Event>, ActionError> {
        self.apply(seat, Action::Lock { word: word.parse().unwrap(), row: row.map(RowNumber) })
    }

    fn challenge(&mut self, challenger: Seat, challenged: Seat) -> Result<(ChallengeResult, i32), ActionError> {
        match &self.apply(challenger, Action::Challenge(challenged))?[..] {
            [Event::Challenged(challenge)] => Ok((challenge.verdict, challenge.points_lost)),
            other => panic!("{other:?}"),
        }
    }

    fn time_up(&mut self) -> Vec<Event> {
        self.game.time_up(&mut self.rng)
    }

    fn scores(&self) -> Vec<i32> {
        self.game.standings().iter().map(|standing| standing.score).collect()
    }

    /// Returns up to `letters` tiles of the seat's rack in random order, written as a typed word.
    fn jumble(&mut self, seat: Seat, letters: usize) -> String {
        let mut tiles: Vec<Tile> = self.game.rack(seat).iter().collect();
        tiles.shuffle(&mut self.rng);
        let typed: String = tiles.iter().take(letters).map(|tile| tile.text()).collect();
        if typed.is_empty() { "AA".to_owned() } else { typed.replace('?', "?E") }
    }
}

#[test]
fn words_score_as_the_rules_say() {
    use Length::{Short, Standard};
    for (length, word, row, score) in [
        (Standard, "QUIZ", 1, 30 + 1 + 1 + 10),
        (Standard, "QUIZ", 2, 10 + 2 + 1 + 20),
        (Standard, "QUIZ", 3, 22 * 2),
        (Standard, "QUIZ", 4, (20 + 1 + 1 + 10) * 2),
        (Standard, "QUIZ", 5, 22),
        (Standard, "QI", 3, 11),
        (Standard, "QUITE", 5, 14 * 3 + 5),
        (Standard, "?QUIZ", 1, 12),
        (Standard, "Q?UIZ", 2, 10 + 1 + 20),
        (Standard, "QU?IZ", 3, 21 * 2),
        (Standard, "QUIT?E", 5, 13 * 3 + 5),
        (Short, "QUIZ", 1, 10 + 3 + 1 + 10),
        (Short, "QUIZ", 2, 22 * 2),
        (Short, "QUITE", 3, (20 + 4) * 3 + 5),
        // The blank takes the Z that no premium doubles.
        (Standard, "ZIZ", 4, 20 + 1),
        (Short, "IZZ", 1, 1 + 30),
    ] {
        for lock_bonus in [5, 0] {
            let mut fixture = Fixture::holding(length, &["QUIZTE?", "AAAAAAA"]);
            if lock_bonus == 0 {
                fixture.lock(B, "AA", None).unwrap();
            }
            fixture.lock(A, word, Some(row)).unwrap();
            if lock_bonus > 0 {
                fixture.time_up();
            }
            assert_eq!(fixture.scores()[0], score + lock_bonus, "{word} on row {row} of {length:?}");
        }
    }
}

#[test]
fn without_a_row_a_word_goes_where_it_scores_most() {
    let view = Fixture::holding(Length::Standard, &["QUIZTE?", "AAAAAAA"]).game.view_for(A);
    let row = |word: &str| view.resolve(&word.parse().unwrap(), None).unwrap().row;
    assert_eq!(
        [row("QI"), row("EQ"), row("QUIZ"), row("ETUIZ")],
        [RowNumber(1), RowNumber(2), RowNumber(4), RowNumber(5)]
    );
}

#[test]
fn only_the_first_word_has_the_lock() {
    let mut fixture = Fixture::holding(Length::Short, &["QUIZEEE", "CATEEEE", "DOGEEEE"]);
    assert_eq!(fixture.lock(B, "CAT", None), Ok(vec![Event::Locked(B)]));
    assert_eq!(fixture.lock(A, "QUIZ", None), Ok(vec![Event::Placed(A)]));
    assert_eq!(fixture.apply(C, Action::Skip), Ok(vec![Event::Skipped(C), Event::Scored { round: 1 }]));
    assert_eq!(fixture.scores(), [44, 8 + 5, 0]);
}

#[test]
fn bad_placements_are_refused() {
    let mut fixture = Fixture::holding(Length::Short, &["QUIZTEA", "CATEEEE", "DOGEEEE"]);
    assert_eq!(fixture.lock(A, "A", None), Err(ActionError::WordLength(1)));
    assert_eq!(fixture.lock(A, "QUITEA", None), Err(ActionError::WordLength(6)));
    assert_eq!(fixture.lock(A, "QU.Z", None), Err(ActionError::NotSpelledOut));
    assert_eq!(fixture.lock(A, "QUIZ", Some(4)), Err(ActionError::NoSuchRow { rows: 3 }));
    assert_eq!(fixture.lock(A, "QUIZ", Some(0)), Err(ActionError::NoSuchRow { rows: 3 }));
    let lacking = "P".parse().unwrap();
    assert_eq!(fixture.lock(A, "QUIP", None), Err(Illegal::NotOnRack { lacking, blanks: 0 }.into()));
    assert_eq!(fixture.lock(Seat(3), "QUIZ", None), Err(ActionError::NotPlaying));
    assert_eq!(fixture.apply(A, Action::Ready), Err(ActionError::RoundOpen));

    fixture.lock(A, "QUIZ", Some(2)).unwrap();
    fixture.apply(B, Action::Skip).unwrap();
    assert_eq!(fixture.lock(A, "TEA", None), Err(ActionError::AlreadyPlaced));
    assert_eq!(fixture.lock(B, "CAT", None), Err(ActionError::AlreadySkipped));
    assert_eq!(fixture.challenge(B, A), Err(ActionError::RoundOpen));
    fixture.time_up();
    assert_eq!(fixture.lock(C, "DOG", None), Err(ActionError::RoundClosed));
    fixture.time_up();
    let word = fixture.jumble(A, 2);
    assert_eq!(
        fixture.lock(A, &word, Some(2)),
        Err(ActionError::RowUsed { row: RowNumber(2), empty: vec![RowNumber(1), RowNumber(3)] })
    );
}

#[test]
fn a_slur_is_refused_even_with_a_blank() {
    let mut fixture = Fixture::holding(Length::Short, &["KIE?AAA", "CATEEEE"]);
    assert_eq!(fixture.lock(A, "kike", None), Err(ActionError::Slur));
}

#[test]
fn an_illegal_word_loses_its_points_its_lock_and_its_row() {
    let mut fixture = Fixture::scored(["ZIQU", "CAT", "DOG"]);
    assert_eq!(fixture.scores(), [47, 11, 9]);
    assert_eq!(fixture.challenge(B, A), Ok((ChallengeResult::Illegal, 47)));
    assert_eq!(fixture.scores(), [0, 11, 9]);
    assert_eq!(fixture.game.public_view().empty_rows(A).len(), 5);
    assert_eq!(fixture.game.public_view().card(A).count(), 0);
    assert_eq!(fixture.challenge(C, A), Err(ActionError::AlreadyJudged(A)));
}

#[test]
fn a_legal_word_costs_the_challenger_the_round() {
    let mut fixture = Fixture::scored(["QUIZ", "CAT", "GDO"]);
    assert_eq!(fixture.challenge(A, A), Err(ActionError::OwnWord));
    assert_eq!(fixture.challenge(A, Seat(9)), Err(ActionError::NothingToChallenge(Seat(9))));
    assert_eq!(fixture.challenge(A, B), Ok((ChallengeResult::Legal, 47)));
    assert_eq!(fixture.challenge(A, C), Err(ActionError::ChallengeSpent));
    assert_eq!(fixture.challenge(C, B), Err(ActionError::AlreadyJudged(B)));
    assert_eq!(fixture.scores(), [0, 11, 9]);
}

#[test]
fn an_unchallenged_illegal_word_stands() {
    let mut fixture = Fixture::scored(["ZIQU", "CAT", "DOG"]);
    fixture.time_up();
    fixture.time_up();
    assert_eq!(fixture.challenge(B, A), Err(ActionError::NothingToChallenge(A)));
    assert_eq!(fixture.scores(), [47, 11, 9]);
}

#[test]
fn mutual_challenges_are_judged_in_order() {
    for (words, first, second, scores) in [
        (["QUIZ", "CAT", "DOG"], (ChallengeResult::Legal, 47), Err(ActionError::AlreadyJudged(A)), [0, 11, 9]),
        (["ZIQU", "CAT", "DOG"], (ChallengeResult::Legal, 47), Err(ActionError::AlreadyJudged(A)), [0, 11, 9]),
        (["QUIZ", "CTA", "DOG"], (ChallengeResult::Illegal, 11), Ok((ChallengeResult::Legal, 0)), [47, 0, 9]),
        (["ZIQU", "CTA", "DOG"], (ChallengeResult::Illegal, 11), Ok((ChallengeResult::Illegal, 47)), [0, 0, 9]),
    ] {
        let mut fixture = Fixture::scored(words);
        assert_eq!((fixture.challenge(A, B), fixture.challenge(B, A)), (Ok(first), second), "{words:?}");
        assert_eq!(fixture.scores(), scores, "{words:?}");
    }
}

#[test]
fn racks_pass_to_the_next_seat_that_has_not_resigned() {
    let mut fixture = Fixture::new(4, Length::Short, 2);
    let drawn: Vec<Tiles> = Seat::all(4).map(|seat| fixture.game.rack(seat)).collect();
    for seat in [A, C, Seat(3)] {
        fixture.apply(seat, Action::Ready).unwrap();
    }
    assert_eq!(fixture.apply(A, Action::Ready), Err(ActionError::AlreadyReady));
    assert_eq!(fixture.apply(B, Action::Resign), Ok(vec![Event::Resigned(B), Event::RacksPassed { round: 1 }]));
    let held: Vec<Tiles> = Seat::all(4).map(|seat| fixture.game.rack(seat)).collect();
    assert_eq!(held, [drawn[3], Tiles::default(), drawn[0], drawn[2]]);
}

#[test]
fn the_last_seat_left_wins_from_behind() {
    let mut fixture = Fixture::scored(["QUIZ", "CAT", "DOG"]);
    fixture.apply(A, Action::Resign).unwrap();
    assert_eq!(fixture.apply(B, Action::Resign), Ok(vec![Event::Resigned(B), Event::Over(Ending::LastSeatLeft)]));
    assert_eq!(winners(fixture.game.standings()), [C]);
    assert_eq!(fixture.apply(C, Action::Resign), Err(ActionError::GameOver));
}

#[test]
fn a_word_is_secret_until_its_round_is_scored() {
    let seen = |word, row| {
        let mut fixture = Fixture::holding(Length::Standard, &["QUIZEEE", "CATEEEE"]);
        let events = fixture.lock(A, word, Some(row));
        assert_eq!(fixture.game.view_for(A).placed.unwrap().spelling.word(), word);
        let during = (fixture.game.public_view(), fixture.game.view_for(B));
        fixture.game.stop();
        (events, during, fixture.game.public_view())
    };
    assert_eq!(seen("QUIZ", 4), seen("EEE", 1));
}

#[test]
fn a_game_that_nobody_plays_still_ends() {
    for length in Length::iter() {
        let mut fixture = Fixture::new(2, length, 3);
        let phases = std::iter::from_fn(|| fixture.time_up().pop()).count();
        assert_eq!(phases, 2 * usize::from(length.rounds()) + 1);
        assert_eq!((fixture.game.ending(), fixture.game.has_moved(A)), (Some(Ending::Completed), false));
    }
}

#[test]
fn four_full_cards_take_tiles_from_the_oldest_round() {
    for seed in 0..20 {
        let mut fixture = Fixture::new(4, Length::Standard, seed);
        for _ in 0..5 {
            fixture.time_up();
            for seat in Seat::all(4) {
                assert_eq!(fixture.game.rack(seat).len(), RACK_SIZE);
                let fills_row = (0..9).any(|_| {
                    let word = fixture.jumble(seat, ROW_LENGTH);
                    fixture.lock(seat, &word, None).is_ok()
                });
                assert!(fills_row);
                assert_eq!(fixture.game.all_tiles(), Tiles::full_set(TileSet::ENGLISH));
            }
        }
        assert!(Seat::all(4).all(|seat| fixture.game.public_view().empty_rows(seat).is_empty()));
    }
}

#[test]
fn random_games_keep_their_tiles_and_scores_consistent_and_survive_storage() {
    let pairs = ('A'..='M').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
    let mut fixture = Fixture { words: Lexicon::from_words(pairs), ..Fixture::new(2, Length::Short, 4) };
    for round in 0..150 {
        let seats = 2 + round % 3;
        fixture.game = Game::deal(
            seats,
            [Length::Standard, Length::Short][round % 2],
            Bag::shuffled(TileSet::ENGLISH, &mut fixture.rng),
        );
        while fixture.game.ending().is_none() {
            let [seat, other] = [(); 2].map(|()| Seat(fixture.rng.random_range(0..=seats as u8)));
            let (step, phase) = (fixture.game.step(), fixture.game.phase());
            let offered = fixture.game.public_view().challenges_for(seat).any(|word| word.seat == other);
            match fixture.rng.random_range(0..200) {
                0 => drop(fixture.apply(seat, Action::Resign)),
                1..8 => drop(fixture.time_up()),
                8..16 => drop(fixture.apply(seat, Action::Skip)),
                16..70 => drop(fixture.apply(seat, Action::Ready)),
                70..100 => assert_eq!(fixture.challenge(seat, other).is_ok(), offered),
                _ => {
                    let letters = *[1, 2, 2, 2, 4, 5, 5, 6].choose(&mut fixture.rng).unwrap();
                    let (word, row) = (fixture.jumble(seat, letters), fixture.rng.random_range(0..12));
                    drop(fixture.lock(seat, &word, (row < 7).then_some(row)));
                }
            }
            let (game, view) = (&fixture.game, fixture.game.public_view());
            assert_eq!(game.all_tiles(), Tiles::full_set(TileSet::ENGLISH));
            assert_eq!(game.step() > step, game.phase() != phase);
            let sums: Vec<i32> = Seat::all(seats).map(|seat| view.card(seat).map(CardWord::score).sum()).collect();
            assert_eq!(fixture.scores(), sums);
            assert_eq!(&serde_json::from_str::<Game>(&serde_json::to_string(game).unwrap()).unwrap(), game);
        }
    }
}

#[test]
fn the_stored_form_stays_readable() {
    let stored = r#"{"length":"short","round":1,"phase":"waiting","step":3,"bag":"XY","racks":["AB","C?"],
        "standings":[{"score":49,"resigned":null},{"score":0,"resigned":null}],"progress":["ready","thinking"],
        "has_moved":[true,true],"failed_challengers":[1],"recycled":0,"words":[
        {"seat":0,"round":1,"row":2,"spelling":"QUIZ","points":44,"has_lock":true,"status":"upheld"},
        {"seat":1,"round":1,"row":1,"spelling":"CaT","points":4,"status":"forfeited"}]}"#;
    let game: Game = serde_json::from_str(stored).unwrap();
    assert_eq!(game.public_view().card(A).map(CardWord::score).max(), Some(49));
    assert_eq!(serde_json::to_value(&game).unwrap(), serde_json::from_str::<serde_json::Value>(stored).unwrap());
}
