//! Installs, lists, loads and removes the word lists in the dictionary folder.
//!
//! Each list is one file, `NAME.words`. It is only ever replaced atomically, so readers in other processes need no
//! lock.
//!
//! A *dropped file* is a `NAME.txt` that the operator has put in the folder to have it installed automatically. It has
//! the tiles of the list that it replaces, or else English ones.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::UNIX_EPOCH;

use sha2::{Digest, Sha256};
use tracing::{info, warn};

use super::format::Header;
use super::{BadList, BadListName, FormatError, Lexicon, ListId, ListName, ParsedList};
use crate::tiles::TileSet;

const EXTENSION: &str = "words";
/// The subfolder that records the size and modification time that each dropped file had when it was installed.
const SEEN_FOLDER: &str = ".seen";

/// The dictionary folder.
#[derive(Clone, Debug)]
pub struct LexiconStore {
    folder: PathBuf,
}

/// A list's name and the contents of its header, which can be read without loading the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstalledList {
    pub name: ListName,
    pub words: usize,
    pub id: ListId,
    pub tile_set: TileSet,
}

#[derive(Debug, thiserror::Error)]
pub enum LexiconStoreError {
    #[error("no dictionary is named {name}; installed: {}{}", names(.installed), how_to_get(.name))]
    Unknown { name: ListName, installed: Vec<ListName> },
    #[error("OPEN is the built-in list, and cannot be replaced or removed")]
    BuiltIn,
    #[error("CSW24 is an English list, so a list with other tiles needs another name")]
    NotEnglish,
    #[error("cannot load {name}: {cause}; install it again")]
    Format { name: ListName, cause: FormatError },
    #[error("cannot use {}: {error}", .path.display())]
    Io { path: PathBuf, error: io::Error },
}

/// Why a dropped file was not installed.
#[derive(Debug, thiserror::Error)]
enum InstallError {
    #[error("rename it: {0}")]
    Name(#[from] BadListName),
    #[error(transparent)]
    List(#[from] BadList),
    #[error(transparent)]
    LexiconStore(#[from] LexiconStoreError),
}

fn names(names: &[ListName]) -> String {
    names.iter().map(ListName::as_str).collect::<Vec<_>>().join(", ")
}

fn how_to_get(name: &ListName) -> String {
    let tile_set = TileSet::all().find(|&tile_set| !tile_set.is_english() && ListName::open_in(tile_set) == *name);
    tile_set.map(|code| format!(". `sevenrack dictionary get {code}` installs it")).unwrap_or_default()
}

fn io_error_at(path: &Path) -> impl Fn(io::Error) -> LexiconStoreError {
    move |error| LexiconStoreError::Io { path: path.to_owned(), error }
}

impl LexiconStore {
    /// Creates a store for a folder, which need not exist until something is installed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// Returns every list, including `OPEN`, sorted by name. Only the headers are read, and a list whose header cannot
    /// be read is logged and left out.
    pub fn list(&self) -> Result<Vec<InstalledList>, LexiconStoreError> {
        let open = Lexicon::open();
        let mut entries =
            vec![InstalledList { name: ListName::open(), words: open.len(), id: open.id(), tile_set: open.tile_set() }];
        for name in self.stored_names()? {
            match self.read_header(&name) {
                Ok(entry) => entries.push(entry),
                Err(error) => warn!("{error}"),
            }
        }
        entries.sort_by(|left, right| left.name.cmp(&right.name));
        Ok(entries)
    }

    /// Returns the name of every list that has a file in the folder, even a damaged file. `OPEN` has no file.
    pub fn stored_names(&self) -> Result<Vec<ListName>, LexiconStoreError> {
        let name = |path: &PathBuf| {
            let name: ListName = path.file_stem()?.to_str()?.parse().ok()?;
            (name != ListName::open() && self.path(&name) == *path).then_some(name)
        };
        Ok(files_in(&self.folder, EXTENSION)?.iter().filter_map(name).collect())
    }

    /// Returns the ids of the lists that [`LexiconStore::list`] returns, without logging the unreadable ones.
    pub fn ids(&self) -> Result<Vec<ListId>, LexiconStoreError> {
        let stored = self.stored_names()?.into_iter().filter_map(|name| Some(self.read_header(&name).ok()?.id));
        Ok(stored.chain([Lexicon::open().id()]).collect())
    }

    /// Returns `CSW24` if that list is installed, and otherwise `OPEN`.
    pub fn default_name(&self) -> ListName {
        if self.path(&ListName::csw24()).is_file() { ListName::csw24() } else { ListName::open() }
    }

    /// Returns a list that has these tiles. It prefers the operator's own list to an open one.
    pub fn name_for(&self, tile_set: TileSet) -> Result<Option<ListName>, LexiconStoreError> {
        if tile_set.is_english() {
            return Ok(Some(self.default_name()));
        }
        let names = self.list()?.into_iter().filter(|list| list.tile_set == tile_set).map(|list| list.name);
        Ok(names.min_by_key(|name| *name == ListName::open_in(tile_set)))
    }

    pub fn load(&self, name: &ListName) -> Result<Arc<Lexicon>, LexiconStoreError> {
        if *name == ListName::open() {
            return Ok(Lexicon::open());
        }
        let bytes = fs::read(self.path(name)).map_err(|error| self.list_file_error(name, error))?;
        Lexicon::from_bytes(bytes)
            .map(Arc::new)
            .map_err(|cause| LexiconStoreError::Format { name: name.clone(), cause })
    }

    /// Stores a list, replacing any list of the same name.
    pub fn install(&self, name: &ListName, lexicon: &Lexicon) -> Result<(), LexiconStoreError> {
        Self::check_name(name, lexicon.tile_set())?;
        write_atomically(&self.folder, &self.path(name), &lexicon.to_bytes())
    }

    /// Refuses a name that a list with these tiles cannot be installed under.
    pub fn check_name(name: &ListName, tile_set: TileSet) -> Result<(), LexiconStoreError> {
        match name {
            _ if *name == ListName::open() => Err(LexiconStoreError::BuiltIn),
            _ if *name == ListName::csw24() && !tile_set.is_english() => Err(LexiconStoreError::NotEnglish),
            _ => Ok(()),
        }
    }

    /// Removes a list. If it came from a dropped file, that file stays, and is installed again only if it changes.
    pub fn remove(&self, name: &ListName) -> Result<(), LexiconStoreError> {
        if *name == ListName::open() {
            return Err(LexiconStoreError::BuiltIn);
        }
        fs::remove_file(self.path(name)).map_err(|error| self.list_file_error(name, error))
    }

    /// Installs each `NAME.txt` in the dictionary folder, and `CSW24.txt` from `other_folder`. A file is installed if
    /// it is new, if it has changed, or if the installed list of its name is damaged. A file that cannot be installed
    /// changes nothing, and is logged as a warning.
    pub fn install_dropped(&self, other_folder: &Path) -> Result<(), LexiconStoreError> {
        let is_csw24 = |path: &PathBuf| name_of(path) == Ok(ListName::csw24());
        let elsewhere = files_in(other_folder, "txt").unwrap_or_default().into_iter().filter(is_csw24);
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

    /// Returns whether a list's file is corrupt. A list in a later release's format does not count, because it must not
    /// be overwritten.
    fn is_damaged(&self, name: &ListName) -> bool {
        matches!(
            self.load(name),
            Err(LexiconStoreError::Format { cause: FormatError::NotAWordList | FormatError::Corrupt, .. })
        )
    }

    fn install_if_needed(&self, path: &Path, damaged: &[ListName]) -> Result<(), InstallError> {
        let name = name_of(path)?;
        let metadata = path.metadata().map_err(io_error_at(path))?;
        let modified = metadata.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let fingerprint = format!("{} {}", metadata.len(), modified.unwrap_or_default().as_nanos());
        let seen = self.seen_path(path)?;
        if damaged.contains(&name) {
            warn!("the installed {name} is damaged, so it is being installed again from {}", path.display());
        } else if fs::read(&seen).is_ok_and(|seen| seen == fingerprint.as_bytes()) {
            return Ok(());
        }
        let tile_set = self.read_header(&name).map_or(TileSet::ENGLISH, |installed| installed.tile_set);
        let parsed = ParsedList::from_file(path, None, tile_set, |_| {})?;
        self.install(&name, &parsed.lexicon)?;
        write_atomically(&self.folder.join(SEEN_FOLDER), &seen, fingerprint.as_bytes())?;

        info!(words = parsed.lexicon.len(), "installed {name} from {}", path.display());
        parsed.report.iter().for_each(|item| info!("{name}: {item}"));
        if let Some(replaced) = parsed.replaced {
            warn!("{}: {replaced}, in `sevenrack dictionary add`", path.display());
        }
        if let Some(warning) = name.word_count_warning(parsed.lexicon.len()) {
            warn!("{warning}");
        }
        Ok(())
    }

    /// Returns the path of the file that records a dropped file's size and modification time.
    ///
    /// A file in the dictionary folder is keyed by its name alone, so that moving the folder does not reinstall it. The
    /// key of any other file includes a hash of its folder.
    fn seen_path(&self, dropped: &Path) -> Result<PathBuf, LexiconStoreError> {
        let parent = dropped.parent().unwrap_or(dropped).canonicalize().map_err(io_error_at(dropped))?;
        let mut key = dropped.file_name().unwrap_or_default().to_owned();
        if !self.folder.canonicalize().is_ok_and(|folder| folder == parent) {
            key.push(format!(".{:.16x}", Sha256::digest(parent.as_os_str().as_encoded_bytes())));
        }
        Ok(self.folder.join(SEEN_FOLDER).join(key))
    }

    fn read_header(&self, name: &ListName) -> Result<InstalledList, LexiconStoreError> {
        let path = self.path(name);
        let mut bytes = Vec::new();
        File::open(&path)
            .and_then(|file| file.take(Header::LARGEST_SIZE as u64).read_to_end(&mut bytes))
            .map_err(io_error_at(&path))?;
        let header = Header::read(&bytes).map_err(|cause| LexiconStoreError::Format { name: name.clone(), cause })?;
        Ok(InstalledList { name: name.clone(), words: header.words, id: header.id, tile_set: header.tile_set })
    }

    fn path(&self, name: &ListName) -> PathBuf {
        self.folder.join(format!("{name}.{EXTENSION}"))
    }

    /// Converts an I/O error on a list's file. A missing file becomes an error that names the installed lists.
    fn list_file_error(&self, name: &ListName, error: io::Error) -> LexiconStoreError {
        if error.kind() != ErrorKind::NotFound {
            return io_error_at(&self.path(name))(error);
        }
        let installed = self.list().unwrap_or_default().into_iter().map(|entry| entry.name).collect();
        LexiconStoreError::Unknown { name: name.clone(), installed }
    }
}

fn name_of(path: &Path) -> Result<ListName, BadListName> {
    ListName::of_file(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// Returns the files that have `extension` and are not hidden, sorted. A missing folder counts as empty.
fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, LexiconStoreError> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(io_error_at(folder))?,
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

/// Writes a file through a temporary one, so that other processes see either the old content or the new.
fn write_atomically(folder: &Path, path: &Path, bytes: &[u8]) -> Result<(), LexiconStoreError> {
    let write = || {
        fs::create_dir_all(folder)?;
        // A temporary file is normally private to its owner. `File::create_new` uses the default permissions, so that a
        // bot that runs as another user can read the list.
        let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(io_error_at(folder))
}

#[cfg(test)]
mod tests;
