//! `/help`.

use serenity::all::ButtonStyle;

use super::{Reply, Request};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::engine::Level;
use crate::phrases::{join, pictures, say};
use crate::service::Result;
use crate::table::{Mode, Setting};

pub async fn help(request: &Request<'_>) -> Result<Reply> {
    // Help is worth giving even when the database is away.
    let picture = pictures::guide(request.markup, request.theme().await.unwrap_or_default());
    let web_board = request.bot.web_board.as_ref().map(|_| say!(request.markup, "help-web-board"));
    let description = say!(request.markup, "describe-guide");
    let message = Message::new(join([say!(request.markup, "help")].into_iter().chain(web_board), "\n")).file(
        "guide.png",
        picture,
        description,
    );
    let first_game = [Setting::Mode(Mode::Classic), Setting::Bots(1), Setting::Level(Level::Easy)];
    let start =
        first_game.iter().fold(Command::New.invoke(), |new, setting| new.with(setting.field().key(), setting.key()));
    Ok(Reply::Private(
        message.buttons([start.button(say!(request.markup, "button-play-the-computer")).style(ButtonStyle::Success)]),
    ))
}
