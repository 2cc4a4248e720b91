//! A client of the web board's API, which does what the page does.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use reqwest::{Client, Method, RequestBuilder};
use serde_json::{Value, json};
use sevenrack::rules::{BOARD_SIZE, Play};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::WAIT_LIMIT;

/// An idle connection is given up before the server closes it. A browser would send a request again if the two crossed,
/// but this client would fail.
const IDLE_TIME: Duration = Duration::from_secs(12);

/// Someone who holds a link.
#[derive(Clone)]
pub struct Browser {
    pub origin: String,
    pub secret: String,
    client: Client,
}

/// A response's status and its JSON, which is `null` if it has none.
#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    pub status: u16,
    pub json: Value,
}

impl Browser {
    pub fn open(link: &str) -> Browser {
        let (origin, secret) = link.split_once("/#").unwrap();
        let client = Client::builder().no_proxy().timeout(WAIT_LIMIT).pool_idle_timeout(IDLE_TIME).build().unwrap();
        Browser { origin: origin.to_owned(), secret: secret.to_owned(), client }
    }

    pub fn without_link(origin: &str) -> Browser {
        Browser::open(&format!("{origin}/#"))
    }

    /// Returns a browser that sends the same secret to another process.
    pub fn at(&self, origin: &str) -> Browser {
        Browser { origin: origin.to_owned(), ..self.clone() }
    }

    /// Returns a browser that sends another secret, over the same connections.
    pub fn with_secret(&self, secret: &str) -> Browser {
        Browser { secret: secret.to_owned(), ..self.clone() }
    }

    pub fn request(&self, method: Method, path: &str) -> RequestBuilder {
        self.client.request(method, format!("{}/{path}", self.origin)).bearer_auth(&self.secret)
    }

    pub async fn get(&self, path: &str) -> Answer {
        Answer::to(self.request(Method::GET, path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        Answer::to(self.request(Method::POST, path).json(&body)).await
    }

    pub async fn score(&self, game: i64, tiles: Value) -> Answer {
        self.post(&format!("api/games/{game}/score"), json!({ "tiles": tiles })).await
    }

    /// Makes a move in the game and at the turn that the snapshot shows.
    pub async fn make_move(&self, snapshot: &Value, made: Value) -> Answer {
        let path = format!("api/games/{}/moves", snapshot["id"].as_str().unwrap());
        self.post(&path, json!({ "turn": snapshot["turn"], "move": made })).await
    }

    /// Opens a socket, and sends nothing on it.
    pub async fn connect(&self) -> Socket {
        let url = format!("{}/api/live", self.origin.replacen("http", "ws", 1));
        Socket(connect_async_with_config(url, None, true).await.unwrap().0)
    }

    /// Opens a socket, and asks to follow the game.
    pub async fn follow(&self, game: i64) -> Socket {
        let mut socket = self.connect().await;
        socket.send(json!({ "secret": self.secret, "game": game.to_string() }).to_string()).await;
        socket
    }

    pub async fn snapshot(&self, game: i64) -> Value {
        self.follow(game).await.snapshot().await
    }
}

impl Answer {
    pub async fn to(request: RequestBuilder) -> Answer {
        let response = request.send().await.unwrap();
        let status = response.status().as_u16();
        Answer { status, json: serde_json::from_slice(&response.bytes().await.unwrap()).unwrap_or_default() }
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        assert_eq!(self.status, 200, "{}", self.json);
        self.json
    }

    #[track_caller]
    pub fn assert_refused(&self, status: u16, problem: &str) {
        assert_eq!(*self, Answer { status, json: json!({ "problem": problem }) });
    }
}

pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn send(&mut self, text: String) {
        self.0.send(Message::Text(text)).await.unwrap();
    }

    /// Waits, with no time limit, for the next message of any kind. Returns `None` once the socket has closed.
    pub async fn next_text(&mut self) -> Option<String> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(text);
            }
        }
    }

    /// Returns the next message that is no heartbeat, or `None` once the socket has closed.
    pub async fn next_change(&mut self) -> Option<String> {
        let next = async {
            loop {
                let text = self.next_text().await?;
                if !text.starts_with(r#"{"heartbeat""#) {
                    return Some(text);
                }
            }
        };
        timeout(WAIT_LIMIT, next).await.expect("nothing came on the socket")
    }

    /// The same, as JSON.
    pub async fn next(&mut self) -> Option<Value> {
        Some(serde_json::from_str(&self.next_change().await?).unwrap())
    }

    pub async fn snapshot(&mut self) -> Value {
        let mut update = self.next().await.expect("the socket has closed");
        assert!(update["snapshot"].is_object(), "{update}");
        update["snapshot"].take()
    }

    /// Returns the next snapshot that matches.
    pub async fn snapshot_where(&mut self, matches: impl Fn(&Value) -> bool) -> Value {
        loop {
            let snapshot = self.snapshot().await;
            if matches(&snapshot) {
                return snapshot;
            }
        }
    }

    /// Asserts that the next message is this problem, and that the socket then closes.
    pub async fn assert_refused(&mut self, problem: &str) {
        assert_eq!(self.next().await, Some(json!({ "problem": problem })));
        assert_eq!(self.next().await, None);
    }
}

/// Returns a play's new tiles as the page sends them.
pub fn laid_tiles(play: &Play) -> Value {
    let tiles = play.placed().map(|(square, tile)| {
        let square = square.row() * BOARD_SIZE + square.column();
        json!({ "square": square, "letter": tile.letter.text(), "blank": tile.is_blank })
    });
    tiles.collect()
}
