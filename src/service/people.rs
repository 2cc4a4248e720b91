//! A person's preferences, the order of their rack, their DMs, and forgetting them.

use rand::seq::SliceRandom;

use super::locks::Subject;
use super::{Caller, Error, Preferences, Result, Service, Sight, Warning};
use crate::render::Theme;
use crate::store::games::{self, Key};
use crate::store::{outbox, people};
use crate::table::{ChannelId, Context, Table, UserId};
use crate::tiles::{Tile, Tiles};

/// How far a request to be forgotten could be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forgotten {
    Wholly,
    /// A damaged game still names the person. It is other people's game too, so it is left for the operator to mend.
    ExceptInDamagedGames,
}

impl Service {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        Ok(people::preferences(&mut *self.connection().await?, user).await?)
    }

    /// Changes those that are given, and shows them all.
    pub async fn prefer(&self, user: UserId, racks_by_dm: Option<bool>, theme: Option<Theme>) -> Result<Preferences> {
        if racks_by_dm.is_none() && theme.is_none() {
            return self.preferences(user).await;
        }
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            let old = people::lock_preferences(&mut transaction, user).await?.ok_or(Error::NewerRelease)?;
            let new =
                Preferences { racks_by_dm: racks_by_dm.unwrap_or(old.racks_by_dm), theme: theme.unwrap_or(old.theme) };
            people::set_preferences(&mut transaction, user, new).await?;
            transaction.commit().await?;
            Ok(new)
        };
        self.locks.run(Subject::Person(user), attempt).await
    }

    /// The caller's rack in the order into which they shuffled it, or sorted if its tiles have changed since.
    pub async fn arranged_rack(&self, caller: &Caller, sight: &Sight) -> Result<Vec<Tile>> {
        let rack = sight.rack()?;
        let order = people::rack_order(&mut *self.connection().await?, caller.user(), sight.game).await?;
        Ok(if order.iter().copied().collect::<Tiles>() == rack { order } else { rack.iter().collect() })
    }

    /// Puts the caller's rack in a random order, and keeps that order.
    pub async fn shuffle_rack(&self, caller: &Caller, sight: &Sight) -> Result<Vec<Tile>> {
        let mut order: Vec<Tile> = sight.rack()?.iter().collect();
        order.shuffle(&mut rand::rng());
        people::set_rack_order(&mut *self.connection().await?, caller.user(), sight.game, &order).await?;
        Ok(order)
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
    pub async fn forget(&self, user: UserId) -> Result<Forgotten> {
        let named_in = games::naming(&mut *self.connection().await?, user).await?;
        let mut outcome = Ok(Forgotten::Wholly);
        for game in named_in {
            let forget = |table: &mut Table, context: &mut Context| {
                table.forget(user, context);
                Ok(())
            };
            match self.change_unasked(Key::Id(game), forget).await {
                Err(error @ Error::Unreadable(..)) => {
                    tracing::error!("{error}; it names someone who asked to be forgotten, so mend or delete its row");
                    outcome = outcome.and(Ok(Forgotten::ExceptInDamagedGames));
                }
                Err(Error::NewerRelease) => outcome = Err(Error::NewerRelease),
                forgotten => forgotten?,
            }
        }
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            let is_complete = outbox::forget(&mut transaction, user).await?;
            people::forget(&mut transaction, user).await?;
            transaction.commit().await?;
            if is_complete { Ok(()) } else { Err(Error::NewerRelease) }
        };
        self.locks.run(Subject::Person(user), attempt).await.and(outcome)
    }
}
