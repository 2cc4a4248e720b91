//! Handles a press on a button from an earlier turn. It changes nothing, and shows the game as it is now.

use super::{Reply, Request};
use crate::discord::command::Command;
use crate::discord::invocation::Invocation;
use crate::discord::messages;
use crate::phrases::{self, say};
use crate::service::{Error, Result};
use crate::table::Refusal;

/// Whether the refusal means that the button or form belongs to a turn that is over.
pub fn is_stale(invocation: &Invocation, error: &Error) -> bool {
    let is_from_a_turn = invocation.turn_token().is_some()
        || (invocation.game().is_some()
            && matches!(invocation.command, Command::Rack | Command::PlayForm | Command::LockForm));
    is_from_a_turn && matches!(error, Error::Refused(Refusal::Stale | Refusal::GameOver))
}

pub async fn current_turn(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let lead = if player_view.public.status.is_live() {
        say!(request.markup, "stale-button")
    } else {
        phrases::refusal(request.markup, &Refusal::GameOver)
    };
    // A word that was previewed too early may still fit, so the player need not type it again.
    let can_retry = request.invocation.command == Command::Play && player_view.classic_view().is_ok();
    let retry = can_retry.then(|| request.try_again(Command::PlayForm.in_game(player_view.game), &["word"]));
    let (game, theme) = (player_view.game, request.theme().await?);
    let message = messages::current_turn(
        request.markup,
        game,
        &player_view.public,
        theme,
        request.bot.board_buttons(request.markup, game),
    );
    Ok(Reply::Private(message.preceded_by(&format!("{lead}\n")).buttons(retry)))
}
