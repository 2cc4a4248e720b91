//! A Discord server's settings, and what happens to its games when a channel is deleted or the bot is removed.

use super::locks::LockKey;
use super::puzzles::schedule_posts;
use super::{Caller, Error, Result, Service, Shard, now};
use crate::store::games::{self, GameKey};
use crate::store::{Unreadable, outbox, servers};
use crate::table::{
    ChannelId, Choices, CloseReason, ConfigChange, Context, GameId, GameOptions, Refusal, ServerConfig, ServerId, Table,
};

impl Service {
    /// The server's settings, and what they let a host choose.
    pub async fn config(&self, server: ServerId) -> Result<(ServerConfig, Choices)> {
        let config = self.server_config(server).await?;
        let choices = self.dictionaries.choices(config.timers).await?;
        Ok((config, choices))
    }

    pub(super) async fn server_config(&self, server: ServerId) -> Result<ServerConfig> {
        servers::config(&mut *self.connection().await?, server).await?.map_err(unreadable_config)
    }

    /// The code of the language of the server's public messages, unless that is English.
    pub async fn server_language(&self, server: ServerId) -> Result<Option<String>> {
        Ok(servers::language(&mut *self.connection().await?, server).await?)
    }

    /// Whether the caller has Manage Server or the moderator role, on the server where they are.
    pub async fn is_moderator(&self, caller: &Caller) -> Result<bool> {
        let Some(place) = caller.place else { return Ok(false) };
        Ok(caller.can_manage_server || caller.moderates(&self.server_config(place.server).await?.moderation.games))
    }

    /// Applies a manager's change, if there is one. Returns the server's settings and the options that a new game would
    /// get.
    pub async fn configure(
        &self,
        caller: &Caller,
        change: Option<ConfigChange>,
    ) -> Result<(ServerConfig, GameOptions)> {
        let server = caller.managed_server()?;
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            let mut config = servers::lock_config(&mut transaction, server).await?.map_err(unreadable_config)?;
            let choices = self.dictionaries.choices(config.timers).await?;
            if let Some(change) = change.clone() {
                let is_about_puzzles = matches!(change, ConfigChange::Puzzle { .. });
                config = config.changed(change, &choices)?;
                if is_about_puzzles {
                    schedule_posts(&mut transaction, server, &config.puzzle).await?;
                }
                servers::set_config(&mut transaction, server, &config).await?;
            }
            transaction.commit().await?;
            Ok((config, choices))
        };
        let (config, choices) = self.locks.run(LockKey::Server(server), attempt).await?;
        let defaults = config.default_options(&Choices { timers: config.timers, ..choices })?;
        Ok((config, defaults))
    }

    /// Lets a moderator close a game whose stored state is damaged, which frees the channel.
    pub async fn close_unreadable(&self, caller: &Caller, game: GameId) -> Result<()> {
        if !self.is_moderator(caller).await? {
            return Err(Refusal::OutsideModeratorOnly.into());
        }
        match self.load(caller, GameKey::LiveIn(caller.on_server()?.channel)).await {
            Err(Error::Damaged(broken, _)) if broken == game => {
                Ok(games::close_unreadable(&mut *self.connection().await?, game, now()).await?)
            }
            Err(Error::NewerRelease) => Err(Error::NewerRelease),
            _ => Err(Refusal::Stale.into()),
        }
    }

    /// Abandons the game and ends the tournament in a channel that was deleted, and drops its messages.
    pub async fn channel_gone(&self, channel: ChannelId) -> Result<()> {
        outbox::clear_channel(&mut *self.connection().await?, channel).await?;
        self.end_tournament_in(channel).await?;
        let abandon = |table: &mut Table, context: &mut Context| {
            table.close(CloseReason::Abandoned, context);
            context.notices.clear();
            Ok(())
        };
        self.apply_system_change(GameKey::LiveIn(channel), abandon).await
    }

    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        Ok(servers::mark_removed(&mut *self.connection().await?, server, now()).await?)
    }

    pub async fn present_on(&self, server: ServerId) -> Result<()> {
        Ok(servers::mark_present(&mut *self.connection().await?, server, now()).await?)
    }

    /// Takes the full list of a shard's servers, to find those that removed the bot while it was offline.
    pub async fn present_only_on(&self, shard: Shard, present: &[ServerId]) -> Result<()> {
        Ok(servers::mark_missing(&mut *self.connection().await?, shard, present, now()).await?)
    }
}

fn unreadable_config(why: Unreadable) -> Error {
    Error::unreadable("a server's settings", why)
}

impl Caller {
    fn managed_server(&self) -> Result<ServerId> {
        let server = self.on_server()?.server;
        if self.can_manage_server { Ok(server) } else { Err(Refusal::ManagerOnly.into()) }
    }
}
