//! The REST API: reading a request, routing it, and writing the response.

use std::time::Instant;

use axum::Json;
use axum::body::{Bytes, to_bytes};
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use reqwest::Url;
use serde_json::{Value, json};

use super::interactions::id_of;
use super::refusal::{Checked, Refused};
use super::state::DiscordState;
use super::{ChannelId, Discord, Fault, GuildId, MessageId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    CurrentUser,
    Application,
    GetCommands,
    PutCommands,
    Callback,
    FollowUp,
    GetReply,
    EditReply,
    DeleteReply,
    OpenDm,
    GetChannel,
    CreateMessage,
    GetMessage,
    EditMessage,
    DeleteMessage,
    CreateThread,
    GetActiveThreads,
    ExchangeCode,
    GetActivityInstance,
    Unknown,
}

impl Route {
    /// Whether the route uses an interaction's token. Such routes need no bot token and are not rate limited.
    pub fn is_interaction(self) -> bool {
        matches!(self, Route::Callback | Route::FollowUp | Route::GetReply | Route::EditReply | Route::DeleteReply)
    }
}

/// A record of one REST request from the bot.
#[derive(Clone, Debug)]
pub struct Call {
    pub route: Route,
    /// The channel in the request's path, or else the channel of its interaction.
    pub channel: Option<ChannelId>,
    /// The response's HTTP status. It is 0 until the response is sent, and stays 0 if the call hangs.
    pub status: u16,
    pub fault: Option<Fault>,
    pub at: Instant,
    message: Option<MessageId>,
    interaction: Option<u64>,
    instance: Option<String>,
    server: Option<GuildId>,
}

pub(super) struct Body {
    pub json: Value,
    pub files: Vec<Upload>,
}

#[derive(Clone)]
pub(super) struct Upload {
    pub index: u64,
    pub name: String,
    pub bytes: Bytes,
}

impl Body {
    /// Returns the JSON under `key` as a body of its own, with the same uploads.
    pub(super) fn part(&self, key: &str) -> Body {
        Body { json: self.json[key].clone(), files: self.files.clone() }
    }
}

pub(super) async fn serve(State(discord): State<Discord>, request: Request) -> Response {
    let mut call = route(request.method().as_str(), request.uri().path());
    let line = format!("{} {}", request.method(), request.uri().path());
    let authorization = request.headers().get(AUTHORIZATION).and_then(|it| it.to_str().ok());
    let authorization = authorization.unwrap_or_default().to_owned();
    let with_response = request.uri().query().is_some_and(|query| query.contains("with_response=true"));
    // An incomplete body means that the bot was killed while sending it, so it does not count as a violation.
    let is_form = call.route == Route::ExchangeCode;
    let body = if is_form { read_form(request).await } else { read_body(request).await };
    let Some(body) = body else { return StatusCode::BAD_REQUEST.into_response() };

    // The schema does not describe the exchange of a code.
    if let Ok(body) = &body
        && !is_form
    {
        discord.check_against_schema(&line, call.route, &body.json);
    }
    let index = discord.state().begin(&mut call);
    if let Some(Fault::Delay(delay)) = call.fault {
        tokio::time::sleep(delay).await;
    }
    let mut response = None;
    if call.fault.is_none_or(Fault::takes_effect) {
        response = Some(discord.state().respond(&call, line, &authorization, with_response, body));
    }
    let response = match call.fault {
        Some(fault) => fault.response(call.route, response).await,
        None => response.expect("a call without a fault takes effect"),
    };
    let mut state = discord.state();
    state.calls[index].status = response.status().as_u16();
    state.changed.notify_waiters();
    response
}

pub(super) fn error_response(status: u16, code: u32, message: &str) -> Response {
    (StatusCode::from_u16(status).unwrap(), Json(json!({"code": code, "message": message}))).into_response()
}

fn route(method: &str, path: &str) -> Call {
    let path = path.strip_prefix("/api/v10/").unwrap_or_default().replace("%40", "@");
    let segments: Vec<_> = path.split('/').collect();
    let ours = |application: &str| application.parse() == Ok(Discord::BOT.get());
    let route = match (method, &segments[..]) {
        ("GET", ["gateway"]) => Route::Gateway,
        ("GET", ["gateway", "bot"]) => Route::GatewayBot,
        ("GET", ["users", "@me"]) => Route::CurrentUser,
        ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => Route::Application,
        ("GET", ["applications", application, "commands"]) if ours(application) => Route::GetCommands,
        ("PUT", ["applications", application, "commands"]) if ours(application) => Route::PutCommands,
        ("POST", ["interactions", _, _, "callback"]) => Route::Callback,
        ("POST", ["webhooks", application, _]) if ours(application) => Route::FollowUp,
        ("GET", ["webhooks", application, _, "messages", _]) if ours(application) => Route::GetReply,
        ("PATCH", ["webhooks", application, _, "messages", _]) if ours(application) => Route::EditReply,
        ("DELETE", ["webhooks", application, _, "messages", _]) if ours(application) => Route::DeleteReply,
        ("POST", ["users", "@me", "channels"]) => Route::OpenDm,
        ("GET", ["channels", _]) => Route::GetChannel,
        ("POST", ["channels", _, "messages"]) => Route::CreateMessage,
        ("GET", ["channels", _, "messages", _]) => Route::GetMessage,
        ("PATCH", ["channels", _, "messages", _]) => Route::EditMessage,
        ("DELETE", ["channels", _, "messages", _]) => Route::DeleteMessage,
        ("POST", ["channels", _, "threads"] | ["channels", _, "messages", _, "threads"]) => Route::CreateThread,
        ("GET", ["guilds", _, "threads", "active"]) => Route::GetActiveThreads,
        ("POST", ["oauth2", "token"]) => Route::ExchangeCode,
        ("GET", ["applications", application, "activity-instances", _]) if ours(application) => {
            Route::GetActivityInstance
        }
        _ => Route::Unknown,
    };
    let after = |word| segments.iter().skip_while(move |segment| **segment != word).nth(1);
    let interaction = match segments[..] {
        ["interactions", id, token, ..] => id_of(token).filter(|own| id.parse() == Ok(*own)),
        ["webhooks", _, token, ..] => id_of(token),
        _ => None,
    };
    let channel = after("channels").and_then(|id| id.parse().ok());
    let message = after("messages").and_then(|id| id.parse().ok());
    let instance = after("activity-instances").map(ToString::to_string);
    let server = after("guilds").and_then(|id| id.parse().ok());
    Call { route, channel, status: 0, fault: None, at: Instant::now(), message, interaction, instance, server }
}

/// Reads a form-encoded body as a JSON object of strings.
async fn read_form(request: Request) -> Option<Checked<Body>> {
    if request.headers().get(CONTENT_TYPE).is_none_or(|it| it != "application/x-www-form-urlencoded") {
        return Some(Err(Refused::violation(400, 0, "invalid_request")));
    }
    let encoded = to_bytes(request.into_body(), usize::MAX).await.ok()?;
    let url = Url::parse(&format!("form:?{}", String::from_utf8_lossy(&encoded))).ok()?;
    Some(Ok(Body { json: url.query_pairs().collect(), files: Vec::new() }))
}

async fn read_body(request: Request) -> Option<Checked<Body>> {
    let content_type = request.headers().get(CONTENT_TYPE).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let (is_multipart, is_json) =
        (content_type.starts_with("multipart/"), content_type.starts_with("application/json"));
    let (mut json, mut files) = (Bytes::new(), Vec::new());
    if is_multipart {
        let mut parts = Multipart::from_request(request, &()).await.ok()?;
        while let Some(part) = parts.next_field().await.ok()? {
            let index = part.name().and_then(|name| name.strip_prefix("files[")?.strip_suffix(']')?.parse().ok());
            match part.file_name().map(String::from) {
                Some(name) => files.push(Upload { index: index.unwrap_or(0), name, bytes: part.bytes().await.ok()? }),
                None if part.name() == Some("payload_json") => json = part.bytes().await.ok()?,
                None => {}
            }
        }
    } else {
        json = to_bytes(request.into_body(), usize::MAX).await.ok()?;
    }
    Some(if json.is_empty() {
        Ok(Body { json: Value::Null, files })
    } else if is_multipart || is_json {
        let invalid = |_| Refused::violation(400, 50109, "The request body contains invalid JSON.");
        serde_json::from_slice(&json).map(|json| Body { json, files }).map_err(invalid)
    } else {
        Err(Refused::invalid("Content-Type: not JSON or multipart"))
    })
}

impl DiscordState {
    /// Records the call and picks the fault to inject, if any. Returns the call's index in `calls`.
    fn begin(&mut self, call: &mut Call) -> usize {
        let interaction = call.interaction.and_then(|id| self.interactions.get(&id));
        call.channel = call.channel.or(interaction.map(|interaction| interaction.channel));
        call.fault = self.faults.pick(call);
        if let (Some(_), Some(interaction)) = (call.fault, call.interaction) {
            self.mark_interfered(interaction);
        }
        self.calls.push(call.clone());
        self.changed.notify_waiters();
        self.calls.len() - 1
    }

    fn respond(
        &mut self,
        call: &Call,
        line: String,
        authorization: &str,
        with_response: bool,
        body: Checked<Body>,
    ) -> Response {
        let mut headers = HeaderMap::new();
        let authorised = authorization.strip_prefix("Bot ") == Some(Discord::TOKEN);
        let bearer = authorization.strip_prefix("Bearer ").filter(|_| call.route == Route::CurrentUser);
        let needs_token = bearer.is_none()
            && !call.route.is_interaction()
            && !matches!(call.route, Route::Gateway | Route::ExchangeCode);
        if self.options.rate_limits && needs_token {
            match self.rate_limits.admit(call) {
                Ok(limit) => headers = limit,
                Err(exceeded) => {
                    self.refusals.push(Refused { request: line, ..Refused::violation(429, 0, "rate limited") });
                    return exceeded.into_response();
                }
            }
        }
        let outcome = if needs_token && !(authorised && self.gateway.token_is_valid) {
            Err(Refused::violation(401, 0, "401: Unauthorized").unavoidable_if(authorised))
        } else if let Some(access_token) = bearer {
            self.bearer_json(access_token)
        } else {
            body.and_then(|body| self.carry_out(call, with_response, &body))
        };
        let response = match outcome {
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            Ok(json) => Json(json).into_response(),
            Err(refused) => {
                let response = error_response(refused.status, refused.code, &refused.message);
                self.refusals.push(Refused { request: line, ..refused });
                response
            }
        };
        (headers, response).into_response()
    }

    fn carry_out(&mut self, call: &Call, with_response: bool, body: &Body) -> Checked<Value> {
        let channel = || call.channel.ok_or_else(|| Refused::invalid("channel_id: not a snowflake"));
        let message = || call.message.ok_or_else(|| Refused::invalid("message_id: not a snowflake"));
        let shown = match call.route {
            Route::Gateway => return Ok(json!({"url": self.gateway.url})),
            Route::GatewayBot => return Ok(self.gateway.gateway_bot_json(self.options.shards)),
            Route::CurrentUser => return Ok(self.user_json(Discord::BOT)),
            Route::Application => return Ok(self.application_json()),
            Route::GetCommands => return Ok(json!(self.commands)),
            Route::PutCommands => return self.register(&body.json),
            Route::ExchangeCode => return self.exchange_code(&body.json),
            Route::GetActivityInstance => return self.instance_json(call.instance.as_deref()),
            Route::OpenDm => return self.open_dm(body),
            Route::GetChannel => return self.check_access(channel()?).and_then(|_| Ok(self.channel_json(channel()?))),
            Route::CreateThread => return self.create_thread(channel()?, call.message, body),
            Route::GetActiveThreads => return Ok(self.active_threads_json(call.server)),
            Route::Callback => {
                let message = self.callback(call.interaction, body)?;
                let full = || {
                    let resource =
                        json!({"type": body.json["type"], "message": message.map(|it| self.message_json(&it))});
                    json!({"interaction": {"id": call.interaction.map(|id| id.to_string())}, "resource": resource})
                };
                return Ok(with_response.then(full).into());
            }
            Route::DeleteReply => return self.delete_reply(call.interaction, call.message).map(|()| Value::Null),
            Route::DeleteMessage => {
                let found = self.find_message(channel()?, message()?)?;
                self.messages.remove(&found.id);
                return Ok(Value::Null);
            }
            Route::Unknown => return Err(Refused::violation(404, 0, "404: Not Found")),
            Route::FollowUp => self.follow_up(call.interaction, body),
            Route::GetReply => self.find_reply(call.interaction, call.message),
            Route::EditReply => self.edit_reply(call.interaction, call.message, body),
            Route::CreateMessage => self.create_message(channel()?, body),
            Route::GetMessage => self.find_message(channel()?, message()?),
            Route::EditMessage => self.edit_message(channel()?, message()?, body),
        };
        Ok(self.message_json(&shown?))
    }
}
