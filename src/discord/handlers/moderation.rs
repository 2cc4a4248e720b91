//! `/config moderation`.

use super::{Reply, Request};
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, join, mention, say};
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
    let reply = with_lists(request.markup, &config.moderation);

    let (old, new, by) = (&before.moderation.barred, &config.moderation.barred, mention(request.caller.user()));
    let public = request.public_markup();
    let barred =
        new.difference(old).map(|&user| say!(public, "moderation-barred", moderator = by, player = mention(user)));
    let unbarred =
        old.difference(new).map(|&user| say!(public, "moderation-unbarred", moderator = by, player = mention(user)));
    let news = join(barred.chain(unbarred), "\n");
    // This is a message of its own, because a public reply would show the command's blocked words to everyone.
    if !news.is_empty() && request.bot.say(place.channel, Message::new(news)).await.is_err() {
        return Ok(Reply::Private(reply.preceded_by(&say!(request.markup, "moderation-not-announced"))));
    }
    Ok(Reply::Private(reply))
}

fn with_lists(markup: Markup, moderation: &Moderation) -> Message {
    let words = join(&moderation.games.filter.words, " ");
    let members = markup.all_of(moderation.barred.iter().copied().map(mention));
    let blocked = match words.len() {
        0 => None,
        1..=LONGEST_LIST => Some(say!(markup, "moderation-blocked", words = format!("||{words}||"))),
        _ => Some(say!(markup, "moderation-blocked-in-file")),
    };
    let barred = match members.len() {
        0 => None,
        1..=LONGEST_LIST => Some(say!(markup, "moderation-members", members)),
        _ => Some(say!(markup, "moderation-members-in-file")),
    };
    let lines = [
        Some(phrases::moderation(markup, moderation)),
        blocked,
        barred,
        Some(say!(markup, "moderation-note", count = MAX_GAMES)),
    ];
    let mut message = Message::new(join(lines.into_iter().flatten(), "\n"));
    if words.len() > LONGEST_LIST {
        message = message.file(
            "blocked-words.txt",
            words.replace(' ', "\n").into_bytes(),
            say!(markup, "describe-blocked-words"),
        );
    }
    if members.len() > LONGEST_LIST {
        let ids = join(moderation.barred.iter().map(UserId::to_string), "\n");
        message = message.file("barred-members.txt", ids.into_bytes(), say!(markup, "describe-barred-members"));
    }
    message
}
