//! The Pass game.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;
use sevenrack::rules::Seat;
use sevenrack::rules::pass::{Length, Phase, Row};
use sevenrack::tiles::{Spelling, Tiles};

use super::{MINUTE, pings_of};
use crate::support::{Club, Game, Message, Person, eventually};

async fn all_ready(game: &Game, people: &[Person]) -> Message {
    let waiting = game.latest().await;
    join_all(people.iter().map(|person| person.press(&waiting, "Ready").into_future())).await;
    game.latest().await
}

/// The first round, open, with everyone holding `AEQSTXZ`.
async fn open_round(club: &Club, people: usize) -> (Game, Vec<Person>) {
    let game = club.game(people, &[("mode", "pass")]).await;
    let seated = game.seated().await;
    game.rig(json!({ "racks": vec!["AEQSTXZ"; people] })).await;
    all_ready(&game, &seated).await;
    (game, seated)
}

async fn lock(game: &Game, person: &Person, word: &str) -> Message {
    game.say(person, "lock", &[("word", word), ("row", "5")]).await.message.unwrap()
}

#[tokio::test]
async fn games_of_every_size_and_length_pass_racks_left_and_add_up() {
    let club = Club::open().await;
    for (people, length) in (2..=4).flat_map(|people| Length::ALL.map(|length| (people, length))) {
        let game = club.game(people, &[("mode", "pass"), ("rounds", &length.rounds().to_string())]).await;
        let (seated, mut totals) = (game.seated().await, vec![0; people]);
        for row in length.rows() {
            let waiting = game.latest().await;
            let drawn: Vec<String> =
                join_all(seated.iter().map(async |person| person.press(&waiting, "Rack").await.rack().unwrap())).await;
            let round = all_ready(&game, &seated).await;
            assert_eq!(round.pings, pings_of(&seated));
            for (seat, person) in seated.iter().enumerate() {
                let rack = &drawn[(seat + people - 1) % people];
                assert_eq!(&person.dms().pop().unwrap().rack().unwrap(), rack);
                let form = person.press(&round, "Lock").await.form();
                assert!(form.text().replace(' ', "").contains(rack));

                // Nobody challenges, so any letters stand; a refused slur is simply skipped.
                let word = &rack[..2 + (seat + usize::from(row.0)) % 4];
                if person.submit(&form, &[("word", word), ("row", &row.to_string())]).await.says("cannot be played") {
                    person.press(&round, "Skip").await;
                    continue;
                }
                let has_lock = game.pass().await.lock() == Some(Seat(seat as u8));
                totals[seat] += length.points(row, &word.parse::<Spelling>().unwrap())
                    + 5 * i32::from(word.len() == 5)
                    + 5 * i32::from(has_lock);
            }
            let scored = game.latest().await;
            assert!(scored.assert_says("is scored").picture().is_some());
            assert_eq!(seated.iter().map(|person| scored.score_of(person)).collect::<Vec<_>>(), totals);
        }
        let over = all_ready(&game, &seated).await;
        assert_eq!(
            seated.iter().map(|person| over.assert_says("Game over").score_of(person)).collect::<Vec<_>>(),
            totals
        );
        assert_eq!(over.pings, pings_of(&seated));
    }
}

#[tokio::test]
async fn four_locks_at_once_give_one_bonus() {
    let club = Club::open().await;
    let (game, seated) = open_round(&club, 4).await;
    join_all(seated.iter().map(|person| lock(&game, person, "at"))).await;
    let scored = game.latest().await;
    let mut scores: Vec<i32> = seated.iter().map(|person| scored.score_of(person)).collect();
    scores.sort_unstable();
    assert_eq!((scores, game.times_told("has the **Lock**")), (vec![2, 2, 2, 7], 1));
}

#[tokio::test]
async fn a_bad_length_a_second_word_a_late_word_and_a_used_row_are_refused() {
    let club = Club::open().await;
    let (game, seated) = open_round(&club, 2).await;
    lock(&game, &seated[0], "a").await.assert_privately_says("2 to 5 letters");
    lock(&game, &seated[0], "aeqstx").await.assert_privately_says("2 to 5 letters");
    lock(&game, &seated[0], "at").await.assert_privately_says("on row 5 for 7");
    assert!(game.latest().await.assert_says(&seated[0].mention()).deadline().is_some());
    lock(&game, &seated[0], "ax").await.assert_privately_says("cannot be changed");

    game.wait(Duration::from_secs(30)).await;
    lock(&game, &seated[1], "ax").await.assert_privately_says("No round is open");
    game.told("is scored").await;
    game.rig(json!({ "racks": ["AEQSTXZ", "AEQSTXZ"] })).await;
    all_ready(&game, &seated).await;
    lock(&game, &seated[0], "ax").await.assert_privately_says("Row 5 is used");
    game.say(&seated[0], "lock", &[("word", "za")]).await.assert_privately_says("on row 1 for 36");
    assert_eq!(game.pass().await.public_view().empty_rows(Seat(1)), (1..=5).map(Row).collect::<Vec<_>>());
}

#[tokio::test]
async fn only_a_challenge_tells_whether_a_word_is_legal() {
    let club = Club::open().await;
    let (game, seated) = open_round(&club, 4).await;
    let [first, second, third, fourth] = &seated[..] else { panic!() };
    game.say(first, "word", &[("word", "zq")]).await.assert_privately_says("stays shut");
    first.in_dm().command("word", &[("word", "zq")]).await.assert_says("stays shut");
    game.say(first, "preview", &[("word", "zq")]).await.assert_privately_says("this is Pass");
    assert!(
        first.in_channel(game.channel).autocomplete("play", &[("word", "za"), ("at", "")]).await.choices().is_empty()
    );
    game.say(&club.spectator, "word", &[("word", "zq")]).await.assert_says("is not in");

    lock(&game, first, "zq").await;
    let (legal, illegal) = (lock(&game, second, "za").await, lock(&game, third, "ze").await);
    let phony = lock(&game, fourth, "qe").await;
    assert_eq!(
        [legal.content.replace("ZA", "QE"), illegal.content.replace("ZE", "QE")],
        [phony.content.clone(), phony.content.clone()]
    );
    let scored = game.latest().await;
    assert_eq!(seated.iter().map(|person| scored.score_of(person)).collect::<Vec<_>>(), [25, 11, 11, 11]);

    // Two challenge one word at once: one is judged, and the other costs nothing.
    let challenge = |person: &Person| person.press(&scored, "Challenge #1 ZQ").into_future();
    let (one, other) = tokio::join!(challenge(second), challenge(third));
    assert!(one.says("costs you nothing") != other.says("costs you nothing"));
    assert!(game.told("it is not a word").await.picture().is_some());

    let seats = third.in_channel(game.channel).autocomplete("challenge", &[("player", &second.name)]).await.choices();
    game.say(third, "challenge", &[("player", &seats[0].name)]).await;
    game.told("it is a word").await;
    game.say(third, "challenge", &[("player", &fourth.mention())]).await.assert_privately_says("no other this round");
    all_ready(&game, &seated).await;
    assert_eq!(game.pass().await.standings().iter().map(|standing| standing.score).collect::<Vec<_>>(), [0, 11, 0, 11]);
}

#[tokio::test]
async fn a_restart_in_any_phase_resumes_it_and_an_absent_player_stalls_nobody() {
    let mut club = Club::open().await;
    let game = club.game(2, &[("mode", "pass"), ("rounds", "3")]).await;
    let alice = club.players[0].clone();
    while game.pass().await.ending().is_none() {
        let (before, shown) = (game.pass().await, game.latest().await);
        if before.round() < 2 {
            club.bot.restart().await;
            assert_eq!(game.pass().await, before);
        }
        match before.phase() {
            Phase::Placing if before.round() == 1 => {
                let rack: Tiles = alice.press(&shown, "Rack").await.rack().unwrap().parse().unwrap();
                game.say(&alice, "lock", &[("word", &rack.to_string()[..2])]).await.assert_says("You placed");
                club.bot.restart().await;
                game.wait(Duration::from_secs(40)).await;
            }
            Phase::Placing => game.wait(MINUTE * 5).await,
            _ => {
                alice.press(&shown, "Ready").await;
                game.wait(Duration::from_secs(55)).await;
            }
        }
        eventually("the next phase", async || (game.pass().await.step() > before.step()).then_some(())).await;
    }
    game.told("Game over").await.assert_says(&format!("{} wins", alice.mention()));
}

#[tokio::test]
async fn a_computer_places_before_the_timer_ends_and_challenges_as_the_window_closes() {
    let club = Club::open().await;
    let alice = &club.players[..1];
    let game = club
        .lobby(&[("mode", "pass"), ("bots", "1"), ("level", "hard"), ("speed", "slow"), ("lock-timer", "15")])
        .await;
    game.rig(json!({ "racks": ["AEQSTXZ", "AEQSTXZ"] })).await;
    all_ready(&game, alice).await;
    lock(&game, &alice[0], "zq").await;
    game.wait(Duration::from_secs(15)).await;
    let scored = game.told("is scored").await;
    assert_eq!((scored.score_of(&alice[0]), game.pass().await.public_view().words.len()), (25, 2));

    all_ready(&game, alice).await.assert_says("Round 2");
    assert_eq!(game.times_told("Computer (Hard) challenged **ZQ**, and it is not a word"), 1);
    assert_eq!(game.say(&alice[0], "board", &[]).await.score_of(&alice[0]), 0);
}
