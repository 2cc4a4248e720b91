//! Tests of Scrabble Pass.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;
use sevenrack::rules::Seat;
use sevenrack::rules::pass::{Length, Phase, RowNumber};
use sevenrack::tiles::{Spelling, Tiles};
use strum::IntoEnumIterator;

use super::{MINUTE, pings_of};
use crate::support::{Club, Game, Message, Person, eventually};

async fn all_ready(game: &Game, people: &[Person]) -> Message {
    let waiting = game.latest().await;
    join_all(people.iter().map(|person| person.press(&waiting, "Ready").into_future())).await;
    game.latest().await
}

/// Starts a game and opens its first round for placing words, with everyone holding `AEQSTXZ`.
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
    for (people, length) in (2..=4).flat_map(|people| Length::iter().map(move |length| (people, length))) {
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

                // Nobody challenges, so any letters are accepted as a word. If they happen to spell a slur, the bot
                // refuses it and the player skips the round.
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
    assert_eq!((scores, game.count_messages_with("has the **Lock**")), (vec![2, 2, 2, 7], 1));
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
    assert_eq!(game.pass().await.public_view().empty_rows(Seat(1)), (1..=5).map(RowNumber).collect::<Vec<_>>());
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

    // Two players challenge the same word at once. One challenge is judged, and the other has no penalty.
    let challenge = |person: &Person| person.press(&scored, &format!("Challenge ZQ by {}", first.name)).into_future();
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
    assert_eq!(game.count_messages_with("Computer (Hard) challenged **ZQ**, and it is not a word"), 1);
    assert_eq!(game.say(&alice[0], "board", &[]).await.score_of(&alice[0]), 0);
}

#[tokio::test]
async fn seats_go_by_name_and_every_choice_and_old_number_still_finds_its_seat() {
    let club = Club::open().await;
    let people = ["Sam", "sam", "#1", "Samantha"].map(|name| club.discord.person(name));
    let game = Game::start(&club.discord, &club.pool, club.discord.channel(), &people, &[("mode", "pass")]).await;
    let seated = game.seated().await;
    game.rig(json!({ "racks": vec!["AEQSTXZ"; 4] })).await;
    all_ready(&game, &seated).await;
    for (person, word) in seated.iter().zip(["zq", "xq", "sq", "tq"]) {
        lock(&game, person, word).await;
    }
    let scored = game.latest().await;
    assert!(!scored.content.contains('#'), "{}", scored.content);
    assert!(scored.picture().unwrap().alt_text.as_ref().unwrap().contains("Samantha: row 5"));

    let choices = club.spectator.in_channel(game.channel).autocomplete("challenge", &[("player", "")]).await.choices();
    assert_eq!(choices.len(), 4);
    for (seat, choice) in choices.iter().enumerate() {
        assert!(choice.name.starts_with(&seated[seat].name), "{choice:?}");
        for typed in [&choice.name, &choice.value, &format!("#{} Old Name", seat + 1), &(seat + 1).to_string()] {
            game.say(&seated[seat], "challenge", &[("player", typed)]).await.assert_privately_says("your own word");
        }
    }
    let posted_earlier = format!("challenge|game={}|turn={}|player=#2", game.id().await, game.pass().await.step());
    seated[0].press_id(&scored, &posted_earlier).await;
    game.told("challenged **XQ**").await;
}

#[tokio::test]
async fn a_refused_lock_form_opens_again_as_typed_and_an_old_button_leads_to_the_open_round() {
    let club = Club::open().await;
    let game = club.game(2, &[("mode", "pass")]).await;
    let (seated, waiting) = (game.seated().await, game.latest().await);
    game.rig(json!({ "racks": ["AEQSTXZ", "AEQSTXZ"] })).await;
    all_ready(&game, &seated).await;

    let now = seated[0].press(&waiting, "Ready").await;
    assert_eq!(now.assert_privately_says("earlier turn").buttons(), ["Lock", "Skip", "Rack"]);
    let form = seated[0].press(&now, "Lock").await.form();
    let refusal = seated[0].submit(&form, &[("word", "Zax"), ("row", "9")]).await;
    let again = seated[0].press(refusal.assert_privately_says("rows 1 to 5"), "Try again").await.form();
    assert_eq!([&again.inputs[0]["value"], &again.inputs[1]["value"]], ["Zax", "9"]);
    seated[0].submit(&again, &[("row", "2")]).await.assert_privately_says("**ZAX** on row 2");
}
