//! A round of Pass: placing and challenging. Nothing here asks whether a word is legal.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::{Reply, Request};
use crate::discord::call::Verb;
use crate::discord::message::Message;
use crate::phrases::{self, Voice, join, spaced};
use crate::rules::pass::Action as Move;
use crate::rules::pass::Row;
use crate::service::Result;
use crate::table::Action;

pub async fn lock(request: &Request<'_>) -> Result<Reply> {
    let row = request.call.text("row").map(Row::typed);
    let done = request.act(&Action::Pass(Move::Lock { word: request.word()?, row })).await?;
    let receipt = phrases::placed(Voice::Chat, &done.sight.pass()?);
    Ok(Reply::done(done, Message::new(receipt)))
}

pub async fn lock_form(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let view = sight.pass_to_place(request.call.stamp())?;
    let (rack, rows) = (spaced(view.rack.iter()), join(view.public.empty_rows(view.seat), ", "));
    let word = CreateInputText::new(InputTextStyle::Short, format!("Word (your tiles: {rack})"), "word")
        .placeholder("2 to 5 letters");
    let row = CreateInputText::new(InputTextStyle::Short, format!("Row (optional): {rows}"), "row")
        .placeholder("Where it scores most")
        .required(false);
    let form =
        CreateModal::new(Verb::Lock.in_turn(sight.game, sight.view.stamp).to_string(), format!("Your rack: {rack}"));
    Ok(Reply::Form(form.components([word, row].map(CreateActionRow::InputText).into())))
}

pub async fn challenge(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    sight.pass()?;
    let seat = sight.view.seat_called(request.call.text("player").unwrap_or_default())?;
    let action = Action::Pass(Move::Challenge(seat));
    let done = request.service().act(request.caller, Some(sight.game), &action, request.call.stamp()).await?;
    let receipt = Message::new(phrases::receipt(Voice::Chat, &action, &done.sight.view));
    Ok(Reply::done(done, receipt))
}
