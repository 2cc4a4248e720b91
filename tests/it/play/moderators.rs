//! The moderator role, removing and barring members, and the limit on open games.

use crate::support::{Club, Message, Reply};

async fn moderate(club: &Club, options: &[(&str, &str)]) -> Reply {
    club.admin.in_channel(club.discord.channel()).command("config moderation", options).await
}

/// Makes the spectator a moderator.
async fn appoint(club: &Club) {
    let role = club.discord.role(&[&club.spectator]);
    moderate(club, &[("role", &role.to_string())]).await.assert_privately_says(&format!("<@&{role}>"));
}

#[track_caller]
fn assert_names_moderator(message: &Message, club: &Club) {
    assert!(!message.assert_says(&format!("a moderator, {}", club.spectator.mention())).is_private());
}

#[tokio::test]
async fn the_role_may_pause_and_end_games_and_is_named_but_may_not_configure() {
    let club = Club::open().await;
    let (game, eve) = (club.game(2, &[("timer", "5")]).await, &club.spectator);
    game.say(eve, "game pause", &[]).await.assert_privately_says("moderator role");
    appoint(&club).await;
    for command in ["game pause", "game resume"] {
        assert_names_moderator(&*game.say(eve, command, &[]).await, &club);
    }
    for command in ["config show", "config moderation"] {
        game.say(&eve.unchecked(), command, &[]).await.assert_privately_says("Manage Server");
    }
    eve.press(&*game.say(eve, "game end", &[]).await, "End game").await;
    assert_names_moderator(&game.latest().await, &club);

    let elsewhere = club.discord.channel_in(club.discord.server());
    club.players[0].in_channel(elsewhere).command("game new", &[]).await;
    eve.in_channel(elsewhere).command("game end", &[]).await.assert_privately_says("moderator role");
    moderate(&club, &[("role", &club.discord.home().to_string())]).await.assert_says("Moderator role: **none**");
    club.lobby(&[]).await.say(eve, "game end", &[]).await.assert_privately_says("moderator role");
}

#[tokio::test]
async fn someone_kicked_from_a_lobby_returns_only_by_invitation() {
    let club = Club::open().await;
    let (game, [alice, bob, carol, _]) = (club.lobby(&[]).await, &club.players);
    appoint(&club).await;
    for guest in [bob, carol] {
        game.press(guest, "Join").await;
    }
    game.say(bob, "game kick", &[("player", &carol.mention())]).await.assert_privately_says("Only the host");
    game.say(alice, "game kick", &[("player", &bob.mention())]).await;
    game.press(bob, "Join").await.assert_privately_says("removed from this lobby");
    game.say(&club.spectator, "game kick", &[("player", &carol.mention())]).await;
    assert_names_moderator(&game.told("was removed from the lobby").await, &club);

    game.say(alice, "game invite", &[("player", &bob.mention())]).await;
    game.press(bob, "Join").await;
    assert_eq!(game.seated().await.iter().map(|person| person.id).collect::<Vec<_>>(), [alice.id, bob.id]);
    carol.press(&*game.say(carol, "forget-me", &[]).await, "Forget me").await;
    assert!(!game.state().await.to_string().contains(&carol.id.to_string()));
}

#[tokio::test]
async fn only_a_moderator_from_outside_removes_a_player_and_never_from_a_finished_game() {
    let club = Club::open().await;
    let [alice, bob, carol, _] = &club.players;
    let role = club.discord.role(&[&club.spectator, alice]);
    moderate(&club, &[("role", &role.to_string())]).await;
    for options in [[("mode", "classic")], [("mode", "pass")], [("quiet", "true")]] {
        let game = club.game(3, &options).await;
        let kick =
            async |by, whom: &crate::support::Person| game.say(by, "game kick", &[("player", &whom.mention())]).await;
        kick(alice, bob).await.assert_privately_says("who is not in this game");
        kick(&club.spectator, &club.admin).await.assert_privately_says("is not playing");
        let removal = kick(&club.spectator, bob).await;
        assert_names_moderator(removal.assert_says("was removed by a moderator"), &club);
        assert!(removal.pings.users.contains(&bob.id));

        game.resign(carol).await;
        game.told("Game over").await;
        assert!(club.discord.current(&removal).is_some());
        let finished = game.state().await;
        assert!(kick(&club.spectator, alice).await.is_private());
        assert!(game.say(&club.spectator, "game end", &[]).await.buttons().is_empty());
        assert_eq!(game.state().await, finished);
    }
}

#[tokio::test]
async fn a_barred_member_gets_into_no_game_and_keeps_their_results() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    let finished = club.game(2, &[]).await;
    finished.place_words(4).await;
    finished.resign(alice).await;
    let (end, leaderboard) = (finished.latest().await, finished.say(alice, "leaderboard", &[]).await);
    let lobby = club.lobby(&[]).await;
    lobby.say(&club.admin, "config moderation", &[("ban", &bob.mention())]).await.assert_privately_says(&bob.mention());
    assert_eq!(lobby.told("has barred").await.pings, super::pings_of([]));

    let (here, barred) = (club.discord.channel(), "barred");
    lobby.press(bob, "Join").await.assert_privately_says(barred);
    bob.press(&end, "Rematch").await.assert_privately_says(barred);
    bob.in_channel(here).command("game new", &[("bots", "1")]).await.assert_privately_says(barred);
    alice.in_channel(here).command("game new", &[("opponent", &bob.mention())]).await.assert_privately_says(barred);
    lobby.say(alice, "game invite", &[("player", &bob.mention())]).await.assert_privately_says(barred);
    assert_eq!(finished.say(alice, "leaderboard", &[]).await.content, leaderboard.content);
    bob.in_channel(club.discord.channel_in(club.discord.server()))
        .command("game new", &[])
        .await
        .assert_says("forming");

    lobby.say(&club.admin, "config moderation", &[("unban", &bob.mention())]).await;
    lobby.told("play here again").await;
    lobby.press(bob, "Join").await.assert_says(&bob.mention());
}

#[tokio::test]
async fn the_limit_on_open_games_counts_this_servers_lobbies_and_games() {
    let club = Club::open().await;
    let [alice, bob, ..] = &club.players;
    moderate(&club, &[("max-games", "2")]).await;
    alice.in_channel(club.discord.channel_in(club.discord.server())).command("game new", &[]).await;
    let (game, _lobby) = (club.game(2, &[]).await, club.lobby(&[]).await);
    let here = club.discord.channel();
    alice.in_channel(here).command("game new", &[]).await.assert_privately_says("2 open games");
    let other = bob.in_channel(here).command("game new", &[]).await;
    alice.press(&other, "Join").await.assert_privately_says("2 open games");
    game.resign(alice).await;
    alice.press(&other, "Join").await.assert_says(&alice.mention());
    moderate(&club, &[("max-games", "0")]).await.assert_says("**no limit**");
    club.lobby(&[]).await.latest().await.assert_says("forming");
}
