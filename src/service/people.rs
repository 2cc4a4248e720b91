//! Requests about a person: their preferences and language, the order of their rack, their DM channel, and `/forget-me`.

use rand::seq::SliceRandom;

use super::locks::LockKey;
use super::{Caller, Error, PersonLanguage, PlayerView, Preferences, Result, Service, Warning};
use crate::render::Theme;
use crate::store::games::{self, GameKey};
use crate::store::{jobs, links, outbox, people, puzzles};
use crate::table::{ChannelId, Context, Table, UserId};
use crate::tiles::{Tile, Tiles};

/// How far a request to be forgotten could be carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ForgetOutcome {
    Complete,
    /// A damaged game or tournament still names the person. It is other people's too, so it is left for the operator to repair.
    ExceptInDamagedGames,
}

/// The preferences to change. Those that are `None` stay as they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PreferenceChange {
    pub racks_by_dm: Option<bool>,
    pub theme: Option<Theme>,
    /// The code must have been checked. An inner `None` follows the person's Discord.
    pub language: Option<Option<String>>,
}

impl Service {
    pub async fn preferences(&self, user: UserId) -> Result<Preferences> {
        Ok(people::preferences(&mut *self.connection().await?, user).await?)
    }

    /// Changes the preferences that are given, and returns all of them.
    pub async fn set_preferences(&self, user: UserId, change: PreferenceChange) -> Result<Preferences> {
        if change == PreferenceChange::default() {
            return self.preferences(user).await;
        }
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            let old = people::lock_preferences(&mut transaction, user).await?.ok_or(Error::NewerRelease)?;
            let new = Preferences {
                racks_by_dm: change.racks_by_dm.unwrap_or(old.racks_by_dm),
                theme: change.theme.unwrap_or(old.theme),
                language: change.language.clone().unwrap_or(old.language),
            };
            people::set_preferences(&mut transaction, user, &new).await?;
            transaction.commit().await?;
            Ok(new)
        };
        self.locks.run(LockKey::Person(user), attempt).await
    }

    pub async fn language_of(&self, user: UserId) -> Result<PersonLanguage> {
        Ok(people::languages(&mut *self.connection().await?, user, None).await?.0)
    }

    /// Stores the language of the caller's Discord if it has changed. Returns their language, and the code of that of
    /// the server where they are.
    pub async fn note_locale(&self, caller: &Caller, locale: &str) -> Result<(PersonLanguage, Option<String>)> {
        let (mut connection, server) = (self.connection().await?, caller.place.map(|place| place.server));
        let (mut person, of_server) = people::languages(&mut connection, caller.user(), server).await?;
        if person.locale.as_deref() != Some(locale) {
            people::set_locale(&mut connection, caller.user(), locale).await?;
            person.locale = Some(locale.to_owned());
        }
        Ok((person, of_server))
    }

    /// Returns the caller's rack in the order into which they shuffled it, or sorted if its tiles have changed since.
    pub async fn arranged_rack(&self, caller: &Caller, player_view: &PlayerView) -> Result<Vec<Tile>> {
        let rack = player_view.rack()?;
        let order =
            people::rack_order(&mut *self.connection().await?, caller.user(), player_view.game, player_view.tile_set())
                .await?;
        Ok(if order.iter().copied().collect::<Tiles>() == rack { order } else { rack.iter().collect() })
    }

    /// Puts the caller's rack in a random order, and keeps that order.
    pub async fn shuffle_rack(&self, caller: &Caller, player_view: &PlayerView) -> Result<Vec<Tile>> {
        let mut order: Vec<Tile> = player_view.rack()?.iter().collect();
        order.shuffle(&mut rand::rng());
        people::set_rack_order(&mut *self.connection().await?, caller.user(), player_view.game, &order).await?;
        Ok(order)
    }

    /// Stores the person's DM channel, and whether their DMs turned out to be closed.
    pub async fn record_dm_state(&self, user: UserId, channel: Option<ChannelId>, is_closed: bool) -> Result<()> {
        Ok(people::set_dm_state(&mut *self.connection().await?, user, channel, is_closed).await?)
    }

    /// Returns the warning that is waiting for the person, if any, and clears it.
    pub async fn take_warning(&self, user: UserId) -> Result<Option<Warning>> {
        Ok(people::take_warning(&mut *self.connection().await?, user).await?)
    }

    /// Resigns the person's games, and removes their id and name from all that is stored. Each game is a transaction of
    /// its own, so it is safe to call again if it is interrupted.
    pub async fn forget(&self, user: UserId) -> Result<ForgetOutcome> {
        // Tournaments come first, so that none opens a new game for the person.
        let mut outcome = match self.forget_in_tournaments(user).await {
            Err(Error::NewerRelease) => Err(Error::NewerRelease),
            forgotten => Ok(forgotten?),
        };
        let named_in = games::ids_with_user(&mut *self.connection().await?, user).await?;
        for game in named_in {
            let forget = |table: &mut Table, context: &mut Context| {
                table.forget(user, context);
                Ok(())
            };
            match self.apply_system_change(GameKey::Id(game), forget).await {
                Err(error @ Error::Damaged(..)) => {
                    tracing::error!("{error}; it names someone who asked to be forgotten, so mend or delete its row");
                    outcome = outcome.and(Ok(ForgetOutcome::ExceptInDamagedGames));
                }
                Err(Error::NewerRelease) => outcome = Err(Error::NewerRelease),
                forgotten => forgotten?,
            }
        }
        let attempt = || async {
            let mut transaction = self.database.pool().begin().await?;
            let is_complete =
                outbox::forget(&mut transaction, user).await? & jobs::forget(&mut transaction, user).await?;
            puzzles::forget(&mut transaction, user).await?;
            people::forget(&mut transaction, user).await?;
            links::delete_all_of(&mut transaction, user).await?;
            transaction.commit().await?;
            if is_complete { Ok(()) } else { Err(Error::NewerRelease) }
        };
        self.locks.run(LockKey::Person(user), attempt).await.and(outcome)
    }
}
