//! The control server's routes. `web/tests/control.ts` is their client, and says what each request does.

use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::runtime::Handle;
use tokio::sync::Mutex;
use tokio::task::spawn_blocking;

use super::setup::{Request, Setup, Start};

type Setups = Arc<Mutex<HashMap<u32, Arc<Mutex<Setup>>>>>;
type Outcome = Result<Json<Value>, (StatusCode, String)>;

pub fn router() -> Router {
    Router::new().route("/", post(start)).route("/{setup}", post(act).delete(end)).with_state(Setups::default())
}

async fn start(State(setups): State<Setups>, Json(start): Json<Start>) -> Outcome {
    catching_panics(async move || {
        let (id, (setup, addresses)) = (rand::random(), Setup::start(start).await);
        setups.lock().await.insert(id, Arc::new(Mutex::new(setup)));
        json!({ "id": id, "addresses": addresses })
    })
    .await
}

async fn act(State(setups): State<Setups>, Path(id): Path<u32>, Json(request): Json<Request>) -> Outcome {
    catching_panics(async move || {
        let setup = setups.lock().await.get(&id).expect("no such set-up").clone();
        setup.lock().await.carry_out(request).await
    })
    .await
}

async fn end(State(setups): State<Setups>, Path(id): Path<u32>) -> Outcome {
    catching_panics(async move || {
        let setup = setups.lock().await.remove(&id).expect("no such set-up");
        setup.lock().await.end().await;
        Value::Null
    })
    .await
}

/// The helpers report a failure by panicking. Its message becomes the response, and so fails the browser test.
/// The work gets a thread of its own, because not all of their futures are `Send`.
async fn catching_panics(work: impl AsyncFnOnce() -> Value + Send + 'static) -> Outcome {
    let done = spawn_blocking(move || Handle::current().block_on(work())).await;
    done.map(Json).map_err(|panic| (StatusCode::INTERNAL_SERVER_ERROR, panic.to_string()))
}
