//! Decides which messages a change's notices become, and remembers those that will be edited or deleted later.

use super::locks::LockKey;
use super::{Form, FrontEnd, OutboxMessage, Outdated, Posted, Result, Service};
use crate::render::Theme;
use crate::store::games::{self, GameKey, StoredGame};
use crate::store::posted;
use crate::table::{Announcement, GameId, MessageId, Mode, Notice, Player, UserId};
use crate::tiles::Tiles;

/// The terminal shows every notice as it comes. In Discord, a notice may be left out or become two messages.
pub(super) fn outbox_messages(front_end: FrontEnd, game: &StoredGame, notices: Vec<Notice>) -> Vec<OutboxMessage> {
    let messages_of = |notice: Notice| {
        let forms = if front_end == FrontEnd::Discord { forms(game, &notice) } else { &[Form::Whole] };
        forms.iter().map(move |&form| OutboxMessage { game: game.id, place: game.place, notice: notice.clone(), form })
    };
    notices.into_iter().flat_map(messages_of).collect()
}

fn forms(game: &StoredGame, notice: &Notice) -> &'static [Form] {
    let options = game.table.options();
    match notice {
        // The board's own message shows the rack.
        Notice::Rack { .. } if game.place.is_dm() && options.mode == Mode::Classic => &[],
        _ if notice.is_told_with_the_answer() => &[],
        _ if !options.quiet => &[Form::Whole],
        Notice::Rack { .. } => &[Form::Edit],
        Notice::Public {
            announcement:
                Announcement::LobbyOpened
                | Announcement::LobbyChanged
                | Announcement::LobbyFull
                | Announcement::Invited(_)
                | Announcement::Kicked(_)
                | Announcement::Dealt
                | Announcement::Reminder(_),
            ..
        }
        | Notice::CannotPost { .. } => &[Form::Whole],
        // The ping comes first, so that it can be the reply to the command.
        Notice::Public { .. } if notice.needs_attention() => &[Form::Ping, Form::Edit],
        Notice::Public { .. } => &[Form::Edit],
    }
}

impl Service {
    pub async fn lobby_message(&self, game: GameId) -> Result<Option<MessageId>> {
        Ok(games::lobby_message(&mut *self.connection().await?, game).await?)
    }

    pub async fn set_lobby_message(&self, game: GameId, message: MessageId) -> Result<()> {
        let attempt = || async { Ok(games::set_lobby_message(&mut *self.connection().await?, game, message).await?) };
        self.locks.run(LockKey::Game(GameKey::Id(game)), attempt).await
    }

    pub async fn board_message(&self, game: GameId) -> Result<Option<MessageId>> {
        Ok(posted::board(&mut *self.connection().await?, game).await?)
    }

    /// Records a new message in the game's channel, if there is one, and returns the outdated ones.
    pub async fn replace_messages(
        &self,
        game: GameId,
        outdated: Outdated,
        new: Option<Posted>,
    ) -> Result<Vec<MessageId>> {
        Ok(posted::replace(&mut *self.connection().await?, game, outdated, new).await?)
    }

    pub async fn rack_message(&self, game: GameId, user: UserId) -> Result<Option<MessageId>> {
        Ok(posted::rack(&mut *self.connection().await?, game, user).await?)
    }

    pub async fn set_rack_message(&self, game: GameId, user: UserId, message: MessageId) -> Result<()> {
        Ok(posted::set_rack(&mut *self.connection().await?, game, user, message).await?)
    }

    /// For a running game in a DM, returns the rack and the theme of the one person in it. For any other game it
    /// returns `None`, so no rack can reach a server's channel this way.
    pub async fn rack_in_dm(&self, game: GameId) -> Result<Option<(Tiles, Theme)>> {
        let game = self.read(GameKey::Id(game)).await?;
        let user = game.table.players().iter().find_map(Player::user).filter(|_| game.place.is_dm());
        let Some((user, Ok(seat))) = user.map(|user| (user, game.table.playing_seat(user))) else { return Ok(None) };
        Ok(Some((game.table.rack(seat), self.preferences(user).await?.theme)))
    }
}
