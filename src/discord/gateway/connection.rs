//! One connection to Discord's gateway, from opening it to its end.
//!
//! serenity's shard runner is not used, because it waits for a connection without a time limit, does not report that it
//! is waiting, and spins after some close codes. Here every wait has a limit, and every end says what to do next.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use crate::discord::setup::SetupError;
use crate::service::Shard;

/// The time limit for opening the connection, for its first payload, for each write, and for the answer to a heartbeat.
const TIMEOUT: Duration = Duration::from_secs(10);
/// The time limit for a session to start or resume. Discord may take some seconds to gather a shard's servers.
const SESSION_TIMEOUT: Duration = Duration::from_secs(30);

/// The gateway's opcodes.
mod op {
    pub const DISPATCH: u8 = 0;
    pub const HEARTBEAT: u8 = 1;
    pub const IDENTIFY: u8 = 2;
    pub const RESUME: u8 = 6;
    pub const RECONNECT: u8 = 7;
    pub const INVALID_SESSION: u8 = 9;
    pub const HELLO: u8 = 10;
    pub const HEARTBEAT_ACK: u8 = 11;
}

/// Why a connection ended, and so what to do next.
#[derive(Debug)]
pub enum Disconnect {
    /// Connect again, and resume the session if there is one.
    Resumable(String),
    /// Connect again, and identify.
    SessionEnded(String),
    /// Connecting again would only be refused again.
    Fatal(SetupError),
}

impl Disconnect {
    fn of_close_code(code: u16) -> Self {
        match code {
            4004 => Self::Fatal(SetupError::BadToken),
            4010 | 4011 => Self::Fatal(SetupError::Shards(code)),
            4012..=4014 => Self::Fatal(SetupError::Gateway(code)),
            4003 | 4007 | 4009 => Self::SessionEnded(format!("close code {code}")),
            _ => Self::Resumable(format!("close code {code}")),
        }
    }

    fn lost(cause: impl ToString) -> Self {
        Self::Resumable(cause.to_string())
    }
}

/// What is needed to carry on after a lost connection, with no event missed.
pub struct Session {
    id: String,
    pub resume_url: Option<String>,
    sequence: u64,
}

/// Something that has happened on Discord. Its data may hold an interaction's token, so there is no `Debug`.
pub struct Event {
    pub name: String,
    pub data: Value,
}

impl Event {
    /// Whether it says that the session has started or resumed.
    pub fn opens_session(&self) -> bool {
        matches!(self.name.as_str(), "READY" | "RESUMED")
    }
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    #[serde(default)]
    d: Value,
    s: Option<u64>,
    t: Option<String>,
}

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Connection {
    socket: Socket,
    heartbeat_interval: Duration,
    next_heartbeat: Instant,
    /// Set while a heartbeat is unanswered.
    ack_deadline: Option<Instant>,
    /// Set until the session has started or resumed.
    session_deadline: Option<Instant>,
}

impl Connection {
    /// Connects, and waits for Discord's Hello.
    pub async fn open(url: &str) -> Result<Self, Disconnect> {
        let greeted = async {
            let mut url = reqwest::Url::parse(url).map_err(Disconnect::lost)?;
            url.set_query(Some("v=10&encoding=json"));
            let connected = tokio_tungstenite::connect_async_with_config(url.as_str(), None, true).await;
            let (mut socket, _) = connected.map_err(Disconnect::lost)?;
            let hello = receive(&mut socket).await?;
            let interval = hello.d["heartbeat_interval"].as_u64().filter(|_| hello.op == op::HELLO);
            let interval = interval.ok_or_else(|| Disconnect::lost("the first payload was not Hello"))?;
            Ok((socket, Duration::from_millis(interval.clamp(100, 3_600_000))))
        };
        let (socket, heartbeat_interval) =
            timeout(TIMEOUT, greeted).await.map_err(|_| Disconnect::lost("the connection was not answered"))??;
        Ok(Self {
            socket,
            heartbeat_interval,
            // Discord asks for a random first heartbeat, so that clients do not all send theirs at once.
            next_heartbeat: Instant::now() + heartbeat_interval.mul_f64(rand::random()),
            ack_deadline: None,
            session_deadline: Some(Instant::now() + SESSION_TIMEOUT),
        })
    }

    pub async fn identify(&mut self, token: &str, shard: Shard) -> Result<(), Disconnect> {
        let name = env!("CARGO_PKG_NAME");
        let data = json!({
            "token": format!("Bot {token}"),
            "shard": [shard.number, shard.total],
            "intents": GatewayIntents::GUILDS.bits(),
            "properties": { "os": std::env::consts::OS, "browser": name, "device": name },
        });
        self.send(op::IDENTIFY, data).await
    }

    pub async fn resume(&mut self, token: &str, session: &Session) -> Result<(), Disconnect> {
        let data = json!({ "token": format!("Bot {token}"), "session_id": session.id, "seq": session.sequence });
        self.send(op::RESUME, data).await
    }

    /// Waits for the next event, and meanwhile sends the heartbeats. It keeps `session` up to date.
    pub async fn next_event(&mut self, session: &mut Option<Session>) -> Result<Event, Disconnect> {
        loop {
            let deadline = [self.ack_deadline, self.session_deadline].into_iter().flatten().min();
            let wake = deadline.map_or(self.next_heartbeat, |deadline| deadline.min(self.next_heartbeat));
            let payload = tokio::select! {
                // An answer that has arrived counts, even if this process was too busy to read it in time.
                biased;
                payload = receive(&mut self.socket) => Some(payload?),
                () = sleep_until(wake) => None,
            };
            if payload.is_none() && deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                return Err(Disconnect::lost("the gateway stopped answering"));
            }
            let is_asked_for = payload.as_ref().is_some_and(|payload| payload.op == op::HEARTBEAT);
            if is_asked_for || self.next_heartbeat <= Instant::now() {
                self.next_heartbeat = Instant::now() + self.heartbeat_interval;
                self.ack_deadline.get_or_insert(Instant::now() + TIMEOUT);
                self.send(op::HEARTBEAT, json!(session.as_ref().map(|session| session.sequence))).await?;
            }
            let Some(payload) = payload else { continue };
            match payload.op {
                op::DISPATCH => return Ok(self.record_event(payload, session)),
                op::HEARTBEAT_ACK => self.ack_deadline = None,
                op::RECONNECT => return Err(Disconnect::lost("Discord asked for a new connection")),
                op::INVALID_SESSION if payload.d == true => {
                    return Err(Disconnect::lost("the session was interrupted"));
                }
                op::INVALID_SESSION => return Err(Disconnect::SessionEnded("the session is not valid".to_owned())),
                _ => {}
            }
        }
    }

    /// Ends the session, so that Discord shows the bot as offline at once. Dropping the connection leaves it resumable.
    pub async fn close(mut self) {
        let goodbye = CloseFrame { code: CloseCode::Normal, reason: "".into() };
        let _ = timeout(Duration::from_secs(1), self.socket.close(Some(goodbye))).await;
    }

    fn record_event(&mut self, payload: Payload, session: &mut Option<Session>) -> Event {
        let event = Event { name: payload.t.unwrap_or_default(), data: payload.d };
        if event.name == "READY" {
            let text = |key: &str| event.data[key].as_str().map(str::to_owned);
            *session = text("session_id").map(|id| Session { id, resume_url: text("resume_gateway_url"), sequence: 0 });
        }
        if let (Some(session), Some(sequence)) = (session, payload.s) {
            session.sequence = sequence;
        }
        if event.opens_session() {
            self.session_deadline = None;
        }
        event
    }

    async fn send(&mut self, op: u8, data: Value) -> Result<(), Disconnect> {
        let sent = timeout(TIMEOUT, self.socket.send(Message::Text(json!({ "op": op, "d": data }).to_string()))).await;
        sent.map_err(|_| Disconnect::lost("the gateway stopped reading"))?.map_err(Disconnect::lost)
    }
}

async fn receive(socket: &mut Socket) -> Result<Payload, Disconnect> {
    loop {
        let message = socket.next().await.ok_or_else(|| Disconnect::lost("the connection was closed"))?;
        match message.map_err(Disconnect::lost)? {
            Message::Text(text) => match serde_json::from_str(&text) {
                Ok(payload) => return Ok(payload),
                // The error could quote the payload, which may hold a token.
                Err(_) => tracing::warn!("the gateway sent a payload that cannot be read"),
            },
            Message::Close(frame) => {
                return Err(Disconnect::of_close_code(frame.map_or(CloseCode::Status, |frame| frame.code).into()));
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::*;

    /// The stand-in for Discord has no TLS, so only this shows that the build can speak it.
    #[tokio::test]
    async fn a_secure_address_gets_a_tls_handshake() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("wss://{}", listener.local_addr().unwrap());
        let first_byte = async { listener.accept().await.unwrap().0.read_u8().await.unwrap() };
        let (opened, first_byte) = tokio::join!(Connection::open(&url), first_byte);
        assert!(matches!(opened, Err(Disconnect::Resumable(_))));
        assert_eq!(first_byte, 0x16, "a TLS record of the type handshake");
    }
}
