//! The client for Discord's REST API.
//!
//! serenity builds the requests, but we send them and do our own rate limiting. serenity turns its limiter off behind a
//! proxy, such as the tests' stand-in for Discord, and then drops the `retry_after` of a 429.

mod body;
mod download;
mod rate_limiter;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::header::{AUTHORIZATION, CONTENT_LENGTH, USER_AGENT};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, StatusCode, Url, redirect};
use serde_json::Value;
use serenity::http::{LightMethod, Request, Route};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

pub use self::body::Body;
pub use self::download::DownloadError;
pub use self::rate_limiter::Bucket;
use self::rate_limiter::RateLimiter;
use super::metrics::Metrics;

/// This is much shorter than the claim on an outbox message, so that no other process resends a request that hangs.
const TIMEOUT: Duration = Duration::from_secs(8);
/// An interaction's first answer is worthless after 3 seconds.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(3);
/// Discord does not say how long to wait when DMs are opened too fast.
const DM_COOLDOWN: Duration = Duration::from_secs(10);
/// How long sign-ins wait after Discord has refused the client secret. Each such refusal counts towards a ban.
const SIGN_IN_COOLDOWN: Duration = Duration::from_secs(10);
/// After this many unanswered requests in a row, a probe checks whether Discord is down.
const FAILURES_BEFORE_PROBE: u32 = 3;

/// For requests that get no answer. The pause doubles each time.
const BACKOFF: ExponentialBuilder =
    ExponentialBuilder::new().with_min_delay(Duration::from_millis(100)).without_max_times();

/// The error codes of Discord's that we act on.
pub mod code {
    pub const UNKNOWN_CHANNEL: u64 = 10003;
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const DMS_OPENED_TOO_FAST: u64 = 40003;
    pub const SENDING_DISABLED: u64 = 40004;
    pub const ALREADY_ACKNOWLEDGED: u64 = 40060;
    pub const TAG_REQUIRED: u64 = 40067;
    pub const CLOUDFLARE_BLOCK: u64 = 40333;
    pub const MISSING_ACCESS: u64 = 50001;
    pub const DM_REFUSED: u64 = 50007;
    pub const MISSING_PERMISSION: u64 = 50013;
    pub const THREAD_ARCHIVED: u64 = 50083;
    pub const NO_SHARED_SERVER: u64 = 50278;
    pub const THREAD_LOCKED: u64 = 160005;
    pub const BLOCKED_BY_AUTOMOD: u64 = 200000;
    pub const BLOCKED_AS_HARMFUL_LINK: u64 = 240000;
    pub const UPLOADS_LIMITED: u64 = 400001;
}

/// Why a request failed. No variant holds the URL, because it may contain an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord refused it with status {status} and code {code}")]
    Refused { status: u16, code: u64 },
    #[error("rate-limited for {0:?}")]
    Limited(Duration),
    /// Cloudflare blocked the request. All requests are held for this long.
    #[error("blocked by Cloudflare")]
    Blocked(Duration),
    #[error("Discord refused the token")]
    BadToken,
    /// There was no answer, or a server error. The request may have taken effect all the same.
    #[error("{0}")]
    Unavailable(String),
}

impl RestError {
    pub fn code(&self) -> Option<u64> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    fn of_transport(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn std::error::Error), |cause| cause.source());
        Self::Unavailable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

/// Why players cannot be shown their games just now. Clocks stop meanwhile, and `/healthz` gives this text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Outage {
    #[error("Discord's global rate limit is refusing all requests")]
    GlobalRateLimit,
    #[error("Cloudflare is blocking all requests from this address to Discord")]
    Blocked,
    #[error("Discord has refused too many requests, so the rest are held to avoid a ban")]
    TooManyRefusals,
    #[error("Discord is not answering requests")]
    Unanswered,
}

pub struct Rest {
    client: Client,
    authorization: String,
    /// The value of `DISCORD_API_URL`, to which requests go in place of Discord.
    proxy: Option<String>,
    rate_limiter: RateLimiter,
    metrics: Metrics,
    /// How many requests in a row Discord has failed to answer.
    unanswered: AtomicU32,
    /// Cancelled when Discord stops taking the token. From then on nothing is sent.
    pub revoked: CancellationToken,
}

impl Rest {
    pub fn new(token: &str, api_url: Option<&Url>, metrics: Metrics) -> reqwest::Result<Self> {
        // Redirects are never followed. With `api_url` set, proxies from the environment are ignored too, so that no
        // other address is contacted.
        let builder = Client::builder().timeout(TIMEOUT).redirect(redirect::Policy::none());
        Ok(Self {
            client: if api_url.is_some() { builder.no_proxy() } else { builder }.build()?,
            authorization: format!("Bot {token}"),
            proxy: api_url.map(Url::to_string),
            rate_limiter: RateLimiter::default(),
            metrics,
            unanswered: AtomicU32::new(0),
            revoked: CancellationToken::new(),
        })
    }

    /// Sends a request once, unless its rate limit is known to be used up. If Discord has limited the server's uploads,
    /// the message is sent again without its files.
    pub async fn send(
        &self,
        bucket: Bucket,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Value, RestError> {
        let plain = body.without_files();
        match (self.send_request(bucket, self.build(method, route, body)?).await, plain) {
            (Err(RestError::Refused { code: code::UPLOADS_LIMITED, .. }), Some(plain)) => {
                self.send_request(bucket, self.build(method, route, plain)?).await
            }
            (answer, _) => answer,
        }
    }

    /// Starts a request, with no authorisation, to a route that serenity does not know.
    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        let origin = self.proxy.as_deref().unwrap_or("https://discord.com").trim_end_matches('/');
        self.client
            .request(method, format!("{origin}/api/v10/{path}"))
            .header(USER_AGENT, serenity::constants::USER_AGENT)
    }

    pub fn as_bot(&self, request: RequestBuilder) -> RequestBuilder {
        request.header(AUTHORIZATION, &self.authorization)
    }

    pub async fn send_request(&self, bucket: Bucket, request: RequestBuilder) -> Result<Value, RestError> {
        if self.revoked.is_cancelled() {
            return Err(RestError::BadToken);
        }
        let queue = self.rate_limiter.reserve(bucket).map_err(RestError::Limited)?;
        if !queue.is_zero() {
            tokio::time::sleep(queue).await;
            // Another request may have met the global limit while this one queued.
            self.rate_limiter.remaining_hold().map_or(Ok(()), |wait| Err(RestError::Limited(wait)))?;
        }
        let answer = self.execute(bucket, request).await;
        if let Err(failure) = &answer {
            self.metrics.count_failure(failure);
        }
        match answer {
            Err(RestError::Unavailable(_)) => drop(self.unanswered.fetch_add(1, Ordering::Relaxed)),
            _ => self.unanswered.store(0, Ordering::Relaxed),
        }
        answer
    }

    /// Whether a request that is sent now would make others wait.
    pub fn is_busy(&self) -> bool {
        self.rate_limiter.has_queue()
    }

    /// Returns why messages cannot be sent, if they cannot. It sends a probe only when there is, or may be, an outage.
    pub async fn outage(&self) -> Option<Outage> {
        let probe = |route| self.send(Bucket::Gateway, LightMethod::Get, route, Body::default());
        if self.rate_limiter.outage().is_some() && self.rate_limiter.remaining_hold().is_none() {
            // The global rate limit applies to this route, so any answer other than a 429 or a block ends the outage.
            let _ = probe(Route::GatewayBot).await;
        }
        if let Some(outage) = self.rate_limiter.outage() {
            return Some(outage);
        }
        let should_probe = self.unanswered.load(Ordering::Relaxed) >= FAILURES_BEFORE_PROBE;
        (should_probe && probe(Route::Gateway).await.is_err()).then_some(Outage::Unanswered)
    }

    /// Sends a request, and retries temporary failures for up to `retry_time`. It is for requests that the outbox does
    /// not retry.
    pub async fn send_with_retries(
        &self,
        retry_time: Duration,
        bucket: Bucket,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Value, RestError> {
        let (deadline, may_have_worked) = (Instant::now() + retry_time, AtomicBool::new(false));
        let attempt = || async {
            match self.send(bucket, method, route, body.clone()).await {
                // An earlier try got through, and only its answer was lost. On a first try this error would mean that
                // another process has answered the interaction.
                Err(error)
                    if error.code() == Some(code::ALREADY_ACKNOWLEDGED) && may_have_worked.load(Ordering::Relaxed) =>
                {
                    Ok(Value::Null)
                }
                answer => {
                    may_have_worked.fetch_or(matches!(answer, Err(RestError::Unavailable(_))), Ordering::Relaxed);
                    answer
                }
            }
        };
        let pause_after = |error: &RestError, backoff: Option<Duration>| {
            let pause = match error {
                RestError::Limited(wait) | RestError::Blocked(wait) => *wait,
                RestError::Unavailable(_) => backoff?,
                RestError::Refused { .. } | RestError::BadToken => return None,
            };
            (Instant::now() + pause <= deadline).then_some(pause)
        };
        attempt.retry(BACKOFF).adjust(pause_after).await
    }

    fn build(
        &self,
        method: LightMethod,
        route: Route<'_>,
        Body { json, files }: Body,
    ) -> Result<RequestBuilder, RestError> {
        let timeout = if matches!(route, Route::InteractionResponse { .. }) { CALLBACK_TIMEOUT } else { TIMEOUT };
        let plain = (files.is_empty() && !json.is_null()).then(|| json.to_string().into_bytes());
        let flag = match (method, route) {
            // Without this, a command that is read and sent back would lose its translations.
            (LightMethod::Get, Route::Commands { .. }) => Some("with_localizations"),
            // The answer then has the id of the message that was posted.
            (_, Route::InteractionResponse { .. }) => Some("with_response"),
            _ => None,
        };
        let query = flag.map(|name| vec![(name, "true".to_owned())]);
        let request = Request::new(route, method).body(plain).params(query);
        let request = request.build(&self.client, &self.authorization, self.proxy.as_deref());
        let request = request.map_err(|_| RestError::BadToken)?.timeout(timeout);
        if files.is_empty() {
            return Ok(request);
        }
        // serenity cannot number several uploads from outside its crate, so the form is ours.
        let mut request = request.build().map_err(RestError::of_transport)?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let mut form = Form::new().text("payload_json", json.to_string());
        for (index, file) in files.into_iter().enumerate() {
            let media_type = file.media_type();
            let part = Part::bytes(file.content).file_name(file.name).mime_str(media_type);
            form = form.part(format!("files[{index}]"), part.map_err(RestError::of_transport)?);
        }
        Ok(RequestBuilder::from_parts(self.client.clone(), request).multipart(form))
    }

    async fn execute(&self, bucket: Bucket, request: RequestBuilder) -> Result<Value, RestError> {
        let response = request.send().await.map_err(RestError::of_transport)?;
        let (status, headers) = (response.status(), response.headers().clone());
        let bytes = response.bytes().await.map_err(RestError::of_transport)?;
        let answer: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if let Some(wait) = self.rate_limiter.record_response(bucket, status, &headers, &answer) {
            let is_block = rate_limiter::is_block(status, &headers, &answer);
            return Err(if is_block { RestError::Blocked(wait) } else { RestError::Limited(wait) });
        }
        match status {
            _ if status.is_success() => Ok(answer),
            // This says nothing about the bot's token, and a stranger's request must never stop the bot.
            StatusCode::UNAUTHORIZED if bucket == Bucket::SignIn => {
                self.rate_limiter.pause_bucket(bucket, SIGN_IN_COOLDOWN);
                Err(RestError::Refused { status: status.as_u16(), code: 0 })
            }
            // An interaction's routes are authorised by its own token, which may simply have expired.
            StatusCode::UNAUTHORIZED if bucket != Bucket::Interaction => {
                self.revoked.cancel();
                Err(RestError::BadToken)
            }
            _ if answer["code"] == code::DMS_OPENED_TOO_FAST => {
                self.rate_limiter.pause_bucket(bucket, DM_COOLDOWN);
                Err(RestError::Limited(DM_COOLDOWN))
            }
            _ if status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT => {
                for field in faulty_fields(&answer["errors"], "") {
                    tracing::error!("Discord finds fault with {field}");
                }
                Err(RestError::Refused { status: status.as_u16(), code: answer["code"].as_u64().unwrap_or_default() })
            }
            _ => Err(RestError::Unavailable(format!("status {status}"))),
        }
    }
}

/// Lists the fields that Discord rejected, each with its error code. Discord's own messages may quote a rack, so they
/// are left out.
fn faulty_fields(errors: &Value, path: &str) -> Vec<String> {
    let fields = errors.as_object().into_iter().flatten();
    let found = fields.flat_map(|(key, inner)| match key.as_str() {
        "_errors" => vec![format!("{path}: {}", inner[0]["code"])],
        _ => faulty_fields(inner, &format!("{path}/{key}")),
    });
    found.collect()
}

/// Reads the `id` of the message or channel that Discord has just created.
pub fn id_of(answer: &Value) -> Result<u64, RestError> {
    let id = answer["id"].as_str().and_then(|id| id.parse().ok()).filter(|&id| id != 0);
    id.ok_or_else(|| RestError::Unavailable("an answer with no id".to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_names_its_fields_and_none_of_their_values() {
        let errors =
            serde_json::json!({ "components": { "0": { "_errors": [{ "code": "TOO_LONG", "message": "AEINRST" }] } } });
        assert_eq!(faulty_fields(&errors, ""), [r#"/components/0: "TOO_LONG""#]);
    }
}
