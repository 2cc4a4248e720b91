//! A round of Pass: placing and challenging. Nothing here asks whether a word is legal.

use serenity::all::{CreateInputText, InputTextStyle};

use super::{Reply, Request};
use crate::discord::call::Verb;
use crate::discord::message::Message;
use crate::phrases::{self, Voice, join};
use crate::rules::pass::{self, Action as Move, Row};
use crate::service::{Error, Result};
use crate::table::{Action, Refusal};

pub async fn lock(request: &Request<'_>) -> Result<Reply> {
    match (place_word(request).await, request.call.game().zip(request.call.stamp())) {
        (Err(Error::Refused(why)), Some((game, stamp))) if can_be_retyped(&why) => {
            let retry = request.try_again(Verb::LockForm.in_turn(game, stamp), &["word", "row"]);
            Ok(Reply::Aside(Message::new(phrases::refusal(Voice::Chat, &why)).buttons([retry])))
        }
        (placed, _) => placed,
    }
}

/// Whether the fault is in the word or the row, so that the form is worth opening again.
fn can_be_retyped(why: &Refusal) -> bool {
    use pass::Refusal::{Illegal, NoSuchRow, NotSpelledOut, RowUsed, Slur, WordLength};
    matches!(
        why,
        Refusal::Notation(_)
            | Refusal::Pass(WordLength(_) | NotSpelledOut | NoSuchRow { .. } | RowUsed { .. } | Illegal(_) | Slur)
    )
}

async fn place_word(request: &Request<'_>) -> Result<Reply> {
    let row = request.call.text("row").map(Row::typed);
    let done = request.act(&Action::Pass(Move::Lock { word: request.word()?, row })).await?;
    let receipt = phrases::placed(Voice::Chat, &done.sight.pass()?);
    Ok(Reply::done(done, Message::new(receipt)))
}

pub async fn lock_form(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let view = sight.pass_to_place(request.call.stamp())?;
    let label = format!("Row (optional): {}", join(view.public.empty_rows(view.seat), ", "));
    let row = CreateInputText::new(InputTextStyle::Short, label, "row").placeholder("Where it scores most");
    let row = request.prefilled(row, "row");
    Ok(request.word_form(
        Verb::Lock.in_turn(sight.game, sight.view.stamp),
        &request.rack(&sight).await?,
        "2 to 5 letters",
        row,
    ))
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
