//! What both the bot and the terminal game need: an async runtime, the database, and the signals that stop them.

use std::sync::Arc;
use std::time::Duration;

use super::settings::Settings;
use crate::service::{FrontEnd, Service};
use crate::store::Database;

/// A search that is still running when all else is done is not worth waiting for.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(100);

pub fn block_on<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
    Ok(result)
}

pub async fn open_database(settings: &Settings) -> anyhow::Result<Database> {
    Ok(Database::open(settings.database_url.as_deref(), &settings.data_dir, &settings.postgres_sources()).await?)
}

/// Runs a front end on the service, and closes the database however it ends.
pub fn with_service(
    settings: &Settings,
    front_end: FrontEnd,
    run: impl AsyncFnOnce(Arc<Service>, ShutdownSignal) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let lexicon_store = settings.lexicon_store()?;
    block_on(async {
        let stop = ShutdownSignal::listen()?;
        let database = Arc::new(open_database(settings).await?);
        let ended = run(Service::new(database.clone(), front_end, lexicon_store, settings.cache_dir()), stop).await;
        database.close().await;
        ended
    })?
}

/// The signals that stop the program: Ctrl-C, SIGTERM, and the hangup when its terminal closes.
pub struct ShutdownSignal {
    #[cfg(unix)]
    signals: Vec<tokio::signal::unix::Signal>,
}

#[cfg(unix)]
impl ShutdownSignal {
    fn listen() -> std::io::Result<Self> {
        use std::io::IsTerminal;
        use tokio::signal::unix::{SignalKind, signal};
        // Under `nohup` there is no terminal, and a hangup must stay ignored.
        let hangup = std::io::stderr().is_terminal().then(SignalKind::hangup);
        let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup);
        Ok(Self { signals: kinds.map(signal).collect::<Result<_, _>>()? })
    }

    pub async fn received(mut self) {
        futures::future::select_all(self.signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    }
}

#[cfg(not(unix))]
impl ShutdownSignal {
    fn listen() -> std::io::Result<Self> {
        Ok(Self {})
    }

    pub async fn received(self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
