//! The commands for finished games: export, review, statistics and the leaderboard.

use super::{Reply, Request, lobby, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, counted, mention};
use crate::render::{self, Theme};
use crate::service::{Error, Result};
use crate::table::{GameId, Mode, Setting};

/// The `game` option: a number, or an autocomplete name that begins with one.
fn chosen_game(request: &Request<'_>) -> Result<Option<GameId>> {
    let number = |text: &str| {
        text.split(|character: char| !character.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
    };
    request.invocation.text("game").map(|text| number(text).ok_or(Error::NoFinishedGame)).transpose()
}

pub async fn export(request: &Request<'_>) -> Result<Reply> {
    let export = request.service().export(request.caller, chosen_game(request)?, request.theme().await?).await?;
    let name = format!("sevenrack-{}", export.game);
    let message = Message::new(format!(
        "Game {}: its record, which Quackle and Macondo can open, and its animation.",
        export.game
    ))
    .file(format!("{name}.gcg"), export.gcg.into_bytes(), "The game's record, in the GCG format.")
    .file(format!("{name}.gif"), export.gif, "The board, play by play.");
    Ok(Reply::Private(message))
}

pub async fn review(request: &Request<'_>) -> Result<Reply> {
    let review = request.service().review(request.caller, chosen_game(request)?).await?;
    let theme = request.theme().await?;
    let pages = phrases::review_pages(Markup::Discord, &review);
    let number = request.invocation.parsed("page").unwrap_or(0).min(pages.len() - 1);
    let mut message = Message::new(&pages[number].text);
    if let Some(illustration) = &pages[number].illustration {
        let (picture, description) = illustration.draw(&review, theme);
        message = message.file("review.png", picture, description);
    }
    Ok(Reply::Private(paged(message, &Command::Review.in_game(review.game), number, pages.len())))
}

fn mode(request: &Request<'_>) -> Result<Mode> {
    Ok(if lobby::settings(request.invocation)?.contains(&Setting::Mode(Mode::Pass)) {
        Mode::Pass
    } else {
        Mode::Classic
    })
}

pub async fn stats(request: &Request<'_>) -> Result<Reply> {
    let (mode, user) = (mode(request)?, request.invocation.parsed("player").unwrap_or(request.caller.user()));
    Ok(Reply::Public(match request.invocation.parsed("against") {
        Some(opponent) if opponent == user => return Ok(Reply::refusal("Choose someone else as the opponent.")),
        Some(opponent) => {
            let record = request.service().head_to_head(request.caller, mode, [user, opponent]).await?;
            Message::new(phrases::head_to_head(Markup::Discord, mode, [user, opponent], &record))
        }
        None => {
            let stats = request.service().stats(request.caller, mode, user).await?;
            with_chart(Message::new(phrases::stats(Markup::Discord, &mention(user), mode, &stats)), &stats.ratings)
        }
    }))
}

fn with_chart(message: Message, ratings: &[i32]) -> Message {
    let [first, .., last] = ratings else { return message };
    let description =
        format!("A chart of the rating, from {first} to {last} over {}.", counted(ratings.len() - 1, "game"));
    message.file("rating.png", render::rating_chart(ratings, Theme::default()), description)
}

pub async fn leaderboard(request: &Request<'_>) -> Result<Reply> {
    let mode = mode(request)?;
    if request.invocation.text("period").is_some_and(|period| period.to_lowercase().contains("month")) {
        let entries = request.service().month_leaderboard(request.caller, mode).await?;
        return Ok(Reply::Public(Message::new(phrases::month_leaderboard(Markup::Discord, mode, &entries))));
    }
    let entries = request.service().leaderboard(request.caller, mode).await?;
    Ok(Reply::Public(Message::new(phrases::leaderboard(Markup::Discord, mode, &entries, mention))))
}
