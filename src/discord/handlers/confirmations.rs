//! The commands that cannot be undone, and so ask for confirmation: resigning, ending a game, and `/forget-me`.

use serenity::all::ButtonStyle;

use super::{Reply, Request};
use crate::discord::command::Command;
use crate::discord::invocation::Invocation;
use crate::discord::message_builder::Message;
use crate::discord::messages::link;
use crate::phrases::{Markup, say};
use crate::service::{Error, ForgetOutcome, PlayerView, Result};
use crate::table::{EndAction, Status};

pub fn confirmation(markup: Markup, question: String, invocation: &Invocation, label: String) -> Reply {
    Reply::Private(Message::new(question).buttons([
        invocation.button(label).style(ButtonStyle::Danger),
        Command::Cancel.invoke().button(say!(markup, "button-cancel")),
    ]))
}

/// Finds the game to resign or end. In a DM, someone with several games must choose, even if only one is waiting for
/// them or is played there.
async fn game_to_leave(request: &Request<'_>) -> Result<PlayerView> {
    if request.caller.place.is_none() && request.invocation.game().is_none() {
        let mut games = request.service().list(request.caller).await?;
        games.retain(|game| game.view.status == Status::Running && game.view.is_in(request.caller.user()));
        if games.len() > 1 {
            return Err(Error::WhichGame(games));
        }
    }
    request.view_game().await
}

fn resignation(markup: Markup, question: String, player_view: &PlayerView) -> Reply {
    confirmation(markup, question, &Command::ConfirmResign.in_game(player_view.game), say!(markup, "button-resign"))
}

pub async fn ask_resign(request: &Request<'_>) -> Result<Reply> {
    let player_view = game_to_leave(request).await?;
    player_view.rack()?;
    Ok(resignation(request.markup, say!(request.markup, "ask-resign", link = link(player_view.place)), &player_view))
}

pub async fn ask_end(request: &Request<'_>) -> Result<Reply> {
    let player_view = match game_to_leave(request).await {
        Err(Error::Damaged(game, _)) if request.service().is_moderator(request.caller).await? => {
            let question = say!(request.markup, "ask-clear-away");
            return Ok(confirmation(
                request.markup,
                question,
                &Command::CloseUnreadable.in_game(game),
                say!(request.markup, "button-end-game"),
            ));
        }
        looked => looked?,
    };
    Ok(match player_view.end_action()? {
        EndAction::Resign => resignation(
            request.markup,
            say!(request.markup, "ask-end-by-resigning", link = link(player_view.place)),
            &player_view,
        ),
        EndAction::Abandon => {
            let question = say!(request.markup, "ask-end", link = link(player_view.place));
            confirmation(
                request.markup,
                question,
                &Command::ConfirmEnd.in_game(player_view.game),
                say!(request.markup, "button-end-game"),
            )
        }
    })
}

pub async fn close_unreadable(request: &Request<'_>) -> Result<Reply> {
    request.service().close_unreadable(request.caller, request.invocation.game().ok_or(Error::NoGame)?).await?;
    Ok(Reply::Private(Message::new(say!(request.markup, "cleared-away"))))
}

pub fn ask_forget(request: &Request<'_>) -> Reply {
    let question = say!(request.markup, "ask-forget");
    confirmation(request.markup, question, &Command::ConfirmForget.invoke(), say!(request.markup, "button-forget-me"))
}

pub async fn forget(request: &Request<'_>) -> Result<Reply> {
    Ok(Reply::Private(Message::new(match request.service().forget(request.caller.user()).await? {
        ForgetOutcome::Complete => say!(request.markup, "forgotten"),
        ForgetOutcome::ExceptInDamagedGames => say!(request.markup, "forgotten-except-damaged"),
    })))
}
