//! The web board: the page, and the JSON API that it uses. It serves the games of whichever front end starts it.
//!
//! A browser shows a link's secret with every request. `socket` sends it a whole `snapshot` whenever its game changes,
//! and `api` takes its moves. The page's source is in the `web` folder, and `assets` serves the built files.

mod activity;
mod api;
mod assets;
mod assistance;
mod problem;
mod puzzles;
mod requests;
mod server;
mod snapshot;
mod socket;
mod url;

use std::sync::Arc;

pub use self::activity::{ActivityProvider, ActivityUser, SignInError};
pub use self::server::{BindError, Server};
pub use self::url::BoardUrl;
use crate::service::Service;

/// What every request's handler needs.
struct WebState {
    service: Arc<Service>,
    sockets: socket::SocketLimits,
    activity: Option<activity::Activity>,
}

type AppState = axum::extract::State<Arc<WebState>>;
