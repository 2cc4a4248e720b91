//! What cannot be undone, and so is asked about first: resigning, ending a game, being forgotten.

use serenity::all::ButtonStyle;

use super::{Reply, Request};
use crate::discord::call::{Call, Verb};
use crate::discord::message::Message;
use crate::service::{Error, Result};
use crate::table::{Exit, GameId};

pub fn confirmation(question: &str, call: &Call, label: &str) -> Reply {
    Reply::Private(
        Message::new(question)
            .buttons([call.button(label).style(ButtonStyle::Danger), Verb::Cancel.call().button("Cancel")]),
    )
}

fn resignation(question: &str, game: GameId) -> Reply {
    confirmation(question, &Verb::ReallyResign.in_game(game), "Resign")
}

pub async fn ask_resign(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    sight.rack()?;
    Ok(resignation("Resign this game? You keep your score, but cannot win.", sight.game))
}

pub async fn ask_end(request: &Request<'_>) -> Result<Reply> {
    let sight = match request.look().await {
        Err(Error::Unreadable(game, _)) if request.caller.actor.manages => {
            return Ok(confirmation(
                "This game cannot be read. Clear it away, to free the channel?",
                &Verb::SetAside.in_game(game),
                "End game",
            ));
        }
        looked => looked?,
    };
    Ok(match sight.exit()? {
        Exit::Resign => resignation(
            "You are playing against other people, so for you, ending the game is resigning. Resign?",
            sight.game,
        ),
        Exit::Abandon => confirmation(
            "End this game for everyone, with no result?",
            &Verb::ReallyEnd.in_game(sight.game),
            "End game",
        ),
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
    request.service().forget(request.caller.user()).await?;
    Ok(Reply::Private(Message::new("You are forgotten. You are welcome back at any time.")))
}
