//! The requests made at start-up and by `sevenrack doctor`: checking the token and registering the slash commands.

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::time::Duration;

use reqwest::Url;
use serde_json::{Value, json};
use serenity::all::{ApplicationId, BotGateway, Permissions};
use serenity::http::{LightMethod, Route};

use super::definitions;
use super::metrics::Metrics;
use super::rest::{self, Body, Bucket, Rest, RestError};
use crate::web::{BindError, BoardUrl};

/// How long these requests are retried.
pub(super) const RETRY_TIME: Duration = Duration::from_secs(10);

/// The type of the command that Discord makes when Activities are turned on.
const ENTRY_POINT: u8 = 4;

pub const CLEAR_THE_ENDPOINT: &str = "the application has an Interactions Endpoint URL, so Discord sends commands there \
    and none to this bot: at https://discord.com/developers/applications open your application, and clear that field \
    under General Information";

const WANTED_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// How this process reaches Discord. It holds the token, so there is no `Debug`.
pub struct DiscordSettings {
    pub token: String,
    pub api_url: Option<Url>,
    /// The shards to run and the total number. With `None`, this process runs as many as Discord advises.
    pub shards: Option<(RangeInclusive<u32>, u32)>,
    pub metrics_addr: Option<SocketAddr>,
    /// Without this the web board is not served, and the next two are not used.
    pub web_addr: Option<SocketAddr>,
    pub web_url: Option<BoardUrl>,
    pub client_secret: Option<String>,
}

/// Why the bot cannot connect to Discord. Each message says what to do.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error(
        "Discord refused the token: at https://discord.com/developers/applications open your application, choose Bot, \
         then Reset Token, and put the new one in DISCORD_TOKEN"
    )]
    BadToken,
    #[error("cannot reach Discord ({0}): check the network, and DISCORD_API_URL if it is set")]
    Unreachable(String),
    #[error(
        "Discord refused this number of shards (close code {0}): correct SEVENRACK_SHARDS, or unset it to run as many as \
         Discord advises"
    )]
    Shards(u16),
    #[error("Discord's gateway no longer takes this release (close code {0}): upgrade Sevenrack")]
    Gateway(u16),
    #[error("cannot serve metrics on {0} ({1}): choose another SEVENRACK_METRICS_ADDR")]
    Metrics(SocketAddr, std::io::Error),
    #[error(transparent)]
    WebBoard(#[from] BindError),
}

impl From<RestError> for SetupError {
    fn from(failure: RestError) -> Self {
        match failure {
            RestError::BadToken => Self::BadToken,
            other => Self::Unreachable(other.to_string()),
        }
    }
}

impl DiscordSettings {
    pub(super) fn rest(&self, metrics: Metrics) -> Result<Rest, SetupError> {
        Rest::new(&self.token, self.api_url.as_ref(), metrics)
            .map_err(|error| SetupError::Unreachable(error.to_string()))
    }
}

async fn get(rest: &Rest, bucket: Bucket, route: Route<'_>) -> Result<Value, RestError> {
    rest.send_with_retries(RETRY_TIME, bucket, LightMethod::Get, route, Body::default()).await
}

/// Asks for the gateway's address and limits. This also checks the token, without using up an identify.
pub(super) async fn gateway(rest: &Rest, retry_time: Duration) -> Result<BotGateway, RestError> {
    let answer = rest
        .send_with_retries(retry_time, Bucket::Gateway, LightMethod::Get, Route::GatewayBot, Body::default())
        .await?;
    serde_json::from_value(answer).map_err(|_| RestError::Unavailable("the answer is not Discord's".to_owned()))
}

pub(super) async fn has_interactions_endpoint(rest: &Rest) -> Result<bool, RestError> {
    Ok(names_an_endpoint(&application(rest).await?))
}

pub(super) async fn application_id(rest: &Rest) -> Result<u64, RestError> {
    rest::id_of(&application(rest).await?)
}

async fn application(rest: &Rest) -> Result<Value, RestError> {
    get(rest, Bucket::Lookup, Route::Oauth2ApplicationCurrent).await
}

fn names_an_endpoint(application: &Value) -> bool {
    application["interactions_endpoint_url"].as_str().is_some_and(|url| !url.is_empty())
}

async fn registered_commands(rest: &Rest, application_id: ApplicationId) -> Result<Vec<Value>, RestError> {
    let registered = get(rest, Bucket::Commands, Route::Commands { application_id }).await?;
    Ok(serde_json::from_value(registered).unwrap_or_default())
}

/// Replaces all of the application's commands. Discord refuses a list that leaves out an Entry Point command, so that
/// one is sent back as it is.
pub(super) async fn register_commands(rest: &Rest, application_id: ApplicationId) -> Result<(), RestError> {
    let registered = match registered_commands(rest, application_id).await {
        // A proxy may not pass this route on, and most applications have nothing to keep.
        Err(RestError::Refused { .. }) => Vec::new(),
        read => read?,
    };
    let entry_points = registered.into_iter().filter(|command| command["type"] == ENTRY_POINT);
    let commands: Value = definitions::all().into_iter().map(|command| json!(command)).chain(entry_points).collect();
    rest.send_with_retries(
        RETRY_TIME,
        Bucket::Commands,
        LightMethod::Put,
        Route::Commands { application_id },
        commands.into(),
    )
    .await
    .map(drop)
}

pub(super) fn invite_link(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        WANTED_PERMISSIONS.bits()
    )
}

/// What Discord reports about this bot's application.
pub struct ApplicationStatus {
    pub invite_link: String,
    pub identifies_left: u64,
    /// The names of our commands that Discord lacks, or has with other options.
    pub outdated_commands: Vec<String>,
    /// If the application has an Interactions Endpoint URL, Discord sends no interactions through the gateway.
    pub has_interactions_endpoint: bool,
}

/// Asks Discord about the application. It changes nothing, and uses up no identify.
pub async fn inspect(settings: &DiscordSettings) -> Result<ApplicationStatus, SetupError> {
    let rest = settings.rest(Metrics::default())?;
    let identifies_left = gateway(&rest, RETRY_TIME).await?.session_start_limit.remaining;
    let application = application(&rest).await?;
    let application_id = ApplicationId::new(rest::id_of(&application)?);
    let registered: Vec<String> = registered_commands(&rest, application_id).await?.iter().map(outline).collect();
    let outdated = definitions::all()
        .into_iter()
        .map(|command| json!(command))
        .filter(|command| !registered.contains(&outline(command)));
    let outdated_commands = outdated.filter_map(|command| command["name"].as_str().map(str::to_owned)).collect();
    Ok(ApplicationStatus {
        invite_link: invite_link(application_id),
        identifies_left,
        outdated_commands,
        has_interactions_endpoint: names_an_endpoint(&application),
    })
}

/// Reduces a command to the names of itself and its options. Only those are compared, because Discord adds other
/// fields.
fn outline(command: &Value) -> String {
    let options: String = command["options"].as_array().into_iter().flatten().map(outline).collect();
    format!("{}({options})", command["name"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_invite_link_asks_for_six_permissions() {
        assert!(
            invite_link(ApplicationId::new(7))
                .ends_with("client_id=7&scope=bot+applications.commands&permissions=309237697536")
        );
    }
}
