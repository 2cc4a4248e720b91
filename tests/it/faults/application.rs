//! Tests of Discord application settings, and ways of installing the bot, that could keep it from working.

use crate::support::{Bot, Club, Discord, Route, TestDatabase};

#[tokio::test]
async fn the_entry_point_of_an_activity_is_kept_when_the_commands_are_registered() {
    let discord = Discord::start().await;
    let mut launch = discord.enable_activities();
    let bot = Bot::start(&discord).await;

    let mut kept = discord.commands().into_iter().find(|command| command["type"] == 4).unwrap();
    launch["version"].take();
    kept["version"].take();
    assert_eq!(kept, launch);
    assert!(bot.command(&["doctor"]).output().await.unwrap().status.success());
    discord.assert_no_violations();
}

#[tokio::test]
async fn an_interactions_endpoint_is_named_at_the_start_and_by_doctor() {
    let discord = Discord::start().await;
    discord.set_interactions_endpoint("https://example.invalid/interactions");
    let bot = Bot::with(&discord).database(&TestDatabase::new().await).started().await;
    bot.wait_for_log("Interactions Endpoint URL").await;

    let doctor = bot.command(&["doctor"]).output().await.unwrap();
    assert_eq!(doctor.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&doctor.stdout).contains("Interactions Endpoint URL"));
}

#[tokio::test]
async fn a_server_that_has_the_commands_without_the_bot_gets_the_invite_link_and_no_game() {
    let club = Club::open().await;
    let (discord, server) = (&club.discord, club.discord.server());
    let visit = club.admin.in_channel(discord.channel_in(server));
    discord.remove_bot(server);
    for threads in ["false", "true"] {
        visit.command("config channels", &[("threads", threads)]).await;
        let refusal = visit.command("game new", &[("bots", "1")]).await;
        refusal.assert_privately_says("not a member").assert_says(&format!("authorize?client_id={}", Discord::BOT));
    }
    assert!(super::holds(&club.pool, "NOT EXISTS (SELECT FROM games)").await);

    discord.add_bot(server);
    let looked_up = super::calls(discord, |call| call.route == Route::GetChannel).len();
    visit.command("game new", &[]).await.assert_says("Your game is in");
    assert_eq!(super::calls(discord, |call| call.route == Route::GetChannel).len(), looked_up);
}
