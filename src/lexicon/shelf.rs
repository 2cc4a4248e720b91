//! The lists installed in the dictionary folder.
//!
//! Each is one file, `NAME.words`, that is only ever replaced whole: readers in other processes need no lock.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use sha2::{Digest, Sha256};
use tracing::{info, warn};

use super::format::Header;
use super::{BadList, BadListName, Damaged, Lexicon, ListId, ListName, Reading};

const EXTENSION: &str = "words";
/// Holds the size and time of each dropped file as it was when it was installed.
const SEEN_FOLDER: &str = ".seen";

#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: ListName,
    pub words: usize,
    pub id: ListId,
}

#[derive(Debug, thiserror::Error)]
pub enum ShelfError {
    #[error("no dictionary is named {name}; installed: {}", names(.installed))]
    Unknown { name: ListName, installed: Vec<ListName> },
    #[error("OPEN is the built-in list, and cannot be replaced or removed")]
    BuiltIn,
    #[error("cannot load {name}: {damage}; install it again")]
    Damaged { name: ListName, damage: Damaged },
    #[error("cannot use {}: {error}", .path.display())]
    Io { path: PathBuf, error: io::Error },
}

/// Why a dropped file was left alone.
#[derive(Debug, thiserror::Error)]
enum NotInstalled {
    #[error("rename it: {0}")]
    Name(#[from] BadListName),
    #[error(transparent)]
    List(#[from] BadList),
    #[error(transparent)]
    Shelf(#[from] ShelfError),
}

fn names(names: &[ListName]) -> String {
    names.iter().map(ListName::as_str).collect::<Vec<_>>().join(", ")
}

fn failed_at(path: &Path) -> impl Fn(io::Error) -> ShelfError {
    move |error| ShelfError::Io { path: path.to_owned(), error }
}

impl Shelf {
    /// The folder need not exist until something is installed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// Every list by name, `OPEN` among them. Reads only the headers.
    pub fn list(&self) -> Result<Vec<Entry>, ShelfError> {
        let open = Lexicon::open();
        let mut entries = vec![Entry { name: ListName::open(), words: open.len(), id: open.id() }];
        for name in self.stored_names()? {
            match self.entry(&name) {
                Ok(entry) => entries.push(entry),
                Err(error) => warn!("{error}"),
            }
        }
        entries.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(entries)
    }

    /// The name of every list that has a file in the folder, even a damaged one. `OPEN` has none.
    pub fn stored_names(&self) -> Result<Vec<ListName>, ShelfError> {
        let name = |path: &PathBuf| {
            let name: ListName = path.file_stem()?.to_str()?.parse().ok()?;
            (name != ListName::open() && self.path(&name) == *path).then_some(name)
        };
        Ok(files_in(&self.folder, EXTENSION)?.iter().filter_map(name).collect())
    }

    /// The ids of the lists that [`Shelf::list`] gives, with no warning about those that it leaves out.
    pub fn ids(&self) -> Result<Vec<ListId>, ShelfError> {
        let stored = self.stored_names()?.into_iter().filter_map(|name| Some(self.entry(&name).ok()?.id));
        Ok(stored.chain([Lexicon::open().id()]).collect())
    }

    /// CSW24 once it is installed, else `OPEN`.
    pub fn default_name(&self) -> ListName {
        if self.path(&ListName::csw24()).is_file() { ListName::csw24() } else { ListName::open() }
    }

    pub fn load(&self, name: &ListName) -> Result<Arc<Lexicon>, ShelfError> {
        if *name == ListName::open() {
            return Ok(Lexicon::open());
        }
        let bytes = fs::read(self.path(name)).map_err(|error| self.missing(name, error))?;
        Lexicon::from_bytes(bytes).map(Arc::new).map_err(|damage| ShelfError::Damaged { name: name.clone(), damage })
    }

    /// Replaces any list of that name.
    pub fn install(&self, name: &ListName, lexicon: &Lexicon) -> Result<(), ShelfError> {
        if *name == ListName::open() {
            return Err(ShelfError::BuiltIn);
        }
        write_whole(&self.folder, &self.path(name), &lexicon.to_bytes())
    }

    /// A dropped file that the list came from is left, and installed again only if it changes.
    pub fn remove(&self, name: &ListName) -> Result<(), ShelfError> {
        if *name == ListName::open() {
            return Err(ShelfError::BuiltIn);
        }
        fs::remove_file(self.path(name)).map_err(|error| self.missing(name, error))
    }

    /// Installs each `NAME.txt` in the folder, and `CSW24.txt` from `also`, if it is new, has changed, or the list
    /// of its name is damaged. A file that cannot be installed is a warning in the log, and changes nothing.
    pub fn install_dropped(&self, also: &Path) -> Result<(), ShelfError> {
        let is_csw24 = |path: &PathBuf| name_of(path) == Ok(ListName::csw24());
        let elsewhere = files_in(also, "txt").unwrap_or_default().into_iter().filter(is_csw24);
        let paths: Vec<PathBuf> = elsewhere.chain(files_in(&self.folder, "txt")?).collect();
        let mut damaged: Vec<ListName> = paths.iter().filter_map(|path| name_of(path).ok()).collect();
        damaged.retain(|name| self.is_damaged(name));
        for path in paths {
            if let Err(error) = self.install_if_needed(&path, &damaged) {
                warn!("{} was not installed: {error}", path.display());
            }
        }
        Ok(())
    }

    /// A list in a later release's format is not damaged, and must not be overwritten.
    fn is_damaged(&self, name: &ListName) -> bool {
        matches!(self.load(name), Err(ShelfError::Damaged { damage: Damaged::Foreign | Damaged::Content, .. }))
    }

    fn install_if_needed(&self, path: &Path, damaged: &[ListName]) -> Result<(), NotInstalled> {
        let name = name_of(path)?;
        let metadata = path.metadata().map_err(failed_at(path))?;
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let state = format!("{} {}", metadata.len(), modified.unwrap_or_default().as_nanos());
        let seen = self.seen_path(path)?;
        if damaged.contains(&name) {
            warn!("the installed {name} is damaged, so it is being installed again from {}", path.display());
        } else if fs::read(&seen).is_ok_and(|seen| seen == state.as_bytes()) {
            return Ok(());
        }
        let reading = Reading::of_file(path, None, |_| {})?;
        self.install(&name, &reading.lexicon)?;
        write_whole(&self.folder.join(SEEN_FOLDER), &seen, state.as_bytes())?;

        info!(words = reading.lexicon.len(), "installed {name} from {}", path.display());
        reading.remarks.iter().for_each(|remark| info!("{name}: {remark}"));
        if let Some(replaced) = reading.replaced {
            warn!("{}: {replaced}, in `sevenrack dictionary add`", path.display());
        }
        if let Some(doubt) = name.doubt(reading.lexicon.len()) {
            warn!("{doubt}");
        }
        Ok(())
    }

    /// A file in the folder goes by its name alone, so that moving the folder installs nothing again.
    fn seen_path(&self, dropped: &Path) -> Result<PathBuf, ShelfError> {
        let parent = dropped.parent().unwrap_or(dropped).canonicalize().map_err(failed_at(dropped))?;
        let mut key = dropped.file_name().unwrap_or_default().to_owned();
        if !self.folder.canonicalize().is_ok_and(|folder| folder == parent) {
            key.push(format!(".{:.16x}", Sha256::digest(parent.as_os_str().as_encoded_bytes())));
        }
        Ok(self.folder.join(SEEN_FOLDER).join(key))
    }

    fn entry(&self, name: &ListName) -> Result<Entry, ShelfError> {
        let path = self.path(name);
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|file| file.take(Header::SIZE as u64).read_to_end(&mut bytes))
            .map_err(failed_at(&path))?;
        let header = Header::read(&bytes).map_err(|damage| ShelfError::Damaged { name: name.clone(), damage })?;
        Ok(Entry { name: name.clone(), words: header.words, id: header.id })
    }

    fn path(&self, name: &ListName) -> PathBuf {
        self.folder.join(format!("{name}.{EXTENSION}"))
    }

    fn missing(&self, name: &ListName, error: io::Error) -> ShelfError {
        if error.kind() != ErrorKind::NotFound {
            return failed_at(&self.path(name))(error);
        }
        let installed = self.list().unwrap_or_default().into_iter().map(|entry| entry.name).collect();
        ShelfError::Unknown { name: name.clone(), installed }
    }
}

fn name_of(path: &Path) -> Result<ListName, BadListName> {
    ListName::of_file(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// The visible files with an extension, sorted. A folder that is not there has none.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, ShelfError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(failed_at(folder))?,
    };
    let mut paths: Vec<PathBuf> = entries
        .flatten()
        .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) && path.is_file())
        .collect();
    paths.sort();
    Ok(paths)
}

/// Others see the old file or the new one, never a part.
fn write_whole(folder: &Path, path: &Path, bytes: &[u8]) -> Result<(), ShelfError> {
    let write = || {
        fs::create_dir_all(folder)?;
        // Unlike a temporary file's usual mode, this lets a bot that runs as another user read it.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(failed_at(folder))
}

#[cfg(test)]
mod tests;
