//! Tests of the buttons that lead from Discord to the web board.

use sevenrack::rules::Seat;

use super::{open_club, open_club_with, rack};
use crate::support::{Browser, Call, Club, Discord, Message, Person, ResponseKind, Route};

const OPEN_BOARD: &str = "Open board";
const OPEN_IN_DISCORD: &str = "Open in Discord";

fn browser_in(message: &Message) -> Browser {
    Browser::open(message.link(OPEN_BOARD).unwrap_or_else(|| panic!("no link in {message:#?}")))
}

#[tokio::test]
async fn every_private_view_carries_a_link_to_the_readers_own_seat() {
    let club = open_club().await;
    for options in [&[][..], &[("mode", "pass")]] {
        let game = club.game(2, options).await;
        let (id, turn, table) = (game.id().await, game.latest().await, game.table().await);
        assert!(!turn.buttons().contains(&OPEN_IN_DISCORD));
        for (seat, person) in game.seated().await.iter().enumerate() {
            let replies = [
                game.say(person, "board", &[]).await,
                game.say(person, "board", &[("text", "true")]).await,
                game.say(person, "rack", &[]).await,
                person.press(&turn, OPEN_BOARD).await,
            ];
            assert!(replies.iter().all(|reply| reply.is_private()));
            replies[3].assert_says("Keep the link to yourself");
            let dm = person.dms().pop().unwrap();
            for message in replies.iter().map(|reply| &**reply).chain([&dm]) {
                let snapshot = browser_in(message).snapshot(id).await;
                assert_eq!(snapshot["seat"], seat);
                assert_eq!(rack(&snapshot), table.rack(Seat(seat as u8)).to_string());
            }
        }
        let watching = club.spectator.press(&turn, OPEN_BOARD).await;
        assert!(browser_in(watching.assert_privately_says("to watch")).snapshot(id).await["seat"].is_null());
    }
}

#[tokio::test]
async fn no_message_that_others_see_holds_a_link() {
    let mut club = open_club().await;
    let (origin, game) = (club.bot.web_origin().await, club.game(2, &[]).await);
    game.place_words(2).await;
    game.resign(&club.players[0]).await;
    assert!(game.told("Game over").await.buttons().contains(&OPEN_BOARD));

    let has_link = |person: &Person| person.received().iter().any(|message| message.link(OPEN_BOARD).is_some());
    assert!(has_link(&club.players[0]) && !has_link(&club.spectator));
    assert!(!club.spectator.everything_seen().contains(&origin));
}

#[tokio::test]
async fn with_the_board_off_nothing_offers_it_and_no_link_is_stored() {
    let club = Club::open().await;
    let (game, alice) = (club.game(2, &[]).await, &club.players[0]);
    game.place_words(1).await;
    for command in ["board", "rack", "help"] {
        game.say(alice, command, &[]).await;
    }
    assert_eq!(game.latest().await.buttons(), ["Rack", "Play", "Swap", "Pass", "History", "Tiles"]);
    assert!(!alice.everything_seen().contains(OPEN_BOARD) && !club.bot.log().contains("web board"));

    // Someone presses buttons that were posted while the board was on.
    for command in ["open-board", "launch"] {
        let button = format!("{command}|game={}", game.id().await);
        alice.press_id(&game.latest().await, &button).await.assert_privately_says("turned off");
    }
    assert!(sqlx::query("SELECT FROM web_links").fetch_optional(&club.pool).await.unwrap().is_none());
}

#[tokio::test]
async fn open_in_discord_launches_the_activity_and_gives_a_link_once_that_is_off() {
    let mut club = open_club_with(|bot| bot.env("DISCORD_CLIENT_SECRET", Discord::CLIENT_SECRET)).await;
    let entry_point = club.discord.enable_activities();
    let (game, alice) = (club.game(2, &[]).await, club.players[0].clone());
    let turn = game.latest().await;
    assert!(turn.buttons().ends_with(&[OPEN_BOARD, OPEN_IN_DISCORD]));
    assert_eq!(alice.press(&turn, OPEN_IN_DISCORD).await.answer, ResponseKind::Activity);

    club.bot.set_env("DISCORD_CLIENT_SECRET", "");
    let registrations = |call: &Call| call.route == Route::PutCommands && call.status == 200;
    club.bot.restart().await;
    club.discord.wait_for_calls(2, registrations).await;
    assert!(club.discord.commands().iter().any(|command| command["id"] == entry_point["id"]));
    let reply = alice.press(&turn, OPEN_IN_DISCORD).await;
    assert!(reply.is_private() && browser_in(&reply).snapshot(game.id().await).await["seat"].is_number());
}
