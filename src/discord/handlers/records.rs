//! The commands for finished games: export, review, statistics and the leaderboard.

use super::{Reply, Request, lobby, paged};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, Markup, mention, pictures, say};
use crate::render::{self, Theme};
use crate::service::{Error, Result};
use crate::table::{GameId, Mode, Player, Setting};

/// The `game` option: a number, or an autocomplete name that begins with one.
fn chosen_game(request: &Request<'_>) -> Result<Option<GameId>> {
    let number = |text: &str| {
        text.split(|character: char| !character.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
    };
    request.invocation.text("game").map(|text| number(text).ok_or(Error::NoFinishedGame)).transpose()
}

pub async fn export(request: &Request<'_>) -> Result<Reply> {
    let (markup, theme) = (request.markup, request.theme().await?);
    let captions = |players: &[Player]| pictures::captions(markup, players);
    let export = request.service().export(request.caller, chosen_game(request)?, captions, theme).await?;
    let name = format!("sevenrack-{}", export.game);
    let message = Message::new(say!(request.markup, "export", game = export.game))
        .file(format!("{name}.gcg"), export.gcg.into_bytes(), say!(request.markup, "describe-record"))
        .file(format!("{name}.gif"), export.gif, say!(request.markup, "describe-animation"));
    Ok(Reply::Private(message))
}

pub async fn review(request: &Request<'_>) -> Result<Reply> {
    let review = request.service().review(request.caller, chosen_game(request)?).await?;
    let theme = request.theme().await?;
    let pages = phrases::review_pages(request.markup, &review);
    let number = request.invocation.parsed("page").unwrap_or(0).min(pages.len() - 1);
    let mut message = Message::new(&pages[number].text);
    if let Some(illustration) = &pages[number].illustration {
        let (picture, description) = illustration.draw(request.markup, &review, theme);
        message = message.file("review.png", picture, description);
    }
    Ok(Reply::Private(paged(request.markup, message, &Command::Review.in_game(review.game), number, pages.len())))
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
    let public = request.public_markup();
    Ok(Reply::Public(match request.invocation.parsed("against") {
        Some(opponent) if opponent == user => return Ok(Reply::refusal(say!(request.markup, "stats-same-opponent"))),
        Some(opponent) => {
            let record = request.service().head_to_head(request.caller, mode, [user, opponent]).await?;
            Message::new(phrases::head_to_head(public, mode, [user, opponent], &record))
        }
        None => {
            let stats = request.service().stats(request.caller, mode, user).await?;
            with_chart(public, Message::new(phrases::stats(public, &mention(user), mode, &stats)), &stats.ratings)
        }
    }))
}

fn with_chart(markup: Markup, message: Message, ratings: &[i32]) -> Message {
    let [first, .., last] = ratings else { return message };
    let description = say!(markup, "describe-rating", first, last, games = ratings.len() - 1);
    message.file(
        "rating.png",
        render::rating_chart(&say!(markup, "picture-rating-chart"), ratings, Theme::default()),
        description,
    )
}

pub async fn leaderboard(request: &Request<'_>) -> Result<Reply> {
    let mode = mode(request)?;
    if request.invocation.text("period").is_some_and(|period| period.to_lowercase().contains("month")) {
        let entries = request.service().month_leaderboard(request.caller, mode).await?;
        return Ok(Reply::Public(Message::new(phrases::month_leaderboard(request.public_markup(), mode, &entries))));
    }
    let entries = request.service().leaderboard(request.caller, mode).await?;
    Ok(Reply::Public(Message::new(phrases::leaderboard(request.public_markup(), mode, &entries, mention))))
}
