//! The commands of Scrabble Pass: placing a word and challenging one.

use serenity::all::{CreateInputText, InputTextStyle};

use super::{Reply, Request};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::phrases::{self, join, say};
use crate::rules::pass::{self, RowNumber};
use crate::service::{Error, Result};
use crate::table::{PlayerAction, Refusal};

pub async fn lock(request: &Request<'_>) -> Result<Reply> {
    match (place_word(request).await, request.invocation.game().zip(request.invocation.turn_token())) {
        (Err(Error::Refused(why)), Some((game, turn_token))) if can_be_retyped(&why) => {
            let retry = request.try_again(Command::LockForm.in_turn(game, turn_token), &["word", "row"]);
            Ok(Reply::NewPrivate(Message::new(phrases::refusal(request.markup, &why)).buttons([retry])))
        }
        (placed, _) => placed,
    }
}

/// Whether the mistake is in the word or the row, so that the form is worth opening again.
fn can_be_retyped(why: &Refusal) -> bool {
    use pass::ActionError::{Illegal, NoSuchRow, NotSpelledOut, RowUsed, Slur, WordLength};
    matches!(
        why,
        Refusal::Notation(_)
            | Refusal::Pass(WordLength(_) | NotSpelledOut | NoSuchRow { .. } | RowUsed { .. } | Illegal(_) | Slur)
    )
}

async fn place_word(request: &Request<'_>) -> Result<Reply> {
    let row = request.invocation.text("row").map(RowNumber::typed);
    let result = request.act(&PlayerAction::Lock { word: request.word()?, row }).await?;
    let receipt = phrases::placed(request.markup, &result.player_view.pass_view()?);
    Ok(Reply::applied(result, Message::new(receipt)))
}

pub async fn lock_form(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let view = player_view.pass_view_if_may_place(request.invocation.turn_token())?;
    let label = say!(request.markup, "form-row", rows = join(view.public.empty_rows(view.seat), ", "));
    let row = CreateInputText::new(InputTextStyle::Short, label, "row")
        .placeholder(say!(request.markup, "form-row-placeholder"));
    let row = request.prefilled(row, "row");
    Ok(request.word_form(
        Command::Lock.in_turn(player_view.game, player_view.public.turn_token),
        &request.rack(&player_view).await?,
        say!(request.markup, "form-pass-word-placeholder"),
        row,
    ))
}

/// In a classic game under club rules, the same command challenges the last play.
pub async fn challenge(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    if player_view.classic_view().is_ok() {
        return request.act_and_reply(PlayerAction::ChallengePlay).await;
    }
    player_view.pass_view()?;
    let seat = player_view.public.seat_called(request.invocation.text("player").unwrap_or_default())?;
    let action = PlayerAction::Challenge(seat);
    let result =
        request.service().act(request.caller, Some(player_view.game), &action, request.invocation.turn_token()).await?;
    let receipt = Message::new(phrases::receipt(request.markup, &action, &result.player_view.public));
    Ok(Reply::applied(result, receipt))
}
