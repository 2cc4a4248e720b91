//! The user account that Postgres runs as. It is our own, unless that is root, which Postgres refuses.

use std::env;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::Stdio;

use tokio::process::Command;

pub(super) use platform::Account;

/// The only environment variables that Postgres inherits. Ours hold the bot's token, and may hold `PG*` settings that
/// are meant for another server.
const INHERITED: [&str; 7] = ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT", "COMSPEC", "TEMP", "TMP"];

impl Account {
    /// A command that runs as this account, out of reach of the terminal's Ctrl-C.
    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(INHERITED.iter().filter_map(|name| Some((name, env::var_os(name)?))));
        command.env("LC_ALL", "C").stdin(Stdio::null());
        self.detach(&mut command);
        command
    }
}

/// Runs a command to its end, and returns what it printed. If it failed, that text is the error.
pub(super) async fn run(command: &mut Command) -> Result<String, String> {
    let finished = async {
        // The output goes to a file. With a pipe, a server that inherited it would keep us reading for as long as it
        // ran.
        let mut output = tempfile::tempfile()?;
        let status = command.stdout(output.try_clone()?).stderr(output.try_clone()?).status().await?;
        let mut printed = Vec::new();
        output.rewind()?;
        output.read_to_end(&mut printed)?;
        io::Result::Ok((status, String::from_utf8_lossy(&printed).into_owned()))
    };
    match finished.await {
        Ok((status, printed)) if status.success() => Ok(printed),
        Ok((status, printed)) if printed.trim().is_empty() => Err(status.to_string()),
        Ok((_, printed)) => Err(printed),
        Err(error) => Err(error.to_string()),
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::{self, Permissions};
    use std::io;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
    use std::path::Path;

    use nix::unistd::{Uid, User};
    use tokio::process::Command;

    use crate::store::private_postgres::error::{AtPath, PostgresError};

    pub(in crate::store::private_postgres) enum Account {
        Caller,
        Other { name: String, user: u32, group: u32 },
    }

    impl Account {
        /// Chooses the account. For root it is the owner of the cluster if there is one, or else `postgres` or
        /// `nobody`.
        pub(in crate::store::private_postgres) fn for_cluster(cluster: &Path) -> Result<Account, PostgresError> {
            if !Uid::effective().is_root() {
                return Ok(Account::Caller);
            }
            let existing = fs::metadata(cluster).ok();
            if let Some(metadata) = existing.as_ref().filter(|metadata| metadata.uid() != 0) {
                let name = User::from_uid(metadata.uid().into()).ok().flatten().map(|user| user.name);
                let name = name.unwrap_or_else(|| metadata.uid().to_string());
                return Ok(Account::Other { name, user: metadata.uid(), group: metadata.gid() });
            }
            let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok().flatten());
            let user = user.ok_or(PostgresError::NoAccount)?;
            let account = Account::Other { name: user.name, user: user.uid.as_raw(), group: user.gid.as_raw() };
            if existing.is_some() {
                // The cluster belongs to root, as it does after root has copied the data folder.
                account.make_owner_of(cluster).at(cluster)?;
            }
            Ok(account)
        }

        /// Lets the account enter the data folder and the `postgres` folder in it, and checks that it can really reach
        /// them.
        pub(in crate::store::private_postgres) async fn ensure_access(
            &self,
            data_dir: &Path,
            folder: &Path,
        ) -> Result<(), PostgresError> {
            let Account::Other { name, .. } = self else { return Ok(()) };
            let can_enter = async || {
                super::run(self.command(Path::new("/bin/sh")).args(["-c", ":"]).current_dir(folder)).await.is_ok()
            };
            if can_enter().await {
                return Ok(());
            }
            for ours in [data_dir, folder].into_iter().filter(|ours| Some(*ours) != dirs::home_dir().as_deref()) {
                let mode = fs::metadata(ours).at(ours)?.mode();
                fs::set_permissions(ours, Permissions::from_mode(mode | 0o011)).at(ours)?;
            }
            if can_enter().await {
                Ok(())
            } else {
                Err(PostgresError::NoAccess { folder: data_dir.into(), user: name.clone() })
            }
        }

        /// Makes the account the owner of a file, or of a folder and all in it.
        pub(in crate::store::private_postgres) fn make_owner_of(&self, path: &Path) -> io::Result<()> {
            let Account::Other { user, group, .. } = self else { return Ok(()) };
            if fs::symlink_metadata(path)?.is_dir() {
                fs::read_dir(path)?.try_for_each(|entry| self.make_owner_of(&entry?.path()))?;
            }
            lchown(path, Some(*user), Some(*group))
        }

        pub(super) fn detach(&self, command: &mut Command) {
            command.process_group(0).current_dir("/");
            if let Account::Other { user, group, .. } = self {
                command.uid(*user).gid(*group);
            }
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::io;
    use std::path::Path;

    use tokio::process::Command;

    use crate::store::private_postgres::error::PostgresError;

    const CREATE_NEW_PROCESS_GROUP: u32 = 0x0000_0200;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// On Windows this is always our own account, because Postgres drops an administrator's rights by itself.
    pub(in crate::store::private_postgres) struct Account;

    impl Account {
        pub(in crate::store::private_postgres) fn for_cluster(_cluster: &Path) -> Result<Account, PostgresError> {
            Ok(Account)
        }

        pub(in crate::store::private_postgres) async fn ensure_access(
            &self,
            _data: &Path,
            _folder: &Path,
        ) -> Result<(), PostgresError> {
            Ok(())
        }

        pub(in crate::store::private_postgres) fn make_owner_of(&self, _path: &Path) -> io::Result<()> {
            Ok(())
        }

        pub(super) fn detach(&self, command: &mut Command) {
            command.creation_flags(CREATE_NEW_PROCESS_GROUP | CREATE_NO_WINDOW);
        }
    }
}
