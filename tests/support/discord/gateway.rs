//! The gateway: sessions, shards and resuming.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::state::DiscordState;
use super::{Discord, GuildId, Refused, number, text};

const HEARTBEAT_MILLISECONDS: u64 = 41_250;
const GUILDS_INTENT: u64 = 1;
/// Members, presences and message content.
const PRIVILEGED_INTENTS: u64 = 1 << 1 | 1 << 8 | 1 << 15;
const DAILY_IDENTIFIES: u64 = 1000;
/// How many events a session keeps for a resume.
const BACKLOG: usize = 1000;

/// The queue of frames to send on one WebSocket. Sending `None` drops the connection without a close frame.
type FrameSender = UnboundedSender<Option<Frame>>;

#[derive(Default)]
pub(super) struct Gateway {
    pub url: String,
    pub token_is_valid: bool,
    is_down: bool,
    hangs: bool,
    hung_connections: u64,
    /// The sessions, keyed by the number of the identify that started each, counting from 1.
    sessions: BTreeMap<u64, Session>,
    identifies: u64,
    resumes: u64,
    identifies_left: u64,
    reset_after: Duration,
}

struct Session {
    shard: u64,
    total: u64,
    intents: u64,
    sequence: u64,
    backlog: VecDeque<Frame>,
    link: Option<FrameSender>,
}

impl Session {
    fn serves(&self, server: Option<GuildId>) -> bool {
        server.map_or(0, |server| (server.get() >> 22) % self.total) == self.shard
    }

    fn dispatch(&mut self, event: &str, data: &Value) {
        if ["GUILD_", "CHANNEL_", "THREAD_"].iter().any(|kind| event.starts_with(kind))
            && self.intents & GUILDS_INTENT == 0
        {
            return;
        }
        self.sequence += 1;
        let frame = Frame::text(format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence));
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(frame.clone());
        if let Some(link) = &self.link {
            let _ = link.send(Some(frame));
        }
    }

    fn uses(&self, link: &FrameSender) -> bool {
        self.link.as_ref().is_some_and(|own| own.same_channel(link))
    }
}

impl Gateway {
    pub(super) fn new(url: String) -> Gateway {
        let reset_after = Duration::from_secs(24 * 60 * 60);
        Gateway { url, token_is_valid: true, identifies_left: DAILY_IDENTIFIES, reset_after, ..Gateway::default() }
    }

    pub(super) fn gateway_bot_json(&self, shards: u64) -> Value {
        let (remaining, reset_after) = (self.identifies_left, self.reset_after.as_millis() as u64);
        let limit = json!({"total": DAILY_IDENTIFIES, "remaining": remaining, "reset_after": reset_after, "max_concurrency": 1});
        json!({"url": self.url, "shards": shards, "session_start_limit": limit})
    }

    /// Sends an event to every session of the server's shard, or of shard 0 if there is no server. Returns how many of
    /// those sessions are connected.
    pub(super) fn dispatch(&mut self, server: Option<GuildId>, event: &str, data: &Value) -> usize {
        let mut connected = 0;
        for session in self.sessions.values_mut().filter(|session| session.serves(server)) {
            session.dispatch(event, data);
            connected += usize::from(session.link.is_some());
        }
        connected
    }

    pub(super) fn is_connected(&self, shard: u64, earlier_identifies: u64) -> bool {
        let mut newer = self.sessions.range(earlier_identifies + 1..);
        newer.any(|(_, session)| session.shard == shard && session.link.is_some())
    }

    fn disconnect_all(&mut self, last: Option<Frame>) {
        for link in self.sessions.values_mut().filter_map(|session| session.link.take()) {
            let _ = link.send(last.clone());
        }
    }
}

impl Discord {
    /// How many sessions the bot has begun.
    pub fn identifies(&self) -> u64 {
        self.state().gateway.identifies
    }

    pub fn resumes(&self) -> u64 {
        self.state().gateway.resumes
    }

    /// Waits until the shard has a connection, resumed or new.
    pub async fn wait_for_shard(&self, shard: u64) {
        self.wait_until("the shard to connect", |state| state.gateway.is_connected(shard, 0)).await;
    }

    /// Closes every connection with code 4000. The sessions can be resumed, and keep their events until then.
    pub fn drop_gateway(&self) {
        self.state().gateway.disconnect_all(Some(close(4000, "Unknown error")));
    }

    /// Like [`Discord::drop_gateway`], but sends no close frame, as when the network fails.
    pub fn cut_gateway(&self) {
        self.state().gateway.disconnect_all(None);
    }

    /// Ends every session, so that the bot has to identify again.
    pub fn invalidate_sessions(&self) {
        self.end_sessions_with(4009);
    }

    /// Ends every session with this close code.
    pub fn end_sessions_with(&self, code: u16) {
        let gateway = &mut self.state().gateway;
        gateway.disconnect_all(Some(close(code, "The session is over")));
        gateway.sessions.clear();
    }

    /// With `true`, closes the gateway's connections, and leaves new ones waiting forever for the WebSocket handshake.
    pub fn set_gateway_hanging(&self, hangs: bool) {
        self.state().gateway.hangs = hangs;
        if hangs {
            self.drop_gateway();
        }
    }

    pub async fn wait_for_hung_connection(&self) {
        self.wait_until("a connection to hang", |state| state.gateway.hung_connections > 0).await;
    }

    /// With `true`, closes the gateway's connections, and refuses new ones with 503.
    pub fn set_gateway_down(&self, is_down: bool) {
        self.state().gateway.is_down = is_down;
        if is_down {
            self.drop_gateway();
        }
    }

    /// Sets `session_start_limit`. As on Discord, identifying when none remain invalidates the bot's token.
    pub fn set_identifies_left(&self, remaining: u64, reset_after: Duration) {
        let gateway = &mut self.state().gateway;
        (gateway.identifies_left, gateway.reset_after) = (remaining, reset_after);
    }

    /// Simulates the application's owner resetting the token while the bot is running.
    pub fn revoke_token(&self) {
        let gateway = &mut self.state().gateway;
        gateway.token_is_valid = false;
        gateway.disconnect_all(Some(close(4004, "Authentication failed")));
    }
}

pub(super) async fn connect(State(discord): State<Discord>, upgrade: WebSocketUpgrade) -> Response {
    if discord.state().gateway.is_down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    if discord.state().gateway.hangs {
        discord.state().gateway.hung_connections += 1;
        discord.state().changed.notify_waiters();
        return std::future::pending().await;
    }
    upgrade.on_upgrade(|socket| serve_connection(discord, socket))
}

async fn serve_connection(discord: Discord, mut socket: WebSocket) {
    let (link, mut outgoing) = unbounded_channel();
    send(&link, json!({"op": 10, "d": {"heartbeat_interval": HEARTBEAT_MILLISECONDS}}));
    let mut said_goodbye = false;
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(frame) = frame.flatten() else { break };
                if socket.send(frame).await.is_err() {
                    break;
                }
            }
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(payload))) => discord.state().handle_payload(&link, &payload),
                Some(Ok(Frame::Close(frame))) => said_goodbye = frame.is_some_and(|frame| frame.code <= 1001),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break,
            },
        }
    }
    let mut state = discord.state();
    // Closing with code 1000 or 1001 ends the session. After any other disconnect it can be resumed.
    state.gateway.sessions.retain(|_, session| !(said_goodbye && session.uses(&link)));
    state.gateway.sessions.values_mut().filter(|session| session.uses(&link)).for_each(|session| session.link = None);
    state.changed.notify_waiters();
}

fn send(link: &FrameSender, payload: Value) {
    let _ = link.send(Some(Frame::text(payload.to_string())));
}

fn close(code: u16, reason: &str) -> Frame {
    Frame::Close(Some(CloseFrame { code, reason: reason.into() }))
}

fn closing(code: u32, reason: &str) -> Refused {
    Refused::violation(0, code, reason)
}

impl DiscordState {
    fn handle_payload(&mut self, link: &FrameSender, payload: &str) {
        let payload: Value = serde_json::from_str(payload).unwrap_or_default();
        let identified = self.gateway.sessions.values().any(|session| session.uses(link));
        let outcome = match payload["op"].as_u64() {
            Some(1) => {
                send(link, json!({"op": 11}));
                Ok(())
            }
            Some(2 | 6) if identified => Err(closing(4005, "Already authenticated")),
            Some(2) => self.identify(link, &payload["d"]),
            Some(6) => self.resume(link, &payload["d"]),
            Some(3 | 4 | 8) => Ok(()),
            Some(_) => Err(closing(4001, "Unknown opcode")),
            None => Err(closing(4002, "Decode error")),
        };
        if let Err(refused) = outcome {
            let _ = link.send(Some(close(refused.code as u16, &refused.message)));
            self.refusals.push(Refused { request: format!("gateway op {}", payload["op"]), ..refused });
        }
        self.changed.notify_waiters();
    }

    fn authenticate(&self, data: &Value) -> Result<(), Refused> {
        let is_ours = text(&data["token"]).trim_start_matches("Bot ") == Discord::TOKEN;
        let failed = || closing(4004, "Authentication failed").unavoidable_if(is_ours);
        (is_ours && self.gateway.token_is_valid).then_some(()).ok_or_else(failed)
    }

    fn identify(&mut self, link: &FrameSender, data: &Value) -> Result<(), Refused> {
        self.authenticate(data)?;
        let intents = number(&data["intents"]).ok_or_else(|| closing(4013, "Invalid intent(s)"))?;
        let (shard, total) = (data["shard"][0].as_u64().unwrap_or(0), data["shard"][1].as_u64().unwrap_or(1));
        if intents & PRIVILEGED_INTENTS != 0 {
            return Err(closing(4014, "Disallowed intent(s)"));
        } else if shard >= total {
            return Err(closing(4010, "Invalid shard"));
        } else if self.gateway.identifies_left == 0 {
            self.gateway.token_is_valid = false;
            return Err(closing(4004, "The day's identifies are used up, and the token is reset"));
        }
        self.gateway.identifies_left -= 1;
        self.gateway.identifies += 1;

        let mut session =
            Session { shard, total, intents, sequence: 0, backlog: VecDeque::new(), link: Some(link.clone()) };
        let joined = self.servers.iter().filter(|(id, server)| server.has_bot && session.serves(Some(**id)));
        let servers: Vec<_> = joined.map(|(id, _)| *id).collect();
        let ready = json!({
            "v": 10, "user": self.user_json(Discord::BOT), "shard": [shard, total],
            "guilds": servers.iter().map(|id| json!({"id": id, "unavailable": true})).collect::<Vec<_>>(),
            "session_id": self.gateway.identifies.to_string(), "resume_gateway_url": self.gateway.url,
            "application": {"id": Discord::BOT, "flags": 0},
        });
        session.dispatch("READY", &ready);
        for server in servers {
            session.dispatch("GUILD_CREATE", &self.server_json(server));
        }
        self.gateway.sessions.retain(|_, other| other.link.is_some() || other.shard != shard);
        self.gateway.sessions.insert(self.gateway.identifies, session);
        Ok(())
    }

    fn resume(&mut self, link: &FrameSender, data: &Value) -> Result<(), Refused> {
        self.authenticate(data)?;
        let Some(session) = number(&data["session_id"]).and_then(|id| self.gateway.sessions.get_mut(&id)) else {
            send(link, json!({"op": 9, "d": false}));
            return Ok(());
        };
        let missed = data["seq"].as_u64().and_then(|seen| session.sequence.checked_sub(seen));
        let missed = missed.ok_or_else(|| closing(4007, "Invalid seq"))?;
        let Some(first) = session.backlog.len().checked_sub(missed as usize) else {
            send(link, json!({"op": 9, "d": false}));
            return Ok(());
        };
        for frame in session.backlog.range(first..) {
            let _ = link.send(Some(frame.clone()));
        }
        session.link = Some(link.clone());
        session.dispatch("RESUMED", &json!({}));
        self.gateway.resumes += 1;
        Ok(())
    }
}
