//! Signing in from a Discord Activity. It ends in an ordinary link, which the page then uses like any other.

use std::num::NonZeroU32;
use std::sync::Arc;

use axum::Json;
use futures::future::BoxFuture;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use serde::{Deserialize, Serialize};

use super::AppState;
use super::problem::Problem;
use super::requests::Body;
use crate::service::LinkSecret;
use crate::table::{Place, UserId};

/// For everyone together, since nobody is known before they sign in. Each try makes requests to Discord, which must not
/// use up the limit that the games' messages need.
const SIGN_INS: Quota = Quota::per_second(NonZeroU32::new(5).unwrap()).allow_burst(NonZeroU32::new(40).unwrap());

/// What only Discord can tell us about an Activity.
pub trait ActivityProvider: Send + Sync {
    fn application_id(&self) -> BoxFuture<'_, Result<String, SignInError>>;

    /// Exchanges an OAuth code, and checks that its user is in this instance of the Activity.
    fn identify<'a>(&'a self, code: &'a str, instance: &'a str) -> BoxFuture<'a, Result<ActivityUser, SignInError>>;
}

/// It holds a token, so there is no `Debug`.
pub struct ActivityUser {
    pub user: UserId,
    /// Where Discord says that the Activity is open. It is `None` in a DM.
    pub place: Option<Place>,
    pub access_token: String,
}

#[derive(Debug)]
pub enum SignInError {
    Refused,
    Unavailable,
}

impl From<SignInError> for Problem {
    fn from(error: SignInError) -> Self {
        match error {
            SignInError::Refused => Self::SignInRefused,
            SignInError::Unavailable => Self::Unavailable,
        }
    }
}

pub struct Activity {
    provider: Arc<dyn ActivityProvider>,
    sign_ins: DefaultDirectRateLimiter,
}

impl Activity {
    pub fn new(provider: Arc<dyn ActivityProvider>) -> Self {
        Self { provider, sign_ins: RateLimiter::direct(SIGN_INS) }
    }
}

/// Returns the id that the page needs to start Discord's SDK.
pub async fn application(state: AppState) -> Result<Json<String>, Problem> {
    Ok(Json(state.activity.as_ref().ok_or(Problem::SignInRefused)?.provider.application_id().await?))
}

#[derive(Deserialize)]
pub struct SignInRequest {
    code: String,
    instance: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SignedIn {
    secret: LinkSecret,
    access_token: String,
}

pub async fn sign_in(state: AppState, Body(request): Body<SignInRequest>) -> Result<Json<SignedIn>, Problem> {
    let activity = state.activity.as_ref().ok_or(Problem::SignInRefused)?;
    activity.sign_ins.check().map_err(|_| Problem::RateLimited)?;
    let ActivityUser { user, place, access_token } =
        activity.provider.identify(&request.code, &request.instance).await?;
    Ok(Json(SignedIn { secret: state.service.create_activity_link(user, place).await?, access_token }))
}
