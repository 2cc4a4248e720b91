//! What the bot and the terminal game both need around them: a runtime, the database, and a way to be stopped.

use std::sync::Arc;
use std::time::Duration;

use super::settings::Settings;
use crate::service::{Front, Service};
use crate::store::Database;

/// A search that is still running when all else is done is not worth waiting for.
const LAST_WAIT: Duration = Duration::from_millis(100);

pub fn block_on<T>(work: impl Future<Output = T>) -> std::io::Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    runtime.shutdown_timeout(LAST_WAIT);
    Ok(result)
}

pub async fn open_database(settings: &Settings) -> anyhow::Result<Database> {
    Ok(Database::open(settings.database_url.as_deref(), &settings.data_dir, &settings.postgres_sources()).await?)
}

/// Runs a front end on the service, and closes the database however it ends.
pub fn with_service(
    settings: &Settings,
    front: Front,
    run: impl AsyncFnOnce(Arc<Service>, Stop) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let shelf = settings.shelf()?;
    block_on(async {
        let stop = Stop::listen()?;
        let database = Arc::new(open_database(settings).await?);
        let ended = run(Service::new(database.clone(), front, shelf, settings.cache_dir()), stop).await;
        database.close().await;
        ended
    })?
}

/// Ctrl-C, SIGTERM, or the terminal going away.
pub struct Stop {
    #[cfg(unix)]
    signals: Vec<tokio::signal::unix::Signal>,
}

#[cfg(unix)]
impl Stop {
    fn listen() -> std::io::Result<Self> {
        use std::io::IsTerminal;
        use tokio::signal::unix::{SignalKind, signal};
        // Under `nohup` there is no terminal, and a hangup must stay ignored.
        let hangup = std::io::stderr().is_terminal().then(SignalKind::hangup);
        let kinds = [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup);
        Ok(Self { signals: kinds.map(signal).collect::<Result<_, _>>()? })
    }

    pub async fn asked(mut self) {
        futures::future::select_all(self.signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    }
}

#[cfg(not(unix))]
impl Stop {
    fn listen() -> std::io::Result<Self> {
        Ok(Self {})
    }

    pub async fn asked(self) {
        let _ = tokio::signal::ctrl_c().await;
    }
}
