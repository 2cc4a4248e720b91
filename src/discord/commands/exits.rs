//! What cannot be undone, and so is asked about first: resigning, ending a game, being forgotten.

use serenity::all::ButtonStyle;

use super::{Reply, Request};
use crate::discord::call::{Call, Verb};
use crate::discord::message::Message;
use crate::discord::messages::link;
use crate::service::{Error, Forgotten, Result, Sight};
use crate::table::{Exit, Status};

pub fn confirmation(question: &str, call: &Call, label: &str) -> Reply {
    Reply::Private(
        Message::new(question)
            .buttons([call.button(label).style(ButtonStyle::Danger), Verb::Cancel.call().button("Cancel")]),
    )
}

/// In a DM, no game is taken for granted because it happens to be waiting.
async fn game_to_leave(request: &Request<'_>) -> Result<Sight> {
    if request.caller.place.is_none() && request.call.game().is_none() {
        let mut games = request.service().list(request.caller).await?;
        games.retain(|game| game.view.status == Status::Running && game.view.is_in(request.caller.user()));
        if games.len() > 1 {
            return Err(Error::WhichGame(games));
        }
    }
    request.look().await
}

fn resignation(lead: &str, sight: &Sight) -> Reply {
    let question = format!("{lead}Resign the game in {} now? You keep your score, but cannot win.", link(sight.place));
    confirmation(&question, &Verb::ReallyResign.in_game(sight.game), "Resign")
}

pub async fn ask_resign(request: &Request<'_>) -> Result<Reply> {
    let sight = game_to_leave(request).await?;
    sight.rack()?;
    Ok(resignation("", &sight))
}

pub async fn ask_end(request: &Request<'_>) -> Result<Reply> {
    let sight = match game_to_leave(request).await {
        Err(Error::Unreadable(game, _)) if request.caller.actor.manages => {
            let question = "This game cannot be read. Clear it away, to free the channel?";
            return Ok(confirmation(question, &Verb::SetAside.in_game(game), "End game"));
        }
        looked => looked?,
    };
    Ok(match sight.exit()? {
        Exit::Resign => resignation("You are playing against other people, so ending the game is resigning. ", &sight),
        Exit::Abandon => {
            let question = format!("End the game in {}, with no result?", link(sight.place));
            confirmation(&question, &Verb::ReallyEnd.in_game(sight.game), "End game")
        }
    })
}

pub async fn set_aside(request: &Request<'_>) -> Result<Reply> {
    request.service().set_aside(request.caller, request.call.game().ok_or(Error::NoGame)?).await?;
    Ok(Reply::Private(Message::new("The channel is free for a new game.")))
}

pub fn ask_forget() -> Reply {
    let question = "This resigns your games on every server, and removes your name, id, ratings and preferences from all that I keep. \
        It cannot be undone. Messages that are in Discord already stay there.";
    confirmation(question, &Verb::ReallyForget.call(), "Forget me")
}

pub async fn forget(request: &Request<'_>) -> Result<Reply> {
    Ok(Reply::Private(Message::new(match request.service().forget(request.caller.user()).await? {
        Forgotten::Wholly => "You are forgotten. You are welcome back at any time.",
        Forgotten::ExceptInDamagedGames => {
            "You are forgotten, except in a stored game that is damaged and cannot be edited. \
             The bot's log asks its operator to mend or delete that game."
        }
    })))
}
