//! The WebSocket on which a board follows its game.
//!
//! The page sends one message, with its link's secret and the game. From then on it only listens: to a whole snapshot
//! at once and after each change, and to a heartbeat in between.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{Message, WebSocket};
use axum::response::Response;
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

use super::problem::Problem;
use super::server::LARGEST_MESSAGE;
use super::snapshot::Snapshot;
use super::{AppState, WebState};
use crate::service::LinkSecret;
use crate::table::UserId;

const HELLO_TIMEOUT: Duration = Duration::from_secs(10);
/// This is well below the minute after which proxies close a quiet connection. The page expects it too.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(15);
/// A browser that takes longer to accept a message, or leaves this many pings unanswered, is disconnected.
const SEND_TIMEOUT: Duration = Duration::from_secs(15);
const UNANSWERED_PINGS: u8 = 3;
/// The most frames that a browser may send between two heartbeats. It needs to send one.
const FRAMES_IN_A_HEARTBEAT: u8 = 20;
const MAX_BOARDS_OF_A_PERSON: usize = 20;

#[derive(Deserialize)]
struct Hello {
    secret: LinkSecret,
    game: String,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Update {
    Snapshot(Box<Snapshot>),
    Heartbeat(()),
    /// The last message before the socket closes.
    Problem(Problem),
}

/// Counts the open boards, in all and for each person.
pub struct SocketLimits {
    total: Arc<Semaphore>,
    by_person: Mutex<HashMap<UserId, usize>>,
}

/// One of a person's open boards. It is counted until it is dropped.
struct CountedBoard<'a>(&'a SocketLimits, UserId);

impl SocketLimits {
    pub fn new(total: usize) -> Self {
        Self { total: Arc::new(Semaphore::new(total)), by_person: Mutex::default() }
    }

    fn count(&self, user: UserId) -> Result<CountedBoard<'_>, Problem> {
        let mut by_person = self.by_person();
        let open = by_person.entry(user).or_default();
        if *open >= MAX_BOARDS_OF_A_PERSON {
            return Err(Problem::TooManyBoards);
        }
        *open += 1;
        Ok(CountedBoard(self, user))
    }

    fn by_person(&self) -> MutexGuard<'_, HashMap<UserId, usize>> {
        self.by_person.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for CountedBoard<'_> {
    fn drop(&mut self) {
        let mut by_person = self.0.by_person();
        if let Some(open @ 2..) = by_person.remove(&self.1) {
            by_person.insert(self.1, open - 1);
        }
    }
}

pub async fn upgrade(state: AppState, request: WebSocketUpgrade) -> Result<Response, Problem> {
    let permit = state.sockets.total.clone().try_acquire_owned().map_err(|_| Problem::Unavailable)?;
    // The default buffer is 128 kB for each socket.
    let request =
        request.read_buffer_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE).max_message_size(LARGEST_MESSAGE);
    Ok(request.on_upgrade(async move |mut socket| {
        if let Err(problem) = follow(&state, &mut socket).await {
            let _ = send(&mut socket, [text(&Update::Problem(problem)), Message::Close(None)]).await;
        }
        drop(permit);
    }))
}

/// Sends updates until the browser goes away.
async fn follow(state: &WebState, socket: &mut WebSocket) -> Result<(), Problem> {
    let Ok(Some(Ok(Message::Text(hello)))) = timeout(HELLO_TIMEOUT, socket.recv()).await else { return Ok(()) };
    let hello: Hello = serde_json::from_str(&hello).map_err(|_| Problem::BadRequest)?;
    let link = state.service.open_link(&hello.secret).await?;
    let _counted = state.sockets.count(link.user)?;
    let mut subscription = state.service.subscribe(&link, hello.game.parse().map_err(|_| Problem::NoGame)?).await?;

    let mut heartbeat = interval_at(Instant::now() + HEARTBEAT_INTERVAL, HEARTBEAT_INTERVAL);
    heartbeat.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut unanswered_pings, mut frames) = (0, 0);
    loop {
        tokio::select! {
            view = subscription.next() => {
                let snapshot = Box::new(Snapshot::of(&view.ok_or(Problem::Unavailable)?));
                // No new rack reaches a browser that has been signed out, not even before its next heartbeat.
                if snapshot.has_seat() {
                    state.service.check_link(&link).await?;
                }
                send(socket, [text(&Update::Snapshot(snapshot))]).await?;
            }
            _ = heartbeat.tick() => {
                if unanswered_pings == UNANSWERED_PINGS {
                    return Ok(());
                }
                (unanswered_pings, frames) = (unanswered_pings + 1, 0);
                state.service.check_link(&link).await?;
                // A page cannot see pings, so it gets a message as well.
                send(socket, [text(&Update::Heartbeat(())), Message::Ping(Default::default())]).await?;
            }
            received = socket.recv() => match received {
                Some(Ok(Message::Pong(_) | Message::Ping(_))) if frames < FRAMES_IN_A_HEARTBEAT => {
                    (unanswered_pings, frames) = (0, frames + 1);
                }
                _ => return Ok(()),
            },
        }
    }
}

fn text(update: &Update) -> Message {
    // These types hold nothing that JSON cannot express.
    Message::text(serde_json::to_string(update).unwrap_or_default())
}

async fn send<const COUNT: usize>(socket: &mut WebSocket, messages: [Message; COUNT]) -> Result<(), Problem> {
    for message in messages {
        timeout(SEND_TIMEOUT, socket.send(message)).await.ok().and_then(Result::ok).ok_or(Problem::Unavailable)?;
    }
    Ok(())
}
