//! The lobby, threads, and who may do what.

use sevenrack::table::Status;

use super::{MINUTE, pings_of, quiz_game};
use crate::support::discord::Permissions;
use crate::support::{Club, Game};

#[tokio::test]
async fn the_lobby_is_one_message_that_only_its_host_edits() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let game = club.lobby(&[]).await;
    let lobby = game.latest().await;
    lobby.assert_says("Dictionary: **OPEN**").assert_says("Turn timer: **Off**");
    alice.press(&lobby, "Start").await.assert_privately_says("at least 2");
    game.say(bob, "game join", &[]).await.assert_privately_says("You are in");
    for refused in [
        bob.choose(&lobby, "timer", &["timer=10"]),
        bob.press(&lobby, "Start"),
        club.admin.choose(&lobby, "timer", &["timer=10"]),
    ] {
        refused.await.assert_privately_says("Only the host");
    }
    for (menu, choice) in
        [("timer", "timer=10"), ("Computer", "bots=1"), ("Computer", "level=hard"), ("Access", "access=invite")]
    {
        alice.choose(&game.latest().await, menu, &[choice]).await;
    }
    alice.choose(&game.latest().await, "Players", &["players=2"]).await.assert_privately_says("come to 3");
    let edited = game.latest().await;
    edited.assert_says("**10 minutes**").assert_says("Computer (Hard)").assert_says(&bob.mention());
    assert_eq!((edited.id, club.discord.messages(game.channel).len()), (lobby.id, 1));

    carol.press(&lobby, "Join").await.assert_privately_says("invite-only");
    alice.press(&lobby, "Leave").await;
    game.say(bob, "game invite", &[("player", &carol.mention())]).await;
    let invitation = game.latest().await;
    assert_eq!(invitation.pings, pings_of([carol]));
    carol.press(&invitation, "Join").await;
    bob.choose(&lobby, "Computer", &["bots=0"]).await;
    bob.press(&lobby, "Start").await;
    assert_eq!(game.seated().await.len(), 2);
    game.latest().await;
    assert!(club.discord.current(&lobby).unwrap().assert_says("has started").rows.is_empty());
}

#[tokio::test]
async fn a_full_lobby_pings_its_host_and_one_that_nobody_starts_closes() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let game = club.lobby(&[("players", "2")]).await;
    let lobby = game.latest().await;
    club.discord.delete_message(&lobby);
    game.say(bob, "game join", &[]).await;
    assert_eq!(game.told("is full").await.pings, pings_of([alice]));
    assert_eq!(game.count_messages_with("A game is forming"), 1);
    game.say(carol, "game join", &[]).await.assert_privately_says("Every seat");

    game.wait(MINUTE * 60).await;
    game.told("nobody started it").await;
    alice.press(&lobby, "Start").await.assert_privately_says("has ended");
    game.say(carol, "game new", &[]).await;
    assert_eq!(game.table().await.status(), Status::Lobby);
}

#[tokio::test]
async fn the_service_refuses_spectators_whatever_discord_lets_through() {
    let club = Club::open().await;
    let (game, [first, _]) = quiz_game(&club, &[("timer", "5")]).await;
    let (before, turn, id) = (game.state().await, game.latest().await, game.id().await);
    for outsider in [&club.spectator, &club.admin] {
        let commands: [(&str, &[_]); 4] =
            [("play", &[("word", "quiz"), ("at", "8h")]), ("pass", &[]), ("swap", &[("tiles", "q")]), ("resign", &[])];
        for (command, options) in commands {
            game.say(outsider, command, options).await.assert_privately_says("not playing");
        }
        for forged in ["really-resign", "pass", "swap|tiles=Q", "play|word=QUIZ|at=8H"] {
            outsider.press_id(&turn, &format!("{forged}|game={id}")).await.assert_privately_says("not playing");
        }
    }
    for person in [&club.spectator, &club.players[1]] {
        game.say(person, "game pause", &[]).await.assert_privately_says("Only the host");
    }
    club.spectator.press_id(&turn, &format!("really-end|game={id}")).await.assert_privately_says("Only the host");
    first.press_id(&turn, "no-such-verb|game=1").await.assert_privately_says("does not know");
    assert_eq!(game.state().await, before);
}

#[tokio::test]
async fn ending_a_game_abandons_it_for_a_manager_and_is_resigning_for_a_player() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    let game = club.game(2, &[]).await;
    let question = game.say(&club.admin, "game end", &[]).await;
    assert_eq!(game.table().await.status(), Status::Running);
    club.admin.press(&question, "End game").await;
    assert_eq!(game.told("abandoned").await.pings, pings_of([alice, bob]));

    alice.grant(Permissions::MANAGE_GUILD);
    let game = club.lobby(&[]).await;
    let asked_in_lobby = game.say(alice, "game end", &[]).await;
    game.say(bob, "game join", &[]).await;
    game.say(alice, "game start", &[]).await;
    alice.press(&asked_in_lobby, "End game").await;
    let question = game.say(alice, "game end", &[]).await;
    alice.press(&question, "Resign").await;
    game.told("Game over").await.assert_says(&format!("{} wins", bob.mention()));

    let game = club.game(1, &[("bots", "1"), ("mode", "pass")]).await;
    alice.revoke(Permissions::MANAGE_GUILD);
    let question = game.say(alice, "game end", &[]).await;
    alice.press(&question, "End game").await;
    assert_eq!(game.table().await.status(), Status::Closed);
}

#[tokio::test]
async fn a_taken_channel_offers_a_thread_and_games_run_in_threads_and_forum_posts() {
    let club = Club::open().await;
    let [_, bob, carol, _] = &club.players;
    let (channel, forum) = (club.discord.channel(), club.discord.forum());
    for (parent, taken) in [(channel, channel), (forum, club.discord.thread(forum))] {
        let first = Game::start(&club.discord, &club.pool, taken, &club.players[..2], &[]).await;
        let before = club.discord.threads(parent).len();
        let offer = first.say(carol, "game new", &[("timer", "15"), ("players", "2")]).await;
        tokio::join!(
            carol.press(&offer, "Open a thread").into_future(),
            carol.press(&offer, "Open a thread").into_future()
        );
        let threads = club.discord.threads(parent);
        assert_eq!(threads.len(), before + 1);

        let game = Game::in_channel(&club.discord, &club.pool, threads[before], &club.players);
        let lobby = game.told("**15 minutes**").await;
        bob.press(&lobby, "Join").await;
        carol.press(&lobby, "Start").await;
        let score = game.take_turn().await.map_or(0, |play| play.score());
        assert_eq!(game.latest().await.score_of(&game.seated().await[0]), score);
    }
}

#[tokio::test]
async fn a_permission_that_the_bot_lacks_is_named() {
    let club = Club::open().await;
    let (alice, channel) = (&club.players[0], club.discord.channel());
    club.discord.deny(channel, Permissions::ATTACH_FILES | Permissions::SEND_MESSAGES_IN_THREADS);
    assert!(
        !alice.in_channel(channel).command("game new", &[]).await.assert_privately_says("Attach Files").says("Threads")
    );
    alice
        .in_channel(club.discord.thread(channel))
        .command("game new", &[])
        .await
        .assert_privately_says("Send Messages in Threads");
}

#[tokio::test]
async fn the_list_has_own_games_open_lobbies_and_games_to_watch() {
    let club = Club::open().await;
    let (running, open, private) =
        (club.game(2, &[]).await, club.lobby(&[]).await, club.lobby(&[("access", "invite")]).await);
    let listed = running.say(&club.spectator, "game list", &[]).await;
    let (lobbies, watch) = listed.content.split_once("Games to watch").unwrap();
    assert!(
        lobbies.contains(&open.channel.to_string())
            && watch.contains(&running.channel.to_string())
            && !listed.says(&private.channel.to_string())
    );
    running
        .say(&club.players[0], "game list", &[])
        .await
        .assert_privately_says("Your games")
        .assert_says(&private.channel.to_string());
}

#[tokio::test]
async fn the_lobby_of_a_rematch_says_whose_seats_are_held() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let game = club.game(2, &[]).await;
    game.resign(bob).await;
    alice.press(&game.told("Game over").await, "Rematch").await;
    let lobby = game.told("A rematch").await;
    lobby.assert_says(&format!("*held for* {}", bob.mention())).assert_says("Seats held");
    assert!(!lobby.says("Public") && !lobby.says("open seat"));
    carol.press(&lobby, "Join").await.assert_privately_says(&format!("held for {}", bob.mention()));

    alice.choose(&lobby, "Players", &["Players: 3"]).await;
    game.latest().await.assert_says("open seat").assert_says("Access: **Public**");
    carol.press(&lobby, "Join").await;
    game.latest().await.assert_says(&carol.mention()).assert_says(&format!("*held for* {}", bob.mention()));
}
