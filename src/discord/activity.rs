//! The requests to Discord that sign someone in to the Activity.

use futures::FutureExt;
use futures::future::BoxFuture;
use reqwest::{Method, RequestBuilder};
use serde_json::Value;

use super::rest::{self, Bucket, RestError};
use super::{Bot, setup};
use crate::table::{ChannelId, Place, ServerId, UserId};
use crate::web::{ActivityProvider, ActivityUser, SignInError};

const LONGEST_INSTANCE_ID: usize = 200;

impl ActivityProvider for Bot {
    fn application_id(&self) -> BoxFuture<'_, Result<String, SignInError>> {
        async { Ok(self.application().await?.to_string()) }.boxed()
    }

    fn identify<'a>(&'a self, code: &'a str, instance: &'a str) -> BoxFuture<'a, Result<ActivityUser, SignInError>> {
        self.sign_in(code, instance).boxed()
    }
}

impl Bot {
    async fn application(&self) -> Result<u64, RestError> {
        self.application_id.get_or_try_init(|| setup::application_id(&self.rest)).await.copied()
    }

    /// The instance is checked first, so that a request from outside Discord never reaches the OAuth routes.
    async fn sign_in(&self, code: &str, instance: &str) -> Result<ActivityUser, SignInError> {
        let secret = self.web_board.as_ref().and_then(|board| board.client_secret.as_deref());
        // The id becomes part of a path that is requested with the bot's token.
        let is_plain = (1..=LONGEST_INSTANCE_ID).contains(&instance.len())
            && instance.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let secret = secret.filter(|_| is_plain).ok_or(SignInError::Refused)?;
        let application = self.application().await?.to_string();

        let path = format!("applications/{application}/activity-instances/{instance}");
        let instance = self.ask(self.rest.as_bot(self.rest.request(Method::GET, &path))).await?;
        let form = [
            ("client_id", &*application),
            ("client_secret", secret),
            ("grant_type", "authorization_code"),
            ("code", code),
        ];
        let granted = self.ask(self.rest.request(Method::POST, "oauth2/token").form(&form)).await?;
        let access_token = granted["access_token"].as_str().ok_or(SignInError::Unavailable)?.to_owned();
        let user = self.ask(self.rest.request(Method::GET, "users/@me").bearer_auth(&access_token)).await?;

        if !instance["users"].as_array().is_some_and(|users| users.contains(&user["id"])) {
            return Err(SignInError::Refused);
        }
        let id = |name: &str| instance["location"][name].as_str()?.parse().ok();
        let place = (id("guild_id").zip(id("channel_id")))
            .map(|(server, channel)| Place { server: ServerId(server), channel: ChannelId(channel) });
        Ok(ActivityUser { user: UserId(rest::id_of(&user)?), place, access_token })
    }

    async fn ask(&self, request: RequestBuilder) -> Result<Value, RestError> {
        self.rest.send_request(Bucket::SignIn, request).await
    }
}

impl From<RestError> for SignInError {
    fn from(error: RestError) -> Self {
        match error {
            RestError::Refused { status: 401, .. } => {
                tracing::warn!(
                    "Discord refused a sign-in to the Activity as unauthorised: check that DISCORD_CLIENT_SECRET is the \
                     one on the OAuth2 page of the developer portal"
                );
                Self::Refused
            }
            RestError::Refused { .. } => Self::Refused,
            _ => Self::Unavailable,
        }
    }
}
