//! Games in each of Discord's kinds of channel.

use crate::support::discord::{ChannelId, Kind};
use crate::support::{Club, Game, Reply};

/// Starts a game and swaps tiles. The reply to a swap is private, so the bot has to post the board to the channel
/// through the outbox.
async fn play_in(club: &Club, channel: ChannelId) -> Game {
    let game = Game::start(&club.discord, &club.pool, channel, &club.players[..2], &[]).await;
    let mover = game.mover().await.unwrap();
    let rack = game.say(&mover, "rack", &[]).await.rack().unwrap();
    game.say(&mover, "swap", &[("tiles", &rack)]).await;
    assert!(game.told("swapped").await.picture().is_some());
    game
}

/// Asks for a second game in a channel that already has one, and accepts the bot's offer to open a thread.
async fn open_thread_from(club: &Club, taken: &Game) -> Reply {
    let offer = taken.say(&club.players[2], "game new", &[]).await;
    club.players[2].press(&offer, "Open a thread").await
}

#[tokio::test]
async fn announcement_and_media_channels_get_threads_of_their_own_kinds() {
    let club = Club::open().await;
    let discord = &club.discord;
    let (news, media) = (discord.channel_of_kind(Kind::Announcement), discord.channel_of_kind(Kind::Media));
    for (parent, first) in [(news, news), (news, discord.thread(news)), (media, discord.thread(media))] {
        let reply = open_thread_from(&club, &play_in(&club, first).await).await;
        let thread = discord.threads(parent).pop().unwrap();
        reply.assert_says(&format!("<#{thread}>"));
        discord.wait_for_message(thread, |message| message.says("A game is forming")).await;
    }
}

#[tokio::test]
async fn the_chat_of_a_voice_or_stage_channel_holds_a_game_and_never_a_thread() {
    let club = Club::open().await;
    club.admin.in_channel(club.discord.channel()).command("config channels", &[("threads", "true")]).await;
    for kind in [Kind::Voice, Kind::Stage] {
        let game = play_in(&club, club.discord.channel_of_kind(kind)).await;
        let refusal = game.say(&club.players[2], "game new", &[]).await;
        assert!(refusal.assert_privately_says("a game here already").buttons().is_empty());
    }
}

#[tokio::test]
async fn a_private_thread_needs_the_bot_to_be_let_in() {
    let club = Club::open().await;
    let thread = club.discord.private_thread(club.discord.channel());
    club.players[0].in_channel(thread).command("game new", &[]).await.assert_privately_says("Mention me here");
    club.discord.mention_bot_in(thread);
    play_in(&club, thread).await;
}

#[tokio::test]
async fn a_new_post_copies_the_tags_that_it_may_or_says_that_one_is_needed() {
    let club = Club::open().await;
    let discord = &club.discord;
    for kind in [Kind::Forum, Kind::Media] {
        let forum = discord.channel_of_kind(kind);
        let (post, other_post) = (discord.thread(forum), discord.thread(forum));
        let game = play_in(&club, post).await;
        discord.require_tag(forum, post, true);
        discord.require_tag(forum, other_post, false);
        open_thread_from(&club, &game).await.assert_privately_says("needs a tag");

        let tag = discord.require_tag(forum, post, false);
        open_thread_from(&club, &game).await.assert_says("Your game is in");
        assert_eq!(discord.tags(discord.threads(forum).pop().unwrap()), [tag]);
    }
}
