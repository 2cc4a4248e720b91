//! `/config moderation`.

use super::{Reply, Request};
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, join, listed, mention};
use crate::rules::{BadNotation, TypedWord};
use crate::service::{MAX_GAMES, Result, split_words};
use crate::table::{ConfigChange, Moderation, ModerationChange, RoleId, UserId};

/// A longer list comes as a file.
const LONGEST_LIST: usize = 600;

pub async fn configure(request: &Request<'_>) -> Result<Reply> {
    let (invocation, place) = (request.invocation, request.caller.on_server()?);
    let words = |option| -> Result<Vec<String>, BadNotation> {
        split_words(invocation.text(option).unwrap_or_default())
            .map(|word| word.parse::<TypedWord>()?.in_any_language())
            .collect()
    };
    let change = ModerationChange {
        // The role @everyone has the server's own id.
        role: invocation.parsed("role").map(|role: RoleId| (role.0 != place.server.0).then_some(role)),
        family: invocation.parsed("family"),
        block: words("block")?,
        unblock: words("unblock")?,
        ban: invocation.parsed("ban"),
        unban: invocation.parsed("unban"),
        max_games: invocation.parsed("max-games").map(|most: u8| (most > 0).then_some(most)),
    };
    let (before, _) = request.service().config(place.server).await?;
    let (config, _) = request.service().configure(request.caller, Some(ConfigChange::Moderation(change))).await?;
    let reply = with_lists(&config.moderation);

    let (old, new, by) = (&before.moderation.barred, &config.moderation.barred, mention(request.caller.user()));
    let barred = new.difference(old).map(|&user| format!("🛡️ {by} has barred {} from new games here.", mention(user)));
    let unbarred = old.difference(new).map(|&user| format!("🛡️ {by} has let {} play here again.", mention(user)));
    let news = join(barred.chain(unbarred), "\n");
    // This is a message of its own, because a public reply would show the command's blocked words to everyone.
    if !news.is_empty() && request.bot.say(place.channel, Message::new(news)).await.is_err() {
        return Ok(Reply::Private(reply.preceded_by("⚠️ That is done, but I could not say so in this channel.")));
    }
    Ok(Reply::Private(reply))
}

fn with_lists(moderation: &Moderation) -> Message {
    let words = join(&moderation.games.filter.words, " ");
    let members = listed(moderation.barred.iter().copied().map(mention), "and");
    let line = |label: &str, list: &str, shown: String| match list.len() {
        0 => String::new(),
        1..=LONGEST_LIST => format!("\n{label}: {shown}"),
        _ => format!("\n{label} are in the file."),
    };
    let mut message = Message::new(format!(
        "{}{}{}\n-# Blocked words apply at once, in running games too. A barred member stays in their running games \
         until a moderator uses `/game kick`. Nobody can be in more than {MAX_GAMES} games.",
        phrases::moderation(Markup::Discord, moderation),
        line("The blocked words", &words, format!("||{words}||")),
        line("The barred members", &members, members.clone()),
    ));
    if words.len() > LONGEST_LIST {
        message = message.file("blocked-words.txt", words.replace(' ', "\n").into_bytes(), "The blocked words.");
    }
    if members.len() > LONGEST_LIST {
        let ids = join(moderation.barred.iter().map(UserId::to_string), "\n");
        message = message.file("barred-members.txt", ids.into_bytes(), "The ids of the barred members.");
    }
    message
}
