//! A direct challenge to one person.

use super::{HOUR, pings_of};
use crate::support::Club;

#[tokio::test]
async fn only_the_person_challenged_can_accept_and_that_starts_the_game() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let game = club.lobby(&[("opponent", &bob.mention()), ("timer", "24h")]).await;
    let challenge = game.latest().await;
    assert_eq!(challenge.assert_says("**24 hours**").pings, pings_of([bob]));
    assert_eq!(challenge.buttons(), ["Accept", "Decline"]);
    for label in ["Accept", "Decline"] {
        carol.press(&challenge, label).await.assert_privately_says("not for you");
    }
    game.say(carol, "game join", &[]).await.assert_privately_says("not for you");
    game.say(alice, "game invite", &[("player", &carol.mention())]).await.assert_privately_says("between two people");
    assert!(game.say(alice, "game start", &[]).await.is_private());

    game.wait(HOUR * 23).await;
    bob.press(&challenge, "Accept").await;
    game.told("A new game").await;
    assert_eq!(game.seated().await.len(), 2);
    assert!(club.discord.current(&challenge).unwrap().buttons().is_empty());
}

#[tokio::test]
async fn a_challenge_that_is_declined_withdrawn_or_ignored_frees_the_channel() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    for (who, says) in [(Some(bob), "was declined"), (Some(alice), "was closed"), (None, "not answered in time")] {
        let game = club.lobby(&[("opponent", &bob.mention())]).await;
        match who {
            Some(person) => drop(game.press(person, "Decline").await),
            None => game.wait(HOUR).await,
        }
        assert!(game.told(says).await.buttons().is_empty());
        game.say(bob, "game new", &[]).await.assert_says("forming");
    }
}

#[tokio::test]
async fn a_challenge_that_cannot_work_is_refused() {
    let club = Club::open().await;
    let [alice, bob, robot, _] = &club.players;
    robot.turn_into_bot();
    let here = alice.in_channel(club.discord.channel());
    here.command("game new", &[("opponent", &alice.mention())]).await.assert_privately_says("yourself");
    here.command("game new", &[("opponent", &robot.mention())]).await.assert_privately_says("A bot cannot");
    for extra in [("players", "3"), ("bots", "1")] {
        here.command("game new", &[("opponent", &bob.mention()), extra]).await.assert_privately_says("two people");
    }
}

#[tokio::test]
async fn a_challenge_moves_to_a_thread_when_the_channel_is_taken() {
    let club = Club::open().await;
    let (taken, [_, _, carol, dave]) = (club.game(2, &[]).await, &club.players);
    let offer = taken.say(carol, "game new", &[("opponent", &dave.mention()), ("quiet", "true")]).await;
    carol.press(&offer, "Open a thread").await;
    let thread = club.discord.threads(taken.channel)[0];
    let challenge = club.discord.wait_for_message(thread, |message| message.says("challenges you")).await;
    assert_eq!(challenge.assert_says("Quiet: **On**").pings, pings_of([dave]));
}
