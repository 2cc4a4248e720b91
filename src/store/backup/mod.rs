//! Backing the database up to a file, and restoring it.
//!
//! A backup holds rows and no schema, which the migrations make again. It is copied over an ordinary connection, so
//! it needs no `pg_dump` of the right version, and it moves between major versions of Postgres.

mod file;

use std::io;
use std::path::Path;
use std::time::Duration;

use futures::TryStreamExt;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};
use tokio::time::sleep;

use super::database::{
    DatabaseHost, IN_USE_LOCK, OpenError, applied_migrations, begin_session, cause, migrate, migrator,
};
use super::private_postgres::{PrivatePostgres, ProgramSources};
use file::{Manifest, Reader, TableColumns, Writer};

/// The sessions of a bot that has just stopped take a moment to end.
const LOCK_ATTEMPTS: u32 = 10;
const LOCK_PAUSE: Duration = Duration::from_millis(100);

const TABLES: &str = "
    SELECT relname::text, array_agg(attname::text ORDER BY attnum)
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = quote_ident(current_schema())::regnamespace AND relkind = 'r' AND relname <> '_sqlx_migrations'
        AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
    GROUP BY relname ORDER BY relname";

const SEQUENCES: &str = "
    SELECT sequencename::text, last_value FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY 1";

/// For each foreign key of the given tables, the statements that drop it and add it again.
const FOREIGN_KEYS: &str = "
    SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname),
        format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE contype = 'f' AND conrelid = ANY($1::text[]::regclass[])";

/// A restore never moves a sequence back. Otherwise a new game could reuse an id that is on a button already posted.
const ADVANCE_SEQUENCE: &str = "
    SELECT setval(quote_ident(sequencename), greatest(last_value, $2)) FROM pg_sequences
    WHERE schemaname = current_schema() AND sequencename = $1";

/// Why a backup or a restore did not happen. Either way, nothing was changed.
#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("the database failed: {0}")]
    Database(String),
    #[error("there is no Sevenrack database to back up: use the same DATABASE_URL or SEVENRACK_DATA_DIR as the bot")]
    NoDatabase,
    #[error("it is already there and is not a backup: choose another name")]
    WouldOverwrite,
    #[error("it is not a file that `sevenrack backup` wrote; if it is compressed, unpack it first")]
    NotABackup,
    #[error("it is damaged or cut short: use another copy")]
    Damaged,
    #[error("a newer Sevenrack made it: restore it with that one")]
    FromNewerRelease,
    #[error(
        "the database's tables are newer than the backup's: restore into an empty database (for the private one, move \
         the data folder's `postgres` away first), and the next start brings it up to date"
    )]
    NewerTables,
    #[error("the database is in use: stop every bot and local game on it first")]
    InUse,
    #[error("the database already holds games ({0}): add --force to replace them")]
    HoldsGames(i64),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> BackupError {
        BackupError::Database(cause(&error))
    }
}

/// Where the database is, as for [`Database::open`](super::Database::open).
pub struct Location<'a> {
    pub url: Option<&'a str>,
    pub data_dir: &'a Path,
    pub sources: ProgramSources,
}

impl Location<'_> {
    /// Connects without migrating, because a backup before an upgrade must not change the tables under the running
    /// release.
    async fn with_connection<T>(
        &self,
        work: impl AsyncFnOnce(&mut PgConnection) -> Result<T, BackupError>,
    ) -> Result<T, BackupError> {
        let host = DatabaseHost::find(self.url, self.data_dir, &self.sources).await?;
        let outcome = async {
            let mut connection = host.connect().await?;
            connection.execute("SET statement_timeout = 0; SET client_min_messages = warning").await?;
            let outcome = work(&mut connection).await;
            let _ = connection.close().await;
            outcome
        };
        let outcome = outcome.await;
        host.leave().await;
        outcome
    }
}

/// Writes a consistent snapshot of the database, without holding up play. Returns the number of games.
pub async fn back_up(location: &Location<'_>, path: &Path) -> Result<i64, BackupError> {
    if location.url.is_none() && !PrivatePostgres::exists(location.data_dir) {
        return Err(BackupError::NoDatabase);
    }
    let mut writer = Writer::create(path)?;
    let games = location.with_connection(async |connection| copy_out(connection, &mut writer).await).await?;
    writer.finish()?;
    Ok(games)
}

/// Replaces the database with a backup, in one transaction. Returns the number of games.
pub async fn restore(location: &Location<'_>, path: &Path, replace_games: bool) -> Result<i64, BackupError> {
    let (reader, manifest) = Reader::open(path)?;
    if !migrator().version_exists(manifest.migration) {
        return Err(BackupError::FromNewerRelease);
    }
    let replace = async |connection: &mut PgConnection| {
        lock_out_others(connection).await?;
        let mut transaction = connection.begin().await?;
        if applied_migrations(&mut transaction).await?.iter().any(|(version, _)| *version > manifest.migration) {
            return Err(BackupError::NewerTables);
        }
        migrate(&mut transaction, Some(manifest.migration)).await?;
        let games = count_games(&mut transaction).await?;
        if games > 0 && !replace_games {
            return Err(BackupError::HoldsGames(games));
        }
        copy_in(&mut transaction, reader, &manifest).await?;
        transaction.commit().await?;
        Ok(manifest.games)
    };
    location.with_connection(replace).await
}

async fn copy_out(connection: &mut PgConnection, writer: &mut Writer) -> Result<i64, BackupError> {
    if !begin_session(connection).await? {
        return Err(OpenError::Restoring.into());
    }
    let mut snapshot = connection.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
    let (migration, _) = applied_migrations(&mut snapshot).await?.pop().ok_or(BackupError::NoDatabase)?;
    let tables = sqlx::query_as(TABLES).fetch_all(&mut *snapshot).await?;
    let tables: Vec<_> = tables.into_iter().map(|(name, columns)| TableColumns { name, columns }).collect();
    // This lock blocks only migrations. A table that a migration rewrote would look empty to this snapshot.
    let names = quoted(tables.iter().map(|table| &table.name)).join(", ");
    snapshot.execute(AssertSqlSafe(format!("LOCK TABLE {names} IN ACCESS SHARE MODE"))).await?;

    let sequences = sqlx::query_as(SEQUENCES).fetch_all(&mut *snapshot).await?;
    let manifest = Manifest { migration, games: count_games(&mut snapshot).await?, tables, sequences };
    writer.begin(&manifest)?;
    for table in &manifest.tables {
        let mut rows = snapshot.copy_out_raw(&copy(table, "TO STDOUT")).await?;
        while let Some(bytes) = rows.try_next().await? {
            writer.write(&bytes)?;
        }
        writer.end_table()?;
    }
    snapshot.commit().await?;
    Ok(manifest.games)
}

async fn copy_in(connection: &mut PgConnection, mut reader: Reader, manifest: &Manifest) -> Result<(), BackupError> {
    let names = quoted(manifest.tables.iter().map(|table| &table.name));
    // Without their foreign keys the tables load in any order, and each key is checked once, when it comes back.
    let keys: Vec<(String, String)> = sqlx::query_as(FOREIGN_KEYS).bind(&names).fetch_all(&mut *connection).await?;
    let (drop_keys, add_keys): (Vec<_>, Vec<_>) = keys.into_iter().unzip();
    let names = names.join(", ");
    connection.execute(AssertSqlSafe(format!("{}; TRUNCATE {names}", drop_keys.join("; ")))).await?;

    for table in &manifest.tables {
        let mut sink = connection.copy_in_raw(&copy(table, "FROM STDIN")).await?;
        let mut is_last = false;
        while !is_last {
            let rows;
            (rows, is_last) = reader.rows()?;
            sink.send(rows).await?;
        }
        sink.finish().await?;
    }
    reader.finish()?;

    connection.execute(AssertSqlSafe(format!("{}; ANALYZE {names}", add_keys.join("; ")))).await?;
    for (name, last_value) in &manifest.sequences {
        sqlx::query(ADVANCE_SEQUENCE).bind(name).bind(last_value).execute(&mut *connection).await?;
    }
    Ok(())
}

/// Takes the lock that shows that no bot is using the database. It tries and never waits, because a waiting request
/// would block a running bot's new connections.
async fn lock_out_others(connection: &mut PgConnection) -> Result<(), BackupError> {
    for _ in 0..LOCK_ATTEMPTS {
        let take = sqlx::query_scalar("SELECT pg_try_advisory_lock($1, $2)").bind(IN_USE_LOCK.0).bind(IN_USE_LOCK.1);
        if take.fetch_one(&mut *connection).await? {
            return Ok(());
        }
        sleep(LOCK_PAUSE).await;
    }
    Err(BackupError::InUse)
}

async fn count_games(connection: &mut PgConnection) -> sqlx::Result<i64> {
    sqlx::query_scalar("SELECT count(*) FROM games").fetch_one(connection).await
}

fn copy(table: &TableColumns, direction: &str) -> String {
    format!("COPY {} ({}) {direction}", quote(&table.name), quoted(&table.columns).join(", "))
}

fn quoted<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    names.into_iter().map(|name| quote(name)).collect()
}

/// Quotes an identifier, so that a name from the backup file can never be run as SQL.
fn quote(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}
