//! Handles the gateway's events. Nothing here waits, so that the shard can go on reading its connection.

use std::sync::{Arc, Once};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use serde::Deserialize;
use serenity::all as api;
use tokio_util::task::TaskTracker;

use super::connection::Event;
use super::membership::{MembershipChange, MembershipQueue};
use crate::discord::rest::RestError;
use crate::discord::{Bot, respond, setup};
use crate::service::Shard;
use crate::table::{ChannelId, ServerId};

const REGISTER_AGAIN: Duration = Duration::from_secs(30);

// These name only the fields that we use, so that no change to any other can make an event unreadable.

#[derive(Deserialize)]
struct Ready {
    application: Application,
    user: User,
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Application {
    id: api::ApplicationId,
}

#[derive(Deserialize)]
struct User {
    username: String,
}

#[derive(Deserialize)]
struct Guild {
    id: api::GuildId,
    /// The server is in an outage of Discord's, and the bot is still a member.
    #[serde(default)]
    unavailable: bool,
}

#[derive(Deserialize)]
struct Channel {
    id: api::ChannelId,
}

pub struct Handler {
    pub bot: Arc<Bot>,
    /// The interactions that are being answered.
    pub in_progress: TaskTracker,
    membership: MembershipQueue,
    set_up: Once,
}

impl Handler {
    pub fn new(bot: Arc<Bot>, membership: MembershipQueue) -> Self {
        Self { bot, membership, in_progress: TaskTracker::new(), set_up: Once::new() }
    }

    pub fn handle(&self, shard: Shard, Event { name, data }: Event) {
        let handled = match name.as_str() {
            "INTERACTION_CREATE" => {
                let bot = self.bot.clone();
                let interaction = api::Interaction::deserialize(&data);
                let outcome = interaction.as_ref().map(drop).map_err(drop);
                match interaction {
                    Ok(interaction) => self.in_progress.spawn(async move { respond::to(&bot, interaction).await }),
                    Err(_) => self.in_progress.spawn(async move { respond::to_unreadable(&bot, data).await }),
                };
                outcome
            }
            "READY" => Ready::deserialize(data).map(|ready| self.ready(shard, ready)).map_err(drop),
            "GUILD_CREATE" => Guild::deserialize(data).map(|guild| self.joined(guild)).map_err(drop),
            "GUILD_DELETE" => Guild::deserialize(data).map(|guild| self.left(guild)).map_err(drop),
            "CHANNEL_DELETE" | "THREAD_DELETE" => Channel::deserialize(data)
                .map(|channel| self.membership.add(MembershipChange::ChannelGone(ChannelId(channel.id.get()))))
                .map_err(drop),
            _ => Ok(()),
        };
        // Only the name is logged, since the error could quote a token or what a player typed.
        if handled.is_err() {
            tracing::error!("Discord sent an event {name} that this release cannot read");
            self.bot.metrics.count_unreadable_event(&name);
        }
    }

    fn ready(&self, shard: Shard, ready: Ready) {
        tracing::info!("shard {} of {} is connected, as {}", shard.number, shard.total, ready.user.username);
        let servers: Vec<ServerId> = ready.guilds.iter().map(|guild| ServerId(guild.id.get())).collect();
        let mut known = self.bot.servers();
        known.retain(|server| (server.0 >> 22) % u64::from(shard.total) != u64::from(shard.number));
        known.extend(&servers);
        self.membership.add(MembershipChange::PresentOnlyOn(shard, servers));
        self.set_up.call_once(|| drop(tokio::spawn(set_up(self.bot.clone(), ready.application.id))));
    }

    fn joined(&self, guild: Guild) {
        let server = ServerId(guild.id.get());
        self.bot.servers().insert(server);
        self.membership.add(MembershipChange::PresentOn(server));
    }

    fn left(&self, guild: Guild) {
        let server = ServerId(guild.id.get());
        if !guild.unavailable {
            self.bot.servers().remove(&server);
            self.membership.add(MembershipChange::RemovedFrom(server));
        }
    }
}

/// Registers the commands, and logs what the operator has yet to do.
async fn set_up(bot: Arc<Bot>, application: api::ApplicationId) {
    tracing::info!("invite the bot to a server: {}", setup::invite_link(application));
    if let Ok(true) = setup::has_interactions_endpoint(&bot.rest).await {
        tracing::error!("{}", setup::CLEAR_THE_ENDPOINT);
    }
    let log = |error: &RestError| tracing::error!("registering the commands: {error}");
    let registered = (|| setup::register_commands(&bot.rest, application))
        .retry(ConstantBuilder::new().with_delay(REGISTER_AGAIN).without_max_times())
        .when(|error| !matches!(error, RestError::Refused { .. } | RestError::BadToken))
        .notify(|error, _| log(error))
        .await;
    if let Err(error) = registered {
        log(&error);
    }
}
