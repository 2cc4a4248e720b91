//! Tests of the server settings that `/config` changes.

use sevenrack::table::Timer;

use crate::support::{Club, Game};

#[tokio::test]
async fn only_manage_server_changes_the_settings() {
    let club = Club::open().await;
    let here = club.players[0].unchecked().in_channel(club.discord.channel());
    let calls: [(&str, &[_]); 4] = [
        ("config show", &[]),
        ("config timer", &[("default", "5")]),
        ("config defaults", &[("bots", "1")]),
        ("config channels", &[("threads", "true")]),
    ];
    for (command, options) in calls {
        here.command(command, options).await.assert_privately_says("Manage Server");
    }
    let shown = club.admin.in_channel(club.discord.channel()).command("config show", &[]).await;
    shown
        .assert_privately_says("Turn timer: **Off**")
        .assert_says("Computer seats: **0**")
        .assert_says("every game: **no**");
}

#[tokio::test]
async fn a_timer_range_binds_hosts_and_leaves_running_games_alone() {
    let club = Club::open().await;
    let alice = &club.players[0];
    let (running, waiting) = (club.game(2, &[]).await, club.lobby(&[]).await);
    let configure = |options| running.say(&club.admin, "config timer", options);
    configure(&[("min", "20"), ("max", "10")]).await.assert_privately_says("shortest");
    configure(&[("default", "5"), ("min", "10"), ("max", "20")]).await.assert_privately_says("outside");
    configure(&[("min", "off"), ("max", "10")]).await.assert_says("**5, 10, off**");
    configure(&[("max", "15")]).await.assert_says("**5, 10, 15**");
    configure(&[("min", "10"), ("max", "20")]).await.assert_privately_says("Turn timer: **20 minutes**");
    configure(&[("default", "15")]).await;

    for timer in ["off", "5", "30"] {
        alice
            .in_channel(club.discord.channel())
            .command("game new", &[("timer", timer)])
            .await
            .assert_privately_says("Choose 10, 15 or 20");
    }
    alice.choose(&waiting.latest().await, "timer", &["timer=5"]).await.assert_privately_says("outside");
    let lobby = club.lobby(&[]).await.latest().await;
    let offered = lobby.assert_says("**15 minutes**").options("timer");
    assert_eq!(offered.iter().filter(|label| label.starts_with("Turn timer")).count(), 3);
    running.take_turn().await;
    assert_eq!((running.table().await.options().timer, running.latest().await.deadline()), (Timer::Off, None));
}

#[tokio::test]
async fn defaults_give_way_to_what_a_host_asks_for() {
    let club = Club::open().await;
    let defaults = [("mode", "pass"), ("rounds", "3"), ("players", "3"), ("access", "invite"), ("level", "hard")];
    club.admin.in_channel(club.discord.channel()).command("config defaults", &defaults).await;
    club.lobby(&[])
        .await
        .latest()
        .await
        .assert_says("Scrabble Pass")
        .assert_says("Rounds: **3**")
        .assert_says("Players: **3**")
        .assert_says("Invite only");
    club.lobby(&[("mode", "classic"), ("bots", "1")])
        .await
        .latest()
        .await
        .assert_says("Computer (Hard)")
        .assert_says("Bag:");
}

#[tokio::test]
async fn games_start_only_in_allowed_channels_and_their_threads() {
    let club = Club::open().await;
    let (alice, allowed, other) = (&club.players[0], club.discord.channel(), club.discord.channel());
    let configure =
        async |option, value: &str| club.admin.in_channel(other).command("config channels", &[(option, value)]).await;
    configure("add", &allowed.to_string()).await;
    for refused in [other, club.discord.thread(other)] {
        alice.in_channel(refused).command("game new", &[]).await.assert_privately_says(&format!("Go to <#{allowed}>"));
    }
    Game::open(&club.discord, &club.pool, club.discord.thread(allowed), &club.players, &[])
        .await
        .latest()
        .await
        .assert_says("forming");

    configure("threads", "true").await;
    alice.in_channel(allowed).command("game new", &[]).await.assert_privately_says("Your game is in");
    club.discord.wait_for_message(club.discord.threads(allowed)[1], |message| message.says("forming")).await;
    assert!(club.discord.messages(allowed).is_empty());

    configure("remove", &allowed.to_string()).await.assert_says("Channels: any");
}
