//! Finding Postgres's programs.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use tokio::process::Command;

use super::account::{Account, run};
use super::download;
use super::error::PostgresError;

/// The oldest major version that a new database is made with.
pub(in crate::store) const OLDEST_VERSION: u32 = 14;

/// Where packages put their versions: a folder, and how the name of each version's folder in it begins.
const PACKAGE_FOLDERS: [(&str, &str); 9] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/usr/lib", "postgresql"),
    ("/usr/local", "pgsql"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
    ("/Library/PostgreSQL", ""),
    (r"C:\Program Files\PostgreSQL", ""),
];

/// Where Postgres's programs may come from, best first.
#[derive(Clone, Debug, Default)]
pub struct ProgramSources {
    /// The operator's choice. When there is one, nothing else is tried.
    pub bin_dir: Option<PathBuf>,
    /// Folders that may hold an installed Postgres.
    pub installed: Vec<PathBuf>,
    /// The address to download from.
    pub mirror: Option<String>,
}

impl ProgramSources {
    /// Looks in `PATH` and in the folders that packages use, and allows the download from its usual address.
    pub fn on_this_machine(bin_dir: Option<&Path>) -> ProgramSources {
        let mut installed: Vec<_> = env::var_os("PATH").iter().flat_map(env::split_paths).collect();
        for (parent, prefix) in PACKAGE_FOLDERS {
            let entries = fs::read_dir(parent).into_iter().flatten().flatten();
            let mut versions: Vec<_> = entries
                .filter(|entry| entry.file_name().to_string_lossy().starts_with(prefix))
                .map(|entry| entry.path().join("bin"))
                .collect();
            versions.sort();
            installed.extend(versions.into_iter().rev());
        }
        ProgramSources { bin_dir: bin_dir.map(Path::to_owned), installed, mirror: Some(download::RELEASES.to_owned()) }
    }
}

/// A folder of Postgres's programs that the server's account can run.
pub(super) struct Programs {
    directory: PathBuf,
    version: u32,
}

impl Programs {
    /// Finds programs of the `needed` major version, or of any supported version if the database is new.
    pub(super) async fn find(
        sources: &ProgramSources,
        needed: Option<u32>,
        folder: &Path,
        account: &Account,
    ) -> Result<Programs, PostgresError> {
        let fits = |version| needed.map_or(version >= OLDEST_VERSION, |needed| version == needed);

        if let Some(directory) = &sources.bin_dir {
            let cause = match Programs::inspect(directory, account).await {
                Ok(programs) if fits(programs.version) => return Ok(programs),
                Ok(Programs { version, .. }) => match needed {
                    Some(needed) => format!("that is Postgres {version} and the database needs Postgres {needed}"),
                    None => format!("that is Postgres {version} and {OLDEST_VERSION} or later is needed"),
                },
                Err(cause) => cause,
            };
            return Err(PostgresError::BinDir { directory: directory.clone(), cause });
        }

        let downloaded = download::destination(folder).join("bin");
        for directory in sources.installed.iter().chain([&downloaded]) {
            for directory in [Some(directory.clone()), ask_pg_config(directory, account).await].into_iter().flatten() {
                match Programs::inspect(&directory, account).await {
                    Ok(programs) if fits(programs.version) => return Ok(programs),
                    _ => {}
                }
            }
        }

        let missing = |download: String| match needed {
            Some(needed) => PostgresError::Version { folder: folder.into(), needed },
            None => PostgresError::NotInstalled { download },
        };
        let mirror = sources.mirror.as_deref().filter(|_| fits(download::MAJOR_VERSION));
        let mirror = mirror.ok_or_else(|| missing("downloading it is turned off".into()))?;
        download::install(mirror, folder).await.map_err(|cause| missing(format!("its download failed ({cause})")))?;
        let programs = Programs::inspect(&downloaded, account).await;
        programs.map_err(|cause| missing(format!("the downloaded one does not work here ({cause})")))
    }

    pub(super) fn command(&self, name: &str, account: &Account) -> Command {
        account.command(&program(&self.directory, name))
    }

    async fn inspect(directory: &Path, account: &Account) -> Result<Programs, String> {
        let directory = std::path::absolute(directory).map_err(|error| error.to_string())?;
        if let Some(name) = ["initdb", "pg_ctl", "postgres"].iter().find(|name| !program(&directory, name).is_file()) {
            return Err(format!("there is no {name} in it"));
        }
        let printed = run(account.command(&program(&directory, "postgres")).arg("--version")).await;
        let printed =
            printed.map_err(|cause| format!("postgres cannot be run: {}", super::cluster::error_line(&cause)))?;
        let version = major_version(&printed).ok_or("postgres does not tell its version")?;
        Ok(Programs { directory, version })
    }
}

fn program(directory: &Path, name: &str) -> PathBuf {
    directory.join(format!("{name}{EXE_SUFFIX}"))
}

async fn ask_pg_config(directory: &Path, account: &Account) -> Option<PathBuf> {
    let pg_config = program(directory, "pg_config");
    if !pg_config.is_file() || program(directory, "postgres").is_file() {
        return None;
    }
    Some(run(account.command(&pg_config).arg("--bindir")).await.ok()?.trim().into())
}

fn major_version(printed: &str) -> Option<u32> {
    let (_, version) = printed.split_once("(PostgreSQL) ")?;
    version.split(|character: char| !character.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_major_version() {
        assert_eq!(major_version("postgres (PostgreSQL) 15.18 (Debian 15.18-0+deb12u1)\n"), Some(15));
        assert_eq!(major_version("postgres (PostgreSQL) 19beta1\n"), Some(19));
        assert_eq!(major_version("postgres: not found"), None);
    }
}
