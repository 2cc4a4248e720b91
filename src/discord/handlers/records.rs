//! The commands for finished games: export, review, statistics and the leaderboard.

use super::{Reply, Request, lobby, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, mention};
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
    let stats = request.service().stats(request.caller, mode, user).await?;
    Ok(Reply::Public(Message::new(phrases::stats(Markup::Discord, &mention(user), mode, &stats))))
}

pub async fn leaderboard(request: &Request<'_>) -> Result<Reply> {
    let mode = mode(request)?;
    let entries = request.service().leaderboard(request.caller, mode).await?;
    Ok(Reply::Public(Message::new(phrases::leaderboard(Markup::Discord, mode, &entries, mention))))
}
