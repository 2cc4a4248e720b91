//! A server's settings, and what becomes of games when a channel or a server goes away.

use super::locks::Subject;
use super::{Caller, Error, Result, Service, Shard, now};
use crate::store::games::{self, Key};
use crate::store::{Unreadable, outbox, servers};
use crate::table::{
    ChannelId, Choices, Closure, Config, ConfigChange, Context, GameId, Options, Refusal, ServerId, Table,
};

impl Service {
    /// The server's settings, and what they let a host choose.
    pub async fn config(&self, server: ServerId) -> Result<(Config, Choices)> {
        let config = servers::config(&mut *self.connection().await?, server).await?.map_err(unreadable_config)?;
        let choices = self.dictionaries.choices(config.timers).await?;
        Ok((config, choices))
    }

    /// Shows the server's settings to a manager, with the defaults that they come to, after any change.
    pub async fn configure(&self, caller: &Caller, change: Option<ConfigChange>) -> Result<(Config, Options)> {
        let server = caller.managed_server()?;
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            let mut config = servers::lock_config(&mut transaction, server).await?.map_err(unreadable_config)?;
            let choices = self.dictionaries.choices(config.timers).await?;
            if let Some(change) = change.clone() {
                config = config.changed(change, &choices)?;
                servers::set_config(&mut transaction, server, &config).await?;
            }
            transaction.commit().await?;
            Ok((config, choices))
        };
        let (config, choices) = self.locks.run(Subject::Server(server), attempt).await?;
        let defaults = config.default_options(&Choices { timers: config.timers, ..choices })?;
        Ok((config, defaults))
    }

    /// Lets a manager free this channel of a game that cannot be read.
    pub async fn set_aside(&self, caller: &Caller, game: GameId) -> Result<()> {
        caller.managed_server()?;
        match self.load(caller, Key::LiveIn(caller.on_server()?.channel)).await {
            Err(Error::Unreadable(broken, _)) if broken == game => {
                Ok(games::set_aside(&mut *self.connection().await?, game, now()).await?)
            }
            Err(Error::NewerRelease) => Err(Error::NewerRelease),
            _ => Err(Refusal::Stale.into()),
        }
    }

    /// Abandons the game of a deleted channel, with nobody left to tell.
    pub async fn channel_gone(&self, channel: ChannelId) -> Result<()> {
        outbox::clear_channel(&mut *self.connection().await?, channel).await?;
        let abandon = |table: &mut Table, context: &mut Context| {
            table.close(Closure::Abandoned, context);
            context.notices.clear();
            Ok(())
        };
        self.change_unasked(Key::LiveIn(channel), abandon).await
    }

    pub async fn removed_from(&self, server: ServerId) -> Result<()> {
        Ok(servers::mark_removed(&mut *self.connection().await?, server, now()).await?)
    }

    pub async fn present_on(&self, server: ServerId) -> Result<()> {
        Ok(servers::mark_present(&mut *self.connection().await?, server, now()).await?)
    }

    /// Takes a shard's whole list of servers, to find those that dropped the bot while it was away.
    pub async fn present_only_on(&self, shard: Shard, present: &[ServerId]) -> Result<()> {
        Ok(servers::mark_missing(&mut *self.connection().await?, shard, present, now()).await?)
    }
}

fn unreadable_config(why: Unreadable) -> Error {
    match why {
        Unreadable::Newer => Error::NewerRelease,
        Unreadable::Damaged { .. } => Error::fault(format!("a server's settings cannot be read: {why}")),
    }
}

impl Caller {
    fn managed_server(&self) -> Result<ServerId> {
        let server = self.on_server()?.server;
        if self.actor.manages { Ok(server) } else { Err(Refusal::ManagerOnly.into()) }
    }
}
