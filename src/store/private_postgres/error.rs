//! Why the private server cannot run. Each message says what to do.

use std::io;
use std::path::{Path, PathBuf};

/// Why the private server cannot run.
#[derive(Debug, thiserror::Error)]
pub enum PostgresError {
    #[error("cannot use {path} ({cause}): run as its owner, or set SEVENRACK_DATA_DIR to a folder of your own")]
    File { path: PathBuf, cause: io::Error },
    #[error(
        "Postgres is not installed, and {download}. Install it (`apt install postgresql`, `brew install postgresql@17` \
         or from postgresql.org), or set PG_BIN_DIR to its programs, or DATABASE_URL to a running server"
    )]
    NotInstalled { download: String },
    #[error(
        "PG_BIN_DIR is {directory}, but {cause}. Install Postgres and set PG_BIN_DIR to the folder that holds initdb \
         and pg_ctl, or unset it, or set DATABASE_URL to a running server"
    )]
    BinDir { directory: PathBuf, cause: String },
    #[error(
        "the database in {folder} needs Postgres {needed}, which was not found. Install that version, or set \
         PG_BIN_DIR to its programs; to change version, run `sevenrack backup` with the old one and `restore` with the new"
    )]
    Version { folder: PathBuf, needed: u32 },
    #[error("{cluster} is not empty, but has no readable PG_VERSION, so it was left alone: mend it, or move it away")]
    NotACluster { cluster: PathBuf },
    #[error(
        "Postgres does not run as root, and there is no user `postgres` or `nobody`: run Sevenrack as an ordinary user"
    )]
    NoAccount,
    #[error(
        "Postgres does not run as root, and its user `{user}` cannot enter {folder}: set SEVENRACK_DATA_DIR to a \
         folder that it can reach, such as /var/lib/sevenrack, or run Sevenrack as an ordinary user"
    )]
    NoAccess { folder: PathBuf, user: String },
    #[error(
        "the database in {folder} is in use in another container: run this command inside that one, or give both a \
         DATABASE_URL"
    )]
    OtherContainer { folder: PathBuf },
    #[error("the private database's password is missing from {file}, or is wrong: put the original file back")]
    Password { file: PathBuf },
    #[error("Postgres could not make the private database ({cause}): mend that, or set DATABASE_URL")]
    Initialise { cause: String },
    #[error("the private database did not start ({cause}): see {log}")]
    Start {
        log: PathBuf,
        cause: String,
        /// The cause may go away by itself.
        is_temporary: bool,
    },
    #[error("the private database is running but does not answer ({cause}): see {log}")]
    NotAnswering { log: PathBuf, cause: String },
    #[error("the private database did not stop ({cause}): see {log}")]
    Stop { log: PathBuf, cause: String },
}

/// Names the file in an I/O error.
pub(super) trait AtPath<T> {
    fn at(self, path: &Path) -> Result<T, PostgresError>;
}

impl<T> AtPath<T> for io::Result<T> {
    fn at(self, path: &Path) -> Result<T, PostgresError> {
        self.map_err(|cause| PostgresError::File { path: path.into(), cause })
    }
}
