//! A press on a button of an earlier turn. It commits nothing, and shows the game as it is now.

use super::{Reply, Request};
use crate::discord::call::{Call, Verb};
use crate::discord::messages;
use crate::phrases::{self, Voice};
use crate::service::{Error, Result};
use crate::table::Refusal;

/// Whether a call was refused because the turn that its button or form was made for is past.
pub fn is_stale(call: &Call, error: &Error) -> bool {
    let is_from_a_turn = call.stamp().is_some()
        || (call.game().is_some() && matches!(call.verb, Verb::Rack | Verb::PlayForm | Verb::LockForm));
    is_from_a_turn && matches!(error, Error::Refused(Refusal::Stale | Refusal::GameOver))
}

pub async fn current_turn(request: &Request<'_>) -> Result<Reply> {
    let sight = request.look().await?;
    let lead = if sight.view.status.is_live() {
        "That was for an earlier turn, so nothing was done. Here is the game as it is now.".to_owned()
    } else {
        phrases::refusal(Voice::Chat, &Refusal::GameOver)
    };
    // A word that was previewed too early may still fit, so the player need not type it again.
    let can_retry = request.call.verb == Verb::Play && sight.classic().is_ok();
    let retry = can_retry.then(|| request.try_again(Verb::PlayForm.in_game(sight.game), &["word"]));
    let message = messages::current_turn(sight.game, &sight.view, request.theme().await?);
    Ok(Reply::Private(message.preceded_by(&format!("{lead}\n")).buttons(retry)))
}
