//! Whole classic games: turns, endings, races and restarts.

use serde_json::{Value, json};
use sevenrack::rules::Seat;
use sevenrack::rules::classic::Ending;

use super::{pings_of, quiz_game};
use crate::support::{Club, Game, Message, Person, Route, TestDatabase};

fn standings(scores: &[i32]) -> Value {
    scores.iter().map(|score| json!({ "score": score, "resigned": null })).collect()
}

#[track_caller]
fn assert_result(over: &Message, seated: &[Person], scores: &[i32], winners: &[usize]) {
    assert_eq!(seated.iter().map(|person| over.score_of(person)).collect::<Vec<_>>(), scores, "{}", over.content);
    let headline = over.content.lines().find(|line| line.contains("Game over")).unwrap();
    let named: Vec<usize> = (0..seated.len()).filter(|&seat| headline.contains(&seated[seat].mention())).collect();
    assert_eq!(named, winners, "{headline}");
    assert_eq!(over.pings, pings_of(seated));
}

#[tokio::test]
async fn games_of_two_three_and_four_run_from_new_to_game_over() {
    let club = Club::open().await;
    for people in 2..=4 {
        let game = club.game(people, &[]).await;
        let (seated, mut scores) = (game.seated().await, vec![0; people]);
        while let Some(seat) = game.classic().await.to_move() {
            let turn = game.latest().await;
            assert_eq!(turn.pings, pings_of([&seated[seat.index()]]));
            assert_eq!(seated.iter().map(|person| turn.score_of(person)).collect::<Vec<_>>(), scores);
            assert!(turn.picture().unwrap().alt_text.is_some());
            assert_eq!(
                seated[seat.index()].dms().pop().unwrap().rack().unwrap(),
                game.classic().await.rack(seat).to_string()
            );
            scores[seat.index()] += game.take_turn().await.map_or(0, |play| play.score());
        }
        let end = game.classic().await;
        let left: Vec<i32> = Seat::all(people).map(|seat| end.rack(seat).value()).collect();
        scores.iter_mut().zip(&left).for_each(|(score, left)| *score -= left);
        if let Ending::WentOut(seat) = end.outcome().unwrap().ending {
            scores[seat.index()] += left.iter().sum::<i32>();
        }
        let winners: Vec<usize> = (0..people).filter(|&seat| Some(&scores[seat]) == scores.iter().max()).collect();
        assert_result(&game.told("Game over").await, &seated, &scores, &winners);
    }
}

#[tokio::test]
async fn going_out_takes_every_other_rack_and_the_winner_is_named_after_the_sums() {
    let club = Club::open().await;
    // AT on the centre square scores 4. The other players' racks are worth 11, 9 and 2 points.
    let cases: [(&[i32], &[i32], &[usize]); 3] = [
        (&[100, 125], &[115, 114], &[0]),
        (&[100, 135, 50], &[124, 124, 41], &[0, 1]),
        (&[100, 100, 100, 130], &[126, 89, 91, 128], &[3]),
    ];
    for (before, after, winners) in cases {
        let (game, racks) = (club.game(before.len(), &[]).await, &["AT", "QE", "AX", "?D"][..before.len()]);
        game.rig(json!({ "racks": racks, "bag": "", "standings": standings(before) })).await;
        let seated = game.seated().await;
        game.say(&seated[0], "play", &[("word", "at"), ("at", "8h")]).await;
        assert_result(
            game.told("Game over").await.assert_says(&format!("{} - 11", before[1])),
            &seated,
            after,
            winners,
        );
    }
}

#[tokio::test]
async fn six_scoreless_turns_cost_everyone_their_own_rack_and_a_rematch_counts_afresh() {
    let club = Club::open().await;
    let cases: [(&[&str], &[i32], &[usize]); 3] = [
        (&["QE", "ZA"], &[-11, -11], &[0, 1]),
        (&["QE", "AX", "?D"], &[-11, -9, -2], &[2]),
        (&["A", "QE", "AX", "?D"], &[-1, -11, -9, -2], &[0]),
    ];
    for (racks, after, winners) in cases {
        let game = club.game(racks.len(), &[]).await;
        game.rig(json!({ "racks": racks })).await;
        let seated = game.seated().await;
        for person in seated.iter().cycle().take(6) {
            assert_eq!(game.count_messages_with("Game over"), 0);
            game.say(person, "pass", &[]).await;
        }
        let over = game.told("Game over").await;
        assert_result(&over, &seated, after, winners);

        let first = game.id().await;
        seated[0].press(&over, "Rematch").await;
        club.spectator.press(&game.latest().await, "Join").await.assert_privately_says("seats are held");
        futures::future::join_all(
            seated.iter().chain(&seated).map(|person| person.press(&over, "Rematch").into_future()),
        )
        .await;
        game.say(&game.mover().await.unwrap(), "pass", &[]).await;
        let rematch = game.classic().await.public_view();
        assert!(game.id().await > first);
        assert_eq!((rematch.scoreless, rematch.outcome, rematch.standings.len()), (1, None, racks.len()));
        game.latest().await;
        assert_eq!(game.count_messages_with("A new game"), 2);
    }
}

#[tokio::test]
async fn the_last_one_left_wins_even_from_behind() {
    let club = Club::open().await;
    for people in 2..=4 {
        let (game, scores) = (club.game(people, &[]).await, &[10, 200, 300, 400][..people]);
        game.rig(json!({ "standings": standings(scores) })).await;
        let seated = game.seated().await;
        for person in seated[1..].iter().rev() {
            assert_eq!(game.mover().await.unwrap().id, seated[0].id);
            game.resign(person).await;
        }
        assert_result(&game.told("Game over").await, &seated, scores, &[0]);
    }
}

#[tokio::test]
async fn a_play_is_its_own_reply_and_posts_only_the_rack() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[]).await;
    let before = club.discord.calls().len();
    game.say(&first, "play", &[("word", "Q?UIZ"), ("at", "8H")]).await;
    let turn = game.latest().await;
    assert_eq!(
        turn.assert_says("**QUIZ** (blank U) at 8H for **42**").buttons(),
        ["Rack", "Play", "Swap", "Pass", "History", "Tiles"]
    );
    assert_eq!(
        club.discord.calls()[before..]
            .iter()
            .map(|call| call.route)
            .filter(|route| !route.is_interaction() && *route != Route::EditMessage)
            .collect::<Vec<_>>(),
        [Route::CreateMessage]
    );

    let dm = first.dms().pop().unwrap();
    assert!(
        dm.is_silent()
            && dm.picture().is_some()
            && dm.says(&game.channel.to_string())
            && dm.rack().unwrap().contains('U')
    );
    assert!(!first.dms()[0].is_silent());
    assert!(first.press(&dm, "Board").await.picture().is_some());

    game.say(&second, "play", &[("word", "UP"), ("at", "I8")]).await;
    assert_eq!(game.latest().await.score_of(&second), 6);
}

#[tokio::test]
async fn a_refusal_is_private_names_its_cause_and_changes_nothing() {
    let club = Club::open().await;
    let (game, [first, second]) = quiz_game(&club, &[("timer", "5")]).await;
    game.say(&first, "play", &[("word", "quiz"), ("at", "8h")]).await;
    game.rig(json!({ "bag": "EEEEEE" })).await;
    let (before, shown) = (game.state().await, game.latest().await.id);
    let play = |word, at| vec![("word", word), ("at", at)];
    for (person, command, options, cause) in [
        (&first, "pass", vec![], second.mention()),
        (&second, "play", play("pen", "9h"), "**QP**".to_owned()),
        (&second, "play", play("jinn", "j7"), "short of **J** and **N**".to_owned()),
        (&second, "play", play("pen", "1a"), "must touch".to_owned()),
        (&second, "play", play("pen", "z99"), "not a square".to_owned()),
        (&second, "swap", vec![("tiles", "EE")], "short of `E`".to_owned()),
        (&second, "swap", vec![("tiles", "peinrst")], "only 6 tiles".to_owned()),
        (&second, "lock", vec![("word", "pen")], "classic".to_owned()),
    ] {
        game.say(person, command, &options).await.assert_privately_says(&cause);
    }
    assert_eq!((game.state().await, game.latest().await.id), (before, shown));
    game.say(&second, "swap", &[("tiles", "p e i n r s")]).await.assert_privately_says("You swapped");
}

#[tokio::test]
async fn closed_dms_stop_nothing_and_are_mentioned_once() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    bob.close_dms();
    let game = club.game(2, &[]).await;
    assert!(alice.dms()[0].rack().is_some());
    let turn = game.latest().await;
    assert!(bob.press(&turn, "Rack").await.assert_privately_says("DMs are closed").rack().is_some());
    for _ in 0..4 {
        game.take_turn().await;
    }
    assert!(game.latest().await.rack().is_none() && !bob.press(&turn, "Rack").await.says("DMs"));
    assert_eq!((bob.dms().len(), club.discord.refusals().len()), (0, 1));
}

#[tokio::test]
async fn what_is_sent_twice_at_once_happens_once() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    let game = Game::in_channel(&club.discord, &club.pool, club.discord.channel(), &club.players);
    tokio::join!(game.say(alice, "game new", &[]).into_future(), game.say(alice, "game new", &[]).into_future());
    let lobby = game.latest().await;
    assert_eq!(club.discord.messages(game.channel).len(), 1);

    bob.press(&lobby, "Join").await;
    tokio::join!(alice.press(&lobby, "Start").into_future(), alice.press(&lobby, "Start").into_future());
    game.latest().await;
    assert_eq!((game.count_messages_with("A new game"), alice.dms().len(), bob.dms().len()), (1, 1, 1));

    game.rig(json!({ "racks": ["?UQIZAB", "PEINRST"] })).await;
    let seated = game.seated().await;
    let play = |word| game.say(&seated[0], "play", &[("word", word), ("at", "8h")]).into_future();
    let (one, other) = tokio::join!(play("quiz"), play("bi"));
    assert_eq!(game.classic().await.history().len(), 1);

    // Discord delivers a pass a second time when it is that player's turn again, so only the check for duplicates can
    // refuse it.
    game.say(&seated[1], "pass", &[]).await;
    let passed = game.say(&seated[0], "pass", &[]).await;
    game.say(&seated[1], "pass", &[]).await;
    passed.repeat();
    game.say(&seated[0], "board", &[]).await;
    assert_eq!(game.classic().await.history().len(), 4);
    assert!(one.says("not your turn") != other.says("not your turn"));
}

async fn survives_a_kill(mut club: Club) {
    let game = club.game(3, &[]).await;
    for _ in 0..4 {
        game.take_turn().await;
    }
    let (before, turn, mover) = (game.classic().await, game.latest().await, game.mover().await.unwrap());
    club.bot.restart().await;
    assert_eq!(game.classic().await, before);
    assert_eq!(mover.press(&turn, "Rack").await.rack().unwrap(), before.rack(before.to_move().unwrap()).to_string());
    let question = mover.press(&turn, "Pass").await;
    club.bot.restart().await;
    mover.press(&question, "Pass").await;
    assert_eq!(game.classic().await.history().len(), 5);
    game.play_out().await;
}

#[tokio::test]
async fn a_game_survives_kill_9_on_the_private_server() {
    survives_a_kill(Club::open_with(|bot| bot).await).await;
}

#[tokio::test]
async fn a_game_survives_kill_9_on_a_given_database() {
    let database = TestDatabase::new().await;
    survives_a_kill(Club::open_with(|bot| bot.database(&database)).await).await;
}
