//! Temporary folders, and a watchdog process that removes the tests' files and processes even if the tests crash.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;

/// A shell script that stops every bot and Postgres server with a pid file under the folder `$1`, then removes the
/// folder. Postgres gets SIGQUIT, its immediate shutdown, because SIGKILL would leak its shared memory. A Postgres that
/// is still being set up may start after the first pass, so the script repeats until the folder is gone.
const CLEANUP_SCRIPT: &str = r#"
while [ -e "$1" ]; do
    for process in $(find "$1" -name bot.pid -exec head -n 1 {} \; -delete); do kill -KILL "$process"; done
    for process in $(find "$1" -name postmaster.pid -exec head -n 1 {} \;); do
        kill -QUIT "$process" && kill -CONT "$process"
    done
    rm -rf "$1" || { tries=$((tries + 1)); [ "$tries" -lt 10 ] || break; sleep 1; }
done"#;

/// The parent of all this process's temporary folders, and the watchdog that cleans it up. The watchdog blocks on its
/// standard input, which closes when this process exits.
static ROOT: LazyLock<(PathBuf, Child)> = LazyLock::new(|| {
    let root = open_folder(&std::env::temp_dir(), "sevenrack-test-").keep();
    let watchdog = shell(&format!("read -r _; {CLEANUP_SCRIPT}"), &root).stdin(Stdio::piped()).spawn().unwrap();
    (root, watchdog)
});

/// A temporary folder that other users can read, because the private Postgres may run as another user. Dropping it
/// stops any bot or Postgres server with a pid file in it.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(open_folder(&ROOT.0, "scratch-"))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = shell(CLEANUP_SCRIPT, self.path()).status();
    }
}

fn open_folder(parent: &Path, prefix: &str) -> TempDir {
    let folder = tempfile::Builder::new().prefix(prefix).tempdir_in(parent).unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    folder
}

fn shell(script: &str, folder: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    command.args(["-c", script, "sweep"]).arg(folder).process_group(0).stdout(Stdio::null()).stderr(Stdio::null());
    command
}
