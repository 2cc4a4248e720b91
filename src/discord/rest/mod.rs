//! The one way to Discord's REST API, for tests and production alike.
//!
//! serenity builds the requests, and we send them: its limiter is off behind a proxy, and without
//! it a 429 loses its `retry_after`.

mod body;
mod pace;

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use reqwest::header::CONTENT_LENGTH;
use reqwest::multipart::{Form, Part};
use reqwest::{Client, RequestBuilder, StatusCode, Url, redirect};
use serde_json::Value;
use serenity::http::{LightMethod, Request, Route};
use tokio_util::sync::CancellationToken;

pub use self::body::Body;
pub use self::pace::Bucket;
use self::pace::Pace;
use super::metrics::Metrics;

/// Well within an outbox lease, so that a hung request is never sent twice at once.
const TIMEOUT: Duration = Duration::from_secs(8);
/// An interaction's first answer is worthless after 3 seconds.
const CALLBACK_TIMEOUT: Duration = Duration::from_secs(3);
/// Discord does not say how long to wait when DMs are opened too fast.
const DM_COOLDOWN: Duration = Duration::from_secs(10);
/// So many unanswered requests in a row may be an outage.
const DOUBT_AFTER: u32 = 3;

/// Discord's error codes, as far as they change what we do.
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

/// None of these holds a URL, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("Discord refused it with status {status} and code {code}")]
    Refused { status: u16, code: u64 },
    #[error("rate-limited for {0:?}")]
    Limited(Duration),
    /// Cloudflare turned it away. All requests are held for so long.
    #[error("blocked by Cloudflare")]
    Blocked(Duration),
    #[error("Discord refused the token")]
    BadToken,
    /// It may have taken effect all the same.
    #[error("{0}")]
    Unavailable(String),
}

impl Failure {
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
    /// Where requests go in place of Discord.
    proxy: Option<String>,
    pace: Pace,
    metrics: Metrics,
    /// How many requests in a row Discord has failed to answer.
    unanswered: AtomicU32,
    /// Cancelled when Discord stops taking the token. From then on nothing is sent.
    pub revoked: CancellationToken,
}

impl Rest {
    pub fn new(token: &str, api_url: Option<&Url>, metrics: Metrics) -> reqwest::Result<Self> {
        // A given address is the only place asked: not where it redirects to, nor a proxy from the environment.
        let builder = Client::builder().timeout(TIMEOUT).redirect(redirect::Policy::none());
        Ok(Self {
            client: if api_url.is_some() { builder.no_proxy() } else { builder }.build()?,
            authorization: format!("Bot {token}"),
            proxy: api_url.map(Url::to_string),
            pace: Pace::default(),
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
    ) -> Result<Value, Failure> {
        let plain = body.without_files();
        match (self.send_as_it_is(bucket, method, route, body).await, plain) {
            (Err(Failure::Refused { code: code::UPLOADS_LIMITED, .. }), Some(plain)) => {
                self.send_as_it_is(bucket, method, route, plain).await
            }
            (answer, _) => answer,
        }
    }

    async fn send_as_it_is(
        &self,
        bucket: Bucket,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Value, Failure> {
        if self.revoked.is_cancelled() {
            return Err(Failure::BadToken);
        }
        let queue = self.pace.admit(bucket).map_err(Failure::Limited)?;
        if !queue.is_zero() {
            tokio::time::sleep(queue).await;
            // Another request may have met the global limit while this one queued.
            self.pace.hold().map_or(Ok(()), |wait| Err(Failure::Limited(wait)))?;
        }
        let answer = self.exchange(bucket, self.build(method, route, body)?).await;
        if let Err(failure) = &answer {
            self.metrics.count_failure(failure);
        }
        match answer {
            Err(Failure::Unavailable(_)) => drop(self.unanswered.fetch_add(1, Ordering::Relaxed)),
            _ => self.unanswered.store(0, Ordering::Relaxed),
        }
        answer
    }

    /// Why messages cannot be sent, if they cannot. It costs a request only to learn whether an outage is over.
    pub async fn outage(&self) -> Option<Outage> {
        let probe = |route| self.send(Bucket::Gateway, LightMethod::Get, route, Body::default());
        if self.pace.outage().is_some() && self.pace.hold().is_none() {
            // This route takes the token, so the global limit applies to it. Any other answer ends the outage.
            let _ = probe(Route::GatewayBot).await;
        }
        if let Some(outage) = self.pace.outage() {
            return Some(outage);
        }
        let is_in_doubt = self.unanswered.load(Ordering::Relaxed) >= DOUBT_AFTER;
        (is_in_doubt && probe(Route::Gateway).await.is_err()).then_some(Outage::Unanswered)
    }

    /// For what has no outbox row to be retried from: tries again while that may help, for so long at most.
    pub async fn persist(
        &self,
        patience: Duration,
        bucket: Bucket,
        method: LightMethod,
        route: Route<'_>,
        body: Body,
    ) -> Result<Value, Failure> {
        let (until, mut pause) = (tokio::time::Instant::now() + patience, Duration::from_millis(50));
        let mut may_have_worked = false;
        loop {
            let answer = self.send(bucket, method, route, body.clone()).await;
            may_have_worked |= matches!(answer, Err(Failure::Unavailable(_)));
            pause = match answer {
                Err(Failure::Limited(wait) | Failure::Blocked(wait)) => wait,
                Err(Failure::Unavailable(_)) => pause * 2,
                // On a first try this would mean that another process has answered, with something else.
                Err(Failure::Refused { code: code::ALREADY_ACKNOWLEDGED, .. }) if may_have_worked => {
                    return Ok(Value::Null);
                }
                _ => return answer,
            };
            if tokio::time::Instant::now() + pause > until {
                return answer;
            }
            tokio::time::sleep(pause).await;
        }
    }

    fn build(
        &self,
        method: LightMethod,
        route: Route<'_>,
        Body { json, files }: Body,
    ) -> Result<RequestBuilder, Failure> {
        let timeout = if matches!(route, Route::InteractionResponse { .. }) { CALLBACK_TIMEOUT } else { TIMEOUT };
        let plain = (files.is_empty() && !json.is_null()).then(|| json.to_string().into_bytes());
        // Without this, a command that is read and sent back would lose its translations.
        let reads_commands = matches!((method, route), (LightMethod::Get, Route::Commands { .. }));
        let query = reads_commands.then(|| vec![("with_localizations", "true".to_owned())]);
        let request = Request::new(route, method).body(plain).params(query);
        let request = request.build(&self.client, &self.authorization, self.proxy.as_deref());
        let request = request.map_err(|_| Failure::BadToken)?.timeout(timeout);
        if files.is_empty() {
            return Ok(request);
        }
        // serenity cannot number several uploads from outside its crate, so the form is ours.
        let mut request = request.build().map_err(Failure::of_transport)?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let mut form = Form::new().text("payload_json", json.to_string());
        for (index, file) in files.into_iter().enumerate() {
            let media_type = file.media_type();
            let part = Part::bytes(file.content).file_name(file.name).mime_str(media_type);
            form = form.part(format!("files[{index}]"), part.map_err(Failure::of_transport)?);
        }
        Ok(RequestBuilder::from_parts(self.client.clone(), request).multipart(form))
    }

    async fn exchange(&self, bucket: Bucket, request: RequestBuilder) -> Result<Value, Failure> {
        let response = request.send().await.map_err(Failure::of_transport)?;
        let (status, headers) = (response.status(), response.headers().clone());
        let bytes = response.bytes().await.map_err(Failure::of_transport)?;
        let answer: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        if let Some(wait) = self.pace.learn(bucket, status, &headers, &answer) {
            let is_block = pace::is_block(status, &headers, &answer);
            return Err(if is_block { Failure::Blocked(wait) } else { Failure::Limited(wait) });
        }
        match status {
            _ if status.is_success() => Ok(answer),
            // An interaction's routes are authorised by its own token, which may simply have expired.
            StatusCode::UNAUTHORIZED if bucket != Bucket::Interaction => {
                self.revoked.cancel();
                Err(Failure::BadToken)
            }
            _ if answer["code"] == code::DMS_OPENED_TOO_FAST => {
                self.pace.close(bucket, DM_COOLDOWN);
                Err(Failure::Limited(DM_COOLDOWN))
            }
            _ if status.is_client_error() && status != StatusCode::REQUEST_TIMEOUT => {
                for field in faulty_fields(&answer["errors"], "") {
                    tracing::error!("Discord finds fault with {field}");
                }
                Err(Failure::Refused { status: status.as_u16(), code: answer["code"].as_u64().unwrap_or_default() })
            }
            _ => Err(Failure::Unavailable(format!("status {status}"))),
        }
    }
}

/// Where a refused request is wrong, with Discord's code for how. Its messages may quote a value, so they are left out.
fn faulty_fields(errors: &Value, path: &str) -> Vec<String> {
    let fields = errors.as_object().into_iter().flatten();
    let found = fields.flat_map(|(key, inner)| match key.as_str() {
        "_errors" => vec![format!("{path}: {}", inner[0]["code"])],
        _ => faulty_fields(inner, &format!("{path}/{key}")),
    });
    found.collect()
}

/// The `id` of what Discord has just made.
pub fn id_of(answer: &Value) -> Result<u64, Failure> {
    let id = answer["id"].as_str().and_then(|id| id.parse().ok()).filter(|&id| id != 0);
    id.ok_or_else(|| Failure::Unavailable("an answer with no id".to_owned()))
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
