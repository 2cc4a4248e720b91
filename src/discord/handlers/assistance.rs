//! Help in a game against the computer, or one that allows hints: `/hint`, `/undo` and `/how-good`.

use serenity::all::CreateButton;

use super::{Reply, Request, classic};
use crate::discord::command::Command;
use crate::discord::message_builder::Message;
use crate::discord::messages::play_button;
use crate::phrases::{self, Markup, say};
use crate::rules::TypedWord;
use crate::service::{PlayerView, Result};
use crate::table::HintStep;

pub async fn hint(request: &Request<'_>) -> Result<Reply> {
    let invocation = request.invocation;
    let hint = request.service().hint(request.caller, invocation.game(), invocation.turn_token()).await?;
    let (player_view, text) = (&hint.player_view, phrases::hint(request.markup, &hint));
    let Some(play) = &hint.play else { return Ok(Reply::NewPrivate(Message::new(text))) };
    let more = match hint.step {
        HintStep::Line => say!(request.markup, "button-tell-me-more"),
        HintStep::Outline => say!(request.markup, "button-show-the-word"),
        HintStep::Play => {
            let word = TypedWord::exact(&play.main().spelling);
            let preview = classic::preview_message(request, player_view, &word, Some(play.main().at)).await?;
            return Ok(Reply::Private(preview.preceded_by(&text)));
        }
    };
    let more = Command::Hint.in_turn(player_view.game, player_view.public.turn_token).button(more);
    let message = super::views::board_with_rack(request, player_view, request.rack(player_view).await?).await?;
    Ok(Reply::Private(message.preceded_by(&text).buttons([play_button(request.markup, player_view.game), more])))
}

pub async fn how_good(request: &Request<'_>) -> Result<Reply> {
    let review = request.service().assess_last_move(request.caller, request.invocation.game()).await?;
    Ok(Reply::NewPrivate(Message::new(phrases::turn_review(request.markup, &review))))
}

/// The buttons for what the caller may ask about their last move. Most games have none.
pub fn after_move_buttons(markup: Markup, player_view: &PlayerView) -> impl Iterator<Item = CreateButton> {
    let (game, turn_token) = (player_view.game, player_view.public.turn_token);
    let how_good =
        player_view.may_assess().then(|| Command::HowGood.in_game(game).button(say!(markup, "button-how-good-was-it")));
    // While a computer is to move, the token is about to change.
    let may_undo = player_view.may_undo() && player_view.classic_view_in_turn(None).is_ok();
    how_good
        .into_iter()
        .chain(may_undo.then(|| Command::Undo.in_turn(game, turn_token).button(say!(markup, "button-undo"))))
}
