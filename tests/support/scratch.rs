//! Temporary folders, and a watchdog that leaves nothing of the tests behind however they end.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;

/// Ends every bot and server that has a pid file under `$1`, then removes it. SIGQUIT is Postgres's immediate stop,
/// which unlike SIGKILL frees its shared memory. A first start that is under way may bring up a server yet, so this
/// goes round until the folder stays away.
const SWEEP: &str = r#"
while [ -e "$1" ]; do
    for process in $(find "$1" -name bot.pid -exec head -n 1 {} \; -delete); do kill -KILL "$process"; done
    for process in $(find "$1" -name postmaster.pid -exec head -n 1 {} \;); do
        kill -QUIT "$process" && kill -CONT "$process"
    done
    rm -rf "$1" || { tries=$((tries + 1)); [ "$tries" -lt 10 ] || break; sleep 1; }
done"#;

/// The folder of this test process, and its watchdog, which wakes when the process's end closes its standard input.
static ROOT: LazyLock<(PathBuf, Child)> = LazyLock::new(|| {
    let root = open_folder(&std::env::temp_dir(), "sevenrack-test-").keep();
    let watchdog = shell(&format!("read -r _; {SWEEP}"), &root).stdin(Stdio::piped()).spawn().unwrap();
    (root, watchdog)
});

/// A folder that the private server's user can reach. Dropping it stops any server in it.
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
        let _ = shell(SWEEP, self.path()).status();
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
