//! The buttons that open the web board, in a browser or as an Activity.

use super::{Reply, Request};
use crate::discord::message_builder::Message;
use crate::service::{LINK_LIFETIME, Result};

const NOT_SERVED: &str = "The web board is turned off just now. The game goes on here: see it with `/board`.";

pub async fn open(request: &Request<'_>) -> Result<Reply> {
    let player_view = request.view_game().await?;
    let Some(link) = request.bot.link_button(request.caller.user(), player_view.link_scope()).await? else {
        return Ok(Reply::refusal(NOT_SERVED));
    };
    let days = LINK_LIFETIME.whole_days();
    let text = match player_view.seat() {
        Some(_) => format!(
            "Here is your board. Keep the link to yourself: whoever has it can see your racks and play for you.\n\
             -# It works for {days} days. `/preferences sign-out:True` ends it sooner."
        ),
        None => format!("Here is the board, to watch live.\n-# The link works for {days} days."),
    };
    Ok(Reply::NewPrivate(Message::new(text).buttons([link])))
}

/// A button that was posted while the Activity was on gives a link once it is off.
pub async fn launch(request: &Request<'_>) -> Result<Reply> {
    if request.bot.has_activity() { Ok(Reply::Activity) } else { open(request).await }
}
