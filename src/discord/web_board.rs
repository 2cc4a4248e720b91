//! The buttons that lead from Discord to the web board. There are none unless the board is served.

use serenity::all::CreateButton;

use super::Bot;
use super::command::Command;
use crate::phrases::{Markup, say};
use crate::service::{LinkScope, Result};
use crate::table::{GameId, UserId};
use crate::web::BoardUrl;

/// It holds a secret, so there is no `Debug`.
pub struct WebBoard {
    pub url: BoardUrl,
    /// With this, the board is also offered as an Activity.
    pub client_secret: Option<String>,
}

impl Bot {
    pub(super) fn has_activity(&self) -> bool {
        self.web_board.as_ref().is_some_and(|board| board.client_secret.is_some())
    }

    /// The buttons for a message that everyone sees. They hold no link.
    pub(super) fn board_buttons(&self, markup: Markup, game: GameId) -> Vec<CreateButton> {
        let open =
            self.web_board.as_ref().map(|_| Command::OpenBoard.in_game(game).button(say!(markup, "button-open-board")));
        let launch =
            self.has_activity().then(|| Command::Launch.in_game(game).button(say!(markup, "button-open-in-discord")));
        open.into_iter().chain(launch).collect()
    }

    /// Makes a button with a new link to the person's own view. It belongs only in a message that they alone see.
    pub(super) async fn link_button(
        &self,
        markup: Markup,
        user: UserId,
        scope: LinkScope,
    ) -> Result<Option<CreateButton>> {
        let Some(board) = &self.web_board else { return Ok(None) };
        let secret = self.service.create_link(user, scope).await?;
        Ok(Some(CreateButton::new_link(board.url.link(&secret)).label(say!(markup, "button-open-board"))))
    }

    /// The same for a message that has another purpose, and is sent without the button if the link cannot be stored.
    pub(super) async fn optional_link_button(
        &self,
        markup: Markup,
        user: UserId,
        scope: LinkScope,
    ) -> Option<CreateButton> {
        self.link_button(markup, user, scope)
            .await
            .inspect_err(|error| tracing::debug!("making a link: {error}"))
            .ok()?
    }
}
