//! The buttons that open the web board, in a browser or as an Activity.

use super::{Reply, Request};
use crate::discord::message_builder::Message;
use crate::phrases::say;
use crate::service::{LINK_LIFETIME, Result};

pub async fn open(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let Some(link) = request.bot.link_button(request.markup, request.caller.user(), player_view.link_scope()).await?
    else {
        return Ok(Reply::refusal(say!(request.markup, "web-board-off")));
    };
    let days = LINK_LIFETIME.whole_days();
    let text = match player_view.seat() {
        Some(_) => say!(request.markup, "web-board-link", days),
        None => say!(request.markup, "web-board-spectator-link", days),
    };
    Ok(Reply::NewPrivate(Message::new(text).buttons([link])))
}

/// A button that was posted while the Activity was on gives a link once it is off.
pub async fn launch(request: &Request<'_>) -> Result<Reply> {
    if request.bot.has_activity() { Ok(Reply::Activity) } else { open(request).await }
}
