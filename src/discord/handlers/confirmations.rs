//! The commands that cannot be undone, and so ask for confirmation: resigning, ending a game, and `/forget-me`.

use serenity::all::ButtonStyle;

use super::{Reply, Request};
use crate::discord::command::Command;
use crate::discord::invocation::Invocation;
use crate::discord::message_builder::Message;
use crate::discord::messages::link;
use crate::service::{Error, ForgetOutcome, PlayerView, Result};
use crate::table::{EndAction, Status};

pub fn confirmation(question: &str, invocation: &Invocation, label: &str) -> Reply {
    Reply::Private(
        Message::new(question)
            .buttons([invocation.button(label).style(ButtonStyle::Danger), Command::Cancel.invoke().button("Cancel")]),
    )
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

fn resignation(lead: &str, player_view: &PlayerView) -> Reply {
    let question =
        format!("{lead}Resign the game in {} now? You keep your score, but cannot win.", link(player_view.place));
    confirmation(&question, &Command::ConfirmResign.in_game(player_view.game), "Resign")
}

pub async fn ask_resign(request: &Request<'_>) -> Result<Reply> {
    let player_view = game_to_leave(request).await?;
    player_view.rack()?;
    Ok(resignation("", &player_view))
}

pub async fn ask_end(request: &Request<'_>) -> Result<Reply> {
    let player_view = match game_to_leave(request).await {
        Err(Error::Damaged(game, _)) if request.service().is_moderator(request.caller).await? => {
            let question = "This game cannot be read. Clear it away, to free the channel?";
            return Ok(confirmation(question, &Command::CloseUnreadable.in_game(game), "End game"));
        }
        looked => looked?,
    };
    Ok(match player_view.end_action()? {
        EndAction::Resign => {
            resignation("You are playing against other people, so ending the game is resigning. ", &player_view)
        }
        EndAction::Abandon => {
            let question = format!("End the game in {}, with no result?", link(player_view.place));
            confirmation(&question, &Command::ConfirmEnd.in_game(player_view.game), "End game")
        }
    })
}

pub async fn close_unreadable(request: &Request<'_>) -> Result<Reply> {
    request.service().close_unreadable(request.caller, request.invocation.game().ok_or(Error::NoGame)?).await?;
    Ok(Reply::Private(Message::new("The channel is free for a new game.")))
}

pub fn ask_forget() -> Reply {
    let question = "This resigns your games and tournaments on every server, and removes your name, id, ratings, puzzles and preferences from all that I keep. \
        It cannot be undone. Messages that are in Discord already stay there.";
    confirmation(question, &Command::ConfirmForget.invoke(), "Forget me")
}

pub async fn forget(request: &Request<'_>) -> Result<Reply> {
    Ok(Reply::Private(Message::new(match request.service().forget(request.caller.user()).await? {
        ForgetOutcome::Complete => "You are forgotten. You are welcome back at any time.",
        ForgetOutcome::ExceptInDamagedGames => {
            "You are forgotten, except in a stored game that is damaged and cannot be edited. \
             The bot's log asks its operator to mend or delete that game."
        }
    })))
}
