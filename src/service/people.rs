//! A person's preferences, their DMs, and forgetting them.

use super::{Error, Preferences, Result, Service, Warning};
use crate::render::Theme;
use crate::store::games::{self, Key};
use crate::store::{Unreadable, outbox, people};
use crate::table::{ChannelId, Context, Table, UserId};

impl Service {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        Ok(people::preferences(&mut *self.connection().await?, user).await?)
    }

    /// Changes those that are given, and shows them all.
    pub async fn prefer(&self, user: UserId, racks_by_dm: Option<bool>, theme: Option<Theme>) -> Result<Preferences> {
        let old = self.preferences(user).await?;
        let new =
            Preferences { racks_by_dm: racks_by_dm.unwrap_or(old.racks_by_dm), theme: theme.unwrap_or(old.theme) };
        if racks_by_dm.is_some() || theme.is_some() {
            people::set_preferences(&mut *self.connection().await?, user, new).await?;
        }
        Ok(new)
    }

    /// Records what an attempt at a DM has shown.
    pub async fn found_mailbox(&self, user: UserId, channel: Option<ChannelId>, is_closed: bool) -> Result<()> {
        Ok(people::set_mailbox(&mut *self.connection().await?, user, channel, is_closed).await?)
    }

    /// What the person has yet to be told. It is given once.
    pub async fn take_warning(&self, user: UserId) -> Result<Option<Warning>> {
        Ok(people::take_warning(&mut *self.connection().await?, user).await?)
    }

    /// Resigns the person's games, and removes their id and name from all that is stored. It goes a
    /// game at a time, and may be asked again if it is cut short.
    pub async fn forget(&self, user: UserId) -> Result<()> {
        let named_in = games::naming(&mut *self.connection().await?, user).await?;
        for game in named_in {
            let forget = |table: &mut Table, context: &mut Context| {
                table.forget(user, context);
                Ok(())
            };
            match self.change_unasked(Key::Id(game), forget).await {
                // Its state cannot be edited, and must not keep the name.
                Err(Error::Unreadable(_, Unreadable::Damaged { .. })) => {
                    games::delete(&mut *self.connection().await?, game).await?
                }
                forgotten => forgotten?,
            }
        }
        let mut transaction = self.database.pool().begin().await?;
        outbox::forget(&mut transaction, user).await?;
        people::forget(&mut transaction, user).await?;
        Ok(transaction.commit().await?)
    }
}
