//! Accepting connections, and the limits and headers that apply to every request.

use std::convert::Infallible;
use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::{DefaultBodyLimit, Request};
use axum::http::{HeaderValue, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;

use super::activity::{self, Activity, ActivityProvider};
use super::problem::Problem;
use super::socket::{self, SocketLimits};
use super::{AppState, BoardUrl, WebState, api, assets};
use crate::service::Service;

/// The largest body or socket message. The largest that the page sends is a tenth of this.
pub(super) const LARGEST_MESSAGE: usize = 4096;
/// The largest request line with its headers.
const LARGEST_HEAD: usize = 32 * 1024;
/// A connection that sends no whole request for this long is closed.
const IDLE_TIMEOUT: Duration = Duration::from_secs(15);
/// The time limit for a request's body and its answer. A review may have to wait for others.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(60);
/// The most open boards in one process, and also the most other connections.
const MAX_CONNECTIONS: u64 = 10_000;
/// File descriptors that are kept for Postgres, Discord and files.
#[cfg(unix)]
const RESERVED_DESCRIPTORS: u64 = 256;

macro_rules! policy {
    () => {
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'"
    };
}
/// Discord shows an Activity in a frame. Being framed gives nothing away, since the page uses no cookie.
const POLICY_WITH_ACTIVITY: &str = policy!();
const POLICY: &str = concat!(policy!(), "; frame-ancestors 'none'");

#[derive(Debug, thiserror::Error)]
#[error("cannot serve the web board on {address} ({cause}): choose another SEVENRACK_WEB_ADDR")]
pub struct BindError {
    address: SocketAddr,
    cause: io::Error,
}

/// A port that is open, and is not being served yet.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
    url: BoardUrl,
}

impl Server {
    /// Without a `url`, links name the address itself.
    pub async fn bind(address: SocketAddr, url: Option<BoardUrl>) -> Result<Self, BindError> {
        let failure = |cause| BindError { address, cause };
        let listener = TcpListener::bind(address).await.map_err(failure)?;
        let address = listener.local_addr().map_err(failure)?;
        Ok(Self { listener, address, url: url.unwrap_or_else(|| BoardUrl::of_address(address)) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn url(&self) -> &BoardUrl {
        &self.url
    }

    /// Serves the board until the handle is dropped. A move that is cut off is made whole or not at all, and the page
    /// sends it again.
    pub fn start(
        self,
        service: Arc<Service>,
        activity: Option<Arc<dyn ActivityProvider>>,
    ) -> AbortOnDropHandle<Infallible> {
        let limit = connection_limit();
        let state = WebState {
            service: service.clone(),
            sockets: SocketLimits::new(limit),
            activity: activity.map(Activity::new),
        };
        let router = router(Arc::new(state));
        AbortOnDropHandle::new(tokio::spawn(async move {
            tokio::select! {
                biased;
                never = service.keep_boards_current() => never,
                never = accept(self.listener, router, limit) => never,
            }
        }))
    }
}

fn router(state: Arc<WebState>) -> Router {
    api::routes()
        .route("/api/live", get(socket::upgrade))
        .route("/api/activity", get(activity::application).post(activity::sign_in))
        .fallback(get(assets::serve))
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE))
        .layer(middleware::from_fn_with_state(state.clone(), with_timeout_and_headers))
        .with_state(state)
}

async fn with_timeout_and_headers(state: AppState, request: Request, next: Next) -> Response {
    let answered = timeout(REQUEST_TIMEOUT, next.run(request)).await;
    let mut response = answered.unwrap_or_else(|_| Problem::Unavailable.into_response());
    let headers = response.headers_mut();
    let policy = if state.activity.is_some() { POLICY_WITH_ACTIVITY } else { POLICY };
    headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(policy));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}

/// This is used in place of `axum::serve`, which limits neither the number of connections nor how long one may idle.
async fn accept(mut listener: TcpListener, router: Router, limit: usize) -> Infallible {
    let permits = Arc::new(Semaphore::new(limit));
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT).max_buf_size(LARGEST_HEAD);
    loop {
        let permit = permits.clone().acquire_owned().await;
        let (stream, _) = Listener::accept(&mut listener).await;
        let _ = stream.set_nodelay(true);
        let connection = builder.serve_connection(TokioIo::new(stream), TowerToHyperService::new(router.clone()));
        tokio::spawn(async move {
            // A browser that goes away is no fault of ours.
            let _ = connection.with_upgrades().await;
            drop(permit);
        });
    }
}

/// Raises the process's limit on open files as far as it may, and returns how many sockets, and how many other
/// connections, fit in it. Browsers can then never take the descriptors that the games need.
fn connection_limit() -> usize {
    #[cfg(unix)]
    let available = {
        use nix::sys::resource::{Resource::RLIMIT_NOFILE, getrlimit, setrlimit};
        let (soft, hard) = getrlimit(RLIMIT_NOFILE).unwrap_or_default();
        let wanted = hard.min(2 * MAX_CONNECTIONS + RESERVED_DESCRIPTORS).max(soft);
        let allowed = if setrlimit(RLIMIT_NOFILE, wanted, hard).is_ok() { wanted } else { soft };
        allowed.saturating_sub(RESERVED_DESCRIPTORS) / 2
    };
    #[cfg(not(unix))]
    let available = MAX_CONNECTIONS;
    available.clamp(32, MAX_CONNECTIONS) as usize
}
